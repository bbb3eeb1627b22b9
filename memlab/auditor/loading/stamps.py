"""The stamp that repair leaves beside a date, which shows when that date has outlived its words.

Stores such as mem0 keep a row's other keys when its text is replaced. A stamp is the date that was written, then a
checksum of the row's text, then one for each other memory that the date came from. `remember` stamps the
`said_at` that it stores in the same way.
"""

from collections.abc import Iterable, Iterator, Sequence
from datetime import UTC, datetime
from typing import Any
from zlib import crc32

from memlab.sources.tables import KeyPath
from memlab.sources.times.columns import Times
from memlab.temporal.calendar import midnight
from memlab.temporal.micros import micros_of


def precision_of(bound: KeyPath) -> KeyPath:
    return (*bound[:-1], f"{bound[-1]}_precision")


def stamp_of(bound: KeyPath) -> KeyPath:
    return (*bound[:-1], f"memlab_{bound[-1]}_stamp")


def checksum(text: str) -> int:
    return crc32(text.encode(errors="surrogatepass"))


def stamp(written: datetime, checksums: Iterable[int]) -> str:
    return " ".join([written.isoformat(), *(f"{each:08x}" for each in checksums)])


def read_stamps(stamps: Sequence[Any], times: Times) -> Iterator[tuple[int, list[int]]]:
    """The position and the checksums of each time that is still the one that repair wrote, in any of its spellings."""
    for position, cell in enumerate(stamps):
        if type(cell) is str and cell:
            try:
                first, *rest = cell.split()
                written, checksums = datetime.fromisoformat(first), [int(each, 16) for each in rest]
            except ValueError:
                continue
            spellings = written, written.replace(tzinfo=UTC), midnight(written).replace(tzinfo=UTC)
            if written.tzinfo and checksums and times.micros.item(position) in map(micros_of, spellings):
                yield position, checksums
