"""What a clause's tense adds to an interval: the side of the moment of speaking that it lies on."""

from datetime import datetime, timedelta

from msgspec.structs import replace

from memlab.extractor.dating.intervals import Interval, NoDate
from memlab.extractor.model import Attachment, Mention, Outlook, Role, Shape, Tense, Timing
from memlab.extractor.times.when import Direction, Period, Unresolved, between
from memlab.temporal.bound import WITHIN_A_DAY
from memlab.temporal.calendar import DAY, LENGTHS, midnight
from memlab.temporal.claim import Kind, Status

_EVENTS = frozenset({Shape.EVENT, Shape.BY, Shape.AFTER, Shape.LATELY, Shape.SHORTLY})
# A stamp may be a little ahead of the clock of its message.
SKEW = timedelta(minutes=15)
# For a writer further east than that clock, the next day may have begun.
_FURTHEST_ZONE = timedelta(hours=12)


def kind_of(interval: Interval, timing: Timing) -> Kind:
    return "event" if interval.end is None and timing.shape in _EVENTS else "state"


def is_attached(timing: Timing, mention: Mention, interval: Interval, now: datetime | None) -> bool:
    """The shape of its clause must tie the phrase to the main verb, and the date must lie where that verb points."""
    if timing.shape in (Shape.LATELY, Shape.SHORTLY) and timing.scope != "deadline":
        return False  # "in the next two years" names no start
    if timing.attachment != Attachment.FIRM:
        return timing.attachment == Attachment.IF_AHEAD and (interval.status == "future" or _ends_later(interval, now))
    if now and mention.time == Tense.PAST and timing.shape == Shape.LAST_DAY and interval.named.stop > now + DAY:
        return False
    if now and mention.time == Tense.PAST and timing.shape == Shape.RANGE and interval.status == "ongoing":
        return mention.reaches_now or timing.is_arranged  # "Thursday to Sunday: all scraped", said on Thursday
    is_of_now = mention.time in (Tense.PRESENT, Tense.FUTURE, Tense.IMPERATIVE) and not mention.marker
    # A date in full may be told in the present tense: "Ann adopts a dog on 3 May 2023".
    is_astray = interval.basis == "relative" or mention.time == Tense.FUTURE
    return not (is_of_now and interval.status == "past" and is_astray and timing.shape in _EVENTS)


def _ends_later(interval: Interval, now: datetime | None) -> bool:
    return interval.named.stop > now if now else interval.open_side == "earlier"


def within_its_tense(interval: Interval, mention: Mention, timing: Timing, now: datetime | None) -> Interval:
    """What has happened lies before the moment of speaking, and what will happen after it."""
    if mention.marker and interval.start and interval.end is None:
        if mention.marker.dates_the_end:
            interval.start, interval.end = None, interval.start
        elif timing.shape in (Shape.EVENT, Shape.BY):
            interval.end = replace(interval.start, guess=interval.start.stop)
    start, end = interval.start, interval.end
    if now is None:
        pass
    elif timing.outlook == Outlook.PLAN:
        if start and timing.phrase.role == Role.BEFORE and start.start + DAY < now < start.stop:
            raise NoDate  # "pre-2026 accounts", said in 2026, tells of no plan
        if start and kind_of(interval, timing) == "event" and not timing.dates_a_thing:
            start = interval.start = _from(start, now)
    elif timing.direction == Direction.PAST or mention.time == Tense.PAST:
        start = interval.start = start and _up_to(start, now)
        if (
            end
            and end.grain != "day"
            and timing.shape not in (Shape.SPAN, Shape.LAST_DAY)
            and timing.direction != Direction.SOON
            and (start is None or _up_to(end, now).guess > start.guess)
        ):
            end = interval.end = _up_to(end, now)
    if start and end and end.guess == start.guess:
        end = interval.end = replace(end, guess=end.stop)
    if start and end and end.guess < start.guess:
        raise Unresolved("it would end before it starts")
    interval.status = _status(interval, now, mention, timing)
    return interval


def _up_to(period: Period, now: datetime) -> Period:
    if not period.start <= now < period.stop or period.grain == "unknown":
        return period
    stop = min(period.stop, now + LENGTHS["second"] if period.grain in WITHIN_A_DAY else midnight(now) + DAY)
    guess = period.guess
    if guess > now:
        is_one_day = stop - period.start == DAY
        guess = (between(period.start, now, "hour") if is_one_day else between(period.start, stop, period.grain)).guess
    return Period(period.start, stop, guess, period.grain, period.name)


def _from(period: Period, now: datetime) -> Period:
    if not period.start <= now < period.stop or period.grain == "unknown":
        return period
    start = now if period.grain in WITHIN_A_DAY else max(period.start, midnight(now))
    guess = period.guess if period.guess >= start else between(start, period.stop, period.grain).guess
    return Period(start, period.stop, guess, period.grain, period.name)


def _status(interval: Interval, now: datetime | None, mention: Mention, timing: Timing) -> Status:
    kind, start, end, time = kind_of(interval, timing), interval.start, interval.end, mention.time
    if now is None:
        if kind == "state" and end is None:
            return "future" if time == Tense.FUTURE else "ongoing"
        return "past" if time == Tense.PAST else "future" if time == Tense.FUTURE or kind == "event" else "ongoing"
    points_back = timing.direction == Direction.PAST and timing.outlook is None
    if start and start.start > now:
        if points_back and start.start - now < DAY and (interval.basis == "explicit" or start.start.day == now.day):
            return "past"  # the message's clock is off
        if timing.outlook == Outlook.UNDER_WAY and interval.basis == "relative" and start.start.date() == now.date():
            return "ongoing"
        is_a_stamp = (
            interval.basis == "explicit"
            and timing.outlook != Outlook.PLAN
            and start.start - now <= (DAY if start.grain == "second" or timing.outlook == Outlook.RECORDED else SKEW)
        )
        if is_a_stamp and start.grain == "day" and start.start - now <= _FURTHEST_ZONE:
            return "ongoing"
        return "past" if is_a_stamp and start.grain in WITHIN_A_DAY else "future"
    if kind == "event" and start:
        if start.stop <= now or points_back:
            return "past"
        return "future" if timing.outlook == Outlook.PLAN or timing.shape == Shape.SHORTLY else "ongoing"
    if end and (end.stop <= now or (end.start <= now and points_back)):
        return "past"
    return "future" if start and start.stop > now and time == Tense.FUTURE else "ongoing"
