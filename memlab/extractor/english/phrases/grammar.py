"""The grammar of English time phrases. Where two families read the same words, the one that is listed first wins."""

from memlab.extractor.engine.grammar import Grammar
from memlab.extractor.engine.joints import Joints
from memlab.extractor.engine.prefilter import Cues
from memlab.extractor.english.lexicon import listed
from memlab.extractor.english.lexicon.function_words import CLASS_OF
from memlab.extractor.english.phrases import (
    chains,
    clock,
    dates,
    durations,
    holidays,
    lists,
    numbers,
    numeric_dates,
    offsets,
    parts,
    periods,
    ranges,
    relations,
    weekdays,
    zones,
)

GRAMMAR = Grammar(
    offsets.RULES,
    clock.RULES,
    zones.RULES,
    chains.RULES,
    dates.RULES,
    durations.RULES,
    weekdays.RULES,
    holidays.RULES,
    numbers.RULES,
    numeric_dates.RULES,
    parts.RULES,
    periods.RULES,
    ranges.RULES,
    relations.RULES,
    lists.RULES,
)
JOINTS = Joints(GRAMMAR, "phrase")

# Too common in other senses to be a cue, unless a rule joins them to a neighbour. The figures stand for any short one.
_EVERYDAY = GRAMMAR.spellings("daypart", "season", "meridiem")
_EVERYDAY |= listed(
    "1 12 20 92 100 930 1.5 9.4 9.30 one two first second may day hour hr minute min sec quarter qtr now then while"
)
_LINKING = GRAMMAR.spellings("bound", "to", "zone", "letter") | CLASS_OF.keys()

CUES = Cues(GRAMMAR, _EVERYDAY, _LINKING, wholes=("phrase", "duration", "holiday"))
CUE_WORDS = CUES.words()
