"""Dates in notes that cannot be right as they stand."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from memlab.auditor.notes.findings import Slip
from memlab.extractor import wrong_weekdays
from memlab.sources.notes.document import Block
from memlab.sources.notes.reading import Note


def slips_in(notes: Sequence[Note]) -> Iterator[tuple[int, Slip]]:
    """Each with the position of its note, or of the first note under its heading or in its file."""
    for file, numbered in groupby(enumerate(notes), lambda each: each[1].file):
        headings = file.document.headings[::-1]
        for count, (position, note) in enumerate(numbered):
            if count == 0 and file.right_year:
                yield position, Slip("year", f"{file.shown}:1", str(file.named), f"the note is from {file.right_year}")
            while headings and headings[-1].start < note.block.start:
                yield from ((position, slip) for slip in _weekdays(note, headings.pop()))
            yield from ((position, slip) for slip in _weekdays(note, note.block))


def _weekdays(note: Note, block: Block) -> Iterator[Slip]:
    for wrong in wrong_weekdays(block.text, note.clock.said.date() if note.clock else None):
        start, stop = wrong.span
        if not any(first <= start < last for first, last in block.closed):
            line = block.line + block.text.count("\n", 0, start)
            yield Slip("weekday", f"{note.file.shown}:{line}", block.text[start:stop], str(wrong))
