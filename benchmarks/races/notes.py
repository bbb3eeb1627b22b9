"""A folder of Markdown notes under git, in which each commit adds a note and appends to an older one."""

import random
import subprocess
from collections.abc import Iterator
from datetime import UTC, datetime, timedelta
from itertools import islice
from pathlib import Path

from benchmarks.harness import MEMLAB, Bench, Result, timed
from benchmarks.make_log import make_rows

LINES_A_NOTE = 10


def run(bench: Bench) -> Iterator[Result]:
    notes = bench.sized(1000)
    for kind, daily in (("daily notes", True), ("notes that only git dates", False)):
        folder = write_repository(bench, bench.scratch / str(daily), notes, daily=daily)
        yield Result(f"`memlab audit`, {notes:,} {kind}", timed([*MEMLAB, "audit", folder]))
        yield Result("`memlab pin` on them", timed([*MEMLAB, "pin", folder]))


def write_repository(bench: Bench, folder: Path, notes: int, *, daily: bool) -> Path:
    pick, files, commands = random.Random(bench.seed), dict[str, str](), list[bytes]()
    lines = (f"- {row['text']}\n" for row in make_rows(bench.text, notes * LINES_A_NOTE, store=True, seed=bench.seed))
    for number in range(notes):
        time = datetime(2000, 1, 1, 12, tzinfo=UTC) + timedelta(days=number)
        name = f"memory/{time.date() if daily else f'topic-{number}'}.md"
        files[name] = "".join(islice(lines, LINES_A_NOTE - 1))
        files[older := pick.choice(list(files))] += next(lines)
        commands.append(
            f"commit refs/heads/main\ncommitter A <a@example.org> {time.timestamp():.0f} +0100\ndata 0\n".encode()
        )
        for each in {name, older}:
            data = files[each].encode()
            commands.append(b"M 644 inline %s\ndata %d\n%s\n" % (each.encode(), len(data), data))
    subprocess.run(["git", "init", "-q", "-b", "main", folder], check=True)
    subprocess.run(["git", "-C", folder, "fast-import", "--quiet"], input=b"".join(commands), check=True)
    subprocess.run(["git", "-C", folder, "checkout", "-q", "main"], check=True)
    return folder
