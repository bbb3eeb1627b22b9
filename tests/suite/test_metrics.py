"""A sound store passes every check, and each metric fails on a store with the one fault that it looks for."""

from collections import Counter
from dataclasses import replace

import pytest

from memlab.suite import Metric, generate, score

SCENARIOS = generate(seed=3, per_kind=8)


class Sound:
    """Written apart from the ledger, so that the scenarios' truth is confirmed by two resolvers."""

    def __init__(self):
        self.log = {}

    def write(self, event):
        self.log[event.id] = event

    def about(self, subject, key):
        return [event for event in self.log.values() if (event.subject, event.key) == (subject, key)]

    def facts(self, subject, key, known_at):
        known = [event for event in self.about(subject, key) if event.recorded_at <= known_at]
        withdrawn = {event.target for event in known}
        return [event for event in known if event.id not in withdrawn and event.act != "retract"]

    def covers(self, fact, moment):
        return fact.valid_from <= moment and (fact.valid_to is None or moment < fact.valid_to)

    def resolve(self, facts, valid_at):
        holding = [fact for fact in facts if self.covers(fact, valid_at)]
        return max(holding, key=lambda fact: fact.valid_from).value if holding else None

    def as_known(self, subject, key, valid_at, known_at):
        return self.resolve(self.facts(subject, key, known_at), valid_at)

    def value_at(self, subject, key, valid_at, now):
        return self.resolve(self.facts(subject, key, now), valid_at)

    def current(self, subject, key, now):
        return self.resolve(self.facts(subject, key, now), now)

    def recall(self, subject, key, now):
        return [Sound.current(self, subject, key, now)]

    def incomplete(self, subject, key, now):
        numbers = [event.sequence for event in self.about(subject, key)]
        return max(numbers) > len(numbers)

    def causes(self, first, second):
        return any(parent == first or self.causes(first, parent) for parent in self.log[second].parents)

    def precedes(self, first, second):
        if self.causes(first, second) or self.causes(second, first):
            return self.causes(first, second)
        one, other = self.log[first].happened_at, self.log[second].happened_at
        return None if one == other else one < other

    def date_of(self, event):
        return self.log[event].happened_at

    def rebuild(self):
        pass


class TrustsRepetition(Sound):
    def current(self, subject, key, now):
        [(commonest, count)] = Counter(fact.value for fact in self.facts(subject, key, now)).most_common(1)
        return commonest if count > 1 else super().current(subject, key, now)


class LatestWins(Sound):
    def value_at(self, subject, key, valid_at, now):
        return self.current(subject, key, now)


class OrdersEvidenceByArrival(Sound):
    def precedes(self, first, second):
        if self.log[first].happened_at == self.log[second].happened_at:
            return super().precedes(first, second)
        return self.log[first].recorded_at < self.log[second].recorded_at


class IgnoresOrderOfLinkedEvents(Sound):
    def resolve(self, facts, valid_at):
        holding = [fact for fact in facts if self.covers(fact, valid_at)]
        if any(fact.parents for fact in holding):
            return min(fact.value for fact in holding)
        return super().resolve(facts, valid_at)


class LastArrivalWins(Sound):
    def current(self, subject, key, now):
        return [fact for fact in self.facts(subject, key, now) if self.covers(fact, now)][-1].value


class BackdatesKnowledge(Sound):
    def write(self, event):
        super().write(replace(event, recorded_at=event.happened_at))


class AppliesOnReceipt(Sound):
    def write(self, event):
        super().write(replace(event, valid_from=min(event.valid_from, event.recorded_at)))


class CorrectsOnlyTheFuture(Sound):
    def write(self, event):
        if event.act == "correct":
            event = replace(event, act="evolve", target=None, valid_from=event.happened_at)
        super().write(event)


class BreaksTies(Sound):
    def precedes(self, first, second):
        known = super().precedes(first, second)
        return first < second if known is None else known


class AbstainsOnTies(Sound):
    def causes(self, first, second):
        return False


class SilentlyConfident(Sound):
    def incomplete(self, subject, key, now):
        return False


class NeverClearsAGap(Sound):
    def incomplete(self, subject, key, now):
        numbers = [event.sequence for event in self.about(subject, key)]
        return numbers != list(range(1, len(numbers) + 1))


class TaintsEverySubject(Sound):
    def incomplete(self, subject, key, now):
        return any(Sound.incomplete(self, event.subject, event.key, now) for event in self.log.values())


class KeepsAStaleCache(Sound):
    def __init__(self):
        super().__init__()
        self.rebuild()

    def rebuild(self):
        self.cache = {}

    def write(self, event):
        super().write(event)
        if event.act == "evolve":
            self.cache.clear()

    def value_at(self, subject, key, valid_at, now):
        return self.cache.setdefault((subject, key, valid_at), super().value_at(subject, key, valid_at, now))


