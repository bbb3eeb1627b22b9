"""Which dates a plan gives, and which it holds back."""

import shutil
from datetime import datetime
from pathlib import Path

import pytest

import memlab
from memlab.auditor.repair import Unwritable
from tests.repair.rows import DATA, REPAIRED, ROWS, entries, memory, read_lines, write_lines

FORMAT_1 = Path(__file__).with_name("format-1")


@pytest.fixture
def planned(store, plan):
    def planned(*rows, **options):
        memlab.plan_repair(write_lines(store, rows), plan, **options)
        return entries(plan)

    return planned


def test_the_sample_store_is_left_with_no_contradiction_and_gets_its_ends(tmp_path, plan):
    store, turns = Path(shutil.copy(DATA / "memories.jsonl", tmp_path)), DATA / "conversations.jsonl"
    assert memlab.audit(store, turns=turns).contradicted == 4
    memlab.plan_repair(store, plan, turns=turns)
    memlab.apply_repair(store, plan)
    assert memlab.audit(store, turns=turns).contradicted == memlab.audit(store).contradicted == 0
    assert {row["text"]: row["valid_to"][:10] for row in read_lines(store) if "valid_to" in row} == {
        "Lives in Utrecht with her partner Sam": "2025-08-02",
        "Works at Northwind Labs as a data engineer": "2025-12-01",
        "Used to cycle to work before the move": "2025-08-02",
        "Is looking for a house with a garden": "2025-08-02",
    }
    assert memlab.plan_repair(store, tmp_path / "again.jsonl", turns=turns).rows == 0
    memlab.undo_repair(store, plan)
    assert store.read_bytes() == (DATA / "memories.jsonl").read_bytes()


@pytest.mark.parametrize(
    ("written", "options", "instant"),
    [
        ("2026-05-15T22:59:50+01:00", {}, "2026-05-10T18:00:00+01:00"),
        ("2026-05-15T22:59:50Z", {"tz": "Asia/Tokyo"}, "2026-05-10T18:00:00+09:00"),
    ],
)
def test_an_hour_in_an_imported_row_is_in_the_speakers_zone(planned, written, options, instant):
    imported = [memory(f"m{n}", f"2026-05-10 18:00: signed contract {n}", written) for n in range(200)]
    start = planned(*imported, **options)["m0"]["start"]
    assert (start["anchor"], datetime.fromisoformat(start["new"])) == (None, datetime.fromisoformat(instant))


def test_planning_again_keeps_the_plan_that_undo_needs(store, plan):
    before = write_lines(store, ROWS).read_bytes()
    assert memlab.plan_repair(store, plan).earlier_plan is None
    assert memlab.plan_repair(store, plan).earlier_plan is None
    memlab.apply_repair(store, plan)
    memlab.undo_repair(store, memlab.plan_repair(store, plan).earlier_plan)
    assert store.read_bytes() == before


@pytest.mark.parametrize(
    "text",
    [
        "Is saving up to buy a house in 2028",
        "Still misses her dog, who died in 2024",
        "Loves the laptop he bought in 2024",
    ],
)
def test_the_date_of_something_mentioned_on_the_side_is_no_finding_and_no_change(planned, store, text):
    assert planned(memory("m", text, "2026-01-19T10:26:41Z")) == {}
    assert memlab.audit(store).verdicts["undated"] == 1


def test_a_plan_shows_old_and_new_with_the_words_behind_them(planned, store):
    found = planned(*ROWS)
    words = {"phrase": "last month", "anchor": "2026-01-19T10:26:41Z", "anchored_on": "insert", "held": None}
    words |= {"new": "2025-12-01T00:00:00Z", "precision": "month"}
    assert list(found) == ["job", "move", "left"]
    assert found["left"]["start"] == words | {"old": "2026-01-19T10:26:41+00:00", "ended_by": None}
    assert found["job"]["end"] == words | {"old": None, "ended_by": "left"}
    assert read_lines(store) == ROWS


def test_a_date_that_the_zone_could_change_waits_for_the_zone(planned, store, plan):
    row = memory("cat", "Adopted a cat yesterday", "2025-10-03T23:30:29Z", "2025-10-20T08:30:29Z")
    assert "--tz" in planned(row)["cat"]["start"]["held"]
    outcome = memlab.apply_repair(store, plan)
    assert (outcome.written, outcome.held, read_lines(store)) == (0, 1, [row])
    planned(row, tz="Asia/Tokyo")
    memlab.apply_repair(store, plan)
    assert read_lines(store)[0]["valid_from"] == "2025-10-03T00:00:00+09:00"


