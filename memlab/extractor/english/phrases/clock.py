"""Times of day, parts of the day, and their zones."""

import re
from datetime import timedelta

from msgspec.structs import replace

from memlab.extractor.engine.grammar import Rules
from memlab.extractor.english.phrases.leads import leads
from memlab.extractor.english.phrases.offsets import unit_beside
from memlab.extractor.times.clock import HOUR, Clock, PartOfDay, clock
from memlab.extractor.times.day_parts import (
    AFTERNOON,
    EVENING,
    MORNING,
    NIGHT,
    NIGHT_ENDS,
    day_then_time,
    in_part,
    part_of,
    part_of_day,
    part_of_today,
    time_of_day,
)
from memlab.extractor.times.offsets import unit_from_now
from memlab.extractor.times.when import Family, Named, Period, Scene, Single, Unresolved, When, derived
from memlab.temporal.calendar import LENGTHS, start_of

RULES = Rules()
digits, rule, words = RULES.digits, RULES.rule, RULES.words

_HOUR_LEADS = leads("at around") - {"from", "after", "through", "starting"}
_CLOCK_LEADS = leads("at around about for to is")


PARTS_OF_DAY = {
    "morning morn": MORNING,
    "afternoon arvo": AFTERNOON,
    "evening eve": EVENING,
    "night nite": NIGHT,
    "lunchtime lunch": part_of_day(11, 12, 15),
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
    time = time_of_day(int(parts[1]), int(parts[2]), int(parts[3]) if parts[3] else None, padded=token[0] == "0")
    return time and replace(time, leads=_CLOCK_LEADS)


@digits("hour", "9.30", "930", "1930")
def with_point(token: str) -> When | None:
    parts = re.fullmatch(r"(\d\d?)\.(\d\d)", token) or re.fullmatch(r"([01]\d|2[0-3]|[1-9])([0-5][05])", token)
    time = time_of_day(int(parts[1]), int(parts[2]), padded=token[0] == "0") if parts else None
    return time and replace(time, family=Family.HOUR, leads=frozenset({"at"} if token[0] == "0" else ()))


@rule("hour", "<number>")
def bare_hour(hour: int) -> When | None:
    time = time_of_day(hour) if 1 <= hour <= 12 else None
    return time and replace(time, family=Family.HOUR, leads=_HOUR_LEADS)


@rule("hour", "<spelled> -|oh? <spelled> minutes?")
def spoken(hour: int, minute: int) -> When | None:
    time = time_of_day(hour, minute) if hour <= 12 else None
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


rule("clock", "<hour>|<clock> <meridiem>", "<clock> in the <daypart>", "<clock> at <daypart>")(in_part)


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
        part_of_day(first, max(first, guess - 2), guess + 1)
        if edge == "early"
        else part_of_day(guess, guess + 2, max(last, guess + 3))
    )


@rule("daypart", "mid -? <daypart>")
def middle_of(part: PartOfDay) -> When | None:
    guess = part.hours[1] + 1
    return part_of_day(guess - 1, guess, guess + 2) if part is MORNING or part is AFTERNOON or part is EVENING else None


@rule("daytime", "<when> ,|-? <meridiem>")
def half_of_day(day: When, half: PartOfDay) -> When | None:
    """As in "Friday pm". After a figure it belongs to the figure: "3 March 9 am"."""
    return None if day.family in (Family.DATE, Family.NUMERIC) else part_of(day, half)


rule("daytime", "<when> ,|-? <daypart>", "<when> ,? in|at|during the? <daypart>")(part_of)


@rule("daytime", "the eve of <when>")
def eve_of(day: When) -> When | None:
    return unit_beside("day", "before", day) if day.grain == "day" else None


@rule("daytime", "in the <daypart> <nearby>")
def part_then_named_day(part: PartOfDay, offset: int) -> When | None:
    """I swam in the morning today. => past 2026-05-13T09:00"""
    return part_of(unit_from_now("day", offset), part)


@rule("daytime", "the? <daypart> of|on <when>")
def part_of_named(part: PartOfDay, day: When) -> When | None:
    return part_of(day, part)


@rule("daytime", "the? <daypart> {before|after} <when>", "the? <daypart> {prior} to <when>")
def part_beside(part: PartOfDay, direction: str, day: When) -> When | None:
    beside = unit_beside("day", direction, day) if day.grain == "day" and day.family != Family.DAY_OF_MONTH else None
    return beside and part_of(beside, part)


rule("daytime", "this <daypart>|<meridiem>", "<tonight>")(part_of_today)


@rule("daytime", "last {night|nite|nights|evening}", "{lastnight|overnight}")
def last_night(name: str) -> When | None:
    night = part_of(unit_from_now("day", -1), EVENING if name == "evening" else NIGHT)
    return night and replace(night, family=Family.OVERNIGHT if name == "overnight" else Family.OFFSET)


@rule("daytime", "ytd <daypart>")
def part_of_yesterday(part: PartOfDay) -> When | None:
    """In Singapore "ytd" is yesterday."""
    return part_of(unit_from_now("day", -1), part)


@rule("daytime", "the? night before last")
def night_before_last() -> When | None:
    return part_of(unit_from_now("day", -2), NIGHT)


def _next_morning(scene: Scene) -> Period:
    """What "I'll call in the morning" means, if it is said at night."""
    if NIGHT_ENDS <= scene.now.hour < 17:
        raise Unresolved("the words do not say which morning")
    return MORNING.begins_after(scene.now - NIGHT_ENDS * HOUR, scene)


NEXT_MORNING = Single(_next_morning, grain="hour", family=Family.NEXT_MORNING)


@rule("when", "<daytime>")
def daytime(when: When) -> When:
    return when


rule(
    "when",
    "<when> ,|-|—? at|@|around|about|~? <clock>",
    "<when> ,? at|@|around|about <hour>",
    "<when> at around|about <clock>|<hour>",
    "<when> ( <clock> )",
)(day_then_time)


@rule("when", "<clock> ,? on? <when>", "<hour> ,? on <when>")
def time_then_day(time: Clock, day: When) -> When | None:
    timed = day_then_time(day, time) if day.leads is None or time.family == Family.CLOCK else None
    return timed and replace(timed, leads=time.leads if time.family == Family.HOUR else None)


@rule("when", "<hour> ,? <when>")
def hour_then_day(time: Clock, day: When) -> When | None:
    """A bare figure before a month is its day.

    It has rained since 1 Sep 23 until today. => past 2023-09-01..2026-05-14
    We meet at 3 Friday. => future 2026-05-15T15:00
    """
    return None if day.family == Family.DATE else time_then_day(time, day)


@rule("when", "<clock> - <when>")
def time_then_full_date(time: Clock, day: When) -> When | None:
    return time_then_day(time, day) if day.basis == "explicit" else None


@rule("when", "eod|cob|eob", "close of business|play", "end of day|business|play")
def end_of_today() -> When:
    """With no preposition it mostly names a kind of report, or is some other abbreviation."""
    return replace(end_of_day(unit_from_now("day", 0)), leads=frozenset({"by", "before", "until", "at", "due"}))


@rule("when", "eod|cob|eob on? <when>", "<when> eod|cob|eob", "close|end of business|play|day on? <when>")
def end_of_named_day(day: When) -> When | None:
    return end_of_day(day) if day.grain == "day" else None


def end_of_day(day: When) -> When:
    def evening(period: Period, _: Scene) -> Period:
        stop = start_of(period.stop, "day")
        return Period(stop - 8 * HOUR, stop, stop - LENGTHS["second"], "hour", Named.PART_OF_DAY)

    return derived(day, evening, grain="hour", family=Family.END)
