"""Times of day, and parts of the day."""

from datetime import UTC, timedelta, timezone

from memlab.extractor.languages.meanings.registry import NEVER_ALONE, meaning
from memlab.extractor.times import day_parts, offsets
from memlab.extractor.times.clock import HOUR, Clock, PartOfDay, clock, from_zone
from memlab.extractor.times.when import Family, When, derived


@meaning("clock")
def time(hour: int, minute: int | None = None, second: int | None = None) -> When | None:
    """Nine o'clock, 9h30, in words that show it to be a time of day."""
    return day_parts.time_of_day(hour, minute, second)


@meaning("clock")
def time_of_24(hour: int, minute: int | None = None) -> When | None:
    """5h30, in a language where that is never the afternoon."""
    return day_parts.time_of_day(hour, minute, padded=hour < 7)


@meaning("hour")
def hour(number: int) -> When | None:
    """A bare 9, which other patterns may take for a time of day."""
    return day_parts.time_of_day(number)


@meaning("clock")
def on_the_clock(time: Clock) -> When:
    """A bare hour with a word that settles it, or a time of day with a word that changes nothing."""
    return time


@meaning("clock")
def minutes_past(time: Clock, minutes: int) -> When | None:
    """Twenty past nine."""
    if abs(minutes) > 59 or time.since_midnight % HOUR:
        return None
    moved = time.since_midnight + timedelta(minutes=minutes)
    return clock(moved if time.settled else moved % (12 * HOUR), "minute", settled=time.settled)


@meaning("clock")
def minutes_to(time: Clock, minutes: int) -> When | None:
    """Twenty to nine."""
    return minutes_past(time, -minutes)


@meaning("clock")
def half_to(time: Clock) -> When | None:
    """Half past eight, in a language that says "half nine"."""
    return minutes_past(time, -30)


@meaning("clock")
def in_part(time: Clock, daypart: PartOfDay) -> When:
    """Nine in the evening."""
    return day_parts.in_part(time, daypart)


@meaning("when")
def part_of(when: When, daypart: PartOfDay) -> When | None:
    """Tomorrow evening."""
    return day_parts.part_of(when, daypart) if when.leads is None else None


@meaning("when")
def part_of_today(daypart: PartOfDay) -> When | None:
    """This evening."""
    return day_parts.part_of_today(daypart)


@meaning("when")
def part_of_yesterday(daypart: PartOfDay = day_parts.NIGHT) -> When | None:
    """Last night."""
    return day_parts.part_of(offsets.unit_from_now("day", -1), daypart)


@meaning("when")
def part_of_tomorrow(daypart: PartOfDay) -> When | None:
    """Tomorrow night, in one word."""
    return day_parts.part_of(offsets.unit_from_now("day", 1), daypart)


@meaning("when")
def at_time(when: When, time: Clock) -> When | None:
    """Tomorrow at nine."""
    if isinstance(when, day_parts.DayPart) and time.settled:
        time = day_parts.in_part(time, when.part)
    return None if when.leads == NEVER_ALONE else day_parts.day_then_time(when, time)


@meaning("when")
def in_zone(when: When, sign: str | None = None, size: Clock | int | None = None) -> When | None:
    """09:30 UTC, 09:30+02:00."""
    ahead = size.since_midnight if isinstance(size, Clock) else (size or 0) * HOUR
    if when.family != Family.DAY_AND_TIME or ahead > 14 * HOUR:
        return None
    zone = timezone(-ahead if sign == "-" else ahead) if ahead else UTC
    return derived(when, lambda period, scene: from_zone(period, zone, scene), grain=when.grain, family=Family.ZONED)
