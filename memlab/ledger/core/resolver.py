"""What held when, given the entries of one key that a reader can see. Pure: no storage and no clock.

Nothing here depends on the order of the entries.
"""

from collections.abc import Callable, Iterable, Sequence
from heapq import heappop, heappush
from itertools import groupby
from operator import attrgetter
from typing import Any, NamedTuple

from msgspec.structs import replace

from memlab.ledger.core.answers import Answer, Sureness
from memlab.ledger.core.entries import Fact, distinct, encode
from memlab.ledger.core.instants import FUTURE

_RANK = attrgetter("rank")
_STANDING_ORDER = attrgetter("anchor", "rank")
_STAY_ORDER = attrgetter("told", "opens.at")


class Stretch(NamedTuple):
    start: int
    stop: int
    fact: Fact
    supersedes: str | None


def believed(entries: Iterable[Fact]) -> list[Fact]:
    """The latest word on each statement: corrected, given its end, or dropped where it is retracted."""
    families: dict[str, list[Fact]] = {}
    for entry in entries:
        families.setdefault(entry.root or entry.id, []).append(entry)
    versions = []
    for family in families.values():
        if len(family) == 1 and family[0].root is None:
            versions.append(family[0])
            continue
        latest = _best([entry for entry in family if entry.act != "end"], _RANK)
        if any(entry.act == "retract" for entry in latest):
            continue
        amended = {name for entry in latest for name in (entry.root, entry.supersedes)}
        ends = _best([entry for entry in family if entry.act == "end"], lambda end: (end.rank, -end.stops, end.id))
        for version in {entry.id: entry for entry in sorted(latest, key=attrgetter("recorded"))}.values():
            if version.id not in amended:
                versions.append(_ended(version, ends[0]) if ends else version)
    return versions


def _ended(version: Fact, end: Fact) -> Fact:
    """An end only ever shortens a fact, in its window too."""
    overruled = version.reclosed is not None and end.rank < version.reclosed
    if overruled or end.closes is None or end.stops > version.stops:
        return version
    return replace(version, closes=replace(end.closes, latest=min(end.stops_by, version.stops_by)))


def answer(entries: Sequence[Fact], at: int, known: int, incomplete: bool = False) -> Answer:
    """What held at `at`. `known` tells a plan from a fact."""
    if len(entries) == 1 and not incomplete:
        only = entries[0]
        # The commonest case by far, which the rules below would answer in the same way.
        if only.root is None and only.kind == "state" and only.opens.latest <= min(at, known) and only.closes is None:
            return Answer(only.value, "holds", (only,))
    versions = believed(entries)
    standing = _best([fact for fact in versions if fact.anchor is not None and fact.anchor <= at], _STANDING_ORDER)
    held = _holding(standing, [fact for fact in versions if fact.opens.at <= at < _covered_until(fact)], at)
    doubtful = _doubtful(versions, standing, at)
    facts = held + [fact for fact in doubtful if fact.multi_valued] or _untied(_best(doubtful, _STAY_ORDER))
    facts.sort(key=attrgetter("opens.at", "id"))
    values = distinct(facts)
    status: Sureness = "holds"
    if incomplete:
        status = "incomplete"
    elif not facts:
        status = "unknown"
    elif len(values) > 1 and len(distinct([fact for fact in facts if not fact.multi_valued])) > 1:
        status = "contested"
    elif any(is_planned(fact, known) for fact in facts):
        status = "planned"
    elif not all(_is_sure(fact, at) for fact in facts) or (doubtful and len(distinct(facts + doubtful)) > len(values)):
        status = "possibly"
    return Answer(values[0] if len(values) == 1 else None, status, tuple(facts))


def is_planned(fact: Fact, known: int) -> bool:
    return fact.kind == "plan" or fact.opens.earliest > known


def _is_sure(fact: Fact, at: int) -> bool:
    return fact.opens.latest <= at and (fact.closes is None or at < fact.closes.earliest)


def _covered_until(fact: Fact) -> int:
    """The end of what is stated and not presumed: a stay's end, or when a "since" claim was made."""
    return fact.stops if fact.anchor is None else min(fact.anchor, fact.stops)


