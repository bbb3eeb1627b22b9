"""A fact that bears on a question, on its way to being a hit."""

from typing import NamedTuple

from memlab.extractor.searching import is_an_afterthought, last_question_in, shares_date
from memlab.ledger.core.answers import Hit, Period, Sureness
from memlab.ledger.core.entries import Fact, encode
from memlab.ledger.core.timelines import start_of
from memlab.ledger.recall.dates import date_of, is_past, past_day_in
from memlab.ledger.recall.shelf import Shelf
from memlab.ledger.recall.time_filter import Window
from memlab.temporal import Bound
from memlab.temporal.micros import HOUR

# A date carries over so many turns, if they were said within this time.
TURNS_BACK, IN_ONE_GO = 4, HOUR // 2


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
    if not fact.from_log:
        return date_of(fact, (), "")
    return date_of(fact, shelf.clauses_of(fact), text_of_turn(shelf, fact)) or _from_other_turns(shelf, fact)


def _from_other_turns(shelf: Shelf, fact: Fact) -> Bound | None:
    """In a chat, one account goes on over several messages."""
    if fact.act != "assert" or not is_past(fact) or any(each.opens.dated for each in shelf.clauses_of(fact)):
        return None
    before, after = (
        [each for each in turns if abs(each.recorded - fact.recorded) <= IN_ONE_GO]
        for turns in shelf.turns_around(fact, TURNS_BACK)
    )
    for turn in after:
        if turn.speaker == fact.speaker and is_an_afterthought(said := text_of_turn(shelf, turn)):
            return past_day_in(said, turn.said_at)
    return _carried_over(shelf, fact, before)


def _carried_over(shelf: Shelf, fact: Fact, before: list[Fact]) -> Bound | None:
    """The speaker's last date, or the day that the other has just asked about, if no word moves on from it."""
    text, place = text_of_turn(shelf, fact), fact.place
    for turn in reversed(before):
        said = text_of_turn(shelf, turn)
        if turn.speaker != fact.speaker:
            asked = last_question_in(said) if turn is before[-1] else None
            date, span, said = past_day_in(asked or "", turn.said_at), (0, len(asked or "")), asked or ""
        else:
            last = next((each for each in reversed(shelf.clauses_of(turn)) if each.opens.dated), None)
            if last and not is_past(last):
                return None
            date, span = (last.start, (last.place, last.place + len(last.text))) if last else (None, (0, 0))
        text, place = f"{said}\n{text}", place + len(said) + 1
        if date:
            return date if shares_date(text, span, (place, place + len(fact.text))) else None
    return None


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
