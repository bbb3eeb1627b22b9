"""What goes wrong around an audit, and input past its limits."""

import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

import memlab
from memlab.auditor.loading.columns import LONGEST_TEXT
from memlab.sources.fields import survey
from tests.audit.rows import row, write_lines

linux_only = pytest.mark.skipif(sys.platform != "linux", reason="finds the workers in /proc")


@pytest.fixture(scope="module")
def large_store(tmp_path_factory):
    rows = [row(f"Left job {n} last month", owner=f"u{n}") for n in range(60_000)]
    return write_lines(tmp_path_factory.mktemp("large") / "store.jsonl", rows)


@linux_only
@pytest.mark.parametrize(("fault", "status", "message"), [("Ctrl-C", 130, ""), ("worker", 2, "worker process")])
def test_a_run_that_is_cut_short_leaves_no_file_and_no_process(large_store, tmp_path, fault, status, message):
    command = [sys.executable, "-m", "memlab", "audit", large_store, "--jobs", "2", "--rows", tmp_path / "rows"]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True, start_new_session=True) as run:
        children = Path(f"/proc/{run.pid}/task/{run.pid}/children")
        while len(workers := children.read_text().split()) < 2:
            assert run.poll() is None
            time.sleep(0.01)
        time.sleep(0.05)
        if fault == "Ctrl-C":
            os.killpg(run.pid, signal.SIGINT)
        else:
            os.kill(int(workers[0]), signal.SIGKILL)
        errors = run.communicate(timeout=60)[1]
    assert (run.returncode, message in errors, "Traceback" in errors) == (status, True, False)
    assert list(tmp_path.iterdir()) == []
    assert not any(Path("/proc", worker).exists() for worker in workers)


def test_a_full_temporary_folder_is_not_blamed_on_the_output(memlab_cli, large_store, tmp_path):
    resource = pytest.importorskip("resource")

    def fill_the_disk():
        resource.setrlimit(resource.RLIMIT_FSIZE, (2**20, 2**20))

    run = memlab_cli("audit", large_store, "--jobs", 1, "--rows", tmp_path / "rows", preexec_fn=fill_the_disk)
    assert (run.returncode, "set TMPDIR" in run.stderr, list(tmp_path.iterdir())) == (2, True, [])


def test_a_text_past_the_limit_is_reported_and_its_clocks_still_count():
    report = memlab.audit([row("Left last month. " * (LONGEST_TEXT // 10)), row("Left Acme last month")])
    assert (report.copied, report.contradicted) == (2, 1)
    assert "1 text over 100,000 characters" in report.notices[0]


def test_fields_past_the_limit_are_reported(monkeypatch):
    monkeypatch.setattr(survey, "MOST_FIELDS", 20)
    report = memlab.audit([row(seen={f"key{n}": n}) for n in range(9000)], clocks_only=True)
    assert report.copied == 9000
    assert "different fields, the limit" in report.notices[0]
