"""Repair for Markdown notes, whose only stored time is their text: a pin goes in after each relative phrase."""

from collections.abc import Callable
from pathlib import Path
from typing import BinaryIO

from memlab.auditor import language_code
from memlab.errors import InputError
from memlab.repair.notes.applying import Edits, edits_for
from memlab.repair.notes.planning import entries_for, read_notes_plan, summary_of, write_notes_plan
from memlab.repair.planning import Planned
from memlab.sources.notes.folders import is_notes
from memlab.sources.notes.reading import read_notes
from memlab.temporal.calendar import date_order_named, zone_named

Progress = Callable[[float], None]


def plan_pins(
    source: Path,
    tz: str | None,
    date_order: str | None,
    language: str | None,
    progress: Progress,
    plan: BinaryIO | None = None,
) -> tuple[Planned, Edits]:
    """What the notes at `source` call for, which also goes to `plan`. No note is written yet."""
    if not is_notes(source):
        problem = "is not a Markdown file or a folder of them" if source.exists() else "does not exist"
        raise InputError(f"{source} {problem}: for a store, write a plan with memlab repair STORE -o PLAN.jsonl")
    code = language_code(language)
    notes = read_notes(source, zone_named(tz) if tz else None, date_order_named(date_order), progress)
    notes.language = code
    entries = entries_for(notes)
    if plan:
        write_notes_plan(source, entries, plan)
    return summary_of(source, notes, entries), Edits() if plan else edits_for(source, entries)


def run_notes_plan(source: Path, plan: BinaryIO, name: str, progress: Progress, *, undo: bool) -> tuple[Edits, int]:
    """Gives what was done, and how many notes the plan holds back."""
    header, entries = read_notes_plan(plan, name)
    edits = edits_for(source, entries, undo=undo)
    if edits.fates.keys() == {"missing"} or not source.exists():
        raise InputError(f"{source} has none of the notes in {name}, which was made from {header.source}")
    edits.write(progress)
    return edits, sum(any(pin.held for pin in entry.pins) for entry in entries)
