"""A log, resolved to JSON Lines.

Workers decode a chunk, read each message and encode its row. This process only moves bytes, apart from the ordered
pass over the few rows that leave something for their owner's history or ask something of it.
"""

from collections.abc import Generator
from dataclasses import dataclass
from functools import partial

import msgspec

from memlab.extractor import Histories, Trace, read_message, warm_up
from memlab.preprocess.rows import JSON, findings, iso_times, row_of
from memlab.preprocess.summary import Summary, summarise
from memlab.sources.logs import Chunk, Log
from memlab.temporal import DateOrder
from memlab.workers import map_in_order


class Traced(msgspec.Struct, array_like=True, gc=False):
    """A row for the ordered pass, and where it lies in its chunk's output."""

    owner: tuple[str | None, str | None]
    id: str
    trace: Trace
    start: int
    end: int


@dataclass
class Part:
    lines: bytearray
    traced: bytes
    summary: Summary


_TRACED = msgspec.msgpack.Decoder(list[Traced])


def resolved_lines(
    log: Log,
    summary: Summary,
    *,
    every_clause: bool = False,
    date_order: DateOrder | None = None,
    claims_only: bool = False,
    jobs: int | None = None,
) -> Generator[bytes | bytearray, None, None]:
    """Runs of whole lines, in the log's order, counted into `summary`. `claims_only` drops rows that have no claim."""
    histories = Histories()
    work = partial(_resolve, every_clause=every_clause, date_order=date_order, claims_only=claims_only)
    for part in map_in_order(work, enumerate(log.chunks()), jobs=jobs, warm_up=warm_up):
        summary.add(part.summary)
        yield _revised(part, histories, summary)
    summary.passed_over = log.passed_over
    if not summary.messages:
        log.refuse_silence(summary.left_out)


def _resolve(
    numbered: tuple[int, Chunk], *, every_clause: bool, date_order: DateOrder | None, claims_only: bool
) -> Part:
    number, chunk = numbered
    transcript = chunk.read()
    lines, traced, claiming, encode_into = bytearray(), [], [], JSON.encode_into
    for turn, recorded_at in zip(transcript.turns, iso_times(transcript.turns), strict=True):
        reading = read_message(turn.text, turn.recorded_at, every_clause=every_clause, date_order=date_order)
        if reading.claims:
            claiming.append((turn, reading))
        elif claims_only and reading.trace is None:
            continue
        start = len(lines)
        encode_into(row_of(turn, recorded_at, reading), lines, -1)
        lines += b"\n"
        if reading.trace is not None:
            traced.append(Traced(turn.owner, turn.id, reading.trace, start, len(lines)))
    summary = summarise(transcript, claiming, date_order, is_first=number == 0)
    return Part(lines, msgspec.msgpack.encode(traced), summary)


def _revised(part: Part, histories: Histories, summary: Summary) -> bytes | bytearray:
    lines, kept = memoryview(part.lines), 0
    pieces: list[bytes | memoryview] = []
    for traced in _TRACED.decode(part.traced):
        if (reading := histories.follow(traced.owner, traced.id, traced.trace)) is not None:
            row = msgspec.json.decode(lines[traced.start : traced.end])
            summary.recount(row["claims"], reading.claims)
            pieces += lines[kept : traced.start], JSON.encode(row | findings(reading)), b"\n"
            kept = traced.end
    return b"".join((*pieces, lines[kept:])) if pieces else part.lines
