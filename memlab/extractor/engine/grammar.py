"""A small chart parser. Rules are patterns over words and over the results of other rules.

In a pattern, `a|b` is a choice and a trailing `?` makes it optional. `<category>` stands for another rule's result and
`{a|b}` for a word; both are passed to the rule's function, which declines by returning None.
"""

from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache
from typing import Any, NamedTuple, TypeVar

from msgspec import Struct
from msgspec.structs import replace

Produce = TypeVar("Produce", bound=Callable[..., Any])

# No phrase is longer, and the limit keeps parsing linear.
LONGEST_PHRASE = 24


class Element(NamedTuple):
    labels: frozenset[str]
    optional: bool
    captured: bool


class Rule(NamedTuple):
    category: str
    pattern: str
    elements: tuple[Element, ...]
    produce: Callable[..., Any]


class Reader(NamedTuple):
    category: str
    read: Callable[[str], Any]
    samples: tuple[str, ...]


class Item(Struct, frozen=True, gc=False):
    """What `rule` made of `parts`, or else one word. Only the items that `parse` returns have a `name`."""

    label: str
    stop: int
    value: Any
    rule: Rule | None = None
    parts: "tuple[Item | None, ...]" = ()
    name: str = ""


class _Opening(NamedTuple):
    """A rule that can begin at its element `at`. One of the labels in `then` must follow, unless it can end there."""

    rule: Rule
    at: int
    then: frozenset[str] | None
    captured: tuple[int, ...]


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
        self._starting_with: dict[str, list[_Opening]] = {}
        for rule in self.rules:
            captured = tuple(index for index, element in enumerate(rule.elements) if element.captured)
            for index, element in enumerate(rule.elements):
                opening = _Opening(rule, index, _first_labels(rule.elements[index + 1 :]), captured)
                for label in element.labels:
                    self._starting_with.setdefault(label, []).append(opening)
                if not element.optional:
                    break
        self._known_labels = frozenset(labels)
        self._openings = lru_cache(maxsize=2**16)(self._openings_before)
        self._meanings_of_figure = lru_cache(maxsize=2**14)(self._read_figure)

    def spellings(self, *categories: str) -> set[str]:
        labels = {f"<{category}>" for category in categories}
        return {word for word, meanings in self.meanings.items() if any(label in labels for label, _ in meanings)}

    def parse(self, words: Sequence[str], category: str) -> list[tuple[int, Item]]:
        """The longest matches of `category` that do not overlap, as (start, item), in order."""
        chart: list[list[Item]] = [[] for _ in range(len(words) + 1)]
        labels = [frozenset[str]()] * len(chart)
        for start in reversed(range(len(words))):
            self._fill(chart, labels, start, words[start])
            labels[start] = self._known_labels.intersection([item.label for item in chart[start]])
        label = f"<{category}>"
        matches = [(start, item) for start, items in enumerate(chart) for item in items if item.label == label]
        taken: set[int] = set()
        chosen = []
        for start, item in sorted(matches, key=lambda match: match[0] - match[1].stop):
            if taken.isdisjoint(range(start, item.stop)):
                taken.update(range(start, item.stop))
                chosen.append((start, replace(item, name=_name_of(item))))
        return sorted(chosen, key=lambda match: match[0])

    def _openings_before(self, label: str, following: frozenset[str]) -> list[_Opening]:
        openings = self._starting_with.get(label, ())
        return [each for each in openings if each.then is None or not each.then.isdisjoint(following)]

    def _read_figure(self, word: str) -> list[tuple[str, Any]]:
        read = [(label, value) for label, read, _ in self.readers if (value := read(word)) is not None]
        return self.meanings.get(word, []) + read

    def _fill(self, chart: list[list[Item]], labels: list[frozenset[str]], start: int, word: str) -> None:
        meanings = self._meanings_of_figure(word) if word[0].isdigit() else self.meanings.get(word, ())
        items = chart[start]
        items.append(Item(word, start + 1, word))
        items += [Item(label, start + 1, value) for label, value in meanings]
        seen = set()
        for first in items:  # grows as rules match, so that a rule may begin with its own category
            for rule, index, _, captured in self._openings(first.label, labels[first.stop]):
                found: list[tuple[int, tuple[Item | None, ...]]] = []
                _match(chart, rule.elements, index + 1, first.stop, (None,) * index + (first,), found)
                for stop, parts in found:
                    if stop - start > LONGEST_PHRASE:
                        continue
                    if (value := rule.produce(*[(part := parts[at]) and part.value for at in captured])) is None:
                        continue
                    # Of two readings of the same words the first stands, unless they need different prepositions.
                    key = (rule.category, stop, getattr(value, "leads", None))
                    if key not in seen:
                        seen.add(key)
                        items.append(Item(rule.category, stop, value, rule, parts))


def _element(part: str) -> Element:
    choices = part.removesuffix("?")
    return Element(frozenset(choices.strip("{}").split("|")), choices != part, part[0] in "<{")


def _first_labels(elements: Sequence[Element]) -> frozenset[str] | None:
    """Those that a match of `elements` can begin with, or None if it can be empty."""
    labels: frozenset[str] = frozenset()
    for element in elements:
        labels |= element.labels
        if not element.optional:
            return labels
    return None


def _match(
    chart: list[list[Item]],
    elements: tuple[Element, ...],
    index: int,
    position: int,
    parts: tuple[Item | None, ...],
    found: list[tuple[int, tuple[Item | None, ...]]],
) -> None:
    if index == len(elements):
        found.append((position, parts))
        return
    labels, optional, _ = elements[index]
    for item in chart[position]:
        if item.label in labels:
            _match(chart, elements, index + 1, item.stop, (*parts, item), found)
    if optional:
        _match(chart, elements, index + 1, position, (*parts, None), found)


def _name_of(item: Item) -> str:
    """Its rule's pattern without what is optional, and with the names of the times in it."""
    if item.rule is None:
        return item.label
    name = " ".join(part.strip("{}").split("|")[0] for part in item.rule.pattern.split() if not part.endswith("?"))
    for part in item.parts:
        if part is not None and part.label in ("<when>", "<range>", "<link>"):
            name = name.replace(part.label, _name_of(part), 1)
    return name
