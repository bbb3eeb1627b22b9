"""An audit as one web page that loads nothing and runs no script."""

from os import PathLike
from pathlib import Path
from typing import NamedTuple

from jinja2 import Environment, PackageLoader, StrictUndefined

from memlab._system.outputs import whole_file
from memlab.auditor.html import charts
from memlab.auditor.html.timeline import timeline
from memlab.auditor.report import wording
from memlab.auditor.report.all_rows import Results
from memlab.auditor.report.finding import Finding
from memlab.auditor.report.staleness import STALE
from memlab.auditor.report.totals import Report
from memlab.sources.notes.folders import inputs_of

LONGEST_TEXT = 240
COPY_KINDS = {
    "exact": "the write time itself",
    "near": "seconds from the write",
    "date": "the write, cut to its date",
    "zone": "the write, shifted by a zone",
    "message": "the time of the message",
    "bulk": "a bulk import's instant",
    "update": "the time of the last edit",
}


class Excerpt(NamedTuple):
    before: str
    phrase: str
    after: str


def write_report(report: Report, path: str | PathLike[str], results: Results | None = None) -> None:
    """Only its owner can read the file. The charts need every row, so they take the `results` of `open_audit`."""
    source = results.store.table.where if results else report.source
    with whole_file(Path(path), inputs=[*inputs_of(source), report]) as stream:
        stream.write(page(report, results))


def page(report: Report, results: Results | None = None) -> bytes:
    templates = Environment(
        loader=PackageLoader(__name__, ""),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    results = None if report.notes else results
    templates.filters.update(number="{:,}".format, percent=wording.percent, excerpt=excerpt)
    text = templates.get_template("page.html").render(
        report=report,
        wording=wording,
        grid=charts.GRID,
        copy_kinds=COPY_KINDS,
        clocks=results and charts.clocks(results),
        days_off=results and charts.days_off(results),
        timeline=results and timeline(results),
        stale_kinds=STALE,
    )
    return text.encode(errors="replace")


def excerpt(finding: Finding) -> Excerpt:
    """The text around its time phrase."""
    text, (start, end) = finding.text, (finding.claim and finding.claim.phrase_span) or (0, 0)
    first = max(0, min(start - LONGEST_TEXT // 2, len(text) - LONGEST_TEXT))
    last = max(end, first + LONGEST_TEXT)
    return Excerpt("…" * (first > 0) + text[first:start], text[start:end], text[end:last] + "…" * (last < len(text)))
