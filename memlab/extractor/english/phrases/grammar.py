"""The grammar of English time phrases. Where two families read the same words, the one that is listed first wins."""

from memlab.extractor.engine.grammar import Grammar
from memlab.extractor.english.phrases import (
    chains,
    clock,
    dates,
    durations,
    holidays,
    numbers,
    numeric_dates,
    offsets,
    parts,
    periods,
    ranges,
    relations,
    weekdays,
)

GRAMMAR = Grammar(
    offsets.RULES,
    clock.RULES,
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
)
