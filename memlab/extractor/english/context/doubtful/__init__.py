"""Forms that are often something else ("at 3", "on 9.4", "the first", "today"), and the reasons that make one a date.

One table says which forms are doubtful. A doubtful form is dated only where a rule of the other gives a reason.
"""

from memlab.extractor.english.context.doubtful import figures, forms, named_times, present  # noqa: F401
from memlab.extractor.english.context.doubtful.tables import DOUBTS, REASONS
from memlab.extractor.english.syntax.spots import Spot


def is_supported(at: Spot) -> bool:
    at.doubt = DOUBTS.decide(at)
    return at.doubt is None or REASONS.decide(at)
