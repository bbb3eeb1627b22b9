"""Where the docs have users import `Unwritable` from. Repair itself is `memlab.repair`."""

from memlab.errors import Unwritable

__all__ = ["Unwritable"]
