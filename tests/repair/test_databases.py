"""Plain tables, in SQLite and in a real PostgreSQL."""

import json
import sqlite3
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from datetime import UTC, date, datetime

import pytest

import memlab
from memlab.auditor.repair import Unwritable
from memlab.repair.targets import base, sql
from tests.repair.rows import ADDED, ROWS, many

COLUMNS = "user_id text, text text, happened_at timestamptz, created_at timestamptz"


class Database:
    def __init__(self, source, connection):
        self.source, self.run = source, connection.execute
        self.is_sqlite = isinstance(connection, sqlite3.Connection)
        self._connection = connection

    def fill(self, columns=f"id text PRIMARY KEY, {COLUMNS}", rows=ROWS, table="memories"):
        self.run(f"CREATE TABLE {table} ({columns})")
        marks = ", ".join(["?" if self.is_sqlite else "%s"] * len(rows[0]))
        self.run("BEGIN")
        insert = f"INSERT INTO {table if self.is_sqlite else table.replace('%', '%%')} VALUES ({marks})"
        self._connection.cursor().executemany(insert, [list(row.values()) for row in rows])
        self.run("COMMIT")
        return self.rows(table)

    def rows(self, table="memories"):
        cursor = self.run(f"SELECT * FROM {table} ORDER BY 1")
        return {row[0]: dict(zip([column[0] for column in cursor.description], row, strict=True)) for row in cursor}


@pytest.fixture
def sqlite(tmp_path):
    with closing(sqlite3.connect(tmp_path / "store.db", isolation_level=None)) as connection:
        yield Database(tmp_path / "store.db", connection)


@pytest.fixture
def postgres(postgres_url):
    import psycopg

    with psycopg.connect(postgres_url, autocommit=True) as connection:
        yield Database(postgres_url, connection)


@pytest.fixture(params=["sqlite", "postgres"])
def database(request):
    return request.getfixturevalue(request.param)


def instant(cell):
    return datetime.fromisoformat(cell) if isinstance(cell, str) else cell


@pytest.mark.parametrize("key", ["PRIMARY KEY (id)", "PRIMARY KEY (user_id, id)", "CHECK (id <> '')"])
def test_a_table_gains_columns_and_loses_them_again(database, plan, key):
    table = '"my ""memories"" 100%"'
    before = database.fill(f"id text, {COLUMNS}, {key}", table=table)
    assert memlab.plan_repair(database.source, plan, tz="Asia/Tokyo").new_columns == [
        "valid_to",
        "valid_kind",
        "valid_from",
    ]
    assert database.rows(table) == before
    assert [memlab.apply_repair(database.source, plan).written for _ in range(2)] == [3, 0]
    after = database.rows(table)
    assert instant(after["move"]["valid_from"]).date() == date(2025, 8, 2)
    assert (instant(after["job"]["valid_to"]).date(), after["job"]["valid_to_precision"]) == (
        date(2025, 12, 1),
        "month",
    )
    assert all(after[id].items() >= row.items() for id, row in before.items())
    assert memlab.apply_repair(database.source, plan, overwrite=True).written == 2
    assert instant(database.rows(table)["move"]["happened_at"]) == datetime(2025, 8, 2, tzinfo=UTC)
    assert memlab.audit(database.source).contradicted == 0
    assert memlab.undo_repair(database.source, plan).written == 3
    assert database.rows(table) == before


def test_a_json_column_gets_the_bounds_and_keeps_its_numbers(database, plan):
    meta = '{{"score": 0.10000000000000000001, "happened_at": "{happened_at}"}}'
    rows = [
        {"id": n, "text": row["text"], "at": row["created_at"], "meta": meta.format(**row)}
        for n, row in enumerate(ROWS)
    ]
    database.fill("id integer PRIMARY KEY, text text, created_at timestamptz, meta jsonb", rows)

    def cell():
        return database.run("SELECT CAST(meta AS text) FROM memories WHERE id = 2").fetchone()[0]

    memlab.plan_repair(database.source, plan)
    memlab.apply_repair(database.source, plan)
    assert json.loads(cell()).items() >= ADDED["move"].items()
    memlab.undo_repair(database.source, plan)
    assert cell() == rows[2]["meta"]


