"""Times counted from another event: two days later, the night before, the week after the conference."""

from collections.abc import Callable
from datetime import datetime

from memlab.extractor.engine.grammar import Rules
from memlab.extractor.times.clock import PartOfDay
from memlab.extractor.times.day_parts import part_of
from memlab.extractor.times.durations import Duration, moved
from memlab.extractor.times.when import (
    SIZE,
    Direction,
    Family,
    Period,
    Recurring,
    Scene,
    Single,
    Unresolved,
    When,
    whole,
)
from memlab.temporal import Precision
from memlab.temporal.calendar import LENGTHS, add_working_days

RULES = Rules()
rule = RULES.rule

_FORWARD = frozenset({"later", "after", "afterwards", "afterward", "next", "following", "into", "post"})


def _chained(grain: Precision, step: Callable[[Period, Scene], Period], *, or_from_now: bool = False) -> When:
    def place(scene: Scene) -> Period:
        if scene.previous is not None:
            return step(scene.previous, scene)
        if or_from_now and scene.direction != Direction.PAST:
            return step(whole("second" if SIZE[grain] < SIZE["day"] else "day", scene.now), scene)
        raise Unresolved("no earlier date in the message to count from")

    return Single(place, grain=grain, family=Family.CHAIN, basis="anchor")


THAT_TIME = _chained("unknown", lambda period, _: period)


@rule("when", "<duration> {later|afterwards|afterward|earlier|prior|previously|beforehand}")
@rule("link", "<duration> {after|before|into}", "<duration> {prior} to", "<duration> {ahead} of")
def counted(length: Duration, direction: str) -> When:
    sign = 1 if direction in _FORWARD else -1
    return _chained(length.grain, lambda period, scene: moved(period, length, sign, scene))


def _unit_beside(unit: Precision, offset: int, *, or_from_now: bool = False) -> When | None:
    def step(period: Period, _: Scene) -> Period:
        if SIZE[period.grain] > SIZE[unit]:
            return period
        near = whole(unit, period.guess, offset)
        return Period(
            whole(unit, period.start, offset).start, max(near.stop, _last(unit, period, offset)), near.guess, unit
        )

    return _chained(unit, step, or_from_now=or_from_now) if SIZE[unit] >= SIZE["day"] else None


def _last(unit: Precision, period: Period, offset: int) -> datetime:
    return whole(unit, period.stop - LENGTHS["second"], offset).stop


@rule("link", "the <unit> {after|before}", "the <unit> {prior} to")
@rule("when", "the <unit> {prior}")
def unit_then_direction(unit: Precision, direction: str) -> When | None:
    return _unit_beside(unit, 1 if direction in _FORWARD else -1)


@rule("when", "the very? {next|following|previous|preceding|prior} <unit>")
def direction_then_unit(direction: str, unit: Precision) -> When | None:
    return _unit_beside(unit, 1 if direction in _FORWARD else -1, or_from_now=direction != "prior")


@rule("when", "next day")
def next_day() -> When | None:
    return _unit_beside("day", 1)


@rule("when", "the? {next|following|previous} business|working|work day", "the {last} business|working day")
def working_day_beside(direction: str) -> When:
    """Weekends are skipped, and holidays are not."""

    def place(scene: Scene) -> Period:
        told = scene.previous if scene.previous and SIZE[scene.previous.grain] <= SIZE["day"] else None
        if told is None and direction in _FORWARD and scene.direction == Direction.PAST:
            raise Unresolved("no earlier date in the message to count from")
        return whole("day", add_working_days(told.guess if told else scene.now, 1 if direction in _FORWARD else -1))

    return Single(place, grain="day", family=Family.CHAIN)


@rule("when", "that same|very? <unit>", "the same <unit>")
@rule("link", "the <unit> of")
def same_unit(unit: Precision) -> When | None:
    return _unit_beside(unit, 0)


def _part_beside(part: PartOfDay, offset: int) -> When | None:
    day = _unit_beside("day", offset)

    def step(period: Period, scene: Scene) -> Period:
        return period if SIZE[period.grain] > SIZE["day"] or not timed else timed.locate(scene)

    timed = day and part_of(day, part)
    return _chained("hour", step)


@rule("link", "the <daypart> {after|before|of}")
def part_then_direction(part: PartOfDay, direction: str) -> When | None:
    return _part_beside(part, {"after": 1, "before": -1, "of": 0}[direction])


@rule("when", "the {next|following|previous|same} <daypart>", "{that|next} same? <daypart>")
def direction_then_part(direction: str, part: PartOfDay) -> When | None:
    return _part_beside(part, 1 if direction in _FORWARD else -1 if direction == "previous" else 0)


@rule("when", "the {following|next|previous|preceding} <weekday>|<weekend>|<month>|<season>")
@rule("when", "{that} same? <weekday>|<weekend>|<month>|<season>")
def direction_then_name(direction: str, named: Recurring) -> When:
    def step(period: Period, scene: Scene) -> Period:
        if SIZE[period.grain] > SIZE[named.cycle]:
            return period
        if direction == "that":
            return named.during(period.guess, scene)
        return (named.begins_after if direction in _FORWARD else named.ended_by)(period.guess, scene)

    return _chained(named.grain, step, or_from_now=direction != "that")


@rule("link", "the <weekday>|<weekend>|<season> {after|before}")
def name_then_direction(named: Recurring, direction: str) -> When:
    return direction_then_name(direction, named)


@rule("when", "<link> that|this|it")
def after_that(link: When) -> When:
    return link
