"""What a phrase can mean, in any language. A description gives the patterns that have each meaning.

A part of a pattern goes to the parameter of its own name, and the other parts to the remaining ones in order.
"""

from memlab.extractor.languages.meanings import day_times, lengths, named, phrases, relative
from memlab.extractor.languages.meanings.registry import MEANINGS, NEVER_ALONE, WITH_A_LEAD

__all__ = ["MEANINGS", "NEVER_ALONE", "WITH_A_LEAD", "day_times", "lengths", "named", "phrases", "relative"]
