"""The search index's version, ledgers that cannot be written, and who may read a ledger's files."""

import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import pytest

from memlab import Ledger
from memlab.ledger.ledger import INDEXER
from tests.ledger.model import month

FORMAT_1 = Path(__file__).with_name("format-1")
posix = pytest.mark.skipif(os.name != "posix", reason="needs POSIX file modes")


@pytest.fixture
def stale(database, monkeypatch):
    """A ledger whose index was made by a version with other tokens."""
    with monkeypatch.context() as patch:
        patch.setattr(
            "memlab.ledger.ledger.INDEXER", INDEXER._replace(version=0, tokens=lambda _, facts: ["pari"] * len(facts))
        )
        with Ledger(database) as ledger:
            ledger.assert_fact("ada", "city", "Oslo", recorded_at=month(1))
            ledger.assert_fact("ada", "pet", "Oslo", recorded_at=month(1), scope="hidden")
            assert ledger.recall("Oslo") == []
            return ledger.entries("ada")


def test_an_index_of_another_version_is_rebuilt_once(database, stale, monkeypatch):
    with Ledger(database) as ledger:
        assert (len(ledger.recall("Oslo")), ledger.recall("Paris"), ledger.entries("ada")) == (2, [], stale)
        ledger.erase("nobody")
        ledger.recall("Oslo")
    monkeypatch.setattr("memlab.ledger.ledger.INDEXER", INDEXER._replace(tokens=lambda *_: pytest.fail("indexed")))
    with Ledger(database) as ledger:
        assert len(ledger.recall("Oslo")) == 2


@pytest.mark.parametrize("database", ["postgres"], indirect=True)
def test_a_read_only_session_answers_past_a_stale_index(database, stale):
    with Ledger(f"{database}?options=-cdefault_transaction_read_only%3Don") as reader:
        assert [hit.key for hit in reader.recall("Oslo", lens=[])] == ["city"]
        with Ledger(database) as owner:
            owner.assert_fact("ada", "car", "Volvo", recorded_at=month(1))
        assert [hit.key for hit in reader.recall("Volvo")] == ["car"]


@posix
@pytest.mark.parametrize("folder_mode", [0o555, 0o777])
def test_a_read_only_file_of_format_1_answers(folder_mode):
    script = """if True:
        import os, sys, memlab
        memlab.Ledger(":memory:").recall("Where did I work in June 2025?")
        if os.geteuid() == 0:
            os.setuid(65534)  # Root may write anything.
        print(memlab.Ledger(sys.argv[1], tenant="acme").recall("Where did Noor work in June 2025?")[0].value)"""
    with tempfile.TemporaryDirectory() as folder:
        file = Path(shutil.copy(FORMAT_1 / "ledger.sqlite", folder))
        file.chmod(0o444)
        file.parent.chmod(folder_mode)
        run = subprocess.run([sys.executable, "-c", script, file], capture_output=True, text=True, timeout=120)
        assert run.stdout == "I work at Northwind Labs\n", run.stderr


@posix
def test_a_new_ledger_and_its_export_are_private(tmp_path):
    umask = os.umask(0)
    try:
        with Ledger(tmp_path / "a ?#%41.db") as ledger:
            ledger.assert_fact("ada", "city", "Oslo", recorded_at=month(1))
            ledger.export(tmp_path / "export")
            modes = {path.name: path.stat().st_mode & 0o777 for path in tmp_path.iterdir()}
    finally:
        os.umask(umask)
    assert modes == dict.fromkeys(["a ?#%41.db", "a ?#%41.db-wal", "a ?#%41.db-shm", "export"], 0o600)


@pytest.mark.parametrize("encoding", ["utf-16", "utf-8-sig"])
def test_an_export_saved_again_on_windows_imports(tmp_path, encoding):
    text = (FORMAT_1 / "export.jsonl").read_text(encoding="utf-8")
    (tmp_path / "export").write_text(text, encoding=encoding, newline="\r\n")
    with Ledger(":memory:") as ledger:
        assert ledger.import_(tmp_path / "export") == text.count("\n") - 2
