"""Times that a text only shows or supposes: examples, mentions of a phrase, timetables and general truths."""

from memlab.extractor.english.context.untold import (  # noqa: F401
    documents,
    examples,
    general_truths,
    labels,
    made_up,
    nowadays,
    pasted,
    pitches,
)
from memlab.extractor.english.context.untold.table import UNTOLD

__all__ = ["UNTOLD"]
