"""Graphiti's edges in FalkorDB, which has one graph for each group.

Each query returns one list, since a server may cut a result off at 10,000 rows without saying so.
"""

from collections.abc import Collection, Iterator, Sequence
from contextlib import closing, contextmanager
from dataclasses import dataclass
from functools import cached_property, partial
from typing import Any

from memlab.errors import MissingExtra
from memlab.sources.stores.live.base import PAGE_ROWS, SECONDS_FOR_AN_ANSWER, Address, Key, LiveTable
from memlab.sources.tables import Record
from memlab.sources.tables.databases import SECONDS_TO_WAIT
from memlab.sources.tables.table import in_batches

GRAPH, EPISODE = "memlab_graph", "episode"

_UUIDS = "MATCH ()-[e:RELATES_TO]->() RETURN collect(e.uuid)"
_EDGES = "MATCH ()-[e:RELATES_TO]->() WHERE e.uuid IN $uuids RETURN collect(e {.*, fact_embedding: null})"
_EPISODES = "MATCH (n:Episodic) WHERE n.uuid IN $uuids RETURN collect([n.uuid, n.valid_at, n.source_description])"
_PLAIN_REDIS = "that is Redis without FalkorDB, which memlab does not read"
# FalkorDB keeps no empty property, but repair has to know that these exist.
_ON_EVERY_EDGE = dict.fromkeys(("valid_at", "invalid_at", "expired_at"))


@dataclass(kw_only=True)
class Edges(LiveTable):
    client: Any
    graphs: Collection[str]
    kind: str = "falkordb"
    key: Sequence[str] = (GRAPH, "uuid")

    def _listed(self, graph: str, query: str, **parameters: object) -> list[Any]:
        # Any other kind of query would create the graph, if it had been deleted.
        rows = self.client.select_graph(graph).ro_query(query, parameters or None).result_set
        return list(rows[0][0]) if rows else []

    @cached_property
    def _uuids(self) -> dict[str, list[str]]:
        """Paging by position would skip or repeat edges while the application writes."""
        return {graph: list(dict.fromkeys(self._listed(graph, _UUIDS))) for graph in sorted(self.graphs)}

    def size(self) -> int:
        return sum(map(len, self._uuids.values()))

    def pages(self) -> Iterator[Sequence[Record]]:
        keys = ((graph, uuid) for graph, uuids in self._uuids.items() for uuid in uuids)
        return map(self.having, in_batches(keys, PAGE_ROWS))

    def having(self, keys: Sequence[Key]) -> Sequence[Record]:
        wanted: dict[str, list[str]] = {}
        for graph, uuid in keys:
            wanted.setdefault(graph, []).append(uuid)
        return [edge for graph, uuids in wanted.items() if graph in self.graphs for edge in self._edges(graph, uuids)]

    def _edges(self, graph: str, uuids: list[str]) -> Iterator[Record]:
        edges = self._listed(graph, _EDGES, uuids=uuids)
        cited = list(set(map(_first_episode, edges)) - {None})
        episodes = {
            uuid: {"valid_at": said, "source_description": source}
            for uuid, said, source in (self._listed(graph, _EPISODES, uuids=cited) if cited else ())
        }
        for edge in edges:
            del edge["fact_embedding"]
            yield {**_ON_EVERY_EDGE, **edge, GRAPH: graph, EPISODE: episodes.get(_first_episode(edge))}


def _first_episode(edge: Record) -> str | None:
    cited = edge.get("episodes")
    return str(cited[0]) if cited and isinstance(cited, list) else None


@contextmanager
def graphs_at(address: Address) -> Iterator[list[Edges]]:
    """All the graphs as one table, which has no name, and then each by its own."""
    try:
        from falkordb import FalkorDB
        from redis import RedisError
    except ImportError:
        raise MissingExtra("FalkorDB", "falkordb") from None
    if address.path not in ("", "0"):
        raise address.error("leave the path out to read every graph, or choose one with --table")
    waits = {"socket_connect_timeout": SECONDS_TO_WAIT, "socket_timeout": SECONDS_FOR_AN_ANSWER}
    try:
        try:
            client = FalkorDB.from_url(address.url, protocol=2, **waits)
        except (TypeError, ValueError) as error:
            raise address.error(f"the client does not take this address ({error})") from None
        with closing(client.connection):
            graphs = sorted(client.list_graphs())
            if not graphs:
                raise address.error("it holds no graph")
            edges = partial(Edges, where=address.where, client=client)
            yield [edges(graphs=set(graphs)), *(edges(name=name, graphs={name}, is_view=True) for name in graphs)]
    except RedisError as error:
        is_redis = str(error).startswith("unknown command")
        raise address.error(_PLAIN_REDIS if is_redis else error) from None
