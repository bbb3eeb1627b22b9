"""`memlab pin`, and what `memlab repair` prints for Markdown notes."""

import shlex
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from memlab._system.plurals import counted
from memlab._system.tuning import tune_process
from memlab.cli.options import Language, Order, Zone
from memlab.cli.signatures import Argument
from memlab.cli.terminal import notice, printable, progress_bar

if TYPE_CHECKING:
    from memlab.repair import Planned
    from memlab.repair.notes.applying import Edits


def pin(
    paths: Annotated[list[Path], Argument(metavar="NOTES...", help="Markdown files, or folders of them.")],
    tz: Zone = None,
    date_order: Order = None,
    language: Language = None,
) -> None:
    """Pin the relative phrases of Markdown notes, in one step.

    "last month" becomes "last month (May 2025)". It keeps no plan, so it is for hooks, and notes that git can restore.

    Example: memlab pin MEMORY.md memory/
    """
    tune_process()
    for path in paths:
        planned, edits = _planned(path, tz, date_order, language)
        edits.write()
        if edits.edits:
            print(*(printable(line) for line in planned.pinned), *_and_more(planned), sep="\n")


def print_diff(path: Path, tz: str | None, date_order: str | None, language: str | None) -> None:
    planned, edits = _planned(path, tz, date_order, language)
    lines = (line for edit in edits.edits for line in edit.diff())
    if sys.stdout.isatty():
        print(*(line[:1].decode() + printable(line[1:].decode(errors="replace")) for line in lines), sep="\n")
    else:
        sys.stdout.buffer.writelines(lines)
    sys.stdout.flush()
    for reason, count in planned.held.most_common():
        notice(f"held back {counted(count, 'note')}: {reason}")


def _planned(path: Path, tz: str | None, date_order: str | None, language: str | None) -> tuple["Planned", "Edits"]:
    from memlab.repair.notes import plan_pins

    with progress_bar("Reading") as show:
        planned, edits = plan_pins(path, tz, date_order, language, lambda done: show(done, 1))
    for line in planned.notices:
        notice(line)
    return planned, edits


def _and_more(planned: "Planned") -> list[str]:
    return [f"and {more:,} more"] if (more := planned.rows - len(planned.pinned)) else []


def notes_plan_lines(planned: "Planned", plan: Path) -> Iterator[str]:
    memories = counted(planned.total, "memory", "memories")
    pins = f"{counted(planned.pins, 'pin')} for {planned.rows:,} of {memories}"
    yield f"{printable(str(plan))}: {pins}. The notes have not been changed."
    if planned.pinned:
        yield ""
        yield from (f"  {printable(line)}" for line in (*planned.pinned, *_and_more(planned)))
    if planned.held:
        yield "\nHeld back:"
        yield from (f"  {count:>5,}  {reason}" for reason, count in planned.held.most_common())
    if planned.rows:
        command = f"memlab repair {shlex.quote(planned.source)} --apply {shlex.quote(str(plan))}"
        yield f"\nReview the plan, then run: {printable(command)}"
