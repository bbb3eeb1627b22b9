"""What the suite tells a store, and what it may ask."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime
from typing import Literal, Protocol

Act = Literal["assert", "evolve", "correct", "retract"]


@dataclass(frozen=True, slots=True, kw_only=True)
class Event:
    """One report about `key` of `subject`. Reports are written in the order of `recorded_at`.

    `assert` states a value and `evolve` a change of value. `correct` replaces the value of the event `target`, which
    was never true, and `retract` withdraws that event and has no value. `happened_at` is when the thing was done or
    decided; `valid_from` differs from it for a change that takes effect later, and for a correction.
    """

    id: str
    act: Act
    subject: str
    key: str
    value: str | None
    happened_at: datetime
    valid_from: datetime
    valid_to: datetime | None
    recorded_at: datetime
    source: str
    sequence: int
    target: str | None
    parents: tuple[str, ...]


class Store(Protocol):
    """A system under test. The suite makes a new one for each scenario, with no arguments.

    Only `write` and `current` are required. Leave out any other method, or raise NotImplementedError, and the checks
    that need it are unsupported. Any method may be async, and `close` is called at the end if there is one.
    """

    def write(self, event: Event) -> None:
        """Take in one report."""

    def current(self, subject: str, key: str, now: datetime) -> str | None:
        """The value that holds at `now`, the scenario's present."""

    def value_at(self, subject: str, key: str, valid_at: datetime, now: datetime) -> str | None:
        """The value that held at `valid_at`, by everything written."""

    def as_known(self, subject: str, key: str, valid_at: datetime, known_at: datetime) -> str | None:
        """The value that held at `valid_at`, by what had been recorded at `known_at`."""

    def recall(self, subject: str, key: str, now: datetime) -> Iterable[str]:
        """Every value that the store would put in a prompt about the present."""

    def incomplete(self, subject: str, key: str, now: datetime) -> bool:
        """Whether a source of this key has a gap in its sequence numbers."""

    def precedes(self, first: str, second: str) -> bool | None:
        """Whether one event, by id, came before another. None where that is not known."""

    def date_of(self, event: str) -> datetime | None:
        """When the store says that an event, by id, took place."""

    def rebuild(self) -> None:
        """Throw away all derived state, and derive it again from the store's own log."""
