"""A repair of rows that the caller holds and writes back itself, as at the time of a write."""

from collections.abc import Collection, Sequence

import numpy as np

from memlab.auditor import Finding, open_audit
from memlab.auditor.clocks.bulk_jobs import no_bulk_jobs
from memlab.repair.cells import edited_cells
from memlab.repair.plan_file import Header, Plan
from memlab.repair.planning import entries_of, header_for
from memlab.repair.planning.places import Layout
from memlab.repair.planning.windows import Wishes
from memlab.repair.revision import Revision
from memlab.repair.targets import Target
from memlab.sources.fields.stores import NO_FIELD
from memlab.sources.tables import Record, Table


class _Records(Target):
    def __init__(self, table: Table, records: Sequence[Record]) -> None:
        super().__init__(table)
        self._records = records

    def records_of(self, findings: Sequence[Finding], header: Header) -> list[Record | None]:
        return [self._records[finding.number - 1] for finding in findings]

    def revise(self, plan: Plan, revision: Revision) -> None:
        raise self.refusal("its rows are written back by their owner")


def dated_with(
    records: Sequence[Record],
    new: Collection[int],
    *,
    fields: dict[str, str],
    tz: str | None,
    language: str | None = None,
    expire: bool = False,
) -> dict[int, Record]:
    """The `new` records with their dates, and the others that those surely end, by position.

    No other row gets a date, so none is dated from the time of an old import.
    """
    # The application's own times may mean anything.
    fields = dict.fromkeys(("event", "end", "retired"), NO_FIELD) | fields
    with open_audit(records, tz=tz, language=language, fields=fields, bulk_jobs=no_bulk_jobs(len(records))) as results:
        store = results.store
        header = header_for(store, store.table, list(store.fields["id"]), overwrite=False, refusal=None)
        ended = [row for row in np.flatnonzero(results.ended_by_another).tolist() if results.ender_of(row) in new]
        only = np.isin(np.arange(len(records)), [*new, *ended])
        layout = Layout(store, header, Wishes(filterable=True, expire=expire))
        batches = entries_of(results, _Records(store.table, records), layout, only)
        entries = {row: entry for _, batch in batches for row, entry in batch.items()}
    revision, changed = Revision(header, undo=False, overwrite=False, progress=lambda done: None), {}
    for row, entry in entries.items():
        if entry.place is None:
            continue
        entry.place.sources = []
        if row not in new:
            entry.start = None
        if edits := revision.decide(entry, entry.place, records[row]).edits:
            changed[row] = records[row] | edited_cells(records[row], edits)
    return changed
