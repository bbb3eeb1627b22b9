"""Each log that is given with `--log`, by itself: as it is, ten times over, and with one call a message.

Both sides read the same JSON Lines. Ten times over, the text repeats, which suits memlab's caches of words and phrases.
"""

from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from datetime import datetime
from multiprocessing import get_context

from benchmarks import log_formats
from benchmarks.harness import Bench, Result, timed
from benchmarks.races.calls import WARM_UP, beside_datefinder
from benchmarks.races.resolve import CHRONO, REPEATS, again_and_again, resolved
from memlab.sources.logs import read_turns


def run(bench: Bench) -> Iterator[Result]:
    for given in bench.logs:
        turns = [turn for turn in read_turns(given) if turn.recorded_at]
        rows = [
            {
                "id": str(number),
                "conversation": turn.conversation or "",
                "speaker": turn.speaker or "",
                "text": turn.text,
                "recorded_at": turn.recorded_at.isoformat(),
            }
            for number, turn in enumerate(turns)
        ]
        for size in (len(rows), 10 * len(rows)):
            log = log_formats.json_lines(bench.scratch, again_and_again(rows, size))
            chrono = timed(["node", CHRONO, log], stdout=bench.scratch / "chrono", repeats=REPEATS)
            work = f"`memlab resolve`, {given.name}, {size:,} messages, {log.stat().st_size / 1e6:.1f} MB"
            yield Result(work, resolved(log, size, repeats=REPEATS), "chrono-node", chrono, 2)
        if len(rows) > 2 * WARM_UP:
            messages = [(row["text"], datetime.fromisoformat(row["recorded_at"])) for row in rows]
            # In a new process, whose caches have seen no other log.
            with ProcessPoolExecutor(1, get_context("spawn")) as process:
                yield process.submit(beside_datefinder, f"`memlab.resolve`, a call, {given.name}", messages).result()
