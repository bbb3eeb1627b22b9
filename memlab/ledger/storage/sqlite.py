"""The log in a SQLite file."""

import os
import sqlite3
import time
from collections.abc import Iterable
from contextlib import suppress
from itertools import groupby
from operator import itemgetter
from pathlib import Path
from typing import Any

from memlab._system.outputs import create_private
from memlab.errors import InputError, MemlabError
from memlab.ledger.core.entries import FORMAT, Fact, decode_fact
from memlab.ledger.core.instants import now
from memlab.ledger.storage import queries
from memlab.ledger.storage.log import NO_PARAMETERS, PAGE, Log, Parameters, View, check_format
from memlab.ledger.storage.word_index import Indexer, written_together

APPLICATION_ID = int.from_bytes(b"mlab")

_SCHEMA = f"""{queries.SCHEMA.format(seq="integer PRIMARY KEY", name="text NOT NULL")}
CREATE VIRTUAL TABLE ledger_words USING fts5 (
    words, content='', detail=none, columnsize=0, tokenize="ascii tokenchars _"
);
CREATE TABLE ledger_words_upto (seq integer NOT NULL);
INSERT INTO ledger_words_upto VALUES (0);
PRAGMA application_id = {APPLICATION_ID};
PRAGMA user_version = {FORMAT}"""
_INDEX = "INSERT INTO ledger_words (rowid, words) VALUES ($seq, $words)"


def _is_busy(error: sqlite3.Error) -> bool:
    return getattr(error, "sqlite_errorname", "").startswith("SQLITE_BUSY")


def _frozen_state(file: Path | None) -> int | None:
    """When a closed ledger in a read-only folder last changed. With no place for a -wal file, it opens as immutable."""
    if file is None or not os.path.isfile(file) or os.access(file.parent, os.W_OK) or os.path.exists(f"{file}-wal"):
        return None
    return file.stat().st_mtime_ns + 1


class SQLiteLog(Log):
    BY_SEQ = "ledger_log e NOT INDEXED"

    def __init__(self, path: str, tenant: str, indexer: Indexer, *, timeout: float, fsync: bool) -> None:
        super().__init__(tenant, path, indexer)
        self._timeout = timeout
        self._file = None if path == ":memory:" else Path(os.path.realpath(path))
        if self._file:
            with suppress(OSError):  # Connecting says what is wrong.
                create_private(self._file)
        self._connect()
        try:
            if not self._is_ledger():
                self._create()
            self.change(f"PRAGMA synchronous = {'FULL' if fsync else 'NORMAL'}")
            self.change("PRAGMA cache_size = -65536")
        except BaseException:
            self.close()
            raise

    def _connect(self) -> None:
        self._frozen = _frozen_state(self._file)
        uri = f"{self._file.as_uri()}?immutable={int(bool(self._frozen))}" if self._file else self.name
        try:
            self._connection = sqlite3.connect(
                uri, uri=True, timeout=min(self._timeout, 0.02), isolation_level=None, check_same_thread=False
            )
        except sqlite3.Error as error:
            advice = (
                "only its owner may read it" if os.path.isfile(self.name) else "name a file in a folder that exists"
            )
            raise InputError(f"cannot open {self.name}: {advice} ({error})") from None
        self._cursor = self._connection.cursor()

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
            self.reset_index()
        self.change("COMMIT")

    def rows(self, sql: str, parameters: Parameters = NO_PARAMETERS) -> list[Any]:
        with self.lock:
            if self._frozen and self._frozen != _frozen_state(self._file):
                self.close()
                self._connect()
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

    def extend_index(self) -> None:
        while self.rows("SELECT 1 FROM ledger_words_upto WHERE seq < (SELECT max(seq) FROM ledger_log)"):
            with self.transaction():
                for tenant, rows in groupby(page := self._unindexed(PAGE), key=itemgetter(0)):
                    for seq, words in self.indexer.rows(tenant, (row[1:] for row in rows)):
                        self.change(_INDEX, {"seq": seq, "words": words})
                if page:
                    self.change("UPDATE ledger_words_upto SET seq = $seq", {"seq": page[-1][1]})

    def _unindexed(self, limit: int) -> list[tuple[str, int, Fact]]:
        """A page of entries that ends with a whole turn."""
        pending = "SELECT tenant_id, seq, body FROM ledger_log WHERE seq > (SELECT seq FROM ledger_words_upto)"
        page = [
            (tenant, seq, decode_fact(body)) for tenant, seq, body in self.rows(f"{pending} ORDER BY seq LIMIT {limit}")
        ]
        if len(page) < limit:
            return page
        last = written_together(page[-1][2])
        while page and written_together(page[-1][2]) == last:
            page.pop()
        return page or self._unindexed(2 * limit)

    def search_index(self, view: View | None, groups: Iterable[Iterable[str]], most: int) -> str | None:
        words = " AND ".join('("' + '" OR "'.join(group) + '")' for group in groups)
        given = {"words": words, "most": most}
        [(found,)] = self.select(_matching, view, **given) if view else self.rows(_matching(None), given)
        return str(found)

    def index_is_stale(self) -> bool:
        return not self.rows(
            "SELECT 1 FROM ledger_words WHERE ledger_words MATCH $stamp", {"stamp": self.indexer.stamp}
        )

    def reset_index(self) -> None:
        self.change(queries.BY_TIME)
        self.change("INSERT INTO ledger_words (ledger_words) VALUES ('delete-all')")
        self.change(_INDEX, {"seq": 0, "words": self.indexer.stamp})
        self.change("UPDATE ledger_words_upto SET seq = 0")

    def rebuild(self) -> None:
        self.change("REINDEX ledger_log")
        self.reset_index()

    def forget(self, removed: list[Fact]) -> None:
        self.reset_index()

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


def _matching(seen: queries.Seen | None) -> str:
    joined = f"CROSS JOIN ledger_log e ON e.seq = ledger_words.rowid AND {seen('e')}" if seen else ""
    return f"""SELECT json_group_array(seq) FROM (
        SELECT ledger_words.rowid AS seq FROM ledger_words {joined} WHERE ledger_words MATCH $words
        ORDER BY ledger_words.rowid DESC LIMIT $most)"""
