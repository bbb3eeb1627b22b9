"""Finds many words at once in text that has not been tokenized."""

from bisect import bisect_right
from collections.abc import Callable, Iterable, Sequence, Set
from functools import cached_property
from itertools import accumulate
from unicodedata import category

from ahocorasick_rs import AhoCorasick, BytesAhoCorasick, Implementation

# No pattern of two words reaches across it.
_BETWEEN = " qq "
# A DFA searches a tenth more quickly, but takes four times as long to build, in every process.
_AUTOMATON = Implementation.ContiguousNFA

# A position in each match, in order, for each text that has any, by its index.
Matches = dict[int, list[int]]
IsIdle = Callable[[str, int], bool]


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
        self, patterns: Iterable[str], doubtful: Set[str] = frozenset(), is_idle: IsIdle | None = None
    ) -> None:
        self.patterns, self.doubtful, self.is_idle = sorted({*patterns, *doubtful}), doubtful, is_idle

    @cached_property
    def _alone(self) -> "Searches":
        return Searches(self)

    def by_text(self, texts: Sequence[str]) -> Matches:
        return self._alone.by_text(texts)[0]

    def in_text(self, text: str) -> list[int]:
        return self.by_text((text,)).get(0, [])


class Searches:
    """Several searches, made in one pass over all the texts. That takes no longer than one of them."""

    def __init__(self, *searches: Search) -> None:
        self._searches = searches
        self._patterns = [pattern for search in searches for pattern in search.patterns]
        self._numbers = [number for number, search in enumerate(searches) for _ in search.patterns]
        self._is_doubtful = [pattern in search.doubtful for search in searches for pattern in search.patterns]
        self._find: Callable[[str], list[tuple[int, int, int]]]
        # Bytes are folded several times as quickly, and will do where no pattern is outside ASCII.
        if all(map(str.isascii, self._patterns)):
            find = BytesAhoCorasick(map(str.encode, self._patterns), implementation=_AUTOMATON).find_matches_as_indexes
            self._find = lambda text: find(text.encode("ascii", "replace").translate(_ASCII_FOLDING), True)
        else:
            find_any = AhoCorasick(self._patterns, implementation=_AUTOMATON).find_matches_as_indexes
            self._find = lambda text: find_any(folded(text), True)

    def by_text(self, texts: Sequence[str]) -> list[Matches]:
        """The matches of each search."""
        matches: list[Matches] = [{} for _ in self._searches]
        joined = f" {_BETWEEN.join(texts)} "
        if not (everything := self._find(joined)):
            return matches
        starts = list(accumulate(map(len(_BETWEEN).__add__, map(len, texts)), initial=1)) if len(texts) > 1 else [1]
        for found, start, stop in everything:
            number, pattern = self._numbers[found], self._patterns[found]
            is_idle = self._is_doubtful[found] and self._searches[number].is_idle
            if is_idle and is_idle(joined, start + pattern.find("0")):
                continue
            last_letter = stop - 1 - (pattern[-1] == " ")
            index = bisect_right(starts, last_letter) - 1
            matches[number].setdefault(index, []).append(last_letter - starts[index])
        return matches
