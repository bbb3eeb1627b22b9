"""Times of day, parts of the day, and their zones."""

import re
from dataclasses import dataclass, replace
from datetime import datetime, timedelta

from memlab.extractor.engine.grammar import Rules
from memlab.extractor.english.phrases.leads import leads
from memlab.extractor.english.phrases.offsets import unit_beside, unit_from_now
from memlab.extractor.times.clock import HOUR, Clock, PartOfDay, clock
from memlab.extractor.times.when import (
    Direction,
    Family,
    Named,
    Period,
    Scene,
    Single,
    Unresolved,
    When,
    derived,
    narrowed,
)
from memlab.temporal.calendar import DAY, LENGTHS, start_of

RULES = Rules()
digits, rule, words = RULES.digits, RULES.rule, RULES.words

_HOUR_LEADS = leads("at around") - {"from", "after", "through", "starting"}
_CLOCK_LEADS = leads("at around about for to is")
# Before this hour, the night still belongs to the evening before.
_NIGHT_ENDS = 5


def _reading(hour: int, minute: int | None = None, second: int | None = None, *, padded: bool = False) -> Clock | None:
    if hour > 24 or (minute or 0) > 59 or (second or 0) > 59:
        return None
    settled = padded or not 1 <= hour <= 12 or second is not None
    since_midnight = timedelta(hours=hour if settled else hour % 12, minutes=minute or 0, seconds=second or 0)
    return clock(since_midnight, "minute" if second is None else "second", settled=settled)


def _part(first: int, guess: int, last: int) -> PartOfDay:
    def inside(day: datetime, _: Scene) -> Period:
        return Period(day + first * HOUR, day + last * HOUR, day + guess * HOUR, "hour", Named.PART_OF_DAY)

    return PartOfDay("day", inside, (first, guess, last), grain="hour", family=Family.PART_OF_DAY, leads=frozenset())


MORNING, AFTERNOON, EVENING, NIGHT = _part(4, 9, 12), _part(12, 14, 18), _part(17, 19, 24), _part(18, 21, 30)
PARTS_OF_DAY = {
    "morning morn": MORNING,
    "afternoon arvo": AFTERNOON,
    "evening eve": EVENING,
    "night nite": NIGHT,
    "lunchtime lunch": _part(11, 12, 15),
}
TONIGHT = "tonight tonite 2nite 2night tn"
words("daypart", PARTS_OF_DAY)
words("tonight", {TONIGHT: NIGHT})
words("meridiem", {"am a.m. a.m": MORNING, "pm p.m. p.m": AFTERNOON})
words("clock", {"noon midday": clock(12 * HOUR, "minute", settled=True)})
words("clock", {"midnight": clock(24 * HOUR, "minute", settled=True)})


@digits("clock", "9:30")
def with_colon(token: str) -> Clock | None:
    if not (parts := re.fullmatch(r"(\d\d?):(\d\d)(?::(\d\d)(?:[.,]\d+)?)?", token)):
        return None
    time = _reading(int(parts[1]), int(parts[2]), int(parts[3]) if parts[3] else None, padded=token[0] == "0")
    return time and replace(time, leads=_CLOCK_LEADS)


@digits("hour", "9.30", "930", "1930")
def with_point(token: str) -> When | None:
    parts = re.fullmatch(r"(\d\d?)\.(\d\d)", token) or re.fullmatch(r"([01]\d|2[0-3]|[1-9])([0-5][05])", token)
    time = _reading(int(parts[1]), int(parts[2]), padded=token[0] == "0") if parts else None
    return time and replace(time, family=Family.HOUR, leads=frozenset({"at"} if token[0] == "0" else ()))


@rule("hour", "<number>")
def bare_hour(hour: int) -> When | None:
    time = _reading(hour) if 1 <= hour <= 12 else None
    return time and replace(time, family=Family.HOUR, leads=_HOUR_LEADS)


@rule("hour", "<spelled> -|oh? <spelled> minutes?")
def spoken(hour: int, minute: int) -> When | None:
    time = _reading(hour, minute) if hour <= 12 else None
    return time and replace(time, family=Family.HOUR, leads=_HOUR_LEADS)


@rule("clock", "<hour> o'clock|oclock|ish|sharp", "<hour> - ish")
def on_the_hour(hour: Clock) -> When:
    return replace(hour, family=Family.CLOCK, leads=None)


