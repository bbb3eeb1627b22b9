"""Text as the search indexes get it, so that both databases see the same words."""

import re
import unicodedata

from memlab.ledger.facts import Fact

CLAIM_KEY = "said/"
# PostgreSQL limits a text's search vector to a megabyte.
MAX_SEARCHED = 100_000

_WORD = re.compile(r"[^\W_]+")
_ACCENT = re.compile(r"[\u0300-\u036f]")


def words_in(text: str) -> list[str]:
    if not text.isascii():
        text = _ACCENT.sub("", unicodedata.normalize("NFKD", text))
    return _WORD.findall(text.casefold())


def searchable(fact: Fact) -> tuple[str, str]:
    """The words of a statement itself, and those of its evidence."""
    key = "" if fact.key.startswith(CLAIM_KEY) else fact.key
    evidence = f"{fact.evidence.speaker or ''} {fact.evidence.text or ''}" if fact.evidence else ""
    own = f"{fact.subject} {key} {fact.text}"
    return " ".join(words_in(own[:MAX_SEARCHED])), " ".join(words_in(evidence[:MAX_SEARCHED]))
