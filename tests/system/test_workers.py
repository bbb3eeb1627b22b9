import multiprocessing
import os
import signal
import subprocess
import sys
import threading

import pytest

from memlab import InputError, MemlabError
from memlab._system import workers
from memlab._system.workers import map_in_order

MEGABYTE = bytes(2**20)
UNDER_A_START_METHOD = """
import multiprocessing, os, sys
from memlab._system.workers import map_in_order

def whose(_):
    return os.getpid()

def processes():
    return len(set(map_in_order(whose, range(20), jobs=2)) - {os.getpid()})

if __name__ == "__main__":
    multiprocessing.set_start_method(sys.argv[1])
    with multiprocessing.Pool(1) as pool:
        print(processes() > 0, pool.apply(processes))
"""


@pytest.fixture(params=["fork", "spawn"])
def start_method(request, monkeypatch):
    if request.param not in multiprocessing.get_all_start_methods():
        pytest.skip(f"this system has no {request.param}")
    monkeypatch.setattr(workers, "FORKS", request.param == "fork")
    before = set(multiprocessing.active_children())
    yield
    assert set(multiprocessing.active_children()) == before


def test_batches_larger_than_a_pipe_come_back_in_order(start_method):
    batches = [MEGABYTE + bytes([number]) for number in range(20)]
    assert list(map_in_order(bytes, batches, jobs=3)) == batches


def test_an_error_comes_after_the_results_before_it(start_method):
    results = map_in_order(int, ["1", "2", "three", "4", "five"], jobs=2)
    assert (next(results), next(results)) == (1, 2)
    with pytest.raises(ValueError, match="three"):
        next(results)


def test_an_error_in_reading_comes_after_the_results_before_it():
    def batches():
        yield from "1234"
        raise InputError("cut short")

    results = []
    with pytest.raises(InputError, match="cut short"):
        results.extend(map_in_order(int, batches(), jobs=2))
    assert results == [1, 2, 3, 4]


@pytest.mark.parametrize("fatal", [0, 5, 11])
def test_a_worker_that_dies_at_work_is_reported(start_method, fatal):
    batches = ["0"] * 12
    batches[fatal] = "__import__('os')._exit(9)"
    with pytest.raises(MemlabError, match="a worker process was killed"):
        list(map_in_order(eval, batches, jobs=2))


def test_a_worker_that_is_killed_while_it_waits_is_reported(start_method):
    before = set(multiprocessing.active_children())

    def batches():
        yield from range(10)
        worker = (set(multiprocessing.active_children()) - before).pop()
        worker.kill()
        worker.join()
        yield from range(10)

    with pytest.raises(MemlabError, match="a worker process was killed"):
        list(map_in_order(str, batches(), jobs=2))


@pytest.mark.skipif(not workers.FORKS, reason="hands the workers a local function")
def test_giving_up_does_not_wait_for_busy_workers():
    results = map_in_order(lambda batch: signal.pause() if batch else os.getpid(), range(10), jobs=2)
    worker = next(results)
    closing = threading.Thread(target=results.close, daemon=True)
    closing.start()
    closing.join(30)
    with pytest.raises(ProcessLookupError):
        os.kill(worker, 0)


@pytest.mark.parametrize("method", multiprocessing.get_all_start_methods())
def test_workers_start_under_any_method_but_not_in_another_pools_worker(tmp_path, method):
    (tmp_path / "script.py").write_text(UNDER_A_START_METHOD)
    assert subprocess.check_output([sys.executable, tmp_path / "script.py", method], timeout=120).split() == [
        b"True",
        b"0",
    ]
