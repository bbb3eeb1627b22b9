"""The visible part of a chat API's message."""

import re
from datetime import date, time, timedelta
from typing import Any

from memlab.errors import InputError
from memlab.sources.fields.names import keyword
from memlab.sources.logs.transcript import ATTACHMENTS, EMPTY, INSTRUCTIONS, REASONING, TOOLS, unknown
from memlab.sources.tables import Record

_SILENT_ROLES = {
    "system": INSTRUCTIONS,
    "developer": INSTRUCTIONS,
    **dict.fromkeys(("tool", "tool_result", "function"), TOOLS),
}
TEXT_BLOCKS = ("text", "input_text", "output_text", "voice_note")
THINKING = "<think>"
_STYLED_RUNS = frozenset(
    {"bold", "italic", "underline", "strikethrough", "code", "pre", "link", "text_link", "mention", "hashtag"}
)
_MEDIA = re.compile("image|audio|video|file|document|other")
HIDDEN_KEYS = frozenset(
    {"tool_calls", "function_call", "reasoning", "reasoning_content", "reasoning_details", "thinking", "attachments"}
)
_SIGNS_OF_WORK = (*HIDDEN_KEYS, "toolCalls", "toolRequests", "functionCall", "functionResponse", "thought", "thoughts")


def silence_of(role: object) -> str | None:
    """Why a message with this role is left out, if it is."""
    return _SILENT_ROLES.get(keyword(role)) if isinstance(role, str) else None


def visible_text(content: Any, field: str = "content") -> str:
    """A string, or the text blocks of a list joined by line breaks."""
    if isinstance(content, str):
        return content
    if isinstance(content, list):
        if len(content) > 1 and any(map(_is_styled_run, content)):
            return "".join(run["text"] if _has_text(run) else _block_text(run) for run in content)
        return "\n".join(filter(None, map(_block_text, content)))
    if isinstance(content, dict) and ("type" in content or "text" in content):
        return _block_text(content)
    if content is None or content != content:
        return ""
    # A spreadsheet turns a message such as 42 or 3/4 into a number or a date.
    if isinstance(content, int | float | date | time | timedelta):
        return str(content)
    raise InputError(f"field {field!r} should be text, but holds {content!r:.60}: name another with --field text=NAME")


def without_thinking(reply: str) -> str:
    """Open models put their reasoning before the reply, in the same string."""
    return reply.partition("</think>")[2] if reply.startswith(THINKING) else reply


def _has_text(block: Any) -> bool:
    return isinstance(block, dict) and isinstance(block.get("text"), str)


def _is_styled_run(block: Any) -> bool:
    """Some messengers cut one sentence into runs, wherever its style changes."""
    return _has_text(block) and block_type(block) in _STYLED_RUNS


def block_type(block: Record, otherwise: str = "text") -> str:
    return keyword(str(block.get("type") or otherwise))


def _block_text(block: Any) -> str:
    if isinstance(block, dict) and block_type(block) in TEXT_BLOCKS and not block.get("thought"):
        text = block.get("text")
        block = text.get("value") if isinstance(text, dict) else text
    return block if isinstance(block, str) else ""


def why_empty(content: Any, message: Record, otherwise: str = EMPTY) -> str:
    """What a message held, where it held no text."""
    blocks = [block for block in content if isinstance(block, dict)] if isinstance(content, list) else []
    kinds = [kind for block in blocks if (kind := block_type(block, "other")) not in TEXT_BLOCKS]
    keys = (key for holder in (message, *blocks) for key in _SIGNS_OF_WORK if holder.get(key))
    held = " ".join([*kinds, *keys, str(message.get("type"))])
    if "tool" in held or "function" in held:
        return TOOLS
    if "thinking" in held or "reasoning" in held or "thought" in held:
        return REASONING
    if other := next((kind for kind in kinds if not _MEDIA.search(kind)), None):
        return unknown(other)
    return ATTACHMENTS if kinds or "attachments" in held else otherwise
