"""JSON Lines, JSON arrays of any size, and the large lists inside a JSON object, read as streams."""

import json
import re
import sys
from codecs import BOM_UTF8, iterdecode
from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property, partial
from typing import Any

import msgspec

from memlab.errors import InputError
from memlab.sources.tables.documents import RecordList, document_tables
from memlab.sources.tables.paths import Record
from memlab.sources.tables.table import LONGEST_ROW, NOT_UTF8, Batch, Opener, Table

BLOCK_BYTES = 2**20
LARGEST_LIST_DECODED_WHOLE = 4 * 2**20
_RECORDS = msgspec.json.Decoder(Record)
_LIST_OF_OBJECTS = re.compile(rb"\[\s*\{")
_LEADING_COMMA = re.compile(rb"\s*,")
_LEFT_IN_THE_FILE = "\0left in the file"
_SURROGATE = re.compile(r"[\ud800-\udfff]")


def decode_json(data: bytes, where: str, first_line: int = 1) -> Any:
    """Also takes what Python's own json module writes and strict parsers refuse: NaN, and half an emoji."""
    try:
        try:
            return msgspec.json.decode(data)
        except msgspec.DecodeError:
            return json.loads(_SURROGATE.sub("\ufffd", json.dumps(json.loads(data), ensure_ascii=False)))
    except json.JSONDecodeError as error:
        line = first_line + error.lineno - 1
        raise InputError(f"{where}, line {line}: not valid JSON ({error.msg}, at column {error.colno})") from None
    except UnicodeError:
        raise InputError(f"{where}, from line {first_line}: {NOT_UTF8}") from None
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
        return list(lines), [self._record(number, line) for number, line in lines.items()]

    def _record(self, number: int, line: bytes) -> Record:
        return _object(decode_json(line, self.where, number), f"{self.where}, line {number}")

    def in_parts(self, size: int) -> Iterator["Lines"]:
        """Each of a little more than `size` bytes."""
        first, start = self.first, 0
        while (stop := self.data.find(b"\n", start + size, -size // 2) + 1) > 0:
            count = self.data.count(b"\n", start, stop)
            yield Lines(self.where, first, self.data[start:stop], count)
            first, start = first + count, stop
        yield Lines(self.where, first, self.data[start:], self.first + self.count - first)

    def lookup(self) -> tuple[int, Callable[[int], Record | None]]:
        lines = self.data.split(b"\n")

        def record(number: int) -> Record | None:
            line = lines[number - self.first]
            return self._record(number, line) if line.strip() else None

        return self.first + self.count - 1, record

    @property
    def numbers(self) -> Sequence[int]:
        return self._read[0]

    def records(self) -> Sequence[Record]:
        return self._read[1]


@dataclass
class Items(JsonBatch):
    """`data` is a JSON array, which begins on `line`."""

    line: int = 1

    @property
    def numbers(self) -> Sequence[int]:
        return range(self.first, self.first + self.count)

    def records(self) -> Sequence[Record]:
        items = enumerate(decode_json(self.data, self.where, self.line), self.first)
        return [item if type(item) is dict else _object(item, f"{self.where}, row {n}") for n, item in items]


def _object(value: Any, place: str) -> Record:
    if not isinstance(value, dict):
        raise InputError(f'{place}: expected an object such as {{"text": ...}}, but found {json.dumps(value):.40}')
    return value


@dataclass(kw_only=True)
class JsonFile(Table):
    open: Opener
    size: int | None = None
    encoding: str = "utf-8"
    undecoded: bool = True

    def blocks(self, start: int = 0, stop: int = sys.maxsize) -> Iterator[bytes]:
        """The text as UTF-8, in whose bytes places count. Its byte order mark becomes spaces, which keeps them."""
        with self.open() as stream:
            place = stream.seek(start) if start and self.encoding.startswith("utf-8") else 0
            blocks = iter(partial(stream.read, min(BLOCK_BYTES, stop)), b"")
            for block in blocks if self.encoding.startswith("utf-8") else self._recoded(blocks):
                if not place and block.startswith(BOM_UTF8):
                    block = block.replace(BOM_UTF8, b"   ", 1)
                self.done = stream.tell() / self.size if self.size else None
                if place + len(block) > start:
                    yield block[max(0, start - place) : stop - place]
                if (place := place + len(block)) >= stop:
                    return

    def _recoded(self, blocks: Iterator[bytes]) -> Iterator[bytes]:
        try:
            yield from map(str.encode, iterdecode(blocks, self.encoding))
        except UnicodeError:
            raise InputError(f"{self.where} is cut short or damaged {self.encoding} text: save it again") from None


class LinesTable(JsonFile):
    def batches(self, only: Collection[str] | None = None) -> Iterator[Batch]:
        first, rest = 1, b""
        for block in self.blocks():
            if cut := block.rfind(b"\n") + 1:
                count = block.count(b"\n")
                yield Lines(self.where, first, b"".join((rest, memoryview(block)[:cut])), count)
                first, rest = first + count, block[cut:]
            elif len(rest := rest + block) > LONGEST_ROW:
                raise InputError(f"{self.place(first)}: longer than {LONGEST_ROW >> 20} MB, the limit for one row")
        if rest.strip():
            yield Lines(self.where, first, rest, 1)


@dataclass(kw_only=True)
class ArrayTable(JsonFile):
    """The array that lies from byte `start`, on line `line`, to byte `stop`."""

    start: int = 0
    stop: int = sys.maxsize
    line: int = 1

    def batches(self, only: Collection[str] | None = None) -> Iterator[Batch]:
        from memlab.sources.tables.brackets import scan  # It loads numpy, which JSON Lines do not need.

        first, line, rest = 1, self.line, bytearray()

        def taken(closing: bytes) -> bytes:
            if first > 1 and (comma := _LEADING_COMMA.match(rest)):
                rest[comma.end() - 1] = ord(" ")
            return b"".join((b"[" * (first > 1), rest, closing))

        for block, places, opens, depths in scan(self.blocks(self.start, self.stop), b"[]{}"):
            ends = places[~opens & (depths == 1)]
            cut = int(ends[-1]) + 1 if len(ends) else len(block)
            rest += memoryview(block)[:cut]
            if len(ends):
                yield Items(self.where, first, taken(b"]"), len(ends), line)
                first, line, rest = first + len(ends), line + rest.count(b"\n"), bytearray(block[cut:])
            elif len(rest) > LONGEST_ROW:
                raise InputError(f"{self.place(first)}: not valid JSON, or a row of over {LONGEST_ROW >> 20} MB")
        for item in decode_json(taken(b""), self.where, line):
            _object(item, self.place(first))


def json_tables(where: str, opener: Opener, size: int | None, encoding: str) -> list[Table]:
    lines = LinesTable(kind="jsonl", where=where, open=opener, size=size, encoding=encoding)
    array = ArrayTable(kind="json", where=where, open=opener, size=size, encoding=encoding)
    head = b"".join(lines.blocks(0, BLOCK_BYTES)).lstrip()
    if head.startswith(b"["):
        return [array]
    if not head or re.search(r"\.(jsonl|ndjson)(\.gz)?$", where.lower()) or re.match(rb"\{[^\n]*\}\s*\n\s*\{", head):
        return [lines]
    document = _object(decode_json(_without_large_lists(array), where), where)
    tables = document_tables(document, where, "json")
    for position, table in enumerate(tables):
        if isinstance(table, RecordList) and table.records and (extent := table.records[0].get(_LEFT_IN_THE_FILE)):
            tables[position] = replace(array, name=table.name, **extent)
        tables[position].document = document
    return tables


def _without_large_lists(file: JsonFile) -> bytes:
    """The document, with each large list of objects replaced by a note of where it lies, and its line breaks."""
    from memlab.sources.tables.brackets import scan

    kept, offset, opened_at, start, left_out = bytearray(), 0, None, 0, False
    for block, places, opens, depths in scan(file.blocks(), b"[]"):
        position = 0
        for place in places[depths == opens].tolist():
            kept += b"\n" * block.count(b"\n", position, place) if left_out else block[position:place]
            position = place
            if opened_at is None:
                opened_at, start = len(kept), offset + place
                continue
            if left_out:
                extent = {"start": start, "stop": offset + place + 1, "line": kept.count(b"\n", 0, opened_at) + 1}
                kept += msgspec.json.encode({_LEFT_IN_THE_FILE: extent})
            opened_at, left_out = None, False
        kept += b"\n" * block.count(b"\n", position) if left_out else block[position:]
        offset += len(block)
        large = opened_at is not None and len(kept) - opened_at > LARGEST_LIST_DECODED_WHOLE
        if large and not left_out and _LIST_OF_OBJECTS.match(kept, opened_at or 0):
            kept[opened_at:], left_out = b"[" + b"\n" * kept.count(b"\n", opened_at), True
    return bytes(kept)
