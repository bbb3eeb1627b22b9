"""Play scenarios to a store, and judge its answers."""

import asyncio
import inspect
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from datetime import UTC, datetime
from typing import Any

from memlab._system.passwords import hide_passwords
from memlab.errors import InputError
from memlab.suite.metrics import Metric
from memlab.suite.script import Call, Check, Scenario

UNSUPPORTED = "unsupported"
_WRITES = ("write", "rebuild")


@dataclass(frozen=True, slots=True)
class Raised:
    """Stands in for the answer of a call that raised, or that came after a write that did."""

    error: str
    unsupported: bool


@dataclass(slots=True)
class Tally:
    passed: int = 0
    failed: int = 0
    unsupported: int = 0


@dataclass(frozen=True, slots=True)
class Failure:
    scenario: Scenario
    check: Check
    answers: list[Any]


@dataclass(slots=True)
class Scorecard:
    """One store's results: a tally for each metric and kind of scenario, and every check that it failed."""

    tallies: dict[tuple[Metric, str], Tally] = field(default_factory=dict)
    failures: list[Failure] = field(default_factory=list)

    def kinds(self, metric: str) -> list[str]:
        return [kind for measured, kind in self.tallies if measured == metric]

    def tally(self, metric: str, kind: str | None = None) -> Tally:
        parts = [self.tallies[Metric(metric), name] for name in ([kind] if kind else self.kinds(metric))]
        return Tally(sum(p.passed for p in parts), sum(p.failed for p in parts), sum(p.unsupported for p in parts))

    def value(self, metric: str, kind: str | None = None) -> float | None:
        """The metric over the checks that the store could be asked, or None where there were none."""
        tally = self.tally(metric, kind)
        asked = tally.passed + tally.failed
        return (tally.failed if Metric(metric).counts_failures else tally.passed) / asked if asked else None

    def errors(self) -> list[str]:
        """What the store raised, once for each check that failed because of it."""
        firsts = (next((a for a in failure.answers if isinstance(a, Raised)), None) for failure in self.failures)
        return [raised.error for raised in firsts if raised]


def score(make_store: Callable[[], Any], scenarios: Iterable[Scenario]) -> Scorecard:
    """Score the stores that `make_store` returns, a new one for each scenario."""
    card = Scorecard()
    # A Runner starts its loop on first use, so a store with no async method can be scored inside a notebook's loop.
    runner = asyncio.Runner()
    try:
        for scenario in scenarios:
            answers = list(_play(make_store, scenario, runner))
            for check in scenario.checks:
                given = [answers[position] for position in check.calls]
                tally = card.tallies.setdefault((check.metric, scenario.kind), Tally())
                if any(isinstance(answer, Raised) and answer.unsupported for answer in given):
                    tally.unsupported += 1
                elif _passes(check, given):
                    tally.passed += 1
                else:
                    tally.failed += 1
                    card.failures.append(Failure(scenario, check, given))
    finally:
        runner.close()
    return card


def _play(make_store: Callable[[], Any], scenario: Scenario, runner: asyncio.Runner) -> Iterator[Any]:
    store = _open(make_store)
    failed_write = None
    try:
        for call in scenario.calls:
            answer = failed_write if failed_write and hasattr(store, call.method) else _answer(store, call, runner)
            if call.method in _WRITES and isinstance(answer, Raised):
                failed_write = answer
            yield answer
    finally:
        _answer(store, Call("close", ()), runner)


def _open(make_store: Callable[[], Any]) -> Any:
    name = getattr(make_store, "__name__", "the store")
    try:
        store = make_store()
    except Exception as error:
        raise InputError(f"{name}() raised {error!r}: the suite must be able to make one with no arguments") from error
    for method in ("write", "current"):
        if not hasattr(store, method):
            raise InputError(f"{name} has no {method}(): an adapter needs write(event) and current(subject, key, now)")
    return store


def _answer(store: Any, call: Call, runner: asyncio.Runner) -> Any:
    if not hasattr(store, call.method):
        return Raised(f"no {call.method}()", unsupported=True)
    try:
        answer = getattr(store, call.method)(*call.arguments)
        if inspect.iscoroutine(answer):
            answer = runner.run(answer)
        if call.method == "recall":
            return [answer] if isinstance(answer, str) else sorted(set(answer or ()))
    except Exception as error:
        message = hide_passwords(f"{call.method}() raised {error!r}")
        return Raised(message, unsupported=isinstance(error, NotImplementedError))
    return answer


def _passes(check: Check, answers: list[Any]) -> bool:
    if check.rule == "as expected":
        return tuple(answers) == check.expected
    if check.rule == "all the same":
        # A store that always says nothing is not stable, only empty.
        return isinstance(answers[0], str) and all(answer == answers[0] for answer in answers)
    cause, effect = answers
    return isinstance(cause, datetime) and isinstance(effect, datetime) and _instant(cause) <= _instant(effect)


def _instant(moment: datetime) -> datetime:
    return moment if moment.tzinfo else moment.replace(tzinfo=UTC)
