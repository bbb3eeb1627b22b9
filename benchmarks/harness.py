"""What every race shares: its settings, a timed process, and a row of the result table.

A module in `races/` has `run(bench: Bench) -> Iterator[Result]`.
"""

import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

import psutil

MEMLAB = [str(Path(sys.executable).with_name("memlab"))]


@dataclass(frozen=True)
class Bench:
    text: Path
    """Sample chat turns, one a line, from which inputs are generated."""
    scratch: Path
    scale: float = 1.0
    seed: int = 0
    postgres: str | None = None
    logs: Sequence[Path] = ()
    """Real logs, in any format that memlab reads."""

    def sized(self, usual: int) -> int:
        return max(1, round(usual * self.scale))


@dataclass(frozen=True)
class Timing:
    seconds: float
    peak_mb: float | None = None


@dataclass(frozen=True)
class Result:
    """`ours` and `theirs` are times for the same amount of work, so theirs / ours is how many times faster we are."""

    work: str
    ours: Timing
    peer: str | None = None
    theirs: Timing | None = None
    target: float | None = None

    @property
    def ratio(self) -> float | None:
        return self.theirs.seconds / self.ours.seconds if self.theirs else None


def timed(command: Sequence[str | Path], *, stdout: Path | None = None, repeats: int = 1) -> Timing:
    """The least wall time of a whole process, and the peak memory of it and its children together."""
    return min((_timed_once(command, stdout) for _ in range(repeats)), key=lambda timing: timing.seconds)


def _timed_once(command: Sequence[str | Path], stdout: Path | None) -> Timing:
    with stdout.open("wb") if stdout else tempfile.TemporaryFile() as output, tempfile.TemporaryFile() as errors:
        began = time.perf_counter()
        process = subprocess.Popen(command, stdout=output, stderr=errors)
        finished, sizes = threading.Event(), [0]

        def watch() -> None:
            while not finished.wait(0.2):
                sizes.append(_memory(process.pid))

        threading.Thread(target=watch, daemon=True).start()
        process.wait()
        seconds = time.perf_counter() - began
        finished.set()
        if process.returncode:
            errors.seek(0)
            raise subprocess.SubprocessError(f"{command} exited {process.returncode}: {errors.read()[-2000:]!r}")
    return Timing(seconds, max(sizes) / 1e6 or None)


def _memory(pid: int) -> int:
    """Proportional set size where the system has it, so that pages shared after a fork count once."""
    with suppress(psutil.Error):
        process = psutil.Process(pid)
        family = [member.memory_full_info() for member in (process, *process.children(recursive=True))]
        return sum(getattr(info, "pss", info.rss) for info in family)
    return 0
