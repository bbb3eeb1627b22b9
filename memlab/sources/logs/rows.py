"""One message a row: plain JSON Lines, role/content messages, and tables of messages or tickets."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from datetime import tzinfo
from functools import partial
from typing import Any

from memlab.errors import InputError
from memlab.sources.fields.logs import fields_of
from memlab.sources.fields.names import keyword
from memlab.sources.logs.content import HIDDEN_KEYS, silence_of, visible_text, why_empty, without_thinking
from memlab.sources.logs.transcript import NOT_READ, NOTICES, NotALog, ReadRecord, Transcript, unknown
from memlab.sources.logs.unread import refuse_if_questions
from memlab.sources.tables import KeyPath, Record, pluck
from memlab.temporal.calendar import zone_named

_NO_FIELD = "\0"
_SHOWN_ROLES = ("text", "write", "speaker", "conversation")
_CONSUMED_ROLES = (*_SHOWN_ROLES, "id", "clock")
_ROLE_OF_TYPE = {"human": "user", "ai": "assistant"} | {role: role for role in ("user", "assistant", "system", "tool")}
_KINDS_OF_EVENT = ("type", "event", "event_type", "kind", "role")
_OPENS_WITH_A_DATE = re.compile(r"\d{4}[-/.]|\d{8}")
_HAS_AN_HOUR = re.compile(r"\d[:T]\d|\d,? \d\d?[.h]\d\d|\d ?[AaPp]\.?[Mm]\b")


@dataclass
class Setting:
    """What a conversation tells about its messages. A message's own fields come first."""

    time: object = None
    time_field: str = ""
    conversation: str | None = None
    user: str | None = None
    zone: tzinfo | None = None
    id: str | None = None

    def become(self, other: "Setting") -> None:
        vars(self).update(vars(other))


@dataclass
class Layout:
    """Where the rows of one shape keep each role. A nested field goes by its dotted path."""

    names: dict[str, str]
    nested: dict[str, KeyPath]

    @classmethod
    def of(cls, record: Record, chosen: Mapping[str, str]) -> "Layout":
        return cls(*fields_of(record, chosen))

    @property
    def is_chat(self) -> bool:
        """Whether `role` is a chat API's. Beside a speaker's name it may be a job, such as developer."""
        role = self.names.get("role")
        return role is not None and (role == self.names.get("speaker") or self.names.get("text") == "content")

    def silence_of(self, role: object) -> str | None:
        why = silence_of(role)
        return None if why and not self.is_chat and keyword(str(role)) == "developer" else why

    def described(self) -> str:
        shown = ", ".join(f"{role}={self.names[role]}" for role in _SHOWN_ROLES if role in self.names)
        return f"messages ({shown})"

    def others(self, keys: Iterable[str]) -> list[str]:
        """The keys to carry over into the output."""
        consumed = {self.names.get(role) for role in _CONSUMED_ROLES} - {self.names.get("owner")}
        if self.is_chat:
            consumed |= {self.names["role"], *HIDDEN_KEYS}
        return [key for key in keys if key not in consumed]

    def flattened(self, record: Record) -> Record:
        return record | {name: pluck(record, path) for name, path in self.nested.items()}

    def setting(self, record: Record) -> Setting:
        """Read `record` as the wrapper around some messages."""
        cell, name = (self.flattened(record) if self.nested else record).get, self.names.get
        zone = cell(name("zone", _NO_FIELD))
        return Setting(
            cell(time_field := name("write", _NO_FIELD)),
            time_field,
            label(cell(name("conversation", _NO_FIELD))),
            label(cell(name("owner", _NO_FIELD))),
            None if zone is None else _zone(zone, "tz"),
        )


def label(cell: Any) -> str | None:
    """An id or a name as text. An object, such as an author, gives its name."""
    if cell is None or type(cell) is str:
        return (cell and cell.strip()) or None
    if isinstance(cell, dict):
        cell = next(filter(None, map(cell.get, ("name", "username", "role", "id", "$oid", "email"))), None)
    if cell is None or cell != cell or isinstance(cell, list | dict):
        return None
    return str(int(cell) if type(cell) is float and cell.is_integer() else cell).strip() or None


def _zone(cell: object, field: str) -> tzinfo | None:
    try:
        return zone_named(name) if (name := label(cell)) else None
    except InputError as error:
        raise InputError(f"field {field!r}: {error}") from None


def _joined(day: object, clock: object) -> object:
    """A date and a time of day from two columns. Some tables give the whole time in one of them."""
    if not clock or clock != clock or isinstance(clock, int | float) or day != day:
        return day
    if not day or _OPENS_WITH_A_DATE.match(str(clock)) or str(clock).startswith(str(day)):
        return day if _HAS_AN_HOUR.search(str(day)) else clock
    # A data frame or a database holds a date as its midnight.
    spelled = str(day).removesuffix(" 00:00:00")
    return day if _HAS_AN_HOUR.search(spelled) else f"{spelled} {clock}"


