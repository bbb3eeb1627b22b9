"""What storage is told of the search index, and the index of a reader who cannot write the stored one."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from memlab.ledger.core.entries import STATEMENTS, Fact


class Indexer(NamedTuple):
    """`tokens` takes a tenant and the statements of one turn, and gives tokens of each, with spaces between."""

    version: int
    tokens: Callable[[str, Sequence[Fact]], Iterable[str]]

    @property
    def stamp(self) -> str:
        """The token of row 0 of a stored index. An index without it was made by another version."""
        return f"index_{self.version}"

    def rows(self, tenant: str, entries: Iterable[tuple[int, Fact]]) -> Iterator[tuple[int, str]]:
        """The `seq` and tokens of each statement among entries that come in the order of the log."""
        statements = (each for each in entries if each[1].act in STATEMENTS)
        for _, run in groupby(statements, key=lambda each: written_together(each[1])):
            seqs, facts = zip(*run, strict=True)
            yield from zip(seqs, self.tokens(tenant, facts), strict=True)


def written_together(entry: Fact) -> tuple[object, ...]:
    """The same for the clauses that one turn was stored as, and different for any other entry."""
    origin = entry.turn if entry.from_log and entry.act == "assert" else entry.id
    return origin, entry.subject, entry.observer, entry.recorded, entry.stored


class IndexInMemory:
    def __init__(self, indexer: Indexer, tenant: str) -> None:
        self.upto = 0
        self._indexer, self._tenant = indexer, tenant
        self._seqs: dict[str, list[int]] = defaultdict(list)

    def add(self, entries: Iterable[tuple[int, Fact]]) -> None:
        for seq, tokens in self._indexer.rows(self._tenant, entries):
            for token in set(tokens.split()):
                self._seqs[token].append(seq)
            self.upto = seq

    def matching(self, groups: Iterable[Iterable[str]]) -> set[int]:
        return set.intersection(*({seq for token in group for seq in self._seqs.get(token, ())} for group in groups))
