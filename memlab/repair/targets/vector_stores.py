"""Chroma and local Qdrant, alone or under mem0. mem0's own `update` would embed again and move `updated_at`."""

import warnings
from collections.abc import Sequence
from contextlib import ExitStack, closing, nullcontext
from importlib.metadata import PackageNotFoundError, version
from pathlib import Path
from pickle import UnpicklingError
from typing import Any

from memlab.auditor.loading.pages import RowAddress
from memlab.errors import MissingExtra
from memlab.repair.plan_file import Header, Plan
from memlab.repair.revision import Revision
from memlab.repair.targets.base import Key, LockedTarget, Scan, Update
from memlab.repair.targets.sql import sqlite_connection, sqlite_errors, sqlite_transaction
from memlab.sources.stores.kinds import CHROMA_WRITE
from memlab.sources.tables import Record, Table

NEWEST_CHROMA_LAYOUT = 6
# Older clients run whatever a stored point's pickle says.
OLDEST_QDRANT_CLIENT = (1, 21)

_VALUE_TYPES = (str, int, float, bool)
_RECORD = "FROM embeddings e WHERE segment_id = :segment AND embedding_id = :id"
_METADATA = """SELECT e.created_at, m.key, m.string_value, m.int_value, m.float_value, m.bool_value
    FROM embeddings e JOIN embedding_metadata m ON m.id = e.id WHERE segment_id = ? AND embedding_id = ?"""


class ChromaTarget(LockedTarget):
    """Writes the metadata table itself, which is what Chroma reads and filters on.

    Chroma's client cannot check a row and write it in one step, and is not safe beside a second process. It also
    rewrites the vector index, and purges the queue, which is the only record of when a document was last edited.
    """

    def __init__(self, table: Table, stack: ExitStack, *, writing: bool) -> None:
        super().__init__(table)
        self._connection = stack.enter_context(sqlite_connection(table, writing=writing))
        [layout] = self._connection.execute("SELECT max(version) FROM migrations WHERE dir = 'metadb'").fetchone()
        if layout > NEWEST_CHROMA_LAYOUT:
            raise self.refusal("a later Chroma than this memlab knows has changed its layout: upgrade memlab")
        segments = self._connection.execute(
            "SELECT s.id FROM segments s JOIN collections c ON c.id = s.collection "
            "WHERE c.name = ? AND s.scope = 'METADATA'",
            [table.name],
        ).fetchall()
        if len(segments) != 1:
            raise self.refusal("several of its tenants or databases have a collection of that name")
        [[self._segment]] = segments

    def transaction(self) -> Any:
        return sqlite_transaction(self._connection)

    def fetch(self, keys: Sequence[Key]) -> list[Record | None]:
        return [self._record(id) for [id] in keys]

    def _record(self, id: str) -> Record | None:
        rows = self._connection.execute(_METADATA, (self._segment, id)).fetchall()
        metadata = {key: _value(cells) for _, key, *cells in rows}
        return {"id": id, CHROMA_WRITE: rows[0][0], "metadata": metadata} if rows else None

    def write(self, updates: Sequence[Update]) -> None:
        for [id], cells in updates:
            old, new = (self._record(id) or {})["metadata"], cells["metadata"]
            for key in old.keys() | new.keys():
                if (value := new.get(key)) != old.get(key):
                    self._set(id, key, value)

    def _set(self, id: str, key: str, value: Any) -> None:
        where = {"segment": self._segment, "id": id, "key": key}
        self._connection.execute(
            f"DELETE FROM embedding_metadata WHERE key = :key AND id = (SELECT id {_RECORD})", where
        )
        if value is not None:
            column = "string" if isinstance(value, str) else type(value).__name__
            self._connection.execute(
                f"INSERT INTO embedding_metadata (id, key, {column}_value) SELECT id, :key, :value {_RECORD}",
                where | {"value": value},
            )


def _value(cells: Sequence[Any]) -> Any:
    return next((kind(cell) for kind, cell in zip(_VALUE_TYPES, cells, strict=True) if cell is not None), None)


class QdrantTarget(LockedTarget):
    """Writes through Qdrant's own client, which locks the folder. A running application holds its points in memory."""

    _client: Any

    def __init__(self, table: Table) -> None:
        super().__init__(table)
        self._scan = Scan(table)
        self._storage = Path(table.where).resolve()
        if len(self._storage.parents) < 3 or not (self._storage.parents[2] / "meta.json").is_file():
            raise self.refusal("it does not lie in a Qdrant folder, beside its meta.json")

    def records_of(self, addresses: Sequence[RowAddress], header: Header) -> list[Record | None]:
        return list(self._scan.records_of(addresses))

    def transaction(self) -> Any:
        return nullcontext()

    def revise(self, plan: Plan, revision: Revision) -> None:
        try:
            installed = tuple(map(int, version("qdrant-client").split(".")[:2]))
        except PackageNotFoundError:
            installed = ()
        if installed < OLDEST_QDRANT_CLIENT:
            raise MissingExtra("writing to Qdrant", "qdrant")
        from qdrant_client import QdrantClient

        try:
            with warnings.catch_warnings(action="ignore"):
                self._client = QdrantClient(path=str(self._storage.parents[2]))
        except RuntimeError:
            raise self.refusal("another program has it open, and would undo the repair: stop it first") from None
        except UnpicklingError as error:
            raise self.refusal(str(error)) from None
        with sqlite_errors(self.table), closing(self._client):
            super().revise(plan, revision)

    def fetch(self, keys: Sequence[Key]) -> list[Record | None]:
        points = self._client.retrieve(self._storage.parent.name, [id for [id] in keys])
        found = {point.id: {"id": point.id, "payload": point.payload} for point in points}
        return [found.get(id) for [id] in keys]

    def write(self, updates: Sequence[Update]) -> None:
        for [id], cells in updates:
            self._client.overwrite_payload(self._storage.parent.name, cells["payload"], [id])
