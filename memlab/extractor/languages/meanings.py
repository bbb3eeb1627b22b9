"""What a phrase can mean, in any language. A description gives the patterns that have each meaning.

A part of a pattern goes to the parameter of its own name, and the other parts to the remaining ones in order.
"""

from collections.abc import Callable
from dataclasses import replace
from datetime import UTC, timedelta, timezone
from typing import Any, TypeVar

from memlab.extractor.model import Phrase, Role
from memlab.extractor.times import dates, day_parts, offsets
from memlab.extractor.times.clock import HOUR, Clock, PartOfDay, clock, from_zone
from memlab.extractor.times.durations import Amount, Duration
from memlab.extractor.times.ranges import Range
from memlab.extractor.times.when import SIZE, Family, Named, Period, Recurring, Scene, When, derived, narrowed
from memlab.temporal import Precision
from memlab.temporal.bound import WITHIN_A_DAY
from memlab.temporal.calendar import DAY

Meaning = TypeVar("Meaning", bound=Callable[..., Any])

# By name: the category of what each gives, and its function.
MEANINGS: dict[str, tuple[str, Callable[..., Any]]] = {}

# The kinds of lead without which a doubtful time is no date.
WITH_A_LEAD, WITH_A_BOUND, NEVER_ALONE = frozenset({"at", "bound"}), frozenset({"bound"}), frozenset[str]()
# A larger figure before "years" is a year.
_LONGEST_COUNT = 500


def meaning(category: str) -> Callable[[Meaning], Meaning]:
    def register(function: Meaning) -> Meaning:
        MEANINGS[function.__name__.removesuffix("_")] = category, function
        return function

    return register


# Numbers and lengths


@meaning("spelled")
def tens_and_ones(one: int, other: int) -> int | None:
    """Thirty and five, in either order."""
    ones, tens = sorted((one, other))
    return tens + ones if 0 < ones < (20 if tens in (60, 80) else 10) and tens % 10 == 0 and tens < 100 else None


@meaning("spelled")
def tens(count: int | None, ones: int | None) -> int:
    """Three tens and five."""
    return 10 * (count or 1) + (ones or 0)


@meaning("amount")
def exactly(count: float) -> Amount | None:
    """3, three."""
    return Amount(count, count, count) if 0 < count <= _LONGEST_COUNT else None


@meaning("amount")
def either(low: int, high: int) -> Amount | None:
    """Two or three."""
    return Amount(low, low, high) if 0 < low < high <= min(2 * low + 2, _LONGEST_COUNT) else None


@meaning("amount")
def or_more(count: int) -> Amount | None:
    """Twenty-odd."""
    return Amount(count, count, count * 1.4) if exactly(count) else None


@meaning("duration")
def length(amount: Amount, unit: Precision) -> Duration:
    """Three weeks."""
    return Duration(amount, unit)


@meaning("duration")
def and_a_half(duration: Duration) -> Duration | None:
    """Two years and a half."""
    amount = exactly(duration.amount.low + 0.5)
    return amount and duration._replace(amount=amount)


@meaning("duration")
def units_and_a_half(count: int, unit: Precision) -> Duration | None:
    """Two and a half years."""
    amount = exactly(count + 0.5)
    return amount and Duration(amount, unit)


@meaning("duration")
def summed(larger: Duration, smaller: Duration) -> Duration | None:
    """A year and two months."""
    return larger._replace(rest=smaller) if not larger.rest and SIZE[larger.unit] > SIZE[smaller.unit] else None


@meaning("duration")
def roughly(duration: Duration) -> Duration:
    """About three weeks."""
    value, low, high = duration.amount
    return duration._replace(amount=Amount(value, low * 0.75, high * 1.25))


# Dates


@meaning("day")
def day(number: int) -> When | None:
    """The 5th, as a part of a date."""
    return dates.day_of_month(number, NEVER_ALONE)


@meaning("month")
def numbered_month(number: int) -> When | None:
    """Month 3."""
    return replace(dates.month(number), leads=WITH_A_LEAD) if 1 <= number <= 12 else None


@meaning("year")
def year(number: int) -> When | None:
    """2024, as a part of a date. Alone, it needs a lead."""
    return dates.year(number, WITH_A_LEAD if 1900 <= number < 2100 else NEVER_ALONE) if 1000 <= number < 2200 else None


