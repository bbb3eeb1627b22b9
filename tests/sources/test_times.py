from datetime import UTC, date, datetime, timedelta, timezone

import pytest
from hypothesis import given
from hypothesis import strategies as st

from memlab.sources.times.cells import SERIAL_ORIGIN, AmbiguousDate, UnreadableTime, is_sentinel, read_time
from memlab.sources.times.columns import BLANK, UNREADABLE, as_numbers, read_times
from memlab.temporal.calendar import zone_named

WALL = datetime(2026, 1, 19, 15, 30)
INSTANT = WALL.replace(tzinfo=UTC)


@pytest.mark.parametrize(
    ("cells", "time"),
    [
        (["2026-01-19T15:30:00Z", "2026-01-19 16:30:00+01", "Mon, 19 Jan 2026 15:30:00 GMT"], INSTANT),
        (["Mon Jan 19 16:30:00 +0100 2026", "Mon Jan 19 15:30:00 UTC 2026", "1.7688366e+09"], INSTANT),
        (
            [
                1768836600,
                1768836600.0,
                "1768836600000",
                1768836600 * 10**6,
                1768836600 * 10**9,
                {"$date": 1768836600000},
            ],
            INSTANT,
        ),
        (
            [
                "2026-01-19 15:30",
                "19.01.2026 15:30",
                "1/19/2026 3:30 PM",
                "January 19, 2026 at 3:30pm",
                46041.645833333,
            ],
            WALL,
        ),
        (["2026-01-19", "19-Jan-26", "19 janvier 2026", "20260119", 46041, " ２０２６-01-19 "], WALL.date()),
        ([None, "", "N/A", "null", float("nan")], None),
    ],
)
def test_spellings(cells, time):
    assert [read_time(cell) for cell in cells] == [time] * len(cells)


@pytest.mark.parametrize("cell", ["19/ene/26 22:30 da noite", "19/1月/26 晚上22:30", "1/19/2026 22:30 AM"])
def test_an_hour_past_twelve_is_not_moved_by_a_half_of_the_day(cell):
    assert read_time(cell) == datetime(2026, 1, 19, 22, 30)


@pytest.mark.parametrize(
    "cell",
    [
        *("2026-01-19 17:30:00 (UTC+2)", "2026-01-19 21:00 (GMT+05:30)", "19.01.2026 15:30 (GMT)"),
        *("2026-01-19 16:30 (CET)", "2026-01-19T16:30:00[Europe/Berlin]", "1/19/2026 10:30 AM (EST)"),
    ],
)
def test_a_zone_in_brackets_is_read(cell):
    assert read_time(cell) == INSTANT


def test_other_words_in_brackets_are_no_zone_and_an_unclear_one_is_asked_about():
    assert {read_time(f"2026-01-19 15:30 ({note})") for note in ("edited", "sent", "Sat", "n/a")} == {WALL}
    with pytest.raises(AmbiguousDate, match="several time zones"):
        read_time("2026-01-19 15:30 (IST)")


@pytest.mark.parametrize("cell", [12.5, "42", 86_000])
def test_seconds_into_a_recording_are_no_time_of_writing(cell):
    with pytest.raises(UnreadableTime):
        read_time(cell, past=True)


def test_a_year_and_month_with_a_dot_is_no_serial():
    assert [read_time(cell) for cell in ("2026.03", "2026/03", "2026-03")] == [date(2026, 3, 1)] * 3
    with pytest.raises(UnreadableTime):
        read_time(2026.1)


@pytest.mark.parametrize("cell", ["1.76884E+12", "1,76884E+12", "1.77E+09"])
def test_an_epoch_that_a_spreadsheet_rounded_is_refused(cell):
    with pytest.raises(AmbiguousDate, match="spreadsheet has rounded"):
        read_time(cell)


@pytest.mark.parametrize(
    "cell",
    ["now", "yesterday", "March", "19 January", "2024-13-01", "2026-02-30", "1/19/2026 45:30 PM", True, [1], 1e40],
)
def test_nothing_is_filled_in_or_bent_to_fit(cell):
    with pytest.raises(UnreadableTime):
        read_time(cell)


def test_a_sentence_with_a_date_in_it_is_no_time_in_any_order():
    with pytest.raises(UnreadableTime, match="is not a time"):
        read_time("Had surgery on 03/04/2025")


def test_day_or_month_first_is_never_guessed():
    with pytest.raises(AmbiguousDate):
        read_time("03/04/2026")
    assert (read_time("03/04/2026", "DMY"), read_time("03/04/2026", "MDY")) == (date(2026, 4, 3), date(2026, 3, 4))


ZONES = st.none() | st.integers(-14 * 60, 14 * 60).map(lambda minutes: timezone(timedelta(minutes=minutes)))
MOMENTS = st.datetimes(timezones=ZONES) | st.datetimes(datetime(1968, 1, 1), datetime(2100, 1, 1), timezones=ZONES)
CELLS = st.one_of(
    MOMENTS,
    MOMENTS.map(str),
    st.tuples(
        MOMENTS, st.sampled_from(["%d/%m/%Y", "%m/%d/%Y %H:%M", "%m/%d/%Y %I:%M %p", "%Y/%m/%d", "%Y-%m-%dT%H:%M:%S%z"])
    ).map(lambda pair: pair[0].strftime(pair[1])),
    st.from_regex(r"\A[0-9]{4}-[01][0-9]-[0-3][0-9]T[0-2][0-9]:[0-6][0-9]Z\Z"),
    st.integers(-(10**19), 10**19),
    st.integers(10**9, 10**13 - 1),
    st.floats(1e9, 2e9).map(lambda seconds: round(seconds, 3)),
    st.sampled_from([None, "", "1.76884E+12", "202603251000", "2568-10-14", "14/10/2568 3:30 PM"]),
)


