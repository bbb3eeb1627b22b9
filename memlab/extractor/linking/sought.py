"""The words that a message needs, to bear on the messages read so far. With them, the rest need only be skimmed."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from memlab.extractor.linking.supersession import AFFIRMING, DENYING, slots_of
from memlab.extractor.linking.traces import Trace
from memlab.extractor.model import A_DEED, Change, Relation, Statement

_WAYS = 8


class Seek(NamedTuple):
    """A message with `stem` is sought, before or after the seeker. If there are any `others`, it needs one of them."""

    stem: str
    is_after: bool = False
    others: str = ""


class Sought:
    """What one owner's messages seek. Times are any numbers that are in their order."""

    def __init__(self) -> None:
        self._seeks: dict[str, dict[Seek, int]] = {}
        self._stems: set[str] = set()

    def add(self, seeks: list[Seek], when: int) -> None:
        for seek in seeks:
            self._stems.update([seek.stem], seek.others.split())
            times = self._seeks.setdefault(seek.stem, {})
            # So many ways to find a stem are as good as seeking it alone, and take longer to try.
            key = seek if len(times) < _WAYS else Seek(seek.stem, seek.is_after)
            times[key] = (min if seek.is_after else max)(when, times.get(key, when))

    def finds(self, stems: Iterable[str], when: int) -> bool:
        found = self._stems.intersection(stems)
        for stem in found:
            for (_, is_after, others), time in self._seeks.get(stem, {}).items():
                if (when >= time if is_after else when <= time) and not (others and found.isdisjoint(others.split())):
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
    if change is Change.CORRECTS:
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
    elif statement.change in AFFIRMING and statement.relation & (Relation.INTENDS | Relation.SUFFERS):
        yield from (Seek(stem, True, A_DEED) for stem in sorted({*stems, *statement.value.split()}))
