"""The audit, in two passes over groups of whole owners.

Bulk jobs show only across owners. So the first pass sends each group's clocks to the driver, which finds those jobs
for the whole store, and the second audits each group with that knowledge.
"""

import pickle
from array import array
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import chain, groupby
from typing import Any
from zlib import crc32

import msgspec
import numpy as np
import pyarrow
from pyspark.sql import DataFrame, functions

from memlab import auditor
from memlab.auditor import Finding, Report, Results
from memlab.auditor.clocks.bulk_jobs import BulkJobs, find_bulk_jobs
from memlab.auditor.loading.columns import Clocks
from memlab.auditor.report.staleness import At
from memlab.auditor.report.totals import Listed
from memlab.integrations.spark.frames import BOUND, numbered_records, position_and_json, record_of
from memlab.sources.fields.store_names import ROLES
from memlab.sources.stores import ROWS_SURVEYED, open_store
from memlab.sources.tables import KeyPath, Record, dotted, pluck
from memlab.sources.tables.table import in_batches
from memlab.sources.times.columns import Times

ROWS_A_GROUP = 250_000

_FINDING = f"""id string, text string, owner string, writer string, row long, written string, stored string,
    stored_end string, clock string, copy_kind string, end_kind string, verdict string, phrase string,
    valid_from string, valid_to string, start {BOUND}, end {BOUND}, days_off long, anchor string, anchored_on string,
    doubt string, unsure string, ended_by string, wrong_end boolean, corrected boolean, likely_ended_by string,
    outlived array<string>, valid_kind string, lapsed boolean, stale array<string>"""


@dataclass(frozen=True)
class _Group:
    """`positions` says where each of its rows is in the whole frame."""

    number: int
    results: Results
    positions: Sequence[int]

    def in_frame(self, finding: Finding) -> Finding:
        return msgspec.structs.replace(finding, number=self.positions[finding.number - 1])


@dataclass(frozen=True)
class _Audit:
    """What an executor needs. `options` are those of `open_audit`."""

    options: Mapping[str, Any]
    has_ids: bool
    bulk_jobs: Mapping[int, BulkJobs] = field(default_factory=dict)

    def over(self, rows: DataFrame, give: Callable[[_Group], Iterable[bytes]]) -> DataFrame:
        return rows.mapInArrow(partial(self._run, give=give), "value binary")

    def _run(self, batches: Iterable[Any], give: Callable[[_Group], Iterable[bytes]]) -> Iterator[Any]:
        rows = chain.from_iterable(zip(b["group"].to_pylist(), numbered_records(b), strict=True) for b in batches)
        for number, members in groupby(rows, lambda row: row[0]):
            positions = array("q")
            records = self._records((row for _, row in members), positions)
            with auditor.open_audit(records, bulk_jobs=self.bulk_jobs.get(number), jobs=1, **self.options) as results:
                for values in in_batches(give(_Group(number, results, positions))):
                    yield pyarrow.record_batch({"value": values})

    def _records(self, rows: Iterable[tuple[int, Record]], positions: "array[int]") -> Iterator[Record]:
        for position, record in rows:
            positions.append(position)
            yield record if self.has_ids else record | {"id": position}


def audit(
    frame: DataFrame,
    *,
    tz: str | None = None,
    date_order: str | None = None,
    language: str | None = None,
    fields: Mapping[str, str] | None = None,
    at: At = None,
    clocks_only: bool = False,
    rows_a_group: int = ROWS_A_GROUP,
) -> Report:
    """`memlab.audit` for a Spark data frame."""
    rows, job, writers = _prepared(
        frame, fields, rows_a_group, tz=tz, date_order=date_order, language=language, at=at, clocks_only=clocks_only
    )
    reports = _collected(job.over(rows, _report))
    whole = Report.merged(reports) if reports else auditor.audit([], at=at, clocks_only=clocks_only)
    return replace(whole, source="the data frame", writers=writers)


