"""ChatGPT's data export: each conversation is an unordered tree under `mapping`."""

import re
from typing import Any

from msgspec import Struct

from memlab.sources.fields.names import keyword
from memlab.sources.logs.content import silence_of
from memlab.sources.logs.formats.branches import branch_to, leaves_of
from memlab.sources.logs.transcript import (
    ATTACHMENTS,
    INSTRUCTIONS,
    ONE_ACCOUNT,
    OTHER_BRANCH,
    REASONING,
    TOOLS,
    Transcript,
)
from memlab.sources.tables import Record

NAME = "ChatGPT export"

_SPOKEN = ("text", "multimodal_text")
_UNSPOKEN = {
    "user_editable_context": INSTRUCTIONS,
    "model_editable_context": INSTRUCTIONS,
    "thoughts": REASONING,
    "reasoning_recap": REASONING,
}
_ENTITY = re.compile('\ue200entity\ue202\\["[^"]*", ?"([^"]*)"[^\ue200\ue201]*\ue201')
"""Marked as a citation is, but shown as the name in it."""
_CITATION = re.compile("\ue200[^\ue200\ue201]*\ue201|[\ue200-\ue206]|【\\d+(?::\\d+)?†[^【】]*】")


class Author(Struct, frozen=True, gc=False):
    role: str | None = None


class Content(Struct, frozen=True, gc=False):
    content_type: str | None = None
    parts: list[Any] | None = None


class Metadata(Struct, frozen=True, gc=False):
    is_visually_hidden_from_conversation: Any = None


class Message(Struct, gc=False):
    author: Author | None = None
    content: Content | None = None
    create_time: Any = None
    recipient: str | None = None
    metadata: Metadata | None = None


class Node(Struct, gc=False):
    message: Message | None = None
    parent: str | None = None


class Conversation(Struct, gc=False):
    mapping: dict[str, Node] | None
    current_node: str | None = None
    conversation_id: str | None = None
    id: str | None = None
    create_time: Any = None


SHAPE = Conversation


def recognises(record: Record) -> bool:
    return "mapping" in record and isinstance(record["mapping"], dict | None)


def read(transcript: Transcript, conversation: Conversation, id: str) -> None:
    nodes = conversation.mapping or {}
    parents = {key: node.parent for key, node in nodes.items()}
    leaf = conversation.current_node if conversation.current_node in nodes else _newest_leaf(nodes, parents)
    name, time = conversation.conversation_id or conversation.id or id, conversation.create_time
    unread = sum(node.message is not None for node in nodes.values())
    for key in branch_to(leaf, parents):
        if (message := nodes[key].message) is None:
            continue
        unread -= 1
        time = message.create_time or time
        role, content = (message.author or Author()).role, message.content or Content()
        text = _text(content)
        if why := _why_unsaid(message, role, content, text):
            transcript.left_out[why] += 1
        else:
            transcript.add(key, text, time, "create_time", name, role, ONE_ACCOUNT, own_id=True)
    transcript.left_out[OTHER_BRANCH] += unread


def _newest_leaf(nodes: dict[str, Node], parents: dict[str, str | None]) -> str | None:
    def time_of(leaf: str) -> float:
        """A leaf with no time of its own is as new as its nearest ancestor that has one."""
        messages = (nodes[key].message for key in reversed(branch_to(leaf, parents)))
        return next((m.create_time for m in messages if m and isinstance(m.create_time, int | float)), 0)

    return max(reversed(leaves_of(parents)), key=time_of, default=None)


def _why_unsaid(message: Message, role: str | None, content: Content, text: str) -> str | None:
    if why := silence_of(role):
        return why
    if content.content_type is not None and keyword(content.content_type) not in _SPOKEN:
        return _UNSPOKEN.get(content.content_type, TOOLS)
    if message.metadata and message.metadata.is_visually_hidden_from_conversation:
        return INSTRUCTIONS
    if message.recipient and keyword(message.recipient) != "all":
        return TOOLS
    return ATTACHMENTS if content.content_type == "multimodal_text" and not text else None


def _text(content: Content) -> str:
    text = "\n".join(filter(None, map(_part_text, content.parts or ())))
    return text if text.isascii() else _CITATION.sub("", _ENTITY.sub(r"\1", text))


def _part_text(part: Any) -> str:
    if type(part) is dict and part.get("content_type") == "audio_transcription":
        part = part.get("text")
    return part if type(part) is str else ""
