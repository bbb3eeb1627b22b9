"""The one driver: texts are read in any order and in any process, and each owner's history is then followed."""

from collections.abc import Callable, Hashable, Iterable, Iterator
from functools import partial
from typing import Any, TypeVar

from memlab._system.workers import map_in_order
from memlab.extractor import Followed, Histories, Trace, warm_up

Batch = TypeVar("Batch")
Result = TypeVar("Result")

Traced = tuple[int, Hashable, str, Trace]
"""A text's position in its batch, its owner, its id, and what it leaves for that owner's history."""


def read_and_follow(
    read: Callable[[Batch], Result],
    batches: Iterable[Batch],
    traces: Callable[[Result], Iterable[Traced]],
    *,
    every_clause: bool,
    jobs: int | None = 1,
    group_of: Callable[[Any], Hashable] | None = None,
) -> Iterator[tuple[Result, dict[int, Followed]]]:
    """Each batch's result, with what earlier texts add to its own, by position. Only `read` runs in workers.

    Where texts come group by group, `group_of` gives each owner's, and nothing of the present group is forgotten.
    """
    histories = Histories()
    for result in map_in_order(read, batches, jobs=jobs, warm_up=partial(warm_up, every_clause)):
        followed = (
            (position, histories.follow(owner, id, trace, group_of and group_of(owner)))
            for position, owner, id, trace in traces(result)
        )
        yield result, {position: added for position, added in followed if added is not None}
