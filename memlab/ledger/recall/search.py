"""From a question to the facts that answer it: match its words, keep what held at its time, and rank."""

from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from heapq import heappop, heappush
from itertools import groupby
from operator import itemgetter
from typing import NamedTuple

from msgspec.structs import replace

from memlab.extractor import Question
from memlab.ledger.core import resolver
from memlab.ledger.core.answers import Answer, Hit, Period, Sureness
from memlab.ledger.core.entries import Fact, encode
from memlab.ledger.core.instants import FUTURE, PAST
from memlab.ledger.core.timelines import periods_of, start_of
from memlab.ledger.recall.relevance import Match, Relevance
from memlab.ledger.recall.succession import Succession
from memlab.ledger.recall.time_filter import Placed, TimeFilter, Window, turn_in, window_around, window_of
from memlab.ledger.recall.voices import is_of_speaker, kept_for_voice
from memlab.ledger.recall.words import situations_in, subject_token
from memlab.ledger.storage import queries
from memlab.ledger.storage.log import Log, View

FETCHED_AT_ONCE = 64
# Matches weighed for each hit that is asked for, and at the least.
WEIGHED_A_HIT, LEAST_WEIGHED = 4, 40
# A match this far below the best, whenever that one held, is no answer.
FLOOR = 0.42
# A hit is dropped where another has all its words and this many times its score.
OUTSCORED = 1.5
# What a match keeps of its score where it only may bear on the time.
INDIRECT = 0.8

# An entry, its match, and the terms that it answers.
_Candidate = tuple[Fact, Match, frozenset[int]]


class _Found(NamedTuple):
    """`situations` are those of the question that the fact tells of its own speaker."""

    hit: Hit
    terms: frozenset[int]
    direct: bool
    situations: set[str]


