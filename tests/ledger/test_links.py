"""What a later turn does to an earlier one is written down, so that every read agrees on it."""

import pytest

from memlab import Ledger
from memlab.extractor import amended
from tests.ledger.model import month
from tests.ledger.test_recall import messages

TODAY = month(12)


def held(ledger, valid_at=TODAY, known_at=TODAY):
    answers = ledger.attributes("ada", valid_at=valid_at, known_at=known_at).values()
    return {answer.value: answer.status for answer in answers}


def test_an_end_with_no_date_has_a_window_and_no_valid_to(ledger):
    ledger.ingest(messages([("2025-01-10", "I live in Dublin."), ("2025-06-10", "I live in Cork.")]))
    assert held(ledger) == {"I live in Cork": "holds"}
    assert held(ledger, valid_at=month(3)) == {"I live in Dublin": "possibly", "I live in Cork": "possibly"}
    assert held(ledger, month(3), known_at=month(3)) == {"I live in Dublin": "holds"}
    dublin, _ = ledger.history("ada")
    window = dublin.fact.end.earliest.date().isoformat(), dublin.fact.end.latest.date().isoformat()
    assert (dublin.valid_to, window) == (None, ("2025-01-10", "2025-06-10"))
    assert [change.before for change in ledger.changes("ada", month(2), TODAY)] == [("I live in Dublin",)]
    assert [hit.text for hit in ledger.recall("Where do I live?", known_at=TODAY)] == ["I live in Cork"]


def test_a_likely_ending_leaves_a_fact_possible_until_a_sure_one_comes(ledger):
    turns = [
        ("2025-01-10", "I live in Dublin."),
        ("2025-04-10", "I moved to Zorblax."),
        ("2025-08-10", "I live in Cork."),
    ]
    assert ledger.ingest(messages(turns[:2])).endings == 0
    assert held(ledger)["I live in Dublin"] == "possibly"
    assert ledger.changes("ada", month(2), TODAY) == []
    ledger.ingest(messages(turns[2:]))
    assert "I live in Dublin" not in held(ledger)
    assert held(ledger, month(6), known_at=month(6))["I live in Dublin"] == "possibly"


def test_a_spoken_correction_corrects_and_does_not_end(ledger):
    ledger.ingest(messages([("2025-01-10", "I live in Geneva."), ("2025-01-11", "Sorry, I meant Lausanne.")]))
    assert [(period.value, period.fact.end) for period in ledger.history("ada")] == [("I live in Lausanne", None)]
    assert held(ledger, month(1, 11), known_at=month(1, 11)) == {"I live in Geneva": "holds"}
    assert ledger.changes("ada", month(1), TODAY) == []
    ledger.ingest(messages([("2025-06-10", "I moved to Bern last week.")]))
    assert list(held(ledger)) == ["I moved to Bern last week"]


def test_a_corrected_date_counts_from_when_the_slip_was_said_and_is_written_once(ledger):
    turns = [("2025-06-10", "I flew to Oslo on Friday."), ("2025-06-11", "Sorry, I meant Thursday.")]
    ledger.ingest(messages(turns))
    ledger.ingest(messages([("2025-01-01", "Hello there."), *turns]))
    assert [period.valid_from for period in ledger.history("ada")] == [month(6, 5)]
    assert [entry.act for entry in ledger.entries("ada")].count("correct") == 1


def test_a_plan_that_is_called_off_is_no_longer_planned(ledger):
    ledger.ingest(
        messages(
            [("2025-01-10", "I'm planning a trip to Oslo in June."), ("2025-02-10", "I cancelled the trip to Oslo.")]
        )
    )
    assert ledger.recall("What are my plans?", known_at=month(3)) == []
    assert len(ledger.recall("What are my plans?", known_at=month(2))) == 1


def test_ingesting_again_links_the_turns_that_the_first_release_stored(ledger):
    turns = messages([("2025-01-10", "I live in Dublin."), ("2025-06-10", "I live in Cork.")])
    with Ledger(":memory:") as model:
        model.ingest(turns)
        for entry in model.entries("ada")[:2]:
            ledger.assert_fact("ada", entry.key, entry.value, recorded_at=entry.recorded_at, evidence=entry.evidence)
    assert len(held(ledger)) == 2
    assert [hit.text for hit in ledger.recall("Where do I live?")] == ["I live in Cork"]
    assert [(added.turns, added.endings) for added in (ledger.ingest(turns), ledger.ingest(turns))] == [(0, 1), (0, 0)]
    assert held(ledger) == {"I live in Cork": "holds"}


@pytest.mark.parametrize(
    ("clause", "correction", "right"),
    [
        ("I'm flying to Geneva", "Sorry, I meant Lausanne", "I'm flying to Lausanne"),
        ("We moved to New York in May", "I meant Newark", "We moved to Newark in May"),
        ("The wedding is on 12 June", "Actually it's on 14 June, not 12 June", "The wedding is on 14 June"),
        ("The wedding is on 12 June", "typo, the 14th", "The wedding is on 14th June"),
        ("Tom saw Ann on Monday", "Sorry, I meant Tuesday", "Tom saw Ann on Tuesday"),
        ("I drink coffee", "Sorry, I meant tea, not coffee", "I drink tea"),
        ("I met Tom in Rome", "Sorry, I meant Milan", None),
        ("I met Tom in Rome", "Sorry, Milan, not Rome", "I met Tom in Milan"),
    ],
)
def test_only_the_slip_is_replaced(clause, correction, right):
    assert amended(clause, correction) == right
