"""Cells read as times, in whatever way they were saved. Nothing is ever filled in from today or the machine's zone."""

import json
import re
from datetime import UTC, date, datetime, timedelta, tzinfo
from decimal import Decimal

from memlab.sources.times.parts import BUDDHIST_YEARS, LONGEST_SPELLING, calendar_day, latest_day, tidied
from memlab.sources.times.parts import AmbiguousDate as AmbiguousDate
from memlab.sources.times.parts import UnreadableTime as UnreadableTime
from memlab.sources.times.spellings import COMPACT, read_spelling
from memlab.temporal.calendar import DateOrder, in_zone, midnight
from memlab.temporal.micros import EPOCH

Time = datetime | date
"""An aware datetime is an instant, a naive one a wall clock with no zone, and a date has no time of day."""

SERIAL_ORIGIN = datetime(1899, 12, 30)
ORDINARY_YEARS = frozenset(range(1971, 2099))
"""These hold no placeholder for a missing time, such as epoch 0, and no year of another calendar."""
PLAIN_EPOCHS = (10**9, 19 * 10**8)
"""A number between these can be nothing but seconds since 1970, so it is spared the search for a meaning."""
LARGEST_SERIAL = 100_000
LARGEST_EPOCH_SECONDS = 10**11

_FIRST_YEAR_WRITTEN = 1990
_MILLIS_A_DAY = 86_400_000
_END_OF_9999 = 253_402_300_799
_JULIAN_EPOCH = 2_440_587.5
_BLANKS = frozenset({"", "-", "--", "?", "n/a", "#n/a", "na", "nan", "nat", "nil", "none", "null", "\\n", "unknown"})
_OPEN_ENDS = frozenset({"infinity", "-infinity", "inf", "-inf", "0000-00-00", "0000-00-00 00:00:00"})
_PLACEHOLDER_DAYS = frozenset(
    {(1970, 1, 1), (1969, 12, 31), (1900, 1, 1), (1899, 12, 30), (1899, 12, 31), (1753, 1, 1), (1601, 1, 1)}
    | {(1677, 9, 21), (2262, 4, 11), (2099, 12, 31), (2999, 12, 31)}
)
_NUMBER = re.compile(r"[+-]?\d+(?:[.,]\d+)?(?:e\+?\d\d?)?")
_ROUNDED_EPOCH = re.compile(r"1[.,]\d{1,6}e\+(?:09|12|15|18)")
_YEAR_MONTH = re.compile(r"(\d{4}(?=-)|19\d\d|20\d\d)[-./]?(0[1-9]|1[0-2])")
_ISO_WEEK = re.compile(r"\s*\d{4}-?[Ww]\d\d")


def read_time(
    cell: object,
    order: DateOrder | None = None,
    serial_origin: datetime = SERIAL_ORIGIN,
    zone: tzinfo | None = None,
    past: bool = False,
) -> Time | None:
    """The time in a cell, or None where it is blank. Placeholders such as epoch 0 come back as they are.

    `zone` only chooses among the meanings of a spelling. `past` says that the cell tells when something was written.
    """
    try:
        if isinstance(cell, str):
            return _from_text(cell, order, serial_origin, zone, past)
        # NaN and pandas' NaT differ from themselves.
        if cell is None or cell != cell:
            return None
        if isinstance(cell, date):
            return read_time(cell.isoformat()) if cell.year in BUDDHIST_YEARS else cell
        if isinstance(cell, int | float | Decimal) and not isinstance(cell, bool):
            return _from_number(cell if isinstance(cell, int) else float(cell), serial_origin, past)
        if isinstance(cell, dict) and "$date" in cell:
            time = cell["$date"]
            if isinstance(time, dict):
                return EPOCH + timedelta(milliseconds=int(str(time.get("$numberLong"))))
            return read_time(time, order)
    except UnreadableTime:
        raise
    except (ValueError, OverflowError):
        pass
    raise UnreadableTime(f"{_shown(cell)} is not a time: write it as, for example, 2026-01-19T09:30:00+01:00")


def is_sentinel(time: Time) -> bool:
    """Whether this stands for "no value": epoch 0 in any zone, year 1, 9999-12-31 and the like."""
    return not 1 < time.year < 9999 or (time.year, time.month, time.day) in _PLACEHOLDER_DAYS


def as_instant(time: Time, zone: tzinfo) -> datetime:
    """An instant stays as it is. A wall clock keeps its digits in `zone`, and a date begins at midnight there."""
    if not isinstance(time, datetime):
        return in_zone(midnight(time), zone)
    return in_zone(time, zone) if time.tzinfo is None else time


def chronologically(time: Time | None) -> datetime:
    """A key to sort times of any form by. A missing one comes first."""
    return as_instant(time or datetime.min, UTC)


