"""A time that a user gives as an option, in any spelling that a cell may have."""

from datetime import UTC, datetime, tzinfo

from memlab.errors import InputError
from memlab.sources.times.cells import UnreadableTime, as_instant, read_time
from memlab.sources.times.parts import AmbiguousOrder
from memlab.temporal import DateOrder


def time_given(
    given: object,
    option: str,
    zone: tzinfo | None,
    *,
    order: DateOrder | None = None,
    past: bool = False,
    needs_zone: bool = False,
) -> datetime:
    """A date, or a time with no offset, is in `zone`, or else in UTC. With `needs_zone`, such a time is refused."""
    try:
        time = read_time(given, order, zone=zone, past=past)
    except AmbiguousOrder:
        # Not every command has --date-order.
        raise AmbiguousOrder.of(f"{option}: {given!r}", "write it as YYYY-MM-DD") from None
    except UnreadableTime as error:
        raise InputError(f"{option}: {error}") from None
    if time is None:
        raise InputError(f"{option} {given!r} is no time: write it as, for example, 2026-01-19")
    if needs_zone and zone is None and isinstance(time, datetime) and time.tzinfo is None:
        raise InputError(f"{option} {given} has no zone: add an offset such as +01:00 or Z, or pass --tz")
    return as_instant(time, zone or UTC)
