"""Pins for a note that is being written, which is the one moment at which its time is known for sure."""

from datetime import datetime
from os import PathLike
from pathlib import Path

from memlab.auditor import language_code
from memlab.errors import InputError
from memlab.repair.notes.applying import revised
from memlab.repair.notes.planning import entries_for
from memlab.sources.notes.document import lines_of, parse_document
from memlab.sources.notes.history import Written, origins_of_an_edit
from memlab.sources.notes.reading import NoteFile, Notes, notes_in
from memlab.sources.notes.stamps import day_in_name
from memlab.temporal.calendar import date_order_named


def pin_note(
    text: str,
    written_at: datetime,
    *,
    before: str = "",
    path: str | PathLike[str] = "MEMORY.md",
    date_order: str | None = None,
    language: str | None = None,
) -> str:
    """The Markdown `text`, with pins in the lines that are new in it, which were written at `written_at`.

    `before` is the file as it was, and `path` its name. Nothing is read from disk or written to it.
    """
    if not isinstance(written_at, datetime) or written_at.tzinfo is None:
        raise InputError(f"written_at is {written_at!r}: give a datetime with a zone, as datetime.now().astimezone()")
    order, document, path = date_order_named(date_order), parse_document(text), Path(path)
    origins = origins_of_an_edit(lines_of(before), lines_of(text), written_at)
    file = NoteFile(path, "/".join(path.parts[-2:]), document, day_in_name(path), origins=origins)
    new = [
        note._replace(dated=note.clock.widened(written_at))
        for note in notes_in(file, written_at.tzinfo, order)
        if note.clock and all(isinstance(origins[line - 1], Written) for line in note.block.lines)
    ]
    document.memories = [note.block for note in new]
    return revised(
        document,
        entries_for(Notes([file], new, date_order=order, language=language_code(language))),
        lambda entry, fate: None,
    )
