"""The ordered pass: what each owner has said so far, for anchors to count from and endings to end."""

from collections import OrderedDict
from collections.abc import Callable, Container, Hashable
from functools import partial
from typing import TypeVar

from memlab.extractor.dating.anchors import Events, EventsWith
from memlab.extractor.linking.facts import Facts, Told
from memlab.extractor.linking.ranking import Ranking
from memlab.extractor.linking.slips import Slips
from memlab.extractor.linking.traces import Followed, Links, Pending, Reading, Trace
from memlab.extractor.model import Change, Tier

# Past this many messages of a stream the oldest are forgotten, which keeps memory flat on any log.
MESSAGES_REMEMBERED = 100_000

ReadAgain = Callable[[Pending, EventsWith], Reading]
Index = TypeVar("Index", Facts, Slips, Ranking)


class History:
    """Most owners never ask anything, so each index is brought up to date only when it is needed."""

    __slots__ = ("_events", "_events_done", "_filed", "entries", "facts", "ranking", "slips")

    def __init__(self, entries: list[tuple[Trace, list[Told]]]) -> None:
        self.entries = entries
        self._events, self.facts, self.slips, self.ranking = Events(), Facts(), Slips(), Ranking()
        self._events_done, self._filed = 0, dict[object, int]()

    def events(self) -> Events:
        for trace, _ in self.entries[self._events_done :]:
            for event in trace.events:
                self._events.add(event, trace.said)
        self._events_done = len(self.entries)
        return self._events

    def links(self, clauses: list[Told], among: Container[str] | None = None) -> dict[int, Links]:
        found, has_corrected = {}, False
        for later in clauses:
            if len(statements := later.stated.statements) == 1:
                continue
            links = Links()
            for statement in statements[1:]:
                if statement.change is Change.CORRECTS and (statement.force is Tier.SURE or not has_corrected):
                    self._up_to_date(self.slips).correct(later, statement, links)
                    has_corrected |= bool(links.corrects)
            self._up_to_date(self.facts).link(later, links)
            if links.ends or links.likely_ends or links.corrects:
                found[later.stated.claim] = links
        if found or not ((sketch := clauses[0].stated.sketch) and sketch.news > 0):
            return found
        return self._up_to_date(self.ranking).links(clauses, among)

    def _up_to_date(self, index: Index) -> Index:
        for _, clauses in self.entries[self._filed.get(index, 0) :]:
            for told in clauses:
                index.add(told)
        self._filed[index] = len(self.entries)
        return index


class Owners:
    def __init__(self, read_again: ReadAgain) -> None:
        self._read_again = read_again
        self._owners: OrderedDict[Hashable, History] = OrderedDict()
        self._size = 0
        self._group: Hashable = None

    def follow(
        self,
        owner: Hashable,
        id: str,
        trace: Trace,
        group: Hashable = None,
        written: float | None = None,
        among: Container[str] | None = None,
    ) -> Followed | None:
        """Note a message, and return what its owner's earlier ones add to it.

        A caller that sends its messages group by group names the `group`. Nothing is then forgotten until it changes.
        One that leaves out messages says `among` which the ranking would have chosen, had it been sent them all.
        """
        if group != self._group:
            self._owners, self._size, self._group = OrderedDict(), 0, group
        if (history := self._owners.get(owner)) is None:
            if not (trace.events or trace.stated):
                return None
            history = self._owners[owner] = History([])
        else:
            self._owners.move_to_end(owner)
        reading = None
        if question := trace.question:
            events = history.events()
            if any(stem in events for stem in question.stems):
                reading = self._read_again(question, partial(events.having, said=trace.said))
                trace = reading.trace or trace
        when = written if trace.said is None else trace.said
        clauses = [Told(id, len(history.entries), trace.said, stated, when) for stated in trace.stated]
        links = history.links(clauses, among) if clauses and history.entries else {}
        if trace.events or clauses:
            history.entries.append((Trace(trace.said, trace.events, [], None) if question else trace, clauses))
            self._size += 1
            if group is None and self._size > MESSAGES_REMEMBERED:
                self._forget()
        return Followed(reading, links) if reading or links else None

    def _forget(self) -> None:
        owner, history = self._owners.popitem(last=False)
        self._size -= len(history.entries)
        if len(history.entries) > MESSAGES_REMEMBERED // 100:
            kept = self._owners[owner] = History(history.entries[len(history.entries) // 2 :])
            self._size += len(kept.entries)
