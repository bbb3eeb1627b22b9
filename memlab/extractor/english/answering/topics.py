"""An event or a thing that a question names."""

import re
from collections.abc import Sequence
from datetime import datetime
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from memlab.extractor.english.answering.deeds import Deed, deeds_in, without_deeds
from memlab.extractor.english.lexicon import listed
from memlab.extractor.english.lexicon.inflection import GERUND, VERBS, inflection_of
from memlab.extractor.english.lexicon.kinds import ACQUAINTANCES, RELATIVES
from memlab.extractor.english.questions import Question, Term
from memlab.extractor.english.search_words import stems_in, words_in
from memlab.extractor.english.syntax.tokens import stem

# These say little by themselves: "the trip to Lisbon" is told by "flew to Lisbon".
GENERAL = stems_in("""do get have take make be spend stay happen occur use keep hold play work live own wait learn last
    trip visit holiday vacation job role position appointment session class lesson course event day time new old big
    little first next current recent latest total altogether race party game match ceremony place book film movie show
    city town area neighbourhood company subject home colour color size brand model kind name called mobile much many
    title dose ones away provider renovation project result""")
PEOPLE = stems_in(" ".join(RELATIVES | ACQUAINTANCES | listed("mum mom dad boss neighbor sis bro hubby gran amma")))
NOT_DONE = re.compile(
    r"\b(?:not|never|no(?! more)|didn|couldn|wasn|haven|hasn|won t|didnt|couldnt|skip\w*|missed"
    r"|miss(?= (?:the|my|a|an)\b)|postpon\w+|reschedul\w+|cancel\w*|call\w* off|rained (?:off|out)|bail\w*"
    r"|almost|nearly|meant to|supposed to|fell through|forg[oe]t|w(?:as|ere) going to)\b"
)

_ANY_END = Deed.FINISH | Deed.LEAVE | Deed.RETURN | Deed.GIVE_UP | Deed.SEND
_HOME = tuple(Term(stem(word), frozenset(), None) for word in ("home", "return"))
_OUTINGS = stems_in("trip visit holiday vacation appointment session")
_STAYS = stems_in("stay visit")
_PICK = re.compile(r"\b(first)\b|\b(?:last|latest|most recent\w*)\b(?! (?:day|week|month|year|night|shift))")
_FIRST_PERSON = re.compile(r"\b(?:i|we|me)\b", re.IGNORECASE)
_OWNER = re.compile(r"\b(?:(?i:my|our) (\w+(?: [A-Z]\w+)?)|(?<=\w )([A-Z]\w+))['’]s\b")
_SUBJECT = re.compile(r"\W*(?:(?i:my|our) )?([\w-]+)((?: [A-Z]\w+)?)(?:['’]s\b)? ?(\w*)")


