"""Judges notes by their text alone: a date that is explicit or pinned is stored, and a relative phrase is not."""

from collections import defaultdict
from dataclasses import dataclass, field
from datetime import UTC, datetime
from typing import Any

from memlab.auditor.clocks.time_said import Anchors
from memlab.auditor.loading.columns import Loaded
from memlab.auditor.notes.findings import Phrases, Slip
from memlab.auditor.notes.pins import phrases_in, setting_of
from memlab.auditor.notes.slips import slips_in
from memlab.auditor.texts.judgement import DOUBTS, VERDICTS, Doubt, Verdict
from memlab.auditor.texts.reading import Link, Readings
from memlab.extractor import Tier, ending_between, is_a_plan
from memlab.sources.notes.reading import Note, Notes
from memlab.sources.times.cells import SERIAL_ORIGIN
from memlab.sources.times.columns import read_times
from memlab.temporal import Claim

_LINKS: dict[Tier, Link] = {Tier.NONE: None, Tier.LIKELY: "likely", Tier.SURE: "sure"}


@dataclass
class Review:
    """`phrases` and `slips` are by row, and have only the rows with any."""

    notes: Notes
    phrases: dict[int, Phrases] = field(default_factory=dict)
    slips: dict[int, list[Slip]] = field(default_factory=lambda: defaultdict(list))

    def settle_zones(self, anchors: Anchors) -> None:
        """A note's day is its writer's own, also where the offset is zero."""
        anchors.zone[anchors.zone == 0] = anchors.code_of(UTC)

    def may_end(self, row: int, later_row: int, corrects: bool) -> Link:
        """Notes are full of fragments that only seem to end each other, so the link must be a plain one."""
        note, later = self.notes.memories[row], self.notes.memories[later_row]
        first = note.clock.said if note.clock else note.there_by
        # With no clock, only the order of a file's lines says which is the later.
        is_in_order = (first and later.clock) or (note.file is later.file and row < later_row)
        if not is_in_order or note.block.is_quoted or later.block.is_quoted:
            return None
        is_same_day = not (first and later.clock and first.date() < later.clock.said.date())
        return _LINKS[ending_between(note.block.text, later.block.text, corrects=corrects, is_same_day=is_same_day)]

    def judge(self, rows: Loaded, readings: Readings) -> None:
        """Revises what `readings` made of each text as a store's, and gives `rows` the dates that the texts hold."""
        memories, marks = self.notes.memories, readings.marks
        self.phrases = dict(phrases_in(memories, self.notes.date_order, self.notes.language))
        for row, slip in slips_in(memories):
            self.slips[row].append(slip)
        stored: list[datetime | None] = [None] * rows.size
        for row in sorted({*marks["verdict"].nonzero()[0].tolist(), *self.phrases, *self.slips}):
            found, own, mark = self.phrases.get(row, _NO_PHRASES), readings.judgement(row).claim, marks[row]
            mark["lapses"] &= (
                own is not None and own.phrase_span not in found.passed_over and _is_open(memories[row], own)
            )
            # That a note's own words end it is plain to whoever reads it.
            mark["over"] = readings.ending(row) is not None
            mark["states_a_time"] = bool(found.pins or found.stated)
            mark["doubt"] = DOUBTS.index(self._doubt(row))
            mark["verdict"] = VERDICTS.index(self._verdict(row, bool(mark["over"])))
            mark["lapses"] &= readings.judgement(row).doubt != "date order"
            stored[row] = (found.stated.valid_from or found.stated.valid_to) if found.stated else None
        rows.event, _ = read_times(stored, None, SERIAL_ORIGIN)

    def _verdict(self, row: int, is_ended: bool) -> Verdict:
        found = self.phrases.get(row, _NO_PHRASES)
        if row in self.slips:
            return "contradicted"
        if found.pins:
            return "unstored" if self.notes.memories[row].clock else "unanchored"
        return "ended" if is_ended else "agrees" if found.stated else "undated"

    def _doubt(self, row: int) -> Doubt | None:
        is_held = any(pin.held for pin in self.phrases.get(row, _NO_PHRASES).pins)
        return "message time" if is_held and self.notes.memories[row].clock else None

    def fields_of(self, row: int) -> dict[str, Any]:
        """Those of the row's finding that differ from a store's."""
        clock, found = self.notes.memories[row].clock, self.phrases.get(row, _NO_PHRASES)
        fields = {"anchored_on": clock and clock.basis, "doubt": self._doubt(row)}
        return fields | {"claim": found.claims[0]} if found.claims and clock else fields


def _is_open(note: Note, plan: Claim) -> bool:
    is_done_with = note.block.is_ticked or setting_of(note).is_a_copy(note.block.text)
    return not is_done_with and is_a_plan(note.block.text, plan, note.clock.said if note.clock else None)


_NO_PHRASES = Phrases([], [], None, set())
