"""Turns the mentions of one message into claims, in order, so that each can count from those before it."""

from collections.abc import Iterator, Sequence
from datetime import datetime, tzinfo

from msgspec.structs import replace

from memlab.extractor.dating.anchors import Event, Events, EventsWith, period_of
from memlab.extractor.dating.doubts import in_any_zone, loosened
from memlab.extractor.dating.intervals import Interval, NoDate, interval_of
from memlab.extractor.dating.neighbours import (
    comes_yearly,
    counts_from_today,
    dates_an_old_text,
    is_adrift,
    is_on_no_sure_day,
    may_lie_the_other_way,
    nearer_if_meant,
    stays_in_its_year,
)
from memlab.extractor.dating.pins import Pins
from memlab.extractor.dating.tenses import is_attached, kind_of, within_its_tense
from memlab.extractor.model import Language, Mention, Pin, Role, Shape, Tense, Timing, WrittenPin
from memlab.extractor.times.when import Direction, Period, Scene, Uncounted, Unresolved
from memlab.temporal import Basis, Bound, Claim, DateOrder
from memlab.temporal.calendar import DAY, in_zone, is_unknown, wall_clock
from memlab.temporal.claim import TENSE_ONLY, Status

_STARTS = frozenset({Shape.START, Shape.EVENT, Shape.ELAPSED, Shape.STAY})
_ENDS = frozenset({Shape.END, Shape.LAST_DAY, Shape.REMAINING})
_OCCASIONS = frozenset({Shape.EVENT, Shape.STAY, Shape.RANGE})
# "Two days later" counts from a date no more than this many characters before it.
_REACH = 200
_SHAPE_OF_A_PIN = {Role.SINCE: Shape.START, Role.UNTIL: Shape.END, Role.BY: Shape.BY}
# A longer text, or one of several lines, is about matters of its own: its "the fix" is none from an earlier message.
_BRIEF = 400
_RECENT = 21 * DAY


