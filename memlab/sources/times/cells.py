"""Cells read as times, in whatever way they were saved. Nothing is ever filled in from today or the machine's zone."""

import json
import re
from collections.abc import Iterable
from datetime import UTC, date, datetime, timedelta, timezone, tzinfo
from decimal import Decimal
from functools import lru_cache
from unicodedata import normalize

from memlab.errors import InputError
from memlab.temporal.calendar import MONTH_NAMES, DateOrder, in_zone, midnight
from memlab.temporal.micros import EPOCH

Time = datetime | date
"""An aware datetime is an instant, a naive one a wall clock with no zone, and a date has no time of day."""

SERIAL_ORIGIN = datetime(1899, 12, 30)
LARGEST_SERIAL = 100_000
LARGEST_EPOCH_SECONDS = 10**11
LONGEST_SPELLING = 80

_JULIAN_EPOCH = 2_440_587.5
_BLANKS = frozenset({"", "-", "--", "?", "n/a", "#n/a", "na", "nan", "nat", "nil", "none", "null", "\\n", "unknown"})
_OPEN_ENDS = frozenset({"infinity", "-infinity", "inf", "-inf", "0000-00-00", "0000-00-00 00:00:00"})
PLACEHOLDER_DAYS = frozenset(
    {(1970, 1, 1), (1969, 12, 31), (1900, 1, 1), (1899, 12, 30), (1899, 12, 31), (1753, 1, 1), (1601, 1, 1)}
    | {(1677, 9, 21), (2262, 4, 11), (2099, 12, 31), (2999, 12, 31)}
)
_MONTHS = {name[:size].lower(): n for n, name in enumerate(MONTH_NAMES, 1) for size in (3, 4, 9)}
_NUMBER = re.compile(r"[+-]?\d+(?:[.,]\d+)?(?:e\+?\d\d?)?")
_ROUNDED_EPOCH = re.compile(r"1[.,]\d{1,6}e\+(?:09|12|15|18)")
_YEAR_LAST = re.compile(r"((?:[a-z]{3} )?[a-z]{3} \d\d?) (\d\d:\d\d:\d\d(?: [+-]\d{4}| utc| gmt)?) (\d{4})")
_YEAR_MONTH = re.compile(r"(\d{4})-(0[1-9]|1[0-2])")
_SPELLED = re.compile(
    r"""(?:(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*\.?,?\ )?
    (?P<a>\d{1,4}|[a-z]{3,9})(?:st|nd|rd|th)?(?P<mark>[-/.\ ])\ ?(?P<b>\d\d?|[a-z]{3,9})(?:st|nd|rd|th)?[-/.,\ ]{1,2}
    (?P<c>\d{1,4})\.?
    (?:(?:t|,?\ (?:at\ |-\ )?)(?P<hour>\d\d?)[:.](?P<minute>\d\d)(?:[:.](?P<second>\d\d)(?:[.,](?P<fraction>\d+))?)?
       \ ?(?:(?P<half>[ap])\.?\ ?m\.?)?)?
    \ ?(?P<utc>z|utc|gmt)?(?:(?P<sign>[+-])(?P<hours>\d\d?)(?::?(?P<minutes>\d\d))?)?(?:\ ?[\[(][\w/+\ -]+[\])])?""",
    re.VERBOSE,
)
_YEAR = re.compile(r"(?<!\d)\d{4}(?!\d)")
_LANGUAGES = ["en", "de", "fr", "es", "it", "pt", "nl", "sv", "pl", "ru", "tr", "ja", "zh", "ko"]


class UnreadableTime(InputError):
    """A cell that is no time. The caller adds the file, the row and the field."""


class AmbiguousDate(UnreadableTime):
    """A time with several readings: a rounded epoch, or 03/04/2026 in a file that shows no one day/month order."""


