"""Two ends that may share a year, a month or a day: from April to July 2022, 14–17 September, 2 to 4pm."""

from datetime import tzinfo
from typing import NamedTuple

from memlab.extractor.grammar import rule, words
from memlab.extractor.phrases.clock import Clock, at_time, from_zone
from memlab.extractor.phrases.dates import part_of_whole
from memlab.extractor.phrases.offsets import unit_from_now
from memlab.extractor.when import SIZE, Period, Recurring, Scene, Unresolved, When, derived, whole
from memlab.temporal.bound import WITHIN_A_DAY
from memlab.temporal.calendar import LENGTHS, start_of

words("to", {"to - ~ until": False, "through": True})
NOW = unit_from_now("minute", 0)


class Range(NamedTuple):
    """`last` is None where it runs to the present. `leads` works as it does for a single time."""

    first: When
    last: When | None
    leads: frozenset[str] | None = None
    inclusive: bool = False
    zone: tzinfo | None = None

    def locate(self, scene: Scene) -> tuple[Period, Period | None]:
        start, end = self._ends(scene)
        if self.zone is None or end is None:
            return start, end
        return from_zone(start, self.zone, scene), from_zone(end, self.zone, scene)

    def _ends(self, scene: Scene) -> tuple[Period, Period | None]:
        first, last = self.first, self.last
        if last is None:
            scene.lean = "past"
            return first.locate(scene), None
        if isinstance(first, Recurring) and not _follows(first, last):
            end = last.locate(scene)
            if scene.lean == "past" and isinstance(last, Recurring) and last.cycle == "year":
                # A range that has begun may still be running.
                end = last.lasts_past(first.locate(scene).start, scene)
            return first.begun_by(end.guess - LENGTHS["second"] if end.grain == first.grain else end.guess, scene), end
        start = first.locate(scene)
        scene.previous = start
        end = last.begins_after(start.guess, scene) if isinstance(last, Recurring) else last.locate(scene)
        if end.stop <= start.start:
            raise Unresolved("the range ends before it starts")
        return start, end


def _follows(first: Recurring, last: When) -> bool:
    """Whether the end takes its place from the start, as in "April 9th to 17th"."""
    if first.family == "weekday" and last.family in ("date", "numeric", "month", "holiday"):
        return True
    if isinstance(last, Recurring):
        return SIZE.get(last.cycle, 0) < SIZE.get(first.cycle, 0) and not isinstance(first, Clock)
    return last.family == "chain"


def _alike(first: When, last: When) -> bool:
    if not {"current", "possessive"}.isdisjoint((first.family, last.family)):
        return False
    if last.family == "zoned" != first.family or (first.grain == "second" and last.family == "hour"):
        return False
    if "hour" in (first.family, last.family):
        return first.grain in WITHIN_A_DAY and last.grain in WITHIN_A_DAY
    if "day of month" in (first.family, last.family):
        return first.grain == last.grain and "offset" not in (first.family, last.family)
    return True


@rule("range", "<when> <to> <when>")
@rule("pair", "<when> {and} <when>")
def joined(first: When, through: bool | str, last: When) -> Range | None:
    if not _alike(first, last):
        return None
    if (
        first.leads is None
        or last.leads is None
        or first.family == last.family in ("year", "month", "clock", "weekday")
    ):
        return Range(first, last, inclusive=through is True)
    return Range(first, last, frozenset() if first.family == "hour" else first.leads & last.leads | {"between"})


@rule("range", "<day> <to> <when>", "<when> <to> <day>")
@rule("pair", "<day> {and} <when>", "<when> {and} <day>")
def days(first: When, _: object, last: When) -> Range | None:
    return Range(first, last) if "date" in (first.family, last.family) and first.grain == last.grain else None


@rule("range", "<day> <to> <day>")
@rule("pair", "<day> {and} <day>")
def bare_days(first: When, _: object, last: When) -> Range:
    return Range(first, last, frozenset({"a month"}))


@rule("range", "<year> -|/ <two_digits>")
def years(first: When, short: When) -> Range:
    def same_century(period: Period, scene: Scene) -> Period:
        ahead = (short.locate(scene).start.year - period.start.year) % 100
        return whole("year", start_of(period.start, "year"), ahead)

    return Range(first, derived(first, same_century, grain="year"), first.leads)


@rule("range", "<when> <to> the? now|present|date|current day?")
@rule("pair", "<when> {and} now")
def to_the_present(first: When, _: object) -> Range | None:
    return None if first.family in ("hour", "day of month") else Range(first, None)


@rule("range", "now <to> <when>")
@rule("pair", "now {and} <when>")
def from_the_present(_: object, last: When) -> Range:
    return Range(NOW, last)


@rule("range", "<range> <zone> time?", "<range> ( <zone> )")
@rule("pair", "<pair> <zone> time?")
def range_in_zone(span: Range, zone: tzinfo) -> Range | None:
    return span._replace(zone=zone, leads=None) if span.last and span.last.grain in ("minute", "second") else None


def _within(inner: When | None, outer: When) -> When | None:
    if isinstance(inner, Clock):
        return at_time(outer, inner)
    return part_of_whole(inner, outer) if inner else None


@rule("range", "<range> ,|of|in|on? <when>")
@rule("pair", "<pair> ,|of|in|on? <when>")
def then_shared(span: Range, outer: When) -> Range | None:
    if outer.leads is not None and outer.family not in ("month", "year", "day of month"):
        return None
    if last := _within(span.last, outer):
        return span._replace(last=last, leads=None)
    first = _within(span.first, outer) if span.last and span.last.family == "day of month" else None
    return span._replace(first=first) if first else None


@rule("range", "<range> ,? from? <range>")
def days_and_hours(days: Range, hours: Range) -> Range | None:
    """ "Monday to Friday, 9 till 5" spans the days."""
    return days if days.first.grain == "day" and days.leads is None and isinstance(hours.first, Clock) else None


@rule("range", "<when> ,? from|at? <range>", "<when> ,? between <pair>|<range>")
def shared_then(outer: When, span: Range) -> Range | None:
    if not isinstance(span.first, Clock) or (outer.leads is not None and outer.family != "day of month"):
        return None
    if isinstance(span.last, Clock) and span.last.settled:
        return then_shared(span, outer)
    first = at_time(outer, span.first)
    return Range(first, span.last, zone=span.zone) if first else None
