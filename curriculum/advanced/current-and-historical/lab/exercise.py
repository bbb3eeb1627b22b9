"""Teach a store about the past. Grade with: uv run python curriculum/grade.py current-and-historical

The grader scores your class with the real suite. docs/suite.md lists the fields of an Event.
"""

from datetime import datetime

from memlab.suite import Event


class MyStore:
    def __init__(self) -> None:
        self.log: list[Event] = []

    def write(self, event: Event) -> None:
        self.log.append(event)

    def current(self, subject: str, key: str, now: datetime) -> str | None:
        """The last value written wins. That is enough for the plain scenario; improve it once `value_at` works."""
        values = [event.value for event in self.log if (event.subject, event.key) == (subject, key)]
        return values[-1] if values else None

    def value_at(self, subject: str, key: str, valid_at: datetime, now: datetime) -> str | None:
        """The value that held at `valid_at`, or None.

        An event holds from `valid_from` until `valid_to`, if it has one, and the latest to start wins. An event that
        another names as its `target` was never true. One whose `act` is "retract" has no value of its own.
        """
        raise NotImplementedError

    def as_known(self, subject: str, key: str, valid_at: datetime, known_at: datetime) -> str | None:
        """Stretch: the same, using only the events that had been recorded by `known_at`."""
        raise NotImplementedError
