"""The fields that a store's rows have been seen to hold, with a few values of each."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import date, datetime
from typing import Any

from memlab.sources.tables import KeyPath, Record, dotted, leaves
from memlab.sources.tables.paths import DEEPEST_FIELD, Columns
from memlab.sources.times.cells import AmbiguousDate, UnreadableTime, is_sentinel, read_time

ROWS_SURVEYED = 200
VALUES_KEPT = 40
MOST_FIELDS = 2000
LIKELY_YEARS = range(1955, 2100)


@dataclass(frozen=True)
class Seen:
    """What a batch is compared with to find the fields that first appear, or first hold a value, in it."""

    filled: frozenset[KeyPath]
    containers: frozenset[KeyPath]
    has_room: bool

    def news(self, columns: Columns) -> Iterator[tuple[KeyPath, list[Any]]]:
        paths = ((*above, key) for above in self.containers if self.has_room for key in columns.keys_under(above))
        fresh = [path for path in paths if path not in self.filled and path not in self.containers]
        for path in sorted(fresh, key=lambda path: (len(path), dotted(path)))[:MOST_FIELDS]:
            if len(path) < DEEPEST_FIELD:
                yield path, [cell for cell in columns[path] if cell is not None and not is_empty(cell)][:VALUES_KEPT]


_EMPTY: tuple[object, ...] = ("", {}, "{}")


def is_empty(cell: object) -> bool:
    return cell is None or (isinstance(cell, (str, float, dict)) and (cell in _EMPTY or cell != cell))


@dataclass
class Survey:
    values: dict[KeyPath, list[Any]] = field(default_factory=dict)

    def add(self, records: Iterable[Record], above: KeyPath = ()) -> None:
        for record in records:
            for path, cell in leaves(record, above):
                if path in self.values or not self.is_full:
                    kept = self.values.setdefault(path, [])
                    if len(kept) < VALUES_KEPT and not is_empty(cell):
                        kept.append(cell)

    def add_cells(self, path: KeyPath, cells: list[Any]) -> None:
        self.add(({path[-1]: cell} for cell in cells or [None]), path[:-1])

    def seen(self) -> Seen:
        containers = {path[:depth] for path in self.values for depth in range(len(path))}
        filled = frozenset(path for path, kept in self.values.items() if kept)
        return Seen(filled, frozenset({(), *containers}), not self.is_full)

    @property
    def is_full(self) -> bool:
        return len(self.values) >= MOST_FIELDS

    def share_of_times(self, path: KeyPath, *, small_numbers: bool = True) -> float:
        """How many of a field's values read as a likely time. Without `small_numbers`, serials and years do not."""
        verdicts = [_is_likely_time(cell, small_numbers) for cell in self.values[path]]
        return verdicts.count(True) / max(1, len(verdicts) - verdicts.count(None))

    def is_distinct(self, path: KeyPath) -> bool:
        return len(set(map(str, self.values[path]))) == len(self.values[path])

    def mean_words(self, path: KeyPath) -> float:
        texts = [cell for cell in self.values[path] if isinstance(cell, str)]
        return sum(len(text.split()) for text in texts) / max(1, len(self.values[path]))


def _is_likely_time(cell: Any, small_numbers: bool) -> bool | None:
    """None for a blank or a placeholder, which says nothing either way."""
    with suppress(TypeError, ValueError, OverflowError):
        if not small_numbers and abs(float(cell)) < 1e9:
            return False
    # Prose that holds a year would be sent to dateparser, which takes long to load.
    if isinstance(cell, str) and sum(map(str.isalpha, cell.partition("(")[0])) > 24:
        return False
    try:
        time: datetime | date | None = read_time(cell)
    except UnreadableTime as error:
        return isinstance(error, AmbiguousDate)
    if time is None or is_sentinel(time):
        return None
    return time.year in LIKELY_YEARS or (isinstance(cell, str | date) and not str(cell).replace(".", "").isdigit())
