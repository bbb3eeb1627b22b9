"""Times counted from the moment of speaking."""

from memlab.extractor.times.durations import Duration, from_now, moved
from memlab.extractor.times.when import (
    SIZE,
    Counted,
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
from memlab.temporal.calendar import DAY

_SUNDAY = 6


def unit_from_now(unit: Precision, offset: int) -> Single:
    def place(scene: Scene) -> Period:
        now = scene.now
        period = whole(unit, now, offset)
        if unit == "week" and offset:
            return Period(period.start, period.stop, period.start + DAY * now.weekday(), unit)
        if unit == "week" and now.weekday() == _SUNDAY and scene.direction in (Direction.FUTURE, Direction.SOON):
            # What is planned for "this week" on a Sunday is of the week that is beginning.
            return Period(period.stop - DAY, period.stop + 7 * DAY, period.stop, unit)
        return period

    return Single(place, grain=unit, family=Family.OFFSET)


def ago(length: Duration) -> When:
    return Counted(lambda scene: from_now(length, -1, scene), grain=length.grain, family=Family.OFFSET)


def ahead(length: Duration) -> When:
    return Counted(lambda scene: from_now(length, 1, scene), grain=length.grain, family=Family.OFFSET)


def moved_from(base: When, length: Duration, sign: int) -> When:
    grain = max(length.grain, base.grain, key=SIZE.__getitem__)

    def place(scene: Scene) -> Period:
        period = moved(base.locate(scene), length, sign, scene)
        return whole("day", period.guess) if base.grain == "day" and length.unit == "week" else period

    return Single(place, grain=grain, family=Family.OFFSET, basis=base.basis)


_UNNAMED = {Family.HOUR, Family.CLOCK, Family.DAY_OF_MONTH, Family.PART_OF_DAY, Family.PART, Family.POSSESSIVE}
_UNNAMED |= {Family.NUMBERED_WEEK, Family.ZONED}


def by_name(when: When) -> Recurring | None:
    """A time with a name of its own, which "last" and "next" can pick from."""
    return when if isinstance(when, Recurring) and when.family not in _UNNAMED else None


def last_named(when: When) -> When | None:
    if not (named := by_name(when)):
        return None
    return Single(lambda scene: named.ended_by(scene.now, scene), grain=when.grain, family=Family.OFFSET)


def coming_named(when: When) -> When | None:
    if not (named := by_name(when)):
        return None
    return Single(lambda scene: named.begins_after(scene.now, scene), grain=when.grain, family=Family.OFFSET)


def this_named(when: When) -> When | None:
    if not (named := by_name(when)):
        return None

    def place(scene: Scene) -> Period:
        now = scene.now
        if scene.direction == Direction.PAST:
            latest = named.begun_by(now, scene)
            if when.family == Family.SEASON and now - latest.start > 320 * DAY:
                raise Unresolved("its tense points back, though the next one is about to begin")
            return latest
        ahead = named.lasts_past(now, scene)
        undecided = scene.direction != Direction.FUTURE and named.cycle == "year" and ahead.start > now + 270 * DAY
        return named.begun_by(now, scene) if undecided else ahead

    return Single(place, grain=when.grain, family=Family.THIS_MONTH if when.family == Family.MONTH else Family.OFFSET)


def counted_named(when: When, count: int, base: When | None = None) -> When | None:
    if not (named := by_name(when)) or not 0 < abs(count) < 100:
        return None

    def place(scene: Scene) -> Period:
        period = base.locate(scene) if base else whole("second", scene.now)
        for _ in range(abs(count)):
            period = (named.ended_by if count < 0 else named.begins_after)(period.start, scene)
        return period

    return Single(place, grain=when.grain, family=Family.OFFSET, basis=base.basis if base else "relative")
