"""Tables of named rules. A table answers one question about some words, and its first rule that fires gives the answer.

A rule is a small function. The keywords of its decorator are triggers, which must all be met for it to be tried. Its
docstring lists sentences that it fires on and sentences that it spares, and a test runs them:

    @veto(last="quarter", family=Family.QUARTER)
    def quarter_of_a_game(at: Spot) -> bool:
        '''Fires: They scored in the third quarter | We trailed in the first quarter
        Spares: Sales rose in the third quarter'''
        return at.sentence_has(_OF_A_MATCH)
"""

from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from enum import Enum
from functools import reduce
from operator import and_, attrgetter
from typing import Any, Generic, Literal, NamedTuple, TypeVar

Subject = TypeVar("Subject")
Answer = TypeVar("Answer")
Test = Callable[[Subject], bool]
Trigger = str | bool | Iterable[object] | None


class Rule(NamedTuple):
    test: Callable[[Any], bool]
    answer: Any
    triggers: dict[str, frozenset[object]]

    @property
    def name(self) -> str:
        return self.test.__name__

    def examples(self, kind: Literal["Fires", "Spares"]) -> list[str]:
        lines = (line.strip().partition(": ") for line in (self.test.__doc__ or "").splitlines())
        return [
            example.replace("\\n", "\n")
            for label, _, examples in lines
            if label == kind
            for example in examples.split(" | ")
        ]


class Decision(NamedTuple):
    """`rule` is None where none fired. `words` are those that the table was asked about."""

    table: "RuleTable[Any, Any]"
    rule: Rule | None
    words: str


TABLES: list["RuleTable[Any, Any]"] = []
_decisions: ContextVar[list[Decision] | None] = ContextVar("decisions", default=None)


@contextmanager
def watched() -> Iterator[list[Decision]]:
    """Collects each decision that is made inside the block."""
    decisions: list[Decision] = []
    token = _decisions.set(decisions)
    try:
        yield decisions
    finally:
        _decisions.reset(token)


class RuleTable(Generic[Subject, Answer]):
    """`paths` says where in a subject each trigger is read. `otherwise` tells people what it means that none fired."""

    def __init__(self, question: str, default: Answer, paths: Mapping[str, str], otherwise: str | None = None) -> None:
        self.question, self.default, self.otherwise, self._paths = question, default, otherwise, paths
        self.rules: list[Rule] = []
        self._candidates: dict[int, list[Rule]] | None = None
        TABLES.append(self)

    def rule(self, answer: Answer, /, **triggers: Trigger) -> Callable[[Test[Subject]], Test[Subject]]:
        def register(test: Test[Subject]) -> Test[Subject]:
            self.rules.append(Rule(test, answer, {name: _values(given) for name, given in triggers.items()}))
            self._candidates = None
            return test

        return register

    def decide(self, subject: Subject) -> Answer:
        if (candidates := self._candidates) is None:
            candidates = self._index()
        met = reduce(and_, map(dict.get, self._met_by, self._read(subject), self._free))
        if (rules := candidates.get(met)) is None:
            rules = candidates[met] = [rule for bit, rule in enumerate(self.rules) if met >> bit & 1]
        fired = None
        for rule in rules:
            if rule.test(subject):
                fired = rule
                break
        if (decisions := _decisions.get()) is not None:
            decisions.append(Decision(self, fired, str(subject)))
        return self.default if fired is None else fired.answer

    def _index(self) -> dict[int, list[Rule]]:
        """For each trigger, maps a value to the rules that it lets through, as the bits of a number."""
        used = sorted({trigger for rule in self.rules for trigger in rule.triggers})
        # With two paths or more, attrgetter always gives a tuple.
        used += list(self._paths)[: max(2 - len(used), 0)]
        free = [sum(1 << bit for bit, rule in enumerate(self.rules) if name not in rule.triggers) for name in used]
        met_by: list[dict[object, Any]] = [{} for _ in used]
        for name, always, masks in zip(used, free, met_by, strict=True):
            for bit, rule in enumerate(self.rules):
                for value in rule.triggers.get(name, ()):
                    masks[value] = masks.get(value, always) | 1 << bit
        self._read, self._free, self._met_by = attrgetter(*(self._paths[name] for name in used)), free, met_by
        self._candidates = {}
        return self._candidates


def _values(given: Trigger) -> frozenset[object]:
    if given is None or isinstance(given, bool | Enum):
        return frozenset({given})
    return frozenset(given.split() if isinstance(given, str) else given)
