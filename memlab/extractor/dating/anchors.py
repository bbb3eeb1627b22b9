"""Finds the dated event that a phrase such as "before the move" counts from."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from math import inf

from msgspec import Struct

from memlab.extractor.model import NamedEvent
from memlab.extractor.times.when import SIZE, Period, Unresolved

# A clause with more has many a word in passing, and one of them does not show that it tells of that event.
_MANY_STEMS = 9


class Event(Struct, frozen=True, gc=False, array_like=True):
    """A dated clause. `corrects` says that its message owns up to a mistake."""

    stems: str
    subject: str
    period: Period
    planned: bool
    corrects: bool
    is_about_others: bool
    is_rough: bool


# The events that have all of some stems, oldest first.
EventsWith = Callable[[Sequence[str]], Iterable[Event]]


class Events:
    """Events by their stems, each with the timestamp at which it was first told."""

    def __init__(self) -> None:
        self._by_stem: dict[str, dict[Event, float]] = defaultdict(dict)
        self._added = 0

    def catch_up(self, events: Sequence[Event]) -> None:
        """Add those of a growing list that are new."""
        for event in events[self._added :]:
            self.add(event)

    def add(self, event: Event, said: float | None = None) -> None:
        self._added += 1
        told = -inf if said is None else said
        for stem in event.stems.split():
            events = self._by_stem[stem]
            events[event] = min(told, events.get(event, told))

    def __contains__(self, stem: str) -> bool:
        return stem in self._by_stem

    def having(self, stems: Sequence[str], said: float | None = None) -> Iterator[Event]:
        rarest, *others = sorted((self._by_stem.get(stem, {}) for stem in stems), key=len)
        for event, told in rarest.items():
            if (said is None or told <= said) and all(event in events for events in others):
                yield event


def period_of(named: NamedEvent, subject: str, events_with: EventsWith, phrase: str) -> Event:
    def fitting(stems: Sequence[str]) -> Iterator[Event]:
        return (event for event in events_with(stems) if _may_be_meant(named, subject, event))

    stems = named.stems[: named.needed]
    for stem in named.stems[named.needed :]:
        if any(fitting((*stems, stem))):
            stems += (stem,)
    events = fitting(stems)
    if (chosen := next(events, None)) is None:
        raise Unresolved(f"nothing said earlier dates {phrase!r}")
    for event in events:
        old, new = chosen.period, event.period
        if event.corrects or (chosen.planned and not event.planned and abs((new.guess - old.guess).days) < 92):
            chosen = event
        elif new.start < old.stop and old.start < new.stop:
            chosen = event if SIZE[new.grain] <= SIZE[old.grain] else chosen
        else:
            raise Unresolved(f"{phrase!r} fits two events, of {old.guess.date()} and {new.guess.date()}")
    return chosen


def _may_be_meant(named: NamedEvent, subject: str, event: Event) -> bool:
    if named.needed == 1 and event.stems.count(" ") >= _MANY_STEMS:
        return False
    someone_elses = event.is_about_others and event.subject != subject
    return not someone_elses or not set(named.stems).isdisjoint(event.subject.replace(">", " ").split())
