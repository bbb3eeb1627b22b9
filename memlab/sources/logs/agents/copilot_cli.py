"""Copilot CLI's events. A type is a family and a name, as in "tool.execution_start"."""

from typing import ClassVar

from memlab.sources.logs.agents.additions import tagged
from memlab.sources.logs.rows import label
from memlab.sources.logs.sessions import Session, object_at
from memlab.sources.logs.transcript import ADDED, BETWEEN_AGENTS, INSTRUCTIONS, NOTICES, REASONING, RESTATED, TOOLS
from memlab.sources.tables import Record

_ROLES = {"user.message": "user", "assistant.message": "assistant"}
_ADDED = tagged("skill-context|system_notification|current_datetime|reminder|system[-_]reminder|tagged_files")


class CopilotCli(Session):
    NAME = "Copilot CLI transcript"
    SILENT: ClassVar = (
        dict.fromkeys(("tool", "external_tool", "mcp", "permission", "hook", "skill", "user_input"), TOOLS)
        | dict.fromkeys(("assistant.reasoning", "assistant.reasoning_delta", "assistant.intent"), REASONING)
        | {"subagent": BETWEEN_AGENTS, "system.message": INSTRUCTIONS, "assistant.message_delta": RESTATED}
        | dict.fromkeys(("session", "abort", "model", "command", "system.notification"), NOTICES)
        | dict.fromkeys(("assistant.turn_start", "assistant.turn_end", "assistant.usage"), NOTICES)
    )

    @staticmethod
    def recognises(row: Record) -> bool:
        kind, data = row.get("type"), object_at(row, "data")
        return "sessionId" in data if kind == "session.start" else "content" in data and str(kind) in _ROLES

    def read(self, row: Record, id: str) -> None:
        kind, data = str(row.get("type")), object_at(row, "data")
        if kind == "session.start":
            self.conversation, self.started = label(data.get("sessionId")), row.get("timestamp")
        source = str(data.get("source") or "user")
        if (role := _ROLES.get(kind)) is None:
            family = kind.partition(".")[0]
            self.pass_over(family if family in self.SILENT else row.get("type"))
        elif row.get("agentId") or data.get("parentToolCallId") or source.startswith("agent-"):
            self.leave_out(BETWEEN_AGENTS)
        elif row.get("checkpoint") or data.get("phase") == "thinking":
            self.leave_out(RESTATED if row.get("checkpoint") else REASONING)
        elif data.get("isAutopilotContinuation") or source.startswith(("skill-", "system", "schedule-")):
            self.leave_out(ADDED)
        else:
            self.say(row, id, role, self.words_in(data.get("content"), role, data), row.get("id"))

    def without_additions(self, text: str, role: str) -> str:
        return _ADDED.sub("", text) if role == "user" else text