def read_time(cell: object, order: DateOrder | None = None, serial_origin: datetime = SERIAL_ORIGIN) -> Time | None:
    """The time in a cell, or None where it is blank. Placeholders such as epoch 0 come back as they are."""
    try:
        if isinstance(cell, str):
            return _from_text(cell, order, serial_origin)
        # NaN and pandas' NaT differ from themselves.
        if cell is None or cell != cell:
            return None
        if isinstance(cell, date):
            return cell
        if isinstance(cell, int | float | Decimal) and not isinstance(cell, bool):
            return _from_number(cell if isinstance(cell, int) else float(cell), serial_origin)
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
    return not 1 < time.year < 9999 or (time.year, time.month, time.day) in PLACEHOLDER_DAYS


def as_instant(time: Time, zone: tzinfo) -> datetime:
    """An instant stays as it is. A wall clock keeps its digits in `zone`, and a date begins at midnight there."""
    if not isinstance(time, datetime):
        return in_zone(midnight(time), zone)
    return in_zone(time, zone) if time.tzinfo is None else time


def order_shown_by(cell: object) -> DateOrder | None:
    """The one day/month order that fits this cell, as 17/03/2026 fits only DMY."""
    parts = _SPELLED.fullmatch(_tidy(cell)) if isinstance(cell, str) and len(cell) <= LONGEST_SPELLING else None
    return parts and _order_shown(parts["a"], parts["b"])


def decide_date_order(cells: Iterable[object]) -> DateOrder | None:
    """The order of a whole file, from its first cell that shows one. Reads no further than that."""
    return next(filter(None, map(order_shown_by, cells)), None)


def _order_shown(first: str, second: str) -> DateOrder | None:
    if len(first) > 2 or not (first + second).isdigit() or (int(first) > 12) == (int(second) > 12):
        return None
    return "DMY" if int(first) > 12 else "MDY"


def _shown(cell: object) -> str:
    shown = repr(cell)
    return shown if len(shown) <= LONGEST_SPELLING else f"{shown[:LONGEST_SPELLING]}..."


def _tidy(cell: str) -> str:
    return " ".join(normalize("NFKC", cell).lower().split()).lstrip("'")


def _from_text(cell: str, order: DateOrder | None, serial_origin: datetime) -> Time | None:
    if len(cell) >= 10 and cell[4] == cell[7] == "-" and cell[10:11] in "T ":
        try:
            return date.fromisoformat(cell) if len(cell) == 10 else datetime.fromisoformat(cell)
        except ValueError:
            pass
    if len(cell) > LONGEST_SPELLING:
        raise ValueError
    if cell.startswith("{"):
        return read_time(json.loads(cell), order)
    text = _tidy(cell)
    if text in _BLANKS:
        return None
    if text in _OPEN_ENDS:
        return date.max if text[0] == "i" else date.min
    if _ROUNDED_EPOCH.fullmatch(text):
        raise AmbiguousDate(f"{cell!r} is an epoch that a spreadsheet has rounded: export it again with all its digits")
    if parts := _YEAR_LAST.fullmatch(text):
        text = f"{parts[1]} {parts[3]} {parts[2]}"
    if _NUMBER.fullmatch(text):
        return _from_number(int(text) if text.isdigit() else float(text.replace(",", ".")), serial_origin)
    if parts := _SPELLED.fullmatch(text):
        if all(part.isdigit() or part in _MONTHS for part in parts.group("a", "b")):
            return _from_parts(parts, order)
    elif parts := _YEAR_MONTH.fullmatch(text):
        return date(int(parts[1]), int(parts[2]), 1)
    elif text[:8].isdigit():
        return datetime.fromisoformat(text.upper())
    return _from_words(text, order)


