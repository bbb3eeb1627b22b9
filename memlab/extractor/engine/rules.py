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
from typing import Any, Generic, NamedTuple, TypeVar

Subject = TypeVar("Subject")
Answer = TypeVar("Answer")
Test = Callable[[Subject], object]
Function = TypeVar("Function", bound=Callable[[Any], object])
Trigger = str | bool | Iterable[object] | None

# In an example, "[…] " puts the sentence deep in a long text.
_EARLIER_LINES = "A.\nB.\nC.\nD.\nE.\nF.\nG!\n"


class Rule(NamedTuple):
    test: Callable[[Any], Any]
    answer: Any
    triggers: dict[str, frozenset[object]]

    @property
    def name(self) -> str:
        return self.test.__name__

    def examples(self, kind: str) -> list[str]:
        lines = (
            line.strip().partition(": ") for line in (self.test.__doc__ or "").replace("\n    →", " →").splitlines()
        )
        return [
            example.replace("\\n", "\n").replace("[…] ", _EARLIER_LINES)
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
        self._candidates: dict[int, list[tuple[Test[Subject], Rule]]] = {}
        self._rules_met: Callable[[Subject], int] = self._index
        TABLES.append(self)

    def rule(self, answer: Answer, /, **triggers: Trigger) -> Callable[[Function], Function]:
        def register(test: Function) -> Function:
            if unknown := ", ".join(triggers.keys() - self._paths):
                raise TypeError(f"rule {test.__name__}: no trigger is called {unknown}; use {', '.join(self._paths)}")
            self.rules.append(Rule(test, answer, {name: _values(given) for name, given in triggers.items()}))
            self._rules_met = self._index
            return test

        return register

    def triggered_by(self, trigger: str, value: object) -> list[Rule]:
        """For a question that each of several rules may answer."""
        return [rule for rule in self.rules if value in rule.triggers[trigger]]

    def decide(self, subject: Subject) -> Answer:
        met, fired = self._rules_met(subject), None
        if met:
            if (rules := self._candidates.get(met)) is None:
                rules = self._candidates[met] = self._rules_of(met)
            for test, rule in rules:
                if test(subject):
                    fired = rule
                    break
        if (decisions := _decisions.get()) is not None:
            decisions.append(Decision(self, fired, str(subject)))
        return self.default if fired is None else fired.answer

    def _rules_of(self, bits: int) -> list[tuple[Test[Subject], Rule]]:
        return [(rule.test, rule) for bit, rule in enumerate(self.rules) if bits >> bit & 1]

    def _index(self, subject: Subject) -> int:
        """The rules whose triggers `subject` meets, as the bits of a number. Later calls go to a compiled function.

        That function is one expression, such as `after(subject.after.norm, 0b01) & role(subject.phrase.role, 0b10)`,
        where each name looks up the rules that a value lets through. It takes a third of the time of a loop.
        """
        terms, lookups = [], {}
        for name in sorted({trigger for rule in self.rules for trigger in rule.triggers}):
            always = sum(1 << bit for bit, rule in enumerate(self.rules) if name not in rule.triggers)
            masks: dict[object, int] = {}
            for bit, rule in enumerate(self.rules):
                for value in rule.triggers.get(name, ()):
                    masks[value] = masks.get(value, always) | 1 << bit
            lookups[name] = masks.get
            terms.append(f"{name}(subject.{self._paths[name]}, {always})")
        source = " & ".join(terms) or 2 ** len(self.rules) - 1
        rules_met: Callable[[Subject], int] = eval(f"lambda subject: {source}", lookups)
        self._rules_met = rules_met
        return rules_met(subject)


def _values(given: Trigger) -> frozenset[object]:
    if given is None or isinstance(given, bool | Enum):
        return frozenset({given})
    return frozenset(given.split() if isinstance(given, str) else given)
