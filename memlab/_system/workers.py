"""An ordered map over worker processes, with a bounded amount of work in flight."""

import os
import pickle
import signal
import tempfile
import threading
import warnings
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, contextmanager, nullcontext, suppress
from itertools import chain, cycle, islice
from multiprocessing import Pipe, current_process, get_context, parent_process
from multiprocessing.connection import Connection, wait
from traceback import format_tb
from typing import IO, Any, TypeVar

from memlab._system.tuning import tune_process
from memlab.errors import MemlabError

Batch = TypeVar("Batch")
Result = TypeVar("Result")

FORKS = hasattr(os, "fork")
BATCHES_WORTH_A_POOL = 3
BATCHES_IN_FLIGHT_A_WORKER = 3


def usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def map_in_order(
    work: Callable[[Batch], Result],
    batches: Iterable[Batch],
    *,
    jobs: int | None = 1,
    warm_up: Callable[[], object] | None = None,
) -> Iterator[Result]:
    """Yield `work(batch)` for each batch in order. Small input stays in this process.

    `jobs=None` is one worker a core. `warm_up` runs once before the workers fork, so that they share what it loads.
    """
    # A worker of someone else's pool may have no children.
    jobs = 1 if current_process().daemon else jobs or usable_cores()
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
    with ExitStack() as stack:
        # Without files, a worker gets one batch at a time: it and the parent could otherwise both wait to write.
        count = jobs * BATCHES_IN_FLIGHT_A_WORKER if FORKS else jobs
        trays = [_Tray(stack.enter_context(_memory_file()).fileno() if FORKS else None) for _ in range(count)]
        with _signals_held() if FORKS else nullcontext():
            pool = _Pool([_start_worker(work, stack) for _ in range(jobs)])
        for batch, tray in zip(batches, cycle(trays)):
            pool.send(tray.put(batch))
            if pool.in_flight == len(trays):
                yield pool.next_result()
        while pool.in_flight:
            yield pool.next_result()


class _Pool:
    """Each worker has a pipe of its own and shares no lock, so one that dies holds nothing up: its pipe closes."""

    def __init__(self, pipes: list[Connection]) -> None:
        self._owed: dict[Any, deque[int]] = {pipe: deque() for pipe in pipes}
        self._answers: dict[int, _Tray | Exception] = {}
        self._next = self.in_flight = 0

    def send(self, tray: "_Tray") -> None:
        self._collect(timeout=0)
        pipe = min(self._owed, key=lambda pipe: len(self._owed[pipe]))
        with _death_reported():
            pipe.send(tray)
        self._owed[pipe].append(self._next + self.in_flight)
        self.in_flight += 1

    def next_result(self) -> Any:
        while self._next not in self._answers:
            self._collect(timeout=None)
        answer = self._answers.pop(self._next)
        self._next, self.in_flight = self._next + 1, self.in_flight - 1
        if isinstance(answer, Exception):
            raise answer
        return answer.take()

    def _collect(self, timeout: float | None) -> None:
        ready: list[Any] = wait(list(self._owed), timeout)
        for pipe in ready:
            with _death_reported():
                answer = pipe.recv()
            self._answers[self._owed[pipe].popleft()] = answer


@contextmanager
def _death_reported() -> Iterator[None]:
    try:
        yield
    except (EOFError, OSError):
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

    A pipe moves megabytes at a fraction of the speed.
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


def _start_worker(work: Callable[[Any], Any], stack: ExitStack) -> Connection:
    ours, theirs = Pipe()
    stack.enter_context(ours)
    context = get_context("fork") if FORKS else get_context("spawn")
    worker = context.Process(target=_serve, args=(work, theirs), daemon=True)
    with theirs, warnings.catch_warnings():
        # LanceDB warns in every child, although only one that goes on to use it is at risk.
        warnings.filterwarnings("ignore", "lancedb fork support")
        worker.start()
    stack.callback(worker.join)
    stack.callback(worker.kill)
    return ours


def _serve(work: Callable[[Any], Any], pipe: Connection) -> None:
    tune_process()
    # A terminal signals the whole group, and the parent alone answers.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    if FORKS:
        signal.signal(signal.SIGHUP, signal.SIG_IGN)
        signal.pthread_sigmask(signal.SIG_UNBLOCK, {signal.SIGTERM})
    threading.Thread(target=_exit_with_parent, daemon=True).start()
    with suppress(EOFError, OSError):
        while tray := pipe.recv():
            try:
                answer = tray.put(work(tray.take()))
            except Exception as error:
                error.add_note(f"In a worker process:\n{''.join(format_tb(error.__traceback__))}")
                answer = error
            pipe.send(answer)


def _exit_with_parent() -> None:
    if parent := parent_process():
        parent.join()
        os._exit(1)
