"""The tables inside a JSON object that is in memory."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass

from memlab.sources.tables.paths import Record
from memlab.sources.tables.table import Batch, Records, Table, in_batches, numbered


@dataclass(kw_only=True)
class RecordList(Table):
    """Records that are already in memory."""

    records: Sequence[Record]

    def batches(self, only: Collection[str] | None = None) -> Iterator[Batch]:
        for numbers, records in numbered(in_batches(self.records)):
            self.done = numbers[-1] / len(self.records)
            yield Records(numbers, records)


def document_tables(document: Record, where: str, kind: str) -> list[Table]:
    """Each list of objects inside an object; else its rows by key; else the object itself, as a single row."""
    found = [RecordList(kind=kind, where=where, name=name, records=rows) for name, rows in _lists(document)]
    if any(table.records for table in found):
        return [*found]
    if rows := _keyed_rows(document):
        return [RecordList(kind=f"keyed {kind}", where=where, records=rows)]
    has_words = any(isinstance(value, str) and " " in value for value in document.values())
    return [*found] if found and not has_words else [RecordList(kind=kind, where=where, records=[document])]


def _keyed_rows(document: Record) -> list[Record]:
    """Rows under their ids, or columns of cells under their rows' numbers, which is how pandas writes a frame."""
    values = list(document.values())
    if len(values) < 2 or not all(isinstance(value, dict) and value.keys() & values[0].keys() for value in values):
        return []
    if all(str(key).isdigit() for key in values[0]):
        return [{name: column.get(row) for name, column in document.items()} for row in values[0]]
    return [{"id": key, **value} for key, value in document.items()]


def _lists(document: Record, above: str = "", depth: int = 3) -> Iterator[tuple[str, list[Record]]]:
    for key, value in document.items():
        if isinstance(value, list) and all(isinstance(item, dict) for item in value):
            yield above + key, value
        elif isinstance(value, dict) and depth:
            yield from _lists(value, f"{above}{key}.", depth - 1)
