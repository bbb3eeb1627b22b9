"""A file of the user's, written anew beside the old one, whose place it takes in one step."""

import ctypes
import errno
import os
import signal
import stat
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

from memlab._system.outputs import remove_drafts, whole_file
from memlab.errors import Unwritable

_COPYFILE_ACL_AND_XATTR = 0b101


class Replaceable:
    """It is made before the file is read, and refuses to replace one that has changed since."""

    def __init__(self, path: Path, refusal: Callable[[str], Unwritable]) -> None:
        self.path, self.refusal = path, refusal
        self._opened_as = self._version()

    def refuse_if_unwritable(self) -> None:
        if not os.access(self.path, os.W_OK):
            raise self.refusal("it is read-only")
        if self.path.stat().st_nlink > 1:
            raise self.refusal("it has other hard links, which would keep the old rows: repair a copy of it")

    @contextmanager
    def draft(self) -> Iterator[BinaryIO]:
        self.refuse_if_unwritable()
        with whole_file(self.path) as draft:
            try:
                _copy_access(self.path, draft.fileno())
            except OSError as error:
                problem = f"its owner, permissions or attributes could not be kept ({error.strerror})"
                raise self.refusal(f"{problem}: run the repair as its owner, or repair a copy of it") from None
            yield draft
            draft.flush()
            os.fsync(draft.fileno())
            if self._version() != self._opened_as or self._has_a_writer():
                raise self.refusal("another program is writing to it. Nothing was changed: stop that first")

    def _version(self) -> tuple[int, ...]:
        status = self.path.stat()
        return status.st_ino, status.st_size, status.st_mtime_ns

    @contextmanager
    def alone(self) -> Iterator[None]:
        """Lock the file, and remove the drafts of runs that were killed. Windows will not replace an open file."""
        if sys.platform == "win32":
            yield
            return
        import fcntl

        with self.path.open("rb") as stream:
            try:
                fcntl.flock(stream, fcntl.LOCK_EX | fcntl.LOCK_NB)
            except BlockingIOError:
                raise self.refusal("another program has locked it: try again when that is done") from None
            remove_drafts(self.path)
            yield

    def _has_a_writer(self) -> bool:
        """A program that keeps the file open would go on writing to the one that is replaced. Linux can tell."""
        if sys.platform != "linux":
            return False
        import fcntl

        with self.path.open("rb") as stream:
            try:
                # The default signal for a broken lease would end this process.
                fcntl.fcntl(stream, fcntl.F_SETSIG, signal.SIGURG)
                fcntl.fcntl(stream, fcntl.F_SETLEASE, fcntl.F_RDLCK)
            except OSError as error:
                return isinstance(error, BlockingIOError)
        return False


def _copy_access(path: Path, draft: int) -> None:
    """Give the draft the file's owner, extended attributes and mode. An ACL is one of those attributes."""
    if sys.platform == "win32":
        return
    status, own = path.stat(), os.fstat(draft)
    if (status.st_uid, status.st_gid) != (own.st_uid, own.st_gid):
        os.fchown(draft, status.st_uid, status.st_gid)
    if sys.platform == "linux":
        wanted, inherited = _attributes(path), _attributes(draft)
        for name in inherited.keys() - wanted.keys():
            os.removexattr(draft, name)
        for name, value in wanted.items() - inherited.items():
            os.setxattr(draft, name, value)
    elif sys.platform == "darwin":
        with path.open("rb") as stream:
            if ctypes.CDLL(None, use_errno=True).fcopyfile(stream.fileno(), draft, None, _COPYFILE_ACL_AND_XATTR):
                raise OSError(ctypes.get_errno(), os.strerror(ctypes.get_errno()))
    os.fchmod(draft, stat.S_IMODE(status.st_mode))


def _attributes(file: Path | int) -> dict[str, bytes]:
    try:
        names = os.listxattr(file)
    except OSError as error:
        if error.errno != errno.ENOTSUP:
            raise
        names = []
    return {name: os.getxattr(file, name) for name in names}
