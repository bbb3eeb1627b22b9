"""The time model. Intervals are half-open, and every public time is an aware datetime."""

from memlab.temporal.bound import Basis, Bound, Holds, Precision, holds_between
from memlab.temporal.calendar import DateOrder
from memlab.temporal.claim import Claim, Ended, Kind, Scope, Status
from memlab.temporal.memory import Memory
from memlab.temporal.turn import Turn

__all__ = [
    "Basis",
    "Bound",
    "Claim",
    "DateOrder",
    "Ended",
    "Holds",
    "Kind",
    "Memory",
    "Precision",
    "Scope",
    "Status",
    "Turn",
    "holds_between",
]
