"""Named days. Their dates come from the `holidays` library."""

import re
import warnings
from dataclasses import replace
from datetime import date, datetime
from functools import lru_cache, partial
from typing import NamedTuple

from memlab.extractor.engine.grammar import Rules
from memlab.extractor.english.phrases.leads import leads
from memlab.extractor.english.phrases.weekdays import weekend_of
from memlab.extractor.times.clock import HOUR
from memlab.extractor.times.when import Family, Period, Recurring, Scene, Unresolved, When, narrowed
from memlab.temporal.calendar import DAY, country_of, midnight

RULES = Rules()
rule = RULES.rule


class Holiday(NamedTuple):
    """It is `offset` days from the day whose name fits the pattern `name`, in the library's calendar of `country`.

    One that `is_national` is looked for in the speaker's own country, where the zone tells which that is. `abroad`
    says what it is in countries whose calendar lacks it. A `name` such as "11-05" is a fixed month and day.
    """

    country: str
    name: str
    offset: int = 0
    days: int = 1
    is_national: bool = False
    abroad: "tuple[tuple[str, Holiday], ...]" = ()


def _national(name: str, *abroad: tuple[str, Holiday]) -> Holiday:
    return Holiday("US", name, is_national=True, abroad=abroad)


_MOTHERING_SUNDAY = Holiday("US", "Easter Sunday", -21)
_SECOND_SUNDAY_OF_MAY = ("CA AU NZ IN SG ZA PH MY DE NL IT CH AT DK JP CN BR", Holiday("US", "Mother's Day"))
_THIRD_SUNDAY_OF_JUNE = ("CA GB IE IN SG ZA PH MY FR NL JP CN MX AR", Holiday("US", "Father's Day"))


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
    "mothering sunday": _MOTHERING_SUNDAY,
    "mother|mothers 's|'? day": _national("Mother'?s'? Day", _SECOND_SUNDAY_OF_MAY, ("GB IE", _MOTHERING_SUNDAY)),
    "father|fathers 's|'? day": _national("Father'?s'? Day", _THIRD_SUNDAY_OF_JUNE),
    "memorial day": _national("Memorial Day"),
    "juneteenth": Holiday("US", "Juneteenth National Independence Day"),
    "independence day": _national("(National )?Independence Day"),
    "labor|labour day": _national("(International )?(Labor|Worker'?s'?)( and Solidarity)? Day"),
    "columbus day": _national("Columbus Day"),
    "halloween": Holiday("US", "Halloween"),
    "veterans '? day": _national("Veterans Day"),
    "thanksgiving day?": _national("Thanksgiving Day"),
    "black friday": Holiday("US", "Thanksgiving Day", 1),
    "cyber monday": Holiday("US", "Thanksgiving Day", 4),
    "mlk day": Holiday("US", "Martin Luther King Jr. Day"),
    "martin luther king jr|jr.? day": Holiday("US", "Martin Luther King Jr. Day"),
    "president|presidents 's|'? day": _national("Washington's Birthday|President'?s'? Day"),
    "groundhog day": Holiday("US", "Groundhog Day"),
    "bonfire night": Holiday("GB", "11-05"),
    "bastille day": Holiday("FR", "National Day"),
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
    "chinese|lunar new year": Holiday("CN", r"Chinese New Year \(Spring Festival\)"),
}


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
    if name[0].isdigit():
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


def _holiday(holiday: Holiday) -> When:
    def inside(year: datetime, scene: Scene) -> Period:
        home = country_of(scene.zone)
        kept = next((other for countries, other in holiday.abroad if home in countries.split()), holiday)
        start = midnight(_date(_country(kept, year, scene), kept.name, year.year)) + kept.offset * DAY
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
