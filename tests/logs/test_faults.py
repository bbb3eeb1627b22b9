"""The real command with real workers, stopped in each way that a long run can be."""

import gzip
import json
import os
import resource
import signal
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path

import pytest

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="finds the workers through /proc")

LINE = json.dumps({"text": "Nothing here has a date. " * 40, "recorded_at": "2026-01-19T09:30:00Z"}).encode() + b"\n"
LOG = LINE * 12_000
SIGNAL_AT_THE_FIRST_FORK = """
import os
from memlab.cli import main
forks = []
os.register_at_fork(before=lambda: forks.append(1), after_in_child=lambda: len(forks) == 1 and os.killpg(0, {:d}))
main()
"""
STOPPING = ["SIGINT", "SIGTERM", "SIGHUP"]


def members(group):
    """The live processes of a process group."""
    found = []
    for stat in Path("/proc").glob("[0-9]*/stat"):
        with suppress(OSError):
            state, _, its_group = stat.read_text().rpartition(")")[2].split()[:3]
            found += [int(stat.parent.name)] * (int(its_group) == group and state != "Z")
    return found


def eventually(condition):
    deadline = time.monotonic() + 30
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)


@pytest.fixture
def start():
    started = []

    def popen(*args, program=("-m", "memlab"), **options):
        command = [sys.executable, *program, "resolve", "--jobs", "2", *args]
        pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
        started.append(subprocess.Popen(command, **pipes | options, start_new_session=True))
        return started[-1]

    yield popen
    for process in started:
        if members(process.pid):
            os.killpg(process.pid, signal.SIGKILL)


@pytest.fixture
def midway(start, tmp_path):
    """A run whose workers are up, and which waits for the rest of its input."""
    process = start("-", "-o", tmp_path / "out.jsonl")
    process.stdin.write(LOG)
    process.stdin.flush()
    eventually(lambda: len(members(process.pid)) == 3)
    return process


def ending(process, rest=None):
    errors = process.communicate(rest, timeout=30)[1].decode()
    eventually(lambda: not members(process.pid))
    assert "Traceback" not in errors
    return process.returncode, errors


@pytest.mark.parametrize("name", STOPPING)
def test_an_interrupt_leaves_nothing_behind(midway, tmp_path, name):
    number = signal.Signals[name]
    os.killpg(midway.pid, number)
    assert ending(midway) == (128 + number, "memlab: interrupted\n")
    assert os.listdir(tmp_path) == []


@pytest.mark.parametrize("name", STOPPING)
def test_an_interrupt_before_a_worker_has_started_is_as_quiet(start, save, name):
    number = signal.Signals[name]
    process = start(save("log.jsonl", LOG), program=("-c", SIGNAL_AT_THE_FIRST_FORK.format(number)))
    assert ending(process) == (128 + number, "memlab: interrupted\n")


def test_a_killed_worker_is_reported(midway, tmp_path):
    os.kill(max(set(members(midway.pid)) - {midway.pid}), signal.SIGKILL)
    code, errors = ending(midway, LOG)
    assert (code, os.listdir(tmp_path)) == (2, [])
    assert "a worker process was killed" in errors


def test_workers_do_not_outlive_a_killed_parent(midway, tmp_path):
    midway.kill()
    assert ending(midway)[0] == -signal.SIGKILL
    assert not (tmp_path / "out.jsonl").exists()


def test_a_closed_pipe_ends_the_run_quietly(start, save):
    process = start(save("log.jsonl", LOG))
    assert json.loads(process.stdout.readline())["id"] == "1"
    process.stdout.close()
    assert ending(process)[1] == ""


def test_a_full_disk_is_reported_and_the_earlier_output_kept(start, save, tmp_path):
    def cap_file_size():
        resource.setrlimit(resource.RLIMIT_FSIZE, (len(LOG), len(LOG)))

    output = save("out.jsonl", "earlier")
    code, errors = ending(start(save("log.jsonl", LOG), "-o", output, preexec_fn=cap_file_size))
    assert (code, output.read_text(), sorted(os.listdir(tmp_path))) == (2, "earlier", ["log.jsonl", "out.jsonl"])
    assert f"cannot write {output}" in errors


def test_a_full_standard_output_is_reported_once(start, save):
    with open("/dev/full", "wb") as full:
        code, errors = ending(start(save("log.jsonl", LINE), stdout=full))
    assert (code, errors.count("No space left")) == (2, 1)


def test_a_full_temporary_folder_is_named(start, tmp_path):
    def cap_file_size():
        resource.setrlimit(resource.RLIMIT_FSIZE, (len(LINE), len(LINE)))

    process = start("-", preexec_fn=cap_file_size, env=os.environ | {"TMPDIR": str(tmp_path)})
    code, errors = ending(process, LINE * 2)
    assert code == 2
    assert f"cannot write a temporary file in {tmp_path}" in errors


@pytest.mark.parametrize("descriptor", [0, 1])
def test_a_closed_standard_stream_is_reported(start, descriptor):
    code, errors = ending(start("-", preexec_fn=lambda: os.close(descriptor)))
    assert code == 2
    assert "is closed" in errors


@pytest.mark.parametrize(
    "content",
    [LOG[:-9], b"[" + LOG.replace(b"\n", b",")[:-1], gzip.compress(LOG, 1)[:-9]],
    ids=["lines", "array", "gzip"],
)
def test_a_large_file_that_is_cut_short_is_refused_before_any_row(start, save, content):
    process = start(save("log", content))
    assert process.stdout.read() == b""
    code, errors = ending(process)
    assert code == 2
    assert "is cut short" in errors
