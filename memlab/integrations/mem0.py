"""Write to mem0, with dates."""

from collections.abc import Iterable
from datetime import datetime
from inspect import iscoroutinefunction, signature
from typing import Any

from memlab.errors import InputError
from memlab.integrations.writing import Remembered, said_keys, speakers_time
from memlab.preprocess import pin_dates
from memlab.repair.in_memory import dated_with
from memlab.sources.tables import Record

__all__ = ["remember"]

MOST_MEMORIES = 10_000
_FIELDS = {"message": "payload.said_at"}


def remember(
    memory: Any,
    messages: str | Iterable[Any],
    said_at: datetime,
    *,
    user_id: str,
    tz: str | None = None,
    language: str | None = None,
    expire: bool = False,
    **options: Any,
) -> Remembered:
    """`memory.add`, which first pins the dates in `messages`, then dates the new facts and ends those they replace.

    `options` go to `add`. With `expire`, mem0 hides what is surely over.
    """
    said_at, zone = speakers_time(said_at, tz)
    if not hasattr(memory, "vector_store") or iscoroutinefunction(memory.add):
        raise InputError(f"remember takes a mem0.Memory, not {type(memory).__name__}: use pin_dates, and your own add")
    chat = [{"role": "user", "content": messages}] if isinstance(messages, str) else messages
    metadata = {**(options.pop("metadata", None) or {}), "said_at": said_at.isoformat()}
    events = memory.add(
        pin_dates(chat, said_at, tz=zone, language=language), user_id=user_id, metadata=metadata, **options
    )["results"]
    last = {event["id"]: event["event"] for event in events}
    written = [id for id, event in last.items() if event in ("ADD", "UPDATE")]
    if not written:
        return Remembered([], [])
    scope = {"user_id": user_id} | {name: options[name] for name in ("agent_id", "run_id") if options.get(name)}
    points = {str(point.id): point for point in _listed(memory.vector_store, scope)}
    points |= {id: memory.vector_store.get(id) for id in written if id not in points}
    records: list[Record] = [{"id": id, "payload": dict(point.payload)} for id, point in points.items()]
    new = {row for row, record in enumerate(records) if record["id"] in written}
    for row in new:
        records[row]["payload"] |= said_keys(records[row]["payload"]["data"], said_at)
    changed = {row: records[row] for row in new}
    changed |= dated_with(records, new, fields=_FIELDS, tz=zone, language=language, expire=expire)
    for record in changed.values():
        _write(memory, record["id"], record["payload"])
    return Remembered(written, [record["id"] for row, record in changed.items() if row not in new])


def _is_version_1(store: Any) -> bool:
    return "limit" in signature(store.list).parameters


def _listed(store: Any, scope: dict[str, str]) -> list[Any]:
    found = store.list(filters=scope, **{"limit" if _is_version_1(store) else "top_k": MOST_MEMORIES})
    # Most of mem0's stores wrap the list in another, or in a tuple.
    return list(found[0] if found and isinstance(found[0], list | tuple) else found)


def _write(memory: Any, id: str, payload: dict[str, Any]) -> None:
    """Through the vector store, since mem0's own `update` would move `updated_at`. Version 1 needs the vector again."""
    vector = memory.embedding_model.embed(payload["data"], "update") if _is_version_1(memory.vector_store) else None
    memory.vector_store.update(id, vector=vector, payload=payload)
