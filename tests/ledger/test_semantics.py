"""One named case for each rule, on both backends."""

from datetime import UTC, datetime, timedelta, timezone

import pytest

from memlab import Bound, InputError, Ledger
from memlab.ledger import ALWAYS, Evidence
from tests.ledger.model import month

JAN, FEB, MAR, APR, MAY, JUN, JUL, AUG, SEP = map(month, range(1, 10))
TICK = timedelta(microseconds=1)


def city(ledger, valid_at=None, known_at=None, **standpoint):
    return ledger.as_of("priya", "city", valid_at=valid_at, known_at=known_at, **standpoint).value


def say(ledger, value, start, end=None, *, at, **details):
    return ledger.assert_fact("priya", "city", value, valid_from=start, valid_to=end, recorded_at=at, **details)


def spans(ledger, **standpoint):
    return [(p.value, p.valid_from, p.valid_to) for p in ledger.history("priya", "city", **standpoint)]


def test_the_three_clocks_give_three_answers(ledger):
    berlin = say(ledger, "Berlin", JAN, at=FEB)
    london = ledger.evolve("priya", "city", "London", valid_from=MAR, recorded_at=JUL)
    ledger.correct(london.id, "Leeds", recorded_at=AUG)
    assert city(ledger, APR) == "Leeds"
    assert city(ledger, APR, known_at=JUL) == "London"
    assert city(ledger, APR, stored_at=berlin.stored_at) == "Berlin"
    assert city(ledger, APR, stored_at=berlin.stored_at - TICK) is None


def test_evolving_keeps_the_past_and_correcting_replaces_it(ledger):
    berlin = say(ledger, "Berlin", JAN, at=FEB)
    ledger.evolve("priya", "city", "London", valid_from=JUN, recorded_at=JUL, evidence="I moved")
    bern = ledger.correct(berlin.id, "Bern", recorded_at=AUG)
    assert spans(ledger) == [("Bern", JAN, JUN), ("London", JUN, None)]
    assert spans(ledger, known_at=JUL) == [("Berlin", JAN, JUN), ("London", JUN, None)]
    assert [period.supersedes for period in ledger.history("priya", "city")] == [berlin.id, bern.id]
    assert ledger.as_of("priya", "city").evidence == (Evidence("I moved"),)


def test_ending_and_retracting_leave_earlier_belief_readable(ledger):
    fact = say(ledger, "Berlin", JAN, at=FEB)
    ledger.end(fact.id, valid_to=MAY, recorded_at=AUG)
    ledger.retract(fact.id, recorded_at=SEP)
    assert [city(ledger, MAY, known) for known in (JUL, AUG)] == ["Berlin", None]
    assert [city(ledger, MAY - TICK, known) for known in (AUG, SEP)] == ["Berlin", None]
    assert [entry.act for entry in ledger.entries("priya")] == ["assert", "end", "retract"]


@pytest.mark.parametrize(
    ("start", "end", "expected"),
    [
        pytest.param(1, 2, "B-AAA--", id="before"),
        pytest.param(1, 3, "BBAAA--", id="meets"),
        pytest.param(2, 4, "-BBAA--", id="overlaps"),
        pytest.param(3, 4, "--BAA--", id="starts"),
        pytest.param(4, 5, "--ABA--", id="during"),
        pytest.param(5, 6, "--AAB--", id="finishes"),
        pytest.param(3, 6, "--BBB--", id="equals"),
        pytest.param(2, 7, "-BBBBB-", id="contains"),
        pytest.param(5, 7, "--AABB-", id="overlapped by"),
        pytest.param(6, 7, "--AAAB-", id="met by"),
    ],
)
def test_the_later_stay_wins_inside_its_range_and_remainders_survive(ledger, start, end, expected):
    say(ledger, "B", month(start), month(end), at=SEP)
    say(ledger, "A", MAR, JUN, at=AUG)
    assert "".join(city(ledger, month(number)) or "-" for number in range(1, 8)) == expected


def test_the_old_value_holds_again_after_a_stay(ledger):
    say(ledger, "Berlin", JAN, at=JAN)
    say(ledger, "Rome", MAR, APR, at=MAY)
    assert spans(ledger) == [("Berlin", JAN, MAR), ("Rome", MAR, APR), ("Berlin", APR, None)]


def test_late_news_of_january_does_not_erase_june(ledger):
    say(ledger, "London", JUN, at=JUN)
    say(ledger, "Berlin", JAN, at=JUL)
    assert spans(ledger) == [("Berlin", JAN, JUN), ("London", JUN, None)]


