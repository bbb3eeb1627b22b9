"""Two ends that may share a year, a month or a day: from April to July 2022, 14–17 September, 2 to 4pm."""

from memlab.extractor.engine.grammar import Rules
from memlab.extractor.times.clock import Clock, Zone
from memlab.extractor.times.dates import part_of_whole
from memlab.extractor.times.day_parts import at_time
from memlab.extractor.times.offsets import unit_from_now
from memlab.extractor.times.ranges import Range
from memlab.extractor.times.when import Counted, Family, Period, Recurring, Scene, When, derived, whole
from memlab.temporal.bound import WITHIN_A_DAY
from memlab.temporal.calendar import start_of

RULES = Rules()
rule, words = RULES.rule, RULES.words

words("to", {"to - ~ until": False, "through": True})
_OF_ONE_DAY = ("half day", "day", "week")
NOW = unit_from_now("minute", 0)


# No preposition makes "3 to 5" a range of days.
_UNTIL_IT_HAS_A_MONTH = frozenset({"<month>"})


@rule("to", "up? to|until|through and including")
def including() -> bool:
    return True


def _alike(first: When, last: When) -> bool:
    if (first.family, last.family) == (Family.ZONED, Family.HOUR):
        return False  # "17:00 GMT-4"
    if not {Family.CURRENT, Family.POSSESSIVE}.isdisjoint((first.family, last.family)):
        return False
    if last.family == Family.ZONED != first.family or (first.grain == "second" and last.family == Family.HOUR):
        return False
    if first.family in (Family.CLOCK, Family.DAY_AND_TIME) and last.leads == frozenset({"at"}):
        return False  # the offset of "7:15 AM -0800"
    if first.basis == "explicit" and first.grain == "day" and getattr(last, "cycle", None) in _OF_ONE_DAY:
        return False  # a date and its time or weekday: "2026-03-09 ~14:30", "2026-03-09 - Monday"
    if first.family == Family.CLOCK and last.family in (Family.DATE, Family.NUMERIC):
        return False  # a time and its date: "7:28 AM - 3 Mar 2015"
    if first.basis == "explicit" != last.basis and last.family == Family.PART and not isinstance(last, Recurring):
        return False  # "1 August 2026 - Mid-year review"
    if Family.HOUR in (first.family, last.family):
        return first.grain in WITHIN_A_DAY and last.grain in WITHIN_A_DAY and not isinstance(last, Counted)
    if Family.DAY_OF_MONTH in (first.family, last.family):
        return first.grain == last.grain and Family.OFFSET not in (first.family, last.family)
    return True


@rule("range", "<when> <to> <when>")
@rule("pair", "<when> {and} <when>")
def joined(first: When, through: bool | str, last: When) -> Range | None:
    if not _alike(first, last):
        return None
    if (
        first.leads is None
        or last.leads is None
        or first.family == last.family in (Family.YEAR, Family.MONTH, Family.CLOCK, Family.WEEKDAY)
    ):
        return Range(first, last, inclusive=through is True)
    return Range(first, last, frozenset() if first.family == Family.HOUR else first.leads & last.leads | {"between"})


@rule("range", "<when> , {to|through|until} <when>")
def after_the_comma_of_a_year(first: When, word: str, last: When) -> Range | None:
    """It is booked for June 1, 2026, to July 1, 2026. => future 2026-06-01..2026-07-02"""
    are_dates = first.basis == last.basis == "explicit" and first.grain == last.grain == "day"
    return joined(first, word == "through", last) if are_dates else None


@rule("range", "<when> / <when>")
def with_a_slash(first: When, last: When) -> Range | None:
    """As ISO 8601 writes an interval."""
    are_dates = first.basis == last.basis == "explicit" and first.grain == last.grain and first.leads is None
    return Range(first, last) if are_dates and (first.family, first.grain) != (Family.DATE, "day") else None


@rule("range", "from|start : <when> ,? to|until|end : <when>")
def as_fields(first: When, last: When) -> Range | None:
    return Range(first, last) if _alike(first, last) else None


