import io
import json
import os
import sys

import pytest

from memlab import cli

TOLD = "2026-03-25T10:00:00+01:00"
ROW = {"id": "1", "user_id": "zoë", "text": "I moved to Łódź 東京 last month", "happened_at": TOLD, "recorded_at": TOLD}


@pytest.fixture
def store(tmp_path, monkeypatch):
    """A file that all can read, in the current folder, under the usual umask."""
    monkeypatch.chdir(tmp_path)
    before = os.umask(0o022)
    (tmp_path / "store.jsonl").write_text(json.dumps(ROW) + "\n")
    yield tmp_path / "store.jsonl"
    os.umask(before)


@pytest.fixture
def run(monkeypatch, store):
    """The command, in this process. Gives the exit status, and the bytes of standard output and error."""
    monkeypatch.setattr(cli.signal, "signal", lambda *_: None)
    for name in ("freeze", "set_threshold"):
        monkeypatch.setattr(f"gc.{name}", lambda *_: None)

    def run(*args, encoding="utf-8"):
        out, err = (io.TextIOWrapper(io.BytesIO(), encoding, errors) for errors in ("strict", "backslashreplace"))
        with monkeypatch.context() as patch, pytest.raises(SystemExit) as stop:
            patch.setattr(sys, "argv", ["memlab", *map(str, args)])
            patch.setattr(sys, "stdout", out)
            patch.setattr(sys, "stderr", err)
            cli.main()
        return stop.value.code, out.detach().getvalue(), err.detach().getvalue()

    return run
