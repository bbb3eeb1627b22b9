"""Whole columns of times as arrays. Cells of one shape are read together; the rest go to `read_time` one by one.

Reading digits in numpy is twice as quick as `datetime.fromisoformat`, and takes local spellings too.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import UTC, datetime, timedelta, timezone, tzinfo
from functools import cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from memlab.sources.times.cells import ORDINARY_YEARS, PLAIN_EPOCHS, Time, is_sentinel, is_ten_digits, read_time
from memlab.sources.times.order import order_shown_by
from memlab.sources.times.parts import AmbiguousDate, UnreadableTime, hour_of_day
from memlab.temporal.calendar import DateOrder, midnight
from memlab.temporal.micros import DAY, EPOCH, MICROSECOND, MINUTE, SECOND, micros_of

Ints = NDArray[np.int64]
Mask = NDArray[np.bool_]

# A cell's form is its offset from UTC in minutes, or one of these.
WALL, DATE, BLANK, SENTINEL, UNREADABLE = range(2000, 2005)

_WALL_EPOCH = EPOCH.replace(tzinfo=None)
_WIDTH = 40
_MOST_SHAPES = 24
_FEWEST_CELLS = 32
_TIME = (
    rb"(?:[T ](?P<H>00?):(?P<N>00)(?::(?P<S>00)(?:\.(?P<F>0{1,6})0*)?)?"
    rb"(?:(?P<zone>Z|[+-](?P<h>00)(?::?(?P<n>00))?)| (?P<half>[AP]M))?)?"
)
_YEAR_FIRST = re.compile(rb"(?P<Y>0000)[-/](?P<M>00)[-/](?P<D>00)" + _TIME)
_SHAPES = {
    "DMY": re.compile(rb"(?P<D>00?)[-/.](?P<M>00?)[-/.](?P<Y>0000)" + _TIME),
    "MDY": re.compile(rb"(?P<M>00?)[-/.](?P<D>00?)[-/.](?P<Y>0000)" + _TIME),
}
_EPOCH_SHAPE = re.compile(rb"(?P<whole>0{10}|0{13})(?:\.(?P<F>0{1,6})0*)?")
_DIGITS_TO_ZERO = bytes.maketrans(b"123456789", b"0" * 9)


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
    has_epochs = cache(lambda: any(is_ten_digits(cell, as_a_stamp=False) for cell in cells))
    for row in _read_by_shape(cells, order, times) if len(cells) >= _FEWEST_CELLS else range(len(cells)):
        try:
            cell = cells[row]
            if not past and is_ten_digits(cell, as_a_stamp=True) and has_epochs():
                cell = EPOCH + timedelta(seconds=float(cell))
            if (time := read_time(cell, order, serial_origin, zone, past)) is None:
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


def _read_by_shape(cells: Sequence[Any], order: DateOrder | None, times: Times) -> list[int]:
    """Fill in the cells that have a common shape, and return the rows of the others."""
    try:
        texts = np.array(cells, f"S{_WIDTH}")
    except (ValueError, TypeError):
        return list(range(len(cells)))
    if texts.ndim != 1:
        return list(range(len(cells)))
    shapes = np.frombuffer(texts.tobytes().translate(_DIGITS_TO_ZERO), texts.dtype)
    characters = texts.view(np.uint8).reshape(-1, _WIDTH)
    unread, untried = np.ones(len(cells), bool), np.ones(len(cells), bool)
    for _ in range(_MOST_SHAPES):
        first = int(untried.argmax())
        if not untried[first]:
            break
        shape, alike = shapes[first], shapes == shapes[first]
        untried &= ~alike
        if shape in (b"", b"None"):
            unread &= ~alike
        elif len(shape) < _WIDTH and (parts := _parts_of(shape, order)):
            rows = np.flatnonzero(alike)
            digits = np.ascontiguousarray(characters[rows, : len(shape)].T) - np.uint8(ord("0"))
            micros, forms, valid = (_epochs if parts.re is _EPOCH_SHAPE else _calendar_times)(parts, digits)
            times.micros[rows], times.forms[rows] = micros, np.where(valid, forms, BLANK)
            unread[rows] = ~valid
    return np.flatnonzero(unread).tolist()


def _parts_of(shape: bytes, order: DateOrder | None) -> re.Match[bytes] | None:
    local = _SHAPES.get(order or "", _YEAR_FIRST)
    return _YEAR_FIRST.fullmatch(shape) or _EPOCH_SHAPE.fullmatch(shape) or local.fullmatch(shape)


def _number(parts: re.Match[bytes], digits: NDArray[np.uint8], group: str) -> Ints:
    number = np.zeros(digits.shape[1], np.int64)
    for column in range(*parts.span(group)):
        number *= 10
        number += digits[column]
    return number * 10 ** (6 - len(parts["F"] or b"")) if group == "F" else number


def _epochs(parts: re.Match[bytes], digits: NDArray[np.uint8]) -> tuple[Ints, Any, Mask]:
    whole, fraction = _number(parts, digits, "whole"), _number(parts, digits, "F")
    micros = whole * SECOND + fraction if len(parts["whole"]) == 10 else whole * 1000 + fraction // 1000
    return micros, 0, (micros > PLAIN_EPOCHS[0] * SECOND) & (micros < PLAIN_EPOCHS[1] * SECOND)


@cache
def _month_starts() -> Ints:
    return np.arange("0000-01", "10000-02", dtype="datetime64[M]").astype("datetime64[D]").astype(np.int64)


def _calendar_times(parts: re.Match[bytes], digits: NDArray[np.uint8]) -> tuple[Ints, Any, Mask]:
    year, month, day, hour, minute, second, fraction = (_number(parts, digits, group) for group in "YMDHNSF")
    months = year * 12 + np.clip(month, 1, 12) - 1
    days = _month_starts()[months] + day - 1
    valid = (year >= min(ORDINARY_YEARS)) & (year <= max(ORDINARY_YEARS))
    valid &= (month >= 1) & (month <= 12) & (day >= 1) & (days < _month_starts()[months + 1])
    valid &= (hour < 24) & (minute < 60) & (second < 60)
    if parts["half"]:
        hour = np.array([hour_of_day(n, parts["half"].decode()) for n in range(100)])[hour]
    minutes = (days * 24 + hour) * 60 + minute
    forms: Any = DATE if parts["H"] is None else WALL
    if parts["zone"]:
        forms = _number(parts, digits, "h") * 60 + _number(parts, digits, "n")
        valid &= forms < 24 * 60
        forms *= -1 if parts["zone"].startswith(b"-") else 1
        minutes -= forms
    return (minutes * 60 + second) * SECOND + fraction, forms, valid
