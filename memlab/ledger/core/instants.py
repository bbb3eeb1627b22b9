"""Times as the ledger keeps them: microseconds since 1970 in UTC, which reach from year 1 to 9999."""

from datetime import UTC, datetime, timedelta, timezone, tzinfo
from time import time_ns

from msgspec import Struct

from memlab.errors import InputError
from memlab.temporal import Basis, Bound, Precision
from memlab.temporal.micros import SECOND, micros_of, moment_at

Time = datetime | str

ALWAYS = datetime.min.replace(tzinfo=UTC)
FUTURE = 2**60
PAST = -FUTURE

FIRST = micros_of(ALWAYS)
LAST = micros_of(datetime.max.replace(tzinfo=UTC))


def now() -> int:
    return time_ns() // 1000


def moment_of(given: Time, name: str, zone: tzinfo | None = None) -> datetime:
    """ISO 8601 text with no offset is on the clock of `zone`, or else of UTC, as in a log."""
    if not isinstance(given, str):
        return given
    try:
        moment = datetime.fromisoformat(given.strip())
    except ValueError:
        raise InputError(f"{name} is {given!r:.60}: write it as, for example, 2026-01-19T09:30:00+01:00") from None
    return moment if moment.tzinfo else moment.replace(tzinfo=zone or UTC)


def instant(moment: Time, name: str) -> int:
    if isinstance(moment, str):
        moment = moment_of(moment, name)
    try:
        ticks = micros_of(moment)
    except (TypeError, AttributeError):
        raise InputError(
            f"{name} is {moment!r}: pass a datetime with a time zone, such as datetime(2026, 1, 19, tzinfo=UTC)"
        ) from None
    if not FIRST <= ticks <= LAST:
        raise InputError(f"{name} is {moment}, which is outside the years 1 to 9999 in UTC")
    return ticks


def finite_moment(ticks: int, offset: int = 0) -> datetime | None:
    """The time at `offset` seconds from UTC, or None for an open side."""
    if not FIRST <= ticks <= LAST:
        return None
    shown = offset and FIRST <= ticks + offset * SECOND <= LAST
    return moment_at(ticks).astimezone(timezone(timedelta(seconds=offset)) if shown else UTC)


def offset_of(moment: datetime | None) -> int:
    offset = None if moment is None or moment.tzinfo is UTC else moment.utcoffset()
    return int(offset.total_seconds()) if offset else 0


class Edge(Struct, frozen=True, gc=False, array_like=True):
    """A bound in ticks. `at` is its best guess or, where it is not `dated`, the time by which it had surely come."""

    at: int
    earliest: int
    latest: int
    offset: int = 0
    dated: bool = True
    precision: Precision = "second"
    basis: Basis = "explicit"

    @property
    def moment(self) -> datetime | None:
        return finite_moment(self.at, self.offset) if self.dated else None

    @property
    def bound(self) -> Bound:
        earliest, latest = (finite_moment(ticks, self.offset) for ticks in (self.earliest, self.latest))
        return Bound(self.moment, earliest, latest, self.precision, self.basis)


def edge_of(given: Time | Bound, name: str) -> Edge:
    if not isinstance(given, Bound):
        at = instant(given := moment_of(given, name), name)
        return Edge(at, at, at, offset_of(given))
    earliest = PAST if given.earliest is None else instant(given.earliest, f"{name}.earliest")
    latest = FUTURE if given.latest is None else instant(given.latest, f"{name}.latest")
    at = latest if given.value is None else instant(given.value, f"{name}.value")
    if latest < earliest:
        raise InputError(f"the window of {name} is reversed: {given.earliest} is after {given.latest}")
    offset = offset_of(given.value or given.latest or given.earliest)
    return Edge(at, min(at, earliest), max(at, latest), offset, given.value is not None, given.precision, given.basis)


def some_time_before(ticks: int) -> Edge:
    return Edge(ticks, PAST, ticks, 0, False, "unknown", "tense")
