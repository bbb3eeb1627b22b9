"""Noun phrases, and the words by which each can be called."""

from collections.abc import Iterable, Sequence

from memlab.extractor.english.lexicon import listed
from memlab.extractor.english.lexicon.function_words import ADJECTIVE, CONTENT, DETERMINER, IT, MARK, NUMBER, OBJECT
from memlab.extractor.english.lexicon.inflection import BASE, GERUND, PARTICIPLE
from memlab.extractor.english.statements.terms import PAIRS, RIVAL_KINDS, term
from memlab.extractor.english.syntax.tokens import Word

COUNTS = listed("one two three four five six seven eight nine ten twelve twenty thirty forty fifty half couple")
OWNERS = listed("my our his her their 's")
HOW_OFTEN = listed("hourly daily nightly weekly monthly quarterly yearly annual")
# What one holds a thing by. "My Politiken subscription" is Politiken.
HOLDERS = listed("""membership subscription account accounts plan contract habit service dose dosage
    prescription lessons lesson classes sessions session tablets pills medication meds version edition setting
    app server instance cluster programme program course delivery diet task tasks project idea tool platform
    shop place use usage support dependency library package plugin install installation pledge rental round""")
# By itself, none of these tells one thing from the many that a store speaks of.
VAGUE = listed("""file files script scripts test tests page pages line lines code config key keys link links
    item items step steps command commands issue issues error errors bug bugs problem problems fix change
    changes update updates work data report reports message messages post posts check note
    notes list task tasks project plan session feature process system content entry version build call
    everything setup analysis review research testing option options solution solutions way""")
# They say nothing of which thing is meant.
_PADDING = (
    HOW_OFTEN
    | COUNTS
    | listed("""new old own current former previous ex beloved trusty entire whole brand used
    decent good great nice little lot lots bit kind sort stuff thing things proper regular dr mr mrs ms prof user
    everywhere downtown altogether online longtime upcoming planned remaining final last next same favourite favorite
    sometime secondhand""")
)
_WITHIN = HOW_OFTEN | listed("first very really more most all both long")
_AMOUNTS = listed("mg mcg ml iu units cup cups glass glasses pack packs pint pints can cans bottle bottles pair")
_INDEFINITE = frozenset(("a", "an", "some", "any", "no", "another", "several", "many", "few", ""))


def joined(stems: Iterable[str]) -> str:
    return " ".join(dict.fromkeys(stems))


class Thing:
    """A noun phrase, after the prepositions and particles of its `lead`. `written` has all its words.

    Its `nouns` stop at a figure and leave out the holder, so that "levothyroxine 50 mcg tablets" has one. `noun` is the
    last of them, as word lists spell it.
    """

    __slots__ = ("determiner", "is_named", "kinds", "lead", "noun", "nouns", "owner", "stems", "words", "written")

    def __init__(
        self,
        lead: str,
        words: list[Word],
        written: Sequence[Word] = (),
        determiner: str = "",
        owner: Sequence[Word] = (),
    ) -> None:
        self.lead, self.words, self.written, self.determiner, self.owner = lead, words, written, determiner, owner
        self.nouns = nouns = _nouns(words)
        terms = [term(word) for word in nouns]
        self.noun, self.is_named = (terms[-1].noun, terms[-1].is_name) if terms else ("", False)
        own = [each.stem for each in terms]
        self.stems = [term(word).stem for word in owner] + own if owner else own
        self.kinds: Sequence[str] = terms[-1].kinds if terms else ()
        if len(terms) > 1:
            of_both = PAIRS.get(own[-2], {}).get(own[-1]) or (self.is_named and PAIRS.get(own[0], {}).get(own[1]))
            of_each = [kind for each in terms for kind in each.kinds] if self.is_named else self.kinds
            self.kinds = of_both or of_each

    def __bool__(self) -> bool:
        return bool(self.words)

    def with_words(self, words: list[Word]) -> "Thing":
        return Thing(self.lead, words, self.written, self.determiner)

    def has(self, nouns: frozenset[str]) -> bool:
        return not nouns.isdisjoint([term(word).noun for word in self.written or self.words])

    @property
    def is_new(self) -> bool:
        """ "New" may only open its sentence, or be part of a name."""
        texts = [word.text for word in self.written]
        return "new" in texts or (texts[:1] == ["New"] and "".join(texts[1:2]).islower())

    @property
    def is_definite(self) -> bool:
        return self.determiner not in _INDEFINITE

    @property
    def is_pronoun(self) -> bool:
        return not self.words and self.determiner in ("it", "them", "him", "her", "that")

    @property
    def names(self) -> list[Word]:
        return [word for word in self.words if term(word).is_name]

    @property
    def numbers(self) -> list[Word]:
        return [word for word in self.words if term(word).is_figure]

    @property
    def is_an_amount(self) -> bool:
        return self.noun in _AMOUNTS or (not self.nouns and bool(self.words))

    @property
    def rival_kind(self) -> str:
        for kind in self.kinds:
            if kind in RIVAL_KINDS:
                return kind
        return ""


def _nouns(words: list[Word]) -> list[Word]:
    nouns: list[Word] = []
    for word in words:
        if not term(word).is_figure:
            nouns.append(word)
        elif nouns:
            break
    while len(nouns) > 1 and nouns[-1].norm in HOLDERS and not (nouns[-1].norm == "task" and nouns[-2].capital):
        nouns.pop()
    return nouns


NOTHING = Thing("", [])


def thing_at(words: Sequence[Word], index: int, lead: str = "") -> tuple[Thing, int]:
    """The noun phrase that begins at `index`, and the index after it."""
    first, kept, owner, determiner = index, list[Word](), list[Word](), ""
    while index < len(words):
        word = words[index]
        kind = word.kind
        if kind in (CONTENT, ADJECTIVE, NUMBER):
            if kept and _opens_something_else(words, index):
                break
            if word.norm == "like" and not kept:
                pass
            elif word.norm not in _PADDING or (
                word.capital and index and word.norm in ("new", "old", "little", "great")
            ):
                kept.append(word)
        elif kind in (DETERMINER, IT, OBJECT):
            if kept or (determiner and kind != DETERMINER):
                break
            determiner = determiner or word.norm
        elif word.norm in ("'s", "'") and index > first:
            owner, kept, determiner = [*owner, *kept], [], "'s"
        elif kind != MARK and not _goes_on(words, index):
            break
        index += 1
    return (Thing(lead, kept, words[first:index], determiner, owner) if index > first else NOTHING), index


def _goes_on(words: Sequence[Word], index: int) -> bool:
    """Whether a word that is no noun stands inside a phrase: "a per-seat plan", "a long walk"."""
    if index + 1 == len(words):
        return False
    word, after = words[index], words[index + 1]
    if word.norm == "per":
        return after.norm == "-"
    return word.norm in _WITHIN and after.kind in (CONTENT, ADJECTIVE, DETERMINER)


def _opens_something_else(words: Sequence[Word], index: int) -> bool:
    """As in "a collie called Fly", "a service written in Go" and "the gym four times a week"."""
    word = words[index]
    if word.norm in COUNTS or word.norm in ("twice", "times", "due", "last", "next"):
        return True
    if word.capital or not word.forms & (PARTICIPLE | GERUND) or word.forms & BASE or words[index - 1].kind != CONTENT:
        return False
    after = words[index + 1] if index + 1 < len(words) else None
    if word.forms & GERUND:
        return after is not None and after.kind in (DETERMINER, OBJECT, IT) and after.norm not in ("any", "every")
    return word.norm in ("called", "named") or after is None or after.kind != CONTENT
