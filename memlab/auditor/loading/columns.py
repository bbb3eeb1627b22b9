"""The first pass: a store's clocks into arrays, and its texts onto disk."""

import pickle
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass, field, replace
from datetime import datetime, tzinfo
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from memlab._system.workers import map_in_order
from memlab.auditor.loading.pages import Page, Pages, Texts
from memlab.auditor.loading.stamps import checksum, precision_of, read_stamps, stamp_of
from memlab.errors import InputError
from memlab.sources.fields.store_names import CLOCKS
from memlab.sources.fields.survey import Seen, is_empty
from memlab.sources.spool import Spool
from memlab.sources.stores import Fields, Store
from memlab.sources.tables import Batch, KeyPath, dotted
from memlab.sources.tables.paths import Columns, text_in
from memlab.sources.times.columns import Doubts, Mask, Times, read_times
from memlab.sources.times.order import decide_date_order
from memlab.temporal import DateOrder
from memlab.temporal.numbers import OUR_EXPIRY, UNTIL

Codes = NDArray[np.int32]

UNREADABLE_SHOWN = 5
LONGEST_TEXT = 100_000
_TIME_ROLES = (*CLOCKS, "valid_from", "valid_to")
_STAMPED = ("message", "valid_from", "valid_to")


@dataclass(frozen=True)
class Labels:
    """A column of names that repeat, as positions in `names`."""

    codes: Codes
    names: Sequence[str | None]

    @classmethod
    def of(cls, cells: Sequence[Any]) -> "Labels":
        try:
            distinct = dict.fromkeys(cells)
        except TypeError:
            return cls.of(list(map(_name, cells)))
        codes = dict(zip(distinct, range(len(distinct)), strict=True))
        return cls(np.fromiter(map(codes.__getitem__, cells), np.int32, len(cells)), _names(list(distinct)))


class _JoinedLabels:
    def __init__(self) -> None:
        self._codes: dict[str | None, int] = {}
        self._parts: list[Codes] = []

    def add(self, labels: Labels) -> None:
        codes = self._codes
        self._parts.append(np.array([codes.setdefault(n, len(codes)) for n in labels.names], np.int32)[labels.codes])

    def whole(self, size: int) -> Labels:
        if not self._parts:
            return Labels(np.broadcast_to(np.int32(0), size), [None])
        return Labels(np.concatenate(self._parts), list(self._codes))


class Clocks(NamedTuple):
    event: Times
    write: Times
    message: Times
    updated: Times
    owners: Codes


@dataclass
class Loaded:
    """Every row's clocks. `event` and `end` are `valid_from` and `valid_to` on the rows that have those.

    `own_event` is the store's own event field on every row.
    `start_unknown` marks rows whose `valid_to` comes before a time that only stands in for `valid_from`.
    `closed` marks rows that a repair has labelled as over, which it can do for an end that has no date.
    `rewritten` marks rows whose `message` is the time of a text that has since been replaced.
    `date_order` is the user's, or the one that the clocks show. `reworded` names, by row, the bounds that repair read
    from a text which has since been edited or deleted.
    """

    size: int
    write: Times
    updated: Times
    message: Times
    event: Times
    end: Times
    retired: Times
    own_event: Times
    start_unknown: Mask
    closed: Mask
    rewritten: Mask
    owner: Labels
    writer: Labels
    zone: Labels
    pages: Pages
    date_order: DateOrder | None
    reworded: dict[int, list[str]]
    unreadable: int
    first_unreadable: list[str]
    textless: int
    overlong: int

    @property
    def clocks(self) -> Clocks:
        return Clocks(self.event, self.write, self.message, self.updated, self.owner.codes)


@dataclass(frozen=True)
class _Plan:
    fields: Fields
    seen: Seen
    key: Sequence[str]
    order: DateOrder | None
    zone: tzinfo | None
    serial_origin: datetime
    with_text: bool


@dataclass
class _Part:
    numbers: Sequence[int]
    news: list[tuple[KeyPath, list[Any]]]
    times: dict[str, Times] = field(default_factory=dict)
    doubts: list[tuple[KeyPath, Doubts]] = field(default_factory=list)
    labels: dict[str, Labels] = field(default_factory=dict)
    stamps: list[tuple[str, int, list[int]]] = field(default_factory=list)
    closed: list[int] = field(default_factory=list)
    page: tuple[bytes, Texts] | None = None
    textless: int = 0
    overlong: int = 0


