"""Stores that are read through their own client while their application runs."""

from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager

from memlab.sources.stores.live import falkordb, mongodb, qdrant
from memlab.sources.stores.live.base import Address, LiveTable

__all__ = ["LiveTable", "is_a_server", "server_tables"]

Tables = AbstractContextManager[Sequence[LiveTable]]

_SERVERS: dict[str, Callable[[Address], Tables]] = {
    **dict.fromkeys(("qdrant", "qdrants", "http", "https"), qdrant.collections_at),
    **dict.fromkeys(("falkor", "falkors", "redis", "rediss"), falkordb.graphs_at),
    **dict.fromkeys(("mongodb", "mongodb+srv"), mongodb.collections_at),
}


def is_a_server(source: object) -> bool:
    return isinstance(source, str) and "://" in source and source.partition("://")[0].lower() in _SERVERS


def server_tables(url: str) -> Tables:
    """An error of the client's anywhere in the block becomes a message that holds no password."""
    address = Address.of(url)
    return _SERVERS[address.scheme](address)
