"""Which turns match a question's words: BM25 over whole turns, with what the turns around them say."""

from collections.abc import Iterator, Sequence
from datetime import timedelta
from math import log
from typing import NamedTuple

import numpy as np
from msgspec.structs import replace
from numpy.typing import NDArray

from memlab.extractor import Question, Term, stems_in
from memlab.ledger.core.entries import Fact
from memlab.ledger.core.instants import FIRST, LAST
from memlab.ledger.recall.shelf import Seqs, Shelf
from memlab.ledger.recall.time_filter import Window
from memlab.ledger.recall.words import (
    ASKED,
    INITIALS,
    OF_A_PERSON,
    TELLS_A_DATE,
    TELLS_A_STATE,
    WEIGHTS,
    day_token,
    initials_token,
    month_token,
    name_token,
    session_token,
    turn_token,
)
from memlab.temporal.micros import moment_at

# What a term counts for where a related word stands for it, and where a turn only asks about it.
RELATED, IN_A_QUESTION = 0.6, 0.5
# What it counts for where it is in a turn so many places away. A reply takes up the words of the question before it.
AROUND = {-3: 0.35, -2: 0.55, -1: 0.5, 1: 0.4, 2: 0.4, 3: 0.3}
IN_THE_QUESTION_BEFORE = 0.9
IN_THE_SESSION = 0.18
# What a turn keeps of its score where it is not in the voice, or not of the period, that the question names.
OTHER_VOICE, OTHER_PERIOD = 0.55, 0.5
# The same, where it has no date for "when", or nothing that lasts for "now".
OTHER_FORM = 0.8
# Rarity is judged among at least this many turns, since a small ledger says little about it.
LEAST_POPULATION = 400
# So many of the best turns have those around them looked at, up to so many places away.
EXPANDED, REACH = 16, 20
MOST_TIES, MANY = 512, 2000
MOST_DAYS, MOST_MONTHS = 16, 36

_STEP_WEIGHTS = (*WEIGHTS, IN_A_QUESTION, RELATED)
Scores = NDArray[np.float64]
_NONE: Seqs = np.zeros(0, np.int64)


class Ranked(NamedTuple):
    """`entry` is the first of its turn. The score is for its words alone."""

    entry: Fact
    score: float


