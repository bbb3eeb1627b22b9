"""What the calls that date a memory as it is written have in common."""

from datetime import UTC, datetime
from typing import NamedTuple

from memlab.errors import InputError
from memlab.temporal.calendar import zone_named


class Remembered(NamedTuple):
    """The ids of the memories that were written, and of the earlier ones that they end."""

    written: list[str]
    ended: list[str]


def speakers_time(said_at: datetime, tz: str | None) -> tuple[datetime, str]:
    """The time in the speaker's zone, and that zone's name."""
    if not isinstance(said_at, datetime) or said_at.tzinfo is None:
        raise InputError(f"said_at is {said_at!r}: pass a datetime with a time zone, such as datetime.now(UTC)")
    name = tz or getattr(said_at.tzinfo, "key", None) or ("UTC" if said_at.tzinfo is UTC else said_at.isoformat()[-6:])
    return said_at.astimezone(zone_named(name)), name
