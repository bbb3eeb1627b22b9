"""Turns the mentions of one message into claims, in order, so that each can count from those before it."""

from collections.abc import Callable, Sequence
from datetime import UTC, datetime

from msgspec.structs import replace

from memlab.extractor.anchors import CANDIDATES, Event, corrects, period_of
from memlab.extractor.gists import SELF
from memlab.extractor.intervals import Interval, NoDate, check_order, clipped, interval_of
from memlab.extractor.mentions import Mention, Timing
from memlab.extractor.when import SIZE, Period, Recurring, Scene, Unresolved
from memlab.temporal import Basis, Bound, Claim, DateOrder
from memlab.temporal.calendar import in_zone, wall_clock
from memlab.temporal.claim import TENSE_ONLY, Kind, Status

EventsWith = Callable[[str], Sequence[Event]]

_EVENTS = frozenset({"event", "by", "after", "lately", "shortly"})
_STARTS = frozenset({"start", "event", "elapsed", "stay"})
_ENDS = frozenset({"end", "last day", "remaining"})


class Dating:
    """Collects, beside the claims, the pins to insert, the events dated and the stems of those that were asked for."""

    __slots__ = ("asked", "earlier", "events", "pins", "said_at", "scene", "text")

    def __init__(
        self, text: str, said_at: datetime | None, date_order: DateOrder | None, earlier: EventsWith | None
    ) -> None:
        self.text, self.said_at, self.earlier = text, said_at, earlier
        zone = said_at.tzinfo if said_at else None
        self.scene = Scene(said_at and wall_clock(said_at), zone or UTC, date_order)
        self.pins: list[tuple[int, str]] = []
        self.events: list[Event] = []
        self.asked: list[str] = []

    @property
    def so_far(self) -> Bound:
        return Bound(None, None, self.said_at, "unknown", "tense")

    def claims_of(self, mention: Mention) -> list[Claim]:
        claims: list[Claim] = []
        shape = ""
        for timing in mention.timings:
            if (claim := self._timed(mention, timing)) is None:
                continue
            if (
                claims
                and {shape, timing.shape} & _STARTS
                and {shape, timing.shape} & _ENDS
                and (both := self._fused(claims[-1], claim))
            ):
                claims[-1], shape = both, ""
            else:
                claims.append(claim)
                shape = timing.shape
        return claims

    def untimed(self, mention: Mention) -> Claim:
        """What tense, or a sign of an ending, tells by itself."""
        span, so_far = mention.span, self.so_far
        rule, tense, asserted = mention.marker or TENSE_ONLY, mention.tense, mention.asserted
        if mention.marker or (mention.time == "past" and mention.is_state and tense != "present perfect"):
            return Claim(span, None, None, rule, tense, "state", "past", None, so_far, asserted)
        if mention.time == "future":
            start = Bound(None, self.said_at, None, "unknown", "tense")
            return Claim(span, None, None, rule, tense, "event", "future", start, None, asserted)
        if mention.time == "past" and not mention.is_state:
            return Claim(span, None, None, rule, tense, "event", "past", so_far, None, asserted)
        return Claim(span, None, None, rule, tense, "state", "ongoing", so_far, None, asserted)

    def _timed(self, mention: Mention, timing: Timing) -> Claim | None:
        phrase, reason = self.text[timing.span[0] : timing.span[1]], None
        try:
            interval = self._interval(mention, timing, phrase)
            claim = self._dated(mention, timing, interval, phrase)
        except Unresolved as error:
            reason = str(error)
        except (OverflowError, ValueError):
            reason = "the date lies outside the years 1 to 9999"
        except NoDate:
            if timing.phrase.length is None and timing.event is None:
                return None
        else:
            borrowed = timing.event is not None and not timing.phrase.needs_event
            if (
                claim is not None
                and interval.pin
                and timing.pinned is None
                and not borrowed
                and interval.named.start.year >= 1000
            ):
                self.pins.append((timing.pin_at, interval.pin))
            return claim
        length = timing.phrase.length
        if (length and length.amount.value is None) or (reason and "how long" in reason):
            reason = None
        if timing.event and timing.shape in ("by", "after") and mention.time != "past":
            return None
        if timing.shape in ("lasted", "elapsed", "start"):
            mention = replace(mention, is_state=True, time="past" if timing.shape == "lasted" else "present")
        bare = self.untimed(mention)
        rule = mention.marker or (timing.rule if timing.shape == "lasted" or bare.end is None else TENSE_ONLY)
        return replace(bare, phrase=phrase, phrase_span=timing.span, rule=rule, unresolved=reason)

    def _interval(self, mention: Mention, timing: Timing, phrase: str) -> Interval:
        scene, previous = self.scene, self.scene.previous
        scene.lean = (
            "soon" if mention.called_off and timing.span[0] > mention.span[0] and timing.dates_a_thing else timing.lean
        )
        scene.since = timing.phrase.role == "since"
        scene.of_an_evening = timing.of_an_evening
        # A report says "on Friday" of the day that it is written on; a person says "today".
        scene.skips_today = timing.phrase.lead in ("since", "to") or (
            mention.subject == SELF and mention.time != "none"
        )
        try:
            if (named := timing.event) and timing.phrase.needs_event:
                if not named.stems:
                    raise NoDate
                self.asked.append(named.stems[0])
                events = [event for event in self.events[-CANDIDATES:] if event.stems is not mention.stems]
                events[:0] = self.earlier(named.stems[0]) if self.earlier else ()
                scene.previous = period_of(named, mention.subject, events, phrase)
            interval = self._continued(mention, timing, previous) or interval_of(timing, timing.phrase, scene)
        except Unresolved:
            if timing.pinned is None:
                raise
            interval = None
        finally:
            scene.previous = previous
        if timing.pinned is not None and (interval is None or interval.pin != timing.pinned[0]):
            return self._as_pinned(timing)
        if interval is None:
            raise NoDate
        return interval

    def _continued(self, mention: Mention, timing: Timing, previous: Period | None) -> Interval | None:
        """ "Left in October 2000 and came back in December" stays in its year."""
        when, scene = timing.phrase.when, self.scene
        if not (mention.continues and previous and timing.lean == "past" and isinstance(when, Recurring)):
            return None
        if when.cycle != "year" or SIZE[previous.grain] > SIZE["month"] or timing.shape != "event":
            return None
        if scene.said and (scene.said - previous.guess).days < 366:
            return None
        return interval_of(timing, timing.phrase, replace(scene, said=previous.guess, lean="future", previous=None))

    def _as_pinned(self, timing: Timing) -> Interval:
        """A pin is right whenever the text is read, so it wins over a phrase that was counted from another day."""
        pin = timing.pinned[1] if timing.pinned else timing.phrase
        shape = {"since": "start", "until": "end", "by": "by"}.get(pin.role, timing.shape)
        return interval_of(replace(timing, shape=shape), pin._replace(lead="in"), self.scene)

    def _dated(self, mention: Mention, timing: Timing, interval: Interval, phrase: str) -> Claim | None:
        now, shape, start, end = self.scene.said, timing.shape, interval.start, interval.end
        time = mention.time
        if mention.marker in ("no longer", "not anymore") and end is None:
            start, end = None, start
        elif mention.marker and shape in ("event", "by") and end is None and start:
            end = replace(start, guess=start.stop)
        kind: Kind = "event" if shape in _EVENTS and end is None else "state"
        if now is not None:
            looks = "past" if timing.lean == "past" else "future" if _lies_ahead(mention, timing) else time
            start = start and clipped(start, now, looks if kind == "event" or looks == "past" else "")
            end = end and clipped(end, now, looks if looks == "past" and shape != "span" else "")
        check_order(start, end)
        status = _status(kind, start, end, now, time, timing)
        if (mention.called_off and status == "future" and timing.phrase.lead not in ("to", "until", "for")) or (
            timing.event and timing.phrase.role == "since" and status == "future"
        ):
            return None
        asserted = mention.asserted and not (timing.dates_a_thing and _is_apart(timing, status, time))
        bounds = self._bounds(start, end, interval, timing, status)
        self.scene.previous = interval.named
        if asserted and start and shape in ("event", "stay", "range"):
            is_a_correction = self.events[0].corrects if self.events else corrects(self.text)
            self.events.append(
                Event(mention.stems, mention.subject, interval.named, status == "future", is_a_correction)
            )
        return Claim(mention.span, phrase, timing.span, timing.rule, mention.tense, kind, status, *bounds, asserted)

    def _bounds(
        self, start: Period | None, end: Period | None, interval: Interval, timing: Timing, status: Status
    ) -> tuple[Bound | None, Bound | None]:
        first = self.bound(start, interval.basis) if start else None
        if first and interval.open_side == "earlier":
            soonest = (
                self.said_at
                if status == "future" and self.said_at and first.value and self.said_at < first.value
                else None
            )
            first = replace(
                first, earliest=soonest, value=None if timing.event and timing.phrase.lead == "before" else first.value
            )
        elif first and interval.open_side == "later":
            latest = (
                self.said_at
                if status == "past" and self.said_at and first.value and self.said_at > first.value
                else None
            )
            first = replace(first, latest=latest)
        return first, self.bound(end, interval.basis) if end else None

    def bound(self, period: Period, basis: Basis) -> Bound:
        zone = self.scene.zone
        earliest = in_zone(period.start, zone)
        value = earliest if period.guess == period.start else in_zone(period.guess, zone)
        # Where a zone skipped a whole day, times in it move past the gap, and may overtake each other.
        return Bound(value, min(earliest, value), max(in_zone(period.stop, zone), value), period.grain, basis)

    def _fused(self, one: Claim, other: Claim) -> Claim | None:
        """ "Since March I am covering for her until June" is one claim with two ends."""
        starting, ending = (one, other) if one.valid_from else (other, one)
        if not (starting.valid_from and ending.valid_to and starting.valid_from <= ending.valid_to):
            return None
        status = "future" if starting.status == "future" else ending.status
        return replace(starting, kind="state", status=status, end=ending.end)