def findings(
    frame: DataFrame,
    *,
    tz: str | None = None,
    date_order: str | None = None,
    language: str | None = None,
    fields: Mapping[str, str] | None = None,
    at: At = None,
    clocks_only: bool = False,
    rows_a_group: int = ROWS_A_GROUP,
) -> DataFrame:
    """The rows of `memlab audit --rows`, in no set order."""
    rows, job, _ = _prepared(
        frame, fields, rows_a_group, tz=tz, date_order=date_order, language=language, at=at, clocks_only=clocks_only
    )
    json = functions.col("value").cast("string")
    return job.over(rows, _findings).select(functions.from_json(json, _FINDING).alias("row")).select("row.*")


def _prepared(
    frame: DataFrame, fields: Mapping[str, str] | None, rows_a_group: int, **options: Any
) -> tuple[DataFrame, _Audit, int]:
    """The rows by group, the job of the second pass, and the number of writers."""
    rows = frame.select(*position_and_json(frame))
    with open_store([record_of(row.json) for row in rows.take(ROWS_SURVEYED)], fields=fields) as sample:
        found = {role: " or ".join(map(dotted, sample.fields[role])) for role in ROLES if sample.fields[role]}
        owner_paths = sample.fields["owner"]
    groups = frame.count() // rows_a_group + 1
    rows = (
        rows.mapInArrow(partial(_grouped, paths=owner_paths, groups=groups), "position long, json string, group long")
        .repartition(groups, "group")
        .sortWithinPartitions("group", "position")
        # Both passes must see the same rows in the same order, even if the source changes meanwhile.
        .localCheckpoint()
    )
    job = _Audit(options | {"fields": found | dict(fields or {})}, "id" in found)
    first = replace(job, options={**job.options, "clocks_only": True, "keep_rows": False})
    parts = _collected(first.over(rows, _clocks))
    writers = {writer for _, _, names in parts for writer in names}
    return rows, replace(job, bulk_jobs=_bulk_jobs({number: clocks for number, clocks, _ in parts})), len(writers)


def _grouped(batches: Iterable[Any], paths: Sequence[KeyPath], groups: int) -> Iterator[Any]:
    def group_of(record: Record) -> int:
        owners = (str(owner).strip() for path in paths if (owner := pluck(record, path)) is not None)
        return crc32(next(filter(None, owners), "").encode()) % groups

    for batch in batches:
        yield batch.append_column("group", pyarrow.array([group_of(row) for _, row in numbered_records(batch)], "i8"))


def _bulk_jobs(clocks: Mapping[int, Clocks]) -> dict[int, BulkJobs]:
    if not clocks:
        return {}
    *times, owners = zip(*clocks.values(), strict=True)
    ends = np.cumsum([len(codes) for codes in owners])
    # A group's codes count from 0, and are fewer than its rows.
    apart = np.concatenate([codes + (end - len(codes)) for codes, end in zip(owners, ends, strict=True)])
    bulk_jobs = find_bulk_jobs(Clocks._make([*map(Times.joined, times), apart.astype(np.int32)]))
    return dict(zip(clocks, np.split(bulk_jobs, ends[:-1]), strict=True))


def _collected(values: DataFrame) -> list[Any]:
    return [pickle.loads(row.value) for row in values.collect()]


def _clocks(group: _Group) -> list[bytes]:
    rows = group.results.rows
    return [pickle.dumps((group.number, rows.clocks, rows.writer.names))]


def _report(group: _Group) -> list[bytes]:
    report = auditor.summarise(group.results)
    pair = report.misordered_example
    example = pair and (group.in_frame(pair[0]), group.in_frame(pair[1]))
    listed = {
        kind: [Listed(group.in_frame(finding), ender and group.in_frame(ender)) for finding, ender in rows]
        for kind, rows in report.listed.items()
    }
    worst = list(map(group.in_frame, report.worst))
    return [pickle.dumps(replace(report, worst=worst, misordered_example=example, listed=listed))]


def _findings(group: _Group) -> Iterator[bytes]:
    return (msgspec.json.encode(group.in_frame(finding).to_json()) for finding in group.results.findings())