class Ranking:
    """`names` are the terms that name a subject or a speaker, and `terms` the others, each with its `rarity`."""

    def __init__(self, shelf: Shelf, question: Question, window: Window) -> None:
        self._shelf, self._question, self._window = shelf, question, window
        self.names = names_in(shelf, question.terms)
        self.terms = [term for term in question.terms if term not in self.names]
        postings = iter(shelf.having_each([group for term in self.terms for group in _tokens_by_weight(term)]))
        found = [[(next(postings), weight) for weight in _STEP_WEIGHTS] for _ in self.terms]
        self._seqs: Seqs = _distinct(np.concatenate([_NONE, *(seqs for steps in found for seqs, _ in steps)]))
        # A last, empty row stands for every turn that has none of the terms.
        self._weights = np.zeros((len(self._seqs) + 1, len(found)))
        self._is_asked = np.zeros(self._weights.shape, bool)
        for column, steps in enumerate(found):
            for step, (seqs, weight) in reversed(list(enumerate(steps))):
                self._weights[rows := self._seqs.searchsorted(seqs), column] = weight
                self._is_asked[rows, column] = step == ASKED
        counts = [sum(len(seqs) for seqs, _ in steps[:-1]) + len(steps[-1][0]) / 2 for steps in found]
        population = max(LEAST_POPULATION, 2 * len(self._seqs))
        self.rarity = [
            term.weight * log(1 + (population - count + 0.5) / (count + 0.5))
            for term, count in zip(self.terms, counts, strict=True)
        ]

    def best(self, count: int) -> list[Ranked]:
        if not self.terms:
            return self._without_terms(count)
        own = self._weights @ self.rarity
        kept = np.append(self._kept(self._deciding(own, count)), 1)
        leading = self._leading(self._seqs, (own * kept)[:-1], count)
        entries = dict(self._shelf.fetched(leading))
        scores = dict(zip(leading, own[self._rows(leading)].tolist(), strict=True))
        scores |= self._in_context({seq: entries[seq] for seq in leading[:EXPANDED] if seq in entries})
        order = (-np.array(list(scores.values())) * kept[self._rows(list(scores))]).argsort(kind="stable")
        seqs = np.array(list(scores), np.int64)[order[:count]].tolist()
        entries |= self._shelf.fetched([seq for seq in seqs if seq not in entries])
        return [Ranked(entries[seq], scores[seq]) for seq in seqs if seq in entries]

    def _rows(self, seqs: Sequence[int] | Seqs) -> Seqs:
        rows = self._seqs.searchsorted(seqs)
        return np.where(np.append(self._seqs, -1)[rows] == seqs, rows, len(self._seqs))

    def _voice(self) -> list[str]:
        return [name_token(name.stem) for name in self.names] or [OF_A_PERSON] * bool(self._question.person)

    def _form(self) -> list[str]:
        if self._question.asks_when:
            return [TELLS_A_DATE]
        return [TELLS_A_STATE] * (self._window.asks == "now")

    def _deciding(self, own: Scores, count: int) -> list[Term]:
        """Without the commonest terms, where they have many turns and could lead none of them by themselves."""
        if len(own) <= max(count, MANY):
            return self.terms
        least = np.partition(own, -count)[-count] * OTHER_VOICE
        order = np.argsort(self.rarity)
        reach = np.cumsum((self._weights.max(axis=0) * self.rarity)[order])
        return [self.terms[at] for at in order[reach >= least]]

    def _kept(self, terms: Sequence[Term]) -> Scores:
        """A first guess, by the index alone, at what each turn keeps of its score."""
        kept = np.ones(len(self._seqs))
        words = [turn_token(term.stem, step) for term in terms for step in range(ASKED + 1)]
        facets = (
            (self._voice(), OTHER_VOICE),
            (period_tokens(self._window), OTHER_PERIOD),
            (self._form(), OTHER_FORM),
        )
        for tokens, otherwise in facets:
            if tokens:
                factors = np.full(len(self._seqs) + 1, otherwise)
                factors[self._rows(self._shelf.log.matching(None, words, tokens))] = 1
                kept *= factors[:-1]
        return kept

    def _leading(self, seqs: Seqs, scores: Scores, count: int) -> list[int]:
        """Where the cut runs through equal matches, those nearest to the time asked about stay."""
        order = np.lexsort((-seqs, -scores))
        if len(order) <= count or scores[order[count]] < scores[order[0]]:
            return list(seqs[order[:count]].tolist())
        tied = seqs[order[:MOST_TIES]][scores[order[:MOST_TIES]] == scores[order[0]]].tolist()
        rows = self._shelf.log.by_seq("recorded", tied)
        return [seq for seq, _ in sorted(rows, key=lambda row: abs(row[1] - self._window.focus))[:count]]

    def _in_context(self, entries: dict[int, Fact]) -> dict[int, float]:
        """The scores of the turns near these, where a term that a turn lacks counts for something if it is near."""
        centres: dict[str, list[int]] = {}
        for seq, entry in entries.items():
            if entry.from_log:
                centres.setdefault(session_token(entry), []).append(seq)
        gap, stretches = np.full(max(AROUND), -1), []
        sessions = self._shelf.having_each([[token] for token in centres])
        for session, own in zip(sessions, centres.values(), strict=True):
            places = (session.searchsorted(own)[:, None] + np.arange(-REACH, REACH + 1)).ravel()
            stretches.append(np.append(session[_distinct(places[(places >= 0) & (places < len(session))])], gap))
        if not stretches:
            return {}
        rows = self._rows(seqs := np.concatenate(stretches))
        weights, lengths = self._weights[rows], [len(stretch) for stretch in stretches]
        near = np.minimum(weights, 1)
        best = np.maximum(weights, IN_THE_QUESTION_BEFORE * np.roll(self._is_asked[rows], 1, axis=0))
        for place, share in AROUND.items():
            best = np.maximum(best, share * np.roll(near, -place, axis=0))
        is_near = best.any(axis=1) & (seqs >= 0)
        anywhere = np.maximum.reduceat(near, np.cumsum([0, *lengths[:-1]]), axis=0)
        scores = np.maximum(best, IN_THE_SESSION * np.repeat(anywhere, lengths, axis=0)) @ self.rarity
        return dict(zip(seqs[is_near].tolist(), scores[is_near].tolist(), strict=True))

    def _without_terms(self, count: int) -> list[Ranked]:
        groups = [tokens for tokens in (self._voice(), period_tokens(self._window)) if tokens]
        seqs = self._shelf.having(*groups)[-MOST_TIES:] if groups else []
        return [Ranked(entry, 1) for _, entry in self._shelf.fetched(seqs[::-1][: 2 * count])]


def _distinct(numbers: Seqs) -> Seqs:
    """`np.unique`, which hashes, takes several times as long."""
    numbers = np.sort(numbers)
    return numbers[np.diff(numbers, prepend=-1) > 0]


def _tokens_by_weight(term: Term) -> list[list[str]]:
    """Those of the turns that have the term, for each weight. Those of related words come last."""
    groups = [[turn_token(stem, step) for stem in (term.stem, *term.same)] for step in range(ASKED + 1)]
    return [*groups, [turn_token(stem, step) for stem in term.related for step in range(ASKED)]]


def names_in(shelf: Shelf, terms: Sequence[Term]) -> list[Term]:
    """The terms that name a subject or a speaker, or else a speaker who goes by a longer or shorter name."""
    candidates = [term for term in terms if term.may_be_name]
    names = [term for term in candidates if shelf.having([name_token(term.stem)], most=1)]
    return names or [name for term in candidates[:1] for name in _called_so(shelf, term)]


def _called_so(shelf: Shelf, term: Term) -> Iterator[Term]:
    """ "Mel" is Melanie."""
    for _, entry in shelf.fetched(shelf.having([initials_token(term.stem)], most=1)):
        for name in stems_in(entry.speaker or ""):
            if len(name) >= INITIALS and (name.startswith(term.stem) or term.stem.startswith(name)):
                yield replace(term, stem=name)


def period_tokens(window: Window) -> list[str]:
    """For the turns that were said in a period or soon after, or that date something in it."""
    first, last = window.widest
    if window.asks not in ("then", "changes") or not FIRST < first <= last < LAST:
        return []
    start, days = moment_at(first).date(), (moment_at(last) - moment_at(first)).days + 2
    if days > 31 * MOST_MONTHS or moment_at(last).year == 9999:
        return []
    if days <= MOST_DAYS:
        return [day_token(start + timedelta(day)) for day in range(days)]
    first_day = moment_at(window.first).date()
    return sorted({month_token(first_day + timedelta(day)) for day in range(0, days - 2, 7)})
