"""JSON Lines, JSON arrays of any size, and the lists inside a JSON object."""

import json
import re
from codecs import BOM_UTF8
from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property, partial
from typing import IO, Any

import msgspec
from msgspec import Raw

from memlab.errors import InputError
from memlab.sources.tables.paths import Record
from memlab.sources.tables.table import LONGEST_ROW, TEXT, Batch, Opener, Records, Table, in_batches, numbered

BLOCK_BYTES = 2**20
_RECORDS = msgspec.json.Decoder(Record)
_RAW_ITEMS = msgspec.json.Decoder(list[Raw])
_BETWEEN_OBJECTS = re.compile(rb"\}\s*,\s*(?=(\{\s*\"[^\"]*\"))")
_SURROGATE = re.compile(r"[\ud800-\udfff]")


def decode_json(data: bytes, where: str, first_line: int = 1) -> Any:
    """Also takes what Python's own json module writes and strict parsers refuse: NaN, and half an emoji."""
    try:
        try:
            return msgspec.json.decode(data)
        except msgspec.DecodeError:
            return json.loads(_SURROGATE.sub("\ufffd", json.dumps(json.loads(data.decode(TEXT)), ensure_ascii=False)))
    except json.JSONDecodeError as error:
        line = first_line + error.lineno - 1
        raise InputError(f"{where}, line {line}: not valid JSON ({error.msg}, at column {error.colno})") from None
    except UnicodeError:
        raise InputError(f"{where}, from line {first_line}: not UTF-8 text: save it as UTF-8") from None
    except (RecursionError, ValueError):
        raise InputError(
            f"{where}, from line {first_line}: the JSON is nested too deeply, or a number too long"
        ) from None


@dataclass
class JsonBatch(Batch):
    """Undecoded objects, which a caller that wants only some keys can decode faster as `data`."""

    where: str
    first: int
    data: bytes
    count: int


class Lines(JsonBatch):
    @cached_property
    def _read(self) -> tuple[Sequence[int], Sequence[Record]]:
        with suppress(ValueError, RecursionError):
            if len(records := _RECORDS.decode_lines(self.data)) == self.count:
                return range(self.first, self.first + self.count), records
        lines = {number: line for number, line in enumerate(self.data.split(b"\n"), self.first) if line.strip()}
        return list(lines), [
            _object(decode_json(line, self.where, number), f"{self.where}, line {number}")
            for number, line in lines.items()
        ]

    @property
    def numbers(self) -> Sequence[int]:
        return self._read[0]

    def records(self) -> Sequence[Record]:
        return self._read[1]


class Items(JsonBatch):
    """`data` is a JSON array."""

    @property
    def numbers(self) -> Sequence[int]:
        return range(self.first, self.first + self.count)

    def records(self) -> Sequence[Record]:
        items = enumerate(decode_json(self.data, self.where), self.first)
        return [item if type(item) is dict else _object(item, f"{self.where}, row {n}") for n, item in items]


def _object(value: Any, place: str) -> Record:
    if not isinstance(value, dict):
        raise InputError(f'{place}: expected an object such as {{"text": ...}}, but found {json.dumps(value):.40}')
    return value


def _read_blocks(stream: IO[bytes]) -> Iterator[bytes]:
    yield stream.read(BLOCK_BYTES).removeprefix(BOM_UTF8)
    yield from iter(partial(stream.read, BLOCK_BYTES), b"")


@dataclass(kw_only=True)
class JsonFile(Table):
    open: Opener
    size: int | None = None

    def _blocks(self) -> Iterator[bytes]:
        with self.open() as stream:
            for block in _read_blocks(stream):
                self.done = stream.tell() / self.size if self.size else None
                yield block


class LinesTable(JsonFile):
    def batches(self, only: Collection[str] | None = None) -> Iterator[Batch]:
        first, rest = 1, b""
        for block in self._blocks():
            if cut := block.rfind(b"\n") + 1:
                count = block.count(b"\n")
                yield Lines(self.where, first, b"".join((rest, memoryview(block)[:cut])), count)
                first, rest = first + count, block[cut:]
            elif len(rest := rest + block) > LONGEST_ROW:
                raise InputError(f"{self.place(first)}: longer than {LONGEST_ROW >> 20} MB, the limit for one row")
        if rest.strip():
            yield Lines(self.where, first, rest, 1)


class ArrayTable(JsonFile):
    def batches(self, only: Collection[str] | None = None) -> Iterator[Batch]:
        first, line, rest = 1, 1, b""
        for block in self._blocks():
            rest += block
            if cut := _whole_items(rest):
                items, count, end = cut
                yield Items(self.where, first, items, count)
                first, line, rest = first + count, line + rest.count(b"\n", 0, end), b"[" + rest[end:]
            elif len(rest) > LONGEST_ROW:
                raise InputError(f"{self.place(first)}: not valid JSON, or a row of over {LONGEST_ROW >> 20} MB")
        last = decode_json(rest, self.where, line)
        yield Items(self.where, first, rest, len(last))


def _whole_items(data: bytes) -> tuple[bytes, int, int] | None:
    """Cut an unfinished array after a late item. A cut inside a string or a nested value does not parse."""
    opening = re.match(rb"\s*\[\s*(\{\s*\"[^\"]*\")?", data)
    cuts = list(_BETWEEN_OBJECTS.finditer(data, max(0, len(data) - BLOCK_BYTES // 64))) or list(
        _BETWEEN_OBJECTS.finditer(data, max(0, len(data) - BLOCK_BYTES))
    )
    likeliest_last = sorted(cuts, key=lambda cut: opening is not None and cut[1] == opening[1])
    for cut in likeliest_last[:-9:-1]:
        items = data[: cut.start() + 1] + b"]"
        try:
            return items, len(_RAW_ITEMS.decode(items)), cut.end()
        except (ValueError, RecursionError):
            try:
                return items, len(decode_json(items, "")), cut.end()
            except InputError:
                continue
    return None


@dataclass(kw_only=True)
class RecordList(Table):
    """Records that are already in memory."""

    records: Sequence[Record]

    def batches(self, only: Collection[str] | None = None) -> Iterator[Batch]:
        for numbers, records in numbered(in_batches(self.records)):
            self.done = numbers[-1] / len(self.records)
            yield Records(numbers, records)


def json_tables(where: str, opener: Opener, size: int | None = None) -> list[Table]:
    with opener() as stream:
        blocks = _read_blocks(stream)
        head = next(blocks, b"").lstrip()
        if head.startswith(b"["):
            return [ArrayTable(kind="json", where=where, open=opener, size=size)]
        lines = LinesTable(kind="jsonl", where=where, open=opener, size=size)
        if re.search(r"\.(jsonl|ndjson)\b", where.lower()) or re.match(rb"\{[^\n]*\}\s*\n\s*\S", head):
            return [lines]
        document = _object(decode_json(b"".join((head, *blocks)), where), where)
    return document_tables(document, where, "json")


def document_tables(document: Record, where: str, kind: str) -> list[Table]:
    """Each list of objects inside an object; or, where there is none, the object as a single row."""
    found = [RecordList(kind=kind, where=where, name=name, records=rows) for name, rows in _lists(document)]
    return [*found] or [RecordList(kind=kind, where=where, records=[document])]


def _lists(document: Record, above: str = "", depth: int = 3) -> Iterator[tuple[str, list[Record]]]:
    for key, value in document.items():
        if isinstance(value, list) and all(isinstance(item, dict) for item in value):
            yield above + key, value
        elif isinstance(value, dict) and depth:
            yield from _lists(value, f"{above}{key}.", depth - 1)
