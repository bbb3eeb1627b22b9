"""Lapsed plans, the lists of what is no longer true, and the gates on them."""

import json

import pytest
from click.testing import CliRunner

import memlab
from memlab.cli import app
from tests.audit.rows import findings, write_lines


def said(text, at="2025-01-15T10:26:41Z", owner="ana"):
    return {"text": text, "user_id": owner, "created_at": at}


ROWS = [
    said("Works at Northwind Labs", "2024-03-04T11:12:41Z"),
    said("Likes green tea", "2024-06-11T09:01:07Z"),
    said("Left Northwind Labs last month"),
    said("Is flying to Oslo next month", "2025-01-16T08:00:03Z"),
]


@pytest.fixture
def audit(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def audit(rows, *options):
        write_lines(tmp_path / "store.jsonl", rows)
        return CliRunner().invoke(app, ["audit", "store.jsonl", "--tz", "UTC", "--jobs", "1", *options])

    return audit


@pytest.mark.parametrize(
    ("text", "last_day", "day_after"),
    [
        ("Is flying to Oslo next month", "2025-02-28", "2025-03-01"),
        ("Must submit the report by Friday", "2025-01-17", "2025-01-18"),
        ("Her passport expires in two weeks", "2025-01-28", "2025-01-29"),
        ("Flies to Oslo on 3 March and flies home on 9 March", "2025-03-09", "2025-03-10"),
    ],
)
def test_a_plan_or_deadline_lapses_when_its_date_has_passed(text, last_day, day_after):
    assert [findings([said(text)], tz="UTC", at=at)[0].lapsed for at in (last_day, day_after, None)] == [
        False,
        True,
        True,
    ]


@pytest.mark.parametrize("text", ["Went to Rome last year", "Has been vegan since 2019", "Will visit Oslo"])
def test_what_is_no_dated_plan_never_lapses(text):
    assert not findings([said(text)])[0].lapsed


def test_a_deadline_is_an_end_and_never_contradicts_the_day_it_was_told():
    [found] = findings([said("Aims to finish the boat by June") | {"happened_at": "2025-01-15T10:26:41Z"}], tz="UTC")
    assert (found.verdict, found.valid_from, str(found.valid_to.date())) == ("unstored", None, "2025-07-01")


def test_the_report_lists_each_row_with_what_ended_it(audit):
    shown = " ".join(audit(ROWS, "--at", "2025-06-01").stdout.split())
    assert "2024-12-01 (month) Works at Northwind Labs Left Northwind Labs last month" in shown
    assert "lapsed, as of 2025-06-01 passed after memory 2025-02-28 Is flying to Oslo next month" in shown
    assert "as of now (" in audit(ROWS).stdout
    report = json.loads(audit(ROWS, "--json", "--at", "2025-01-20").stdout)
    assert (report["at"], report["stale"], report["lapsed"]) == ("2025-01-20T00:00:00+00:00", 3, 0)
    assert report["listed"]["ended"][0]["ender_text"] == "Left Northwind Labs last month"


def test_a_present_that_is_no_time_is_refused():
    with pytest.raises(memlab.InputError, match="--at: 'soon' is not a time"):
        memlab.audit(ROWS, at="soon")


def test_max_stale_needs_no_event_times_and_passes_after_a_repair(audit, tmp_path):
    assert [audit(ROWS, "--max-stale", limit).exit_code for limit in "23"] == [1, 0]
    assert audit([], "--max-stale", "0").exit_code == 1
    memlab.plan_repair(store := write_lines(tmp_path / "repaired.jsonl", ROWS), "plan.jsonl", tz="UTC")
    memlab.apply_repair(store, "plan.jsonl")
    assert memlab.audit(store, tz="UTC").stale == 0


def test_with_a_baseline_only_new_findings_fail(audit):
    nightly = "--max-stale", "0", "--baseline", "rows.jsonl", "--rows", "rows.jsonl"
    audit(ROWS, "--rows", "rows.jsonl", "--at", "2025-01-20")
    assert audit([said("Likes cocoa"), *ROWS[::-1]], *nightly, "--at", "2025-01-21").exit_code == 0
    lapsing = audit(ROWS, *nightly, "--at", "2025-06-01")
    assert (lapsing.exit_code, "1 new row is stale" in lapsing.stderr) == (1, True)
    changed = [*ROWS[:3], said(ROWS[2]["text"], "2025-02-03T09:00:01Z", "ben"), ROWS[2]]
    trend = json.loads(audit(changed, *nightly, "--json").stdout)["trend"]
    assert trend["counts"]["stale"] == {"before": 3, "now": 4, "new": 2, "gone": 1}
    assert ([row["owner"] for row in trend["new"]], trend["gone"]) == (["ben", "ana"], [ROWS[3]["text"]])


def test_the_other_gates_count_only_what_is_new_too(audit):
    old = [row | {"happened_at": row["created_at"]} for row in ROWS]
    gates = "--max-copied", "0", "--max-contradicted", "0", "--baseline", "rows.jsonl"
    audit(old, "--rows", "rows.jsonl")
    assert audit(old, *gates).exit_code == 0
    failed = audit([*old, old[2] | {"text": "Went to Rome last year"}], *gates).stderr
    assert "1 of 1 new event times are copies" in failed
    assert "1 new row is contradicted" in failed


def test_a_baseline_must_be_a_rows_file_or_empty(tmp_path):
    assert memlab.audit(ROWS, baseline=write_lines(tmp_path / "empty.jsonl", [])).trend.counts["stale"].new == 3
    for path in (write_lines(tmp_path / "store.jsonl", ROWS), tmp_path / "missing.jsonl"):
        with pytest.raises(memlab.InputError, match="give a file that `memlab audit --rows` wrote"):
            memlab.audit(ROWS, baseline=path)


def test_the_pair_in_the_wrong_order_is_about_one_thing():
    texts = ["Tuned the piano in May 2024", "Saw a castle in 1999", "Bought a piano in 2021"]
    rows = [said(text, f"2025-0{month}-15T10:26:41Z") for month, text in enumerate(texts, 1)]
    assert [found.text for found in memlab.audit(rows).misordered_example] == [texts[2], texts[0]]
    unrelated = memlab.audit(rows[:2])
    assert (unrelated.misordered_pairs, unrelated.misordered_example) == (1, None)
