import json

import pytest

FOR_PEOPLE = [
    ["explain", "I moved to 東京 last month", "--at", "2026-03-25"],
    ["audit", "store.jsonl"],
    ["repair", "store.jsonl", "-o", "plan.jsonl"],
    ["ledger", "history", "ledger.db", "zoë"],
]


@pytest.mark.parametrize("encoding", ["cp1252", "ascii"])
@pytest.mark.parametrize("command", FOR_PEOPLE, ids=lambda command: command[0])
def test_what_the_terminal_cannot_show_is_escaped(run, command, encoding):
    run("ledger", "ingest", "ledger.db", "store.jsonl")
    status, out, _ = run(*command, encoding=encoding)
    assert (status, "\\u6771" in out.decode(encoding)) == (0, True)


@pytest.mark.parametrize("encoding", ["cp1252", "ascii"])
@pytest.mark.parametrize("command", [FOR_PEOPLE[1], FOR_PEOPLE[3], ["resolve", "store.jsonl"]])
def test_data_is_the_same_utf8_under_any_encoding(run, command, encoding):
    run("ledger", "ingest", "ledger.db", "store.jsonl")
    command = command + ["--json"] * (command[0] != "resolve")
    status, out, _ = run(*command, encoding=encoding)
    assert status == 0
    assert "東京" in json.dumps(json.loads(out.decode()), ensure_ascii=False)
