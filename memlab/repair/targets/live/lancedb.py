"""Rows of a LanceDB table that have room for new fields, which is a column of JSON text.

A new column would be unknown to the application, whose next write of the row would drop it or fail.
"""

import re
from collections.abc import Sequence
from typing import Any

from memlab.repair.cells import edited_cells, native
from memlab.repair.targets.live.base import LiveTarget, Swap
from memlab.sources.stores import Store
from memlab.sources.stores.live.lancedb import LanceTable, literal
from memlab.sources.tables import KeyPath, Record, dotted

_METADATA = re.compile(r"meta|attributes|properties|extra", re.IGNORECASE)


class LanceTarget(LiveTarget):
    table: LanceTable
    _home: KeyPath

    def key_of(self, store: Store) -> list[KeyPath]:
        texts = [name for name, type in self.table.types.items() if str(type) in ("string", "large_string")]
        opened = {path[0] for path in store.survey.values if len(path) > 1}
        named = [name for name in texts if _METADATA.search(name) and not store.survey.values.get((name,))]
        if not (rooms := [*named, *(name for name in texts if name in opened)]):
            raise self.refusal("its rows have no room for a date, which would be a column of JSON text")
        if not re.fullmatch(r"(large_)?string|u?int\d+", str(self.table.types.get("id"))):
            raise self.refusal("it has no column id, of text or whole numbers, to find its rows by")
        for path in (
            path for role in ("text", "event", "end", "valid_from", "valid_to") for path in store.fields[role]
        ):
            if self.table.types[path[0]].num_fields:
                raise self.refusal(f"{dotted(path)} lies in a struct or a list, which LanceDB cannot change in part")
        self._home = (rooms[0],)
        return super().key_of(store)

    def home(self, store: Store, record: Record) -> KeyPath:
        return self._home

    def swap(self, swaps: Sequence[Swap]) -> None:
        import pyarrow

        changes = [edited_cells(swap.record, swap.edits) for swap in swaps]
        rows = [swap.record | cells for swap, cells in zip(swaps, changes, strict=True)]
        columns = {}
        for name in dict.fromkeys(("id", *(name for cells in changes for name in cells))):
            if (type := self.table.types.get(name)) is None:
                raise self.refusal(f"it has no column {name}: make the plan again")
            cells = [None if (cell := native(row[name])) is None else str(cell) for row in rows]
            with self.table.errors():
                columns[name] = pyarrow.array(cells, "string").cast(type)
        schema = pyarrow.schema(map(self.table.table.schema.field, columns))
        as_read = _any_of([self._as_read(swap.record, [*swap.guarded_names, *columns]) for swap in swaps])
        with self.table.errors():
            merge = self.table.table.merge_insert("id").when_matched_update_all(where=as_read)
            merge.execute(pyarrow.table(columns, schema))

    def _as_read(self, record: Record, names: Sequence[str]) -> str:
        types = self.table.types
        plain = (name for name in dict.fromkeys(names) if name in record and not types[name].num_fields)
        return f"({' AND '.join(_holds(f'target.`{name}`', types[name], record[name]) for name in plain)})"


def _holds(column: str, type: Any, value: Any) -> str:
    import pyarrow

    if value is None:
        return f"{column} IS NULL"
    if isinstance(value, float):
        return f"CAST({column} AS double) = CAST('{value}' AS double)"
    if pyarrow.types.is_timestamp(type):
        return f"CAST({column} AS bigint) = {pyarrow.scalar(value).cast(type).value}"
    return f"{column} = {literal(value)}"


def _any_of(tests: Sequence[str]) -> str:
    """Halved, since a chain of a thousand would nest a thousand deep."""
    half = len(tests) // 2
    return f"({_any_of(tests[:half])} OR {_any_of(tests[half:])})" if half else tests[0]
