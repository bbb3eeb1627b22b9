"""Who and what a clause is about, in word stems, for matching it with other clauses."""

from collections.abc import Sequence

from memlab.extractor.english.lexicon import listed
from memlab.extractor.english.lexicon.function_words import (
    ADVERB,
    AUXILIARY,
    BREAK,
    COMMA,
    CONTENT,
    COORDINATOR,
    FILLER,
    NOT,
    PREPOSITION,
    SUBJECT,
    SUBORDINATOR,
    WH,
)
from memlab.extractor.english.syntax.clauses import TIME, Clause
from memlab.extractor.english.syntax.tokens import Word
from memlab.extractor.model import SELF

_OTHER_PEOPLE = listed("""he she they sister brother mother father mom mum dad friend son daughter wife husband partner
    boss colleagu cousin aunt uncl neighbor neighbour parent roommat flatmat girlfriend boyfriend cowork""")
_SELVES = listed("i we user patient pt customer client")
_OUTSIDE = frozenset({BREAK, COMMA, COORDINATOR, SUBORDINATOR, WH, FILLER})


def subject_of(words: Sequence[Word], clauses: Sequence[Clause], index: int) -> str:
    """The speaker is SELF, whether as "I", as "User" or left out. A clause that shares a subject has that one."""
    clause = clauses[index]
    if clause.verb is None:
        return SELF
    last = clause.verb.first - 1
    while last >= clause.first and words[last].kind in (ADVERB, NOT):
        last -= 1
    if last < clause.first or words[last].kind in _OUTSIDE:
        if last >= 0 and words[last].norm in ("who", "which"):
            return words[last - 1 - (words[last - 1].kind == COMMA)].stem
        shares = index > 0 and clauses[index - 1].verb is not None and words[clause.first].kind != BREAK
        return subject_of(words, clauses, index - 1) if shares else SELF
    if words[last].norm in _SELVES:
        return SELF
    if words[last].kind == SUBJECT:
        return words[last].norm
    first = last
    while first > clause.first and words[first - 1].kind not in _OUTSIDE and words[first - 1] is not TIME:
        first -= 1
    kept = [word.stem for word in words[first : last + 1] if word.kind not in (AUXILIARY, PREPOSITION, ADVERB)]
    return (
        " ".join(stem for stem in kept if stem not in ("my", "our", "the", "user", "a", "her", "his", "their")) or "it"
    )


def is_someone_else(subject: str) -> bool:
    return not _OTHER_PEOPLE.isdisjoint(subject.split())


def stems_of(words: Sequence[Word], clause: Clause) -> str:
    return " ".join([word.stem for word in words[clause.first : clause.stop] if word.kind == CONTENT])
