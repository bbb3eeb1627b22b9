"""The rows' texts and ids, kept on disk between passes: the ids a page at a time, and each text by itself."""

import pickle
from array import array
from bisect import bisect_right
from collections.abc import Iterable, Iterator, Sequence
from typing import Any, NamedTuple

import numpy as np

from memlab.sources.spool import Slot, Spool
from memlab.sources.times.columns import Ints

# Texts that make up this share of the stretch of disk that they lie in are read with all that is between them.
_DENSE = 0.5


class Texts(NamedTuple):
    """Many texts in one block of UTF-8, which is far cheaper to pass between processes than a list."""

    block: bytes
    starts: Ints
    stops: Ints

    @classmethod
    def of(cls, texts: Iterable[str]) -> "Texts":
        return cls.joined([text.encode("utf-8", "surrogatepass") for text in texts])

    @classmethod
    def joined(cls, pieces: Sequence[bytes]) -> "Texts":
        sizes = np.fromiter(map(len, pieces), np.int64, len(pieces))
        stops = np.cumsum(sizes)
        return cls(b"".join(pieces), stops - sizes, stops)

    def unpacked(self) -> list[str]:
        block, spans = self.block, zip(self.starts.tolist(), self.stops.tolist(), strict=True)
        return [block[start:stop].decode("utf-8", "surrogatepass") for start, stop in spans]


class RowAddress(NamedTuple):
    """What a row is found again by: its line or position in its table, its primary key there if it has one, its id."""

    number: int
    key: tuple[Any, ...]
    id: str


class Page(NamedTuple):
    """`keys` has a column for each part of the table's key. `ids` and `turns` are empty where the store has none."""

    numbers: Sequence[int]
    ids: Sequence[str | None]
    turns: Sequence[str | None]
    keys: Sequence[Sequence[Any]]

    def id(self, offset: int) -> str:
        return (self.ids[offset] if self.ids else None) or str(self.numbers[offset])

    def address(self, offset: int) -> RowAddress:
        return RowAddress(self.numbers[offset], tuple([column[offset] for column in self.keys]), self.id(offset))


class Pages:
    """Rows are counted from 0 through the whole store."""

    def __init__(self, spool: Spool) -> None:
        self.spool = spool
        self.slots: list[Slot] = []
        self.starts = [0]
        self._text_starts, self._text_sizes = array("q"), array("i")

    def add(self, packed: bytes, texts: Texts) -> None:
        self.slots.append(self.spool.put(packed))
        self.starts.append(self.starts[-1] + len(texts.starts))
        self._text_starts.frombytes((texts.starts + self.spool.put(texts.block).start).tobytes())
        self._text_sizes.frombytes((texts.stops - texts.starts).astype(np.intc).tobytes())

    def text(self, row: int) -> str:
        return self.spool.get(self._text_starts[row], self._text_sizes[row]).decode("utf-8", "surrogatepass")

    @property
    def text_sizes(self) -> Ints:
        """In bytes."""
        return np.asarray(self._text_sizes)

    def texts(self, rows: Ints) -> Texts:
        starts, sizes = np.asarray(self._text_starts)[rows], self.text_sizes[rows]
        first, last = int(starts.min()), int((starts + sizes).max())
        if sizes.sum() >= _DENSE * (last - first):
            return Texts(self.spool.get(first, last - first), starts - first, starts - first + sizes)
        return Texts.joined(list(map(self.spool.get, starts.tolist(), sizes.tolist())))

    def at(self, rows: Iterable[int]) -> Iterator[tuple[int, Page, int]]:
        """Each row with its page and its place there. Rows in rising order read each page only once."""
        first = last = 0
        for row in rows:
            if not first <= row < last:
                number = bisect_right(self.starts, row) - 1
                first, last = self.starts[number : number + 2]
                page = pickle.loads(self.spool.get(*self.slots[number]))
            yield row, page, row - first
