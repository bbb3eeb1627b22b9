"""How the other dates of a message, and the day on which it was said, bear on a phrase that names no year or day."""

import re
from datetime import datetime, timedelta

from msgspec.structs import replace

from memlab.extractor.dating.intervals import Interval, interval_of
from memlab.extractor.dating.tenses import SKEW
from memlab.extractor.model import SELF, Mention, Outlook, Role, Shape, Tense, Timing
from memlab.extractor.times.clock import Clock
from memlab.extractor.times.when import SIZE, Direction, Family, Period, Recurring, Scene, Unresolved, When
from memlab.temporal.bound import WITHIN_A_DAY
from memlab.temporal.calendar import DAY

# A text whose last date is older than this tells of history, and no longer counts from the day of writing.
_HISTORY = 3 * 365 * DAY
_HALF_A_YEAR, _EIGHT_MONTHS = 190 * DAY, 240 * DAY
# Further into a text than this many characters, "the next day" follows some day that the text has in mind.
_OPENING = 80
_SAVED_WITHIN = 2 * DAY
_BEFORE_A_STAMP, _AFTER_A_STAMP = re.compile(r"\W*").fullmatch, re.compile(r"\**(?:[:\]]| [-–—] )").match
_LAST_EVENING = timedelta(hours=14)
# "Working at 3am", said at half past three, is not tomorrow's.
_JUST_GONE = timedelta(minutes=90)
_NEARLY_A_YEAR = 345 * DAY


def _first_of(timing: Timing) -> When | None:
    return timing.phrase.range.first if timing.phrase.range else timing.phrase.when


def comes_yearly(timing: Timing) -> bool:
    when = _first_of(timing)
    return isinstance(when, Recurring) and when.cycle == "year"


def stays_in_its_year(timing: Timing, previous: Period, scene: Scene) -> bool:
    """As December does in "left in October 2000 and came back in December"."""
    when = timing.phrase.when
    return (
        isinstance(when, Recurring)
        and (when.cycle, timing.direction, timing.shape) == ("year", Direction.PAST, Shape.EVENT)
        and SIZE[previous.grain] <= SIZE["month"]
        and not (scene.said and (scene.said - previous.guess).days < 366)
    )


def may_lie_the_other_way(timing: Timing, named: Period, scene: Scene) -> bool:
    """Whether a date with no year, or a time with no day, was put so far off that the nearer one may be meant."""
    when = _first_of(timing)
    if scene.said is None or when is None or when.basis == "explicit" or timing.phrase.role == Role.SINCE:
        return False
    if isinstance(when, Recurring) and when.cycle == "day":
        return timing.direction_is_unsure and abs(scene.said - named.start) > 0.75 * DAY
    return abs(scene.said - named.start) > (_HALF_A_YEAR if timing.direction_is_unsure else _NEARLY_A_YEAR)


def nearer_if_meant(timing: Timing, far: Interval, scene: Scene) -> Interval:
    """Chooses between the date that tense points to and the nearest one. Raises where neither can be trusted."""
    now, named = scene.now, far.named
    try:
        near = interval_of(timing, timing.phrase, replace(scene, direction=Direction.NEAREST))
    except Unresolved:
        if timing.direction_is_unsure:
            raise
        return far
    distance = abs(now - named.start)
    if comes_yearly(timing) and not timing.phrase.range and abs(now - near.named.start) > _NEARLY_A_YEAR:
        raise Unresolved("no year near the message has that day")
    if abs(named.start - near.named.start) <= DAY:
        return near
    is_later_today = named.grain in WITHIN_A_DAY and near.named.guess.date() == now.date()
    # "Has 25 goals by July 9", said on July 10
    has_just_passed = (timing.phrase.role, named.grain) == (Role.BY, "day") and named.start > now
    if timing.direction_is_unsure and distance < _EIGHT_MONTHS:
        raise Unresolved("nothing shows whether it is the one before or the one to come")
    if is_later_today or has_just_passed or timing.direction_is_unsure:
        timing.direction = Direction.NEAREST
        return near
    # "Tested them on June 30", said on June 20, is a slip or a wrong clock as often as it is last year's.
    is_a_feast = timing.phrase.when is not None and timing.phrase.when.family == Family.HOLIDAY
    is_a_day = SIZE[named.grain] <= SIZE["day"] and not is_a_feast
    if is_a_day and timing.phrase.role in (Role.AT, Role.RANGE) and named.start < now:
        raise Unresolved("its tense puts it nearly a year back, though it is only days ahead")
    return far


