"""`memlab pin`, and `memlab repair --diff`."""

import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from memlab._system.plurals import counted
from memlab._system.tuning import tune_process
from memlab.cli.options import TextOptions
from memlab.cli.signatures import Argument
from memlab.cli.terminal import notice, printable, progress_bar

if TYPE_CHECKING:
    from memlab.repair import Planned
    from memlab.repair.notes.applying import Edits


def pin(
    paths: Annotated[list[Path], Argument(metavar="NOTES...", help="Markdown files, or folders of them.")],
    options: TextOptions,
) -> None:
    """Pin the relative phrases of Markdown notes, in one step.

    "last month" becomes "last month (May 2025)". It keeps no plan, so it is for hooks, and notes that git can restore.

    Example: memlab pin MEMORY.md memory/
    """
    tune_process()
    from memlab.cli.repair_report import pinned_lines

    for path in paths:
        planned, edits = _planned(path, options)
        edits.write()
        if edits.edits:
            print(*pinned_lines(planned), sep="\n")


def print_diff(path: Path, options: TextOptions) -> None:
    planned, edits = _planned(path, options)
    lines = (line for edit in edits.edits for line in edit.diff())
    if sys.stdout.isatty():
        print(*(line[:1].decode() + printable(line[1:].decode(errors="replace")) for line in lines), sep="\n")
    else:
        sys.stdout.buffer.writelines(lines)
    sys.stdout.flush()
    for reason, count in planned.held.most_common():
        notice(f"held back {counted(count, 'note')}: {reason}")


def _planned(path: Path, options: TextOptions) -> tuple["Planned", "Edits"]:
    from memlab.repair.notes import plan_pins

    with progress_bar("Reading") as show:
        planned, edits = plan_pins(path, options.tz, options.date_order, options.language, lambda done: show(done, 1))
    for line in planned.notices:
        notice(line)
    return planned, edits
