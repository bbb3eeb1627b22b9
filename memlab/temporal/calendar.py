"""Zones and calendar arithmetic. Pendulum stays in this module, and only standard datetimes leave it.

Arithmetic is done on naive wall-clock times; `in_zone` turns the result into an instant.
"""

import re
from datetime import UTC, date, datetime, timedelta, timezone, tzinfo
from functools import cache, lru_cache
from typing import Literal
from zoneinfo import ZoneInfo, available_timezones

from memlab.errors import InputError

DateOrder = Literal["DMY", "MDY", "YMD"]

_DATE_ORDERS: tuple[DateOrder, ...] = ("DMY", "MDY", "YMD")
DAY = timedelta(days=1)
LENGTHS = {
    "second": timedelta(seconds=1),
    "minute": timedelta(minutes=1),
    "hour": timedelta(hours=1),
    "half day": timedelta(hours=12),
    "day": DAY,
    "week": timedelta(weeks=1),
}
MONTH_NAMES = (
    "January", "February", "March", "April", "May", "June",
    "July", "August", "September", "October", "November", "December",
)  # fmt: skip
MONTHS_IN = {"month": 1, "quarter": 3, "year": 12, "decade": 120, "century": 1200}
# The zone of a bare instant, such as an epoch or a "Z" stamp. It counts as UTC, and the day is in doubt.
UNKNOWN_ZONE = timezone(timedelta(), "unknown")
_OFFSET = re.compile(r"(?:UTC|GMT)?([+-])([01]?\d|2[0-3])(?::?([0-5]\d))?", re.IGNORECASE)


@lru_cache(maxsize=1024)
def zone_named(name: str) -> tzinfo:
    """An IANA zone in any letter case, or a fixed offset such as +05:30."""
    spelled = name.strip()
    if spelled.upper() in ("UTC", "Z", "GMT"):
        return UTC
    if offset := _OFFSET.fullmatch(spelled):
        size = timedelta(hours=int(offset[2]), minutes=int(offset[3] or 0))
        return timezone(-size if offset[1] == "-" else size)
    if key := _zone_keys().get(spelled.lower().replace(" ", "_")):
        return ZoneInfo(key)
    town = "/" + spelled.lower().replace(" ", "_").rpartition("/")[2]
    like = min((key for lower, key in _zone_keys().items() if lower.endswith(town)), default="Europe/Berlin")
    raise InputError(f"unknown time zone {name!r}: use a name such as {like}, or an offset such as +05:30")


def is_unknown(zone: tzinfo | None) -> bool:
    # By name, since zones of one offset are equal, and a copy that was sent to a worker is another object.
    return type(zone) is timezone and zone.tzname(None) == "unknown"


def date_order_named(name: str | None) -> DateOrder | None:
    if name is None:
        return None
    for order in _DATE_ORDERS:
        if name.upper() == order:
            return order
    raise InputError(f"unknown date order {name!r}: use DMY, MDY or YMD")


@cache
def _zone_keys() -> dict[str, str]:
    # "localtime" is the machine's own zone, which must never reach a result.
    return {key.lower(): key for key in available_timezones() if key != "localtime"}


def in_zone(wall: datetime, zone: tzinfo) -> datetime:
    """The instant at which clocks in `zone` show `wall`. A time that a clock change skips moves past the gap."""
    moment = datetime.combine(wall, wall.time(), zone)
    if type(zone) is timezone or moment.utcoffset() == moment.replace(fold=1).utcoffset():
        return moment
    return moment.astimezone(UTC).astimezone(zone)


def wall_clock(moment: datetime) -> datetime:
    # Several times as quick as `replace(tzinfo=None)`, and called often enough for that to show.
    return datetime.combine(moment, moment.time())


def midnight(day: date) -> datetime:
    return datetime(day.year, day.month, day.day)


def start_of(wall: datetime, unit: str) -> datetime:
    """The first moment of the `unit` that holds `wall`. Weeks begin on Monday."""
    if unit == "day":
        return midnight(wall)
    if unit == "week":
        return datetime.fromordinal(wall.toordinal() - wall.weekday())
    if months := MONTHS_IN.get(unit):
        year, month = divmod((wall.year * 12 + wall.month - 1) // months * months, 12)
        return datetime(year, month + 1, 1)
    return wall - (wall - datetime.min) % LENGTHS[unit]


def shift(wall: datetime, unit: str, count: float) -> datetime:
    """`count` units later. A day that the new month lacks becomes its last."""
    if length := LENGTHS.get(unit):
        return wall + length * count
    months, part = divmod(MONTHS_IN[unit] * count, 1)
    moved = datetime.combine(_months_later(wall.date(), int(months)), wall.time())
    return moved + DAY * round(part * 30) if part else moved


@lru_cache(maxsize=2**14)
def _months_later(day: date, months: int) -> date:
    import pendulum

    return pendulum.Date(day.year, day.month, day.day).add(months=months)


def elapse(wall: datetime, zone: tzinfo, length: timedelta) -> datetime:
    """The wall clock after `length` of real time, across any clock change."""
    return (wall.replace(tzinfo=zone).astimezone(UTC) + length).astimezone(zone).replace(tzinfo=None)


def add_working_days(wall: datetime, count: int) -> datetime:
    # The last steps are taken a day at a time, so that a count from a weekend ends on a weekday.
    weeks = max(abs(count) - 1, 0) // 5
    rest = abs(count) - 5 * weeks
    step = DAY if count > 0 else -DAY
    wall += step * 7 * weeks
    while rest:
        wall += step
        rest -= wall.weekday() < 5
    return wall
