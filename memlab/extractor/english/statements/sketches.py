"""A short message as a bag of words, for the endings that no rule reads. Nothing here needs a parse."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import cache, lru_cache
from itertools import pairwise
from math import inf
from typing import NamedTuple

from memlab.extractor.english.lexicon import lines_of, listed
from memlab.extractor.english.lexicon.function_words import (
    ADJECTIVE,
    ADVERB,
    AUXILIARY,
    BREAK,
    CLASS_OF,
    COMMA,
    CONTENT,
    COORDINATOR,
    DEFINITE,
    NOT,
    PREPOSITION,
    SUBJECT,
    SUBORDINATOR,
    TO,
)
from memlab.extractor.english.lexicon.inflection import GERUND, PARTICIPLE, PAST, THIRD, VERBS, inflection_of
from memlab.extractor.english.lexicon.kinds import ACQUAINTANCES, RELATIVES
from memlab.extractor.english.lexicon.signs import MATTERS, SIGNS
from memlab.extractor.english.statements.plainness import LONGEST_MEMORY, has_columns, is_a_jotting
from memlab.extractor.english.statements.terms import term
from memlab.extractor.english.statements.things import COUNTS
from memlab.extractor.english.syntax.tokens import CHUNKS_REMEMBERED, EDGE, Word, tokenize
from memlab.extractor.model import Sketch, Sketched, excess_of

# What any word adds to a text's leanings, and what a text has before its first word.
A_WORD, A_TEXT = "#word", "#text"

OF_A_MATTER = 0.6
_PEOPLE = RELATIVES | ACQUAINTANCES
_FORMS = {"#past": PAST, "#participle": PARTICIPLE, "#gerund": GERUND, "#third": THIRD}
_PAUSES = (COMMA, BREAK, SUBORDINATOR, COORDINATOR)
_CHANGES = listed("parting replacing resetting finishing getting healing ceasing")
_LEADS = {"from": "left", "off": "left", "to": "goal"}
_PIECES = re.compile(r"\d[\w.,:]*|n't|'\w+|\w+?(?=n't)|\w+|\S").findall
# Markup, and the words of advice or a question, which state nothing of their speaker.
_NO_STATEMENT = re.compile(r"[?|【→=<>{}\[\]]|://|\B@\w|\b(?:[Yy]our?|u)\b").search
_NEITHER = complex(-inf, -inf)
# A label before no sentence, an aside, code or a stamp: "Build: green", "test_export", "2026-03-02".
_OF_A_LOG = re.compile(r": (?!(?:\S+ ){3,}\S+\.$)|[(`]|\w[_/]\w|\d-\d\d-").search
_PARTS = re.compile(r"[A-Z]?[a-z]{3,}").findall


def _by_word(classes: Mapping[str, str]) -> dict[str, list[str]]:
    found = defaultdict(list)
    for name, words in classes.items():
        for word in listed(words):
            found[word].append(name)
    return dict(found)


_SIGNS, _MATTERS = _by_word(SIGNS), _by_word(MATTERS)


class Leanings(NamedTuple):
    """How much a text is like one that tells of a change, and like one that may be ended. Above zero is enough."""

    news: float
    lasting: float


def traits_of(chunk: str) -> Iterator[str]:
    """All that the leanings count, of the characters between two spaces."""
    for piece in _PIECES(chunk.replace("’", "'")):
        word, is_capital = piece.lower(), piece[0].isupper()
        forms, _ = inflection_of(word)
        yield from (A_WORD, "#figure" if piece[0].isdigit() else word)
        yield from (f"#{sign}" for sign in _SIGNS.get(word, ()))
        if word not in CLASS_OF:
            yield from (name + "_opening" * is_capital for name, form in _FORMS.items() if forms & form)
            yield from ["#name"] * (is_capital and not forms)
            yield from ["#matter"] * (word in _MATTERS)


@cache
def _weights() -> dict[str, complex]:
    rows = map(str.split, lines_of("leanings.txt"))
    return {trait: complex(int(news), int(lasting)) for news, lasting, trait in rows}


class _Leanings(dict[str, complex]):
    """Each chunk's two leanings, in hundredths, as one complex number, so that a text takes a single `sum`."""

    def __missing__(self, chunk: str) -> complex:
        if len(self) >= CHUNKS_REMEMBERED:
            self.clear()
        weights, traits = _weights(), traits_of(chunk)
        return self.setdefault(
            chunk, _NEITHER if _NO_STATEMENT(chunk) else sum([weights.get(each, 0) for each in traits])
        )


_leanings = _Leanings()


def _both(text: str) -> complex:
    if len(text) > LONGEST_MEMORY or "\n" in text or is_a_jotting(text) or has_columns(text):
        return _NEITHER
    return sum(map(_leanings.__getitem__, text.split()), _weights()[A_TEXT])


def is_a_plain_line(text: str) -> bool:
    return _both(text) != _NEITHER


