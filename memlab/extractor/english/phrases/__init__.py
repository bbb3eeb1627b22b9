"""The grammar of time phrases, one family a module. Where two rules read the same words, the earlier module wins."""

from memlab.extractor.english.phrases import (  # noqa: F401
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
