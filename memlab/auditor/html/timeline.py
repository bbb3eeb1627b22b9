"""One owner's facts along time, with what ended what. Places are in percent."""

from datetime import UTC, datetime
from typing import NamedTuple

import numpy as np

from memlab.auditor.html.charts import padded, place, ticks
from memlab.auditor.report.all_rows import Results
from memlab.auditor.report.examples import with_enders
from memlab.auditor.report.finding import Finding
from memlab.auditor.report.totals import Listed
from memlab.sources.times.cells import as_instant
from memlab.temporal.micros import DAY, micros_of

MOST_LINES = 16


class Line(NamedTuple):
    """A fact, which surely held from `start` to `stop`, and had ended by `latest`. An event is a point."""

    row: Listed
    kind: str
    start: float
    stop: float
    latest: float


class Timeline(NamedTuple):
    owner: str | None
    ticks: dict[float, str]
    lines: list[Line]


def timeline(results: Results) -> Timeline | None:
    """That of the owner who has most facts that are no longer true."""
    over = results.ended_by_another | results.likely_ended | results.lapsed
    if not over.any():
        return None
    codes = results.rows.owner.codes
    owner = int(np.bincount(codes[over]).argmax())
    first, others = (
        np.flatnonzero(rows & (codes == owner)) for rows in (over, ~over & (results.marked("first_day") > 0))
    )
    rows = with_enders(results, [*first[:MOST_LINES].tolist(), *others[:MOST_LINES].tolist()][:MOST_LINES])
    lines = sorted(filter(None, map(_line, rows)), key=lambda line: line.start)
    if not lines:
        return None
    # One birth or graduation must not squeeze the rest into a corner.
    said = [day for row in rows if (day := _said(row.finding)) is not None] or [lines[0].start]
    last = max(*said, *(max(line.start, line.latest) for line in lines))
    limits = padded(max(lines[0].start, min(said) - max(max(said) - min(said), 366)), last)
    placed = []
    for row, kind, *days in lines:
        stops = [limits[1]] * 2 if kind == "current" else days[1:]
        placed.append(Line(row, kind, *place(np.array([days[0], *stops]), limits).tolist()))
    return Timeline(results.rows.owner.names[owner], ticks(limits), placed)


def _days(moment: datetime) -> float:
    return micros_of(moment) / DAY


def _said(finding: Finding) -> float | None:
    moment = finding.anchor or (as_instant(finding.written, UTC) if finding.written else None)
    return _days(moment) if moment else None


def _line(row: Listed) -> Line | None:
    """In days since 1970. A fact with no start is drawn from when it was said."""
    finding, said = row.finding, _said(row.finding)
    start = _days(finding.valid_from) if finding.valid_from else said
    if start is None:
        return None
    if link := finding.ended_by or finding.likely_ended_by:
        kind, end = "ended" if finding.ended_by else "likely_ended", link.end
        stop = _days(end.value) if end.value else start
        return Line(row, kind, min(start, stop), stop, _days(end.latest) if end.latest else stop)
    if end_of_it := finding.due if finding.lapsed else finding.valid_to:
        stop = _days(end_of_it)
        return Line(row, "lapsed" if finding.lapsed else "dated", min(start, stop), stop, stop)
    return Line(row, "current" if finding.kind == "state" else "dated", start, start, start)
