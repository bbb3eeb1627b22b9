"""Questions about time, asked of a list of memories."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime

from memlab.temporal.clocks import belief_end, belief_start, event_end, event_start
from memlab.temporal.memory import Memory

__all__ = ["Changes", "as_of", "believed_at", "changed_between", "held_at", "overlapping"]


def held_at(memory: Memory, when: datetime) -> bool:
    """Whether it was true at `when`. One with only an end held until then; one with no event time never counts."""
    start, end = event_start(memory), event_end(memory)
    return (start is not None or end is not None) and _contains(start, end, when)


def believed_at(memory: Memory, when: datetime) -> bool:
    """Whether the store had been told of it by `when`, and had not yet retired it."""
    start = belief_start(memory)
    return start is not None and _contains(start, belief_end(memory), when)


def as_of(memories: Iterable[Memory], when: datetime, believed_at_time: datetime | None = None) -> list[Memory]:
    """What was true at `when`, by what was believed at `believed_at_time`, or else by every belief not retired."""
    return [
        memory
        for memory in memories
        if held_at(memory, when)
        and (belief_end(memory) is None if believed_at_time is None else believed_at(memory, believed_at_time))
    ]


def overlapping(memories: Iterable[Memory], start: datetime, end: datetime) -> list[Memory]:
    """What was true at some moment of [start, end)."""
    return [
        memory
        for memory in memories
        if start < end and (held_at(memory, start) or _within(event_start(memory), start, end))
    ]


@dataclass(frozen=True, slots=True)
class Changes:
    became_true: list[Memory]
    stopped_being_true: list[Memory]
    believed: list[Memory]
    retired: list[Memory]


def changed_between(memories: Iterable[Memory], start: datetime, end: datetime) -> Changes:
    """What changed in [start, end), in the world and in belief."""
    memories = list(memories)
    clocks = (event_start, event_end, belief_start, belief_end)
    return Changes(*([memory for memory in memories if _within(clock(memory), start, end)] for clock in clocks))


def _contains(start: datetime | None, end: datetime | None, when: datetime) -> bool:
    return (start is None or start <= when) and (end is None or when < end)


def _within(moment: datetime | None, start: datetime, end: datetime) -> bool:
    return moment is not None and start <= moment < end
