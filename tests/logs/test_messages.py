import pytest

from memlab.errors import InputError

MONDAY, TUESDAY, FRIDAY = (f"2026-03-{day:02}T09:00:00+00:00" for day in (2, 3, 6))


def chat(*texts, system=None):
    turns = [{"role": ("user", "assistant")[n % 2], "content": text} for n, text in enumerate(texts)]
    return [{"role": "system", "content": system}, *turns] if system else turns


def test_a_bare_list_is_read_without_what_was_not_said(said):
    messages = [
        {"role": "developer", "content": "Be kind."},
        {"role": "user", "content": [{"type": "input_text", "text": "a"}, {"type": "input_image"}]},
        {"type": "function_call", "name": "search", "arguments": "{}"},
        {"role": "function", "name": "search", "content": "Found yesterday."},
        {"type": "reasoning", "content": [{"type": "reasoning_text", "text": "Hmm."}]},
        {"role": "assistant", "tool_calls": []},
        {"role": "assistant", "name": "helper", "content": [{"type": "output_text", "text": " b "}]},
    ]
    assert said("log.json", messages) == [("user", "a", None), ("assistant", "b", None)]


def test_reasoning_is_not_carried_into_the_output(read):
    (turn,) = read("log.json", [{"role": "assistant", "content": "a", "reasoning_content": "secret", "tag": 1}])
    assert turn.extra == {"tag": 1}


def test_a_messages_own_time_comes_before_its_wrappers(read):
    messages = [{"role": "user", "content": "a"}, {"role": "user", "content": "b", "created_at": FRIDAY}]
    wrapper = {"thread_id": 7, "user_id": "ada", "created_at": MONDAY, "updated_at": TUESDAY, "messages": messages}
    turns = read("log.json", wrapper)
    assert [(turn.conversation, turn.user, turn.recorded_at.isoformat()) for turn in turns] == [
        ("7", "ada", MONDAY),
        ("7", "ada", FRIDAY),
    ]


@pytest.mark.parametrize("ids", [lambda n: {}, lambda n: {"session_id": "s"}, lambda n: {"id": f"r{n}", "model": "m"}])
def test_a_turn_belongs_to_the_first_request_that_holds_it(read, ids):
    requests = [
        {"timestamp": MONDAY, "messages": chat("a", system="It is Monday.")},
        {"timestamp": TUESDAY, "messages": chat("a", "b", "a", system="It is Tuesday.")},
        {"timestamp": TUESDAY, "messages": chat("a", "b", "a", system="It is Tuesday.")},
        {"timestamp": FRIDAY, "messages": chat("a", "b", "a", "c", "d", system="It is Friday.")},
    ]
    turns = read("log.jsonl", [request | ids(n) for n, request in enumerate(requests)])
    assert [(turn.text, turn.recorded_at.day) for turn in turns] == [("a", 2), ("b", 3), ("a", 3), ("c", 6), ("d", 6)]
    assert len({turn.conversation for turn in turns}) == 1


def test_a_request_may_drop_its_oldest_turns_or_edit_its_last(said):
    histories = [chat("a", "b", "c"), chat("c", "d", "e"), chat("c", "d", "E")]
    requests = [{"session_id": "s", "request": {"messages": messages}} for messages in histories]
    assert [text for _, text, _ in said("log.jsonl", requests)] == ["a", "b", "c", "d", "e", "E"]


def test_a_logged_reply_has_the_time_of_its_own_call(said):
    requests = [
        {"ts": MONDAY, "request": {"messages": chat("a")}, "response": {"choices": [{"message": chat("a", "b")[1]}]}},
        {"ts": FRIDAY, "request": {"messages": chat("a", "b", "c")}, "response": None},
    ]
    assert said("log.jsonl", requests) == [("user", "a", MONDAY), ("assistant", "b", MONDAY), ("user", "c", FRIDAY)]


@pytest.mark.parametrize(
    "rows",
    [
        [{"id": "1", "messages": chat("Hi")}, {"id": "2", "messages": chat("Hi", "Hello")}],
        [{"messages": chat("Hi", "Hello")}, {"messages": chat("Hi", "Yes?")}, {"messages": chat("Hi", "Yes?")}],
        [{"session_id": "s", "messages": chat("ok")}, {"session_id": "s", "messages": chat("ok")}],
        [{"user": "ada", "messages": chat("Hi")}, {"user": "bo", "messages": chat("Hi", "Hello")}],
    ],
)
def test_conversations_that_merely_begin_alike_lose_nothing(read, rows):
    assert len(read("log.jsonl", rows)) == sum(len(row["messages"]) for row in rows)


