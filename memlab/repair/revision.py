"""What applying or undoing an entry does to a row, going by what the row holds now. No store is touched here."""

import json
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

from msgspec import UNSET
from msgspec.structs import replace

from memlab.auditor.loading.stamps import precision_of, stamp, stamp_of
from memlab.repair.cells import Edits, Row, holds, holds_a_time, is_blank, is_number, same, same_label, spelled
from memlab.repair.fields import digest, digests, old_copy_of
from memlab.repair.labels import labels_of, numbers_as_stored
from memlab.repair.plan_file import EXPIRY, KIND, Change, Entry, Header, Place, Side
from memlab.sources.tables import KeyPath, Record, leaves
from memlab.temporal.calendar import DAY

Fate = Literal["written", "already", "changed", "missing", "needs_overwrite"]
State = Literal["old", "new", "other"]

IDS_KEPT = 10


class Decision(NamedTuple):
    fate: Fate
    edits: Edits


class _Write(NamedTuple):
    """A time and the cells that go with it, which are written and restored together."""

    side: Side
    path: KeyPath
    change: Change
    beside: Edits
    is_own: bool
    start: "_Write | None" = None


def _writes(entry: Entry, place: Place, old: Edits) -> Iterator[_Write]:
    def old_copy(path: KeyPath, side: Side) -> Edits:
        value, copy = old.get(path), old_copy_of(path, place.fields[side])
        if is_blank(value) or not is_blank(old.get(copy)) or path in place.outlived:
            return {}
        value = value.get("$date", value) if isinstance(value, dict) else value
        return {copy: value if isinstance(value, str) else json.dumps(value)}

    changes, start = entry.changes(), None
    for side, change in changes.items():
        path = place.fields[side]
        beside: Edits = {precision_of(path): change.precision} | old_copy(path, side)
        if place.read_from:
            moment = change.new or (place.window.over_by if change.ended_by and place.window else None)
            beside[stamp_of(path)] = moment and stamp(moment, place.read_from)
        yield (write := _Write(side, path, change, beside, is_own=False, start=start))
        start = write
    if place.point and "start" in changes:
        changes.setdefault("end", changes["start"])
    for side, change in changes.items():
        if (own := place.own.get(side)) and (change.new or own in place.outlived):
            yield _Write(side, own, change, old_copy(own, side), is_own=True)


def _restored(copy: Any, like: Any) -> Any:
    """The value that `old_copy` kept as text, in the type of the cell `like`."""
    if is_blank(copy):
        return None
    if isinstance(like, dict) and "$date" in like:
        return {"$date": _restored(copy, like["$date"])}
    return copy if isinstance(like, str) else json.loads(copy)


