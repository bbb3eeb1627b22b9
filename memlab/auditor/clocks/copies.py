"""Which event times and ends are another clock in disguise, going by the clocks alone."""

from enum import IntEnum

import numpy as np
from numpy.typing import NDArray

from memlab.auditor.clocks.bulk_jobs import BulkJobs
from memlab.auditor.clocks.coincidences import near, on_a_clock_of, zone_shift
from memlab.auditor.clocks.time_said import Anchors
from memlab.auditor.loading.columns import Loaded
from memlab.sources.times.columns import Ints, Mask, Times
from memlab.temporal.micros import DAY, HOUR, MINUTE, SECOND

Kinds = NDArray[np.int8]


class Copy(IntEnum):
    NONE = 0
    EXACT = 1
    NEAR = 2
    DATE = 3
    ZONE = 4
    MESSAGE = 5
    BULK = 6
    UPDATE = 7


class End(IntEnum):
    """From `COPY` on, the row counts as having an end."""

    NONE = 0
    REPEATS_START = 1
    COPY = 2
    DERIVED = 3


def calendar_days(dates: Times) -> Ints:
    return np.where(dates.micros % DAY == 0, dates.micros, dates.micros + dates.offsets) // DAY


def classify_events(rows: Loaded, bulk_jobs: BulkJobs, anchors: Anchors | None, on_a_turn: Mask | None) -> Kinds:
    """The first kind that fits a row is its kind. `anchors` bring the zones that are known, and the turns' times."""
    kinds = np.zeros(rows.size, np.int8)
    kinds[bulk_jobs["event"]] = Copy.BULK
    same = rows.event.known & rows.write.known & (rows.event.micros == rows.write.micros)
    kinds[same & ~bulk_jobs["event"]] = Copy.EXACT

    left = np.flatnonzero(rows.event.known & (kinds == Copy.NONE))
    event, write, updated, message = (times[left] for times in (rows.event, rows.write, rows.updated, rows.message))
    clocks = [clock for clock in (write, updated, message) if clock.known.any()]
    if anchors is not None:
        clocks.append(anchors.said[left])
    nothing = np.zeros(len(left), bool)
    dates = event.whole_days()
    fits = {
        Copy.NEAR: near(event, write) & ~dates,
        Copy.UPDATE: near(event, updated) & ~dates,
        Copy.ZONE: np.any([nothing, *(zone_shift(event, clock) != 0 for clock in clocks)], axis=0),
        Copy.MESSAGE: (near(event, message) | (nothing if on_a_turn is None else on_a_turn[left])) & ~dates,
        Copy.DATE: _cut_to_the_date(left, event, clocks, anchors),
    }
    kinds[left] = np.select(list(fits.values()), list(fits), Copy.NONE)
    kinds[_on_another_write(rows, rows.event, rows.event.known & (kinds == Copy.NONE))] = Copy.MESSAGE
    return kinds


def _on_another_write(rows: Loaded, times: Times, asked: Mask) -> Mask:
    written = rows.write.known
    return on_a_clock_of(rows.owner.codes, times, asked, rows.owner.codes[written], rows.write.micros[written])


def _cut_to_the_date(rows: Ints, event: Times, clocks: list[Times], anchors: Anchors | None) -> Mask:
    """The date of a clock in UTC or in the owner's zone; where that is unknown, in any zone that people live in."""
    cut = np.zeros(len(rows), bool)
    round_times = np.flatnonzero(event.micros % (15 * MINUTE) == 0)
    for clock in clocks if len(round_times) else ():
        places = round_times[clock.known[round_times] & (np.abs(event.micros - clock.micros)[round_times] < 2 * DAY)]
        times, micros = event[places], clock.micros[places]
        known, offsets = clock.whole_days()[places] | (clock.offsets[places] != 0), clock.offsets[places]
        days = calendar_days(times)
        on_its_clock = times.whole_days() & ((days == micros // DAY) | (days == (micros + offsets) // DAY))
        if anchors is not None:
            zoned = anchors.zone[rows[places]] != 0
            offsets = np.where(zoned & ~clock.whole_days()[places], anchors.offsets(rows[places], micros), offsets)
            known |= zoned
        local_day = (micros + offsets) // DAY
        in_some_zone = ((micros - 11 * HOUR) // DAY <= days) & (days <= (micros + 13 * HOUR) // DAY)
        as_a_date = times.whole_days() & np.where(known, days == local_day, in_some_zone)
        cut[places] |= on_its_clock | as_a_date | (known & (times.micros + offsets == local_day * DAY))
    return cut


def classify_ends(rows: Loaded) -> Kinds:
    kinds = np.zeros(rows.size, np.int8)
    ended = np.flatnonzero(rows.end.known)
    if not len(ended):
        return kinds
    end = rows.end[ended]
    clocks = [times[ended] for times in (rows.retired, rows.updated, rows.write)]
    copied = np.any([near(end, clock) | (zone_shift(end, clock) != 0) for clock in clocks], axis=0)
    copied |= _cut_to_the_date(ended, end, clocks[:1], None) | _on_another_write(rows, rows.end, rows.end.known)[ended]
    starts = rows.event[ended], rows.own_event[ended]
    repeats = np.any([start.known & (np.abs(end.micros - start.micros) < SECOND) for start in starts], axis=0)
    kinds[ended] = np.select([repeats, copied], [End.REPEATS_START, End.COPY], End.DERIVED)
    return kinds
