"""The MCP server, through the official SDK's client."""

import asyncio
import os
import sys
from datetime import UTC, datetime

import pytest

from memlab import Ledger

mcp = pytest.importorskip("mcp", reason="needs the mcp extra")


def talk(server, *calls):
    """The server's tools, and the result of each call."""

    async def session():
        async with mcp.Client(server) as client:
            tools = (await client.list_tools()).tools
            return {tool.name: tool for tool in tools}, [await client.call_tool(*call) for call in calls]

    return asyncio.run(session())


def served(ledger):
    from memlab.mcp_server import server_of

    return server_of(ledger, "ada", tz="Europe/Berlin")


def remember(text, day):
    return "remember", {"text": text, "said_at": f"2025-{day}T10:00:00"}


def test_the_command_remembers_across_runs(tmp_path):
    arguments = ["-m", "memlab", "mcp", str(tmp_path / "memory.db"), "--subject", "ada", "--tz", "Europe/Berlin"]
    command = mcp.StdioServerParameters(command=sys.executable, args=arguments, env=dict(os.environ))
    tools, [stored] = talk(command, remember("I moved to Cork last Friday.", "03-10"))
    assert (set(tools), stored.structured_content["turns"]) == ({"date_text", "remember", "answer", "history"}, 1)
    _, [asked] = talk(command, ("answer", {"question": "When did I move to Cork?"}))
    assert asked.structured_content["answer"] == "7 March 2025"


def test_with_no_ledger_it_only_dates_text():
    tools, [dated] = talk(served(None), ("date_text", {"text": "I fly tomorrow.", "said_at": "2025-03-10T23:30:00Z"}))
    assert list(tools) == ["date_text"]
    assert dated.structured_content["dated_text"] == "I fly tomorrow (12 March 2025)."


def test_an_agent_remembers_asks_and_sees_a_history(ledger):
    _, results = talk(
        served(ledger),
        remember("I live in Dublin. I like tea.", "01-10"),
        remember("We moved to Cork on 1 June.", "06-10"),
        ("answer", {"question": "How many days ago did I move to Cork?", "asked_at": "2025-06-21"}),
        ("answer", {"question": "When did I move to Galway?"}),
        ("history", {"about": "home"}),
        ("history", {"limit": 1}),
    )
    _, moved, days, unknown, homes, last = (result.structured_content for result in results)
    assert (moved["endings"], days["answer"], unknown["answer"], unknown["facts"]) == (1, "20 days", "not known", [])
    assert [(fact["text"], fact.get("to")) for fact in homes["facts"]] == [
        ("I live in Dublin", "2025-06-01T00:00:00+02:00"),
        ("We moved to Cork on 1 June", None),
    ]
    assert len(last["facts"]) == 1


def test_a_history_leaves_out_the_turns_around_its_subject(sqlite_ledger):
    said = ("I took up fencing.", "It was so cold there.", "They were closed on Monday.")
    _, results = talk(
        served(sqlite_ledger), *(remember(text, "01-10") for text in said), ("history", {"about": "fencing"})
    )
    assert [fact["text"] for fact in results[-1].structured_content["facts"]] == ["I took up fencing"]


def test_no_tool_reaches_another_subject_or_a_file(sqlite_ledger, tmp_path):
    sqlite_ledger.ingest([{"user_id": "bob", "text": "I live in Oslo.", "recorded_at": "2025-01-01T10:00:00Z"}])
    (log := tmp_path / "log.jsonl").write_text('{"text": "I live in Oslo.", "recorded_at": "2025-01-01T10:00:00Z"}')
    tools, results = talk(
        served(sqlite_ledger),
        remember(str(log), "01-10"),
        ("date_text", {"text": str(log), "said_at": "now"}),
        ("answer", {"question": "Where does Bob live?", "subject": "bob"}),
        ("history", {"about": "Bob's home"}),
        ("history", {}),
    )
    assert "Oslo" not in str(results)
    assert not {name for tool in tools.values() for name in tool.input_schema["properties"]} & {"subject", "tenant"}


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (("remember", {"text": "I ran today."}), "said_at"),
        (("remember", {"text": "I ran today.", "said_at": " "}), "said_at is empty"),
        (("remember", {"text": "I ran today.", "said_at": "soon"}), "said_at is 'soon'"),
        (("remember", {"text": "x" * 100_001, "said_at": "now"}), "at most 100000"),
        (("answer", {"question": "When?", "asked_at": "March"}), "asked_at is 'March'"),
    ],
)
def test_a_bad_call_gets_a_reason_and_stores_nothing(sqlite_ledger, call, message):
    _, [result] = talk(served(sqlite_ledger), call)
    assert (result.is_error, message in result.content[0].text, sqlite_ledger.entities()) == (True, True, [])


def test_the_present_is_used_only_when_the_agent_says_so():
    with Ledger(":memory:") as ledger:
        before = datetime.now(UTC)
        talk(served(ledger), ("remember", {"text": "I like tea.", "said_at": "now"}))
        assert before <= ledger.entries("ada")[0].recorded_at <= datetime.now(UTC)


def test_a_ledger_needs_a_subject(memlab_cli, tmp_path):
    result = memlab_cli("mcp", tmp_path / "memory.db", input="")
    assert (result.returncode, "--subject" in result.stderr, list(tmp_path.iterdir())) == (2, True, [])


def test_a_question_may_be_asked_now_and_a_placeholder_is_no_time(sqlite_ledger):
    _, [_, asked, dated, history] = talk(
        served(sqlite_ledger),
        remember("I live in Dublin.", "01-10"),
        ("answer", {"question": "Where do I live?", "asked_at": "now"}),
        ("date_text", {"text": "I left last week.", "said_at": "null"}),
        ("history", {"about": "home"}),
    )
    assert [fact["status"] for fact in asked.structured_content["facts"]] == ["holds"]
    assert dated.is_error
    assert "said_at is 'null'" in dated.content[0].text
    assert ["status" in fact for fact in history.structured_content["facts"]] == [False]
