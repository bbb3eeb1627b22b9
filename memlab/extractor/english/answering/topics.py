"""An event or a thing that a question names."""

import re
from collections.abc import Callable, Sequence
from datetime import datetime
from functools import cached_property
from itertools import pairwise
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from memlab.extractor.english.answering.deeds import Deed, deed_done_to, deeds_in, without_deeds
from memlab.extractor.english.answering.tellings import Turn
from memlab.extractor.english.answering.things import Sort, Thing
from memlab.extractor.english.answering.wordings import NOT_DONE
from memlab.extractor.english.answering.words import GENERAL, LIGHT, PEOPLE, RANK_OF, is_a_name, is_a_verb, stems_of
from memlab.extractor.english.lexicon.function_words import DETERMINER, MARK
from memlab.extractor.english.lexicon.inflection import BASE, GERUND, PARTICIPLE, PAST, THIRD, VERBS, inflection_of
from memlab.extractor.english.lexicon.senses import sort_of
from memlab.extractor.english.questions import Question, Term
from memlab.extractor.english.search_words import stems_in
from memlab.extractor.english.syntax.tokens import Word, stem, tokenize

_OUTINGS = stems_in("trip visit holiday vacation appointment session journey")
_DOINGS = stems_in("live work stay visit play study drive move start use have do")
_DAY_IN_A_NAME = re.compile(r"[A-Z][a-z]+ [A-Z][a-z]+days?\b")
_PICK = re.compile(r"\b(first)\b|\b(?:last|latest|most recent\w*)\b(?! (?:day|week|month|year|night|shift)|$)")
_FIRST_PERSON = re.compile(r"\b(?:i|we|me)\b", re.IGNORECASE)
_OPEN_AN_OBJECT = ("the", "a", "their", "his", "her", "my", "our")
_HAVING_IT_DONE = re.compile(r"\b(?:get|got|getting) (?:the|my|our) (?:\w+ ){1,2}\w{3,}[^e]ed$")
_POINTER = re.compile(r"\b(?:it|its|them|him|her|there)\b")
_OWNER = re.compile(r"\b(?:(?i:my|our) )?([A-Z]\w+ [A-Z]\w+|\w+)['’]s\b")
_ASKING = re.compile(r"^(?:what|which|who|where|how)\b.*? (?:is|are|does|do|did|has|was) ", re.IGNORECASE)
_SUBJECT = re.compile(r"\W*(?:(?i:my|our) )?([\w-]+)((?: [A-Z]\w+)?)(?:['’]s\b)? ?(\w*)")


