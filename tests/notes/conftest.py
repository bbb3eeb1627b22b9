import os
import subprocess
from pathlib import Path

import pytest
from click.testing import CliRunner

from memlab.cli import app


class Folder:
    """The current folder, with ways to write notes and commit them."""

    def __init__(self, path):
        self.path = path

    def write(self, name, text):
        file = self.path / name
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(text if isinstance(text, bytes) else text.encode())
        return file

    def read(self, name):
        return (self.path / name).read_bytes().decode()

    def git(self, *arguments, when="2025-01-01T12:00:00+01:00"):
        environment = os.environ | {"GIT_AUTHOR_DATE": when, "GIT_COMMITTER_DATE": "2030-01-01T00:00:00Z"}
        return subprocess.run(
            ["git", *arguments], cwd=self.path, env=environment, check=True, capture_output=True
        ).stdout

    def commit(self, when, files=()):
        for name, text in dict(files).items():
            self.write(name, text)
        self.git("add", "-A")
        self.git("commit", "-m", "Notes", when=when if "T" in when else f"{when}T12:00:00+02:00")

    def run(self, *arguments):
        return CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False)


@pytest.fixture
def folder(tmp_path, monkeypatch):
    (path := Path(tmp_path, "work")).mkdir()
    monkeypatch.chdir(path)
    for name in ("freeze", "set_threshold"):
        monkeypatch.setattr(f"gc.{name}", lambda *_: None)
    for role in ("AUTHOR", "COMMITTER"):
        monkeypatch.setenv(f"GIT_{role}_NAME", "Agent")
        monkeypatch.setenv(f"GIT_{role}_EMAIL", "agent@example.org")
    monkeypatch.setenv("GIT_CONFIG_GLOBAL", os.devnull)
    return Folder(path)


@pytest.fixture
def repository(folder):
    folder.git("init", "-b", "main")
    folder.commit("2025-01-01", {"MEMORY.md": "# Memory\n\n- Likes tea.\n"})
    return folder