def _is_apart(timing: Timing, status: Status, time: str) -> bool:
    """ "I like last year's model" and "I read a 2011 study" date the thing, and not the liking or the reading."""
    when = timing.phrase.when
    is_its_age = timing.phrase.lead in ("from", "dated") or (
        timing.phrase.lead is None and when is not None and when.family == "year"
    )
    return time != "none" and (is_its_age or (status == "past") != (time == "past"))


def _lies_ahead(mention: Mention, timing: Timing) -> bool:
    """As in "I start this month" and "call me this week", and not "I have a lot on this year"."""
    return (
        timing.lean in ("soon", "future")
        and timing.shape == "event"
        and not (mention.is_so_now or timing.dates_a_thing)
    )


def _status(
    kind: Kind, start: Period | None, end: Period | None, now: datetime | None, time: str, timing: Timing
) -> Status:
    if now is None:
        if kind == "state" and end is None:
            return "future" if time == "future" else "ongoing"
        return "past" if time == "past" else "future" if time == "future" or kind == "event" else "ongoing"
    if start and start.start > now:
        return "future"
    if kind == "event" and start:
        if start.stop <= now:
            return "past"
        return "past" if timing.lean == "past" else "future"
    if end and (end.stop <= now or (end.start <= now and timing.lean == "past")):
        return "past"
    if time == "future" and (end is None or (start is not None and start.stop > now)):
        return "future" if start and start.stop > now else "ongoing"
    return "ongoing"
