"""Repair a store: write a plan of the dates that its texts give, apply it, and undo it."""

from collections.abc import Mapping
from contextlib import nullcontext
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryFile
from typing import Any

from memlab._system.outputs import whole_file
from memlab.auditor import Turns, open_audit
from memlab.errors import InputError
from memlab.repair.applying import Location, Outcome, Progress, run_plan
from memlab.repair.notes import plan_pins
from memlab.repair.notes.writing import pin_note
from memlab.repair.plan_file import earlier_plan_kept
from memlab.repair.planning import Planned, write_plan
from memlab.repair.planning.windows import Wishes
from memlab.repair.review.sheet import is_a_sheet, write_sheet
from memlab.sources.notes.folders import inputs_of, is_notes, refuse_options

__all__ = ["Outcome", "Planned", "apply_repair", "pin_note", "plan_repair", "undo_repair"]


_AUDIT_SHARE = 0.85


def plan_repair(
    source: Any,
    plan: Location,
    *,
    turns: Turns | None = None,
    tz: str | None = None,
    date_order: str | None = None,
    language: str | None = None,
    fields: Mapping[str, str] | None = None,
    table: str | None = None,
    overwrite: bool = False,
    filterable: bool = False,
    expire: bool = False,
    jobs: int | None = 1,
    progress: Progress = lambda done, total: None,
) -> Planned:
    """Audit `source`, as `audit` does, and write to `plan` what a repair would change. The store is only read.

    A `plan` that ends in .xlsx or .csv is a spreadsheet.
    `filterable` gives every row two numbers that its store can filter on. `expire` lets mem0 hide what is surely over.
    """
    as_a_sheet = is_a_sheet(Path(plan))
    if is_notes(source):
        if as_a_sheet:
            raise InputError(f"cannot write {plan}: review Markdown notes with --diff, or write their plan as .jsonl")
        refuse_options(turns=turns, field=fields, table=table, filterable=filterable, expire=expire)
        with earlier_plan_kept(Path(plan)) as kept, whole_file(Path(plan), inputs=inputs_of(source)) as stream:
            planned, _ = plan_pins(Path(source), tz, date_order, language, lambda done: progress(done, 1), stream)
        return replace(planned, earlier_plan=kept if kept and kept.exists() else None)
    with (
        earlier_plan_kept(Path(plan)) as kept,
        whole_file(Path(plan), inputs=[source, turns]) as stream,
        TemporaryFile() if as_a_sheet else nullcontext(stream) as lines,
        open_audit(
            source,
            turns=turns,
            tz=tz,
            date_order=date_order,
            language=language,
            fields=fields,
            table=table,
            jobs=jobs,
            progress=lambda done, total: progress(_AUDIT_SHARE * done / total, 1),
        ) as results,
    ):
        planned = write_plan(
            results,
            source,
            lines,
            overwrite=overwrite,
            wishes=Wishes(filterable, expire),
            jobs=jobs,
            progress=lambda done: progress(_AUDIT_SHARE + (1 - _AUDIT_SHARE) * done, 1),
        )
        if as_a_sheet:
            lines.seek(0)
            write_sheet(lines, Path(plan), stream)
    planned.earlier_plan = kept if kept and kept.exists() else None
    return planned


def apply_repair(
    source: Location,
    plan: Location,
    *,
    overwrite: bool = False,
    jobs: int | None = 1,
    progress: Progress = lambda done, total: None,
) -> Outcome:
    """Write a plan's dates to the store. It is safe to run again, also after a run that was killed.

    With `overwrite`, here or when the plan was made, the store's own event fields get the dates too.
    """
    return run_plan(source, plan, undo=False, overwrite=overwrite, jobs=jobs, progress=progress)


def undo_repair(
    source: Location, plan: Location, *, jobs: int | None = 1, progress: Progress = lambda done, total: None
) -> Outcome:
    """Put back what `apply_repair` replaced, and remove what it added. Values edited since then are left alone."""
    return run_plan(source, plan, undo=True, overwrite=False, jobs=jobs, progress=progress)
