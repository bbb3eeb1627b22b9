"""Apply a plan to its store, or undo it."""

from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from os import PathLike, fspath
from pathlib import Path
from tempfile import TemporaryFile
from typing import BinaryIO, cast

from memlab._system.passwords import hide_passwords
from memlab.errors import InputError, MemlabError, Unwritable
from memlab.repair.json_text import opened_as_utf8
from memlab.repair.notes import run_notes_plan
from memlab.repair.notes.planning import is_a_notes_plan
from memlab.repair.plan_file import Plan
from memlab.repair.review.decisions import read_sheet
from memlab.repair.revision import Revision
from memlab.repair.targets import FILES, open_target

Location = str | PathLike[str]
Progress = Callable[[float, float], None]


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


@contextmanager
def _as_json_lines(path: Path) -> Iterator[BinaryIO | None]:
    """A plan is known by what it holds, whatever its name. None stands for a spreadsheet with no rows."""
    with path.open("rb") as file:
        head = file.read(64).replace(b"\0", b"").lstrip(b"\xef\xbb\xbf\xff\xfe \r\n")
    if head.startswith(b"{") or not head:
        with opened_as_utf8(path) as lines:
            yield lines
        return
    with TemporaryFile() as copy:
        has_rows = read_sheet(path, cast(BinaryIO, copy))
        copy.seek(0)
        yield cast(BinaryIO, copy) if has_rows else None


def run_plan(
    source: Location, path: Location, *, undo: bool, overwrite: bool, jobs: int | None, progress: Progress
) -> Outcome:
    if not Path(path).is_file():
        raise InputError(f"{path} is not a file: write a plan first, with memlab repair STORE -o PLAN.jsonl")
    with _as_json_lines(Path(path)) as file:
        if file is None:
            return Outcome(hide_passwords(fspath(source)), 0, 0, 0, 0, 0, 0, [], is_export=False)
        if is_a_notes_plan(file, str(path)):
            edits, held = run_notes_plan(Path(source), file, str(path), lambda done: progress(done, 1), undo=undo)
            fates = edits.fates
            counts = fates["written"], fates["already"], fates["changed"], fates["missing"], fates["needs_overwrite"]
            return Outcome(str(source), *counts, held, edits.skipped_ids, is_export=False)
        plan = Plan(file, str(path))
        header = plan.header
        revision = Revision(header, undo, overwrite or header.overwrite, lambda done: progress(done, 1), jobs)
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
