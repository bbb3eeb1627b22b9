"""An answer in words, no more precise than what it rests on."""

import re
from datetime import datetime, timedelta

from memlab.extractor.english.answering.inquiries import Unit
from memlab.extractor.english.answering.tellings import Telling
from memlab.temporal import Bound
from memlab.temporal.bound import WITHIN_A_DAY
from memlab.temporal.calendar import MONTH_NAMES

NOT_KNOWN = "not known"

_DAYS_IN: dict[Unit, float] = {"day": 1, "week": 7, "month": 30.44, "year": 365.25}
_LENGTH = re.compile(
    r"\b(?:for|spent|lasted|took(?: me| us)?|after|stayed) ((?:about |almost |nearly |over )?"
    r"(?:\d+|an?|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|a few|a couple of)(?: and a half)? "
    r"(?:minute|hour|day|night|week|month|year)s?)\b(?! (?:ago|later|before|after))",
    re.IGNORECASE,
)


def say_date(date: Bound) -> str:
    first, value = date.earliest, date.value
    last = date.latest and date.latest - timedelta.resolution
    if value is None or first is None or last is None:
        return f"about {_day(value)}" if value else NOT_KNOWN
    if date.precision in WITHIN_A_DAY or first.date() >= last.date():
        return _day(first if date.precision == "hour" else value)
    if date.precision in ("month", "year"):
        name = f"{MONTH_NAMES[value.month - 1]} {value.year}" if date.precision == "month" else str(value.year)
        is_whole = (first.year, first.month) == (last.year, last.month) or (
            date.precision == "year" and first.year == last.year
        )
        return name if is_whole else f"about {name}"
    return f"between {_day(first)} and {_day(last)}"


def say_undated(said_at: datetime) -> str:
    return f"no date was given; it was said on {_day(said_at)}"


def say_length(days: int, least: int, most: int, unit: Unit | None) -> str:
    """With no `unit`, the finest that the window allows."""
    if least == most:
        exact = _count(days, "day")
        unit = unit or ("day" if days < 90 else "month" if days < 730 else "year")
        count = days / _DAYS_IN[unit]
        return exact if unit == "day" else f"{'about ' * (count % 1 > 0)}{_count(round(count), unit)} ({exact})"
    # "About 0 years" says less than "about 2 months", however wide the range.
    units = [each for each, size in _DAYS_IN.items() if each == "day" or 2 * days > size]
    unit = unit or next((each for each in units if most - least <= 3 * _DAYS_IN[each]), units[-1])
    low, guess, high = (round(each / _DAYS_IN[unit]) for each in (least, days, most))
    return f"about {_count(guess, unit)}" + f" ({low} to {high})" * (low != high)


def say_count(count: int, *, of_things: bool = False) -> str:
    """An occasion that was told in other words is not found, so a count is a lower bound."""
    return f"at least {count if of_things else _count(count, 'time')}" if count else "none that was told"


def say_whether(is_so: bool) -> str:
    return "yes" if is_so else "no"


def say_side(is_before: bool) -> str:
    return "before" if is_before else "after"


def going_by_the_telling(reply: str) -> str:
    return f"{reply}, going by when it was said"


def length_stated(telling: Telling) -> str | None:
    """The "two weeks" of "I was in Japan for two weeks"."""
    stays = (
        each.text
        for each in telling.following(2)
        if re.match(r"(?:i |we |it )?(?:spent|stayed|took|lasted)", each.line)
    )
    found = _LENGTH.search(". ".join([telling.text, *stays]))
    return found[1] if found else None


def _count(count: int, unit: str) -> str:
    return f"{count} {unit}{'s' * (count != 1)}"


def _day(day: datetime) -> str:
    return f"{day.day} {MONTH_NAMES[day.month - 1]} {day.year}"
