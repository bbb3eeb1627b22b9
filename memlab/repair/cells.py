"""Values as a plan keeps them, and times spelled the way that a store spells its own.

`UNSET` is the value of a field that a row does not have.
"""

import re
from contextlib import suppress
from datetime import UTC, date, datetime
from typing import Any

from msgspec import UNSET

from memlab.repair.json_text import by_first_name, with_members
from memlab.repair.plan_file import Change
from memlab.sources.fields.survey import is_empty
from memlab.sources.tables import KeyPath, Record
from memlab.sources.tables.paths import opened
from memlab.sources.times.cells import LARGEST_EPOCH_SECONDS, Time, UnreadableTime, is_sentinel, read_time
from memlab.temporal.bound import WITHIN_A_DAY
from memlab.temporal.calendar import midnight
from memlab.temporal.micros import EPOCH, MICROSECOND

Edits = dict[KeyPath, Any]

# Models for `spelled`, where only a column's type is known.
AN_INSTANT, A_WALL_CLOCK, A_DATE, AN_EPOCH = "2001-09-09 01:46:40+00", "2001-09-09 01:46:40", "2001-09-09", 10**9

_NUMBER = re.compile(r"\s*-?\d+(\.\d+)?([eE]\+?\d+)?\s*")
_SMALLEST_EPOCH = 10**8
_ISO_UTC = re.compile(r"(Z|\+00(:?00)?)$")


def plain(value: Any) -> Any:
    """A value that JSON can hold, and that `native` turns back."""
    if value is None or value is UNSET or isinstance(value, (str, int, dict, list)):
        return value
    if isinstance(value, float):
        return value if value - value == 0 else str(value)
    if isinstance(value, date):
        return {"$date": value.isoformat()}
    return {"$bytes": value.hex()} if isinstance(value, bytes) else str(value)


def native(value: Any) -> Any:
    """For stores that have types of their own for dates or bytes."""
    match value:
        case {"$date": str(iso)}:
            return read_time(iso)
        case {"$bytes": str(digits)}:
            return bytes.fromhex(digits)
    return None if value is UNSET else value


class Row:
    """A record whose cells are read as plain values. JSON in a text cell is opened only once."""

    def __init__(self, record: Record) -> None:
        self._objects: dict[KeyPath, Any] = {(): record}

    def __getitem__(self, path: KeyPath) -> Any:
        parent = self.object_at(path[:-1])
        return UNSET if parent is None else plain(parent.get(path[-1], UNSET))

    def object_at(self, path: KeyPath) -> Record | None:
        if path not in self._objects:
            parent = self.object_at(path[:-1])
            value = parent and opened(parent.get(path[-1]))
            self._objects[path] = value if parent and isinstance(value, dict) else None
        found: Record | None = self._objects[path]
        return found


def is_blank(value: Any) -> bool:
    return value is UNSET or is_empty(value)


def same(one: Any, other: Any) -> bool:
    return bool(one == other) or (is_blank(one) and is_blank(other))


def same_label(cell: Any, value: Any) -> bool:
    """A column of text keeps a number as its digits."""
    return same(cell, value) or str(cell) == str(value)


def edited_cells(record: Record, edits: Edits) -> Record:
    """The new value of each column that `edits` touch. An object that is stored as JSON text stays that."""
    return {name: _edited(record.get(name), below) for name, below in by_first_name(edits).items()}


def _edited(cell: Any, edits: Edits) -> Any:
    if () in edits:
        return edits[()]
    if isinstance(cell, dict):
        return {name: value for name, value in (cell | edited_cells(cell, edits)).items() if value is not UNSET}
    if isinstance(cell, bytes):
        return with_members(cell.decode(), edits).encode()
    return with_members(cell if isinstance(cell, str) and cell.startswith("{") else "{}", edits)


def _time_in(cell: Any) -> Time | None:
    for order in ("DMY", "MDY"):
        with suppress(UnreadableTime):
            time = read_time(None if cell is UNSET else cell, order)
            return None if time is None or is_sentinel(time) else time
    return None


def day_of(time: Time) -> date:
    return time.date() if isinstance(time, datetime) else time


def day_in(cell: Any) -> date | None:
    return day_of(time) if (time := _time_in(cell)) else None


def is_number(cell: Any) -> bool:
    return _NUMBER.fullmatch(str(cell)) is not None


def holds_a_time(cell: Any) -> bool:
    return _time_in(cell) is not None


def spelled(change: Change, like: Any, *, utc: bool) -> Any:
    """The new time in the type, unit and zone of the cell `like`; as ISO text, where that is in a local spelling.

    A cell that keeps no local offset gets a day as midnight UTC, which stands for that date in any zone.
    `utc` says that the store's times without a zone are in UTC.
    """
    if change.new is None:
        return None
    if isinstance(like, dict) and "$date" in like:
        if isinstance(like["$date"], dict):
            return {"$date": {"$numberLong": str(spelled(change, AN_EPOCH * 1000, utc=utc))}}
        return {"$date": spelled(change, like["$date"], utc=utc)}
    model, fine = _time_in(like), change.precision in WITHIN_A_DAY
    instant = change.new.astimezone(UTC) if fine else midnight(change.new).replace(tzinfo=UTC)
    if model is None:
        return change.new.isoformat()
    if is_number(like) and isinstance(model, datetime) and abs(float(like)) >= _SMALLEST_EPOCH:
        per_second = next((10**n for n in (0, 3, 6) if abs(float(like)) < LARGEST_EPOCH_SECONDS * 10**n), 10**9)
        if model.tzinfo:
            return type(like)((instant - EPOCH) // MICROSECOND * per_second // 10**6)
    if not isinstance(model, datetime):
        return change.new.date().isoformat()
    separator = " " if str(like)[10:11] == " " else "T"
    if model.tzinfo is None:
        return (instant if utc or not fine else change.new).replace(tzinfo=None).isoformat(separator)
    if model.utcoffset():
        return change.new.isoformat(separator)
    zone = _ISO_UTC.search(str(like))
    return instant.replace(tzinfo=None).isoformat(separator) + (zone[0] if zone else "+00:00")


def holds(cell: Any, change: Change, *, utc: bool) -> bool:
    """Whether the cell has the new time, however the store has spelled it since."""
    if change.new is None or is_blank(cell):
        return change.new is None and is_blank(cell)
    time = read_time(spelled(change, cell, utc=utc))
    with suppress(UnreadableTime):
        return read_time(cell) in (time, change.new)
    return False
