"""Days of the week, and weekends."""

from msgspec.structs import replace

from memlab.extractor.engine.grammar import Rules
from memlab.extractor.english.phrases.leads import leads
from memlab.extractor.times.dates import WEEKEND, day_of_week, day_with_date, weekday
from memlab.extractor.times.durations import Duration
from memlab.extractor.times.offsets import ahead
from memlab.extractor.times.when import (
    Family,
    Period,
    Recurring,
    Scene,
    Single,
    When,
    derived,
    one_day,
)
from memlab.temporal.calendar import DAY

RULES = Rules()
rule, words = RULES.rule, RULES.words

WEEKDAYS = ["monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"]
SHORT = {"tues tue": 1, "weds wednsday wensday": 2, "thurs thur thu": 3, "fri": 4}
ALSO_WORDS = {"mon": 0, "wed": 2, "sat": 5, "sun": 6}


_WORKWEEK = Recurring(
    "week", lambda monday, _: Period(monday, monday + 5 * DAY, monday, "week"), grain="week", leads=frozenset()
)

words("weekday", {name: weekday(number) for number, name in enumerate(WEEKDAYS)})
words("weekday", {name: weekday(number) for name, number in SHORT.items()})
words("weekday", {name: replace(weekday(number), leads=leads("on for to :")) for name, number in ALSO_WORDS.items()})
words("workweek", {"workweek": _WORKWEEK})
words("weekend", {"weekend wknd wkend wkd": WEEKEND})
words("plural", {f"{name}s": weekday(number) for number, name in enumerate(WEEKDAYS)} | {"weekends": WEEKEND})


@rule("when", "<weekday>|<weekend>|<workweek>")
def named(day: When) -> When:
    return day


@rule("when", "the <weekday>")
def the_weekday(day: When) -> When | None:
    return None if day.leads else replace(day, leads=leads("on for of"))


@rule("when", "<plural>")
def without_apostrophe(day: When) -> When | None:
    """ "Saturdays party"."""
    return replace(day, family=Family.POSSESSIVE, leads=frozenset({"'s"})) if day.family == Family.WEEKDAY else None


@rule("when", "the <weekend>")
def the_weekend(weekend: When) -> When:
    return replace(weekend, leads=leads("over on at during for"))


@rule("when", "work|working week")
def workweek() -> When:
    return _WORKWEEK


rule("when", "the? <weekday>|<weekend> of|in|,? <when>")(day_of_week)


@rule("when", "<when> ,? on? <weekday>")
def week_then_day(week: When, day: Recurring) -> When | None:
    return day_of_week(day, week)


@rule("when", "<weekday>|<weekend> ,? in <duration>")
def day_in_some_weeks(day: Recurring, length: Duration) -> When | None:
    return day_of_week(day, ahead(length))


@rule("when", "in <duration> ,? on <weekday>")
def some_weeks_then_day(length: Duration, day: Recurring) -> When | None:
    return day_in_some_weeks(day, length)


@rule("when", "<weekday> week")
def day_week(day: When) -> When:
    return Single(lambda scene: one_day(day.locate(scene).start + 7 * DAY), grain="day", family=Family.WEEKDAY)


rule("when", "<weekday> ,|-? <when>")(day_with_date)


@rule("when", "<when> ,|-|—? <weekday>", "<when> ( <weekday> )")
def date_with_day(date: When, day: Recurring) -> When | None:
    return day_with_date(day, date) if date.leads is None else None


@rule("when", "<when> ( <when> )", "<when> , <when>")
def day_and_its_date(day: When, date: When) -> When | None:
    """As in "tomorrow, 14 May" and "next Friday (May 22)". A date with its year in brackets is a pin instead."""
    if not isinstance(date, Recurring) or (day.grain, date.grain, date.family) != ("day", "day", Family.DATE):
        return None
    if isinstance(day, Recurring):
        return day_with_date(day, date) if day.family == Family.WEEKDAY else None

    def place(scene: Scene) -> Period:
        return date.locate(Scene(day.locate(scene).guess, scene.zone))

    return Single(place, grain="day", family=Family.DATE) if day.family == Family.OFFSET else None


@rule("when", "<nearby> , <when>")
def day_and_its_full_date(_: int, date: When) -> When | None:
    """As of today, June 13, 2024, it holds. => ongoing 2024-06-13"""
    return date if (date.basis, date.grain, date.family) == ("explicit", "day", Family.DATE) else None


@rule("when", "<weekday> <day>")
def day_with_number(day: Recurring, number: Recurring) -> When | None:
    dated = day_with_date(day, number)
    return dated and replace(dated, family=Family.DAY_OF_MONTH)


@rule("when", "the? <weekend> of <when>")
def weekend_of(_: When, day: When) -> When | None:
    if day.grain != "day":
        return None
    return derived(day, lambda period, scene: WEEKEND.during(period.guess - 2 * DAY, scene), grain="day")


@rule("when", "the? <weekday>|<weekend> {before|after} <when>", "the <weekday>|<weekend> {prior} to <when>")
@rule("when", "the <weekday>|<weekend> {preceding|following} <when>")
def day_beside(day: Recurring, direction: str, base: When) -> When | None:
    if base.grain != "day":
        return None
    pick = day.begins_after if direction in ("after", "following") else day.ended_by
    return derived(base, lambda period, scene: pick(period.start, scene), grain="day")
