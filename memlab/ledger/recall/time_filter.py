"""Whether a fact bears on the time that a question asks about, and how surely."""

from collections.abc import Callable
from datetime import datetime
from typing import NamedTuple

from memlab.extractor import Asks, Change, Question
from memlab.ledger.core.answers import Answer, Period, Sureness
from memlab.ledger.core.entries import Fact
from memlab.ledger.core.instants import FIRST, FUTURE, LAST, PAST, instant, offset_of
from memlab.ledger.core.resolver import is_planned
from memlab.ledger.recall.words import gist_of, situations_in
from memlab.temporal.micros import DAY, HOUR, SECOND

# An event with no date may belong to a period if it was told within a week after.
TOLD_WITHIN = 7 * DAY
LARGEST_OFFSET = 14 * HOUR

_SUREST_FIRST: tuple[Sureness, ...] = ("incomplete", "contested", "holds", "planned", "possibly")

PointRead = Callable[[Fact, int], Answer]


class Window(NamedTuple):
    """The ticks from `first` to `last`, both included. Of equal matches, the one nearest to `focus` leads.

    A period asked about in no zone is `floating`: its ticks are in UTC, and stand for that period in any calendar.
    """

    asks: Asks
    first: int
    last: int
    focus: int
    floating: bool = False

    @property
    def widest(self) -> tuple[int, int]:
        return self.first - LARGEST_OFFSET * self.floating, self.last + LARGEST_OFFSET * self.floating

    def for_period(self, period: Period) -> "Window":
        """In the calendar of the period's own dates, so that December in Amsterdam does not begin in November."""
        moments = [moment for moment in (period.valid_from, period.valid_to) if moment]
        if not (self.floating and moments):
            return self

        def local(ticks: int) -> int:
            nearest = min(moments, key=lambda moment: abs(_ticks(moment, 0) - ticks))
            return ticks - offset_of(nearest) * SECOND if FIRST < ticks < LAST else ticks

        return Window(self.asks, local(self.first), local(self.last), self.focus)


class Placed(NamedTuple):
    """A fact is not `direct` where it only may bear on the time, as an earlier event or a later report does."""

    status: Sureness
    direct: bool


def window_of(question: Question, now: int) -> Window:
    asks = question.asks
    if asks in ("now", "ahead"):
        return Window(asks, now, now if asks == "now" else LAST, now)
    first = _ticks(question.start, FIRST)
    last = max(first, _ticks(question.end, 1 + (LAST if asks == "ever" or first > now else now)) - 1)
    return Window(asks, first, last, now if last == LAST else last, question.floating)


def window_around(event: Period, question: Question, now: int) -> Window:
    """The time before, after or during an event."""
    asks: Asks = "changes" if question.asks == "changes" else "then"
    opens = event.fact.opens
    start = opens.earliest if opens.dated and opens.earliest >= FIRST else opens.at
    if question.relation in ("before", "until"):
        return Window(asks, FIRST, start - 1, start)
    if question.relation in ("after", "since"):
        return Window(asks, opens.at, max(opens.at, now), opens.at)
    stop = _ticks(event.valid_to, now) if event.fact.kind == "state" else opens.latest
    return Window(asks, start, max(start, stop - 1), start)


def turn_in(period: Period, window: Window) -> int | None:
    """When the period began or ended in the window. "I work there now" counts from when it was said."""
    fact, window = period.fact, window.for_period(period)
    turns = [_ticks(moment, PAST) for moment in (period.valid_from, period.valid_to)]
    if fact.closes and fact.stops > fact.opens.at:
        turns.append(fact.stops)
    if fact.from_log and not fact.opens.dated and gist_of(fact).is_news:
        turns.append(fact.recorded)
    return next((turn for turn in turns if window.first <= turn <= window.last), None)


