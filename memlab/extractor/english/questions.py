"""What a question asks about, and about which time."""

import re
from datetime import UTC, datetime, time, timedelta
from functools import cache
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from memlab.extractor.english.courtesies import OF_A_TALK, without_courtesies
from memlab.extractor.english.lexicon import listed
from memlab.extractor.english.lexicon.function_words import ADJECTIVE, AUXILIARY, CLASS_OF, DETERMINER
from memlab.extractor.english.lexicon.inflection import GERUND, PAST, inflection_of
from memlab.extractor.english.lexicon.kinds import ACQUAINTANCES, RELATIVES, SAME_AS
from memlab.extractor.english.lexicon.synonyms import CLIPPED, SYNONYMS
from memlab.extractor.english.lexicon.topics import RELATED, SITUATIONS
from memlab.extractor.english.search_words import LONGEST_WORD, stems_in, words_in
from memlab.extractor.english.syntax.tokens import stem
from memlab.extractor.model import Tense
from memlab.temporal import Claim
from memlab.temporal.calendar import MONTH_NAMES, shift

MAX_TERMS = 40

Asks = Literal["now", "then", "changes", "ever", "formerly", "ahead"]
Person = Literal["self", "own", None]

SELF, OWNED = listed("i we"), listed("me my mine us our")
_EMPTY = listed("""s t m d ll ve re don doesn didn isn wasn aren weren haven hasn won doing done going gonna tell know
    whats whos wheres remember remind kind type sort thing things stuff
    currently presently formerly previously recently lately""")
_CHANGE = re.compile(
    r"\b(?:(?:what|anything|something|how)\b.*?\b(?P<moved>changed|changes|happened|happening)|how\b.*\b(?P<bare>change)"
    r"|what(?:['’]?s| is| was) (?P<new>new|different)(?=\W*$| (?:in|since|with|about|this|last|now|today|for)\b))\b",
    re.IGNORECASE,
)
NOW = re.compile(
    r"\b(?:(?:right )?now|rn|atm|current(?:ly)?|presently|these days|nowadays|at (?:the (?:moment|minute)|present))\b",
    re.IGNORECASE,
)
_FORMERLY = re.compile(
    r"\b(?:used to|formerly|previously|former|previous|in the past"
    r"|before(?=(?: that| this| now)?\W*$)"
    r"|(?<=my )(?:last|old|first)(?= (?:job|employer|company|address|home|car|manager|boss)))\b",
    re.IGNORECASE,
)
# "What do I use to send invoices?" is about now.
_DID_USE_TO = re.compile(r"(\bdid (?:\w+ ){1,3})use to\b", re.IGNORECASE)
_WHEN = re.compile(
    r"^\W*(?:(?:since |until )?when|how long|(?:on |in |around )?(?:what|which) (?:date|day|time|week|month|year))\b",
    re.IGNORECASE,
)
_EVER = re.compile(rf"{_WHEN.pattern}|\b(?:ever|history)\b", re.IGNORECASE)
_TALK = re.compile(
    r"\b(?:discuss\w*|(?:talk\w*|speak|spoke) about|chat\w*|mention\w*|say|said|tell|told|ask|asked)\b",
    re.IGNORECASE,
)
_ENDINGS = ("er", "or", "ist", "ship", "ial", "al", "ian", "ful", "y")
_FRAMING = stems_in("""say mention describe discuss talk chat according think feel likely consider happen make take get
    go want use do give many much name date day time year month week activity way reason recent new first last""")
_DOERS = SELF | listed("to been first last ever")
_FRAMING_WEIGHT = 0.4
_AHEAD = re.compile(r"\b(?:will|going to|gonna|upcoming|coming up)\b|['’]ll\b", re.IGNORECASE)
_PLANS = re.compile(r"\b(?:plans|planning|planned)\b", re.IGNORECASE)
_MEANT_TO = re.compile(r"\b(?:plan(?:s|ned|ning)?|intend\w*|supposed|scheduled) (?:to|on|for)\b", re.IGNORECASE)
_FOR_A_LIVING = re.compile(r"\bfor (?:a living|work)\b", re.IGNORECASE)
_PEOPLE = RELATIVES | ACQUAINTANCES | listed("mom mum dad boss fiancee neighbor")
_WHOSE = re.compile(
    rf"(?:(?i:\b(?:my|our|his|her|s) (?:\w+ )?({'|'.join(sorted(_PEOPLE))}))"
    r"|(?i:\b(?:does|did|is|was|has|will|['’]s) )([A-Z]\w+))\b(?!['’]s (?:\w+ )?(?:live|work))"
)
_WHOLE_YEAR = re.compile(r"(?:in |during )?(?:\d{4}|this year)", re.IGNORECASE)
_THE_MONTH = re.compile(rf"\b(?:the|my|our|his|her|their) (?:{'|'.join(MONTH_NAMES)})$", re.IGNORECASE)
_YEAR = re.compile(r"\b\d{4}\b")
_LAST = re.compile(r"\b(?:last|yesterday)\b", re.IGNORECASE)
_A_RANGE = re.compile(r"\b(?:and|or|to|until|since|from)\b", re.IGNORECASE)
_AGO = re.compile(r"(?:about |around )?\w+ \w+ ago", re.IGNORECASE)
_PAST = re.compile(
    r"\b(?:did|didn|was|wasn|were|had|(?:have|has) (?!to\b)(?:i|we|you|he|she|they|\w+ \w+e[dn]))\b", re.I
)
_PERFECT = re.compile(r"\b(?:has|have|\w\w+ed)\b", re.IGNORECASE)
_PROGRESSIVE = re.compile(r"\b(?:is|are|am)\b.*\b\w\w+ing\b|\bplan\b", re.IGNORECASE)
_RELATION = re.compile(r"(?<=\w )\b(before|until|after|since|when|while|during|at the time of) (.+)", re.IGNORECASE)