@rule("clock", "<number> minutes|mins? {past|after} <hour>|<clock>", "<number> minutes|mins {to} <hour>|<clock>")
def minutes_from(minutes: int, direction: str, hour: Clock) -> When | None:
    if minutes > 59:
        return None
    moved = hour.since_midnight + timedelta(minutes=-minutes if direction == "to" else minutes)
    time = clock(moved if hour.settled else moved % (12 * HOUR), "minute", settled=hour.settled)
    return replace(time, leads=_CLOCK_LEADS)


@rule("clock", "a? {half|quarter} {past|after|to} <hour>|<clock>")
def fraction_from(fraction: str, direction: str, hour: Clock) -> When | None:
    return minutes_from(30 if fraction == "half" else 15, direction, hour)


@rule("clock", "<hour> in the <daypart>", "<hour> at <daypart>")
def hour_in_part(hour: Clock, part: PartOfDay) -> Clock:
    """With no preposition, "one at night" and "two in the morning" may be tablets."""
    is_a_dose = hour.since_midnight in (HOUR, 2 * HOUR)
    return replace(in_part(hour, part), leads=_CLOCK_LEADS if is_a_dose else None)


@rule("clock", "<hour>|<clock> <meridiem>", "<clock> in the <daypart>", "<clock> at <daypart>")
def in_part(time: Clock, part: PartOfDay) -> Clock:
    if time.settled and part is MORNING and 12 * HOUR <= time.since_midnight < 13 * HOUR:
        return clock(time.since_midnight - 12 * HOUR, time.grain, settled=True)
    if time.settled:
        padded_morning = part.hours[0] >= 12 and HOUR <= time.since_midnight < 12 * HOUR and part is not NIGHT
        return clock(time.since_midnight + 12 * HOUR * padded_morning, time.grain, settled=True)
    after_midnight = part is NIGHT and time.since_midnight < _NIGHT_ENDS * HOUR
    later = 24 if after_midnight else 12 if part.hours[1] >= 12 and time.since_midnight < 11 * HOUR else 0
    later = 12 if part.hours[0] >= 12 and not later else later
    return clock(time.since_midnight + later * HOUR, time.grain, settled=True)


@rule("clock", "<hour> hrs|hours")
def military(time: Clock) -> When | None:
    return replace(time, family=Family.CLOCK, leads=frozenset({"at"})) if time.settled else None


@rule("clock", "12 {noon|midnight}")
def twelve(name: str) -> When:
    return clock((12 if name == "noon" else 24) * HOUR, "minute", settled=True)


@rule("when", "<clock>|<hour>")
def time_alone(time: When) -> When:
    return time


@rule("daypart", "{early|late} in? the? <daypart>")
def early_or_late(edge: str, part: PartOfDay) -> When:
    first, guess, last = part.hours
    return (
        _part(first, max(first, guess - 2), guess + 1)
        if edge == "early"
        else _part(guess, guess + 2, max(last, guess + 3))
    )


@rule("daypart", "mid -? <daypart>")
def middle_of(part: PartOfDay) -> When | None:
    guess = part.hours[1] + 1
    return _part(guess - 1, guess, guess + 2) if part is MORNING or part is AFTERNOON or part is EVENING else None


@dataclass(frozen=True, slots=True)
class DayPart(Single):
    """A part of a known day, which can still take a time: "last night at 9"."""

    day: When
    part: PartOfDay


@rule("daytime", "<when> ,|-? <meridiem>")
def half_of_day(day: When, half: PartOfDay) -> When | None:
    """As in "Friday pm". After a figure it belongs to the figure: "3 March 9 am"."""
    return None if day.family in (Family.DATE, Family.NUMERIC) else part_of(day, half)


@rule("daytime", "<when> ,|-? <daypart>", "<when> ,? in|at|during the? <daypart>")
def part_of(day: When, part: PartOfDay) -> When | None:
    if day.grain != "day" or day.family in (Family.DAY_OF_MONTH, Family.CURRENT, Family.POSSESSIVE):
        return None
    when = narrowed(part, day)
    return DayPart(when.locate, day, part, grain="hour", family=day.family, basis=day.basis)


@rule("daytime", "the eve of <when>")
def eve_of(day: When) -> When | None:
    return unit_beside("day", "before", day) if day.grain == "day" else None


@rule("daytime", "the? <daypart> of|on <when>")
def part_of_named(part: PartOfDay, day: When) -> When | None:
    return part_of(day, part)


