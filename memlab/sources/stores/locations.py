"""The tables at a path or a URL. A folder is searched for the files that stores keep in one."""

from collections.abc import Sequence
from contextlib import ExitStack
from pathlib import Path

from memlab._system.addresses import is_postgres_url, refuse_address, without_password
from memlab._system.sqlite_files import is_sqlite
from memlab.errors import InputError
from memlab.sources.files import open_files
from memlab.sources.stores.faiss import docstore_of, faiss_table
from memlab.sources.stores.live import is_a_server, server_tables
from memlab.sources.stores.live.lancedb import lance_tables
from memlab.sources.stores.vector_stores import collections_in
from memlab.sources.tables import Table, file_tables
from memlab.sources.tables.databases import postgres_tables, sqlite_tables

_VECTOR_STORES = ("chroma.sqlite3", "collection/*/storage.sqlite", "*.faiss")
_SUFFIXES = frozenset({".json", ".jsonl", ".ndjson", ".csv", ".tsv", ".xlsx", ".parquet", ".db", ".sqlite", ".sqlite3"})
# How many folders lie between the one that they are told to use and their tables.
_DEPTH_OF_CREWAI, _DEPTH_OF_COGNEE = 1, 3
_HISTORY = "history.db"
_EPISODES = ("episodes.json", "episodes.jsonl")


def tables_at(source: str, stack: ExitStack) -> tuple[str, Sequence[Table], Sequence[Table]]:
    """A name for messages, the tables, and those that only tell about them: mem0's history, Graphiti's episodes."""
    if is_postgres_url(source):
        return without_password(source), stack.enter_context(postgres_tables(source)), []
    if is_a_server(source):
        return without_password(source), stack.enter_context(server_tables(source)), []
    refuse_address(source)
    path = Path(source)
    if path.suffix == ".sql":
        raise InputError(f"{path} is a dump: restore it into a database, and give memlab that database")
    if not path.is_dir():
        tables = _tables_in(path, stack)
        if any(map(_is_history, tables)):
            raise InputError(f"{path} is mem0's history of changes, not its memories: give the vector store's folder")
        beside = [
            file for name in _EPISODES if "edge" in path.name.lower() and (file := path.with_name(name)).is_file()
        ]
        return source, tables, [_named(table, file.name) for file in beside for table in _tables_in(file, stack)]
    files = files_at(path)
    if in_lancedb := lance_tables(path, _DEPTH_OF_CREWAI if files else _DEPTH_OF_COGNEE):
        files = _vector_stores_in(path)
    tables = [*in_lancedb, *(_named(table, file.name) for file in files for table in _tables_in(file, stack))]
    histories = [file for folder in (path, path.resolve().parent) if is_sqlite(file := folder / _HISTORY)]
    kept = stack.enter_context(sqlite_tables(histories[0])) if histories else []
    return source, tables, list(filter(_is_history, kept))


def files_at(path: Path) -> list[Path]:
    if not path.is_dir():
        return [path]
    return _vector_stores_in(path) or [
        file for file in sorted(path.iterdir()) if file.suffix.lower() in _SUFFIXES and file.name != _HISTORY
    ]


def _vector_stores_in(folder: Path) -> list[Path]:
    files = (
        file for pattern in _VECTOR_STORES for above in ("", "*/") for file in sorted(folder.glob(above + pattern))
    )
    return [file for file in files if file.suffix != ".faiss" or docstore_of(file)]


def _tables_in(path: Path, stack: ExitStack) -> list[Table]:
    if docstore := docstore_of(path):
        return [faiss_table(docstore)]
    if is_sqlite(path):
        return list(collections_in(stack.enter_context(sqlite_tables(path))))
    files = stack.enter_context(open_files(str(path)))
    return [
        _named(table, file.name.name if len(files) > 1 else "")
        for file in files
        if len(files) == 1 or file.name.suffix.lower() in _SUFFIXES
        for table in file_tables(file.where, file.open, file.size)
    ]


def _named(table: Table, name: str) -> Table:
    table.name = table.name or name
    return table


def _is_history(table: Table) -> bool:
    return {"memory_id", "old_memory", "new_memory", "event"} <= set(table.columns)
