"""Weekdays that do not match the date beside them."""

import re
from collections.abc import Iterator
from contextlib import suppress
from datetime import date
from typing import NamedTuple

from memlab.extractor.english.notes.words import MONTH, WEEKDAY, any_of
from memlab.temporal.calendar import MONTH_NAMES

_NAMES_A_WEEKDAY = any_of(WEEKDAY)
WEEKDAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")

_DATE = (
    rf"(?:(?P<y>\d{{4}})-(?P<m>\d\d)-(?P<d>\d\d)|(?:(?P<month1>{MONTH})\.? (?P<day1>\d\d?)(?:st|nd|rd|th)?"
    rf"|(?P<day2>\d\d?)(?:st|nd|rd|th)? (?P<month2>{MONTH}))(?:,? (?P<year>\d{{4}}))?)(?!\w|:\d)"
)
_DATES_WITH_A_WEEKDAY = (
    re.compile(rf"(?<![-–/\w])(?P<weekday>{WEEKDAY})\.?,? \(?{_DATE}(?!\s?[-–]\s?\d\d?\b(?!:))", re.IGNORECASE),
    re.compile(rf"(?<![-–/\w]){_DATE} \((?P<weekday>{WEEKDAY})\)", re.IGNORECASE),
)


class WrongWeekday(NamedTuple):
    span: tuple[int, int]
    day: date

    def __str__(self) -> str:
        return f"{self.day.day} {MONTH_NAMES[self.day.month - 1]} {self.day.year} is a {WEEKDAYS[self.day.weekday()]}"


def wrong_weekdays(text: str, written: date | None) -> Iterator[WrongWeekday]:
    """A date with no year is wrong only if its weekday fits no year that it could well be in."""
    for pattern in _DATES_WITH_A_WEEKDAY if _NAMES_A_WEEKDAY.search(text) else ():
        for found in pattern.finditer(text):
            days = sorted(_days(found, written), key=lambda day: abs(day - (written or day)))
            if days and not any(WEEKDAYS[day.weekday()][:3] == found["weekday"][:3].title() for day in days):
                yield WrongWeekday(found.span(), days[0])


def _days(found: re.Match[str], written: date | None) -> Iterator[date]:
    name = (found["month1"] or found["month2"] or "")[:3].title()
    month = int(found["m"] or [each[:3] for each in MONTH_NAMES].index(name) + 1)
    stated = found["y"] or found["year"]
    for year in [int(stated)] if stated else range(written.year - 1, written.year + 2) if written else ():
        with suppress(ValueError):
            day = date(year, month, int(found["d"] or found["day1"] or found["day2"]))
            if stated or not written or abs((day - written).days) <= 270:
                yield day
