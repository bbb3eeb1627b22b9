"""Days, months and years by name and number, and how they fit together."""

from datetime import datetime

from msgspec.structs import replace

from memlab.extractor.times.when import (
    Direction,
    Family,
    Named,
    Period,
    Recurring,
    Scene,
    Single,
    Unresolved,
    When,
    narrowed,
    one_day,
    whole,
)
from memlab.temporal.calendar import DAY, shift, start_of
from memlab.temporal.places import is_southern


def month(number: int) -> Recurring:
    return Recurring(
        "year", lambda year, _: whole("month", datetime(year.year, number, 1)), grain="month", family=Family.MONTH
    )


def day_of_month(number: int, leads: frozenset[str] | None = None) -> Recurring | None:
    def inside(first: datetime, _: Scene) -> Period | None:
        day = first + (number - 1) * DAY
        return one_day(day) if day.month == first.month else None

    if not 1 <= number <= 31:
        return None
    return Recurring("month", inside, grain="day", family=Family.DAY_OF_MONTH, leads=leads)


def year(number: int, leads: frozenset[str] | None = None) -> Single:
    return Single(
        lambda _: whole("year", datetime(number, 1, 1)),
        grain="year",
        family=Family.YEAR,
        basis="explicit",
        leads=leads,
    )


def short_year(last_two: int, leads: frozenset[str] | None = None) -> Single:
    """The year ending in these digits that lies between 75 years before the message and 25 after."""

    def place(scene: Scene) -> Period:
        latest = (scene.said.year if scene.said else 2025) + (5 if scene.direction == Direction.PAST else 25)
        return whole("year", datetime(latest - (latest - last_two) % 100, 1, 1))

    return Single(place, grain="year", family=Family.YEAR, basis="explicit", leads=leads)


def part_of_whole(inner: When, outer: When) -> When | None:
    """ "March 2020", "5 May last year", "the 15th of next month"."""
    if not isinstance(inner, Recurring) or inner.cycle != outer.grain or inner.cycle not in ("month", "year"):
        return None
    # In "300 on 4 March 2020" the year must not turn a doubtful hour into a sure one.
    return None if inner.family == Family.DAY_AND_TIME and inner.leads is not None else narrowed(inner, outer)


def weekday(number: int) -> Recurring:
    return Recurring("week", lambda monday, _: one_day(monday + number * DAY), grain="day", family=Family.WEEKDAY)


def _weekend(monday: datetime, _: Scene) -> Period:
    saturday = monday + 5 * DAY
    return Period(saturday, saturday + 2 * DAY, saturday, "day", Named.WEEKEND)


WEEKEND = Recurring("week", _weekend, grain="day", family=Family.WEEKEND, leads=frozenset())


def day_of_week(day: Recurring, week: When) -> When | None:
    fits = week.grain == "week" and week.leads is None
    return replace(narrowed(day, week), family=Family.DAY_OF_A_WEEK) if fits else None


def day_with_date(day: Recurring, date: When) -> When | None:
    """The weekday picks the month of a bare "13th", or the year of "13 March", where one nearby fits."""
    if date.grain != "day" or date.family not in (Family.DATE, Family.DAY_OF_MONTH, Family.NUMERIC, Family.OFFSET):
        return None
    if not isinstance(date, Recurring):
        return date

    def inside(start: datetime, scene: Scene) -> Period | None:
        period = date.inside(start, scene)
        if period is None or day.during(period.guess, scene).start == start_of(period.guess, "day"):
            return period
        return None

    fitting = replace(date, inside=inside, leads=None, family=Family.DATE)
    return _NearbyFit(date.cycle, date.inside, fitting, grain="day", family=Family.DATE)


class _NearbyFit(Recurring, frozen=True):
    fitting: Recurring

    def locate(self, scene: Scene) -> Period:
        plain = Recurring.locate(self, scene)
        if self.cycle == "year" and abs(plain.guess - scene.now) < 62 * DAY:
            return plain  # a wrong weekday is likelier than a date a year away
        for direction in (scene.direction, Direction.NEAREST):
            try:
                fit = self.fitting.locate(Scene(scene.said, scene.zone, scene.date_order, direction))
            except Unresolved:
                continue
            if abs(fit.guess - scene.now) < (366 if self.cycle == "year" else 62) * DAY:
                return fit
        return plain


def season(first_month: int, leads: frozenset[str] | None, name: str | None = None) -> Recurring:
    """`first_month` is that of the northern half of the world."""

    def inside(year: datetime, scene: Scene) -> Period:
        start = datetime(year.year, (first_month + 5) % 12 + 1 if is_southern(scene.zone) else first_month, 1)
        # From the weather's first day to the astronomers' last.
        stop = shift(start, "month", 3) + 21 * DAY
        return Period(start, stop, start, "season", f"{name} {year.year}" if name else Named.STRETCH)

    return Recurring("year", inside, grain="season", family=Family.SEASON, leads=leads)


def quarter(number: int) -> Recurring | None:
    if not 1 <= number <= 4:
        return None
    return Recurring("year", lambda year, _: whole("quarter", year, number - 1), grain="quarter", family=Family.QUARTER)
