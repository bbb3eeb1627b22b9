"""Claude's data export: `chat_messages` looks like a line, but holds every branch."""

import re
from typing import Any

from msgspec import Struct

from memlab.sources.fields.names import keyword
from memlab.sources.logs.content import visible_text, why_empty
from memlab.sources.logs.formats.branches import branch_to, leaves_of
from memlab.sources.logs.transcript import EMPTY, ONE_ACCOUNT, OTHER_BRANCH, Transcript
from memlab.sources.tables import Record
from memlab.sources.times.cells import chronologically, read_time

NAME = "Claude export"

_PLACEHOLDER = re.compile(r"(?:```\n)?This block is not supported on your current device yet\.(?:\n```)?\n*")


class Message(Struct, gc=False):
    uuid: str | None = None
    parent_message_uuid: str | None = None
    sender: str | None = None
    text: str | None = None
    content: list[Any] | None = None
    created_at: Any = None
    attachments: Any = None


class Conversation(Struct, gc=False):
    chat_messages: list[Message] | None
    uuid: str | None = None
    account: Any = None


SHAPE = Conversation


def recognises(record: Record) -> bool:
    return "chat_messages" in record


def read(transcript: Transcript, conversation: Conversation, id: str) -> None:
    messages = {m.uuid or f"{id}.{place}": m for place, m in enumerate(conversation.chat_messages or (), 1)}
    active = _active(messages)
    if isinstance(conversation.account, dict) and (account := conversation.account.get("uuid")):
        transcript.accounts[conversation.uuid or id] = str(account)
    transcript.left_out[OTHER_BRANCH] += len(messages) - len(active)
    for key in active:
        message = messages[key]
        if text := _text(message):
            speaker = "user" if keyword(message.sender or "") == "human" else message.sender
            said = text, message.created_at, "created_at", conversation.uuid or id, speaker, ONE_ACCOUNT
            transcript.add(key, *said, own_id=bool(message.uuid))
        else:
            transcript.left_out[why_empty(message.content, {"attachments": message.attachments})] += 1


def _text(message: Message) -> str:
    """The flat text mixes in reasoning and tools, so it is used only where no block holds any."""
    text = visible_text(message.content)
    if text or why_empty(message.content, {}) != EMPTY:
        return text
    return _PLACEHOLDER.sub("", message.text or "")


def _active(messages: dict[str, Message]) -> list[str]:
    """The branch that ends in the newest message. One that names no parent follows the one listed before it."""
    before = [None, *messages]
    parents = {key: message.parent_message_uuid or before[n] for n, (key, message) in enumerate(messages.items())}
    last_first = reversed(leaves_of(parents))
    leaf = max(last_first, key=lambda key: chronologically(read_time(messages[key].created_at)), default=None)
    return branch_to(leaf, parents)