class TimeFilter:
    def __init__(self, question: Question, window: Window, now: int, read: PointRead) -> None:
        self._question, self._window, self._now, self._read = question, window, now, read
        self._situations = {term.situation for term in question.terms}

    def may_bear(self, entry: Fact) -> bool:
        """By the entry's own dates, which later entries can only narrow."""
        first, last = self._window.widest
        if self._window.asks not in ("then", "changes"):
            return True
        if entry.opens.earliest > last:
            return False
        if entry.kind == "event" and entry.opens.dated and entry.closes is None and entry.opens.latest < first:
            return self._is_asked_for(entry)
        return entry.stops_by >= first

    def place(self, period: Period) -> Placed | None:
        fact, (asks, first, last, *_) = period.fact, self._window.for_period(period)
        if asks == "ever":
            return Placed(self._ever(period), True)
        if asks == "changes":
            is_whole_story = first == FIRST and self._question.terms and fact.kind == "state"
            is_change = fact.kind != "remark" and (is_whole_story or turn_in(period, self._window) is not None)
            return Placed(self._ever(period), True) if is_change else None
        if asks == "ahead":
            is_to_come = fact.stops_by > first and (
                fact.opens.latest >= first or fact.closes is not None or fact.kind == "state"
            )
            is_meant = is_to_come and (is_planned(fact, self._now) or gist_of(fact).change is Change.PLANNED)
            return Placed("planned", True) if is_meant else None
        if asks == "formerly":
            is_over = fact.kind == "state" and min(fact.stops, _ticks(period.valid_to, FUTURE)) <= last
            return Placed(self._ever(period), is_over) if is_over or fact.kind == "event" else None
        if fact.kind == "state" or (fact.kind == "plan" and fact.closes):
            return self._state(period, first, last)
        return self._event(period, first, last)

    def _state(self, period: Period, first: int, last: int) -> Placed | None:
        fact, asks = period.fact, self._window.asks
        if fact.closes and (change := gist_of(fact).change) in (Change.ENDS, Change.FORMER):
            # "I no longer smoke" answers "Do I smoke?", and is no answer to "What do I smoke?".
            if self._question.yes_or_no and fact.stops <= first:
                return Placed("holds", True)
            if change is Change.ENDS:
                return Placed("possibly", False) if first < fact.stops else None
        if not (status := self._status(period, first, last)):
            return None
        if fact.from_log and not fact.opens.dated and not self._question.terms and asks == "then":
            return Placed(status, False) if first <= fact.recorded <= last else None
        told_later = not fact.opens.dated and fact.opens.at > last
        return Placed(status, not told_later and (fact.kind == "state" or asks == "then"))

    def _event(self, period: Period, first: int, last: int) -> Placed | None:
        """An event stays true, but belongs to a period only if it happened then or began the state asked about."""
        fact, opens, asks = period.fact, period.fact.opens, self._window.asks
        if asks == "now":
            if fact.kind == "plan" and self._is_asked_for(fact):
                # "I start at Globex on Monday" is no answer before Monday, and the best there is after it.
                return Placed("planned", True) if opens.dated and opens.at <= first < fact.stops else None
            is_stale = fact.stops <= first or (fact.kind == "plan" and opens.latest < first)
            is_yet_to_happen = fact.kind == "event" and opens.earliest > last
            return None if is_stale or is_yet_to_happen else Placed(self._ever(period), False)
        # The end of a move that a log tells of is that of the home.
        lasted = fact.closes and opens.dated and fact.closes.dated and not fact.from_log
        stop = fact.stops_by if lasted else opens.latest
        if opens.dated and opens.earliest <= last and max(stop - 1, opens.at) >= first:
            status, within = self._ever(period), first <= opens.earliest and opens.latest <= last + 1
            return Placed(status if within or status != "holds" else "possibly", first <= opens.at <= last)
        began_it = fact.kind == "event" and opens.at <= last and fact.stops > first and self._is_asked_for(fact)
        told_by = last + TOLD_WITHIN * (fact.kind == "event" and bool(self._question.terms))
        if began_it or (not opens.dated and first <= fact.recorded <= told_by):
            return Placed("planned" if fact.kind == "plan" else "possibly", False)
        return None

    def _is_asked_for(self, fact: Fact) -> bool:
        return any(self._situations) and not self._situations.isdisjoint(situations_in(fact))

    def _ever(self, period: Period) -> Sureness:
        return (period.fact.kind != "remark" and self._status(period, FIRST, LAST)) or "possibly"

    def _status(self, period: Period, first: int, last: int) -> Sureness | None:
        """The surest that a point read is of the fact, at the moments from `first` to `last` that favour it."""
        fact = period.fact
        start, stop = _ticks(period.valid_from, PAST), _ticks(period.valid_to, FUTURE)
        if start > max(last, fact.opens.at) or (stop <= first and stop != fact.stops):
            return None
        moments = (max(start, fact.opens.latest), max(start, fact.opens.at), min(stop, fact.stops) - 1, first)
        statuses = set()
        for at in dict.fromkeys(min(max(moment, first), last) for moment in moments):
            answer = self._read(fact, at)
            if any(other.id == fact.id for other in answer.facts):
                statuses.add(answer.status)
                if answer.status != "possibly":
                    break
        return min(statuses, key=_SUREST_FIRST.index, default=None)


def _ticks(moment: datetime | None, otherwise: int) -> int:
    return otherwise if moment is None else instant(moment, "the question's time")
