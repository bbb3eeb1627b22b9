"""`memlab repair`: plan the dates that a store's texts give, write them back, or take them out again."""

import shlex
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from memlab._system.plurals import counted
from memlab._system.tuning import tune_process
from memlab.cli.audit import Store, Turns
from memlab.cli.notes import notes_plan_lines, print_diff
from memlab.cli.options import Fields, Jobs, Language, Order, Table, Zone, fields_of
from memlab.cli.signatures import Option
from memlab.cli.terminal import notice, printable, progress_bar
from memlab.errors import InputError

if TYPE_CHECKING:
    from memlab.repair import Outcome, Planned

_TEXT_SHOWN = 80


def repair(
    store: Store,
    output: Annotated[
        Path | None,
        Option("--output", "-o", metavar="PLAN", help="Write a plan to review: .jsonl, .xlsx or .csv."),
    ] = None,
    apply: Annotated[Path | None, Option(metavar="PLAN", help="Write a plan's dates to the store.")] = None,
    undo: Annotated[Path | None, Option(metavar="PLAN", help="Restore what a plan changed.")] = None,
    diff: Annotated[bool, Option("--diff", help="For Markdown notes: print the change, and write nothing.")] = False,
    overwrite: Annotated[
        bool, Option("--overwrite", help="Write into the store's own event fields too. Old values are kept.")
    ] = False,
    filterable: Annotated[
        bool, Option("--filterable", help="Give every row two numbers that the store can filter on.")
    ] = False,
    expire: Annotated[
        bool, Option("--expire", help="Set mem0's expiration_date, which hides what is surely over.")
    ] = False,
    turns: Turns = None,
    tz: Zone = None,
    date_order: Order = None,
    language: Language = None,
    field: Fields = None,
    table: Table = None,
    jobs: Jobs = None,
) -> None:
    """Give a store the dates that its texts state.

    Adds valid_from and valid_to, with their precision, to files, database tables, LangGraph, mem0, Chroma, Graphiti
    and CrewAI. Text, write clocks and vectors stay as they are. A plan holds all that --apply and --undo need.
    In Markdown notes it pins the phrases instead: "last month" becomes "last month (May 2025)".

    Example: memlab repair memories.jsonl --turns conversations.jsonl -o plan.jsonl
    """
    if [output, apply, undo, diff or None].count(None) != 3:
        raise InputError(
            "give one of -o PLAN (write a plan to review), --apply PLAN, --undo PLAN or, for notes, --diff"
        )
    tune_process()
    from memlab.repair import apply_repair, plan_repair, undo_repair
    from memlab.sources.notes import is_notes, refuse_options

    if diff:
        if is_notes(store):
            refuse_options(turns=turns, field=field, table=table, filterable=filterable, expire=expire)
        print_diff(Path(store), tz, date_order, language)
    elif output:
        with progress_bar("Planning") as show:
            planned = plan_repair(
                store,
                output,
                turns=turns,
                tz=tz,
                date_order=date_order,
                language=language,
                fields=fields_of(field),
                table=table,
                overwrite=overwrite,
                filterable=filterable,
                expire=expire,
                jobs=jobs,
                progress=show,
            )
        lines = notes_plan_lines(planned, output) if is_notes(store) else _plan_lines(planned, store, output, overwrite)
        print(*lines, sep="\n")
        for line in planned.notices:
            notice(line)
        if planned.earlier_plan:
            notice(f"the plan that was here is now {planned.earlier_plan}: if you applied it, --undo needs that file")
        if planned.refusal:
            notice(f"this plan is for review, or for a script of your own. {planned.refusal}")
    elif plan := apply or undo:
        with progress_bar("Repairing" if apply else "Restoring") as show:
            try:
                if apply:
                    outcome = apply_repair(store, plan, overwrite=overwrite, progress=show)
                else:
                    outcome = undo_repair(store, plan, progress=show)
            except KeyboardInterrupt:
                notice("stopped. Each row is either done or as it was: run the same command to go on")
                raise
        print(*_outcome_lines(outcome, applied=bool(apply)), sep="\n")
        if outcome.is_export and outcome.written:
            notice("this file is an export: the store that it came from has not changed")
        if apply and outcome.held and (turns or tz):
            notice("--tz and --turns release dates when a plan is made: pass them with -o")


