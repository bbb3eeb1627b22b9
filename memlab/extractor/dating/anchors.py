"""Finds the dated event that a phrase such as "before the move" counts from."""

from collections.abc import Sequence

from msgspec import Struct

from memlab.extractor.model import NamedEvent
from memlab.extractor.times.when import SIZE, Period, Unresolved

# Only the latest clauses are compared, which keeps the work linear.
CANDIDATES = 64


class Event(Struct, frozen=True, gc=False, array_like=True):
    """A dated clause. `corrects` says that its message owns up to a mistake."""

    stems: str
    subject: str
    period: Period
    planned: bool
    corrects: bool
    is_about_others: bool
    is_rough: bool


def period_of(named: NamedEvent, subject: str, events: Sequence[Event], phrase: str) -> Event:
    """`events` are the candidates, oldest first."""
    fitting = [event for event in events if _fits(named, subject, event)]
    for stem in named.stems[named.needed :]:
        fitting = [event for event in fitting if stem in event.stems.split()] or fitting
    if not fitting:
        raise Unresolved(f"nothing said earlier dates {phrase!r}")
    chosen = fitting[0]
    for event in fitting[1:]:
        old, new = chosen.period, event.period
        if event.corrects or (chosen.planned and not event.planned and abs((new.guess - old.guess).days) < 92):
            chosen = event
        elif new.start < old.stop and old.start < new.stop:
            chosen = event if SIZE[new.grain] <= SIZE[old.grain] else chosen
        else:
            raise Unresolved(f"{phrase!r} fits two events, of {old.guess.date()} and {new.guess.date()}")
    return chosen


def _fits(named: NamedEvent, subject: str, event: Event) -> bool:
    stems = event.stems.split()
    if not all(stem in stems for stem in named.stems[: named.needed]):
        return False
    someone_elses = event.is_about_others and event.subject != subject
    return not someone_elses or not set(named.stems).isdisjoint(event.subject.split())