class Recall:
    """One question's search. `now` is when it is asked. With no `subject`, all are searched `besides` one."""

    def __init__(self, log: Log, view: View, subject: str | None, now: int, besides: str | None = None) -> None:
        self._besides = besides
        self._log, self._view, self._subject, self._now = log, view, subject, now
        self._entries = cache(lambda subject, key: log.seen(queries.of_key, view, subject=subject, key=key))
        self._periods = cache(self._periods_by_family)
        self._succession = Succession(self._telling)

    def hits(self, question: Question, limit: int) -> list[Hit]:
        if question.asks == "formerly" and any(term.situation for term in question.terms):
            # A move or a new job has no end of its own, so the former ones are all but the present one.
            present = {hit.fact.id for hit in self.hits(replace(question, asks="now"), limit)}
            ever = self.hits(replace(question, asks="ever"), limit + len(present))
            return [hit for hit in ever if hit.fact.id not in present and hit.status != "planned"][:limit]
        event = self._event(question) if question.event else None
        if event is None:
            question = replace(question, terms=question.terms + question.event)
        window = window_of(question, self._now) if event is None else window_around(event, question, self._now)
        found = self._search(question, window, limit)
        if event and question.relation in ("before", "until", "after"):
            found = [each for each in found if each.hit.fact.id != event.fact.id]
        if window.asks in ("now", "then"):
            found = list(self._standing(found, question, window))
        found = [each for each in found if not self._is_outdone(each, found, window)]
        found = [each for each in found if each.hit.score >= FLOOR * found[0].hit.score]
        if question.yes_or_no:
            # "Do I drink coffee?" is about coffee before it is about drinking.
            found.sort(key=lambda each: len(question.terms) - 1 not in each.terms)
        hits = [each.hit for each in found[:limit]]
        if window.asks == "changes":
            hits.sort(key=lambda hit: turn_in(hit, window) or start_of(hit))
        return hits

    def _standing(self, found: list[_Found], question: Question, window: Window) -> Iterator[_Found]:
        """What no later report has replaced. "Do I still live in Leeds?" is answered by the report that did."""
        terms = {each.hit.fact.id: each.terms for each in found}
        for each in found:
            rivals = list(self._succession.replacing(each.hit.fact, window.first, window.last))
            if differing := [rival for rival, agrees in rivals if not agrees]:
                latest = max(differing, key=lambda rival: rival.opens.at)
                if question.yes_or_no and latest.opens.at <= window.last and latest.id not in terms:
                    terms[latest.id] = each.terms
                    [period] = self._believed(latest)
                    yield each._replace(hit=_hit(period, "holds", each.hit.score))
            elif not any(terms.get(rival.id, frozenset()) >= each.terms for rival, _ in rivals):
                yield each

    def _is_outdone(self, each: _Found, found: list[_Found], window: Window) -> bool:
        """The job that one had when a period began is not outdone by the next, begun inside it."""
        rivals = self._succession.replacing(each.hit.fact, window.last, window.last)
        is_earlier = window.asks == "then" and each.hit.fact.opens.at <= window.last
        following = {rival.id for rival, agrees in rivals if not agrees} if is_earlier else ()
        return any(_outdoes(other, each) for other in found if other.hit.fact.id not in following)

    def _telling(self, subject: str, token: str) -> list[Fact]:
        seqs = self._log.matching(self._view, [token], [subject_token(self._log.tenant, subject)])
        return [entry for _, entry in self._fetched(sorted(seqs)) if entry.from_log and self._believed(entry)]

    def _fetched(self, seqs: list[int]) -> Iterator[tuple[int, Fact]]:
        for start in range(0, len(seqs), FETCHED_AT_ONCE):
            entries = self._log.numbered(some := seqs[start : start + FETCHED_AT_ONCE])
            yield from ((seq, entries[seq]) for seq in some if seq in entries)

    def _event(self, question: Question) -> Hit | None:
        """What "the move" names: the best match, among what the reader knows, that has all of its words."""
        asked = Question("ever", None, None, question.event, question.person)
        found = self._search(asked, window_of(asked, self._now), 1)
        whole = [each.hit for each in found if len(each.terms) == len(asked.terms) and each.hit.fact.kind != "remark"]
        return min(whole, key=lambda hit: hit.valid_from is None, default=None)

    def _search(self, question: Question, window: Window, limit: int) -> list[_Found]:
        time_filter = TimeFilter(question, window, self._now, self._read)
        asked_for = {term.situation for term in question.terms}
        found: dict[tuple[object, ...], _Found] = {}
        for entry, match, terms in self._candidates(question, window, time_filter):
            if len(found) >= max(LEAST_WEIGHED, WEIGHED_A_HIT * limit):
                break
            for period in self._believed(entry):
                fact = period.fact
                if self._is_displaced(fact, question, window):
                    continue
                if (kept := kept_for_voice(fact, question)) and (
                    placed := time_filter.place(period) or self._succeeded(fact, window)
                ):
                    score = match.score * kept * (1 if placed.direct else INDIRECT)
                    hit = _hit(period, placed.status, score)
                    situations = situations_in(fact) & asked_for if is_of_speaker(fact) else set()
                    said = (fact.subject, fact.from_log or fact.key, encode(fact.value), hit.valid_from, hit.valid_to)
                    if said not in found or score > found[said].hit.score:
                        found[said] = _Found(hit, terms, placed.direct, situations)
        return sorted(found.values(), key=lambda each: _order(each.hit, window))

    def _is_displaced(self, fact: Fact, question: Question, window: Window) -> bool:
        """Left out early, or years of later reports would fill the matches that are weighed."""
        if window.asks not in ("now", "then") or question.yes_or_no:
            return False
        any_will_do = bool(question.terms) and all(term.situation for term in question.terms)
        return any(
            any_will_do or not agrees for _, agrees in self._succession.replacing(fact, window.first, window.last)
        )

    def _succeeded(self, fact: Fact, window: Window) -> Placed | None:
        """With no date, a new manager is still a change by the time it was told, and makes the last a former one."""
        if window.asks == "formerly":
            bears = any(not agrees for _, agrees in self._succession.replacing(fact, self._now, self._now))
        else:
            is_told_then = not fact.opens.dated and window.first <= fact.recorded <= window.last
            bears = window.asks == "changes" and is_told_then and self._succession.is_news(fact)
        return Placed("possibly", True) if bears else None

    def _candidates(self, question: Question, window: Window, time_filter: TimeFilter) -> Iterator[_Candidate]:
        """By the best score that each can reach, and then by time. No number of lesser mentions can hide a fact."""
        relevance = Relevance(self._log, self._view, question.terms, self._subject)
        matches = relevance.matches if question.terms else {seq: Match(1) for (seq,) in self._turning(window)}
        if self._besides is not None:
            for seq in self._log.matching(self._view, [subject_token(self._log.tenant, self._besides)]):
                matches.pop(seq, None)
        floor = FLOOR * max((match.score for match in matches.values()), default=0)
        ranked = sorted(((match.score, seq) for seq, match in matches.items() if match.score >= floor), reverse=True)
        waiting: list[tuple[float, bool, int, int, _Candidate]] = []
        for score, equals in groupby(ranked, key=itemgetter(0)):
            while waiting and -waiting[0][0] > score:
                yield heappop(waiting)[-1]
            for seq, entry in self._fetched([seq for _, seq in equals]):
                match, start = matches[seq], entry.opens.at
                # A clause's evidence is its whole turn, whose other clauses have other dates.
                terms = match.own if entry.from_log else match.own | match.quoted
                is_on_topic = not relevance.about or not relevance.about.isdisjoint(terms)
                is_of_whom = entry.subject != self._besides and (question.whom is None or question.whom in terms)
                if is_on_topic and is_of_whom and time_filter.may_bear(entry):
                    is_past = window.asks == "now" and entry.kind == "event"
                    best = score * kept_for_voice(entry, question) * (INDIRECT if is_past else 1)
                    heappush(
                        waiting, (-best, start > window.last, abs(start - window.focus), -seq, (entry, match, terms))
                    )
        while waiting:
            yield heappop(waiting)[-1]

    def _turning(self, window: Window) -> list[tuple[int]]:
        first, last = window.widest if window.asks in ("then", "changes") else (PAST, FUTURE)
        if self._subject is None:
            return self._log.select(queries.turning, self._view, first=first, last=last)
        return self._log.select(queries.turning_of_subject, self._view, first=first, last=last, subject=self._subject)

    def _believed(self, entry: Fact) -> list[Period]:
        """The periods of a statement that still stands, or of the one that an end ends."""
        periods = self._periods(entry.subject, entry.key).get(entry.family, ())
        return [period for period in periods if entry.act == "end" or period.fact.id == entry.id]

    def _periods_by_family(self, subject: str, key: str) -> dict[str, list[Period]]:
        entries = self._entries(subject, key)
        if entries and entries[0].from_log:
            periods = [Period(f, f.valid_from, f.valid_to, f.supersedes) for f in resolver.believed(entries)]
        else:
            periods = periods_of(entries)
        by_family = defaultdict(list)
        for period in periods:
            by_family[period.fact.family].append(period)
        return by_family

    def _read(self, fact: Fact, at: int) -> Answer:
        if fact.from_log:
            return resolver.answer(self._entries(fact.subject, fact.key), at, self._view.known)
        entries, incomplete = self._log.around(self._view, fact.subject, fact.key, at, at)
        return resolver.answer(entries, at, self._view.known, incomplete)


def is_about_one_person(question: Question) -> bool:
    """True of "Where do I live?" and of "Current employer?", and not of "Who lives in Leeds?"."""
    asks_for_situation = bool(question.terms) and all(term.situation for term in question.terms)
    return question.person is not None or asks_for_situation


def _hit(period: Period, status: Sureness, score: float) -> Hit:
    return Hit(period.fact, period.valid_from, period.valid_to, period.supersedes, status, score)


def _order(hit: Hit, window: Window) -> tuple[float, bool, int]:
    start = start_of(hit)
    return -hit.score, start > window.last, abs(start - window.focus)


def _outdoes(other: _Found, found: _Found) -> bool:
    """A hit gives way to one that answers the same words far better, or surely where it only may bear on the time."""
    sure, unsure = other.hit, found.hit
    if sure.subject != unsure.subject or not found.terms or not other.terms >= found.terms:
        return False
    return sure.score >= OUTSCORED * unsure.score or (
        other.direct
        and not found.direct
        and (sure.status != "possibly" or bool(other.situations) or sure.fact.closes is not None)
        and sure.score >= unsure.score
        and (unsure.fact.kind != "event" or unsure.fact.opens.at <= sure.fact.recorded)
    )
