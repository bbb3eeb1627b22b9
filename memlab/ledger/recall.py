"""From a question to the facts that answer it: match its words, keep what held at its time, and rank."""

from collections.abc import Iterator
from datetime import datetime
from functools import cache
from typing import NamedTuple

from msgspec.structs import replace

from memlab.ledger import layout, resolver
from memlab.ledger.answers import Hit, Period, Sureness
from memlab.ledger.facts import Fact, encode
from memlab.ledger.instants import FIRST, FUTURE, LAST, PAST, instant
from memlab.ledger.log import Log, View
from memlab.ledger.questions import FIRST_PERSON, Asks, Question, Term
from memlab.ledger.relevance import Match, Relevance
from memlab.ledger.timelines import periods_of
from memlab.ledger.words import words_in

FETCHED_AT_ONCE = 64
# Matches weighed for each hit that is asked for.
WEIGHED_A_HIT = 8
# A match this far below the best, whenever that one held, is no answer.
FLOOR = 0.42
# What a match keeps of its score where it only may bear on the time, where it is a remark, and where "I" is asked
# about but it is of someone else, or in an assistant's words.
INDIRECT, REMARK, OF_OTHERS, ECHO = 0.8, 0.6, 0.65, 0.6
ASSISTANTS = frozenset({"assistant", "ai", "bot", "model", "system"})
_SUREST_FIRST: tuple[Sureness, ...] = ("incomplete", "contested", "holds", "planned", "possibly")


class _Window(NamedTuple):
    """The ticks from `first` to `last`, both included. Of equal matches, the one nearest to `focus` leads."""

    asks: Asks
    first: int
    last: int
    focus: int


class _Found(NamedTuple):
    hit: Hit
    terms: frozenset[int]
    direct: bool


