"""Markdown notes as a log: each memory is a message, and all are one owner's."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import UTC
from pathlib import Path

from memlab.sources.logs.transcript import NO_ZONE, Chunk, Origin, Transcript
from memlab.sources.notes.reading import Note, read_notes
from memlab.sources.tables.table import in_batches, numbered
from memlab.temporal import Turn

OWNER = "notes"


@dataclass
class _Turns(Chunk):
    turns: list[Turn]
    origin: Origin

    def read(self) -> Transcript:
        transcript = Transcript(self.origin)
        transcript.turns, transcript.formats = self.turns, {"Markdown notes": None}
        return transcript


def chunks(path: Path, origin: Origin, passed_over: list[str]) -> Iterator[tuple[Chunk, float | None]]:
    notes = read_notes(path, origin.zone, origin.date_order)
    passed_over += notes.passed_over
    for numbers, some in numbered(in_batches(notes.memories)):
        yield _Turns([_turn(note, origin) for note in some], origin), numbers[-1] / len(notes.memories)


def _turn(note: Note, origin: Origin) -> Turn:
    said, zone_known = note.clock.said if note.clock else None, origin.zone is not None
    if note.clock and said and not zone_known:
        zone_known = note.clock.basis == "commit" or said.tzinfo is not UTC
        said = said if zone_known else said.replace(tzinfo=NO_ZONE)
    return Turn(
        note.id, note.block.text, said, note.file.shown, None, OWNER, zone_known, None, False, origin.date_order
    )
