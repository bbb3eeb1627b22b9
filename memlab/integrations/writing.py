"""What the calls that date a memory as it is written have in common."""

from collections.abc import Mapping
from datetime import UTC, datetime
from typing import Any, NamedTuple

from memlab.auditor.loading.stamps import checksum, stamp, stamp_of
from memlab.errors import InputError
from memlab.temporal.calendar import zone_named

[_STAMP] = stamp_of(("said_at",))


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


def said_keys(text: str, said_at: datetime) -> dict[str, str]:
    """`said_at` and its stamp, by which an audit sees that the application has since replaced the text."""
    return {"said_at": said_at.isoformat(), _STAMP: stamp(said_at, [checksum(text)])}


def has_its_said_at(keys: Mapping[str, Any], text: str) -> bool:
    """A `said_at` that no stamp names is the application's own, and is trusted."""
    time, _, its_checksum = str(keys.get(_STAMP)).partition(" ")
    return "said_at" in keys and (time != keys["said_at"] or its_checksum == f"{checksum(text):08x}")