def test_a_date_that_the_time_of_the_message_could_change_waits_for_the_turns(planned):
    said = "2026-02-03T22:40:46.610000+01:00"
    row = memory("ankle", "Sprained an ankle yesterday", "2026-02-04T02:00:04Z", "2026-02-03T21:40:46.610000Z")
    assert "time of the message" in planned(row, tz="Europe/Berlin")["ankle"]["start"]["held"]
    turn = memlab.Turn(
        text="I sprained an ankle yesterday",
        recorded_at=datetime.fromisoformat(said),
        user="ana",
        zone_known=True,
        id="t",
    )
    start = planned(row, turns=[turn])["ankle"]["start"]
    assert (start["new"], start["held"]) == ("2026-02-02T00:00:00+01:00", None)


def test_a_date_taken_from_a_doubtful_memory_is_held_back_too(planned):
    moved = memory("move", "Moved to Ghent yesterday", "2026-02-04T02:00:04Z", "2026-02-03T21:40:46.610000Z")
    cycled = memory("bike", "Used to cycle to work before the move", "2026-04-08T15:37:42Z")
    assert "time of the message" in planned(moved, cycled, tz="Europe/Berlin")["bike"]["end"]["held"]


@pytest.mark.parametrize(
    ("written", "options", "day"),
    [
        ("25/03/2026 10:00", {}, "2025-04-03"),
        ("03/25/2026 10:00", {}, "2025-03-04"),
        ("2026-03-25 10:00", {"date_order": "DMY"}, "2025-04-03"),
        ("2026-03-25 10:00", {}, None),
    ],
)
def test_a_date_in_figures_is_read_in_the_stores_order_or_held(planned, written, options, day):
    found = planned(ROWS[0], memory("left", "Left Northwind Labs on 03/04/2025", written), **options)
    for change in (found["left"]["start"], found["job"]["end"]):
        assert (change["new"][:10], change["held"]) == (day, None) if day else "--date-order" in change["held"]


@pytest.mark.parametrize("figures", ["25/04/2025", "04/04/2025", "2025-04-03"])
def test_a_date_in_figures_with_one_reading_is_not_held(planned, figures):
    assert (
        planned(memory("a", f"Had an operation on the left knee on {figures}", "2026-03-25T10:00:07Z"))["a"]["start"][
            "held"
        ]
        is None
    )


def test_a_deadline_at_an_hour_in_an_unknown_zone_lasts_to_the_close_of_its_day(planned):
    row = memory("a", "Must send the forms by 5 June 2026 at 10am", "2026-04-01T12:00:09Z")
    assert planned(row)["a"]["end"]["new"] == "2026-06-06T00:00:00Z"


def test_an_hour_in_an_unknown_zone_is_written_as_its_day(planned):
    row = memory("a", "Landed on 5 March 2026 at 3pm", "2026-04-01T12:00:09Z")
    starts = [planned(row, tz=tz)["a"]["start"] for tz in (None, "Europe/Berlin")]
    assert [start["new"] for start in starts] == ["2026-03-05T00:00:00Z", "2026-03-05T15:00:00+01:00"]
    assert starts[0]["precision"] == "day"


@pytest.mark.parametrize(
    ("text", "written", "side", "reason"),
    [
        ("Sold the car last month", None, "start", "no clock"),
        ("Used to smoke", "2026-01-19T10:26:41Z", "end", "no words say since when"),
        ("Married in 2019. Moved to Ghent in 2021.", "2026-01-19T10:26:41Z", "start", "more than one"),
    ],
)
def test_what_the_words_leave_open_is_held_back(planned, store, plan, text, written, side, reason):
    assert reason in planned(memory("a", text, written), ROWS[1])["a"][side]["held"]
    assert memlab.apply_repair(store, plan).written == 0


def test_a_row_is_not_ended_for_one_of_its_two_facts(planned):
    both = ROWS[0] | {"text": "Works at Northwind Labs. Lives in Ghent."}
    assert "only a part" in planned(both, ROWS[3])["job"]["end"]["held"]


def test_a_question_dates_nothing(planned):
    assert planned(memory("a", "Did you see the match last month?", "2026-01-19T10:26:41Z")) == {}


