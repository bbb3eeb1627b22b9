"""Logs that are made of records. Each shape of record is matched to its format by content."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import chain
from typing import Any

from memlab.errors import InputError
from memlab.sources.files import File
from memlab.sources.logs import chatgpt, claude, jira, locomo, longmemeval, messages, rows, slack
from memlab.sources.logs.repeats import Continuation, Repeats
from memlab.sources.logs.transcript import Chunk, NotALog, Origin, ReadRecord, Transcript
from memlab.sources.tables import Batch, Record, Table, dotted, file_tables, leaves, table_named
from memlab.sources.tables.json_files import RecordList, decode_json
from memlab.sources.tables.table import Records
from memlab.sources.timestamps import decide_date_order
from memlab.temporal import DateOrder

EXPORTS = (chatgpt, claude, locomo, longmemeval, slack)
ROWS_SAMPLED = 200
SHAPES_REMEMBERED = 1000

_DAY_OR_MONTH_FIRST = re.compile(r"(?<![\d:./-])\d\d?[-/. ]\d\d?[-/. ]\d\d")


class Readers:
    """Keeps a reader for each set of keys, so that a format is recognised, and its fields guessed, only once."""

    def __init__(self, transcript: Transcript) -> None:
        self._transcript = transcript
        self._by_shape: dict[tuple[str, ...], ReadRecord] = {}

    def read(self, records: Iterable[Record], numbers: Iterable[int], place: str) -> None:
        by_shape, prefix = self._by_shape, self._transcript.origin.id_prefix
        for number, record in zip(numbers, records, strict=True):
            try:
                read = by_shape.get(shape := tuple(record))
                if read is None:
                    if len(by_shape) == SHAPES_REMEMBERED:
                        by_shape.clear()
                    read = by_shape[shape] = self._reader(record)
                read(record, f"{prefix}{number}")
            except InputError as error:
                raise type(error)(f"{place}{number}: {error}") from None

    def _reader(self, sample: Record) -> ReadRecord:
        transcript = self._transcript
        for export in EXPORTS:
            if export.recognises(sample):
                transcript.formats[export.NAME] = None
                return partial(export.read, transcript)
        return jira.reader(sample, transcript) or messages.reader(sample, transcript) or rows.reader(sample, transcript)


@dataclass
class RecordChunk(Chunk):
    """`place` is what a row's number follows in an error. `continuing` marks, by position, requests that repeat."""

    origin: Origin
    place: str
    batch: Batch
    continuing: dict[int, Continuation] = field(default_factory=dict)

    def read(self) -> Transcript:
        return self.read_into(Transcript(self.origin))

    def read_into(self, transcript: Transcript) -> Transcript:
        records = list(self.batch.records())
        for position, continuation in self.continuing.items():
            records[position] = records[position] | {messages.CONTINUES: continuation}
        Readers(transcript).read(records, self.batch.numbers, self.place)
        return transcript


class _TimeCells(Transcript):
    """A dry run, which notes the time cell of each message and reads none."""

    def __init__(self, origin: Origin) -> None:
        super().__init__(origin)
        self.cells: list[object] = []

    def add(self, id: str, text: str, time: object, *_: Any) -> None:
        self.cells.append(time)


def _first_rows(table: Table) -> Records:
    for batch in table.batches():
        if records := batch.records():
            return Records(batch.numbers[:ROWS_SAMPLED], records[:ROWS_SAMPLED])
    return Records((), ())


def _time_cells(table: Table, batches: Iterable[Batch], origin: Origin) -> Iterator[object]:
    for batch in batches:
        dry_run = _TimeCells(origin)
        RecordChunk(origin, _place(table), batch).read_into(dry_run)
        yield from dry_run.cells


def _place(table: Table) -> str:
    return table.place(0).removesuffix("0")


def _refuse_unless_log(table: Table, first: Records, origin: Origin) -> None:
    if not first.rows:
        raise NotALog(f"{table.label} holds no messages")
    Readers(_TimeCells(origin)).read(first.rows[:1], first.numbers[:1], _place(table))


def _refuse_unknown_fields(table: Table, first: Records, origin: Origin) -> None:
    inner = (message for record in first.rows for message in messages.listed(record) or () if isinstance(message, dict))
    known = {name: None for record in chain(first.rows, inner) for name in _names(record)}
    for role, name in origin.fields.items():
        if name.casefold() not in map(str.casefold, known):
            raise NotALog(f"--field {role}={name}: {table.label} has no such field, only {', '.join(known)[:300]}")


def _names(record: Record) -> list[str]:
    return [*record, *(dotted(path) for path, _ in leaves(record))]


def _is_export(record: Record) -> bool:
    return any(export.recognises(record) for export in EXPORTS)


def tables_in(file: File) -> Sequence[Table]:
    """A JSON object that is itself one conversation is one row, and not a holder of tables."""
    tables = file_tables(file.where, file.open, file.size)
    if tables and isinstance(table := tables[0], RecordList):
        document = decode_json(file.head(-1), file.where)
        inner = messages.listed(document)
        if _is_export(document) or (inner and messages.listed(inner[0]) is None and not _is_export(inner[0])):
            return [replace(table, name="", records=[document])]
    return tables


def _chosen_table(tables: Sequence[Table], name: str | None, origin: Origin) -> tuple[Table, Records]:
    if name is not None:
        tables = [table_named(tables, name)]
    logs, refusals = [], []
    for table in tables:
        first = _first_rows(table)
        try:
            if origin.fields and first.rows:
                _refuse_unknown_fields(table, first, origin)
            _refuse_unless_log(table, first, origin)
            logs.append((table, first))
        except NotALog as refusal:
            refusals.append(refusal)
    timed = [log for log in logs if len(logs) > 1 and any(_time_cells(log[0], [log[1]], origin))]
    if len(logs := timed or logs) > 1:
        names = ", ".join(table.name for table, _ in logs)
        raise InputError(f"{tables[0].where} has several tables of messages: choose one of {names} with --table")
    if not logs:
        raise refusals[0] if refusals else NotALog("the source has no tables")
    return logs[0]


def _date_order(table: Table, first: Records, origin: Origin) -> DateOrder | None:
    """The whole file is searched only where its first rows have dates such as 03/04/2026."""
    cells = [cell for cell in _time_cells(table, [first], origin) if cell]
    if not any(isinstance(cell, str) and _DAY_OR_MONTH_FIRST.search(cell) for cell in cells):
        return None
    return decide_date_order(_time_cells(table, table.batches(), origin))


def chunks(tables: Sequence[Table], name: str | None, origin: Origin) -> Iterator[tuple[Chunk, float | None]]:
    """The table of messages among `tables`, in chunks, each with the share that has been read.

    Raises NotALog at once, and not on iteration, where there is none.
    """
    table, first = _chosen_table(tables, name, origin)
    origin = replace(origin, serial_origin=table.serial_origin)
    if origin.date_order is None:
        origin = replace(origin, date_order=_date_order(table, first, origin))
    return _chunks(table, origin, Repeats() if any(map(messages.listed, first.rows)) else None)


def _chunks(table: Table, origin: Origin, repeats: Repeats | None) -> Iterator[tuple[Chunk, float | None]]:
    for batch in table.batches():
        continuing = {} if repeats is None else repeats.among(batch, origin.id_prefix)
        yield RecordChunk(origin, _place(table), batch, continuing), table.done