def is_adrift(mention: Mention, timing: Timing, last: Period | None, is_near: bool, now: datetime) -> bool:
    """Whether the phrase counts from a time that the words do not give. `last` is the date named before it."""
    when = _first_of(timing)
    if when is None or timing.event or timing.phrase.role == Role.SINCE:
        return False
    if when.basis == "anchor":
        if last is None or not is_near:
            # "Further north than the previous day" does not mean yesterday, nor "he dies the next day" tomorrow.
            is_a_step = mention.time == Tense.PRESENT and (when.family, when.grain) == (Family.CHAIN, "day")
            points_ahead = timing.direction in (Direction.FUTURE, Direction.SOON)
            is_a_plan = (mention.subject == SELF or when.grain in ("day", "hour")) and points_ahead and not is_a_step
            is_early = timing.span[0] < _OPENING * (2 if mention.time == Tense.PAST else 1)
            counts_from_now = (is_a_plan or mention.time == Tense.FUTURE) and is_early
            return timing.direction != Direction.PAST and not counts_from_now
        # "By then" cannot mean a day that is gone, unless its clause is in the past tense too.
        tells_of_then = mention.time == Tense.NONE or (mention.time == Tense.PAST and not mention.reaches_now)
        return now - last.stop > DAY and not tells_of_then
    if last is None or not isinstance(when, Recurring):
        return False
    if when.cycle in ("day", "half day"):
        # A time of day belongs to the day that the text is about, which was named too far back to be sure of.
        return not is_near and last.grain == "day" and not last.start <= now < last.stop
    if when.cycle in ("week", "month") and is_near and last.grain in ("day", "week", "minute"):
        # After "the conference is on 19 May", "on Friday" may be that week's as well as this one's.
        return last.start - now > 14 * DAY and timing.direction != Direction.PAST and not timing.follows_the_last
    is_history = now - last.stop > _HISTORY and mention.time == Tense.PAST and mention.subject != SELF
    return is_history and when.cycle == "year" and not is_near


def is_on_no_sure_day(timing: Timing, named: Period, said: datetime) -> bool:
    """Whether a time of day lies where a wrong clock, or another zone's, is as likely.

    So it does in "finished at 15:11" said at noon. One that is still to come needs a sign of a plan, which
    "21:12 - sync" lacks.
    """
    ends = timing.phrase.range[:2] if timing.phrase.range else (timing.phrase.when,)
    has_no_day = all(isinstance(end, Recurring) and end.cycle in ("day", "half day") for end in ends if end)
    if not (has_no_day and any(ends) and named.grain in WITHIN_A_DAY):
        return False
    if named.start - said > SKEW:
        has_just_gone = named.start - said > DAY - _JUST_GONE
        is_late_for_a_guess = (
            isinstance(ends[0], Clock) and not ends[0].settled and named.start.hour >= 22 and said.hour < 17
        )
        return (
            has_just_gone
            or is_late_for_a_guess
            or (timing.direction == Direction.NEAREST and timing.outlook != Outlook.PLAN)
        )
    return said - named.start > _LAST_EVENING and named.start.date() != said.date()


def dates_an_old_text(text: str, timing: Timing, named: Period, said: datetime) -> bool:
    """As the first line of old minutes does, "## Standup 2018-05-29", or the stamp in "2026-02-15: he left today"."""
    if SIZE[named.grain] > SIZE["day"] or said - named.stop <= _SAVED_WITHIN:
        return False
    first, stop = timing.span
    if not text.startswith("#"):
        is_one_entry = "\n" not in text.strip() and not counts_from_today(timing)
        return is_one_entry and bool(_BEFORE_A_STAMP(text, 0, first) and _AFTER_A_STAMP(text, stop))
    heading = text.partition("\n")[0].rstrip(")* \r")
    return stop <= len(heading) and (heading[stop : stop + 1] in ".:" or timing.pinned is not None)


def counts_from_today(timing: Timing) -> bool:
    when = _first_of(timing)
    return when is None or (when.basis == "relative" and not comes_yearly(timing))
