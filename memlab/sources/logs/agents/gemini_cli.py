"""Gemini CLI's sessions: one JSON object, or JSON Lines in which a later row may restate or rewind a message."""

import re
from typing import ClassVar, NamedTuple

from memlab.sources.logs.agents.additions import tagged
from memlab.sources.logs.rows import label
from memlab.sources.logs.sessions import Session, object_at
from memlab.sources.logs.transcript import BETWEEN_AGENTS, NOTICES, OTHER_BRANCH, RESTATED, Transcript
from memlab.sources.tables import Record

_ROLES = {"user": "user", "gemini": "assistant"}
_ADDED = tagged("session_context|hook_context|state_snapshot")
_FILES = re.compile(r"--- Content from referenced files ---.*?(?:--- End of content ---|\Z)", re.DOTALL)
_WHOLLY_ADDED = ("This is the Gemini CLI. We are setting up the context", "System: Please continue.")


class _Message(NamedTuple):
    row: Record
    id: str
    role: str
    text: str


class GeminiCli(Session):
    NAME = "Gemini CLI transcript"
    SILENT: ClassVar = dict.fromkeys(("info", "warning", "error"), NOTICES)

    def __init__(self, transcript: Transcript) -> None:
        super().__init__(transcript)
        self._is_subagent = False
        self._held: dict[str, _Message] = {}
        self._added: set[str] = set()

    @staticmethod
    def recognises(row: Record) -> bool:
        if "sessionId" not in row:
            return row.get("type") == "gemini" and "content" in row
        listed = row.get("messages")
        first = listed[0] if isinstance(listed, list) and listed and isinstance(listed[0], dict) else {}
        is_typed = "role" not in first and "content" in first and first.get("type") in ("user", "gemini", "info")
        return "projectHash" in row or ("startTime" in row and is_typed)

    def read(self, row: Record, id: str) -> None:
        if "sessionId" in row and "type" not in row:
            self._begin(row, id)
        elif "$set" in row:
            # A checkpoint lists the history again. What is new in it is a summary, stamped with the present.
            self.leave_out(NOTICES)
            if not self._held and not self._added:
                self._read_listed(object_at(row, "$set"), id)
        elif "$rewindTo" in row:
            self._rewind(str(row["$rewindTo"]))
        else:
            self._read_message(row, id)

    def flush(self) -> None:
        for row, id, role, text in self._held.values():
            self.say(row, id, role, text, row.get("id"))
        self._added.update(key for key, message in self._held.items() if message.text)
        self._held.clear()

    def without_additions(self, text: str, role: str) -> str:
        return "" if text.startswith(_WHOLLY_ADDED) else _ADDED.sub("", _FILES.sub("", text))

    def _begin(self, header: Record, id: str) -> None:
        if (session := label(header["sessionId"])) != self.conversation:
            self.flush()
            self._added.clear()
        self.conversation, self.started = session, header.get("startTime")
        self._is_subagent = header.get("kind") == "subagent"
        self._read_listed(header, id)

    def _read_listed(self, holder: Record, id: str) -> None:
        listed = holder.get("messages")
        for place, message in enumerate(listed if isinstance(listed, list) else (), 1):
            self._read_message(message if isinstance(message, dict) else {}, f"{id}.{place}")

    def _read_message(self, row: Record, id: str) -> None:
        key, role = label(row.get("id")) or id, _ROLES.get(str(row.get("type")))
        if role is None:
            self.pass_over(row.get("type"))
        elif self._is_subagent or key in self._added:
            self.leave_out(BETWEEN_AGENTS if self._is_subagent else RESTATED)
        else:
            text = self.words_in(row.get("displayContent") or row.get("content"), role, row)
            if key in self._held and self._held[key].text:
                self.leave_out(RESTATED)
            self._held[key] = _Message({name: row[name] for name in row if name != "toolCalls"}, id, role, text)

    def _rewind(self, key: str) -> None:
        while key in self._held:
            _, message = self._held.popitem()
            self.transcript.left_out[OTHER_BRANCH] += bool(message.text)
