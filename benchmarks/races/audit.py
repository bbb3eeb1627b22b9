"""`memlab audit` beside the scripts that people write instead, and each store format beside JSON Lines."""

import csv
import json
import sqlite3
import sys
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path

from benchmarks.harness import MEMLAB, Bench, Result, Timing, timed
from benchmarks.make_log import write_log

COLUMNS = ("id", "user_id", "text", "happened_at", "recorded_at")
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

    rows = bench.sized(200_000)
    store = write_log(store, bench.text, rows, store=True, seed=bench.seed)
    lines = timed([*audit, store])
    for name, source in saved_again(store, bench):
        yield Result(f"`memlab audit`, {rows:,} rows of {name}", timed([*audit, *source]), "JSON Lines", lines, 1 / 1.5)


def dateparser_loop(store: Path, rows: int, scratch: Path) -> Timing:
    """Its time on the first rows, once it is loaded, scaled up to all of them."""
    sample = min(rows, ROWS_FOR_DATEPARSER)
    timed([sys.executable, "-c", DATEPARSER, store, str(sample)], stdout=scratch / "seconds")
    return Timing(float((scratch / "seconds").read_text()) * rows / sample)


def saved_again(store: Path, bench: Bench) -> Iterator[tuple[str, list[str | Path]]]:
    import openpyxl
    import pyarrow
    import pyarrow.parquet

    records = [json.loads(line) for line in store.read_bytes().splitlines()]
    rows = [[record[name] for name in COLUMNS] for record in records]

    (path := store.with_suffix(".json")).write_text(json.dumps({"results": records}))
    yield "JSON", [path]
    with (path := store.with_suffix(".csv")).open("w", encoding="utf-8", newline="") as stream:
        csv.writer(stream).writerows([COLUMNS, *rows])
    yield "CSV", [path]
    pyarrow.parquet.write_table(pyarrow.Table.from_pylist(records), path := store.with_suffix(".parquet"))
    yield "Parquet", [path]
    with closing(sqlite3.connect(path := store.with_suffix(".db"))) as database, database:
        database.execute(f"CREATE TABLE memories ({', '.join(COLUMNS)})")
        database.executemany("INSERT INTO memories VALUES (?, ?, ?, ?, ?)", rows)
    yield "SQLite", [path]
    book = openpyxl.Workbook(write_only=True)
    sheet = book.create_sheet()
    for row in (COLUMNS, *rows[: 2**20 - 1]):
        sheet.append(row)
    book.save(path := store.with_suffix(".xlsx"))
    yield "XLSX" + ", cut at its limit" * (len(rows) >= 2**20), [path]
    if bench.postgres:
        import psycopg

        with psycopg.connect(bench.postgres, autocommit=True) as link:
            columns = "id text, user_id text, text text, happened_at timestamptz, recorded_at timestamptz"
            link.execute(f"CREATE TABLE raced_memories ({columns})")
            try:
                with link.cursor().copy("COPY raced_memories FROM STDIN") as copy:
                    for row in rows:
                        copy.write_row(row)
                yield "PostgreSQL", [bench.postgres, "--table", "raced_memories"]
            finally:
                link.execute("DROP TABLE raced_memories")
