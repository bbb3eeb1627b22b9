"""Messages inside a wrapper: a conversation or an API request with a list of them, or a transcript's row with one."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from memlab.errors import InputError
from memlab.sources.fields.logs import guess_fields
from memlab.sources.logs import rows
from memlab.sources.logs.agents.claude_code import why_flagged, without_additions
from memlab.sources.logs.content import silence_of, visible_text, why_empty
from memlab.sources.logs.rows import Layout, Setting, label
from memlab.sources.logs.transcript import ReadRecord, Transcript, unknown
from memlab.sources.tables import Record
from memlab.sources.tables.paths import opened

REPEATED = "repeated from an earlier request"
CONTINUES = "\0continues"
"""A key that `repeats` adds to a request: how many of its messages are old, and the conversation they came from."""

_LISTS = ("messages", "turns", "conversation", "conversations", "history", "chat_history", "comments", "input")
_REQUESTS = ("request", "body", "request_body")
_SINGLES = ("message", "payload", "message_data")


def listed(record: Record) -> list[Any] | None:
    """The messages of a conversation or a request, followed by the reply where that was logged too."""
    for holder in (record, *(opened(record[key]) for key in _REQUESTS if key in record)):
        for key in _LISTS if isinstance(holder, dict) else ():
            messages = holder.get(key)
            if isinstance(messages, list) and (isinstance(messages[0], dict) if messages else key == "messages"):
                return messages + _reply(record["response"]) if "response" in record else messages
    return None


def _reply(response: Any) -> list[Record]:
    match opened(response):
        case {"choices": [{"message": {"role": role, "content": content}}, *_]} | {"role": role, "content": content}:
            return [{"role": role, "content": content}]
    return []


def _single(record: Record, keys: Sequence[str]) -> Record | None:
    for key in keys:
        if isinstance(message := opened(record[key]), dict):
            return message
    return None


class Inner:
    """Reads the messages inside wrappers, whatever their keys."""

    def __init__(self, transcript: Transcript) -> None:
        self.transcript, self.setting = transcript, Setting()
        self._readers: dict[tuple[str, ...], ReadRecord] = {}

    def read(self, message: Any, id: str) -> None:
        if not isinstance(message, dict):
            raise InputError(f"a message should be an object with a role and content, but is {message!r:.60}")
        read = self._readers.get(shape := tuple(message))
        if read is None:
            read = self._readers[shape] = rows.reader(message, self.transcript, self.setting)
        read(message, id)


def recognises(sample: Record) -> bool:
    """Any row with a key that may hold messages, since it may hold them in some rows and text in others."""
    if "text" in sample or "content" in sample:
        return False
    return any(key in sample and not isinstance(opened(sample[key]), str) for key in (*_LISTS, *_REQUESTS, *_SINGLES))


def reader(sample: Record, transcript: Transcript) -> ReadRecord:
    layout, inner = Layout.of(sample, transcript.origin.fields), Inner(transcript)
    may_list = any(key in sample for key in (*_LISTS, *_REQUESTS))
    singles = [key for key in _SINGLES if key in sample]

    def read(record: Record, id: str) -> None:
        setting, own_id = layout.setting(record), label(record.get(layout.names.get("id", "")))
        if may_list and (messages := listed(record)) is not None:
            transcript.formats["conversations of role/content messages"] = None
            old, first_seen_in = record.get(CONTINUES, (0, None))
            if old:
                transcript.left_out[REPEATED] += old
            inner.setting.become(replace(setting, conversation=setting.conversation or first_seen_in or own_id or id))
            for position, message in enumerate(messages[old:], old + 1):
                inner.read(message, f"{own_id or id}.{position}")
        elif (message := _single(record, singles)) is None:
            Inner(transcript).read(record, id)
        elif why := why_flagged(record):
            transcript.left_out[why] += 1
        else:
            transcript.formats["an agent's transcript"] = None
            setting.id = own_id
            if "role" in message:
                _add_said(message, id, setting, transcript)
            elif _is_event(message, record):
                transcript.left_out[why_empty(None, message, unknown(message.get("type") or record.get("type")))] += 1
            else:
                inner.setting.become(setting)
                inner.read(message, id)

    return read


def _is_event(message: Record, row: Record) -> bool:
    return message.get("type", "message") != "message" or ("type" in row and "text" not in guess_fields(tuple(message)))


def _add_said(message: Record, id: str, around: Setting, transcript: Transcript) -> None:
    """The message's own id and usage figures belong to the API call, which may span several rows."""
    role, content = message["role"], message.get("content")
    if (why := silence_of(role)) or not (text := visible_text(content)):
        transcript.left_out[why or why_empty(content, message)] += 1
        return
    text = without_additions(text, str(role))
    own = message.get("timestamp") or message.get("created_at")
    time, field = (own, "timestamp") if own else (around.time, around.time_field)
    said = text, time, field, around.conversation, label(role), around.user, around.zone
    transcript.add(around.id or id, *said, own_id=bool(around.id))
