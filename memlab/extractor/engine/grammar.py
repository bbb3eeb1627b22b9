"""A small chart parser. Rules are patterns over words and over the results of other rules.

In a pattern, `a|b` is a choice and a trailing `?` makes it optional. `<category>` stands for another rule's result and
`{a|b}` for a word; both are passed to the rule's function, which declines by returning None.
"""

from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple, TypeVar

Produce = TypeVar("Produce", bound=Callable[..., Any])

# No phrase is longer, and the limit keeps parsing linear.
LONGEST_PHRASE = 24


class Element(NamedTuple):
    labels: frozenset[str]
    optional: bool
    captured: bool


class Rule(NamedTuple):
    category: str
    name: str
    elements: tuple[Element, ...]
    produce: Callable[..., Any]


class Item(NamedTuple):
    label: str
    stop: int
    value: Any
    name: str


class Grammar:
    def __init__(self) -> None:
        self.vocabulary: set[str] = set()
        self._meanings: dict[str, list[tuple[str, Any]]] = defaultdict(list)
        self._readers: list[tuple[str, Callable[[str], Any]]] = []
        self._starting_with: dict[str, list[tuple[Rule, int]]] = defaultdict(list)

    def words(self, category: str, meanings: Mapping[str, Any]) -> None:
        """Give single words a value. A key may list several spellings, with spaces between."""
        for spellings, value in meanings.items():
            for word in spellings.split():
                self.vocabulary.add(word)
                self._meanings[word].append((f"<{category}>", value))

    def spellings(self, *categories: str) -> set[str]:
        labels = {f"<{category}>" for category in categories}
        return {word for word, meanings in self._meanings.items() if any(label in labels for label, _ in meanings)}

    def digits(self, category: str) -> Callable[[Produce], Produce]:
        """Register a reader of tokens that begin with a digit."""

        def register(read: Produce) -> Produce:
            self._readers.append((f"<{category}>", read))
            return read

        return register

    def rule(self, category: str, *patterns: str) -> Callable[[Produce], Produce]:
        def register(produce: Produce) -> Produce:
            for pattern in patterns:
                parts = pattern.split()
                elements = tuple(map(_element, parts))
                name = " ".join(part.strip("{}").split("|")[0] for part in parts if not part.endswith("?"))
                rule = Rule(f"<{category}>", name, elements, produce)
                self.vocabulary.update(label for part in elements for label in part.labels if label[0] != "<")
                for index, element in enumerate(elements):
                    for label in element.labels:
                        self._starting_with[label].append((rule, index))
                    if not element.optional:
                        break
            return produce

        return register

    def parse(self, words: Sequence[str], category: str) -> list[tuple[int, Item]]:
        """The longest matches of `category` that do not overlap, as (start, item), in order."""
        chart: list[list[Item]] = [[] for _ in range(len(words) + 1)]
        for start in reversed(range(len(words))):
            self._fill(chart, start, words[start])
        label = f"<{category}>"
        matches = [(start, item) for start, items in enumerate(chart) for item in items if item.label == label]
        taken: set[int] = set()
        chosen = []
        for start, item in sorted(matches, key=lambda match: match[0] - match[1].stop):
            if taken.isdisjoint(range(start, item.stop)):
                taken.update(range(start, item.stop))
                chosen.append((start, item))
        return sorted(chosen, key=lambda match: match[0])

    def _fill(self, chart: list[list[Item]], start: int, word: str) -> None:
        meanings = self._meanings.get(word, [])
        if word[0].isdigit():
            meanings = meanings + [(label, value) for label, read in self._readers if (value := read(word)) is not None]
        items = chart[start]
        items.append(Item(word, start + 1, word, word))
        items.extend(Item(label, start + 1, value, label) for label, value in meanings)
        seen = set()
        for first in items:  # grows as rules match, so that a rule may begin with its own category
            for rule, index in self._starting_with.get(first.label, ()):
                found: list[tuple[int, tuple[Item | None, ...]]] = []
                _match(chart, rule.elements, index + 1, first.stop, (*[None] * index, first), found)
                for stop, parts in found:
                    if stop - start > LONGEST_PHRASE:
                        continue
                    pairs = zip(rule.elements, parts, strict=True)
                    value = rule.produce(*(part and part.value for element, part in pairs if element.captured))
                    # Of two readings of the same words the first stands, unless they need different prepositions.
                    key = (rule.category, stop, getattr(value, "leads", None))
                    if value is not None and key not in seen:
                        seen.add(key)
                        items.append(Item(rule.category, stop, value, _named(rule.name, parts)))


def _element(part: str) -> Element:
    choices = part.removesuffix("?")
    return Element(frozenset(choices.strip("{}").split("|")), choices != part, part[0] in "<{")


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


def _named(name: str, parts: tuple[Item | None, ...]) -> str:
    for part in parts:
        if part is not None and part.label in ("<when>", "<range>", "<link>"):
            name = name.replace(part.label, part.name, 1)
    return name