def _name(cell: Any) -> str | None:
    if isinstance(cell, list | tuple):
        return ".".join(map(str, cell)) or None
    if is_empty(cell):
        return None
    return str(int(cell) if isinstance(cell, float) and cell.is_integer() else cell).strip() or None


def _names(cells: Sequence[Any]) -> list[str | None]:
    return [cell.strip() or None if type(cell) is str else _name(cell) for cell in cells]


def _first_filled(columns: Columns, paths: Sequence[KeyPath]) -> Sequence[Any]:
    cells = columns[paths[0]] if paths else ()
    for path in paths[1:]:
        cells = [other if is_empty(cell) else cell for cell, other in zip(cells, columns[path], strict=True)]
    return cells


def _closing_labels(seen: Seen) -> list[KeyPath]:
    return [path for path in seen.filled if path[-1] in (UNTIL, OUR_EXPIRY)]


def _read_batch(work: tuple[_Plan, Batch]) -> _Part:
    plan, batch = work
    columns, fields = batch.columns(), plan.fields
    part = _Part(batch.numbers, list(plan.seen.news(columns)))
    for role in _TIME_ROLES:
        for path in fields[role]:
            precisions = columns[precision_of(path)] if role not in CLOCKS else ()
            past = role in ("write", "updated", "message")
            times, doubts = read_times(columns[path], plan.order, plan.serial_origin, precisions, plan.zone, past)
            part.times[role] = part.times[role].otherwise(times) if role in part.times else times
            part.doubts.append((path, doubts))
            if role in _STAMPED and plan.with_text:
                part.stamps += [(role, *each) for each in read_stamps(columns[stamp_of(path)], times)]
    for path in _closing_labels(plan.seen):
        part.closed += [at for at, cell in enumerate(columns[path]) if cell and not str(cell).startswith("9999")]
    for role in ("owner", "writer", "zone"):
        if paths := fields[role] or (fields["speaker"] if role == "writer" else ()):
            part.labels[role] = Labels.of(_first_filled(columns, paths))
    if not fields["owner"] and (stand_ins := fields["conversation"][:1] + fields["speaker"][:1]):
        part.labels["owner"] = Labels.of(list(zip(*(columns[path] for path in stand_ins), strict=True)))
    if plan.with_text:
        cells = _first_filled(columns, fields["text"]) or [""] * columns.size
        texts = [cell if type(cell) is str else text_in(cell) for cell in cells]
        ids, turns = (_names(_first_filled(columns, fields[role])) for role in ("id", "turn"))
        keys = [columns[(name,)] for name in plan.key]
        part.textless, part.overlong = texts.count(""), sum(map(LONGEST_TEXT.__lt__, map(len, texts)))
        part.stamps = [(role, at, sums) for role, at, sums in part.stamps if sums != [checksum(texts[at])]]
        part.page = pickle.dumps(Page(batch.numbers, ids, turns, keys)), Texts.of(texts)
    return part


def _reworded(stamps: Sequence[tuple[str, int, list[int]]], pages: Pages, owners: Codes) -> dict[int, list[str]]:
    theirs = np.flatnonzero(np.isin(owners, [owners[row] for _, row, _ in stamps])).tolist() if stamps else []
    own = {row: checksum(pages.text(row)) for row in theirs}
    present = {(owners.item(row), each) for row, each in own.items()}
    reworded: dict[int, list[str]] = {}
    for bound, row, checksums in stamps:
        if checksums[0] != own[row] or any((owners.item(row), each) not in present for each in checksums[1:]):
            reworded.setdefault(row, []).append(bound)
    return reworded


