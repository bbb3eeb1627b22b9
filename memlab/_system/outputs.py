"""Output files that appear whole or not at all, never in place of an input, and for no more readers than it has."""

import errno
import glob
import os
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from memlab._system.addresses import refuse_address
from memlab._system.sqlite_files import is_sqlite
from memlab.errors import InputError, MemlabError

PRIVATE = 0o600
_DESCRIPTORS = (Path("/dev"), Path("/dev/fd"))
_NO_ROOM = (errno.ENOSPC, errno.EFBIG, errno.EDQUOT)
_NAME_KEPT = 50


def refuse_inputs(path: Path, inputs: Iterable[object]) -> None:
    """Raise if writing `path` would replace one of `inputs`, its journal, or a file in an input folder."""
    if not path.is_file():
        return
    names = ["/dev/stdin" if each == "-" else os.fspath(each) for each in inputs if isinstance(each, str | os.PathLike)]
    for source in filter(os.path.exists, (name + ending for name in names for ending in ("", "-wal", "-shm"))):
        if path.samefile(source) or Path(source).resolve() in path.resolve().parents:
            raise InputError(f"{path} is an input, or part of one: write the output somewhere else")


def create_private(path: str | os.PathLike[str]) -> None:
    """Create an empty file that only its owner can read, unless there is a file already."""
    refuse_address(path)
    with suppress(FileExistsError):
        Path(path).resolve().touch(PRIVATE, exist_ok=False)


def _is_public(source: object, target: Path) -> bool:
    """Whether all who can reach `target` can read `source`. A folder, a database, a pipe or an object is private."""
    if not isinstance(source, str | os.PathLike) or not os.path.isfile(source) or is_sqlite(Path(source)):
        return False
    file = Path(source).resolve()
    folders = set(file.parents) - set(target.parents)
    return file.stat().st_mode & 0o044 == 0o044 and all(each.stat().st_mode & 0o011 == 0o011 for each in folders)


@contextmanager
def whole_file(path: Path, *, inputs: Iterable[object] = ()) -> Iterator[BinaryIO]:
    """Write beside `path`, and move the result into place only if the block succeeds.

    `inputs` are all the sources, as the user gave them. Unless each is public, only the owner can read the result.
    """
    inputs = [source for source in inputs if source is not None]
    refuse_address(path)
    refuse_inputs(path, inputs)
    if path.is_dir():
        raise InputError(f"{path} is a folder: name a file to write")
    if path.exists() and (not path.is_file() or path.parent in _DESCRIPTORS):
        # A device or a pipe, such as /dev/stdout, must be written to and not replaced.
        with path.open("ab") as stream:
            yield stream
        return
    if is_sqlite(path):
        raise InputError(f"{path} is a SQLite database, which an output would destroy: name another file")
    target = path.resolve()
    if not target.parent.is_dir():
        raise InputError(f"cannot write {path}: the folder {path.parent} does not exist")
    mode = 0o666 if inputs and all(_is_public(source, target) for source in inputs) else PRIVATE
    if target.exists():
        mode &= target.stat().st_mode
    draft = target.with_name(_draft_name(target.name[:_NAME_KEPT], os.urandom(4).hex()))
    try:
        with open(draft, "xb", opener=lambda name, flags: os.open(name, flags, mode)) as stream:
            yield stream
        draft.replace(target)
    except OSError as error:
        if error.filename == str(draft) or (error.filename is None and error.errno in _NO_ROOM):
            raise MemlabError(f"cannot write {path}: {error.strerror}") from None
        raise
    finally:
        draft.unlink(missing_ok=True)


def remove_drafts(path: Path) -> None:
    """Those that killed runs left beside `path`. The caller must know that no run is writing it now."""
    target = path.resolve()
    for draft in target.parent.glob(_draft_name(glob.escape(target.name[:_NAME_KEPT]), "[0-9a-f]" * 8)):
        draft.unlink()


def _draft_name(name: str, token: str) -> str:
    return f".{name}.{token}.part"
