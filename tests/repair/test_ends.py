"""What is written for plans, deadlines and endings."""

import sqlite3
from contextlib import closing
from datetime import datetime

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import memlab
from memlab.repair.planning.changes import DOUBTFUL, GOES_ON, SEVERAL, UNSURE
from tests.audit.rows import findings
from tests.repair.rows import entries, read_lines, write_lines

SAID = "2025-01-15T10:26:41Z"


def said(text, at=SAID, id="m", **more):
    return {"id": id, "user_id": "ana", "text": text, "created_at": at, **more}


LIKELY = [said("Drives a Volvo"), said("Bought a Tesla in May", "2025-06-01T09:00:07Z", "later")]


def repair(store, plan, rows=None, **options):
    memlab.plan_repair(write_lines(store, rows) if rows else store, plan, **{"tz": "UTC"} | options)
    memlab.apply_repair(store, plan)
    return read_lines(store)


def days(row):
    return (row.get("valid_from") or "")[:10], (row.get("valid_to") or "")[:10], row.get("valid_kind")


@pytest.mark.parametrize(
    ("text", "written"),
    [
        ("Is flying to Oslo next month", ("2025-02-01", "2025-03-01", "plan")),
        ("Has a dentist appointment on Friday", ("2025-01-17", "2025-01-18", "plan")),
        ("Has a call on Friday at 3pm", ("2025-01-17", "2025-01-18", "plan")),
        ("Will be in Rome from 3 to 9 March", ("2025-03-03", "2025-03-10", "plan")),
        ("Joins Acme in March", ("2025-03-01", "", "plan")),
        ("Ich fange nächsten Monat bei Acme an.", ("2025-02-01", "", "plan")),
        ("Is moving to Ghent in June", ("2025-06-01", "", "plan")),
        ("Will be vegan from March", ("2025-03-01", "", "plan")),
        ("The review was moved to 3 March", ("2025-03-03", "2025-03-04", "plan")),
        ("Must submit the report by Friday", ("", "2025-01-18", "plan")),
        ("Access expires on 20 January (5 days remaining)", ("", "2025-01-20", "plan")),
        ("Must send the form before Friday", ("", "2025-01-17", "plan")),
        ("The review was moved up to 3 March", ("2025-03-03", "2025-03-04", "plan")),
        ("Sprint deadline set for 15 February 2025", ("", "2025-02-16", "plan")),
        ("The meeting is scheduled for next week", ("2025-01-20", "2025-01-27", "plan")),
        ("Starts at Acme next week", ("2025-01-20", "", "plan")),
        ("The lease ends in June", ("", "2025-07-01", "plan")),
        ("Her passport expires in two weeks", ("", "2025-01-29", "plan")),
        ("Is on leave until March", ("", "2025-03-01", "state")),
        ("Decided to stay in therapy through 2025", ("", "2026-01-01", "state")),
        ("Coordinated with Ines to finish the itinerary by 5 February", ("", "2025-02-06", "plan")),
        ("Are separating in March", ("2025-03-01", "", "plan")),
        ("Is snowed under this week", ("2025-01-13", "2025-01-20", "state")),
        ("Analysed the Q2 2024 earnings on 14 August 2024", ("2024-08-14", "", "event")),
        ("Went to Rome last year", ("2024-01-01", "", "event")),
        ("Has been vegan since 2019", ("2019-01-01", "", "state")),
        ("Used to smoke", ("", "", None)),
    ],
)
def test_each_kind_gets_its_own_bounds_once_and_loses_them_on_undo(store, plan, text, written):
    [row] = repair(store, plan, [said(text)])
    assert days(row) == written
    assert memlab.plan_repair(store, plan.with_name("again.jsonl"), tz="UTC").rows == 0
    memlab.undo_repair(store, plan)
    assert read_lines(store) == [said(text)]


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("Bought tickets for the concert on 3 January", UNSURE["scope"]),
        ("Allocated money for repairs this month", UNSURE["scope"]),
        ("Is hoping for a new flat in June", UNSURE["scope"]),
        ("The dog I saw last week was lost", UNSURE["scope"]),
        ("Decided to rent a stove, delivered November 9", UNSURE["scope"]),
        ("Continued counselling through January", UNSURE["scope"]),
        ("We co-wrote a guide for new editors, piloted in December", UNSURE["scope"]),
        ("Watch the queue for stalls — both servers restarted on 3 January", UNSURE["scope"]),
        ("It will be a crowded market in the next 24 months", UNSURE["scope"]),
        ("Latest check: 2025-01-15 23:22", UNSURE["date"]),
        ("[We built a brand in 2024](https://example.com/v)", UNSURE["scope"]),
        ("Kendra, met at a workshop in 2015, suggested recipes", UNSURE["scope"]),
        ("Her mood averaged 8, the highest since November", UNSURE["scope"]),
        ("The old file had no entries past January 7", UNSURE["scope"]),
        ("Reviewed the disclosure rules effective January 2025", UNSURE["scope"]),
        ("Shared his results with supplements started January 5", UNSURE["scope"]),
        ("Merged the daily logs since 12 January", UNSURE["scope"]),
        ("The fan added on 3 January now runs quietly", UNSURE["scope"]),
        ("Planned a sprint ending 30 January", UNSURE["scope"]),
        ("Updated the calendar 14 January to track payouts through Q2 2025", UNSURE["scope"]),
        ("Payment scheduled 02/10", DOUBTFUL["date order"]),
        ("Shows: days logged this month, streak", UNSURE["scope"]),
        ("09:05 EST: Tried the new key", UNSURE["date"]),
        ("14 January through 20 January: all days scraped", UNSURE["scope"]),
        ("Swam on Wednesday", UNSURE["date"]),
        ("Flew to Oslo on Monday, 3 January 2025", UNSURE["date"]),
        ("The first film cost a fortune in 1999; its remake cost little in 2024", SEVERAL),
    ],
)
def test_a_date_without_evidence_is_held_with_its_reason(store, plan, text, reason):
    assert repair(store, plan, [said(text)]) == [said(text)]
    assert [change["held"] for side in ("start", "end") if (change := entries(plan)["m"].get(side))][:1] == [reason]