@pytest.mark.parametrize(
    ("type", "old", "new"),
    [
        ("date", "2025-10-14", date(2025, 8, 2)),
        ("date", None, date(2025, 8, 2)),
        ("timestamp", "2025-10-14 16:05:30.123456", datetime(2025, 8, 2)),
        ("bigint", 1760457930250, 1754092800000),
        ("bigint", None, 1754092800),
        ("numeric", "1760457930.123456", 1754092800),
        ("double precision", 1760457930.123456, 1754092800),
    ],
)
def test_overwrite_fits_the_type_of_the_column(postgres, plan, type, old, new):
    columns = f"id bytea PRIMARY KEY, user_id text, text text, happened_at {type}, created_at timestamptz"
    before = postgres.fill(columns, [ROWS[2] | {"id": b"\0\xff", "happened_at": old}])
    memlab.plan_repair(postgres.source, plan, overwrite=True)
    assert [memlab.apply_repair(postgres.source, plan).already for _ in range(2)] == [0, 1]
    assert postgres.rows()[b"\0\xff"]["happened_at"] == new
    memlab.undo_repair(postgres.source, plan)
    assert postgres.rows() == before


def test_changed_and_deleted_rows_are_skipped(database, plan):
    database.fill()
    memlab.plan_repair(database.source, plan)
    database.run("UPDATE memories SET text = 'Moved to Bruges' WHERE id = 'move'")
    database.run("DELETE FROM memories WHERE id = 'job'")
    outcome = memlab.apply_repair(database.source, plan)
    assert (outcome.written, outcome.changed, outcome.missing) == (1, 1, 1)
    assert database.rows()["move"]["valid_from"] is None


@pytest.mark.parametrize("change", ["UPDATE memories SET text = 'Thought about leaving'", "DELETE FROM memories"])
def test_an_end_whose_source_has_changed_is_skipped(database, plan, change):
    database.fill()
    memlab.plan_repair(database.source, plan)
    database.run(f"{change} WHERE id = 'left'")
    assert memlab.apply_repair(database.source, plan).skipped_ids == ["job", "left"]


def test_a_date_whose_text_has_changed_is_cleared(database, plan):
    database.fill()
    for _ in range(2):
        memlab.plan_repair(database.source, plan, tz="America/Denver")
        assert memlab.apply_repair(database.source, plan).written
        database.run("UPDATE memories SET text = 'Likes Lisbon' WHERE id = 'move'")
    assert [id for id, row in database.rows().items() if row["valid_from"]] == ["left"]


def test_undo_keeps_a_column_that_the_application_has_begun_to_use(database, plan):
    database.fill()
    memlab.plan_repair(database.source, plan)
    memlab.apply_repair(database.source, plan)
    database.run("UPDATE memories SET valid_from = '2020-01-02T00:00:00Z' WHERE id = 'tea'")
    database.run("CREATE VIEW ends AS SELECT valid_to FROM memories")
    memlab.undo_repair(database.source, plan)
    rows = database.rows()
    assert [id for id, row in rows.items() if row["valid_from"] or row["valid_to"]] == ["tea"]
    assert "valid_from_precision" not in rows["tea"]


def test_a_trigger_that_moves_a_clock_rolls_the_write_back(database, plan):
    before = database.fill()
    if database.is_sqlite:
        body = "UPDATE memories SET created_at = CURRENT_TIMESTAMP WHERE id = new.id"
        database.run(f"CREATE TRIGGER touch AFTER UPDATE ON memories BEGIN {body}; END")
    else:
        body = "BEGIN new.created_at = now(); RETURN new; END"
        database.run(f"CREATE FUNCTION touch() RETURNS trigger LANGUAGE plpgsql AS '{body}'")
        database.run("CREATE TRIGGER touch BEFORE UPDATE ON memories FOR EACH ROW EXECUTE FUNCTION touch()")
    memlab.plan_repair(database.source, plan)
    with pytest.raises(Unwritable, match="also changes its created_at"):
        memlab.apply_repair(database.source, plan)
    assert database.rows() == before


