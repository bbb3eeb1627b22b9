"""The work of bulk jobs, which shows only across rows. Nothing else in an audit looks beyond one owner."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from memlab.auditor.clocks.coincidences import NEAR, owners_seconds
from memlab.auditor.loading.columns import Clocks
from memlab.sources.times.columns import Ints, Mask, Times
from memlab.temporal.micros import DAY, HOUR, MINUTE, SECOND

MOST_FACTS_OF_A_MESSAGE = 20
MOST_FACTS_OF_TEN_MINUTES = 100
FASTEST_TALK = ((10, 60), (20, 3 * 60), (40, 10 * 60))
"""The most facts that a conversation usually gives, and in how many seconds."""
DAYS_THAT_MAKE_A_HABIT = 3
FALSE_ALARMS_A_STORE = 0.01

BulkJobs = NDArray[np.void]
"""For each row: whether a bulk job wrote it, and whether its event time, message time or edit is such a job's."""
_BULK_JOBS = np.dtype([(name, np.bool_) for name in ("imported", "event", "message", "edit")])


class _Bulk(NamedTuple):
    """`stamped` rows hold the one instant of a bulk job. Those that the job itself wrote are also `imported`."""

    stamped: Mask
    imported: Mask


def no_bulk_jobs(size: int) -> BulkJobs:
    return np.zeros(size, _BULK_JOBS)


def find_bulk_jobs(clocks: Clocks, *, events_only: bool = False) -> BulkJobs:
    bulk_jobs = no_bulk_jobs(len(clocks.owners))
    bulk_jobs["event"], bulk_jobs["imported"] = _bulk_instants(clocks.event, clocks)
    if not events_only:
        bulk_jobs["message"] = _bulk_instants(clocks.message, clocks).imported
        bulk_jobs["edit"] = _bulk_instants(clocks.updated, clocks).stamped
        written = np.flatnonzero(clocks.write.known & ~clocks.write.whole_days())
        micros, owners = clocks.write.micros[written], clocks.owners[written]
        bulk_jobs["imported"][written] |= _bursts(micros, owners) | _floods(micros, owners)
        bulk_jobs["imported"] |= bulk_jobs["message"] | _bulk_instants(clocks.write, clocks).stamped
    return bulk_jobs


def _bulk_instants(times: Times, clocks: Clocks) -> _Bulk:
    """An instant is a bulk job's if too many owners or rows share it, or if the inserts trickle on after it."""
    bulk, write = _Bulk(*np.zeros((2, len(clocks.owners)), bool)), clocks.write
    if not times.known.any():
        return bulk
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
    pairs = np.sort(group << 32 | clocks.owners[members])
    owners = np.bincount(pairs[np.diff(pairs, prepend=-1) != 0] >> 32, minlength=len(shared))
    grain = np.select([shared % MINUTE == 0, shared % SECOND == 0], [MINUTE, SECOND], SECOND // 1000)
    around = np.searchsorted(ordered, shared + HOUR) - np.searchsorted(ordered, shared - HOUR) - size
    usual = np.maximum(around * grain / (2 * HOUR), 1e-12)

    def beyond_chance(number: Ints, least: Ints | int) -> Mask:
        """Whether there are that many, and the store's traffic would hardly ever bring them together (Chernoff)."""
        others = np.maximum(number - least + 1, usual)
        surprise = others * np.log(others / usual) - others + usual
        return np.logical_and(number >= least, surprise > np.log(len(ordered) / FALSE_ALARMS_A_STORE))  # type: ignore[no-any-return]

    lag = np.where(write.known[members], write.micros[members] - times.micros[members], -DAY)
    written_after = (lag >= -NEAR) & (lag <= DAY)
    begins_at_a_write = count(np.abs(lag) <= NEAR) > 0
    trickles = (count(written_after & (lag > MINUTE)) >= 2) & beyond_chance(count(written_after), 3)
    crowded = beyond_chance(owners, 2 + (grain == MINUTE)) | beyond_chance(size, MOST_FACTS_OF_A_MESSAGE)
    # Many people can honestly share a round time, such as that of a meeting.
    is_bulk = np.where(begins_at_a_write, crowded | trickles, crowded & (grain < MINUTE))
    bulk.stamped[members] = is_bulk[group]
    bulk.imported[members] = is_bulk[group] & begins_at_a_write[group] & written_after
    return bulk


def _bursts(micros: Ints, owners: NDArray[np.int32]) -> Mask:
    """Rows written for several owners within minutes, in a store that is otherwise quiet."""
    in_burst, gaps = np.zeros(len(micros), bool), np.diff(np.sort(micros))
    pauses = gaps[gaps > NEAR]
    # Five rows in one burst are four short gaps.
    if 5 <= len(pauses) <= len(gaps) - 4 and np.median(pauses) > 3 * HOUR:
        order, run = np.argsort(micros), np.concatenate([[0], np.cumsum(gaps > NEAR)])
        owners_in_run = np.bincount(np.unique(run << 32 | owners[order]) >> 32)
        in_burst[order] = ((owners_in_run >= 3) & (np.bincount(run) >= 5))[run]
    return in_burst


def _floods(micros: Ints, owners: NDArray[np.int32]) -> Mask:
    """Rows written for one owner faster than anyone talks, unless that is how this owner's rows usually come."""
    order = np.argsort(keys := owners_seconds(owners, micros))
    keys, owners = keys[order], owners[order]
    edges = np.zeros(len(keys) + 1, np.int64)
    for most, seconds in (*FASTEST_TALK, (MOST_FACTS_OF_TEN_MINUTES, 10 * 60)):
        spans = keys[most:] - keys[:-most]
        if not len(starts := np.flatnonzero(spans < seconds)):
            continue
        first, after = np.searchsorted(owners, owners[starts]), np.searchsorted(owners, owners[starts], side="right")
        # An owner that many people share is always this busy.
        life = keys[after - 1] - keys[first]
        starts = starts[(life < DAY // SECOND) | (life * most > 20 * spans[starts] * (after - first))]
        if len(starts) and most < MOST_FACTS_OF_TEN_MINUTES:
            starts = starts[~np.isin(owners[starts], _in_the_habit(keys, owners, most // 2, seconds))]
        edges[starts] += 1
        edges[starts + most + 1] -= 1
    flooded = np.zeros(len(keys), bool)
    flooded[order] = np.cumsum(edges)[:-1] > 0
    return flooded


def _in_the_habit(keys: Ints, owners: NDArray[np.int32], most: int, seconds: int) -> Ints:
    """The owners who exceed that pace on many days, as where an application saves each conversation at its end."""
    starts = np.flatnonzero(keys[most:] - keys[:-most] < seconds)
    _, one_a_day = np.unique(keys[starts] // (DAY // SECOND), return_index=True)
    return np.flatnonzero(np.bincount(owners[starts[one_a_day]]) >= DAYS_THAT_MAKE_A_HABIT)
