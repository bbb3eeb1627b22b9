"""The filter that spares most text from being tokenized: where can a time phrase, or a sign of an ending, be?

It is worked out from the grammar, so a new phrase needs nothing here.
"""

from memlab.extractor.engine.prefilter import Cues
from memlab.extractor.engine.search import Search
from memlab.extractor.english.lexicon import listed
from memlab.extractor.english.lexicon.function_words import CLASS_OF, RUN_TOGETHER, SPELLINGS
from memlab.extractor.english.phrases.grammar import GRAMMAR

# Too common in other senses to be a cue, unless a rule joins them to their neighbours.
_EVERYDAY = GRAMMAR.spellings("ones", "tens", "spelled", "ordinal", "daypart", "season", "meridiem")
_EVERYDAY |= listed("1 12 20 100 930 may day hour hr minute min second sec quarter qtr now then while")
_LINKING = GRAMMAR.spellings("bound", "to", "zone", "letter") | CLASS_OF.keys()
_CUES = Cues(GRAMMAR, _EVERYDAY, _LINKING, wholes=("phrase", "duration", "holiday"))

CUE_WORDS = _CUES.words()
MARKER_CUES = (
    "used to",
    "use to",
    "no longer",
    "any longer",
    "anymore",
    "any more",
    "former",
    "formerly",
    "previously",
    "once",
    "ex",
)


def _patterns() -> set[str]:
    found = _CUES.patterns(SPELLINGS)
    # Where a sentence can show "May" to be the month, though it has no preposition.
    spelled = {*MARKER_CUES, *(f"{word} may" for word in listed("the my our your is was s"))}
    spelled |= {word for word, ((_, first), _) in RUN_TOGETHER.items() if first == "used" or first in CUE_WORDS}
    found.update(f" {words.replace(' ', gap)} " for words in spelled for gap in (" ", "  "))
    days = GRAMMAR.spellings("nearby", "tonight", "weekday", "weekend")
    return found | {f" {day}{day[-1]}" for day in days if len(day) > 3}


_SEARCH = Search(_patterns())
cues_in, cues_by_text = _SEARCH.in_text, _SEARCH.by_text
