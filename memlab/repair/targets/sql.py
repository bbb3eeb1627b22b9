"""Tables in SQLite and PostgreSQL, which is also where LangGraph and mem0 on pgvector keep their rows.

LangGraph's own `put` is no way to write: it resets or moves the row's clocks.
"""

import json
import sqlite3
import time
from abc import abstractmethod
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import Any

from memlab.auditor.loading.pages import RowAddress
from memlab.errors import MemlabError, Unwritable
from memlab.repair.cells import A_DATE, A_WALL_CLOCK, AN_EPOCH, AN_INSTANT, native, plain
from memlab.repair.fields import ROLES
from memlab.repair.plan_file import Header, Plan
from memlab.repair.revision import Revision
from memlab.repair.targets.base import Entries, Key, LockedTarget, Update, names_used
from memlab.sources.stores import Store
from memlab.sources.tables import KeyPath, Record, SqlTable, Table
from memlab.sources.tables.databases import SECONDS_TO_WAIT, SEE_ALL_ROWS, postgres_connection, quoted, sqlite_problem

# Well under PostgreSQL's deadlock_timeout of a second, so that repair gives way before anyone is aborted.
LONGEST_WAIT_IN_A_QUEUE = "150ms"
SECONDS_BETWEEN_TRIES = 0.2

_BOUNDS = [bound for bound, _ in ROLES.values()]
_TIMES_BY_TYPE = {
    "timestamp with time zone": AN_INSTANT,
    "timestamp without time zone": A_WALL_CLOCK,
    "date": A_DATE,
    **dict.fromkeys(("int", "integer", "bigint", "numeric", "real", "double precision"), AN_EPOCH),
}


class _MissingColumns(Exception):
    """Its arguments are the columns that a write needs first."""


class SqlTarget(LockedTarget):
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
            with self.transaction():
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

    def records_of(self, addresses: Sequence[RowAddress], header: Header) -> list[Record | None]:
        self._select(header)
        with self.transaction():
            return self.fetch([[plain(part) for part in address.key] or [address.id] for address in addresses])

    def write(self, updates: Sequence[Update]) -> None:
        alike: dict[tuple[str, ...], list[Update]] = {}
        for update in updates:
            alike.setdefault(tuple(update.cells), []).append(update)
        if missing := dict.fromkeys(name for names in alike for name in names if name not in self.types):
            raise _MissingColumns(*missing)
        for names, group in alike.items():
            self._update(names, group)

    def revise(self, plan: Plan, revision: Revision) -> None:
        self._select(plan.header)
        before = set(self.types)
        try:
            super().revise(plan, revision)
        except Unwritable:
            for name in self.types.keys() - before:
                self._drop(name)
            raise
        for name in self.read if revision.undo else ():
            if name not in plan.header.columns:
                self._drop(name)

    def revise_batch(self, batch: Entries, revision: Revision) -> None:
        try:
            return super().revise_batch(batch, revision)
        except _MissingColumns as missing:
            added = {name: self.time_type if name in _BOUNDS else "TEXT" for name in missing.args}
        # Adding a column locks the table. Asked for while rows are locked, that would deadlock the application.
        with self.transaction():
            for name, type in added.items():
                self.connection.execute(f"ALTER TABLE {self.table.relation} ADD {quoted(name)} {type}")
        self.types, self.read = self.types | added, [*self.read, *added]
        return self.revise_batch(batch, revision)

    def _drop_if_empty(self, name: str) -> None:
        filled = f"SELECT 1 FROM {self.table.relation} WHERE {quoted(name)} IS NOT NULL LIMIT 1"
        if not self.connection.execute(filled).fetchone():
            self.connection.execute(f"ALTER TABLE {self.table.relation} DROP COLUMN {quoted(name)}")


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
def sqlite_transaction(connection: sqlite3.Connection, *, writing: bool = True) -> Iterator[None]:
    connection.execute("BEGIN IMMEDIATE" if writing else "BEGIN")
    with connection:
        yield


