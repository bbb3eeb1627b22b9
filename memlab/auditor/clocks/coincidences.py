"""Instants that are the same in disguise, told apart from what a busy store would show by chance."""

import numpy as np

from memlab.auditor.loading.labels import Codes
from memlab.sources.times.columns import Ints, Mask, Times
from memlab.temporal.micros import MINUTE, SECOND

NEAR = 2 * MINUTE
"""How long a writer may take between reading its clock and storing the row."""
CHANCE_ALLOWED = 0.002

_NEIGHBOURS = 8
_QUARTER_HOUR = 15 * MINUTE
_PART_HOURS = (-9.5, -3.5, -2.5, 3.5, 4.5, 5.5, 5.75, 6.5, 9.5, 10.5)
_ZONE_QUARTERS = [int(4 * hours) for hours in (*range(-12, 0), *range(1, 15), *_PART_HOURS)]


def near(one: Times, other: Times) -> Mask:
    close: Mask = np.abs(one.micros - other.micros) <= NEAR
    return one.known & other.known & close


def zone_shift(local: Times, clock: Times) -> Ints:
    """The zone offset, in minutes, by which `local` shows the moment just before `clock`; else 0."""
    quarters, rest = np.divmod(local.micros - clock.micros + 30 * SECOND, _QUARTER_HOUR)
    shift = np.zeros(len(quarters), np.int64)
    is_within_a_zone = (quarters != 0) & (np.abs(quarters) <= max(_ZONE_QUARTERS))
    rows = np.flatnonzero((rest < 90 * SECOND) & is_within_a_zone & local.known & clock.known)
    if not len(rows):
        return shift
    # A spreadsheet cuts the seconds off a clock, which then seems up to a minute earlier.
    rows = rows[(rest[rows] <= 32 * SECOND) | (clock.micros[rows] % MINUTE == 0)]
    rows = rows[np.isin(quarters[rows], _ZONE_QUARTERS)]
    # People name round times such as 9:00, which a write follows by some quarter-hours and a few seconds by chance.
    named = (local.micros[rows] % _QUARTER_HOUR == 0) & (np.abs(rest[rows] - 30 * SECOND) > SECOND)
    rows = rows[~local[rows].whole_days() & ~named]
    shift[rows] = quarters[rows] * 15
    return shift


def owners_seconds(owners: Codes, micros: Ints) -> Ints:
    """One number that sorts by owner, and then by the second."""
    return (owners.astype(np.int64) << 39) + micros // SECOND


def on_a_clock_of(owners: Codes, times: Times, asked: Mask, clock_owners: Codes, clocks: Ints) -> Mask:
    """Which `asked` times fall on the second of one of their own owner's clocks, where chance would hardly do that."""
    found = np.zeros(len(owners), bool)
    rows = np.flatnonzero(asked & ~times.whole_days())
    if not len(rows) or not len(clocks):
        return found

    ticks, micros = np.sort(owners_seconds(clock_owners, clocks)), times.micros[rows]
    wanted = owners_seconds(owners[rows], micros)
    leeway = (micros % SECOND != 0).astype(np.int64)
    place = np.minimum(np.searchsorted(ticks, wanted - leeway), len(ticks) - 1)
    hits = np.flatnonzero(np.abs(ticks[place] - wanted) <= leeway)
    place, wanted = place[hits], wanted[hits]
    # Seconds that pass for each clock nearby. Past the owner's first or last, the span is as good as endless.
    before, after = place - _NEIGHBOURS, place + _NEIGHBOURS
    span = np.where((before < 0) | (after >= len(ticks)), 2**39, ticks.take(after, mode="clip") - ticks[before.clip(0)])
    width = np.where(micros[hits] % MINUTE == 0, 60, 1 + 2 * leeway[hits])
    found[rows[hits]] = width * 2 * _NEIGHBOURS <= CHANCE_ALLOWED * span
    return found
