import sqlite3
import sys
from contextlib import closing
from pathlib import Path

import pytest

from memlab._system.outputs import create_private, whole_file

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX modes")

WRITING = [
    "resolve store.jsonl -o out",
    "audit store.jsonl --rows out",
    "audit store.jsonl --html out",
    "repair store.jsonl -o out",
]


def mode_of(path):
    return Path(path).stat().st_mode & 0o777


def mode_written(*inputs):
    with whole_file(Path("out"), inputs=inputs):
        (draft,) = Path().glob(".out.*")
        while_written = mode_of(draft)
    assert mode_of("out") == while_written
    return while_written


@pytest.mark.parametrize("command", WRITING)
@pytest.mark.parametrize(("source", "output"), [(0o644, 0o644), (0o640, 0o600), (0o600, 0o600)])
def test_an_output_has_no_more_readers_than_its_source(run, store, command, source, output):
    store.chmod(source)
    assert (run(*command.split())[0], mode_of("out")) == (0, output)


@pytest.mark.parametrize("command", WRITING[1:])
def test_private_turns_make_the_output_private(run, store, command):
    Path("turns.jsonl").write_bytes(store.read_bytes())
    Path("turns.jsonl").chmod(0o600)
    assert (run(*command.split(), "--turns", "turns.jsonl")[0], mode_of("out")) == (0, 0o600)


@pytest.mark.parametrize("source", ["-", "postgresql://host/db", ".", "store.db", "closed/store.jsonl", "link", [{}]])
def test_what_is_not_plainly_public_is_private(store, source):
    with closing(sqlite3.connect("store.db")) as database:
        database.execute("CREATE TABLE memories (text)")
    Path("closed").mkdir(0o700)
    Path("closed/store.jsonl").touch()
    Path("link").symlink_to("closed/store.jsonl")
    assert mode_written(store, source) == 0o600


@pytest.mark.parametrize(("source", "earlier"), [(0o600, 0o666), (0o644, 0o600)])
def test_a_replaced_file_keeps_the_narrower_mode(store, source, earlier):
    store.chmod(source)
    Path("out").touch()
    Path("out").chmod(earlier)
    assert mode_written(store) == 0o600


def test_a_file_is_created_private_and_one_that_exists_is_left_alone(store):
    create_private("new")
    create_private(store)
    assert (mode_of("new"), mode_of(store), store.stat().st_size > 0) == (0o600, 0o644, True)


def test_a_suite_run_of_a_users_store_is_private(run, monkeypatch):
    Path("their_store.py").write_text("from memlab.suite.systems import BASELINES\nTheirs, *_ = BASELINES.values()")
    monkeypatch.syspath_prepend(Path.cwd())
    assert run("suite", "--outdir", "run", "--per-kind", 1, "--adapter", "their_store:Theirs")[0] == 0
    assert set(map(mode_of, Path("run").iterdir())) == {0o600}
