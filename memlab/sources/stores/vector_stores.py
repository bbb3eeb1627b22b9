"""Chroma and local Qdrant, read from their SQLite files without their libraries, which write when they open one."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from memlab.errors import InputError
from memlab.sources.stores.kinds import CHROMA_EDIT, CHROMA_WRITE
from memlab.sources.stores.pickles import plain_data
from memlab.sources.stores.reshaped import Reshaped
from memlab.sources.tables import Record, SqlTable, Table

# Chroma may purge its queue, and with it the time at which a document was last written.
_CHROMA_RECORDS = f"""
    SELECT e.embedding_id AS id, e.created_at AS "{CHROMA_WRITE}", edits.at AS "{CHROMA_EDIT}",
        (SELECT json_group_object(key, coalesce(string_value, int_value, float_value, bool_value))
         FROM embedding_metadata m WHERE m.id = e.id) AS metadata
    FROM embeddings e LEFT JOIN (
        SELECT id, max(created_at) AS at FROM embeddings_queue
        WHERE topic LIKE '%' || {{collection}} AND metadata LIKE '%"chroma:document"%' GROUP BY id
    ) edits ON edits.id = e.embedding_id
    WHERE +e.segment_id IN (SELECT id FROM segments WHERE collection = {{collection}})"""


def collections_in(tables: Sequence[SqlTable]) -> Sequence[Table]:
    """The collections of a Chroma or Qdrant database; the tables of any other as they are."""
    by_name = {table.name: table for table in tables}
    if {"collections", "segments", "embeddings", "embedding_metadata"} <= by_name.keys():
        records = by_name["embeddings"]
        columns = ["id", CHROMA_WRITE, CHROMA_EDIT, "metadata"]
        return [
            replace(records.view(_CHROMA_RECORDS.format(collection=id), columns), kind="chroma", name=name, key=["id"])
            for id, name in records.query("SELECT quote(id), name FROM collections ORDER BY name")
        ]
    if "points" in by_name and list(by_name["points"].columns) == ["id", "point"]:
        points = Reshaped.of(by_name["points"], _point)
        return [replace(points, kind="qdrant", name=Path(points.where).parent.name, key=["id"], undecoded=True)]
    return tables


def _point(record: Record) -> Iterator[Record]:
    try:
        point = plain_data(record["point"]).state["__dict__"]
        yield {"id": point["id"], "payload": point["payload"]}
    except Exception as error:
        raise InputError(f"a stored Qdrant point is not plain data, so memlab will not load it: {error}") from None
