import pytest

from memlab.sources.logs import read_turns
from memlab.temporal.calendar import UNKNOWN_ZONE

WORDS, NINE = "I sold the kayak yesterday", "2026-06-10T09:00:02+00:00"


def discord(*changes):
    message = {"type": "Default", "timestamp": NINE, "content": WORDS, "author": {"id": "7", "name": "ines"}}
    messages = [message | {"id": str(number)} | change for number, change in enumerate(changes, 1)]
    return {"guild": {"id": "1"}, "channel": {"id": "9"}, "messages": messages}


def telegram(*changes):
    message = {"type": "message", "date": "2026-06-10T09:00:02", "date_unixtime": "1781082002", "text": WORDS}
    message |= {"from": "Ines", "from_id": "user7"}
    messages = [message | {"id": number} | change for number, change in enumerate(changes, 1)]
    return {"name": "Ines", "type": "personal_chat", "id": 9, "messages": messages}


def activity(title, hour, html=None):
    row = {"header": "Gemini Apps", "title": title, "time": f"2026-06-10T{hour:02}:00:00Z", "products": ["Gemini Apps"]}
    return row | {"safeHtmlItem": [{"html": html}]} if html else row


@pytest.mark.parametrize(("export", "user"), [(discord, "7"), (telegram, "user7")], ids=["discord", "telegram"])
@pytest.mark.parametrize("others", [0, 300], ids=["small", "streamed"])
def test_a_message_has_its_chat_owner_and_id(save, export, user, others):
    document = export({}, *[{"padding": "x" * 20_000}] * others)
    for source in (save("export.json", document), [document]):
        turn, *rest = read_turns(source)
        assert (turn.conversation, turn.user, turn.id, turn.own_id, len(rest)) == ("9", user, "1", True, others)
        assert turn.recorded_at.tzinfo is UNKNOWN_ZONE


def test_discords_types_say_what_is_speech(read):
    kinds = ["Reply", "20", "Call", "ThreadCreated", "46", "Novel"]
    assert [turn.id for turn in read("a.json", discord(*({"type": kind} for kind in kinds)))] == ["1", "2"]


def test_forwarded_words_are_not_the_forwarders(read):
    forward = {"content": "", "forwardedMessage": {"content": WORDS, "timestamp": "2026-01-05T10:00:00Z"}}
    first, second = read("a.json", discord(forward, forward))
    assert (first.speaker, first.recorded_at.month, first.owner == second.owner) == (None, 1, False)
    (turn,) = read("b.json", telegram({"forwarded_from": None}))
    assert (turn.speaker, turn.user, turn.recorded_at) == (None, None, None)


@pytest.mark.parametrize(
    ("tz", "time"), [(None, "2026-06-10T14:30:02+05:30"), ("Asia/Tokyo", "2026-06-10T18:00:02+09:00")]
)
def test_telegrams_offset_is_the_exporting_computers(said, tz, time):
    assert said("result.json", telegram({"date": "2026-06-10T14:30:02"}), tz=tz) == [("Ines", WORDS, time)]


def test_telegrams_quotations_stay_quoted(read):
    runs = [{"type": "blockquote", "text": "Last week"}, "No, ", {"type": "spoiler", "text": "today"}]
    assert read("result.json", telegram({"text": runs}))[0].text == "> Last week\nNo, today"


def test_geminis_activity_is_read_oldest_first(read):
    rows = [
        activity("Used Gemini Apps", 12),
        activity("Eingegebener Prompt: Hallo", 11, "<p>Hallo!</p>"),
        activity("Searched for kayaks", 10) | {"header": "Search"},
        activity(f"Prompted {WORDS}", 9, "<p>Tea &amp; <b>cake</b>?</p><pre><code>a\n  b</code></pre>"),
    ]
    turns = read("MyActivity.json", rows)
    assert [(turn.speaker, turn.text, turn.recorded_at.hour) for turn in turns] == [
        *(("user", WORDS, 9), ("assistant", "Tea & cake?\n\n```\na\n  b\n```", 9)),
        *(("user", "Hallo", 11), ("assistant", "Hallo!", 11)),
    ]
    assert {(turn.user, turn.own_id) for turn in turns} == {("account", False)}


RUNS = [{"type": "user", "user_id": "U2"}, {"type": "text", "text": " a <b> today"}]
SECTION = {"type": "rich_text_section", "elements": RUNS}


@pytest.mark.parametrize(
    ("message", "text"),
    [
        ({"user": "U1", "blocks": [{"type": "rich_text", "elements": [SECTION]}]}, "@U2 a <b> today"),
        ({"user": "U1", "blocks": [{"type": "section", "text": {"type": "mrkdwn", "text": WORDS}}]}, WORDS),
        ({"subtype": "file_comment", "text": "commented on", "comment": {"user": "U1", "comment": WORDS}}, WORDS),
        ({"user": "U1", "text": "uploaded a file", "file": {"initial_comment": {"comment": WORDS}}}, WORDS),
        ({"user": "U1", "files": [{"initial_comment": {"comment": WORDS}}]}, WORDS),
    ],
)
def test_slacks_words_may_lie_outside_the_text(read, message, text):
    (turn,) = read("2026-06-10.json", [{"type": "message", "ts": "1781082002.000100"} | message])
    assert (turn.user, turn.speaker, turn.text) == ("U1", "U1", text)


def test_a_voice_note_to_claude_is_speech(said):
    message = {"sender": "human", "text": "", "created_at": NINE, "content": [{"type": "voice_note", "text": WORDS}]}
    assert said("conversations.json", [{"chat_messages": [message]}]) == [("user", WORDS, NINE)]


@pytest.mark.parametrize(
    "stamp",
    ["04/ago/26 11:30 PM", "04/août/26 23:30", "04/авг./26 11:30 PM", "04/8月/26 11:30 下午", "04/ago./26 11:30 p. m."],
)
@pytest.mark.parametrize(
    "header",
    ["Issue key,Reporter,Created,Description,Comment", "Vorgangsschlüssel,Autor,Erstellt,Beschreibung,Kommentar"],
)
def test_jira_writes_in_its_users_language(said, header, stamp):
    time = "2026-08-04T23:30:00+00:00"
    assert said("Jira.csv", f"{header}\nOPS-1,Ines,{stamp},a,{stamp};Tom;b\n") == [
        ("Ines", "a", time),
        ("Tom", "b", time),
    ]
