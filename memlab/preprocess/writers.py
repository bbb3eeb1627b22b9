"""The forms that resolved rows are written in: JSON Lines, a row a message; CSV and Parquet, a row a claim."""

import csv
import gzip
import io
from collections.abc import Callable, Iterable, Iterator
from itertools import chain
from operator import itemgetter
from pathlib import Path
from typing import Any, BinaryIO

import msgspec

from memlab._system.spreadsheets import FORMULA_STARTS
from memlab.errors import InputError, MissingExtra
from memlab.sources.tables.table import in_batches

Lines = Iterable[bytes]
Writer = Callable[[Lines, BinaryIO], None]

_MESSAGE_KEYS = ("id", "conversation", "speaker", "recorded_at", "text", "dated_text")
_CLAIM_KEYS = ("phrase", "rule", "tense", "kind", "status", "asserted", "valid_from", "valid_to", "unresolved")
_BOUND_KEYS = ("earliest", "latest", "precision", "basis")
COLUMNS = (
    *_MESSAGE_KEYS,
    "clause",
    *_CLAIM_KEYS,
    *(f"{side}_{key}" for side in ("start", "end") for key in _BOUND_KEYS),
    "ends",
)
ROWS_A_GROUP = 20_000

_USERS_TEXT = [
    COLUMNS.index(name)
    for name in ("id", "conversation", "speaker", "text", "dated_text", "clause", "phrase", "unresolved", "ends")
]
_NO_BOUND = (None,) * len(_BOUND_KEYS)
_of_message, _of_claim, _of_bound = (itemgetter(*keys) for keys in (_MESSAGE_KEYS, _CLAIM_KEYS, _BOUND_KEYS))
_ROWS = msgspec.json.Decoder()


def writer_for(path: Path | None) -> tuple[Writer, bool]:
    """The writer that the extension asks for, and whether it writes only claims."""
    extension = path.suffix.lower() if path else ""
    if extension in (".xlsx", ".xls", ".ods", ".tsv", ".zip") or str(path).lower().endswith((".csv.gz", ".parquet.gz")):
        raise InputError(f"cannot write {path}: end the name in .jsonl, .jsonl.gz, .json, .csv or .parquet")
    writers = {".csv": write_csv, ".parquet": write_parquet, ".gz": write_gzip, ".json": write_array}
    return writers.get(extension, write_lines), extension in (".csv", ".parquet")


def write_lines(runs: Lines, stream: BinaryIO) -> None:
    stream.writelines(runs)


def write_gzip(runs: Lines, stream: BinaryIO) -> None:
    with gzip.GzipFile("", "wb", compresslevel=1, fileobj=stream, mtime=0) as packed:
        packed.writelines(runs)


def write_array(runs: Lines, stream: BinaryIO) -> None:
    stream.write(b"[")
    for number, lines in enumerate(filter(None, runs)):
        stream.write(b",\n" if number else b"\n")
        stream.write(lines[:-1].replace(b"\n", b",\n"))
    stream.write(b"\n]\n")


def _claim_rows(lines: bytes) -> Iterator[list[Any]]:
    for row in _ROWS.decode_lines(lines):
        for claim in row["claims"]:
            yield [
                *_of_message(row),
                row["text"][slice(*claim["span"])],
                *_of_claim(claim),
                *(_of_bound(claim["start"]) if claim["start"] else _NO_BOUND),
                *(_of_bound(claim["end"]) if claim["end"] else _NO_BOUND),
                " ".join([ended["id"] for ended in claim["ends"]]) or None,
            ]


def write_csv(runs: Lines, stream: BinaryIO) -> None:
    """With a byte order mark, or Excel takes UTF-8 for another encoding. A cell never starts as a formula would."""
    stream.write(f"{','.join(COLUMNS)}\r\n".encode("utf-8-sig"))
    for lines in runs:
        text, rows = io.StringIO(), list(_claim_rows(lines))
        for row in rows:
            for column in _USERS_TEXT:
                if (cell := row[column]) and cell.startswith(FORMULA_STARTS):
                    row[column] = f"'{cell}"
        csv.writer(text).writerows(rows)
        stream.write(text.getvalue().encode())


def write_parquet(runs: Lines, stream: BinaryIO) -> None:
    """Times stay ISO text, since a timestamp column has one zone and would lose each speaker's calendar day."""
    try:
        import pyarrow
        from pyarrow.parquet import ParquetWriter
    except ImportError:
        raise MissingExtra("writing Parquet", "parquet") from None

    schema = pyarrow.schema((name, pyarrow.bool_() if name == "asserted" else pyarrow.string()) for name in COLUMNS)
    with ParquetWriter(stream, schema) as writer:
        for rows in in_batches(chain.from_iterable(map(_claim_rows, runs)), ROWS_A_GROUP):
            writer.write_table(pyarrow.table(list(zip(*rows, strict=True)), schema=schema))
