"""An audit of notes for the terminal. Each finding is one line that starts with `path:line`, as a compiler's does."""

from collections.abc import Iterator
from datetime import date

from memlab._system.plurals import counted
from memlab.auditor import Report
from memlab.auditor.report.totals import FileAge, NotesReport
from memlab.auditor.report.wording import headline, remark_groups, remarked
from memlab.cli.terminal import printable

REMARKS_SHOWN = 25
FILES_SHOWN = 15


def notes_lines(report: Report, notes: NotesReport) -> Iterator[str]:
    yield f"{printable(report.source)} [{report.store}]\n\n{headline(report)}"
    for heading, remarks in remark_groups(report, notes):
        yield f"\n{heading}"
        yield from (printable(f"{remark.place}: {remarked(remark)}") for remark in remarks[:REMARKS_SHOWN])
        if len(remarks) > REMARKS_SHOWN:
            yield f"and {len(remarks) - REMARKS_SHOWN:,} more: --json and --html list them all"
    if notes.files:
        yield from _ages(notes.files, date.fromisoformat(report.at[:10]))
    if report.trend:
        stale = report.trend.counts["stale"]
        moved = f"{counted(stale.new, 'new stale row')}, and {stale.gone:,} gone"
        yield f"\nSince {printable(report.trend.baseline)}: {moved}"
        yield from (printable(f"{finding.id}: {', '.join(finding.stale)}") for finding in report.trend.new)


def _ages(files: list[FileAge], today: date) -> Iterator[str]:
    """Files whose lines are of many days come first, since a daily note's name tells its age."""
    ordered = sorted(files, key=lambda file: (file.oldest == file.newest and not file.undated, file.oldest or date.max))
    yield "\nAge of the lines, in days\n  oldest  median  newest  undated  memories  file"
    for file in ordered[:FILES_SHOWN]:
        ages = (f"{(today - day).days:>6,}" if day else f"{'-':>6}" for day in (file.oldest, file.median, file.newest))
        yield f"  {'  '.join(ages)}  {file.undated:>7,}  {file.memories:>8,}  {printable(file.path)}"
    if len(files) > FILES_SHOWN:
        yield f"  and {counted(len(files) - FILES_SHOWN, 'more file')}: --json and --html list them all"
