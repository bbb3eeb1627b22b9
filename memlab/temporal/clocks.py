"""The four instants of a memory, and the simplest audit of them."""

from collections.abc import Iterable
from collections.abc import Set as AbstractSet
from dataclasses import dataclass
from datetime import UTC, datetime
from os import PathLike

from memlab.temporal.memory import Memory
from memlab.temporal.turn import Turn

__all__ = ["ClockAudit", "audit", "belief_end", "belief_start", "event_end", "event_start", "turn_timestamps"]


def event_start(memory: Memory) -> datetime | None:
    """When it became true: `valid_from`, else when it was asserted, unless it had ended by then."""
    if memory.valid_from is not None:
        return memory.valid_from
    if memory.happened_at is not None and memory.valid_to is not None and memory.valid_to < memory.happened_at:
        return None
    return memory.happened_at


def event_end(memory: Memory) -> datetime | None:
    """When it stopped being true. No other clock stands in for it."""
    return memory.valid_to


def belief_start(memory: Memory) -> datetime | None:
    return memory.recorded_at


def belief_end(memory: Memory) -> datetime | None:
    return memory.invalid_at


@dataclass(frozen=True, slots=True)
class ClockAudit:
    total: int
    with_event_time: int
    copied_from_the_turn: int
    genuinely_distinct: int
    with_event_end: int

    @property
    def share_copied(self) -> float:
        """Copies among the memories that have an event time; 0.0 where none has."""
        return self.copied_from_the_turn / self.with_event_time if self.with_event_time else 0.0


def audit(memories: Iterable[Memory], turn_timestamps: AbstractSet[str]) -> ClockAudit:
    """Count the event times that fall on the very second of a turn. `memlab.audit` also finds disguised copies."""
    memories = list(memories)
    starts = [start for start in map(event_start, memories) if start is not None]
    copied = sum(_utc_second(start) in turn_timestamps for start in starts)
    ends = sum(event_end(memory) is not None for memory in memories)
    return ClockAudit(len(memories), len(starts), copied, len(starts) - copied, ends)


def turn_timestamps(source: str | PathLike[str] | Iterable[Turn]) -> set[str]:
    """The instants of a log's turns, as YYYY-MM-DDTHH:MM:SS in UTC."""
    if isinstance(source, str | PathLike):
        # The model's one reach upward, made only when it is handed a path.
        from memlab.sources.logs import read_turns

        source = read_turns(source)
    return {_utc_second(turn.recorded_at) for turn in source if turn.recorded_at is not None}


def _utc_second(moment: datetime) -> str:
    return moment.astimezone(UTC).isoformat()[:19]
