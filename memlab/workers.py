"""An ordered map over worker processes, with a bounded amount of work in flight."""

import multiprocessing
import os
import signal
import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from itertools import chain, islice
from multiprocessing.connection import wait
from typing import TypeVar

from memlab.errors import MemlabError

Batch = TypeVar("Batch")
Result = TypeVar("Result")

BATCHES_WORTH_A_POOL = 3


def usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def map_in_order(
    work: Callable[[Batch], Result],
    batches: Iterable[Batch],
    *,
    jobs: int | None = None,
    warm_up: Callable[[], object] | None = None,
) -> Iterator[Result]:
    """Yield `work(batch)` for each batch in order. Small input stays in this process.

    `warm_up` runs once before the workers fork, so that they share what it loads.
    """
    jobs = jobs or usable_cores()
    rest = iter(batches)
    first = list(islice(rest, BATCHES_WORTH_A_POOL)) if jobs > 1 else []
    if len(first) < BATCHES_WORTH_A_POOL:
        yield from map(work, chain(first, rest))
        return
    if warm_up:
        warm_up()
    method = "fork" if "fork" in multiprocessing.get_all_start_methods() else "spawn"
    pool = ProcessPoolExecutor(jobs, multiprocessing.get_context(method), initializer=_start_worker)
    pending: deque[Future[Result]] = deque()
    try:
        for batch in chain(first, rest):
            pending.append(pool.submit(work, batch))
            if len(pending) > 2 * jobs:
                yield pending.popleft().result()
        while pending:
            yield pending.popleft().result()
    except BrokenProcessPool:
        raise MemlabError("a worker process was killed, perhaps for lack of memory: try --jobs 1") from None
    finally:
        pool.shutdown(cancel_futures=True)


def _start_worker() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_exit_with_parent, daemon=True).start()


def _exit_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        wait([parent.sentinel])
        os._exit(1)
