"""Write to a LangGraph store, with dates."""

from collections.abc import Iterator, Mapping
from datetime import datetime
from itertools import count
from typing import Any

from memlab.errors import InputError
from memlab.integrations.writing import Remembered, has_its_said_at, said_keys, speakers_time
from memlab.preprocess import pin_dates
from memlab.repair.in_memory import dated_with
from memlab.sources.tables import Record
from memlab.sources.tables.paths import text_in

__all__ = ["remember"]

ITEMS_A_PAGE = 1000


def remember(
    store: Any,
    namespace: tuple[str, ...],
    key: str,
    value: str | Mapping[str, Any],
    said_at: datetime,
    *,
    tz: str | None = None,
    language: str | None = None,
    text_key: str = "content",
    **options: Any,
) -> Remembered:
    """`store.put`, which pins and dates the text, and ends the memories in that namespace which it surely replaces.

    `value` is the text, or a dict that has it under `text_key`. `options` go to `put`.
    """
    said_at, zone = speakers_time(said_at, tz)
    fields = {text_key: value} if isinstance(value, str) else dict(value)
    if not isinstance(fields.get(text_key), str):
        raise InputError(f"the value has no text under {text_key!r}: name its key with text_key=")
    [pinned] = pin_dates([{"role": "user", "content": fields[text_key]}], said_at, tz=zone, language=language)
    fields |= {text_key: pinned["content"], **said_keys(pinned["content"], said_at)}
    records = [_record(item.key, item.value, item) for item in _items(store, namespace) if item.key != key]
    records.append(_record(key, fields, None))
    named = {"text": f"value.{text_key}", "message": "value.said_at"}
    changed = dated_with(records, {len(records) - 1}, fields=named, tz=zone, language=language)
    store.put(namespace, key, changed.pop(len(records) - 1, records[-1])["value"], **options)
    for record in changed.values():
        # `put` moves the item's clocks, which the words would then be counted from.
        text = text_in(record["value"].get(text_key))
        said = {} if has_its_said_at(record["value"], text) else said_keys(text, record["updated_at"])
        store.put(namespace, record["key"], record["value"] | said, **options)
    return Remembered([key], [record["key"] for record in changed.values()])


def _items(store: Any, namespace: tuple[str, ...]) -> Iterator[Any]:
    """A search also gives the namespaces below, which may be other people's."""
    for offset in count(0, ITEMS_A_PAGE):
        page = store.search(namespace, limit=ITEMS_A_PAGE, offset=offset, refresh_ttl=False)
        yield from (item for item in page if tuple(item.namespace) == tuple(namespace))
        if len(page) < ITEMS_A_PAGE:
            return


def _record(key: str, value: Record, item: Any) -> Record:
    clocks = {name: getattr(item, name, None) for name in ("created_at", "updated_at")}
    return {"namespace": "", "key": key, "value": value, **clocks}
