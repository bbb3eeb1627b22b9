"""Times that go by a name or a number: dates, years, decades."""

from datetime import datetime

from msgspec.structs import replace

from memlab.extractor.languages.meanings.registry import NEVER_ALONE, WITH_A_BOUND, WITH_A_LEAD, meaning, variants
from memlab.extractor.times import dates, offsets, positions
from memlab.extractor.times import when as periods
from memlab.extractor.times.durations import ONE, Duration
from memlab.extractor.times.when import Family, Period, Recurring, Scene, Single, Unresolved, When, narrowed
from memlab.temporal import Precision
from memlab.temporal.bound import WITHIN_A_DAY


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


@meaning("year")
def year_in_words(century: int, number: int | None = None) -> When | None:
    """Two thousand and twenty, as a part of a date. Alone, it is more often an amount."""
    return dates.year(century + (number or 0), NEVER_ALONE) if (number or 0) < 100 else None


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
def weekday_and_figure(weekday: Recurring, figure: int) -> When | None:
    """Friday 13. The weekday settles the month, if one nearby fits."""
    if not (dated := (numbered := dates.day_of_month(figure)) and joined(weekday, numbered)):
        return None

    def place(scene: Scene) -> Period:
        period = dated.locate(scene)
        if weekday.during(period.guess, scene).start != period.start:
            raise Unresolved("no day nearby has that weekday and number")
        return period

    return Single(place, grain="day", family=Family.DATE)


@meaning("when")
def date_by_numbers(day: Recurring, month_number: int, year: When | None = None) -> When | None:
    """The 7th of the 4th."""
    return date(day, dates.month(month_number), year) if 1 <= month_number <= 12 else None


@meaning("when")
def in_short_year(when: When, two_digits: int) -> When | None:
    """March of 93."""
    return dates.part_of_whole(when, dates.short_year(two_digits))


@meaning("when")
def short_year(two_digits: int) -> When | None:
    """The year 07. Without its zero, a figure before "year" is a length."""
    return dates.short_year(two_digits) if two_digits < 10 else None


@meaning("when")
def decade(number: int) -> When | None:
    """The 90s, the 1990s."""
    first = 1900 + number if 30 <= number < 100 else number
    if number % 10 or not 1500 <= first < 2100:
        return None
    period = periods.whole("decade", datetime(first, 1, 1))
    return Single(lambda _: period, grain="decade", family=Family.DECADE, basis="explicit")


@meaning("when")
def decade_of_century(century: int, tens: int) -> When | None:
    """The 70s of the 19th century."""
    return decade(100 * (century - 1) + tens) if century > 1 and tens < 100 else None


@meaning("when")
def week_of(when: When) -> When | None:
    """The week of 18 May."""
    if when.grain != "day" or when.family not in (Family.DATE, Family.NUMERIC, Family.HOLIDAY):
        return None
    return periods.derived(when, lambda day, _: periods.whole("week", day.start), grain="week")


@meaning("when")
def nth(position: int, period: Precision | When, when: When) -> When | None:
    """The first Monday of May, the last week of July. The last has the position -1."""
    if when.leads == NEVER_ALONE:
        return None
    if isinstance(period, str):
        return positions.nth_stretch(Duration(ONE, period), position, when)
    if isinstance(period, Recurring) and period.cycle == "week":
        return positions.nth_weekday(position, period, when)
    return None


@meaning("when")
def first_stretch(duration: Duration, when: When) -> When | None:
    """The first ten days of last year."""
    return positions.nth_stretch(duration, 1, when) if when.leads is None else None


def _moved(sign: int, duration: Duration, when: When) -> When:
    """Counted from anything but one known day, the words are passed over whole."""
    is_a_day = when.grain == "day" and when.leads is None and not isinstance(when, Recurring)
    moved = offsets.moved_from(when, duration, sign)
    return moved if is_a_day and duration.grain not in WITHIN_A_DAY else replace(moved, leads=NEVER_ALONE)


# Two days before yesterday; three weeks from tomorrow.
variants("when", _moved, earlier_than=(-1,), later_than=(1,))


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
        fits_a_weekday = outer.family != Family.OFFSET if outer is other else outer.leads != NEVER_ALONE
        if inner.family == Family.WEEKDAY and outer.grain == "day" and fits_a_weekday:
            return (dated := dates.day_with_date(inner, outer)) and replace(dated, leads=None)
        if within := dates.part_of_whole(inner, outer):
            return within
    is_counted = one.family in (Family.OFFSET, Family.DAY_OF_A_WEEK)
    return other if is_counted and one.grain == other.grain == "day" and other.family == Family.DATE else None


@meaning("when")
def itself(when: When) -> When:
    """The same time, with a word that changes nothing, such as an article."""
    return when


def _needing(leads: frozenset[str] | None, when: When) -> When:
    return replace(when, leads=leads)


variants(
    "when",
    _needing,
    sure=(None,),  # a doubtful time with a word that settles it: the year 2020, the month of May
    doubtful=(WITH_A_LEAD,),  # a date only after a word such as "on" or "until"
    only_as_a_bound=(WITH_A_BOUND,),  # a date only after a word such as "since" or "until"
)


@meaning("when")
def bare_day(number: int) -> When | None:
    """The 5th, with no month."""
    return dates.day_of_month(number, WITH_A_LEAD)


@meaning("when")
def quarter(number: int) -> When | None:
    """The third quarter."""
    return (when := dates.quarter(number)) and replace(when, leads=WITH_A_LEAD)
