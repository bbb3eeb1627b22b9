from itertools import combinations, count

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from memlab import Ledger
from memlab.suite import BASELINES, Event, Metric, generate, score
from memlab.suite.ledger_store import LedgerStore

SCENARIOS = generate(seed=0, per_kind=10)
STATE = (Metric.CURRENT_STATE, Metric.HISTORICAL_STATE)


@pytest.fixture(scope="module")
def cards():
    return {name: score(store, SCENARIOS) for name, store in BASELINES.items()}


def test_the_plain_scenario_separates_history_and_not_the_present(cards):
    assert {name: [card.value(metric, "plain") for metric in STATE] for name, card in cards.items()} == {
        "T0-bag": [1, 0],
        "T1-arrival": [1, 0],
        "T1b-event-time": [1, 0],
        "T2-ordered": [1, 1],
        "T3-temporal": [1, 1],
    }


def test_state_accuracy_tells_all_five_apart(cards):
    for one, other in combinations(cards.values(), 2):
        assert max(abs(one.value(metric) - other.value(metric)) for metric in STATE) > 0.1


def test_every_baseline_is_asked_every_check(cards):
    assert {card.tally(metric).unsupported for card in cards.values() for metric in Metric} == {0}
    assert not any(card.errors() for card in cards.values())


def test_ordering_alone_gives_no_known_time_and_no_effective_dates(cards):
    assert cards["T2-ordered"].value(Metric.LATE_ARRIVAL) == 0
    assert cards["T2-ordered"].value(Metric.FUTURE_EFFECTIVE) == 0


@settings(max_examples=15)
@given(st.integers())
def test_the_ledger_has_the_best_value_on_every_metric(seed):
    card = score(LedgerStore, generate(seed, per_kind=2))
    assert {metric: card.value(metric) for metric in Metric} == {metric: metric.best for metric in Metric}


def test_the_ledger_does_as_well_on_postgresql(postgres_url):
    tenants = count()
    card = score(lambda: LedgerStore(Ledger(postgres_url, tenant=f"t{next(tenants)}")), generate(1, per_kind=2))
    assert {metric: card.value(metric) for metric in Metric} == {metric: metric.best for metric in Metric}


def test_langgraph_is_scored_on_the_present_and_unsupported_on_the_past():
    pytest.importorskip("langgraph.store.memory")
    from memlab.suite.langgraph_store import LangGraphStore

    card = score(LangGraphStore, SCENARIOS)
    assert card.value(Metric.CURRENT_STATE, "plain") == card.value(Metric.SUPERSESSION, "plain") == 1
    assert card.value(Metric.CURRENT_STATE, "late-arrival") == 0
    assert card.value(Metric.HISTORICAL_STATE) is None
    assert not card.errors()


@settings(max_examples=15)
@given(st.integers())
def test_scenarios_keep_the_protocols_promises(seed):
    owners = {}
    for scenario in generate(seed, per_kind=2):
        events = [call.arguments[0] for call in scenario.calls if call.method == "write"]
        assert all(isinstance(event, Event) and event.happened_at < event.recorded_at for event in events)
        assert events == sorted(events, key=lambda event: event.recorded_at)
        assert len({event.id for event in events}) == len({(e.source, e.sequence) for e in events}) == len(events)
        for name in {name for event in events for name in (event.id, event.subject, event.source)}:
            assert owners.setdefault(name, scenario.name) == scenario.name
