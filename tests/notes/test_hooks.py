"""The pre-commit hook, run by pre-commit, and the manual's hook for Claude Code."""

import io
import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]


def test_pre_commit_installs_the_hook_from_a_git_url_and_it_pins(repository, tmp_path, monkeypatch):
    pytest.importorskip("pre_commit")
    clone = type(repository)(tmp_path / "memlab")
    shutil.copytree(ROOT / "memlab", clone.path / "memlab", ignore=shutil.ignore_patterns("__pycache__"))
    clone.git("init")
    clone.commit(
        "2026-01-01",
        {name: (ROOT / name).read_bytes() for name in ("pyproject.toml", "README.md", ".pre-commit-hooks.yaml")},
    )
    hook = {"repo": clone.path.as_uri(), "rev": clone.git("rev-parse", "HEAD").decode().strip()}
    repository.write(".pre-commit-config.yaml", json.dumps({"repos": [hook | {"hooks": [{"id": "memlab-pin"}]}]}))
    repository.commit("2025-06-10", {"MEMORY.md": "- Likes tea.\n- Left Acme last month.\n"})
    repository.write("MEMORY.md", "- Likes tea.\n- Left Acme last month.\n- Rowed yesterday.\n")
    for name in ("memory/2026-02-10.md", "docs/2026-02-10.md"):
        repository.write(name, "- Swam yesterday.\n")
    repository.git("add", "-A")
    # pre-commit makes its own environment, and pip fetches the dependencies from the index that it is set to use.
    homes = {"PRE_COMMIT_HOME": str(tmp_path / "cache"), "VIRTUALENV_OVERRIDE_APP_DATA": str(tmp_path / "data")}
    others = {"PYTHONPATH": "", "VIRTUALENV_NO_PERIODIC_UPDATE": "1", "PIP_NO_COMPILE": "0"}

    def pre_commit():
        command = [sys.executable, "-m", "pre_commit", "run"]
        return subprocess.run(command, env=os.environ | homes | others, capture_output=True, text=True)

    first = pre_commit()
    if "(from versions: none)" in first.stdout:
        pytest.skip("pip cannot reach a package index")
    assert "files were modified by this hook" in first.stdout, first.stdout
    assert repository.read("MEMORY.md") == "- Likes tea.\n- Left Acme last month (May 2025).\n- Rowed yesterday.\n"
    assert repository.read("memory/2026-02-10.md") == "- Swam yesterday (9 February 2026).\n"
    assert repository.read("docs/2026-02-10.md") == "- Swam yesterday.\n"
    repository.git("add", "-A")
    assert pre_commit().returncode == 0


@pytest.fixture
def recipe(folder, monkeypatch, capsys):
    [script] = re.findall(r"^```py\n(.*?)^```", (ROOT / "docs/notes.md").read_text("utf-8"), re.MULTILINE | re.DOTALL)

    def run(name, **tool_input):
        event = {"hook_event_name": "PreToolUse", "tool_input": {"file_path": str(folder.path / name), **tool_input}}
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(json.dumps(event).encode())))
        exec(script, {})
        output = capsys.readouterr().out
        return json.loads(output)["hookSpecificOutput"]["updatedInput"] if output else None

    return run


def test_the_recipe_pins_what_an_agent_writes_and_nothing_older(folder, recipe):
    old, new = "- Swam yesterday.\n", "- Left Acme two years ago.\n"
    pinned = re.compile(rf"{old}- Left Acme two years ago \(\d{{4}}\)\.\n")
    folder.write("memory/work.md", old)
    assert pinned.fullmatch(recipe("memory/work.md", content=old + new)["content"])
    edit = recipe("memory/work.md", old_string=old, new_string=old + new)
    assert (edit["old_string"], bool(pinned.fullmatch(edit["new_string"]))) == (old, True)
    assert recipe("memory/work.md", old_string="Swam", new_string="* Swam") is None
    assert recipe("docs/guide.md", content=new) is None
