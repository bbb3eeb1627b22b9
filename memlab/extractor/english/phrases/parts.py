"""Parts of a period: early March, the end of last year, later today, the first Monday of May."""

from msgspec.structs import replace

from memlab.extractor.engine.grammar import Rules
from memlab.extractor.english.phrases.clock import end_of_day
from memlab.extractor.english.phrases.leads import leads
from memlab.extractor.english.phrases.offsets import the_unit
from memlab.extractor.english.pins import name_of
from memlab.extractor.times.clock import PartOfDay
from memlab.extractor.times.day_parts import part_of_today
from memlab.extractor.times.durations import ONE, Duration
from memlab.extractor.times.positions import checked, nth_stretch, nth_weekday
from memlab.extractor.times.when import (
    SIZE,
    Direction,
    Family,
    Named,
    Period,
    Scene,
    Single,
    Unresolved,
    When,
    between,
    derived,
    spanning,
    whole,
)
from memlab.temporal import Precision
from memlab.temporal.bound import WITHIN_A_DAY
from memlab.temporal.calendar import DAY, add_working_days, shift, start_of

RULES = Rules()
rule = RULES.rule

_THIRDS = {"early": 0, "start": 0, "beginning": 0, "mid": 1, "middle": 1, "late": 2, "end": 2}


