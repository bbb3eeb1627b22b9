"""The ledger: one tenant's facts in a SQLite file or a PostgreSQL database."""

import os
from collections.abc import Callable, Iterable, Mapping, Sequence
from math import ceil
from pathlib import Path
from typing import Any, Self

from memlab._system.addresses import connection_settings, is_postgres_url, refuse_address
from memlab.errors import InputError
from memlab.ledger.core.answers import Ingested
from memlab.ledger.core.checks import name_of
from memlab.ledger.core.entries import Fact
from memlab.ledger.reader import Reader
from memlab.ledger.storage.erasure import erase
from memlab.ledger.storage.log import Log
from memlab.ledger.storage.queries import IN_ORDER
from memlab.ledger.storage.sqlite import SQLiteLog
from memlab.ledger.storage.transfer import export_log, import_log
from memlab.ledger.storage.word_index import Indexer
from memlab.ledger.writer import Writer

File = str | os.PathLike[str]
SECONDS_TO_CONNECT = 10


def _searchable(tenant: str, facts: Sequence[Fact]) -> Iterable[str]:
    # Imported here, so that a program that only writes and reads a file by key never loads the extractor.
    from memlab.ledger.recall.words import searchable

    return searchable(tenant, facts)


# Raise the version whenever a statement gets other tokens than before: each ledger then rebuilds its index.
INDEXER = Indexer(version=14, tokens=_searchable)


class Ledger(Writer, Reader):
    """Open the ledger at a path, at ":memory:" or at a postgresql:// URL. It is made if need be, unless not `create`.

    `timeout` is how many seconds to wait for another writer. A SQLite write always survives a killed process; with
    `fsync` it survives a power cut too.
    """

    def __init__(
        self, database: File, *, tenant: str = "default", create: bool = True, timeout: float = 30, fsync: bool = False
    ) -> None:
        self._log = _open(os.fspath(database), name_of(tenant, "tenant"), create, timeout, fsync)
        self._log.renew_index()

    def ingest(
        self,
        log: File | Iterable[Any],
        *,
        subject: str | None = None,
        scope: str | None = None,
        observer: str | None = None,
        tz: str | None = None,
        date_order: str | None = None,
        language: str | None = None,
        fields: Mapping[str, str] | None = None,
        table: str | None = None,
        jobs: int | None = 1,
        progress: Callable[[float, float | None], None] | None = None,
    ) -> Ingested:
        """Store the claims of a log, or of messages in memory, with their bounds, endings and turns. Each goes in once.

        `subject` says whose log it is. `jobs=None` reads with one process a core.
        """
        # Imported here, so that a program that only writes and reads by key never loads the extractor.
        from memlab.extractor import language_named
        from memlab.ledger.ingest.run import Ingest
        from memlab.ledger.ingest.turns import Matcher
        from memlab.sources.logs import read_transcripts
        from memlab.temporal.calendar import date_order_named

        transcripts = read_transcripts(log, tz=tz, date_order=date_order, fields=fields, table=table)
        for what, name in (("subject", subject), ("scope", scope), ("observer", observer)):
            if name is not None:
                name_of(name, what)
        matcher = Matcher(tz is not None, date_order_named(date_order), language_named(language))
        return Ingest(self, self._log, observer, matcher).run(transcripts, subject, scope, jobs, progress)

    def erase(self, subject: str, *, mentions: bool = False) -> Fact:
        """Remove a subject from every snapshot and index, and from the storage itself.

        With `mentions`, also remove other subjects' facts that name it. The receipt's value is the number of entries.
        """
        return erase(self._log, name_of(subject, "subject"), mentions)

    def erasures(self) -> list[Fact]:
        """The receipts of past erasures."""
        return self._log.facts(f"subject = '' AND key = '' AND stream = '' {IN_ORDER}")

    def export(self, path: File) -> int:
        """Write the tenant's whole log as JSON Lines, and return the number of entries."""
        return export_log(self._log, Path(path))

    def import_(self, path: File) -> int:
        """Fill an empty tenant from an export, with the same ids and system times. All of it is written, or none."""
        return import_log(self._log, Path(path))

    def rebuild(self) -> None:
        """Throw away the search index and the projection, and derive them again from the log."""
        with self._log.transaction():
            self._log.rebuild()

    def grant(self, role: str, *, writes: bool = False) -> None:
        """Let an existing PostgreSQL role read this tenant and no other, in plain SQL too."""
        self._log.grant(name_of(role, "role"), writes)

    def close(self) -> None:
        with self._log.lock:
            self._log.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self.close()

    def __repr__(self) -> str:
        return f"Ledger({self._log.name!r}, tenant={self._log.tenant!r})"


def _open(database: str, tenant: str, create: bool, timeout: float, fsync: bool) -> Log:
    if is_postgres_url(database):
        settings = connection_settings(database, ceil(min(timeout, SECONDS_TO_CONNECT)))
        from memlab.ledger.storage.postgres import PostgresLog

        return PostgresLog(settings, tenant, INDEXER, create=create, timeout=timeout)
    refuse_address(database)
    if not database:
        raise InputError("a ledger is the path of a SQLite file, or a postgresql:// URL")
    if not create and not os.path.isfile(database):
        raise InputError(f"there is no ledger at {database}")
    return SQLiteLog(database, tenant, INDEXER, timeout=timeout, fsync=fsync)
