from datetime import UTC, datetime, timedelta, timezone

import pytest

import memlab
from memlab.extractor import read_message
from memlab.temporal.calendar import UNKNOWN_ZONE
from tests.extractor.examples import all_texts

NIGHT = datetime(2026, 3, 10, 2, tzinfo=UNKNOWN_ZONE)


@pytest.mark.parametrize(
    ("text", "pinned"),
    [
        ("I had surgery yesterday.", "I had surgery yesterday (about 9 March 2026)."),
        ("I moved last month.", "I moved last month (February 2026)."),
        ("I moved on 3 May 2021.", "I moved on 3 May 2021."),
        ("I saw her on Friday.", "I saw her on Friday (6 March 2026)."),
        (
            "I fell yesterday. A day earlier I swam.",
            "I fell yesterday (about 9 March 2026). A day earlier (about 8 March 2026) I swam.",
        ),
    ],
)
def test_a_pin_says_about_only_where_the_zone_could_change_it(text, pinned):
    assert read_message(text, NIGHT).dated_text == pinned


def test_the_window_covers_each_day_and_the_guess_stays():
    [claim] = read_message("I had surgery yesterday.", NIGHT).claims
    assert [moment.day for moment in (claim.start.earliest, claim.valid_from, claim.start.latest)] == [8, 9, 10]


def test_a_time_counted_in_hours_is_the_same_instant_everywhere():
    text = "I fell 2 hours ago."
    assert read_message(text, NIGHT).claims == read_message(text, NIGHT.replace(tzinfo=UTC)).claims


def test_a_rough_pin_stays_rough_when_it_is_read_later():
    [claim] = read_message("I fell yesterday (about 9 March 2026).", datetime(2027, 1, 1, tzinfo=UTC)).claims
    assert (claim.start.earliest.day, claim.valid_from.day) == (8, 9)


@pytest.mark.parametrize("hour", [2, 10, 21])
def test_the_day_in_any_real_zone_lies_in_the_window(hour):
    instant = datetime(2026, 5, 31, hour, tzinfo=UNKNOWN_ZONE)
    for text in ["I fell yesterday.", "We met last week.", "I fly tomorrow.", "I left this month.", "It rained today."]:
        [unknown] = read_message(text, instant).claims
        for offset in range(-11, 15):
            [known] = read_message(text, instant.astimezone(timezone(timedelta(hours=offset)))).claims
            assert unknown.start.earliest.date() <= known.valid_from.date() < unknown.start.latest.date(), text


def test_pinning_twice_changes_nothing():
    for text in all_texts():
        pinned = read_message(text, NIGHT).dated_text
        assert read_message(pinned, NIGHT).dated_text == pinned


@pytest.mark.parametrize("hour", [2, 10, 21])
def test_a_wider_window_changes_no_status(hour):
    instant = datetime(2026, 5, 13, hour, tzinfo=UTC)
    for text in all_texts():
        known, unknown = (read_message(text, at).claims for at in (instant, instant.replace(tzinfo=UNKNOWN_ZONE)))
        assert [claim.status for claim in unknown] == [claim.status for claim in known], text


def test_a_message_with_no_time_gives_its_full_dates_in_the_speakers_zone():
    text, tz = "Signed it on 2026-05-10 at 18:00", "Asia/Tokyo"
    [message] = memlab.resolve_messages([{"text": text}], tz=tz)
    [note] = memlab.annotate([{"id": "1", "text": text}], at="2026-06-01", tz=tz)
    starts = {memlab.resolve(text, None, tz=tz)[0].valid_from, message.valid_from, note.valid_from}
    assert {start.isoformat() for start in starts} == {"2026-05-10T18:00:00+09:00"}
