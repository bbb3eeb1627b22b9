"""Which texts are worth parsing. Most memories name no time and end nothing, and are only ever skimmed.

A link takes two texts. One of them has a cue of some rule, and its statements say which words the other must have.
"""

import re
from collections import defaultdict, deque
from collections.abc import Iterable, Iterator, Sequence
from functools import cache, lru_cache
from itertools import chain, groupby
from math import fsum
from operator import itemgetter

from msgspec import Struct

from memlab.extractor.engine.search import Search, Searches
from memlab.extractor.english.cues import CUE_SEARCH
from memlab.extractor.english.foreign import DETECTOR
from memlab.extractor.english.lexicon.kinds import OCCUPATIONS
from memlab.extractor.english.statements import corrections, reading  # noqa: F401  (it loads the rules)
from memlab.extractor.english.statements.circumstances import TITLE
from memlab.extractor.english.statements.plainness import is_a_document, is_a_scrap
from memlab.extractor.english.statements.rules import (
    BEFORE_A_COLON,
    BEFORE_A_NAME,
    BEFORE_A_THING,
    BEFORE_IS,
    BEFORE_TO,
    READINGS,
)
from memlab.extractor.english.statements.sketches import OF_A_MATTER, leanings_of, stems_of
from memlab.extractor.english.statements.terms import PAIRS, term
from memlab.extractor.english.syntax.tokens import CHUNKS_REMEMBERED, LONGEST_CHUNK, Word, tokenize
from memlab.extractor.model import NEAR, RARE_ENOUGH, excess_of, is_promising

_BEFORE_NOT = "!"
# What must follow a cue that ends in each of these signs.
_SEQUELS = {
    BEFORE_A_NAME: re.compile(r" (?:(?:now|the|an?) )?(?:[A-Z0-9$£€`]|i[A-Z]|[^\x00-\x7f])"),
    BEFORE_A_THING: re.compile(r" (?!(?:to|that|how|what|a|an|some|me|you|so|and|but|by|for|it\W*$)\b)\S"),
    BEFORE_IS: re.compile(r"(?: \S+){1,3} (?:is|are) "),
    BEFORE_TO: re.compile(r"(?: \S+){0,9} (?:to|until) (?:[^a-z ]|\w+\W*$|next|noon)"),
    BEFORE_A_COLON: re.compile(": "),
    _BEFORE_NOT: re.compile(r".{0,200}? not \S"),
}


@cache
def _searches() -> Searches:
    """For times, for other languages, for the rules' cues that end in no sign, and for those that end in each."""
    hedges = {hedge + _BEFORE_NOT for hedge in corrections.HEDGES}
    cues = corrections.CUES.union(hedges, *(rule.answer for rule in READINGS.rules))
    signs = {cue: cue[-1] if cue[-1] in _SEQUELS else "" for cue in cues}
    of_rules = (
        Search(f" {cue.removesuffix(sign).strip()} " for cue in cues if signs[cue] == sign) for sign in ("", *_SEQUELS)
    )
    return Searches(CUE_SEARCH, DETECTOR.search, *of_rules)


def worth_parsing(texts: Sequence[str]) -> tuple[set[int], set[int]]:
    """The positions of the texts that may end another by a rule or wait to be ended, and of those with a time."""
    times, foreign, plain, *with_sequels = _searches().by_text(texts)
    stating = set(plain)
    for sequel, found in zip(_SEQUELS.values(), with_sequels, strict=True):
        for at, places in found.items():
            if at not in stating and any(sequel.match(texts[at], place + 1) for place in places):
                stating.add(at)
    return {at for at in stating if _may_link(texts[at])}, times.keys() | DETECTOR.may_be_foreign(texts, foreign)


def _may_link(text: str) -> bool:
    return not (is_a_document(text) or is_a_scrap(text))


def worth_ranking(rows: Iterable[tuple[int, int, float, str]]) -> dict[int, set[int]]:
    """For each row, the earlier ones that the ranking would score it with.

    A row is its number, its owner, its time in seconds and its text. They come owner by owner, and in order.
    """
    partners = defaultdict[int, set[int]](set)
    for _, own in groupby(rows, itemgetter(1)):
        by_stem = defaultdict[str, deque[_Lasting]](lambda: deque(maxlen=NEAR))
        for row, _, when, text in own:
            if not (leanings := leanings_of(text)):
                continue
            (news, lasting), excess = leanings, excess_of(len(text))
            # Of a stem that is both said and implied, the greater rarity counts.
            stems = dict(sorted(chain.from_iterable(map(_fetching_stems_of, text.split()))))
            rare = {stem for stem, rarity in stems.items() if rarity >= RARE_ENOUGH} if news > 0 else set()
            for other in {each for stem in rare for each in by_stem.get(stem, ())}:
                shared = fsum([stems[stem] for stem in other.stems.keys() & rare])
                if is_promising(news, other.lasting, shared, excess + other.excess, when - other.when):
                    partners[row].add(other.row)
            if lasting > 0:
                told = _Lasting(row, when, lasting, excess, stems)
                for stem in stems:
                    by_stem[stem].append(told)
    return dict(partners)


class _Lasting(Struct, gc=False, eq=False):
    row: int
    when: float
    lasting: float
    excess: float
    stems: dict[str, float]


@lru_cache(maxsize=CHUNKS_REMEMBERED)
def _fetching_stems_of(chunk: str) -> tuple[tuple[str, float], ...]:
    """Each with its rarity."""
    found = [{**dict.fromkeys(implied, OF_A_MATTER), **own} for own, implied in map(stems_of, tokenize(chunk))]
    return tuple(pair for each in found for pair in each.items())


class _Stems(dict[str, tuple[str, ...]]):
    """Those of the words between two spaces, remembered, so that a text costs a few look-ups."""

    def __missing__(self, chunk: str) -> tuple[str, ...]:
        if len(self) >= CHUNKS_REMEMBERED:
            self.clear()
        words = tokenize(chunk.strip("`"))
        whole = "".join([word.text.lower() for word in words if word.text.isalnum()])
        stems = tuple({whole, *chain.from_iterable(map(_stems_of, words))})
        return stems if len(chunk) > LONGEST_CHUNK else self.setdefault(chunk, stems)


def _stems_of(word: Word) -> list[str]:
    """With all that the word may come to stand for in a statement."""
    own = term(word)
    stems = [word.stem, own.stem, *own.kinds, *chain.from_iterable(PAIRS.get(own.stem, {}).values())]
    stems += chain(*stems_of(word))
    return [*stems, TITLE] if word.norm in OCCUPATIONS or word.norm == "at" else stems


_stems = _Stems()


def skimmed(text: str) -> Iterator[str]:
    """Every stem that the text's statements could have, without parsing it."""
    return chain.from_iterable(map(_stems.__getitem__, text.split() if _may_link(text) else ()))
