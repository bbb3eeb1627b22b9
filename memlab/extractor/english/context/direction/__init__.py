"""Which Friday "on Friday" means: the way that tense, and the words around a phrase, make it point."""

# The rules are tried in this order.
from memlab.extractor.english.context.direction import by_words  # noqa: F401, I001
from memlab.extractor.english.context.direction import by_tense  # noqa: F401
from memlab.extractor.english.context.direction.table import DIRECTIONS

__all__ = ["DIRECTIONS"]
