"""Audit a memory store: are its event times copies of its write clock, and what do its own texts say?"""

from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import closing, contextmanager
from dataclasses import replace
from datetime import tzinfo
from os import PathLike
from pathlib import Path
from typing import Any

from memlab.auditor import repair
from memlab.auditor.clocks.bulk_jobs import BulkJobs, find_bulk_jobs
from memlab.auditor.clocks.copies import Copy, classify_ends, classify_events
from memlab.auditor.clocks.time_said import find_anchors
from memlab.auditor.loading.columns import load
from memlab.auditor.report.all_rows import Results
from memlab.auditor.report.baseline import read_baseline
from memlab.auditor.report.counting import summarise
from memlab.auditor.report.finding import EndedBy, Finding
from memlab.auditor.report.staleness import At, Present, present_at
from memlab.auditor.report.totals import Report, Tally
from memlab.auditor.texts.marks import ContextColumns
from memlab.sources.notes.folders import is_notes, refuse_options
from memlab.sources.notes.reading import read_notes
from memlab.sources.spool import Spool
from memlab.sources.stores import notes_store, open_store
from memlab.temporal import DateOrder, Turn
from memlab.temporal.calendar import date_order_named, zone_named

__all__ = ["EndedBy", "Finding", "Report", "Results", "Tally", "audit", "open_audit", "repair", "summarise"]

Turns = str | PathLike[str] | Iterable[Turn | Mapping[str, Any]]

_LOADING_SHARE = 0.1
_NOTES_SHARE = 0.7


def audit(
    source: Any,
    *,
    turns: Turns | None = None,
    tz: str | None = None,
    date_order: str | None = None,
    language: str | None = None,
    fields: Mapping[str, str] | None = None,
    table: str | None = None,
    at: At = None,
    baseline: str | PathLike[str] | None = None,
    clocks_only: bool = False,
    jobs: int | None = 1,
) -> Report:
    """Audit a path, a PostgreSQL URL, a data frame, or an iterable of `Memory` values, dicts or clients' objects.

    `turns` is the conversation log that the memories came from. `fields` maps roles to field names, where they cannot
    be inferred. `at` is the present, by which a plan has lapsed or not; the default is now. `baseline` is an earlier
    `--rows` file to compare with. The store is only read. For each row's finding, use `open_audit`.
    """
    earlier = None if baseline is None else read_baseline(baseline)
    with open_audit(
        source,
        turns=turns,
        tz=tz,
        date_order=date_order,
        language=language,
        fields=fields,
        table=table,
        at=at,
        clocks_only=clocks_only,
        keep_rows=earlier is not None,
        jobs=jobs,
    ) as results:
        return summarise(results, earlier)


@contextmanager
def open_audit(
    source: Any,
    *,
    turns: Turns | None = None,
    tz: str | None = None,
    date_order: str | None = None,
    language: str | None = None,
    fields: Mapping[str, str] | None = None,
    table: str | None = None,
    at: At = None,
    clocks_only: bool = False,
    keep_rows: bool = True,
    jobs: int | None = 1,
    progress: Callable[[float, float], None] = lambda done, total: None,
    bulk_jobs: BulkJobs | None = None,
) -> Iterator[Results]:
    """Run `audit`, and keep its results open, for `summarise(results)` and `results.findings()`.

    With `clocks_only`, findings are there only if `keep_rows` is true. The store is closed again before the block.
    Where `source` is some owners' part of a store, `bulk_jobs` is their part of `find_bulk_jobs` for the whole.
    """
    zone, order = zone_named(tz) if tz else None, date_order_named(date_order)
    present, code = present_at(at, zone), language_code(language)
    share = 1.0 if clocks_only else _LOADING_SHARE
    if is_notes(source):
        refuse_options(turns=turns, field=fields, table=table, clocks_only=clocks_only)
        with closing(Spool()) as spool:
            yield _audit_notes(Path(source), spool, zone, order, code, present, jobs, lambda done: progress(done, 1))
        return
    with closing(Spool()) as spool:
        with open_store(source, table=table, fields=fields) as store:
            with_text = keep_rows or not clocks_only
            rows = load(
                store,
                spool,
                order=order,
                zone=zone,
                with_text=with_text,
                jobs=jobs,
                progress=lambda done: progress(done * share, 1),
            )
            bare = clocks_only and turns is None and zone is None and not store.fields["zone"]
            bulk_jobs = find_bulk_jobs(rows.clocks, events_only=bare) if bulk_jobs is None else bulk_jobs
            anchors = None if bare else find_anchors(rows, store, bulk_jobs, zone)
        on_a_turn = None
        if turns is not None and anchors is not None:
            from memlab.auditor.clocks.turn_matching import anchor_on_turns
            from memlab.sources.logs import read_turns

            log = read_turns(turns, tz=tz, date_order=order)
            on_a_turn = anchor_on_turns(
                log,
                rows,
                anchors,
                bulk_jobs,
                with_text=not clocks_only,
                owners_are_paths=store.kind.name == "LangGraph",
            )
        copies, ends, readings = classify_events(rows, bulk_jobs, anchors, on_a_turn), classify_ends(rows), None
        if not clocks_only and anchors is not None:
            from memlab.auditor.texts.reading import Readings

            readings = Readings(rows, ContextColumns.of(rows, anchors, copies, ends), language=code)
            readings.read(store.kind.text_ends_at, jobs, lambda done: progress(share + done * (1 - share), 1))
            copies[readings.marks["confirmed"]] = Copy.NONE
        yield Results(store, rows, copies, ends, bulk_jobs["imported"], anchors, readings, turns is not None, present)


def language_code(language: str | None) -> str | None:
    """`language_named`, for commands that may have no need to load the extractor."""
    if language is None:
        return None
    from memlab.extractor import language_named

    return language_named(language)


def _audit_notes(
    path: Path,
    spool: Spool,
    zone: tzinfo | None,
    order: DateOrder | None,
    language: str | None,
    present: Present,
    jobs: int | None,
    progress: Callable[[float], None],
) -> Results:
    """Notes have one clock, so nothing is a copy of another. Their source has told the imports apart already."""
    from memlab.auditor.notes.review import Review
    from memlab.auditor.texts.reading import Readings

    review = Review(
        replace(read_notes(path, zone, order, lambda done: progress(_NOTES_SHARE * done)), language=language)
    )
    store = notes_store(str(path), review.notes)
    rows = load(store, spool, order=order, zone=zone, with_text=True, jobs=jobs, progress=lambda done: None)
    bulk_jobs = find_bulk_jobs(rows.clocks, events_only=True)
    bulk_jobs["imported"] = rows.write.known
    anchors = find_anchors(rows, store, bulk_jobs, zone)
    review.settle_zones(anchors)
    copies, ends = classify_events(rows, bulk_jobs, anchors, None), classify_ends(rows)
    readings = Readings(rows, ContextColumns.of(rows, anchors, copies, ends), review.may_end, language)
    readings.read(None, jobs, lambda done: progress(_NOTES_SHARE + (1 - _NOTES_SHARE) * done))
    review.judge(rows, readings)
    return Results(store, rows, copies, ends, bulk_jobs["imported"], anchors, readings, False, present, review)