@pytest.mark.parametrize(
    "text",
    [
        "Has monthly days off, first on 24 January",
        "Is at the clinic next Tuesday and Thursday",
        "Flies to Oslo on Friday. Hates it.",
        "2028-2030: field trials",
        "Is off sugar for the next few days",
    ],
)
def test_no_end_is_written_where_more_may_follow(store, plan, text):
    [row] = repair(store, plan, [said(text)])
    assert "valid_to" not in row
    assert entries(plan)["m"]["end"]["held"]


def test_a_date_that_may_not_be_the_rows_own_contradicts_nothing():
    texts = ["Bought tickets for the concert on 3 January", "Went to the concert on 3 January"]
    rows = [said(text, id=text, happened_at="2025-01-10T00:00:00Z") for text in texts]
    assert [each.verdict for each in findings(rows, tz="UTC")] == ["undated", "contradicted"]


def test_in_a_bulk_import_a_date_after_the_write_clock_is_a_plan(store, plan):
    texts = ["The review is on 24 July 2025", "Installed the cameras on 10 April 2025", "Left Acme last month"]
    rows = [said(texts[n % 3], id=str(n), user_id=str(n)) for n in range(300)]
    assert [days(row) for row in repair(store, plan, rows)[:3]] == [
        ("2025-07-24", "2025-07-25", "plan"),
        *[("", "", None)] * 2,
    ]


def test_a_plan_whose_stored_time_agrees_still_gets_its_end(store, plan):
    [row] = repair(store, plan, [said("Is flying to Oslo next month", happened_at="2025-02-10T00:00:00Z")])
    assert days(row) == ("", "2025-03-01", "plan")


@pytest.mark.parametrize(
    ("more", "reason"),
    [("Lives in Ghent.", GOES_ON), ("Broke her ankle in May 2024.", SEVERAL), ("Flies to Rome in June.", SEVERAL)],
)
def test_a_row_that_also_tells_of_something_lasting_is_not_closed(store, plan, more, reason):
    [row] = repair(store, plan, [said(f"Is flying to Oslo next month. {more}")])
    assert "valid_to" not in row
    assert entries(plan)["m"]["end"]["held"] == reason


def test_a_dated_second_sentence_keeps_a_later_memory_from_ending_the_row(store, plan):
    rows = [
        said("Works at Northwind Labs. Has lived in Ghent since 2019."),
        said("Left Northwind Labs in May", "2025-06-01T09:00:07Z", "later"),
    ]
    assert "valid_to" not in repair(store, plan, rows)[0]
    assert "only a part" in entries(plan)["m"]["end"]["held"]


def test_an_end_with_no_date_of_its_own_gets_no_valid_to(store, plan):
    rows = [said("Bakes sourdough every Sunday"), said("No longer bakes sourdough", "2025-06-01T09:00:07Z", "later")]
    assert repair(store, plan, rows) == rows
    assert entries(plan)["m"]["end"]["ended_by"] == "later"


