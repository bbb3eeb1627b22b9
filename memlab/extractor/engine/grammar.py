"""A small chart parser. Rules are patterns over words and over the results of other rules.

In a pattern, `a|b` is a choice and a trailing `?` makes it optional. `<category>` stands for another rule's result and
`{a|b}` for a word; both are passed to the rule's function, which declines by returning None.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cache, lru_cache
from typing import Any, NamedTuple, TypeVar

from msgspec import Struct
from msgspec.structs import replace

Produce = TypeVar("Produce", bound=Callable[..., Any])

# No phrase is longer, and the limit keeps parsing linear.
LONGEST_PHRASE = 24
_WORDS_REMEMBERED = 2**14


class Element(Struct, frozen=True, gc=False):
    labels: frozenset[str]
    optional: bool
    captured: bool


class Rule(Struct, frozen=True, gc=False):
    category: str
    pattern: str
    elements: tuple[Element, ...]
    produce: Callable[..., Any]


class Reader(NamedTuple):
    category: str
    read: Callable[[str], Any]
    samples: tuple[str, ...]


class Item(Struct, frozen=True, gc=False):
    """`size` words: what `rule` made of `parts`, or else one word. Only those that `parse` returns have a `name`."""

    label: str
    size: int
    value: Any
    rule: Rule | None = None
    parts: "tuple[Item | None, ...]" = ()
    name: str = ""


class _Opening(Struct, frozen=True, gc=False):
    """A rule that can begin after the elements that are `skipped`.

    It goes on with one of the labels in the mask `then`, and may also end at once if it `is_whole`.
    """

    rule: Rule
    skipped: tuple[None, ...]
    rest: "_Steps"
    then: int
    is_whole: bool
    captured: tuple[int, ...]


_Parts = tuple[Item | None, ...]
# For each element: its labels, their mask, and whether it is optional.
_Steps = tuple[tuple[frozenset[str], int, bool], ...]


class Rules:
    """The words, readers and rules of one family of phrases."""

    def __init__(self) -> None:
        self.meanings: list[tuple[str, str, Any]] = []
        self.readers: list[Reader] = []
        self.rules: list[Rule] = []

    def words(self, category: str, meanings: Mapping[str, Any]) -> None:
        """Give single words a value. A key may list several spellings, with spaces between."""
        self.meanings += [(word, f"<{category}>", value) for key, value in meanings.items() for word in key.split()]

    def digits(self, category: str, *samples: str) -> Callable[[Produce], Produce]:
        """Register a reader of tokens that begin with a digit, with the shortest token of each shape that it reads."""

        def register(read: Produce) -> Produce:
            self.readers.append(Reader(f"<{category}>", read, samples))
            return read

        return register

    def rule(self, category: str, *patterns: str) -> Callable[[Produce], Produce]:
        def register(produce: Produce) -> Produce:
            self.rules += [
                Rule(f"<{category}>", each, tuple(map(_element, each.split())), produce) for each in patterns
            ]
            return produce

        return register


class Grammar:
    """Of two readings of the same words, the one whose first part is simpler wins, then that of the earlier family."""

    def __init__(self, *families: Rules) -> None:
        self.rules = [rule for family in families for rule in family.rules]
        self.readers = [reader for family in families for reader in family.readers]
        self.meanings: dict[str, list[tuple[str, Any]]] = {}
        for word, label, value in (meaning for family in families for meaning in family.meanings):
            self.meanings.setdefault(word, []).append((label, value))
        labels = {label for rule in self.rules for element in rule.elements for label in element.labels}
        self.vocabulary = {*self.meanings, *(label for label in labels if label[0] != "<")}
        self.bits = {label: 1 << number for number, label in enumerate(labels)}
        self._starting_with: dict[str, list[tuple[Rule, int]]] = {}
        for rule in self.rules:
            for index, element in enumerate(rule.elements):
                for label in element.labels:
                    self._starting_with.setdefault(label, []).append((rule, index))
                if not element.optional:
                    break
        self._mask = cache(self.mask_of)
        self._openings = cache(self._openings_of)
        self._openings_before = lru_cache(2**16)(self._openings_that_reach)
        self._alone = lru_cache(_WORDS_REMEMBERED)(self._items_of_one_word)
        self.meanings_of = lru_cache(_WORDS_REMEMBERED)(self._meanings_of)

    def spellings(self, *categories: str) -> set[str]:
        labels = {f"<{category}>" for category in categories}
        return {word for word, meanings in self.meanings.items() if any(label in labels for label, _ in meanings)}

    def mask_of(self, labels: Iterable[str]) -> int:
        return sum(map(self.bits.__getitem__, labels))

    def parse(self, words: Sequence[str], category: str) -> list[tuple[int, Item]]:
        """The longest matches of `category` that do not overlap, as (start, item), in order."""
        chart: list[Sequence[Item]] = [()] * (len(words) + 1)
        masks = [0] * len(chart)
        for start in reversed(range(len(words))):
            chart[start], masks[start] = self._alone(words[start])
            if masks[start + 1]:
                self._extend(chart, masks, start)
        label = f"<{category}>"
        matches = [(start, item) for start, items in enumerate(chart) for item in items if item.label == label]
        taken, chosen = 0, {}
        for start, item in sorted(matches, key=lambda match: -match[1].size):
            if not taken & (covered := (1 << item.size) - 1 << start):
                taken |= covered
                chosen[start] = replace(item, name=_name_of(item))
        return sorted(chosen.items())

    def _meanings_of(self, word: str) -> list[tuple[str, Any]]:
        readers = self.readers if word[0].isdigit() else ()
        read = [(label, value) for label, read, _ in readers if (value := read(word)) is not None]
        return self.meanings.get(word, []) + read

    def _openings_of(self, label: str) -> list[_Opening]:
        openings = []
        for rule, index in self._starting_with.get(label, ()):
            rest = rule.elements[index + 1 :]
            captured = tuple([at for at, element in enumerate(rule.elements) if element.captured])
            is_whole = all(element.optional for element in rest)
            steps = tuple([(element.labels, self._mask(element.labels), element.optional) for element in rest])
            openings.append(_Opening(rule, (None,) * index, steps, self._mask(first_labels(rest)), is_whole, captured))
        return openings

    def _openings_that_reach(self, label: str, following: int, may_end: bool) -> list[_Opening]:
        """Those that can go on with one of the labels in a mask or, if they may, end at once."""
        return [each for each in self._openings(label) if each.then & following or (may_end and each.is_whole)]

    def _items_of_one_word(self, word: str) -> tuple[list[Item], int]:
        """With the mask of their labels."""
        items = [Item(word, 1, word), *[Item(label, 1, value) for label, value in self.meanings_of(word)]]
        self._grow(items, [(), ()], [0, 0], 0, shortest=1)
        return items, self.mask_of(self.bits.keys() & [item.label for item in items])

    def _extend(self, chart: list[Sequence[Item]], masks: list[int], start: int) -> None:
        items, known = list(chart[start]), len(chart[start])
        self._grow(items, chart, masks, start, shortest=2)
        chart[start] = items
        for item in items[known:]:
            masks[start] |= self.bits.get(item.label, 0)

    def _grow(
        self, items: list[Item], chart: list[Sequence[Item]], masks: list[int], start: int, shortest: int
    ) -> None:
        seen = set()
        for first in items:  # grows as rules match, so that a rule may begin with its own category
            after = start + first.size
            for opening in self._openings_before(first.label, masks[after], first.size >= shortest):
                rule = opening.rule
                found: list[tuple[int, _Parts]] = []
                _match(chart, masks, opening.rest, after, (*opening.skipped, first), found)
                for stop, parts in found:
                    if not shortest <= (size := stop - start) <= LONGEST_PHRASE:
                        continue
                    value = rule.produce(*[(part := parts[at]) and part.value for at in opening.captured])
                    # Of two readings of the same words the first stands, unless they need different prepositions.
                    if value is not None and (key := (rule.category, size, getattr(value, "leads", None))) not in seen:
                        seen.add(key)
                        items.append(Item(rule.category, size, value, rule, parts))


@cache
def _element(part: str) -> Element:
    choices = part.removesuffix("?")
    return Element(frozenset(choices.strip("{}").split("|")), choices != part, part[0] in "<{")


def first_labels(elements: Sequence[Element]) -> frozenset[str]:
    """Those that a match of `elements` can begin with."""
    labels: frozenset[str] = frozenset()
    for element in elements:
        labels |= element.labels
        if not element.optional:
            break
    return labels


def _match(
    chart: list[Sequence[Item]],
    masks: list[int],
    steps: _Steps,
    at: int,
    parts: _Parts,
    found: list[tuple[int, _Parts]],
) -> None:
    """Adds to `found` each way for `parts` to go on from `at`, and where it stops."""
    for taken, (labels, mask, optional) in enumerate(steps, 1):
        if mask & masks[at]:
            for item in chart[at]:
                if item.label in labels:
                    _match(chart, masks, steps[taken:], at + item.size, (*parts, item), found)
        if not optional:
            return
        parts += (None,)
    found.append((at, parts))


@cache
def _short_form(pattern: str) -> str:
    return " ".join(part.strip("{}").split("|")[0] for part in pattern.split() if not part.endswith("?"))


def _name_of(item: Item) -> str:
    """Its rule's pattern without what is optional, and with the names of the times in it."""
    if item.rule is None:
        return item.label
    name = _short_form(item.rule.pattern)
    for part in item.parts:
        if part is not None and part.label in ("<when>", "<range>", "<link>"):
            name = name.replace(part.label, _name_of(part), 1)
    return name
