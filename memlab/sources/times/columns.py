"""Whole columns of times as arrays. A column in one common spelling is read at once, and any other cell by cell."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import UTC, datetime, timedelta, timezone, tzinfo
from functools import cache, lru_cache, partial
from itertools import compress, repeat
from operator import add, attrgetter, itemgetter, sub
from typing import Any

import numpy as np
from numpy.typing import NDArray

from memlab.sources.times.cells import ISO_MARKS, PLAIN_EPOCHS, Time, is_sentinel, order_shown_by, read_time
from memlab.sources.times.parts import AmbiguousDate, UnreadableTime
from memlab.temporal.calendar import DateOrder, midnight
from memlab.temporal.micros import DAY, EPOCH, MICROSECOND, MINUTE, SECOND, micros_of

Ints = NDArray[np.int64]
Mask = NDArray[np.bool_]

# A cell's form is its offset from UTC in minutes, or one of these.
WALL, DATE, BLANK, SENTINEL, UNREADABLE = range(2000, 2005)

_WALL_EPOCH = EPOCH.replace(tzinfo=None)
_NUMERIC_DAY = re.compile(r"(?:\d{4}[-/.]\d\d?[-/.]\d\d?|\d\d?[-/.]\d\d?[-/.]\d{4}),?")
_CLOCK = re.compile(r"(?:\d\d?:\d\d[\d:.+ -]*(?:[AP]M|Z|UTC)?)?")
_ORDINARY_MICROS = (365 * DAY, 47_000 * DAY)


@dataclass(frozen=True)
class Times:
    """`micros` counts from 1970 in UTC; a wall clock or a date is counted as if it were in UTC."""

    micros: Ints
    forms: NDArray[np.int16]

    @classmethod
    def blank(cls, size: int) -> "Times":
        return cls(np.broadcast_to(np.int64(0), size), np.broadcast_to(np.int16(BLANK), size))

    @classmethod
    def joined(cls, parts: Sequence["Times"]) -> "Times":
        return cls(np.concatenate([part.micros for part in parts]), np.concatenate([part.forms for part in parts]))

    @property
    def known(self) -> Mask:
        return self.forms < BLANK

    @property
    def offsets(self) -> Ints:
        return np.where(self.forms < WALL, self.forms.astype(np.int64) * MINUTE, 0)

    def whole_days(self) -> Mask:
        """Dates, and midnights in UTC or in the cell's own offset, which are how dates are often stored."""
        midnights: Mask = (self.micros % DAY == 0) | ((self.micros + self.offsets) % DAY == 0)
        return self.known & midnights

    def otherwise(self, other: "Times") -> "Times":
        own = self.known | (other.forms == BLANK)
        return Times(np.where(own, self.micros, other.micros), np.where(own, self.forms, other.forms))

    def __getitem__(self, rows: slice | Ints | Mask) -> "Times":
        return Times(self.micros[rows], self.forms[rows])

    def at(self, row: int) -> Time | None:
        form = self.forms.item(row)
        if form >= BLANK:
            return None
        since_epoch = self.micros.item(row) * MICROSECOND
        if form < WALL:
            return (EPOCH + since_epoch).astimezone(fixed_zone(form))
        return _WALL_EPOCH + since_epoch if form == WALL else (_WALL_EPOCH + since_epoch).date()


@cache
def fixed_zone(minutes: int) -> timezone:
    return timezone(timedelta(minutes=minutes)) if minutes else UTC


@dataclass
class Doubts:
    """The rows of a column that could not be read, and any day/month order that its cells showed."""

    unreadable: list[tuple[int, str]] = field(default_factory=list)
    ambiguous: tuple[int, str] | None = None
    order_shown: DateOrder | None = None


def read_times(
    cells: Sequence[Any],
    order: DateOrder | None,
    serial_origin: datetime,
    precisions: Sequence[Any] = (),
    zone: tzinfo | None = None,
    past: bool = False,
) -> tuple[Times, Doubts]:
    """A time that is given a precision, as 1970-01-01 is for "born in 1970", is no placeholder."""
    times = Times(np.zeros(len(cells), np.int64), np.full(len(cells), BLANK, np.int16))
    doubts = Doubts()
    for row in _read_at_once(cells, order, zone, past, times):
        try:
            if (time := read_time(cells[row], order, serial_origin, zone, past)) is None:
                times.micros[row], times.forms[row] = 0, BLANK
                continue
            times.micros[row], times.forms[row] = as_numbers(time)
            if is_sentinel(time) and not (precisions and precisions[row] and 1 < time.year < 9999):
                times.forms[row] = SENTINEL
            if order is None and doubts.order_shown is None:
                doubts.order_shown = order_shown_by(cells[row])
        except AmbiguousDate as error:
            doubts.ambiguous = doubts.ambiguous or (row, str(error))
        except UnreadableTime as error:
            times.forms[row] = UNREADABLE
            doubts.unreadable.append((row, str(error)))
    return times, doubts


