"""Entries as the search indexes get them, so that both databases match the same words.

Each statement has the stems of its own words. The first of a turn also stands for the whole turn, as a fact written
by key does for itself: it has each of the turn's stems under its weight there, its day, and its speaker.
"""

import re
from bisect import bisect
from collections import defaultdict
from collections.abc import Iterator, Sequence
from datetime import date
from functools import lru_cache
from itertools import pairwise

from msgspec.structs import replace

from memlab.extractor import (
    SELF,
    Change,
    Relation,
    Stated,
    Statement,
    Term,
    Trace,
    filed_under,
    read_message,
    situation_of,
    situations_named,
    statements_in,
    stems_in,
    topics_of,
)
from memlab.extractor.searching import told_and_asked
from memlab.ledger.core.entries import ASSISTANTS, Fact, digest, thread_of

# What a word weighs in a turn, by how often it is there and how long the turn is. An index token names the step.
WEIGHTS = (0.45, 0.65, 0.85, 1.0, 1.25)
SATURATION, USUAL_LENGTH, LENGTH_PULL = 1.0, 25, 0.35
# The step of a word that a turn only asks about.
ASKED = len(WEIGHTS)

DATED, PLANNED, BY_KEY, OF_A_PERSON = "is_dated", "is_planned", "is_by_key", "is_of_a_person"
TELLS_A_DATE, TELLS_A_STATE = "tells_a_date", "tells_a_state"
# These go before the token of a day or a month.
TURNS, TOLD = "t", "s"
# Known later than it was stored. Without any such entry, a reader of the present sees all that is stored.
POSTDATED = "is_postdated"
OBSERVED = "is_of_an_observer"
# PostgreSQL limits a text's tokens to a megabyte.
MAX_SEARCHED = 50_000
LONGEST_CLAUSE = 500
TURNS_REMEMBERED = 1000
INITIALS = 3

_HUMP = re.compile(r"(?<=[a-z])(?=[A-Z])")
_NO_GIST = Statement("?", Relation.OTHER, "", Change.HOLDS)
_STEPS = [(low + high) / 2 for low, high in pairwise(WEIGHTS)]
_READ: dict[str, list[Stated]] = {}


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


def words_of(fact: Fact) -> str:
    return (fact.text if fact.from_log else f"{_HUMP.sub(' ', fact.key)} {fact.text}")[:MAX_SEARCHED]


def has_term(fact: Fact, term: Term) -> bool:
    """In its own words, and not only in its turn."""
    return not (stems_in(words_of(fact)) | situations_in(fact)).isdisjoint({term.stem, term.situation, *term.related})


def is_a_person(speaker: str | None) -> bool:
    return (speaker or "").casefold() not in ASSISTANTS


@lru_cache(maxsize=2**16)
def _token(kind: str, *names: str | None) -> str:
    return f"{kind}_{digest(names)[:12]}"


def holder_token(tenant: str, observer: str | None, subject: str | None) -> str:
    """On all that an observer has of a subject, or of any, so that a search does not walk through the others."""
    return _token("s", tenant, observer or "", subject)


def owner_token(tenant: str, subject: str, speaker: str | None) -> str:
    return _token("o", tenant, subject, speaker)


def filing_token(owner: str, key: str) -> str:
    """Stands for a key under which an owner's later clauses look for those that they end."""
    return _token("f", owner, key)


def session_token(fact: Fact) -> str:
    """On the turns of one conversation on one day."""
    return _token("n", thread_of(fact.subject, fact.speaker), fact.said_at.date().isoformat())


def topic_token(topic: str) -> str:
    """A word by which a later clause finds this one, or a kind that it names: "dog" for "beagle"."""
    return f"k_{topic}" if topic.isalnum() and len(topic) < 60 else _token("x", topic)


def turn_token(stem: str, step: int) -> str:
    return f"e{step}_{stem}"


def name_token(stem: str) -> str:
    return f"w_{stem}"


def initials_token(stem: str) -> str:
    return f"v_{stem[:INITIALS]}"


def day_token(day: date) -> str:
    return f"d_{day.toordinal()}"


def month_token(day: date) -> str:
    return f"m_{day.year * 12 + day.month}"


