"""Behind PgBouncer in transaction mode, the application gets the ledger's server connection next."""

import pytest

from memlab import Ledger, MemlabError
from tests.ledger.model import month

psycopg = pytest.importorskip("psycopg", reason="needs the postgres extra")


def session(url):
    with psycopg.connect(url, autocommit=True) as application:
        return [
            application.execute(query).fetchall()
            for query in (
                "SELECT pg_backend_pid()",
                "SELECT name, setting FROM pg_settings WHERE source = 'session'",
                "SELECT name FROM pg_prepared_statements",
                "SELECT objid FROM pg_locks WHERE locktype = 'advisory' AND pid = pg_backend_pid()",
            )
        ]


def test_nothing_outlasts_a_transaction(pgbouncer_url):
    before = session(pgbouncer_url)
    with Ledger(pgbouncer_url) as first, Ledger(pgbouncer_url) as second:
        for number, ledger in enumerate([first, second] * 4, 1):
            fact = ledger.evolve("ada", "city", f"Town {number}", valid_from=month(number), recorded_at=month(number))
            assert ledger.as_of("ada", "city", stored_at=fact.stored_at).value == f"Town {number}"
            assert session(pgbouncer_url) == before
        assert [hit.value for hit in first.recall("Where do I live?")] == ["Town 8"]
        with pytest.raises(MemlabError, match="does not exist"):
            first.grant("nobody_of_that_name")
        first.rebuild()
        assert second.erase("ada").value == 8
        assert session(pgbouncer_url) == before


def test_the_ledgers_own_queries_have_its_settings(pgbouncer_url):
    with Ledger(pgbouncer_url, timeout=3) as ledger:
        assert ledger._log.rows("SHOW enable_seqscan") == [("off",)]
        with ledger.batch():
            assert ledger._log.rows("SHOW lock_timeout") == [("3s",)]