class Term(Struct, frozen=True, gc=False):
    """A word of the question: its stem, and those of words `related` enough to answer it.

    `situation` is the token of the one that it asks for, as "live" asks for a home. `same` are other spellings.
    A word that frames the question, as "mention" does, has little `weight`.
    """

    stem: str
    related: frozenset[str]
    situation: str | None
    same: tuple[str, ...] = ()
    weight: float = 1
    may_be_name: bool = False
    is_verb: bool = False


class Question(Struct, frozen=True, gc=False):
    """`asks` is about `now`, a period (`then`), `changes`, any time (`ever`), what is over (`formerly`) or `ahead`.

    The period is [start, end), with None for an open side. In "before the move", `relation` is "before" and `event`
    holds the terms by which the ledger is to find the move. `person` tells "I" (`self`) from "my" (`own`).
    `floating` marks a period of whole days that was asked about with no zone but UTC.
    `whom` is the position of the term that says whose home or job is asked for, where it is not the asker's.
    In a question that `is_about_talk`, the period is when something was said, and not when it happened.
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
    tense: Tense = Tense.PAST
    asks_when: bool = False
    is_about_talk: bool = False


def question_of(text: str, claims: list[Claim], asked_at: datetime) -> Question:
    is_of_a_talk = bool(OF_A_TALK.search(text))
    question = _question_of(without_courtesies(text), claims, asked_at)
    if is_of_a_talk and not any(term.situation and len(question.terms) < 3 for term in question.terms):
        # What was said stays said, and either side may have said it.
        asks = question.asks if question.is_about_talk else "ever"
        terms = question.terms + question.event
        return replace(question, asks=asks, person=None, terms=terms, relation=None, event=(), whom=None)
    return question


def _question_of(text: str, claims: list[Claim], asked_at: datetime) -> Question:
    dated = [claim for claim in claims if claim.dated and claim.phrase_span and not NOW.fullmatch(claim.phrase or "")]
    dated = [claim for claim in dated if not _names_a_thing(claim, text)]
    rest = text
    for claim in dated:
        first, stop = claim.phrase_span or (0, 0)
        rest = rest[:first] + " " * (stop - first) + rest[stop:]
    dated = _without_the_anchored(dated, text)
    rest = _DID_USE_TO.sub(r"\1used to", rest)
    asks = _asks(rest, claims, bool(dated))
    if change := _CHANGE.search(rest):
        rest = rest.replace(word := change[change.lastgroup or 0], " ")
        if word.lower().startswith("happen") and _terms(_RELATION.sub("", rest)):
            asks = "then" if dated else "ever"
    is_about_talk = bool(dated and _TALK.search(rest))
    rest = _TALK.sub(" ", rest) if is_about_talk else rest
    rest = _FORMERLY.sub(" ", NOW.sub(" ", _AHEAD.sub(" ", rest)))
    rest = _MEANT_TO.sub("to", rest) if asks == "ever" else rest
    rest = _FOR_A_LIVING.sub("job", rest)
    if _PLANS.search(rest) and asks != "ever":
        asks, rest = "ahead" if asks == "now" else asks, _PLANS.sub(" ", rest)
    words = words_in(text)
    person: Person = "self" if not SELF.isdisjoint(words) else None if OWNED.isdisjoint(words) else "own"
    start, end = _period(dated) if dated else (None, None)
    if start and _PAST.search(text) and not _MEANT_TO.search(text):
        start, end = _looking_back(start, end, dated, asked_at)
    terms = _terms(rest)
    if asks == "then" and any(term.situation for term in terms) and (moment := _moment_ago(dated)):
        start, end = moment, moment + timedelta.resolution
    question = Question(asks, start, end, terms, person, bool(words) and CLASS_OF.get(words[0]) == AUXILIARY)
    asks_when = bool(_WHEN.search(text))
    question = replace(question, tense=_tense(text, asks_when), asks_when=asks_when, is_about_talk=is_about_talk)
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


def _names_a_thing(claim: Claim, text: str) -> bool:
    """ "The August event" may have been booked in July."""
    stop = (claim.phrase_span or (0, 0))[1]
    following = words_in(text[stop : stop + LONGEST_WORD])[:1]
    is_a_noun = (
        bool(following)
        and text[stop] == " "
        and following[0] not in CLASS_OF
        and not inflection_of(following[0])[0] & PAST
    )
    return is_a_noun and bool(_THE_MONTH.search(text, 0, stop))


def _without_the_anchored(dated: list[Claim], text: str) -> list[Claim]:
    """In "What did she finish last Friday, as of 3 May 2023?", the Friday is not counted from today."""
    absolute = [claim for claim in dated if _YEAR.search(claim.phrase or "")]
    looks_back = any(_LAST.search(claim.phrase or "") for claim in dated if claim not in absolute)
    return absolute if absolute and looks_back and not _A_RANGE.search(text) else dated


def _looking_back(
    start: datetime, end: datetime | None, dated: list[Claim], asked_at: datetime
) -> tuple[datetime, datetime | None]:
    """ "Did I ski in February?" is never about the coming one, nor "…in 2026?" about the rest of 2026."""
    if start > asked_at and all(
        c.start and c.start.basis == "relative" and c.start.precision == "month" for c in dated
    ):
        return _a_year_before(start), end and _a_year_before(end)
    if end and start <= asked_at < end and all(_WHOLE_YEAR.fullmatch(claim.phrase or "") for claim in dated):
        return datetime(start.year, 1, 1, tzinfo=start.tzinfo), end
    return start, end


def _a_year_before(moment: datetime) -> datetime:
    return shift(moment, "year", -1).replace(tzinfo=moment.tzinfo)


def _tense(text: str, asks_when: bool) -> Tense:
    if asks_when and _MEANT_TO.search(text):
        return Tense.FUTURE
    if _PAST.search(text) or (asks_when and _PERFECT.search(text)):
        return Tense.PAST
    is_ahead = _AHEAD.search(text) or _PLANS.search(text) or (asks_when and _PROGRESSIVE.search(text))
    return Tense.FUTURE if is_ahead else Tense.PRESENT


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
        (NOW, "now"),
        (_FORMERLY, "formerly"),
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


@cache
def _related() -> dict[str, frozenset[str]]:
    related: dict[str, frozenset[str]] = {}
    alike = [*SYNONYMS.split("|"), *(" ".join(pair) for pair in SAME_AS.items() if "".join(pair).isalpha())]
    for asked, answers in (*RELATED, *((words, words) for words in alike)):
        stems = {answer if answer.startswith("t_") else stem(answer.lower()) for answer in answers.split()}
        related |= {word: related.get(word, frozenset()) | stems for word in stems_in(asked)}
    return related


_CLIPPED = {stem(word): group.split() for group in CLIPPED.split("|") for word in group.split()}
_SITUATIONS = {word: token for token, (asked, _) in SITUATIONS.items() for word in stems_in(asked)}


def _is_a_verb(previous: str, word: str, following: str) -> bool:
    forms = inflection_of(word)[0]
    takes_an_object = forms == GERUND or CLASS_OF.get(following) == DETERMINER
    return bool(forms) and (previous in _DOERS or (previous in ("", "did") and takes_an_object))


def _kin(root: str) -> set[str]:
    """Stems that differ by an ending which the stemmer leaves on: "mentor" and "mentorship"."""
    bare = {root.removesuffix(ending) for ending in _ENDINGS}
    return {stem(each + ending) for each in bare if 4 < len(each) < 30 for ending in ("", *_ENDINGS[:4])}


def _other_spellings(word: str) -> list[str]:
    """As chat clips it, and as a verb that no list has is inflected: "expensing" loses more than "expense" does."""
    base = word.removesuffix("ing").removesuffix("ed")
    inflected = [f"{base}e"] if base != word else [f"{word[:-1]}ing"] * word.endswith("se")
    return [*_CLIPPED.get(stem(word), ()), *(each for each in inflected if len(each) > 6)]


def _terms(text: str) -> tuple[Term, ...]:
    terms, words = {}, words_in(text)
    capitalised = set(words_in(" ".join(re.findall(r"\b[^\W_a-z]\w*", text)))) | {"user", "assistant"}
    has_no_capitals = text.islower()
    for previous, word, following in zip(["", *words], words, [*words[1:], ""], strict=False):
        if CLASS_OF.get(word, ADJECTIVE) != ADJECTIVE or word in _EMPTY:
            continue
        root = stem(word)
        is_placed = following in ("on", "out", "with") or (previous, word) == ("to", "work")
        is_phrasal = is_placed and root in _SITUATIONS and not text.lower().startswith("where")
        # "Road trip" finds "roadtrip".
        joined = [a + b for a, b in ((previous, word), (word, following)) if a and b and not {a, b} & CLASS_OF.keys()]
        spellings = (*joined, *_other_spellings(word))
        terms[root] = Term(
            root,
            frozenset() if is_phrasal else _related().get(root, frozenset()).union(_kin(root)) - {root},
            None if is_phrasal else _SITUATIONS.get(root),
            tuple(sorted({stem(each) for each in spellings if len(each) <= LONGEST_WORD} - {root})),
            _FRAMING_WEIGHT if root in _FRAMING else 1,
            word in capitalised or has_no_capitals,
            _is_a_verb(previous, word, following),
        )
    return tuple(terms.values())[:MAX_TERMS]
