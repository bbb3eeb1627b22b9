"""Text as the search indexes get it. Words are cut and stemmed here, so that both databases match the same ones."""

import re
import unicodedata
from collections.abc import Iterator
from functools import lru_cache

from Stemmer import Stemmer

from memlab.ledger.core.entries import Fact, digest
from memlab.ledger.recall.topics import ATTRIBUTE, DENIES, SITUATIONS, UNCAPITALISED, WORDINGS

# A token begins with the place where its word stands: the statement itself, whom it is of or from, or its evidence.
OWN, WHO, EVIDENCE = "", "w_", "e_"
# PostgreSQL limits a text's tokens to a megabyte, and each to two kilobytes.
MAX_SEARCHED, LONGEST_WORD = 50_000, 60
LONGEST_CLAUSE = 500

_WORD = re.compile(rf"[^\W_]{{1,{LONGEST_WORD}}}")
_ACCENT = re.compile(r"[\u0300-\u036f]")
_HUMP = re.compile(r"(?<=[a-z])(?=[A-Z])")
stem = Stemmer("english").stemWord


def words_in(text: str) -> list[str]:
    if not text.isascii():
        text = _ACCENT.sub("", unicodedata.normalize("NFKD", text))
    return _WORD.findall(text.casefold())


def stems_in(text: str) -> frozenset[str]:
    return frozenset(map(stem, words_in(text)))


_KEYS = {situation.token: stems_in(situation.keys) for situation in SITUATIONS}


def situations_in(fact: Fact) -> set[str]:
    """The tokens of the situations that a statement tells: by its wording, or else by its key."""
    if fact.kind == "remark":
        return set()
    if fact.from_log:
        return {token for token, _ in situations_told(fact.text)}
    named = stems_in(_HUMP.sub(" ", fact.key))
    return {token for token, keys in _KEYS.items() if not named.isdisjoint(keys)}


def situations_told(clause: str) -> Iterator[tuple[str, re.Match[str]]]:
    clause = clause[:LONGEST_CLAUSE]
    if clause.islower():
        clause = _with_capital(clause)
    for situation in SITUATIONS:
        if (found := situation.tells.search(clause)) and not DENIES.search(clause, 0, found.end()):
            yield situation.token, found


def _with_capital(clause: str) -> str:
    """The clause with a capital for its employer, or for its home if that is a known town or region."""
    # Imported here, so that a program that only writes and reads by key never loads the extractor.
    from memlab.extractor.english.lexicon.places import is_region, is_town

    if (found := UNCAPITALISED.search(clause)) is None:
        return clause
    place, at = found["place"], found.end() - len(found["place"] or "")
    if place and not any(is_town(name) or is_region(name) for name in (place, place.split()[0])):
        return clause
    return clause[:at] + clause[at:].capitalize()


def attribute_in(clause: str) -> tuple[str, re.Match[str]] | None:
    """The token of an attribute with one value at a time that the clause gives, such as "my phone number"."""
    found = ATTRIBUTE.search(clause, 0, LONGEST_CLAUSE)
    if found is None or DENIES.search(clause, 0, found.end() + len(" not")):
        return None
    return f"a_{digest((found.lastgroup, sorted(stems_in(found[found.lastgroup or 0]))))}", found


def _wording_tokens(fact: Fact) -> list[str]:
    if not fact.from_log or fact.kind == "remark":
        return []
    tokens = [token for token, pattern in WORDINGS.items() if pattern.search(fact.text, 0, LONGEST_CLAUSE)]
    return [*tokens, attribute[0]] if (attribute := attribute_in(fact.text)) else tokens


def subject_token(tenant: str, subject: str) -> str:
    """On each of a subject's statements, so that a search of one subject does not walk through the others."""
    return f"s_{digest((tenant, subject))}"


def searchable(tenant: str, fact: Fact) -> str:
    """A statement's tokens, with spaces between."""
    own = fact.text if fact.from_log else f"{_HUMP.sub(' ', fact.key)} {fact.text}"
    speaker, quoted = (fact.evidence.speaker, fact.evidence.text) if fact.evidence else (None, None)
    places = ((OWN, own), (WHO, f"{fact.subject} {speaker or ''}"), (EVIDENCE, quoted or ""))
    tokens = [_tokens(place, text[:MAX_SEARCHED]) for place, text in places]
    tokens += [subject_token(tenant, fact.subject), *situations_in(fact), *_wording_tokens(fact)]
    return " ".join(filter(None, tokens))


# The clauses of a turn come one after another, with the same speaker and evidence.
@lru_cache(maxsize=16)
def _tokens(place: str, text: str) -> str:
    return " ".join([place + each for each in stems_in(text)])
