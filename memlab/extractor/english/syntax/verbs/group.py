"""A verb group, and the kinds of neighbour by which one is known."""

from collections.abc import Sequence

from msgspec import Struct

from memlab.extractor.english.lexicon import function_words as kinds
from memlab.extractor.english.lexicon.inflection import PARTICIPLE, PAST
from memlab.extractor.english.lexicon.verb_classes import REPORTING
from memlab.extractor.english.syntax.tokens import Word
from memlab.extractor.model import Tense

SKIPPED = frozenset({kinds.ADVERB, kinds.NOT, kinds.FILLER})
CLOSERS = frozenset({kinds.BREAK, kinds.COMMA, kinds.COORDINATOR})
OPENERS = CLOSERS | {kinds.SUBORDINATOR, kinds.WH}
PRONOUNS = frozenset({kinds.SUBJECT, kinds.YOU, kinds.IT})
OBJECT_STARTS = frozenset({kinds.DETERMINER, kinds.OBJECT, kinds.IT, kinds.YOU, kinds.NUMBER})


class VerbGroup(Struct, gc=False):
    """Tokens `first` to `head`. A bare "-ing" form has no tense."""

    first: int
    head: int
    lemma: str
    tense: Tense
    modal: str | None = None
    perfect: bool = False
    progressive: bool = False
    passive: bool = False
    negated: bool = False
    inverted: bool = False
    used_to: bool = False
    going_to: bool = False

    @property
    def name(self) -> str:
        name = f"{self.tense} perfect" if self.perfect else str(self.tense)
        return f"{name} progressive" if self.progressive else name

    @property
    def is_simple_present(self) -> bool:
        return self.tense == Tense.PRESENT and not (self.perfect or self.progressive or self.modal)


# Stands in where a clause has no verb.
NO_VERB = VerbGroup(-1, -1, "", Tense.NONE)


def after_adverbs(words: Sequence[Word], index: int) -> int:
    index += 1
    while words[index].kind in SKIPPED:
        index += 1
    return index


def has_not(words: Sequence[Word], after: int, before: int) -> bool:
    return kinds.NOT in [word.kind for word in words[after + 1 : before]]


def is_taken(words: Sequence[Word], index: int, last: VerbGroup | None) -> bool:
    """Whether the clause already has its verb: no new one can have begun since the last."""
    if last is None or last.tense == Tense.NONE or (last.lemma in REPORTING and index - last.head > 1):
        return False
    if last.first > 1 and words[last.first - 1].norm in ("who", "which", "that"):
        return words[index].forms == PAST | PARTICIPLE and words[index + 1].kind not in OBJECT_STARTS
    return not any(word.kind in OPENERS or word.norm in ("that", "as") for word in words[last.head + 1 : index])
