"""SQLite and PostgreSQL, each read in one read-only snapshot."""

import os
import sqlite3
from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import closing, contextmanager, nullcontext, suppress
from dataclasses import dataclass, replace
from functools import partial
from itertools import count
from pathlib import Path
from typing import Any

from memlab._system.addresses import connection_settings, without_password
from memlab.errors import InputError
from memlab.sources.tables.json_files import decode_json
from memlab.sources.tables.table import BATCH_ROWS, Batch, Grid, Table, numbered

Fetch = Callable[[str], Iterator[Sequence[Sequence[Any]]]]

SECONDS_TO_WAIT = 5
_IN_USE = ": another program is using it, so try again when that is done"
_HIDDEN_ROWS = (
    ", so some rows may be hidden. Connect as a role that bypasses row-level security, or choose another table with "
    "--table. To take only the rows that this role sees, add options=-crow_security%3Don to the URL's query"
)
# PostgreSQL then raises an error where a policy would filter rows. What the URL asks for stands.
SEE_ALL_ROWS = """
    SELECT set_config(name, 'off', true) FROM pg_settings WHERE name = 'row_security' AND source <> 'client'"""
_POSTGRES_TABLES = """
    SELECT c.oid::regclass::text, CASE WHEN pg_table_is_visible(c.oid) THEN '' ELSE n.nspname || '.' END || c.relname,
        array_agg(a.attname::text ORDER BY a.attnum),
        array_agg(a.attname::text ORDER BY a.attnum) FILTER (WHERE a.attnum = ANY (k.conkey)), c.relkind IN ('v', 'm')
    FROM pg_class c JOIN pg_namespace n ON n.oid = c.relnamespace
        JOIN pg_attribute a ON a.attrelid = c.oid AND a.attnum > 0 AND NOT a.attisdropped
        LEFT JOIN pg_constraint k ON k.conrelid = c.oid AND k.contype = 'p'
    WHERE c.relkind IN ('r', 'p', 'v', 'm') AND NOT c.relispartition AND has_table_privilege(c.oid, 'SELECT')
        AND n.nspname !~ '^(pg_|information_schema$)'
    GROUP BY c.oid, n.nspname, c.relname, c.relkind ORDER BY 2"""


def quoted(name: str) -> str:
    return '"' + name.replace('"', '""') + '"'


@dataclass(kw_only=True)
class SqlTable(Table):
    """`relation` is what follows FROM, and `neighbours` names the database's tables.

    SQLite's `rowid` is a column, and the key, of a table that has no other key.
    """

    relation: str
    fetch: Fetch
    neighbours: frozenset[str]

    def batches(self, only: Collection[str] | None = None) -> Iterator[Batch]:
        names = [name for name in self.columns if only is None or name in only]
        for numbers, rows in numbered(self.fetch(f"SELECT {', '.join(map(quoted, names))} FROM {self.relation}")):
            yield Grid(numbers, names, rows)

    def query(self, sql: str) -> Iterator[Sequence[Any]]:
        """Run any SELECT in the same snapshot."""
        for rows in self.fetch(sql):
            yield from rows

    def refuse_hidden_rows(self) -> None:
        """Raise if row-level security filters this table, or one that is read after it."""
        if self.kind == "postgres":
            for sql in (SEE_ALL_ROWS, f"SELECT FROM {self.relation} LIMIT 0"):
                list(self.fetch(sql))

    def view(self, sql: str, columns: Sequence[str]) -> "SqlTable":
        """The same table, seen through a SELECT."""
        return replace(self, relation=f"({sql}) AS seen", columns=columns)


