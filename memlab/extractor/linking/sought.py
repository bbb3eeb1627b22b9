"""The words that a message needs, to bear on the messages read so far. With them, the rest need only be skimmed."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from memlab.extractor.linking.supersession import AFFIRMING, DENYING, slots_of
from memlab.extractor.linking.traces import Trace
from memlab.extractor.model import Change, Relation, Statement, Tier


class Seek(NamedTuple):
    """A message with `stem` is sought, before or after the seeker. If there are any `others`, it needs one of them."""

    stem: str
    is_after: bool = False
    others: str = ""


class Sought:
    """What one owner's messages seek. Times are any numbers that are in their order."""

    def __init__(self) -> None:
        # For a stem and each that must go with it, the time of the last that seeks back, or the first that seeks on.
        self._times = defaultdict[str, dict[str, int]](dict), defaultdict[str, dict[str, int]](dict)
        self._stems: set[str] = set()

    def add(self, seeks: list[Seek], when: int) -> None:
        for stem, is_after, others in seeks:
            times = self._times[is_after][stem]
            for other in others.split() or [stem]:
                times[other] = (min if is_after else max)(when, times.get(other, when))
                self._stems.update((stem, other))

    def finds(self, stems: Iterable[str], when: int) -> bool:
        found = self._stems.intersection(stems)
        back, on = self._times
        for stem in found:
            if (times := back.get(stem)) and any(when <= times[each] for each in times.keys() & found):
                return True
            if (times := on.get(stem)) and any(when >= times[each] for each in times.keys() & found):
                return True
        return False


def seeks_of(trace: Trace) -> list[Seek]:
    seeks = [Seek(stem) for stem in trace.question.stems] if trace.question else []
    for statement in (each for stated in trace.stated for each in stated.statements[1:] if not each.is_loose):
        seeks += _before(statement) if statement.force else ()
        seeks += _after(statement)
    return seeks


def _before(statement: Statement) -> Iterator[Seek]:
    change, needs = statement.change, statement.needs.split()
    if change is Change.CORRECTS and statement.force is Tier.LIKELY:
        yield from map(Seek, statement.core.split())
    elif change is Change.CORRECTS:
        stems = statement.core.split()
        pairs = (Seek(stem, others=" ".join(stems[:at])) for at, stem in enumerate(stems) if at)
        yield from [Seek(needs[0])] if needs else pairs
    elif change in DENYING:
        yield from [Seek(needs[0], others=needs[-1])] if needs else map(Seek, statement.value.split())
    elif change in AFFIRMING and statement.relation is Relation.ATTRIBUTE:
        yield from map(Seek, statement.slot.split()[-1:])
    elif change in AFFIRMING:
        yield from map(Seek, slots_of(statement))


def _after(statement: Statement) -> Iterator[Seek]:
    stems = statement.needs.split()[:1] or statement.value.split()
    if statement.change is Change.DENIED:
        yield from (Seek(stem, True) for stem in sorted({*statement.value.split()[-1:], *stems}))
    elif statement.change in AFFIRMING and statement.relation is Relation.INTENDS and statement.action:
        yield from (Seek(stem, True, statement.action) for stem in sorted({*stems, *statement.value.split()}))
