"""The date that the words give for a clause, wherever in its turn they stand."""

from collections.abc import Sequence
from datetime import datetime

from memlab.extractor import read_message
from memlab.extractor.searching import as_told_after, date_implied, shares_date
from memlab.ledger.core.entries import Fact
from memlab.temporal import Bound


def own_date(fact: Fact) -> Bound | None:
    if fact.opens.dated:
        return fact.start
    return fact.end if fact.closes and fact.closes.dated and fact.closes.at <= fact.recorded else None


def date_of(fact: Fact, clauses: Sequence[Fact], turn: str) -> Bound | None:
    """`clauses` are those of the fact's `turn`, in order."""
    if (own := own_date(fact)) or not fact.from_log:
        return own or (fact.end if fact.valid_to else None)
    sharing = [other for other in clauses if other.opens.dated and _has_the_tense(fact, other)]
    for other in sorted(sharing, key=lambda other: (other.place > fact.place, abs(other.place - fact.place))):
        if shares_date(turn, _span(other), _span(fact)):
            return other.start
    return date_implied(fact.text, fact.said_at, is_past=is_past(fact))


def past_day_in(words: str, said_at: datetime) -> Bound | None:
    sentence = as_told_after(words)
    claims = read_message(sentence, said_at).claims if sentence else []
    return next((claim.start for claim in claims if claim.dated), None)


def is_past(fact: Fact) -> bool:
    """Whether it was over when it was told."""
    return fact.kind == "event" or (fact.kind == "state" and fact.stops <= fact.recorded)


def _has_the_tense(fact: Fact, other: Fact) -> bool:
    if fact.kind == "remark":
        return is_past(other)
    return (is_past(fact) and is_past(other)) or fact.kind == other.kind == "plan"


def _span(fact: Fact) -> tuple[int, int]:
    return fact.place, fact.place + len(fact.text)
