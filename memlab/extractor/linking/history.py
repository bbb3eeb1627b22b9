"""The ordered pass: what each owner has said so far, for anchors to count from and endings to end."""

from collections import OrderedDict, defaultdict
from collections.abc import Hashable, Iterator
from datetime import datetime
from functools import partial

from memlab.extractor.dating.anchors import CANDIDATES, Event
from memlab.extractor.english.statements.endings import ends
from memlab.extractor.model import Ending
from memlab.extractor.pipeline import Question, Reading, Trace, read_message
from memlab.temporal import Bound, Ended
from memlab.temporal.calendar import UNKNOWN_ZONE, zone_named

# Past this many messages the oldest are forgotten, which keeps memory flat on any log.
MESSAGES_REMEMBERED = 100_000
# A fact may be told a little after the day on which it ended.
_GRACE_SECONDS = 86_400

Entry = tuple[str, Trace]


class _History:
    """Most owners never ask anything, so the index by stem is brought up to date only when one does."""

    __slots__ = ("_by_stem", "_ended", "_indexed", "entries")

    def __init__(self, entries: list[Entry]) -> None:
        self.entries = entries
        self._indexed = 0
        self._by_stem: dict[str, list[Entry]] = defaultdict(list)
        self._ended: set[tuple[str, tuple[int, int]]] = set()

    def knows(self, stems: list[str]) -> bool:
        for entry in self.entries[self._indexed :]:
            clauses = [event.stems for event in entry[1].events] + [stated.fact.stems for stated in entry[1].facts]
            for stem in set(" ".join(clauses).split()):
                self._by_stem[stem].append(entry)
        self._indexed = len(self.entries)
        return any(stem in self._by_stem for stem in stems)

    def _before(self, said: float | None, stem: str) -> Iterator[Entry]:
        for entry in self._by_stem.get(stem, [])[-CANDIDATES:]:
            if said is None or entry[1].said is None or entry[1].said <= said:
                yield entry

    def events_with(self, said: float | None, stem: str) -> list[Event]:
        return [event for _, trace in self._before(said, stem) for event in trace.events[-CANDIDATES:]]

    def end(self, said: float | None, ending: Ending, end: Bound) -> tuple[Ended, ...]:
        ended = [
            Ended(id, stated.span, stated.text, end)
            for id, trace in self._before(said, ending.stems[0])
            for stated in trace.facts[-CANDIDATES:]
            if (id, stated.span) not in self._ended and ends(ending, stated.fact) and _held_until(end, trace)
        ]
        self._ended.update((each.id, each.span) for each in ended)
        return tuple(ended)


def _held_until(end: Bound, trace: Trace) -> bool:
    """What was said to hold after that end is a later spell of the same thing."""
    return end.latest is None or trace.said is None or trace.said <= end.latest.timestamp() + _GRACE_SECONDS


class Histories:
    def __init__(self) -> None:
        self._owners: OrderedDict[Hashable, _History] = OrderedDict()
        self._size = 0

    def follow(self, owner: Hashable, id: str, trace: Trace) -> Reading | None:
        """Note a message. Returns its new reading, where the owner's earlier messages bear on it."""
        if (history := self._owners.get(owner)) is None:
            history = self._owners[owner] = _History([])
        else:
            self._owners.move_to_end(owner)
        revised = None
        if question := trace.question:
            if history.knows(question.stems):
                revised = _read_again(question, trace.said, history)
                trace = revised.trace or trace
            trace = Trace(trace.said, trace.events, trace.facts, None)
        if trace.events or trace.facts:
            history.entries.append((id, trace))
            self._size += 1
            if self._size > MESSAGES_REMEMBERED:
                self._forget()
        elif not history.entries:
            del self._owners[owner]
        return revised

    def _forget(self) -> None:
        owner, history = self._owners.popitem(last=False)
        self._size -= len(history.entries)
        if len(history.entries) > MESSAGES_REMEMBERED // 100:
            kept = self._owners[owner] = _History(history.entries[len(history.entries) // 2 :])
            self._size += len(kept.entries)


def _read_again(question: Question, said: float | None, history: _History) -> Reading:
    said_at = datetime.fromisoformat(question.said_at) if question.said_at else None
    if said_at and question.zone:
        said_at = said_at.astimezone(
            UNKNOWN_ZONE if question.zone == UNKNOWN_ZONE.tzname(None) else zone_named(question.zone)
        )
    return read_message(
        question.text,
        said_at,
        every_clause=question.every_clause,
        date_order=question.date_order,
        earlier=partial(history.events_with, said),
        ender=partial(history.end, said),
    )
