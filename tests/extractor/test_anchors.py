from datetime import UTC, datetime, timedelta

import pytest

import memlab
from memlab.extractor.linking import history
from tests.extractor.conversation import day, said

MOVED = ("2025-08-03", "We moved to Deventer yesterday.")
CYCLED = ("2026-04-08", "I used to cycle to work before the move.")


def last_claim(*turns):
    return said(*turns, every_clause=False)[-1].claims[0]


def test_an_earlier_event_dates_an_end():
    claim = last_claim(MOVED, CYCLED)
    assert (claim.valid_from, day(claim.valid_to), claim.end.basis) == (None, "2025-08-02", "anchor")


@pytest.mark.parametrize(
    ("event", "later", "start"),
    [
        ("I was diagnosed on 3 March.", "I've avoided bread since the diagnosis.", "2025-03-03"),
        ("My surgery was on 3 March.", "I walked two weeks after the surgery.", "2025-03-17"),
        ("We moved on 3 March.", "Since the move my commute has been short.", "2025-03-03"),
        ("I retired on 3 March.", "I've gardened since retiring.", "2025-03-03"),
    ],
)
def test_events_are_matched_by_word_forms(event, later, start):
    assert day(last_claim(("2025-04-01", event), ("2025-09-01", later)).valid_from) == start


@pytest.mark.parametrize(
    ("event", "later"),
    [
        ("We made the commit on 3 March.", "Before this commit, we searched the list."),
        ("We made the commit on 3 March.", "It has been unused since commit 5c2cdc084."),
        ("We built the kernel on 3 March.", "It has been there since kernel 5.2."),
        ("We changed the path on 3 March.", "It failed since the path with the slash is longer."),
        ("We upgraded the router on 3 March.", "It has been a while since we upgraded it."),
        ("I went for a run on 3 March.", "After my run, I wrote some notes."),
        ("I won a quiz on 3 March.", "She has since won a prize."),
        ("I read the introduction on 3 March.", "It has been slow since the introduction of the cache."),
        ("I was at the bookshop on 3 March.", "After the bookshop, I went to a cafe."),
        ("On 3 March I read a grim school history book on army horse boot use in the war.", "I left after the war."),
    ],
)
def test_a_reason_a_thing_or_a_word_in_passing_is_no_anchor(event, later):
    assert not any(claim.dated for claim in said(("2025-04-01", event), ("2025-09-01", later))[-1].claims)


def test_a_frequent_event_is_the_one_meant_only_if_it_is_recent():
    claim = last_claim(("2025-04-01", "I had the exam yesterday."), ("2025-04-08", "I have slept well since the exam."))
    assert day(claim.valid_from) == "2025-03-31"


def test_a_text_of_several_lines_counts_from_no_earlier_message():
    assert not last_claim(MOVED, (CYCLED[0], f"Notes\n\n{CYCLED[1]}")).dated


def test_two_events_that_fit_leave_it_undated_and_say_why():
    claim = last_claim(("2025-01-05", "I moved in 2019."), MOVED, CYCLED)
    assert not claim.dated
    assert claim.unresolved == "'before the move' fits two events, of 2019-01-01 and 2025-08-02"


def test_a_correction_replaces_the_first_date():
    claim = last_claim(MOVED, ("2025-09-01", "Sorry, we moved on 9 July."), CYCLED)
    assert day(claim.valid_to) == "2025-07-09"


@pytest.mark.parametrize(
    "other",
    [(*MOVED, "friend"), ("2025-08-03", "My sister moved yesterday."), ("2026-06-03", "We moved yesterday.")],
    ids=["another owner", "another person", "a later message"],
)
def test_an_anchor_is_not_taken_from(other):
    assert not last_claim(other, CYCLED).dated


def test_only_so_many_messages_are_remembered(monkeypatch):
    monkeypatch.setattr(history, "MESSAGES_REMEMBERED", 100)
    others = [("2025-09-01", "I swam yesterday.", f"friend {number}") for number in range(101)]
    assert last_claim(MOVED, *others[:50], CYCLED).dated
    assert not last_claim(MOVED, *others, CYCLED).dated


def test_no_number_of_mentions_hides_an_anchor():
    others = [("2025-09-01", f"My sister moved to flat {number} yesterday.") for number in range(300)]
    assert day(last_claim(MOVED, *others, CYCLED).valid_to) == "2025-08-02"


def test_the_audit_and_the_ledger_forget_nothing_of_an_owner(monkeypatch):
    monkeypatch.setattr(history, "MESSAGES_REMEMBERED", 100)
    texts = ["I work at Acme.", *(f"I swam {number} lengths yesterday." for number in range(150)), "I left Acme."]
    first = datetime(2024, 1, 1, tzinfo=UTC)
    rows = [{"user_id": "ann", "text": text, "created_at": first + timedelta(days)} for days, text in enumerate(texts)]
    assert memlab.audit(rows, tz="UTC").ended_but_current == 1
    with memlab.Ledger(":memory:") as ledger:
        assert ledger.ingest(rows).endings == 1


def test_worry_is_no_correction():
    text = "I moved on 3 March. No need to worry. I moved on 5 April. I was ill after the move."
    *_, last = said(("2026-05-13", text), every_clause=False)[0].claims
    assert "fits two events" in last.unresolved
