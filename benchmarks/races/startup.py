"""Start-up, and inputs so small that start-up is all there is."""

import sys
from collections.abc import Iterator
from pathlib import Path

from benchmarks.harness import MEMLAB, Bench, Result, timed

DATA = Path(__file__).parents[2] / "data"
REPEATS = 7


def run(bench: Bench) -> Iterator[Result]:
    log, store = bench.scratch / "log.jsonl", bench.scratch / "store.jsonl"
    for small, name in ((log, "conversations.jsonl"), (store, "memories.jsonl")):
        small.write_bytes(b"".join((DATA / name).read_bytes().splitlines(keepends=True)[-10:]))
    spacy = timed([sys.executable, "-c", "import spacy"], repeats=REPEATS)
    for work, command, target in (
        ("`memlab --help`", [*MEMLAB, "--help"], 5),
        ("`import memlab`", [sys.executable, "-c", "import memlab"], 5),
        ("`memlab resolve`, ten lines", [*MEMLAB, "resolve", log], 1 / 1.4),
        ("`memlab audit`, ten rows", [*MEMLAB, "audit", store], 1 / 1.4),
    ):
        yield Result(work, timed(command, repeats=REPEATS), "`import spacy`", spacy, target)
