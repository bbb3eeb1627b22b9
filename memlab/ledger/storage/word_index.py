"""What storage is told of the search index, and the index of a reader who cannot write the stored one."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from typing import NamedTuple

from memlab.ledger.core.entries import STATEMENTS, Fact


class Indexer(NamedTuple):
    """`tokens` takes a tenant and a statement, and gives what a search finds it by, with spaces between."""

    version: int
    tokens: Callable[[str, Fact], str]

    @property
    def stamp(self) -> str:
        """The token of row 0 of a stored index. An index without it was made by another version."""
        return f"index_{self.version}"


class IndexInMemory:
    def __init__(self, tokens: Callable[[Fact], str]) -> None:
        self.upto = 0
        self._tokens = tokens
        self._seqs: dict[str, list[int]] = defaultdict(list)

    def add(self, entries: Iterable[tuple[int, Fact]]) -> None:
        for seq, entry in entries:
            for token in self._tokens(entry).split() if entry.act in STATEMENTS else ():
                self._seqs[token].append(seq)
            self.upto = seq

    def matching(self, groups: Iterable[Iterable[str]]) -> set[int]:
        return set.intersection(*({seq for token in group for seq in self._seqs.get(token, ())} for group in groups))
