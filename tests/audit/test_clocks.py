import random
from datetime import UTC, datetime, timedelta
from itertools import combinations

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import memlab
from memlab.auditor.report.recency_order import misordered
from tests.audit.rows import SAID, finding, findings, row

START = datetime(2026, 3, 1, 10, 0, 7, 137000, UTC)


@pytest.mark.parametrize(
    ("event", "more", "kind"),
    [
        (SAID, {}, "exact"),
        (1768836612, {}, "near"),
        (1768836612345, {}, "near"),
        ("2026-01-19T15:29:50Z", {}, "near"),
        ("2026-01-19", {}, "date"),
        ("2026-01-20T00:00:00+09:00", {}, "date"),
        ("2026-01-19T21:00:12", {}, "zone"),
        ("2026-01-19T07:30:12.345Z", {}, "zone"),
        ("2026-01-18T08:11:03Z", {"mentioned_at": "2026-01-18T08:11:03Z"}, "message"),
        ("2026-02-02T08:11:03Z", {"updated_at": "2026-02-02T08:11:04Z"}, "update"),
        ("2026-01-17T15:30:12.345678Z", {}, None),
        ("2026-01-19T12:00:00Z", {}, None),
        ("2026-01-17", {}, None),
    ],
)
def test_disguises(event, more, kind):
    found = finding(event=event, **more)
    assert (found.clock, found.copy_kind) == ("copy" if kind else "derived", kind)


@pytest.mark.parametrize("event", [None, "", 0, "1970-01-01T00:00:00Z", "0001-01-01", "9999-12-31", "soonish"])
def test_placeholders_and_nonsense_are_missing(event):
    assert findings([row(), row(event=event)])[1].clock == "missing"


def test_a_date_with_a_precision_is_no_placeholder():
    assert finding("Was born in 1970", valid_from="1970-01-01", valid_from_precision="year").verdict == "agrees"


def test_a_deadline_does_not_clear_a_copy():
    assert finding("Needs to renew the lease by Friday", "2026-01-19").clock == "copy"


def test_an_honest_today_is_cleared_only_by_its_text():
    rows = [row("Ran a marathon today", "2026-01-19")]
    assert memlab.audit(rows).copied == 0
    report = memlab.audit(rows, clocks_only=True)
    assert report.copied == 1
    assert "today" in report.notices[0]


def test_a_known_zone_narrows_which_date_is_a_copy():
    assert finding(event="2026-01-20").clock == "copy"
    assert finding(event="2026-01-20", tz="America/Denver").clock == "derived"


def test_a_busy_store_does_not_match_by_chance():
    pick, rows = random.Random(0), []
    for number in range(30_000):
        write = 1_770_000_000 + pick.randrange(20 * 86_400)
        event = write if number % 10 < 7 else write - pick.randrange(2 * 86_400, 9 * 86_400)
        rows.append(row(event=event, write=write, owner=f"u{pick.randrange(3000)}"))
    report = memlab.audit(rows, clocks_only=True)
    assert 21_000 <= report.copied <= 21_002
    assert "bulk" not in report.copy_kinds


def test_a_bulk_import_is_copied_and_unanchored():
    rows = [row("Bought a van last week", START, START + timedelta(seconds=40 * n), f"u{n % 3}") for n in range(6)]
    assert {(found.copy_kind, found.verdict) for found in findings(rows)} == {("bulk", "unanchored")}


def test_the_facts_of_one_message_are_no_import():
    assert {(each.copy_kind, each.verdict) for each in findings([row("Bought a van last month")] * 4)} == {
        ("exact", "contradicted")
    }


@pytest.mark.parametrize(("seconds", "verdict"), [(1, "unanchored"), (90, "contradicted")])
def test_rows_that_come_faster_than_talk_are_an_import(seconds, verdict):
    times = [START + timedelta(seconds=seconds * n) for n in range(150)]
    assert {found.verdict for found in findings([row("Moved last year", time, time) for time in times])} == {verdict}


@pytest.mark.parametrize(
    ("count", "seconds", "days", "imported"),
    [
        (90, 0.03, 1, 90),
        (12, 0.4, 1, 12),
        (30, 8, 1, 30),
        (60, 12, 1, 60),
        (6, 0.4, 1, 0),
        (30, 60, 1, 0),
        (15, 0.4, 5, 0),
    ],
)
def test_a_small_import_is_told_from_talk_and_from_a_daily_save(count, seconds, days, imported):
    times = [START + timedelta(days=day, seconds=seconds * n) for day in range(days) for n in range(count)]
    assert memlab.audit([row("Moved last year", None, time) for time in times]).imported == imported


def test_faulty_ends_and_beliefs():
    retired = "2026-03-01T09:00:05Z"
    report = memlab.audit(
        [
            row(ended_at=retired, invalid_at=retired),
            row(ended_at=SAID),
            row(event="2025-06-01", ended_at="2025-02-01"),
            row(invalid_at="2025-12-01T08:00:00Z"),
            row(ended_at="9999-12-31"),
            row("Lived in Osaka until April 2016", None, ended_at="2019-07-01"),
        ]
    )
    assert (report.with_event_end, report.ends_copied, report.ends_repeating_start) == (3, 1, 1)
    assert (report.reversed_intervals, report.retired_before_recorded) == (1, 1)
    assert (report.sentinels, report.wrong_ends) == (1, 1)


def test_an_end_that_repeats_the_stores_own_start_stays_none_beside_valid_from():
    assert memlab.audit([row(ended_at=SAID, valid_from="2025-12-01")]).with_event_end == 0


def test_without_a_write_clock_there_is_no_share():
    report = memlab.audit([{"text": "Likes green tea", "happened_at": SAID}])
    assert (report.with_event_time, report.share_copied) == (1, None)


@given(st.lists(st.tuples(st.integers(0, 2), st.integers(0, 5), st.integers(1, 9), st.integers(0, 3)), max_size=25))
def test_misordered_pairs_are_those_that_a_double_loop_finds(facts):
    def wrong(wins, loses):
        return wins[0] == loses[0] and wins[1] > loses[1] and wins[2] + wins[3] < loses[2]

    owners, stored, first, length = np.array(facts, np.int64).reshape(-1, 4).T
    pairs = misordered(owners, stored, first, first + length)
    assert pairs == sum(wrong(a, b) or wrong(b, a) for a, b in combinations(facts, 2))


def test_misordered_pairs_are_counted_rightly_among_very_many_owners(monkeypatch):
    monkeypatch.setattr("memlab.auditor.report.recency_order._DAYS", 2**50)
    days = np.tile([2, 1], 1000)
    assert misordered(np.arange(2000) // 2, np.arange(2000), days, days) == 1000
