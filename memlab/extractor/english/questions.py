"""What a question asks about, and about which time."""

import re
from datetime import UTC, datetime, time, timedelta
from itertools import pairwise
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from memlab.extractor.english.lexicon import listed
from memlab.extractor.english.lexicon.function_words import ADJECTIVE, AUXILIARY, CLASS_OF
from memlab.extractor.english.lexicon.kinds import ACQUAINTANCES, RELATIVES
from memlab.extractor.english.lexicon.topics import RELATED, SITUATIONS
from memlab.extractor.english.search_words import stems_in, words_in
from memlab.extractor.english.syntax.tokens import stem
from memlab.temporal import Claim

MAX_TERMS = 40

Asks = Literal["now", "then", "changes", "ever", "formerly", "ahead"]
Person = Literal["self", "own", None]

SELF, OWNED = listed("i we"), listed("me my mine us our")
_EMPTY = listed("""s t m d ll ve re don doesn didn isn wasn aren weren haven hasn won doing done going gonna tell know
    remember remind kind type sort thing things stuff currently presently formerly previously recently lately""")
_CHANGE = re.compile(
    r"\b(?:(?:what|anything|something|how)\b.*?\b(?P<moved>changed|changes|happened|happening)|how\b.*\b(?P<bare>change)"
    r"|what(?:['’]?s| is| was) (?P<new>new|different)(?=\W*$| (?:in|since|with|about|this|last|now|today|for)\b))\b",
    re.IGNORECASE,
)
_NOW = re.compile(
    r"\b(?:(?:right )?now|currently|current|presently|these days|nowadays|at (?:the moment|present))\b", re.I
)
_FORMERLY = re.compile(
    r"\b(?:used? to|formerly|previously|former|previous|in the past|before(?=(?: that| this| now)?\W*$)"
    r"|(?<=my )(?:last|old|first)(?= (?:job|employer|company|address|home|car|manager|boss)))\b",
    re.IGNORECASE,
)
_EVER = re.compile(
    r"^\W*(?:(?:since |until )?when|how long|(?:on |in )?(?:what|which) (?:date|day|time|month|year))\b"
    r"|\b(?:ever|history)\b",
    re.I,
)
_AHEAD = re.compile(r"\b(?:will|going to|gonna|upcoming|coming up)\b|['’]ll\b", re.IGNORECASE)
_PLANS = re.compile(r"\b(?:plans|planning|planned)\b", re.IGNORECASE)
_FOR_A_LIVING = re.compile(r"\bfor (?:a living|work)\b", re.IGNORECASE)
_PEOPLE = RELATIVES | ACQUAINTANCES | listed("mom mum dad boss fiancee neighbor")
_WHOSE = re.compile(
    rf"(?:(?i:\b(?:my|our|his|her|s) (?:\w+ )?({'|'.join(sorted(_PEOPLE))}))"
    r"|(?i:\b(?:does|did|is|was|has|will|['’]s) )([A-Z]\w+))\b(?!['’]s (?:\w+ )?(?:live|work))"
)
_AGO = re.compile(r"(?:about |around )?\w+ \w+ ago", re.IGNORECASE)
_PAST = re.compile(
    r"\b(?:did|didn|was|wasn|were|had|(?:have|has) (?!to\b)(?:i|we|you|he|she|they|\w+ \w+e[dn]))\b", re.I
)
_RELATION = re.compile(r"(?<=\w )\b(before|until|after|since|when|while|during|at the time of) (.+)", re.IGNORECASE)


class Term(Struct, frozen=True, gc=False):
    """A word of the question: its stem, and those of words `related` enough to answer it.

    `situation` is the token of the one that it asks for, as "live" asks for a home.
    """

    stem: str
    related: frozenset[str]
    situation: str | None


class Question(Struct, frozen=True, gc=False):
    """`asks` is about `now`, a period (`then`), `changes`, any time (`ever`), what is over (`formerly`) or `ahead`.

    The period is [start, end), with None for an open side. In "before the move", `relation` is "before" and `event`
    holds the terms by which the ledger is to find the move. `person` tells "I" (`self`) from "my" (`own`).
    `floating` marks a period of whole days that was asked about with no zone but UTC.
    `whom` is the position of the term that says whose home or job is asked for, where it is not the asker's.
    """

    asks: Asks
    start: datetime | None
    end: datetime | None
    terms: tuple[Term, ...]
    person: Person
    yes_or_no: bool = False
    floating: bool = False
    relation: str | None = None
    event: tuple[Term, ...] = ()
    whom: int | None = None


