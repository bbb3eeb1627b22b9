from datetime import datetime, timedelta

import memlab
from memlab import Memory


def likeness(question: str, memory: Memory) -> int:
    return len(set(question.lower().strip("?").split()) & set(memory.text.lower().split()))


def held_during(memory: Memory, start: datetime, end: datetime) -> bool:
    return memory.valid_from < end and (memory.valid_to is None or memory.valid_to > start)


def changed_during(memory: Memory, start: datetime, end: datetime) -> bool:
    return any(bound is not None and start <= bound < end for bound in (memory.valid_from, memory.valid_to))


def search(memories: list[Memory], question: str, route: str, start: datetime, end: datetime, limit: int) -> list[str]:
    fits = changed_during if route == "changes" else held_during
    candidates = [memory for memory in memories if fits(memory, start, end)]
    candidates.sort(key=lambda memory: likeness(question, memory), reverse=True)
    return [memory.text for memory in candidates[:limit]]


def read_question(question: str, asked_at: datetime) -> tuple[str, datetime, datetime]:
    for claim in memlab.resolve(question, asked_at):
        if claim.valid_from:
            return "changes" if "changed" in question.lower() else "then", claim.start.earliest, claim.start.latest
    return "now", asked_at, asked_at + timedelta(seconds=1)