def test_a_start_is_not_put_after_an_end_that_stays(planned):
    row = ROWS[2] | {"happened_at": "2020-01-05T00:00:00Z", "ended_at": "2021-03-09T00:00:00Z"}
    assert "before it starts" in planned(row)["move"]["start"]["held"]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_reviewer_can_delete_correct_and_release(planned, store, plan, encoding):
    cat = memory("cat", "Adopted a cat yesterday", "2025-10-03T12:30:29Z", "2025-10-20T08:30:29Z")
    found = planned(*ROWS, cat)
    found["move"]["start"]["new"] = "2025-08-03T00:00:00Z"
    found["cat"]["start"]["held"] = None
    write_lines(plan, [read_lines(plan)[0], found["move"], found["cat"]])
    plan.write_bytes(plan.read_text().replace("\n", "\r\n\r\n").encode(encoding))
    memlab.apply_repair(store, plan)
    starts = {row["id"]: row["valid_from"][:10] for row in read_lines(store) if "valid_from" in row}
    assert starts == {"move": "2025-08-03", "cat": "2025-10-02"}


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('"memlab_plan":2', '"memlab_plan":3', "format 3.*upgrade memlab"),
        ('"memlab_plan":2', '"id":1', "is not a repair plan"),
        ('"2025-08-02T00:00:00Z"', '"soon"', r"line 3: .*start\.new"),
        ('"2025-08-02T00:00:00Z"', '"2025-08-02T00:00:00"', "line 3: start.new has no offset"),
        ('"2025-08-02T00:00:00Z"', "null", "line 3: start.new has no date"),
        ('"fields":{"start":["valid_from"]', '"fields":{"start":["text"]', "never writes to 'text'"),
        ('{"id":"left"', '{"id":"left', "line 4"),
    ],
)
def test_a_damaged_plan_is_refused_before_anything_is_written(planned, store, plan, old, new, message):
    planned(*ROWS)
    plan.write_text(plan.read_text().replace(old, new))
    with pytest.raises(memlab.InputError, match=message):
        memlab.apply_repair(store, plan)
    assert read_lines(store) == ROWS


def test_a_plan_for_another_store_is_refused(planned, store, plan):
    planned(*ROWS)
    with pytest.raises(memlab.InputError, match="none of the rows"):
        memlab.apply_repair(write_lines(store, [ROWS[1]]), plan)


def test_objects_get_a_plan_and_a_refusal(store, plan):
    planned = memlab.plan_repair(ROWS, plan)
    assert (planned.starts, planned.ends) == (2, 1)
    assert "Python objects" in planned.refusal


def test_a_store_with_no_place_for_dates_gets_a_plan_and_a_refusal(store, plan):
    write_lines(store, [{"type": "entity", "name": "Ana", "entityType": "person", "observations": [ROWS[2]["text"]]}])
    memlab.plan_repair(store, plan)
    assert entries(plan)["Ana#0"]["start"]["new"] == "2025-08-02T00:00:00Z"
    with pytest.raises(Unwritable, match="bare string"):
        memlab.apply_repair(store, plan)


def test_a_plan_in_format_1_still_applies_and_undoes(tmp_path):
    """The files in format-1 stand for what users keep. They are never made again."""
    store = Path(shutil.copy(FORMAT_1 / "store.jsonl", tmp_path))
    assert memlab.apply_repair(store, FORMAT_1 / "plan.jsonl").written == 4
    assert store.read_bytes() == (FORMAT_1 / "repaired.jsonl").read_bytes()
    assert memlab.undo_repair(store, FORMAT_1 / "plan.jsonl").written == 4
    assert store.read_bytes() == (FORMAT_1 / "store.jsonl").read_bytes()


def test_the_command_plans_applies_and_undoes(memlab_cli, store, plan):
    write_lines(store, [*ROWS, memory("x", "Saw \x1bcOslo in May 2020", "2026-03-01T09:12:13Z")])
    planning = memlab_cli("repair", store, "-o", plan)
    assert "3 starts and 1 end for 4 of 6 memories" in planning.stdout
    assert "\x1b" not in planning.stdout
    write_lines(store, ROWS)
    applying = memlab_cli("repair", store, "--apply", plan)
    assert (applying.returncode, read_lines(store)) == (0, REPAIRED)
    assert "Repaired 3 rows" in applying.stdout
    assert "Changed or gone: x" in applying.stdout
    assert "Restored 3 rows" in memlab_cli("repair", store, "--undo", plan).stdout


@pytest.mark.parametrize(
    ("options", "message"),
    [((), "give one of"), (("-o", "store.jsonl"), "is an input"), (("--undo", "nothing.jsonl"), "write a plan first")],
)
def test_bad_usage_exits_2(memlab_cli, store, options, message):
    result = memlab_cli("repair", store, *options, cwd=store.parent)
    assert (result.returncode, read_lines(store)) == (2, ROWS)
    assert message in result.stderr
