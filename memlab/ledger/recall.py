"""From a question to the facts that answer it: match its words, keep what held at its time, and rank."""

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from msgspec.structs import replace

from memlab.ledger import layout, resolver
from memlab.ledger.answers import Answer, Hit, Period
from memlab.ledger.facts import Fact, encode
from memlab.ledger.instants import FUTURE, PAST
from memlab.ledger.log import Log, View
from memlab.ledger.placing import Placer, Window, turn_in, window_around, window_of
from memlab.ledger.questions import Question
from memlab.ledger.relevance import Match, Relevance
from memlab.ledger.timelines import periods_of, start_of
from memlab.ledger.voices import is_of_speaker, kept_for_voice, speaker_of
from memlab.ledger.words import situations_in

FETCHED_AT_ONCE = 64
# Matches weighed for each hit that is asked for, and at the least.
WEIGHED_A_HIT, LEAST_WEIGHED = 4, 40
# A match this far below the best, whenever that one held, is no answer.
FLOOR = 0.42
# A hit is dropped where another has all its words and this many times its score.
OUTSCORED = 1.5
# What a match keeps of its score where it only may bear on the time.
INDIRECT = 0.8

_BESIDES = re.compile(r"\b(?:also|too|as well|second|side|part.time|weekends?|evenings?|not|never)\b|n['’]t", re.I)
_NAMES_A_PLACE = re.compile(r"\b(?:in|at|to|for|near|joined) (?:the )?[A-Z]")


class _Found(NamedTuple):
    """`situations` are those of the question that the fact tells of its own speaker."""

    hit: Hit
    terms: frozenset[int]
    direct: bool
    situations: set[str]


class Recall:
    """One question's search. `now` is when it is asked."""

    def __init__(self, log: Log, view: View, subject: str | None, now: int) -> None:
        self._log, self._view, self._subject, self._now = log, view, subject, now
        self._entries = cache(lambda subject, key: log.seen(layout.of_key, view, subject, key))
        self._periods = cache(self._periods_by_family)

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
        found = [each for each in found if not any(_replaces(other, each, window) for other in found)]
        hits = [each.hit for each in found if not any(_outdoes(other, each) for other in found)]
        hits = [hit for hit in hits if hit.score >= FLOOR * hits[0].score][:limit]
        if window.asks == "changes":
            hits.sort(key=lambda hit: turn_in(hit, window) or start_of(hit))
        return hits

    def _event(self, question: Question) -> Hit | None:
        """What "the move" names: the best match, among what the reader knows, that has all of its words."""
        asked = Question("ever", None, None, question.event, question.person)
        found = self._search(asked, window_of(asked, self._now), 1)
        whole = [each.hit for each in found if len(each.terms) == len(asked.terms) and each.hit.fact.kind != "remark"]
        return min(whole, key=lambda hit: hit.valid_from is None, default=None)

    def _search(self, question: Question, window: Window, limit: int) -> list[_Found]:
        placer, asked_for = Placer(question, window, self._now, self._read), {t.situation for t in question.terms}
        found: dict[tuple[object, ...], _Found] = {}
        for entry, match, terms in self._candidates(question, window):
            if len(found) >= max(LEAST_WEIGHED, WEIGHED_A_HIT * limit):
                break
            for period in self._believed(entry) if placer.may_bear(entry) else ():
                fact = period.fact
                if (kept := kept_for_voice(fact, question)) and (placed := placer.place(period)):
                    score = match.score * kept * (1 if placed.direct else INDIRECT)
                    hit = Hit(fact, period.valid_from, period.valid_to, period.supersedes, placed.status, score)
                    situations = situations_in(fact) & asked_for if is_of_speaker(fact) else set()
                    said = (fact.subject, fact.from_log or fact.key, encode(fact.value), hit.valid_from, hit.valid_to)
                    if said not in found or score > found[said].hit.score:
                        found[said] = _Found(hit, terms, placed.direct, situations)
        return sorted(found.values(), key=lambda each: (-each.hit.score, abs(start_of(each.hit) - window.focus)))

    def _candidates(self, question: Question, window: Window) -> Iterator[tuple[Fact, Match, frozenset[int]]]:
        """The best matches first, and of those the last written. Each with the terms that it answers."""
        relevance = Relevance(self._log, self._view, question.terms, self._subject)
        matches = relevance.matches if question.terms else {seq: Match(1) for (seq,) in self._turning(window)}
        floor = FLOOR * max((match.score for match in matches.values()), default=0)
        ranked = sorted(((match.score, seq) for seq, match in matches.items() if match.score >= floor), reverse=True)
        for start in range(0, len(ranked), FETCHED_AT_ONCE):
            seqs = [seq for _, seq in ranked[start : start + FETCHED_AT_ONCE]]
            entries = self._log.numbered(seqs)
            for seq in filter(entries.__contains__, seqs):
                entry, match = entries[seq], matches[seq]
                # A clause's evidence is its whole turn, whose other clauses have other dates.
                terms = match.own if entry.from_log else match.own | match.quoted
                if not relevance.about or not relevance.about.isdisjoint(terms):
                    yield entry, match, terms

    def _turning(self, window: Window) -> list[tuple[int]]:
        first, last = window.widest if window.asks in ("then", "changes") else (PAST, FUTURE)
        if self._subject is None:
            return self._log.select(layout.turning, self._view, first, last)
        return self._log.select(layout.turning_of_subject, self._view, first, last, self._subject)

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
            return resolver.answer(self._entries(fact.subject, fact.key), at, self._view[1])
        entries, incomplete = self._log.around(self._view, fact.subject, fact.key, at, at)
        return resolver.answer(entries, at, self._view[1], incomplete)


def _replaces(other: _Found, found: _Found, window: Window) -> bool:
    """Of a speaker's reports of one situation, such as where they live, the one nearest the time stands."""
    rival, fact = other.hit.fact, found.hit.fact
    if (
        window.asks not in ("now", "then")
        or other.situations.isdisjoint(found.situations)
        or (rival.subject, speaker_of(rival)) != (fact.subject, speaker_of(fact))
        or "plan" in (rival.kind, fact.kind)
        or not other.terms >= found.terms
        or _BESIDES.search(rival.text)
        or not _NAMES_A_PLACE.search(rival.text)
    ):
        return False
    if not fact.opens.dated and fact.opens.at > window.last:
        return window.last < rival.opens.at < fact.opens.at
    last_held = fact.recorded if fact.kind == "state" else fact.opens.at
    return fact.closes is None and rival.closes is None and last_held < rival.opens.at <= window.first


def _outdoes(other: _Found, found: _Found) -> bool:
    """A hit gives way to one that answers the same words far better, or surely where it only may bear on the time."""
    sure, unsure = other.hit, found.hit
    if sure.subject != unsure.subject or not found.terms or not other.terms >= found.terms:
        return False
    return sure.score >= OUTSCORED * unsure.score or (
        other.direct
        and not found.direct
        and (sure.status != "possibly" or bool(other.situations))
        and sure.score >= unsure.score
        and (unsure.fact.kind != "event" or unsure.fact.opens.at <= sure.fact.recorded)
    )
