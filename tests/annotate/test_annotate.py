"""What a note says of a search result."""

from datetime import UTC, datetime

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import memlab
from memlab.auditor import open_audit
from tests.repair.rows import DATA, read_lines, write_lines

LATER = datetime(2025, 9, 1, tzinfo=UTC)


def said(text, at="2025-01-15T10:26:41Z", id="m", user_id="ann", **more):
    return {"id": id, "user_id": user_id, "text": text, "created_at": at, **more}


JOB = said("Works at Northwind Labs", id="job")
LEFT = said("Left Northwind Labs last month", "2025-06-19T09:00:07Z", "left")


@pytest.mark.parametrize(
    ("text", "soon", "later", "line"),
    [
        ("Likes green\ntea", "current", "current", "Likes green tea"),
        ("Adopted a cat last month", "past", "past", "Adopted a cat last month (December 2024)"),
        (
            "Is flying to Oslo next month",
            *("planned", "lapsed"),
            "Is flying to Oslo next month (February 2025) [a plan; its date has passed]",
        ),
        (
            "The lease ends in June 2025",
            "planned",
            "lapsed",
            "The lease ends in June 2025 [a deadline; its date has passed]",
        ),
        (
            "Is snowed under this week",
            *("current", "ended"),
            "Is snowed under this week (week of 13 January 2025) [no longer true; its date has passed]",
        ),
        ("Will visit Oslo", "planned", "planned", "Will visit Oslo [a plan, as of 15 January 2025]"),
        ("Used to smoke", "ended", "ended", "Used to smoke"),
        ("No longer smokes", "current", "current", "No longer smokes"),
        ("Loves the laptop he bought in 2024", "current", "current", "Loves the laptop he bought in 2024"),
    ],
)
def test_a_row_is_read_as_of_the_time_given_with_or_without_a_repair(tmp_path, text, soon, later, line):
    store = write_lines(tmp_path / "store.jsonl", [said(text)])
    memlab.plan_repair(store, tmp_path / "plan.jsonl", tz="UTC")
    memlab.apply_repair(store, tmp_path / "plan.jsonl")
    for rows in ([said(text)], store):
        [first], [second] = (memlab.annotate(rows, at=at, tz="UTC") for at in ("2025-01-16", LATER))
        assert (first.status, second.status, str(second)) == (soon, later, line)


def test_rows_end_one_another_in_any_order_of_rank_but_not_across_owners():
    others = JOB | {"id": "bens", "user_id": "ben"}
    left, job, bens = memlab.annotate(iter([LEFT, JOB, others]), at=LATER)
    assert (left.row, left.status, bens.status) == (LEFT, "past", "current")
    assert (job.id, job.status, job.ended_by, str(job.valid_to.date())) == ("job", "ended", "left", "2025-05-01")
    assert str(job) == "Works at Northwind Labs [no longer true since May 2025]"
    assert memlab.annotate([LEFT, JOB], at="2025-03-01")[1].status == "current"


def test_a_question_about_the_past_is_told_what_came_later():
    assert [note.remark for note in memlab.annotate([JOB, LEFT], at="2024-06-01")] == [
        "said only later, on 15 January 2025",
        "not yet",
    ]


def test_a_likely_ending_gives_no_end():
    rows = [said("Drives a Volvo"), said("Bought a Tesla in May", "2025-06-01T09:00:07Z", "later")]
    note = memlab.annotate(rows, at=LATER)[0]
    assert (note.status, note.valid_to, str(note)) == ("likely_ended", None, "Drives a Volvo [probably no longer true]")


def test_stored_ends_count_without_the_rows_that_gave_them_until_the_text_changes(tmp_path):
    rows = [JOB, said("Bakes sourdough", id="bread"), LEFT, said("No longer bakes sourdough", "2025-07-01T08:00:09Z")]
    memlab.plan_repair(store := write_lines(tmp_path / "store.jsonl", rows), tmp_path / "plan.jsonl", filterable=True)
    memlab.apply_repair(store, tmp_path / "plan.jsonl")
    job, bread = read_lines(store)[:2]
    assert list(map(str, memlab.annotate([job, bread], at=LATER))) == [
        "Works at Northwind Labs [no longer true since May 2025]",
        "Bakes sourdough [no longer true]",
    ]
    edited = memlab.annotate([job | {"text": "Works at Tidewell Maps"}, bread | {"text": "Likes tea"}], at=LATER)
    assert [(note.status, note.valid_to) for note in edited] == [("current", None)] * 2


def test_a_date_of_some_other_meaning_in_one_result_fails_nothing():
    assert memlab.annotate([JOB | {"metadata": {"renewal": "2025-03-04"}}, LEFT], at=LATER)[0].status == "ended"


@pytest.mark.parametrize(
    "rows",
    [
        [{"text": "Is flying to Oslo next month"}],
        [said("Is flying to Oslo next month", id=str(n)) for n in range(25)],
        [said("Is flying to Oslo next month", updated_at="2025-04-02T08:00:09Z")],
    ],
    ids=["no clock", "an import", "an edit of the text, or not"],
)
def test_a_phrase_is_not_counted_from_a_doubtful_clock(rows):
    note = memlab.annotate(rows, at=LATER)[0]
    assert (note.dated_text, note.valid_from) == ("Is flying to Oslo next month", None)


def test_one_instant_in_two_zones_is_two_days():
    rows = [said("Swam today", "2025-01-15T23:30:09Z")]
    days = [memlab.annotate(rows, tz=tz)[0].valid_from.day for tz in ("Europe/London", "Asia/Tokyo")]
    assert days == [15, 16]


@pytest.mark.parametrize("nothing", [[], {"results": []}, {"ids": [[]], "documents": [[]], "metadatas": [[]]}])
def test_no_results_give_no_notes(nothing):
    assert memlab.annotate(nothing) == []


def test_fields_can_be_named_and_bad_input_is_refused():
    rows = [{"a": "Swam last month", "b": "Some other words here", "c": "2025-01-15T10:26:41Z"}]
    assert memlab.annotate(rows, fields={"text": "a", "write": "c"})[0].dated_text == "Swam last month (December 2024)"
    for bad in (rows, ["Swam last month"], 7):
        with pytest.raises(memlab.InputError):
            memlab.annotate(bad)


@settings(max_examples=25, deadline=None, derandomize=True)
@given(st.lists(st.sampled_from(read_lines(DATA / "memories.jsonl")), unique_by=lambda row: row["id"], min_size=1))
def test_notes_and_the_audit_agree_on_what_ends_what(rows):
    with open_audit(rows) as results:
        links = [(link := found.ended_by or found.likely_ended_by) and link.id for found in results.findings()]
    assert [(note.row, note.ended_by) for note in memlab.annotate(rows)] == list(zip(rows, links, strict=True))


def test_a_data_frames_empty_cell_is_no_kind():
    rows = [said("Is flying to Oslo next month", valid_kind=kind) for kind in (None, float("nan"))]
    assert [memlab.annotate([row], at="2025-01-16")[0].remark for row in rows] == ["a plan", "a plan"]
