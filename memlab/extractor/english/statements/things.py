"""Noun phrases, and the words by which each can be called."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import lru_cache

from msgspec import Struct

from memlab.extractor.english.lexicon import listed
from memlab.extractor.english.lexicon.function_words import ADJECTIVE, CONTENT, DETERMINER, IT, MARK, NUMBER, OBJECT
from memlab.extractor.english.lexicon.inflection import BASE, GERUND, PARTICIPLE
from memlab.extractor.english.lexicon.kinds import KINDS, RIVALS, SAME_AS
from memlab.extractor.english.syntax.tokens import CHUNKS_REMEMBERED, Word, stem

# They say nothing of which thing is meant.
_PADDING = listed("""new old own current former previous ex beloved trusty entire whole brand used decent good great
    nice little lot lots bit kind sort stuff proper regular daily weekly monthly nightly annual dr mr mrs ms prof
    user everywhere downtown altogether online longtime upcoming planned remaining final last next very really
    first both all more most same favourite favorite""")
# What one holds a thing by. "My Politiken subscription" is Politiken.
HOLDERS = listed("""membership subscription account accounts plan contract habit service dose dosage prescription
    lessons lesson classes sessions session tablets pills medication meds version edition setting app server instance
    cluster task project idea tool platform shop place use usage support dependency library package""")
_WITHIN = listed("first very really more most all both long")
_TAKES_A_NAME = listed("called named")


def _kinds_by_word() -> tuple[dict[str, list[str]], dict[str, list[str]]]:
    anyhow: dict[str, list[str]] = defaultdict(list)
    capitalised: dict[str, list[str]] = defaultdict(list)
    for kind, words in (*RIVALS.items(), *KINDS.items()):
        for word in (kind, *words.split()):
            key = " ".join(map(stem, word.lower().replace("-", "_").split("_")))
            kinds = (capitalised if word[0].isupper() and " " not in key else anyhow)[key]
            kinds += [stem(kind)] * (stem(kind) not in kinds)
    return dict(anyhow), dict(capitalised)


_KINDS, _KINDS_OF_NAMES = _kinds_by_word()
_RIVALS = frozenset(map(stem, RIVALS))
_PAIRS = frozenset(key.split()[0] for key in _KINDS if " " in key)
_SAME_AS = {word: stem(other) for word, other in SAME_AS.items()}


def stem_in_use(word: Word) -> str:
    return _SAME_AS.get(word.norm) or word.stem.lstrip("_") or word.stem


def kinds_of(words: Sequence[Word]) -> list[str]:
    kinds: list[str] = []
    for word, after in zip(words, [*words[1:], None], strict=False):
        if word.stem in _PAIRS and after and (of_both := _KINDS.get(f"{word.stem} {after.stem}")):
            return [*kinds, *of_both]
        kinds += kinds_of_word(word)
    return kinds


@lru_cache(maxsize=CHUNKS_REMEMBERED)
def kinds_of_word(word: Word) -> list[str]:
    own = stem_in_use(word)
    return _KINDS.get(own) or (_KINDS_OF_NAMES.get(own, []) if word.capital else [])


def kinds_in_any_pair(stem: str) -> list[str]:
    """Those of the names of two words that begin with it."""
    return (
        [kind for key, kinds in _KINDS.items() if key.startswith(f"{stem} ") for kind in kinds]
        if stem in _PAIRS
        else []
    )


def joined(stems: Iterable[str]) -> str:
    return " ".join(dict.fromkeys(stems))


class Thing(Struct, frozen=True, gc=False):
    """A noun phrase, after the prepositions and particles of its `lead`. `written` has all its words."""

    lead: str
    words: list[Word]
    written: Sequence[Word] = ()
    determiner: str = ""
    owner: Sequence[Word] = ()

    def __bool__(self) -> bool:
        return bool(self.words)

    def has(self, norms: frozenset[str]) -> bool:
        return any(SAME_AS.get(word.norm, word.norm) in norms for word in self.written)

    @property
    def is_new(self) -> bool:
        return any(word.norm == "new" and not word.capital for word in self.written)

    @property
    def is_definite(self) -> bool:
        return self.determiner not in ("a", "an", "some", "any", "no", "another", "several", "many", "few", "")

    @property
    def is_pronoun(self) -> bool:
        return not self.words and self.determiner in ("it", "them", "him", "her", "that")

    @property
    def names(self) -> list[Word]:
        return [word for word in self.words if is_a_name(word)]

    @property
    def numbers(self) -> list[Word]:
        return [word for word in self.words if word.kind == NUMBER or word.text[:1].isdigit()]

    @property
    def nouns(self) -> list[Word]:
        """Up to a figure that follows them, and without the holder: "levothyroxine 50 mcg tablets" has one."""
        nouns: list[Word] = []
        for word in self.words:
            if word.kind != NUMBER and not word.text[:1].isdigit():
                nouns.append(word)
            elif nouns:
                break
        while len(nouns) > 1 and nouns[-1].norm in HOLDERS:
            nouns.pop()
        return nouns

    @property
    def head(self) -> Word | None:
        return nouns[-1] if (nouns := self.nouns) else None

    @property
    def noun(self) -> str:
        """Its head as written, in the one spelling that word lists use."""
        return SAME_AS.get(head.norm, head.norm) if (head := self.head) else ""

    @property
    def is_named(self) -> bool:
        return (head := self.head) is not None and is_a_name(head)

    @property
    def stems(self) -> list[str]:
        return [stem_in_use(word) for word in (*self.owner, *self.nouns)]

    @property
    def kinds(self) -> list[str]:
        nouns = self.nouns
        return kinds_of(
            nouns if self.is_named else nouns[-2:] if nouns and nouns[-2:][0].stem in _PAIRS else nouns[-1:]
        )

    @property
    def rival_kind(self) -> str:
        return next((kind for kind in self.kinds if kind in _RIVALS), "")


NOTHING = Thing("", [])


def is_a_name(word: Word) -> bool:
    """By a capital anywhere in it, or as a product or an identifier that is written with none."""
    if word.kind == NUMBER:
        return False
    if not word.text.islower() or "_" in word.text:
        return word.text[:1].isalpha()
    kinds = kinds_of_word(word)
    return bool(kinds) and kinds[0] in _RIVALS and kinds[0] != stem_in_use(word) and word.norm not in _COMMON_NOUNS


_COMMON_NOUNS = listed("smartphone vehicle hatchback sedan suv minivan db ide isp broker scheduler") | listed(
    RIVALS["diet"]
)


def thing_at(words: Sequence[Word], index: int, lead: str = "") -> tuple[Thing, int]:
    """The noun phrase that begins at `index`, and the index after it."""
    first, kept, owner, determiner = index, list[Word](), list[Word](), ""
    while index < len(words):
        word, kind = words[index], words[index].kind
        if kind in (DETERMINER, IT, OBJECT):
            if kept or (determiner and kind != DETERMINER):
                break
            determiner = determiner or word.norm
        elif word.norm in ("'s", "'") and index > first:
            owner, kept, determiner = [*owner, *kept], [], "'s"
        elif kind in (CONTENT, ADJECTIVE, NUMBER):
            if kept and _opens_a_clause(words, index):
                break
            if word.norm not in _PADDING or (word.capital and word.norm in ("new", "old", "little", "great")):
                kept.append(word)
        elif kind != MARK and not (word.norm in _WITHIN and _goes_on(words, index)):
            break
        index += 1
    return Thing(lead, kept, words[first:index], determiner, owner), index


def _goes_on(words: Sequence[Word], index: int) -> bool:
    return index + 1 < len(words) and words[index + 1].kind in (CONTENT, ADJECTIVE, DETERMINER)


def _opens_a_clause(words: Sequence[Word], index: int) -> bool:
    """As in "a collie called Fly" and "a service written in Go"."""
    word = words[index]
    if word.capital or not word.forms & (PARTICIPLE | GERUND) or word.forms & BASE or words[index - 1].kind != CONTENT:
        return False
    after = words[index + 1] if index + 1 < len(words) else None
    if word.forms & GERUND:
        return after is not None and after.kind in (DETERMINER, OBJECT, IT)
    return word.norm in _TAKES_A_NAME or after is None or after.kind != CONTENT
