"""A small store with one row for each thing that repair does, and ways to write and read it."""

import json
from pathlib import Path
from zlib import crc32

DATA = Path(__file__).parents[2] / "data"


def memory(id, text, written, happened=None, **more):
    return {"id": id, "user_id": "ana", "text": text, "happened_at": happened or written, "created_at": written, **more}


ROWS = [
    memory("job", "Works at Northwind Labs", "2025-03-04T11:12:41Z"),
    memory("tea", 'Likes "green" tea, café au lait;\nand cocoa', "2025-06-11T09:01:07Z"),
    memory("move", "Moved to Ghent on 2 August 2025", "2025-10-14T16:05:30Z"),
    memory("left", "Left Northwind Labs last month", "2026-01-19T10:26:41Z"),
    memory("right", "Graduated in June 2016", "2026-02-20T13:44:09Z", "2016-06-20T00:00:00Z"),
]


def bound(name, day, precision, *texts, kind=None):
    """What repair adds for a date that it reads from `texts`."""
    time = f"{day}T00:00:00+00:00"
    kind = kind or ("event" if name == "valid_from" else "state")
    stamp = " ".join([time, *(f"{crc32(text.encode()):08x}" for text in texts)])
    return {name: time, f"{name}_precision": precision, f"memlab_{name}_stamp": stamp, "valid_kind": kind}


ADDED = {
    "job": bound("valid_to", "2025-12-01", "month", ROWS[0]["text"], ROWS[3]["text"]),
    "move": bound("valid_from", "2025-08-02", "day", ROWS[2]["text"]),
    "left": bound("valid_from", "2025-12-01", "month", ROWS[3]["text"]),
}
REPAIRED = [row | ADDED.get(row["id"], {}) for row in ROWS]


def many(count):
    """Rows that all need a start, each with an owner and a write time of its own."""
    return [
        memory(f"r{n}", "Moved to Ghent on 2 August 2024", f"2025-10-14T16:05:30.{n:06}Z", user_id=f"u{n}")
        for n in range(count)
    ]


def write_lines(path, rows):
    path.write_text("".join(json.dumps(row) + "\n" for row in rows), encoding="utf-8")
    return path


def read_lines(path):
    return [json.loads(line) for line in path.read_bytes().splitlines()]


def entries(plan):
    return {entry["id"]: entry for entry in read_lines(plan)[1:]}


def filled(rows):
    return [{name: value for name, value in row.items() if value not in (None, "")} for row in rows]