class Topic(Struct, frozen=True, dict=True):
    """`words` are as the question has them, and `things` those that a turn should have. `verbs` tell its `deed`.

    It is something that the asker did where it `is_own`, and is another's where it has a `whom`. [start, end) is its
    period, and `pick` the one meant where it happened several times. One that `is_denied` is about what was not done.
    """

    words: str
    things: tuple[Thing, ...]
    verbs: tuple[Thing, ...] = ()
    deed: Deed = Deed.NONE
    whom: tuple[Thing, ...] = ()
    is_own: bool = False
    start: datetime | None = None
    end: datetime | None = None
    pick: Literal["first", "last", None] = None
    is_denied: bool = False
    is_of_a_speaker: bool = False

    @cached_property
    def nouns(self) -> tuple[Thing, ...]:
        return tuple(each for each in self.things if each.sort not in ("verb", "light") and each.word not in RANK_OF)

    @cached_property
    def head(self) -> Thing | None:
        """The last of the first run of nouns: the sweater in "Mum's sweater", the gift in "the gift for Mum"."""
        run = self.nouns[:1]
        for one, other in pairwise(self.nouns):
            if one is run[-1] and f"{one.word} {other.word}" in re.sub(r"['’]s\b", "", self.words.lower()):
                run += (other,)
        return run[-1] if run else None

    @cached_property
    def anchors(self) -> tuple[Thing, ...]:
        """A turn that has none of these is about something else."""
        placed = tuple(thing for thing in self.things if thing.term.situation or thing.term.weight == 1)
        return self.nouns or self.doings or self.whom or (self.verbs + placed) or self.things

    @property
    def telling_verbs(self) -> list[Thing]:
        """All its verbs but the light ones, such as "get" and "do"."""
        return [each for each in (*self.verbs, *self.doings) if each.sort != "light"]

    @property
    def names_an_occasion(self) -> bool:
        return bool(re.search(r"\b(?:the|my|our) (?!whole|entire)", self.words)) and len(self.nouns) > 1

    @property
    def has_only_names(self) -> bool:
        return bool(self.nouns) and all(thing.sort == "name" for thing in self.nouns)

    @property
    def is_my_doing(self) -> bool:
        return bool(re.match(r"(?:i|we) ", self.words, re.IGNORECASE))

    @property
    def is_a_beginning(self) -> bool:
        return bool(self.deed & Deed.BEGIN)

    @property
    def is_a_coming(self) -> bool:
        """Whether it brings its thing into one's life, so that nothing is told of that thing before."""
        return self.is_a_meeting or bool(self.deed & (Deed.BEGIN | Deed.ACQUIRE | Deed.SWAP | Deed.MOVE))

    @property
    def is_a_meeting(self) -> bool:
        return any(thing.word in ("born", "birth", "meet", "met", "meeting") for thing in self.things)

    @cached_property
    def doings(self) -> tuple[Thing, ...]:
        return tuple(thing for thing in self.things if thing.sort == "verb")

    def without(self, *things: Thing) -> "Topic":
        return replace(self, things=tuple(each for each in self.things if each not in things))

    def as_beginning(self) -> "Topic":
        return replace(self, deed=self.deed | Deed.BEGIN, pick="first")

    def said_by(self, names: Sequence[Term]) -> "Topic":
        """Where it names a speaker, it is about what that speaker says of themselves."""
        stems = {name.stem for name in names}
        if not (whom := [thing for thing in (*self.whom, *self.things) if thing.term.stem in stems][:1]):
            return self
        things = tuple(thing for thing in self.things if thing.term.stem not in stems)
        return replace(self, things=things, whom=tuple(whom), is_own=False, is_of_a_speaker=True)

    def may_be_told_in(self, turn: Turn) -> bool:
        """What one speaker says of themselves is nothing to do with another."""
        return not self.is_of_a_speaker or any(each.presence(turn.names | turn.stems) for each in self.whom)

    def named(self, name_of: Callable[[Thing], frozenset[str]]) -> "Topic":
        things, whom = (
            tuple(replace(each, called=name_of(each)) if each.sort == "object" else each for each in own)
            for own in (self.things, self.whom)
        )
        return replace(self, things=things, whom=whom)

    def beside(self, other: "Topic") -> "Topic":
        """In "from ordering the desk to its delivery", the delivery is the desk's."""
        is_whole = self.is_own and not _POINTER.search(self.words) and bool(self.doings or self.deed & Deed.RETURN)
        if self.nouns or self.whom or self.deed & Deed.MOVE or (is_whole and _FIRST_PERSON.search(self.words)):
            return self
        whom = () if self.is_own else other.whom
        return replace(self, things=self.things + other.nouns, whom=whom, is_own=self.is_own or other.is_own)


