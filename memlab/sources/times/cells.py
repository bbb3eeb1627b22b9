"""Cells read as times, in whatever way they were saved. Nothing is ever filled in from today or the machine's zone."""

import json
import re
from datetime import UTC, date, datetime, timedelta, timezone, tzinfo
from decimal import Decimal
from functools import lru_cache

from memlab.sources.times.order import decide_date_order, order_fitting
from memlab.sources.times.parts import (
    ABBREVIATION,
    BUDDHIST_YEARS,
    HALF_OF_DAY,
    LONGEST_SPELLING,
    calendar_day,
    hour_of_day,
    latest_day,
    month_named,
    tidied,
    with_abbreviation,
)
from memlab.sources.times.parts import AmbiguousDate as AmbiguousDate
from memlab.sources.times.parts import UnreadableTime as UnreadableTime
from memlab.temporal.calendar import MONTH_NAMES, DateOrder, in_zone, midnight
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
_JULIAN_EPOCH = 2_440_587.5
_BLANKS = frozenset({"", "-", "--", "?", "n/a", "#n/a", "na", "nan", "nat", "nil", "none", "null", "\\n", "unknown"})
_OPEN_ENDS = frozenset({"infinity", "-infinity", "inf", "-inf", "0000-00-00", "0000-00-00 00:00:00"})
_PLACEHOLDER_DAYS = frozenset(
    {(1970, 1, 1), (1969, 12, 31), (1900, 1, 1), (1899, 12, 30), (1899, 12, 31), (1753, 1, 1), (1601, 1, 1)}
    | {(1677, 9, 21), (2262, 4, 11), (2099, 12, 31), (2999, 12, 31)}
)
_MONTHS = {name[:size].lower(): n for n, name in enumerate(MONTH_NAMES, 1) for size in (3, 4, 9)}
_NUMBER = re.compile(r"[+-]?\d+(?:[.,]\d+)?(?:e\+?\d\d?)?")
_ROUNDED_EPOCH = re.compile(r"1[.,]\d{1,6}e\+(?:09|12|15|18)")
_YEAR_LAST = re.compile(r"((?:[a-z]{3} )?[a-z]{3} \d\d?) (\d\d:\d\d:\d\d(?: [+-]\d{4}| utc| gmt)?) (\d{4})")
_YEAR_MONTH = re.compile(r"(\d{4}(?=-)|19\d\d|20\d\d)-?(0[1-9]|1[0-2])")
_COMPACT = re.compile(
    r"""((?:19|2\d)\d\d)(0[1-9]|1[0-2])([0-2]\d|3[01])
    (?:[-_t\ ]?([01]\d|2[0-3])(?::?([0-5]\d)(?::?([0-5]\d)(?:[.,](\d+)|(\d{3}|\d{6}))?)?)?(\ ?[a-z+-].*)?)?""",
    re.VERBOSE,
)
_SPELLED = re.compile(
    r"""(?:(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*\.?,?\ )?
    (?P<a>\d{1,4}|[a-z]{3,9})(?:st|nd|rd|th)?[-/.\ ]\ ?(?P<b>\d\d?|[a-z]{3,9})(?:st|nd|rd|th)?[-/.,\ ]{1,2}
    (?P<c>\d{1,4})\.?
    (?:(?:t|,?\ (?:at\ |-\ )?)(?P<hour>\d\d?)[:.](?P<minute>\d\d)(?:[:.](?P<second>\d\d)(?:[.,](?P<fraction>\d+))?)?
       \ ?(?:(?P<half>[ap]\.?\ ?m\.?))?)?
    \ ?(?P<utc>z|utc|gmt)?(?:(?P<sign>[+-])(?P<hours>\d\d?)(?::?(?P<minutes>\d\d))?)?(?:\ ?[\[(][\w/+\ -]+[\])])?""",
    re.VERBOSE,
)
_LOCAL_MONTH = re.compile(
    r"(?P<day>\d\d?)\.?[-/ ](?P<month>\d{0,2}[^\W\d]+)\.?[-/ ](?P<year>(?:\d\d){1,2})(?P<clock> .*\d[:.]\d\d.*)?"
)
_HALF_OF_DAY = re.compile(HALF_OF_DAY)
_ISO_WEEK = re.compile(r"\s*\d{4}-?[Ww]\d\d")
_YEAR = re.compile(r"(?<!\d)\d{4}(?!\d)")
_LANGUAGES = ["en", "de", "fr", "es", "it", "pt", "nl", "sv", "pl", "ru", "tr", "ja", "zh", "ko"]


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


