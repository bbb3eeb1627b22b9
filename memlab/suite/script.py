"""A scenario is data: the calls to make on a store, and the checks on its answers. `Script` writes one."""

from collections import Counter
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta, timezone
from random import Random
from typing import Any, Literal

from memlab.suite.metrics import Metric
from memlab.suite.protocol import Act, Event

Rule = Literal["as expected", "all the same", "in date order"]

# No value is part of another, so a store that answers in prose can be matched by substring.
_VALUES = {
    "city": ("Accra", "Bergen", "Cusco", "Dresden", "Hanoi", "Izmir", "Kyoto", "Lyon"),
    "employer": ("Alder", "Brightwater", "Corvid", "Dunmore", "Ember", "Foxglove", "Granite", "Harbour"),
    "database": ("Cassandra", "DuckDB", "MariaDB", "MongoDB", "Oracle", "PostgreSQL", "Redis", "SQLite"),
    "team": ("billing", "growth", "identity", "maps", "mobile", "payments", "search", "support"),
}
_OFFSETS = [timezone(timedelta(hours=hours)) for hours in (-8, -5, 0, 1, 5.5, 9)]
_EPOCH = datetime(2020, 1, 1, tzinfo=UTC)
SECOND = timedelta(seconds=1)


@dataclass(frozen=True, slots=True)
class Call:
    method: str
    arguments: tuple[Any, ...]


@dataclass(frozen=True, slots=True)
class Check:
    """`calls` are positions in the scenario's calls. It passes only if all of their answers together meet `rule`."""

    metric: Metric
    rule: Rule
    calls: tuple[int, ...]
    expected: tuple[Any, ...] | None = None


@dataclass(frozen=True, slots=True)
class Scenario:
    name: str
    kind: str
    calls: tuple[Call, ...]
    checks: tuple[Check, ...]


class Script:
    """Holds the scenario's clock, which only runs forward. Each question returns its position, for a check to name."""

    def __init__(self, kind: str, number: int, seed: int) -> None:
        self.kind, self.name = kind, f"{kind}-{number}"
        self.random = Random(f"{seed}/{self.name}")
        self.key, self._other_key = self.random.sample(sorted(_VALUES), 2)
        self.subject, self.twin = f"{self.name}-a", f"{self.name}-b"
        self.now = _EPOCH + timedelta(days=self.random.randrange(1000))
        self._calls: list[Call] = []
        self._checks: list[Check] = []
        self._sent: Counter[str] = Counter()

    def scenario(self) -> Scenario:
        return Scenario(self.name, self.kind, tuple(self._calls), tuple(self._checks))

    def values(self, count: int) -> list[str]:
        return self.random.sample(_VALUES[self.key], count)

    def moments(self, count: int) -> list[datetime]:
        """Times still to come, in order, three to ten weeks apart and at assorted UTC offsets."""
        moments = [self.now]
        for _ in range(count):
            moments.append(self._somewhere(moments[-1] + SECOND * self.random.randrange(21 * 86400, 70 * 86400)))
        return moments[1:]

    def between(self, start: datetime, end: datetime) -> datetime:
        """A time in the middle half of a period, clear of both bounds."""
        quarter = (end - start) // SECOND // 4
        return self._somewhere(start + SECOND * self.random.randrange(quarter, 3 * quarter))

    def wait(self, until: datetime) -> None:
        self.now = max(self.now, until)

    def report(
        self,
        act: Act,
        value: str | None,
        happened_at: datetime,
        *,
        subject: str | None = None,
        key: str | None = None,
        valid_from: datetime | None = None,
        valid_to: datetime | None = None,
        target: Event | None = None,
        id: str | None = None,
        parents: tuple[str, ...] = (),
        sequence: int | None = None,
    ) -> Event:
        """Write an event. The news takes up to two hours, from when it happened or from the present if later."""
        self.wait(happened_at)
        self.now = self._somewhere(self.now + SECOND * self.random.randrange(60, 7200))
        subject = subject or self.subject
        key = key or self.key
        source = f"{subject}-{key}-feed"
        self._sent[source] += 1
        event = Event(
            id=self.event_id(id or str(len(self._calls))),
            act=act,
            subject=subject,
            key=key,
            value=value,
            happened_at=happened_at,
            valid_from=target.valid_from if target else valid_from or happened_at,
            valid_to=valid_to,
            recorded_at=self.now,
            source=source,
            sequence=sequence or self._sent[source],
            target=target.id if target else None,
            parents=tuple(map(self.event_id, parents)),
        )
        self.call("write", event)
        return event

    def event_id(self, name: str) -> str:
        return f"{self.name}-{name}"

    def call(self, method: str, *arguments: Any) -> int:
        self._calls.append(Call(method, arguments))
        return len(self._calls) - 1

    def about_now(self, method: str, subject: str | None = None) -> int:
        return self.call(method, subject or self.subject, self.key, self.now)

    def current(self, subject: str | None = None) -> int:
        return self.about_now("current", subject)

    def value_at(self, valid_at: datetime, subject: str | None = None) -> int:
        return self.call("value_at", subject or self.subject, self.key, valid_at, self.now)

    def as_known(self, valid_at: datetime, known_at: datetime) -> int:
        return self.call("as_known", self.subject, self.key, valid_at, known_at)

    def expect(self, metric: Metric, answers: dict[int, Any]) -> None:
        self._checks.append(Check(metric, "as expected", tuple(answers), tuple(answers.values())))

    def compare(self, metric: Metric, rule: Rule, *calls: int) -> None:
        self._checks.append(Check(metric, rule, calls))

    def ask_state(self, current: str, past: dict[datetime, str]) -> None:
        """Ask for the present and the past, once news of another key has come in to mislead a careless store."""
        self.report("assert", self.random.choice(_VALUES[self._other_key]), self.now, key=self._other_key)
        self.expect(Metric.CURRENT_STATE, {self.current(): current})
        self.expect(Metric.SUPERSESSION, {self.about_now("recall"): [current]})
        for moment, value in past.items():
            self.expect(Metric.HISTORICAL_STATE, {self.value_at(moment): value})

    def ask_bound(self, bound: datetime, before: str | None, after: str | None) -> None:
        answers = {bound - SECOND: before, self._somewhere(bound): after, bound + SECOND: after}
        self.expect(Metric.VALID_TIME, {self.value_at(moment): value for moment, value in answers.items()})

    def _somewhere(self, moment: datetime) -> datetime:
        return moment.astimezone(self.random.choice(_OFFSETS))
