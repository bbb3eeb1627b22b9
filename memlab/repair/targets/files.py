"""A store that is one file, whose rows are found by going through them all."""

import pickle
from abc import abstractmethod
from collections import deque
from collections.abc import Iterator, Sequence, Set
from contextlib import closing
from dataclasses import dataclass
from functools import partial
from itertools import compress, count, islice
from operator import or_
from pathlib import Path
from typing import Any, BinaryIO, NamedTuple

import msgspec

from memlab._system.workers import FORKS, map_in_order
from memlab.auditor.loading.pages import RowAddress
from memlab.repair.cells import Edits, Row, is_blank, plain
from memlab.repair.fields import digests, leaf
from memlab.repair.plan_file import Header, Plan
from memlab.repair.revision import Fate, Revision
from memlab.repair.targets.base import Scan, Target, names_used, refusal
from memlab.repair.targets.replacing import Replaceable
from memlab.sources.spool import Slot, Spool
from memlab.sources.stores import Store
from memlab.sources.tables import Batch, KeyPath, Record, Table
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

    def records_of(self, addresses: Sequence[RowAddress], header: Header) -> list[Record | None]:
        return list(self._scan.records_of(addresses))

    def revise(self, plan: Plan, revision: Revision) -> None:
        with closing(Spool()) as spool, self._file.alone():
            rewrite = self._matched(plan, revision, spool)
            if rewrite.slots:
                with self._file.draft() as draft:
                    self.write(rewrite, draft)

    def _matched(self, plan: Plan, revision: Revision, spool: Spool) -> Rewrite:
        header, table = plan.header, self.table
        waiting = _Waiting(plan)
        ours = names_used(header).intersection(table.columns).difference(header.columns) if revision.undo else set()
        met = []
        # A hash of a text is the same only in a forked process.
        jobs = revision.jobs if table.undecoded and FORKS else 1
        for found in map_in_order(partial(waiting.met_in, frozenset(ours)), table.batches(), jobs=jobs):
            met.append(spool.put(found.rows))
            revision.sources |= found.sources
            ours -= found.filled
            revision.progress(_MATCHING_SHARE / 2 * (table.done or 0))
        slots, touched = [], dict[str, None]()
        for done, slot in enumerate(met, 1):
            edited = []
            for number, key, record in pickle.loads(spool.get(*slot)):
                if edits := waiting.edits_for(key, record, revision):
                    edited.append((number, edits))
                if ours:
                    ours = {name for name in ours if is_blank(edits.get((name,), record.get(name)))}
            touched |= dict.fromkeys(path[0] for _, edits in edited for path in edits)
            if edited:
                slots.append(spool.put(pickle.dumps(edited)))
            revision.progress(_MATCHING_SHARE / 2 * (1 + done / len(met)))
        waiting.count_the_rest(revision)
        return Rewrite(spool, slots, list(touched), [name for name in touched if name not in table.columns], ours)


class _Met(NamedTuple):
    """What a batch holds of a plan. `rows` is a pickled list of each one's number, key and record.

    `sources` are the digests of the rows that dates come from, and `filled` the columns that other rows use.
    """

    rows: bytes
    sources: set[tuple[str, str]]
    filled: set[str]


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

    def met_in(self, names: Set[str], batch: Batch) -> _Met:
        """`names` are the columns to look for values in."""
        numbers, records, header = batch.numbers, batch.records(), self._plan.header
        columns = Columns(len(records), records)
        keys = _keys(columns, header)
        is_met = list(map(self.offsets.__contains__, keys))
        rows = [(numbers[at], keys[at], records[at]) for at in compress(count(), is_met)]
        sources = compress(records, map(self.source_keys.__contains__, keys))
        filled = {name for name in names if not all(map(or_, is_met, map(is_blank, columns[name,])))}
        return _Met(pickle.dumps(rows), {digests(Row(record), header) for record in sources}, filled)

    def edits_for(self, key: int, record: Record, revision: Revision) -> Edits:
        if (twins := self.offsets.get(key)) is None:
            return {}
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
