"""A key's timeline, told as periods or as changes."""

from collections import defaultdict

from memlab.ledger.core.answers import Change, Period
from memlab.ledger.core.entries import Fact, distinct, encode
from memlab.ledger.core.instants import Edge, finite_moment, instant
from memlab.ledger.core.resolver import Stretch, believed, timeline
from memlab.temporal.micros import moment_at


def periods_of(entries: list[Fact]) -> list[Period]:
    stretches = timeline(entries)
    edges = _edges(stretches)
    # "Used to" has an end and no start, so there is no time at which it surely held. It is still part of the history.
    stretches += [
        Stretch(fact.opens.at, fact.stops, fact, fact.supersedes)
        for fact in believed(entries)
        if fact.stops <= fact.opens.at and fact.opens.earliest < fact.stops_by
    ]
    periods = []
    for start, stop, fact, supersedes in sorted(stretches, key=lambda stretch: stretch[:2]):
        opens = fact.opens if start == fact.opens.at else edges.get(start)
        closes = fact.closes if stop == fact.stops else edges.get(stop)
        ends = [edge.moment if edge else finite_moment(at) for edge, at in ((opens, start), (closes, stop))]
        periods.append(Period(fact, ends[0], ends[1], supersedes))
    return periods


def start_of(period: Period) -> int:
    """In ticks. An unknown start counts from when the fact had surely begun."""
    return period.fact.opens.at if period.valid_from is None else instant(period.valid_from, "valid_from")


def _edges(stretches: list[Stretch]) -> dict[int, Edge]:
    """The bound behind each turn of the timeline. Where two meet, a dated one says more."""
    edges = [edge for stretch in stretches for edge in (stretch.fact.opens, stretch.fact.closes) if edge]
    return {edge.at: edge for edge in sorted(edges, key=lambda edge: edge.dated)}


def changes_in(entries: list[Fact], first: int, stop: int) -> list[Change]:
    """Changes in [first, stop). Learning of a first value, with no date for its start, is not a change."""
    stretches = timeline(entries)
    edges = _edges(stretches)
    turns: dict[int, list[Stretch]] = defaultdict(list)
    for stretch in stretches:
        turns[stretch.start].append(stretch)
        turns[stretch.stop].append(stretch)
    changes, held = [], dict[tuple[int, str], Fact]()
    for at, turning in sorted(turns.items()):
        before = distinct(list(held.values())) if first <= at < stop else None
        for start, _, fact, _ in turning:
            if held.pop((start, fact.id), None) is None:
                held[start, fact.id] = fact
        if before is None:
            continue
        after, edge = distinct(list(held.values())), edges.get(at)
        if set(map(encode, before)) != set(map(encode, after)) and (before or edge is None or edge.dated):
            changes.append(Change(turning[0].fact.key, (edge and edge.moment) or moment_at(at), before, after))
    return changes