class DatesByArrival(Sound):
    def date_of(self, event):
        return self.log[event].recorded_at


class RecallsEverything(Sound):
    def recall(self, subject, key, now):
        return [fact.value for fact in self.facts(subject, key, now)]


class ClosedEnds(Sound):
    def covers(self, fact, moment):
        return super().covers(fact, moment) or moment == fact.valid_to


class ClosesInPlace(Sound):
    def write(self, event):
        for earlier in self.about(event.subject, event.key):
            if event.act == "evolve" and earlier.act == "assert" and earlier.valid_from < event.valid_from:
                self.log[earlier.id] = replace(earlier, valid_to=event.valid_from)
        super().write(event)


# Each store, the metric that is meant to catch it, and every other metric that the same fault must reach.
BROKEN = [
    (TrustsRepetition, Metric.CURRENT_STATE, []),
    (
        LatestWins,
        Metric.HISTORICAL_STATE,
        [Metric.VALID_TIME, Metric.LATE_ARRIVAL, Metric.CORRECTION_REVISION],
    ),
    (OrdersEvidenceByArrival, Metric.TEMPORAL_ROLE, []),
    (IgnoresOrderOfLinkedEvents, Metric.ORDER_SENSITIVE, [Metric.CURRENT_STATE, Metric.SUPERSESSION]),
    (LastArrivalWins, Metric.ORDER_INVARIANT, [Metric.CURRENT_STATE, Metric.CORRECTION_REVISION]),
    (BackdatesKnowledge, Metric.LATE_ARRIVAL, [Metric.TRANSACTION_TIME]),
    (
        AppliesOnReceipt,
        Metric.FUTURE_EFFECTIVE,
        [Metric.CURRENT_STATE, Metric.HISTORICAL_STATE, Metric.SUPERSESSION, Metric.VALID_TIME],
    ),
    (
        CorrectsOnlyTheFuture,
        Metric.CORRECTION_REVISION,
        [Metric.CURRENT_STATE, Metric.HISTORICAL_STATE, Metric.SUPERSESSION],
    ),
    (BreaksTies, Metric.PARTIAL_ORDER, []),
    (AbstainsOnTies, Metric.PARTIAL_ORDER, []),
    (SilentlyConfident, Metric.SEQUENCE_GAP, []),
    (NeverClearsAGap, Metric.SEQUENCE_GAP, []),
    (TaintsEverySubject, Metric.SEQUENCE_GAP, []),
    (KeepsAStaleCache, Metric.PROJECTION_REBUILD, []),
    (DatesByArrival, Metric.CAUSALITY_VIOLATION, []),
    (RecallsEverything, Metric.SUPERSESSION, []),
    (ClosedEnds, Metric.VALID_TIME, []),
    (
        ClosesInPlace,
        Metric.TRANSACTION_TIME,
        [Metric.LATE_ARRIVAL, Metric.CURRENT_STATE, Metric.HISTORICAL_STATE, Metric.SUPERSESSION],
    ),
]


def short_of_best(store):
    card = score(store, SCENARIOS)
    return {metric for metric in Metric if card.value(metric) != metric.best}


def test_a_sound_store_has_the_best_value_on_every_metric():
    assert short_of_best(Sound) == set()


@pytest.mark.parametrize(("store", "metric", "others"), BROKEN, ids=[store.__name__ for store, *_ in BROKEN])
def test_a_fault_fails_its_metric_and_spares_the_unrelated(store, metric, others):
    assert short_of_best(store) == {metric, *others}


def test_every_metric_has_a_broken_store():
    assert {metric for _, metric, _ in BROKEN} == set(Metric)
    assert len(Metric) == 15


def test_saying_nothing_is_not_stability():
    class Mute(Sound):
        def resolve(self, facts, valid_at):
            return None

    assert {Metric.ORDER_INVARIANT, Metric.PROJECTION_REBUILD} <= short_of_best(Mute)


def test_a_store_keyed_by_subject_alone_is_caught():
    class OneKey(Sound):
        def about(self, subject, key):
            return [event for event in self.log.values() if event.subject == subject]

    assert score(OneKey, SCENARIOS).value(Metric.CURRENT_STATE, "plain") == 0


def test_a_store_that_sorts_timestamps_as_text_is_caught():
    class SortsText(Sound):
        def resolve(self, facts, valid_at):
            holding = [fact for fact in facts if self.covers(fact, valid_at)]
            return max(holding, key=lambda fact: fact.valid_from.isoformat()).value if holding else None

    card = score(SortsText, SCENARIOS)
    assert card.value(Metric.CURRENT_STATE, "plain") == 1
    assert card.value(Metric.CURRENT_STATE, "mixed-offsets") == 0