@dataclass
class Revision:
    """One run over a plan. `typed` gives a value as a column would hold it, where the column's type says that."""

    header: Header
    undo: bool
    overwrite: bool
    progress: Callable[[float], None]
    jobs: int | None = 1
    typed: Callable[[KeyPath], Any] = lambda path: None
    fates: Counter[Fate] = field(default_factory=Counter)
    skipped_ids: list[str] = field(default_factory=list)
    committed: int = 0
    sources: set[tuple[str, str]] = field(default_factory=set)

    def note_sources(self, records: Iterable[Record | None]) -> None:
        """The rows that the next entries' dates come from, as they are now."""
        self.sources = {digests(Row(record), self.header) for record in records if record}

    def count(self, entry: Entry, fate: Fate) -> None:
        self.fates[fate] += 1
        if fate in ("changed", "missing") and len(self.skipped_ids) < IDS_KEPT:
            self.skipped_ids.append(entry.id)

    def decide(self, entry: Entry, place: Place, record: Record | None) -> Decision:
        if record is None:
            return Decision("missing", {})
        row, old = Row(record), dict(place.cells)
        if digest(row, self.header.text) != place.text_digest:
            return Decision("changed", {})
        writes = [(write, self._state(write, place, row, old)) for write in _writes(entry, place, old)]
        return (
            self._undone(entry, place, writes, row, old) if self.undo else self._applied(entry, place, writes, row, old)
        )

    def _state(self, write: _Write, place: Place, row: Row, old: Edits) -> State:
        if all(same(row[path], old.get(path)) for path in (write.path, *write.beside)):
            return "old"
        cell = row[write.path]
        # An epoch close to 1970 does not show its unit, so it is known only by being what would be written.
        is_new = holds(cell, write.change, utc=self.header.utc) or str(cell) == str(self._spelled(write, place, old))
        return "new" if is_new and all(same(row[path], value) for path, value in write.beside.items()) else "other"

    def _applied(
        self, entry: Entry, place: Place, writes: list[tuple[_Write, State]], row: Row, old: Edits
    ) -> Decision:
        untouched = set(self.header.times).difference(write.path for write, _ in writes)
        if (
            digest(row, self.header.clocks) != place.clocks_digest
            or any((source.text_digest, source.clocks_digest) not in self.sources for source in place.sources)
            or any(state == "other" for _, state in writes)
            or not all(same(row[path], old.get(path)) for path in untouched)
            or (place.new_object and row.object_at(place.new_object) is None and not is_blank(row[place.new_object]))
        ):
            return Decision("changed", {})
        edits: Edits = {}
        utc = self.header.utc
        for write, state in writes:
            allowed = self.overwrite or write.path in place.outlived
            wanted = not write.is_own or (allowed and not holds(row[write.path], write.change, utc=utc))
            if state == "old" and wanted:
                edits |= {write.path: self._spelled(write, place, old)} | write.beside
        bounds = (path for path in place.fields.values() if path in edits and path not in place.outlived)
        if not self.overwrite and not all(is_blank(old.get(path)) for path in bounds):
            numbers = numbers_as_stored(entry, place).items()
            return Decision("needs_overwrite", {path: value for path, value in numbers if is_blank(row[path])})
        labels = labels_of(entry, place)
        shared = (path for path in labels if path[-1] in (KIND, EXPIRY) and not same(row[path], old.get(path)))
        if not all(same(row[path], labels[path]) for path in shared):
            return Decision("changed", {})
        edits |= {path: value for path, value in labels.items() if not same_label(row[path], value)}
        return Decision("written" if edits else "already", edits)

    def _spelled(self, write: _Write, place: Place, old: Edits) -> Any:
        """A new time takes the spelling of the one it replaces, else one that fits its column."""
        like = old.get(write.path)
        if write.is_own and write.change.new is None:
            return _restored(old.get(old_copy_of(write.path, place.fields[write.side])), like)
        if not holds_a_time(like):
            usual, typed = dict(self.header.spellings).get(write.path), self.typed(write.path)
            like = usual if typed is None or (is_number(typed) and is_number(usual)) else typed
        cell = spelled(write.change, like, utc=self.header.utc)
        if write.start and write.change.new and cell == self._spelled(write.start, place, old):
            # In a column of dates, a morning's appointment would end as it begins.
            return spelled(replace(write.change, new=write.change.new + DAY), like, utc=self.header.utc)
        return cell

    def _undone(self, entry: Entry, place: Place, writes: list[tuple[_Write, State]], row: Row, old: Edits) -> Decision:
        labels = [
            path
            for path, value in (*labels_of(entry, place).items(), *numbers_as_stored(entry, place).items())
            if same_label(row[path], value) and not same_label(value, old.get(path))
        ]
        # Without the bound that goes with it, a new date in the store's own field is the application's doing.
        if not any(state == "new" and not write.is_own for write, state in writes):
            edited = any(state == "other" and not write.is_own for write, state in writes)
            if edited or not labels:
                return Decision("changed" if edited else "already", {})
            writes = []
        paths = [path for write, state in writes if state == "new" for path in (write.path, *write.beside)]
        edits = {path: old.get(path, UNSET) for path in (*paths, *labels)}
        if created := place.new_object:
            inside = {path for path, _ in leaves(row.object_at(created) or {}, created)}
            if inside <= edits.keys():
                edits = {path: value for path, value in edits.items() if path not in inside}
                edits[created] = old.get(created, UNSET)
        return Decision("written", edits)
