"""Dates and times that are spelled out, such as 19.01.2026 15:30 or "Mon, 19 Jan 2026 3:30 pm"."""

import re
from contextlib import suppress
from datetime import UTC, date, datetime, timedelta, timezone, tzinfo
from functools import lru_cache

from memlab.errors import InputError
from memlab.sources.times.order import decide_date_order, order_fitting
from memlab.sources.times.parts import (
    ABBREVIATION,
    HALF_OF_DAY,
    AmbiguousDate,
    AmbiguousOrder,
    calendar_day,
    hour_of_day,
    month_named,
    with_abbreviation,
)
from memlab.temporal.calendar import MONTH_NAMES, DateOrder, in_zone, zone_named

_MONTHS = {name[:size].lower(): n for n, name in enumerate(MONTH_NAMES, 1) for size in (3, 4, 9)}
_YEAR_LAST = re.compile(r"((?:[a-z]{3} )?[a-z]{3} \d\d?) (\d\d:\d\d:\d\d(?: [+-]\d{4}| utc| gmt)?) (\d{4})")
COMPACT = re.compile(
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
    \ ?(?P<utc>z|utc|gmt)?(?:(?P<sign>[+-])(?P<hours>\d\d?)(?::?(?P<minutes>\d\d))?)?
    (?:\ ?[\[(](?P<note>[\w/+:\ -]+)[\])])?""",
    re.VERBOSE,
)
_LOCAL_MONTH = re.compile(
    r"(?P<day>\d\d?)\.?[-/ ](?P<month>\d{0,2}[^\W\d]+)\.?[-/ ](?P<year>(?:\d\d){1,2})(?P<clock> .*\d[:.]\d\d.*)?"
)
_HALF_OF_DAY = re.compile(HALF_OF_DAY)
_ZONE_NAME = re.compile(r"(?:utc|gmt)(?:[+-][\d:]+)?|[a-z]{1,4}t")
_YEAR = re.compile(r"(?<!\d)\d{4}(?!\d)")
_LANGUAGES = ["en", "de", "fr", "es", "it", "pt", "nl", "sv", "pl", "ru", "tr", "ja", "zh", "ko"]


def read_spelling(text: str, order: DateOrder | None, zone: tzinfo | None, past: bool) -> datetime | date:
    """As `read_time`, for text that is `tidied`. Raises ValueError where it is no time."""
    if named := ABBREVIATION.search(text):
        time = read_spelling((text[: named.start()] + text[named.end() :]).strip(), order, zone, past)
        return with_abbreviation(time, named[1], zone) if isinstance(time, datetime) and not time.tzinfo else time
    parts = _SPELLED.fullmatch(text := _respelled(text))
    if not (parts and all(part.isdigit() or part in _MONTHS for part in parts.group("a", "b"))):
        parts = _SPELLED.fullmatch(_in_english(text))
    if not parts:
        return _from_words(text, order)
    time = _from_parts(parts, order, zone, past)
    if (note := parts["note"]) and isinstance(time, datetime) and not time.tzinfo:
        return _in_noted_zone(time, note, zone)
    return time


def _respelled(text: str) -> str:
    """A stamp with the year last, or with no marks, in the form of `_SPELLED`."""
    if parts := _YEAR_LAST.fullmatch(text):
        return f"{parts[1]} {parts[3]} {parts[2]}"
    if parts := COMPACT.fullmatch(text):
        year, month, day, hour, minute, second, fraction, millis, rest = parts.groups("")
        clock = f" {hour}:{minute or '00'}:{second or '00'}.{fraction or millis or 0}{rest}"
        return f"{year}-{month}-{day}{clock if hour else ''}"
    return text


def _in_english(text: str) -> str:
    """A stamp whose month is in another language, as Jira's "19/ago/26 3:30 da tarde". Empty for any other text."""
    if not (local := _LOCAL_MONTH.fullmatch(text)) or not (month := month_named(local["month"])):
        return ""
    clock = local["clock"] or ""
    if half := _HALF_OF_DAY.search(clock):
        hour, _, rest = clock.replace(half[0], "").strip().replace(".", ":").partition(":")
        clock = f" {hour_of_day(int(hour), half[0])}:{rest}"
    return f"{local['day']}/{MONTH_NAMES[month - 1].lower()}/{local['year']}{clock}"


def _in_noted_zone(wall: datetime, note: str, zone: tzinfo | None) -> datetime | date:
    """The `note` in brackets after a time may be its zone, as (UTC+2) and [Europe/Berlin] are, or anything else."""
    if ABBREVIATION.fullmatch(note):
        return with_abbreviation(wall, note, zone)
    with suppress(InputError, ValueError):
        if "/" in note:
            return in_zone(wall, zone_named(note))
        if _ZONE_NAME.fullmatch(note):
            return read_spelling(f"{wall.isoformat(' ')} {note}", None, zone, False)
    return wall


def _order_of(parts: re.Match[str], order: DateOrder | None) -> DateOrder:
    """The order of this cell, where `order` is that of its file."""
    a, b, c = parts.group("a", "b", "c")
    if a in _MONTHS:
        return "MDY"
    if len(a) > 2:
        return "YMD"
    if b in _MONTHS:
        return "DMY"
    if order is None or (order == "YMD" and len(c) > 2):
        order = decide_date_order([parts[0]]) or ("DMY" if int(a) == int(b) else None)
        if order is None:
            raise AmbiguousOrder.of(repr(parts[0]))
    elif order_fitting(a, b) not in (None, order) and order != "YMD":
        raise AmbiguousDate(f"{parts[0]!r} does not fit the date order {order}: write every date in one order")
    return order


def _from_parts(parts: re.Match[str], order: DateOrder | None, zone: tzinfo | None, past: bool) -> datetime | date:
    named = dict(zip(_order_of(parts, order), parts.group("a", "b", "c"), strict=True))
    year, month, day = named["Y"], named["M"], named["D"]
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
def _from_words(text: str, order: DateOrder | None) -> datetime | date:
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
        raise AmbiguousOrder.of(repr(text))
    moment = datetime.combine(calendar_day(f"{moment.year:04}", moment.month, moment.day, None, False), moment.timetz())
    if (offset := moment.utcoffset()) is not None:
        return moment.replace(tzinfo=timezone(offset))
    return moment if found.period == "time" else moment.date()
