"""When, and in which zone, each row's words were said: its message, else its last edit, else its insert."""

from dataclasses import dataclass
from datetime import UTC, datetime, timedelta, tzinfo
from enum import IntEnum

import numpy as np
from numpy.typing import NDArray

from memlab.auditor.clocks.bulk_jobs import BulkJobs
from memlab.auditor.clocks.coincidences import NEAR, near, zone_shift
from memlab.auditor.loading.columns import Loaded
from memlab.auditor.loading.labels import Codes
from memlab.errors import InputError
from memlab.sources.stores import Store
from memlab.sources.times.cells import SERIAL_ORIGIN, as_instant
from memlab.sources.times.columns import BLANK, DATE, WALL, Ints, Mask, Times, fixed_zone, read_times
from memlab.temporal.calendar import UNKNOWN_ZONE, wall_clock, zone_named
from memlab.temporal.micros import DAY, HOUR, MICROSECOND, MINUTE, micros_of, moment_at

# In minutes. Up to 1.0.6, mem0 stamps every row in US Pacific time, wherever its owner is.
_SERVER_OFFSETS = {"mem0": (-480, -420)}
_QUARTER = 15 * MINUTE


class Said(IntEnum):
    """The clock that a row is anchored on."""

    NONE = 0
    TURN = 1
    MESSAGE = 2
    EDIT = 3
    INSERT = 4


