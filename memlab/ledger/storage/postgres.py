"""The log in PostgreSQL."""

import re
from collections.abc import Iterable
from contextlib import suppress
from functools import lru_cache
from importlib.resources import files
from typing import Any

import psycopg
from psycopg.pq import TransactionStatus
from psycopg.sql import Identifier, Literal
from psycopg.types.numeric import Int8BinaryDumper
from psycopg.types.string import StrBinaryDumper

from memlab.errors import InputError, MemlabError
from memlab.ledger.core.entries import FORMAT, Fact, decode_fact
from memlab.ledger.core.instants import PAST
from memlab.ledger.storage import projection, queries
from memlab.ledger.storage.log import NO_PARAMETERS, Log, Parameters, View, check_format
from memlab.ledger.storage.projection import Projector
from memlab.ledger.storage.word_index import Indexer

_TABLES = "ledger_log, ledger_words, locked_facts, evidence_refs"
# Every query is written for an index. A plan made while the tables were nearly empty must not scan them once full.
_SETTINGS = {
    "TimeZone": "UTC",
    "DateStyle": "ISO",
    "jit": "off",
    "max_parallel_workers_per_gather": "0",
    "enable_seqscan": "off",
    "enable_sort": "off",
    "plan_cache_mode": "force_generic_plan",
}


