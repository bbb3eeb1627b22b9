"""Slack's blocks, as the markup that a message's `text` would hold."""

from html import escape
from textwrap import indent
from typing import Any

DEEPEST_BLOCK = 8


def markup_of(block: Any, depth: int = 0) -> str:
    def inside(parts: Any, between: str) -> str:
        listed = parts if isinstance(parts, list) and depth < DEEPEST_BLOCK else ()
        return between.join(filter(None, (markup_of(part, depth + 1) for part in listed)))

    match block:
        case list():
            return inside(block, "\n")
        case {"type": "rich_text_section", "elements": runs}:
            return inside(runs, "")
        case {"type": "rich_text_quote", "elements": runs}:
            return indent(inside(runs, ""), "&gt; ")
        case {"type": "rich_text_preformatted", "elements": runs}:
            return f"```{inside(runs, '')}```"
        case {"type": "rich_text" | "rich_text_list" | "context", "elements": parts}:
            return inside(parts, "\n")
        case {"type": "section" | "header"}:
            return inside([block.get("text"), block.get("fields")], "\n")
        case {"type": "mrkdwn" | "markdown", "text": str(text)}:
            return text
        case {"type": "text", "text": str(text), "style": {"strike": True}}:
            return f"~{escape(text, quote=False)}~"
        case {"type": "text", "text": str(text), "style": {"code": True}}:
            return f"`{escape(text, quote=False)}`"
        case {"type": "text" | "plain_text" | "link", "text": str(text)} | {"type": "link", "url": str(text)}:
            return escape(text, quote=False)
        case {"type": "date", "fallback": str(text)}:
            return text
        case {"type": "user", "user_id": id}:
            return f"<@{id}>"
        case {"type": "channel", "channel_id": id}:
            return f"<#{id}>"
        case {"type": "broadcast", "range": name}:
            return f"<!{name}>"
        case {"type": "emoji", "name": name}:
            return f":{name}:"
    return ""
