from datetime import datetime

from memlab import Ledger
from memlab.ledger import Fact


def moved(ledger: Ledger, customer: str, address: str, moved_at: datetime, told_at: datetime) -> None:
    ledger.evolve(customer, "address", address, valid_from=moved_at, recorded_at=told_at)


def mistyped(ledger: Ledger, fact: Fact, address: str, told_at: datetime) -> None:
    ledger.correct(fact.id, address, recorded_at=told_at)


def wrong_customer(ledger: Ledger, fact: Fact, told_at: datetime) -> None:
    ledger.retract(fact.id, recorded_at=told_at)


def misdated(ledger: Ledger, fact: Fact, moved_at: datetime, told_at: datetime) -> None:
    ledger.correct(fact.id, fact.value, valid_from=moved_at, recorded_at=told_at)
