"""DiscordChatExporter's JSON and CSV. A timestamp's offset is the exporting computer's."""

import re
from collections.abc import Sequence
from typing import Any

from msgspec import Struct

from memlab.sources.fields.names import keyword
from memlab.sources.logs.rows import label
from memlab.sources.logs.transcript import ATTACHMENTS, NOTICES, ReadRecord, Transcript, unknown
from memlab.sources.tables import Record, Table

NAME = "Discord export"

# The exporter writes a number for a type that it has no name for. 20 and 23 are a bot's answers to commands.
_SPOKEN = frozenset({"default", "reply", "0", "19", "20", "23"})
_NOTICE_TYPE = re.compile(
    r"recipient_(?:add|remove)|call|channel_\w+|guild_member_join|thread_created|poll_result|[1-9]|[1-3]\d|4[0-6]"
)
# The CSV has no types, so a notice is known by the words that the exporter gives it.
_NOTICE = re.compile(
    r"(?:(?:Added|Removed) (?:a recipient|.{1,32} (?:to|from) the group)|Left the group|Pinned a message"
    r"|Started a (?:thread|call(?: that lasted [\d,]+ minutes)?)|Joined the server|Changed the channel (?:name|icon))\."
    r"|Changed the channel name: .*"
)
_CHANNEL_IN_A_NAME = re.compile(r"\[(\d{15,20})\]")


class Author(Struct, frozen=True, gc=False):
    id: str | int | None = None
    name: str | None = None


class Forwarded(Struct, gc=False):
    content: str | None = None
    timestamp: Any = None


class Entry(Struct, gc=False, rename="camel"):
    """A message, or a channel with its messages."""

    id: str | int | None = None
    type: str | int | None = None
    timestamp: Any = None
    content: str | None = None
    author: Author | None = None
    forwarded_message: Forwarded | None = None
    channel: Any = None
    messages: "list[Entry] | None" = None


SHAPE = Entry


def recognises(record: Record) -> bool:
    return record.keys() >= {"guild", "channel", "messages"} or record.keys() >= {"timestampEdited", "author"}


def tables_of(document: Record, tables: Sequence[Table]) -> list[tuple[Table, str | None]]:
    """The lists of messages in a JSON object, if it is such an export, each with its conversation."""
    found = [table for table in tables if table.name == "messages"] if recognises(document) else []
    return [(table, _id_of(document.get("channel"))) for table in found]


def _id_of(channel: Any) -> str | None:
    return label(channel.get("id") if isinstance(channel, dict) else channel)


def read(transcript: Transcript, entry: Entry, id: str) -> None:
    if entry.messages is None:
        _add(transcript, entry, id, None)
    for place, message in enumerate(entry.messages or (), 1):
        _add(transcript, message, f"{id}.{place}", _id_of(entry.channel))


def _add(transcript: Transcript, message: Entry, id: str, channel: str | None) -> None:
    kind, own_id, author = keyword(str(message.type or 0)), label(message.id), message.author or Author()
    if kind not in _SPOKEN:
        transcript.left_out[NOTICES if _NOTICE_TYPE.fullmatch(kind) else unknown(message.type)] += 1
        return
    forwarded = message.forwarded_message or Forwarded()
    if forwarded.content:
        # Its author is not exported, so it has an owner of its own.
        name = f"{own_id or id}.forwarded"
        transcript.add(name, forwarded.content, forwarded.timestamp, "timestamp", channel, None, name, own_id=False)
    if message.content:
        said = message.content, message.timestamp, "timestamp", channel, label(author.name), (user := label(author.id))
        transcript.add(own_id or id, *said, extra={"user_id": user}, own_id=bool(own_id))
    elif not forwarded.content:
        transcript.left_out[ATTACHMENTS] += 1


def reader(sample: Record, transcript: Transcript) -> ReadRecord | None:
    """For the CSV, whose channel is only in the file's name."""
    columns = {keyword(name).replace("_", ""): name for name in sample}
    if not columns.keys() >= {"authorid", "author", "date", "content", "attachments"} or transcript.origin.fields:
        return None
    transcript.formats[NAME] = None
    named = _CHANNEL_IN_A_NAME.findall(transcript.origin.conversation or "")

    def read_row(record: Record, id: str) -> None:
        user, speaker, text = (label(record[columns[name]]) for name in ("authorid", "author", "content"))
        if not text or _NOTICE.fullmatch(text):
            transcript.left_out[NOTICES if text else ATTACHMENTS] += 1
            return
        # A spreadsheet rounds the ids to 7E+17, which would make one person of many.
        user = user if user and user.isdigit() else None
        said = text, record[columns["date"]], columns["date"], named[-1] if named else None, speaker, user
        transcript.add(id, *said, extra={"user_id": user}, own_id=False)

    return read_row
