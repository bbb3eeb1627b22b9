"""An ordered map over worker processes, with a bounded amount of work in flight."""

import os
import pickle
import signal
import tempfile
import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, contextmanager, nullcontext
from itertools import chain, cycle, islice
from typing import IO, Any, TypeVar

from memlab._system.tuning import tune_process
from memlab.errors import MemlabError

Batch = TypeVar("Batch")
Result = TypeVar("Result")

FORKS = hasattr(os, "fork")
BATCHES_WORTH_A_POOL = 3
BATCHES_IN_FLIGHT_A_WORKER = 3

_work: Callable[[Any], Any]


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
    failures: list[Exception] = []
    rest = _until_failure(batches, failures)
    first = list(islice(rest, BATCHES_WORTH_A_POOL)) if jobs > 1 else []
    if len(first) < BATCHES_WORTH_A_POOL:
        yield from map(work, chain(first, rest))
    else:
        if warm_up:
            warm_up()
        yield from _map_in_pool(work, chain(first, rest), jobs)
    if failures:
        raise failures[0]


def _until_failure(batches: Iterable[Batch], failures: list[Exception]) -> Iterator[Batch]:
    """Reading runs ahead of the work. Its error waits its turn, so that what is reported does not depend on `jobs`."""
    try:
        yield from batches
    except Exception as error:
        failures.append(error)


def _map_in_pool(work: Callable[[Batch], Result], batches: Iterator[Batch], jobs: int) -> Iterator[Result]:
    import multiprocessing
    from concurrent.futures import Future, ProcessPoolExecutor
    from concurrent.futures.process import BrokenProcessPool

    in_flight = BATCHES_IN_FLIGHT_A_WORKER * jobs
    pending: deque[Future[_Tray]] = deque()
    with ExitStack() as stack:
        trays = [_Tray(stack.enter_context(_memory_file()).fileno() if FORKS else None) for _ in range(in_flight)]
        context = multiprocessing.get_context("fork" if FORKS else "spawn")
        pool = ProcessPoolExecutor(jobs, context, initializer=_start_worker, initargs=(work,))
        stack.callback(pool.shutdown, cancel_futures=True)
        try:
            for batch, tray in zip(batches, cycle(trays)):
                tray.put(batch)
                # The pool forks its workers when it is given its first batch.
                with _signals_held() if FORKS and not pending else nullcontext():
                    pending.append(pool.submit(_serve, tray))
                if len(pending) == in_flight:
                    yield pending.popleft().result().take()
            while pending:
                yield pending.popleft().result().take()
        except BrokenProcessPool:
            raise MemlabError("a worker process was killed, perhaps for lack of memory: try --jobs 1") from None


@contextmanager
def _signals_held() -> Iterator[None]:
    """Until a forked worker has started, it has the parent's handlers, which would raise in the middle of the fork."""
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT, signal.SIGTERM, signal.SIGHUP})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _memory_file() -> IO[bytes]:
    return open(os.memfd_create("memlab"), "rb") if hasattr(os, "memfd_create") else tempfile.TemporaryFile()


class _Tray:
    """Carries a batch out and its result back, in a file that forked workers inherit; with no file, in itself.

    A pipe moves megabytes at a fraction of the speed, and a worker that is killed halfway through writing to it
    leaves the pool waiting for ever.
    """

    def __init__(self, descriptor: int | None) -> None:
        self._descriptor, self._value = descriptor, None

    def put(self, value: Any) -> "_Tray":
        if self._descriptor is None:
            self._value = value
        else:
            with self._rewound(self._descriptor, "wb") as stream:
                pickle.dump(value, stream, pickle.HIGHEST_PROTOCOL)
        return self

    def take(self) -> Any:
        if self._descriptor is None:
            return self._value
        with self._rewound(self._descriptor, "rb") as stream:
            return pickle.load(stream)

    @staticmethod
    def _rewound(descriptor: int, mode: str) -> IO[bytes]:
        os.lseek(descriptor, 0, os.SEEK_SET)
        return open(descriptor, mode, closefd=False)


def _serve(tray: _Tray) -> _Tray:
    return tray.put(_work(tray.take()))


def _start_worker(work: Callable[[Any], Any]) -> None:
    global _work
    _work = work
    tune_process()
    # A terminal signals the whole group, and the parent alone answers. The pool itself stops a worker with SIGTERM.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    if FORKS:
        signal.signal(signal.SIGHUP, signal.SIG_IGN)
        signal.pthread_sigmask(signal.SIG_UNBLOCK, {signal.SIGTERM})
    threading.Thread(target=_exit_with_parent, daemon=True).start()


def _exit_with_parent() -> None:
    from multiprocessing import parent_process

    if parent := parent_process():
        parent.join()
        os._exit(1)
