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
    raise InputError(f"unknown time zone {name!r}: use a name such as Europe/Berlin, or an offset such as +05:30")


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
    moment = wall.replace(tzinfo=zone)
    if type(zone) is timezone or moment.utcoffset() == moment.replace(fold=1).utcoffset():
        return moment
    return moment.astimezone(UTC).astimezone(zone)


def add_months(wall: datetime, months: int) -> datetime:
    """The same day `months` later, or the month's last where it is shorter."""
    year, month = divmod(wall.year * 12 + wall.month - 1 + months, 12)
    day = wall.day if wall.day <= 28 else min(wall.day, days_in_month(year, month + 1))
    return datetime(year, month + 1, day, wall.hour, wall.minute, wall.second)


@lru_cache(maxsize=4096)
def days_in_month(year: int, month: int) -> int:
    import pendulum

    return pendulum.Date(year, month, 1).days_in_month


def midnight(day: date) -> datetime:
    return datetime(day.year, day.month, day.day)
