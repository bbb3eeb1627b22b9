"""Takes up an owner's history where a store left it, from only those earlier clauses that new messages can reach."""

from collections.abc import Hashable, Iterable
from functools import partial
from typing import Any, NamedTuple

from msgspec.structs import replace

from memlab.extractor.linking.facts import Key, Told, keys_of
from memlab.extractor.linking.history import History
from memlab.extractor.linking.ranking import filed_by
from memlab.extractor.linking.slips import words_of
from memlab.extractor.linking.supersession import replaces
from memlab.extractor.linking.traces import Followed, Stated, Trace
from memlab.extractor.model import NEAR, Change, Relation, Statement
from memlab.extractor.pipeline import Histories


class Reach(NamedTuple):
    """Messages can bear on the open clauses under these `keys`, and on the last `depth` with each of these `topics`.

    They may count from events that have one of these `stems`, and may correct the `latest` few messages.
    """

    keys: set[str]
    topics: set[str]
    stems: set[str]
    latest: bool
    depth: int = NEAR


class Earlier(NamedTuple):
    """A clause of the message `id`, with the later clause that has probably ended it."""

    id: str
    stated: Stated
    is_ended: bool = False
    doubted_by: Stated | None = None


class _Lookups(dict[Any, Any]):
    """An empty index, which notes what it is asked for."""

    def __init__(self) -> None:
        self.asked: set[Any] = set()

    def get(self, key: Any, default: Any = None) -> Any:
        self.asked.add(key)
        return default


def filed_under(stated: Stated) -> set[str]:
    """The keys by which later messages find the clause. Whether it is over may depend on others, so is left open."""
    lasting = replace(stated, is_over=False).lasting()
    return {_name(key) for each in lasting if each.relation is not Relation.OTHER for key in keys_of(each)}


def topics_of(stated: Stated) -> list[str]:
    return [*sorted(words_of(stated.statements)), *map(_ranked, filed_by(stated))]


def _ranked(stem: str) -> str:
    return f"+{stem}"


def reach_of(traces: Iterable[Trace]) -> Reach:
    """Found by linking the messages to an empty history, so that it always agrees with how links are made."""
    history, keys, topics, ranked = History([]), _Lookups(), _Lookups(), _Lookups()
    history.facts.filed, history.slips.by_stem, history.ranking.by_stem = keys, topics, ranked
    stems, latest = set[str](), False
    for trace in traces:
        if trace.stated:
            history.links([Told("", 0, trace.said, stated) for stated in trace.stated])
        stems.update(trace.question.stems if trace.question else ())
        latest |= any(each.change is Change.CORRECTS for stated in trace.stated for each in stated.statements)
    return Reach(set(map(_name, keys.asked)), topics.asked.union(map(_ranked, ranked.asked)), stems, latest)


def _name(key: Key) -> str:
    return f"{key[1]} {key[2]}"


class Resumable(Histories):
    """Histories that forget nothing, and that take clauses whose links are already made."""

    def __init__(self) -> None:
        super().__init__()
        self._group = self

    def add(self, owner: Hashable, id: str, trace: Trace) -> Followed | None:
        return self.follow(owner, id, trace, self)

    def restore(self, owner: Hashable, trace: Trace, clauses: Iterable[Earlier]) -> None:
        """Put a message back as it stands now: its events, and those of its clauses that matter."""
        history = self._owners.setdefault(owner, History([]))
        if trace.question:
            again = self._read_again(trace.question, partial(history.events().having, said=trace.said))
            trace = again.trace or trace
        fresh = {(stated.span, stated.text): stated for stated in trace.stated}
        told = []
        for id, stated, is_ended, doubter in clauses:
            told.append(
                Told(id, len(history.entries), trace.said, fresh.get((stated.span, stated.text), stated), trace.said)
            )
            told[-1].is_ended = is_ended
            if doubter:
                told[-1].doubted_by, told[-1].doubted_at = _doubting(doubter, stated), doubter.date
        if trace.events or trace.stated:
            history.entries.append((Trace(trace.said, trace.events, [], None), told))


def _doubting(later: Stated, earlier: Stated) -> Statement:
    rivals = (each for each in later.statements if any(replaces(each, old) for old in earlier.lasting()))
    return next(rivals, later.statements[0])
