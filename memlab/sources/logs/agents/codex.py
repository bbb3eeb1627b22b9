"""Codex's rollouts. Most messages are in them twice: as an item for the model, and as an event for the screen."""

import re
from collections import Counter
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from typing import Any, ClassVar

from memlab.errors import InputError
from memlab.sources.logs.agents.additions import tagged
from memlab.sources.logs.content import silence_of
from memlab.sources.logs.rows import label
from memlab.sources.logs.sessions import Session, object_at
from memlab.sources.logs.transcript import (
    BETWEEN_AGENTS,
    NOTICES,
    REASONING,
    RESTATED,
    SUMMARIES,
    TOOLS,
    Transcript,
    unknown,
)
from memlab.sources.tables import Record
from memlab.sources.times.cells import as_instant, read_time
from memlab.temporal.calendar import zone_named

LONGEST_PAUSE_IN_A_COPY = timedelta(seconds=0.5)

_ROLE_OF_EVENT = {
    "user_message": "user",
    "agent_message": "assistant",
    "UserMessage": "user",
    "AgentMessage": "assistant",
}
_ADDED = tagged(
    r"user_instructions|environment_context|INSTRUCTIONS|skill|user_shell_command|user_action|turn_aborted|hook_prompt",
    r"\w+_notification|recommended_plugins|codex_internal_context|goal_context|external_\w+|oai-mem-citation",
)
_ADDED_LINES = re.compile(
    r"^(?:# AGENTS\.md instructions\b|Warning: (?:apply_patch was requested via|The maximum number of unified exec)).*"
    r"|^</?image\b[^<>\n]*>$",
    re.MULTILINE,
)
_SUMMARY = "Another language model started to solve this problem"
_AFTER_THE_EDITORS_CONTEXT = "## My request for Codex:"
_TOOL = re.compile(r"_call|_output$|^(?:exec|patch|mcp|web_search|image_generation|view_image|collab)_")


class Codex(Session):
    NAME = "Codex transcript"
    SILENT: ClassVar = (
        dict.fromkeys(("compacted", "compaction", "compaction_summary", "context_compacted"), SUMMARIES)
        | dict.fromkeys(("reasoning", "agent_reasoning", "agent_reasoning_raw_content"), REASONING)
        | dict.fromkeys(("inter_agent_communication", "inter_agent_communication_metadata"), BETWEEN_AGENTS)
        | {"agent_message": BETWEEN_AGENTS}
        | dict.fromkeys(
            (
                *("state", "world_state", "turn_context", "ghost_snapshot", "token_count", "error", "item_completed"),
                *("task_started", "task_complete", "turn_started", "turn_complete", "turn_aborted", "undo_completed"),
                *("entered_review_mode", "exited_review_mode", "thread_rolled_back", "thread_name_updated"),
            ),
            NOTICES,
        )
    )

    def __init__(self, transcript: Transcript) -> None:
        super().__init__(transcript)
        self._is_subagent = False
        self._parent: str | None = None
        self._copied_until: datetime | None = None
        self._last_role = ""
        self._seen_once: Counter[tuple[bool, int]] = Counter()

    @staticmethod
    def recognises(row: Record) -> bool:
        if "payload" in row:
            return row.get("type") in ("session_meta", "response_item", "event_msg")
        return row.get("record_type") == "state" or row.keys() - {"git"} == {"id", "timestamp", "instructions"}

    def read(self, row: Record, id: str) -> None:
        # Until September 2025 the items stood bare, with no time of their own.
        kind, item = row.get("type") or row.get("record_type"), object_at(row, "payload") or row
        if self._copied_until:
            self._follow_copy(row)
        if kind == "session_meta" or (kind is None and "id" in row and "role" not in row):
            self._begin(row, item)
        elif kind == "event_msg":
            self._read_event(row, id, item)
        elif "role" in item and kind in ("response_item", "message", None):
            self._read_message(row, id, str(item["role"]), item.get("content"), item, is_event=False)
        else:
            if kind == "turn_context":
                self._take_zone(item.get("timezone"))
            self.pass_over(item.get("type") if kind == "response_item" else kind)

    def pass_over(self, kind: object) -> None:
        if _TOOL.search(str(kind)):
            self.leave_out(TOOLS)
        else:
            super().pass_over(kind)

    def without_additions(self, text: str, role: str) -> str:
        if role == "user":
            text = "" if text.startswith(_SUMMARY) else text.rpartition(_AFTER_THE_EDITORS_CONTEXT)[2]
        return _ADDED_LINES.sub("", _ADDED.sub("", text) if "<" in text else text)

    def _begin(self, row: Record, header: Record) -> None:
        self.leave_out(NOTICES)
        if self._copied_until and label(header.get("id")) == self._parent:
            return
        self.conversation, self.started = label(header.get("id")), header.get("timestamp") or row.get("timestamp")
        self.zone, self._last_role = None, ""
        self._is_subagent = "subagent" in object_at(header, "source")
        self._parent = label(header.get("forked_from_id"))
        self._copied_until = _instant(row) if self._parent else None

    def _follow_copy(self, row: Record) -> None:
        """A fork opens with its parent's rows, all written at once, and stamped with the time of the fork."""
        time, last = _instant(row), self._copied_until
        self._copied_until = time if time and last and time - last <= LONGEST_PAUSE_IN_A_COPY else None

    def _take_zone(self, name: object) -> None:
        """It is the zone of the computer, which may be a server, so the user's option comes first."""
        if isinstance(name, str) and self.transcript.origin.zone is None and not name.endswith(("UTC", "GMT")):
            with suppress(InputError):
                self.zone = zone_named(name)

    def _read_event(self, row: Record, id: str, event: Record) -> None:
        item = object_at(event, "item") if event.get("type") == "item_completed" else event
        if not (role := _ROLE_OF_EVENT.get(str(item.get("type")))) or item.get("kind") not in (None, "plain"):
            self.pass_over("state" if role else event.get("type"))
        else:
            self._read_message(row, id, role, item.get("message") or item.get("content"), item, is_event=True)

    def _read_message(self, row: Record, id: str, role: str, content: Any, item: Record, *, is_event: bool) -> None:
        if role not in ("user", "assistant"):
            self.leave_out(silence_of(role) or unknown(role))
        elif self._is_subagent:
            self.leave_out(BETWEEN_AGENTS)
        elif (text := self.words_in(content, role, item)) and self._is_twin(role, text, is_event):
            self.leave_out(RESTATED)
        else:
            self.say(row, id, role, text, item.get("id"), timed=self._copied_until is None)

    def _is_twin(self, role: str, text: str, is_event: bool) -> bool:
        """Whether the other kind of row has given these words, since the other side last spoke."""
        if role != self._last_role:
            self._last_role = role
            self._seen_once.clear()
        words = hash("".join(text.split()))
        if self._seen_once[not is_event, words]:
            self._seen_once[not is_event, words] -= 1
            return True
        self._seen_once[is_event, words] += 1
        return False


def _instant(row: Record) -> datetime | None:
    time = read_time(row.get("timestamp"))
    return as_instant(time, UTC) if time else None
