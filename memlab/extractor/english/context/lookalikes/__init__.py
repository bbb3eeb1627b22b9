"""Words that the grammar reads as a time, but that their neighbours show to be a name, a count or an idiom."""

from memlab.extractor.english.context.lookalikes import (  # noqa: F401
    counts,
    false_starts,
    fractions,
    fragments,
    idioms,
    kinds_of_time,
    measures,
    names,
    ranks,
    years,
)
from memlab.extractor.english.context.lookalikes.tables import FALSE_ENDS, FALSE_STARTS, LOOKALIKES

__all__ = ["FALSE_ENDS", "FALSE_STARTS", "LOOKALIKES"]
