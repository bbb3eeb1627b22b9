from datetime import UTC, date, datetime, timedelta, timezone

import pytest
from hypothesis import given
from hypothesis import strategies as st

from memlab.sources.times.cells import SERIAL_ORIGIN, AmbiguousDate, UnreadableTime, read_time
from memlab.sources.times.columns import read_times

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


@pytest.mark.parametrize("cell", ["1.76884E+12", "1,76884E+12", "1.77E+09"])
def test_an_epoch_that_a_spreadsheet_rounded_is_refused(cell):
    with pytest.raises(AmbiguousDate, match="spreadsheet has rounded"):
        read_time(cell)


@pytest.mark.parametrize(
    "cell", ["now", "yesterday", "March", "19 January", "2024-13-01", "2026-02-30", True, [1], 1e40]
)
def test_nothing_is_filled_in_or_bent_to_fit(cell):
    with pytest.raises(UnreadableTime):
        read_time(cell)


def test_day_or_month_first_is_never_guessed():
    with pytest.raises(AmbiguousDate):
        read_time("03/04/2026")
    assert (read_time("03/04/2026", "DMY"), read_time("03/04/2026", "MDY")) == (date(2026, 4, 3), date(2026, 3, 4))


ZONES = st.none() | st.integers(-14 * 60, 14 * 60).map(lambda minutes: timezone(timedelta(minutes=minutes)))
MOMENTS = st.datetimes(timezones=ZONES)
CELLS = st.one_of(
    MOMENTS,
    MOMENTS.map(str),
    st.tuples(
        MOMENTS, st.sampled_from(["%d/%m/%Y", "%m/%d/%Y %H:%M", "%m/%d/%Y %I:%M %p", "%Y/%m/%d", "%Y-%m-%dT%H:%M:%S%z"])
    ).map(lambda pair: pair[0].strftime(pair[1])),
    st.from_regex(r"\A[0-9]{4}-[01][0-9]-[0-3][0-9]T[0-2][0-9]:[0-6][0-9]Z\Z"),
    st.integers(-(10**19), 10**19),
    st.integers(10**9, 10**13 - 1),
    st.none(),
)


@given(CELLS, st.sampled_from([None, "DMY", "MDY"]))
def test_a_column_reads_as_its_cells_do(cell, order):
    alone, together = (read_times([cell] * count, order, SERIAL_ORIGIN)[0] for count in (1, 40))
    assert (together.at(39), together.forms[39]) == (alone.at(0), alone.forms[0])