class Recall:
    """One question's search. `now` is when it is asked."""

    def __init__(self, log: Log, view: View, subject: str | None, now: int) -> None:
        self._log, self._view, self._subject, self._now = log, view, subject, now
        self._versions = cache(self._read_versions)

    def hits(self, question: Question, limit: int) -> list[Hit]:
        window, event = self._window(question), None
        if question.event:
            event = self._event(question)
            if event is None:
                question = replace(question, terms=question.terms + question.event)
            else:
                window = _around(event, question, self._now)
        found = [each for each in self._search(question, window, limit) if not event or each.hit.fact != event.fact]
        hits = [each.hit for each in found if not any(_outdoes(other, each) for other in found)]
        hits = [hit for hit in hits if hit.score >= FLOOR * hits[0].score][:limit]
        return sorted(hits, key=lambda hit: _turn_in(hit, window) or 0) if window.asks == "changes" else hits

    def _window(self, question: Question) -> _Window:
        asks, now = question.asks, self._now
        if asks in ("now", "ahead"):
            return _Window(asks, now, now if asks == "now" else LAST, now)
        first = FIRST if question.start is None else instant(question.start, "the question's time")
        if question.end is not None:
            last = max(first, instant(question.end, "the question's time") - 1)
        else:
            last = LAST if asks == "ever" or first > now else now
        return _Window(asks, first, last, now if last == LAST else last)

    def _event(self, question: Question) -> Hit | None:
        """What "the move" names: the best match, among what the reader knows, that has all of its words."""
        asked = Question("ever", None, None, question.event, question.first_person)
        found = self._search(asked, self._window(asked), 1)
        whole = [
            each.hit for each in found if len(each.terms) == len(question.event) and each.hit.fact.kind != "remark"
        ]
        return min(whole, key=lambda hit: hit.valid_from is None, default=None)

    def _search(self, question: Question, window: _Window, limit: int) -> list[_Found]:
        found: dict[tuple[object, ...], _Found] = {}
        for entry, match, about in self._candidates(question.terms, window):
            if len(found) >= WEIGHED_A_HIT * limit:
                break
            terms = match.own if entry.from_log else match.own | match.quoted
            if about and about.isdisjoint(terms):
                continue
            of_state = any(question.terms[number].is_state for number in terms)
            for hit, direct in self._at_the_time(entry, window, of_state):
                fact = hit.fact
                score = match.score * (1 if direct else INDIRECT) * _standing_of(fact, question)
                said = (fact.subject, fact.from_log or fact.key, encode(fact.value), hit.valid_from, hit.valid_to)
                found.setdefault(said, _Found(replace(hit, score=round(score, 6)), terms, direct))
        return sorted(found.values(), key=lambda each: (-each.hit.score, abs(each.hit.fact.opens.at - window.focus)))

    def _candidates(self, terms: tuple[Term, ...], window: _Window) -> Iterator[tuple[Fact, Match, frozenset[int]]]:
        """The best matches first, and of those the last written. Each with the terms of which it needs one."""
        relevance = Relevance(self._log, self._view, terms, self._subject)
        matches = relevance.matches
        if not terms:
            query = layout.turning if self._subject is None else layout.turning_of_subject
            first, last = (window.first, window.last) if window.asks in ("then", "changes") else (PAST, FUTURE)
            own = () if self._subject is None else (self._subject,)
            matches = {seq: Match(1) for (seq,) in self._log.select(query, self._view, first, last, *own)}
        floor = FLOOR * max((match.score for match in matches.values()), default=0)
        ranked = sorted(((match.score, seq) for seq, match in matches.items() if match.score >= floor), reverse=True)
        for start in range(0, len(ranked), FETCHED_AT_ONCE):
            seqs = [seq for _, seq in ranked[start : start + FETCHED_AT_ONCE]]
            entries = self._log.numbered(seqs)
            yield from ((entries[seq], matches[seq], relevance.about) for seq in seqs if seq in entries)

    def _at_the_time(self, entry: Fact, window: _Window, of_state: bool) -> Iterator[tuple[Hit, bool]]:
        """The entry as it is believed, if it bears on the window, and whether it does so directly."""
        if entry.opens.earliest > window.last or (entry.stops_by < window.first and entry.kind == "state"):
            return
        for fact, periods in self._versions(entry.subject, entry.key).get(entry.family, ()):
            if entry.act == "end" or fact.id == entry.id:
                for period in periods:
                    if placed := self._placed(period, window, of_state):
                        yield Hit(fact, period.valid_from, period.valid_to, period.supersedes, placed[0], 0), placed[1]

    def _read_versions(self, subject: str, key: str) -> dict[str, list[tuple[Fact, list[Period]]]]:
        entries = self._log.seen(layout.of_key, self._view, subject, key)
        periods: dict[str, list[Period]] = {}
        for period in periods_of(entries):
            periods.setdefault(period.fact.id, []).append(period)
        versions: dict[str, list[tuple[Fact, list[Period]]]] = {}
        for fact in resolver.believed(entries):
            alone = [Period(fact, fact.valid_from, fact.valid_to, fact.supersedes)] if fact.from_log else []
            versions.setdefault(fact.family, []).append((fact, periods.get(fact.id, alone)))
        return versions

    def _placed(self, period: Period, window: _Window, of_state: bool) -> tuple[Sureness, bool] | None:
        fact, (asks, first, last, _) = period.fact, window
        if asks == "changes":
            is_news = _turn_in(period, window) is not None and fact.kind != "remark"
            return (self._status(period, FIRST, LAST) or "possibly", True) if is_news else None
        if asks == "ever":
            return self._status(period, FIRST, LAST) or "possibly", True
        if asks == "ahead":
            is_ahead = resolver.is_planned(fact, self._now) and (fact.opens.latest >= first or fact.closes)
            return ("planned", True) if is_ahead and fact.stops_by > first else None
        if asks == "formerly":
            if fact.kind == "state" and (fact.stops <= last or _ticks(period.valid_to, FUTURE) <= last):
                return self._status(period, FIRST, last) or "possibly", True
            return (self._status(period, FIRST, last) or "possibly", False) if fact.kind == "event" else None
        if fact.kind == "state" or (fact.kind == "plan" and fact.closes):
            status = self._status(period, first, last)
            presumed_back = not fact.opens.dated and min(fact.opens.at, fact.recorded) > last
            return status and (status, not presumed_back and (fact.kind == "state" or asks == "then"))
        return self._placed_event(period, window, of_state)

    def _placed_event(self, period: Period, window: _Window, of_state: bool) -> tuple[Sureness, bool] | None:
        """An event stays true, but belongs to a period only if it happened then or began the state asked about."""
        fact, opens = period.fact, period.fact.opens
        status = self._status(period, FIRST, LAST) or "possibly"
        if window.asks == "now":
            is_stale = fact.stops <= window.first or (fact.kind == "plan" and opens.latest < window.first)
            return None if is_stale else (status, False)
        if not opens.dated:
            said_then = window.first <= fact.recorded <= window.last
            return ("planned" if fact.kind == "plan" else "possibly", False) if said_then else None
        stop = fact.stops_by if fact.closes and fact.kind == "event" and not of_state else opens.latest
        if max(stop - 1, opens.at) >= window.first:
            within = window.first <= opens.earliest and opens.latest <= window.last + 1
            return (status if within or status != "holds" else "possibly"), window.first <= opens.at <= window.last
        return ("possibly", False) if of_state and fact.kind == "event" and fact.stops > window.first else None

    def _status(self, period: Period, first: int, last: int) -> Sureness | None:
        """The surest that a point read is of the fact, at the moments of the window that favour it."""
        fact = period.fact
        start, stop = _ticks(period.valid_from, PAST), _ticks(period.valid_to, FUTURE)
        if start > max(last, fact.opens.at) or (stop <= first and stop != fact.stops):
            return None
        moments = (max(start, fact.opens.latest), max(start, fact.opens.at), min(stop, fact.stops) - 1, first)
        statuses = set()
        for at in dict.fromkeys(min(max(moment, first), last) for moment in moments):
            entries, incomplete = self._log.around(self._view, fact.subject, fact.key, at, at)
            answer = resolver.answer(entries, at, self._view[1], incomplete)
            if any(other.id == fact.id for other in answer.facts):
                statuses.add(answer.status)
                if answer.status != "possibly":
                    break
        return min(statuses, key=_SUREST_FIRST.index, default=None)