class SqliteTarget(SqlTarget):
    def __init__(self, table: SqlTable, stack: ExitStack, *, writing: bool) -> None:
        super().__init__(table)
        self._writing = writing
        self.connection = stack.enter_context(sqlite_connection(table, writing=writing))
        declared = dict(self.connection.execute("SELECT name, type FROM pragma_table_info(?)", [table.name]))
        # SQLite's DATE says nothing of what a column holds.
        self.types = {
            name: "" if declared.get(name, "").lower() == "date" else declared.get(name, "") for name in table.columns
        }

    def transaction(self) -> Any:
        return sqlite_transaction(self.connection, writing=self._writing)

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
    """Every value goes in and out as text, so that no number or time is rounded on the way.

    Every setting lasts for one transaction, since a pooler may lend the connection to the application next.
    """

    time_type = "timestamp with time zone"

    def __init__(self, table: SqlTable, url: str, stack: ExitStack, *, writing: bool) -> None:
        super().__init__(table)
        self.connection = stack.enter_context(postgres_connection(url))
        from psycopg import RawCursor

        self.connection.autocommit, self.connection.cursor_factory = True, RawCursor
        self._writing = writing
        sql = "SELECT attname, format_type(atttypid, -1) FROM pg_attribute WHERE attrelid = $1::regclass AND attnum > 0"
        self.types = dict(self.connection.execute(f"{sql} AND NOT attisdropped", [table.relation]).fetchall())

    @contextmanager
    def transaction(self) -> Iterator[None]:
        wait = LONGEST_WAIT_IN_A_QUEUE if self._writing else f"{SECONDS_TO_WAIT}s"
        with self.connection.transaction():
            self.connection.execute(
                "SET TRANSACTION ISOLATION LEVEL READ COMMITTED" + ", READ ONLY" * (not self._writing) + "; "
                f"SET LOCAL TIME ZONE 'UTC'; SET LOCAL DateStyle = ISO; SET LOCAL lock_timeout = '{wait}'; "
                f"SET LOCAL idle_in_transaction_session_timeout = '10s'; {SEE_ALL_ROWS}"
            )
            yield

    def revise_batch(self, batch: Entries, revision: Revision) -> None:
        """Gives way to the application: a batch that meets a lock is rolled back, and tried again in halves."""
        from psycopg.errors import DeadlockDetected, LockNotAvailable

        if len(batch) == 1:
            return _patiently(partial(super().revise_batch, batch, revision))
        with suppress(DeadlockDetected, LockNotAvailable):
            return super().revise_batch(batch, revision)
        self.revise_batch(batch[: len(batch) // 2], revision)
        return self.revise_batch(batch[len(batch) // 2 :], revision)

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
        sql += " FOR NO KEY UPDATE OF t NOWAIT" * self._writing
        found: dict[int, Record | None] = {}
        for position, *cells in self.connection.execute(sql, parameters).fetchall():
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
        """A column that cannot be checked and dropped in a moment stays, empty."""
        from psycopg import errors

        def drop() -> None:
            with self.transaction():
                self.connection.execute(
                    f"SET LOCAL row_security = off; SET LOCAL statement_timeout = 500; LOCK {self.table.relation}"
                )
                self._drop_if_empty(name)

        in_use = errors.DependentObjectsStillExist, errors.LockNotAvailable, errors.InsufficientPrivilege
        with suppress(*in_use, errors.QueryCanceled):
            _patiently(drop)


def _patiently(step: Callable[[], None]) -> None:
    """Try a transaction until it gets its locks. Between tries it holds none, and stands in no queue."""
    from psycopg.errors import DeadlockDetected, LockNotAvailable

    deadline = time.monotonic() + SECONDS_TO_WAIT
    while time.monotonic() < deadline:
        with suppress(DeadlockDetected, LockNotAvailable):
            return step()
        time.sleep(SECONDS_BETWEEN_TRIES)
    return step()


def _as_text(value: Any) -> str | None:
    value = native(value)
    if isinstance(value, bytes):
        return f"\\x{value.hex()}"
    return value if value is None or isinstance(value, str) else json.dumps(value)