def _from_number(number: float, serial_origin: datetime) -> Time:
    if abs(number) == float("inf"):
        return date.max if number > 0 else date.min
    if number in (0, -1):
        return EPOCH
    if number == int(number):
        if 1000 <= number < 3000:
            return date(int(number), 1, 1)
        if 19_000_101 <= number <= 29_991_231:
            return date.fromisoformat(str(int(number)))
        if 19_000_101e6 <= number <= 29_991_232e6:
            return datetime.strptime(str(int(number)), "%Y%m%d%H%M%S")
    if 0 < number < LARGEST_SERIAL:
        wall = serial_origin + timedelta(seconds=round(number * 86_400))
        return wall.date() if number == int(number) else wall
    if 2_400_000 < number < 2_500_000:
        return EPOCH + timedelta(milliseconds=round((number - _JULIAN_EPOCH) * 86_400_000))
    for units_a_second in (1, 10**3, 10**6, 10**9):
        if abs(number) < LARGEST_EPOCH_SECONDS * units_a_second or number == 253_402_300_799 * units_a_second:
            micros = number * 10**6 // units_a_second if isinstance(number, int) else number * 1e6 / units_a_second
            return EPOCH + timedelta(microseconds=micros)
    raise ValueError


def _from_parts(parts: re.Match[str], order: DateOrder | None) -> Time:
    a, b, c = parts.group("a", "b", "c")
    if a in _MONTHS:
        order = "MDY"
    elif len(a) > 2:
        order = "YMD"
    elif b in _MONTHS:
        order = "DMY"
    elif order is None or (order == "YMD" and len(c) > 2):
        # No locale writes the month first with dots.
        order = _order_shown(a, b) or ("DMY" if parts["mark"] == "." or int(a) == int(b) else None)
        if order is None:
            raise AmbiguousDate(f"{parts[0]!r} may be day first or month first: pass --date-order DMY or MDY")
    elif _order_shown(a, b) not in (None, order) and order != "YMD":
        raise AmbiguousDate(f"{parts[0]!r} does not fit the date order {order}: write every date in one order")
    year, month, day = ((a, b, c)[order.index(letter)] for letter in "YMD")
    if len(year) not in (2, 4):
        raise ValueError
    century = 0 if len(year) == 4 else 2000 if int(year) < 69 else 1900
    calendar_day = date(century + int(year), _MONTHS.get(month) or int(month), int(day))
    if parts["hour"] is None:
        return calendar_day
    hour = int(parts["hour"])
    if parts["half"]:
        hour = hour % 12 + 12 * (parts["half"] == "p")
    zone = UTC if parts["utc"] else None
    if parts["sign"]:
        offset = timedelta(hours=int(parts["hours"]), minutes=int(parts["minutes"] or 0))
        zone = timezone(-offset if parts["sign"] == "-" else offset)
    micros = int((parts["fraction"] or "")[:6].ljust(6, "0"))
    return midnight(calendar_day).replace(
        hour=hour, minute=int(parts["minute"]), second=int(parts["second"] or 0), microsecond=micros, tzinfo=zone
    )


@lru_cache(maxsize=4096)
def _from_words(text: str, order: DateOrder | None) -> Time:
    """The spellings left over: other languages' months, zone abbreviations, the time before the date."""
    if not _YEAR.search(text):
        raise ValueError
    if (numeric := re.search(r"\b(\d\d?)[-/](\d\d?)[-/]\d{4}", text)) and order is None:
        order = _order_shown(numeric[1], numeric[2])
        if order is None:
            raise AmbiguousDate(f"{text!r} may be day first or month first: pass --date-order DMY or MDY")
    from dateparser.date import DateDataParser

    found = DateDataParser(
        languages=_LANGUAGES,
        settings={
            "PARSERS": ["absolute-time"],
            "STRICT_PARSING": True,
            "RETURN_TIME_AS_PERIOD": True,
            "DATE_ORDER": "YMD" if text[:4].isdigit() else order or "DMY",
        },
    ).get_date_data(text)
    moment: datetime | None = found.date_obj
    if moment is None:
        raise ValueError
    if (offset := moment.utcoffset()) is not None:
        return moment.replace(tzinfo=timezone(offset))
    return moment if found.period == "time" else moment.date()
