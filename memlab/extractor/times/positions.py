"""The first Monday of May, the last week of the year."""

from datetime import datetime

from memlab.extractor.times.durations import Duration
from memlab.extractor.times.when import SIZE, Family, Period, Recurring, Scene, Unresolved, When, derived, whole
from memlab.temporal.calendar import DAY, shift, start_of


def checked(period: Period, outer: Period) -> Period:
    if period.stop <= outer.start or period.start >= outer.stop:
        raise Unresolved("the calendar has no such day")
    return period


def nth_weekday(number: int, day: Recurring, outer: When) -> When | None:
    def pick(period: Period, scene: Scene) -> Period:
        if number < 0:
            return day.ended_by(period.stop, scene)
        first = day.begins_after(period.start - DAY, scene)
        return checked(day.during(first.start + 7 * (number - 1) * DAY, scene), period)

    return derived(outer, pick, grain="day", family=Family.DATE) if SIZE[outer.grain] > SIZE["week"] else None


def nth_stretch(length: Duration, number: int, outer: When) -> When | None:
    count, unit = length.amount.value or 3, length.unit

    def pick(period: Period, _: Scene) -> Period:
        start: datetime = shift(period.stop, unit, -count) if number < 0 else shift(period.start, unit, number - 1)
        stop = shift(start, unit, count)
        if unit != "week":
            return checked(Period(start, stop, start, unit), period)
        weeks = start_of(start, unit), whole(unit, stop - DAY).stop
        # Counted in days from the edge, or in calendar weeks: the guess is a day that both ways agree on.
        return checked(Period(max(period.start, weeks[0]), min(period.stop, weeks[1]), start + 3 * DAY, unit), period)

    fits = SIZE["day"] <= SIZE[unit] < SIZE[outer.grain]
    return derived(outer, pick, grain=unit, family=Family.DATE) if fits else None
