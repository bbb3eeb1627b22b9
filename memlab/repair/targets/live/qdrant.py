"""Points on a Qdrant server. Only the keys that change are sent, to a filter that the point has to match."""

import re
from collections.abc import Iterator, Sequence
from typing import Any

from memlab.repair.cells import edited_cells
from memlab.repair.targets.live.base import LiveTarget, Swap
from memlab.sources.stores.live.qdrant import QdrantCollection
from memlab.sources.tables import KeyPath, Record

# A fraction may come back from JSON with another last digit.
_ROUNDING = 1e-15


class QdrantServerTarget(LiveTarget):
    table: QdrantCollection

    def swap(self, swaps: Sequence[Swap]) -> None:
        operations = [operation for swap in swaps for operation in _operations(swap)]
        self.table.client.batch_update_points(self.table.name, operations, wait=True)


def _operations(swap: Swap) -> Iterator[Any]:
    from qdrant_client.models import DeletePayloadOperation, SetPayloadOperation

    point, old = {"has_id": [swap.record["id"]]}, swap.record["payload"]
    new = edited_cells(swap.record, swap.edits)["payload"]
    changed = list(dict.fromkeys(path[1] for path in swap.edits))
    guarded = [*(path[1:] for path in swap.guarded if path[0] == "payload"), *((name,) for name in changed)]
    as_read = [condition for path in dict.fromkeys(guarded) for condition in _conditions_at(old, path)]
    # Keys that go are set to null with the rest, so that the point changes in one step.
    write = {"payload": {name: new.get(name) for name in changed}, "filter": {"must": [point, *as_read]}}
    yield SetPayloadOperation.model_validate({"set_payload": write})
    if gone := [(name,) for name in changed if name not in new]:
        emptied = [condition for path in gone for condition in _conditions(path, None)]
        removal = {"keys": list(map(_key, gone)), "filter": {"must": [point, *emptied]}}
        yield DeletePayloadOperation.model_validate({"delete_payload": removal})


def _conditions_at(payload: Record, path: KeyPath) -> Iterator[Record]:
    """A path that leads into JSON text ends at that text."""
    value, depth = payload, 0
    while depth < len(path) and isinstance(value, dict):
        value, depth = value.get(path[depth]), depth + 1  # type: ignore[assignment]
    return _conditions(path[:depth], value)


def _conditions(path: KeyPath, value: Any) -> Iterator[Record]:
    if value is None or value == []:
        yield {"is_empty": {"key": _key(path)}}
    elif isinstance(value, dict):
        for name, inner in value.items():
            yield from _conditions((*path, name), inner)
    elif isinstance(value, list):
        for item in value:
            yield from _conditions(path, item) if isinstance(item, str | int | float) else ()
    elif isinstance(value, float):
        margin = abs(value) * _ROUNDING
        yield {"key": _key(path), "range": {"gte": value - margin, "lte": value + margin}}
    else:
        yield {"key": _key(path), "match": {"value": value}}


def _key(path: KeyPath) -> str:
    return ".".join(name if re.fullmatch(r"[\w-]+", name, re.ASCII) else f'"{name}"' for name in path)
