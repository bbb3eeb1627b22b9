"""The filter that spares most text from being tokenized: where can a time phrase, or a sign of an ending, be?

It is worked out from the grammar and from the signs of an ending, so a new one of either needs nothing here.
"""

from memlab.extractor.engine.search import Search
from memlab.extractor.english.context.markers import MARKER_WORDS
from memlab.extractor.english.figures import ENDS_BEFORE_A_WORD, FOLLOWS_A_WORD, STANDS_ALONE
from memlab.extractor.english.lexicon import listed
from memlab.extractor.english.lexicon.function_words import RUN_TOGETHER, SPELLINGS
from memlab.extractor.english.phrases.grammar import CUE_WORDS, CUES, GRAMMAR

# Their words are too common to count apart.
_MARKER_PAIRS = {"used to", "use to", "no longer", "any longer", "any more"}
# A time in figures alone begins with four digits, or has more digits after a mark.
_FIGURES = (" 0000", " 0 0", " 00 0")


def _patterns() -> set[str]:
    found = {pattern for pattern in CUES.patterns(SPELLINGS) if pattern.strip("0 ")}
    spelled = _MARKER_PAIRS | (MARKER_WORDS - listed(" ".join(_MARKER_PAIRS)))
    # Where a sentence can show "May" to be the month, though it has no preposition.
    spelled |= {f"{word} may" for word in listed("the my our your is was s")}
    spelled |= {word for word, ((_, first), _) in RUN_TOGETHER.items() if first == "used" or first in CUE_WORDS}
    found.update(f" {words.replace(' ', gap)} " for words in spelled for gap in (" ", "  "))
    days = GRAMMAR.spellings("nearby", "tonight", "weekday", "weekend")
    return found | {f" {day}{day[-1]}" for day in days if len(day) > 3}


def _search() -> Search:
    patterns = _patterns()
    checks = {pattern: ENDS_BEFORE_A_WORD for pattern in patterns if pattern[0] == "0"}
    checks |= {pattern: FOLLOWS_A_WORD for pattern in patterns if pattern.endswith(" 0") and pattern.count("0") == 1}
    return Search(patterns, checks | dict.fromkeys(_FIGURES, STANDS_ALONE))


CUE_SEARCH = _search()
cues_by_text = CUE_SEARCH.by_text
