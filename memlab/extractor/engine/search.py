"""Finds many words at once in text that has not been tokenized."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cached_property
from unicodedata import category

from ahocorasick_rs import AhoCorasick, BytesAhoCorasick, Implementation

# No pattern of two words reaches across it.
_BETWEEN = " qq "
# A DFA searches more than twice as quickly, but takes five times as long to build.
_AUTOMATON = Implementation.DFA

# A position in each match, in order, for each text that has any, by its index.
Matches = dict[int, list[int]]
Check = Callable[[str, int], object]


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

    Folding makes all figures look alike. So a pattern may have one of the `checks`, which is given the text as it was
    written and the position of the match's first digit, and says whether the match counts.
    """

    def __init__(self, patterns: Iterable[str], checks: Mapping[str, Check] | None = None) -> None:
        self.checks = checks or {}
        self.patterns = list(dict.fromkeys((*patterns, *self.checks)))

    @cached_property
    def _alone(self) -> "Searches":
        return Searches(self)

    def by_text(self, texts: Sequence[str]) -> Matches:
        return self._alone.by_text(texts)[0]


class Searches:
    """Several searches, made in one pass over all the texts. That takes no longer than one of them."""

    def __init__(self, *searches: Search) -> None:
        self._searches = searches
        patterns = [pattern for search in searches for pattern in search.patterns]
        # For each pattern: its search, its check, and where its first digit and its last letter lie.
        self._about = [
            (number, search.checks.get(pattern), pattern.find("0"), len(pattern.rstrip()) - 1)
            for number, search in enumerate(searches)
            for pattern in search.patterns
        ]
        self._find: Callable[[str], list[tuple[int, int, int]]]
        # Bytes are folded several times as quickly, and will do where no pattern is outside ASCII.
        if all(map(str.isascii, patterns)):
            find = BytesAhoCorasick(map(str.encode, patterns), implementation=_AUTOMATON).find_matches_as_indexes
            self._find = lambda text: find(text.encode("ascii", "replace").translate(_ASCII_FOLDING), True)
        else:
            find_any = AhoCorasick(patterns, implementation=Implementation.ContiguousNFA).find_matches_as_indexes
            self._find = lambda text: find_any(folded(text), True)

    def by_text(self, texts: Sequence[str]) -> list[Matches]:
        """The matches of each search."""
        matches: list[Matches] = [{} for _ in self._searches]
        joined = f" {_BETWEEN.join(texts)} "
        if not (everything := self._find(joined)):
            return matches
        about, index, first, stop = self._about, 0, 1, len(texts[0]) + 1
        for found, start, _ in everything:
            number, check, digit, last_letter = about[found]
            if check is None or check(joined, start + digit):
                while start + last_letter > stop:
                    index += 1
                    first = stop + len(_BETWEEN)
                    stop = first + len(texts[index])
                matches[number].setdefault(index, []).append(start + last_letter - first)
        return matches