class PostgresLog(Log):
    def __init__(
        self, settings: dict[str, Any], tenant: str, indexer: Indexer, *, create: bool, timeout: float
    ) -> None:
        self._settings = settings
        place = ":".join(str(self._settings[part]) for part in ("host", "port") if part in self._settings)
        super().__init__(tenant, f"postgresql://{place}/{self._settings.get('dbname', '')}", indexer)
        self._timeout = timeout
        self._closed = False
        self._derived_upto = PAST
        self._connect()
        try:
            self._open_schema(create)
        except BaseException:
            self.close()
            raise
        name = Literal(tenant).as_string(self._connection)
        self._locking = f"""SELECT pg_advisory_xact_lock('ledger_log'::regclass::integer, hashtext({name}));
            SELECT coalesce(max(seq), 0), (extract(epoch FROM clock_timestamp()) * 1000000)::bigint
            FROM ledger_log WHERE tenant_id = {name}"""

    def _connect(self) -> None:
        settings = _SETTINGS | {"lock_timeout": str(max(1, round(self._timeout * 1000)))}
        try:
            self._connection = psycopg.connect(autocommit=True, prepare_threshold=None, **self._settings)
            self._connection.adapters.register_dumper(int, Int8BinaryDumper)
            self._connection.adapters.register_dumper(str, StrBinaryDumper)
            self._cursor = psycopg.RawCursor(self._connection)
            # A pooler makes up the process id that it gives a client. Behind one, other clients share the session,
            # so nothing may outlast a transaction: no setting and no prepared statement.
            [(process,)] = self._cursor.execute("SELECT pg_backend_pid()").fetchall()
            self._pooled = process != self._connection.info.backend_pid
            self._begin = "BEGIN ISOLATION LEVEL READ COMMITTED"
            if self._pooled:
                self._begin += "".join(f"; SET LOCAL {name} = {value}" for name, value in settings.items())
            else:
                self._cursor.execute("; ".join(f"SET {name} = {value}" for name, value in settings.items()))
                self._connection.prepare_threshold = 0
        except psycopg.Error as error:
            raise MemlabError(f"cannot connect to {self.name}: {_first_line(error)}") from None

    def _open_schema(self, create: bool) -> None:
        exists = "SELECT 1 FROM pg_class WHERE relname = 'ledger_format' AND pg_table_is_visible(oid)"
        if not self.rows(exists):
            if not create:
                raise InputError(f"there is no ledger at {self.name}")
            self._execute(f"{self._begin}; SELECT pg_advisory_xact_lock(hashtext('memlab ledger schema'))")
            if not self.rows(exists):
                self._execute(queries.SCHEMA.format(seq="bigint NOT NULL", name='text COLLATE "C" NOT NULL'))
                self._execute(queries.BY_TIME)
                self._execute(files(__package__).joinpath("postgres.sql").read_text("utf-8"))
                self.change(f"INSERT INTO ledger_format VALUES ({FORMAT})")
            self.change("COMMIT")
        check_format(self.rows("SELECT max(version) FROM ledger_format")[0][0], self.name)
        for (role,) in self.rows(
            """SELECT current_user WHERE row_security_active('ledger_log')
            AND NOT EXISTS (SELECT 1 FROM ledger_grants WHERE tenant_id = $tenant)""",
            {"tenant": self.tenant},
        ):
            raise MemlabError(f"role {role} has no access to tenant {self.tenant!r}: the owner gives it with grant()")

    def _execute(self, sql: str, parameters: Parameters = NO_PARAMETERS) -> psycopg.RawCursor[Any]:
        if self.depth and self.failed:
            raise self.abandoned()
        if self._connection.closed and not (self._closed or self.depth):
            self._connect()
        sql, names = _numbered(sql) if parameters else (sql, ())
        try:
            return self._cursor.execute(sql, [parameters[name] for name in names] or None, prepare=bool(names))
        except psycopg.Error as error:
            self.failed = True
            if isinstance(error, psycopg.errors.LockNotAvailable):
                raise self.locked(self._timeout) from None
            if self._connection.broken:
                raise MemlabError(f"the connection to {self.name} was lost: it is safe to try again") from None
            raise MemlabError(f"{self.name}: {_first_line(error)}") from None

    def rows(self, sql: str, parameters: Parameters = NO_PARAMETERS) -> list[Any]:
        with self.lock:
            if not self._pooled or self._connection.info.transaction_status == TransactionStatus.INTRANS:
                return self._execute(sql, parameters).fetchall()
            try:
                self._execute(self._begin)
                return self._execute(sql, parameters).fetchall()
            finally:
                if not self.depth:
                    self.rollback()

    def change(self, sql: str, parameters: Parameters = NO_PARAMETERS) -> int:
        return self._execute(sql, parameters).rowcount

    def take_write_lock(self) -> tuple[int, int]:
        cursor = self._execute(f"{self._begin}; {self._locking}")
        while cursor.nextset():
            pass
        [(last, time)] = cursor.fetchall()
        self._derived_upto = last
        return last, time

    def commit(self) -> None:
        Projector(self, stamps_index=self._derived_upto <= 0).project(self.everything(self._derived_upto))
        super().commit()

    def rollback(self) -> None:
        with suppress(psycopg.Error):
            self._connection.rollback()

    def around(self, view: View, subject: str, key: str, first: int, last: int) -> tuple[list[Fact], bool]:
        rows = self.select(_around, view, subject=subject, key=key, first=first, last=last)
        entries = [decode_fact(body) for (body,) in rows if body]
        return entries, len(entries) < len(rows)

    def extend_index(self) -> None:
        """Each commit has done so."""

    def index_is_stale(self) -> bool:
        stamped = "SELECT 1 FROM ledger_words WHERE words @@ $stamp::text::tsquery AND tenant_id = $tenant"
        return bool(self.last_seq()) and not self.rows(stamped, {"stamp": self.indexer.stamp, "tenant": self.tenant})

    def reset_index(self) -> None:
        self.change("DELETE FROM ledger_words WHERE tenant_id = $tenant", {"tenant": self.tenant})
        if not self.rows("SELECT 1 FROM pg_class WHERE relname = 'ledger_by_time' AND pg_table_is_visible(oid)"):
            self.change(queries.BY_TIME)
        Projector(self, stamps_index=True).index(self.everything())

    def search_index(self, view: View | None, groups: Iterable[Iterable[str]], most: int) -> str | None:
        words = " & ".join("('" + "' | '".join(group) + "')" for group in groups)
        given = {"words": words, "most": most, "tenant": self.tenant}
        [(found,)] = self.select(_matching, view, **given) if view else self.rows(_matching(None), given)
        return None if found is None else str(found)

    def rebuild(self) -> None:
        for table in ("ledger_words", "locked_facts", "evidence_refs"):
            self.change(f"DELETE FROM {table} WHERE tenant_id = $tenant", {"tenant": self.tenant})
        self._derived_upto = PAST

    def forget(self, removed: list[Fact]) -> None:
        slots = sorted({(entry.subject, entry.key) for entry in removed})
        of_slots = "(SELECT * FROM unnest($subjects::text[], $keys::text[]))"
        names = {"tenant": self.tenant, "subjects": [slot[0] for slot in slots], "keys": [slot[1] for slot in slots]}
        for table in ("locked_facts", "evidence_refs"):
            self.change(f"DELETE FROM {table} WHERE tenant_id = $tenant AND (entity_id, fact_key) IN {of_slots}", names)
        remaining = self.rows(
            f"""SELECT seq, body FROM ledger_log
                WHERE tenant_id = $tenant AND (subject, key) IN {of_slots} {queries.IN_ORDER}""",
            names,
        )
        self.change(
            f"""DELETE FROM ledger_words w WHERE tenant_id = $tenant AND seq > 0 AND NOT EXISTS (
                SELECT 1 FROM ledger_log e WHERE e.tenant_id = $tenant AND e.seq = w.seq
                AND (subject, key) NOT IN {of_slots})""",
            names,
        )
        Projector(self).project((seq, decode_fact(body)) for seq, body in remaining)

    def scrub(self) -> None:
        # The planner's statistics hold samples of values too, and ANALYZE replaces them.
        self.change(f"VACUUM (FULL, ANALYZE) {_TABLES}")

    def grant(self, role: str, writes: bool) -> None:
        grantee = Identifier(role).as_string(self._connection)
        with self.transaction():
            self.change(
                "INSERT INTO ledger_grants VALUES ($role::regrole, $tenant, $writes) "
                "ON CONFLICT (grantee, tenant_id) DO UPDATE SET writes = excluded.writes",
                {"role": grantee, "tenant": self.tenant, "writes": writes},
            )
            self.change(f"GRANT SELECT{', INSERT' if writes else ''} ON {_TABLES} TO {grantee}")
            if writes:
                self.change(f"GRANT UPDATE (tx_range) ON locked_facts TO {grantee}")

    def close(self) -> None:
        self._closed = True
        self._connection.close()


@lru_cache(maxsize=256)
def _numbered(sql: str) -> tuple[str, tuple[str, ...]]:
    """The statement with PostgreSQL's $1, $2 in place of names, and the names in that order."""
    names = tuple(dict.fromkeys(re.findall(r"\$(\w+)", sql)))
    return re.sub(r"\$(\w+)", lambda name: f"${names.index(name[1]) + 1}", sql), names


def _around(seen: queries.Seen) -> str:
    """With a NULL if a source of the key has a gap."""
    return f"""{projection.around(seen)}
        UNION ALL SELECT NULL WHERE CASE WHEN {queries.IS_NUMBERED} THEN EXISTS ({queries.gap(seen)}) END"""


def _matching(seen: queries.Seen | None) -> str:
    joined = f", LATERAL (SELECT 1 FROM ledger_log e WHERE e.seq = w.seq AND {seen('e')} OFFSET 0) e" if seen else ""
    return f"""SELECT json_agg(seq)::text FROM (SELECT w.seq FROM ledger_words w {joined}
        WHERE words @@ $words::text::tsquery AND w.tenant_id = $tenant ORDER BY w.seq DESC LIMIT $most) found"""


def _first_line(error: psycopg.Error) -> str:
    return str(error).strip().partition("\n")[0]
