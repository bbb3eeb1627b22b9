"""Markdown notes as a table of memories. A commit that cannot date a note still puts it in order, as an import does."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass

from memlab.sources.notes.reading import Notes
from memlab.sources.stores.kinds import Kind
from memlab.sources.tables import Batch, Table
from memlab.sources.tables.table import Grid, in_batches, numbered

NOTES = Kind("Markdown notes", fields={"id": "id", "text": "text", "message": "said", "write": "there_by", "event": ""})


@dataclass(kw_only=True)
class NotesTable(Table):
    notes: Notes
    kind: str = "markdown"
    columns: tuple[str, ...] = ("id", "text", "said", "there_by")

    def batches(self, only: Collection[str] | None = None) -> Iterator[Batch]:
        for numbers, notes in numbered(in_batches(self.notes.memories)):
            self.done = numbers[-1] / len(self.notes.memories)
            rows = [(note.id, note.block.text, note.clock and note.clock.said, note.there_by) for note in notes]
            yield Grid([note.block.line for note in notes], self.columns, rows)
