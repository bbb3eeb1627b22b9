import gzip
import json
import os
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest

from tests.audit.rows import DATA, SAID, row, write_lines

MEMORIES = DATA / "memories.jsonl"


def test_the_main_job(memlab_cli):
    run = memlab_cli("audit", MEMORIES)
    assert run.returncode == 0
    assert "37 of 37 event times are copies" in run.stdout
    table = [line.split(None, 1) for line in run.stdout.splitlines() if line.strip()]
    worst = [(days, rest) for days, rest in (cells for cells in table if cells[0] in ("249", "49", "7"))]
    assert [days for days, _ in worst] == ["249", "49", "7"]
    assert "2025-12-01" in worst[1][1]
    assert "calendar-agent" in run.stdout


def test_json_and_rows(memlab_cli, tmp_path):
    report = json.loads(memlab_cli("audit", MEMORIES, "--json", "--rows", tmp_path / "rows.jsonl").stdout)
    keys = ("total", "with_event_time", "copied", "share_copied", "derived", "with_event_end")
    assert [report[key] for key in keys] == [37, 37, 37, 1.0, 0, 0]
    rows = list(map(json.loads, (tmp_path / "rows.jsonl").read_bytes().splitlines()))
    assert [each["id"] for each in rows] == [f"m{number:02}" for number in range(1, 38)]
    assert sum(each["verdict"] == "contradicted" for each in rows) == report["contradicted"]


def test_rows_written_by_workers_keep_their_order(memlab_cli, tmp_path):
    store = write_lines(tmp_path / "store.jsonl", [row(f"Likes blend number {n}", id=n) for n in range(25_000)])
    memlab_cli("audit", store, "--clocks-only", "--jobs", 2, "--rows", tmp_path / "rows.jsonl")
    rows = map(json.loads, (tmp_path / "rows.jsonl").read_bytes().splitlines())
    assert [(each["id"], each["text"]) for each in rows] == [(str(n), f"Likes blend number {n}") for n in range(25_000)]


def test_a_store_with_no_event_clock_is_never_zero_percent(memlab_cli):
    run = memlab_cli("audit", "-", input=json.dumps({"text": "Moved in May 2019", "created_at": SAID}))
    assert "no event clock; 1 text states a time" in run.stdout
    assert "%" not in run.stdout


@pytest.mark.parametrize(
    ("rows", "options", "status"),
    [
        ([row(), row(event="2020-01-01")], ["--max-copied", "50%", "--clocks-only"], 0),
        ([row(), row(event="2020-01-01")], ["--max-copied", "0.4", "--clocks-only"], 1),
        ([row("Moved last year")], ["--max-contradicted", "0"], 1),
        ([row("Moved last year")], ["--max-contradicted", "1"], 0),
        ([], ["--max-copied", "1"], 1),
        ([], ["--max-contradicted", "5"], 1),
        ([row(event=None)], ["--max-copied", "1", "--clocks-only"], 1),
        ([row()], ["--max-copied", "20"], 2),
        ([row()], ["--max-contradicted", "0", "--clocks-only"], 2),
    ],
)
def test_gates(memlab_cli, tmp_path, rows, options, status):
    run = memlab_cli("audit", write_lines(tmp_path / "store.jsonl", rows), *options)
    assert run.returncode == status
    assert (options[0] in run.stderr) == bool(status)


def test_a_malformed_line_is_named_and_nothing_is_written(memlab_cli, tmp_path):
    (store := tmp_path / "store.jsonl").write_text(json.dumps(row()) + '\n{"text": \n')
    run = memlab_cli("audit", store, "--rows", tmp_path / "rows.jsonl")
    assert (run.returncode, run.stdout, list(tmp_path.iterdir())) == (2, "", [store])
    assert "store.jsonl, line 2: not valid JSON" in run.stderr


def test_an_unreadable_time_is_named_with_its_line_and_field(memlab_cli, tmp_path):
    (store := tmp_path / "store.jsonl.gz").write_bytes(
        gzip.compress(f"{json.dumps(row())}\n\n{json.dumps(row(event='2026-13-01'))}".encode())
    )
    assert "line 3, field happened_at: '2026-13-01' is not a time" in memlab_cli("audit", store, "--clocks-only").stderr


@pytest.mark.parametrize("name", ["store.db", "store.db-wal"])
def test_output_never_replaces_the_store(memlab_cli, tmp_path, name):
    with closing(sqlite3.connect(tmp_path / "store.db")) as database:
        database.executescript("PRAGMA journal_mode = WAL; CREATE TABLE notes AS SELECT 'Likes green tea' AS text")
        before = (tmp_path / name).read_bytes()
        assert memlab_cli("audit", tmp_path / "store.db", "--rows", tmp_path / name).returncode == 2
        assert (tmp_path / name).read_bytes() == before


def test_text_stays_text_in_any_terminal(memlab_cli, tmp_path):
    store = write_lines(
        tmp_path / "s.jsonl", [row("Moved to Zürich last year [/b] \x1b[2J :smile:", writer="[red]\x07")]
    )
    run = memlab_cli("audit", store, env=os.environ | {"PYTHONIOENCODING": "ascii"})
    assert "[/b] \\x1b[2J :smile:" in run.stdout
    assert "[red]\\x07" in run.stdout


@pytest.mark.skipif(not os.path.exists("/dev/full"), reason="needs /dev/full")
def test_a_full_disk_is_a_message(memlab_cli):
    run = memlab_cli("audit", MEMORIES, "--clocks-only", "--rows", "/dev/full")
    assert (run.returncode, run.stderr) == (2, "memlab: error: No space left on device\n")


def test_a_closed_pipe_is_silent():
    command = [sys.executable, "-m", "memlab", "audit", MEMORIES, "--clocks-only"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        process.stdout.close()
        assert process.stderr.read() == b""
