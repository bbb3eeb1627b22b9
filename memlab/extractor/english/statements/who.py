"""Whom a statement is about: the speaker, another person, or a thing."""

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
    YOU,
)
from memlab.extractor.english.lexicon.inflection import GERUND, THIRD
from memlab.extractor.english.lexicon.kinds import ACQUAINTANCES, RELATIVES, SAME_AS
from memlab.extractor.english.lexicon.nouns import is_a_common_noun
from memlab.extractor.english.statements.terms import stem_in_use, term
from memlab.extractor.english.statements.things import NOTHING, Thing, joined, thing_at
from memlab.extractor.english.syntax.clauses import TIME, Clause
from memlab.extractor.english.syntax.tokens import Word
from memlab.extractor.model import SELF

_SELVES = listed("i we me user patient pt customer client")
_AS_A_KIND = listed("student")
_PEOPLE = RELATIVES | ACQUAINTANCES
_OUTSIDE = frozenset({BREAK, COMMA, COORDINATOR, SUBORDINATOR, WH, FILLER})
# Notes drop the article, so that these open a sentence as a name would.
SYSTEMS = listed("""project repo repository codebase code app application product system stack team company monorepo""")
_PARTS = SYSTEMS | listed("backend frontend api ci staging prod auth config docs etl infra standup timeout favourite")


class Who:
    """Where the clause is about a `thing`, `subject` is its owner. `other` is the Y of "X and Y".

    `person` is the subject where the thing is taken for one, since "my sister" is not the speaker. `holder` is the one
    of the two who has what the clause tells of: the speaker for "my car", and the sister for "my sister".
    """

    __slots__ = ("holder", "is_a_person", "is_one_of_many", "is_unsaid", "other", "person", "subject", "thing")

    def __init__(
        self,
        subject: str,
        thing: Thing = NOTHING,
        other: Thing = NOTHING,
        *,
        is_one_of_many: bool = False,
        is_unsaid: bool = False,
    ) -> None:
        self.subject, self.thing, self.other, self.person = subject, thing, other, subject
        self.is_one_of_many, self.is_unsaid = is_one_of_many, is_unsaid
        self.is_a_person = not thing or thing.noun in _PEOPLE or (thing.is_named and thing.has(_PEOPLE))
        if thing:
            owner = f"{subject.partition(' ')[0]}>" if subject else ""
            self.person = joined(
                ("" if word.capital and not is_a_common_noun(word.norm) else owner) + stem_in_use(word)
                for word in thing.words
            )
        self.holder = self.person if self.is_a_person else subject

    @property
    def is_someone_else(self) -> bool:
        """Whether it is a third person, who is not the speaker under a name."""
        return self.subject in ("he", "she", "they") or (bool(self.thing) and self.thing.has(_PEOPLE))


SPEAKER = Who(SELF)
UNSAID = Who(SELF, is_unsaid=True)


def who_of(words: Sequence[Word], verb: int, previous: Who | None, shares: bool) -> Who:
    """`previous` is the subject of the clause before, which this one `shares` if it has none."""
    stop = verb
    while stop and (words[stop - 1].kind in (ADVERB, NOT) or words[stop - 1].norm == "no"):
        stop -= 1
    if stop < len(words) and words[stop].norm == ":":
        return Who(SELF, thing_at(words[:stop], 0)[0])
    if stop > 2 and words[stop - 1].kind == COMMA:
        comma = next((index for index in range(stop - 3, 0, -1) if words[index].kind == COMMA), 0)
        # "My sister, Nadia, moved" gives a name, and "the blog, a separate site, moved" only describes.
        is_a_name = comma == stop - 3 and words[stop - 2].capital
        if comma and (is_a_name or words[comma + 1].norm in ("a", "an")):
            words, stop = [*words[:comma], *[words[stop - 2]] * is_a_name], comma + is_a_name
    first = stop
    while first and words[first - 1].kind not in _OUTSIDE and words[first - 1] is not TIME:
        first -= 1
    if first == stop:
        if first and words[first - 1].norm in ("who", "which"):
            return Who("who", is_one_of_many=True)
        return previous if previous and shares else UNSAID
    who = _named_by(words[first:stop], previous)
    if first > 1 and words[first - 1].norm == "and":
        start = first - 1
        while start and words[start - 1].kind not in _OUTSIDE:
            start -= 1
        one, other = words[start : first - 1], words[first:stop]
        if one and len(one) < 4:
            one, other = (other, one) if other[-1].norm in _SELVES else (one, other)
            both = _named_by(one, previous)
            return Who(both.subject, both.thing, thing_at(other, 0)[0])
    return who


