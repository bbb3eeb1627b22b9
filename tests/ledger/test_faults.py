"""Killed and parallel writers, locks, full disks, and files that are no ledger."""

import json
import os
import signal
import sqlite3
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from datetime import UTC, datetime

import pytest

from memlab import InputError, Ledger, MemlabError
from tests.ledger.model import month

WRITER = """
import sys
from datetime import UTC, datetime, timedelta
from memlab import Ledger, MemlabError

database, name, rounds = sys.argv[1:]
try:
    with Ledger(database) as ledger:
        for number in range(int(rounds)):
            at = datetime(2025, 1, 1, tzinfo=UTC) + timedelta(minutes=number)
            with ledger.batch():
                for key in ("left", "right"):
                    ledger.evolve(name, key, number, valid_from=at, recorded_at=at, evidence="words " * 200)
                ledger.evolve("shared", "key", f"{name} {number}", valid_from=at, recorded_at=at)
            print(number, flush=True)
except MemlabError as error:
    sys.exit(str(error))
"""
STOPPED_AT_THE_FIRST_COMMIT = """
import contextlib, signal
from memlab.cli import main
from memlab.cli.ledger import writes

writes.progress_bar = lambda _: contextlib.nullcontext(lambda *_: signal.raise_signal({:d}))
main()
"""


def writer(database, name, rounds, **options):
    command = [sys.executable, "-c", WRITER, str(database), name, str(rounds)]
    return subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True, **options)


def assert_whole(database, name, acknowledged):
    with Ledger(database, timeout=5) as ledger:
        left, right = ([entry.value for entry in ledger.entries(name, key)] for key in ("left", "right"))
        assert left == right == list(range(len(left)))
        assert len(left) - len(acknowledged) in (0, 1)
        ledger.assert_fact(name, "after", True, recorded_at=month(1))


@pytest.mark.parametrize("stop", [signal.SIGKILL, signal.SIGINT])
def test_a_stopped_writer_keeps_what_it_acknowledged_and_no_half_batch(database, stop):
    for number in range(3):
        with writer(database, f"w{number}", 10**6) as process:
            acknowledged = [process.stdout.readline() for _ in range(5)]
            time.sleep(0.0013 * number)
            process.send_signal(stop)
            assert_whole(database, f"w{number}", acknowledged + process.stdout.readlines())


def test_processes_make_one_ledger_and_write_to_it_side_by_side(database):
    processes = [writer(database, f"w{number}", 40) for number in range(4)]
    assert [process.communicate()[1] for process in processes] == [""] * 4
    with Ledger(database) as ledger:
        stored = [entry.stored_at for entry in ledger.entries("shared")]
        assert len(stored) == 160
        assert stored == sorted(set(stored))
        assert set(ledger.as_of("shared", "key").values) == {f"w{number} 39" for number in range(4)}


def test_threads_share_one_ledger(ledger):
    def write_and_read(number):
        ledger.assert_fact(f"t{number}", "key", number, recorded_at=month(1))
        return ledger.as_of(f"t{number}", "key").value

    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(write_and_read, range(60))) == list(range(60))


def test_a_snapshot_waits_for_the_write_in_flight_and_so_never_changes(database):
    with Ledger(database) as one, Ledger(database) as other, ThreadPoolExecutor(1) as pool:
        with one.batch():
            one.assert_fact("a", "key", 1, recorded_at=month(1))
            read = pool.submit(other.as_of, "a", "key", stored_at=datetime.now(UTC))
            time.sleep(0.1)
        assert read.result().value == 1


def test_a_locked_ledger_says_so_and_can_still_be_read(database):
    with Ledger(database) as holder:
        holder.assert_fact("a", "key", "old", valid_from=month(1), recorded_at=month(1))
        with holder.batch(), Ledger(database, timeout=0.1) as waiter:
            holder.assert_fact("a", "key", "new", valid_from=month(2), recorded_at=month(2))
            with pytest.raises(MemlabError, match=r"is locked: another writer has held it for 0\.1 s"):
                waiter.assert_fact("b", "key", 1, recorded_at=month(1))
            assert waiter.as_of("a", "key").value == "old"