def test_a_since_claim_covers_up_to_when_it_was_said(ledger):
    say(ledger, "London", JUN, at=JUN)
    say(ledger, "Berlin", JAN, at=JUL, ongoing=True)
    assert spans(ledger) == [("Berlin", JAN, None)]


def test_an_unknown_start_is_not_always(ledger):
    say(ledger, "Berlin", None, at=JUN)
    ledger.assert_fact("priya", "born", "Pune", valid_from=ALWAYS, recorded_at=JUN)
    assert {key: a.status for key, a in ledger.attributes("priya", valid_at=JAN).items()} == {
        "born": "holds",
        "city": "possibly",
    }


def test_inside_a_window_a_fact_possibly_holds(ledger):
    say(ledger, "Berlin", Bound(FEB, FEB, MAR, "month", "relative"), Bound(JUN, JUN, JUL, "month", "relative"), at=AUG)
    statuses = [ledger.as_of("priya", "city", valid_at=month(number, 15)).status for number in range(1, 8)]
    assert statuses == ["unknown", "possibly", "holds", "holds", "holds", "possibly", "unknown"]


def test_a_vague_end_never_lengthens_a_fact(ledger):
    fact = say(ledger, "Rome", JAN, MAR, at=JAN)
    ledger.end(fact.id, valid_to=Bound(FEB, FEB, JUN, "quarter", "relative"), recorded_at=JUL)
    assert ledger.as_of("priya", "city", valid_at=APR).status == "unknown"


def test_a_future_value_is_planned_and_takes_hold_by_itself(ledger):
    say(ledger, "Berlin", JAN, at=JAN)
    say(ledger, "London", JUN, at=MAR)
    assert city(ledger, known_at=APR) == "Berlin"
    assert [ledger.as_of("priya", "city", valid_at=JUL, known_at=known).status for known in (APR, JUL)] == [
        "planned",
        "holds",
    ]


def test_a_tie_between_sources_is_contested(ledger):
    say(ledger, "Berlin", JAN, at=FEB, source="crm")
    say(ledger, "Paris", JAN, at=FEB, source="billing")
    answer = ledger.as_of("priya", "city")
    assert (answer.value, answer.status, set(answer.values)) == (None, "contested", {"Berlin", "Paris"})


def test_a_gap_in_a_source_makes_answers_incomplete_until_it_is_filled(ledger):
    for number, (value, at) in {1: ("A", JAN), 3: ("C", MAR), 2: ("B", MAY)}.items():
        say(ledger, value, month(number), at=at, source="feed", sequence=number)
    statuses = [ledger.as_of("priya", "city", known_at=known).status for known in (FEB, APR, MAY)]
    assert statuses == ["holds", "incomplete", "holds"]


def test_order_comes_from_causal_parents_then_from_time(ledger):
    def event(key, start, **details):
        return ledger.assert_fact("job", key, "done", valid_from=start, recorded_at=JUN, **details).id

    built = event("build", MAR)
    shipped = event("ship", FEB, parents=[event("test", MAR, parents=[built])])
    vague = event("review", Bound(JAN, JAN, MAY, "quarter", "relative"))
    assert (ledger.precedes(built, shipped), ledger.precedes(shipped, built)) == (True, False)
    assert (ledger.precedes(vague, built), ledger.precedes(vague, event("close", MAY))) == (None, True)


def test_a_reveal_moves_one_frontier_for_one_observer(ledger):
    landing, reveal = month(1, year=2701), month(1, 31, year=4901)
    ledger.assert_fact("town", "water", "a spring", valid_from=landing, recorded_at=landing)
    name = ledger.assert_fact("town", "name", "Summit", valid_from=landing, recorded_at=reveal, evidence="a sign")
    ledger.learn(name.id, observer="oda", recorded_at=landing)
    assert list(ledger.attributes("town", known_at=reveal - TICK)) == ["water"]
    assert list(ledger.attributes("town", known_at=reveal)) == ["name", "water"]
    assert list(ledger.attributes("town", known_at=landing, observer="oda")) == ["name"]
    assert ledger.get(name.id, known_at=reveal - TICK) is None
    assert ledger.entities(known_at=JAN) == ["town"]


def test_whoever_missed_a_correction_keeps_the_old_belief(ledger):
    fact = say(ledger, "Berlin", JAN, at=JAN)
    ledger.learn(fact.id, observer="sam", recorded_at=FEB)
    fix = ledger.correct(fact.id, "Bern", recorded_at=MAR)
    assert (city(ledger), city(ledger, observer="sam")) == ("Bern", "Berlin")
    ledger.learn(fix.id, observer="sam", recorded_at=MAY)
    assert [city(ledger, known_at=known, observer="sam") for known in (APR, MAY)] == ["Berlin", "Bern"]


