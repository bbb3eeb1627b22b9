"""Pick the right verb. Grade with: uv run python curriculum/grade.py evolution-and-correction

Each function handles one kind of support ticket about the key "address". `told_at` is when the ticket came in.
The ledger's verbs are:

    ledger.evolve(subject, key, value, valid_from=..., recorded_at=...)
    ledger.correct(fact_id, value, recorded_at=...)       # also takes valid_from= and valid_to=
    ledger.end(fact_id, valid_to=..., recorded_at=...)
    ledger.retract(fact_id, recorded_at=...)
"""

from datetime import datetime

from memlab import Ledger
from memlab.ledger import Fact


def moved(ledger: Ledger, customer: str, address: str, moved_at: datetime, told_at: datetime) -> None:
    """The ticket says: I moved a while ago, and here is my new address."""
    raise NotImplementedError


def mistyped(ledger: Ledger, fact: Fact, address: str, told_at: datetime) -> None:
    """The ticket says: you have my address wrong. `fact` is the wrong entry; it has id, subject, key and value."""
    raise NotImplementedError


def wrong_customer(ledger: Ledger, fact: Fact, told_at: datetime) -> None:
    """The ticket says: I never moved, that was somebody with the same name. `fact` is the supposed move."""
    raise NotImplementedError


def misdated(ledger: Ledger, fact: Fact, moved_at: datetime, told_at: datetime) -> None:
    """Stretch. The ticket says: the new address is right, but I moved later than you have it."""
    raise NotImplementedError
