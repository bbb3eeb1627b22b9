import asyncio
from datetime import datetime

import pytest

from memlab import InputError
from memlab.suite import Metric, Scorecard, generate, score
from memlab.suite.scoring import Tally
from memlab.suite.tables import metrics_table

SCENARIOS = generate(seed=0, per_kind=2)


class Profile:
    def __init__(self):
        self.values = {}

    def write(self, event):
        self.values[event.subject, event.key] = event.value

    def current(self, subject, key, now):
        return self.values.get((subject, key))


def row(card, metric):
    [line] = [line for line in metrics_table({"mine": card}).splitlines() if line.startswith(metric)]
    return line.split()[-1]


def test_a_missing_method_is_unsupported_and_not_zero():
    card = score(Profile, SCENARIOS)
    assert {metric for metric in Metric if card.value(metric) is not None} == {
        Metric.CURRENT_STATE,
        Metric.ORDER_SENSITIVE,
        Metric.ORDER_INVARIANT,
        Metric.FUTURE_EFFECTIVE,
    }
    assert row(card, Metric.HISTORICAL_STATE) == "unsupported"


def test_a_refused_write_makes_the_rest_of_its_scenario_unsupported():
    class CannotRetract(Profile):
        def write(self, event):
            if event.act == "retract":
                raise NotImplementedError
            super().write(event)

    card = score(CannotRetract, SCENARIOS)
    assert card.value(Metric.CURRENT_STATE, "retraction") is None
    assert card.value(Metric.CURRENT_STATE, "plain") == 1
    assert row(card, Metric.CURRENT_STATE).endswith("*")


def test_a_store_that_raises_fails_and_its_error_is_kept():
    class Crashes(Profile):
        def write(self, event):
            raise KeyError("index")

    card = score(Crashes, SCENARIOS)
    assert card.value(Metric.CURRENT_STATE) == card.value(Metric.ORDER_INVARIANT) == 0
    assert card.value(Metric.HISTORICAL_STATE) is None
    assert set(card.errors()) == {"write() raised KeyError('index')"}


def test_async_methods_are_awaited_and_every_store_is_closed():
    closed = []

    class Async(Profile):
        async def write(self, event):
            await asyncio.sleep(0)
            super().write(event)

        async def current(self, subject, key, now):
            return super().current(subject, key, now)

        async def close(self):
            closed.append(self)

    assert score(Async, SCENARIOS).tallies == score(Profile, SCENARIOS).tallies
    assert len(closed) == len(SCENARIOS)


def test_a_plain_store_can_be_scored_inside_a_running_loop():
    async def notebook():
        return score(Profile, SCENARIOS)

    assert asyncio.run(notebook()).value(Metric.CURRENT_STATE, "plain") == 1


@pytest.mark.parametrize("date", [None, "yesterday"])
def test_an_event_with_no_date_is_a_violation(date):
    class Undated(Profile):
        def date_of(self, event):
            return date

    assert score(Undated, SCENARIOS).value(Metric.CAUSALITY_VIOLATION) == 1


def test_naive_dates_are_compared_as_they_are():
    class Naive(Profile):
        def date_of(self, event):
            return datetime(2026, 1, 1 + event.endswith("release"))

    assert score(Naive, SCENARIOS).value(Metric.CAUSALITY_VIOLATION) == 0


def test_one_failure_in_hundreds_is_not_rounded_away():
    card = Scorecard({(Metric.CURRENT_STATE, "plain"): Tally(passed=999, failed=1)})
    assert row(card, Metric.CURRENT_STATE) == "0.99"


def test_a_class_that_is_no_store_is_refused():
    with pytest.raises(InputError, match=r"dict has no write\(\)"):
        score(dict, SCENARIOS)
