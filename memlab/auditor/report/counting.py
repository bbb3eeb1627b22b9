"""From the rows' results to the report."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any
from unicodedata import normalize

import numpy as np

from memlab._system.plurals import counted
from memlab.auditor.clocks.coincidences import NEAR
from memlab.auditor.clocks.copies import Copy, End
from memlab.auditor.clocks.time_said import Said
from memlab.auditor.loading.labels import Labels
from memlab.auditor.loading.parts import LONGEST_TEXT
from memlab.auditor.report.all_rows import Results
from memlab.auditor.report.baseline import Baseline, trend_since
from memlab.auditor.report.examples import listed_rows, misordered_pair
from memlab.auditor.report.notes import notes_report
from memlab.auditor.report.recency_order import misordered
from memlab.auditor.report.totals import GROUPS_KEPT, WORST_KEPT, Report, Tally, worst_first
from memlab.auditor.texts.judgement import VERDICTS
from memlab.sources.fields.survey import MOST_FIELDS
from memlab.sources.tables import dotted
from memlab.sources.times.columns import SENTINEL, Mask, Times
from memlab.temporal.micros import DAY


def _count(rows: Mask) -> int:
    return int(np.count_nonzero(rows))


def _before(one: Times, other: Times) -> Mask:
    """Whether `one` is the earlier beyond doubt: a date stands for its whole day."""
    both = np.flatnonzero(one.known & other.known)
    earlier = np.zeros(len(one.micros), bool)
    earlier[both] = one.micros[both] + np.where(one[both].whole_days(), DAY, NEAR // 60) <= other.micros[both]
    return earlier


def _tallies(labels: Labels, columns: list[Mask]) -> dict[str | None, Tally]:
    """The groups with the most contradicted rows, and then the largest."""
    if len(labels.names) == 1:
        return {labels.names[0]: Tally(len(labels.codes), *map(_count, columns))}
    chosen = (labels.codes, *(labels.codes[column] for column in columns))
    counts = np.array([np.bincount(codes, minlength=len(labels.names)) for codes in chosen])
    kept = np.lexsort((-counts[0], -counts[-1]))[:GROUPS_KEPT]
    return {labels.names[group]: Tally(*counts[:, group].tolist()) for group in kept}


def summarise(results: Results, baseline: Baseline | None = None) -> Report:
    rows, store, copies, ends = results.rows, results.store, results.copies, results.ends
    copied, has_end = copies != Copy.NONE, ends >= End.COPY
    columns = [rows.event.known, copied, has_end, results.with_verdict("contradicted")]
    compared = copied | rows.write.known | rows.updated.known | rows.message.known
    if results.anchors is not None:
        compared |= results.anchors.said.known
    kinds = np.bincount(copies, minlength=len(Copy)).tolist()
    report = Report(
        source=store.table.label,
        store=store.kind.name,
        fields=store.fields.names(),
        clocks_only=results.readings is None,
        total=rows.size,
        with_event_time=_count(rows.event.known),
        copied=_count(copied),
        with_event_end=_count(has_end),
        uncompared=_count(rows.event.known & ~compared),
        sentinels=_count(rows.event.forms == SENTINEL) + _count(rows.end.forms == SENTINEL),
        unreadable=rows.unreadable,
        imported=_count(results.imported),
        ends_copied=_count(ends == End.COPY),
        ends_repeating_start=_count(ends == End.REPEATS_START),
        reversed_intervals=_count(_before(rows.end, rows.event) & ~(rows.start_unknown & copied) & has_end),
        retired_before_recorded=_count(_before(rows.retired, rows.write)),
        copy_kinds={kind.name.lower(): kinds[kind] for kind in Copy if kind and kinds[kind]},
        owners=len(rows.owner.names) if rows.size else 0,
        writers=len(rows.writer.names) if rows.size else 0,
        by_writer=_tallies(rows.writer, columns),
        by_owner=_tallies(rows.owner, columns),
        notices=[],
        at=results.present.label,
        at_is_now=results.present.is_now,
        trend=trend_since(baseline, results) if baseline else None,
        notes=notes_report(results.notes, results) if results.notes else None,
        **_from_the_texts(results),
    )
    return replace(report, notices=list(_notices(results, report)))


def _from_the_texts(results: Results) -> dict[str, Any]:
    if results.readings is None:
        return {}
    rows, marks = results.rows, results.readings.marks
    contradicted = np.flatnonzero(results.with_verdict("contradicted"))
    worst = contradicted[np.argsort(-np.abs(marks["days_off"][contradicted]), kind="stable")[:WORST_KEPT]]
    recency = rows.event.otherwise(rows.write)
    dated = np.flatnonzero((marks["first_day"] > 0) & recency.known & ~rows.start_unknown)
    pairs = misordered(
        rows.owner.codes[dated], recency.micros[dated], marks["first_day"][dated], marks["last_day"][dated]
    )
    excused = (marks["doubt"] > 0) & (np.abs(marks["days_off"]) == 1)
    return {
        "verdicts": dict(zip(VERDICTS, np.bincount(marks["verdict"], minlength=len(VERDICTS)).tolist(), strict=True)),
        "texts_with_a_time": _count(marks["states_a_time"]),
        "harmless_copies": _count((results.copies != Copy.NONE) & results.with_verdict("undated", "agrees") & ~excused),
        "wrong_ends": _count(marks["wrong_end"]),
        "outlived": len(results.readings.outlived),
        "ended_but_current": _count(results.stale["ended"]),
        "likely_ended": _count(results.likely_ended & results.read_as_current),
        "lapsed": _count(results.lapsed & results.read_as_current),
        "stale": _count(results.any_stale),
        "listed": listed_rows(results),
        "misordered_pairs": pairs,
        "worst": worst_first(results.findings_at(np.sort(worst).tolist())),
        "misordered_example": misordered_pair(results, dated, recency.micros) if pairs else None,
    }


def _spelled_alike(names: Sequence[str | None]) -> tuple[str, str] | None:
    """Ids can differ in case alone, so such names are reported and never merged."""
    first: dict[str, str] = {}
    for name in filter(None, names):
        if (other := first.setdefault(normalize("NFKC", name).casefold().rstrip("."), name)) != name:
            return other, name
    return None


def _notices(results: Results, report: Report) -> Iterator[str]:
    rows, store = results.rows, results.store
    yield from rows.first_unreadable
    if more := rows.unreadable - len(rows.first_unreadable):
        yield f"{more:,} more times could not be read. All of them count as missing"
    if rows.textless:
        yield f"{rows.textless:,} of the rows have no text in {report.fields.get('text')}"
    if rows.overlong and not report.clocks_only:
        yield f"{counted(rows.overlong, 'text')} over {LONGEST_TEXT:,} characters, the limit, went unread: split them"
    if results.notes:
        yield from results.notes.notes.notices
        return
    if store.survey.is_full:
        yield f"only the first {MOST_FIELDS:,} different fields, the limit, were looked at: export fewer"
    if twins := _spelled_alike(rows.owner.names):
        yield f"the owners {twins[0]!r} and {twins[1]!r} count as two people: spell them alike if they are one"
    if store.skipped:
        yield f"read {store.table.name}, and not {', '.join(store.skipped)}: --table picks another"
    if store.fields.unused:
        yield f"these times were given no role: {', '.join(map(dotted, store.fields.unused))}. --field gives one"
    if report.uncompared:
        yield (
            f"no write clock for {counted(report.uncompared, 'event time')}, so a copy there cannot be seen: "
            "name one with --field write=NAME, or pass the conversations with --turns"
        )
    if report.clocks_only and (alike := report.copy_kinds.get("date", 0) + report.copy_kinds.get("zone", 0)):
        yield f'no text was read, so date-only and zone-shifted matches ({alike:,}) are copies, even an honest "today"'
    if results.readings is not None and results.anchors is not None:
        if results.has_turns and rows.size and not (results.anchors.basis == Said.TURN).any():
            yield "no memory was traced to a message in --turns: it must cover them, and name owners as the store does"
        if clockless := _count(results.with_verdict("unanchored") & ~results.anchors.said.known):
            which = "rows of a bulk import" if report.imported else "rows with no clock"
            yield f"no anchor for {counted(clockless, 'relative phrase')} in {which}: --turns LOG finds messages"
        if doubted := _count(results.readings.marks["doubt"] > 0):
            yield (
                f"an unknown zone, message time or date order could move {counted(doubted, 'date')}: "
                "--tz, --turns or --date-order settles that"
            )
