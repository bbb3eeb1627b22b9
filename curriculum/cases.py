"""What a lesson's `checks.py` is written with."""

from collections.abc import Callable
from dataclasses import asdict, dataclass
from datetime import UTC, date, datetime
from typing import Any
from zoneinfo import ZoneInfo

from memlab import Bound, Memory


@dataclass(frozen=True)
class Case:
    """`attempt` calls the learner's module. A failure shows those calls, or `given` where they would not explain it."""

    title: str
    attempt: Callable[[Any], object]
    expected: object
    hint: str
    given: str = ""


class WrongAnswer(Exception):
    """Raised by an attempt that can say more about a failure than its result would."""


def at(text: str) -> datetime:
    """An ISO date or time, in UTC unless it has an offset."""
    moment = datetime.fromisoformat(text)
    return moment if moment.tzinfo else moment.replace(tzinfo=UTC)


def show(value: object) -> str:
    """Like `repr`, but with times in ISO form and without a memory's empty fields."""
    match value:
        case datetime():
            whole_minute = not (value.second or value.microsecond)
            return value.isoformat(timespec="minutes" if whole_minute else "auto").replace("+00:00", "Z")
        case date() | ZoneInfo():
            return str(value)
        case list():
            return f"[{', '.join(map(show, value))}]"
        case tuple():
            return f"({', '.join(map(show, value))})"
        case Memory():
            filled = (f"{name}={show(item)}" for name, item in asdict(value).items() if item is not None)
            return f"Memory({', '.join(filled)})"
        case Bound():
            return f"Bound(earliest={show(value.earliest)}, latest={show(value.latest)})"
    return repr(value)