def is_ten_digits(cell: object, *, as_a_stamp: bool) -> bool:
    """Whether the cell is such a number, and can or cannot be a year, a month, a day and an hour."""
    digits = str(cell).removesuffix(".0")
    return len(digits) == 10 and digits.isdecimal() and bool(_COMPACT.fullmatch(digits)) == as_a_stamp


def _shown(cell: object) -> str:
    shown = repr(cell)
    return shown if len(shown) <= LONGEST_SPELLING else f"{shown[:LONGEST_SPELLING]}..."


def _from_text(cell: str, order: DateOrder | None, origin: datetime, zone: tzinfo | None, past: bool) -> Time | None:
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
    if _NUMBER.fullmatch(text) and not (text[14:15] == "." and _COMPACT.fullmatch(text)):
        if text[0] == "0" and len(text) >= 6 and text.isdigit() and int(text):
            raise ValueError
        return _from_number(int(text) if text.isdigit() else float(text.replace(",", ".")), origin, past)
    return _from_spelling(text, order, zone, past)


def _from_spelling(text: str, order: DateOrder | None, zone: tzinfo | None, past: bool) -> Time:
    if named := ABBREVIATION.search(text):
        time = _from_spelling((text[: named.start()] + text[named.end() :]).strip(), order, zone, past)
        return with_abbreviation(time, named[1], zone) if isinstance(time, datetime) and not time.tzinfo else time
    if parts := _YEAR_LAST.fullmatch(text):
        text = f"{parts[1]} {parts[3]} {parts[2]}"
    elif parts := _COMPACT.fullmatch(text):
        year, month, day, hour, minute, second, fraction, millis, rest = parts.groups("")
        clock = f" {hour}:{minute or '00'}:{second or '00'}.{fraction or millis or 0}{rest}"
        text = f"{year}-{month}-{day}{clock if hour else ''}"
    if (parts := _SPELLED.fullmatch(text)) and all(part.isdigit() or part in _MONTHS for part in parts.group("a", "b")):
        return _from_parts(parts, order, zone, past)
    if (local := _LOCAL_MONTH.fullmatch(text)) and (number := month_named(local["month"])):
        clock = local["clock"] or ""
        if half := _HALF_OF_DAY.search(clock):
            hour, _, rest = clock.replace(half[0], "").strip().replace(".", ":").partition(":")
            clock = f" {hour_of_day(int(hour), half[0])}:{rest}"
        if parts := _SPELLED.fullmatch(f"{local['day']}/{MONTH_NAMES[number - 1].lower()}/{local['year']}{clock}"):
            return _from_parts(parts, order, zone, past)
    return _from_words(text, order)


