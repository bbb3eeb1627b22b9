"""The words that a message needs, to bear on the messages read so far. With them, the rest need only be skimmed."""

from collections.abc import Iterator, Set
from typing import NamedTuple

from memlab.extractor.linking.supersession import AFFIRMING, DENYING, slots_of
from memlab.extractor.linking.traces import Trace
from memlab.extractor.model import A_DEED, Change, Relation, Statement

_ANY_WORD = ""


class Seek(NamedTuple):
    """A message with `stem` is sought, before or after the seeker. If there are any `others`, it needs one of them."""

    stem: str
    is_after: bool = False
    others: str = ""


class Sought:
    """What one owner's messages seek. Times are any numbers that are in their order."""

    def __init__(self) -> None:
        self._seeks: dict[str, dict[Seek, int]] = {}

    def add(self, seeks: list[Seek], when: int) -> None:
        for seek in seeks:
            times = self._seeks.setdefault(seek.stem, {})
            times[seek] = (min if seek.is_after else max)(when, times.get(seek, when))

    def finds(self, stems: Set[str], when: int) -> bool:
        for stem in self._seeks.keys() & {*stems, _ANY_WORD}:
            for (_, is_after, others), time in self._seeks[stem].items():
                if (when >= time if is_after else when <= time) and not (others and stems.isdisjoint(others.split())):
                    return True
        return False


def seeks_of(trace: Trace) -> list[Seek]:
    seeks = [Seek(stem) for stem in trace.question.stems] if trace.question else []
    for stated in trace.stated:
        for statement in stated.statements[1:]:
            seeks += _before(statement) if statement.force else ()
            seeks += _after(statement)
    return seeks


def _before(statement: Statement) -> Iterator[Seek]:
    change, needs = statement.change, statement.needs.split()
    if change is Change.CORRECTS:
        yield Seek(needs[0] if needs else _ANY_WORD)
    elif change is Change.HINTS:
        yield from map(Seek, statement.core.split())
        if statement.is_news:
            stems = f"{statement.value} {statement.action}".split()
            yield from (Seek(stem, others=" ".join(stems[at:])) for at, stem in enumerate(stems[:-1], 1))
    elif change in DENYING:
        yield from [Seek(needs[0], others=needs[-1])] if needs else map(Seek, statement.value.split())
    elif change in AFFIRMING and statement.relation is Relation.ATTRIBUTE:
        yield from map(Seek, statement.slot.split()[-1:])
    elif change in AFFIRMING:
        yield from map(Seek, slots_of(statement))


def _after(statement: Statement) -> Iterator[Seek]:
    stems = statement.needs.split()[:1] or statement.value.split()
    if statement.change is Change.DENIED:
        yield from (Seek(stem, True) for stem in statement.value.split()[-1:] or stems)
    elif statement.change in AFFIRMING and statement.relation & (Relation.INTENDS | Relation.SUFFERS):
        yield from (Seek(stem, True, A_DEED) for stem in sorted({*stems, *statement.value.split()}))
