"""Values inside nested records. JSON saved in a text cell counts as nesting too."""

from collections.abc import Iterator, Sequence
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


def columns_of(records: Sequence[Record], paths: Sequence[KeyPath]) -> dict[KeyPath, Sequence[Any]]:
    """`pluck` for many records at once, opening each JSON cell only once."""
    objects: dict[KeyPath, Sequence[Record]] = {(): records}
    nothing: Record = {}

    def column(path: KeyPath) -> list[Any]:
        above, key = path[:-1], path[-1]
        if above not in objects:
            cells = (cell if type(cell) is dict else opened(cell) for cell in column(above))
            objects[above] = [cell if isinstance(cell, dict) else nothing for cell in cells]
        return [holder.get(key) for holder in objects[above]]

    return {path: column(path) for path in paths}


def dotted(path: KeyPath) -> str:
    return ".".join(path)
