import json
import pickle
from collections import Counter

import pytest

from memlab.errors import InputError
from memlab.sources.logs import open_log, read_turns
from memlab.temporal.calendar import UNKNOWN_ZONE

WORDS = "I sold the kayak yesterday"


def at(second):
    return f"2026-06-10T09:00:{second:02}+00:00"


def left_out(path):
    with open_log(path) as log:
        return dict(sum((chunk.read().left_out for chunk in log.chunks()), Counter()))


def claude(content, role="user", **others):
    return {"type": role, "sessionId": "s", "timestamp": at(1), "message": {"role": role, "content": content}, **others}


def queued(prompt, **others):
    attachment = {"type": "queued_command", "prompt": prompt, **others}
    return {"type": "attachment", "sessionId": "s", "timestamp": at(2), "attachment": attachment}


def codex(second, kind, **payload):
    return {"timestamp": at(second), "type": kind, "payload": payload}


def item(second, role, *texts):
    content = [{"type": "input_text", "text": text} for text in texts]
    return codex(second, "response_item", type="message", role=role, content=content)


def event(second, kind, text):
    return codex(second, "event_msg", type=kind, message=text)


def pi(content, role="user", **others):
    return {"type": "message", "id": "m", "timestamp": at(1), "message": {"role": role, "content": content, **others}}


def gemini(id, kind, content, **others):
    return {"id": id, "timestamp": at(int(id)), "type": kind, "content": content, **others}


def copilot(kind, **data):
    return {"type": kind, "id": "e", "timestamp": at(1), "data": data}


CODEX = codex(0, "session_meta", id="s")
PI = {"type": "session", "version": 3, "id": "s", "timestamp": at(0), "cwd": "/srv"}
GEMINI = {"sessionId": "s", "projectHash": "p", "startTime": at(0)}
COPILOT = copilot("session.start", sessionId="s")
SESSIONS = {
    "claude": [claude(WORDS, uuid="u")],
    "codex": [CODEX, item(1, "user", WORDS)],
    "pi": [PI, pi(WORDS)],
    "gemini": [GEMINI, gemini("1", "user", [{"text": WORDS}])],
    "copilot": [COPILOT, copilot("user.message", content=WORDS, transformedContent="Today is Monday.")],
}
each_client = pytest.mark.parametrize("rows", SESSIONS.values(), ids=SESSIONS)


@each_client
def test_a_message_belongs_to_its_session_and_has_no_known_zone(save, rows):
    with open_log(save("log.jsonl", rows)) as log:
        from_a_worker = [turn for chunk in log.chunks() for turn in pickle.loads(pickle.dumps(chunk)).read().turns]
    for (turn,) in (from_a_worker, read_turns(rows), read_turns(iter(rows))):
        assert (turn.conversation, turn.speaker, turn.text, turn.recorded_at.isoformat()) == ("s", "user", WORDS, at(1))
        assert turn.recorded_at.tzinfo is UNKNOWN_ZONE


@each_client
def test_a_row_of_an_unknown_type_is_named_and_not_read(save, rows):
    novel = {"type": "dream", "id": "9", "text": "Last week", "content": "Last week", "message": {"role": "user"}}
    path = save("log.jsonl", [*rows, novel, novel])
    assert [turn.text for turn in read_turns(path)] == [WORDS]
    assert left_out(path)["of unknown type 'dream'"] == 2


def test_several_clients_transcripts_may_be_joined(read):
    assert len(read("log.jsonl", [row for rows in SESSIONS.values() for row in rows])) == len(SESSIONS)


def test_events_of_an_unknown_client_are_refused_as_such(read):
    with pytest.raises(InputError, match=r"format that memlab reads.*1 of unknown type 'turn\.said'"):
        read("log.jsonl", [{"type": "turn.said", "id": "1", "data": {"words": WORDS}}])


