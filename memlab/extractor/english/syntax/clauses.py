"""Cuts a sentence into clauses of one verb group each, so that a phrase belongs to the clause that it stands in."""

from collections.abc import Sequence

from msgspec import Struct

from memlab.extractor.english.lexicon.function_words import (
    ADJECTIVE,
    ADVERB,
    BREAK,
    COMMA,
    CONTENT,
    COORDINATOR,
    DETERMINER,
    FILLER,
    IT,
    MARK,
    NOT,
    PREPOSITION,
    SUBJECT,
    SUBORDINATOR,
    WH,
    YOU,
)
from memlab.extractor.english.lexicon.verb_classes import REPORTING
from memlab.extractor.english.syntax.tokens import PADDING, Word
from memlab.extractor.english.syntax.verbs import VerbGroup
from memlab.extractor.model import Tense

# Stands in for each word of a time phrase, so that "until" or "and" in it opens no clause.
TIME = Word("", "<time>", ADVERB, 0, "", "", False, True)

_JOINERS = frozenset({COORDINATOR, SUBORDINATOR, WH})
_ASIDES = frozenset({ADVERB, FILLER, BREAK, COMMA, MARK, COORDINATOR})


class Clause(Struct, frozen=True, gc=False):
    """Tokens [first, stop)."""

    first: int
    stop: int
    verb: VerbGroup | None


def clauses_of(words: Sequence[Word], verbs: Sequence[VerbGroup]) -> list[Clause]:
    end = len(words) - len(PADDING)
    if not verbs:
        return _verbless(words, 0, end)
    first = _after_fragments(words, verbs[0].first)
    clauses = _verbless(words, 0, first) if first else []
    for index, verb in enumerate(verbs, 1):
        stop = _boundary(words, verb, verbs[index]) if index < len(verbs) else end
        own = _before_fragments(words, verb.head, stop)
        clauses.append(Clause(first, own, verb))
        if own < stop:
            clauses += _verbless(words, own, stop)
        first = stop
    return clauses


def without_asides(words: Sequence[Word], norms: Sequence[str], verbs: list[VerbGroup]) -> list[VerbGroup]:
    """A bracketed remark with no time in it does not end the clause that it interrupts."""
    opened = -1
    for index, norm in enumerate(norms):
        if norm == "(" and verbs and verbs[0].first < index:
            opened = index
        elif words[index] is TIME:
            opened = -1
        elif norm == ")" and opened >= 0 and (words[index + 1] is TIME or words[index + 1].kind == PREPOSITION):
            verbs = [verb for verb in verbs if not opened < verb.first < index]
    return verbs


def _verbless(words: Sequence[Word], first: int, stop: int) -> list[Clause]:
    cuts = [index for index in range(first + 1, stop - 1) if words[index].norm == ";"]
    return [Clause(start, end, None) for start, end in zip([first, *cuts], [*cuts, stop], strict=True)]


def _says_something(words: Sequence[Word], first: int, stop: int) -> bool:
    return any(word.kind not in _ASIDES for word in words[first:stop])


def _after_fragments(words: Sequence[Word], verb: int) -> int:
    """Where the first verb's clause begins: "Dentist on Friday, I'm dreading it" opens with a clause of no verb."""
    for index in range(verb - 1, 0, -1):
        word = words[index]
        stops = word.kind == BREAK and word.norm not in "()"
        if not stops and word.kind == COMMA and words[index - 1] is TIME:
            stops = words[0].kind in (CONTENT, ADJECTIVE, DETERMINER) and (
                words[index + 1].kind in (SUBJECT, COORDINATOR) or (index + 1 == verb and words[0].kind != DETERMINER)
            )
        if stops:
            return index if _says_something(words, 0, index) else 0
    return 0


def _before_fragments(words: Sequence[Word], verb: int, stop: int) -> int:
    for index in range(verb + 1, stop - 1):
        if words[index].kind == BREAK and words[index].norm not in "():" and _says_something(words, index, stop):
            return index
    return stop


def _boundary(words: Sequence[Word], left: VerbGroup, right: VerbGroup) -> int:
    best, strength = 0, 0
    for index in range(left.head + 1, right.first):
        word = words[index]
        kind = word.kind
        if kind == BREAK:
            score = 1 if word.norm == ")" else 5
        elif kind in _JOINERS:
            after = words[index + 1]
            sure = (
                words[index - 1].kind == COMMA
                or after is TIME
                or after.kind in (SUBJECT, YOU)
                or index + 1 == right.first
            )
            score = 4 if sure or word.norm not in ("and", "or", "before", "after") else 2
            if strength >= 4 and best == index - 1:
                continue
        elif kind == COMMA:
            score = 3
            if strength == 3 and words[index - 1] is TIME and not _says_something(words, best, index):
                continue
        else:
            score = 1 if word.norm in ("that", "as", "than") else 0
        if score and score >= strength:
            best, strength = index - (words[index - 1].norm == "even"), score
    return best or _subject_start(words, left, right)


def _subject_start(words: Sequence[Word], left: VerbGroup, right: VerbGroup) -> int:
    index = right.first
    if right.inverted:
        return index
    while index - 1 > left.head and words[index - 1].kind in (ADVERB, NOT) and words[index - 1] is not TIME:
        index -= 1
    if words[index - 1].kind in (SUBJECT, YOU, IT):
        index -= 1
    else:
        while index - 1 > left.head and words[index - 1].kind in (CONTENT, ADJECTIVE, DETERMINER):
            index -= 1
    # "I think on Friday we agreed": a verb of thinking takes no time of its own.
    if left.lemma in REPORTING and left.tense == Tense.PRESENT and not left.perfect:
        return left.head + 1
    return max(index, left.head + 1)
