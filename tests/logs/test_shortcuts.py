"""The quick ways to read a chunk give what the general one gives."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from memlab.errors import InputError
from memlab.sources.logs import uniform
from memlab.sources.logs.log import origin_of
from memlab.sources.logs.records import RecordChunk
from memlab.sources.logs.transcript import Transcript
from memlab.sources.tables.json_files import Lines
from memlab.sources.tables.table import Records
from memlab.sources.times.cells import read_time

NAMES = ["ada", "bob", " ada ", "", None, 7, 7.0, True, {"name": "Ada"}]
TIMES = [
    *("2026-03-02T09:00:00Z", "2026-07-02 23:30:00.25+00:00", "2026-03-02T09:00:00-05:00", "2026-03-02T09:00:00"),
    *("2026-03-02", "1970-01-01T00:00:00Z", "20260302T090000Z", "2026-W10-1T09:00Z", 1772442000, None, "", "soon"),
]
CELLS = {
    **dict.fromkeys(("id", "conversation", "speaker", "user_id", "mood", "claims"), NAMES),
    **dict.fromkeys(("text", "content"), ("Hi", " Hi\n", "Bye", " ", None, 42, [{"type": "text", "text": "Hi"}])),
    "role": ("user", "assistant", "System", None),
    "type": ("human", "system", "note"),
    "tz": ("Asia/Tokyo", None),
    "recorded_at": TIMES,
}


@st.composite
def batches(draw):
    keys = {draw(st.sampled_from(["text", "content"]))} | draw(st.sets(st.sampled_from(sorted(CELLS))))
    # Few values a column, so that a good share of the batches are plain enough for the shortcut.
    columns = {key: draw(st.lists(st.sampled_from(CELLS[key]), min_size=1, max_size=2)) for key in sorted(keys)}
    rows = st.fixed_dictionaries({key: st.sampled_from(cells) for key, cells in columns.items()})
    return draw(st.lists(rows, min_size=1, max_size=4))


def outcome(read):
    try:
        transcript = read()
    except InputError as error:
        return str(error)
    return repr(transcript.turns), +transcript.left_out, transcript.formats


@settings(max_examples=200)
@given(batches(), st.sampled_from([None, "America/New_York"]))
def test_columns_read_as_rows_do(rows, tz):
    origin = origin_of(tz, None, None)
    chunk = RecordChunk(origin, "line ", Records(range(1, len(rows) + 1), rows))
    assert outcome(chunk.read) == outcome(lambda: chunk.read_into(Transcript(origin)))


def test_a_plain_log_takes_the_shortcut(read, monkeypatch):
    monkeypatch.setattr(uniform, "Turn", lambda *_: "by columns")
    assert read("log.jsonl", [{"id": 1, "text": "Hi", "recorded_at": TIMES[0]}] * 2) == ["by columns"] * 2


@given(st.integers(10**9, 19 * 10**8) | st.floats(1e9, 1.9e9))
def test_epoch_seconds_read_as_any_other_cell_does(seconds):
    placed, _ = origin_of(None, None, None).placed(seconds, "time")
    assert abs((placed - read_time(seconds)).total_seconds()) <= 1e-6


def test_an_export_with_a_stray_record_is_still_read_in_full(read):
    records = [{"chat_messages": [{"text": "a"}]}, {"text": "b"}]
    assert [turn.text for turn in read("x.json", json.dumps(records))] == ["a", "b"]


def test_an_error_inside_an_export_names_its_row(read):
    records = [{"chat_messages": []}] * 300 + [{"chat_messages": [{"text": "a", "created_at": "soon"}]}]
    with pytest.raises(InputError, match="row 301"):
        read("x.json", records)


@pytest.mark.parametrize("size", [2, 15, 40, 1000])
def test_lines_keep_their_numbers_in_smaller_parts(size):
    data = b'{"n": 5}\n\n{"n": 7}\n{"n": 8, "more": "words"}\n{"n": 9}\n{"n": 10}\n'
    parts = list(Lines("log", 5, data, 6).in_parts(size))
    assert (len(parts) > 1) == (size < 40)
    assert [number for part in parts for number in part.numbers] == [5, 7, 8, 9, 10]
    assert [row["n"] for part in parts for row in part.records()] == [5, 7, 8, 9, 10]
