"""These stores lock nothing for a client. A write carries the row as it was read, for the store to compare."""

from abc import abstractmethod
from collections.abc import Sequence
from typing import NamedTuple

from memlab.repair.cells import Edits
from memlab.repair.plan_file import Entry, Place
from memlab.repair.revision import Revision
from memlab.repair.targets.base import Entries, Key, KeyedTarget
from memlab.sources.stores.live import LiveTable
from memlab.sources.tables import KeyPath, Record

WRITES_TRIED = 4


class Swap(NamedTuple):
    """`edits` are to be made, all or none, if the row still has what `record` has at `guarded`, which includes them."""

    record: Record
    edits: Edits
    guarded: Sequence[KeyPath]

    @property
    def guarded_names(self) -> list[str]:
        return list(dict.fromkeys(path[0] for path in self.guarded))


class LiveTarget(KeyedTarget):
    table: LiveTable

    @abstractmethod
    def swap(self, swaps: Sequence[Swap]) -> None:
        """Their records come from the last `fetch`. A row that has changed since is passed over in silence."""

    def fetch(self, keys: Sequence[Key]) -> list[Record | None]:
        return self.table.fetch(keys)

    def revise_batch(self, batch: Entries, revision: Revision) -> None:
        """A row counts as written once it has been read back, and needs nothing more."""
        header = revision.header
        for tries in range(WRITES_TRIED + 1):
            revision.note_sources(self.table.fetch([source.key for _, place in batch for source in place.sources]))
            swaps, unfinished = list[Swap](), list[tuple[Entry, Place]]()
            for (entry, place), record in zip(batch, self.fetch([place.key for _, place in batch]), strict=True):
                fate, edits = revision.decide(entry, place, record)
                if record and edits:
                    swaps.append(Swap(record, edits, [*header.text, *header.clocks, *header.times, *edits]))
                    unfinished.append((entry, place))
                elif tries and fate == "already":
                    revision.count(entry, "written")
                    revision.committed += 1
                else:
                    revision.count(entry, fate)
            if not (batch := unfinished):
                return
            if tries < WRITES_TRIED:
                self.swap(swaps)
        raise self.refusal(f"it has not kept {WRITES_TRIED} writes to the row {batch[0][0].id}")
