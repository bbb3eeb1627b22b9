"""What a clause says to hold, in a form that a later ending can be matched with."""

from collections.abc import Sequence

from memlab.extractor.english.lexicon import listed
from memlab.extractor.english.lexicon.function_words import (
    ADJECTIVE,
    ADVERB,
    BREAK,
    CONTENT,
    DETERMINER,
    NUMBER,
    PREPOSITION,
    TO,
)
from memlab.extractor.english.syntax.clauses import Clause
from memlab.extractor.english.syntax.tokens import Word
from memlab.extractor.english.syntax.verbs import VerbGroup
from memlab.extractor.model import Fact, Tense

_NOUN_PARTS = frozenset({CONTENT, ADJECTIVE, DETERMINER, NUMBER})
_BEGINNING = listed("join start begin")
_LASTING = listed("be have live work own")


def noun_phrase(words: Sequence[Word], index: int, stop: int) -> tuple[list[Word], int]:
    """The nouns and numbers from `index` on, and the token after them."""
    first = index
    while index < stop:
        word = words[index]
        joins = word.norm in ("'s", "-") and word.kind != BREAK
        if not (word.kind in _NOUN_PARTS or joins) or (index > first and word.kind == DETERMINER):
            break
        index += 1
    return [word for word in words[first:index] if word.kind in (CONTENT, NUMBER) and word.norm != "user"], index


def proper_name(words: Sequence[Word], index: int) -> str:
    stop = index
    while words[stop].capital and words[stop].kind in (CONTENT, ADJECTIVE):
        stop += 1
    return " ".join([word.norm for word in words[index:stop]])


def fact_of(words: Sequence[Word], plain: Sequence[Word], clause: Clause, subject: str) -> Fact | None:
    """`plain` is `words` with the time phrases blanked."""
    verb = clause.verb
    if verb is None or not _holds(verb):
        return None
    index = verb.head + 1
    how = _tie_word(words, clause, verb)
    place = proper_name(plain, index + 1) if verb.lemma == "live" and plain[index].norm == "in" else ""
    while index < clause.stop and plain[index].kind in (PREPOSITION, TO, ADVERB):
        index += 1
    thing = " ".join([word.stem for word in noun_phrase(plain, index, clause.stop)[0]])
    stems = " ".join([word.stem for word in words[clause.first : clause.stop] if word.kind in (CONTENT, NUMBER)])
    if (
        verb.lemma == "be"
        and words[clause.first].norm in ("my", "our", "user")
        and words[verb.first - 1].norm != "user"
    ):
        # "My car is a Golf" says that I have a Golf.
        return Fact("", "have", stems, stems)
    return Fact(subject, f"{how} <progressive>" if verb.progressive else how, stems, thing, place)


def _holds(verb: VerbGroup) -> bool:
    if verb.negated or verb.modal:
        return False
    if verb.tense == Tense.PAST:
        return verb.lemma in _BEGINNING
    return verb.tense in (Tense.PRESENT, Tense.NONE) and (
        not verb.perfect or verb.progressive or verb.lemma in _LASTING
    )


def _tie_word(words: Sequence[Word], clause: Clause, verb: VerbGroup) -> str:
    after = words[verb.head + 1]
    if verb.tense == Tense.PAST:
        return "post" if verb.lemma == "join" or after.norm == "at" else after.stem
    if verb.lemma != "be":
        return "have" if verb.lemma == "have" else words[verb.head].stem
    if after.norm == "on" or (after.norm == "active" and words[verb.head + 2].norm == "on"):
        return "on"
    if after.norm == "at" and words[verb.head + 2].capital:
        return "post"
    has_a_role = after.norm in ("a", "an", "the") or (after.capital and words[verb.head + 3].norm in ("a", "an"))
    at_a_place = any(
        words[index].norm in ("at", "with", "for") and words[index + 1].capital
        for index in range(verb.head, clause.stop)
    )
    return "post" if has_a_role and at_a_place else "be"
