"""Works out from a grammar what a text must contain to hold a phrase: its cues.

Most words with a meaning ("Friday") are cues by themselves. The everyday ones ("one", "fall") are not, so the rules are
tried out on those, and each rule that takes one gives a cue of two words ("at one", "last fall").
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence, Set
from functools import cache
from itertools import pairwise, product
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from memlab.extractor.engine.grammar import Element, Grammar, Rule
from memlab.extractor.engine.search import folded

Words = frozenset[str]
Pair = tuple[Words, Words]

_BESIDE_A_DIGIT = ("", " ", "  ", "   ")


class Piece(Struct, frozen=True, gc=False):
    """Some matches that have no cue in them: the words that they begin and end with, and a few of their values.

    `pairs` are the cues that they would give, where they are of several words and turn out to be a phrase.
    """

    first: Words
    last: Words
    values: tuple[Any, ...]
    is_everyday: bool = False
    is_optional: bool = False
    pairs: tuple[Pair, ...] = ()


class Cues:
    """`everyday` words tell of time, `linking` words only join them, and a match of one of `wholes` needs a cue."""

    def __init__(self, grammar: Grammar, everyday: Set[str], linking: Set[str], wholes: Sequence[str]) -> None:
        self._grammar, self._everyday, self._linking = grammar, everyday, linking - everyday
        self._wholes = [f"<{category}>" for category in wholes]
        self._alone = grammar.meanings.keys() - everyday - linking
        self._without_everyday_words: set[Pair] = set()
        self._common_words = [
            (word, *meaning)
            for word in sorted(grammar.meanings.keys() - self._alone)
            for meaning in grammar.meanings[word]
        ]
        self._pairs: set[Pair] = set()
        self._figures = frozenset(filter(str.isdigit, everyday))
        self._weight = cache(lambda words: len(words) + 100 * self._count_linking(words))
        self._pieces: dict[str, list[Piece] | None] = {}
        self._circular: list[Rule] = []
        for label in self._wholes:
            self._pieces_of(label)
        for rule in self._circular:
            self._tried(rule, is_whole=True)

    def words(self) -> Words:
        """Every phrase has one of these, or a figure."""
        keys = {word for word in self._alone | self._everyday if not word.replace(".", "").isdigit()}
        pairs = [pair for pair in self._without_everyday_words if not any(map(keys.issuperset, pair))]
        return frozenset(keys.union(*(min(pair, key=self._count_linking) for pair in pairs)))

    def patterns(self, spellings: Mapping[str, str]) -> set[str]:
        """For a `Search`. `spellings` gives the word that each other spelling stands for."""
        written = {word: {folded(word).strip()} for word in self._grammar.vocabulary | self._everyday}
        for spelling, word in spellings.items():
            written.get(word, set()).add(folded(spelling).strip())

        def as_written(words: Iterable[str]) -> set[str]:
            return {spelling for word in words for spelling in written[word] if spelling}

        samples = {sample for reader in self._grammar.readers for sample in reader.samples}
        found = set(map(folded, samples - self._everyday))
        # A digit needs no space beside it: "5pm", "3days", "5may2020".
        found.update(map("".join, product(" 0", as_written(self._alone), " 0")))
        # An indented line, or emphasis, may put more between a word and the one before it.
        found.update(f"   {word} " for word in as_written(self._everyday) if word.isalpha())
        for left, right in self._pairs:
            ones, others = ({word if word.strip("0 ") else "0" for word in as_written(side)} for side in (left, right))
            # The words of the largest pairs seldom have a line break or emphasis between them.
            gaps = (" ", "  ") if len(ones) * len(others) < 20 else (" ",)
            found.update([f" {one}{gap}{other} " for one in ones - {"0"} for other in others - {"0"} for gap in gaps])
            found.update(f"0{gap}{other} " for other in others - {"0"} if "0" in ones for gap in _BESIDE_A_DIGIT)
            found.update(f" {one}{gap}0" for one in ones - {"0"} if "0" in others for gap in _BESIDE_A_DIGIT)
            found.update(f"0{gap}0" for gap in _BESIDE_A_DIGIT if gap and "0" in ones & others)
        return found

    def _pieces_of(self, label: str) -> list[Piece] | None:
        """None while they are being worked out, which tells a rule that it leads back to its own category."""
        if label not in self._pieces:
            self._pieces[label] = None
            found = list(self._single_words(label))
            for rule in (rule for rule in self._grammar.rules if rule.category == label):
                parts = [each for element in rule.elements for each in sorted(element.labels) if each[0] == "<"]
                if None in [*map(self._pieces_of, parts)]:
                    self._circular.append(rule)
                else:
                    found += self._tried(rule, is_whole=label in self._wholes)
            self._pieces[label] = _merged(found)
        return self._pieces[label]

    def _single_words(self, label: str) -> Iterator[Piece]:
        readers = [reader for reader in self._grammar.readers if reader.category == label]
        meanings = [
            (word, reader.read(word)) for reader in readers for word in reader.samples if word in self._everyday
        ]
        meanings += [(word, value) for word, category, value in self._common_words if category == label]
        return (self._piece(frozenset([word]), (value,)) for word, value in meanings)

    def _tried(self, rule: Rule, *, is_whole: bool) -> list[Piece]:
        """Gives a cue to each match of the rule that can take one, and returns the others."""
        pieces = []
        captured = [index for index, element in enumerate(rule.elements) if element.captured]
        for parts in product(*map(self._choices, rule.elements)):
            arguments = [parts[index].values for index in captured]
            if not (values := [value for each in product(*arguments) if (value := rule.produce(*each)) is not None]):
                continue
            parts = tuple(part for part in parts if part.first)
            if not (needed := [index for index, part in enumerate(parts) if not part.is_optional]):
                continue
            head, is_everyday = parts[needed[0]], any(parts[index].is_everyday for index in needed)
            is_complete = is_whole or getattr(values[0], "leads", ()) is None
            pairs = (min(_pairs_in(parts, needed), key=self._commonness),) if len(needed) > 1 else head.pairs
            if pairs and (is_everyday or is_complete):
                self._pairs.update(pairs)
                self._without_everyday_words.update(() if is_everyday else pairs)
            elif is_everyday:
                self._pairs.update((part.last, head.first) for part in parts[: needed[0]])
                self._pairs.update((head.last, part.first) for part in parts[needed[0] + 1 :])
                pieces.append(replace(head, values=(values[0], values[-1])))
            elif is_complete:
                self._alone |= head.last
            else:
                first = frozenset().union(*(part.first for part in parts[: needed[0] + 1]))
                last = frozenset().union(*(part.last for part in parts[needed[-1] :]))
                pieces.append(Piece(first, last, (values[0],), pairs=pairs))
        return pieces

    def _choices(self, element: Element) -> list[Piece]:
        words = frozenset(label for label in element.labels if label[0] != "<") - self._alone
        if not element.captured:
            return [self._piece(words, (), is_optional=element.optional)] if words or element.optional else []
        choices = [self._piece(frozenset([word]), (word,)) for word in sorted(words)]
        choices += [piece for label in sorted(element.labels) for piece in self._pieces.get(label) or ()]
        return choices + [self._piece(frozenset(), (None,))] * element.optional

    def _piece(self, words: Words, values: tuple[Any, ...], *, is_optional: bool = False) -> Piece:
        """A search cannot see marks, so to it a part that may be one may be missing."""
        seen = frozenset(word for word in words if folded(word).strip())
        return Piece(seen, seen, values, seen <= self._everyday, is_optional or seen != words or not seen)

    def _count_linking(self, words: Words) -> int:
        return len(words & self._linking)

    def _commonness(self, pair: Pair) -> int:
        """Two figures side by side are the commonest of all."""
        are_figures = all(map(self._figures.intersection, pair))
        return self._weight(pair[0]) * self._weight(pair[1]) * (10_000 if are_figures else 1)


def _pairs_in(parts: Sequence[Piece], needed: list[int]) -> Iterator[Pair]:
    """Each is in every match: a needed part with whatever can come after it, or with whatever can come before."""
    for one, other in pairwise(needed):
        yield parts[one].last, frozenset().union(*(part.first for part in parts[one + 1 : other + 1]))
        yield frozenset().union(*(part.last for part in parts[one:other])), parts[other].first


def _merged(pieces: Iterable[Piece]) -> list[Piece]:
    """One for all whose values are of a kind, so that rules of several parts stay quick to try."""
    kinds: dict[object, Piece] = {}
    for piece in pieces:
        value = piece.values[0]
        role = piece.is_everyday, piece.is_optional, not piece.pairs
        kind = role, value if isinstance(value, str) else type(value), getattr(value, "leads", 0)
        if known := kinds.get(kind):
            values = known.values + piece.values
            piece = replace(
                known,
                first=known.first | piece.first,
                last=known.last | piece.last,
                values=(min(values), max(values)) if isinstance(value, int) else known.values,
                pairs=known.pairs + piece.pairs,
            )
        kinds[kind] = piece
    return list(kinds.values())
