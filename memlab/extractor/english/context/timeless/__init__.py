"""Phrases that name a time that comes round again, and no one occasion of it: "I get up at six"."""

# The rules are tried in this order.
from memlab.extractor.english.context.timeless import sequences  # noqa: F401, I001
from memlab.extractor.english.context.timeless import habits  # noqa: F401
from memlab.extractor.english.context.timeless import days  # noqa: F401
from memlab.extractor.english.context.timeless import weeks  # noqa: F401
from memlab.extractor.english.context.timeless import years  # noqa: F401
from memlab.extractor.english.context.timeless import present  # noqa: F401
from memlab.extractor.english.context.timeless.table import TIMELESS

__all__ = ["TIMELESS"]
