"""The ledger behind the suite's protocol. Every answer is the ledger's own."""

from datetime import datetime
from typing import Any

from memlab.ledger import Ledger
from memlab.suite.protocol import Event


class LedgerStore:
    def __init__(self, ledger: Ledger | None = None) -> None:
        self.ledger = Ledger(":memory:") if ledger is None else ledger

    def write(self, event: Event) -> None:
        report: dict[str, Any] = {
            "id": event.id,
            "recorded_at": event.recorded_at,
            "source": event.source,
            "sequence": event.sequence,
            "parents": event.parents,
        }
        if event.target is None:
            act = self.ledger.evolve if event.act == "evolve" else self.ledger.assert_fact
            act(event.subject, event.key, event.value, valid_from=event.valid_from, valid_to=event.valid_to, **report)
        elif event.act == "correct":
            self.ledger.correct(event.target, event.value, **report)
        else:
            self.ledger.retract(event.target, **report)

    def current(self, subject: str, key: str, now: datetime) -> Any:
        return self.as_known(subject, key, now, now)

    def value_at(self, subject: str, key: str, valid_at: datetime, now: datetime) -> Any:
        return self.as_known(subject, key, valid_at, now)

    def as_known(self, subject: str, key: str, valid_at: datetime, known_at: datetime) -> Any:
        return self.ledger.as_of(subject, key, valid_at=valid_at, known_at=known_at).value

    def recall(self, subject: str, key: str, now: datetime) -> list[Any]:
        return list(self.ledger.as_of(subject, key, known_at=now).values)

    def incomplete(self, subject: str, key: str, now: datetime) -> bool:
        return self.ledger.as_of(subject, key, known_at=now).incomplete

    def precedes(self, first: str, second: str) -> bool | None:
        return self.ledger.precedes(first, second)

    def date_of(self, event: str) -> datetime | None:
        fact = self.ledger.get(event)
        return None if fact is None else fact.valid_from

    def rebuild(self) -> None:
        self.ledger.rebuild()

    def close(self) -> None:
        self.ledger.close()
