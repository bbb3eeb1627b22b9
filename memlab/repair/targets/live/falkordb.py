"""Graphiti's edges in FalkorDB. Graphiti's own `save` would replace every property, and the embedding with them."""

from collections.abc import Sequence
from typing import Any

from memlab.repair.cells import edited_cells, native
from memlab.repair.targets.live.base import LiveTarget, Swap
from memlab.sources.stores import Store
from memlab.sources.stores.live.falkordb import EPISODE, GRAPH, Edges
from memlab.sources.tables import KeyPath, Record


class FalkorTarget(LiveTarget):
    table: Edges

    def home(self, store: Store, record: Record) -> KeyPath:
        """Graphiti gives an edge's other properties as its attributes."""
        return ()

    def typed(self, path: KeyPath) -> Any:
        """Graphiti's filters compare times as text, so each has to be in UTC."""
        return "2001-09-09T01:46:40+00:00"

    def swap(self, swaps: Sequence[Swap]) -> None:
        alike: dict[tuple[str, ...], list[Record]] = {}
        for swap in swaps:
            edge, names = swap.record, [name for name in swap.guarded_names if name != EPISODE]
            new = {name: native(value) for name, value in edited_cells(edge, swap.edits).items()}
            row = {"uuid": edge["uuid"], "was": [edge.get(name) for name in names], "new": new}
            alike.setdefault((edge[GRAPH], *names), []).append(row)
        for (graph, *names), rows in alike.items():
            self.table.client.select_graph(graph).query(_query(len(names)), {"rows": rows, "names": names})


def _query(guarded: int) -> str:
    # Spelled out, since FalkorDB 4 would evaluate an all() over the names before it has found the edge.
    pairs = [(f"e[$names[{place}]]", f"row.was[{place}]") for place in range(guarded)]
    as_read = " AND ".join(f"coalesce({now} = {was}, {now} IS NULL AND {was} IS NULL)" for now, was in pairs)
    return f"UNWIND $rows AS row MATCH ()-[e:RELATES_TO {{uuid: row.uuid}}]->() WHERE {as_read} SET e += row.new"
