"""LanceDB, FAISS, and Agno's SQLite file."""

import json
import os
import pickle
import sys
from datetime import datetime

import pytest

import memlab
from memlab.errors import MissingExtra, Unwritable
from tests.audit.rows import findings
from tests.live.applications import Mem0
from tests.live.conftest import needs
from tests.repair.rows import ROWS

TEA = 'Likes "green" tea, and the café\'s cocoa'


def contents(folder):
    return {path: path.is_file() and path.read_bytes() for path in folder.rglob("*")}


@pytest.mark.parametrize("source", ["crewai", "crewai/memory", "crewai/memory/memories.lance", "agno.db"])
def test_what_crewai_and_agno_wrote_is_read_and_left_as_it_was(samples, source, plan):
    if "crewai" in source:
        needs("lancedb")
    before = contents(samples / "crewai")
    assert memlab.audit(samples / source).store == ("Agno" if "agno" in source else "CrewAI")
    never_merged = {"fields": {"updated": "none"}} if "crewai" in source else {}
    found = findings(samples / source, **never_merged)
    assert found[1].text == TEA
    assert [each.ended_by and each.ended_by.id for each in found] == [found[4].id, None, None, None, None]
    assert (found[4].anchor.isoformat(), found[4].valid_from.month) == ("2026-01-19T10:26:41+00:00", 12)
    assert memlab.plan_repair(samples / source, plan, **never_merged).rows == 3
    assert contents(samples / "crewai") == before


def test_a_crewai_row_that_may_have_been_merged_later_is_in_doubt(samples):
    needs("lancedb")
    assert findings(samples / "crewai")[4].doubt == "message time"


def test_agno_is_not_written(samples, plan):
    memlab.plan_repair(samples / "agno.db", plan)
    with pytest.raises(Unwritable, match="Agno fails to load"):
        memlab.apply_repair(samples / "agno.db", plan)


def test_cognee_is_audited_but_has_no_room(samples, plan):
    needs("lancedb")
    report = memlab.audit(samples / "cognee")
    assert (report.store, report.total, report.fields["write"]) == ("cognee", 4, "payload.created_at")
    memlab.plan_repair(samples / "cognee", plan)
    with pytest.raises(Unwritable, match="no room"):
        memlab.apply_repair(samples / "cognee", plan)


@pytest.mark.parametrize("unit, zone", [("us", "UTC"), ("ns", None), ("ms", "Asia/Tokyo"), (None, None)])
def test_any_lancedb_table_with_a_column_of_json(tmp_path, plan, unit, zone):
    lancedb, pyarrow = needs("lancedb"), needs("pyarrow")
    columns = {"id": range(5), "Text": [row["text"] for row in ROWS], "user id": [7] * 5, "vector": [[0.5, 1.0]] * 5}
    for name in ("created_at", "happened_at"):
        times = [datetime.fromisoformat(row[name]).replace(microsecond=123000) for row in ROWS]
        columns[name] = pyarrow.array(times, pyarrow.timestamp(unit, zone)) if unit else [t.timestamp() for t in times]
    table = lancedb.connect(tmp_path / "db").create_table("notes", pyarrow.table(columns))
    assert "no room" in memlab.plan_repair(tmp_path / "db", plan).refusal
    table.add_columns({"metadata": "CAST(NULL AS string)"})
    before = table.to_arrow()
    memlab.plan_repair(tmp_path / "db", plan, overwrite=True)
    assert memlab.apply_repair(tmp_path / "db", plan).written == 3
    assert memlab.audit(tmp_path / "db").contradicted == 0
    assert memlab.undo_repair(tmp_path / "db", plan).written == 3
    table.checkout_latest()
    assert table.to_arrow().sort_by("id") == before


def test_a_damaged_table_and_a_missing_extra_are_named(samples, monkeypatch):
    needs("lancedb")
    for file in samples.glob("crewai/*/*/data/*"):
        file.write_bytes(b"")
    with pytest.raises(memlab.InputError, match="LanceDB says"):
        memlab.audit(samples / "crewai")
    monkeypatch.setitem(sys.modules, "lancedb", None)
    with pytest.raises(MissingExtra, match="needs the lancedb extra"):
        memlab.audit(samples / "crewai")


@pytest.fixture
def faiss(mem0_on, tmp_path):
    needs("faiss")
    app = Mem0(tmp_path / "faiss", mem0_on("faiss", path=str(tmp_path / "faiss")), None)
    for text in ("Moved to Zürich on 2 August 2015", "Got married on 3 May 2014", TEA):
        app.add("ana", text)
    app.delete("Got married on 3 May 2014")
    return app


@pytest.mark.filterwarnings("ignore")
@pytest.mark.parametrize("name", ["", "mem0.json", "mem0.faiss"])
def test_mem0_on_faiss(faiss, mem0_on, name, plan):
    source, before = faiss.address / name, contents(faiss.address)
    report = memlab.audit(source)
    assert (report.store, report.total, report.contradicted) == ("mem0", 2, 1)
    memlab.plan_repair(source, plan)
    assert memlab.apply_repair(source, plan).written == 1
    faiss.memory = mem0_on("faiss", path=str(faiss.address))
    assert faiss.own("Moved to Zürich on 2 August 2015")["valid_from"].startswith("2015-08-02")
    memlab.undo_repair(source, plan)
    assert contents(faiss.address) == before


@pytest.mark.filterwarnings("ignore")
def test_a_docstore_that_was_saved_with_a_byte_order_mark_is_not_written(faiss, plan):
    file = faiss.address / "mem0.json"
    file.write_text(file.read_text(encoding="utf-8"), encoding="utf-8-sig")
    assert memlab.plan_repair(faiss.address, plan).rows == 1
    with pytest.raises(Unwritable, match="no byte order mark"):
        memlab.apply_repair(faiss.address, plan)


@pytest.mark.filterwarnings("ignore")
def test_an_older_mem0s_pickle_is_read_only_if_it_is_plain_data(faiss, plan, tmp_path):
    class Runs:
        def __reduce__(self):
            return os.mkdir, (str(tmp_path / "ran"),)

    stored = json.loads((faiss.address / "mem0.json").read_bytes())
    (faiss.address / "mem0.json").unlink()
    (faiss.address / "mem0.pkl").write_bytes(pickle.dumps((stored["docstore"], stored["index_to_id"])))
    planned = memlab.plan_repair(faiss.address, plan)
    assert (planned.total, planned.rows, "writes no pickles" in planned.refusal) == (2, 1, True)
    (faiss.address / "mem0.pkl").write_bytes(pickle.dumps(({"id": Runs()}, {})))
    with pytest.raises(memlab.InputError, match="not plain data"):
        memlab.audit(faiss.address)
    assert not (tmp_path / "ran").exists()
