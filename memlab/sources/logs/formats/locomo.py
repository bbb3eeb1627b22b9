"""LoCoMo: numbered sessions that each have one wall clock. Its summaries and questions give away the answers."""

import re
from typing import Any

from msgspec import Struct

from memlab.sources.logs.rows import label
from memlab.sources.logs.transcript import Transcript, shaped
from memlab.sources.tables import Record
from memlab.sources.times.cells import read_time

NAME = "LoCoMo file"
SHAPE = Record

_SESSION = re.compile(r"session_(\d{1,9})")
_CLOCK_FIRST = re.compile(r"\s*(\d\d?:\d\d ?[ap]m) on (.+)", re.IGNORECASE)


class Said(Struct, gc=False):
    speaker: str | None = None
    dia_id: str | None = None
    text: str | None = None


def _sessions_of(record: Record) -> Record:
    return record["conversation"] if isinstance(record.get("conversation"), dict) else record


def recognises(record: Record) -> bool:
    return "speaker_a" in _sessions_of(record) and any(map(_SESSION.match, _sessions_of(record)))


def read(transcript: Transcript, record: Record, id: str) -> None:
    sessions, file = _sessions_of(record), transcript.origin.conversation
    conversation = label(record.get("sample_id")) or (file if id.rpartition(":")[2] == "1" else f"{file}:{id}")
    for _, key in sorted((int(found[1]), key) for key in sessions if (found := _SESSION.fullmatch(key))):
        field = f"{key}_date_time"
        time = _session_time(sessions.get(field))
        for place, said in enumerate(shaped(sessions[key] or [], list[Said], NAME), 1):
            turn_id = said.dia_id or f"{key}.{place}"
            transcript.add(turn_id, said.text or "", time, field, conversation, said.speaker, own_id=bool(said.dia_id))


def _session_time(cell: Any) -> Any:
    """'1:56 pm on 8 May, 2023', read once for the session."""
    if isinstance(cell, str) and (parts := _CLOCK_FIRST.fullmatch(cell)):
        return read_time(f"{parts[2]} {parts[1]}")
    return cell
