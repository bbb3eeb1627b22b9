"""Logs that are made of records. Each shape of record is matched to its format by content."""

import os
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from itertools import chain, islice
from types import ModuleType

from memlab.errors import InputError
from memlab.sources.fields.chosen import NO_FIELD, fields_named
from memlab.sources.fields.logs import may_hold_a_time, paths_in
from memlab.sources.files import File
from memlab.sources.logs import messages, rows, uniform
from memlab.sources.logs.agents.claude_code import ClaudeCode
from memlab.sources.logs.agents.codex import Codex
from memlab.sources.logs.agents.copilot_cli import CopilotCli
from memlab.sources.logs.agents.gemini_cli import GeminiCli
from memlab.sources.logs.agents.openclaw import OpenClaw
from memlab.sources.logs.formats import chatgpt, claude, discord, jira, locomo, longmemeval, slack, telegram
from memlab.sources.logs.formats.takeout import Takeout
from memlab.sources.logs.habits import ROWS_SAMPLED, TimeCells, with_habits
from memlab.sources.logs.repeats import Continuation, Repeats, may_repeat
from memlab.sources.logs.sessions import SHAPES_REMEMBERED, Gatherer, Session
from memlab.sources.logs.transcript import (
    NO_MESSAGES,
    Chunk,
    NotALog,
    Origin,
    ReadRecord,
    Transcript,
    decoded_as,
    shaped,
)
from memlab.sources.logs.unread import QUESTIONS, refuse_if_unread
from memlab.sources.tables import Batch, Record, SqlTable, Table, dotted, file_tables, table_named
from memlab.sources.tables.documents import RecordList
from memlab.sources.tables.json_files import ArrayTable, Items, Lines, LinesTable, decode_json
from memlab.sources.tables.table import LONGEST_ROW, Records

WHOLE_EXPORTS = {export.NAME: export for export in (chatgpt, claude, longmemeval)}
"""Those whose SHAPE fits no other record, so that a batch can be decoded straight into it."""
DOCUMENTS = {export.NAME: export for export in (discord, telegram)}
"""Those that are one JSON object, whose lists are streamed."""
EXPORTS = (*WHOLE_EXPORTS.values(), locomo, slack, *DOCUMENTS.values())
CLIENTS: dict[str, type[Session]] = {
    client.NAME: client for client in (ClaudeCode, Codex, OpenClaw, GeminiCli, CopilotCli, Takeout)
}
SIZE_WORTH_A_LOOK_AT_THE_END = 2**23
TAIL_BYTES = 4096
# A log begins in small chunks, so that the workers can share a short one.
SMALL_CHUNK_BYTES, BATCHES_IN_SMALL_CHUNKS = 2**17, 8


class Readers:
    """Keeps a reader for each set of keys, so that a format is recognised, and its fields guessed, only once."""

    def __init__(self, transcript: Transcript) -> None:
        self._transcript = transcript
        self._by_shape: dict[tuple[str, ...], ReadRecord] = {}
        client = transcript.origin.client
        self._session = CLIENTS[client](transcript) if client else None

    def flush(self) -> None:
        if self._session:
            self._session.flush()

    def read(self, records: Iterable[Record], numbers: Iterable[int], place: str) -> None:
        by_shape, prefix = self._by_shape, self._transcript.origin.id_prefix
        for number, record in zip(numbers, records, strict=True):
            try:
                if self._session and ("type" in record or "text" not in record):
                    self._read_in_session(self._session, record, f"{prefix}{number}")
                    continue
                read = by_shape.get(shape := tuple(record))
                if read is None:
                    if len(by_shape) == SHAPES_REMEMBERED:
                        by_shape.clear()
                    read = by_shape[shape] = self._reader(record)
                read(record, f"{prefix}{number}")
            except InputError as error:
                raise type(error)(f"{place}{number}: {error}") from None

    def _read_in_session(self, session: Session, record: Record, id: str) -> None:
        """Several clients' transcripts may have been joined."""
        if not session.recognises(record) and (client := client_of([record])):
            session.flush()
            session = self._session = CLIENTS[client](self._transcript)
        self._transcript.formats[session.NAME] = None
        session.read(record, id)

    def _reader(self, sample: Record) -> ReadRecord:
        transcript = self._transcript
        if export := DOCUMENTS.get(transcript.origin.export or "") or _export_of(sample):
            transcript.formats[export.NAME] = None
            return lambda record, id: export.read(transcript, shaped(record, export.SHAPE, export.NAME), id)
        if read := _table_reader(sample, transcript):
            return read
        if "text" not in transcript.origin.fields:
            refuse_if_unread(sample)
        return messages.reader(sample, transcript) if messages.recognises(sample) else rows.reader(sample, transcript)


