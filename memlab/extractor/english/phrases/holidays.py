"""The names of holidays."""

from datetime import datetime
from functools import partial

from msgspec.structs import replace

from memlab.extractor.engine.grammar import Rules
from memlab.extractor.english.phrases.leads import leads
from memlab.extractor.english.phrases.weekdays import weekend_of
from memlab.extractor.times.holidays import Holiday, every_year, fixed_day
from memlab.extractor.times.when import Family, Period, Recurring, Scene, When, narrowed
from memlab.temporal.calendar import DAY

RULES = Rules()
rule = RULES.rule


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
    "bonfire night": fixed_day("11-05"),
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


for pattern, named in HOLIDAYS.items():
    rule("holiday", pattern)(partial(every_year, named, leads("on at over during for around")))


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
