"""From an audit's results to a plan."""

from collections import Counter
from collections.abc import Callable
from contextlib import ExitStack
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import Any, BinaryIO

import msgspec

from memlab._system.workers import FORKS, map_in_order
from memlab.auditor.report.all_rows import Results
from memlab.errors import InputError, Unwritable
from memlab.repair.cells import holds_a_time, plain
from memlab.repair.fields import ROLES
from memlab.repair.plan_file import ENTRY, Entry, Header
from memlab.repair.planning.changes import UNDATED_END
from memlab.repair.planning.entries import Rows, entries_for, fetch_rows
from memlab.repair.planning.places import Layout
from memlab.repair.planning.windows import Wishes
from memlab.repair.review.risks import Group, Risk, risks_in
from memlab.repair.targets import Target, open_target
from memlab.sources.stores import Store
from memlab.sources.stores.kinds import CHROMA_EDIT
from memlab.sources.tables import KeyPath, Table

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
    jobs: int | None,
    progress: Callable[[float], None],
) -> Planned:
    store = results.store
    if wishes.expire and store.kind.name != "mem0":
        raise InputError(f"--expire sets mem0's expiration_date, and {store.table.label} is not a mem0 store")
    planned = Planned(store.table.label, results.rows.size)
    with ExitStack() as stack:
        target: Target | None = None
        try:
            target = open_target(source, store.table.name, store.kind.name, stack, writing=False)
            key = target.key_of(store)
        except Unwritable as refusal:
            planned.refusal, target, key = str(refusal), None, []
        header = header_for(store, target.table if target else store.table, key, overwrite, planned.refusal)
        stream.write(msgspec.json.encode(header) + b"\n")
        layout = Layout(store, header, wishes)
        batches = fetch_rows(results, target, layout)
        # Forked workers inherit the results and their spool. Others would have to be sent them.
        for last, lines in map_in_order(partial(_lines, results, layout), batches, jobs=jobs if FORKS else 1):
            stream.write(lines)
            for entry in ENTRY.decode_lines(lines):
                planned.add(entry, header)
            progress((last + 1) / results.rows.size)
    return planned


def _lines(results: Results, layout: Layout, rows: Rows) -> tuple[int, bytes]:
    """With the last of the rows. Entries pass between processes several times as quickly as JSON as in a pickle."""
    return max(rows), msgspec.json.Encoder().encode_lines(entries_for(results, layout, rows).values())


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
