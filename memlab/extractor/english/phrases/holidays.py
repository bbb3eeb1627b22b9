"""Named days. Their dates come from the `holidays` library."""

import warnings
from dataclasses import replace
from datetime import date, datetime
from functools import lru_cache, partial
from typing import NamedTuple

from memlab.extractor.english.phrases.grammar import rule
from memlab.extractor.english.phrases.leads import leads
from memlab.extractor.english.phrases.weekdays import weekend_of
from memlab.extractor.times.when import Family, Period, Recurring, Scene, Unresolved, When, narrowed
from memlab.temporal.calendar import DAY, country_of


class Holiday(NamedTuple):
    """`name` is the library's, in the calendar of `country`, or of the speaker's own where that is in `differs_in`."""

    country: str
    name: str
    offset: int = 0
    days: int = 1
    differs_in: tuple[str, ...] = ()


HOLIDAYS = {
    "christmas|xmas day?": Holiday("US", "Christmas Day"),
    "christmas|xmas eve": Holiday("US", "Christmas Eve"),
    "boxing day": Holiday("US", "Christmas Day", 1),
    "new year|years 's? day": Holiday("US", "New Year's Day"),
    "new year 's": Holiday("US", "New Year's Day"),
    "new years": Holiday("US", "New Year's Day"),
    "new year|years 's? eve": Holiday("US", "New Year's Eve"),
    "nye|hogmanay": Holiday("US", "New Year's Eve"),
    "valentine|valentines 's? day?": Holiday("US", "Valentine's Day"),
    "st|st.|saint? patrick|patricks|paddy 's? day": Holiday("US", "Saint Patrick's Day"),
    "easter sunday|day?": Holiday("US", "Easter Sunday"),
    "easter monday": Holiday("US", "Easter Sunday", 1),
    "good friday": Holiday("US", "Good Friday"),
    "palm sunday": Holiday("US", "Easter Sunday", -7),
    "ash wednesday": Holiday("US", "Easter Sunday", -46),
    "mardi gras": Holiday("US", "Easter Sunday", -47),
    "mothering sunday": Holiday("US", "Easter Sunday", -21),
    "mother|mothers 's|'? day": Holiday("US", "Mother's Day", differs_in=("GB", "IE")),
    "father|fathers 's|'? day": Holiday("US", "Father's Day", differs_in=("AU", "NZ")),
    "memorial day": Holiday("US", "Memorial Day"),
    "juneteenth": Holiday("US", "Juneteenth National Independence Day"),
    "independence day": Holiday("US", "Independence Day", differs_in=("IN", "PK", "MX", "BR", "NG", "PH", "ID")),
    "labor|labour day": Holiday("US", "Labor Day", differs_in=("DE", "FR", "ES", "IT", "SG", "NZ", "AU", "CN")),
    "columbus day": Holiday("US", "Columbus Day"),
    "halloween": Holiday("US", "Halloween"),
    "veterans '? day": Holiday("US", "Veterans Day"),
    "thanksgiving day?": Holiday("US", "Thanksgiving Day", differs_in=("CA",)),
    "black friday": Holiday("US", "Thanksgiving Day", 1),
    "cyber monday": Holiday("US", "Thanksgiving Day", 4),
    "mlk day": Holiday("US", "Martin Luther King Jr. Day"),
    "martin luther king jr|jr.? day": Holiday("US", "Martin Luther King Jr. Day"),
    "president|presidents 's|'? day": Holiday("US", "Washington's Birthday"),
    "groundhog day": Holiday("US", "Groundhog Day"),
    "canada day": Holiday("CA", "Canada Day"),
    "australia day": Holiday("AU", "Australia Day"),
    "anzac day": Holiday("AU", "ANZAC Day"),
    "may day": Holiday("DE", "Labor Day"),
    "diwali|deepavali": Holiday("IN", "Diwali"),
    "holi": Holiday("IN", "Holi"),
    "hanukkah|chanukah": Holiday("IL", "Hanukkah", days=8),
    "passover": Holiday("IL", "Pesach", days=8),
    "rosh hashanah": Holiday("IL", "Rosh Hashanah", days=2),
    "yom kippur": Holiday("IL", "Yom Kippur"),
    "eid al|ul -? fitr": Holiday("AE", "Eid al-Fitr", days=3),
    "eid al|ul -? adha": Holiday("AE", "Eid al-Adha", days=3),
    "chinese|lunar new year": Holiday("CN", "Chinese New Year (Spring Festival)"),
}


@lru_cache(maxsize=512)
def _calendar(country: str, year: int) -> dict[str, date]:
    from holidays import country_holidays

    categories = country_holidays(country).supported_categories
    # It warns of years that it has no lunar dates for, which `_date` deals with.
    with warnings.catch_warnings(action="ignore"):
        days = country_holidays(country, years=year, observed=False, language="en_US", categories=categories)
    return {name.removesuffix(" (estimated)"): day for day in sorted(days, reverse=True) for name in days.get_list(day)}


def _date(country: str, name: str, year: int) -> date:
    if day := _calendar(country, year).get(name):
        return day
    # Outside the library's years, a holiday that never moves still has a date.
    known = {(day.month, day.day) for near in (2023, 2024, 2025) if (day := _calendar(country, near).get(name))}
    if len(known) != 1:
        raise Unresolved(f"the date of {name} is not known for that year and place")
    return date(year, *known.pop())


def _holiday(holiday: Holiday) -> When:
    def inside(year: datetime, scene: Scene) -> Period:
        home = country_of(scene.zone)
        day = _date(home if home in holiday.differs_in else holiday.country, holiday.name, year.year)
        start = datetime(day.year, day.month, day.day) + holiday.offset * DAY
        return Period(start, start + holiday.days * DAY, start, "day")

    return Recurring("year", inside, grain="day", family=Family.HOLIDAY, leads=leads("on at over during for around"))


for pattern, named in HOLIDAYS.items():
    rule("holiday", pattern)(partial(_holiday, named))


@rule("when", "<holiday>")
def holiday(day: When) -> When:
    return day


@rule("when", "the? <holiday> <year>? <weekend>")
def holiday_weekend(day: Recurring, year: When | None, weekend: When) -> When | None:
    when = weekend_of(weekend, narrowed(day, year) if year else day)
    return when and replace(when, family=Family.HOLIDAY)


@rule("when", "the new year")
def the_new_year() -> When:
    def inside(year: datetime, _: Scene) -> Period:
        return Period(year, year + 31 * DAY, year, "month")

    return Recurring("year", inside, grain="month", family=Family.HOLIDAY, leads=leads("in"))