@meaning("year")
def year_by_digits(thousands: int, hundreds: int, tens: int, ones: int) -> When | None:
    """Two oh two four."""
    return year(1000 * thousands + 100 * hundreds + 10 * tens + ones)


@meaning("when")
def date(day: Recurring, month: Recurring, year: When | None = None) -> When:
    """5 March, 5 March 2024."""
    yearless = narrowed(day, month)
    return narrowed(yearless, year) if year and isinstance(yearless, Recurring) else yearless


@meaning("when")
def undotted_date(figure: int, month: Recurring, year: When | None = None) -> When | None:
    """A date whose day lacks the mark that it should have."""
    return (numbered := dates.day_of_month(figure)) and date(numbered, month, year)


@meaning("when")
def era_year(era: int, number: int) -> When:
    """Year 6 of an era. The era's value is the year before its first."""
    return dates.year(era + number)


@meaning("when")
def joined(one: When, other: When) -> When | None:
    """Two times of which one narrows or repeats the other: March of last year; Friday next week; Friday, 5 March."""
    for inner, outer in ((one, other), (other, one)):
        if not isinstance(inner, Recurring) or outer.family == Family.PART:
            continue
        if inner.family in (Family.WEEKDAY, Family.WEEKEND) and outer.grain == "week":
            return dates.day_of_week(inner, outer)
        if inner.family == Family.WEEKDAY and outer.grain == "day" and (outer is other or outer.leads is None):
            return (dated := dates.day_with_date(inner, outer)) and replace(dated, leads=None)
        if within := dates.part_of_whole(inner, outer):
            return within
    if one.grain == other.grain == "day" and one.family == Family.OFFSET and other.family == Family.DATE:
        return other
    return None


@meaning("when")
def itself(when: When) -> When:
    """The same time, with a word that changes nothing, such as an article."""
    return when


@meaning("when")
def sure(when: When) -> When:
    """A doubtful time with a word that settles it: the year 2020, the month of May."""
    return replace(when, leads=None)


@meaning("when")
def doubtful(when: When) -> When:
    """A time that is a date only after a word such as "on" or "until"."""
    return replace(when, leads=WITH_A_LEAD)


@meaning("when")
def only_as_a_bound(when: When) -> When:
    """A time that is a date only after a word such as "since" or "until"."""
    return replace(when, leads=WITH_A_BOUND)


@meaning("when")
def quarter(number: int) -> When | None:
    """The third quarter."""
    return (when := dates.quarter(number)) and replace(when, leads=WITH_A_LEAD)


def _picked(period: Precision | When, offset: int) -> When | None:
    if isinstance(period, str):
        return offsets.unit_from_now(period, offset) if SIZE[period] > SIZE["day"] else None
    return offsets.counted_named(period, offset) if abs(offset) > 1 else _BY_NAME[offset](period)


_BY_NAME = {-1: offsets.last_named, 0: offsets.this_named, 1: offsets.coming_named}


@meaning("when")
def last(period: Precision | When) -> When | None:
    """Last month, last Friday."""
    return _picked(period, -1)


@meaning("when")
def this(period: Precision | When) -> When | None:
    """This month, this Friday."""
    return _picked(period, 0)


@meaning("when")
def next_(period: Precision | When) -> When | None:
    """Next month, and the first Friday to come."""
    return _picked(period, 1)


@meaning("when")
def before_last(period: Precision | When) -> When | None:
    """The month before last."""
    return _picked(period, -2)


@meaning("when")
def after_next(period: Precision | When) -> When | None:
    """The month after next."""
    return _picked(period, 2)


@meaning("when")
def in_last_week(day: Recurring) -> When | None:
    """Friday of last week, in one word."""
    return dates.day_of_week(day, offsets.unit_from_now("week", -1))


@meaning("when")
def in_this_week(day: Recurring) -> When | None:
    """Friday of this week, in one word."""
    return dates.day_of_week(day, offsets.unit_from_now("week", 0))


@meaning("when")
def in_next_week(day: Recurring) -> When | None:
    """Friday of next week, in one word."""
    return dates.day_of_week(day, offsets.unit_from_now("week", 1))


@meaning("when")
def ago(duration: Duration) -> When:
    """Three weeks ago."""
    return offsets.ago(duration)


@meaning("when")
def from_now(duration: Duration) -> When:
    """Three weeks from now, in words that can mean nothing else."""
    return offsets.ahead(duration)