def question_of(text: str, claims: list[Claim], asked_at: datetime) -> Question:
    dated = [claim for claim in claims if claim.dated and claim.phrase_span and not _NOW.fullmatch(claim.phrase or "")]
    rest = text
    for claim in dated:
        first, stop = claim.phrase_span or (0, 0)
        rest = rest[:first] + " " * (stop - first) + rest[stop:]
    asks = _asks(rest, claims, bool(dated))
    if change := _CHANGE.search(rest):
        rest = rest.replace(change[change.lastgroup or 0], " ")
    rest = _FORMERLY.sub(" ", _NOW.sub(" ", _AHEAD.sub(" ", rest)))
    rest = _FOR_A_LIVING.sub("job", rest)
    if _PLANS.search(rest) and asks != "ever":
        asks, rest = "ahead" if asks == "now" else asks, _PLANS.sub(" ", rest)
    words = words_in(text)
    person: Person = "self" if not SELF.isdisjoint(words) else None if OWNED.isdisjoint(words) else "own"
    start, end = _period(dated) if dated else (None, None)
    terms = _terms(rest)
    if asks == "then" and any(term.situation for term in terms) and (moment := _moment_ago(dated)):
        start, end = moment, moment + timedelta.resolution
    question = Question(asks, start, end, terms, person, bool(words) and CLASS_OF.get(words[0]) == AUXILIARY)
    if person == "own" and terms and all(term.situation for term in terms):
        question = replace(question, person="self")
    question = replace(question, whom=_whom(rest, question))
    if dated and asked_at.tzinfo is UTC:
        sides = [side for side in (start, end) if side]
        return replace(question, floating=any(side.time() == time() for side in sides))
    if not (dated or _EVER.search(rest)) and (related := _RELATION.search(rest)) and (event := _terms(related[2])):
        asked = rest[: related.start()]
        question = replace(question, terms=_terms(asked), relation=related[1].lower(), event=event)
        return replace(question, whom=_whom(asked, question))
    return question


def _whom(text: str, question: Question) -> int | None:
    if not any(term.situation for term in question.terms) or not SELF.isdisjoint(words_in(text)):
        return None
    named = {root for found in _WHOSE.finditer(text) for root in stems_in(found[1] or found[2])}
    return max((number for number, term in enumerate(question.terms) if term.stem in named), default=None)


def _asks(text: str, claims: list[Claim], dated: bool) -> Asks:
    if _CHANGE.search(text):
        return "changes"
    if dated:
        return "then"
    cues: tuple[tuple[re.Pattern[str], Asks], ...] = (
        (_EVER, "ever"),
        (_FORMERLY, "formerly"),
        (_NOW, "now"),
        (_PAST, "ever"),
        (_AHEAD, "ahead"),
    )
    by_tense: Asks = "ever" if claims and claims[0].status == "past" else "now"
    return next((asks for cue, asks in cues if cue.search(text)), by_tense)


def _moment_ago(claims: list[Claim]) -> datetime | None:
    """Of a state, "a year ago" asks about one moment, though an event so dated may lie months from it."""
    first = claims[0]
    return first.valid_from if len(claims) == 1 and _AGO.fullmatch(first.phrase or "") else None


def _period(claims: list[Claim]) -> tuple[datetime | None, datetime | None]:
    """All the time that the phrases name."""
    starts: list[datetime | None] = []
    ends: list[datetime | None] = []
    for claim in claims:
        start, last, phrase = claim.start, claim.end or claim.start, (claim.phrase or "").lower()
        before = phrase.startswith(("before", "prior to"))
        starts.append(None if start is None or before else start.earliest)
        if last is None or (claim.status == "ongoing" and claim.end is None and not phrase.startswith("as of")):
            ends.append(None)
        else:
            ends.append((before and claim.end and claim.end.value) or last.latest)
    return (
        None if None in starts else min(filter(None, starts)),
        None if None in ends else max(filter(None, ends)),
    )


_RELATED = {
    word: frozenset(answer if answer.startswith("t_") else stem(answer.lower()) for answer in answers.split())
    for asked, answers in RELATED
    for word in stems_in(asked)
}
_SITUATIONS = {word: token for token, (asked, _) in SITUATIONS.items() for word in stems_in(asked)}


def _terms(text: str) -> tuple[Term, ...]:
    terms = {}
    for word, following in pairwise([*words_in(text), ""]):
        if CLASS_OF.get(word, ADJECTIVE) == ADJECTIVE and word not in _EMPTY:
            root = stem(word)
            if following in ("on", "out", "with") and root in _SITUATIONS and not text.lower().startswith("where"):
                terms[root] = Term(root, frozenset(), None)
            else:
                terms[root] = Term(root, _RELATED.get(root, frozenset()) - {root}, _SITUATIONS.get(root))
    return tuple(terms.values())[:MAX_TERMS]
