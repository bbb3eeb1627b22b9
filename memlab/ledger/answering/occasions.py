"""The facts that tell of a topic, each with the days on which it may have happened."""

from collections.abc import Iterator
from datetime import date, datetime, timedelta, tzinfo
from functools import cache
from typing import NamedTuple

from memlab.extractor import Term, stems_in
from memlab.extractor.asking import Telling, Topic, edge_told, fit, sentences_in
from memlab.ledger.core.answers import Period
from memlab.ledger.core.entries import Fact
from memlab.ledger.recall.found import Found, text_of_turn, when
from memlab.ledger.recall.shelf import Shelf, period_of
from memlab.ledger.recall.words import ASKED, is_a_person, name_token, statements_of, turn_token, words_of
from memlab.temporal import Bound
from memlab.temporal.bound import WITHIN_A_DAY

# Of the turns that have a topic's words, the last so many are read.
MOST_TURNS = 5000
# A clause that fits this much worse than the best is about something else.
AS_FITTING = 0.88


class Days(NamedTuple):
    """A best guess, and the first and last day that the words allow."""

    guess: date
    first: date
    last: date


class Occasion(NamedTuple):
    """`date` is None where the words give none."""

    period: Period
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


def days_of(bound: Bound, *, is_an_end: bool = False) -> Days:
    """An end is the first moment after, so the last day of a stay is the one before it."""
    value = bound.value or bound.latest or datetime.min
    if bound.precision in WITHIN_A_DAY:
        return Days(*[(bound.earliest if bound.precision == "hour" and bound.earliest else value).date()] * 3)
    first = (bound.earliest or value).date()
    last = max(first, (bound.latest - timedelta.resolution).date()) if bound.latest else value.date()
    return Days(min(value.date(), last), first, last)


class Occasions:
    def __init__(self, shelf: Shelf, zone: tzinfo | None) -> None:
        self._shelf = shelf
        self._names = cache(lambda subject, speaker: stems_in(f"{subject} {speaker or ''}"))

    def of(self, topic: Topic, *, ahead: bool = False) -> list[Occasion]:
        """Those that fit best, in order of time: what has happened or, with `ahead`, also what is planned."""
        found = [each for each in self.fitting(topic) if ahead or has_happened(each.fact)]
        found = [each for each in found if _is_within(each, topic)]
        if any(each.date for each in found):
            best = max(each.fit for each in found if each.date)
            found = [each for each in found if each.date or each.fit * AS_FITTING > best]
        best = max((each.fit for each in found), default=0)
        return [each for each in found if each.fit >= AS_FITTING * best]

    def fitting(self, topic: Topic) -> list[Occasion]:
        found = []
        for period, telling in self.tellings(topic):
            fact = period.fact
            if worth := fit(topic, telling, self._names(fact.subject, fact.speaker)):
                found.append(Occasion(period, worth, self._date(fact, topic)))
        return sorted(found, key=lambda each: (each.days.guess, each.fact.recorded))

    def _date(self, fact: Fact, topic: Topic) -> Bound | None:
        if topic.edge == "end" and fact.valid_to and edge_told(fact.text) != "end":
            return fact.end
        return when(self._shelf, fact)

    def tellings(self, topic: Topic) -> Iterator[tuple[Period, Telling]]:
        """Each fact of the turns that have the topic's words, in a person's voice."""
        shelf, seen = self._shelf, set()
        groups = [_tokens(term) for term in topic.needed or topic.others or topic.whom]
        for _, entry in shelf.fetched(shelf.having(*groups)[-MOST_TURNS:] if groups else []):
            if not entry.from_log:
                words = words_of(entry)
                yield from ((period, Telling(words, words, words, ())) for period in shelf.periods(entry))
            elif is_a_person(entry.speaker) and (entry.subject, entry.turn) not in seen:
                seen.add((entry.subject, entry.turn))
                text = text_of_turn(shelf, entry)
                sentences = sentences_in(text)
                for fact in shelf.clauses_of(entry):
                    sentence = next((text[first:stop] for first, stop in sentences if fact.place < stop), text)
                    is_reworded = fact.act == "correct"
                    context = (fact.text, fact.text) if is_reworded else (sentence, text)
                    yield period_of(fact), Telling(fact.text, *context, statements_of(fact))


def has_happened(fact: Fact) -> bool:
    return fact.kind != "plan"


def _tokens(term: Term) -> list[str]:
    stems = (term.stem, *term.same, *term.related)
    return [*(turn_token(stem, step) for stem in stems for step in range(ASKED)), name_token(term.stem), *stems]


def _is_within(occasion: Occasion, topic: Topic) -> bool:
    days = occasion.days
    is_early = topic.start is not None and days.last < topic.start.date()
    return not is_early and (topic.end is None or days.first <= (topic.end - timedelta.resolution).date())