@pytest.mark.parametrize(
    ("row", "texts"),
    [
        (queued(WORDS, commandMode="prompt"), [WORDS]),
        (queued([{"type": "text", "text": WORDS}, {"type": "image"}]), [WORDS]),
        (queued("Done today", commandMode="task-notification"), []),
        (queued("<task-notification>\nDone\n</task-notification>\nRead it today."), []),
        (claude("<task-notification>\nDone\n</task-notification>\nRead it today."), []),
        (claude("Done today", origin={"kind": "task-notification"}), []),
        (claude(f"<ide_opened_file>2026-01-01.md</ide_opened_file>{WORDS}"), [WORDS]),
        (claude("<bash-input>date</bash-input>"), []),
        (claude('<teammate-message teammate_id="a">Done today</teammate-message>'), []),
        (claude("This session is being continued from a previous conversation. We moved last week."), []),
        (claude(f"<command-message>note</command-message><command-args>{WORDS}</command-args>"), [WORDS]),
        (
            claude("What is a <system-reminder> for? I saw one today"),
            ["What is a <system-reminder> for? I saw one today"],
        ),
        (claude("") | {"type": "assistant", "message": {"model": "<synthetic>", "content": "Resets tomorrow"}}, []),
    ],
)
def test_claude_code_gives_what_was_typed(read, row, texts):
    assert [turn.text for turn in read("log.jsonl", [claude("Hi"), row])][1:] == texts


def test_a_codex_message_is_read_once_from_either_kind_of_row(said):
    rows = [
        CODEX,
        *(item(1, "user", "<image name=[Image #1]>", "</image>", "Yes"), event(2, "user_message", "Yes")),
        *(event(3, "agent_message", "One"), event(4, "agent_message", "Two")),
        *(item(5, "assistant", "One"), item(5, "assistant", "Two")),
        *(event(6, "user_message", "Yes"), event(7, "user_message", "Yes")),
        codex(8, "event_msg", type="item_completed", item={"type": "AgentMessage", "content": [{"text": "Three"}]}),
    ]
    assert [(text, time) for _, text, time in said("log.jsonl", rows)] == [
        *(("Yes", at(1)), ("One", at(3)), ("Two", at(4)), ("Yes", at(6)), ("Yes", at(7)), ("Three", at(8)))
    ]


@pytest.mark.parametrize(
    "added",
    [
        "# AGENTS.md instructions for /srv\n\n<INSTRUCTIONS>\nWe moved last month.\n</INSTRUCTIONS>",
        "<user_instructions>We moved last month.</user_instructions>",
        "<skill>\n<name>x</name>Last month.</skill>",
        "<turn_aborted>Today.</turn_aborted>",
        '<codex_internal_context source="goal">By Friday.</codex_internal_context>',
        "# Context from my IDE setup:\n\n## Active file: 2026-01-01.md\n\n## My request for Codex:",
    ],
)
def test_what_codex_adds_is_left_out(read, added):
    rows = [CODEX, item(1, "user", added), item(2, "user", added, WORDS), event(2, "user_message", WORDS)]
    assert [turn.text for turn in read("log.jsonl", rows)] == [WORDS]


def test_an_early_codex_rollout_is_timed_by_its_header(said):
    header = {"id": "s", "timestamp": at(0), "instructions": "We moved last month."}
    rows = [header, {"record_type": "state"}, item(1, "user", WORDS)["payload"]]
    assert said("log.jsonl", rows) == [("user", WORDS, at(0))]


def test_the_history_that_a_codex_fork_copies_is_not_dated_by_the_fork(read):
    fork = codex(0, "session_meta", id="fork", forked_from_id="s")
    turns = read("log.jsonl", [fork, CODEX, item(0, "user", WORDS), item(9, "user", "Go on")])
    assert [(turn.conversation, bool(turn.recorded_at)) for turn in turns] == [("fork", False), ("fork", True)]


def test_a_codex_subagent_is_not_the_user(read):
    with pytest.raises(InputError, match="1 between agents"):
        read("log.jsonl", [codex(0, "session_meta", id="s", source={"subagent": "review"}), item(1, "user", WORDS)])


@pytest.mark.parametrize(("tz", "time"), [(None, "18:00:01+09:00"), ("Europe/Oslo", "11:00:01+02:00")])
def test_codexs_zone_holds_unless_the_user_names_one(said, tz, time):
    rows = [CODEX, codex(0, "turn_context", timezone="Asia/Tokyo"), item(1, "user", WORDS)]
    assert said("log.jsonl", rows, tz=tz)[0][2].endswith(time)


def test_a_session_is_followed_through_a_long_file(read):
    filler = codex(1, "response_item", type="function_call_output", output="x" * 600_000)
    rows = [CODEX, item(1, "user", "One"), filler, filler, event(1, "user_message", "One"), item(2, "user", "Two")]
    assert [(turn.conversation, turn.text) for turn in read("log.jsonl", rows)] == [("s", "One"), ("s", "Two")]


def metadata(name, label="(untrusted metadata):", /, **fields):
    return f"{name} {label}\n```json\n{json.dumps(fields, indent=1)}\n```\n\n"


