"""Claude Code's transcripts, in which every row names its session."""

import re
from typing import ClassVar

from memlab.sources.logs.agents.additions import tagged
from memlab.sources.logs.content import without_thinking
from memlab.sources.logs.sessions import Session, object_at
from memlab.sources.logs.transcript import ADDED, BETWEEN_AGENTS, NOTICES, SUMMARIES
from memlab.sources.tables import Record

_FLAGS = {
    "isSidechain": BETWEEN_AGENTS,
    "isMeta": ADDED,
    "isApiErrorMessage": NOTICES,
    "isCompactSummary": SUMMARIES,
}
_ADDED = tagged(
    r"system-reminder|(?:local-)?command-\w+|bash-(?:input|std\w+)|ide_\w+|environment_context",
    r"[\w-]+-hook|(?:task|bash|agent)-notification|teammate-message|fork-boilerplate|tick",
)
_WHOLLY_ADDED = re.compile(
    r"\s*(?:<(?:task|bash|agent)-notification>|This session is being continued from a previous conversation"
    r"|Caveat: The messages below were generated|Stop hook feedback:|Base directory for this skill:)"
)
_INTERRUPTED = re.compile(r"\A\[Request interrupted by user[^\]]*\]")
_ARGUMENTS = re.compile(r"<command-args>([^<]*)</command-args>")
_NOTE = re.compile(r"</?user-memory-input>")


def why_flagged(row: Record) -> str | None:
    return _FLAGS.get(next(filter(row.get, _FLAGS), ""))


def without_additions(text: str, role: str) -> str:
    if role != "user":
        return without_thinking(text)
    if "<" in text:
        # A notification goes on after its closing tag, with advice for the model.
        if _WHOLLY_ADDED.match(text):
            return ""
        is_a_prompt = text.lstrip().startswith("<command-message>")
        arguments = _ARGUMENTS.search(text) if is_a_prompt else None
        text = _NOTE.sub("", _ADDED.sub("", text)) + (arguments[1] if arguments else "")
    return "" if _WHOLLY_ADDED.match(text) else _INTERRUPTED.sub("", text)


class ClaudeCode(Session):
    NAME = "Claude Code transcript"
    ROWS_STAND_ALONE = True
    SILENT: ClassVar = {"summary": SUMMARIES, "attachment": ADDED} | dict.fromkeys(
        (
            *("system", "progress", "queue-operation", "file-history-snapshot", "file-history-delta", "last-prompt"),
            *("custom-title", "ai-title", "agent-name", "agent-setting", "permission-mode", "pr-link"),
            "bridge-session",
        ),
        NOTICES,
    )

    @staticmethod
    def recognises(row: Record) -> bool:
        if "sessionId" not in row and "parentUuid" not in row:
            return "leafUuid" in row and row.get("type") == "summary"
        kind = row.get("type")
        return "attachment" in row if kind == "attachment" else kind in ("user", "assistant") and _has_message(row)

    def read(self, row: Record, id: str) -> None:
        if (kind := row.get("type")) in ("user", "assistant"):
            message = object_at(row, "message")
            self._read_message(row, id, kind, message, message.get("content") or message.get("parts"))
            return
        attachment = object_at(row, "attachment")
        if attachment.get("type") == "queued_command" and attachment.get("commandMode") in (None, "prompt"):
            self._read_message(row, id, "user", attachment, attachment.get("prompt"))
        else:
            self.pass_over(kind)

    def _read_message(self, row: Record, id: str, role: str, message: Record, content: object) -> None:
        origin = row.get("origin") or message.get("origin")
        source = origin.get("kind") if isinstance(origin, dict) else None
        if why := why_flagged(row):
            self.leave_out(why)
        elif message.get("isMeta") or message.get("model") == "<synthetic>" or source not in (None, "human", "channel"):
            self.leave_out(ADDED)
        else:
            self.say(row, id, role, self.words_in(content, role, message), row.get("uuid") or row.get("id"))

    def without_additions(self, text: str, role: str) -> str:
        return without_additions(text, role)


def _has_message(row: Record) -> bool:
    return isinstance(message := row.get("message"), dict) and "role" in message
