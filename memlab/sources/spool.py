"""Bytes set aside on disk for a later pass, so that memory does not grow with the input."""

import os
from tempfile import TemporaryFile, gettempdir
from typing import NamedTuple

from memlab.errors import MemlabError


class Slot(NamedTuple):
    start: int
    size: int


class Spool:
    """Its file has no name, so users' text does not outlive the process, however that ends."""

    def __init__(self) -> None:
        self._file = TemporaryFile(buffering=0)  # noqa: SIM115
        self.size = 0

    def put(self, data: bytes) -> Slot:
        slot = Slot(self.size, len(data))
        self._file.seek(slot.start)
        rest = memoryview(data)
        try:
            while rest:
                rest = rest[self._file.write(rest) :]
        except OSError as error:
            advice = "make room there, or set TMPDIR to another folder"
            raise MemlabError(f"cannot write a temporary file in {gettempdir()}: {error.strerror}: {advice}") from None
        self.size += slot.size
        return slot

    def get(self, start: int, size: int) -> bytes:
        # Forked workers share the file's position, so they must read without it.
        if hasattr(os, "pread"):
            return os.pread(self._file.fileno(), size, start)
        self._file.seek(start)
        return self._file.read(size)

    def close(self) -> None:
        self._file.close()
