"""What a log's timestamps tell about its texts and its speakers."""

import io
import json
import os

import pytest

import memlab
from memlab.sources.logs import read_turns
from memlab.temporal.calendar import UNKNOWN_ZONE

SURGERY = "I had surgery on 03/04/2025."


def stamped(*times, text=SURGERY):
    return [{"text": text, "recorded_at": time} for time in times]


def days(messages, **options):
    return {str(each.valid_from.date()) for each in memlab.resolve_messages(messages, **options)}


@pytest.mark.parametrize(
    ("name", "content", "day"),
    [
        ("log.csv", f"date,text\n05/03/2026 10:00,{SURGERY}\n25/03/2026 10:00,{SURGERY}\n", "2025-04-03"),
        ("log.csv", f"date,text\n05.03.2026 10:00,{SURGERY}\n", "2025-04-03"),
        ("log.csv", f"date,text\n03/25/2026 10:00,{SURGERY}\n", "2025-03-04"),
        ("chat.txt", f"25/03/2026, 10:00 - Ada: {SURGERY}\n", "2025-04-03"),
        ("chat.txt", f"25/3/69, 10:00 - Ada: {SURGERY}\n", "2025-04-03"),
    ],
)
def test_texts_are_read_in_the_order_of_the_files_timestamps(tmp_path, name, content, day):
    (log := tmp_path / name).write_text(content)
    assert days(log) == {day}
    with memlab.Ledger(tmp_path / "ledger.db") as ledger:
        ledger.ingest(log, subject="ada")
        assert str(ledger.recall("When did I have surgery?")[0].valid_from.date()) == day


def test_and_so_are_messages_in_memory():
    messages = stamped("05/03/2026 10:00", "25/03/2026 10:00")
    assert days(messages) == days(reversed(messages)) == {"2025-04-03"}


@pytest.mark.parametrize("time", ["2026/03/05", "05/05/2026"])
def test_headers_that_fit_both_orders_show_none(read, time):
    assert read("chat.txt", f"{time}, 10:00 - Ada: Hi\n")[0].date_order is None


@pytest.mark.parametrize(
    ("offsets", "expected"),
    [(["-08:00", "-07:00"], ["+09:00", "+09:00"]), (["Z", "-07:00"], ["+09:00", "-07:00"])],
)
def test_the_users_zone_beats_one_servers_offsets_and_not_the_speakers(read, offsets, expected):
    messages = stamped(*(f"2026-03-04T23:30:00{offset}" for offset in offsets))
    options = {"tz": "Asia/Tokyo"}
    for turns in (
        read("log.jsonl", "\n".join(map(json.dumps, messages)), **options),
        read_turns(messages, **options),
        read_turns(iter(messages), **options),
    ):
        assert [turn.recorded_at.isoformat()[-6:] for turn in turns] == expected


@pytest.mark.parametrize(
    ("time", "in_doubt"),
    [("2026-03-10T02:00:00Z", True), (1773108000, True), ("1773108000000", True), ("2026-03-10 02:00", False)],
)
def test_only_a_bare_instant_leaves_the_day_in_doubt(read, time, in_doubt):
    messages = stamped(time, text="I had surgery yesterday.")
    assert (read("log.jsonl", messages)[0].recorded_at.tzinfo is UNKNOWN_ZONE) == in_doubt
    (unknown,), (known,) = (memlab.resolve_messages(messages, tz=tz) for tz in (None, "UTC"))
    assert ("about" in unknown.dated_text, known.dated_text) == (in_doubt, "I had surgery yesterday (9 March 2026).")


def test_a_row_number_is_not_an_id_of_the_sources(read):
    said = {"role": "user", "content": "Hi"}
    rows = [{"id": "7", "text": "Hi"}, {"text": "Hi"}, {"id": "c", "messages": [said]}, {"uuid": "u", "message": said}]
    expected = [("7", True), ("2", False), ("c.1", False), ("u", True)]
    assert [(turn.id, turn.own_id) for turn in read("log.jsonl", rows)] == expected


@pytest.mark.parametrize("respelled", [str.title, "{}.".format, lambda word: word.replace("t", "ｔ")])
def test_a_respelled_keyword_neither_loses_a_message_nor_shows_a_prompt(read, respelled):
    blocks = [{"type": respelled("text"), "text": "Hi"}, {"type": respelled("thinking"), "text": "Hm"}]
    export = [{"chat_messages": [{"sender": respelled("human"), "content": blocks}]}]
    chat = [{"role": respelled(role), "content": blocks} for role in ("system", "user")]
    for log in (export, chat):
        assert [turn.text for turn in read("log.json", log)] == ["Hi"]


def test_utf_16_from_a_pipe(monkeypatch):
    content = "".join(f"{json.dumps(row, ensure_ascii=False)}\r\n" for row in stamped(None, None, text="Zoé"))
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(content.encode("utf-16"))))
    assert [turn.text for turn in read_turns("-")] == ["Zoé", "Zoé"]


def test_a_library_call_starts_no_process_unasked(monkeypatch):
    monkeypatch.setattr(os, "fork", lambda: pytest.fail("a process was started"), raising=False)
    monkeypatch.setattr("memlab.preprocess.messages.TURNS_A_BATCH", 2)
    messages = [{"role": "user", "content": "I left yesterday.", "timestamp": "2026-03-10 10:00"}] * 20
    assert len(list(memlab.resolve_messages(messages))) == len(memlab.pin_dates(messages)) == 20
