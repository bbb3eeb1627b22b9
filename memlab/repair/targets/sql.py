"""Tables in SQLite and PostgreSQL, which is also where LangGraph and mem0 on pgvector keep their rows.

LangGraph's own `put` is no way to write: it resets or moves the row's clocks.
"""

import json
import sqlite3
from abc import abstractmethod
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path
from typing import Any

from memlab.auditor.report.finding import Finding
from memlab.errors import MemlabError
from memlab.repair.cells import A_DATE, A_WALL_CLOCK, AN_EPOCH, AN_INSTANT, native, plain
from memlab.repair.fields import ROLES
from memlab.repair.plan_file import Header, Plan
from memlab.repair.revision import Revision
from memlab.repair.targets.base import Key, KeyedTarget, Update, names_used
from memlab.sources.stores import Store
from memlab.sources.tables import KeyPath, Record, SqlTable, Table
from memlab.sources.tables.databases import SECONDS_TO_WAIT, postgres_connection, quoted, sqlite_problem

_BOUNDS = [bound for bound, _ in ROLES.values()]
_TIMES_BY_TYPE = {
    "timestamp with time zone": AN_INSTANT,
    "timestamp without time zone": A_WALL_CLOCK,
    "date": A_DATE,
    **dict.fromkeys(("int", "integer", "bigint", "numeric", "real", "double precision"), AN_EPOCH),
}


class SqlTarget(KeyedTarget):
    """`types` has the table's columns as they are now, and `read` those of them that are fetched."""

    table: SqlTable
    connection: Any
    types: dict[str, str]
    key: Sequence[str] = ()
    read: Sequence[str] = ()
    time_type = "TEXT"

    @abstractmethod
    def _update(self, names: Sequence[str], updates: Sequence[Update]) -> None: ...

    @abstractmethod
    def _drop(self, name: str) -> None:
        """Drop a column if it is empty, unless something has come to depend on it."""

    def key_of(self, store: Store) -> list[KeyPath]:
        if key := super().key_of(store):
            return key
        for path in store.fields["id"][:1]:
            sql = f"SELECT count(DISTINCT {quoted(path[0])}) = count(*) FROM {self.table.relation}"
            if len(path) == 1 and self.connection.execute(sql).fetchone()[0]:
                return [path]
        raise self.refusal("it has no primary key or unique id to find its rows by: name one with --field id=NAME")

    def typed(self, path: KeyPath) -> Any:
        return _TIMES_BY_TYPE.get(self.types.get(path[0], self.time_type).lower()) if len(path) == 1 else None

    def _select(self, header: Header) -> None:
        self.key = [path[0] for path in header.key]
        if lost := set(self.key) - self.types.keys():
            raise self.refusal(f"it no longer has the column {lost.pop()} that the plan finds rows by")
        used = names_used(header)
        self.read = [name for name in self.types if name in used]

    def records_of(self, findings: Sequence[Finding], header: Header) -> list[Record | None]:
        self._select(header)
        return self.fetch([[plain(part) for part in finding.key] or [finding.id] for finding in findings])

    def write(self, updates: Sequence[Update]) -> None:
        alike: dict[tuple[str, ...], list[Update]] = {}
        for update in updates:
            alike.setdefault(tuple(update.cells), []).append(update)
        for names, group in alike.items():
            for name in (name for name in names if name not in self.types):
                self.types[name] = self.time_type if name in _BOUNDS else "TEXT"
                self.connection.execute(f"ALTER TABLE {self.table.relation} ADD {quoted(name)} {self.types[name]}")
                self.read = [*self.read, name]
            self._update(names, group)

    def revise(self, plan: Plan, revision: Revision) -> None:
        self._select(plan.header)
        super().revise(plan, revision)
        if revision.undo:
            for name in self.read:
                if name not in plan.header.columns:
                    self._drop(name)

    def _drop_if_empty(self, name: str) -> None:
        relation, column = self.table.relation, quoted(name)
        if not self.connection.execute(f"SELECT 1 FROM {relation} WHERE {column} IS NOT NULL LIMIT 1").fetchone():
            self.connection.execute(f"ALTER TABLE {relation} DROP COLUMN {column}")


@contextmanager
def sqlite_errors(table: Table) -> Iterator[None]:
    try:
        yield
    except sqlite3.Error as error:
        raise MemlabError(f"{table.label}: {sqlite_problem(error)}") from None


@contextmanager
def sqlite_connection(table: Table, *, writing: bool) -> Iterator[sqlite3.Connection]:
    address = f"{Path(table.where).resolve().as_uri()}?mode={'rw' if writing else 'ro'}"
    with sqlite_errors(table):
        connection = sqlite3.connect(address, uri=True, timeout=SECONDS_TO_WAIT, isolation_level=None)
        with closing(connection):
            yield connection


def roll_back_a_killed_write(database: Path) -> None:
    """SQLite does this at the first read, which a read-only connection cannot. The reader then reports any failure."""
    if Path(f"{database.resolve()}-journal").exists():
        with suppress(sqlite3.Error), closing(sqlite3.connect(database, timeout=0)) as connection:
            connection.execute("PRAGMA schema_version")


@contextmanager
def sqlite_transaction(connection: sqlite3.Connection) -> Iterator[None]:
    connection.execute("BEGIN IMMEDIATE")
    with connection:
        yield