def who_of_clause(words: Sequence[Word], clauses: Sequence[Clause], index: int) -> Who:
    """For one clause by itself. The one before is read only if this one leans on it."""
    clause = clauses[index]
    if clause.verb is None:
        return UNSAID
    head = clause.verb.first
    if words[head - 1].norm in ("i", "we"):
        return SPEAKER
    if head and words[head - 1].norm in ("who", "which"):
        return _named_by([words[head - 2 - (words[head - 2].kind == COMMA)]], None)
    who = who_of(words[clause.first : clause.stop], head - clause.first, None, False)
    shares = who is UNSAID and index > 0 and words[clause.first].kind != BREAK
    return who_of_clause(words, clauses, index - 1) if shares else who


def _named_by(words: Sequence[Word], previous: Who | None) -> Who:
    last = words[-1]
    if last.norm in _SELVES and (
        last.kind != CONTENT or last.norm == "user" or len(words) - (words[0].norm == "the") == 1
    ):
        return SPEAKER
    if last.kind in (SUBJECT, YOU) or last.norm in ("it", "that", "this", "there"):
        is_known = previous and last.norm in ("he", "she", "they") and previous.is_a_person
        if previous and last.norm in ("he", "she", "they") and _is_one_of_theirs(previous):
            return Who(previous.subject)
        return previous if previous and is_known else Who(last.norm, is_one_of_many=last.norm not in ("you", "there"))
    start = next(
        (
            index
            for index, word in enumerate(words)
            if word.kind not in (ADVERB, PREPOSITION, AUXILIARY) and word.norm != "that"
        ),
        0,
    )
    thing, stop = thing_at(words, start)
    stop += stop < len(words) and words[stop].norm in ("related", "linked")
    if stop < len(words) and words[stop].norm in ("of", "for", "at", "in", "on", "with", "to", "as"):
        # "The deadline for the report" is the report deadline.
        more = thing_at(words, stop + 1)[0]
        thing = Thing("", [*more.words, *thing.words], thing.written, thing.determiner, thing.owner)
    if not thing:
        return Who("it", is_one_of_many=True)
    if not thing.determiner and is_a_persons_name(thing.words):
        return Who(joined(thing.stems))
    owner = thing.owner
    if owner and not (is_a_persons_name(owner) or SAME_AS.get(owner[-1].norm, owner[-1].norm) in _PEOPLE):
        owned = [word for word in owner if word.norm not in SYSTEMS]
        owner, thing = (), thing.with_words([*owned, *thing.words])
    subject = joined(map(stem_in_use, owner))
    if previous and thing.determiner in ("his", "her", "their"):
        subject = previous.person if previous.is_a_person else subject
    is_one_of_many = thing.determiner in ("a", "an") or (_is_an_acquaintance(thing) and not thing.names)
    return Who(subject, thing.with_words(thing.words) if thing.owner else thing, is_one_of_many=is_one_of_many)


def _is_an_acquaintance(thing: Thing) -> bool:
    """Or a thing of one, as "my friend's car" is. "Her student visa" is neither."""
    return thing.noun in ACQUAINTANCES or (thing.has(ACQUAINTANCES) and not thing.has(_AS_A_KIND))


def _is_one_of_theirs(who: Who) -> bool:
    """In "User's watch broke and they sold it", "they" is the owner."""
    return not who.is_a_person and who.thing.determiner == "'s" and not who.thing.noun.endswith("s")


def is_a_persons_name(words: Sequence[Word]) -> bool:
    """A note drops its article, so that a capital alone makes no name."""
    if not all(word.kind == CONTENT and word.text.istitle() for word in words):
        return False
    first = words[0]
    is_derived = first.forms & (GERUND | THIRD) or first.norm.endswith(("ies", "tion", "ment", "ments"))
    return not term(first).kinds and (
        len(words) > 1 or not (first.norm in _PARTS or is_a_common_noun(first.norm) or is_derived)
    )
