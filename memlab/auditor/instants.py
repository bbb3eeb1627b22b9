"""Instants that rows have in common, told apart from what a busy store would show by chance."""

from dataclasses import dataclass

import numpy as np

from memlab.auditor.loading import Codes, Loaded
from memlab.sources.time_columns import DAY, HOUR, MINUTE, SECOND, Ints, Mask, Times

NEAR = 2 * MINUTE
"""How long a writer may take between reading its clock and storing the row."""
MOST_FACTS_OF_A_MESSAGE = 20
CHANCE_ALLOWED = 0.002

_NEIGHBOURS = 8
_QUARTER_HOUR = 15 * MINUTE
_PART_HOURS = (-9.5, -3.5, -2.5, 3.5, 4.5, 5.5, 5.75, 6.5, 9.5, 10.5)
_ZONE_QUARTERS = [int(4 * hours) for hours in (*range(-12, 0), *range(1, 15), *_PART_HOURS)]


def near(one: Times, other: Times) -> Mask:
    return one.known & other.known & (np.abs(one.micros - other.micros) <= NEAR)


def zone_shift(local: Times, clock: Times) -> Ints:
    """The zone offset, in minutes, by which `local` shows the moment just before `clock`; else 0."""
    quarters, rest = np.divmod(local.micros - clock.micros + 30 * SECOND, _QUARTER_HOUR)
    rows = np.flatnonzero((rest <= 32 * SECOND) & (quarters != 0))
    rows = rows[local.known[rows] & clock.known[rows] & np.isin(quarters[rows], _ZONE_QUARTERS)]
    rows = rows[~local[rows].whole_days()]
    shift = np.zeros(len(quarters), np.int64)
    shift[rows] = quarters[rows] * 15
    return shift


@dataclass(frozen=True)
class Bulk:
    """`stamped` rows hold the one instant of a bulk job. Those that the job itself wrote are also `imported`."""

    stamped: Mask
    imported: Mask


def bulk_instants(times: Times, rows: Loaded) -> Bulk:
    """An instant is a bulk job's if too many owners or rows share it, or if the inserts trickle on after it."""
    bulk = Bulk(np.zeros(rows.size, bool), np.zeros(rows.size, bool))
    timed = times.known & ~times.whole_days()
    ordered = np.sort(times.micros[timed])
    shared = np.unique(ordered[2:][ordered[2:] == ordered[:-2]])
    if not len(shared):
        return bulk
    group = np.minimum(np.searchsorted(shared, times.micros), len(shared) - 1)
    members = np.flatnonzero(timed & (shared[group] == times.micros))
    group = group[members]

    def count(chosen: Mask | slice) -> Ints:
        return np.bincount(group[chosen], minlength=len(shared))

    size = count(slice(None))
    pairs = np.sort(group << 32 | rows.owner.codes[members])
    owners = np.bincount(pairs[np.diff(pairs, prepend=-1) != 0] >> 32, minlength=len(shared))
    grain = np.select([shared % MINUTE == 0, shared % SECOND == 0], [MINUTE, SECOND], SECOND // 1000)
    around = np.searchsorted(ordered, shared + HOUR) - np.searchsorted(ordered, shared - HOUR) - size
    usual = around * grain / (2 * HOUR)
    by_chance = usual + 8 * np.sqrt(usual)

    lag = np.where(rows.write.known[members], rows.write.micros[members] - times.micros[members], -DAY)
    written_after = (lag >= -NEAR) & (lag <= DAY)
    begins_at_a_write = count(np.abs(lag) <= NEAR) > 0
    trickles = (count(written_after & (lag > MINUTE)) >= 2) & (count(written_after) >= 3 + by_chance)
    crowded = (owners >= 2 + by_chance + (grain == MINUTE)) | (size >= MOST_FACTS_OF_A_MESSAGE + by_chance)
    # Many people can honestly share a round time, such as that of a meeting.
    is_bulk = np.where(begins_at_a_write, crowded | trickles, crowded & (grain < MINUTE))
    bulk.stamped[members] = is_bulk[group]
    bulk.imported[members] = is_bulk[group] & begins_at_a_write[group] & written_after
    return bulk


def bursts(rows: Loaded) -> Mask:
    """Rows written for several owners within minutes, in a store that is otherwise quiet: the work of a batch job."""
    in_burst = np.zeros(rows.size, bool)
    written = np.flatnonzero(rows.write.known & ~rows.write.whole_days())
    written = written[np.argsort(rows.write.micros[written])]
    gaps = np.diff(rows.write.micros[written])
    pauses = gaps[gaps > NEAR]
    if len(pauses) >= 5 and np.median(pauses) > 3 * HOUR:
        run = np.concatenate([[0], np.cumsum(gaps > NEAR)])
        owners = np.bincount(np.unique(run << 32 | rows.owner.codes[written]) >> 32)
        in_burst[written] = ((owners >= 3) & (np.bincount(run) >= 5))[run]
    return in_burst


def on_a_clock_of(owners: Codes, times: Times, asked: Mask, clock_owners: Codes, clocks: Ints) -> Mask:
    """Which `asked` times fall on the second of one of their own owner's clocks, where chance would hardly do that."""
    found = np.zeros(len(owners), bool)
    rows = np.flatnonzero(asked & ~times.whole_days())
    if not len(rows) or not len(clocks):
        return found

    def keys(codes: Codes, micros: Ints) -> Ints:
        return (codes.astype(np.int64) << 39) + micros // SECOND

    ticks, micros = np.sort(keys(clock_owners, clocks)), times.micros[rows]
    wanted = keys(owners[rows], micros)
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