def as_numbers(time: Time) -> tuple[int, int]:
    if not isinstance(time, datetime):
        return (midnight(time) - _WALL_EPOCH) // MICROSECOND, DATE
    if (offset := time.utcoffset()) is None:
        return (time - _WALL_EPOCH) // MICROSECOND, WALL
    return micros_of(time), int(offset.total_seconds() / 60)


def _read_at_once(
    cells: Sequence[Any], order: DateOrder | None, zone: tzinfo | None, past: bool, times: Times
) -> list[int]:
    """Fill in `times` if the cells are all in one common spelling. Returns the rows that are left to read."""
    rows = np.arange(len(cells))
    if None in cells or "" in cells:
        filled = [cell is not None and cell != "" for cell in cells]
        rows, cells = rows[np.array(filled, bool)], list(compress(cells, filled))
    for read in (_iso_times, _epochs, partial(_local_times, order=order, zone=zone, past=past)):
        try:
            micros, forms = read(cells)
        except (TypeError, ValueError, LookupError, OverflowError, UnreadableTime):
            continue
        sure = (micros > _ORDINARY_MICROS[0]) & (micros < _ORDINARY_MICROS[1])
        times.micros[rows[sure]], times.forms[rows[sure]] = micros[sure], np.broadcast_to(forms, len(rows))[sure]
        rows = rows[~sure]
        break
    left: list[int] = rows.tolist()
    return left


def _iso_times(cells: Sequence[str]) -> tuple[Ints, Any]:
    moments = list(map(datetime.fromisoformat, cells))
    marks = set(map(itemgetter(slice(4, 11, 3)), cells))
    if not marks <= ISO_MARKS:
        raise ValueError
    zones = list(map(attrgetter("tzinfo"), moments))
    since = map(sub, moments, repeat(EPOCH if zones[0] else _WALL_EPOCH))
    # A float holds every microsecond of the ordinary years.
    seconds, whole = np.modf(np.fromiter(map(timedelta.total_seconds, since), float, len(cells)))
    micros = whole.astype(np.int64) * SECOND + np.rint(seconds * SECOND).astype(np.int64)
    if zones[0] is None:
        return micros, np.where(np.fromiter(map(len, cells), int) == 10, DATE, WALL) if "--" in marks else WALL
    return micros, _minutes(zones[0]) if zones.count(zones[0]) == len(zones) else list(map(_minutes, zones))


@lru_cache(maxsize=256)
def _minutes(zone: timezone) -> int:
    return int(zone.utcoffset(None).total_seconds() / 60)


def _epochs(cells: Sequence[Any]) -> tuple[Ints, Any]:
    """In seconds or milliseconds. Any other number comes back as 0, which is no ordinary time."""
    numbers = np.fromiter(map(float, cells), float, len(cells))
    in_seconds, in_millis = ((numbers > PLAIN_EPOCHS[0] * n) & (numbers < PLAIN_EPOCHS[1] * n) for n in (1, 1000))
    # A spreadsheet rounds an epoch to a few digits and an exponent.
    if any(
        "e" in cell.lower()
        for cell in compress(cells, (in_seconds | in_millis) & (numbers % 1000 == 0))
        if type(cell) is str
    ):
        raise ValueError
    return np.rint(np.select([in_seconds, in_millis], [numbers * SECOND, numbers * 1000])).astype(np.int64), 0


def _local_times(cells: Sequence[str], order: DateOrder | None, zone: tzinfo | None, past: bool) -> tuple[Ints, Any]:
    """Such as 25/03/2026 3:30 PM. Days and times of day repeat, so each is read once and respelled as ISO."""
    days, _, clocks = zip(*map(str.partition, cells, repeat(" ")), strict=True)
    iso_days = {day: _iso_day(day, order, zone, past) for day in set(days)}
    return _iso_times(list(map(add, map(iso_days.__getitem__, days), map(_iso_clock, clocks))))


@lru_cache(maxsize=2**14)
def _iso_day(day: str, order: DateOrder | None, zone: tzinfo | None, past: bool) -> str:
    if not _NUMERIC_DAY.fullmatch(day) or (order is None and not day[:4].isdigit()):
        raise ValueError
    return str(read_time(day.rstrip(","), order, zone=zone, past=past))


@lru_cache(maxsize=2**17)
def _iso_clock(clock: str) -> str:
    """Only a zone's abbreviation makes the time of day depend on the day."""
    if not _CLOCK.fullmatch(clock):
        raise ValueError
    return str(read_time(f"2000-01-01 {clock}".rstrip()))[10:]