@pytest.mark.parametrize(
    ("text", "speaker"),
    [
        (f"[Wed 2026-06-10 09:00 UTC] {WORDS}\n[message_id: 7]", "user"),
        (f"[Telegram Ines id:5 +2m 2026-06-10 11:00 GMT+2] {WORDS}", "Ines"),
        (f"System: [2026-06-10 08:59:00 UTC] Connected.\n\n[WhatsApp +1555 Wed 2026-06-10 09:00 UTC] {WORDS}", "+1555"),
        (metadata("Conversation info", timestamp="Wed 2026-06-10 09:00 UTC") + WORDS, "user"),
        (
            metadata("Sender", name="openclaw-tui") + f"[Wed 2026-06-10 09:00] {WORDS}",
            "user",
        ),
        (metadata("Sender:", "⟦openclaw:ctx⟧", name="Ines") + WORDS, "Ines"),
        (metadata("Replied message", "(untrusted, for context):", body="Last week") + WORDS, "user"),
        (
            f"[Chat messages since your last reply]\nBo: Last week\n\n[Current message - respond to this]\n{WORDS}",
            "user",
        ),
        (f"{WORDS}\n\n[Replying to Bo id:4]\nLast week\n[/Replying]", "user"),
        (f'<skill name="a" location="/a">\nLast week\n</skill>\n\n{WORDS}', "user"),
    ],
)
def test_openclaws_wrapping_is_taken_off(said, text, speaker):
    assert said("log.jsonl", [PI, pi(text)]) == [(speaker, WORDS, at(1))]


@pytest.mark.parametrize(
    "row",
    [
        pi("Last week", "toolResult"),
        pi("Last week", "compactionSummary"),
        pi("Last week", provenance={"kind": "inter_session"}),
        pi("[cron:1 daily] Check today's mail"),
        pi("Read HEARTBEAT.md if it exists.\nCurrent time: Wednesday, June 10th, 2026 (UTC)"),
        pi("HEARTBEAT_OK", "assistant"),
        {"type": "custom_message", "content": "Last week", "display": False},
        {"type": "compaction", "summary": "Last week", "details": {"readFiles": []}},
        {"type": "branch_summary", "summary": "Last week"},
    ],
)
def test_pis_other_rows_are_no_speech(read, row):
    assert [turn.text for turn in read("log.jsonl", [PI, row, pi(WORDS)])] == [WORDS]


def test_a_gemini_session_may_be_one_object(said):
    messages = [gemini("1", "user", WORDS), gemini("2", "info", "Updated today"), gemini("3", "gemini", "Noted.")]
    expected = [("user", WORDS, at(1)), ("assistant", "Noted.", at(3))]
    assert said("log.json", GEMINI | {"messages": messages}) == expected


def test_geminis_later_rows_restate_and_rewind(said):
    rows = [
        *(GEMINI, gemini("1", "user", "<session_context>Today is Monday</session_context>")),
        gemini("2", "user", [{"text": WORDS}, {"text": "A file from last week"}], displayContent=[{"text": WORDS}]),
        *(gemini("3", "gemini", ""), gemini("3", "gemini", "Noted."), gemini("3", "gemini", "Noted.", tokens={})),
        *(gemini("4", "user", "A slip"), gemini("5", "gemini", "Oh"), {"$rewindTo": "4"}),
        {"$set": {"messages": [gemini("6", "user", "A summary of last week")]}},
    ]
    assert said("log.jsonl", rows) == [("user", WORDS, at(2)), ("assistant", "Noted.", at(3))]


def test_copilot_gives_only_the_main_agents_talk(read):
    rows = [
        *(COPILOT, copilot("user.message", content="Last week", source="skill-pdf")),
        copilot("assistant.message", content="Last week", parentToolCallId="c"),
        copilot("tool.execution_complete", content="Last week"),
        copilot("assistant.message", content="Noted."),
    ]
    assert [(turn.speaker, turn.text) for turn in read("log.jsonl", rows)] == [("assistant", "Noted.")]


def test_a_clients_folder_gives_its_sessions_and_not_its_notes(save, tmp_path):
    for name in ("MEMORY", "a", "b"):
        save(f"projects/p/memory/{name}.md", "- Moved last year\n")
    save("projects/p/s.jsonl", [claude(WORDS)])
    assert [turn.text for turn in read_turns(tmp_path / "projects")] == [WORDS]
