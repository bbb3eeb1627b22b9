"""Scenarios about order: where it matters, where it must not, and where nobody knows it."""

from datetime import datetime
from itertools import pairwise

from memlab.suite.metrics import Metric
from memlab.suite.script import Script


def swapped(script: Script) -> None:
    """Two subjects take the same two values in opposite orders, and so end up different."""
    one, other = script.values(2)
    began, changed = script.moments(2)
    script.report("assert", one, began, id="a")
    script.report("assert", other, began, id="b", subject=script.twin)
    script.report("evolve", other, changed, parents=("a",))
    script.report("evolve", one, changed, parents=("b",), subject=script.twin)
    script.expect(Metric.ORDER_SENSITIVE, {script.current(): other, script.current(script.twin): one})
    script.ask_state(other, {script.between(began, changed): one})


def shuffled(script: Script) -> None:
    """Two subjects have the same history, and the reports of it arrive in order for one and not for the other."""
    first, second, third = script.values(3)
    moments = script.moments(5)
    # One value has a majority, so that even a bag has an answer to keep stable.
    history = list(zip((first, second, second, second, third), moments, strict=True))
    script.wait(moments[-1])
    disordered = script.random.sample(history[:-1], len(history) - 1)
    # The newest report never comes last, or a store that goes by arrival would pass by luck.
    disordered.insert(script.random.randrange(len(disordered)), history[-1])
    for subject, reports in ((script.subject, disordered), (script.twin, history)):
        for value, moment in reports:
            script.report("evolve", value, moment, subject=subject)
    script.compare(Metric.ORDER_INVARIANT, "all the same", script.current(), script.current(script.twin))
    script.ask_state(third, {script.between(*moments[:2]): first, script.between(*moments[3:]): second})


def evidence(script: Script) -> None:
    """Of two benchmarks, the one run before a decision may have motivated it. The other can only corroborate it."""
    before, decided, after = script.moments(3)
    _report_in_any_order(script, {"early-benchmark": before, "decision": decided, "late-benchmark": after}, {})
    script.expect(
        Metric.TEMPORAL_ROLE,
        {
            _precedes(script, "early-benchmark", "decision"): True,
            _precedes(script, "late-benchmark", "decision"): False,
        },
    )


def concurrent(script: Script) -> None:
    """Four events bear one timestamp. Two reviews led to a merge and that to a release; neither review came first."""
    [moment] = script.moments(1)
    parents = {"merge": ("review", "second-review"), "release": ("merge",)}
    _report_in_any_order(script, dict.fromkeys(("review", "second-review", "merge", "release"), moment), parents)
    known = {
        ("review", "merge"): True,
        ("second-review", "release"): True,
        ("release", "review"): False,
        ("review", "second-review"): None,
        ("second-review", "review"): None,
    }
    script.expect(Metric.PARTIAL_ORDER, {_precedes(script, *pair): answer for pair, answer in known.items()})


def causal_chain(script: Script) -> None:
    """Each event causes the next, and the reports come in any order. No cause may be dated after its effect."""
    names = ("outage", "inquiry", "fix", "release")
    parents: dict[str, tuple[str, ...]] = {effect: (cause,) for cause, effect in pairwise(names)}
    _report_in_any_order(script, dict(zip(names, script.moments(len(names)), strict=True)), parents)
    for cause, effect in pairwise([script.call("date_of", script.event_id(name)) for name in names]):
        script.compare(Metric.CAUSALITY_VIOLATION, "in date order", cause, effect)


def _report_in_any_order(script: Script, events: dict[str, datetime], parents: dict[str, tuple[str, ...]]) -> None:
    for name in script.random.sample(list(events), len(events)):
        script.report("assert", "done", events[name], key=name, id=name, parents=parents.get(name, ()))


def _precedes(script: Script, first: str, second: str) -> int:
    return script.call("precedes", script.event_id(first), script.event_id(second))
