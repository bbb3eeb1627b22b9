import os
import pickle
import socket
import sqlite3
from contextlib import closing

import pytest

import memlab
from memlab import InputError
from memlab.auditor import open_audit
from memlab.sources.tables import databases

ROWS = 10_000
FILL = f"""CREATE TABLE notes AS WITH RECURSIVE n(id) AS (SELECT 1 UNION ALL SELECT id + 1 FROM n WHERE id < {ROWS})
    SELECT id, 'Likes green tea' AS text, 1770000000 + id * 999 AS created_at FROM n"""


@pytest.fixture
def sqlite(tmp_path):
    with closing(sqlite3.connect(tmp_path / "a #1?.db", isolation_level=None)) as link:
        link.execute(FILL)
        yield tmp_path / "a #1?.db", link


@pytest.fixture
def postgres(postgres_url):
    import psycopg

    with psycopg.connect(postgres_url, autocommit=True) as link:
        link.execute(FILL)
        yield postgres_url, link


@pytest.fixture(params=["sqlite", "postgres"])
def database(request):
    return request.getfixturevalue(request.param)


def test_a_store_being_written_to_is_read_in_one_snapshot(database):
    source, link = database
    if isinstance(link, sqlite3.Connection):
        link.execute("PRAGMA journal_mode = WAL")
    with open_audit(source, clocks_only=True, progress=lambda *_: link.execute("DELETE FROM notes")) as results:
        assert results.rows.size == ROWS
    assert memlab.audit(source, clocks_only=True).total == 0


def test_a_locked_store_is_a_message(database, monkeypatch):
    source, link = database
    monkeypatch.setattr(databases, "SECONDS_TO_WAIT", 0.05)
    link.execute("BEGIN EXCLUSIVE" if isinstance(link, sqlite3.Connection) else "BEGIN; LOCK notes")
    with pytest.raises(InputError, match="lock"):
        memlab.audit(source)


def test_the_table_of_memories_is_chosen_or_asked_for(database):
    source, link = database
    link.execute("CREATE TABLE users AS SELECT 1 AS id, 'ana' AS name")
    link.execute("CREATE VIEW recent_notes AS SELECT * FROM notes WHERE id < 3")
    assert memlab.audit(source, clocks_only=True).total == ROWS
    assert memlab.audit(source, clocks_only=True, table="recent_notes").total == 2
    link.execute('CREATE TABLE "other ""notes""; 100%" AS SELECT * FROM notes WHERE id < 4')
    with pytest.raises(InputError, match="--table notes\n"):
        memlab.audit(source)
    assert memlab.audit(source, clocks_only=True, table='other "notes"; 100%').total == 3


def test_a_broken_view_is_passed_over(sqlite):
    sqlite[1].execute("CREATE VIEW broken AS SELECT * FROM gone")
    assert memlab.audit(sqlite[0], clocks_only=True).total == ROWS


def test_a_file_cut_short_is_a_message(sqlite):
    os.truncate(sqlite[0], 20_000)
    with pytest.raises(InputError, match="malformed"):
        memlab.audit(sqlite[0])


def test_a_dropped_connection_is_a_message(postgres):
    url, link = postgres
    drop = """SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity
        WHERE datname = current_database() AND pid <> pg_backend_pid()"""
    with pytest.raises(InputError, match="connection"), open_audit(url, progress=lambda *_: link.execute(drop)):
        pass


@pytest.mark.parametrize("login", ["postgres:s3cret@{}", "postgres:s3c%40ret@{}", "postgres@{}?password=s3cret"])
def test_no_report_shows_the_password(postgres, login):
    report = memlab.audit("postgresql://" + login.format(postgres[0].partition("@")[2]), clocks_only=True)
    assert report.total == ROWS
    assert "s3c" not in str(report.to_json())


@pytest.mark.parametrize("password", ["s3cret", "s3c@ret", "s3c/ret", "s3c%ret", "s3c?ret"])
def test_no_error_shows_the_password(password):
    pytest.importorskip("psycopg", reason="needs the postgres extra")
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        with pytest.raises(InputError) as refusal:
            memlab.audit(f"postgresql://ana:{password}@127.0.0.1:{closed.getsockname()[1]}/db")
    assert "s3c" not in str(refusal.value)
    assert "ret@" not in str(refusal.value)


def test_a_pickle_in_a_qdrant_store_is_never_run(tmp_path):
    class Trap:
        def __reduce__(self):
            return os.mkdir, (str(tmp_path / "ran"),)

    with closing(sqlite3.connect(tmp_path / "storage.sqlite")) as link, link:
        link.execute("CREATE TABLE points (id PRIMARY KEY, point)")
        link.execute("INSERT INTO points VALUES (1, ?)", [pickle.dumps(Trap())])
    with pytest.raises(InputError, match="not plain data"):
        memlab.audit(tmp_path / "storage.sqlite")
    assert not (tmp_path / "ran").exists()