def reader(sample: Record, transcript: Transcript, setting: Setting | None = None) -> ReadRecord:
    """A reader for the rows that have `sample`'s keys. The caller may change `setting` between rows."""
    if sample.keys() == {"type", "data"}:
        return partial(_read_langchains, _reader({"role": None, "content": None}, transcript, setting), transcript)
    read = _reader(sample, transcript, setting)
    if not is_typed(sample):
        return read
    read_with_role = _reader({**sample, "role": None}, transcript, setting)

    def read_typed(record: Record, id: str) -> None:
        if role := _ROLE_OF_TYPE.get(keyword(str(record["type"]))):
            read_with_role({**record, "role": role}, id)
        elif "sessionId" in record and record["type"] != "message":
            transcript.left_out[unknown(record["type"])] += 1
        else:
            read(record, id)

    return read_typed


def _read_langchains(read: ReadRecord, transcript: Transcript, record: Record, id: str) -> None:
    """`messages_to_dict` gives each message as its type and its data."""
    if (role := _ROLE_OF_TYPE.get(keyword(str(record["type"])))) and isinstance(record["data"], dict):
        read({"role": role, "content": record["data"].get("content")}, id)
    else:
        transcript.left_out[why_empty(None, record, unknown(record["type"]))] += 1


def is_typed(sample: Record) -> bool:
    """LangChain's messages, and the rows of an agent's transcript that are not speech, have a type for a role."""
    return "type" in sample and "content" in sample and "role" not in sample


def _reader(sample: Record, transcript: Transcript, setting: Setting | None) -> ReadRecord:
    layout = Layout.of(sample, transcript.origin.fields)
    names = layout.names
    if "text" not in names:
        return partial(_without_text, transcript)
    if "text" not in transcript.origin.fields:
        refuse_if_questions(sample, names["text"], "write" in names)
    if setting is None:
        transcript.formats[layout.described()] = None
    around = setting or Setting()
    text_key, time_key, speaker_key, conversation_key, id_key, clock_key, role_key, user_key, zone_key = (
        names.get(role, _NO_FIELD) for role in (*_CONSUMED_ROLES, "role", "owner", "zone")
    )
    has_role, has_clock, has_user, has_zone = (role in names for role in ("role", "clock", "owner", "zone"))
    nested, others, add, left_out = layout.nested, layout.others(sample), transcript.add, transcript.left_out

    def read(record: Record, id: str) -> None:
        cell = (layout.flattened(record) if nested else record).get
        if has_role and (why := layout.silence_of(cell(role_key))):
            left_out[why] += 1
            return
        text, time, speaker, conversation = cell(text_key), cell(time_key), cell(speaker_key), cell(conversation_key)
        if type(text) is not str and not (text := visible_text(text, text_key)):
            left_out[why_empty(cell(text_key), record)] += 1
            return
        if has_role and cell(role_key) != "user":
            text = without_thinking(text)
        if has_clock:
            time = _joined(time, cell(clock_key))
        own_id = cell(id_key)
        own_id = (own_id if type(own_id) is str else own_id is not None and label(own_id)) or around.id
        add(
            own_id or id,
            text,
            time or around.time,
            time_key if time else around.time_field,
            (conversation if type(conversation) is str else conversation is not None and label(conversation))
            or around.conversation,
            speaker.strip() or None if type(speaker) is str else label(speaker),
            (has_user and label(cell(user_key))) or around.user,
            (has_zone and _zone(cell(zone_key), zone_key)) or around.zone,
            {key: record[key] for key in others} if others else None,
            own_id=bool(own_id),
        )

    return read


def _without_text(transcript: Transcript, record: Record, _id: str) -> None:
    kind = next((record[key] for key in _KINDS_OF_EVENT if isinstance(record.get(key), str)), None)
    if transcript.origin.has_events or kind is not None:
        otherwise = NOTICES if kind is None or "role" in record else unknown(kind)
        transcript.left_out[silence_of(record.get("role")) or why_empty(None, record, otherwise)] += 1
        return
    subject = next((key for key in record if key.lower() == "subject"), None)
    is_a_ticket = subject and any(
        keyword(key).startswith(("requester", "assignee", "status", "ticket")) for key in record
    )
    hint = f" (Zendesk's CSV export leaves comments out; to read subjects, pass --field 'text={subject}')"
    raise NotALog(
        f"no field 'text', or one like it, among {', '.join(record)[:300] or 'no fields'}, so this {NOT_READ}: "
        f"if a field holds the messages, name it, as in --field text=NAME{hint if is_a_ticket else ''}"
    )
