"""`memlab repair`: plan the dates that a store's texts give, write them back, or take them out again."""

from pathlib import Path
from typing import Annotated, Any

from memlab._system.tuning import tune_process
from memlab.cli.notes import print_diff
from memlab.cli.options import SourceOptions, Store, Turns
from memlab.cli.signatures import Option
from memlab.cli.terminal import notice, progress_bar
from memlab.errors import InputError


def repair(
    store: Store,
    source: SourceOptions,
    output: Annotated[
        Path | None,
        Option("--output", "-o", metavar="PLAN", help="Write a plan to review: .jsonl, .xlsx or .csv."),
    ] = None,
    apply: Annotated[Path | None, Option(metavar="PLAN", help="Write a plan's dates to the store.")] = None,
    undo: Annotated[Path | None, Option(metavar="PLAN", help="Restore what a plan changed.")] = None,
    diff: Annotated[bool, Option(help="For Markdown notes: print the change, and write nothing.")] = False,
    overwrite: Annotated[
        bool, Option(help="Write into the store's own event fields too. Old values are kept.")
    ] = False,
    filterable: Annotated[bool, Option(help="Give every row two numbers that the store can filter on.")] = False,
    expire: Annotated[bool, Option(help="Set mem0's expiration_date, which hides what is surely over.")] = False,
    turns: Turns = None,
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
    from memlab.sources.notes.folders import is_notes, refuse_options

    if diff:
        if is_notes(store):
            refuse_options(turns=turns, field=source.field, table=source.table, filterable=filterable, expire=expire)
        print_diff(Path(store), source)
    elif output:
        _plan(store, output, overwrite, turns=turns, filterable=filterable, expire=expire, **source.keywords())
    elif plan := apply or undo:
        held = _carry_out(store, plan, applies=bool(apply), overwrite=overwrite, jobs=source.jobs)
        if apply and held and (turns or source.tz):
            notice("--tz and --turns release dates when a plan is made: pass them with -o")


def _plan(store: str, plan: Path, overwrite: bool, **options: Any) -> None:
    from memlab.cli.repair_report import notes_plan_lines, plan_lines
    from memlab.repair import plan_repair
    from memlab.sources.notes.folders import is_notes

    with progress_bar("Planning") as show:
        planned = plan_repair(store, plan, overwrite=overwrite, progress=show, **options)
    lines = notes_plan_lines(planned, plan) if is_notes(store) else plan_lines(planned, store, plan, overwrite)
    print(*lines, sep="\n")
    for line in planned.notices:
        notice(line)
    if planned.earlier_plan:
        notice(f"the plan that was here is now {planned.earlier_plan}: if you applied it, --undo needs that file")
    if planned.refusal:
        notice(f"this plan is for review, or for a script of your own. {planned.refusal}")


def _carry_out(store: str, plan: Path, *, applies: bool, overwrite: bool, jobs: int | None) -> int:
    """Apply the plan or undo it. Returns the number of rows that it holds back."""
    from memlab.cli.repair_report import outcome_lines
    from memlab.repair import apply_repair, undo_repair

    with progress_bar("Repairing" if applies else "Restoring") as show:
        try:
            if applies:
                outcome = apply_repair(store, plan, overwrite=overwrite, jobs=jobs, progress=show)
            else:
                outcome = undo_repair(store, plan, jobs=jobs, progress=show)
        except KeyboardInterrupt:
            notice("stopped. Each row is either done or as it was: run the same command to go on")
            raise
    print(*outcome_lines(outcome, applied=applies), sep="\n")
    if outcome.is_export and outcome.written:
        notice("this file is an export: the store that it came from has not changed")
    return outcome.held
