"""Rows handed over in Python: dicts, Memory values, a client's own objects, and data frames."""

import pickle
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence, Sized
from dataclasses import dataclass, field, fields, is_dataclass
from itertools import repeat
from typing import Any

from memlab.errors import InputError
from memlab.sources.spool import Slot, Spool
from memlab.sources.tables import Batch, Record, Table
from memlab.sources.tables.documents import document_tables
from memlab.sources.tables.table import BATCH_ROWS, Grid, Records, in_batches, numbered

WHERE = "the rows given"


def as_record(row: Any) -> Record:
    if isinstance(row, dict):
        return row
    if is_dataclass(row):
        return {column.name: getattr(row, column.name) for column in fields(row)}
    if hasattr(row, "keys"):
        return dict(row)
    # pydantic, named tuples, Spark's rows, LangGraph's items.
    for method in ("model_dump", "_asdict", "asDict", "dict"):
        if callable(getattr(type(row), method, None)):
            return dict(getattr(row, method)())
    if hasattr(row, "__dict__"):
        return dict(vars(row))
    raise InputError(f"expected a dict, a Memory or an object with fields, but got {type(row).__name__} {row!r:.60}")


@dataclass(kw_only=True)
class Objects(Table):
    """What can be read only once is set aside as it is read."""

    objects: Iterable[Any]
    spool: Spool
    _slots: list[Slot] = field(default_factory=list)

    def __post_init__(self) -> None:
        self._unread = self._numbered()

    def _numbered(self) -> Iterator[Batch]:
        for numbers, rows in numbered(in_batches(map(as_record, self.objects))):
            self.done = numbers[-1] / len(self.objects) if isinstance(self.objects, Sized) else None
            yield Records(numbers, rows)

    def batches(self, only: Collection[str] | None = None) -> Iterator[Batch]:
        if isinstance(self.objects, Sequence):
            yield from self._numbered()
            return
        for slot in self._slots:
            yield pickle.loads(self.spool.get(*slot))
        # A plain loop, since `yield from` would close the source when a caller stops early.
        for batch in self._unread:
            self._slots.append(self.spool.put(pickle.dumps(batch)))
            yield batch


@dataclass(kw_only=True)
class Frame(Table):
    """A pandas or polars data frame, or an Arrow table."""

    frame: Any

    def batches(self, only: Collection[str] | None = None) -> Iterator[Batch]:
        wanted = [position for position, name in enumerate(self.columns) if only is None or name in only]
        for first in range(0, len(self.frame), BATCH_ROWS):
            rows = slice(first, first + BATCH_ROWS)
            if hasattr(self.frame, "iloc"):
                columns = [self.frame.iloc[rows, position] for position in wanted]
                cells = [column.to_numpy(object, na_value=None).tolist() for column in columns]
            else:
                columns = [self.frame[rows][self.columns[position]] for position in wanted]
                cells = [column.to_pylist() if hasattr(column, "to_pylist") else list(column) for column in columns]
            last = min(len(self.frame), rows.stop)
            self.done = last / len(self.frame)
            yield Grid(range(first + 1, last + 1), [self.columns[p] for p in wanted], list(zip(*cells, strict=True)))


def object_tables(source: Any, spool: Spool) -> Sequence[Table]:
    if hasattr(source, "shape") and hasattr(source, "columns"):
        if any(getattr(getattr(source, "index", None), "names", ())):
            source = source.reset_index(allow_duplicates=True)
        names = [str(name) for name in getattr(source, "column_names", source.columns)]
        return [Frame(kind="python", where="the data frame", columns=names, frame=source)]
    if isinstance(source, Mapping) and {"ids", "documents", "metadatas"} <= source.keys():
        # What Chroma's `get()` returns.
        columns = (source[name] or repeat(None) for name in ("documents", "metadatas"))
        source = [
            dict(zip(("id", "document", "metadata"), row, strict=True))
            for row in zip(source["ids"], *columns, strict=False)
        ]
    if isinstance(source, Mapping):
        return document_tables(dict(source), WHERE, "python")
    if isinstance(source, bytes) or not isinstance(source, Iterable):
        raise InputError(
            f"cannot audit {type(source).__name__}: pass a path, a URL, a data frame or an iterable of rows"
        )
    return [Objects(kind="python", where=WHERE, objects=source, spool=spool)]
