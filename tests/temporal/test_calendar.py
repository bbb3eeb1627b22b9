from datetime import datetime, timedelta

import pendulum
import pytest
from hypothesis import given
from hypothesis import strategies as st

from memlab import InputError
from memlab.temporal.calendar import elapse, in_zone, shift, start_of, zone_named

WALLS = st.datetimes(datetime(200, 1, 1), datetime(9800, 1, 1)).map(lambda wall: wall.replace(microsecond=0, fold=0))


@pytest.mark.parametrize(
    ("start", "unit", "count", "end"),
    [
        ("2024-01-31T09:30", "month", 1, "2024-02-29T09:30"),
        ("2024-02-29", "year", -1, "2023-02-28"),
        ("2025-11-30", "quarter", 1, "2026-02-28"),
        ("2026-01-10", "month", 1.5, "2026-02-25"),
    ],
)
def test_a_day_that_the_new_month_lacks_becomes_its_last(start, unit, count, end):
    moved = shift(datetime.fromisoformat(start), unit, count)
    assert type(moved) is datetime
    assert moved == datetime.fromisoformat(end)


@given(WALLS, st.sampled_from(["minute", "hour", "day", "week", "month", "year", "decade"]))
def test_units_start_where_pendulum_starts_them(wall, unit):
    assert start_of(wall, unit) == pendulum.instance(wall, tz=None).start_of(unit)


def test_a_midnight_that_a_clock_change_skips_moves_past_the_gap():
    assert in_zone(datetime(2025, 9, 7), zone_named("America/Santiago")).isoformat() == "2025-09-07T01:00:00-03:00"


def test_hours_are_real_time_across_a_clock_change():
    assert elapse(datetime(2026, 3, 29, 1), zone_named("europe/berlin"), timedelta(hours=2)) == datetime(2026, 3, 29, 4)


@pytest.mark.parametrize("name", ["localtime", "Mars/Olympus", "../etc/passwd", "+25:00"])
def test_what_is_no_zone_is_refused(name):
    with pytest.raises(InputError, match="unknown time zone"):
        zone_named(name)


@pytest.mark.parametrize(("name", "meant"), [("London", "Europe/London"), ("US/new york", "America/New_York")])
def test_a_town_is_refused_with_its_zones_name(name, meant):
    with pytest.raises(InputError, match=f"such as {meant}"):
        zone_named(name)
