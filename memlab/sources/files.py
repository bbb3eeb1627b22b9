"""A path as the files inside it: one file, a folder, a zip, gzip or a pipe. Archives are read in place."""

import gzip
import io
import json
import lzma
import os
import re
import shutil
import sys
import tempfile
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path, PurePosixPath
from typing import IO, Any, cast

from memlab._system.addresses import refuse_address
from memlab.errors import InputError
from memlab.sources.spool import Spool
from memlab.sources.tables.table import Opener

STANDARD_INPUT = "-"
DEEPEST_ARCHIVE = 3
MOST_FILES = 1_000_000
LARGEST_EXPANSION = 500
ALWAYS_UNPACKED = 128 * 2**20
MAIN_FILE_OF_AN_EXPORT = re.compile(r"conversations(?:[-_]\d+)?\.jsonl?|_chat\.txt|.*whatsapp.*\.txt", re.IGNORECASE)

_NAMED_AS_AN_EXPORT = re.compile("conversations|whatsapp", re.IGNORECASE)
_WORKBOOK_PARTS = {"xl/workbook.xml", "xl/workbook.bin", "content.xml"}
_UNPACKING_ERRORS = (EOFError, zlib.error, lzma.LZMAError, gzip.BadGzipFile, zipfile.BadZipFile, NotImplementedError)


@dataclass(frozen=True)
class File:
    """`where` names it in messages, and `name` is its path inside the folder or zip that the user gave.

    `open` starts from the first byte each time. `archive` is the outermost zip around it.
    `is_stored_gzip` is false for gzip from a pipe, whose end cannot be looked at early.
    """

    where: str
    name: PurePosixPath
    open: Opener
    size: int | None = None
    archive: "File | None" = None
    is_stored_gzip: bool = False

    def head(self, size: int = 4096) -> bytes:
        with self.open() as stream:
            return stream.read(size)

    def encoding(self) -> str:
        return json.detect_encoding(self.head(4))

    def checked(self) -> "File":
        """Only its end shows that gzip is whole, and how large. Unpacking is quick beside what is done with it."""
        if not self.is_stored_gzip:
            return self
        with self.open() as stream:
            return replace(self, size=sum(map(len, iter(partial(stream.read, 2**20), b""))))


@contextmanager
def open_files(source: str | os.PathLike[str]) -> Iterator[list[File]]:
    """The files in `source`, by name, without hidden ones. "-" is standard input."""
    path = Path(source)
    with ExitStack() as stack:
        if source == STANDARD_INPUT:
            if sys.stdin is None:
                raise InputError("standard input is closed: name a file")
            found = _unpacked(_piped(sys.stdin.buffer, "standard input", "stdin", stack), stack)
        elif path.is_dir():
            found = (inner for file in _in_folder(path) for inner in _unpacked_if_named(file, stack))
        elif path.is_file():
            found = _unpacked(_on_disk(path, path.name), stack)
        elif path.exists():
            found = _unpacked(_piped(stack.enter_context(path.open("rb")), str(path), path.name, stack), stack)
        else:
            refuse_address(source)
            raise InputError(f"{path}: no such file or folder")
        files = []
        for file in found:
            files.append(file)
            if len(files) > MOST_FILES:
                raise InputError(f"{path} holds over {MOST_FILES:,} files, the limit: give it a part at a time")
        yield files


def _is_hidden(name: str) -> bool:
    return name.startswith((".", "~$")) or name == "__MACOSX"


def _on_disk(path: Path, name: str) -> File:
    # The name becomes an id in the output, which must be valid text whatever bytes the name has.
    name = os.fsencode(name).decode(errors="replace")
    return File(str(path), PurePosixPath(name), lambda: path.open("rb"), path.stat().st_size)


def _in_folder(folder: Path) -> Iterator[File]:
    def fail(error: OSError) -> None:
        raise error

    for parent, folders, names in os.walk(folder, onerror=fail):
        folders[:] = sorted(name for name in folders if not _is_hidden(name))
        for name in sorted(names):
            if not _is_hidden(name) and (path := Path(parent, name)).is_file():
                yield _on_disk(path, path.relative_to(folder).as_posix())


def _unpacked_if_named(file: File, stack: ExitStack, depth: int = 0) -> Iterator[File]:
    """Among many files only the name is looked at, so that media is never opened."""
    return _unpacked(file, stack, depth) if file.name.suffix.lower() in (".zip", ".gz") else iter([file])


def _unpacked(file: File, stack: ExitStack, depth: int = 0) -> Iterator[File]:
    magic = file.head(4)
    if not magic.startswith((b"\x1f\x8b", b"PK\x03\x04", b"PK\x05\x06")):
        yield file
    elif depth == DEEPEST_ARCHIVE:
        raise InputError(f"{file.where}: archives are nested over {DEEPEST_ARCHIVE} deep, the limit: unpack it first")
    elif magic.startswith(b"PK"):
        yield from _in_zip(file, stack, depth)
    else:
        name = file.name.with_suffix("") if file.name.suffix.lower() == ".gz" else file.name
        content = File(file.where, name, partial(_gunzipped, file), None, file.archive, file.size is not None)
        yield from _unpacked(content, stack, depth + 1)


