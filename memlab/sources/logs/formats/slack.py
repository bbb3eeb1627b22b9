"""A Slack workspace export: a folder for each channel, a file for each day, and directories of users and channels."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import tzinfo
from pathlib import PurePosixPath
from typing import Any

from msgspec import Struct

from memlab.errors import InputError
from memlab.sources.files import File
from memlab.sources.logs.formats.slack_blocks import markup_of
from memlab.sources.logs.rows import label
from memlab.sources.logs.transcript import ATTACHMENTS, NOTICES, Chunk, Origin, Transcript, decoded_as, shaped, unknown
from memlab.sources.tables import Record, file_tables
from memlab.sources.tables.json_files import BLOCK_BYTES, decode_json
from memlab.sources.tables.table import LONGEST_ROW
from memlab.temporal.calendar import zone_named

NAME = "Slack export"

_USER_FILES = ("org_users.json", "users.json")
_CHANNEL_FILES = ("channels.json", "groups.json", "dms.json", "mpims.json")
_DAY_FILE = re.compile(r"\d{4}-\d\d-\d\d\.json")
_TS = re.compile(r"\d{9,10}\.\d{1,6}")
_SPOKEN = (None, "thread_broadcast", "file_share", "me_message", "bot_message", "reply_broadcast", "file_comment")
_NOTICE = re.compile(
    r"(?:channel|group|bot|message|file|sh_room|huddle|reminder|app_conversation|assistant_app|tabbed_canvas)_\w+"
    r"|(?:un)?pinned_item|tombstone|ekm_access_denied|slackbot_response|joiner_notification\w*|document_mention"
)
_IN_PLACE_OF_BLOCKS = "This content can't be displayed."
_MARKUP = re.compile(r"<([^<>|]*)(?:\|([^<>]*))?>")


class Profile(Struct, frozen=True, gc=False):
    real_name: str | None = None
    name: str | None = None


class Entry(Struct, gc=False):
    """A user or a channel. `tz_offset` is not read, since it ignores daylight saving."""

    id: str = ""
    name: str | None = None
    real_name: str | None = None
    profile: Profile | None = None
    tz: str | None = None


class Message(Struct, gc=False):
    ts: str | float | None = None
    text: str | None = None
    subtype: str | None = None
    user: str | None = None
    username: str | None = None
    user_profile: Profile | None = None
    bot_profile: Profile | None = None
    thread_ts: str | float | None = None
    files: Any = None
    attachments: Any = None
    file: Any = None
    comment: Any = None
    blocks: Any = None


@dataclass
class Workspace:
    """Names by user or channel id, and zones by user id."""

    names: dict[str, str] = field(default_factory=dict)
    zones: dict[str, tzinfo] = field(default_factory=dict)

    def add(self, transcript: Transcript, message: Message, channel: str | None) -> None:
        if message.subtype not in _SPOKEN:
            transcript.left_out[NOTICES if _NOTICE.fullmatch(message.subtype or "") else unknown(message.subtype)] += 1
            return
        text, user = _words(message)
        if not text and (message.files or message.file or message.attachments):
            transcript.left_out[ATTACHMENTS] += 1
        else:
            ts, text = message.ts, self._plain(text)
            time = float(ts) if isinstance(ts, str) and _TS.fullmatch(ts) else ts
            speaker = self.names.get(user or "") or _stated_name(message) or user
            extra = {"user_id": user, "thread_ts": message.thread_ts}
            zone = self.zones.get(user or "")
            transcript.add(str(ts), text, time, "ts", channel, speaker, user, zone, extra, own_id=ts is not None)

    def _plain(self, text: str) -> str:
        if "<" in text:
            text = _MARKUP.sub(self._shown, text)
        return text.replace("&lt;", "<").replace("&gt;", ">").replace("&amp;", "&") if "&" in text else text

    def _shown(self, markup: re.Match[str]) -> str:
        target, shown = markup.groups()
        if target.startswith("@"):
            return "@" + (self.names.get(target[1:]) or shown or target[1:])
        if target.startswith("#"):
            return "#" + (shown or self.names.get(target[1:]) or target[1:])
        if target.startswith("!") and not (shown and "^" in target):
            return "@" + target[1:].partition("^")[0]
        return shown or target


def _words(message: Message) -> tuple[str, str | None]:
    """The text in Slack's markup, and its author. Around a comment on a file, `text` has Slack's own words."""
    match message.comment or _first_comment(message):
        case {"comment": str(text), **others}:
            return text, message.user or label(others.get("user"))
    text = message.text or ""
    if message.file and " uploaded a file: <" in text and " and commented: " not in text:
        return "", message.user
    return text if text and text != _IN_PLACE_OF_BLOCKS else markup_of(message.blocks), message.user


def _first_comment(message: Message) -> Any:
    """In older exports, the words that came with a file are kept in that file."""
    if message.subtype == "file_comment" or not (message.file or message.files):
        return None
    files = [message.file, *(message.files if isinstance(message.files, list) and not message.text else ())]
    return next(filter(None, (file.get("initial_comment") for file in files if isinstance(file, dict))), None)


def _stated_name(message: Message) -> str | None:
    profile, bot = message.user_profile or Profile(), message.bot_profile or Profile()
    return profile.real_name or message.username or bot.name or profile.name or message.user


SHAPE = Message


def recognises(record: Record) -> bool:
    """A day's file on its own, without the workspace around it."""
    return record.get("type") == "message" and _TS.fullmatch(str(record.get("ts"))) is not None and "role" not in record