@meaning("when")
def wait(duration: Duration) -> When:
    """In three weeks. It is no date in a clause about the past."""
    return replace(offsets.ahead(duration), family=Family.WAIT)


def _part(whole: Precision | When, start: float, stop: float, guess: float) -> When | None:
    when = _picked(whole, 0) if isinstance(whole, str) else whole
    if when is None or SIZE[when.grain] <= SIZE["day"] or when.family == Family.PART:
        return None

    def part(period: Period, _: Scene) -> Period:
        days = (period.stop - period.start).days
        first, last = period.start + int(days * start) * DAY, period.stop - int(days * (1 - stop)) * DAY
        best = min(period.start + int(days * guess) * DAY, last - DAY)
        # A week ends, for most purposes, on its Friday.
        best = min(best, period.start + 4 * DAY) if period.grain == "week" else best
        return Period(min(first, best), last, best, period.grain, Named.STRETCH)

    named = derived(when, part, grain=when.grain, family=Family.PART)
    return replace(named, leads=NEVER_ALONE) if when.leads == NEVER_ALONE else named


@meaning("when")
def start_of(whole: Precision | When) -> When | None:
    """Early March, the start of the year."""
    return _part(whole, 0, 1 / 3, 0)


@meaning("when")
def middle_of(whole: Precision | When) -> When | None:
    """Mid-March."""
    return _part(whole, 1 / 3, 2 / 3, 0.48)


@meaning("when")
def end_of(whole: Precision | When) -> When | None:
    """The end of March."""
    return _part(whole, 2 / 3, 1, 1)


@meaning("when")
def first_half(whole: Precision | When) -> When | None:
    """The first half of the year."""
    return _part(whole, 0, 0.496, 0)


@meaning("when")
def second_half(whole: Precision | When) -> When | None:
    """The second half of the year."""
    return _part(whole, 0.497, 1, 0.497)


# Times of day


@meaning("clock")
def time(hour: int, minute: int | None = None, second: int | None = None) -> When | None:
    """Nine o'clock, 9h30, in words that show it to be a time of day."""
    return day_parts.time_of_day(hour, minute, second)


@meaning("hour")
def hour(number: int) -> When | None:
    """A bare 9, which other patterns may take for a time of day."""
    return day_parts.time_of_day(number)


@meaning("clock")
def on_the_clock(time: Clock) -> When:
    """A bare hour with a word that settles it, or a time of day with a word that changes nothing."""
    return time


@meaning("clock")
def minutes_past(time: Clock, minutes: int) -> When | None:
    """Twenty past nine."""
    if abs(minutes) > 59 or time.since_midnight % HOUR:
        return None
    moved = time.since_midnight + timedelta(minutes=minutes)
    return clock(moved if time.settled else moved % (12 * HOUR), "minute", settled=time.settled)


@meaning("clock")
def minutes_to(time: Clock, minutes: int) -> When | None:
    """Twenty to nine."""
    return minutes_past(time, -minutes)


@meaning("clock")
def in_part(time: Clock, daypart: PartOfDay) -> When:
    """Nine in the evening."""
    return day_parts.in_part(time, daypart)


@meaning("when")
def part_of(when: When, daypart: PartOfDay) -> When | None:
    """Tomorrow evening."""
    return day_parts.part_of(when, daypart) if when.leads is None else None


@meaning("when")
def part_of_today(daypart: PartOfDay) -> When | None:
    """This evening."""
    return day_parts.part_of_today(daypart)


@meaning("when")
def part_of_yesterday(daypart: PartOfDay = day_parts.NIGHT) -> When | None:
    """Last night."""
    return day_parts.part_of(offsets.unit_from_now("day", -1), daypart)


@meaning("when")
def part_of_tomorrow(daypart: PartOfDay) -> When | None:
    """Tomorrow night, in one word."""
    return day_parts.part_of(offsets.unit_from_now("day", 1), daypart)


@meaning("when")
def at_time(when: When, time: Clock) -> When | None:
    """Tomorrow at nine."""
    return None if when.leads == NEVER_ALONE else day_parts.day_then_time(when, time)