@dataclass
class RecordChunk(Chunk):
    """`place` is what a row's number follows in an error. `continuing` marks, by position, requests that repeat.

    The shortcuts leave any trouble to `read_into`.
    """

    origin: Origin
    place: str
    batch: Batch
    continuing: dict[int, Continuation] = field(default_factory=dict)

    def read(self) -> Transcript:
        by_shortcut = None
        if export := self.origin.export:
            by_shortcut = self._read_export((WHOLE_EXPORTS | DOCUMENTS)[export])
        elif self.origin.client is None:
            by_shortcut = self._read_uniform()
        return by_shortcut or self.read_into(Transcript(self.origin))

    def read_into(self, transcript: Transcript) -> Transcript:
        records = list(self.batch.records())
        for position, continuation in self.continuing.items():
            records[position] = records[position] | {messages.CONTINUES: continuation}
        readers = Readers(transcript)
        readers.read(records, self.batch.numbers, self.place)
        readers.flush()
        return transcript

    def _read_export(self, export: ModuleType) -> Transcript | None:
        if not isinstance(self.batch, Items) or not (items := decoded_as(list[export.SHAPE], self.batch.data)):  # type: ignore[name-defined]
            return None
        transcript = Transcript(self.origin)
        transcript.formats[export.NAME] = None
        with suppress(InputError):
            for number, item in zip(self.batch.numbers, items, strict=True):
                export.read(transcript, item, f"{self.origin.id_prefix}{number}")
            return transcript
        return None

    def _read_uniform(self) -> Transcript | None:
        if not (columns := uniform.columns_of(self.batch)):
            return None
        transcript, sample = Transcript(self.origin), {key: cells[0] for key, cells in columns.items()}
        if (
            _export_of(sample)
            or _table_reader(sample, transcript)
            or messages.recognises(sample)
            or rows.is_typed(sample)
        ):
            return None
        layout = rows.Layout.of(sample, self.origin.fields)
        transcript.formats[layout.described()] = None
        transcript.turns = uniform.turns_in(columns, self.batch.numbers, layout, self.origin) or []
        return transcript if transcript.turns else None


def _table_reader(sample: Record, transcript: Transcript) -> ReadRecord | None:
    return jira.reader(sample, transcript) or discord.reader(sample, transcript)


def client_of(first: Iterable[Record]) -> str | None:
    return next((name for row in first for name, client in CLIENTS.items() if client.recognises(row)), None)


def _batches(table: Table) -> Iterator[Batch]:
    for number, batch in enumerate(table.batches()):
        if number < BATCHES_IN_SMALL_CHUNKS and isinstance(batch, Lines):
            yield from batch.in_parts(SMALL_CHUNK_BYTES)
        else:
            yield batch


def _first_rows(table: Table) -> Records:
    """From a few batches, since long rows fill one, and a last line with no line break comes in one of its own."""
    batches = islice((batch for batch in _batches(table) if batch.records()), 8)
    rows = dict(
        islice((row for batch in batches for row in zip(batch.numbers, batch.records(), strict=True)), ROWS_SAMPLED)
    )
    return Records(list(rows), list(rows.values()))


def _time_cells(table: Table, batches: Iterable[Batch], origin: Origin) -> Iterator[object]:
    for batch in batches:
        dry_run = TimeCells(origin)
        RecordChunk(origin, _place(table), batch).read_into(dry_run)
        yield from dry_run.cells


def _place(table: Table) -> str:
    return table.place(0).removesuffix("0")


def _refuse_unless_log(table: Table, first: Records, origin: Origin) -> None:
    if not first.rows:
        raise NotALog(f"{table.label} {NO_MESSAGES}")
    if not _has_events(first) and not client_of(first.rows):
        Readers(TimeCells(origin)).read(first.rows[:1], first.numbers[:1], _place(table))


def _has_events(first: Records) -> bool:
    """Exports and chat APIs' logs have headers, events and empty conversations among their messages."""
    return any(
        _export_of(record) or messages.listed(record) or record.keys() >= {"role", "content"} for record in first.rows
    )


def _whole_export(first: Records) -> str | None:
    return next((name for name, export in WHOLE_EXPORTS.items() if any(map(export.recognises, first.rows))), None)


def _refuse_unknown_fields(table: Table, first: Records, origin: Origin) -> None:
    inner = (message for record in first.rows for message in messages.listed(record) or () if isinstance(message, dict))
    known = {path: None for record in chain(first.rows, inner) for path in paths_in(record)}
    for role, name in origin.fields.items():
        if name != NO_FIELD and not fields_named(name, known):
            names = ", ".join(map(dotted, known))
            raise NotALog(f"--field {role}={name}: {table.label} has no such field, only {names[:300]}")


def _export_of(record: Record) -> ModuleType | None:
    return next((export for export in EXPORTS if export.recognises(record)), None)


def _refuse_if_cut_short(file: File, table: Table) -> None:
    """A download that broke off is refused at once, and not after all the rest has been resolved."""
    if file.archive or file.is_stored_gzip or (file.size or 0) < SIZE_WORTH_A_LOOK_AT_THE_END:
        return
    with file.open() as stream:
        stream.seek(-TAIL_BYTES, os.SEEK_END)
        tail = stream.read().rstrip(b" \t\r\n\0")
    whole = {ArrayTable: b"]", LinesTable: b"}"}.get(type(table), b"")
    if tail and not tail.endswith(whole):
        ending = tail[-30:].decode(errors="replace")
        raise InputError(f"{file.where} is cut short, since its JSON ends in {ending!r}: download or copy it again")