def read(transcript: Transcript, message: Message, _id: str) -> None:
    Workspace().add(transcript, message, None)


@dataclass
class Days(Chunk):
    """`days` holds each file's place, channel and content."""

    origin: Origin
    workspace: Workspace
    days: list[tuple[str, str, bytes]]

    def read(self) -> Transcript:
        transcript = Transcript(self.origin)
        transcript.formats[NAME] = None
        for where, channel, content in self.days:
            listed = decoded_as(list[Message], content) or decode_json(content, where)
            try:
                for message in shaped(listed, list[Message], NAME):
                    self.workspace.add(transcript, message, channel)
            except InputError as error:
                raise InputError(f"{where}: {error}") from None
        return transcript


def export_roots(files: Sequence[File]) -> set[PurePosixPath]:
    listings = {file.name.parent for file in files if file.name.name in _CHANNEL_FILES + _USER_FILES}
    return listings & {file.name.parent.parent for file in files if _DAY_FILE.fullmatch(file.name.name)}


def chunks(root: PurePosixPath, files: Sequence[File], origin: Origin) -> Iterator[tuple[Chunk, float]]:
    """The export under `root`, in chunks, each with the share that has been read."""
    workspace, channel_of_folder = Workspace(), {}
    for file in files:
        if file.name.parent == root and file.name.name in _USER_FILES + _CHANNEL_FILES:
            for entry in _entries(file):
                real_name = (entry.profile and entry.profile.real_name) or entry.real_name
                if name := real_name or entry.name:
                    workspace.names[entry.id] = name
                if file.name.name in _CHANNEL_FILES:
                    channel_of_folder[entry.name] = entry.id
                with suppress(InputError):
                    workspace.zones[entry.id] = zone_named(entry.tz or "")
    day_files = [file for file in files if file.name.parent.parent == root and _DAY_FILE.fullmatch(file.name.name)]
    days, size = [], 0
    for number, file in enumerate(day_files, 1):
        folder, content = file.name.parent.name, _content(file)
        days.append((file.where, channel_of_folder.get(folder) or folder, content))
        size += len(content)
        if size >= BLOCK_BYTES or number == len(day_files):
            yield Days(origin, workspace, days), number / len(day_files)
            days, size = [], 0


def _entries(file: File) -> Iterator[Entry]:
    for table in file_tables(file.where, file.open):
        for number, record in table.rows():
            try:
                yield shaped(record, Entry, NAME)
            except InputError as error:
                raise InputError(f"{table.place(number)}: {error}") from None


def _content(file: File) -> bytes:
    if (file.size or 0) > LONGEST_ROW:
        raise InputError(f"{file.where} is over {LONGEST_ROW >> 20} MB, the limit for one day of one channel")
    return file.head(file.size or LONGEST_ROW)
