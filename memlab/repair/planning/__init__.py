"""From an audit's results to a plan."""

from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import ExitStack
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, BinaryIO

import msgspec
import numpy as np

from memlab.auditor.clocks.copies import End
from memlab.auditor.report.all_rows import Results
from memlab.auditor.texts.verdicts import DOUBTS
from memlab.errors import InputError, Unwritable
from memlab.repair.cells import holds_a_time, plain
from memlab.repair.fields import ROLES
from memlab.repair.plan_file import Entry, Header, Source
from memlab.repair.planning.changes import UNDATED_END, entry_for
from memlab.repair.planning.places import Layout, as_source, locate
from memlab.repair.planning.windows import Wishes
from memlab.repair.review.risks import Group, Risk, risks_in
from memlab.repair.targets import Target, open_target
from memlab.sources.stores import Store
from memlab.sources.stores.kinds import CHROMA_EDIT
from memlab.sources.tables import KeyPath, Table
from memlab.sources.tables.table import in_batches
from memlab.sources.times.columns import Mask

_CLOCKS = ("write", "updated", "message", "retired", "owner", "zone")


@dataclass
class Planned:
    """What a plan holds. `held` counts rows by the reason, and `refusal` is why it cannot be applied, if so.

    `kinds` has the changes by kind, with the riskiest first.
    For Markdown notes, `pins` counts the pins, and `pinned` shows the first of them.
    """

    source: str
    total: int
    rows: int = 0
    starts: int = 0
    ends: int = 0
    need_overwrite: int = 0
    undated_endings: int = 0
    held: Counter[str] = field(default_factory=Counter)
    new_columns: list[str] = field(default_factory=list)
    kinds: dict[Risk, Group] = field(default_factory=lambda: {risk: Group() for risk in Risk})
    refusal: str | None = None
    earlier_plan: Path | None = None
    pins: int = 0
    pinned: list[str] = field(default_factory=list)
    notices: list[str] = field(default_factory=list)

    def add(self, entry: Entry, header: Header) -> None:
        changes = entry.changes()
        self.rows += bool(changes) or entry.writes
        self.starts += "start" in changes
        self.ends += "end" in changes
        self.need_overwrite += entry.needs_overwrite and bool(changes)
        self.undated_endings += bool(entry.end and entry.end.ended_by and entry.end.held == UNDATED_END)
        if reason := entry.reason_held():
            self.held[reason] += 1
        for side, risk in risks_in(entry, header).items():
            self.kinds[risk].add(entry, side)
        if entry.place and entry.writes and header.columns:
            for name, *_ in (*(entry.place.fields[side] for side in changes), *entry.place.labels):
                if name not in header.columns and name not in self.new_columns:
                    self.new_columns.append(name)


def write_plan(
    results: Results,
    source: Any,
    stream: BinaryIO,
    *,
    overwrite: bool,
    wishes: Wishes,
    progress: Callable[[float], None],
) -> Planned:
    store = results.store
    if wishes.expire and store.kind.name != "mem0":
        raise InputError(f"--expire sets mem0's expiration_date, and {store.table.label} is not a mem0 store")
    planned, encoder = Planned(store.table.label, results.rows.size), msgspec.json.Encoder()
    with ExitStack() as stack:
        target: Target | None = None
        try:
            target = open_target(source, store.table.name, store.kind.name, stack, writing=False)
            key = target.key_of(store)
        except Unwritable as refusal:
            planned.refusal, target, key = str(refusal), None, []
        header = header_for(store, target.table if target else store.table, key, overwrite, planned.refusal)
        stream.write(encoder.encode(header) + b"\n")
        for done, entries in entries_of(results, target, Layout(store, header, wishes)):
            for entry in entries.values():
                planned.add(entry, header)
            stream.write(encoder.encode_lines(entries.values()))
            progress(done)
    return planned


def header_for(store: Store, table: Table, key: list[KeyPath], overwrite: bool, refusal: str | None) -> Header:
    fields = store.fields
    # Chroma may purge the time of an edit. The edit itself shows in the text.
    clocks = [path for role in _CLOCKS for path in fields[role] if path != (CHROMA_EDIT,)]
    guarded = {*key, *fields["text"], *clocks}
    spellings = []
    for roles in zip(*ROLES.values(), strict=True):
        paths = [path for role in roles for path in fields[role]]
        for path in paths:
            samples = (plain(cell) for each in (path, *paths) for cell in store.survey.values[each])
            spellings.append((path, next(filter(holds_a_time, samples), None)))
    return Header(
        source=store.table.where,
        store=store.kind.name,
        kind=store.table.kind,
        table=store.table.name,
        overwrite=overwrite,
        key=key,
        text=list(fields["text"]),
        clocks=clocks,
        times=[path for roles in ROLES.values() for role in roles for path in fields[role] if path not in guarded],
        columns=list(table.columns),
        spellings=spellings,
        utc=store.kind.utc,
        refusal=refusal,
    )


def _wanted(results: Results, wishes: Wishes) -> Mask:
    """The rows that may need a line."""
    wanted = results.with_verdict("contradicted", "unstored", "ended", "unanchored") | results.marked("wrong_end")
    wanted |= results.marked("loose")
    wanted |= results.marked("doubt") == DOUBTS.index("message time")
    wanted |= (results.marked("closes") | results.likely_ended) & results.read_as_current
    wanted |= results.rows.closed & (results.ends < End.COPY)
    return wanted | wishes.filterable | (wishes.expire & (results.ends >= End.COPY))


def entries_of(
    results: Results, target: Target | None, layout: Layout, only: Mask | None = None
) -> Iterator[tuple[float, dict[int, Entry]]]:
    """A batch at a time, by row, each with the share of the store that is done. With a `target`, they get places."""
    (store, header, wishes), readings, anchors = layout, results.readings, results.anchors
    if readings is None or anchors is None:
        return
    wanted = np.flatnonzero(_wanted(results, wishes) if only is None else _wanted(results, wishes) & only)
    source_rows = {row: rows for row in map(int, wanted) if (rows := readings.sources_of(row))}
    sources = _sources(sorted(set().union(*source_rows.values())), results, target, header) if target else {}
    for rows in in_batches(map(int, wanted)):
        enders = {row: ender for row in rows if (ender := results.ender_of(row)) is not None}
        needed = sorted({*rows, *enders.values()})
        findings = dict(zip(needed, results.findings_at(needed), strict=True))
        entries = {
            row: entry_for(findings[row], findings.get(enders.get(row, -1)), hour_known=not open_time)
            for row, open_time in zip(rows, anchors.or_said[np.array(rows)].known.tolist(), strict=True)
        }
        entries = {
            row: entry
            for row, entry in entries.items()
            if entry.proposals() or (target and (any(wishes) or results.rows.closed[row]))
        }
        if target is not None:
            records = target.records_of([findings[row] for row in entries], header)
            for row, record in zip(list(entries), records, strict=True):
                its_sources = [sources[each] for each in source_rows.get(row, ())]
                home = target.home(store, record or {})
                if not locate(entries[row], findings[row], record, its_sources, layout, home):
                    del entries[row]
        yield (rows[-1] + 1) / results.rows.size, entries


def _sources(rows: list[int], results: Results, target: Target, header: Header) -> dict[int, tuple[Source | None, int]]:
    sources = {}
    for some in in_batches(rows):
        findings = list(results.findings_at(some))
        for row, finding, record in zip(some, findings, target.records_of(findings, header), strict=True):
            sources[row] = as_source(finding, record, header)
    return sources
