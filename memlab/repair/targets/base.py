"""The two ways of reaching rows: by their key, a batch at a time, or by going through them all."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import AbstractContextManager
from typing import Any, NamedTuple

from memlab.auditor.loading.pages import RowAddress
from memlab.auditor.loading.stamps import precision_of, stamp_of
from memlab.errors import Unwritable
from memlab.repair.cells import Edits, Row, edited_cells
from memlab.repair.fields import ROLES, old_copy_of, values_at
from memlab.repair.plan_file import LABELS, Entry, Header, Place, Plan
from memlab.repair.revision import Revision
from memlab.sources.stores import Store
from memlab.sources.tables import KeyPath, Record, Table, dotted
from memlab.sources.tables.table import in_batches

ROWS_A_TRANSACTION = 1000

Key = Sequence[Any]
Entries = Sequence[tuple[Entry, Place]]


def refusal(table: Table, reason: str) -> Unwritable:
    return Unwritable(f"{table.label} cannot be written safely: {reason}")


class Target(ABC):
    def __init__(self, table: Table) -> None:
        self.table = table

    def refusal(self, reason: str) -> Unwritable:
        return refusal(self.table, reason)

    def key_of(self, store: Store) -> list[KeyPath]:
        """The fields by which a row is found again."""
        return [(name,) for name in self.table.key]

    def home(self, store: Store, record: Record) -> KeyPath:
        return store.home(record)

    def typed(self, path: KeyPath) -> Any:
        """A time as the column at `path` would give it, where its type says so."""
        return None

    @abstractmethod
    def records_of(self, addresses: Sequence[RowAddress], header: Header) -> list[Record | None]:
        """The audited rows as they are now. It only reads, and is called with addresses in the store's order."""

    @abstractmethod
    def revise(self, plan: Plan, revision: Revision) -> None: ...


class Scan:
    """Finds rows by their numbers. It starts again from the top for a number that it has passed."""

    def __init__(self, table: Table) -> None:
        self._table = table
        self._rewind()

    def _rewind(self) -> None:
        self._batches = self._table.batches()
        self._find: Callable[[int], Record | None] = lambda number: None
        self._last = self._asked = 0

    def records_of(self, addresses: Iterable[RowAddress]) -> Iterator[Record | None]:
        for address in addresses:
            if address.number < self._asked:
                self._rewind()
            self._asked = address.number
            while self._last < address.number and (batch := next(self._batches, None)):
                self._last, self._find = batch.lookup()
            yield self._find(address.number) if address.number <= self._last else None


class Update(NamedTuple):
    """`cells` has the new value of each column that changes."""

    key: Key
    cells: Record


def names_used(header: Header) -> set[str]:
    """The top-level fields that repair reads or may write, apart from an object that holds new fields."""
    paths = [*header.times, *((bound,) for bound, _ in ROLES.values())]
    beside = [*map(precision_of, paths), *map(stamp_of, paths), *(old_copy_of(path, ()) for path in paths)]
    return {path[0] for path in (*header.key, *header.text, *header.clocks, *paths, *beside)}.union(LABELS)


class KeyedTarget(Target):
    """Rows are revised in short batches, so that the application can go on."""

    @abstractmethod
    def fetch(self, keys: Sequence[Key]) -> list[Record | None]: ...

    @abstractmethod
    def revise_batch(self, batch: Entries, revision: Revision) -> None: ...

    def records_of(self, addresses: Sequence[RowAddress], header: Header) -> list[Record | None]:
        return self.fetch([address.key for address in addresses])

    def revise(self, plan: Plan, revision: Revision) -> None:
        for number, batch in enumerate(in_batches(plan, ROWS_A_TRANSACTION)):
            revision.progress(number * ROWS_A_TRANSACTION / len(plan.offsets))
            self.revise_batch(batch, revision)


class LockedTarget(KeyedTarget):
    """Each batch is checked, written and read back under a lock."""

    @abstractmethod
    def write(self, updates: Sequence[Update]) -> None: ...

    @abstractmethod
    def transaction(self) -> AbstractContextManager[object]: ...

    def revise_batch(self, batch: Entries, revision: Revision) -> None:
        """Nothing is counted unless it is committed, so a batch that fails can be tried again."""
        with self.transaction():
            revision.note_sources(self.fetch([source.key for _, place in batch for source in place.sources]))
            rows = list(zip(batch, self.fetch([place.key for _, place in batch]), strict=True))
            decisions = [revision.decide(entry, place, record) for (entry, place), record in rows]
            work = [
                (place.key, record, edits)
                for ((_, place), record), (_, edits) in zip(rows, decisions, strict=True)
                if record and edits
            ]
            self.write([Update(key, edited_cells(record, edits)) for key, record, edits in work])
            self._check(work, revision.header)
        for (entry, _), (fate, _) in zip(batch, decisions, strict=True):
            revision.count(entry, fate)
        revision.committed += len(work)

    def _check(self, work: Sequence[tuple[Key, Record, Edits]], header: Header) -> None:
        """Triggers, rules and row security can make a write do more, or less, than it says."""
        for (_, record, edits), now in zip(work, self.fetch([key for key, _, _ in work]), strict=True):
            guarded = [path for path in (*header.text, *header.clocks, *header.times) if path not in edits]
            values = zip(guarded, values_at(Row(record), guarded), values_at(Row(now or {}), guarded), strict=True)
            if moved := [path for path, before, after in values if before != after]:
                raise self.refusal(
                    f"writing to a row also changes its {dotted(moved[0])}, as a trigger would. "
                    "That write was rolled back: switch the trigger off for the repair"
                )
            if all(cell == record.get(name) for name, cell in (now or {}).items()):
                raise self.refusal("a trigger, a rule or row security ignores the update")
