"""Entries as the search indexes get them, so that both databases match the same words."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import lru_cache

from msgspec.structs import replace

from memlab.extractor import (
    SELF,
    Change,
    Relation,
    Stated,
    Statement,
    Trace,
    filed_under,
    read_message,
    situation_of,
    situations_named,
    slots_of,
    statements_in,
    stems_in,
    topics_of,
)
from memlab.ledger.core.entries import Fact, digest

# A token begins with the place where its word stands: the statement itself, whom it is of or from, or its evidence.
OWN, WHO, EVIDENCE = "", "w_", "e_"
# PostgreSQL limits a text's tokens to a megabyte.
MAX_SEARCHED = 50_000
LONGEST_CLAUSE = 500
DATED = "is_dated"
TURNS_REMEMBERED = 1000
_READ: dict[str, list[Stated]] = {}

_HUMP = re.compile(r"(?<=[a-z])(?=[A-Z])")
_NO_GIST = Statement("?", Relation.OTHER, "", Change.HOLDS)


def statements_of(fact: Fact) -> Sequence[Statement]:
    """What a clause from a log says. They are derived whenever they are needed, and never stored."""
    if not fact.from_log or fact.kind == "remark":
        return ()
    return _statements(fact.text[:LONGEST_CLAUSE], (fact.evidence and fact.evidence.text) or "", fact.subject)


@lru_cache(maxsize=4096)
def _statements(clause: str, turn: str, subject: str) -> Sequence[Statement]:
    """A memory may call its own subject by name: "Noor lives in Deventer"."""
    names = stems_in(subject)
    statements = statements_in(clause, turn)
    return [replace(each, subject=SELF) if names.issuperset(each.subject.split()) else each for each in statements]


def gist_of(fact: Fact) -> Statement:
    return next(iter(statements_of(fact)), _NO_GIST)


def situations_in(fact: Fact) -> set[str]:
    """The tokens of the situations that a statement tells: by its wording, or else by its key."""
    if fact.from_log or fact.kind == "remark":
        return set(filter(None, map(situation_of, statements_of(fact))))
    return situations_named(_HUMP.sub(" ", fact.key))


def slot_tokens(statement: Statement) -> set[str]:
    """A statement shares one of these with each that it can replace."""
    return {f"r_{digest(slot)}" for slot in (*slots_of(statement), *statement.slot.split()[-1:])}


def subject_token(tenant: str, subject: str) -> str:
    """On each of a subject's statements, so that a search of one subject does not walk through the others."""
    return f"s_{digest((tenant, subject))}"


def owner_token(tenant: str, subject: str, speaker: str | None) -> str:
    return f"o_{digest((tenant, subject, speaker))[:12]}"


@lru_cache(maxsize=2**16)
def filing_token(owner: str, key: str) -> str:
    """Stands for a key under which an owner's later clauses look for those that they end."""
    return f"f_{digest((owner, key))[:12]}"


def topic_token(topic: str) -> str:
    return topic if topic.isalnum() and len(topic) < 60 else f"x_{digest(topic)[:12]}"


def remember(text: str, trace: Trace | None) -> None:
    """Ingest has just read the turn, so the index need not read it again."""
    if len(_READ) >= TURNS_REMEMBERED:
        del _READ[next(iter(_READ))]
    _READ[text] = trace.stated if trace else []


def _stated(facts: Sequence[Fact]) -> dict[int, list[Stated]]:
    """By where each clause starts. The first entry of a turn quotes it whole."""
    first, found = facts[0], defaultdict[int, list[Stated]](list)
    if not first.from_log:
        return found
    is_reworded = first.act == "correct"
    text = first.text if is_reworded or not first.evidence else first.evidence.text or ""
    if (stated := _READ.pop(text, None)) is None:
        trace = read_message(text, first.recorded_at, every_clause=True).trace
        stated = trace.stated if trace else []
    for each in stated:
        found[first.place if is_reworded else each.span[0]].append(each)
    return found


def searchable(tenant: str, facts: Sequence[Fact]) -> Iterator[str]:
    """The tokens of each of a turn's statements, with spaces between."""
    stated = _stated(facts)
    for fact in facts:
        own = fact.text if fact.from_log else f"{_HUMP.sub(' ', fact.key)} {fact.text}"
        speaker, quoted = (fact.evidence.speaker, fact.evidence.text) if fact.evidence else (None, None)
        places = ((OWN, own), (WHO, f"{fact.subject} {speaker or ''}"), (EVIDENCE, quoted or ""))
        tokens = [_tokens(place, text[:MAX_SEARCHED]) for place, text in places]
        slots = {token for statement in statements_of(fact) for token in slot_tokens(statement)}
        owner = owner_token(tenant, fact.subject, speaker)
        tokens += [owner, DATED * bool(fact.valid_from or fact.valid_to)]
        for each in stated[fact.place]:
            tokens += [filing_token(owner, key) for key in filed_under(each)]
            tokens += map(topic_token, topics_of(each.statements))
        yield " ".join(filter(None, [*tokens, subject_token(tenant, fact.subject), *situations_in(fact), *slots]))


# The clauses of a turn come one after another, with the same speaker and evidence.
@lru_cache(maxsize=16)
def _tokens(place: str, text: str) -> str:
    return " ".join([place + each for each in stems_in(text)])