@contextmanager
def sqlite_tables(path: Path) -> Iterator[list[SqlTable]]:
    """Rows that are still in the write-ahead log are seen too."""
    # With no log to read, SQLite would still need to create one beside the file.
    frozen = not os.access(path.parent, os.W_OK) and not Path(f"{path}-wal").exists()
    address = f"{path.resolve().as_uri()}?mode=ro{'&immutable=1' if frozen else ''}"

    def fetch(sql: str) -> Iterator[list[Any]]:
        yield from iter(partial(connection.execute(sql).fetchmany, BATCH_ROWS), [])

    def describe(name: str, is_view: bool) -> SqlTable:
        columns = connection.execute("SELECT name, pk FROM pragma_table_info(?)", [name]).fetchall()
        key = [column for column, rank in sorted(columns, key=lambda column: column[1]) if rank]
        names = [column for column, _ in columns]
        if not key and not is_view and "rowid" not in names:
            key, names = ["rowid"], [*names, "rowid"]
        return SqlTable(
            kind="sqlite",
            where=str(path),
            name=name,
            columns=names,
            key=key,
            relation=quoted(name),
            fetch=fetch,
            neighbours=frozenset(listed),
            is_view=is_view,
        )

    try:
        with closing(sqlite3.connect(address, uri=True, timeout=SECONDS_TO_WAIT)) as connection:
            connection.execute("BEGIN")
            listed = dict(
                connection.execute(
                    "SELECT name, type = 'view' FROM sqlite_master WHERE type IN ('table', 'view') "
                    "AND name NOT LIKE 'sqlite!_%' ESCAPE '!' AND sql NOT LIKE 'CREATE VIRTUAL%' ORDER BY name"
                )
            )
            tables = []
            for name, is_view in listed.items():
                # A view may need a function or a table that only its application has.
                with suppress(sqlite3.OperationalError) if is_view else nullcontext():
                    tables.append(describe(name, is_view))
            yield tables
    except sqlite3.Error as error:
        raise InputError(f"{path}: {sqlite_problem(error)}") from None


def sqlite_problem(error: sqlite3.Error) -> str:
    if getattr(error, "sqlite_errorname", "") == "SQLITE_READONLY_ROLLBACK":
        return "a write to it was cut short. Open it once with its own program, or finish the repair, to roll that back"
    return f"{error}{_IN_USE}" if "locked" in str(error) else str(error)


@contextmanager
def postgres_connection(url: str) -> Iterator[Any]:
    """A psycopg connection, with every error in the block turned into a message that holds no password."""
    settings = connection_settings(url, SECONDS_TO_WAIT)
    import psycopg

    try:
        with psycopg.connect(**settings) as link:
            # A prepared statement would stay on a connection that a pooler lends to others.
            link.prepare_threshold = None
            yield link
    except psycopg.Error as error:
        advice = _IN_USE if isinstance(error, psycopg.errors.LockNotAvailable) else ""
        advice += _HIDDEN_ROWS if error.diag.source_function == "check_enable_rls" else ""
        raise InputError(f"{without_password(url)}: {str(error).splitlines()[0]}{advice}") from None


@contextmanager
def postgres_tables(url: str) -> Iterator[list[SqlTable]]:
    """Times come as ISO text in UTC, which also holds `infinity`."""
    cursors = count()

    def fetch(sql: str) -> Iterator[list[Any]]:
        name = f"memlab_{next(cursors)}"
        connection.execute(f"DECLARE {name} NO SCROLL CURSOR FOR {sql}")
        while rows := connection.execute(f"FETCH {BATCH_ROWS} FROM {name}").fetchall():
            yield rows

    with postgres_connection(url) as connection:
        from psycopg.types.json import set_json_loads
        from psycopg.types.string import TextLoader

        set_json_loads(partial(decode_json, where=without_password(url)), connection)
        for name in ("timestamptz", "timestamp", "date", "uuid"):
            connection.adapters.register_loader(name, TextLoader)
        connection.execute(
            "SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY; SET LOCAL TIME ZONE 'UTC'; "
            f"SET LOCAL DateStyle = ISO; SET LOCAL lock_timeout = '{SECONDS_TO_WAIT}s'"
        )
        listed = connection.execute(_POSTGRES_TABLES).fetchall()
        describe = partial(
            SqlTable,
            kind="postgres",
            where=without_password(url),
            fetch=fetch,
            neighbours=frozenset(row[1] for row in listed),
        )
        yield [
            describe(name=name, columns=names, key=key or (), relation=sql, is_view=is_view)
            for sql, name, names, key, is_view in listed
        ]
