"""Which texts are worth parsing. Most memories name no time and end nothing, and are only ever skimmed.

A link takes two texts. One of them has a cue of some rule, and its statements say which words the other must have.
"""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from itertools import chain

from memlab.extractor.engine.search import Search, Searches
from memlab.extractor.english.cues import CUE_SEARCH
from memlab.extractor.english.foreign import DETECTOR
from memlab.extractor.english.lexicon.inflection import PARTICIPLE, PAST
from memlab.extractor.english.lexicon.kinds import OCCUPATIONS
from memlab.extractor.english.statements import corrections, reading  # noqa: F401  (it loads the rules)
from memlab.extractor.english.statements.circumstances import TITLE
from memlab.extractor.english.statements.plainness import LONGEST_MEMORY, is_a_document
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
from memlab.extractor.model import A_DEED, LASTING, NEAR, RARE_ENOUGH, is_promising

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
# Both passes over a batch ask for them.
_remembered_leanings = lru_cache(maxsize=2**14)(leanings_of)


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


def worth_parsing(texts: Sequence[str], owners: Sequence[int] | None = None) -> tuple[list[int], list[int]]:
    """The positions of the texts that may end another or wait to be ended, and of the others that may have a date.

    `owners` is given where the texts are all that those owners have said, owner by owner and in order.
    """
    times, foreign, plain, *with_sequels = _searches().by_text(texts)
    news = _promising(texts, owners) if owners else (at for at, text in enumerate(texts) if _leanings(text)[0] > 0)
    stating = {*plain, *news}
    for sequel, found in zip(_SEQUELS.values(), with_sequels, strict=True):
        for at, places in found.items():
            if at not in stating and any(sequel.match(texts[at], place + 1) for place in places):
                stating.add(at)
    stating = {at for at in stating if not is_a_document(texts[at])}
    return sorted(stating), sorted((times.keys() | DETECTOR.may_be_foreign(texts, foreign)) - stating)


def _leanings(text: str) -> tuple[float, float]:
    return (len(text) <= LONGEST_MEMORY and _remembered_leanings(text)) or (0, 0)


def _promising(texts: Sequence[str], owners: Sequence[int]) -> Iterator[int]:
    """Both texts of each pair that the ranking would score."""
    by_stem, last_owner = defaultdict[str, list[int]](list), None
    for at, (text, owner) in enumerate(zip(texts, owners, strict=True)):
        if owner != last_owner:
            by_stem, last_owner = defaultdict(list), owner
        news, lasting = _leanings(text)
        if lasting <= 0 and not (news > 0 and by_stem):
            continue
        stems = dict(chain.from_iterable(map(_fetching_stems_of, text.split())))
        shared = defaultdict[int, float](float)
        for stem in by_stem.keys() & stems.keys() if news > 0 else ():
            # Where many texts have a word, each of them decides which others are near enough to be fetched.
            if len(earlier := by_stem[stem]) >= NEAR // 2:
                yield from (at, *earlier)
                del earlier[:-NEAR]
            for other in earlier:
                shared[other] += stems[stem]
        for other, rarity in shared.items():
            if is_promising(news, _leanings(texts[other])[1], rarity):
                yield from (at, other)
        for stem in stems if lasting > 0 else ():
            by_stem[stem].append(at)


@lru_cache(maxsize=CHUNKS_REMEMBERED)
def _fetching_stems_of(chunk: str) -> tuple[tuple[str, float], ...]:
    """Each with its rarity."""
    found = [{**dict.fromkeys(implied, OF_A_MATTER), **own} for own, implied in map(stems_of, tokenize(chunk))]
    return tuple((stem, rarity) for each in found for stem, rarity in each.items() if rarity >= RARE_ENOUGH)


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
    stems += [TITLE] * (word.norm in OCCUPATIONS or word.norm == "at")
    return [*stems, A_DEED] if word.forms & (PAST | PARTICIPLE) and word.norm not in ("was", "were", "been") else stems


_stems = _Stems()


def skimmed(text: str) -> Iterator[str]:
    """Every stem that the text's statements could have, without parsing it."""
    if is_a_document(text):
        return iter(())
    return chain([LASTING] * (_leanings(text)[1] > 0), *map(_stems.__getitem__, text.split()))