def _from_number(number: float, serial_origin: datetime, past: bool) -> Time:
    if abs(number) == float("inf"):
        return date.max if number > 0 else date.min
    if number in (0, -1):
        return EPOCH
    if number == int(number):
        digits = str(int(number))
        if 1000 <= number < 3000:
            return calendar_day(digits, 1, 1, None, past)
        if parts := _YEAR_MONTH.fullmatch(digits):
            return date(int(parts[1]), int(parts[2]), 1)
        # 2026032510 is also an epoch in 2034. Nothing has been written then, and a planned day begins at midnight.
        is_epoch = len(digits) == 10 and (
            datetime.fromtimestamp(number, UTC).date() <= latest_day()
            or (not past and number * 1000 % _MILLIS_A_DAY == 0)
        )
        is_epoch |= len(digits) == 12 and not past and number % _MILLIS_A_DAY == 0
        if _COMPACT.fullmatch(digits) and not is_epoch:
            return _from_spelling(digits, None, None, past)
        if len(digits) in (8, 14) and "19" <= digits[:2] < "30":
            raise ValueError
    if 0 < number < LARGEST_SERIAL:
        wall = serial_origin + timedelta(seconds=round(number * 86_400))
        return wall.date() if number == int(number) else wall
    if 2_400_000 < number < 2_500_000:
        return EPOCH + timedelta(milliseconds=round((number - _JULIAN_EPOCH) * _MILLIS_A_DAY))
    for units_a_second in (1, 10**3, 10**6, 10**9):
        if abs(number) < LARGEST_EPOCH_SECONDS * units_a_second or number == 253_402_300_799 * units_a_second:
            micros = number * 10**6 // units_a_second if isinstance(number, int) else number * 1e6 / units_a_second
            moment = EPOCH + timedelta(microseconds=micros)
            # Other compact stamps, such as 260325 or 2603251000, would pass for epochs long ago or far ahead.
            if not past or _FIRST_YEAR_WRITTEN <= moment.year <= latest_day().year + 10 or is_sentinel(moment):
                return moment
            break
    raise ValueError


def _from_parts(parts: re.Match[str], order: DateOrder | None, zone: tzinfo | None, past: bool) -> Time:
    a, b, c = parts.group("a", "b", "c")
    if a in _MONTHS:
        order = "MDY"
    elif len(a) > 2:
        order = "YMD"
    elif b in _MONTHS:
        order = "DMY"
    elif order is None or (order == "YMD" and len(c) > 2):
        order = decide_date_order([parts[0]]) or ("DMY" if int(a) == int(b) else None)
        if order is None:
            raise AmbiguousDate(f"{parts[0]!r} may be day first or month first: pass --date-order DMY or MDY")
    elif order_fitting(a, b) not in (None, order) and order != "YMD":
        raise AmbiguousDate(f"{parts[0]!r} does not fit the date order {order}: write every date in one order")
    year, month, day = ((a, b, c)[order.index(letter)] for letter in "YMD")
    numbers = _MONTHS.get(month) or int(month), int(day)
    # Epoch 0 is more likely than the turn of the Thai year 2570, on the hour.
    is_epoch_0 = (year, *numbers) in (("70", 1, 1), ("69", 12, 31)) and parts["minute"] in (None, "00")
    on = calendar_day(f"19{year}" if is_epoch_0 else year, *numbers, zone, past)
    if parts["hour"] is None:
        return on
    hour = hour_of_day(int(parts["hour"]), parts["half"]) if parts["half"] else int(parts["hour"])
    zone = UTC if parts["utc"] else None
    if parts["sign"]:
        offset = timedelta(hours=int(parts["hours"]), minutes=int(parts["minutes"] or 0))
        zone = timezone(-offset if parts["sign"] == "-" else offset)
    micros = int((parts["fraction"] or "")[:6].ljust(6, "0"))
    return datetime(on.year, on.month, on.day, hour, int(parts["minute"]), int(parts["second"] or 0), micros, zone)


@lru_cache(maxsize=4096)
def _from_words(text: str, order: DateOrder | None) -> Time:
    """The spellings left over: other languages' months, zones with one meaning, the time before the date."""
    if not _YEAR.search(text):
        raise ValueError
    numeric = re.search(r"\b(\d\d?)[-/](\d\d?)[-/]\d{4}", text)
    order = order or (numeric and order_fitting(numeric[1], numeric[2]))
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
    if numeric and order is None and int(numeric[1]) != int(numeric[2]):
        raise AmbiguousDate(f"{text!r} may be day first or month first: pass --date-order DMY or MDY")
    moment = datetime.combine(calendar_day(f"{moment.year:04}", moment.month, moment.day, None, False), moment.timetz())
    if (offset := moment.utcoffset()) is not None:
        return moment.replace(tzinfo=timezone(offset))
    return moment if found.period == "time" else moment.date()
