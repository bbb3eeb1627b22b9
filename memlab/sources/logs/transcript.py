"""What every format writes into: turns placed in their speakers' zones, and a count of what was left out."""

import re
from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from datetime import UTC, datetime, timedelta, timezone, tzinfo
from functools import lru_cache
from typing import Any, TypeVar

import msgspec

from memlab.errors import InputError
from memlab.sources.fields.names import words
from memlab.sources.tables import Record
from memlab.sources.times.cells import (
    ORDINARY_YEARS,
    PLAIN_EPOCHS,
    SERIAL_ORIGIN,
    UnreadableTime,
    as_instant,
    is_sentinel,
    read_time,
)
from memlab.temporal import DateOrder, Turn
from memlab.temporal.calendar import UNKNOWN_ZONE

Shape = TypeVar("Shape")
ReadRecord = Callable[[Record, str], None]
"""Adds a record's messages to a transcript. The string is the id to give a message that has none."""

LONGEST_MESSAGE = 1_000_000
ONE_ACCOUNT = "account"
"""The user of an export that holds one person's conversations and does not name them."""
PART_NUMBER = re.compile(r"(?<=conversations)[-_]\d+$")
"""A large export comes in several files."""
NO_ZONE = timezone(timedelta(0), "UTC, as a label")
"""The zone of a wall clock that came with none. Its calendar day is known, though its instant is not."""

EMPTY = "empty"
INSTRUCTIONS = "system prompts"
TOOLS = "tool traffic"
REASONING = "reasoning"
NOTICES = "notices"
ATTACHMENTS = "attachments"
OTHER_BRANCH = "on abandoned branches"
ADDED = "added by the client"
SUMMARIES = "summaries of earlier talk"
BETWEEN_AGENTS = "between agents"
RESTATED = "repeats of a message that was read"
UNKNOWN = "of unknown type"

NOT_READ = "is not a format that memlab reads"
NO_MESSAGES = (
    "holds no messages in a format that memlab reads: role/content messages, agents' transcripts, e-mail, exports of "
    "ChatGPT, Claude, Gemini, Slack, WhatsApp, Discord or Telegram, LoCoMo, LongMemEval, or a table with a text column"
)


def unknown(kind: object) -> str:
    """Why a row of a type that memlab does not know is left out."""
    return "with no type" if kind is None else f"{UNKNOWN} {str(kind)[:40]!r}"


class NotALog(InputError):
    """A file or a row that is well formed but holds no message."""


@dataclass(frozen=True)
class Origin:
    """What reading a part of a file needs to know about the whole, and about the user's options.

    `conversation` and `id_prefix` make up the ids that the file does not give. `export` names the file's format,
    where its records are whole conversations of one export. `client` names it where its rows are a session's.
    `has_events` says that a row may well hold no text.
    `account` is the id that a file beside the export gives its owner.
    `offsets_vary` says that the timestamps' offsets are not one server's, and so are the speakers' own.
    """

    conversation: str | None = None
    id_prefix: str = ""
    zone: tzinfo | None = None
    date_order: DateOrder | None = None
    fields: Mapping[str, str] = field(default_factory=dict)
    serial_origin: datetime = SERIAL_ORIGIN
    export: str | None = None
    has_events: bool = False
    account: str | None = None
    offsets_vary: bool = False
    client: str | None = None

    def placed(self, cell: object, field: str, zone: tzinfo | None = None) -> tuple[datetime | None, bool]:
        """A cell's time in the speaker's zone, and whether that is known. `zone` is the one that the file names."""
        own_zone, zone = zone, zone or self.zone
        if (type(cell) is float or type(cell) is int) and PLAIN_EPOCHS[0] < cell < PLAIN_EPOCHS[1]:
            return datetime.fromtimestamp(cell, zone or UNKNOWN_ZONE), zone is not None
        try:
            time = read_time(cell, self.date_order, self.serial_origin, zone, past=True)
        except UnreadableTime as error:
            raise type(error)(f"field {field!r}: {error}") from None
        if time is None or (time.year not in ORDINARY_YEARS and is_sentinel(time)):
            return None, zone is not None
        if type(time) is not datetime and isinstance(time, datetime):
            # pandas' and pendulum's kinds have arithmetic of their own.
            time = datetime.combine(time, time.timetz())
        if isinstance(time, datetime) and time.tzinfo is None and _says_utc(field):
            time = time.replace(tzinfo=UTC)
        if not isinstance(time, datetime) or time.tzinfo is None:
            return as_instant(time, zone or NO_ZONE), zone is not None
        # Z and +00:00 say nothing of where the speaker was, and the user's zone comes before a server's.
        is_named = getattr(time.tzinfo, "key", "UTC") not in ("UTC", "Etc/UTC")
        if own_zone is None and (is_named or (time.utcoffset() and (zone is None or self.offsets_vary))):
            return time, True
        return time.astimezone(zone or UNKNOWN_ZONE), zone is not None


@lru_cache(maxsize=1024)
def _says_utc(field: str) -> bool:
    """As "Created (UTC)" does, and "Created (UTC+2)" does not."""
    return words(field)[-1:] in (("utc",), ("gmt",))


class Transcript:
    """`formats` says what the input was taken for. `accounts` has each conversation's account id, if any."""

    def __init__(self, origin: Origin) -> None:
        self.origin = origin
        self.turns: list[Turn] = []
        self.left_out: Counter[str] = Counter()
        self.formats: dict[str, None] = {}
        self.accounts: dict[str | None, str] = {}

    def add(
        self,
        id: str,
        text: str,
        time: object,
        time_field: str,
        conversation: str | None,
        speaker: str | None,
        user: str | None = None,
        zone: tzinfo | None = None,
        extra: dict[str, Any] | None = None,
        *,
        own_id: bool,
    ) -> None:
        """`time` is a cell as the file has it, and `zone` the speaker's own where the file names one."""
        text = text.strip()
        if not text:
            self.left_out[EMPTY] += 1
            return
        if len(text) > LONGEST_MESSAGE:
            raise InputError(
                f"a message of {len(text):,} characters is over the limit of {LONGEST_MESSAGE:,}: split it"
            )
        origin = self.origin
        moment, zone_known = origin.placed(time, time_field, zone)
        conversation = conversation or origin.conversation
        export = None
        if user is ONE_ACCOUNT and origin.id_prefix:
            export = origin.account or PART_NUMBER.sub("", origin.conversation or "")
        turn = Turn(id, text, moment, conversation, speaker, user, zone_known, extra, own_id, origin.date_order, export)
        self.turns.append(turn if moment else msgspec.structs.replace(turn, zone=zone or origin.zone))


class Chunk(ABC):
    """A part of a log that is not yet decoded. It can be pickled, so that a worker does the decoding."""

    @abstractmethod
    def read(self) -> Transcript: ...


def shaped(value: object, shape: type[Shape], name: str) -> Shape:
    try:
        return msgspec.convert(value, shape)
    except msgspec.ValidationError as error:
        raise InputError(f"not as expected in a {name}: {error}") from None


def decoded_as(shape: type[Shape], data: bytes) -> Shape | None:
    """JSON decoded straight into `shape`, which skips the keys that are not needed. None where it does not fit."""
    try:
        return msgspec.json.decode(data, type=shape)
    except (ValueError, RecursionError):
        return None
