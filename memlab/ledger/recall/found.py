"""A fact that bears on a question, on its way to being a hit."""

from typing import NamedTuple

from memlab.ledger.core.answers import Hit, Period, Sureness
from memlab.ledger.core.entries import Fact, encode
from memlab.ledger.core.timelines import start_of
from memlab.ledger.recall.dates import date_of
from memlab.ledger.recall.shelf import Shelf
from memlab.ledger.recall.time_filter import Window
from memlab.temporal import Bound


class Found(NamedTuple):
    """It is not `direct` where it only may bear on the time asked about."""

    period: Period
    status: Sureness
    score: float
    direct: bool = True

    @property
    def fact(self) -> Fact:
        return self.period.fact

    def as_hit(self, shelf: Shelf) -> Hit:
        fact, period = self.fact, self.period
        return Hit(
            fact, period.valid_from, period.valid_to, period.supersedes, self.status, self.score, when(shelf, fact)
        )


def when(shelf: Shelf, fact: Fact) -> Bound | None:
    return date_of(fact, shelf.clauses_of(fact), text_of_turn(shelf, fact)) if fact.from_log else date_of(fact, (), "")


def text_of_turn(shelf: Shelf, fact: Fact) -> str:
    evidence = shelf.turn_of(fact)[0].evidence
    return (evidence and evidence.text) or ""


def best_first(found: list[Found], window: Window) -> list[Found]:
    """The same words with the same dates count once. Of equal matches, the nearest to the time asked about leads."""

    def order(each: Found) -> tuple[float, bool, int]:
        start = start_of(each.period)
        return -round(each.score, 9), start > window.last, abs(start - window.focus)

    once: dict[tuple[object, ...], Found] = {}
    for each in sorted(found, key=order):
        fact, period = each.fact, each.period
        once.setdefault(
            (fact.subject, fact.from_log or fact.key, encode(fact.value), period.valid_from, period.valid_to), each
        )
    return list(once.values())
