from datetime import UTC, timedelta

from memlab import Memory
from memlab.temporal.clocks import event_start


def is_copy(memory: Memory) -> bool:
    start = event_start(memory)
    return start is not None and start == memory.recorded_at


def share_copied(memories: list[Memory]) -> float | None:
    dated = [memory for memory in memories if event_start(memory) is not None]
    return sum(map(is_copy, dated)) / len(dated) if dated else None


def disguise(memory: Memory) -> str | None:
    start, written = event_start(memory), memory.recorded_at
    if start is None or written is None:
        return None
    if start == written:
        return "exact"
    if abs(start - written) <= timedelta(seconds=5):
        return "near"
    if start == written.astimezone(UTC).replace(hour=0, minute=0, second=0, microsecond=0):
        return "date"
    return None
