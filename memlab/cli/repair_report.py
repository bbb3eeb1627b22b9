"""A repair's plan, and what came of applying it, for the terminal."""

import shlex
from collections.abc import Iterator
from pathlib import Path

from memlab._system.plurals import counted
from memlab.cli.terminal import printable, shortened
from memlab.repair import Outcome, Planned
from memlab.repair.plan_file import SHEETS
from memlab.repair.review.risks import EXAMPLES_KEPT, Risk

_TEXT_SHOWN = 77


def plan_lines(planned: Planned, store: str, plan: Path, overwrite: bool) -> Iterator[str]:
    bounds = f"{counted(planned.starts, 'start')} and {counted(planned.ends, 'end')}"
    memories = counted(planned.total, "memory", "memories")
    yield f"{printable(str(plan))}: {bounds} for {planned.rows:,} of {memories}. The store has not been changed."
    yield from _kinds(planned)
    yield from _held_back(planned)
    if planned.held and planned.undated_endings and not planned.refusal:
        yield f"With --filterable, a filter can drop the {planned.undated_endings:,} that a later memory ends."
    if planned.rows and not planned.refusal:
        yield ""
        if planned.new_columns:
            yield f"Applying adds columns: {', '.join(planned.new_columns)}, and each date's precision and stamp."
        if needed := 0 if overwrite else planned.need_overwrite:
            yield f"Replacing a stored valid_from or valid_to in {counted(needed, 'row')} takes --overwrite."
        if planned.rows > EXAMPLES_KEPT and plan.suffix.lower() not in SHEETS:
            yield "To go through every change in a spreadsheet, end the plan's name in .xlsx or .csv."
        yield _next_step(store, plan, " --overwrite" if needed else "")


def _kinds(planned: Planned) -> Iterator[str]:
    for risk, group in planned.kinds.items():
        if not group.count or risk is Risk.HELD:
            continue
        yield f"\n{risk[0].upper()}{risk[1:]}: {group.count:,}"
        for entry, side in group.examples:
            if side is None:
                continue
            change = entry.proposals()[side]
            new = f"{change.new.date()} ({change.precision})" if change.new else "no date"
            yield f"  {(change.old or 'none')[:10]:>10} -> {new:<20} {shortened(entry.text, _TEXT_SHOWN)}"
            if change.ended_by and entry.ender_text:
                yield f"{'by':>34} {shortened(entry.ender_text, _TEXT_SHOWN)}"
        if side and (more := group.count - len(group.examples)):
            yield f"  and {more:,} more"


def outcome_lines(outcome: Outcome, *, applied: bool) -> Iterator[str]:
    yield f"{'Repaired' if applied else 'Restored'} {counted(outcome.written, 'row')} in {printable(outcome.source)}."
    for count, what in (
        (outcome.already, "already repaired" if applied else "had nothing to restore"),
        (outcome.changed, f"skipped: changed since the {'plan was made' if applied else 'repair'}"),
        (outcome.missing, "skipped: no longer in the store"),
        (outcome.need_overwrite, "skipped: replacing a stored valid_from or valid_to takes --overwrite"),
        (outcome.held if applied else 0, "held back by the plan"),
    ):
        if count:
            yield f"  {count:>5,}  {what}"
    if outcome.skipped_ids:
        more = ", ..." if outcome.changed + outcome.missing > len(outcome.skipped_ids) else ""
        yield f"Changed or gone: {printable(', '.join(outcome.skipped_ids))}{more}"


def notes_plan_lines(planned: Planned, plan: Path) -> Iterator[str]:
    memories = counted(planned.total, "memory", "memories")
    pins = f"{counted(planned.pins, 'pin')} for {planned.rows:,} of {memories}"
    yield f"{printable(str(plan))}: {pins}. The notes have not been changed."
    if planned.pinned:
        yield ""
        yield from (f"  {line}" for line in pinned_lines(planned))
    yield from _held_back(planned)
    if planned.rows:
        yield f"\n{_next_step(planned.source, plan)}"


def pinned_lines(planned: Planned) -> Iterator[str]:
    yield from map(printable, planned.pinned)
    if more := planned.rows - len(planned.pinned):
        yield f"and {more:,} more"


def _held_back(planned: Planned) -> Iterator[str]:
    if planned.held:
        yield "\nHeld back:"
        yield from (f"  {count:>5,}  {printable(reason)}" for reason, count in planned.held.most_common())


def _next_step(store: str, plan: Path, options: str = "") -> str:
    # A URL may hold a password.
    shown = "URL" if "://" in store else shlex.quote(store)
    return printable(f"Review the plan, then run: memlab repair {shown} --apply {shlex.quote(str(plan))}{options}")