def _ticks(moment: datetime | None, otherwise: int) -> int:
    return otherwise if moment is None else instant(moment, "a bound")


def _turn_in(period: Period, window: _Window) -> int | None:
    """When the period began or ended in the window. With no period named, whatever is a state has a place."""
    fact = period.fact
    turns = [_ticks(moment, PAST) for moment in (period.valid_from, period.valid_to)]
    if fact.closes and fact.stops != min(fact.opens.at, fact.recorded):
        turns.append(fact.stops)
    if window.first == FIRST and fact.kind == "state":
        turns.append(fact.opens.at)
    return next((turn for turn in turns if window.first <= turn <= window.last), None)


def _around(event: Hit, question: Question, now: int) -> _Window:
    asks: Asks = "changes" if question.asks == "changes" else "then"
    opens = event.fact.opens
    start = opens.earliest if opens.dated else opens.at
    if question.relation in ("before", "until"):
        return _Window(asks, FIRST, start - 1, start)
    if question.relation in ("after", "since"):
        return _Window(asks, opens.at, max(opens.at, now), opens.at)
    stop = _ticks(event.valid_to, now) if event.fact.kind == "state" else opens.latest
    return _Window(asks, start, max(start, stop - 1), start)


def _standing_of(fact: Fact, question: Question) -> float:
    """What a match keeps of its score, by who says it of whom."""
    kept = REMARK if fact.kind == "remark" else 1.0
    if fact.from_log and question.first_person:
        speaker = (fact.evidence and fact.evidence.speaker) or ""
        words = words_in(fact.text)
        if speaker.casefold() in ASSISTANTS:
            return kept * ECHO
        if not {"i", "we"} & set(words):
            return kept * (OF_OTHERS if FIRST_PERSON.isdisjoint(words) else INDIRECT)
    return kept


def _outdoes(other: _Found, found: _Found) -> bool:
    """What may bear on the time gives way to what surely held then, where that answers the same words."""
    sure, unsure = other.hit.fact, found.hit.fact
    return (
        not found.direct
        and other.direct
        and other.hit.status != "possibly"
        and other.hit.score >= found.hit.score
        and other.terms >= found.terms
        and sure.subject == unsure.subject
        and (unsure.kind != "event" or unsure.opens.at <= sure.recorded)
    )
