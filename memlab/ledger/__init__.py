"""An append-only ledger of facts with three clocks: valid, known and system."""

from memlab.ledger.answers import Answer, Change, Hit, Ingested, Period
from memlab.ledger.facts import Evidence, Fact
from memlab.ledger.instants import ALWAYS
from memlab.ledger.ledger import Ledger

__all__ = ["ALWAYS", "Answer", "Change", "Evidence", "Fact", "Hit", "Ingested", "Ledger", "Period"]
