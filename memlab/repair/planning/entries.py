"""The entries of a plan, a batch at a time. Only this process reads the store, and workers make the entries."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

import numpy as np

from memlab.auditor.clocks.copies import End
from memlab.auditor.report.all_rows import Results
from memlab.auditor.texts.judgement import DOUBTS
from memlab.repair.plan_file import Entry, Header
from memlab.repair.planning.changes import entry_for
from memlab.repair.planning.places import Layout, Sources, as_source, locate
from memlab.repair.planning.windows import Wishes
from memlab.repair.targets import Target
from memlab.sources.tables import KeyPath, Record
from memlab.sources.tables.table import in_batches
from memlab.sources.times.columns import Mask

_ROWS_A_BATCH = 1000


class Fetched(NamedTuple):
    """A row as its store holds it now. `home` is the object in it that gets the new fields."""

    record: Record | None
    home: KeyPath
    sources: Sources


Rows = dict[int, Fetched | None]
"""Nothing is fetched from a store that cannot be written."""


def _wanted(results: Results, wishes: Wishes) -> Mask:
    """The rows that may need a line."""
    wanted = results.with_verdict("contradicted", "unstored", "ended", "unanchored") | results.marked("wrong_end")
    wanted |= results.marked("loose")
    wanted |= results.marked("doubt") == DOUBTS.index("message time")
    wanted |= (results.marked("closes") | results.likely_ended) & results.read_as_current
    wanted |= results.rows.closed & (results.ends < End.COPY)
    return wanted | wishes.filterable | (wishes.expire & (results.ends >= End.COPY))


def fetch_rows(results: Results, target: Target | None, layout: Layout, only: Mask | bool = True) -> Iterator[Rows]:
    (store, header, wishes), readings = layout, results.readings
    wanted = np.flatnonzero(_wanted(results, wishes) & only)
    if target is None or readings is None:
        yield from map(dict.fromkeys, in_batches(map(int, wanted), _ROWS_A_BATCH))
        return
    source_rows = {row: rows for row in map(int, wanted) if (rows := readings.sources_of(row))}
    sources = {
        row: as_source(results.rows.pages.text(row), record, header)
        for records in _records(sorted(set().union(*source_rows.values())), results, target, header)
        for row, record in records.items()
    }
    for records in _records(map(int, wanted), results, target, header):
        yield {
            row: Fetched(record, target.home(store, record or {}), [sources[each] for each in source_rows.get(row, ())])
            for row, record in records.items()
        }


def _records(
    rows: Iterable[int], results: Results, target: Target, header: Header
) -> Iterator[dict[int, Record | None]]:
    for some in in_batches(rows, _ROWS_A_BATCH):
        addresses = [page.address(offset) for _, page, offset in results.rows.pages.at(some)]
        yield dict(zip(some, target.records_of(addresses, header), strict=True))


def entries_for(results: Results, layout: Layout, rows: Rows) -> dict[int, Entry]:
    """By row. One that was fetched gets its place."""
    enders = {row: ender for row in rows if (ender := results.ender_of(row)) is not None}
    needed = sorted({*rows, *enders.values()})
    findings, entries = dict(zip(needed, results.findings_at(needed), strict=True)), {}
    for row, fetched in rows.items():
        hour_known = results.anchors is not None and results.anchors.or_said.at(row) is None
        entry = entry_for(findings[row], findings.get(enders.get(row, -1)), hour_known=hour_known)
        is_wanted = bool(entry.proposals())
        if fetched and (is_wanted or any(layout.wishes) or results.rows.closed[row]):
            is_wanted = locate(entry, findings[row], fetched.record, fetched.sources, layout, fetched.home)
        if is_wanted:
            entries[row] = entry
    return entries
