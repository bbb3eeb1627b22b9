"""Finds many words at once in text that has not been tokenized."""

from bisect import bisect_right
from collections.abc import Callable, Iterable, Sequence, Set
from itertools import accumulate
from unicodedata import category

from ahocorasick_rs import AhoCorasick, BytesAhoCorasick, Implementation

# No pattern of two words reaches across it.
_BETWEEN = " qq "
# A DFA searches a tenth more quickly, but takes four times as long to build, in every process.
_AUTOMATON = Implementation.ContiguousNFA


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
    """Patterns are `folded`. One that must match a whole word begins and ends with a space.

    Folding makes all figures look alike. So for a match of one of the `doubtful` patterns, `is_idle` is given the text
    as it was written and the position of the first digit, and may have the match passed over.
    """

    def __init__(
        self,
        patterns: Iterable[str],
        doubtful: Set[str] = frozenset(),
        is_idle: Callable[[str, int], bool] | None = None,
    ) -> None:
        ordered = sorted({*patterns, *doubtful})
        self._is_idle = is_idle
        self._to_figure = [pattern.find("0") - 1 if pattern in doubtful else -1 for pattern in ordered]
        self._to_last_letter = [2 + pattern.endswith(" ") for pattern in ordered]
        self._find: Callable[[str], list[tuple[int, int, int]]]
        # Bytes are folded several times as quickly, and will do where no pattern is outside ASCII.
        if all(map(str.isascii, ordered)):
            find = BytesAhoCorasick(map(str.encode, ordered), implementation=_AUTOMATON).find_matches_as_indexes
            self._find = lambda text: find(text.encode("ascii", "replace").translate(_ASCII_FOLDING), True)
        else:
            find_any = AhoCorasick(ordered, implementation=_AUTOMATON).find_matches_as_indexes
            self._find = lambda text: find_any(folded(text), True)

    def in_text(self, text: str) -> list[int]:
        """A position in each match, in order."""
        if not (found := self._find(f" {text} ")):
            return []
        is_idle, to_figure, to_last_letter = self._is_idle, self._to_figure, self._to_last_letter
        return [
            stop - to_last_letter[pattern]
            for pattern, start, stop in found
            if to_figure[pattern] < 0 or not (is_idle and is_idle(text, start + to_figure[pattern]))
        ]

    def by_text(self, texts: Sequence[str]) -> dict[int, list[int]]:
        """`in_text` for each text that has a match, by its index, in one pass over them all."""
        if len(texts) == 1:
            return {0: positions} if (positions := self.in_text(texts[0])) else {}
        matches: dict[int, list[int]] = {}
        starts = list(accumulate(map(len(_BETWEEN).__add__, map(len, texts)), initial=0))
        for position in self.in_text(_BETWEEN.join(texts)):
            index = bisect_right(starts, position) - 1
            matches.setdefault(index, []).append(position - starts[index])
        return matches
