"""Telegram Desktop's result.json, for one chat or a whole account."""

from collections.abc import Sequence
from datetime import UTC, datetime, timedelta, timezone
from textwrap import indent
from typing import Any

from msgspec import UNSET, Struct, UnsetType, field

from memlab.sources.fields.names import keyword
from memlab.sources.logs.rows import label
from memlab.sources.logs.transcript import ATTACHMENTS, NOTICES, Transcript, unknown
from memlab.sources.tables import Record, Table
from memlab.sources.times.cells import read_time

NAME = "Telegram export"

LARGEST_OFFSET = timedelta(hours=14)
OFFSET_STEP = timedelta(minutes=15)

_CHAT_TYPES = frozenset(
    {"personal_chat", "bot_chat", "saved_messages", "replies", "verification_codes", "private_group"}
    | {f"{reach}_{kind}" for reach in ("private", "public") for kind in ("supergroup", "channel")}
)
_LISTS_OF_CHATS = ("chats.list", "left_chats.list")


class Entry(Struct, gc=False):
    """A message, or a chat with its messages. `forwarded_from` is null where that account was deleted."""

    id: str | int | float | None = None
    type: str | None = None
    date: Any = None
    date_unixtime: Any = None
    sender: str | None = field(default=None, name="from")
    from_id: str | int | None = None
    forwarded_from: str | UnsetType | None = UNSET
    forwarded_from_id: str | int | None = None
    text: str | list[Any] | None = None
    rich_message: Any = None
    messages: "list[Entry] | None" = None


SHAPE = Entry


def recognises(record: Record) -> bool:
    if "messages" in record:
        return keyword(str(record.get("type"))) in _CHAT_TYPES
    return "date_unixtime" in record or record.keys() >= {"type", "date", "from", "from_id", "text"}


def tables_of(document: Record, tables: Sequence[Table]) -> list[tuple[Table, str | None]]:
    """The lists of messages or of chats in a JSON object, if it is such an export, each with its conversation."""
    if recognises(document):
        return [(table, label(document.get("id"))) for table in tables if table.name == "messages"]
    lists = [table for table in tables if table.name in _LISTS_OF_CHATS]
    is_account = any(recognises(next(table.rows(), (0, {}))[1]) for table in lists)
    return [(table, None) for table in lists if is_account]


def read(transcript: Transcript, entry: Entry, id: str) -> None:
    if entry.messages is None:
        _add(transcript, entry, id, None)
    for place, message in enumerate(entry.messages or (), 1):
        _add(transcript, message, f"{id}.{place}", label(entry.id) or id)


def _add(transcript: Transcript, message: Entry, id: str, chat: str | None) -> None:
    kind, text, own_id = keyword(message.type or "message"), _text(message.text), label(message.id)
    if kind != "message":
        transcript.left_out[NOTICES if kind == "service" else unknown(message.type)] += 1
    elif not text:
        transcript.left_out[unknown("rich_message") if message.rich_message else ATTACHMENTS] += 1
    else:
        if message.forwarded_from is UNSET:
            speaker, user, time = label(message.sender), _user(message.from_id), _time(message)
        else:
            # The date is that of forwarding. When the words were written is not exported.
            speaker, user, time = label(message.forwarded_from), _user(message.forwarded_from_id), None
        said = text, time, "date", chat, speaker or user, user
        transcript.add(own_id or id, *said, extra={"user_id": user}, own_id=bool(own_id))


def _user(id: str | int | None) -> str | None:
    """Older exports have a bare number."""
    return f"user{id}" if isinstance(id, int) else label(id)


def _text(runs: str | list[Any] | None) -> str:
    return runs if isinstance(runs, str) else "".join(map(_run, runs or ()))


def _run(run: Any) -> str:
    text = run.get("text") if isinstance(run, dict) else run
    if not isinstance(text, str):
        return ""
    return f"{indent(text, '> ')}\n" if isinstance(run, dict) and run.get("type") == "blockquote" else text


def _time(message: Entry) -> object:
    """`date` is the exporting computer's wall clock, so its gap from the instant is that computer's offset."""
    epoch = message.date_unixtime
    is_plain = isinstance(epoch, str) and len(epoch) == len("1781082002") and epoch.isdecimal()
    instant = datetime.fromtimestamp(int(epoch), UTC) if is_plain else read_time(epoch)
    if not isinstance(instant, datetime) or instant.tzinfo is None:
        return message.date
    try:
        offset = datetime.fromisoformat(message.date).replace(tzinfo=UTC) - instant
    except (TypeError, ValueError):
        return instant
    return instant if abs(offset) > LARGEST_OFFSET or offset % OFFSET_STEP else instant.astimezone(timezone(offset))
