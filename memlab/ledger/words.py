"""Text as the search indexes get it. Words are cut and stemmed here, so that both databases match the same ones."""

import re
import unicodedata

from Stemmer import Stemmer

from memlab.ledger.facts import Fact, digest

# A token begins with the place where its word stands: the statement itself, whom it is of or from, or its evidence.
OWN, WHO, EVIDENCE = "", "w_", "e_"
# PostgreSQL limits a text's tokens to a megabyte, and each to two kilobytes.
MAX_SEARCHED, LONGEST_WORD = 50_000, 60

_WORD = re.compile(rf"[^\W_]{{1,{LONGEST_WORD}}}")
_ACCENT = re.compile(r"[\u0300-\u036f]")
_HUMP = re.compile(r"(?<=[a-z])(?=[A-Z])")
stem = Stemmer("english").stemWord


def words_in(text: str) -> list[str]:
    if not text.isascii():
        text = _ACCENT.sub("", unicodedata.normalize("NFKD", text))
    return _WORD.findall(text.casefold())


def subject_token(tenant: str, subject: str) -> str:
    """On each of a subject's statements, so that a search of one subject does not walk through the others."""
    return f"s_{digest((tenant, subject))}"


def searchable(tenant: str, fact: Fact) -> str:
    """A statement's tokens, with spaces between."""
    own = fact.text if fact.from_log else f"{_HUMP.sub(' ', fact.key)} {fact.text}"
    speaker, quoted = (fact.evidence.speaker, fact.evidence.text) if fact.evidence else (None, None)
    places = ((OWN, own), (WHO, f"{fact.subject} {speaker or ''}"), (EVIDENCE, quoted or ""))
    tokens = {place + stem(word) for place, text in places for word in words_in(text[:MAX_SEARCHED])}
    return " ".join((subject_token(tenant, fact.subject), *sorted(tokens)))
