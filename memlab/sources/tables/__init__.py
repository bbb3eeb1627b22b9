"""Streaming readers for whatever holds rows. A file's format is told from its content."""

import json
import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from os import PathLike
from pathlib import Path

from memlab._system.addresses import is_postgres_url
from memlab._system.sqlite_files import SQLITE_HEADER, is_sqlite
from memlab.errors import InputError
from memlab.sources.tables.databases import SqlTable, postgres_tables, sqlite_tables
from memlab.sources.tables.grids import csv_table, workbook_tables
from memlab.sources.tables.json_files import json_tables
from memlab.sources.tables.parquet import parquet_table
from memlab.sources.tables.paths import KeyPath, Record, dotted, leaves, pluck
from memlab.sources.tables.table import Batch, Opener, Table
from memlab.sources.tables.unread import refuse_other_kinds, refuse_prose

__all__ = [
    "Batch",
    "KeyPath",
    "Record",
    "SqlTable",
    "Table",
    "dotted",
    "file_tables",
    "leaves",
    "open_tables",
    "pluck",
    "table_named",
]

_OPENS_AS_JSON = re.compile(r'\{|\[\s*(?:[\[\]{"]|$)')


def file_tables(where: str, opener: Opener, size: int | None = None) -> Sequence[Table]:
    """The tables in a file that is no database. `opener` is called once for each look at it."""
    with opener() as stream:
        head = stream.read(4096)
    if head.startswith(SQLITE_HEADER):
        raise InputError(f"{where} is a SQLite database: unpack it, and give the path of the file")
    if head.startswith(b"PAR1"):
        return [parquet_table(where, opener)]
    if head.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0")):
        return workbook_tables(where, opener)
    text = head.decode(encoding := json.detect_encoding(head), "ignore").lstrip()
    refuse_other_kinds(where, text)
    if _OPENS_AS_JSON.match(text) or where.lower().removesuffix(".gz").endswith((".json", ".jsonl", ".ndjson")):
        return json_tables(where, opener, size, encoding)
    refuse_prose(table := csv_table(where, opener, size, encoding))
    return [table]


@contextmanager
def open_tables(source: str | PathLike[str]) -> Iterator[Sequence[Table]]:
    """The tables of a PostgreSQL URL, a SQLite database or a plain file."""
    if is_postgres_url(source):
        with postgres_tables(str(source)) as tables:
            yield tables
    elif is_sqlite(path := Path(source)):
        with sqlite_tables(path) as tables:
            yield tables
    else:
        yield file_tables(str(path), lambda: path.open("rb"), path.stat().st_size)


def table_named(tables: Sequence[Table], name: str) -> Table:
    for same in (str, str.casefold):
        for table in tables:
            if same(table.name) == same(name):
                return table
    names = ", ".join(table.name for table in tables if table.name)
    raise InputError(f"--table {name}: " + (f"choose from {names}" if names else "this source has no named tables"))
