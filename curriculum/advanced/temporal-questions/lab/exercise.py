"""Filter first, then rank. Grade with: uv run python curriculum/grade.py temporal-questions

Every memory here has a `valid_from`. Its `valid_to` is None while it still holds.
"""

from datetime import datetime, timedelta

import memlab
from memlab import Memory


def likeness(question: str, memory: Memory) -> int:
    """Given. It stands in for an embedding: the more words in common, the higher."""
    return len(set(question.lower().strip("?").split()) & set(memory.text.lower().split()))


def held_during(memory: Memory, start: datetime, end: datetime) -> bool:
    """Whether the memory was true at some moment of [start, end)."""
    raise NotImplementedError


def changed_during(memory: Memory, start: datetime, end: datetime) -> bool:
    """Whether the memory became true, or stopped being true, in [start, end)."""
    raise NotImplementedError


def search(memories: list[Memory], question: str, route: str, start: datetime, end: datetime, limit: int) -> list[str]:
    """The texts of the best `limit` memories by `likeness`, best first, among those that fit the time.

    The route "changes" wants what changed in [start, end). "now" and "then" want what held in it.
    """
    raise NotImplementedError


def read_question(question: str, asked_at: datetime) -> tuple[str, datetime, datetime]:
    """Stretch: the route, start and end for `search`.

    `memlab.resolve(question, asked_at)` returns a list of claims. Where one has a `valid_from`, the period is its
    `start.earliest` to `start.latest`, and the route is "changes" if the question has the word "changed", else "then".
    With no such claim the route is "now", for one second from `asked_at`.
    """
    raise NotImplementedError
