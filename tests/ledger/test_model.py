"""Seeded random histories on both backends."""

import random

import pytest

from memlab import Ledger
from memlab.ledger.core import resolver
from memlab.ledger.core.instants import instant
from tests.ledger.model import SUBJECTS, TIMES, History, month, values_at

SEEDS = range(12)


@pytest.mark.parametrize("seed", SEEDS)
def test_answers_and_histories_agree_with_the_model(ledger, seed):
    history = History(ledger, seed).grow(70)
    answered = 0
    for _ in range(200):
        slot, at, *clocks = question = history.question()
        expected, moment, standpoint = (
            values_at(history.log, *question),
            history.moment(at),
            history.standpoint(*clocks),
        )
        assert set(ledger.as_of(*slot, valid_at=moment, **standpoint).values) == expected, question
        periods = ledger.history(*slot, **standpoint)
        assert {p.value for p in periods if p.valid_from <= moment < (p.valid_to or month(1, year=9000))} == expected
        answered += bool(expected)
    assert answered > 30


@pytest.mark.parametrize("seed", SEEDS)
def test_changes_agree_with_the_model(ledger, seed):
    history = History(ledger, seed).grow(50)
    for _ in range(30):
        slot, first, *clocks = history.question()
        held = {at: values_at(history.log, slot, at, *clocks) for at in range(first - 1, first + 5)}
        expected = [
            (history.moment(at), held[at - 1], held[at]) for at in range(first, first + 5) if held[at - 1] != held[at]
        ]
        period = history.moment(first), history.moment(first + 5)
        changes = ledger.changes(slot[0], *period, key=slot[1], **history.standpoint(*clocks))
        assert [(change.at, set(change.before), set(change.after)) for change in changes] == expected


@pytest.mark.parametrize("seed", SEEDS)
def test_an_indexed_read_of_vague_dates_equals_a_replay_in_any_order(ledger, seed):
    history = History(ledger, seed, vague=True).grow(70)
    for _ in range(200):
        slot, at, *clocks = question = history.question()
        moment, standpoint = history.moment(at), history.standpoint(*clocks)
        entries = ledger.entries(*slot, **standpoint)
        history.pick.shuffle(entries)
        replayed = resolver.answer(entries, instant(moment, ""), instant(standpoint["known_at"], ""))
        answer = ledger.as_of(*slot, valid_at=moment, **standpoint)
        assert (answer.values, answer.status) == (replayed.values, replayed.status), question


@pytest.mark.parametrize("seed", SEEDS[:3])
def test_erasing_one_subject_changes_no_answer_about_another(ledger, seed):
    history = History(ledger, seed).grow(50)
    ledger.erase(SUBJECTS[0])
    history.log = [each for each in history.log if each.slot[0] != SUBJECTS[0]]
    history.grow(20)
    for _ in range(100):
        slot, at, *clocks = question = history.question()
        answer = ledger.as_of(*slot, valid_at=history.moment(at), **history.standpoint(*clocks))
        assert set(answer.values) == values_at(history.log, *question)


@pytest.mark.parametrize("seed", SEEDS)
def test_arrival_order_never_changes_a_history(seed):
    pick = random.Random(seed)
    reports = []
    for _ in range(25):
        start = pick.randrange(1, TIMES)
        end = pick.choice([None, month(1, start + pick.randrange(1, 6))])
        dates = {"valid_from": month(1, start), "valid_to": end, "recorded_at": month(1, pick.randrange(1, TIMES))}
        reports.append((pick.choice("ABCD"), dates))
    histories = set()
    for _ in range(5):
        pick.shuffle(reports)
        with Ledger(":memory:") as ledger:
            for value, dates in reports:
                ledger.assert_fact("ada", "city", value, **dates)
            histories.add(
                tuple((p.fact.id, p.valid_from, p.valid_to, p.supersedes) for p in ledger.history("ada", "city"))
            )
    assert len(histories) == 1
