"""A Qdrant server, through its REST interface."""

import os
import re
import warnings
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from dataclasses import dataclass
from typing import Any

from memlab.errors import InputError, MissingExtra
from memlab.sources.stores.live.base import PAGE_ROWS, SECONDS_FOR_AN_ANSWER, Address, Key, LiveTable
from memlab.sources.tables import Record

KEY_VARIABLE = "QDRANT_API_KEY"

_ADVICE = {
    401: f"put the API key in {KEY_VARIABLE}",
    403: f"put an API key that may do this in {KEY_VARIABLE}",
    404: "give the address of Qdrant's REST port, which is 6333 by default",
}
_STRICT_MODE = (
    "each write is filtered on what the point holds, so allow unindexed_filtering_update in the collection's "
    "strict mode for as long as the repair runs"
)


@dataclass(kw_only=True)
class QdrantCollection(LiveTable):
    client: Any
    kind: str = "qdrant server"
    key: Sequence[str] = ("id",)

    def size(self) -> int:
        return int(self.client.count(self.name, exact=False).count)

    def pages(self) -> Iterator[Sequence[Record]]:
        offset = None
        while True:
            points, offset = self.client.scroll(self.name, limit=PAGE_ROWS, offset=offset, with_vectors=False)
            yield _records(points)
            if offset is None:
                return

    def having(self, keys: Sequence[Key]) -> Sequence[Record]:
        return _records(self.client.retrieve(self.name, [id for [id] in keys], with_vectors=False))


def _records(points: Sequence[Any]) -> list[Record]:
    return [{"id": point.id, "payload": point.payload or {}} for point in points]


@contextmanager
def collections_at(address: Address) -> Iterator[list[QdrantCollection]]:
    if address.scheme.startswith("http") and not re.fullmatch(r"|dashboard|collections(/[^/]+)?", address.path):
        raise InputError(
            f"{address.where}: memlab downloads no files. Save the file and give its path, "
            "or give a Qdrant server's address, as http://HOST:6333"
        )
    try:
        from qdrant_client import QdrantClient
        from qdrant_client.common.client_exceptions import QdrantException
        from qdrant_client.http.exceptions import ApiException
    except ImportError:
        raise MissingExtra("a Qdrant server", "qdrant") from None
    given = address.password or address.options.get("api_key") or address.options.get("api-key")
    key = (given or os.environ.get(KEY_VARIABLE, "")).strip()
    if not (key.isascii() and key.isprintable()):
        raise address.error("the API key holds a character that no key has: copy it again")
    url = f"{'https' if address.scheme.endswith('s') else 'http'}://{address.hosts}"
    try:
        with warnings.catch_warnings(action="ignore"):
            client = QdrantClient(url, api_key=key or None, timeout=SECONDS_FOR_AN_ANSWER, check_compatibility=False)
    except ValueError as error:
        raise address.error(error) from None
    try:
        with closing(client):
            yield _collections(client, address)
    except (ApiException, QdrantException) as error:
        raise address.error(_problem(error).replace(key, "***") if key else _problem(error)) from None


def _collections(client: Any, address: Address) -> list[QdrantCollection]:
    try:
        names = sorted(each.name for each in client.get_collections().collections)
        aliases = [each.alias_name for each in client.get_aliases().aliases]
    except (ValueError, AssertionError):
        raise address.error(f"what answers there is not Qdrant: {_ADVICE[404]}") from None
    if not names:
        raise address.error("it holds no collection")
    named = re.sub(r"^(dashboard|collections)(/|$)", "", address.path)
    if named and named not in (*names, *aliases):
        raise address.error(f"there is no such collection: choose from {', '.join(names)}")
    return [
        QdrantCollection(where=address.where, name=name, client=client, is_view=name in aliases)
        for name in ([named] if named else (*names, *aliases))
    ]


def _problem(error: Any) -> str:
    if not hasattr(error, "status_code"):
        return f"Qdrant does not answer ({getattr(error, 'source', error)})"
    said = error.content.decode(errors="replace")
    advice = _STRICT_MODE if "Index required" in said else _ADVICE.get(error.status_code)
    return f"the server answered {error.status_code} {said[:200]}" + f": {advice}" * bool(advice)
