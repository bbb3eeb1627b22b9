"""What a lesson's `checks.py` is written with."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import UTC, datetime
from types import ModuleType


@dataclass(frozen=True)
class Case:
    """`attempt` calls the learner's module. The hint is shown only when the result is not `expected`."""

    title: str
    attempt: Callable[[ModuleType], object]
    expected: object
    hint: str


def at(text: str) -> datetime:
    """An ISO date or time, in UTC unless it has an offset."""
    moment = datetime.fromisoformat(text)
    return moment if moment.tzinfo else moment.replace(tzinfo=UTC)
