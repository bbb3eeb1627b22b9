"""Repair a store: write a plan of the dates that its texts give, apply it, and undo it."""

from collections.abc import Callable, Mapping
from contextlib import ExitStack
from dataclasses import dataclass
from os import PathLike
from pathlib import Path
from typing import Any

from memlab._system.outputs import whole_file
from memlab.auditor import Turns, open_audit
from memlab.auditor.repair.plan import Plan, earlier_plan_kept
from memlab.auditor.repair.planning import Planned, write_plan
from memlab.auditor.repair.revision import Revision
from memlab.auditor.repair.targets import FILES, Unwritable, open_target
from memlab.errors import InputError, MemlabError

__all__ = ["Outcome", "Planned", "Unwritable", "apply_repair", "plan_repair", "undo_repair"]

Location = str | PathLike[str]
Progress = Callable[[float, float], None]

_AUDIT_SHARE = 0.85


@dataclass(frozen=True)
class Outcome:
    """Counts of the plan's rows. `already` needed no writing, and `skipped_ids` are the first changed or missing."""

    source: str
    written: int
    already: int
    changed: int
    missing: int
    need_overwrite: int
    held: int
    skipped_ids: list[str]
    is_export: bool


def plan_repair(
    source: Any,
    plan: Location,
    *,
    turns: Turns | None = None,
    tz: str | None = None,
    date_order: str | None = None,
    fields: Mapping[str, str] | None = None,
    table: str | None = None,
    overwrite: bool = False,
    jobs: int | None = None,
    progress: Progress = lambda done, total: None,
) -> Planned:
    """Audit `source`, as `audit` does, and write to `plan` what a repair would change. The store is only read."""
    inputs = [each for each in (source, turns) if isinstance(each, str | PathLike)]
    inputs += [f"{each}-wal" for each in inputs]
    with (
        earlier_plan_kept(Path(plan)) as kept,
        whole_file(Path(plan), inputs=inputs) as stream,
        open_audit(
            source,
            turns=turns,
            tz=tz,
            date_order=date_order,
            fields=fields,
            table=table,
            jobs=jobs,
            progress=lambda done, total: progress(_AUDIT_SHARE * done / total, 1),
        ) as results,
    ):
        planned = write_plan(
            results,
            source,
            stream,
            overwrite=overwrite,
            progress=lambda done: progress(_AUDIT_SHARE + (1 - _AUDIT_SHARE) * done, 1),
        )
    planned.earlier_plan = kept if kept and kept.exists() else None
    return planned


def apply_repair(
    source: Location, plan: Location, *, overwrite: bool = False, progress: Progress = lambda done, total: None
) -> Outcome:
    """Write a plan's dates to the store. It is safe to run again, also after a run that was killed.

    With `overwrite`, here or when the plan was made, the store's own event fields get the dates too.
    """
    return _run(source, plan, undo=False, overwrite=overwrite, progress=progress)


def undo_repair(source: Location, plan: Location, *, progress: Progress = lambda done, total: None) -> Outcome:
    """Put back what `apply_repair` replaced, and remove what it added. Values edited since then are left alone."""
    return _run(source, plan, undo=True, overwrite=False, progress=progress)


def _run(source: Location, path: Location, *, undo: bool, overwrite: bool, progress: Progress) -> Outcome:
    if not Path(path).is_file():
        raise InputError(f"{path} is not a file: write a plan first, with memlab repair STORE -o PLAN.jsonl")
    with Path(path).open("rb") as file:
        plan = Plan(file, str(path))
        header = plan.header
        revision = Revision(header, undo, overwrite or header.overwrite, lambda done: progress(done, 1))
        try:
            with ExitStack() as stack:
                target = open_target(source, header.table, header.store, stack, writing=True)
                table, revision.typed = target.table, target.typed
                if table.kind != header.kind:
                    raise InputError(f"{path} was made from {header.source}, not {table.label}: make a plan for that")
                if header.refusal:
                    raise Unwritable(header.refusal)
                target.revise(plan, revision)
        except MemlabError as error:
            if revision.committed:
                error.args = (f"{error}. The first {revision.committed:,} rows are done: run it again to go on",)
            raise
    fates = revision.fates
    if plan.offsets and fates["missing"] == len(plan.offsets):
        raise InputError(f"{table.label} has none of the rows in {path}, which was made from {header.source}")
    return Outcome(
        source=table.label,
        written=fates["written"],
        already=fates["already"],
        changed=fates["changed"],
        missing=fates["missing"],
        need_overwrite=fates["needs_overwrite"],
        held=plan.held,
        skipped_ids=revision.skipped_ids,
        is_export=bool(header.store) and table.kind in FILES,
    )