def test_a_transcript_gives_only_what_its_user_and_assistant_said(said):
    def row(content, **flags):
        return {"type": "user", "timestamp": MONDAY, "message": {"role": "user", "content": content}, **flags}

    rows = [
        {"type": "file-history-snapshot", "messageId": "1", "snapshot": {}},
        {"type": "system", "content": "Conversation compacted", "timestamp": MONDAY},
        {"type": "queue-operation", "operation": "enqueue", "content": "Fix it.", "timestamp": MONDAY},
        row("Search the code.", isSidechain=True),
        row("Caveat: local commands.", isMeta=True),
        row("<command-name>/clear</command-name>"),
        row("Fix it.\n<system-reminder>Today is Monday.</system-reminder>", isSidechain=False),
    ]
    rows = [{"sessionId": "s", **row} for row in rows]
    assert said("log.jsonl", rows) == [("user", "Fix it.", MONDAY)]


def test_conversations_under_a_key_are_found(said):
    document = {"version": 1, "conversations": [{"id": "c", "created": MONDAY, "messages": chat("a")}]}
    assert said("log.json", document) == [("user", "a", MONDAY)]


@pytest.mark.parametrize(
    "content", ["[]", "{}", '{"messages": []}', '[{"role": "system", "content": "a"}]', "Dear Ada"]
)
def test_no_messages_from_a_file_that_is_not_empty_is_an_error(read, content):
    with pytest.raises(InputError, match=r"log\.json"):
        read("log.json", content)


def test_an_empty_file_has_no_messages(read):
    assert read("log.jsonl", "") == read("log.jsonl", "\ufeff\r\n") == []


@pytest.mark.parametrize(
    ("messages", "speaker"),
    [
        ([{"type": "system", "content": "no"}, {"type": "human", "content": "Hi", "name": None}], "user"),
        ([{"role": "model", "parts": [{"text": "no", "thought": True}, {"text": "Hi"}]}], "model"),
        ([{"from": "system", "value": "no"}, {"from": "human", "value": "Hi"}], "human"),
    ],
    ids=["LangChain", "Gemini", "ShareGPT"],
)
def test_role_and_content_go_by_other_names(said, messages, speaker):
    assert said("log.json", {"messages": messages, "created_at": MONDAY}) == [(speaker, "Hi", MONDAY)]


def test_one_long_conversation_keeps_its_wrappers_time(said):
    messages = [{"role": "user", "content": "words " * 1000}] * 1000
    assert {time for _, _, time in said("log.json", {"messages": messages, "created_at": MONDAY})} == {MONDAY}


def test_a_wrappers_id_that_recurs_is_one_conversation_sent_again(said):
    rows = [{"id": "c", "ts": MONDAY, "messages": chat("a")}, {"id": "c", "ts": FRIDAY, "messages": chat("a", "b")}]
    assert said("log.jsonl", rows) == [("user", "a", MONDAY), ("assistant", "b", FRIDAY)]


def test_a_blank_time_is_its_wrappers(said):
    wrapper = {"created_at": MONDAY, "messages": [{"role": "user", "content": "a", "timestamp": ""}]}
    assert said("log.json", wrapper) == [("user", "a", MONDAY)]


@pytest.mark.parametrize(
    "rows",
    [
        [{"role": "assistant", "content": "<think>Last week?</think>\nHi"}],
        [{"type": "system", "data": {"content": "Be kind."}}, {"type": "ai", "data": {"content": "Hi"}}],
        [{"role": role, "user": "ada", "text": text} for role, text in (("system", "Be kind."), ("user", "Hi"))],
        [{"type": "opened", "payload": {"id": "s"}}, {"type": "item", "payload": chat("Hi")[0]}],
        [{"from": "Ada", "text": ["H", {"type": "bold", "text": "i"}]}],
        [{"session_id": "s", "version": 1}, *chat("Hi")],
        [{"id": "new"}, {"id": "old", "messages": chat("Hi")}],
    ],
    ids=[
        "thinking in the text",
        "langchain",
        "role beside a user",
        "events around a message",
        "styled runs",
        "a header",
        "no list",
    ],
)
def test_other_applications_shapes_give_just_what_was_shown(read, rows):
    assert [turn.text for turn in read("log.jsonl", rows)] == ["Hi"]


def test_a_repeat_is_recognised_after_any_number_of_other_conversations(read):
    def request(conversation, *texts):
        return {"model": "m", "session_id": conversation, "messages": [{"role": "user", "content": t} for t in texts]}

    rows = [request("a", "One"), *(request(str(n), "Hi") for n in range(21_000)), request("a", "One", "Two")]
    assert [turn.text for turn in read("log.jsonl", rows) if turn.conversation == "a"] == ["One", "Two"]
