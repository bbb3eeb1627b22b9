"""The date and time before each message, in the styles of Android and iOS and of the phone's locale."""

import re
from contextlib import suppress
from datetime import date, datetime, timedelta
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from memlab.sources.files import File
from memlab.sources.times.parts import HALF_OF_DAY, calendar_day, hour_of_day
from memlab.temporal import DateOrder

LINES_BEFORE_THE_FIRST_MESSAGE = 5
MOST_LINES_PASTED = 5
SMALL_STEP_BACK = timedelta(days=2)

MARK = "\u200e"
INVISIBLE = "\u200b\u200e\u200f\u202a\u202b\u202c\u202d\u2066\u2067\u2068\u2069\ufeff"
_NAMED = re.compile(r"(?=[^\n:]*[^\W\d]|\W*\+)[^\n:]{1,60}: ")


def _header(opening: str, mark: str, comma: str, closing: str) -> str:
    return (
        rf"\n([{INVISIBLE}]*){opening}(\d{{1,4}}\u200f?{mark} ?\d\d?\u200f?{mark} ?\d{{1,4}})\.?{comma}[^\S\n]"
        rf"(?:({HALF_OF_DAY})\s?)?(\d\d?)(?:[:.]|\sh\s)(\d\d)(?:[:.](\d\d))?(?:\s?({HALF_OF_DAY}))?{closing}"
    )


ANDROID, _IOS, _OLD_IOS = r"\s[-–]\s", r"\](?:\s-)?\s", r":\s"
_COMMAS = (r"(?:\sг\.)?[,،]", "(?: à| um| klo| kl\\.)?")
_STYLES = [
    _header(opening, mark, comma, closing)
    for opening, closing in (("", ANDROID), (r"\[", _IOS), ("", _OLD_IOS))
    for mark in ("/", r"\.", "-")
    for comma in _COMMAS
]
_ANY_STYLE = _header(r"\[?", "[-/.]", f"(?:{'|'.join(_COMMAS)})", f"(?:{ANDROID}|{_IOS}|{_OLD_IOS})")


class Entry(NamedTuple):
    """A header's parts as they are spelled, and the text up to the next header."""

    marks: str
    day: str
    early_half: str | None
    hour: str
    minute: str
    second: str | None
    late_half: str | None
    body: str

    def time(self, order: DateOrder) -> datetime:
        on, half = date_of(self.day, order), self.early_half or self.late_half
        hours = hour_of_day(int(self.hour), half) if half else int(self.hour)
        return datetime(on.year, on.month, on.day, hours, int(self.minute), int(self.second or 0))


def style_of(file: File) -> str | None:
    """The pattern of this file's message headers, or None if it is no WhatsApp chat."""
    head = file.head().decode(file.encoding(), "ignore")
    lines = head.strip().splitlines()[:LINES_BEFORE_THE_FIRST_MESSAGE]
    dated = (f"\n{line}" for line in lines if re.match(r"\W{0,3}\d{1,4}\u200f?[-/.] ?\d", line))
    return next((style for line in dated for style in _STYLES if re.match(style, line)), None)


@lru_cache(maxsize=4096)
def date_of(spelled: str, order: DateOrder) -> date:
    numbers = re.findall(r"\d+", spelled)
    year, month, day = (numbers[("YMD" if len(numbers[0]) > 2 else order).index(letter)] for letter in "YMD")
    return calendar_day(year.zfill(2), int(month), int(day), None, past=True)


def steps_back(days: list[str], order: DateOrder) -> int | None:
    """How often the dates jump back when read in `order`, or None if one is then no date."""
    with suppress(ValueError):
        dates = [date_of(day, order) for day in days]
        return sum(earlier - later > SMALL_STEP_BACK for earlier, later in pairwise(dates))
    return None


def with_other_styles(
    entry: Entry, following: Entry | None, order: DateOrder, is_ios: bool
) -> list[tuple[Entry, DateOrder, bool]]:
    """The entry, and those inside it whose headers are in another style, as where two exports were joined.

    A few such lines that are out of time with the messages around them were pasted in, and stay part of the text.
    """
    body = entry.body
    if "\n" not in body or not (headers := list(re.finditer(_ANY_STYLE, body))):
        return [(entry, order, is_ios)]
    earliest, latest = entry.time(order).replace(second=0), datetime.max
    with suppress(ValueError):
        latest = following.time(order).replace(second=59) if following else latest
    is_long = sum(bool(_NAMED.match(body, header.end())) for header in headers) > MOST_LINES_PASTED
    days = [header[2] for header in headers]
    fitting = [each for each in dict.fromkeys((order, "DMY", "MDY")) if steps_back(days, each) is not None]
    other = min(fitting, key=lambda each: steps_back([f"{earliest:%Y-%m-%d}", *days], each) or 0, default=order)
    inner: list[re.Match[str]] = []
    for header in headers:
        with suppress(ValueError):
            is_in_time = earliest <= Entry._make((*header.groups(), "")).time(other) <= latest
            if (is_in_time or is_long) and (inner or _NAMED.match(body, header.end())):
                inner.append(header)
    own_stop, *stops = (*(header.start() for header in inner), len(body))
    return [(entry._replace(body=body[:own_stop]), order, is_ios)] + [
        (Entry._make((*header.groups(), body[header.end() : stop])), other, not re.search(f"{ANDROID}$", header[0]))
        for header, stop in zip(inner, stops, strict=True)
    ]
