"""A word as statements use it: its stem, the kinds that it is of, and whether it is a name."""

import re
from collections import defaultdict
from typing import NamedTuple

from memlab.extractor.english.lexicon import listed
from memlab.extractor.english.lexicon.function_words import CONTENT, NUMBER
from memlab.extractor.english.lexicon.kinds import KINDS, RIVALS, SAME_AS
from memlab.extractor.english.syntax.tokens import CHUNKS_REMEMBERED, Word, stem
from memlab.temporal.calendar import MONTH_NAMES

RIVAL_KINDS = frozenset(map(stem, RIVALS))

_COMMON_NOUNS = listed(
    f"banking smartphone vehicle hatchback sedan suv minivan db ide isp broker scheduler {RIVALS['diet']}"
)
_WEEKDAYS = listed("monday tuesday wednesday thursday friday saturday sunday")
_MONTHS = [name.lower() for name in MONTH_NAMES]
_SPELLED = {
    word: value
    for value, word in enumerate(
        ["two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve"], 2
    )
}
_FIGURE = re.compile(r"[$£€v]?(\d[\d.,:]*k?)")
_DECADE = re.compile(r"(?:19|20)?(\d0s)")


class Term(NamedTuple):
    """`shape` is what a slip and its correction have in common: both are figures, say, or both names."""

    stem: str
    noun: str
    kinds: tuple[str, ...]
    is_name: bool
    is_figure: bool
    shape: str


def _kinds_by_stem() -> tuple[dict[str, tuple[str, ...]], dict[str, tuple[str, ...]]]:
    """Of words however they are written, and of those that need a capital."""
    anyhow: dict[str, tuple[str, ...]] = defaultdict(tuple)
    capitalised: dict[str, tuple[str, ...]] = defaultdict(tuple)
    for kind, words in (*RIVALS.items(), *KINDS.items()):
        for word in dict.fromkeys((kind, *words.split())):
            key = " ".join(map(stem, word.lower().replace("-", "_").split("_")))
            (capitalised if word[0].isupper() and " " not in key else anyhow)[key] += (stem(kind),)
    return dict(anyhow), dict(capitalised)


_KINDS, _KINDS_OF_NAMES = _kinds_by_stem()
# The kinds of the names of two words, by their first word and then their second.
PAIRS: dict[str, dict[str, tuple[str, ...]]] = {}
for _pair in (key.split() for key in _KINDS if " " in key):
    PAIRS.setdefault(_pair[0], {})[_pair[1]] = _KINDS[" ".join(_pair)]

_terms: dict[str, Term] = {}


def term(word: Word) -> Term:
    if (known := _terms.get(word.text)) is None:
        if len(_terms) >= CHUNKS_REMEMBERED:
            _terms.clear()
        known = _terms[word.text] = _term(word.text)
    return known


def _term(text: str) -> Term:
    written = text.lower().rstrip(".") or text
    if decade := _DECADE.fullmatch(written):
        return Term(decade[1], written, (), True, False, "#number")
    if figure := _FIGURE.match(written):
        return Term(figure[1].replace(",", ""), written, (), False, True, "#number")
    if written in _SPELLED:
        return Term(str(_SPELLED[written]), written, (), False, True, "#number")
    noun = SAME_AS.get(written, written)
    own = stem(noun) if noun else noun
    kinds = _KINDS.get(own) or (_KINDS_OF_NAMES.get(own, ()) if text[:1].isupper() else ())
    is_a_product = bool(kinds) and kinds[0] in RIVAL_KINDS and kinds[0] != own and written not in _COMMON_NOUNS
    is_marked = text[:1].isalpha() and (not text.islower() or text[-1].isdigit())
    is_name = is_a_product or is_marked or "_" in text or "/" in text[:-1]
    is_a_month = text.istitle() and any(name.startswith(written) for name in _MONTHS if len(written) > 2)
    shape = "#weekday" if written in _WEEKDAYS else "#month" if is_a_month else "#name" if is_name else ""
    return Term(own, noun, kinds, is_name, False, shape)


def stem_in_use(word: Word) -> str:
    return term(word).stem


def shape_of(word: Word) -> str:
    return term(word).shape if is_telling(word) else ""


def is_telling(word: Word) -> bool:
    return word.kind in (CONTENT, NUMBER) and word.norm != "user"
