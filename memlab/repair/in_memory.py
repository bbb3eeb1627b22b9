"""A repair of rows that the caller holds and writes back itself, as at the time of a write."""

from collections.abc import Collection, Sequence

import numpy as np

from memlab.auditor import open_audit
from memlab.auditor.clocks.bulk_jobs import no_bulk_jobs
from memlab.auditor.loading.pages import RowAddress
from memlab.repair.cells import edited_cells
from memlab.repair.plan_file import Header, Plan
from memlab.repair.planning import header_for
from memlab.repair.planning.entries import entries_for, fetch_rows
from memlab.repair.planning.places import Layout
from memlab.repair.planning.windows import Wishes
from memlab.repair.revision import Revision
from memlab.repair.targets import Target
from memlab.sources.fields.chosen import NO_FIELD
from memlab.sources.tables import Record, Table


class _Records(Target):
    def __init__(self, table: Table, records: Sequence[Record]) -> None:
        super().__init__(table)
        self._records = records

    def records_of(self, addresses: Sequence[RowAddress], header: Header) -> list[Record | None]:
        return [self._records[address.number - 1] for address in addresses]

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
        batches = fetch_rows(results, _Records(store.table, records), layout, only)
        entries = {row: entry for rows in batches for row, entry in entries_for(results, layout, rows).items()}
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
