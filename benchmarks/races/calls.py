"""`memlab.resolve`, one call a message, beside the Python libraries that find dates."""

import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from datetime import datetime

from datefinder import extract
from dateparser.search import search_dates

import memlab
from benchmarks.harness import Bench, Result, Timing
from benchmarks.make_log import make_rows

MESSAGES = 50_000
MESSAGES_FOR_DATEPARSER = 3_000
WARM_UP = 200


def _a_call(call: Callable[[str, datetime], object], messages: Sequence[tuple[str, datetime]]) -> Timing:
    for text, said_at in messages[:WARM_UP]:
        call(text, said_at)
    began = time.perf_counter()
    for text, said_at in messages[WARM_UP:]:
        call(text, said_at)
    return Timing((time.perf_counter() - began) / (len(messages) - WARM_UP))


def run(bench: Bench) -> Iterator[Result]:
    rows = make_rows(bench.text, WARM_UP + bench.sized(MESSAGES), seed=bench.seed)
    messages = [(row["text"], datetime.fromisoformat(row["recorded_at"])) for row in rows]
    yield (result := beside_datefinder("`memlab.resolve`, a call", messages))
    searched = _a_call(
        lambda text, now: search_dates(text, ["en"], {"RELATIVE_BASE": now}), messages[:MESSAGES_FOR_DATEPARSER]
    )
    yield Result("the same", result.ours, "dateparser's `search_dates`", searched, 30)


def beside_datefinder(work: str, messages: Sequence[tuple[str, datetime]]) -> Result:
    ours = _a_call(memlab.resolve, messages)
    return Result(work, ours, "datefinder", _a_call(_by_datefinder, messages), 1)


def _by_datefinder(text: str, now: datetime) -> None:
    # It raises on a date in the year 0, which real mail has.
    with suppress(ValueError):
        list(extract(text, reference_dt=now, locales=["en"]))