def test_a_lens_selects_whole_steps_of_a_scope(ledger):
    say(ledger, "Berlin", JAN, at=JAN, scope="epoch/1/page/2")
    say(ledger, "London", JUN, at=JUN, scope="epoch/10")
    assert [city(ledger, lens=lens) for lens in (["epoch/1"], ["epoch"], [], None)] == [
        "Berlin",
        "London",
        None,
        "London",
    ]


def test_a_multi_valued_key_keeps_every_value(ledger):
    ledger.declare("speaks", multi_valued=True)
    for language, start in (("Dutch", JAN), ("Hindi", MAR)):
        ledger.assert_fact("priya", "speaks", language, valid_from=start, recorded_at=start)
    answer = ledger.as_of("priya", "speaks")
    assert (answer.values, answer.status) == (("Dutch", "Hindi"), "holds")
    with pytest.raises(InputError, match="already multi-valued"):
        ledger.declare("speaks", multi_valued=False)


def test_a_repeated_write_is_stored_once(ledger):
    assert say(ledger, "Berlin", JAN, at=FEB) == say(ledger, "Berlin", JAN, at=FEB)
    assert len(ledger.entries("priya")) == 1


@pytest.mark.parametrize("value", [0, False, "", 1.5, 2**70, {"a": [1, None]}, "nul \0, 'quote', %s $1 ? 日本"])
def test_values_and_offsets_come_back_as_written(ledger, value):
    start = datetime(9999, 12, 30, tzinfo=timezone(timedelta(hours=5, minutes=30)))
    say(ledger, value, start, at=datetime(1, 1, 1, tzinfo=UTC))
    [fact] = ledger.as_of("priya", "city", valid_at=start).facts
    assert (fact.value, type(fact.value), fact.valid_from.isoformat()) == (value, type(value), start.isoformat())


@pytest.mark.parametrize(
    ("write", "message"),
    [
        (lambda ledger: say(ledger, "x", JUN, JAN, at=JUL), "must be later than valid_from"),
        (lambda ledger: say(ledger, "x", JUN, JUN, at=JUL), "must be later than valid_from"),
        (lambda ledger: say(ledger, "x", datetime(2025, 1, 1), at=JUL), "valid_from .* with a time zone"),
        (lambda ledger: say(ledger, "x", JAN, at=None), "recorded_at is None"),
        (lambda ledger: say(ledger, None, JAN, at=JAN), "the value is None"),
        (lambda ledger: say(ledger, float("nan"), JAN, at=JAN), "finite numbers"),
        (lambda ledger: say(ledger, "\ud800", JAN, at=JAN), "lone surrogate"),
        (lambda ledger: say(ledger, "\ud800", JAN, at=JAN, id="mine"), "lone surrogate"),
        (lambda ledger: say(ledger, "x" * 2**24, JAN, at=JAN), "the limit is 16,777,216"),
        (lambda ledger: say(ledger, "x", JAN, at=JAN, scope="s" * 801), "the limit is 800 bytes"),
        (lambda ledger: say(ledger, "x", JAN, at=JAN, sequence=1), "with the source"),
        (lambda ledger: ledger.correct("nope", "x", recorded_at=JAN), "no fact has the id 'nope'"),
        (lambda ledger: ledger.end("nope", valid_to=JUN, recorded_at=JAN), "no fact has the id 'nope'"),
        (lambda ledger: ledger.retract("nope", recorded_at=JAN), "no fact has the id 'nope'"),
    ],
)
def test_a_bad_write_is_refused_and_takes_its_batch_with_it(ledger, write, message):
    with pytest.raises(InputError, match=message), ledger.batch():
        ledger.assert_fact("sam", "city", "Oslo", recorded_at=JAN)
        write(ledger)
    assert ledger.entities() == []


def test_a_failed_inner_batch_leaves_the_outer_one(ledger):
    with ledger.batch():
        berlin = say(ledger, "Berlin", JAN, at=JAN)
        with pytest.raises(KeyError), ledger.batch():
            say(ledger, "Rome", MAR, at=MAR)
            raise KeyError
        london = say(ledger, "London", JUN, at=JUN)
        assert city(ledger) == "London"
    assert spans(ledger) == [("Berlin", JAN, JUN), ("London", JUN, None)]
    assert berlin.stored_at == london.stored_at


def test_system_time_rises_even_when_the_clock_goes_back(tmp_path, monkeypatch):
    with Ledger(tmp_path / "memory.db") as ledger:
        first = say(ledger, "Berlin", JAN, at=JAN)
        monkeypatch.setattr("memlab.ledger.core.instants.time_ns", lambda: 0)
        assert say(ledger, "London", JUN, at=JUN).stored_at > first.stored_at
