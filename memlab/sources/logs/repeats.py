"""Request logs repeat the whole history in each call. A turn belongs to the first request that holds it."""

from array import array
from collections.abc import Sequence
from copy import copy
from itertools import accumulate
from typing import Any

from memlab.sources.fields.logs import guess_fields
from memlab.sources.logs.content import silence_of, visible_text
from memlab.sources.logs.messages import listed
from memlab.sources.logs.rows import label
from memlab.sources.tables import Batch, Record

Continuation = tuple[int, str | None]

_SIGNS_OF_A_REQUEST = frozenset({"model", "request", "body", "request_body", "request_id", "response"})


def may_repeat(first: Sequence[Record]) -> bool:
    """False where a file's first rows are whole conversations, each under an id of its own."""
    wrappers = list(filter(listed, first))
    own_ids = {
        own_id
        for record, (conversation, own_id, _) in zip(wrappers, map(_ids, wrappers), strict=True)
        if own_id and not conversation and _SIGNS_OF_A_REQUEST.isdisjoint(record)
    }
    return len(own_ids) < len(wrappers)


def _ids(record: Record) -> list[str | None]:
    names = guess_fields(tuple(record))
    return [label(record.get(names.get(role, ""))) for role in ("conversation", "id", "owner")]


class Repeats:
    """Sees the records of one file in order."""

    def __init__(self) -> None:
        self._last_of_conversation: dict[str, Sequence[int]] = {}
        self._name_of_history: dict[int, str] = {}

    def among(self, batch: Batch, id_prefix: str) -> dict[int, Continuation]:
        """The records that repeat earlier ones, by position."""
        # A copy, so that what decoding leaves on the batch is not sent to a worker.
        numbered = enumerate(zip((batch := copy(batch)).numbers, batch.records(), strict=True))
        return {n: found for n, (id, record) in numbered if (found := self._continuation(record, f"{id_prefix}{id}"))}

    def _continuation(self, record: Record, id: str) -> Continuation | None:
        """How many of the record's first messages were read before, and in which conversation."""
        conversation, own_id, user = _ids(record)
        is_request = not _SIGNS_OF_A_REQUEST.isdisjoint(record)
        conversation = conversation or (None if is_request else own_id)
        messages = listed(record) or ()
        # A system prompt often changes from call to call, as when it gives the date.
        places = [n for n, m in enumerate(messages, 1) if isinstance(m, dict) and not silence_of(m.get("role"))]
        marks = [_mark(messages[place - 1]) for place in places]
        if not marks:
            return None
        if conversation:
            old = _overlap(self._last_of_conversation.get(conversation, ()), marks, is_request)
            self._last_of_conversation[conversation] = array("q", marks)
        else:
            old, conversation = self._extended(marks, user, own_id or id)
        return (places[old - 1], conversation) if old else None

    def _extended(self, marks: list[int], user: str | None, name: str) -> Continuation:
        """With no id, a request continues the one whose whole history it begins with."""
        histories = list(accumulate(marks, lambda before, mark: hash((before, mark)), initial=hash(user)))
        known = self._name_of_history
        old = next((size for size in range(len(marks) - 1, 0, -1) if histories[size] in known), 0)
        if len(marks) > 1 and histories[-1] in known and old:
            old = len(marks)
        name = known[histories[old]] if old else name
        known[histories[-1]] = name
        return old, name


def _mark(message: dict[str, Any]) -> int:
    content = message.get("content")
    if "role" not in message or not isinstance(content, str | list):
        return hash(repr(message))
    return hash(
        (str(message["role"]), visible_text(content), str(message.get("timestamp") or message.get("created_at")))
    )


def _overlap(before: Sequence[int], now: list[int], is_request: bool) -> int:
    """The longest start of `now` that repeats the start of `before` (an edit) or its end (a sliding window)."""
    same_start = next(
        (n for n, (a, b) in enumerate(zip(before, now, strict=False)) if a != b), min(len(before), len(now))
    )
    tails = (list(before[start:]) for start, mark in enumerate(before) if mark == now[0])
    longest = max(same_start, next((len(tail) for tail in tails if tail == now[: len(tail)]), 0))
    # Where a log holds only what is new in each row, someone may just have said the same thing again.
    return longest if is_request or longest == len(before) < len(now) or longest > 2 else 0
