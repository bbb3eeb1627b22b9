"""What applying and undoing do to a row, in whichever state they find it."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec import UNSET

import memlab
from memlab.repair.json_text import with_members
from tests.repair.rows import ADDED, REPAIRED, ROWS, memory, read_lines, write_lines

MOVE = ROWS[2]


def repaired(store, plan, rows, **options):
    """The rows after a repair, which is then run again, undone, and undone again."""
    before = write_lines(store, rows).read_bytes()
    memlab.plan_repair(store, plan, **options)
    written = memlab.apply_repair(store, plan).written
    after = read_lines(store)
    again = memlab.apply_repair(store, plan)
    assert (again.written, again.already) == (0, written)
    assert [memlab.undo_repair(store, plan).written for _ in range(2)] == [written, 0]
    assert store.read_bytes() == before
    return after


def test_bounds_are_added_and_the_stores_own_fields_are_left(store, plan):
    assert repaired(store, plan, ROWS) == REPAIRED


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("2025-10-14T16:05:30Z", "2025-08-02T00:00:00Z"),
        ("2025-10-14T18:05:30+02:00", "2025-08-02T00:00:00+02:00"),
        ("2025-10-14 16:05:30", "2025-08-02 00:00:00"),
        ("2025-10-14", "2025-08-02"),
        ("14/10/2025", "2025-08-02"),
        (1760457930, 1754092800),
        (1760457930.25, 1754092800.0),
        (1760457930250, 1754092800000),
        (1.76045793025e18, 1.7540928e18),
        ("1760457930250000", "1754092800000000"),
        ({"$date": "2025-10-14T16:05:30Z"}, {"$date": "2025-08-02T00:00:00Z"}),
    ],
)
def test_overwrite_spells_the_date_as_the_store_does_and_keeps_the_old_one(store, plan, old, new):
    [row] = repaired(store, plan, [MOVE | {"happened_at": old}], overwrite=True, tz="Europe/Brussels")
    assert json.dumps(row["happened_at"]) == json.dumps(new)
    assert row["memlab_old_happened_at"] == str(old["$date"] if isinstance(old, dict) else old)


@pytest.mark.parametrize("blank", [None, "", 0])
def test_an_empty_field_takes_the_spelling_of_the_others(store, plan, blank):
    rows = [MOVE | {"happened_at": blank}, ROWS[1] | {"happened_at": 1749632467000}]
    assert repaired(store, plan, rows, overwrite=True)[0]["happened_at"] == 1754092800000


@pytest.mark.parametrize(("year", "millis"), [(1970, 0), (1971, 31536000000), (1950, -631152000000)])
def test_epochs_around_1970_are_written_and_undone(store, plan, year, millis):
    row = MOVE | {"text": f"Was born in {year}", "happened_at": 1760457930250}
    assert repaired(store, plan, [row], overwrite=True)[0]["happened_at"] == millis


def test_mongodbs_canonical_dates_stay_canonical(store, plan):
    row = MOVE | {"happened_at": {"$date": {"$numberLong": "1760457930250"}}}
    assert repaired(store, plan, [row], overwrite=True)[0]["happened_at"] == {"$date": {"$numberLong": "1754092800000"}}


def test_an_end_that_repeats_the_start_moves_with_it(store, plan):
    [row] = repaired(store, plan, [MOVE | {"ended_at": MOVE["happened_at"]}], overwrite=True)
    assert row["happened_at"] == row["ended_at"] == "2025-08-02T00:00:00Z"


def test_overwrite_can_follow_a_plain_repair_and_one_undo_takes_out_both(store, plan):
    memlab.plan_repair(store, plan)
    memlab.apply_repair(store, plan)
    assert memlab.apply_repair(store, plan, overwrite=True).written == 2
    assert read_lines(store)[2]["happened_at"] == "2025-08-02T00:00:00Z"
    memlab.undo_repair(store, plan)
    assert read_lines(store) == ROWS


def test_a_stored_valid_from_is_replaced_only_with_overwrite(store, plan):
    row = {"id": "a", "text": MOVE["text"], "valid_from": MOVE["created_at"], "created_at": MOVE["created_at"]}
    assert memlab.plan_repair(write_lines(store, [row]), plan).need_overwrite == 1
    assert (memlab.apply_repair(store, plan).need_overwrite, read_lines(store)) == (1, [row])
    [after] = repaired(store, plan, [row], overwrite=True)
    assert (after["valid_from"], after["memlab_old_valid_from"]) == ("2025-08-02T00:00:00Z", row["valid_from"])


def test_a_copied_valid_from_that_would_follow_the_end_is_cleared(store, plan):
    written = "2026-01-19T10:26:41Z"
    row = {"id": "a", "text": "Lived in Ghent until March 2024", "valid_from": written, "created_at": written}
    [after] = repaired(store, plan, [row], overwrite=True)
    assert (after["valid_from"], after["memlab_old_valid_from"], after["valid_to"][:7]) == (None, written, "2024-03")


@pytest.mark.parametrize("held", [{}, {"meta": None}, {"meta": {}}, {"meta": {"tag": 1}}])
def test_bounds_go_beside_a_nested_event_field(store, plan, held):
    bare = {name: MOVE[name] for name in ("id", "text", "created_at")}
    other = bare | {"id": "b", "text": "Likes green tea", "meta": {"happened_at": "2020-02-03"}}
    assert repaired(store, plan, [bare | held, other])[0]["meta"] == (held.get("meta") or {}) | ADDED["move"]


@pytest.mark.parametrize(
    "edit",
    [
        {"text": "Moved to Bruges on 9 August 2025"},
        {"created_at": "2026-03-01T10:00:00Z"},
        {"happened_at": "2025-08-05T00:00:00Z"},
        {"valid_from": "2025-08-05T00:00:00Z"},
        {"user_id": "ben"},
    ],
)
def test_a_row_that_changed_since_the_plan_is_skipped(store, plan, edit):
    memlab.plan_repair(store, plan)
    write_lines(store, [ROWS[3], MOVE | edit, ROWS[1]])
    outcome = memlab.apply_repair(store, plan)
    assert (outcome.written, outcome.changed, outcome.missing) == (1, 1, 1)
    assert read_lines(store) == [REPAIRED[3], MOVE | edit, ROWS[1]]


def test_undo_leaves_what_the_application_wrote_since(store, plan):
    memlab.plan_repair(store, plan, overwrite=True)
    memlab.apply_repair(store, plan)
    rows = read_lines(store)
    rows[0]["hits"], rows[2]["valid_from"] = 3, "2025-08-05T00:00:00Z"
    outcome = memlab.undo_repair(write_lines(store, rows), plan)
    assert (outcome.written, outcome.skipped_ids) == (2, ["move"])
    assert read_lines(store) == [ROWS[0] | {"hits": 3}, ROWS[1], rows[2], *ROWS[3:]]


@pytest.mark.parametrize("id", [{}, {"id": "same"}])
def test_rows_without_an_id_of_their_own_each_get_their_own_date(store, plan, id):
    clocks = [("2026-01-15T10:26:41Z", "2025-12-09"), *[(f"2026-0{n}-15T10:26:41Z", None) for n in (1, 1, 3)]]
    rows = [memory("", "Saw the dentist last month", *pair) for pair in clocks]
    rows = [{name: value for name, value in row.items() if name != "id"} | id for row in rows]
    starts = [row.get("valid_from", "")[:7] for row in repaired(store, plan, rows)]
    assert starts == ["", "2025-12", "2025-12", "2026-02"]


values = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats(allow_nan=False) | st.text('a"\\{}[],: \né', max_size=4),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(st.text('ab"{,', max_size=2), inner, max_size=3),
    max_leaves=5,
)
objects = st.dictionaries(st.text('ab"\\{,é', max_size=2), values, max_size=4)
layouts = st.sampled_from([{}, {"indent": 2}, {"separators": (",", ":")}, {"ensure_ascii": False, "indent": "\t"}])


@given(objects, objects, layouts, values)
def test_adding_and_removing_members_gives_back_the_same_text(outer, inner, layout, value):
    text = json.dumps(outer | {"home": inner}, **layout)
    added = with_members(text, {("home", "x"): value, ("home", "y"): 1, ("z",): value})
    assert json.loads(added) == outer | {"home": inner | {"x": value, "y": 1}, "z": value}
    assert with_members(added, dict.fromkeys([("home", "x"), ("home", "y"), ("z",)], UNSET)) == text


@given(objects, layouts, st.data())
def test_any_members_can_be_removed(record, layout, data):
    gone = [name for name in record if data.draw(st.booleans())]
    text = with_members(json.dumps(record, **layout), {(name,): UNSET for name in gone})
    assert json.loads(text) == {name: value for name, value in record.items() if name not in gone}
