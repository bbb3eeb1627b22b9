"""Named days. Their dates come from the `holidays` library."""

import re
import warnings
from datetime import date, datetime
from functools import lru_cache
from typing import NamedTuple

from memlab.extractor.times.clock import HOUR
from memlab.extractor.times.when import (
    Family,
    Period,
    Recurring,
    Scene,
    Unresolved,
    When,
)
from memlab.temporal.calendar import DAY, midnight
from memlab.temporal.places import country_of


class Holiday(NamedTuple):
    """It is `offset` days from the day whose name fits the pattern `name`, in the library's calendar of `country`.

    One that `is_national` is looked for in the speaker's own country, where the zone tells which that is. `abroad`
    says what it is in countries whose calendar lacks it.
    """

    country: str
    name: str
    offset: int = 0
    days: int = 1
    is_national: bool = False
    abroad: "tuple[tuple[str, Holiday], ...]" = ()


def fixed_day(month_and_day: str) -> Holiday:
    """One that never moves, such as "11-05". It needs no country's calendar."""
    return Holiday("", month_and_day)


@lru_cache(maxsize=512)
def _calendar(country: str, year: int) -> list[tuple[date, str]]:
    from holidays import country_holidays

    try:
        categories = country_holidays(country).supported_categories
    except NotImplementedError:
        return []
    # It warns of years that it has no lunar dates for, which `_date` deals with.
    with warnings.catch_warnings(action="ignore"):
        days = country_holidays(country, years=year, observed=False, language="en_US", categories=categories)
    return [(day, name.removesuffix(" (estimated)")) for day in days for name in days.get_list(day)]


def _first_days(country: str, name: str, year: int) -> set[date]:
    """A feast that runs on into January belongs to the year that it began in."""
    days = {day for near in (year - 1, year) for day, called in _calendar(country, near) if re.fullmatch(name, called)}
    return {day for day in days if day.year == year and day - DAY not in days}


@lru_cache(maxsize=4096)
def _date(country: str, name: str, year: int) -> date:
    if not country:
        return date.fromisoformat(f"{year:04}-{name}")
    days = _first_days(country, name, year)
    if len(days) > 1:
        raise Unresolved("the holiday comes twice in that year")
    if days:
        return days.pop()
    # Outside the library's years, a holiday that never moves still has a date.
    known = {(day.month, day.day) for near in (2023, 2024, 2025) for day in _first_days(country, name, near)}
    if len(known) != 1:
        raise Unresolved("the date of the holiday is not known for that year and country")
    return date(year, *known.pop())


def _country(holiday: Holiday, year: datetime, scene: Scene) -> str:
    if not holiday.is_national:
        return holiday.country
    if home := country_of(scene.zone):
        return home
    # UTC says nothing of the place. Any other offset shows whether it can be in the United States.
    if (offset := scene.zone.utcoffset(year)) and not -10 * HOUR <= offset <= -4 * HOUR:
        raise Unresolved("the holiday differs by country, and the zone names none")
    return holiday.country


def every_year(holiday: Holiday, leads: frozenset[str]) -> When:
    def inside(year: datetime, scene: Scene) -> Period:
        home = country_of(scene.zone)
        kept = next((other for countries, other in holiday.abroad if home in countries.split()), holiday)
        start = midnight(_date(_country(kept, year, scene), kept.name, year.year)) + kept.offset * DAY
        return Period(start, start + holiday.days * DAY, start, "day")

    return Recurring("year", inside, grain="day", family=Family.HOLIDAY, leads=leads)