class Topic(Struct, frozen=True, gc=False):
    """`words` are as the question has them. A clause needs all the `needed` terms, and is the better for the `others`.

    `verbs` are the terms that tell its `deed`. It is something that the asker did where it `is_own`, and is another's
    where it has a `whom`. [start, end) is its period, and `pick` the one meant where it happened several times.
    One that `is_denied` is itself about what was not done, and one that `is_anyhow` takes any deed.
    """

    words: str
    needed: tuple[Term, ...]
    others: tuple[Term, ...] = ()
    verbs: tuple[Term, ...] = ()
    deed: Deed = Deed.NONE
    whom: tuple[Term, ...] = ()
    is_own: bool = False
    start: datetime | None = None
    end: datetime | None = None
    pick: Literal["first", "last", None] = None
    is_denied: bool = False
    is_ahead: bool = False
    is_anyhow: bool = False

    @property
    def things(self) -> tuple[Term, ...]:
        return tuple(term for term in self.needed if not term.is_verb) or self.needed

    def in_any_way(self) -> "Topic":
        return replace(self, needed=self.things, deed=Deed.NONE, verbs=(), is_own=False, is_anyhow=True)

    def as_beginning(self) -> "Topic":
        return replace(self, needed=self.things, deed=Deed.BEGIN | self.deed & Deed.LOSE, pick="first")

    def as_ending(self) -> "Topic":
        return replace(self, needed=self.things, deed=_ANY_END, is_own=False, start=None, end=None)

    def as_finishing(self) -> "Topic":
        return replace(
            self.as_ending(), needed=tuple(term for term in self.things[:1] if not term.situation) or self.things
        )

    def as_getting_back(self) -> "Topic":
        return replace(self, needed=self.things, deed=Deed.ACQUIRE | Deed.ARRIVE, is_own=False)

    def as_homecoming(self) -> "Topic":
        """ "Drove home" ends a stay, and does not say where."""
        return Topic(self.words, (), verbs=_HOME, deed=Deed.RETURN, whom=self.whom, is_own=not self.whom)

    def said_by(self, names: Sequence[Term]) -> "Topic":
        """Where it names a speaker, it is about what that speaker says of themselves."""
        stems = {name.stem for name in names}
        if not (whom := [term for term in (*self.whom, *self.needed, *self.others) if term.stem in stems][:1]):
            return self
        needed, others = (tuple(t for t in terms if t.stem not in stems) for terms in (self.needed, self.others))
        return replace(self, needed=needed or others, others=others if needed else (), whom=tuple(whom), is_own=False)

    def beside(self, other: "Topic") -> "Topic":
        """In "from ordering the desk to its delivery", the delivery is the desk's."""
        is_bare = all(term.is_verb or term.stem in GENERAL for term in self.needed)
        return replace(self, needed=tuple(dict.fromkeys(self.needed + other.things))) if is_bare else self


def topic_of(words: str, question: Question) -> Topic:
    """`question` is the same words, as read for a search."""
    lower = " ".join(words_in(words))
    deed, rest = deeds_in(lower), without_deeds(lower)
    left, whose = stems_in(rest), _whose(words)
    whom = tuple(term for term in question.terms if term.stem in whose)
    terms = [term for term in question.terms if term.stem in left and term not in whom]
    needed = tuple(term for term in terms if term.stem not in GENERAL)
    needed = needed or tuple(term for term in terms if term.situation)
    needed = needed or tuple(term for term in terms if term.weight == 1 and term.stem not in ("wait", "one"))
    if whom and needed and all(term.stem in _STAYS for term in needed):
        # "Mum's visit" is told by "Mum arrived".
        needed = whom
    if deed & Deed.ACQUIRE and deed & (Deed.REMOVE | Deed.MEND | Deed.INSTALL):
        # To get something removed is not to get it.
        deed &= ~Deed.ACQUIRE
    if not deed and any(term.stem in _OUTINGS for term in question.terms):
        deed = Deed.GO
    pick = _PICK.search(rest)
    is_a_doing = bool(inflection_of(lower.partition(" ")[0])[0] & GERUND)
    return Topic(
        words,
        needed,
        tuple(term for term in terms if term not in needed),
        tuple(term for term in question.terms if term.stem not in left),
        deed,
        whom,
        not whom and (is_a_doing or bool(_FIRST_PERSON.search(words))),
        question.start,
        question.end,
        ("first" if pick[1] else "last") if pick else "first" if deed & Deed.BEGIN else None,
        bool(NOT_DONE.search(lower)),
    )


def _whose(words: str) -> frozenset[str]:
    """The stems of another person whom it is about: "my sister Ana" in "my sister Ana moved"."""
    if _FIRST_PERSON.search(words):
        return frozenset()
    if (owner := _OWNER.search(words)) and (owner[2] or not PEOPLE.isdisjoint(stems_in(owner[1]))):
        return stems_in(owner[1] or owner[2])
    if not (subject := _SUBJECT.match(words)):
        return frozenset()
    first = subject[1].lower()
    is_a_doer = subject[1][0].isupper() and first not in VERBS and bool(inflection_of(subject[3])[0])
    return stems_in(subject[1] + subject[2]) if (stem(first) in PEOPLE and subject[3]) or is_a_doer else frozenset()


def presence(term: Term, stems: frozenset[str]) -> float:
    if term.stem in stems or not stems.isdisjoint(term.same):
        return 1
    return 0.9 * (term.situation in stems or not stems.isdisjoint(term.related))
