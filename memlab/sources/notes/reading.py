"""Reads the memories of a Markdown file or folder, each with its clock."""

import os
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from datetime import date, datetime, tzinfo
from functools import cache
from pathlib import Path
from typing import NamedTuple

from memlab._system.plurals import counted
from memlab.errors import InputError
from memlab.sources.notes.clocks import Clock, Dated, FileClocks
from memlab.sources.notes.document import Block, Document, lines_of, read_document
from memlab.sources.notes.folders import list_notes
from memlab.sources.notes.git import GitFailed, repository_of
from memlab.sources.notes.history import History, Origin, Undated, words_of
from memlab.sources.notes.stamps import day_in_name, heading_stamp
from memlab.sources.notes.years import right_year
from memlab.temporal import DateOrder

_READING_SHARE = 0.25
_MOST_WORDS_WRITTEN_TWICE = 10


@dataclass(eq=False)
class NoteFile:
    """`path` starts as the user's does, and `name` is counted from the folder that they gave.

    `named` is the date in its name. `right_year` is set where that has the wrong one.
    """

    path: Path
    name: str
    document: Document
    named: date | None = None
    right_year: int | None = None
    origins: Sequence[Origin] = ()
    first_committed: datetime | None = None
    last_committed: datetime | None = None

    @property
    def is_daily(self) -> bool:
        """Whether its name opens with its date. Such a note is written on that day, and git is not asked."""
        return self.named is not None and self.path.name[:1].isdigit()

    @property
    def shown(self) -> str:
        # It becomes an id, which must be valid text whatever bytes the name has.
        return os.fsencode(self.path.as_posix()).decode(errors="replace")


class Note(NamedTuple):
    file: NoteFile
    block: Block
    dated: Dated

    @property
    def id(self) -> str:
        return f"{self.file.shown}:{self.block.line}"

    @property
    def clock(self) -> Clock | None:
        return self.dated if isinstance(self.dated, Clock) else None

    @property
    def there_by(self) -> datetime | None:
        """For a note with no clock, a time by which it had been written."""
        origin = self.file.origins[self.block.line - 1] if self.file.origins else None
        if self.clock or origin is None:
            return None if self.clock else self.file.last_committed
        return origin.there_by if isinstance(origin, Undated) else origin.time


@dataclass
class Notes:
    """`passed_over` names the files that could not be read, and `notices` say why."""

    files: list[NoteFile] = field(default_factory=list)
    memories: list[Note] = field(default_factory=list)
    passed_over: list[str] = field(default_factory=list)
    notices: list[str] = field(default_factory=list)
    date_order: DateOrder | None = None
    language: str | None = None


def read_notes(
    path: Path,
    zone: tzinfo | None = None,
    order: DateOrder | None = None,
    progress: Callable[[float], None] = lambda done: None,
) -> Notes:
    """The memories of a Markdown file or a folder of them, each with its clock. No file's mtime is looked at."""
    listing, notes, progress = list_notes(path), Notes(date_order=order), _now_and_then(progress)
    for done, file in enumerate(listing.files):
        progress(_READING_SHARE * done / len(listing.files))
        try:
            name = file.relative_to(listing.folder).as_posix()
            notes.files.append(NoteFile(file, name, read_document(file), day_in_name(Path(os.path.abspath(file)))))
        except PermissionError as error:
            if file == path:
                raise
            listing.unreadable.append(error)
        except InputError as error:
            if file == path:
                raise
            notes.passed_over.append(str(file))
            notes.notices.append(f"{error}. It was passed over")
    for failure in listing.unreadable:
        notes.passed_over.append(str(failure.filename))
        notes.notices.append(f"{failure.filename}: {failure.strerror}. It was passed over")
    if links := listing.links_out:
        notes.notices.append(f"passed over {counted(len(links), 'link')} out of the folder, such as {links[0]}")
    _ask_git(notes, path, lambda done: progress(_READING_SHARE + (1 - _READING_SHARE) * done))
    _check_years(notes.files, order)
    notes.memories = _with_copies_in_doubt([note for file in notes.files for note in notes_in(file, zone, order)])
    return notes


def _now_and_then(progress: Callable[[float], None]) -> Callable[[float], None]:
    """Drawing a bar takes longer than reading a note."""
    show = cache(progress)
    return lambda done: show(round(done, 2))


def notes_in(file: NoteFile, zone: tzinfo | None, order: DateOrder | None) -> Iterator[Note]:
    wrong_year = file.right_year is not None
    clocks = FileClocks(file.document, zone, order, file.named, wrong_year, file.origins, file.last_committed)
    # A note that was committed before its day was begun as a plan for that day.
    first = file.first_committed
    begun = first if first and file.named and first.date() < file.named else None
    for block in file.document.memories:
        dated = clocks.of(block)
        yield Note(file, block, dated.widened(begun) if begun and isinstance(dated, Clock) else dated)


def _ask_git(notes: Notes, path: Path, progress: Callable[[float], None]) -> None:
    repositories, top_of = defaultdict[Path, dict[str, NoteFile]](dict), cache(repository_of)
    for file in notes.files:
        if top := top_of((real := file.path.resolve()).parent):
            repositories[top][real.relative_to(top).as_posix()] = file
    given = path.resolve()
    for top, files in repositories.items():
        lines = {name: lines_of(file.document.text) for name, file in files.items() if not file.is_daily}
        try:
            history = History(top, given.relative_to(top).as_posix() if given.is_relative_to(top) else ".")
            origins = history.origins(lines, progress)
        except GitFailed as error:
            notes.notices.append(f"no line in {top} is dated by git: {error}")
            continue
        for name, file in files.items():
            file.origins = origins.get(name, ())
            file.first_committed, file.last_committed = history.first_committed(name), history.last_committed(name)


def _check_years(files: Sequence[NoteFile], order: DateOrder | None) -> None:
    @cache
    def days_in(folder: Path) -> list[date]:
        return sorted(filter(None, (day_in_name(each) for each in folder.absolute().iterdir())))

    for file in files:
        if file.named:
            title = next((heading_stamp(heading.text, order) for heading in file.document.headings), None)
            titled = title.year if title and title.day == (file.named.month, file.named.day) else None
            committed = file.first_committed.date() if file.first_committed else None
            file.right_year = right_year(file.named, titled, committed, days_in(file.path.parent))


def _with_copies_in_doubt(memories: list[Note]) -> list[Note]:
    """A line that was copied out of an older note may still count from that note's day.

    A short one may just as well have been written twice, and is taken for a copy only where git alone dates it.
    """
    words = [words_of(note.block.text) if note.clock else "" for note in memories]
    first_said: dict[str, datetime] = {}
    for note, key in zip(memories, words, strict=True):
        if (clock := note.clock) and clock.basis != "commit":
            first_said[key] = min(clock.said, first_said.get(key, clock.said))
    for position, (note, key) in enumerate(zip(memories, words, strict=True)):
        if (clock := note.clock) and (said := first_said.get(key)) and said < clock.said:  # noqa: SIM102
            if clock.basis == "commit" or key.count(" ") >= _MOST_WORDS_WRITTEN_TWICE:
                memories[position] = note._replace(dated=clock.widened(said))
    return memories
