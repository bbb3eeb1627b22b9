"""The facts that tell of a topic, each with the days on which it may have happened."""

from collections.abc import Iterator, Sequence
from datetime import date, datetime, timedelta
from typing import NamedTuple

from msgspec.structs import replace

from memlab.extractor import Term, statements_in, stems_in
from memlab.extractor.asking import Telling, Topic, fit, sentences_in
from memlab.ledger.core.answers import Period
from memlab.ledger.core.entries import Fact
from memlab.ledger.core.instants import PAST
from memlab.ledger.recall.found import Found, text_of_turn, when
from memlab.ledger.recall.shelf import Shelf, period_of
from memlab.ledger.recall.words import (
    ASKED,
    LONGEST_CLAUSE,
    is_a_person,
    statements_of,
    topic_token,
    turn_token,
    words_of,
)
from memlab.temporal import Bound
from memlab.temporal.bound import WITHIN_A_DAY

# A clause that fits this much worse than the best is about something else.
AS_FITTING = 0.9
# An undated clause is passed over for a dated one that fits this much as well.
DATED_ENOUGH = 0.78


class Days(NamedTuple):
    """A best guess, and the first and last day that the words allow."""

    guess: date
    first: date
    last: date


class Told(NamedTuple):
    period: Period
    telling: Telling

    @property
    def fact(self) -> Fact:
        return self.period.fact


class Occasion(NamedTuple):
    """`date` is None where the words give none."""

    period: Period
    telling: Telling
    fit: float
    date: Bound | None

    @property
    def fact(self) -> Fact:
        return self.period.fact

    @property
    def days(self) -> Days:
        """With no date, the day on which it was said."""
        return days_of(self.date) if self.date else Days(*[self.fact.said_at.date()] * 3)

    @property
    def found(self) -> Found:
        return Found(self.period, "planned" if self.fact.kind == "plan" else "holds", self.fit)


def days_of(bound: Bound) -> Days:
    """A night belongs to the day on which it began."""
    value = bound.value or bound.latest or datetime.min
    if bound.precision in WITHIN_A_DAY:
        return Days(*[(bound.earliest if bound.precision == "hour" and bound.earliest else value).date()] * 3)
    first = (bound.earliest or value).date()
    last = max(first, (bound.latest - timedelta.resolution).date()) if bound.latest else value.date()
    return Days(min(value.date(), last), first, last)


class Occasions:
    def __init__(self, shelf: Shelf) -> None:
        self._shelf = shelf

    def of(self, topic: Topic, *, ahead: bool = False) -> list[Occasion]:
        """Those that fit best, in order of time: what has happened or, with `ahead`, also what is planned."""
        found = [each for each in self.fitting(replace(topic, is_ahead=ahead)) if _is_within(each, topic)]
        best = max((each.fit for each in found), default=0)
        found = [each for each in found if each.date and each.fit >= DATED_ENOUGH * best] or found
        best = max((each.fit for each in found), default=0)
        return [each for each in found if each.fit >= AS_FITTING * best]

    def fitting(self, topic: Topic) -> list[Occasion]:
        groups = [tokens_of(term) for term in topic.needed[len(topic.needed) > 1 and topic.needed[0].is_verb :]]
        loose = [token for term in (*topic.verbs, *topic.whom) for token in tokens_of(term)]
        found = [
            Occasion(period, telling, worth, when(self._shelf, period.fact))
            for turn in self.turns(groups or [loose] * bool(loose))
            for period, telling in turn
            if (topic.is_ahead or period.fact.kind != "plan") and (worth := fit(topic, telling))
        ]
        return sorted(found, key=lambda each: (each.days.guess, each.fact.recorded))

    def turns(
        self, groups: Sequence[Sequence[str]], most: int | None = None, after: int = PAST
    ) -> Iterator[list[Told]]:
        """The turns of people that have a token of every group, the last said first. A fact by key is a turn too."""
        shelf, seen = self._shelf, set()
        times = shelf.log.by_seq("recorded", shelf.having(*groups) if groups else [])
        seqs = [seq for recorded, seq in sorted(((at, seq) for seq, at in times if at > after), reverse=True)]
        for _, entry in shelf.fetched(seqs[:most]):
            names = stems_in(f"{entry.subject} {entry.speaker or ''}")
            if not entry.from_log:
                words = words_of(entry)
                yield [Told(period, Telling(words, words, words, (), names)) for period in shelf.periods(entry)]
            elif is_a_person(entry.speaker) and (entry.subject, entry.turn) not in seen:
                seen.add((entry.subject, entry.turn))
                text = text_of_turn(shelf, entry)
                yield [Told(period_of(fact), _telling(fact, text, names)) for fact in shelf.clauses_of(entry)]


def sentence_of(fact: Fact, turn: str) -> str:
    return next((turn[first:stop] for first, stop in sentences_in(turn) if fact.place < stop), turn)


def _telling(fact: Fact, turn: str, names: frozenset[str]) -> Telling:
    sentence = sentence_of(fact, turn)
    if turn[fact.place : fact.place + len(fact.text)] != fact.text:
        sentence = turn = fact.text
    statements = statements_of(fact) or statements_in(fact.text[:LONGEST_CLAUSE])
    return Telling(fact.text, sentence, turn, statements, names)


def tokens_of(term: Term) -> list[str]:
    stems = (term.stem, *term.same, *term.related)
    return [
        *(turn_token(stem, step) for stem in stems for step in range(ASKED)),
        *stems,
        *map(topic_token, stems),
        term.situation or term.stem,
    ]


def _is_within(occasion: Occasion, topic: Topic) -> bool:
    days = occasion.days
    is_early = topic.start is not None and days.last < topic.start.date()
    return not is_early and (topic.end is None or days.first <= (topic.end - timedelta.resolution).date())
