"""Works out from a grammar which words can stand side by side in a phrase, so that only such runs are parsed.

In "and the 5th of a", no phrase begins with "and" or ends with "of", which leaves "the 5th".
"""

from collections import defaultdict
from functools import cache, reduce
from operator import or_

from memlab.extractor.engine.grammar import Grammar, first_labels

# Among what a word begins, and among what it allows after it. The other bits each stand for a label.
OPENS, CLOSES = 1, 2


class Joints:
    """A word can follow another if what it begins and what the other allows have a bit in common."""

    def __init__(self, grammar: Grammar, category: str) -> None:
        self._grammar = grammar
        self._begun: dict[str, set[str]] = defaultdict(set)
        self._ended: dict[str, set[str]] = defaultdict(set)
        self._begins = defaultdict(int, {label: bit << 2 for label, bit in grammar.bits.items()})
        self._allows: dict[str, int] = defaultdict(int)
        for rule in grammar.rules:
            for label in first_labels(rule.elements):
                self._begun[label].add(rule.category)
            following, is_last = 0, True
            for element in reversed(rule.elements):
                for label in element.labels:
                    self._allows[label] |= following
                    if is_last:
                        self._ended[label].add(rule.category)
                following = following * element.optional | grammar.mask_of(element.labels) << 2
                is_last &= element.optional
        self._begins[f"<{category}>"] |= OPENS
        self._allows[f"<{category}>"] |= CLOSES
        self._of_labels = cache(self._worked_out)

    def of(self, word: str) -> tuple[int, int]:
        """What it begins, and what it allows after it."""
        own = (word,) * (word in self._grammar.bits)
        return self._of_labels((*own, *[label for label, _ in self._grammar.meanings_of(word)]))

    def _worked_out(self, labels: tuple[str, ...]) -> tuple[int, int]:
        begins = map(self._begins.__getitem__, _reached(labels, self._begun))
        allows = map(self._allows.__getitem__, _reached(labels, self._ended))
        return reduce(or_, begins, 0), reduce(or_, allows, 0)


def _reached(labels: tuple[str, ...], steps: dict[str, set[str]]) -> list[str]:
    reached = list(labels)
    for label in reached:
        reached += steps[label].difference(reached)
    return reached