def remember(text: str, trace: Trace | None) -> None:
    """Ingest has just read the turn, so the index need not read it again."""
    if len(_READ) >= TURNS_REMEMBERED:
        _READ.clear()
    _READ[text] = trace.stated if trace else []


def searchable(tenant: str, facts: Sequence[Fact]) -> Iterator[str]:
    """The tokens of each of a turn's statements, with spaces between."""
    first, stated = facts[0], _stated(facts[0])
    owner = owner_token(tenant, first.subject, first.speaker)
    shared = [owner, *(holder_token(tenant, first.observer, subject) for subject in (first.subject, None))]
    shared += [POSTDATED] * (first.recorded > first.stored) + [BY_KEY] * (not first.from_log)
    shared += [OBSERVED] * bool(first.observer)
    for fact in facts:
        tokens = {*shared, *stems_in(words_of(fact)), *(_of_the_turn(facts) if fact is first else ())}
        statements = [each for clause in stated[fact.place] for each in clause.statements]
        for clause in stated[fact.place]:
            tokens.update(filing_token(owner, key) for key in filed_under(clause))
            tokens.update(map(topic_token, topics_of(clause)))
        tokens.update(filter(None, map(situation_of, statements)) if fact.from_log else situations_in(fact))
        if fact.opens.dated or (fact.closes and fact.closes.dated):
            tokens.add(DATED)
        is_to_come = fact.kind == "plan" or fact.opens.earliest > fact.recorded
        if is_to_come or (statements and statements[0].change is Change.PLANNED):
            tokens.add(PLANNED)
        tokens.update(_of_its_times(fact, is_news=bool(statements) and statements[0].is_news))
        yield " ".join(tokens)


def _of_its_times(fact: Fact, *, is_news: bool) -> Iterator[str]:
    """It turns on the days of its dates, or of its telling if it is news. With neither, it is only told then."""
    dates = [moment for moment in (fact.valid_from, fact.valid_to) if moment]
    kind = TURNS if dates or is_news or not fact.from_log else TOLD
    for moment in dates or [fact.said_at] * (fact.kind != "remark"):
        yield from (kind + day_token(moment), kind + month_token(moment))


def _stated(first: Fact) -> dict[int, list[Stated]]:
    """By where each clause starts. The first entry of a turn quotes it whole."""
    found = defaultdict[int, list[Stated]](list)
    if not first.from_log:
        return found
    is_reworded = first.act == "correct"
    text = first.text if is_reworded or not first.evidence else first.evidence.text or ""
    if (stated := _READ.get(text)) is None:
        trace = read_message(text, first.recorded_at, every_clause=True).trace
        stated = trace.stated if trace else []
    for each in stated:
        found[first.place if is_reworded else each.span[0]].append(each)
    return found


def _of_the_turn(facts: Sequence[Fact]) -> Iterator[str]:
    first = facts[0]
    quoted = (first.evidence and first.evidence.text) or ""
    is_as_said = first.from_log and first.act == "assert" and first.text in quoted
    told, asked = told_and_asked(quoted[:MAX_SEARCHED] if is_as_said else f"{words_of(first)}. {quoted[:MAX_SEARCHED]}")
    damping = SATURATION * ((told.total() + len(asked)) / USUAL_LENGTH) ** LENGTH_PULL
    for stem, count in told.items():
        yield turn_token(stem, bisect(_STEPS, count * (SATURATION + 1) / (count + damping)))
    yield from (turn_token(stem, ASKED) for stem in asked if stem not in told)
    is_named_by_speaker = thread_of(first.subject, first.speaker) != first.subject
    yield from map(name_token, stems_in(f"{first.speaker or ''} {'' if is_named_by_speaker else first.subject}"))
    if is_named_by_speaker:
        yield from map(initials_token, stems_in(first.speaker or ""))
    yield from [OF_A_PERSON] * is_a_person(first.speaker) + [session_token(first)] * is_as_said
    yield from [TELLS_A_DATE] * any(fact.opens.dated for fact in facts)
    yield from [TELLS_A_STATE] * any(fact.kind == "state" and not fact.closes for fact in facts)
    for moment in filter(None, (first.said_at, *(fact.valid_from for fact in facts))):
        yield from (day_token(moment), month_token(moment))
