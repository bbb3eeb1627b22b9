"""What a context rule is asked about: some words of a sentence, with all that lies around them."""

from collections.abc import Sequence, Set
from enum import StrEnum
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from memlab.extractor.english.lexicon.function_words import BREAK, COMMA, COORDINATOR, FILLER, MARK
from memlab.extractor.english.syntax.clauses import Clause
from memlab.extractor.english.syntax.tokens import Word
from memlab.extractor.english.syntax.verbs import NO_VERB, VerbGroup
from memlab.extractor.layout.blocks import NOWHERE, Place
from memlab.extractor.model import NamedEvent, Phrase, Role, Tense
from memlab.extractor.times.day_parts import DayPart
from memlab.extractor.times.durations import Duration
from memlab.extractor.times.when import Family, Recurring, When

# The keywords that a rule may use as triggers, and what each is compared with. The first lot need no verb.
WORD_TRIGGERS = {
    "family": "family",
    "role": "phrase.role",
    "lead": "phrase.lead",
    "cycle": "cycle",
    "before": "before.norm",
    "before_lemma": "before.lemma",
    "opening": "opening.norm",
    "last": "last.norm",
    "after": "after.norm",
}
TRIGGERS = WORD_TRIGGERS | {
    "frame": "frame",
    "verb": "verb.lemma",
    "tense": "verb.tense",
    "modal": "verb.modal",
    "habit": "in_a_habit",
    "doubt": "doubt",
}
_CLOSERS = frozenset({BREAK, COMMA, COORDINATOR, FILLER})
_NO_CLAUSE = Clause(0, 0, None)


class Frame(StrEnum):
    """Where a clause's verb puts it, broadly."""

    VERBLESS = "verbless"
    BEHIND = "behind"  # left, has left, could not leave
    AHEAD = "ahead"  # will leave, may leave
    PRESENT = "present"  # leaves, is leaving, leave!


NOT_BEHIND = frozenset(Frame) - {Frame.BEHIND}


class Neighbour(NamedTuple):
    """Another phrase of the same sentence."""

    first: int
    phrase: Phrase


class Spot(Struct, gc=False):
    """The words [first, stop): mostly a time phrase. `opening` and `last` are its own, `before` and `after` beside it.

    `words` is padded, so a rule may look four words past either end. `inside` fills in its clause and verb, once
    they are known.
    """

    words: Sequence[Word]
    norms: Sequence[str]
    first: int
    stop: int
    before: Word
    opening: Word
    last: Word
    after: Word
    verb: VerbGroup
    phrase: Phrase = Phrase(Role.AT)
    family: Family = Family.OTHER
    when: When | None = None  # of a range, its first end
    cycle: str | None = None  # how often `when` comes round, if it does
    rule: str = ""
    pin: Phrase | None = None  # a date in brackets after it, which runs on to `pin_stop`
    pin_stop: int = 0
    event: NamedEvent | None = None  # the one that it counts from
    length: Duration | None = None  # how long it is said to last
    clause: Clause = _NO_CLAUSE
    frame: Frame = Frame.VERBLESS
    clauses: Sequence[Clause] = ()
    index: int = 0  # of its clause
    in_a_habit: bool = False
    doubt: str | None = None  # what else its form could be
    place: Place = NOWHERE
    message: str = ""
    offset: int = 0  # of its sentence in the message
    others: Sequence[Neighbour] = ()

    def __str__(self) -> str:
        pairs = zip(self.words[self.first : self.stop], self.norms[self.first :], strict=False)
        return "".join(word.text.ljust(word.width) if word.text else f"{norm} " for word, norm in pairs).strip(" .,")

    @property
    def is_explicit(self) -> bool:
        """Whether the phrase gives its date in full, and so needs no day to count from."""
        return self.when is not None and self.when.basis == "explicit"

    def earlier(self, count: int) -> Word:
        """`earlier(1)` is `before`."""
        return self.words[self.first - count]

    def later(self, count: int) -> Word:
        """`later(1)` is `after`."""
        return self.words[self.stop + count - 1]

    def comes_after(self, norms: Set[str]) -> bool:
        """Whether one of these stands earlier in the clause."""
        return not norms.isdisjoint(self.norms[self.clause.first : self.first])

    def closely_follows(self, norms: Set[str], reach: int) -> bool:
        """Whether one of these is among the `reach` words before it."""
        return not norms.isdisjoint(self.norms[max(self.first - reach, 0) : self.first])

    def clause_has(self, norms: Set[str]) -> bool:
        return not norms.isdisjoint(self.norms[self.clause.first : self.clause.stop])

    def sentence_has(self, norms: Set[str]) -> bool:
        return not norms.isdisjoint(self.norms)

    @property
    def leading_up(self) -> Sequence[Word]:
        """The earlier words of its clause."""
        return self.words[self.clause.first : self.first]

    @property
    def start(self) -> int:
        """Its first word after the preposition."""
        return self.first + (self.phrase.lead is not None)

    @property
    def opens(self) -> bool:
        return self.before.kind in (BREAK, FILLER) or (self.before.kind == MARK and self.first == 1)

    @property
    def closes(self) -> bool:
        return self.after.kind in _CLOSERS

    @property
    def subject(self) -> Word:
        """The word before the verb group."""
        return self.words[self.verb.first - 1]

    @property
    def complement(self) -> Word:
        """The word after the verb group."""
        return self.words[self.verb.head + 1]

    @property
    def follows_its_verb(self) -> bool:
        return 0 <= self.verb.head < self.first

    @property
    def verb_before(self) -> VerbGroup:
        """That of the clause before."""
        return (self.index and self.clauses[self.index - 1].verb) or NO_VERB

    @property
    def home(self) -> int:
        """A word of the clause that the phrase dates. "Since we moved" dates the clause beside its own."""
        if self.event is None or not self.event.is_clause:
            return self.first
        return self.first - 1 if self.first > 1 else (self.pin_stop or self.event.stop) + 1

    def with_phrase(self, phrase: Phrase) -> "Spot":
        """A copy, read as `phrase`."""
        return replace(self).set_phrase(phrase)

    def set_phrase(self, phrase: Phrase) -> "Spot":
        span = phrase.range
        named = phrase.when or (span and (span.last or span.first))
        when = self.when = span.first if span else phrase.when
        self.phrase, self.family = phrase, named.family if named else Family.LENGTH
        day = when.day if isinstance(when, DayPart) else when
        self.cycle = day.cycle if isinstance(day, Recurring) else None
        return self

    def inside(self, clauses: Sequence[Clause], index: int) -> "Spot":
        self.clauses, self.index, self.clause = clauses, index, clauses[index]
        if verb := self.clause.verb:
            self.verb = verb
            if verb.tense is _PAST or (verb.perfect and verb.tense is not _FUTURE):
                self.frame = _BEHIND
            else:
                self.frame = _AHEAD if verb.modal or verb.tense is _FUTURE else _PRESENT
        return self


_PAST, _FUTURE, _BEHIND, _AHEAD, _PRESENT = Tense.PAST, Tense.FUTURE, Frame.BEHIND, Frame.AHEAD, Frame.PRESENT


def spot(words: Sequence[Word], norms: Sequence[str], first: int, stop: int) -> Spot:
    return Spot(words, norms, first, stop, words[first - 1], words[first], words[stop - 1], words[stop], NO_VERB)
