"""`memlab resolve` as a whole process: beside chrono-node, in each log format, and at the sizes that test memory.

Install the peer first: npm install --prefix benchmarks/peers
"""

from collections.abc import Iterator
from itertools import count, islice
from pathlib import Path

from benchmarks import log_formats
from benchmarks.harness import MEMLAB, Bench, Result, Timing, timed
from benchmarks.make_log import make_rows

CHRONO = Path(__file__).parents[1] / "peers" / "chrono.cjs"
TURNS = 500_000
TURNS_IN_A_GIGABYTE_OF_CHATGPT = 1_900_000
REPEATS = 3


def resolved(log: Path, turns: int, *options: str, repeats: int = 1) -> Timing:
    output = log.with_name("resolved")
    timing = timed([*MEMLAB, "resolve", log, *options], stdout=output, repeats=repeats)
    with output.open("rb") as rows:
        if (written := sum(1 for _ in rows)) != turns:
            raise RuntimeError(f"{log} gave {written:,} rows for {turns:,} turns")
    output.unlink()
    return timing


def run(bench: Bench) -> Iterator[Result]:
    turns = bench.sized(TURNS)
    rows = list(make_rows(bench.text, turns, seed=bench.seed))
    log = log_formats.json_lines(bench.scratch, rows)
    chrono = timed(["node", CHRONO, log], stdout=bench.scratch / "chrono", repeats=REPEATS)
    plain = resolved(log, turns, repeats=REPEATS)
    yield Result(f"`memlab resolve`, {turns:,} turns", plain, "chrono-node", chrono, 2)
    yield Result("the same, `--jobs 1`", resolved(log, turns, "--jobs", "1"), "chrono-node", chrono)
    for name, write in log_formats.FORMATS.items():
        log = write(bench.scratch, rows)
        yield Result(f"the same as {name}", resolved(log, turns), "JSON Lines", plain, 1 / 1.5)
        log.unlink()
    if bench.scale <= 1:
        yield from _largest(bench, rows)


def again_and_again(rows: list[log_formats.Row], size: int) -> Iterator[log_formats.Row]:
    """Each round has new owners, since it is their histories that could make memory grow."""
    rounds = (row | {"conversation": f"{number}{row['conversation']}"} for number in count() for row in rows)
    return islice(rounds, size)


def _largest(bench: Bench, rows: list[log_formats.Row]) -> Iterator[Result]:
    for name, write, size in (
        ("JSON Lines", log_formats.json_lines, 10 * len(rows)),
        ("a ChatGPT export", log_formats.chatgpt, bench.sized(TURNS_IN_A_GIGABYTE_OF_CHATGPT)),
    ):
        log = write(bench.scratch, again_and_again(rows, size))
        work = f"`memlab resolve`, {size:,} turns as {name}, {log.stat().st_size / 1e6:,.0f} MB"
        yield Result(work, resolved(log, size))
        log.unlink()
