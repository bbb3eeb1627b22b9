"""Four simple ways to read one log. Each answers every question as best it can, so its blind spots get a score."""

from collections import Counter
from datetime import datetime
from graphlib import TopologicalSorter

from memlab.suite.protocol import Event


class Arrival:
    """The last value written wins, whatever time is asked about."""

    def __init__(self) -> None:
        self.log: dict[str, Event] = {}

    def write(self, event: Event) -> None:
        self.log[event.id] = event

    def ordered(self) -> list[Event]:
        return list(self.log.values())

    def about(self, subject: str, key: str) -> list[Event]:
        return [event for event in self.ordered() if (event.subject, event.key) == (subject, key)]

    def current(self, subject: str, key: str, now: datetime) -> str | None:
        return _last_value(self.about(subject, key))

    def value_at(self, subject: str, key: str, valid_at: datetime, now: datetime) -> str | None:
        return self.current(subject, key, now)

    def as_known(self, subject: str, key: str, valid_at: datetime, known_at: datetime) -> str | None:
        return self.value_at(subject, key, valid_at, known_at)

    def recall(self, subject: str, key: str, now: datetime) -> list[str]:
        value = self.current(subject, key, now)
        return [] if value is None else [value]

    def incomplete(self, subject: str, key: str, now: datetime) -> bool:
        return False

    def precedes(self, first: str, second: str) -> bool | None:
        order = [event.id for event in self.ordered()]
        return order.index(first) < order.index(second)

    def date_of(self, event: str) -> datetime:
        return self.log[event].recorded_at

    def rebuild(self) -> None:
        """Every answer is read from the log, so there is nothing to throw away."""


class Bag(Arrival):
    """The value with a majority of the mentions wins. Without one there is no answer, and nothing has an order."""

    def current(self, subject: str, key: str, now: datetime) -> str | None:
        mentions = Counter(self.recall(subject, key, now))
        return next((value for value, count in mentions.items() if 2 * count > mentions.total()), None)

    def recall(self, subject: str, key: str, now: datetime) -> list[str]:
        return [event.value for event in self.about(subject, key) if event.value is not None]

    def precedes(self, first: str, second: str) -> None:
        return None


class EventTime(Arrival):
    """The value with the latest event time wins, whatever time is asked about."""

    def ordered(self) -> list[Event]:
        return sorted(self.log.values(), key=lambda event: event.happened_at)

    def date_of(self, event: str) -> datetime:
        return self.log[event].happened_at


class Ordered(EventTime):
    """Replays events, causes first and then by event time. It has no known time and no effective dates."""

    def ordered(self) -> list[Event]:
        causes_first = TopologicalSorter({event.id: event.parents for event in self.log.values()}).static_order()
        return sorted((self.log[id] for id in causes_first if id in self.log), key=lambda event: event.happened_at)

    def value_at(self, subject: str, key: str, valid_at: datetime, now: datetime) -> str | None:
        return _last_value([event for event in self.about(subject, key) if event.happened_at <= valid_at])


def _last_value(events: list[Event]) -> str | None:
    return events[-1].value if events else None
