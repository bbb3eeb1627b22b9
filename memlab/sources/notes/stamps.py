"""The dates that say when a note was written: in a file's name, a heading, or at the start of a line."""

import re
from contextlib import suppress
from datetime import UTC, date, time, timedelta, timezone, tzinfo
from pathlib import PurePath
from typing import NamedTuple

from memlab.temporal.calendar import MONTH_NAMES, DateOrder

_MONTHS = [name[:3].lower() for name in MONTH_NAMES]
_MONTH = rf"(?:{'|'.join(MONTH_NAMES)}|{'|'.join(_MONTHS)}|sept)\b\.?"
_ORDINAL = r"(?:st|nd|rd|th)?"
_WEEKDAY = r"(?:(?:mon|tues?|wed(?:nes)?|thu(?:rs?)?|fri|sat(?:ur)?|sun)(?:day)?\b\.?)"
_YEAR = r"(?:19|20)\d\d"
_DATE = re.compile(
    rf"""(?:{_WEEKDAY},?\s+)?(?<![\w./-])(?<!\d:)(?:
        (?P<y>{_YEAR})[-/](?P<m>\d\d?)[-/](?P<d>\d\d?)
      | (?P<month1>{_MONTH})\s+(?P<day1>\d\d?){_ORDINAL}(?:,?\s+(?P<year1>{_YEAR}))?
      | (?P<day2>\d\d?){_ORDINAL}\s+(?P<month2>{_MONTH})(?:,?\s+(?P<year2>{_YEAR}))?
      | (?P<first>\d\d?)[-/.](?P<second>\d\d?)[-/.](?P<year3>{_YEAR})
    )(?:(?=T\d)|(?!\w|:\d))""",
    re.IGNORECASE | re.VERBOSE,
)
_TIME = re.compile(
    r"""(?P<hour>[01]?\d|2[0-3]):(?P<minute>[0-5]\d)(?::[0-5]\d(?:\.\d+)?)?(?![\d:])(?:\s?(?P<half>[ap])m\b)?
    (?:(?P<offset>(?<=:\d\d:\d\d)[-+][01]\d:?[0-5]\d|\+[01]\d:?[0-5]\d) | \s?(?P<utc>Z|UTC|GMT)\b(?![-+]))?""",
    re.IGNORECASE | re.VERBOSE,
)
_BEFORE_THE_TIME = re.compile(r"T|[\s,@(–—-]*(?:at\s)?")
_SECOND_DAY = re.compile(
    rf"\s*(?:[-–—/&→]|to|and|through)\s*(?:\d\d?(?:$|[,)]|\s+{_MONTH})|{_YEAR}-|{_MONTH}\s\d)", re.I
)
_OPENING = re.compile(r"[\W_]*")
_AN_UPDATE = re.compile(r"[\W_]*(?:update|edit|addendum)\b[\W_]+", re.IGNORECASE)
_AS_A_PROGRAM_WRITES = re.compile(r"[*_]*(?:\[\d|\S+[T ]\d\d:\d\d:\d\d)")
_SET_OFF = re.compile(rf"(?:\s*\(?{_WEEKDAY}\)?)?(?:\s(?-i:[A-Z]{{2,4}})\b)?[*_]*(?:\s*[\]):|,–—]|\s+-\s|\s*$)", re.I)
_TELLS_OF_THE_WRITING = re.compile(
    r"(?:\b(?:as of|updated?|date|session|notes?|log|memory|summary|journal|entry|written|added|status)|^)[\W_]*$", re.I
)
_TELLS_OF_A_TOPIC = re.compile(
    r"\b(?:due|deadlines?|target|until|by|for|on|from|since|before|after|of|week|next|upcoming|plan(?:s|ned)?|"
    r"scheduled?|expires?|starts?|ends?|eta|launch|birthday|events?|calendar|reminders?)\b[\W_]*$",
    re.IGNORECASE,
)
_DATELINE = re.compile(r"[\W_]*(?:date|written|created|generated|(?P<edit>(?:last )?(?:updated|modified)))[\W_]+", re.I)
_IN_A_NAME = re.compile(rf"(?<!\d)({_YEAR})([-_./]?)(\d\d)\2(\d\d)(?!\d)")


class Stamp(NamedTuple):
    """`year` is None for "Feb 6". `day` is None where a date is there but unclear, as in a range of days.

    `is_sure` is false where the date may be what the note is about, and not when it was written.
    `is_logged` marks a form that tells of nothing else, as "[2026-02-05]" does.
    """

    year: int | None
    day: tuple[int, int] | None
    hour: time | None = None
    is_sure: bool = True
    is_logged: bool = False