def tables_in(file: File) -> Sequence[Table]:
    """A JSON object that is itself one conversation is one row, and not a holder of tables."""
    tables = file_tables(file.where, file.open, file.size)
    if not tables or tables[0].kind not in ("json", "jsonl"):
        return tables
    if not tables[0].name:
        _refuse_if_cut_short(file, tables[0])
        return tables
    if any(export.tables_of(tables[0].document, tables) for export in DOCUMENTS.values()):
        return tables
    firsts = [record for table in tables for record in _first_rows(table).rows[:1]]
    if any(_export_of(record) or messages.listed(record) for record in firsts):
        return tables
    if len(content := file.head(LONGEST_ROW + 1)) <= LONGEST_ROW:
        document = decode_json(content.decode(file.encoding(), "replace").encode(), file.where)
        if _export_of(document) or messages.listed(document):
            return [RecordList(kind="json", where=file.where, records=[document])]
    return tables


def _chosen_table(tables: Sequence[Table], name: str | None, origin: Origin) -> tuple[Table, Records]:
    if name is not None:
        tables = [table_named(tables, name)]
    logs, refusals = [], []
    for table in tables:
        first = _first_rows(table)
        try:
            if name is None and len(tables) > 1 and QUESTIONS.fullmatch(table.name) and table.kind == "json":
                continue
            if origin.fields and first.rows:
                _refuse_unknown_fields(table, first, origin)
            _refuse_unless_log(table, first, origin)
            logs.append((table, first))
        except NotALog as refusal:
            refusals.append(refusal)
    timed = [
        (table, first)
        for table, first in logs
        if len(logs) > 1 and any(_time_cells(table, [first], replace(origin, has_events=_has_events(first))))
    ]
    if len(logs := timed or logs) > 1:
        names = ", ".join(table.name for table, _ in logs)
        raise InputError(f"{tables[0].where} has several tables of messages: choose one of {names} with --table")
    if not logs:
        raise refusals[0] if refusals else NotALog(f"{tables[0].where if tables else 'the source'} {NO_MESSAGES}")
    return logs[0]


def chunks(tables: Sequence[Table], name: str | None, origin: Origin) -> Iterator[tuple[Chunk, float | None]]:
    """The table of messages among `tables`, in chunks, each with the share that has been read.

    Raises NotALog at once, and not on iteration, where there is none.
    """
    for export in DOCUMENTS.values() if tables and not origin.fields else ():
        if lists := export.tables_of(tables[0].document, tables):
            return _document_chunks(lists, replace(origin, export=export.NAME))
    table, first = _chosen_table(tables, name, origin)
    if isinstance(table, SqlTable):
        table.refuse_hidden_rows()
    origin = replace(
        origin, serial_origin=table.serial_origin, export=_whole_export(first), has_events=_has_events(first)
    )
    if origin.export is None:
        origin = replace(origin, client=None if "text" in origin.fields else client_of(first.rows))
        others = (cell for row in first.rows for name, cell in row.items() if may_hold_a_time(name))
        every = chain(_time_cells(table, table.batches(), origin), others)
        try:
            origin = with_habits(origin, list(_time_cells(table, [first], origin)), every)
        except NotALog as error:
            # The first row showed that this is a log, so a folder must not pass over it.
            raise InputError(str(error)) from None
    if origin.client and not CLIENTS[origin.client].ROWS_STAND_ALONE:
        return _gathered(table, origin)
    return _chunks(table, first, origin)


def _document_chunks(lists: list[tuple[Table, str | None]], origin: Origin) -> Iterator[tuple[Chunk, float | None]]:
    for table, conversation in lists:
        own = replace(origin, conversation=conversation or origin.conversation)
        for batch in table.batches():
            yield RecordChunk(own, _place(table), batch), table.done


def _gathered(table: Table, origin: Origin) -> Iterator[tuple[Chunk, float | None]]:
    readers = Readers(gatherer := Gatherer(origin))
    for batch in table.batches():
        readers.read(batch.records(), batch.numbers, _place(table))
        yield gatherer.taken(), table.done
    try:
        readers.flush()
    except InputError as error:
        raise InputError(f"{table.label}: {error}") from None
    yield from ((chunk, 1.0) for chunk in gatherer.taken().in_parts())


def _chunks(table: Table, first: Records, origin: Origin) -> Iterator[tuple[Chunk, float | None]]:
    repeats = Repeats() if not origin.client and may_repeat(first.rows) else None
    for batch in _batches(table):
        continuing = {} if repeats is None else repeats.among(batch, origin.id_prefix)
        yield RecordChunk(origin, _place(table), batch, continuing), table.done
