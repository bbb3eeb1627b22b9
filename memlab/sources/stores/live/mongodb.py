"""Collections in MongoDB."""

from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property
from itertools import islice
from typing import Any

from memlab.errors import MissingExtra
from memlab.sources.fields.survey import ROWS_SURVEYED
from memlab.sources.stores.live.base import PAGE_ROWS, SECONDS_FOR_AN_ANSWER, Address, Key, LiveTable
from memlab.sources.tables import Record
from memlab.sources.tables.databases import SECONDS_TO_WAIT
from memlab.sources.tables.table import in_batches

TYPED_ID = "memlab_id"
"""The `_id` as text that keeps its type, since an ObjectId and its digits are different keys."""
SHORTEST_EMBEDDING = 32

_OF_THE_SERVER = ("admin", "config", "local")
_PLAIN = frozenset({str, int, float, bool, bytes, datetime, type(None)})
_WAITS = {
    "serverSelectionTimeoutMS": SECONDS_TO_WAIT,
    "connectTimeoutMS": SECONDS_TO_WAIT,
    "socketTimeoutMS": SECONDS_FOR_AN_ANSWER,
}


@dataclass(kw_only=True)
class MongoCollection(LiveTable):
    collection: Any
    kind: str = "mongodb"
    key: Sequence[str] = (TYPED_ID,)

    @cached_property
    def _without_embeddings(self) -> dict[str, bool]:
        first = self.collection.find_one() or {}
        return dict.fromkeys({"embedding", *(name for name, value in first.items() if _is_an_embedding(value))}, False)

    def size(self) -> int:
        return 0 if self.is_view else int(self.collection.estimated_document_count())

    def pages(self) -> Iterator[Sequence[Record]]:
        order = None if self.is_view else [("_id", 1)]
        with self.collection.find({}, self._without_embeddings, sort=order, batch_size=PAGE_ROWS) as documents:
            records = map(as_record, documents)
            # Every collection's first page is looked at, and some hold large documents, such as checkpoints.
            yield list(islice(records, min(PAGE_ROWS, ROWS_SURVEYED)))
            yield from in_batches(records, PAGE_ROWS)

    def documents(self, keys: Sequence[Key]) -> list[Record]:
        """With their BSON types, and from the primary, which a write would be checked against."""
        from bson.json_util import loads
        from pymongo import ReadPreference

        ids = [id[1:] if id.startswith("=") else loads(id)[0] for [id] in keys]
        primary = self.collection.with_options(read_preference=ReadPreference.PRIMARY)
        return list(primary.find({"_id": {"$in": ids}}, self._without_embeddings))

    def having(self, keys: Sequence[Key]) -> Sequence[Record]:
        return list(map(as_record, self.documents(keys)))


def _is_an_embedding(value: object) -> bool:
    if isinstance(value, list):
        return len(value) >= SHORTEST_EMBEDDING and all(isinstance(each, float) for each in value)
    return getattr(value, "subtype", None) == 9


def as_record(document: Record) -> Record:
    from bson.json_util import CANONICAL_JSON_OPTIONS, dumps

    id = document.get("_id")
    typed = f"={id}" if isinstance(id, str) else dumps([id], json_options=CANONICAL_JSON_OPTIONS)
    return {**_plain(document), TYPED_ID: typed}


def _plain(value: Any) -> Any:
    if type(value) in _PLAIN:
        return value
    if isinstance(value, dict):
        return {name: _plain(each) for name, each in value.items()}
    if isinstance(value, list):
        return list(map(_plain, value))
    if isinstance(value, bytes):
        return str(value.as_uuid()) if value.subtype == 4 and len(value) == 16 else bytes(value)  # type: ignore[attr-defined]
    return int(value) if isinstance(value, int) else str(value)


@contextmanager
def collections_at(address: Address) -> Iterator[list[MongoCollection]]:
    """Those of the address's database, or of every database, as DATABASE.COLLECTION, where it names none."""
    try:
        from bson.errors import BSONError
        from pymongo import MongoClient
        from pymongo.errors import PyMongoError
        from pymongo.uri_parser import parse_uri
    except ImportError:
        raise MissingExtra("MongoDB", "mongodb") from None
    try:
        try:
            # The client itself only warns of a misspelt option, and would then connect without it.
            given = {name.lower() for name in parse_uri(address.url)["options"]}
            waits: Record = {name: seconds * 1000 for name, seconds in _WAITS.items() if name.lower() not in given}
            client: Any = MongoClient(address.url, tz_aware=True, datetime_conversion="DATETIME_AUTO", **waits)
        except (TypeError, ValueError, OSError) as error:
            raise address.error(error) from None
        with closing(client):
            if not (collections := list(_collections(client, address))):
                raise address.error("it holds no collection that this user may read")
            yield collections
    except (PyMongoError, BSONError) as error:
        raise address.error(_problem(error)) from None


def _collections(client: Any, address: Address) -> Iterator[MongoCollection]:
    # An address often ends in /admin only to say where the user is defined.
    is_named = address.path not in ("", *_OF_THE_SERVER)
    databases = [name for name in client.list_database_names() if name not in _OF_THE_SERVER]
    if is_named and address.path not in databases:
        raise address.error(f"there is no such database: choose from {', '.join(databases) or 'none'}")
    for database in [address.path] if is_named else databases:
        listed = client[database].list_collections(nameOnly=True, authorizedCollections=True)
        for name, type in sorted((each["name"], each.get("type", "collection")) for each in listed):
            if not name.startswith("system."):
                yield MongoCollection(
                    where=address.where,
                    name=name if is_named else f"{database}.{name}",
                    collection=client[database][name],
                    is_view=type != "collection",
                )


def _problem(error: Exception) -> str:
    """Without the state of every server, or the whole of a write that failed."""
    details = getattr(error, "details", None)
    if isinstance(details, dict):
        first = next(iter(details.get("writeErrors") or details.get("writeConcernErrors") or ()), details)
        return str(first.get("errmsg", error))
    return str(error).partition(" (configured timeouts")[0].partition(", Timeout: ")[0]