def _plan_lines(planned: "Planned", store: str, plan: Path, overwrite: bool) -> Iterator[str]:
    from memlab.repair.plan_file import SHEETS
    from memlab.repair.review.risks import EXAMPLES_KEPT

    bounds = f"{counted(planned.starts, 'start')} and {counted(planned.ends, 'end')}"
    memories = counted(planned.total, "memory", "memories")
    yield f"{printable(str(plan))}: {bounds} for {planned.rows:,} of {memories}. The store has not been changed."
    yield from _kinds(planned)
    if planned.held:
        yield "\nHeld back:"
        yield from (f"  {count:>5,}  {printable(reason)}" for reason, count in planned.held.most_common())
        if planned.undated_endings and not planned.refusal:
            yield f"With --filterable, a filter can drop the {planned.undated_endings:,} that a later memory ends."
    if planned.rows and not planned.refusal:
        yield ""
        if planned.new_columns:
            yield f"Applying adds columns: {', '.join(planned.new_columns)}, and each date's precision and stamp."
        if needed := 0 if overwrite else planned.need_overwrite:
            yield f"Replacing a stored valid_from or valid_to in {counted(needed, 'row')} takes --overwrite."
        # A URL may hold a password.
        shown = "URL" if "://" in store else shlex.quote(store)
        command = f"memlab repair {shown} --apply {shlex.quote(str(plan))}{' --overwrite' * bool(needed)}"
        if planned.rows > EXAMPLES_KEPT and plan.suffix.lower() not in SHEETS:
            yield "To go through every change in a spreadsheet, end the plan's name in .xlsx or .csv."
        yield f"Review the plan, then run: {printable(command)}"


def _kinds(planned: "Planned") -> Iterator[str]:
    from memlab.repair.review.risks import Risk

    for risk, group in planned.kinds.items():
        if not group.count or risk is Risk.HELD:
            continue
        yield f"\n{risk[0].upper()}{risk[1:]}: {group.count:,}"
        for entry, side in group.examples:
            if side is None:
                continue
            change = entry.proposals()[side]
            new = f"{change.new.date()} ({change.precision})" if change.new else "no date"
            yield f"  {(change.old or 'none')[:10]:>10} -> {new:<20} {_shortened(entry.text)}"
            if change.ended_by and entry.ender_text:
                yield f"{'by':>34} {_shortened(entry.ender_text)}"
        if side and (more := group.count - len(group.examples)):
            yield f"  and {more:,} more"


def _shortened(text: str) -> str:
    text = printable(text)
    return text if len(text) <= _TEXT_SHOWN else f"{text[: _TEXT_SHOWN - 3]}..."


def _outcome_lines(outcome: "Outcome", *, applied: bool) -> Iterator[str]:
    yield f"{'Repaired' if applied else 'Restored'} {counted(outcome.written, 'row')} in {printable(outcome.source)}."
    for count, what in (
        (outcome.already, "already repaired" if applied else "had nothing to restore"),
        (outcome.changed, f"skipped: changed since the {'plan was made' if applied else 'repair'}"),
        (outcome.missing, "skipped: no longer in the store"),
        (outcome.need_overwrite, "skipped: replacing a stored valid_from or valid_to takes --overwrite"),
        (outcome.held * applied, "held back by the plan"),
    ):
        if count:
            yield f"  {count:>5,}  {what}"
    if outcome.skipped_ids:
        more = ", ..." * (outcome.changed + outcome.missing > len(outcome.skipped_ids))
        yield f"Changed or gone: {printable(', '.join(outcome.skipped_ids))}{more}"
