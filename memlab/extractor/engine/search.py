"""Finds many words at once in text that has not been tokenized."""

import string
from bisect import bisect_right
from collections.abc import Iterable, Sequence
from itertools import accumulate

from ahocorasick_rs import BytesAhoCorasick, Implementation

# Too wide for a pattern of two words to reach across.
_BETWEEN = "   "
_FOLDED = bytes(
    ord(letter.lower() if letter in string.ascii_letters else "0" if letter in string.digits else " ")
    for letter in map(chr, range(256))
)


class Search:
    """Patterns are in lower case. In them, 0 stands for any digit, and a space for any other character."""

    def __init__(self, patterns: Iterable[str]) -> None:
        encoded = sorted(pattern.encode() for pattern in patterns)
        self._find = BytesAhoCorasick(encoded, implementation=Implementation.DFA).find_matches_as_indexes

    def in_text(self, text: str) -> list[int]:
        """A position in each match, in order."""
        found = self._find(f" {text} ".encode("ascii", "replace").translate(_FOLDED), True)
        return [stop - 3 + (stop - start == 1) for _, start, stop in found] if found else []

    def by_text(self, texts: Sequence[str]) -> dict[int, list[int]]:
        """`in_text` for each text that has a match, by its index, in one pass over them all."""
        matches: dict[int, list[int]] = {}
        starts = list(accumulate(map(len(_BETWEEN).__add__, map(len, texts)), initial=0))
        for position in self.in_text(_BETWEEN.join(texts)):
            index = bisect_right(starts, position) - 1
            matches.setdefault(index, []).append(position - starts[index])
        return matches
