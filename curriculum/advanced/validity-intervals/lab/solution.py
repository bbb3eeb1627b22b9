from datetime import datetime

from memlab import Bound, Memory


def held_at(memory: Memory, when: datetime) -> bool:
    start, end = memory.valid_from, memory.valid_to
    if start is None and end is None:
        return False
    return (start is None or start <= when) and (end is None or when < end)


def believed_at(memory: Memory, when: datetime) -> bool:
    return memory.recorded_at <= when and (memory.invalid_at is None or when < memory.invalid_at)


def as_of(memories: list[Memory], valid_at: datetime, known_at: datetime) -> list[Memory]:
    return [memory for memory in memories if held_at(memory, valid_at) and believed_at(memory, known_at)]


def still_held(end: Bound, when: datetime) -> str:
    if when >= end.latest:
        return "no"
    return "yes" if end.earliest is not None and when < end.earliest else "possibly"