@dataclass
class Anchors:
    """`zone` is a position in `zones`, of which the first is `UNKNOWN_ZONE`.

    `or_said` is a second time at which the words may have been said, where the store leaves that open.
    """

    said: Times
    basis: NDArray[np.int8]
    or_said: Times
    zone: Codes
    zones: list[tzinfo]

    def __getitem__(self, rows: Ints) -> "Anchors":
        return Anchors(self.said[rows], self.basis[rows], self.or_said[rows], self.zone[rows], self.zones)

    def code_of(self, zone: tzinfo) -> int:
        # The unknown zone is equal to UTC, so it is left out of the search.
        if zone not in self.zones[1:]:
            self.zones.append(zone)
        return self.zones.index(zone, 1)

    def set_offsets(self, rows: Mask, minutes: NDArray[np.integer]) -> None:
        distinct, which = np.unique(minutes[rows], return_inverse=True)
        self.zone[rows] = np.array([self.code_of(fixed_zone(int(offset))) for offset in distinct], np.int32)[which]

    def zone_of(self, row: int) -> tzinfo:
        return self.zones[self.zone.item(row)]

    def moment(self, row: int, times: Times | None = None) -> datetime | None:
        """The anchor, or another of the row's instants, in the row's zone."""
        times = times or self.said
        if times.forms.item(row) >= BLANK:
            return None
        return moment_at(times.micros.item(row)).astimezone(self.zone_of(row))

    def offsets(self, rows: Ints, micros: Ints, *, on_the_wall: bool = False) -> Ints:
        """The offsets of the rows' zones at those instants, or where the zones' clocks show those times.

        A zone is asked once for each quarter of an hour.
        """

        def offset(key: int) -> int:
            moment, zone = moment_at((key >> 16) * _QUARTER), self.zones[key & 0xFFFF]
            if on_the_wall:
                return micros_of(moment) - micros_of(as_instant(wall_clock(moment), zone))
            return (moment.astimezone(zone).utcoffset() or timedelta()) // MICROSECOND

        asked, which = np.unique(micros // _QUARTER << 16 | self.zone[rows], return_inverse=True)
        return np.fromiter(map(offset, asked.tolist()), np.int64)[which]


def _where(chosen: Mask, times: Times, otherwise: Times) -> Times:
    return Times(np.where(chosen, times.micros, otherwise.micros), np.where(chosen, times.forms, otherwise.forms))


def find_anchors(rows: Loaded, store: Store, bulk_jobs: BulkJobs, zone: tzinfo | None) -> Anchors:
    write, message, event = rows.write, rows.message, rows.event
    imported = bulk_jobs["imported"]
    # A message clock is no better than the insert if it only repeats that, perhaps in local time.
    trusted = message.known & ~rows.rewritten & ~bulk_jobs["message"] & ~(imported & near(message, write))
    trusted &= (zone_shift(message, write) == 0) & ~(write.known & (message.micros > write.micros + DAY))
    edit, edited, edit_proven = _text_edits(rows, store, bulk_jobs)
    basis = np.select([trusted, edited, write.known & ~imported], [Said.MESSAGE, Said.EDIT, Said.INSERT], Said.NONE)
    nothing = Times.blank(rows.size)
    said = _where(trusted, message, _where(edited, edit, _where(basis == Said.INSERT, write, nothing)))

    # An odd instant shortly before the insert is often the time of a message that a nightly job got to later.
    lag = write.micros - event.micros
    maybe_message = (basis == Said.INSERT) & event.known & (lag > NEAR) & (lag < DAY) & (event.micros % MINUTE != 0)
    maybe_message &= (zone_shift(event, write) == 0) & (np.minimum(lag % HOUR, -lag % HOUR) > NEAR // 60)
    or_said = _where(maybe_message, event, _where((basis == Said.EDIT) & ~edit_proven, write, nothing))

    anchors = Anchors(said, basis.astype(np.int8), or_said, np.zeros(rows.size, np.int32), [UNKNOWN_ZONE])
    _find_zones(anchors, rows, zone, _SERVER_OFFSETS.get(store.kind.name, ()))
    _place_wall_clocks(anchors, store.kind.utc)
    return anchors


def _text_edits(rows: Loaded, store: Store, bulk_jobs: BulkJobs) -> tuple[Times, Mask, Mask]:
    """The last edit's time, the rows whose text it may have changed, and those of them where it surely did."""
    edit = Times(rows.updated.micros.copy(), rows.updated.forms.copy())
    later = edit.known & (~rows.write.known | (edit.micros > rows.write.micros + NEAR))
    proven = near(rows.event, edit) | rows.rewritten
    # Retiring a row, or a job that touches every row, leaves the text as it was.
    edited = later & (proven | ~(near(rows.retired, edit) | near(rows.end, edit) | bulk_jobs["edit"]))
    if later.any() and rows.pages.slots and (history := store.text_edits()):
        candidates = np.flatnonzero(later)
        cells = [history.get(page.id(offset)) for _, page, offset in rows.pages.at(candidates.tolist())]
        logged, _ = read_times(cells, None, SERIAL_ORIGIN)
        candidates, logged = candidates[logged.known], logged[logged.known]
        edit.micros[candidates], edit.forms[candidates] = logged.micros, logged.forms
        edited[candidates], proven[candidates] = ~near(logged, rows.write[candidates]), True
    return edit, edited, proven


def _find_zones(anchors: Anchors, rows: Loaded, zone: tzinfo | None, servers: tuple[int, ...]) -> None:
    """From weakest to strongest: a clock's offset, which may be a server's, the user's option, and a zone field."""
    for clock in (rows.write, anchors.said):
        if (has_offset := clock.offsets != 0).any():
            anchors.set_offsets(has_offset & ~np.isin(clock.forms, servers), clock.forms)
    if zone is not None:
        anchors.zone[:] = anchors.code_of(zone)
    codes = np.array([_zone_code(anchors, name) for name in rows.zone.names], np.int32)[rows.zone.codes]
    anchors.zone[codes > 0] = codes[codes > 0]


def _zone_code(anchors: Anchors, name: str | None) -> int:
    try:
        return anchors.code_of(zone_named(name)) if name else 0
    except InputError:
        return 0


def _place_wall_clocks(anchors: Anchors, utc: bool) -> None:
    """A date is that day in any zone. A time with no zone keeps its digits, unless the store writes in UTC."""
    said = anchors.said
    dates = said.forms == DATE
    walls = np.zeros_like(dates) if utc else said.forms == WALL
    anchors.zone[dates & (anchors.zone == 0)] = anchors.code_of(UTC)
    said.micros[dates] += 12 * HOUR
    said.forms[dates] = WALL
    rows = np.flatnonzero((dates | walls) & (anchors.zone != 0) & (anchors.zone != anchors.code_of(UTC)))
    if len(rows):
        said.micros[rows] -= anchors.offsets(rows, said.micros[rows], on_the_wall=True)
    said.forms[said.known] = 0
