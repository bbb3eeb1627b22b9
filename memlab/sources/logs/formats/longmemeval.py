"""LongMemEval: each question holds one user's whole history, as three parallel lists."""

import re
from typing import Any

from msgspec import Struct

from memlab.errors import InputError
from memlab.sources.logs.content import silence_of, visible_text
from memlab.sources.logs.transcript import Transcript
from memlab.sources.tables import Record
from memlab.sources.times.cells import chronologically, read_time

NAME = "LongMemEval file"

_WEEKDAY = re.compile(r" ?\(\w+\)")


class Said(Struct, gc=False):
    role: str | None = None
    content: Any = None


class Question(Struct, gc=False):
    haystack_sessions: list[list[Said]]
    haystack_dates: list[str | None] | None = None
    haystack_session_ids: list[str | int | None] | None = None
    question_id: str | int | None = None


SHAPE = Question


def recognises(record: Record) -> bool:
    return "haystack_sessions" in record


def read(transcript: Transcript, question: Question, id: str) -> None:
    sessions, name = question.haystack_sessions, str(question.question_id or id)
    dates = question.haystack_dates or [None] * len(sessions)
    session_ids = question.haystack_session_ids or [None] * len(sessions)
    if not len(sessions) == len(dates) == len(session_ids):
        raise InputError("haystack_sessions, haystack_dates and haystack_session_ids differ in length")
    times = [read_time(_WEEKDAY.sub("", cell or "")) for cell in dates]
    # A session's id can recur with another date, so turns are numbered by position.
    for place in sorted(range(len(sessions)), key=lambda place: chronologically(times[place])):
        extra = {"session": session_ids[place]}
        for number, said in enumerate(sessions[place], 1):
            if why := silence_of(said.role):
                transcript.left_out[why] += 1
                continue
            turn_id, text = f"{name}.{place + 1}.{number}", visible_text(said.content)
            transcript.add(turn_id, text, times[place], "haystack_dates", name, said.role, extra=extra, own_id=False)