@rule("daytime", "the? <daypart> {before|after} <when>", "the? <daypart> {prior} to <when>")
def part_beside(part: PartOfDay, direction: str, day: When) -> When | None:
    beside = unit_beside("day", direction, day) if day.grain == "day" and day.family != Family.DAY_OF_MONTH else None
    return beside and part_of(beside, part)


@rule("daytime", "this <daypart>|<meridiem>", "<tonight>")
def part_of_today(part: PartOfDay) -> When | None:
    def day(scene: Scene) -> Period:
        still_last_night = part.hours[0] >= 17 and scene.now.hour < 15 and scene.direction == Direction.PAST
        return unit_from_now("day", -still_last_night).locate(scene)

    return part_of(Single(day, grain="day", family=Family.OFFSET), part)


@rule("daytime", "last {night|nite|nights|evening}", "{lastnight|overnight}")
def last_night(name: str) -> When | None:
    night = part_of(unit_from_now("day", -1), EVENING if name == "evening" else NIGHT)
    return night and replace(night, family=Family.OVERNIGHT if name == "overnight" else Family.OFFSET)


@rule("daytime", "ytd <daypart>")
def part_of_yesterday(part: PartOfDay) -> When | None:
    """In Singapore "ytd" is yesterday."""
    return part_of(unit_from_now("day", -1), part)


@rule("daytime", "the night before last")
def night_before_last() -> When | None:
    return part_of(unit_from_now("day", -2), NIGHT)


def _next_morning(scene: Scene) -> Period:
    """What "I'll call in the morning" means, if it is said at night."""
    if _NIGHT_ENDS <= scene.now.hour < 17:
        raise Unresolved("the words do not say which morning")
    return MORNING.begins_after(scene.now - _NIGHT_ENDS * HOUR, scene)


NEXT_MORNING = Single(_next_morning, grain="hour", family=Family.NEXT_MORNING)


@rule("when", "<daytime>")
def daytime(when: When) -> When:
    return when


def at_time(day: When, time: Clock) -> When | None:
    if isinstance(day, DayPart):
        small_hours = day.part is NIGHT and time.settled and time.since_midnight < _NIGHT_ENDS * HOUR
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


@rule(
    "when",
    "<when> ,|-|—? at|@|around|about|~? <clock>",
    "<when> ,? at|@|around|about <hour>",
    "<when> at around|about <clock>|<hour>",
    "<when> ( <clock> )",
)
def day_then_time(day: When, time: Clock) -> When | None:
    timed = at_time(day, time)
    if timed is None or time.settled or isinstance(day, DayPart) or time.since_midnight < 7 * HOUR:
        return timed
    if day.family == Family.NUMERIC and day.basis == "explicit" and time.family == Family.CLOCK:
        return timed  # a stamp counts 24 hours
    return derived(timed, _morning_or_evening, grain=timed.grain)


def _morning_or_evening(morning: Period, scene: Scene) -> Period:
    """ "Tomorrow at 7" may be either, so its window spans both and its pin names only the day."""
    evening = morning.guess + 12 * HOUR
    gone = scene.direction != Direction.PAST and scene.said and morning.guess < scene.said < evening
    guess = evening if scene.of_an_evening or gone else morning.guess
    return Period(morning.start, morning.stop + 12 * HOUR, guess, "hour", Named.PART_OF_DAY)


@rule("when", "<clock>|<hour> ,? on? <when>")
def time_then_day(time: Clock, day: When) -> When | None:
    timed = day_then_time(day, time) if day.leads is None or time.family == Family.CLOCK else None
    return timed and replace(timed, leads=time.leads if time.family == Family.HOUR else None)


@rule("when", "eod|cob|eob", "close of business|play", "end of day|business|play")
def end_of_today() -> When:
    return end_of_day(unit_from_now("day", 0))


@rule("when", "eod|cob|eob on? <when>", "<when> eod|cob|eob", "close|end of business|play|day on? <when>")
def end_of_named_day(day: When) -> When | None:
    return end_of_day(day) if day.grain == "day" else None


def end_of_day(day: When) -> When:
    def evening(period: Period, _: Scene) -> Period:
        stop = start_of(period.stop, "day")
        return Period(stop - 8 * HOUR, stop, stop - LENGTHS["second"], "hour", Named.PART_OF_DAY)

    return derived(day, evening, grain="hour", family=Family.END)
