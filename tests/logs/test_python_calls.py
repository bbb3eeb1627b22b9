import copy
import json
from datetime import UTC, datetime
from itertools import count, islice
from pathlib import Path
from zoneinfo import ZoneInfo

import pytest

import memlab

SAID_AT = "2026-01-19T09:30:00+01:00"
LEFT, PINNED = "I left Northwind Labs last month.", "I left Northwind Labs last month (December 2025)."
CONVERSATIONS = Path(__file__).parents[2] / "data" / "conversations.jsonl"


class TestResolveMessages:
    def test_no_message_is_asked_for_ahead_of_its_result(self):
        asked = count()
        results = memlab.resolve_messages({"id": n, "text": LEFT, "recorded_at": SAID_AT} for n in asked)
        assert [(result.id, result.dated_text) for result in islice(results, 2)] == [("0", PINNED), ("1", PINNED)]
        assert next(asked) == 2

    def test_rows_equal_the_commands(self, memlab_cli):
        rows = list(map(json.loads, memlab_cli("resolve", CONVERSATIONS, "--every-clause").stdout.splitlines()))
        assert any(claim["ends"] for row in rows for claim in row["claims"])
        for source in (CONVERSATIONS, map(json.loads, CONVERSATIONS.read_text(encoding="utf-8").splitlines())):
            assert [result.to_json() for result in memlab.resolve_messages(source, every_clause=True)] == rows

    def test_workers_change_nothing(self, monkeypatch):
        monkeypatch.setattr("memlab.preprocess.messages.TURNS_A_BATCH", 4)
        assert list(memlab.resolve_messages(CONVERSATIONS, jobs=2)) == list(memlab.resolve_messages(CONVERSATIONS))

    def test_a_named_zone_is_the_speakers_even_when_its_offset_is_zero(self):
        winter = datetime(2026, 1, 19, 9, tzinfo=ZoneInfo("Europe/London"))
        (result,) = memlab.resolve_messages([{"text": "I left last July.", "recorded_at": winter}], tz="Asia/Tokyo")
        assert result.valid_from.isoformat() == "2025-07-01T00:00:00+01:00"

    def test_a_data_frame_may_have_gaps(self):
        pandas = pytest.importorskip("pandas", reason="needs pandas")
        frame = pandas.DataFrame({"text": [LEFT, None, LEFT], "sent": pandas.to_datetime([SAID_AT, SAID_AT, None])})
        rows = [result.to_json() for result in memlab.resolve_messages(frame)]
        assert [(row["recorded_at"], row["dated_text"]) for row in rows] == [(SAID_AT, PINNED), (None, LEFT)]

    def test_a_bad_message_is_named(self):
        with pytest.raises(memlab.InputError, match="message 2 is a str"):
            list(memlab.resolve_messages([{"text": "Hi"}, "Hi"]))


class TestPinDates:
    def test_only_visible_text_changes_and_only_in_the_copy(self):
        def chat(text):
            result = {"type": "tool_result", "content": [{"type": "text", "text": LEFT}]}
            return [
                {"role": "system", "content": LEFT},
                {"role": "user", "content": f" {text}\n", "name": "noor"},
                {"role": "assistant", "content": None, "tool_calls": [{"id": "1"}]},
                {"role": "tool", "content": LEFT},
                {"role": "user", "content": [result, {"type": "text", "text": text}]},
            ]

        messages = copy.deepcopy(chat(LEFT))
        assert memlab.pin_dates(messages, SAID_AT) == chat(PINNED)
        assert messages == chat(LEFT)
        assert memlab.pin_dates(chat(PINNED), SAID_AT) == chat(PINNED)

    def test_a_messages_own_time_comes_first(self):
        message = {"role": "user", "content": LEFT, "timestamp": SAID_AT}
        assert memlab.pin_dates([message], datetime(2030, 6, 1, tzinfo=UTC))[0]["content"] == PINNED

    def test_the_clock_is_never_read_for_a_missing_time(self):
        with pytest.raises(memlab.InputError, match="pass recorded_at"):
            memlab.pin_dates([{"role": "user", "content": LEFT}])
