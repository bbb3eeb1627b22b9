"""The one driver: texts are read in any order and in any process, and each owner's history is then followed."""

from collections.abc import Callable, Hashable, Iterable, Iterator
from typing import TypeVar

from memlab._system.workers import map_in_order
from memlab.extractor import Histories, Reading, Trace, warm_up

Batch = TypeVar("Batch")
Result = TypeVar("Result")

Traced = tuple[int, Hashable, str, Trace]
"""A text's position in its batch, its owner, its id, and what it leaves for that owner's history."""


def read_and_follow(
    read: Callable[[Batch], Result],
    batches: Iterable[Batch],
    traces: Callable[[Result], Iterable[Traced]],
    *,
    jobs: int | None = 1,
) -> Iterator[tuple[Result, dict[int, Reading]]]:
    """Each batch's result, with the readings that earlier texts revise, by position. Only `read` runs in workers."""
    histories = Histories()
    for result in map_in_order(read, batches, jobs=jobs, warm_up=warm_up):
        followed = ((position, histories.follow(owner, id, trace)) for position, owner, id, trace in traces(result))
        yield result, {position: reading for position, reading in followed if reading is not None}
