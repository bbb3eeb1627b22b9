"""`memlab audit` beside the scripts that people write instead."""

import sys
from collections.abc import Iterator
from pathlib import Path

from benchmarks.harness import MEMLAB, Bench, Result, Timing, timed
from benchmarks.make_log import write_log

ROWS_FOR_DATEPARSER = 10_000
PANDAS = """
import sys, pandas
frame = pandas.read_json(sys.argv[1], lines=True)
print((frame["happened_at"] == frame["recorded_at"]).mean())
"""
DATEPARSER = """
import itertools, json, sys, time
from datetime import datetime
from dateparser.search import search_dates
search_dates("loaded yesterday", ["en"])
began, wrong = time.perf_counter(), 0
for row in map(json.loads, itertools.islice(open(sys.argv[1]), int(sys.argv[2]))):
    said = datetime.fromisoformat(row["recorded_at"]).replace(tzinfo=None)
    found = search_dates(row["text"], ["en"], {"RELATIVE_BASE": said})
    wrong += bool(found) and found[0][1].date() != datetime.fromisoformat(row["happened_at"]).date()
print(time.perf_counter() - began)
"""


def run(bench: Bench) -> Iterator[Result]:
    rows = bench.sized(1_000_000)
    store = write_log(bench.scratch / "store.jsonl", bench.text, rows, store=True, seed=bench.seed)
    audit, work = [*MEMLAB, "audit"], f"{rows:,} rows"
    clocks = timed([*audit, store, "--clocks-only"], repeats=3)
    pandas = timed([sys.executable, "-c", PANDAS, store], repeats=3)
    yield Result(f"`memlab audit --clocks-only`, {work}", clocks, "pandas, comparing two columns", pandas, 2)
    loop = "a dateparser loop", dateparser_loop(store, rows, bench.scratch), 30
    yield Result(f"`memlab audit`, {work}", timed([*audit, store]), *loop)
    yield Result(f"`memlab audit --rows`, {work}", timed([*audit, store, "--rows", bench.scratch / "rows"]), *loop)


def dateparser_loop(store: Path, rows: int, scratch: Path) -> Timing:
    """Its time on the first rows, once it is loaded, scaled up to all of them."""
    sample = min(rows, ROWS_FOR_DATEPARSER)
    timed([sys.executable, "-c", DATEPARSER, store, str(sample)], stdout=scratch / "seconds")
    return Timing(float((scratch / "seconds").read_text()) * rows / sample)
