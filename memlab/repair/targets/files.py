"""A store that is one file, whose rows are found by going through them all."""

import pickle
from abc import abstractmethod
from collections import deque
from collections.abc import Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass
from functools import partial
from itertools import compress, count, islice
from pathlib import Path
from typing import Any, BinaryIO

import msgspec

from memlab.auditor.report.finding import Finding
from memlab.repair.cells import Edits, is_blank, plain
from memlab.repair.fields import leaf
from memlab.repair.plan_file import Header, Plan
from memlab.repair.revision import Fate, Revision
from memlab.repair.targets.base import Scan, Target, names_used, refusal
from memlab.repair.targets.replacing import Replaceable
from memlab.sources.spool import Slot, Spool
from memlab.sources.stores import Store
from memlab.sources.tables import KeyPath, Record, Table
from memlab.sources.tables.paths import Columns

TWINS_TRIED = 16
_MATCHING_SHARE = 0.6


@dataclass
class Rewrite:
    """The edits, by row number and in order, and the columns that they touch, add and leave empty."""

    spool: Spool
    slots: list[Slot]
    touched: list[str]
    added: list[str]
    dropped: set[str]

    def __iter__(self) -> Iterator[tuple[int, Edits]]:
        for slot in self.slots:
            yield from pickle.loads(self.spool.get(*slot))


class FileTarget(Target):
    def __init__(self, table: Table) -> None:
        super().__init__(table)
        self.path = Path(table.where)
        self._scan = Scan(table)
        if not self.path.is_file() or self._is_packed():
            raise self.refusal("it is packed or piped: repair the plain file")
        self._file = Replaceable(self.path, partial(refusal, table))

    @abstractmethod
    def write(self, rewrite: Rewrite, draft: BinaryIO) -> None: ...

    def _is_packed(self) -> bool:
        with self.path.open("rb") as stream:
            return stream.read(2) == b"\x1f\x8b"

    def key_of(self, store: Store) -> list[KeyPath]:
        """Not the line, so that rows may be added, removed or sorted after the plan is made."""
        return list(store.fields["id"] or store.fields["text"] + store.fields["write"])

    def records_of(self, findings: Sequence[Finding], header: Header) -> list[Record | None]:
        return list(self._scan.records_of(findings))

    def revise(self, plan: Plan, revision: Revision) -> None:
        with closing(Spool()) as spool, self._file.alone():
            rewrite = self._matched(plan, revision, spool)
            if rewrite.slots:
                with self._file.draft() as draft:
                    self.write(rewrite, draft)

    def _rows_with(self, keys: set[int], header: Header) -> Iterator[Record]:
        for batch in self.table.batches():
            records = batch.records()
            yield from compress(records, map(keys.__contains__, _keys(Columns(len(records), records), header)))

    def _matched(self, plan: Plan, revision: Revision, spool: Spool) -> Rewrite:
        header, table = plan.header, self.table
        waiting = _Waiting(plan)
        if waiting.source_keys and not revision.undo:
            revision.note_sources(self._rows_with(waiting.source_keys, header))
        ours = names_used(header).intersection(table.columns).difference(header.columns) if revision.undo else set()
        slots, touched = [], dict[str, None]()
        for batch in table.batches():
            numbers, records = batch.numbers, batch.records()
            columns = Columns(len(records), records)
            keys = _keys(columns, header)
            met = compress(count(), map(waiting.offsets.__contains__, keys))
            edited = {at: edits for at in met if (edits := waiting.edits_for(keys[at], records[at], revision))}
            for name in list(ours):
                if not all(is_blank(edited.get(at, {}).get((name,), cell)) for at, cell in enumerate(columns[name,])):
                    ours.remove(name)
            touched |= dict.fromkeys(path[0] for edits in edited.values() for path in edits)
            if edited:
                slots.append(spool.put(pickle.dumps([(numbers[at], edits) for at, edits in edited.items()])))
            revision.progress(_MATCHING_SHARE * (table.done or 0))
        waiting.count_the_rest(revision)
        return Rewrite(spool, slots, list(touched), [name for name in touched if name not in table.columns], ours)


def _keys(columns: Columns, header: Header) -> list[int]:
    return list(map(hash, zip(*(_key_parts(columns[path]) for path in header.key), strict=True)))


def _key_parts(cells: Sequence[Any]) -> list[str | bytes]:
    """Hashable, and the same for a cell as for what the plan keeps of it."""
    return [
        cell if type(cell) is str and cell[:1] not in "{" else msgspec.json.encode(leaf(plain(cell))) for cell in cells
    ]


class _Waiting:
    """The entries that have not met their row, by a hash of its key. Rows of a file may share one."""

    def __init__(self, plan: Plan) -> None:
        self._plan = plan
        self.offsets: dict[int, int | deque[int]] = {}
        self._fates: dict[int, Fate] = {}
        self.source_keys: set[int] = set()
        for offset, (_, place) in zip(plan.offsets, plan, strict=True):
            self.source_keys.update(hash(tuple(_key_parts(source.key))) for source in place.sources)
            key = hash(tuple(_key_parts(place.key)))
            if isinstance(first := self.offsets.setdefault(key, offset), deque):
                first.append(offset)
            elif first != offset:
                self.offsets[key] = deque((first, offset))

    def edits_for(self, key: int, record: Record, revision: Revision) -> Edits:
        twins = self.offsets[key]
        for offset in list(islice(twins, TWINS_TRIED)) if isinstance(twins, deque) else [twins]:
            entry, place = self._plan.entry_at(offset)
            fate, edits = revision.decide(entry, place, record)
            # A row with nothing to undo may be only a twin of the one that was written.
            if fate == "changed" or (fate == "already" and revision.undo):
                self._fates[key] = "already" if self._fates.get(key) == "already" else fate
                continue
            revision.count(entry, fate)
            if isinstance(twins, deque):
                twins.remove(offset)
            else:
                del self.offsets[key]
            return edits
        return {}

    def count_the_rest(self, revision: Revision) -> None:
        for key, twins in self.offsets.items():
            for offset in twins if isinstance(twins, deque) else [twins]:
                revision.count(self._plan.entry_at(offset)[0], self._fates.get(key, "missing"))