def test_a_file_that_cannot_grow_gives_a_message_and_loses_nothing(tmp_path):
    import resource

    def cap():
        resource.setrlimit(resource.RLIMIT_FSIZE, (600_000, 600_000))

    process = writer(tmp_path / "memory.db", "w", 10**6, preexec_fn=cap)
    acknowledged, errors = process.communicate()
    assert "disk" in errors
    assert "Traceback" not in errors
    assert len(acknowledged.split()) > 2
    assert_whole(tmp_path / "memory.db", "w", acknowledged.split())


def test_a_batch_that_swallows_a_full_disk_is_not_half_committed(tmp_path):
    with Ledger(tmp_path / "memory.db") as ledger:
        ledger._log.change("PRAGMA max_page_count = 40")
        with pytest.raises(MemlabError, match="none of it is written"), ledger.batch():
            ledger.assert_fact("a", "small", 1, recorded_at=month(1))
            with pytest.raises(MemlabError, match="disk is full"):
                ledger.assert_fact("a", "large", "x" * 10**6, recorded_at=month(1))
        ledger.assert_fact("b", "small", 1, recorded_at=month(1))
        assert ledger.entities() == ["b"]


def test_other_files_are_refused_untouched(tmp_path):
    text, other = tmp_path / "chat.jsonl", tmp_path / "other.db"
    text.write_text('{"text": "hello"}\n' * 20)
    with closing(sqlite3.connect(other)) as connection:
        connection.execute("CREATE TABLE memories (text)")
    for path in (text, other):
        before = path.read_bytes()
        with pytest.raises(InputError, match="not a ledger"):
            Ledger(path)
        assert path.read_bytes() == before
    with pytest.raises(InputError, match="there is no ledger"):
        Ledger(tmp_path / "typo.db", create=False)
    assert sorted(os.listdir(tmp_path)) == ["chat.jsonl", "other.db"]


def test_tenants_cannot_read_or_amend_each_other(database):
    with Ledger(database, tenant="acme") as acme, Ledger(database, tenant="zenith") as zenith:
        fact = acme.assert_fact("priya", "city", "Berlin", recorded_at=month(1))
        assert (zenith.as_of("priya", "city").value, zenith.entities(), zenith.get(fact.id)) == (None, [], None)
        with pytest.raises(InputError, match="no fact has the id"):
            zenith.retract(fact.id, recorded_at=month(2))
        assert zenith.erase("priya").value == 0
        assert acme.as_of("priya", "city").value == "Berlin"


@pytest.mark.parametrize("stop", [signal.SIGKILL, signal.SIGINT])
def test_an_ingest_that_is_stopped_is_finished_by_running_it_again(tmp_path, stop):
    database, log, turns = tmp_path / "memory.db", tmp_path / "log.jsonl", 6000
    rows = (
        {"text": f"I live in flat {n}. I like it.", "recorded_at": "2025-01-01T00:00Z", "user_id": f"u{n // 100}"}
        for n in range(turns)
    )
    log.write_text("".join(json.dumps(row) + "\n" for row in rows))
    command = [sys.executable, "-c", STOPPED_AT_THE_FIRST_COMMIT.format(stop), "ledger", "ingest", database, log]
    # Standard error closes only when the workers have gone too.
    assert "Traceback" not in subprocess.run(command, stderr=subprocess.PIPE, text=True, timeout=120).stderr
    with Ledger(database) as ledger:
        rest = ledger.ingest(log)
        assert 0 < rest.already_stored == turns - rest.turns < turns
        assert sum(len(ledger.entries(subject)) for subject in ledger.entities()) == 2 * turns
