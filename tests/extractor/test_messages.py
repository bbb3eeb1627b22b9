from datetime import UTC, datetime

import pytest

import memlab
from memlab.extractor import language_of, read_message
from tests.extractor.conversation import day, said
from tests.extractor.examples import all_examples, reading_of

SAID = datetime(2026, 5, 13, 14, tzinfo=UTC)


@pytest.mark.parametrize(
    "pinned",
    [
        "I left last month (April 2026).",
        "I was ill last week (week of 4 May 2026).",
        "Yesterday's (12 May 2026) match was dull.",
        "I've lived here for three years (since 2023).",
        "Are you free tomorrow at 6pm (14 May 2026, 18:00)?",
        "I only cashed out before this June (June 2025).",
    ],
)
def test_a_pin_is_as_precise_as_its_phrase(pinned):
    plain = pinned[: pinned.index(" (")] + pinned[pinned.index(")") + 1 :]
    assert read_message(plain, SAID).dated_text == pinned


def test_pinned_text_has_the_same_dates():
    for example in all_examples():
        pinned = read_message(example.text, example.said_at).dated_text
        assert reading_of(memlab.resolve(pinned, example.said_at)) == reading_of(
            memlab.resolve(example.text, example.said_at)
        ), pinned


def test_a_pin_wins_when_the_text_is_read_on_another_day():
    [claim] = memlab.resolve("I left last month (April 2026).", "2030-01-01")
    assert day(claim.valid_from) == "2026-04-01"


def test_a_pinned_anchor_needs_no_history():
    *_, turn = said(("2026-03-04", "I lost my job yesterday."), ("2026-05-13", "After losing my job, I rested."))
    assert [day(claim.valid_from) for claim in memlab.resolve(turn.dated_text, SAID)] == ["2026-03-03"]


def test_with_no_time_only_explicit_dates_are_kept():
    explicit, relative = memlab.resolve("I joined on 3 March 2020 and left last week.", None)
    assert day(explicit.valid_from) == "2020-03-03"
    assert (relative.dated, relative.unresolved) == (False, "the message has no time to count from")


def test_yesterday_counts_from_the_speakers_day():
    [claim] = memlab.resolve("I swam yesterday.", "2026-05-13T23:30:00Z", tz="Asia/Tokyo")
    assert claim.valid_from.isoformat() == "2026-05-13T00:00:00+09:00"


def test_spans_survive_odd_spacing():
    text = "Well.  I \t left   Northwind\u00a0last  month."
    [claim] = memlab.resolve(text, SAID)
    assert (text[slice(*claim.span)], claim.phrase) == ("I \t left   Northwind\u00a0last  month", "last  month")


@pytest.mark.parametrize(
    "text",
    [
        "Ik was in september met de trein in Bern.",
        "Ik ben in mar met mijn vriend naar het strand gegaan.",
        "어제 May 집에서 저녁을 먹었다",
    ],
)
def test_another_language_is_noticed_and_gets_no_dates(text):
    assert language_of(text) is None
    assert not any(claim.dated for claim in memlab.resolve(text, SAID))


@pytest.mark.parametrize(
    ("arguments", "message"),
    [((7, SAID), "text must be a string"), (("hi", "now"), "give a datetime"), (("hi", 5), "give a datetime")],
)
def test_bad_arguments_are_named(arguments, message):
    with pytest.raises(memlab.InputError, match=message):
        memlab.resolve(*arguments)
