"""The log in a SQLite file."""

import sqlite3
import time
from collections.abc import Iterable
from contextlib import suppress
from typing import Any

from memlab.errors import InputError, MemlabError
from memlab.ledger.core.entries import FORMAT, STATEMENTS, Fact, decode_fact
from memlab.ledger.core.instants import now
from memlab.ledger.storage import queries
from memlab.ledger.storage.log import NO_PARAMETERS, PAGE, Indexer, Log, Parameters, View, check_format

APPLICATION_ID = int.from_bytes(b"mlab")

_SCHEMA = f"""{queries.SCHEMA.format(seq="integer PRIMARY KEY", name="text NOT NULL")}
CREATE VIRTUAL TABLE ledger_words USING fts5 (
    words, content='', detail=none, columnsize=0, tokenize="ascii tokenchars _"
);
CREATE TABLE ledger_words_upto (seq integer NOT NULL);
INSERT INTO ledger_words_upto VALUES (0);
PRAGMA application_id = {APPLICATION_ID};
PRAGMA user_version = {FORMAT}"""


def _is_busy(error: sqlite3.Error) -> bool:
    return getattr(error, "sqlite_errorname", "").startswith("SQLITE_BUSY")


class SQLiteLog(Log):
    BY_SEQ = "ledger_log NOT INDEXED"

    def __init__(self, path: str, tenant: str, indexer: Indexer, *, timeout: float, fsync: bool) -> None:
        super().__init__(tenant, path, indexer)
        self._timeout = timeout
        try:
            self._connection = sqlite3.connect(
                path, timeout=min(timeout, 0.02), isolation_level=None, check_same_thread=False
            )
        except sqlite3.Error as error:
            raise InputError(f"cannot open {path}: name a file in a folder that exists ({error})") from None
        self._cursor = self._connection.cursor()
        try:
            if not self._is_ledger():
                self._create()
            self.change(f"PRAGMA synchronous = {'FULL' if fsync else 'NORMAL'}")
            self.change("PRAGMA cache_size = -65536")
        except BaseException:
            self.close()
            raise

    def _is_ledger(self) -> bool:
        [(application, version, tables)] = self.rows(
            "SELECT *, (SELECT count(*) FROM sqlite_master) FROM pragma_application_id, pragma_user_version"
        )
        if tables and application != APPLICATION_ID:
            raise InputError(f"{self.name} is a SQLite database, but not a ledger: name a ledger, or a new file")
        check_format(version, self.name)
        return bool(tables)

    def _create(self) -> None:
        self.change("PRAGMA journal_mode = WAL")
        self.change("BEGIN IMMEDIATE")
        if not self._is_ledger():
            for statement in _SCHEMA.split(";"):
                self.change(statement)
        self.change("COMMIT")

    def rows(self, sql: str, parameters: Parameters = NO_PARAMETERS) -> list[Any]:
        with self.lock:
            try:
                return self._cursor.execute(sql, parameters).fetchall()
            except sqlite3.Error as error:
                return self._retried(sql, parameters, error).fetchall()

    def change(self, sql: str, parameters: Parameters = NO_PARAMETERS) -> int:
        if self.failed and self.depth:
            raise self.abandoned()
        try:
            return self._cursor.execute(sql, parameters).rowcount
        except sqlite3.Error as error:
            return self._retried(sql, parameters, error).rowcount

    def _retried(self, sql: str, parameters: Parameters, error: sqlite3.Error) -> sqlite3.Cursor:
        """Wait for a lock in short steps: SQLite's own wait would ignore Ctrl-C, and be unfair to writers."""
        deadline = time.monotonic() + self._timeout
        while _is_busy(error) and time.monotonic() < deadline:
            time.sleep(0.001)
            try:
                return self._cursor.execute(sql, parameters)
            except sqlite3.Error as again:
                error = again
        self.failed = True
        if _is_busy(error):
            raise self.locked(self._timeout) from None
        if getattr(error, "sqlite_errorname", "") == "SQLITE_NOTADB":
            raise InputError(f"{self.name} is not a ledger: name a ledger, or a new file") from None
        advice = ": check that the disk has room" if "I/O" in str(error) else ""
        raise MemlabError(f"{self.name}: {error}{advice}") from None

    def take_write_lock(self) -> tuple[int, int]:
        self.change("BEGIN IMMEDIATE")
        return self.last_seq(), now()

    def last_seq(self) -> int:
        return self.rows("SELECT max(seq) FROM ledger_log")[0][0] or 0

    def rollback(self) -> None:
        with suppress(sqlite3.Error):
            self._connection.rollback()

    def around(self, view: View, subject: str, key: str, first: int, last: int) -> tuple[list[Fact], bool]:
        # One statement for all of this would need temporary tables, which cost many times the rest of a read.
        rows = self.select(_near, view, subject=subject, key=key, first=first, last=last)
        entries = [decode_fact(body) for body, family, _ in rows if body and not family]
        if len(entries) == len(rows):
            return entries, False
        view = view._replace(stored=min(view.stored, rows[0][2]))
        for family in {family for _, family, _ in rows if family}:
            entries += self.seen(queries.family, view, id=family)
        return entries, rows[-1][0] is None and bool(self.select(queries.gap, view, subject=subject, key=key))

    def index_words(self) -> None:
        pending = "SELECT seq, tenant_id, body FROM ledger_log WHERE seq > (SELECT seq FROM ledger_words_upto)"
        while self.rows("SELECT 1 FROM ledger_words_upto WHERE seq < (SELECT max(seq) FROM ledger_log)"):
            with self.transaction():
                rows = self.rows(f"{pending} ORDER BY seq LIMIT {PAGE}")
                for seq, tenant, body in rows:
                    if (fact := decode_fact(body)).act in STATEMENTS:
                        row = {"seq": seq, "words": self.indexer(tenant, fact)}
                        self.change("INSERT INTO ledger_words (rowid, words) VALUES ($seq, $words)", row)
                if rows:
                    self.change("UPDATE ledger_words_upto SET seq = $seq", {"seq": rows[-1][0]})

    def matching(self, view: View, *groups: Iterable[str]) -> set[int]:
        query = " AND ".join('("' + '" OR "'.join(group) + '")' for group in groups)
        return {seq for (seq,) in self.select(_matching, view, words=query)}

    def _forget_words(self) -> None:
        self.change("INSERT INTO ledger_words (ledger_words) VALUES ('delete-all')")
        self.change("UPDATE ledger_words_upto SET seq = 0")

    def rebuild(self) -> None:
        self.change("REINDEX ledger_log")
        self._forget_words()

    def forget(self, removed: list[Fact]) -> None:
        self._forget_words()

    def scrub(self) -> None:
        self.change("VACUUM")
        deadline = time.monotonic() + self._timeout
        while self.rows("PRAGMA wal_checkpoint(TRUNCATE)")[0][0]:
            if time.monotonic() > deadline:
                raise MemlabError(f"{self.name}: another connection is in the middle of a read")

    def close(self) -> None:
        self._connection.close()


def _near(seen: queries.Seen) -> str:
    """With a last, empty row if the key has numbered sources. The last `seq` holds later queries to this snapshot."""
    return f"""SELECT *, (SELECT max(seq) FROM ledger_log)
        FROM ({queries.near(seen)} UNION ALL SELECT NULL, NULL WHERE {queries.IS_NUMBERED})"""


def _matching(seen: queries.Seen) -> str:
    return f"""SELECT seq FROM ledger_words CROSS JOIN ledger_log e ON e.seq = ledger_words.rowid
        WHERE ledger_words MATCH $words AND {seen("e")}"""