def day_in_name(path: PurePath) -> date | None:
    """As in 2026-02-09.md, review-2026-02-09.md, 2026/02/09.md and 2026-02-09/notes.md."""
    for name in (path.stem, "/".join(path.with_suffix("").parts[-3:])):
        if found := _IN_A_NAME.search(name):
            is_whole = name == path.stem or found.start() >= name.rfind("/", 0, name.rfind("/")) or found[2] == "/"
            with suppress(ValueError):
                return date(int(found[1]), int(found[3]), int(found[4])) if is_whole else None
    return None


def opening_stamp(text: str, order: DateOrder | None) -> Stamp | None:
    """As in "[2026-02-05 14:30] Upgraded" and "Update (2026-02-05): done", but not "2026-02-05 is the deadline"."""
    update = _AN_UPDATE.match(text)
    if not (found := _DATE.match(text, update.end() if update else _opening(text))):
        return None
    stamp, stop = _stamp(found, order)
    stamp = stamp._replace(is_logged=bool(update or _AS_A_PROGRAM_WRITES.match(text)))
    is_set_off = stamp.hour is not None or _SET_OFF.match(text, stop) or text[stop : stop + 2].lstrip().isupper()
    return stamp if is_set_off else None


def opening_time(text: str) -> time | None:
    """As in "[02:03] Restarted" and "19:04 EST: Asked"."""
    found = _TIME.match(text, _opening(text))
    return _time(found) if found else None


def heading_stamp(text: str, order: DateOrder | None) -> Stamp | None:
    """As in "2026-02-11: New lane" and "Current state (Feb 6, 2026)", but not "Deadline: 1 April 2026"."""
    if not (found := _DATE.search(text)):
        return None
    before, stamp = text[: found.start()], _stamp(found, order)[0]
    if _TELLS_OF_THE_WRITING.search(before) and not _TELLS_OF_A_TOPIC.search(
        re.sub(r"(?i)(as of|date)\W*$", "", before)
    ):
        return stamp
    if re.search(r"(?i)\b(?:notes?|log|memory|summary|journal) (?:for|from|on|of)\W*$", before):
        return stamp
    return None if _TELLS_OF_A_TOPIC.search(before) else stamp._replace(is_sure=False)


def dateline(text: str, order: DateOrder | None) -> Stamp | None:
    """As in "**Date:** 20 February 2026". The date of the last edit is not a sure one for any line."""
    for line in text.splitlines():
        if (label := _DATELINE.match(line)) and (found := _DATE.match(line, label.end())):
            return _stamp(found, order)[0]._replace(is_sure=not label["edit"])
    return None


def _opening(text: str) -> int:
    return found.end() if (found := _OPENING.match(text)) else 0


def _stamp(found: re.Match[str], order: DateOrder | None) -> tuple[Stamp, int]:
    """The stamp, with the time of day that follows its date, and where it stops."""
    text, stop = found.string, found.end()
    year = found["y"] or found["year1"] or found["year2"] or found["year3"]
    day = None if _SECOND_DAY.match(text, stop) else _month_and_day(found, order)
    gap = _BEFORE_THE_TIME.match(text, stop)
    clock = _TIME.match(text, gap.end()) if gap else None
    return Stamp(int(year) if year else None, day, _time(clock) if clock else None), clock.end() if clock else stop


def _month_and_day(found: re.Match[str], order: DateOrder | None) -> tuple[int, int] | None:
    if found["y"]:
        return int(found["m"]), int(found["d"])
    if name := found["month1"] or found["month2"]:
        return _MONTHS.index(name[:3].lower()) + 1, int(found["day1"] or found["day2"])
    first, second = int(found["first"]), int(found["second"])
    if first > 12 or first == second or (order == "DMY" and second <= 12):
        return second, first
    return (first, second) if second > 12 or order == "MDY" else None


def _time(found: re.Match[str]) -> time:
    hour = int(found["hour"])
    if found["half"] and hour <= 12:
        hour = hour % 12 + 12 * (found["half"].lower() == "p")
    zone: tzinfo | None = UTC if found["utc"] else None
    if offset := found["offset"]:
        length = timedelta(hours=int(offset[1:3]), minutes=int(offset[-2:]))
        zone = timezone(-length if offset[0] == "-" else length)
    return time(hour, int(found["minute"]), tzinfo=zone)