def leanings_of(text: str) -> Leanings | None:
    """None for a text that has neither, or is no plain line. In any other, words are shared by chance."""
    both = _both(text)
    return Leanings(both.real / 100, both.imag / 100) if both.real > 0 or both.imag > 0 else None


@cache
def _rarities() -> dict[str, float]:
    return {word: float(rarity) for rarity, *words in map(str.split, lines_of("rarities.txt")) for word in words}


def _rarity(word: Word) -> float:
    return min(_rarities().get(form, 1.0) for form in (word.norm, word.lemma, word.norm.removesuffix("s")))


@lru_cache(maxsize=CHUNKS_REMEMBERED)
def stems_of(word: Word) -> tuple[dict[str, float], tuple[str, ...]]:
    """Its stems with their rarities ("test_export" has three), and the kinds and matters that it implies."""
    own = term(word)
    implied = (*own.kinds, *(f"#{matter}" for matter in _MATTERS.get(word.norm, ())))
    is_telling = word.kind in (CONTENT, ADJECTIVE) or (word.kind == ADVERB and word.norm.endswith("ly"))
    if not is_telling or word.norm == "user" or own.shape not in ("", "#name"):
        return {}, implied
    parts = () if word.text.isalpha() else tokenize(" ".join(_PARTS(word.text)))
    return {term(each).stem: _rarity(each) for each in (*parts, word) if each is word or each.kind == CONTENT}, implied


def _roles(before: Word, word: Word, after: Word) -> Iterator[str]:
    if after.norm == "'s":
        yield "owner"
    elif word.forms and before.kind in (SUBJECT, NOT):
        yield "verb"
    elif after.is_noun and not after.timely and not word.forms & (PAST | THIRD):
        yield "modifier"
    else:
        yield "verb" if word.forms & (PAST | PARTICIPLE | GERUND) or word.lemma in VERBS else "head"
    if term(word).is_name and (before is not EDGE or (_rarity(word) == 1 and not word.forms)):
        yield "name"
    if before.norm in DEFINITE:
        yield "definite"
    if before.norm in ("a", "an", "another", "some"):
        yield "indefinite"
    if before.norm in COUNTS and not word.timely:
        yield "counted"
    if after.kind == AUXILIARY or after.forms & PAST:
        yield "subject"
    if word.timely:
        yield "time"
    if term(word).noun in _PEOPLE:
        yield "person"


def _reach(so_far: tuple[str, ...], word: Word, signs: Sequence[str]) -> tuple[str, ...]:
    """How the next word stands to a word of change: "bike" is beyond the object in "sold the lock of the bike"."""
    if not _CHANGES.isdisjoint(signs):
        return ("just after a change",)
    if word.kind in _PAUSES or (
        so_far == ("opening",) and (word.kind in (AUXILIARY, PREPOSITION) or word.forms & PAST)
    ):
        return ()
    if so_far == ("just after a change",) and word.kind == CONTENT:
        return ("in the object of a change",)
    if so_far == ("in the object of a change",) and word.kind in (PREPOSITION, TO):
        return ("beyond the object of a change",)
    return so_far


def _which(before: Word) -> str:
    is_a_modifier = before.kind == CONTENT and not before.forms & (PAST | THIRD) and before.norm != "user"
    return term(before).stem if is_a_modifier else ""


def sketches_of(text: str, starts: Sequence[int], leanings: Leanings) -> list[Sketch]:
    """One for each clause, by where they start. Words that are in no clause go with the one before."""
    words: dict[str, Sketched] = {}
    values, signs, by_clause = dict[str, str](), {"log"} if _OF_A_LOG(text) else set[str](), list[list[str]]()
    for start, stop in pairwise([0, *starts[1:], len(text)]):
        tokens, own, setting = tokenize(text[start:stop]), list[str](), ("late",) * bool(start)
        reach: tuple[str, ...] = ("opening",) * (not start)
        for before, word, after in zip([EDGE, *tokens], tokens, [*tokens[1:], EDGE], strict=False):
            if word.kind in _PAUSES:
                setting = ("late",)
            elif word.kind in (PREPOSITION, TO):
                setting = ("late",) * ("late" in setting) + (_LEADS.get(word.norm, "aside"),)
            if (value := term(word)).shape not in ("", "#name"):
                values[value.stem] = value.shape
            own_signs = _SIGNS.get(f"{word.norm}_{after.norm}") or _SIGNS.get(word.norm, [])
            signs.update(own_signs)
            rarities, implied = stems_of(word)
            for stem, rarity in rarities.items():
                if stem not in words or "implied" in words[stem].roles:
                    words[stem] = Sketched(rarity, (*_roles(before, word, after), *setting, *reach), _which(before))
            reach = _reach(reach, word, own_signs)
            for stem in implied:
                words.setdefault(stem, Sketched(OF_A_MATTER, ("implied",)))
            own += (*rarities, *implied)
        by_clause.append(sorted(set(own)))
    return [Sketch(*leanings, words, own, values, sorted(signs), excess_of(len(text))) for own in by_clause]