@contextmanager
def _unpacking(where: str, *others: type[Exception]) -> Iterator[None]:
    signs_of_damage: tuple[type[Exception], ...] = (*_UNPACKING_ERRORS, *others)
    try:
        yield
    except signs_of_damage as error:
        raise InputError(f"{where} is cut short or damaged ({error}): download or copy it again") from None


def _refuse_expansion(where: str, packed: int, unpacked: int) -> None:
    if unpacked > max(ALWAYS_UNPACKED, LARGEST_EXPANSION * packed):
        raise InputError(
            f"{where} unpacks to over {LARGEST_EXPANSION} times its size, the limit: if you trust it, unpack it first"
        )


def _in_zip(file: File, stack: ExitStack, depth: int) -> Iterator[File]:
    with _unpacking(file.where, UnicodeError):
        stream = stack.enter_context(file.open())
        if depth:
            # A zip is read out of order, which a packed stream can do only by starting again each time.
            packed, stream = stream, stack.enter_context(tempfile.TemporaryFile())  # noqa: SIM115
            shutil.copyfileobj(packed, stream)
        archive = stack.enter_context(zipfile.ZipFile(stream))
    if _WORKBOOK_PARTS.intersection(archive.namelist()):
        _refuse_expansion(file.where, stream.seek(0, os.SEEK_END), sum(part.file_size for part in archive.infolist()))
        yield file
        return
    outermost = file.archive or replace(file, size=stream.seek(0, os.SEEK_END))
    _refuse_expansion(file.where, outermost.size or 0, sum(entry.file_size for entry in archive.infolist()))
    # An archive beside an export's messages is someone's upload or attachment, whatever state it is in.
    is_export = any(MAIN_FILE_OF_AN_EXPORT.fullmatch(name.rpartition("/")[2]) for name in archive.namelist())
    for entry in sorted(archive.infolist(), key=lambda entry: entry.filename):
        name, where = PurePosixPath(entry.filename.replace("\\", "/").lstrip("/")), f"{file.where}/{entry.filename}"
        if entry.filename[-1:] in "/\\" or any(map(_is_hidden, name.parts)):
            continue
        member = File(where, file.name / name, partial(_unzipped, archive, entry, where), entry.file_size, outermost)
        is_upload = is_export and not _NAMED_AS_AN_EXPORT.search(name.name)
        yield from [member] if is_upload else _unpacked_if_named(member, stack, depth + 1)


@contextmanager
def _unzipped(archive: zipfile.ZipFile, entry: zipfile.ZipInfo, where: str) -> Iterator[IO[bytes]]:
    if entry.flag_bits & 1:
        raise InputError(f"{where} is protected by a password: unpack it first")
    with _unpacking(where, UnicodeError, OSError):
        stream = archive.open(entry)
    with _unpacking(where), stream:
        yield stream


@contextmanager
def _gunzipped(file: File) -> Iterator[IO[bytes]]:
    with _unpacking(file.where), file.open() as packed, io.BufferedReader(_Gunzip(packed, file.where)) as stream:
        yield stream


class _Gunzip(io.RawIOBase):
    """gzip does not say how large its content is, so the expansion is checked as it goes."""

    def __init__(self, packed: IO[bytes], where: str) -> None:
        self._packed, self._where, self._content = packed, where, gzip.GzipFile(fileobj=packed)

    def readable(self) -> bool:
        return True

    seekable = readable

    def seek(self, offset: int, whence: int = os.SEEK_SET) -> int:
        return self._content.seek(offset, whence)

    def readinto(self, buffer: Any) -> int:
        _refuse_expansion(self._where, self._packed.tell(), self._content.tell())
        return self._content.readinto(buffer)


def _piped(pipe: IO[bytes], where: str, name: str, stack: ExitStack) -> File:
    kept = stack.enter_context(closing(Spool()))
    return File(where, PurePosixPath(name), lambda: cast(IO[bytes], io.BufferedReader(_Replay(pipe, kept))))


class _Replay(io.RawIOBase):
    """A pipe that can be read again: what has come through it is spooled, as it is asked for."""

    def __init__(self, pipe: IO[bytes], kept: Spool) -> None:
        self._pipe, self._kept, self._position = pipe, kept, 0

    def readable(self) -> bool:
        return True

    seekable = readable

    def seek(self, offset: int, whence: int = os.SEEK_SET) -> int:
        origin = {os.SEEK_SET: 0, os.SEEK_CUR: self._position}.get(whence)
        self._position = offset + (self._keep(sys.maxsize) if origin is None else origin)
        return self._position

    def readinto(self, buffer: Any) -> int:
        self._keep(self._position + len(buffer))
        data = self._kept.get(self._position, len(buffer))
        buffer[: len(data)] = data
        self._position += len(data)
        return len(data)

    def _keep(self, size: int) -> int:
        kept = self._kept
        while kept.size < size and (data := self._pipe.read(min(size - kept.size, 2**20))):
            kept.put(data)
        return kept.size
