"""How likely each reply is, from the signs of the tellings that it would rest on.

A question leaves some choices open: which telling is its event, or whether a turn is one more occasion. An option's
score is the sum of its signs, each times a weight that `scripts/train_answers.py` has learnt. No sign refuses an option
by itself. A reply is given if the ways of choosing that lead to it are, together, likely enough.
"""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence
from functools import cache
from heapq import nlargest
from math import exp
from pathlib import Path
from typing import Generic, NamedTuple, TypeVar

from memlab.extractor.asking import Signs
from memlab.ledger.core.answers import Reply
from memlab.ledger.recall.found import Found
from memlab.ledger.recall.shelf import Shelf

WEIGHTS = Path(__file__).with_name("weights.txt")
# So many of the best ways to choose are tried. The rest count as "not known".
MOST_WAYS = 100
# Where more than a few choices are likely to be taken, each that leans so far either way is settled. A long record of
# plain occasions would otherwise add up to a doubt.
FEW_CHOICES, SETTLED = 6, 0.7

T = TypeVar("T")
Weights = Mapping[str, float]


class Draft(NamedTuple):
    """A reply whose hits are yet to be looked up."""

    text: str
    value: object
    rests_on: Sequence[Found]
    is_sure: bool

    def as_reply(self, shelf: Shelf) -> Reply:
        hits = tuple(each.as_hit(shelf) for each in self.rests_on)
        is_planned = any(hit.status == "planned" for hit in hits)
        return Reply(self.text, self.value, "planned" if is_planned else "holds" if self.is_sure else "possibly", hits)


class Option(NamedTuple, Generic[T]):
    """It is `taken` as None where it stands for none of the others. Those with one `key` lead to the same reply."""

    signs: Signs
    taken: T | None = None
    key: Hashable = None


class Outcome(NamedTuple):
    """`signs` are those of the options together. With no `draft`, the reply is "not known"."""

    draft: Draft | None
    signs: Signs


class Puzzle(NamedTuple, Generic[T]):
    """`outcome` is given what was taken in each choice, and gives None where those cannot go together."""

    choices: Sequence[Sequence[Option[T]]]
    outcome: Callable[[Sequence[T | None]], Outcome | None]


class Way(NamedTuple):
    odds: float
    draft: Draft | None
    signs: Sequence[Signs]


@cache
def learnt() -> Weights:
    rows = (line.split(maxsplit=1) for line in WEIGHTS.read_text(encoding="utf-8").splitlines() if line[0] != "#")
    return {name: float(weight) for weight, name in rows}


def odds_of(signs: Signs, weights: Weights) -> float:
    return exp(sum([weights.get(name, 0) * value for name, value in signs.items()]))


def chances_of(choice: Iterable[Option[T]], weights: Weights) -> list[tuple[float, Option[T]]]:
    """Of the best option with each key, the likeliest first."""
    best: dict[Hashable, tuple[float, Option[T]]] = {}
    for odds, option in sorted(((odds_of(each.signs, weights), each) for each in choice), key=lambda pair: -pair[0]):
        best.setdefault(option.key, (odds, option))
    total = sum(odds for odds, _ in best.values())
    return [(odds / total, option) for odds, option in best.values()]


def ways_of(puzzle: Puzzle[T], weights: Weights, *, is_learning: bool = False) -> Iterator[Way]:
    choices = [chances_of(choice, weights)[:MOST_WAYS] for choice in puzzle.choices]
    if not is_learning and sum(each[0][1].taken is not None for each in choices) > FEW_CHOICES:
        choices = [[(1, each[0][1])] if each[0][0] > SETTLED else each for each in choices]
    ways: list[tuple[float, tuple[Option[T], ...]]] = [(1, ())]
    for chances in choices:
        longer = ((chance * own, (*way, option)) for chance, way in ways for own, option in chances)
        ways = nlargest(MOST_WAYS, longer, key=lambda pair: pair[0])
    untried = 1 - sum(chance for chance, _ in ways)
    tried = 0.0
    for chance, way in ways if untried < 1 / 2 or is_learning else ():
        if outcome := puzzle.outcome([option.taken for option in way]):
            tried += (odds := chance * odds_of(outcome.signs, weights))
            yield Way(odds, outcome.draft, [outcome.signs, *(option.signs for option in way)])
    yield Way(tried * untried / max(1 - untried, 1 / 2), None, ())


def likeliest(puzzle: Puzzle[T]) -> tuple[float, Draft | None]:
    """The reply, and by how much its chance leads that of any other."""
    by_value = defaultdict[object, list[Way]](list)
    for way in ways_of(puzzle, learnt()):
        by_value[way.draft and way.draft.value].append(way)
    odds = {value: sum(way.odds for way in ways) for value, ways in by_value.items()}
    best, *others = sorted((value for value in odds if value is not None), key=odds.__getitem__, reverse=True) or [None]
    if best is None:
        return 0, None
    lead = odds[best] - (odds[others[0]] if others else 0)
    return lead / sum(odds.values()), max(by_value[best], key=lambda way: way.odds).draft
