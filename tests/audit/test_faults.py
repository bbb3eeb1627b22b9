"""What goes wrong around an audit, and input past its limits."""

import subprocess
import sys

import pytest

import memlab
from memlab._system import workers
from memlab.auditor.loading.parts import LONGEST_TEXT
from memlab.sources.fields import survey
from tests.audit.rows import row, write_lines

linux_only = pytest.mark.skipif(sys.platform != "linux", reason="sends signals to forked workers")
# The fault comes while the parent waits for a batch, however busy the machine is.
FAULT_IN_A_WORKER = """
import os
from signal import SIGINT, SIGKILL, pause
from memlab._system import workers
from memlab.cli import main

def start_worker(work, stack, start=workers._start_worker):
    return start(lambda batch: ({}, pause()), stack)

workers._start_worker = start_worker
main()
"""


@pytest.fixture(scope="module")
def large_store(tmp_path_factory):
    rows = [row(f"Left job {n} last month", owner=f"u{n}") for n in range(60_000)]
    return write_lines(tmp_path_factory.mktemp("large") / "store.jsonl", rows)


@linux_only
@pytest.mark.parametrize(
    ("fault", "status", "message"),
    [("os.killpg(0, SIGINT)", 130, "interrupted"), ("os.kill(os.getpid(), SIGKILL)", 2, "worker process")],
    ids=["Ctrl-C", "worker"],
)
def test_a_run_that_is_cut_short_leaves_no_file_and_no_process(large_store, tmp_path, fault, status, message):
    program = FAULT_IN_A_WORKER.format(fault)
    command = [sys.executable, "-c", program, "audit", large_store, "--jobs", "2", "--rows", tmp_path / "rows"]
    # Standard error closes only when the workers have gone too.
    run = subprocess.run(command, stderr=subprocess.PIPE, text=True, start_new_session=True, timeout=120)
    assert (run.returncode, message in run.stderr, "Traceback" in run.stderr) == (status, True, False)
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize("call", ["audit", "plan_repair", "resolve_messages"])
def test_a_library_call_starts_no_process_unasked(tmp_path, monkeypatch, call):
    monkeypatch.setattr(workers, "usable_cores", lambda: 4)
    monkeypatch.setattr(workers, "BATCHES_WORTH_A_POOL", 1)
    monkeypatch.setattr(workers, "_map_in_pool", lambda *_: pytest.fail("a pool was started"))
    store = write_lines(tmp_path / "store.jsonl", [row("Left Acme last month")])
    if call == "resolve_messages":
        assert len(list(memlab.resolve_messages(store))) == 1
    else:
        assert getattr(memlab, call)(store, *[tmp_path / "plan.jsonl"] * (call == "plan_repair")).total == 1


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
