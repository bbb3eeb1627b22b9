"""Values inside nested records. JSON saved in a text cell counts as nesting too."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import repeat
from typing import Any

import msgspec

Record = dict[str, Any]
KeyPath = tuple[str, ...]

DEEPEST_FIELD = 8


def opened(cell: Any) -> Any:
    """The object in a cell that holds one as JSON text; any other cell as it is."""
    if isinstance(cell, str | bytes) and cell[:1] in ("{", b"{"):
        try:
            return msgspec.json.decode(cell)
        except (ValueError, RecursionError):
            pass
    return cell


def leaves(record: Record, above: KeyPath = ()) -> Iterator[tuple[KeyPath, Any]]:
    """Every value that is not itself an object, with its path."""
    for key, cell in record.items():
        path, value = (*above, key), opened(cell)
        if not isinstance(value, dict) or "$date" in value:
            yield path, value
        elif len(path) < DEEPEST_FIELD:
            yield from leaves(value, path)


def pluck(record: Record, path: KeyPath) -> Any:
    value: Any = record
    for key in path:
        value = opened(value)
        if not isinstance(value, dict):
            return None
        value = value.get(key)
    return value


class Columns:
    """`pluck` for many records at once. It opens each JSON cell only once."""

    def __init__(self, size: int, top: Mapping[str, Sequence[Any]] | Sequence[Record]) -> None:
        self.size = size
        self._top = top
        self._objects: dict[KeyPath, Sequence[Record]] = {} if isinstance(top, Mapping) else {(): top}

    def __getitem__(self, path: KeyPath) -> Sequence[Any]:
        if len(path) == 1 and isinstance(self._top, Mapping):
            return self._top.get(path[0]) or [None] * self.size
        return list(map(dict.get, self._under(path[:-1]), repeat(path[-1])))

    def keys_under(self, path: KeyPath) -> set[str]:
        return set(self._top) if not path and isinstance(self._top, Mapping) else set().union(*self._under(path))

    def _under(self, path: KeyPath) -> Sequence[Record]:
        if path not in self._objects:
            cells = (cell if cell is None or type(cell) is dict else opened(cell) for cell in self[path])
            self._objects[path] = [cell if isinstance(cell, dict) else {} for cell in cells]
        return self._objects[path]


def text_in(cell: Any) -> str:
    """A string, or the text of a list of parts, as chat messages have."""
    if isinstance(cell, list):
        parts = (part.get("text") if isinstance(part, dict) else part for part in cell)
        return "\n".join(part for part in parts if isinstance(part, str))
    return cell if isinstance(cell, str) else cell.decode(errors="replace") if isinstance(cell, bytes) else ""


def dotted(path: KeyPath) -> str:
    return ".".join(map(str, path))
