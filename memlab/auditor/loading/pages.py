"""The rows' texts and ids, kept on disk a page at a time between passes."""

import pickle
from bisect import bisect_right
from collections.abc import Iterable, Iterator, Sequence
from typing import Any, NamedTuple

from memlab.sources.spool import Slot, Spool


class Page(NamedTuple):
    """`keys` has a column for each part of the table's key. `ids` and `turns` are empty where the store has none."""

    numbers: Sequence[int]
    texts: Sequence[str]
    ids: Sequence[str | None]
    turns: Sequence[str | None]
    keys: Sequence[Sequence[Any]]

    def id(self, offset: int) -> str:
        return (self.ids[offset] if self.ids else None) or str(self.numbers[offset])


class Pages:
    """Rows are counted from 0 through the whole store."""

    def __init__(self, spool: Spool) -> None:
        self.spool = spool
        self.slots: list[Slot] = []
        self.starts = [0]

    def add(self, packed: bytes, size: int) -> None:
        self.slots.append(self.spool.put(packed))
        self.starts.append(self.starts[-1] + size)

    def packed(self) -> Iterator[tuple[slice, bytes]]:
        for number, slot in enumerate(self.slots):
            yield slice(self.starts[number], self.starts[number + 1]), self.spool.get(*slot)

    def number_of(self, row: int) -> int:
        return bisect_right(self.starts, row) - 1

    def at(self, rows: Iterable[int]) -> Iterator[tuple[int, Page, int]]:
        """Each row with its page and its place there. Rows in rising order read each page only once."""
        first = last = 0
        for row in rows:
            if not first <= row < last:
                number = self.number_of(row)
                first, last = self.starts[number : number + 2]
                page = pickle.loads(self.spool.get(*self.slots[number]))
            yield row, page, row - first
