"""A plan for notes: a header, then a line for each note that has a relative phrase. docs/notes.md describes it."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from datetime import datetime
from hashlib import blake2b
from pathlib import Path
from typing import BinaryIO

import msgspec
from msgspec import Struct

from memlab.auditor.notes.findings import Pin, with_pins
from memlab.errors import InputError
from memlab.repair.plan_file import FORMAT, decoded, header_of
from memlab.repair.planning import Planned
from memlab.repair.review.risks import EXAMPLES_KEPT
from memlab.sources.notes.document import Block
from memlab.sources.notes.history import words_of
from memlab.sources.notes.reading import Note, Notes

KIND = "markdown"


class NotesHeader(Struct, frozen=True, kw_only=True):
    memlab_plan: int = FORMAT
    source: str = ""
    kind: str = ""


class NotePlace(Struct, frozen=True, gc=False):
    """A note is found by its words and those above it, so that lines may be added or moved after the plan is made.

    Of the `twins` that have the same in the `file`, it is number `twin`.
    """

    file: str
    words: str
    twin: int
    twins: int


class NoteEntry(Struct, kw_only=True, gc=False, forbid_unknown_fields=True):
    id: str
    text: str
    anchor: datetime | None
    anchored_on: str | None
    pins: list[Pin]
    place: NotePlace

    @property
    def pinned(self) -> str:
        return with_pins(self.text, self.pins)


def words_at(block: Block) -> str:
    """A digest that is the same with pins as without."""
    words = "\n".join(words_of(each.text) for each in (*block.above, block))
    return blake2b(words.encode(), digest_size=8).hexdigest()


def entries_for(notes: Notes) -> list[NoteEntry]:
    from memlab.auditor.notes.pins import phrases_in

    pins = {
        position: found.pins
        for position, found in phrases_in(notes.memories, notes.date_order, notes.language)
        if found.pins
    }
    files = {notes.memories[position].file for position in pins}
    places = dict(_places((position, note) for position, note in enumerate(notes.memories) if note.file in files))
    return [_entry(notes.memories[position], pins[position], places[position]) for position in sorted(pins)]


def _places(notes: Iterable[tuple[int, Note]]) -> Iterator[tuple[int, NotePlace]]:
    keys = {position: (note.file.name, words_at(note.block)) for position, note in notes}
    twins, seen = Counter(keys.values()), Counter[tuple[str, str]]()
    for position, key in keys.items():
        seen[key] += 1
        yield position, NotePlace(*key, seen[key], twins[key])


def _entry(note: Note, pins: list[Pin], place: NotePlace) -> NoteEntry:
    said, basis = (note.clock.said, note.clock.basis) if note.clock else (None, None)
    return NoteEntry(id=note.id, text=note.block.text, anchor=said, anchored_on=basis, pins=pins, place=place)


def summary_of(source: Path, notes: Notes, entries: Sequence[NoteEntry]) -> Planned:
    planned = Planned(str(source), len(notes.memories), notices=notes.notices)
    for entry in entries:
        sure = [pin for pin in entry.pins if not pin.held]
        planned.rows, planned.pins = planned.rows + bool(sure), planned.pins + len(sure)
        planned.held.update({pin.held for pin in entry.pins if pin.held})
        if sure and len(planned.pinned) < EXAMPLES_KEPT:
            planned.pinned.append(f"{entry.id}: " + ", ".join(f"{pin.phrase} ({pin.date})" for pin in sure))
    return planned


def write_notes_plan(source: Path, entries: Sequence[NoteEntry], stream: BinaryIO) -> None:
    stream.write(msgspec.json.Encoder().encode_lines([NotesHeader(source=source.as_posix(), kind=KIND), *entries]))


def is_a_notes_plan(file: BinaryIO, name: str) -> bool:
    header = header_of(file.readline(), name, NotesHeader)
    file.seek(0)
    return header.kind == KIND


def read_notes_plan(file: BinaryIO, name: str) -> tuple[NotesHeader, list[NoteEntry]]:
    """Every line is checked before anything is written."""
    header = header_of(file.readline(), name, NotesHeader)
    decoder = msgspec.json.Decoder(NoteEntry)
    entries = {number: decoded(decoder, line, name, number) for number, line in enumerate(file, 2) if line.strip()}
    for number, entry in entries.items():
        for pin in (pin for pin in entry.pins if not pin.held):
            if not pin.date or words_of(f"({pin.date})") or not pin.date.isprintable():
                raise InputError(f'{name}, line {number}: give the pin a date with its year, such as "3 May 2026"')
            if not 0 < pin.at <= len(entry.text):
                raise InputError(f"{name}, line {number}: the pin is not in the text: make the plan again")
    return header, list(entries.values())
