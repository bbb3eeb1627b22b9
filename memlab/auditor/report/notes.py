"""An audit of Markdown notes, as a remark for each place that an editor should go to, and the age of each file."""

from collections.abc import Iterator
from datetime import date
from itertools import groupby
from statistics import median_low
from typing import TYPE_CHECKING

import numpy as np

from memlab.auditor.report.all_rows import Results
from memlab.auditor.report.finding import Finding
from memlab.auditor.report.totals import FileAge, NotesReport, Remark
from memlab.auditor.report.wording import last_day
from memlab.sources.notes.reading import Note

if TYPE_CHECKING:
    from memlab.auditor.notes.review import Review


def notes_report(review: "Review", results: Results) -> NotesReport:
    memories = review.notes.memories
    rows = np.flatnonzero(results.lapsed | results.marked("over") | results.likely_ended).tolist()
    findings = dict(zip(rows, results.findings_at(rows), strict=True))
    remarks: list[Remark] = []
    for row in sorted({*findings, *review.phrases, *review.slips}):
        remarks += _on_the_text(review, row)
        if row in findings:
            remarks += _on_the_fact(memories[row], findings[row])
    by_file = groupby(memories, lambda note: note.file)
    return NotesReport(remarks, [_age(file.shown, list(notes)) for file, notes in by_file])


def _on_the_text(review: "Review", row: int) -> Iterator[Remark]:
    note = review.notes.memories[row]
    for slip in review.slips.get(row, ()):
        yield Remark(slip.place, slip.kind, slip.words, slip.right)
    for pin in review.phrases[row].pins if row in review.phrases else ():
        if pin.held:
            yield Remark(note.id, "held", pin.phrase, pin.held)
        else:
            yield Remark(note.id, "unpinned", pin.phrase, str(pin.date))


def _on_the_fact(note: Note, finding: Finding) -> Iterator[Remark]:
    if finding.ended_by:
        yield Remark(note.id, "ended", finding.text, finding.ended_by.id)
    elif finding.likely_ended_by:
        yield Remark(note.id, "likely_ended", finding.text, finding.likely_ended_by.id)
    if finding.lapsed and finding.due:
        yield Remark(note.id, "lapsed", finding.text, str(last_day(finding.due)))


def _age(path: str, notes: list[Note]) -> FileAge:
    days: list[date] = sorted(note.clock.said.date() for note in notes if note.clock)
    oldest, middle, newest = (days[0], median_low(days), days[-1]) if days else (None, None, None)
    return FileAge(path, len(notes), len(notes) - len(days), oldest, middle, newest)
