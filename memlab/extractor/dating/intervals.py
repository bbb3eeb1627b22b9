"""Puts a phrase on the calendar, as the start and the end that its shape gives."""

from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from memlab.extractor.dating.pins import counted_pin
from memlab.extractor.model import Phrase, Pin, Role, Shape, Timing
from memlab.extractor.times.clock import Clock
from memlab.extractor.times.durations import Duration, from_now, moved
from memlab.extractor.times.ranges import Range
from memlab.extractor.times.when import SIZE, Direction, Family, Period, Recurring, Scene, When, between, whole
from memlab.temporal import Basis
from memlab.temporal.bound import WITHIN_A_DAY
from memlab.temporal.calendar import DAY
from memlab.temporal.claim import Status


class NoDate(Exception):
    """On the calendar, the phrase turns out to be no date: a "year" that is centuries off, say."""


class Interval(Struct, gc=False):
    """The words name the period `named`. `start` has no limit on its `open_side`."""

    start: Period | None
    end: Period | None
    basis: Basis
    named: Period
    pin: Pin | None
    open_side: Literal["earlier", "later"] | None = None
    status: Status = "ongoing"


def interval_of(timing: Timing, phrase: Phrase, scene: Scene) -> Interval:
    if phrase.range:
        return _of_a_range(timing, phrase.range, scene)
    if phrase.length and (phrase.when is None or timing.shape == Shape.ELAPSED):
        return _of_a_length(timing, phrase.length, scene)
    if phrase.when is None:
        raise NoDate
    when, shape = phrase.when, timing.shape
    period = _located(timing, when, phrase, scene)
    interval = Interval(period, None, when.basis, period, _pin_of(when, period))
    if shape in (Shape.END, Shape.LAST_DAY):
        inclusive = shape == Shape.LAST_DAY or (period.grain == "day" and phrase.role != Role.BEFORE)
        interval.start, interval.end = None, _at_its_stop(period) if inclusive and when.basis != "anchor" else period
    elif shape == Shape.BY:
        interval.open_side = "earlier"
    elif shape == Shape.AFTER:
        interval.open_side = "later"
        if period.grain not in WITHIN_A_DAY and when.basis != "anchor":
            interval.start = replace(period, start=period.stop - DAY, guess=period.stop - DAY)
    elif (
        timing.length
        and timing.length.amount.value
        and (period.grain in WITHIN_A_DAY or SIZE[timing.length.grain] >= SIZE["day"])
    ):
        short = SIZE[timing.length.grain] < SIZE[period.grain] and shape != Shape.START
        interval.end = _at_its_stop(period) if short else moved(period, timing.length, 1, scene)
    elif shape in (Shape.STAY, Shape.SPAN):
        interval.start, interval.end = replace(period, guess=period.start), _at_its_stop(period)
    return interval


def _pin_of(when: When, period: Period) -> Pin | None:
    if when.basis == "explicit" or period.grain == "unknown":
        return None
    is_counted = when.family in (Family.OFFSET, Family.WAIT, Family.CHAIN)
    return counted_pin(Role.AT, period) if is_counted else Pin(Role.AT, period)


def _at_its_stop(period: Period) -> Period:
    return period if period.grain in ("minute", "second") else replace(period, guess=period.stop)


def _located(timing: Timing, when: When, phrase: Phrase, scene: Scene) -> Period:
    previous = scene.previous
    if isinstance(when, Clock) and previous is not None and not _lies_the_other_way(previous, scene):
        # "I flew out on Monday. We landed at 6pm."
        if SIZE[previous.grain] > SIZE["day"]:
            raise NoDate
        return when.on_day().during(previous.guess, scene)
    if when.family == Family.HOUR and scene.direction == Direction.PAST and phrase.role == Role.AT:
        raise NoDate
    period = when.locate(scene)
    if when.family == Family.YEAR:
        _check_year(period, timing, scene)
    elif when.family in (Family.NUMERIC, Family.DECADE, Family.DATE) and _years_ahead(period, scene) > 100:
        raise NoDate
    return period


def _lies_the_other_way(day: Period, scene: Scene) -> bool:
    """In "I wrote on Monday, and will call at 6", the call is not on Monday. Nor is a deed done on a day to come."""
    if scene.said is None:
        return False
    if scene.direction == Direction.PAST:
        return day.start > scene.said
    return scene.direction == Direction.FUTURE and day.stop <= scene.said


def _years_ahead(period: Period, scene: Scene) -> int:
    return period.start.year - (scene.said.year if scene.said else 2000)


def _check_year(period: Period, timing: Timing, scene: Scene) -> None:
    """Four digits far from the present are a count, unless the words around them make a year sure."""
    ahead = _years_ahead(period, scene)
    is_foretold = timing.is_surely_a_year or timing.shape == Shape.BY or period.start.year % 5 == 0
    furthest = 2 if scene.direction == Direction.PAST and scene.said else 100 if is_foretold else 15
    if ahead > furthest or (ahead < -130 and not timing.is_surely_a_year):
        raise NoDate


def _of_a_range(timing: Timing, span: Range, scene: Scene) -> Interval:
    day = scene.previous
    if isinstance(span.first, Clock) and day and day.grain == "day" and not _lies_the_other_way(day, scene):
        scene = replace(scene, said=day.guess, direction=Direction.FUTURE)
    start, end = span.locate(scene)
    if span.first.family == Family.YEAR:
        _check_year(start, timing, scene)
        if end and _years_ahead(end, scene) > 100:
            raise NoDate
    fixed = {end.basis for end in (span.first, span.last) if end and not isinstance(end, Recurring)}
    explicit = fixed == {"explicit"}
    pin = None if explicit else Pin(Role.RANGE if end else Role.SINCE, start, end)
    if end is not None and (span.inclusive or end.grain == "day" or end.guess <= start.guess):
        end = _at_its_stop(end)
    return Interval(start, end, "explicit" if explicit else "relative", start, pin)


def _of_a_length(timing: Timing, length: Duration, scene: Scene) -> Interval:
    shape = timing.shape
    if shape == Shape.LASTED or length.amount.value is None:
        raise NoDate
    now = whole("second" if length.grain in WITHIN_A_DAY else "day", scene.now)
    far = from_now(length, -1 if shape in (Shape.ELAPSED, Shape.LATELY) else 1, scene)
    if shape == Shape.ELAPSED:
        return Interval(far, None, "relative", far, counted_pin(Role.SINCE, far))
    if shape == Shape.REMAINING:
        return Interval(None, far, "relative", far, counted_pin(Role.UNTIL, far))
    if shape == Shape.LATELY:
        return Interval(
            Period(far.start, now.stop, far.guess, far.grain), None, "relative", far, counted_pin(Role.SINCE, far)
        )
    window = between(now.start, max(far.stop, now.stop), far.grain)
    middle = between(now.start, max(far.guess, now.stop), far.grain).guess
    return Interval(replace(window, guess=middle), None, "relative", far, counted_pin(Role.BY, far))
