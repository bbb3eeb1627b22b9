"""Writing back: one target for each way in which rows are kept."""

from collections.abc import Sequence
from contextlib import ExitStack
from os import PathLike, fspath
from pathlib import Path
from typing import Any

from memlab._system.addresses import is_postgres_url
from memlab._system.sqlite_files import is_sqlite
from memlab.errors import InputError, Unwritable
from memlab.repair.targets.base import Target, refusal
from memlab.repair.targets.faiss import FaissTarget
from memlab.repair.targets.files import FileTarget
from memlab.repair.targets.live import LIVE
from memlab.repair.targets.sql import PostgresTarget, SqliteTarget, roll_back_a_killed_write
from memlab.repair.targets.text_files import CsvTarget, JsonTarget, LinesTarget
from memlab.repair.targets.typed_files import ParquetTarget, WorkbookTarget
from memlab.repair.targets.vector_stores import ChromaTarget, QdrantTarget
from memlab.sources.stores.live import is_a_server
from memlab.sources.stores.locations import files_at, tables_at
from memlab.sources.tables import SqlTable, Table, table_named

__all__ = ["FILES", "Target", "open_target"]

FILES: dict[str, type[FileTarget]] = {
    "jsonl": LinesTarget,
    "json": JsonTarget,
    "csv": CsvTarget,
    "xlsx": WorkbookTarget,
    "parquet": ParquetTarget,
}
_NEVER = {
    "OpenAI Agents SDK": "it is a chat log, which the SDK sends back to the model as it stands",
    "Letta agent file": "its blocks have no place for a date",
    "MCP memory server": "an observation is a bare string, and the server rewrites the whole file",
}
_NOT_IN_THE_DATABASE = {
    "Agno": "Agno fails to load a memory that has a field which it does not know",
    "cognee": "a payload has fixed fields, and no room for a date",
    "Hindsight": "Hindsight embeds the dates with the text: pass the plan's dates to its update_memory_unit",
    "Letta": "Letta's only event field is created_at, and its updated_at is all that is left of the write clock",
}


def open_target(source: Any, table_name: str, store: str, stack: ExitStack, *, writing: bool) -> Target:
    """`store` is the name of the store's kind. Raises `Unwritable`, with the reason, where there is no safe way."""
    if not isinstance(source, str | PathLike):
        raise Unwritable("rows given as Python objects cannot be written back: write the plan's dates with your client")
    is_a_path = not (is_postgres_url(source) or is_a_server(source))
    if is_a_path and (source == "-" or Path(source).is_fifo()):
        raise Unwritable("a pipe cannot be written back: give the path of the file")
    if writing and is_a_path:
        for database in filter(is_sqlite, files_at(Path(source))):
            roll_back_a_killed_write(database)
    with ExitStack() as reading:
        where, tables, _ = tables_at(fspath(source), reading)
        table = _table_named(where, tables, table_name)
        # A database's reader would keep writers waiting, and Windows will not replace an open file.
        if table.kind in LIVE or (table.kind == "qdrant" and not writing):
            stack.enter_context(reading.pop_all())
    if reason := _NEVER.get(store) or (table.kind not in FILES and _NOT_IN_THE_DATABASE.get(store)):
        raise refusal(table, reason)
    if table.kind in LIVE:
        return LIVE[table.kind](table)
    if table.kind == "faiss":
        return FaissTarget(table)
    if table.kind == "pickled faiss":
        raise refusal(table, "memlab writes no pickles: open it once with mem0 2.2 or later, which turns it into JSON")
    if table.kind == "qdrant":
        return QdrantTarget(table)
    if table.kind == "chroma":
        return ChromaTarget(table, stack, writing=writing)
    if isinstance(table, SqlTable):
        if table.is_view:
            raise refusal(table, "it is a view: repair the table behind it, with --table")
        if table.kind == "sqlite":
            return SqliteTarget(table, stack, writing=writing)
        return PostgresTarget(table, fspath(source), stack, writing=writing)
    if table.kind not in FILES:
        raise refusal(table, "its rows are not a list of objects: save them as one, or as JSON Lines")
    return FILES[table.kind](table)


def _table_named(where: str, tables: Sequence[Table], name: str) -> Table:
    """A file's only table has no name, or the file's own where it was reached through its folder."""
    if len(tables) == 1 and not (name and tables[0].name):
        return tables[0]
    try:
        return table_named(tables, name)
    except InputError:
        lacks = f"has no table {name!r}" if name else "is not a file of one table"
        raise InputError(f"{where} {lacks}: give the store that the plan was made from") from None
