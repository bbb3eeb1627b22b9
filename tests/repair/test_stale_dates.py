"""A date must not outlast the words that it was read from: not in a plan, and not in the store."""

import shutil

import pytest

import memlab
from tests.repair.rows import ROWS, memory, read_lines, write_lines
from tests.repair.test_plans import FORMAT_1

JOB, _, MOVE, LEFT, _ = ROWS
BIKE = memory("bike", "Used to cycle to work before the move", "2026-04-08T15:37:42Z")
HOMES = [JOB | {"text": "Lives in Utrecht"}, MOVE, memory("ghent", "Lives in Ghent", "2026-04-08T15:37:42Z")]
SOURCES = pytest.mark.parametrize(
    ("rows", "source"), [([JOB, LEFT], "left"), ([BIKE, MOVE], "move"), (HOMES, "move")], ids=["end", "anchor", "both"]
)
CHANGES = pytest.mark.parametrize("text", ["Thought about a change", None], ids=["edited", "deleted"])


def edit(store, id, **cells):
    rows = [row | cells if row["id"] == id else row for row in read_lines(store)]
    write_lines(store, [row for row in rows if row["text"]])


def repair(store, plan, **options):
    memlab.plan_repair(store, plan, **options)
    memlab.apply_repair(store, plan)
    return read_lines(store)[0]


@SOURCES
@CHANGES
def test_a_plan_writes_no_date_whose_source_has_changed(store, plan, rows, source, text):
    memlab.plan_repair(write_lines(store, rows), plan)
    edit(store, source, text=text)
    assert rows[0]["id"] in memlab.apply_repair(store, plan).skipped_ids
    assert read_lines(store)[0] == rows[0]


def test_nor_does_a_plan_in_format_1(tmp_path):
    shutil.copy(FORMAT_1 / "store.jsonl", store := tmp_path / "store.jsonl")
    edit(store, "left", text="Thought about leaving")
    assert sorted(memlab.apply_repair(store, FORMAT_1 / "plan.jsonl").skipped_ids) == ["job", "left"]


@SOURCES
@CHANGES
def test_an_end_is_cleared_once_its_source_is_gone(store, plan, rows, source, text):
    assert repair(write_lines(store, rows), plan)["valid_to"]
    assert memlab.audit(store).outlived == 0
    edit(store, source, text=text)
    assert repair(store, plan)["valid_to"] is None


@pytest.mark.parametrize(
    ("cells", "outlived", "start"),
    [
        ({"text": "Lives in Lisbon"}, 1, None),
        ({"text": "Moved to Lisbon on 9 May 2025"}, 1, "2025-05-09"),
        ({"text": "Moved to Lisbon yesterday"}, 1, None),
        ({"text": "Moved to Ghent, Belgium, on 2 August 2025"}, 0, "2025-08-02"),
        ({"text": "Lives in Lisbon", "valid_from": "2025-08-03"}, 0, "2025-08-03"),
    ],
)
def test_a_start_follows_its_text_unless_the_application_set_it(store, plan, cells, outlived, start):
    repair(write_lines(store, [MOVE]), plan)
    edit(store, "move", **cells)
    before, report = store.read_bytes(), memlab.audit(store)
    assert report.outlived == report.contradicted == outlived
    written = repair(store, plan)["valid_from"]
    assert (written and written[:10], memlab.audit(store).outlived) == (start, 0)
    assert memlab.apply_repair(store, plan).already == outlived
    memlab.undo_repair(store, plan)
    assert store.read_bytes() == before


@pytest.mark.parametrize("own", [MOVE["happened_at"], 1760457930, {"$date": MOVE["happened_at"]}])
def test_a_field_that_was_overwritten_gets_its_value_back(store, plan, own):
    assert repair(write_lines(store, [MOVE | {"happened_at": own}]), plan, overwrite=True)["happened_at"] != own
    edit(store, "move", text="Lives in Lisbon")
    before = store.read_bytes()
    assert repair(store, plan)["happened_at"] == own
    memlab.undo_repair(store, plan)
    assert store.read_bytes() == before


def test_the_command_shows_a_date_that_has_outlived_its_text(memlab_cli, store, plan):
    repair(write_lines(store, [MOVE]), plan)
    edit(store, "move", text="Lives in Lisbon")
    result = memlab_cli("audit", store, "--max-contradicted", 0, "--html", store.with_name("report.html"))
    assert (result.returncode, "words are gone" in result.stdout) == (1, True)
