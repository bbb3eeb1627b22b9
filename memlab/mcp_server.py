"""The tools that `memlab mcp` gives an agent. None takes a path or a subject: both are fixed when the server starts."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from datetime import UTC, datetime
from importlib.metadata import version
from threading import Lock
from typing import Annotated, Any, Literal

from mcp.server import MCPServer
from mcp.server.mcpserver.exceptions import ToolError
from mcp.types import ToolAnnotations
from msgspec import to_builtins
from pydantic import Field

from memlab.errors import InputError, MemlabError
from memlab.extractor import read_question
from memlab.ledger import Hit, Ledger, Period
from memlab.ledger.core.instants import moment_of
from memlab.ledger.core.timelines import start_of
from memlab.ledger.recall.words import has_term
from memlab.preprocess import resolve_messages
from memlab.temporal import Bound
from memlab.temporal.bound import iso

LONGEST_TEXT = 100_000

Text = Annotated[str, Field(min_length=1, max_length=LONGEST_TEXT)]
SaidAt = Annotated[
    str,
    Field(description='When it was said: ISO 8601, such as 2026-01-19T09:30:00+01:00, or "now" if it was just said.'),
]
_READS = ToolAnnotations(read_only_hint=True, open_world_hint=False)
_ADDS = ToolAnnotations(read_only_hint=False, destructive_hint=False, open_world_hint=False)


def server_of(
    ledger: Ledger | None,
    subject: str,
    *,
    tz: str | None = None,
    date_order: str | None = None,
    language: str | None = None,
) -> MCPServer[Any]:
    """With no ledger it only dates text."""
    server: MCPServer[Any] = MCPServer("memlab", version=version("memlab"), log_level="WARNING")

    @server.tool(annotations=_READS)
    def date_text(text: Text, said_at: SaidAt) -> dict[str, Any]:
        """Spell out the dates in a text, so that "last Friday" still means the same day when it is read later."""
        with _as_tool_errors():
            resolved = resolve_messages(
                [_message(text, said_at, "user")], tz=tz, date_order=date_order, language=language
            )
            row = next((each.to_json() for each in resolved), {"dated_text": text, "claims": []})
        return {"dated_text": row["dated_text"], "claims": row["claims"]}

    if ledger is not None:
        _add_memory(server, ledger, subject, tz, date_order, language)
    return server


def _add_memory(
    server: MCPServer[Any], ledger: Ledger, subject: str, tz: str | None, date_order: str | None, language: str | None
) -> None:
    # Calls may overlap, and a turn must see the one before it.
    in_turn = Lock()

    @server.tool(annotations=_ADDS)
    def remember(text: Text, said_at: SaidAt, speaker: Literal["user", "assistant"] = "user") -> dict[str, Any]:
        """Store one message, in the speaker's own words. Its dates, and what it puts an end to, are read from them."""
        with _as_tool_errors(), in_turn:
            turn = _message(text, said_at, speaker)
            added = ledger.ingest([turn], subject=subject, tz=tz, date_order=date_order, language=language)
        return dict(to_builtins(added))

    @server.tool(annotations=_READS)
    def answer(
        question: Annotated[str, Field(description='In English, as the user would ask it: "Where do I live?"')],
        asked_at: Annotated[str | None, Field(description="ISO 8601. The default is the present.")] = None,
    ) -> dict[str, Any]:
        """Answer from what is remembered: when, how long, which came first, how many times, or what holds now or then.

        `facts` are what the answer rests on. Where it is "not known", `nearest` has the closest matches, which may be
        about something else.
        """
        asked_at = None if asked_at and _is_now(asked_at) else asked_at
        with _as_tool_errors():
            asked: dict[str, Any] = {"subject": subject, "limit": 5, "tz": tz, "date_order": date_order}
            reply = ledger.answer(question, asked_at=asked_at, **asked)
            nearest = [] if reply.hits else ledger.recall(question, asked_at=asked_at, **asked)
        facts = {"facts": list(map(_with_status, reply.hits)), "nearest": list(map(_with_status, nearest))}
        return {"answer": reply.text, "status": reply.status, **facts}

    def _about(words: str, limit: int) -> Sequence[Period]:
        """Without the turns that a search brings only for standing near a match."""
        hits = ledger.recall(f"{words} ever", subject=subject, limit=2 * limit, tz=tz, date_order=date_order)
        terms = read_question(words, datetime.now(UTC)).terms
        return [hit for hit in hits if not terms or any(has_term(hit.fact, term) for term in terms)][:limit]

    @server.tool(annotations=_READS)
    def history(
        about: Annotated[str | None, Field(description='Some words, such as "job". The default is everything.')] = None,
        limit: Annotated[int, Field(ge=1, le=200, description="The most facts to show.")] = 30,
    ) -> dict[str, Any]:
        """Show what has been true, oldest first, with when each fact began and ended."""
        with _as_tool_errors():
            found = _about(about, limit) if about else ledger.history(subject)[-limit:]
        return {"facts": [_shown(period) for period in sorted(found, key=start_of)]}


@contextmanager
def _as_tool_errors() -> Iterator[None]:
    """The SDK tells the agent the words of these errors alone."""
    try:
        yield
    except MemlabError as error:
        raise ToolError(str(error)) from None


def _message(text: str, said_at: str, speaker: str) -> dict[str, Any]:
    if not said_at.strip():
        raise InputError('said_at is empty: give the time, or "now" if it was just said')
    if not _is_now(said_at):
        # A log's reader would take "null" for a message with no time.
        moment_of(said_at, "said_at")
    return {"text": text, "said_at": datetime.now(UTC) if _is_now(said_at) else said_at, "speaker": speaker}


def _is_now(time: str) -> bool:
    return time.strip().lower() == "now"


def _shown(period: Period) -> dict[str, Any]:
    """Only what is known of it, since an agent pays for every word."""
    fact = period.fact
    start = period.when if isinstance(period, Hit) and not fact.valid_to else fact.start
    shown = {
        "text": fact.text,
        "key": None if fact.from_log else fact.key,
        "kind": fact.kind,
        "speaker": fact.speaker,
        "said_at": iso(fact.said_at),
        "from": _date(start),
        "to": iso(period.valid_to),
        "over_by": None if period.valid_to or not fact.end else iso(fact.end.latest),
        "may_be_over": fact.may_have_ended or None,
    }
    return {name: value for name, value in shown.items() if value is not None}


def _with_status(hit: Hit) -> dict[str, Any]:
    """A status is for the time that a question asks about. In a history, "holds" would be read as "still true"."""
    return _shown(hit) | {"status": hit.status}


def _date(bound: Bound | None) -> dict[str, Any] | None:
    return {"value": iso(bound.value), "precision": bound.precision} if bound and bound.value else None