@given(st.lists(CELLS, min_size=1, max_size=2), st.sampled_from([None, "DMY", "MDY"]), st.booleans())
def test_a_column_reads_as_its_cells_do(cells, order, past):
    column, _ = read_times(cells * 40, order, SERIAL_ORIGIN, past=past)
    for row, cell in enumerate(cells):
        try:
            time = read_time(cell, order, past=past)
        except UnreadableTime as error:
            assert column.forms[row] == (BLANK if isinstance(error, AmbiguousDate) else UNREADABLE)
            continue
        if time is None or is_sentinel(time):
            assert not column.known[row]
        else:
            assert (column.micros[row], column.forms[row]) == as_numbers(time)


@pytest.fixture
def in_2026(monkeypatch):
    for module in ("parts", "cells"):
        monkeypatch.setattr(f"memlab.sources.times.{module}.latest_day", lambda: date(2026, 7, 1))


@pytest.mark.parametrize(
    ("cell", "zone", "offset"),
    [
        ("2026-06-25 02:00 IST", "Asia/Kolkata", "+05:30"),
        ("2026-06-25 02:00 IST", "Asia/Calcutta", "+05:30"),
        ("2026-06-25 02:00 IST", "+05:30", "+05:30"),
        ("2026-06-25 02:00 IST", "Europe/Dublin", "+01:00"),
        ("Thu Jun 25 02:00:00 CST 2026", "Asia/Shanghai", "+08:00"),
        ("25 June 2026 2:00 AM CST", "America/New_York", "-06:00"),
        ("02:00 IST 25 June 2026", "Asia/Kolkata", "+05:30"),
        ("25/06/26 02:00 BST", "Asia/Dhaka", "+06:00"),
        ("2026-06-25 02:00 AST", "Asia/Riyadh", "+03:00"),
        ("2026-06-25 02:00 PST", "Asia/Manila", "+08:00"),
        ("2026-06-25 02:00 PST", None, "-08:00"),
        ("2026-06-25 02:00 PT", None, "-07:00"),
        ("2026-06-25 02:00 CEST", "Asia/Tokyo", "+02:00"),
        ("2026-06-25 02:00:00 +0530 IST", None, "+05:30"),
        ("Thu Jun 25 2026 02:00:00 GMT+0530 (IST)", None, "+05:30"),
    ],
)
def test_the_users_zone_chooses_among_the_meanings_of_an_abbreviation(cell, zone, offset):
    assert read_time(cell, zone=zone and zone_named(zone)).isoformat() == f"2026-06-25T02:00:00{offset}"


@pytest.mark.parametrize("zone", [None, "Europe/Berlin"])
@pytest.mark.parametrize("name", ["IST", "CST", "BST", "AST"])
def test_an_abbreviation_with_several_meanings_is_never_guessed(name, zone):
    with pytest.raises(AmbiguousDate, match=f"{name} names several time zones: pass --tz"):
        read_time(f"2026-06-25 02:00 {name}", zone=zone and zone_named(zone))


@pytest.mark.parametrize(
    ("cell", "time"),
    [
        ("2026-W10-1T09:00Z", "2026-03-02T09:00:00+00:00"),
        ("2026-w10-2", "2026-03-03"),
        ("202603251000", "2026-03-25T10:00:00"),
        (202603251000, "2026-03-25T10:00:00"),
        (2026032510, "2026-03-25T10:00:00"),
        ("20260325100007", "2026-03-25T10:00:07"),
        ("20260325100007250", "2026-03-25T10:00:07.250000"),
        ("20260325100007.25", "2026-03-25T10:00:07.250000"),
        ("202603251000Z", "2026-03-25T10:00:00+00:00"),
        ("20260325T100007+0100", "2026-03-25T10:00:07+01:00"),
        ("20260325_100007", "2026-03-25T10:00:07"),
        ("202603", "2026-03-01"),
        ("14/10/68", "2025-10-14"),
        ("29/2/67 09:15", "2024-02-29T09:15:00"),
        ("14/10/2568", "2025-10-14"),
        ("2568-10-14T09:15:00+07:00", "2025-10-14T09:15:00+07:00"),
        (datetime(2568, 10, 14, 9, 15), "2025-10-14T09:15:00"),
        (25681014, "2025-10-14"),
        ("14/10/99", "1999-10-14"),
        ("14/10/71", "1971-10-14"),
        ("31/12/69", "1969-12-31"),
    ],
)
def test_a_time_of_writing_in_a_compact_or_thai_spelling(in_2026, cell, time):
    assert read_time(cell, past=True).isoformat() == time


@pytest.mark.parametrize("cell", ["260325", "2603251000", "260325100007", "25032026", "01032026100007", "14/10/31"])
def test_a_time_of_writing_is_not_put_decades_away(in_2026, cell):
    with pytest.raises(UnreadableTime):
        read_time(cell, past=True)


def test_an_event_may_lie_ahead_or_long_ago(in_2026):
    assert (read_time("14/10/31").year, read_time("14/10/55").year, read_time(2026080000).year) == (2031, 1955, 2034)
    assert [read_time("14/10/68", zone=zone_named(zone)).year for zone in ("Asia/Bangkok", "Europe/Rome")] == [
        2025,
        1968,
    ]
    with pytest.raises(AmbiguousDate, match="1968, or 2025 in the Thai calendar"):
        read_time("14/10/68")


def test_ten_digits_are_an_hour_unless_their_column_holds_epochs():
    stamps, epochs = (read_times([2026032510, other], None, SERIAL_ORIGIN)[0] for other in (2026032609, 2026039999))
    assert (stamps.at(0), epochs.at(0).year) == (datetime(2026, 3, 25, 10), 2034)
