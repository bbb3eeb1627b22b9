"""Documents in MongoDB. LangGraph's `put` and mem0's `update` would move their clocks, and embed again."""

from collections.abc import Sequence
from typing import Any

from msgspec import UNSET

from memlab.repair.cells import edited_cells, native
from memlab.repair.targets.base import Key
from memlab.repair.targets.live.base import LiveTarget, Swap
from memlab.sources.stores import Store
from memlab.sources.stores.live.mongodb import TYPED_ID, MongoCollection, as_record
from memlab.sources.tables import KeyPath, Record, pluck


class MongoTarget(LiveTarget):
    table: MongoCollection
    _documents: dict[str, Record]

    def key_of(self, store: Store) -> list[KeyPath]:
        if self.table.is_view:
            raise self.refusal("it is a view or a time series: repair a plain collection, with --table")
        for name, *_ in (path for paths in store.fields.paths.values() for path in paths):
            if "." in name or name.startswith("$"):
                raise self.refusal(f"MongoDB's updates cannot name the field {name}: rename it")
        return super().key_of(store)

    def fetch(self, keys: Sequence[Key]) -> list[Record | None]:
        documents = self.table.documents(keys)
        records = {record[TYPED_ID]: record for record in map(as_record, documents)}
        self._documents = dict(zip(records, documents, strict=True))
        return [records.get(id) for [id] in keys]

    def swap(self, swaps: Sequence[Swap]) -> None:
        from pymongo import UpdateOne

        self.table.collection.bulk_write([UpdateOne(*self._update(swap)) for swap in swaps], ordered=False)

    def _update(self, swap: Swap) -> tuple[Record, Record]:
        """A top-level field is compared and replaced whole, so nothing that was put inside it meanwhile is lost."""
        document = self._documents[swap.record[TYPED_ID]]
        as_read = {
            name: {"$eq": document[name]} if name in document else {"$exists": False}
            for name in ("_id", *swap.guarded_names)
        }
        edits = {path: _typed(value, pluck(document, path)) for path, value in swap.edits.items()}
        update: dict[str, Record] = {}
        for name, value in edited_cells(document, edits).items():
            update.setdefault("$unset" if value is UNSET else "$set", {})[name] = "" if value is UNSET else value
        return as_read, update


def _typed(value: Any, old: Any) -> Any:
    """A date becomes a BSON date, and a long integer stays one."""
    from bson import Int64

    if value is UNSET:
        return value
    return Int64(value) if isinstance(value, int) and isinstance(old, Int64) else native(value)