class _Loader:
    def __init__(self, store: Store, order: DateOrder | None, zone: tzinfo | None, with_text: bool) -> None:
        self.store = store
        table, survey = store.table, store.survey
        samples = (cell for role in _TIME_ROLES for path in store.fields[role] for cell in survey.values[path])
        order = order or decide_date_order(samples)
        self.plan = _Plan(store.fields, survey.seen(), table.key, order, zone, table.serial_origin, with_text)

    def parts(self, jobs: int | None) -> Iterator[_Part]:
        table, seen = self.store.table, self.plan.seen
        used = {
            each[0]
            for paths in self.plan.fields.paths.values()
            for path in paths
            for each in (path, precision_of(path), stamp_of(path))
        }
        used.update(path[0] for path in _closing_labels(seen))
        idle = {path[0] for path in seen.filled} - {path[0] for path in seen.containers if path} - used - {*table.key}
        batches = table.batches([name for name in table.columns if name not in idle] or None)
        jobs = jobs if table.undecoded else 1
        return map_in_order(_read_batch, ((self.plan, batch) for batch in batches), jobs=jobs)

    def changed_by(self, part: _Part) -> bool:
        """Take in what a batch showed. True if the rows before it have to be read again."""
        before = self.plan
        if any(cells or path not in self.store.survey.values for path, cells in part.news):
            for path, cells in part.news:
                self.store.survey.add_cells(path, cells)
            self.store.infer()
            self.plan = replace(before, fields=self.store.fields, seen=self.store.survey.seen())
        if before.order is None:
            shown = (doubts.order_shown for _, doubts in part.doubts)
            self.plan = replace(self.plan, order=next(filter(None, shown), None))
        has_new_labels = len(_closing_labels(self.plan.seen)) != len(_closing_labels(before.seen))
        return self.plan.fields.paths != before.fields.paths or self.plan.order != before.order or has_new_labels

    def attempt(self, spool: Spool, jobs: int | None, progress: Callable[[float], None]) -> Loaded | None:
        table, pages, size = self.store.table, Pages(spool), 0
        textless = overlong = 0
        closed: list[int] = []
        stamps: list[tuple[str, int, list[int]]] = []
        times: dict[str, list[Times]] = {role: [] for role in _TIME_ROLES}
        labels = {role: _JoinedLabels() for role in ("owner", "writer", "zone")}
        ambiguous, unreadable, first_unreadable = "", 0, list[str]()
        with closing(self.parts(jobs)) as parts:  # type: ignore[type-var]
            for part in parts:
                if self.changed_by(part):
                    return None
                for path, doubts in part.doubts:
                    unreadable += len(doubts.unreadable)
                    shown = doubts.unreadable[: UNREADABLE_SHOWN - len(first_unreadable)]
                    first_unreadable += [self._placed(part, path, *doubt) for doubt in shown]
                    if doubts.ambiguous and not ambiguous:
                        ambiguous = self._placed(part, path, *doubts.ambiguous)
                for role, column in part.times.items():
                    times[role].append(column)
                for role, names in part.labels.items():
                    labels[role].add(names)
                stamps += [(role, size + offset, checksums) for role, offset, checksums in part.stamps]
                closed += [size + offset for offset in part.closed]
                if part.page and part.numbers:
                    pages.add(*part.page)
                size, textless = size + len(part.numbers), textless + part.textless
                overlong += part.overlong
                progress(table.done or 0.0)
        if ambiguous:
            raise InputError(ambiguous)
        whole = {role: Times.joined(times.pop(role)) if times[role] else Times.blank(size) for role in _TIME_ROLES}
        start, stop = whole.pop("valid_from"), whole.pop("valid_to")
        own_event = whole["event"]
        start_unknown = ~start.known & stop.known & own_event.known & (stop.micros < own_event.micros)
        for role, bound, own in (("event", "valid_from", start), ("end", "valid_to", stop)):
            whole[role] = own.otherwise(whole[role]) if self.plan.fields[bound] else whole[role]
        owner, writer, zone = (joined.whole(size) for joined in labels.values())
        write, updated, message, event, end, retired = (whole[role] for role in CLOCKS)
        clocks = write, updated, message, event, end, retired
        flaws = unreadable, first_unreadable, textless, overlong
        is_closed, rewritten = np.zeros(size, bool), np.zeros(size, bool)
        is_closed[closed] = True
        rewritten[[row for role, row, _ in stamps if role == "message"]] = True
        reworded = _reworded([each for each in stamps if each[0] != "message"], pages, owner.codes)
        columns = *clocks, own_event, start_unknown, is_closed, rewritten, owner, writer, zone
        return Loaded(size, *columns, pages, self.plan.order, reworded, *flaws)

    def _placed(self, part: _Part, path: KeyPath, offset: int, problem: str) -> str:
        return f"{self.store.table.place(part.numbers[offset])}, field {dotted(path)}: {problem}"


def load(
    store: Store,
    spool: Spool,
    *,
    order: DateOrder | None,
    zone: tzinfo | None,
    with_text: bool,
    jobs: int | None,
    progress: Callable[[float], None],
) -> Loaded:
    """Starts again if a late row brings a new field, or is the first to show the day/month order."""
    loader = _Loader(store, order, zone, with_text)
    while (loaded := loader.attempt(spool, jobs, progress)) is None:
        pass
    if store.fields.unmet and loaded.size:
        raise InputError(f"{store.table.label}: no field {store.fields.unmet[0]}. It has {store.field_names()}")
    return loaded
