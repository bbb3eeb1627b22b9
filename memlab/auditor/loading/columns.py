"""The first pass: a store's clocks into arrays, and its texts onto disk."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass, replace
from datetime import tzinfo
from itertools import accumulate
from typing import NamedTuple

import numpy as np

from memlab._system.workers import map_in_order
from memlab.auditor.loading.labels import Codes, Labels
from memlab.auditor.loading.pages import Pages
from memlab.auditor.loading.parts import NAME_ROLES, TIME_ROLES, Part, Plan, closing_labels, read_batch
from memlab.auditor.loading.stamps import checksum, precision_of, stamp_of
from memlab.errors import InputError
from memlab.sources.spool import Spool
from memlab.sources.stores import Store
from memlab.sources.tables import KeyPath, dotted
from memlab.sources.times.columns import Mask, Times
from memlab.sources.times.order import decide_date_order
from memlab.temporal import DateOrder

UNREADABLE_SHOWN = 5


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
        samples = (cell for role in TIME_ROLES for path in store.fields[role] for cell in survey.values[path])
        order = order or decide_date_order(samples)
        self.plan = Plan(store.fields, survey.seen(), table.key, order, zone, table.serial_origin, with_text)

    def parts(self, jobs: int | None) -> Iterator[Part]:
        table, seen = self.store.table, self.plan.seen
        used = {
            each[0]
            for paths in self.plan.fields.paths.values()
            for path in paths
            for each in (path, precision_of(path), stamp_of(path))
        }
        used.update(path[0] for path in closing_labels(seen))
        idle = {path[0] for path in seen.filled} - {path[0] for path in seen.containers if path} - used - {*table.key}
        batches = table.batches([name for name in table.columns if name not in idle] or None)
        jobs = jobs if table.undecoded else 1
        return map_in_order(read_batch, ((self.plan, batch) for batch in batches), jobs=jobs)

    def changed_by(self, part: Part) -> bool:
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
        has_new_labels = len(closing_labels(self.plan.seen)) != len(closing_labels(before.seen))
        return self.plan.fields.paths != before.fields.paths or self.plan.order != before.order or has_new_labels

    def attempt(self, spool: Spool, jobs: int | None, progress: Callable[[float], None]) -> Loaded | None:
        pages, kept = Pages(spool), []
        self._ambiguous, self._unreadable, self._first_unreadable = "", 0, list[str]()
        with closing(self.parts(jobs)) as parts:  # type: ignore[type-var]
            for part in parts:
                if self.changed_by(part):
                    return None
                if part.page and part.numbers:
                    pages.add(*part.page)
                self._note_doubts(part)
                kept.append(replace(part, numbers=range(len(part.numbers)), page=None, news=[], doubts=[]))
                progress(self.store.table.done or 0.0)
        if self._ambiguous:
            raise InputError(self._ambiguous)
        return self._joined(kept, pages)

    def _note_doubts(self, part: Part) -> None:
        def placed(path: KeyPath, offset: int, problem: str) -> str:
            return f"{self.store.table.place(part.numbers[offset])}, field {dotted(path)}: {problem}"

        for path, doubts in part.doubts:
            self._unreadable += len(doubts.unreadable)
            shown = doubts.unreadable[: UNREADABLE_SHOWN - len(self._first_unreadable)]
            self._first_unreadable += [placed(path, *doubt) for doubt in shown]
            if doubts.ambiguous and not self._ambiguous:
                self._ambiguous = placed(path, *doubts.ambiguous)

    def _joined(self, parts: Sequence[Part], pages: Pages) -> Loaded:
        *firsts, size = accumulate((len(part.numbers) for part in parts), initial=0)
        placed, times, labels = list(zip(firsts, parts, strict=True)), {}, {}
        for role in TIME_ROLES:
            columns = [part.times.pop(role) for part in parts if role in part.times]
            times[role] = Times.joined(columns) if columns else Times.blank(size)
        for role in NAME_ROLES:
            labels[role] = Labels.joined([part.labels.pop(role) for part in parts if role in part.labels], size)
        stamps = [(role, first + offset, sums) for first, part in placed for role, offset, sums in part.stamps]
        closed, rewritten = np.zeros((2, size), bool)
        closed[[first + offset for first, part in placed for offset in part.closed]] = True
        rewritten[[row for role, row, _ in stamps if role == "message"]] = True
        start, stop, event, end = (times[role] for role in ("valid_from", "valid_to", "event", "end"))
        return Loaded(
            size=size,
            write=times["write"],
            updated=times["updated"],
            message=times["message"],
            event=start.otherwise(event) if self.plan.fields["valid_from"] else event,
            end=stop.otherwise(end) if self.plan.fields["valid_to"] else end,
            retired=times["retired"],
            own_event=event,
            start_unknown=~start.known & stop.known & event.known & (stop.micros < event.micros),
            closed=closed,
            rewritten=rewritten,
            **labels,
            pages=pages,
            date_order=self.plan.order,
            reworded=_reworded([each for each in stamps if each[0] != "message"], pages, labels["owner"].codes),
            unreadable=self._unreadable,
            first_unreadable=self._first_unreadable,
            textless=sum(part.textless for part in parts),
            overlong=sum(part.overlong for part in parts),
        )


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
