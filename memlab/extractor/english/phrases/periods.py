"""Seasons, quarters, halves, numbered weeks, decades and centuries."""

import re
from datetime import datetime

from msgspec.structs import replace

from memlab.extractor.engine.grammar import Rules
from memlab.extractor.english.phrases.dates import short_year
from memlab.extractor.english.phrases.leads import leads
from memlab.extractor.times import dates
from memlab.extractor.times.dates import quarter, weekday
from memlab.extractor.times.when import (
    Direction,
    Family,
    Period,
    Recurring,
    Scene,
    Single,
    When,
    derived,
    narrowed,
    spanning,
    whole,
)
from memlab.temporal.calendar import DAY, shift
from memlab.temporal.places import is_southern

RULES = Rules()
digits, rule, words = RULES.digits, RULES.rule, RULES.words

SEASONS = {"spring": 3, "summer": 6, "autumn": 9, "fall": 9, "winter": 12}
SPOKEN_DECADES = ["twenties", "thirties", "forties", "fifties", "sixties", "seventies", "eighties", "nineties"]
_PERIOD_LEADS = leads("in during over for throughout")


def _season(name: str) -> Recurring:
    return dates.season(SEASONS[name], _PERIOD_LEADS, name)


words("season", {name: _season(name) for name in SEASONS})
words("plural", {f"{name}s": _season(name) for name in SEASONS})
words("decade_digits", {name: number * 10 for number, name in enumerate(SPOKEN_DECADES, 2)})


@rule("when", "the? {winter|christmas|xmas} break|holidays|vacation")
def winter_break(name: str) -> When:
    def inside(year: datetime, scene: Scene) -> Period:
        start = (
            datetime(year.year, 6, 27) if name == "winter" and is_southern(scene.zone) else datetime(year.year, 12, 20)
        )
        return Period(start, start + 23 * DAY, start, "month")

    return Recurring("year", inside, grain="month", family=Family.SEASON, leads=_PERIOD_LEADS)


@rule("when", "the? <season> break|holiday|holidays|vacation|term|semester?")
def season(when: When) -> When:
    return when


rule("when", "q <figure>", "<figure> q")(quarter)


@rule("when", "the? <ordinal> -? quarter|qtr")
def nth_quarter(number: int) -> When | None:
    when = quarter(number)
    return when and replace(when, leads=_PERIOD_LEADS | {"of"})


@rule("when", "h <figure>")
def half(number: int) -> Recurring | None:
    def inside(year: datetime, _: Scene) -> Period:
        start = shift(year, "month", 6 * (number - 1))
        return Period(start, shift(start, "month", 6), start, "quarter", f"H{number} {year.year}")

    return (
        Recurring("year", inside, grain="quarter", family=Family.QUARTER, leads=_PERIOD_LEADS)
        if number in (1, 2)
        else None
    )


@rule("when", "q <figure> fy|'? <two_digits>")
def quarter_of_short_year(number: int, year: When) -> When | None:
    when = quarter(number)
    return when and narrowed(when, year)


@rule("when", "week|wk|cw <figure>")
def numbered_week(number: int) -> Recurring | None:
    def inside(year: datetime, _: Scene) -> Period | None:
        week = whole("week", year + 3 * DAY, number - 1)
        return week if week.start.isocalendar().week == number else None

    when = Recurring("year", inside, grain="week", family=Family.NUMBERED_WEEK, leads=frozenset())
    return when if 1 <= number <= 53 else None


@rule("when", "<year> -? w <figure>", "<year> -? w <figure> - <figure>")
def iso_week(year: When, number: int, day_number: int | None = None) -> When | None:
    week = numbered_week(number)
    if week is None or day_number is None:
        return week and narrowed(week, year)
    return narrowed(weekday(day_number - 1), narrowed(week, year)) if 1 <= day_number <= 7 else None


@rule("when", "w <figure> -|/|,? <year>")
def week_then_year(number: int, year: When) -> When | None:
    return iso_week(year, number)


@rule("when", "the? week {of|commencing|beginning|starting|ending|ended} on? <when>", "{w/c|w/e} <when>")
def week_of(edge: str, day: When) -> When | None:
    def week(period: Period, _: Scene) -> Period:
        guess = period.guess - 6 * DAY * (edge in ("ending", "ended", "w/e"))
        # Those who name a week by a Sunday begin it on that day.
        start = whole("week", guess).start if edge == "of" and guess.weekday() < 6 else guess
        return Period(start, start + 7 * DAY, guess, "week")

    return derived(day, week, grain="week") if day.grain == "day" else None


@rule("when", "the entire|whole? month of <month>")
def month_of(month: When) -> When:
    return replace(month, leads=None)


@digits("decade_digits", "90s")
def decade_digits(token: str) -> int | None:
    return int(token[:-1]) if re.fullmatch(r"(?:[1-9]\d)?\d0s", token) else None


@rule("decade_digits", "<figure> 's")
def decade_with_apostrophe(first_year: int) -> int | None:
    return decade_digits(f"{first_year}s")


@rule("when", "{the}? '? <decade_digits>")
def decade(article: str | None, first_year: int) -> When | None:
    def place(scene: Scene) -> Period:
        if first_year < 100:
            return whole(
                "decade", short_year(first_year).locate(Scene(scene.said, scene.zone, direction=Direction.PAST)).start
            )
        return whole("century" if first_year % 100 == 0 and first_year < 2000 else "decade", datetime(first_year, 1, 1))

    needs = (None if article else _PERIOD_LEADS) if first_year >= 100 else _PERIOD_LEADS if article else frozenset()
    return Single(place, grain="decade", family=Family.DECADE, basis="explicit", leads=needs)


@rule("when", "the? <ordinal> -? century")
def century(number: int) -> When | None:
    if not 2 <= number <= 99:
        return None
    period = whole("century", datetime((number - 1) * 100, 1, 1))
    return Single(lambda _: period, grain="century", family=Family.DECADE, basis="explicit", leads=_PERIOD_LEADS)


@rule("when", "the? <ordinal> and|to|- the? <ordinal> century|centuries")
def centuries(first: int, last: int) -> When | None:
    return _from_one_to_the_other(century(first), century(last)) if first < last else None


@rule("when", "{the}? '? <decade_digits> and|or|/ the? '? <decade_digits>")
def decades(article: str | None, first: int, last: int) -> When | None:
    is_the_next = (last - first) % 100 == 10
    return (
        _from_one_to_the_other(decade(article, first), decade(article, first + 10))
        if is_the_next and first != 90
        else None
    )


def _from_one_to_the_other(first: When | None, last: When | None) -> When | None:
    if first is None or last is None:
        return None
    return derived(
        first, lambda period, scene: spanning(period, last.locate(scene)), grain=first.grain, keep_leads=True
    )
