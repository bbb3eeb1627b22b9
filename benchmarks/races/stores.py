"""Each store format beside the same rows as JSON Lines, plus the time that the format's own parser takes alone."""

import csv
import json
import pickle
import sqlite3
import time
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing
from pathlib import Path
from typing import NamedTuple

import msgspec

from benchmarks.harness import MEMLAB, Bench, Result, Timing, timed
from benchmarks.make_log import write_log

COLUMNS = ("id", "user_id", "text", "happened_at", "recorded_at")
MOST_ROWS_OF_A_SHEET = 2**20 - 1


class Saved(NamedTuple):
    """`parse` reads every row with the format's parser, and does nothing with them."""

    path: Path | str
    parse: Callable[[], Iterable[object]]


def run(bench: Bench) -> Iterator[Result]:
    rows = min(bench.sized(200_000), MOST_ROWS_OF_A_SHEET)
    store = write_log(bench.scratch / "store.jsonl", bench.text, rows, store=True, seed=bench.seed)
    lines = timed([*MEMLAB, "audit", store], repeats=2)

    def raced(name: str, saved: Saved, *options: str) -> Result:
        began = time.perf_counter()
        deque(saved.parse(), 0)
        allowed = Timing(lines.seconds + time.perf_counter() - began, lines.peak_mb)
        ours = timed([*MEMLAB, "audit", saved.path, *options], repeats=2)
        return Result(f"`memlab audit`, {rows:,} rows of {name}", ours, "JSON Lines, plus its parser", allowed, 1 / 1.5)

    for name, save in FORMATS.items():
        yield raced(name, save(store))
    if bench.postgres:
        import psycopg

        with psycopg.connect(bench.postgres, autocommit=True) as link:
            columns = "id text, user_id text, text text, happened_at timestamptz, recorded_at timestamptz"
            link.execute(f"CREATE TABLE raced_memories ({columns})")
            try:
                with link.cursor().copy("COPY raced_memories FROM STDIN") as copy:
                    deque(map(copy.write_row, cells(store)), 0)
                saved = Saved(bench.postgres, lambda: link.execute("TABLE raced_memories").fetchall())
                yield raced("PostgreSQL", saved, "--table", "raced_memories")
            finally:
                link.execute("DROP TABLE raced_memories")


def records(store: Path) -> Iterator[dict[str, str]]:
    with store.open("rb") as lines:
        yield from map(msgspec.json.decode, lines)


def cells(store: Path) -> Iterator[list[str]]:
    return ([record[name] for name in COLUMNS] for record in records(store))


def payloads(store: Path) -> Iterator[tuple[str, dict[str, str]]]:
    """Each row's id, and the rest as mem0 keeps it."""
    for id, user, text, event, write in cells(store):
        clocks = {"created_at": write, "updated_at": write, "happened_at": event}
        yield id, {"data": text, "hash": id, "user_id": user, **clocks}


def selected(path: Path, table: str) -> Iterator[tuple]:
    with closing(sqlite3.connect(path)) as database:
        yield from database.execute(f"SELECT * FROM {table}")


def fill(path: Path, table: str, columns: str, rows: Iterable[Iterable[object]]) -> None:
    with closing(sqlite3.connect(path)) as database, database:
        database.execute(f"CREATE TABLE IF NOT EXISTS {table} ({columns})")
        names = [column.split()[0] for column in columns.split(",")]
        database.executemany(f"INSERT INTO {table} ({','.join(names)}) VALUES ({','.join('?' * len(names))})", rows)


def as_json(store: Path) -> Saved:
    (path := store.with_suffix(".json")).write_text(json.dumps({"results": list(records(store))}))
    return Saved(path, lambda: msgspec.json.decode(path.read_bytes()))


def as_csv(store: Path) -> Saved:
    with (path := store.with_suffix(".csv")).open("w", encoding="utf-8", newline="") as stream:
        csv.writer(stream).writerows([COLUMNS, *cells(store)])
    return Saved(path, lambda: csv.reader(path.read_text(encoding="utf-8").split("\n")))


def as_parquet(store: Path) -> Saved:
    from pyarrow import Table, parquet

    parquet.write_table(Table.from_pylist(list(records(store))), path := store.with_suffix(".parquet"))
    return Saved(path, lambda: parquet.read_table(path).to_pydict())


def as_workbook(store: Path) -> Saved:
    from openpyxl import Workbook
    from python_calamine import CalamineWorkbook

    book = Workbook(write_only=True)
    deque(map(book.create_sheet().append, (COLUMNS, *cells(store))), 0)
    book.save(path := store.with_suffix(".xlsx"))
    return Saved(path, lambda: CalamineWorkbook.from_path(path).get_sheet_by_index(0).iter_rows())


def as_sqlite(store: Path) -> Saved:
    fill(path := store.with_suffix(".db"), "memories", ", ".join(["id PRIMARY KEY", *COLUMNS[1:]]), cells(store))
    return Saved(path, lambda: selected(path, "memories"))


def as_langgraph(store: Path) -> Saved:
    rows = (
        (f"memories.{user}", id, msgspec.json.encode({"content": text, "happened_at": event}), write, write)
        for id, user, text, event, write in cells(store)
    )
    fill(path := store.parent / "langgraph.db", "store", "prefix, key, value, created_at, updated_at", rows)
    return Saved(path, lambda: (msgspec.json.decode(row[2]) for row in selected(path, "store")))


def as_chroma(store: Path) -> Saved:
    """Chroma lays out the file. The rows go in by SQL, since its client would spend minutes on a vector index."""
    import chromadb

    client = chromadb.PersistentClient(store.parent / "chroma", chromadb.Settings(anonymized_telemetry=False))
    client.create_collection("mem0", embedding_function=None)
    path = store.parent / "chroma" / "chroma.sqlite3"
    [segment] = [row[0] for row in selected(path, "segments WHERE scope = 'METADATA'")]
    ids = ((int(id), segment, id, int(id)) for id, _ in payloads(store))
    fill(path, "embeddings", "id, segment_id, embedding_id, seq_id", ids)
    values = ((int(id), *item) for id, payload in payloads(store) for item in payload.items())
    fill(path, "embedding_metadata", "id, key, string_value", values)
    return Saved(path.parent, lambda: selected(path, "embedding_metadata"))


def as_qdrant(store: Path) -> Saved:
    from qdrant_client.models import PointStruct

    points = (PointStruct(id=int(id), vector=[0.5] * 8, payload=payload) for id, payload in payloads(store))
    (path := store.parent / "qdrant" / "collection" / "mem0" / "storage.sqlite").parent.mkdir(parents=True)
    fill(path, "points", "id PRIMARY KEY, point", ((str(point.id), pickle.dumps(point)) for point in points))
    return Saved(path.parents[2], lambda: (pickle.loads(row[1]) for row in selected(path, "points")))


FORMATS = {
    "JSON": as_json,
    "CSV": as_csv,
    "Parquet": as_parquet,
    "XLSX": as_workbook,
    "SQLite": as_sqlite,
    "LangGraph on SQLite": as_langgraph,
    "mem0 on Chroma": as_chroma,
    "mem0 on local Qdrant": as_qdrant,
}
