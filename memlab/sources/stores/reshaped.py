"""A table whose rows each stand for none, one or several memories."""

from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from memlab.sources.tables import Batch, Record, Table

Reshape = Callable[[Record], Iterable[Record]]


@dataclass
class ReshapedBatch(Batch):
    batch: Batch
    reshape: Reshape

    @cached_property
    def _rows(self) -> list[tuple[int, Record]]:
        rows = zip(self.batch.numbers, self.batch.records(), strict=True)
        return [(number, memory) for number, record in rows for memory in self.reshape(record)]

    @property
    def numbers(self) -> Sequence[int]:
        return [number for number, _ in self._rows]

    def records(self) -> Sequence[Record]:
        return [record for _, record in self._rows]


@dataclass(kw_only=True)
class Reshaped(Table):
    table: Table
    reshape: Reshape

    @classmethod
    def of(cls, table: Table, reshape: Reshape) -> "Reshaped":
        return cls(kind=table.kind, where=table.where, name=table.name, key=table.key, table=table, reshape=reshape)

    def batches(self, only: Collection[str] | None = None) -> Iterator[Batch]:
        for batch in self.table.batches():
            self.done = self.table.done
            yield ReshapedBatch(batch, self.reshape)