@rule("range", "<range> ,? inclusive", "<range> ( inclusive )")
def inclusive(span: Range) -> Range:
    return span._replace(inclusive=True)


@rule("range", "<day> <to> <when>", "<when> <to> <day>")
@rule("pair", "<day> {and} <when>", "<when> {and} <day>")
def days(first: When, _: object, last: When) -> Range | None:
    return Range(first, last) if Family.DATE in (first.family, last.family) and first.grain == last.grain else None


@rule("range", "<day> <to> <day>")
@rule("pair", "<day> {and} <day>")
def bare_days(first: When, _: object, last: When) -> Range:
    return Range(first, last, _UNTIL_IT_HAS_A_MONTH)


@rule("range", "<year> -|/ <two_digits>")
def years(first: When, short: When) -> Range:
    def same_century(period: Period, scene: Scene) -> Period:
        ahead = (short.locate(scene).start.year - period.start.year) % 100
        return whole("year", start_of(period.start, "year"), ahead)

    return Range(first, derived(first, same_century, grain="year"), first.leads)


@rule("range", "<when> up? <to> the? now|present|date|current day?")
@rule("pair", "<when> {and} now")
def to_the_present(first: When, _: object) -> Range | None:
    """I am a member from 2005 up to the present. => ongoing 2005-01-01"""
    is_a_named_day = (first.family, first.grain) == (Family.OFFSET, "day") and not isinstance(first, Counted)
    # "I am here today to present it"
    return None if is_a_named_day or first.family in (Family.HOUR, Family.DAY_OF_MONTH) else Range(first, None)


@rule("range", "now <to> <when>")
@rule("pair", "now {and} <when>")
def from_the_present(_: object, last: When) -> Range:
    return Range(NOW, last)


@rule("range", "<range> <zone> time?", "<range> ( <zone> )")
@rule("pair", "<pair> <zone> time?")
def range_in_zone(span: Range, zone: Zone) -> Range | None:
    return span._replace(zone=zone, leads=None) if span.last and span.last.grain in ("minute", "second") else None


def _within(inner: When | None, outer: When) -> When | None:
    if isinstance(inner, Clock):
        return at_time(outer, inner)
    return part_of_whole(inner, outer) if inner else None


@rule("range", "<range> ,|of|in|on? <when>")
@rule("pair", "<pair> ,|of|in|on? <when>")
def then_shared(span: Range, outer: When) -> Range | None:
    if outer.leads is not None and outer.family not in (Family.MONTH, Family.YEAR, Family.DAY_OF_MONTH):
        return None
    if isinstance(span.first, Clock) and span.first.settled and isinstance(span.last, Clock):
        # "22:00 to 02:00" ends on the next day.
        first = at_time(outer, span.first)
        return span._replace(first=first, leads=None) if first else None
    if last := _within(span.last, outer):
        return span._replace(last=last, leads=None)
    first = _within(span.first, outer) if span.last and span.last.family == Family.DAY_OF_MONTH else None
    return span._replace(first=first) if first else None


@rule("range", "<range> ,? from? <range>")
def days_and_hours(days: Range, hours: Range) -> Range | None:
    """ "Monday to Friday, 9 till 5" spans the days."""
    return days if days.first.grain == "day" and days.leads is None and isinstance(hours.first, Clock) else None


@rule("range", "<when> ,? from|at? <range>", "<when> ,? between <pair>|<range>", "<when> ( <range> )")
def shared_then(outer: When, span: Range) -> Range | None:
    """Next year, from February to July, I am abroad. => future 2027-02-01..2027-07-01"""
    if outer.grain == "year" and outer.leads is None and span.first.family == Family.MONTH:
        return then_shared(span, outer)
    if not isinstance(span.first, Clock) or (outer.leads is not None and outer.family != Family.DAY_OF_MONTH):
        return None
    if isinstance(span.last, Clock) and span.last.settled:
        return then_shared(span, outer)
    first = at_time(outer, span.first)
    return Range(first, span.last, zone=span.zone) if first else None
