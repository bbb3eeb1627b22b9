"""What an agent calls on each turn, at a usual size and at ten times that: `annotate`, the ledger, and MCP."""

import asyncio
import os
import time
from collections.abc import Callable, Iterable, Iterator
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

import mcp

import memlab
from benchmarks.harness import MEMLAB, Bench, Result, Timing
from benchmarks.make_log import make_rows
from benchmarks.races.ledger import QUESTIONS

CALLS = 50
NOW = datetime(2027, 1, 1, tzinfo=UTC)


def run(bench: Bench) -> Iterator[Result]:
    for size in (bench.sized(20), bench.sized(200)):
        rows = [row | {"user_id": "ada"} for row in make_rows(bench.text, size * CALLS, store=True, seed=size)]
        pages = [rows[first : first + size] for first in range(0, len(rows), size)]
        yield Result(f"`annotate`, {size:,} new rows", _a_call(lambda page: memlab.annotate(page, at=NOW), pages))
    for size in (bench.sized(1000), bench.sized(10_000)):
        yield from _with_a_history(bench, size)


def _with_a_history(bench: Bench, size: int) -> Iterator[Result]:
    rows = [
        row | {"conversation": "ada", "speaker": "user"} for row in make_rows(bench.text, size + 2 * CALLS, seed=size)
    ]
    rows.sort(key=lambda row: row["recorded_at"])
    path, after = bench.scratch / f"{size}.db", f"after {size:,} turns"
    with memlab.Ledger(path) as ledger:
        ledger.ingest(rows[:size], subject="ada")
        ingesting = _a_call(lambda row: ledger.ingest([row], subject="ada"), rows[size:-CALLS])
        yield Result(f"`ingest` of one turn, {after}", ingesting)
        yield Result(f"`answer`, {after}", _a_call(lambda asked: ledger.answer(asked, subject="ada"), QUESTIONS * 2))
    yield from asyncio.run(_over_mcp(path, rows[-CALLS:], after))


def _a_call(call: Callable[[Any], object], inputs: Iterable[Any]) -> Timing:
    """The mean, leaving out the first call, which loads code."""
    first, *rest = inputs
    call(first)
    began = time.perf_counter()
    for each in rest:
        call(each)
    return Timing((time.perf_counter() - began) / len(rest))


async def _over_mcp(ledger: Path, rows: list[dict[str, str]], after: str) -> list[Result]:
    arguments = ["mcp", str(ledger), "--subject", "ada", "--tz", "UTC"]
    first, *rest = [{"text": row["text"], "said_at": row["recorded_at"]} for row in rows]
    began = time.perf_counter()
    async with mcp.Client(mcp.StdioServerParameters(command=MEMLAB[0], args=arguments, env=dict(os.environ))) as client:
        await client.call_tool("remember", first)
        started = time.perf_counter()
        for message in rest:
            if (await client.call_tool("remember", message)).is_error:
                raise RuntimeError(f"the server refused {message}")
        seconds = (time.perf_counter() - started) / len(rest)
    return [
        Result(f"MCP: start and first `remember`, {after}", Timing(started - began)),
        Result(f"MCP: `remember`, {after}", Timing(seconds)),
    ]
