"""A SQLite database, told by its first bytes."""

from pathlib import Path

SQLITE_HEADER = b"SQLite format 3\0"


def is_sqlite(path: Path) -> bool:
    if not path.is_file():
        return False
    with path.open("rb") as stream:
        return stream.read(len(SQLITE_HEADER)) == SQLITE_HEADER
