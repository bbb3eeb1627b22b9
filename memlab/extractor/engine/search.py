"""Finds many words at once in text that has not been tokenized."""

from bisect import bisect_right
from collections.abc import Callable, Iterable, Sequence
from itertools import accumulate
from unicodedata import category

from ahocorasick_rs import AhoCorasick, BytesAhoCorasick, Implementation

# No pattern of two words reaches across it.
_BETWEEN = " qq "


class _Folding(dict[int, str]):
    def __missing__(self, code: int) -> str:
        kind = category(chr(code))
        is_kept = kind[0] in "LM" or chr(code) == "@"
        return self.setdefault(code, chr(code).lower()[0] if is_kept else "0" if kind == "Nd" else " ")


_FOLDING = _Folding()
_ASCII_FOLDING = "".join(map(_FOLDING.__getitem__, range(128))).encode().ljust(256)


def folded(text: str) -> str:
    """As a pattern has it: in lower case, with 0 for any digit, and a space for any mark but "@"."""
    return text.translate(_FOLDING)


class Search:
    """Patterns are `folded`. One that must match a whole word begins and ends with a space."""

    def __init__(self, patterns: Iterable[str]) -> None:
        ordered = sorted(patterns)
        self._to_last_letter = [2 + pattern.endswith(" ") for pattern in ordered]
        self._find: Callable[[str], list[tuple[int, int, int]]]
        # Bytes are folded several times as quickly, and will do where no pattern is outside ASCII.
        if all(map(str.isascii, ordered)):
            find = BytesAhoCorasick(map(str.encode, ordered), implementation=Implementation.DFA).find_matches_as_indexes
            self._find = lambda text: find(text.encode("ascii", "replace").translate(_ASCII_FOLDING), True)
        else:
            find_any = AhoCorasick(ordered, implementation=Implementation.DFA).find_matches_as_indexes
            self._find = lambda text: find_any(folded(text), True)

    def in_text(self, text: str) -> list[int]:
        """A position in each match, in order."""
        found = self._find(f" {text} ")
        return [stop - self._to_last_letter[pattern] for pattern, _, stop in found] if found else []

    def by_text(self, texts: Sequence[str]) -> dict[int, list[int]]:
        """`in_text` for each text that has a match, by its index, in one pass over them all."""
        matches: dict[int, list[int]] = {}
        starts = list(accumulate(map(len(_BETWEEN).__add__, map(len, texts)), initial=0))
        for position in self.in_text(_BETWEEN.join(texts)):
            index = bisect_right(starts, position) - 1
            matches.setdefault(index, []).append(position - starts[index])
        return matches
