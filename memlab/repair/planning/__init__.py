"""From an audit's results to a plan."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, BinaryIO

import msgspec
import numpy as np

from memlab.auditor.report.all_rows import Results
from memlab.auditor.report.finding import Finding
from memlab.auditor.texts.verdicts import DOUBTS
from memlab.errors import Unwritable
from memlab.repair.cells import holds_a_time, plain
from memlab.repair.fields import ROLES
from memlab.repair.plan_file import Entry, Header
from memlab.repair.planning.changes import entry_for
from memlab.repair.planning.places import locate
from memlab.repair.targets import Target, open_target
from memlab.sources.stores import Store
from memlab.sources.stores.kinds import CHROMA_EDIT
from memlab.sources.tables import KeyPath, Table
from memlab.sources.tables.table import in_batches

EXAMPLES_KEPT = 8
_CLOCKS = ("write", "updated", "message", "retired", "owner", "zone")


@dataclass
class Planned:
    """What a plan holds. `held` counts rows by the reason, and `refusal` is why it cannot be applied, if so."""

    source: str
    total: int
    rows: int = 0
    starts: int = 0
    ends: int = 0
    need_overwrite: int = 0
    held: Counter[str] = field(default_factory=Counter)
    new_columns: list[str] = field(default_factory=list)
    examples: list[Entry] = field(default_factory=list)
    refusal: str | None = None
    earlier_plan: Path | None = None

    def add(self, entry: Entry, columns: Sequence[str]) -> None:
        changes = entry.changes()
        self.rows += bool(changes)
        self.starts += "start" in changes
        self.ends += "end" in changes
        self.need_overwrite += entry.needs_overwrite and bool(changes)
        if reason := entry.reason_held():
            self.held[reason] += 1
        if changes and len(self.examples) < EXAMPLES_KEPT:
            self.examples.append(entry)
        for side in changes if entry.place and columns else ():
            if entry.place and (name := entry.place.fields[side][0]) not in (*columns, *self.new_columns):
                self.new_columns.append(name)


def write_plan(
    results: Results, source: Any, stream: BinaryIO, *, overwrite: bool, progress: Callable[[float], None]
) -> Planned:
    store = results.store
    planned, encoder = Planned(store.table.label, results.rows.size), msgspec.json.Encoder()
    with ExitStack() as stack:
        target: Target | None = None
        try:
            target = open_target(source, store.table.name, store.kind.name, stack, writing=False)
            key = target.key_of(store)
        except Unwritable as refusal:
            planned.refusal, target, key = str(refusal), None, []
        header = _header(store, target.table if target else store.table, key, overwrite, planned.refusal)
        stream.write(encoder.encode(header) + b"\n")
        for done, batch in _entries(results):
            writable = [(entry, finding) for entry, finding in batch if entry.proposals()]
            if target is not None:
                records = target.records_of([finding for _, finding in writable], header)
                for (entry, finding), record in zip(writable, records, strict=True):
                    locate(entry, finding, record, store, header, target.home(store, record or {}))
            for entry, _ in batch:
                planned.add(entry, header.columns)
            stream.write(encoder.encode_lines([entry for entry, _ in batch]))
            progress(done)
    return planned


def _header(store: Store, table: Table, key: list[KeyPath], overwrite: bool, refusal: str | None) -> Header:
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


def _entries(results: Results) -> Iterator[tuple[float, list[tuple[Entry, Finding]]]]:
    readings, anchors = results.readings, results.anchors
    if readings is None or anchors is None:
        return
    wanted = results.with_verdict("contradicted", "unstored", "ended", "unanchored") | readings.marks["wrong_end"]
    doubts, owners = readings.marks["doubt"], results.rows.owner
    wanted |= doubts == DOUBTS.index("message time")
    owners_doubts = np.zeros(len(owners.names), np.int8)
    np.maximum.at(owners_doubts, owners.codes[doubts > 0], doubts[doubts > 0])
    for rows in in_batches(map(int, np.flatnonzero(wanted))):
        findings = dict(zip(rows, results.findings_at(rows), strict=True))
        enders = {row: ending.row for row in rows if (ending := readings.ending(row))}
        elsewhere = sorted(set(enders.values()) - findings.keys())
        findings |= zip(elsewhere, results.findings_at(elsewhere), strict=True)
        findings = {row: _doubting_anchors(each, owners_doubts[owners.codes[row]]) for row, each in findings.items()}
        said_once = (~anchors.or_said[np.array(rows)].known).tolist()
        entries = (
            (entry_for(findings[row], findings.get(enders.get(row, -1)), hour_known=hour_known), findings[row])
            for row, hour_known in zip(rows, said_once, strict=True)
        )
        yield (rows[-1] + 1) / results.rows.size, [(entry, finding) for entry, finding in entries if entry]


def _doubting_anchors(finding: Finding, owners_doubt: int) -> Finding:
    """A date taken from another memory, as in "before the move", is in doubt if any of the owner's dates is."""
    claim = finding.claim
    if owners_doubt and claim and any(bound and bound.basis == "anchor" for bound in (claim.start, claim.end)):
        return msgspec.structs.replace(finding, doubt=finding.doubt or DOUBTS[owners_doubt])
    return finding