def test_an_update_that_is_ignored_is_not_called_a_repair(postgres, plan):
    postgres.fill()
    postgres.run("CREATE RULE frozen AS ON UPDATE TO memories DO INSTEAD NOTHING")
    memlab.plan_repair(postgres.source, plan)
    with pytest.raises(Unwritable, match="ignores the update"):
        memlab.apply_repair(postgres.source, plan)


def test_a_view_gets_a_plan_and_a_refusal(database, plan):
    database.fill()
    database.run("CREATE VIEW recent AS SELECT * FROM memories")
    assert memlab.plan_repair(database.source, plan, table="recent").rows == 3
    with pytest.raises(Unwritable, match="it is a view"):
        memlab.apply_repair(database.source, plan)


def test_rows_that_cannot_be_told_apart_get_a_plan_and_a_refusal(postgres, plan):
    before = postgres.fill(f"id text, {COLUMNS}", [*ROWS, ROWS[1] | {"id": "move"}])
    assert memlab.plan_repair(postgres.source, plan).rows == 3
    with pytest.raises(Unwritable, match="primary key"):
        memlab.apply_repair(postgres.source, plan)
    assert postgres.rows().keys() == before.keys()


def test_a_lock_is_waited_for_and_then_reported(database, plan, monkeypatch):
    monkeypatch.setattr(sql, "SECONDS_TO_WAIT", 0.1)
    before = database.fill()
    memlab.plan_repair(database.source, plan)
    database.run("BEGIN")
    database.run("UPDATE memories SET text = text")
    with pytest.raises(memlab.MemlabError, match="lock"):
        memlab.apply_repair(database.source, plan)
    database.run("ROLLBACK")
    assert database.rows() == before


@pytest.mark.skipif(sys.platform == "win32", reason="needs SIGKILL")
def test_a_killed_run_can_be_finished_or_undone(database, plan):
    before = database.fill(rows=many(1200))
    memlab.plan_repair(database.source, plan)
    die = "lambda done, total: done and os.kill(os.getpid(), 9)"
    script = f"import memlab, os, sys; memlab.apply_repair(*sys.argv[1:], progress={die})"
    assert subprocess.run([sys.executable, "-c", script, database.source, plan]).returncode == -9
    outcome = memlab.apply_repair(database.source, plan)
    assert (outcome.already, outcome.written) == (1000, 200)
    memlab.undo_repair(database.source, plan)
    assert database.rows() == before


def test_a_run_killed_inside_a_transaction_can_be_finished(sqlite, plan):
    sqlite.fill(rows=many(1200))
    memlab.plan_repair(sqlite.source, plan)
    half_written = "PRAGMA cache_size = 1; BEGIN; UPDATE memories SET text = 'torn'"
    script = (
        f"import os, sqlite3, sys; (db := sqlite3.connect(sys.argv[1])).executescript({half_written!r}); os._exit(0)"
    )
    subprocess.run([sys.executable, "-c", script, sqlite.source], check=True)
    with pytest.raises(memlab.InputError, match="a write to it was cut short"):
        memlab.audit(sqlite.source)
    assert memlab.apply_repair(sqlite.source, plan).written == 1200