class SqliteTarget(SqlTarget):
    def __init__(self, table: SqlTable, stack: ExitStack, *, writing: bool) -> None:
        super().__init__(table)
        self.connection = stack.enter_context(sqlite_connection(table, writing=writing))
        declared = dict(self.connection.execute("SELECT name, type FROM pragma_table_info(?)", [table.name]))
        # SQLite's DATE says nothing of what a column holds.
        self.types = {
            name: "" if declared.get(name, "").lower() == "date" else declared.get(name, "") for name in table.columns
        }

    def transaction(self) -> Any:
        return sqlite_transaction(self.connection)

    def _where(self) -> str:
        return " AND ".join(f"{quoted(name)} = ?" for name in self.key)

    def fetch(self, keys: Sequence[Key]) -> list[Record | None]:
        sql = f"SELECT {', '.join(map(quoted, self.read))} FROM {self.table.relation} WHERE {self._where()}"
        rows = (self.connection.execute(sql, list(map(native, key))).fetchone() for key in keys)
        return [row and dict(zip(self.read, row, strict=True)) for row in rows]

    def _update(self, names: Sequence[str], updates: Sequence[Update]) -> None:
        # OR ABORT overrides a constraint's ON CONFLICT REPLACE, which would delete another row.
        sets = ", ".join(f"{quoted(name)} = ?" for name in names)
        self.connection.executemany(
            f"UPDATE OR ABORT {self.table.relation} SET {sets} WHERE {self._where()}",
            (list(map(native, (*cells.values(), *key))) for key, cells in updates),
        )

    def _drop(self, name: str) -> None:
        with suppress(sqlite3.OperationalError), self.transaction():
            self._drop_if_empty(name)


class PostgresTarget(SqlTarget):
    """Every value goes in and out as text, so that no number or time is rounded on the way."""

    time_type = "timestamp with time zone"

    def __init__(self, table: SqlTable, url: str, stack: ExitStack, *, writing: bool) -> None:
        super().__init__(table)
        self.connection = stack.enter_context(postgres_connection(url))
        from psycopg import RawCursor

        self.connection.autocommit, self.connection.cursor_factory = True, RawCursor
        self.connection.execute(
            f"SET TIME ZONE 'UTC'; SET DateStyle = ISO; SET lock_timeout = '{SECONDS_TO_WAIT}s'"
            + "; SET default_transaction_read_only = on" * (not writing)
        )
        self._lock = " FOR NO KEY UPDATE OF t" * writing
        sql = "SELECT attname, format_type(atttypid, -1) FROM pg_attribute WHERE attrelid = $1::regclass AND attnum > 0"
        self.types = dict(self.connection.execute(f"{sql} AND NOT attisdropped", [table.relation]).fetchall())

    def transaction(self) -> Any:
        return self.connection.transaction()

    def _given(self, names: Sequence[str], rows: Sequence[Sequence[Any]]) -> tuple[str, list[str], list[Any]]:
        """Rows as a relation `v`, an equation for each of their columns, and the parameters."""
        numbers = range(1, len(names) + 1)
        relation = f"unnest({', '.join(f'${n}::text[]' for n in numbers)}) WITH ORDINALITY"
        relation += f" AS v({', '.join(f'c{n}' for n in numbers)}, position)"
        equations = [f"{quoted(name)} = v.c{n}::{self.types[name]}" for n, name in enumerate(names, 1)]
        return relation, equations, [list(map(_as_text, column)) for column in zip(*rows, strict=True)]

    def fetch(self, keys: Sequence[Key]) -> list[Record | None]:
        if not keys:
            return []
        given, matches, parameters = self._given(self.key, keys)
        columns = ", ".join(f"t.{quoted(name)}::text" for name in self.read)
        sql = f"SELECT v.position, {columns} FROM {given} JOIN {self.table.relation} t ON t.{' AND t.'.join(matches)}"
        found: dict[int, Record | None] = {}
        for position, *cells in self.connection.execute(sql + self._lock, parameters).fetchall():
            if position in found:
                raise self.refusal(f"several rows have the {self.key[0]} {keys[position - 1][0]}: add a primary key")
            found[position] = dict(zip(self.read, cells, strict=True))
        return [found.get(position) for position in range(1, len(keys) + 1)]

    def _update(self, names: Sequence[str], updates: Sequence[Update]) -> None:
        given, equations, parameters = self._given(
            [*names, *self.key], [[*cells.values(), *key] for key, cells in updates]
        )
        sets, matches = ", ".join(equations[: len(names)]), " AND t.".join(equations[len(names) :])
        self.connection.execute(f"UPDATE {self.table.relation} t SET {sets} FROM {given} WHERE t.{matches}", parameters)

    def _drop(self, name: str) -> None:
        from psycopg.errors import DependentObjectsStillExist

        with suppress(DependentObjectsStillExist), self.transaction():
            self.connection.execute(f"LOCK TABLE {self.table.relation}")
            self._drop_if_empty(name)


def _as_text(value: Any) -> str | None:
    value = native(value)
    if isinstance(value, bytes):
        return f"\\x{value.hex()}"
    return value if value is None or isinstance(value, str) else json.dumps(value)
