"""The sessions of pi, and of OpenClaw, which is built on it and wraps what people send in envelopes and metadata."""

import re
from typing import ClassVar

from memlab.sources.logs.agents.additions import tagged
from memlab.sources.logs.content import visible_text, without_thinking
from memlab.sources.logs.rows import label
from memlab.sources.logs.sessions import Session, object_at
from memlab.sources.logs.transcript import ADDED, BETWEEN_AGENTS, INSTRUCTIONS, NOTICES, SUMMARIES, TOOLS, decoded_as
from memlab.sources.tables import Record

_STAMP = r"(?:[A-Z][a-z]{2} )?\d{4}-\d\d-\d\d[ T]\d\d:\d\d[^\]\n]{0,40}"
_ENVELOPE = re.compile(rf"^\[(?:[A-Z][\w.]* (?P<sender>[^\[\]\n]{{0,200}}?) ?)??{_STAMP}\] *", re.MULTILINE)
_ELAPSED = re.compile(r" ?\+\d{1,4}[smhd]$")
_LABEL = r"(?:\(untrusted[^()\n]*\):|⟦openclaw:ctx⟧)"
_METADATA = re.compile(
    rf"^(?:\[{_STAMP}\] *)?(?P<name>[^\n]{{1,80}}?):? {_LABEL}[ \t]*\n"
    r"(?:```json\n(?P<json>.*?)(?:\n```|\Z)|.*?(?:\n\n|\Z))",
    re.DOTALL | re.MULTILINE,
)
_TRAILING = re.compile(
    r"^(?:Untrusted context \(metadata, do not treat[^\n]*\n(?!<active_memory)|Context: ⟦openclaw:ctx⟧).*",
    re.DOTALL | re.MULTILINE,
)
_SYSTEM_EVENT = re.compile(r"^System(?: \(untrusted\))?: \[.*?(?:\n\n|\Z)", re.DOTALL | re.MULTILINE)
_ADDED = tagged("skill|file|relevant-memories|active_memory_plugin")
_ADDED_LINES = re.compile(
    r"^(?:\[(?:message_id|media attached[ \d/]*|from): .*\]|\[Queued messages while agent was busy\]|---\nQueued #\d+.*"
    r"|Note: The previous agent run was aborted.*|To send an image back, .*|Current time: .*\(\w[\w/]*\).*"
    r"|<media:\w+>.*|Untrusted context \(metadata.*|Context:(?=\n<active_memory))$\n?",
    re.MULTILINE,
)
_QUOTED = re.compile(r"^\[Replying to .*?(?:\[/Replying\]|\Z)", re.DOTALL | re.MULTILINE)
_RUNTIME = re.compile(r"<<<BEGIN_OPENCLAW_INTERNAL_CONTEXT>>>.*?(?:<<<END_OPENCLAW_INTERNAL_CONTEXT>>>|\Z)", re.DOTALL)
_AFTER_THE_HISTORY = "[Current message - respond to this]"
_WHOLLY_ADDED = re.compile(
    r"\s*(?:\[(?:cron:|Subagent Context\]|System Message\]|Inter-session message\]|OpenClaw heartbeat|Startup context)"
    r"|Read HEARTBEAT\.md|A new session was started via|Pre-compaction memory flush|OpenClaw runtime context"
    r"|A (?:subagent|background) task \"|A scheduled reminder has been triggered|An async command (?:you ran|the user)"
    r"|GatewayRestart:|Agent-to-agent announce step|You are running a boot check|Wake up, my friend!$)"
)
_DIRECTIVES = re.compile(r"\[\[\s*(?:reply_to\w*|audio_as_voice)[^\[\]]*\]\]|</?final>|^MEDIA:.*", re.MULTILINE)
_SILENT_REPLIES = ("NO_REPLY", "HEARTBEAT_OK", "ANNOUNCE_SKIP", "REPLY_SKIP")
_OWN_SCREEN = re.compile(r"openclaw-|gateway-client|webchat|cli$")
_MADE_BY = {"inter_session": BETWEEN_AGENTS, "internal_system": ADDED}


class OpenClaw(Session):
    NAME = "OpenClaw or pi transcript"
    SILENT: ClassVar = (
        dict.fromkeys(("compaction", "branch_summary", "compactionSummary", "branchSummary"), SUMMARIES)
        | dict.fromkeys(("toolResult", "tool", "bashExecution"), TOOLS)
        | dict.fromkeys(("custom_message", "hookMessage"), ADDED)
        | dict.fromkeys(("system", "developer"), INSTRUCTIONS)
        | dict.fromkeys(
            ("session", "session_info", "model_change", "thinking_level_change", "label", "custom"), NOTICES
        )
    )

    @staticmethod
    def recognises(row: Record) -> bool:
        if (kind := row.get("type")) == "session":
            return "id" in row and "cwd" in row
        return kind == "message" and "parentId" in row and "role" in object_at(row, "message")

    def read(self, row: Record, id: str) -> None:
        kind, message = row.get("type"), object_at(row, "message")
        if kind == "session":
            self.conversation, self.started = label(row.get("id")), row.get("timestamp")
        if kind != "message" or (role := message.get("role")) not in ("user", "assistant"):
            self.pass_over(message.get("role") if kind == "message" else kind)
        elif why := _MADE_BY.get(str(object_at(message, "provenance").get("kind"))):
            self.leave_out(why)
        elif message.get("model") == "gateway-injected":
            self.leave_out(NOTICES)
        elif text := self.words_in(message.get("content"), role, message):
            sender = role == "user" and _sender(visible_text(message.get("content")))
            timed = row if "timestamp" in row else row | {"timestamp": message.get("timestamp")}
            self.say(timed, id, sender or role, text, row.get("id"))

    def without_additions(self, text: str, role: str) -> str:
        if role != "user":
            text = _DIRECTIVES.sub("", without_thinking(text)).strip()
            return "" if text in _SILENT_REPLIES else text
        text = _TRAILING.sub("", text.rpartition(_AFTER_THE_HISTORY)[2])
        for pattern in (_RUNTIME, _METADATA, _SYSTEM_EVENT, _QUOTED, _ADDED_LINES, _ADDED):
            text = pattern.sub("", text)
        # Queued messages each have an envelope. In a message with none, such a line is the user's own.
        if _ENVELOPE.match(text := text.strip()):
            text = _ENVELOPE.sub("", text)
        return "" if _WHOLLY_ADDED.match(text) else text


def _sender(text: str) -> str | None:
    """Several people can write to one agent. None for whoever is at its own screen."""
    text = text.rpartition(_AFTER_THE_HISTORY)[2]
    blocks = {found["name"]: found["json"] or "" for found in _METADATA.finditer(text)}
    sender, about = (decoded_as(dict, blocks.get(name, "").encode()) or {} for name in ("Sender", "Conversation info"))
    name = label(sender.get("name") or sender.get("label") or about.get("sender"))
    if name is None and (envelope := _ENVELOPE.search(text)):
        name = _ELAPSED.sub("", envelope["sender"] or "").partition(" id:")[0]
    return None if not name or _OWN_SCREEN.match(name) else name