class Dating:
    """Collects, beside the claims, the pins to insert, the events dated and the stems of those that were asked for."""

    __slots__ = (
        "asked",
        "earlier",
        "events",
        "is_from_an_earlier_day",
        "language",
        "own_events",
        "pins",
        "previous_at",
        "previous_is_rough",
        "said_at",
        "scene",
        "text",
        "written",
    )

    def __init__(
        self,
        text: str,
        said_at: datetime | None,
        zone: tzinfo,
        language: Language,
        date_order: DateOrder | None,
        earlier: EventsWith | None,
    ) -> None:
        self.text, self.said_at, self.language, self.earlier = text, said_at, language, earlier
        self.scene = Scene(said_at and wall_clock(said_at), (said_at and said_at.tzinfo) or zone, date_order)
        self.previous_is_rough = self.is_from_an_earlier_day = False
        self.previous_at = 0
        self.pins = Pins()
        self.written: dict[tuple[str, Direction], WrittenPin] = {}
        self.events: list[Event] = []
        self.own_events: Events | None = None
        self.asked: list[str] = []

    @property
    def so_far(self) -> Bound:
        return Bound(None, None, self.said_at, "unknown", "tense")

    def claims_of(self, mention: Mention) -> list[Claim]:
        claims: list[Claim] = []
        shape = None
        for timing in mention.timings:
            if (claim := self._timed(mention, timing)) is None:
                continue
            shapes = {shape, timing.shape}
            if claims and shapes & _STARTS and shapes & _ENDS and (both := _fused(claims[-1], claim)):
                claims[-1], shape = both, None
            else:
                claims.append(claim)
                shape = timing.shape
        return claims

    def untimed(self, mention: Mention) -> Claim:
        """What tense, or a sign of an ending, tells by itself."""
        span, so_far, is_past = mention.span, self.so_far, mention.time == Tense.PAST
        rule, tense, asserted = mention.marker.name if mention.marker else TENSE_ONLY, mention.tense, mention.asserted
        if mention.marker or (is_past and mention.is_state and not mention.reaches_now):
            return Claim(span, None, None, rule, tense, "state", "past", None, so_far, asserted)
        if mention.time == Tense.FUTURE:
            start = Bound(None, self.said_at, None, "unknown", "tense")
            return Claim(span, None, None, rule, tense, "event", "future", start, None, asserted)
        if is_past and not mention.is_state:
            return Claim(span, None, None, rule, tense, "event", "past", so_far, None, asserted)
        return Claim(span, None, None, rule, tense, "state", "ongoing", so_far, None, asserted)

    def _timed(self, mention: Mention, timing: Timing) -> Claim | None:
        phrase, reason = self.text[timing.span[0] : timing.span[1]], None
        # The same words are pinned once in a message, and the pin holds for them all.
        if timing.pinned:
            self.written[phrase.lower(), timing.direction] = timing.pinned
        elif self.written and (pinned := self.written.get((phrase.lower(), timing.direction))):
            timing = replace(timing, pinned=pinned)
        try:
            return self._dated(mention, timing, self._interval(mention, timing, phrase), phrase)
        except Uncounted:
            pass
        except Unresolved as error:
            reason = str(error)
        except (OverflowError, ValueError):
            reason = "the date lies outside the years 1 to 9999"
        except NoDate:
            if timing.phrase.length is None and timing.event is None:
                return None
        if timing.event and timing.shape in (Shape.BY, Shape.AFTER) and mention.time != Tense.PAST:
            return None
        has_lasted = timing.shape == Shape.LASTED
        if has_lasted or timing.shape in (Shape.ELAPSED, Shape.START):
            mention = replace(mention, is_state=True, time=Tense.PAST if has_lasted else Tense.PRESENT)
        bare = self.untimed(mention)
        rule = timing.rule if not mention.marker and (has_lasted or bare.end is None) else bare.rule
        scope = timing.scope if has_lasted else bare.scope
        return replace(bare, phrase=phrase, phrase_span=timing.span, rule=rule, scope=scope, unresolved=reason)

    def _interval(self, mention: Mention, timing: Timing, phrase: str) -> Interval:
        scene, pinned = self.scene, timing.pinned
        last_named, is_near = scene.previous, timing.span[0] - self.previous_at <= _REACH
        if pinned is None and scene.said and is_adrift(mention, timing, last_named, is_near, scene.said):
            raise NoDate
        if self.is_from_an_earlier_day and pinned is None and counts_from_today(timing):
            raise Unresolved("the text is headed by an earlier date, from which it may count")
        previous = scene.previous = last_named if is_near else None
        was_planned = mention.called_off and timing.span[0] > mention.span[0] and timing.dates_a_thing
        scene.direction = Direction.SOON if was_planned else timing.direction
        scene.since = timing.phrase.role == Role.SINCE
        scene.of_an_evening = timing.of_an_evening
        # In the small hours, the day that has just begun is still "Thursday" and not yet "today".
        is_night = scene.said is not None and scene.said.hour < 5 and timing.direction != Direction.PAST
        scene.skips_today = timing.skips_today and not is_night
        try:
            if timing.event and timing.phrase.needs_event:
                scene.previous = self._period_of_event(mention, timing, phrase)
            interval = self._placed(mention, timing, previous)
            if pinned is None or not self._agrees(interval.pin, pinned):
                interval = self._with_doubts(mention, timing, interval, previous)
        except Unresolved:
            if pinned is None:
                raise
            return self._as_pinned(mention, timing, pinned)
        finally:
            scene.previous = last_named
        if pinned is None or self._agrees(interval.pin, pinned):
            return interval
        return self._as_pinned(mention, timing, pinned)

    def _period_of_event(self, mention: Mention, timing: Timing, phrase: str) -> Period:
        named = timing.event
        if named is None or not named.stems:
            raise NoDate
        self.asked.append(named.stems[0])
        own = self.own_events = self.own_events or Events()
        own.catch_up(self.events)
        is_brief = len(self.text) <= _BRIEF and "\n" not in self.text.strip()

        def events_with(stems: Sequence[str]) -> Iterator[Event]:
            yield from self.earlier(stems) if self.earlier and is_brief else ()
            yield from (event for event in own.having(stems) if event.stems is not mention.stems)

        event = period_of(named, mention.subject, events_with, phrase)
        is_awaited = timing.phrase.role != Role.SINCE and mention.time in (Tense.FUTURE, Tense.IMPERATIVE)
        if is_awaited and self.scene.said and event.period.stop + DAY < self.scene.said:
            raise NoDate  # "will post it after the offsite" means another offsite than the one that is over
        if mention.time == Tense.PAST and self.scene.said and event.period.start > self.scene.said:
            raise NoDate  # what has been done did not wait for one that is still to come
        if named.comes_often and self.scene.said and self.scene.said - event.period.stop > _RECENT:
            raise NoDate
        self.previous_is_rough = event.is_rough
        return event.period

    def _placed(
        self, mention: Mention, timing: Timing, previous: Period | None, said: datetime | None = None
    ) -> Interval:
        scene = replace(self.scene, said=said) if said else self.scene
        if mention.continues and previous and stays_in_its_year(timing, previous, scene):
            scene = replace(scene, said=previous.guess, direction=Direction.FUTURE, previous=None)
        interval = interval_of(timing, timing.phrase, scene)
        if timing.follows_the_last and previous:
            since = previous.start if comes_yearly(timing) else previous.guess
            onward = replace(scene, said=since, direction=Direction.FUTURE, skips_today=False)
            both = (interval, interval_of(timing, timing.phrase, onward))
            interval = min(both, key=lambda each: abs(each.named.guess - previous.guess))
        elif may_lie_the_other_way(timing, interval.named, scene):
            interval = nearer_if_meant(timing, interval, scene)
        if previous is None and scene.said and is_on_no_sure_day(timing, interval.named, scene.said):
            raise Unresolved("nothing shows on which day it was")
        return within_its_tense(interval, mention, timing, said or self.scene.said)

    def _with_doubts(self, mention: Mention, timing: Timing, interval: Interval, previous: Period | None) -> Interval:
        if interval.basis == "anchor" and self.previous_is_rough and interval.pin:
            interval.pin = replace(interval.pin, is_rough=True)
        elif interval.basis == "relative" and is_unknown(self.scene.zone):
            return in_any_zone(
                interval, self.scene.now, lambda said: self._placed(mention, timing, previous, said), self.language
            )
        return interval

    def _agrees(self, pin: Pin | None, pinned: WrittenPin) -> bool:
        return pin is not None and self.language.pin_text(pin) == pinned.text

    def _as_pinned(self, mention: Mention, timing: Timing, pinned: WrittenPin) -> Interval:
        """A pin is right whenever the text is read, so it wins over a phrase that was counted from another day."""
        shape = _SHAPE_OF_A_PIN.get(pinned.phrase.role, timing.shape)
        interval = interval_of(replace(timing, shape=shape, is_surely_a_year=True), pinned.phrase, self.scene)
        interval = within_its_tense(interval, mention, timing, self.scene.said)
        return loosened(interval) if pinned.is_rough else interval

    def _dated(self, mention: Mention, timing: Timing, interval: Interval, phrase: str) -> Claim | None:
        kind, status = kind_of(interval, timing), interval.status
        if status == "future" and (
            (mention.called_off and not timing.is_a_new_time) or (timing.event and timing.phrase.role == Role.SINCE)
        ):
            return None
        asserted = mention.asserted and not (timing.dates_a_thing and _is_apart(timing, status, mention.time))
        start = self._start(interval, timing, status)
        end = self.bound(interval.end, interval.basis) if interval.end else None
        if start and end and start.value and end.value and end.value < start.value:
            raise Unresolved("it starts on a day that the zone skipped")
        named, pin = interval.named, interval.pin
        self.scene.previous, self.previous_is_rough = named, pin is not None and pin.is_rough
        if asserted and start and timing.shape in _OCCASIONS:
            corrects = self.events[0].corrects if self.events else self.language.corrects(self.text)
            is_rough, of_others = self.previous_is_rough, mention.is_about_others
            self.events.append(
                Event(mention.stems, mention.subject, named, status == "future", corrects, of_others, is_rough)
            )
        borrows_its_date = timing.event is not None and not timing.phrase.needs_event
        if not borrows_its_date and named.start.year >= 1000:
            text = self.language.pin_text(pin) if pin and timing.pinned is None else None
            self.pins.note(phrase.lower(), timing.span, named, text, timing.pin_at)
        self.previous_at = timing.span[1]
        if self.scene.said and (timing.span[0] < 8 or self.text[0] == "#"):
            self.is_from_an_earlier_day |= dates_an_old_text(self.text, timing, named, self.scene.said)
        # A date that is ahead is not that of a deed in the past tense: "studied the stats for the match on Friday".
        is_of_another = status == "future" and mention.time == Tense.PAST and not timing.is_arranged
        scope = (
            "side"
            if (timing.dates_a_thing and not asserted)
            or (is_of_another and timing.scope == "main" and not timing.is_a_new_time)
            else timing.scope
        )
        if scope == "main" and status == "future" and interval.open_side == "earlier":
            scope = "deadline"
        span, rule, tense = mention.span, timing.rule, mention.tense
        begins = mention.begins and status != "past"
        attached = scope != "side" and is_attached(timing, mention, interval, self.scene.said)
        return Claim(
            *(span, phrase, timing.span, rule, tense, kind, status, start, end, asserted),
            scope=scope,
            begins=begins,
            attached=attached,
        )

    def _start(self, interval: Interval, timing: Timing, status: Status) -> Bound | None:
        if interval.start is None:
            return None
        start, said_at = self.bound(interval.start, interval.basis), self.said_at
        if interval.open_side == "earlier":
            is_ahead = status == "future" and said_at and start.value and said_at < start.value
            value = None if timing.event and timing.phrase.role == Role.BEFORE else start.value
            # What is due before Friday is late on Friday.
            latest = value if value and is_ahead and timing.phrase.role == Role.BEFORE else start.latest
            return replace(start, earliest=said_at if is_ahead else None, value=value, latest=latest)
        if interval.open_side == "later":
            is_behind = status == "past" and said_at and start.value and said_at > start.value
            return replace(start, latest=said_at if is_behind else None)
        return start

    def bound(self, period: Period, basis: Basis) -> Bound:
        zone = self.scene.zone
        earliest = in_zone(period.start, zone)
        value = earliest if period.guess == period.start else in_zone(period.guess, zone)
        # Where a zone skipped a whole day, times in it move past the gap, and may overtake each other.
        return Bound(value, min(earliest, value), max(in_zone(period.stop, zone), value), period.grain, basis)


def _fused(one: Claim, other: Claim) -> Claim | None:
    """ "Since March I am covering for her until June" is one claim with two ends."""
    starting, ending = (one, other) if one.valid_from else (other, one)
    if not (starting.valid_from and ending.valid_to and starting.valid_from <= ending.valid_to):
        return None
    status = "future" if starting.status == "future" else ending.status
    attached = starting.attached and (ending.attached or starting.scope == "deadline")
    return replace(starting, kind="state", status=status, end=ending.end, attached=attached)


def _is_apart(timing: Timing, status: Status, time: Tense) -> bool:
    """ "I like last year's model" and "I read a 2011 study" date the thing, and not the liking or the reading."""
    return time != Tense.NONE and (timing.is_an_age or (status == "past") != (time == Tense.PAST))
