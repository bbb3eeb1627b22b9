"""Puts a phrase on the calendar, as the start and the end that its shape gives."""

from datetime import datetime

from msgspec import Struct
from msgspec.structs import replace

from memlab.extractor.mentions import Timing
from memlab.extractor.names import name_of
from memlab.extractor.phrases.clock import Clock
from memlab.extractor.phrases.durations import Duration, from_now, moved
from memlab.extractor.phrases.relations import Phrase
from memlab.extractor.when import SIZE, Period, Recurring, Scene, Unresolved, When, between, whole
from memlab.temporal import Basis
from memlab.temporal.bound import WITHIN_A_DAY
from memlab.temporal.calendar import DAY, LENGTHS, midnight


class NoDate(Exception):
    """On the calendar, the phrase turns out to be no date: a "year" that is centuries off, say."""


class Interval(Struct, gc=False):
    """`named` is the period that the words name, and `pin` its name. `start` has no limit on its `open_side`."""

    start: Period | None
    end: Period | None
    basis: Basis
    named: Period
    pin: str | None
    open_side: str | None = None


def interval_of(timing: Timing, phrase: Phrase, scene: Scene) -> Interval:
    if phrase.range:
        return _of_a_range(phrase, scene)
    if phrase.length and (phrase.when is None or timing.shape == "elapsed"):
        return _of_a_length(timing, phrase.length, scene)
    if phrase.when is None:
        raise NoDate
    when, shape = phrase.when, timing.shape
    period = _located(when, phrase, scene)
    interval = Interval(period, None, when.basis, period, None if when.basis == "explicit" else name_of(period))
    if shape in ("end", "last day"):
        inclusive = shape == "last day" or (period.grain == "day" and phrase.role != "before")
        interval.start, interval.end = None, _at_its_stop(period) if inclusive and when.basis != "anchor" else period
    elif shape == "by":
        interval.open_side = "earlier"
    elif shape == "after":
        interval.open_side = "later"
        if period.grain not in WITHIN_A_DAY and when.basis != "anchor":
            interval.start = replace(period, start=period.stop - DAY, guess=period.stop - DAY)
    elif (
        timing.length
        and timing.length.amount.value
        and (period.grain in WITHIN_A_DAY or SIZE[timing.length.grain] >= SIZE["day"])
    ):
        short = SIZE[timing.length.grain] < SIZE[period.grain] and shape != "start"
        interval.end = _at_its_stop(period) if short else moved(period, timing.length, 1, scene)
    elif shape in ("stay", "span"):
        interval.start, interval.end = replace(period, guess=period.start), _at_its_stop(period)
    return interval


def _at_its_stop(period: Period) -> Period:
    return period if period.grain in ("minute", "second") else replace(period, guess=period.stop)


def _located(when: When, phrase: Phrase, scene: Scene) -> Period:
    previous = scene.previous
    if isinstance(when, Clock) and previous is not None:
        # "I flew out on Monday. We landed at 6pm."
        if SIZE[previous.grain] > SIZE["day"]:
            raise NoDate
        return when.on_day().during(previous.guess, scene)
    if when.family == "hour" and scene.lean == "past" and phrase.role == "at":
        raise NoDate
    period = when.locate(scene)
    if when.family == "year":
        _check_year(period, phrase, scene)
    return period


def _check_year(period: Period, phrase: Phrase, scene: Scene) -> None:
    """Four digits far from the present are a count, unless "in" or "since" comes before them."""
    ahead = period.start.year - (scene.said.year if scene.said else 2000)
    if ahead > (2 if scene.lean == "past" and scene.said else 100) or (
        ahead < -130 and phrase.lead not in ("in", "since", "circa", "during", "until")
    ):
        raise NoDate


def _of_a_range(phrase: Phrase, scene: Scene) -> Interval:
    span = phrase.range
    if span is None:
        raise NoDate
    start, end = span.locate(scene)
    if span.first.family == "year":
        _check_year(start, phrase._replace(lead="in" if phrase.lead == "from" else None), scene)
    fixed = {end.basis for end in (span.first, span.last) if end and not isinstance(end, Recurring)}
    explicit = fixed == {"explicit"}
    pin = None if explicit else f"{name_of(start)} to {name_of(end)}" if end else f"since {name_of(start)}"
    if end is not None and (span.inclusive or end.grain == "day" or end.guess <= start.guess):
        end = _at_its_stop(end)
    return Interval(start, end, "explicit" if explicit else "relative", start, pin)


def _of_a_length(timing: Timing, length: Duration, scene: Scene) -> Interval:
    shape = timing.shape
    if shape == "lasted" or length.amount.value is None:
        raise NoDate
    now = whole("second" if length.grain in WITHIN_A_DAY else "day", scene.now)
    far = from_now(length, -1 if shape in ("elapsed", "lately") else 1, scene)
    if shape == "elapsed":
        return Interval(far, None, "relative", far, f"since {name_of(far)}")
    if shape == "remaining":
        return Interval(None, far, "relative", far, f"until {name_of(far)}")
    if shape == "lately":
        return Interval(
            Period(far.start, now.stop, far.guess, far.grain), None, "relative", far, f"since {name_of(far)}"
        )
    window = between(now.start, max(far.stop, now.stop), far.grain)
    middle = between(now.start, max(far.guess, now.stop), far.grain).guess
    return Interval(replace(window, guess=middle), None, "relative", far, f"by {name_of(far)}")


def clipped(period: Period, now: datetime, time: str) -> Period:
    """What has happened lies before the moment of speaking, and what will happen after it."""
    if not period.start <= now < period.stop or period.grain == "unknown":
        return period
    fine = period.grain in WITHIN_A_DAY
    if time == "past":
        stop = min(period.stop, now + LENGTHS["second"] if fine else midnight(now) + DAY)
        guess = period.guess
        if guess > now:
            guess = (
                between(period.start, now, "hour")
                if stop - period.start == DAY
                else between(period.start, stop, period.grain)
            ).guess
        return Period(period.start, stop, guess, period.grain, period.name)
    if time == "future":
        start = now if fine else max(period.start, midnight(now))
        guess = period.guess if period.guess >= start else between(start, period.stop, period.grain).guess
        return Period(start, period.stop, guess, period.grain, period.name)
    return period


def check_order(start: Period | None, end: Period | None) -> None:
    if start and end and end.guess < start.guess:
        raise Unresolved("it would end before it starts")