def is_ten_digits(cell: object, *, as_a_stamp: bool) -> bool:
    """Whether the cell is a number of ten digits that can (`as_a_stamp`) or cannot be read as YYYYMMDDHH."""
    digits = str(cell).removesuffix(".0")
    return len(digits) == 10 and digits.isdecimal() and bool(COMPACT.fullmatch(digits)) == as_a_stamp


def _shown(cell: object) -> str:
    shown = repr(cell)
    return shown if len(shown) <= LONGEST_SPELLING else f"{shown[:LONGEST_SPELLING]}..."


def _from_text(cell: str, order: DateOrder | None, origin: datetime, zone: tzinfo | None, past: bool) -> Time | None:
    # Most cells are in ISO 8601, which has its marks at these places.
    if cell[4:11:3] in ("--T", "-- ", "--"):
        try:
            time = date.fromisoformat(cell) if len(cell) == 10 else datetime.fromisoformat(cell)
            if time.year not in BUDDHIST_YEARS:
                return time
        except ValueError:
            pass
    if len(cell) > LONGEST_SPELLING:
        raise ValueError
    if _ISO_WEEK.match(cell):
        # dateparser would take the week for a month.
        stamp = cell.strip().upper()
        return date.fromisoformat(stamp) if len(stamp) <= 10 else datetime.fromisoformat(stamp)
    if cell.startswith("{"):
        return read_time(json.loads(cell), order)
    text = tidied(cell)
    if text in _BLANKS:
        return None
    if text in _OPEN_ENDS:
        return date.max if text[0] == "i" else date.min
    if _ROUNDED_EPOCH.fullmatch(text):
        raise AmbiguousDate(f"{cell!r} is an epoch that a spreadsheet has rounded: export it again with all its digits")
    if parts := _YEAR_MONTH.fullmatch(text):
        return calendar_day(parts[1], int(parts[2]), 1, zone, past)
    if _NUMBER.fullmatch(text) and not (text[14:15] == "." and COMPACT.fullmatch(text)):
        if text[0] == "0" and len(text) >= 6 and text.isdigit() and int(text):
            raise ValueError
        return _from_number(int(text) if text.isdigit() else float(text.replace(",", ".")), origin, past)
    return read_spelling(text, order, zone, past)


def _from_number(number: float, serial_origin: datetime, past: bool) -> Time:
    if abs(number) == float("inf"):
        return date.max if number > 0 else date.min
    if number in (0, -1):
        return EPOCH
    if 1000 <= number < 3000:
        # With a fraction, this may be January or October of that year, and is hardly a serial of 1905.
        return calendar_day(str(number).removesuffix(".0"), 1, 1, None, past)
    if number == int(number):
        digits = str(int(number))
        if parts := _YEAR_MONTH.fullmatch(digits):
            return date(int(parts[1]), int(parts[2]), 1)
        if COMPACT.fullmatch(digits) and not _is_rather_an_epoch(digits, past):
            return read_spelling(digits, None, None, past)
        if len(digits) in (8, 14) and "19" <= digits[:2] < "30":
            raise ValueError
    time = _from_count(number, serial_origin)
    # Seconds into a recording, or a stamp such as 260325, would pass for a time of writing long ago or far ahead.
    if past and not _FIRST_YEAR_WRITTEN <= time.year <= latest_day().year + 10 and not is_sentinel(time):
        raise ValueError
    return time


def _is_rather_an_epoch(digits: str, past: bool) -> bool:
    """2026032510 is also an epoch in 2034. Nothing has been written then, and a planned day begins at midnight."""
    if len(digits) == 10 and datetime.fromtimestamp(int(digits), UTC).date() <= latest_day():
        return True
    millis = int(digits) * 1000 if len(digits) == 10 else int(digits)
    return len(digits) in (10, 12) and not past and millis % _MILLIS_A_DAY == 0


def _from_count(number: float, serial_origin: datetime) -> Time:
    """Its size says what it counts: a spreadsheet's days, Julian days, or seconds since 1970 or parts of them."""
    if 0 < number < LARGEST_SERIAL:
        wall = serial_origin + timedelta(seconds=round(number * 86_400))
        return wall.date() if number == int(number) else wall
    if 2_400_000 < number < 2_500_000:
        return EPOCH + timedelta(milliseconds=round((number - _JULIAN_EPOCH) * _MILLIS_A_DAY))
    for units_a_second in (1, 10**3, 10**6, 10**9):
        if abs(number) < LARGEST_EPOCH_SECONDS * units_a_second or number == _END_OF_9999 * units_a_second:
            micros = number * 10**6 // units_a_second if isinstance(number, int) else number * 1e6 / units_a_second
            return EPOCH + timedelta(microseconds=micros)
    raise ValueError
