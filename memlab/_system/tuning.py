"""Settings for a process that runs only memlab: a command or a worker, never a program that imports the library."""

import atexit
import gc
import os

ALLOCATIONS_BETWEEN_COLLECTIONS = 500_000
LARGEST_BLOCK_KEPT = 16 * 2**20


def tune_process() -> None:
    """Call it before numpy is imported."""
    # Batches are freed by reference counts, so searching them for cycles is waste, as is the search at exit.
    gc.freeze()
    gc.set_threshold(ALLOCATIONS_BETWEEN_COLLECTIONS)
    atexit.register(gc.freeze)
    # Once glibc has freed a block this large, it keeps smaller ones for reuse, and does not map each batch afresh.
    bytes(LARGEST_BLOCK_KEPT)
    # memlab multiplies no matrices, so the threads that numpy would start on import only burn processor time.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
