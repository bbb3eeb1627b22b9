"""What every reader gives: numbered records, in batches."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass, field
from datetime import datetime
from itertools import islice
from typing import IO, TypeVar

from memlab.sources.tables.paths import Columns, Record
from memlab.sources.times.cells import SERIAL_ORIGIN

Item = TypeVar("Item")
Opener = Callable[[], AbstractContextManager[IO[bytes]]]

BATCH_ROWS = 4096
LONGEST_ROW = 64 * 2**20
FORMATS_READ = "JSON, JSON Lines, CSV, XLSX or Parquet"
NOT_UTF8 = 'not UTF-8 text: save it as UTF-8 (in Excel, "CSV UTF-8")'


class Batch(ABC):
    """Consecutive rows. It can be pickled, and does its decoding only when asked, so a worker can do that."""

    @property
    @abstractmethod
    def numbers(self) -> Sequence[int]:
        """Each row's number as its user counts: a line, a sheet's row, or a position from 1."""

    @abstractmethod
    def records(self) -> Sequence[Record]: ...

    def columns(self) -> Columns:
        records = self.records()
        return Columns(len(records), records)

    def lookup(self) -> tuple[int, Callable[[int], Record | None]]:
        """A number that no row here exceeds, and a way to get a few rows by their numbers."""
        rows = dict(zip(self.numbers, self.records(), strict=True))
        return max(rows, default=0), rows.get


@dataclass
class Records(Batch):
    row_numbers: Sequence[int]
    rows: Sequence[Record]

    @property
    def numbers(self) -> Sequence[int]:
        return self.row_numbers

    def records(self) -> Sequence[Record]:
        return self.rows


@dataclass
class Grid(Batch):
    """Rows of cells under one header. A row has a cell for each column."""

    row_numbers: Sequence[int]
    header: Sequence[str]
    rows: Sequence[Sequence[object]]

    @property
    def numbers(self) -> Sequence[int]:
        return self.row_numbers

    def records(self) -> Sequence[Record]:
        return [dict(zip(self.header, row, strict=False)) for row in self.rows]

    def columns(self) -> Columns:
        return Columns(len(self.rows), dict(zip(self.header, zip(*self.rows, strict=True), strict=False)))


@dataclass(kw_only=True)
class Table(ABC):
    """`where` names the file or database for messages, and `name` the table, sheet or key inside it, if any.

    `columns` is empty where each record has its own keys. A repeated column name gets #2, #3 and so on.
    `key` is a database table's primary key. `done` is the share read so far, where that can be known.
    `undecoded` says that batches are still bytes, which are cheap to send to a worker.
    `is_view` says that it shows rows which another table holds.
    `document` is the JSON object that the table lies in, without its large lists.
    """

    kind: str
    where: str
    name: str = ""
    columns: Sequence[str] = ()
    key: Sequence[str] = ()
    serial_origin: datetime = SERIAL_ORIGIN
    done: float | None = None
    undecoded: bool = False
    is_view: bool = False
    document: Record = field(default_factory=dict, repr=False)

    @abstractmethod
    def batches(self, only: Collection[str] | None = None) -> Iterator[Batch]:
        """Start again from the first row. A reader may leave out the columns that are not in `only`."""

    def rows(self) -> Iterator[tuple[int, Record]]:
        for batch in self.batches():
            yield from zip(batch.numbers, batch.records(), strict=True)

    @property
    def label(self) -> str:
        return f"{self.where} ({self.name})" if self.name else self.where

    def place(self, number: int) -> str:
        return f"{self.label}, {'line' if self.kind in ('jsonl', 'csv') else 'row'} {number}"


def in_batches(items: Iterable[Item], size: int = BATCH_ROWS) -> Iterator[list[Item]]:
    rest = iter(items)
    while batch := list(islice(rest, size)):
        yield batch


def numbered(batches: Iterable[Sequence[Item]]) -> Iterator[tuple[range, Sequence[Item]]]:
    first = 1
    for batch in batches:
        yield range(first, first + len(batch)), batch
        first += len(batch)
