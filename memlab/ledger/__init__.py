"""An append-only ledger of facts with three clocks: valid, known and system."""

from memlab.ledger.core.answers import Answer, Change, Hit, Ingested, Period, Reply
from memlab.ledger.core.entries import Evidence, Fact
from memlab.ledger.core.instants import ALWAYS
from memlab.ledger.ledger import Ledger

__all__ = ["ALWAYS", "Answer", "Change", "Evidence", "Fact", "Hit", "Ingested", "Ledger", "Period", "Reply"]