@pytest.mark.parametrize("change", [lambda rows: rows[:1], lambda rows: [rows[0] | {"text": "Likes tea"}, rows[1]]])
def test_an_undated_end_is_a_number_until_its_words_are_gone(store, plan, change):
    rows = [said("Bakes sourdough"), said("Has given up baking sourdough", "2025-06-01T09:00:07Z", "later")]
    rows = repair(store, plan, rows, filterable=True)
    assert (rows[0].get("valid_to"), rows[0]["memlab_until"]) == (None, 20250601090007)
    assert memlab.audit(store).stale == memlab.plan_repair(store, plan, tz="UTC").rows == 0
    assert repair(store, plan, change(rows))[0]["memlab_until"] == 99991231235959


def test_a_likely_ending_is_written_only_once_it_is_released(store, plan):
    assert [days(row)[1] for row in repair(store, plan, LIKELY)] == ["", ""]
    header, first, *others = read_lines(plan)
    assert (first["end"]["ended_by"], first["end"]["held"]) == ("later", "a later memory probably ends it")
    first["end"]["held"] = None
    memlab.apply_repair(store, write_lines(plan, [header, first, *others]))
    assert days(read_lines(store)[0]) == ("", "2025-05-01", "state")
    assert memlab.audit(store).likely_ended == 0


def test_a_plan_that_is_called_off_ends_early_without_overwrite(store, plan):
    [row] = repair(store, plan, [said("Is flying to Oslo in June")])
    rows = repair(store, plan, [row, said("Cancelled the flight to Oslo on 3 March", "2025-03-05T09:00:07Z", "later")])
    assert days(rows[0]) == ("", "2025-03-03", "plan")


def test_the_applications_own_valid_kind_stays(store, plan):
    [row] = repair(store, plan, [said("Went to Rome last year", valid_kind="travel")])
    assert days(row) == ("2024-01-01", "", "travel")


def test_a_kind_goes_with_the_date_that_outlived_its_words(store, plan):
    [row] = repair(store, plan, [said("Is flying to Oslo next month")])
    [row] = repair(store, plan, [row | {"text": "Likes green tea"}])
    assert days(row) == ("", "", None)


def test_a_morning_in_a_column_of_dates_does_not_end_as_it_begins(tmp_path, plan):
    with closing(sqlite3.connect(path := tmp_path / "store.db")) as database, database:
        database.execute("CREATE TABLE memories (id PRIMARY KEY, text, created_at, valid_from, valid_to)")
        database.execute("INSERT INTO memories VALUES (1, 'Liked tea', ?, '2020-01-01', '2021-01-01')", [SAID])
        database.execute("INSERT INTO memories VALUES (2, 'Has a checkup on 3 March at 9am', ?, NULL, NULL)", [SAID])
    memlab.plan_repair(path, plan, tz="UTC")
    assert [memlab.apply_repair(path, plan).written for _ in range(2)] == [1, 0]
    with closing(sqlite3.connect(path)) as database:
        assert database.execute("SELECT valid_from, valid_to FROM memories").fetchall()[1] == (
            "2025-03-03",
            "2025-03-04",
        )


def test_a_reviewers_end_must_come_after_the_start(store, plan):
    memlab.plan_repair(write_lines(store, [said("Is flying to Oslo next month")]), plan, tz="UTC")
    plan.write_text(plan.read_text().replace('"new":"2025-03-01', '"new":"2025-02-01'))
    with pytest.raises(memlab.InputError, match="line 2: its end is not after its start"):
        memlab.apply_repair(store, plan)


WHEN = st.sampled_from(
    ["today", "this month", "last month", "on 3 March", "in March", "on 3 March from 10:15 to 10:45", "tomorrow at 9am"]
)
FIRST = st.sampled_from(["Joined Acme {}", "Works at Acme {}", "Will visit Acme {}", "Was at Acme {}", "Joins Acme {}"])


@settings(max_examples=60, deadline=None, derandomize=True)
@given(FIRST, WHEN, WHEN, st.sampled_from([None, "UTC", "Asia/Tokyo"]))
def test_no_interval_ends_as_it_begins(tmp_path_factory, first, start, end, tz):
    folder = tmp_path_factory.mktemp("interval")
    rows = [said(first.format(start)), said(f"Left Acme {end}", "2025-01-15T15:00:09Z", "later")]
    for row in repair(folder / "store.jsonl", folder / "plan.jsonl", rows, tz=tz):
        if row.get("valid_from") and row.get("valid_to"):
            assert datetime.fromisoformat(row["valid_from"]) < datetime.fromisoformat(row["valid_to"])
