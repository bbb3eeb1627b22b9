"""Ask a store about the past. Grade with: uv run python curriculum/grade.py validity-intervals"""

from datetime import datetime

from memlab import Bound, Memory


def held_at(memory: Memory, when: datetime) -> bool:
    """Whether `when` lies in [valid_from, valid_to). One missing bound is open; with both missing, say False.

    No memory here has a `happened_at`, so there is nothing to fall back on.
    """
    raise NotImplementedError


def believed_at(memory: Memory, when: datetime) -> bool:
    """Whether `when` lies in [recorded_at, invalid_at). Every memory here has a `recorded_at`."""
    raise NotImplementedError


def as_of(memories: list[Memory], valid_at: datetime, known_at: datetime) -> list[Memory]:
    """The memories that, by what the store believed at `known_at`, held at `valid_at`."""
    raise NotImplementedError


def still_held(end: Bound, when: datetime) -> str:
    """Stretch: a fact ended at some moment in [end.earliest, end.latest). Did it still hold at `when`?

    Return "yes", "possibly" or "no". `end.earliest` is None where all we know is that it ended before `end.latest`.
    """
    raise NotImplementedError
