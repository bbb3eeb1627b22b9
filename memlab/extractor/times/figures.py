"""Dates in figures alone, where day and month may stand either way round."""

from collections.abc import Callable
from datetime import datetime

from msgspec.structs import replace

from memlab.extractor.times.dates import day_of_month, month
from memlab.extractor.times.when import (
    Direction,
    Family,
    Period,
    Recurring,
    Scene,
    Single,
    When,
    narrowed,
)
from memlab.temporal.calendar import DAY

_LONGEST_MONTHS = (31, 29, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31)


def yearless(month_number: int, day_number: int) -> Recurring | None:
    day = day_of_month(day_number)
    if day is None or not 1 <= month_number <= 12 or day_number > _LONGEST_MONTHS[month_number - 1]:
        return None
    date = narrowed(day, month(month_number))
    return date if isinstance(date, Recurring) else None


def full_date(year: When, month_number: int, day_number: int) -> When | None:
    date = yearless(month_number, day_number)
    return date and narrowed(date, year)


def either_order(
    readings: dict[str, When | None], needs: frozenset[str] | None, usual: str | None = None
) -> When | None:
    """By the user's order, else the language's `usual` one, else by tense, else in a window that spans them all."""
    possible = {order: reading for order, reading in readings.items() if reading}
    if not possible:
        return None
    first = next(iter(possible.values()))
    if len(possible) == 1 and first.basis == "explicit":
        return replace(first, family=Family.NUMERIC, leads=needs)

    def choose(periods: dict[str, Period], scene: Scene) -> Period:
        if scene.date_order in periods:
            return periods[scene.date_order]
        if usual in periods:
            return periods[usual]
        fits = [period for order, period in periods.items() if order != "YMD"] or list(periods.values())
        if scene.said and scene.direction != Direction.NEAREST and first.basis == "explicit":
            said, past = scene.said, scene.direction == Direction.PAST
            fits = [period for period in fits if (period.start <= said if past else period.stop > said)] or fits
        if scene.said and first.basis == "explicit":
            # "05/10/2000", written on 5 October.
            fits = [period for period in fits if period.start - DAY <= scene.said < period.stop + DAY] or fits
        start, stop = min(period.start for period in fits), max(period.stop for period in fits)
        return Period(start, stop, fits[0].guess, "day" if (stop - start).days == 1 else "unknown")

    def place(scene: Scene) -> Period:
        return choose({order: reading.locate(scene) for order, reading in possible.items()}, scene)

    def inside(start: datetime, scene: Scene) -> Period | None:
        found = {order: date.inside(start, scene) for order, date in possible.items() if isinstance(date, Recurring)}
        periods = {order: period for order, period in found.items() if period}
        return choose(periods, scene) if periods else None

    if first.basis == "explicit":
        return Single(place, grain="day", family=Family.NUMERIC, basis="explicit", leads=needs)
    return _Yearless("year", inside, place, grain="day", family=Family.NUMERIC, leads=needs)


class _Yearless(Recurring, frozen=True):
    """Each reading finds its own year, so that "on 3/4" never lands a year from both."""

    place: Callable[[Scene], Period]

    def locate(self, scene: Scene) -> Period:
        return self.place(scene)