@meaning("when")
def in_zone(when: When, sign: str | None = None, size: Clock | int | None = None) -> When | None:
    """09:30 UTC, 09:30+02:00."""
    ahead = size.since_midnight if isinstance(size, Clock) else (size or 0) * HOUR
    if when.family != Family.DAY_AND_TIME or ahead > 14 * HOUR:
        return None
    zone = timezone(-ahead if sign == "-" else ahead) if ahead else UTC
    return derived(when, lambda period, scene: from_zone(period, zone, scene), grain=when.grain, family=Family.ZONED)


# Whole phrases


def _led(role: Role, when: When, lead: str) -> Phrase | None:
    return Phrase(role, when, lead=lead) if when.leads is None or lead in when.leads else None


@meaning("phrase")
def alone(when: When) -> Phrase:
    """A time with no lead."""
    return Phrase(Role.AT, when)


@meaning("phrase")
def at(when: When) -> Phrase | None:
    """In May, on Friday."""
    return _led(Role.AT, when, "at")


@meaning("phrase")
def of(when: When) -> Phrase | None:
    """The meeting of yesterday, where the time belongs to a thing."""
    return _led(Role.AT, when, "of")


@meaning("phrase")
def since(when: When) -> Phrase | None:
    """Since May."""
    return _led(Role.SINCE, when, "bound")


@meaning("phrase")
def starting(when: When) -> Phrase | None:
    """From May on."""
    return _led(Role.STARTING, when, "bound")


@meaning("phrase")
def until(when: When) -> Phrase | None:
    """Until May."""
    return _led(Role.UNTIL, when, "bound")


@meaning("phrase")
def by(when: When) -> Phrase | None:
    """By May."""
    return _led(Role.BY, when, "bound")


@meaning("phrase")
def before(when: When) -> Phrase | None:
    """Before May."""
    return _led(Role.BEFORE, when, "bound")


@meaning("phrase")
def after(when: When) -> Phrase | None:
    """After May."""
    return _led(Role.AFTER, when, "bound")


@meaning("phrase")
def between(first: When, last: When) -> Phrase | None:
    """From May to July, between the 3rd and the 5th of May."""
    families = {first.family, last.family}
    if Family.DAY_OF_MONTH in families:
        fits = first.grain == last.grain and (families & {Family.DATE, Family.NUMERIC} or last.leads is None)
    elif Family.CLOCK in families:
        fits = first.grain in WITHIN_A_DAY and last.grain in WITHIN_A_DAY
    else:
        fits = NEVER_ALONE not in (first.leads, last.leads) and (
            len(families) == 1 or None in (first.leads, last.leads)
        )
    return Phrase(Role.RANGE, range=Range(first, last), lead="bound") if fits else None


@meaning("phrase")
def hours_of(when: When, first: Clock, last: Clock) -> Phrase | None:
    """Tomorrow from nine to five."""
    if when.leads == NEVER_ALONE:
        return None
    if last.settled and not first.settled and first.since_midnight + 12 * HOUR < last.since_midnight < 24 * HOUR:
        first = first.on_day() if first.since_midnight >= 7 * HOUR else day_parts.in_part(first, day_parts.AFTERNOON)
    start = day_parts.at_time(when, first)
    return Phrase(Role.RANGE, range=Range(start, last), lead="bound") if start else None


@meaning("phrase")
def so_far(duration: Duration) -> Phrase:
    """For three years now."""
    return Phrase(Role.SO_FAR, length=duration)


@meaning("phrase")
def ago_or_so_far(duration: Duration) -> Phrase:
    """Words that mean "three years ago" with a past tense, and "for three years now" with the present."""
    return Phrase(Role.AT, offsets.ago(duration), duration)


@meaning("phrase")
def wait_or_length(duration: Duration) -> Phrase:
    """ "In three days" where it may tell how long something takes. It is a date only in a clause about the future."""
    return Phrase(Role.AT, wait(duration), duration)


@meaning("phrase")
def lately(duration: Duration) -> Phrase:
    """In the last three weeks."""
    return Phrase(Role.PAST, length=duration)


@meaning("phrase")
def last_units(amount: Amount, unit: Precision) -> Phrase:
    """The same, where "last" stands between the number and the unit."""
    return lately(Duration(amount, unit))


@meaning("phrase")
def shortly(duration: Duration) -> Phrase:
    """In the next three weeks."""
    return Phrase(Role.COMING, length=duration)


@meaning("phrase")
def no_date(*_: object) -> Phrase:
    """Words that hold a time and name none, such as "three days before Friday's" or a length alone."""
    return Phrase(Role.FOR)