def _third(edge: str, period: Period) -> Period:
    if period.grain in WITHIN_A_DAY:
        return period
    if period.grain == "day":
        third = (period.stop - period.start) / 2
        start = period.start + third * (_THIRDS[edge] / 2)
        return between(start, start + third, "hour", Named.PART_OF_DAY)
    days = (period.stop - period.start).days
    start = period.start + days * _THIRDS[edge] // 3 * DAY
    stop = period.start - (-days * (_THIRDS[edge] + 1) // 3) * DAY
    name = f"{('early ', 'mid-', 'late ')[_THIRDS[edge]]}{name_of(period)}"
    if period.grain == "week":
        start, name = start - DAY * (_THIRDS[edge] == 2), name_of(period)
    if edge == "end":
        last = period.start + 4 * DAY if period.grain == "week" else stop - DAY
        return Period(start, stop, last, period.grain, name)
    return (
        Period(start, stop, start, period.grain, name)
        if _THIRDS[edge] == 0
        else between(start, stop, period.grain, name)
    )


def _latest_third(edge: str, unit: Precision, scene: Scene) -> Period:
    """ "At the end of the month" is that of last month, in the past tense, until this one's has come."""
    third = _third(edge, whole(unit, scene.now))
    has_not_come = scene.direction == Direction.PAST and third.start > scene.now
    return _third(edge, whole(unit, scene.now, -1)) if has_not_come else third


@rule("when", "the? {start|beginning|middle|end} <when>")
def edge_without_of(edge: str, when: When) -> When | None:
    """As in "by end March", and not "we end March with a party"."""
    edged = None if when.family == Family.CURRENT else edge_of(edge, when)
    return edged and replace(edged, leads=leads("at in on for to around"))


@rule("when", "the? {early|mid|late} -|in|on? <when>", "the? very? {start|beginning|middle|end} of <when>")
def edge_of(edge: str, when: When) -> When | None:
    if when.family in (Family.HOUR, Family.CLOCK, Family.DAY_OF_MONTH, Family.PART, Family.END) or when.grain in (
        "minute",
        "second",
    ):
        return None
    if when.grain == "day" and (when.family == Family.CURRENT or when.family == Family.HOLIDAY):
        return replace(end_of_day(when), leads=frozenset({"by", "before", "until"})) if edge == "end" else None
    if when.grain == "day" and edge == "end":
        return end_of_day(when)
    family = Family.END if edge == "end" else Family.PART
    if when.family == Family.CURRENT:
        return Single(lambda scene: _latest_third(edge, when.grain, scene), grain=when.grain, family=family)
    if when.family in (Family.SEASON, Family.DECADE):
        return derived(when, lambda period, _: _third(edge, period), grain=when.grain, family=when.family)
    return derived(when, lambda period, _: _third(edge, period), grain=when.grain, family=family)


@rule("when", "the? {start|beginning|middle|end} of <unit>", "{mid} -? <unit>")
def edge_of_current(edge: str, unit: Precision) -> When | None:
    current = the_unit(unit) if SIZE["day"] < SIZE[unit] <= SIZE["year"] else None
    return current and edge_of(edge, current)


@rule("when", "the? {early|mid} -? to|or|/ -? {mid|late} -? <when>")
def two_thirds(first: str, last: str, when: When) -> When | None:
    def both(period: Period, _: Scene) -> Period:
        return replace(spanning(_third(first, period), _third(last, period)), name=name_of(period))

    fits = first != last and SIZE[when.grain] > SIZE["day"] and when.family not in (Family.PART, Family.END)
    return derived(when, both, grain=when.grain, family=Family.PART) if fits else None


@rule("when", "the? <unit> -? {end}")
def current_end(unit: Precision, edge: str) -> When | None:
    return edge_of_current(edge, unit)


@rule("when", "the? {eow|eom|eoq|eoy|midweek}")
def abbreviated_edge(word: str) -> When | None:
    units: dict[str, Precision] = {"w": "week", "k": "week", "m": "month", "q": "quarter", "y": "year"}
    return edge_of_current("mid" if word == "midweek" else "end", units[word[-1]])


@rule("when", "eoy of? <year>", "year -? end <year>")
def end_of_a_named_year(year: When) -> When | None:
    """We aim for EOY 2027. => future 2027-12-31
    We aim for year-end 2027. => future 2027-12-31
    """
    return edge_of("end", replace(year, leads=None))


@rule("when", "{earlier|later} on? in|on? <when>")
def earlier_or_later(side: str, when: When) -> When | None:
    """Before or after the moment of speaking, where the period holds that moment."""
    if when.family in (Family.HOUR, Family.CLOCK, Family.DAY_OF_MONTH) or (
        when.family == Family.CURRENT and when.grain == "day"
    ):
        return None

    def part(period: Period, scene: Scene) -> Period:
        now = scene.said
        if now is None or not period.start < now < period.stop:
            return _third("early" if side == "earlier" else "late", period)
        if SIZE[period.grain] <= SIZE["day"]:
            start, stop = (period.start, now) if side == "earlier" else (now, period.stop)
            return between(start, stop, "hour", Named.PART_OF_DAY)
        today = start_of(now, "day")
        if side == "earlier":
            return Period(period.start, max(today, period.start + DAY), period.start, period.grain, name_of(period))
        return between(min(today + DAY, period.stop - DAY), period.stop, period.grain, name_of(period))

    return derived(when, part, grain=when.grain, family=Family.OFFSET)


@rule("when", "just|right|shortly {before|after} <when>")
def close_to(side: str, when: When) -> When | None:
    def beside(period: Period, _: Scene) -> Period:
        reach = 10 * DAY if when.family == Family.HOLIDAY or SIZE[period.grain] > SIZE["week"] else 3 * DAY
        start = period.start - reach if side == "before" else period.stop
        return between(start, start + reach, "week" if reach > 3 * DAY else "day")

    fits = when.family == Family.HOLIDAY or (SIZE[when.grain] >= SIZE["day"] and when.leads is None)
    return derived(when, beside, grain="week", family=Family.PART) if fits else None


@rule("when", "not long {before|after} <when>", "soon {after} <when>", "shortly {prior} to <when>")
def not_far_from(side: str, when: When) -> When | None:
    """We opened not long before 20 March 2025. => past 2025-03-05
    We closed soon after 20 March 2025. => past 2025-04-05
    We opened shortly prior to 20 March 2025. => past 2025-03-05
    """

    def beside(period: Period, _: Scene) -> Period:
        start = period.stop if side == "after" else period.start - 30 * DAY
        return between(start, start + 30 * DAY, "month")

    return derived(when, beside, grain="month", family=Family.PART) if when.grain == "day" and not when.leads else None


@rule("when", "the? rest|remainder|remaining of <when>")
def rest_of(when: When) -> When | None:
    def rest(period: Period, scene: Scene) -> Period:
        start = min(max(period.start, start_of(scene.now, "day")), period.stop - DAY)
        return Period(start, period.stop, start, period.grain, name_of(period))

    return derived(when, rest, grain=when.grain, family=Family.REST) if SIZE[when.grain] >= SIZE["day"] else None


@rule("when", "the? rest|remainder of the|this <daypart>")
def rest_of_part(part: PartOfDay) -> When | None:
    def rest(period: Period, scene: Scene) -> Period:
        if period.stop <= scene.now:
            raise Unresolved("that part of the day is over")
        start = max(period.start, start_of(scene.now, "minute"))
        return Period(start, period.stop, start, "hour", Named.PART_OF_DAY)

    today = part_of_today(part)
    return today and derived(today, rest, grain="hour", family=Family.REST)


@rule("position", "<ordinal>")
def position(number: int) -> int:
    return number


@rule("position", "last|final")
def last_position() -> int:
    return -1


rule("when", "the? <position> <weekday>|<weekend> of|in <when>")(nth_weekday)


@rule("when", "the? <position> business|working day of|in <when>")
def nth_working_day(number: int, outer: When) -> When | None:
    def pick(period: Period, _: Scene) -> Period:
        return checked(
            whole("day", add_working_days(period.stop if number < 0 else period.start - DAY, number)), period
        )

    return derived(outer, pick, grain="day", family=Family.DATE) if SIZE[outer.grain] > SIZE["day"] else None


@rule("when", "the? <position> <unit> of|in <when>")
def nth_unit(number: int, unit: Precision, outer: When) -> When | None:
    return nth_stretch(Duration(ONE, unit), number, outer)


@rule("when", "the? <position> <duration> of|in <when>")
def first_units(number: int, length: Duration, outer: When) -> When | None:
    return nth_stretch(length, number, outer) if abs(number) == 1 else None


@rule("when", "the? {first|1st|second|2nd|latter|last} half of? <when>")
def half_of(which: str, outer: When) -> When | None:
    def pick(period: Period, _: Scene) -> Period:
        middle = shift(period.start, period.grain, 0.5) if period.grain != "season" else period.start + 50 * DAY
        first = which in ("first", "1st")
        start, stop = (period.start, middle) if first else (start_of(middle, "day"), period.stop)
        return Period(start, stop, start, period.grain, f"{'first' if first else 'second'} half of {name_of(period)}")

    return derived(outer, pick, grain=outer.grain, family=Family.PART) if SIZE[outer.grain] > SIZE["day"] else None
