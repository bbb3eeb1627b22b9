"""Parts of the day, and times of day on a named day."""

from datetime import datetime, timedelta
from functools import partial

from msgspec.structs import replace

from memlab.extractor.times.clock import HOUR, Clock, PartOfDay, clock
from memlab.extractor.times.offsets import unit_from_now
from memlab.extractor.times.when import (
    Direction,
    Family,
    Named,
    Period,
    Recurring,
    Scene,
    Single,
    When,
    derived,
    narrowed,
)
from memlab.temporal.calendar import DAY

# Before this hour, the night still belongs to the evening before.
NIGHT_ENDS = 5
# Before this one, "tonight" is the night that is going on.
_STILL_UP = 3


def time_of_day(
    hour: int, minute: int | None = None, second: int | None = None, *, padded: bool = False
) -> Clock | None:
    if hour > 24 or (minute or 0) > 59 or (second or 0) > 59:
        return None
    settled = padded or not 1 <= hour <= 12 or second is not None
    since_midnight = timedelta(hours=hour if settled else hour % 12, minutes=minute or 0, seconds=second or 0)
    return clock(since_midnight, "minute" if second is None else "second", settled=settled)


def part_of_day(first: int, guess: int, last: int) -> PartOfDay:
    def inside(day: datetime, _: Scene) -> Period:
        return Period(day + first * HOUR, day + last * HOUR, day + guess * HOUR, "hour", Named.PART_OF_DAY)

    return PartOfDay("day", inside, (first, guess, last), grain="hour", family=Family.PART_OF_DAY, leads=frozenset())


MORNING, AFTERNOON, EVENING, NIGHT = (
    part_of_day(4, 9, 12),
    part_of_day(12, 14, 18),
    part_of_day(17, 19, 24),
    part_of_day(18, 21, 30),
)


def in_part(time: Clock, part: PartOfDay) -> Clock:
    if time.settled and part is MORNING and 12 * HOUR <= time.since_midnight < 13 * HOUR:
        return clock(time.since_midnight - 12 * HOUR, time.grain, settled=True)
    if time.settled:
        padded_morning = part.hours[0] >= 12 and HOUR <= time.since_midnight < 12 * HOUR and part is not NIGHT
        return clock(time.since_midnight + 12 * HOUR * padded_morning, time.grain, settled=True)
    after_midnight = part is NIGHT and time.since_midnight < NIGHT_ENDS * HOUR
    later = 24 if after_midnight else 12 if part.hours[1] >= 12 and time.since_midnight < 11 * HOUR else 0
    later = 12 if part.hours[0] >= 12 and not later else later
    return clock(time.since_midnight + later * HOUR, time.grain, settled=True)


class DayPart(Single, frozen=True):
    """A part of a known day, which can still take a time: "last night at 9"."""

    day: When
    part: PartOfDay


def part_of(day: When, part: PartOfDay) -> When | None:
    if day.grain != "day" or day.family in (Family.DAY_OF_MONTH, Family.CURRENT, Family.POSSESSIVE):
        return None
    when = narrowed(part, day)
    if isinstance(day, Recurring) and day.cycle == "year":
        # The day picks the year, so that this evening's date is not taken for last year's.
        when = Single(lambda scene: part.during(day.locate(scene).start, scene), grain="hour", family=day.family)
    return DayPart(when.locate, day, part, grain="hour", family=day.family, basis=day.basis)


def part_of_today(part: PartOfDay) -> When:
    def day(scene: Scene) -> Period:
        # Before dawn, "I tried it this morning" tells of the day that one is still up from.
        is_of_yesterday = scene.now.hour < (12 if part.hours[0] >= 17 else min(_STILL_UP, part.hours[0]))
        return unit_from_now("day", -(is_of_yesterday and scene.direction == Direction.PAST)).locate(scene)

    def place(scene: Scene) -> Period:
        is_going_on = part is NIGHT and scene.now.hour < _STILL_UP and scene.direction != Direction.FUTURE
        return part.during(scene.now - DAY if is_going_on else day(scene).start, scene)

    return DayPart(place, Single(day, grain="day", family=Family.OFFSET), part, grain="hour", family=Family.OFFSET)


def at_time(day: When, time: Clock) -> When | None:
    if isinstance(day, DayPart):
        small_hours = day.part is NIGHT and time.settled and time.since_midnight < NIGHT_ENDS * HOUR
        exact = clock(time.since_midnight + DAY, time.grain, settled=True) if small_hours else time
        return at_time(day.day, exact if time.settled else in_part(time, day.part))
    if day.grain != "day" or day.family in (Family.CURRENT, Family.POSSESSIVE):
        return None
    when = replace(narrowed(time.on_day(), day), family=Family.DAY_AND_TIME)
    if time.settled or not isinstance(when, Single):
        return when

    def morning_if_not_yet(period: Period, scene: Scene) -> Period:
        """ "Woke at 5 today", said at noon."""
        not_yet = (
            scene.direction == Direction.PAST and scene.said and scene.said < period.start < scene.said + 12 * HOUR
        )
        return time.begun_by(scene.now, scene) if not_yet else period

    return derived(when, morning_if_not_yet, grain=when.grain)


def day_then_time(day: When, time: Clock) -> When | None:
    timed = at_time(day, time)
    if timed is None or time.settled or isinstance(day, DayPart) or time.since_midnight < 7 * HOUR:
        return timed
    if day.family == Family.NUMERIC and day.basis == "explicit" and time.family == Family.CLOCK:
        return timed  # a stamp counts 24 hours
    return derived(timed, partial(_morning_or_evening, day.family == Family.OFFSET), grain=timed.grain)


def _morning_or_evening(is_counted: bool, morning: Period, scene: Scene) -> Period:
    """ "Tomorrow at 7" may be either, so its window spans both and its pin names only the day.

    "Today at 11" is the evening's once the morning's has gone, but a day that is named by its date is mostly a stamp.
    """
    evening = morning.guess + 12 * HOUR
    gone = scene.direction != Direction.PAST and scene.said and morning.guess < scene.said < evening
    guess = evening if scene.of_an_evening or (gone and is_counted) else morning.guess
    return Period(morning.start, morning.stop + 12 * HOUR, guess, "hour", Named.PART_OF_DAY)
