"""JSON Lines, JSON and CSV. Only the characters of the values that change are touched."""

import csv
import io
import json
import re
from abc import abstractmethod
from codecs import BOM_UTF16_BE, BOM_UTF16_LE
from collections.abc import Iterator
from itertools import islice
from shutil import copyfileobj
from tempfile import TemporaryFile
from typing import Any, BinaryIO, TextIO, cast

from memlab.repair.cells import Edits, edited_cells, native
from memlab.repair.json_text import members, opened_as_utf8, read_value, with_members
from memlab.repair.targets.files import FileTarget, Rewrite
from memlab.sources.tables.grids import CsvTable
from memlab.sources.tables.json_files import ArrayTable

# Plain UTF-16 would write the machine's byte order, whatever the file's is.
_BYTE_ORDERS = {BOM_UTF16_LE: "utf-16-le", BOM_UTF16_BE: "utf-16-be"}
_BLOCK = 2**20
_BEFORE_AN_ITEM = re.compile(r"[\ufeff\s\[,]*")


class _JsonText(FileTarget):
    @abstractmethod
    def copy(self, stream: BinaryIO, rewrite: Rewrite, draft: BinaryIO) -> None:
        """Both streams are in UTF-8."""

    def write(self, rewrite: Rewrite, draft: BinaryIO) -> None:
        with self.path.open("rb") as stream:
            head = stream.read(4)
        encoding: str = json.detect_encoding(head)
        with opened_as_utf8(self.path) as stream:
            if encoding.startswith("utf-8"):
                return self.copy(stream, rewrite, draft)
            if encoding in ("utf-16", "utf-32"):
                encoding += "-le" if head.startswith(BOM_UTF16_LE) else "-be"
                draft.write("\ufeff".encode(encoding))
            with TemporaryFile() as edited:
                self.copy(stream, rewrite, cast(BinaryIO, edited))
                edited.seek(0)
                return draft.writelines(line.decode().encode(encoding) for line in edited)


class LinesTarget(_JsonText):
    def copy(self, stream: BinaryIO, rewrite: Rewrite, draft: BinaryIO) -> None:
        done = 0
        for number, edits in rewrite:
            draft.writelines(islice(stream, number - done - 1))
            draft.write(_with_edits(stream.readline().decode(), edits).encode())
            done = number
        copyfileobj(stream, draft)


def _with_edits(text: str, edits: Edits) -> str:
    opening = text.index("{")
    return text[:opening] + with_members(text[opening:], edits)


class JsonTarget(_JsonText):
    def copy(self, stream: BinaryIO, rewrite: Rewrite, draft: BinaryIO) -> None:
        if isinstance(self.table, ArrayTable):
            draft.write(stream.read(self.table.start))
            return _rewrite_items(io.TextIOWrapper(stream, "utf-8", newline=""), rewrite, draft)
        document = stream.read().decode()
        if (start := _list_named(document, document.index("{"), self.table.name)) is None:
            draft.writelines(_with_edits(document, edits).encode() for _, edits in rewrite)
            return None
        draft.write(document[:start].encode())
        return _rewrite_items(io.StringIO(document[start:], newline=""), rewrite, draft)


def _list_named(document: str, position: int, name: str) -> int | None:
    for member in reversed(list(members(document, position))):
        opening = document[member.value_start]
        if opening == "[" and member.name == name:
            return member.value_start
        if opening == "{" and name.startswith(f"{member.name}."):
            return _list_named(document, member.value_start, name[len(member.name) + 1 :])
    return None


def _rewrite_items(source: TextIO, rewrite: Rewrite, draft: BinaryIO) -> None:
    """Copy an array, and what follows it. `text[copied:position]` has been passed, but not yet written."""
    text, copied, position, number = "", 0, 0, 0
    for wanted, edits in rewrite:
        while number < wanted:
            start = position + len(_BEFORE_AN_ITEM.match(text, position)[0])  # type: ignore[index]
            try:
                position, number = read_value(text, start)[1], number + 1
            except ValueError:
                if not (more := source.read(max(_BLOCK, len(text) - position))):
                    raise
                draft.write(text[copied:position].encode())
                text, copied, position = text[position:] + more, 0, 0
        draft.write((text[copied:start] + with_members(text[start:position], edits)).encode())
        copied = position
    draft.write(text[copied:].encode())
    while text := source.read(_BLOCK):
        draft.write(text.encode())


class CsvTarget(FileTarget):
    table: CsvTable

    def write(self, rewrite: Rewrite, draft: BinaryIO) -> None:
        table, separator = self.table, self.table.separator
        columns, pending = [*table.columns, *rewrite.added], iter(rewrite)
        cell = re.compile(rf'{re.escape(separator)}( *"(?:[^"]|"")*"|[^{re.escape(separator)}]*)')
        wanted, edits = next(pending)
        with self.path.open("rb") as stream:
            encoding = _BYTE_ORDERS.get(stream.read(2), table.encoding)
        for first, last, raw, cells in self._rows(encoding):
            if first == 1 and raw.startswith("\ufeff"):
                draft.write(raw[0].encode(encoding))
                raw = raw[1:]
            body = raw.rstrip("\r\n")
            if last < table.header_row or not body:
                new = body
            elif last == table.header_row and rewrite.added:
                new = separator.join([body, *map(self._quoted, rewrite.added)])
            elif first != wanted and not rewrite.dropped:
                new = body + separator * len(rewrite.added) * (len(cells) >= len(table.columns))
            else:
                written = dict(zip(table.columns, cell.findall(separator + body), strict=False))
                if first == wanted:
                    for name, value in edited_cells(dict(zip(columns, cells, strict=False)), edits).items():
                        written[name] = self._quoted(native(value), like=written.get(name, ""))
                    written = {name: written.get(name, "") for name in columns}
                    wanted, edits = next(pending, (0, {}))
                kept = [text for name, text in written.items() if name not in rewrite.dropped]
                new = separator.join(kept + [""] * (len(cells) - len(table.columns)))
            draft.write((new + raw[len(body) :]).encode(encoding))

    def _rows(self, encoding: str) -> Iterator[tuple[int, int, str, list[str]]]:
        """Each row's first and last line, its text as it stands, and its cells."""
        taken: list[str] = []

        def lines(stream: TextIO) -> Iterator[str]:
            for number, line in enumerate(stream):
                taken.append(line)
                yield line if number else line.removeprefix("\ufeff")

        with self.path.open(encoding=encoding, newline="") as stream:
            reader = csv.reader(lines(stream), delimiter=self.table.separator, skipinitialspace=True)
            for cells in reader:
                yield reader.line_num - len(taken) + 1, reader.line_num, "".join(taken), cells
                taken.clear()

    def _quoted(self, value: Any, like: str = "") -> str:
        text, bare = "" if value is None else str(value), like.lstrip(" ")
        if bare.startswith('"') or any(mark in text for mark in (self.table.separator, '"', "\n", "\r")):
            text = '"' + text.replace('"', '""') + '"'
        return like[: len(like) - len(bare)] + text