def test_a_dropped_connection_says_how_far_it_got_and_shows_no_password(postgres, plan):
    def drop(done, total):
        others = "datname = current_database() AND pid <> pg_backend_pid()"
        if done:
            postgres.run(f"SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity WHERE {others}")

    postgres.fill(rows=many(1200))
    url = postgres.source.replace("postgres@", "postgres:sesame@")
    memlab.plan_repair(url, plan)
    with pytest.raises(memlab.MemlabError, match="first 1,000 rows are done") as error:
        memlab.apply_repair(url, plan, progress=drop)
    assert "sesame" not in str(error.value) + plan.read_text()
    assert memlab.apply_repair(url, plan).written == 200


@pytest.mark.parametrize("has_columns", [False, True])
def test_repair_gives_way_to_the_applications_transaction(postgres, plan, has_columns):
    import psycopg

    def repairs_rollbacks_and_waits():
        others = "datname = current_database() AND pid <> ALL (%s) AND (query = 'ROLLBACK' OR wait_event_type = 'Lock')"
        pids = [postgres.run("SELECT pg_backend_pid()").fetchone()[0], application.info.backend_pid]
        return postgres.run(f"SELECT 1 FROM pg_stat_activity WHERE {others}", [pids]).fetchone()

    postgres.fill(rows=many(8))
    for name in ("valid_from", "valid_from_precision", "memlab_valid_from_stamp") * has_columns:
        postgres.run(f"ALTER TABLE memories ADD {name} text")
    memlab.plan_repair(postgres.source, plan)
    with ThreadPoolExecutor(1) as pool, psycopg.connect(postgres.source) as application:
        # The application would be the first to look for a deadlock, and so the one that is aborted.
        application.execute("SET deadlock_timeout = '20ms'")
        application.execute("UPDATE memories SET text = text WHERE id = 'r7'" if has_columns else "TABLE memories")
        repair = pool.submit(memlab.apply_repair, postgres.source, plan)
        while not (repair.done() or repairs_rollbacks_and_waits()):
            time.sleep(0.01)
        application.execute("UPDATE memories SET text = text WHERE id = 'r0'")
        application.commit()
        assert repair.result().written == 8


def test_nothing_stays_on_a_poolers_connection(postgres, pgbouncer_url, plan, monkeypatch):
    import psycopg

    def session():
        with psycopg.connect(pgbouncer_url, autocommit=True) as other:
            left = "SELECT name, statement FROM pg_prepared_statements UNION SELECT name, statement FROM pg_cursors"
            return other.execute(f"SELECT name, setting FROM pg_settings UNION {left} ORDER BY 1").fetchall()

    monkeypatch.setattr(base, "ROWS_A_TRANSACTION", 1)
    postgres.run(f"ALTER DATABASE {postgres.source.rpartition('/')[2]} SET TIME ZONE 'Asia/Tokyo'")
    postgres.fill(f"id text, {COLUMNS}", many(8))
    before = session()
    for step in (memlab.plan_repair, memlab.apply_repair, memlab.undo_repair):
        result = step(pgbouncer_url, plan)
        assert session() == before
    assert result.written == 8


@pytest.mark.parametrize("policy", ["false", "id <> 'tea'"])
def test_rows_hidden_by_row_level_security_are_not_passed_over(postgres, plan, policy):
    postgres.fill()
    role = f"reader_{postgres.source.rpartition('/')[2]}"
    postgres.run(
        "CREATE TABLE pages AS SELECT 'About the firm and its staff' AS body; "
        f"CREATE ROLE {role} LOGIN; GRANT ALL ON memories, pages TO {role}; "
        f"ALTER TABLE memories ENABLE ROW LEVEL SECURITY; CREATE POLICY own ON memories USING ({policy})"
    )
    url = postgres.source.replace("postgres@", f"{role}@")
    memlab.plan_repair(postgres.source, plan)
    for step in (memlab.audit, lambda url: memlab.apply_repair(url, plan)):
        with pytest.raises(memlab.InputError, match="bypasses row-level security"):
            step(url)
    assert memlab.audit(url, table="pages").total == 1
    assert memlab.audit(f"{url}?options=-crow_security%3Don", table="memories").total == (0 if policy == "false" else 4)