def topic_of(words: str, question: Question) -> Topic:
    """`question` is the same words, as read for a search."""
    tokens = [word for word in tokenize(words) if word.kind != MARK]
    line = " ".join(word.norm.lstrip("_") for word in tokens)
    is_denied = bool(NOT_DONE.search(line) or line.endswith(" miss") or " miss " in line)
    picked = _PICK.search(line)
    if picked and not picked[1]:
        # "My last haircut" is the latest, and ends nothing.
        line = line.replace(picked[0], "latest")
    deed, rest = deeds_in(line), without_deeds(NOT_DONE.sub("", line).replace(" miss", "") if is_denied else line)
    left, whose = stems_in(rest) | {"last"}, _whose(words)
    terms = {term.stem: term for term in question.terms}
    found = {
        root: Thing(word.text.lower(), _sort(tokens, at, terms[root]), terms[root])
        for at, word in enumerate(tokens)
        for root in sorted(stems_of(word))
        if root in terms and not re.fullmatch(r"rn|atm|(?:19|20)\d\d", word.norm)
    }
    if all(thing.sort in ("light", "verb") for root, thing in found.items() if root in left):
        found |= {root: replace(found[root], sort="abstract") for root in GENERAL & left & found.keys()}
    if _HAVING_IT_DONE.search(line) or deed & (Deed.REMOVE | Deed.MEND | Deed.INSTALL | Deed.LOSE | Deed.FINISH):
        # To get something removed, or serviced, is not to get it.
        deed &= ~Deed.ACQUIRE
    if re.search(r"\b(?:get|got|getting|had|have|having) .+ done$", line):
        deed = Deed.NONE
    if deed and deed_done_to(line, lambda word: stems_in(word) <= left & found.keys()) is Deed.GO:
        deed = Deed.GO
    if not deed and not _OUTINGS.isdisjoint(terms):
        deed = Deed.GO
    pick, whom = _PICK.search(rest), tuple(thing for root, thing in found.items() if root in whose)
    is_a_doing = bool(tokens and tokens[0].forms & GERUND)
    return Topic(
        words,
        tuple(thing for root, thing in found.items() if root in left and root not in whose),
        tuple(thing for root, thing in found.items() if root not in left),
        Deed.NONE if is_denied else deed,
        whom,
        not whom and (is_a_doing or bool(re.search(r"\b(?:i|we|me|my|our)\b", line))),
        *((None, None) if _DAY_IN_A_NAME.search(words) else (question.start, question.end)),
        ("first" if pick[1] else "last") if pick else "first" if deed & Deed.BEGIN else None,
        is_denied,
    )


def _sort(words: Sequence[Word], at: int, term: Term) -> Sort:
    word, previous = words[at], words[at - 1] if at else None
    if word.norm == "one" and at + 2 < len(words) and words[at + 1].is_noun and words[at + 2].is_noun:
        # A one star review is no five star review.
        return "abstract"
    if term.stem in LIGHT and not (at and word.capital):
        return "light"
    is_determined = previous is not None and previous.kind == DETERMINER
    ends_it = at == len(words) - 1 and (word.forms & (PAST | PARTICIPLE) or word.lemma in VERBS)
    is_a_place = previous is not None and previous.norm == "to" and word.is_noun
    is_inflected = is_a_verb(word) and not is_determined and not word.capital and (ends_it or word.forms & PAST)
    # "Did the couple pay their bill?"
    takes_an_object = any(each.kind == DETERMINER and each.norm in _OPEN_AN_OBJECT for each in words[at + 1 : at + 2])
    is_transitive = at and word.forms & BASE and takes_an_object and not (is_determined or word.capital)
    if is_inflected or is_transitive or (term.is_verb and not is_a_place):
        return "verb"
    # One's right eye is no more one's left than Ann is Bo.
    if is_a_name(word, opens_a_sentence=not at) or (word.norm in ("left", "right") and is_determined):
        return "name"
    return "object" if sort_of(word.norm) in ("object", "person") else "abstract"


def _whose(words: str) -> frozenset[str]:
    """The stems of another person whom it is about: "my sister Ana" in "my sister Ana moved"."""
    if _FIRST_PERSON.search(words):
        return frozenset()
    if owner := re.search(r" of ([A-Z]\w+)$", words) if words.lower().startswith("what") else None:
        return stems_in(owner[1])
    if (owner := _OWNER.search(words)) and _is_someone(owner[1].split()[0]):
        return stems_in(owner[1])
    if (subject := _SUBJECT.match(_ASKING.sub("", words))) and _is_someone(subject[1]):
        is_a_doer = subject[3] in ("been", "in", "with", "on") or inflection_of(subject[3])[0] > BASE | THIRD
        is_a_doer = is_a_doer or subject[3] in VERBS or stem(subject[3]) in _DOINGS
        is_a_doer = is_a_doer or (subject[1][0].isupper() and bool(inflection_of(subject[3])[0] & BASE))
        return stems_in(subject[1] + subject[2]) if is_a_doer else frozenset()
    return frozenset()


def _is_someone(word: str) -> bool:
    return stem(word.lower()) in PEOPLE or is_a_name(tokenize(word)[0], opens_a_sentence=word.lower() in VERBS)
