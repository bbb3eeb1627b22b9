"""Audit a store yourself. Grade with: uv run python curriculum/grade.py two-clocks

A Memory is a dataclass. Its clocks, such as `memory.recorded_at`, are datetimes with a time zone, or None.
"""

from datetime import UTC, timedelta

from memlab import Memory


def is_copy(memory: Memory) -> bool:
    """Whether the memory's event time is the very instant of its own `recorded_at`.

    The event time is `valid_from` where there is one, else `happened_at`. Any of the three may be None.
    """
    raise NotImplementedError


def share_copied(memories: list[Memory]) -> float | None:
    """The share of event times that are copies, from 0 to 1. None where there is no event time to judge."""
    raise NotImplementedError


def disguise(memory: Memory) -> str | None:
    """Stretch: name the kind of copy, or return None if the event time does not look like one.

    "exact" is the same instant as `recorded_at`, "near" is at most five seconds from it on either side, and "date" is
    midnight UTC on the date that `recorded_at` has in UTC.
    """
    raise NotImplementedError
