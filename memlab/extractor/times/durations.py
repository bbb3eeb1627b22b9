"""Lengths of time, exact and vague, and moving a period by one."""

from datetime import datetime, timedelta, tzinfo
from functools import lru_cache
from typing import NamedTuple

from memlab.extractor.times.when import SIZE, Period, Scene, Uncounted, whole
from memlab.temporal import Precision
from memlab.temporal.bound import WITHIN_A_DAY
from memlab.temporal.calendar import DAY, LENGTHS, add_working_days, elapse, shift, start_of


class Amount(NamedTuple):
    """`value` is None where the words give no figure at all: "years ago"."""

    value: float | None
    low: float
    high: float


class Duration(NamedTuple):
    amount: Amount
    unit: Precision
    rest: "Duration | None" = None
    working: bool = False

    @property
    def grain(self) -> Precision:
        if self.amount.value is None:
            return "unknown"
        if self.rest:
            return self.rest.grain
        return "month" if self.unit == "year" and (self.amount.value or 0) % 1 else self.unit


ONE = Amount(1, 1, 1)
UNCOUNTED = Amount(None, 2, 50)


def from_now(length: Duration, sign: int, scene: Scene) -> Period:
    now = scene.now
    return moved(whole("second", now) if length.grain in WITHIN_A_DAY else whole("day", now), length, sign, scene)


def moved(base: Period, length: Duration, sign: int, scene: Scene) -> Period:
    """`base`, earlier or later by `length`. The window grows to what a speaker would round to that figure."""
    # Many messages count from one day. A time of day is left out: the two 01:30s of a clock change compare as equal.
    return (_moved if base.grain in WITHIN_A_DAY else _moved_days)(base, length, sign, scene.zone)


def _moved(base: Period, length: Duration, sign: int, zone: tzinfo) -> Period:
    value, low, high = length.amount
    if value is None:
        raise Uncounted("the words do not say how long")
    grain = length.grain
    guess = _add(base.guess, length, value, sign, zone)
    if sign < 0:
        low, high = high, low
    start, stop = _add(base.start, length, low, sign, zone), _add(base.stop, length, high, sign, zone)
    if SIZE[grain] <= SIZE[base.grain]:
        grain = base.grain
    elif grain in LENGTHS:
        slack = LENGTHS[grain] // 2 if grain != "week" else 3 * DAY
        start, stop = start - slack, stop + slack
    else:
        unit = "year" if SIZE[grain] > SIZE["year"] else grain
        calendar = whole(unit, guess)
        start, stop = min(calendar.start, shift(start, grain, -0.5)), max(calendar.stop, shift(stop, grain, 0.5))
        grain = unit
    if grain not in WITHIN_A_DAY:
        start, guess = start_of(start, "day"), start_of(guess, "day")
    return Period(min(start, guess), max(stop, guess + timedelta(seconds=1)), guess, grain)


_moved_days = lru_cache(maxsize=2**14)(_moved)


def _add(wall: datetime, length: Duration, count: float, sign: int, zone: tzinfo) -> datetime:
    if length.working:
        wall = add_working_days(wall, sign * round(count))
    elif length.unit in WITHIN_A_DAY:
        wall = elapse(wall, zone, LENGTHS[length.unit] * (sign * count))
    else:
        wall = shift(wall, length.unit, sign * count)
    return _add(wall, length.rest, length.rest.amount.low, sign, zone) if length.rest else wall