def _holding(standing: list[Fact], covering: list[Fact], at: int) -> list[Fact]:
    """The latest known stay wins, unless a standing value that was learned later has begun inside it."""
    members = [fact for fact in covering if fact.multi_valued]
    stays = _best([fact for fact in covering if not fact.multi_valued], _STAY_ORDER)
    if stays and not any(_cuts_short(fact, stays[0]) for fact in standing):
        return members + _untied(stays)
    return members + [fact for fact in _untied(standing) if at < fact.stops]


def _cuts_short(standing: Fact, stay: Fact) -> bool:
    anchor = standing.anchor
    return anchor is not None and anchor >= stay.opens.at and (standing.told, anchor) > _STAY_ORDER(stay)


def _doubtful(versions: list[Fact], standing: list[Fact], at: int) -> list[Fact]:
    """Facts that do not hold by their best guesses, but whose windows reach `at`."""
    reaching = [
        fact for fact in versions if fact.opens.earliest <= at < fact.stops_by and not fact.opens.at <= at < fact.stops
    ]
    if not reaching:
        return []
    later = [fact for fact in versions if fact.anchor is not None and fact.anchor > at]
    neighbours = standing + _best(later, lambda fact: (-fact.anchor, fact.rank))
    return [
        fact
        for fact in reaching
        if fact.anchor is None or fact.anchor > max(at, fact.opens.at) or any(fact is other for other in neighbours)
    ]


def _best(facts: list[Fact], order: Callable[[Any], Any]) -> list[Fact]:
    if len(facts) < 2:
        return facts
    top = max(map(order, facts))
    return [fact for fact in facts if order(fact) == top]


def _untied(tied: list[Fact]) -> list[Fact]:
    """Of facts with the same times, drop those that another follows by its source's numbers or as a causal child."""
    if len(tied) < 2:
        return tied
    numbered = sorted((fact for fact in tied if fact.stream), key=attrgetter("sequence"))
    last = {fact.stream: fact.sequence for fact in numbered}
    parents = {parent for fact in tied for parent in fact.parents}
    return [fact for fact in tied if fact.id not in parents and fact.sequence == last.get(fact.stream)] or tied


def timeline(entries: Iterable[Fact]) -> list[Stretch]:
    """Each longest stretch in which one fact holds by the best guesses, in order of start."""
    versions = believed(entries)
    marks = [(at, fact) for fact in versions for at in {fact.opens.at, fact.anchor, fact.stops} if at is not None]
    marks.sort(key=lambda mark: mark[0])
    stretches: list[Stretch] = []
    standing: list[Fact] = []
    stays: list[tuple[int, int, str, Fact]] = []
    running: dict[str, Stretch] = {}
    for at, group in groupby(marks, key=lambda mark: mark[0]):
        arriving = [fact for _, fact in group if not fact.multi_valued]
        standing = _best([fact for fact in arriving if fact.anchor == at], _RANK) or standing
        for fact in arriving:
            if fact.opens.at == at:
                heappush(stays, (-fact.told, -at, fact.id, fact))
        held = {fact.id: fact for fact in _one_per_value(_holding(standing, _top_stays(stays, at), at))}
        over = [running.pop(id)._replace(stop=at) for id in sorted(running.keys() - held.keys())]
        for id in held.keys() - running.keys():
            # A value that merely holds again, after a stay, replaces nothing.
            replaced = over[0].fact.id if over and at == held[id].opens.at else None
            running[id] = Stretch(at, FUTURE, held[id], held[id].supersedes or replaced)
        stretches += over
    stretches += [Stretch(fact.opens.at, fact.stops, fact, fact.supersedes) for fact in versions if fact.multi_valued]
    return sorted((each for each in stretches if each.start < each.stop), key=lambda each: (each.start, each.fact.id))


def _one_per_value(facts: list[Fact]) -> Iterable[Fact]:
    return {encode(fact.value): fact for fact in sorted(facts, key=attrgetter("id"))}.values()


def _top_stays(heap: list[tuple[int, int, str, Fact]], at: int) -> list[Fact]:
    """The stays that lead at `at`. Those that are over leave the heap as they surface."""
    top: list[tuple[int, int, str, Fact]] = []
    while heap and (not top or heap[0][:2] == top[0][:2]):
        item = heappop(heap)
        if at < _covered_until(item[3]):
            top.append(item)
    for item in top:
        heappush(heap, item)
    return [item[3] for item in top]
