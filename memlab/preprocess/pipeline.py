"""A log, resolved to JSON Lines.

Workers decode a chunk, read each message and encode its row. This process only moves bytes, apart from the ordered
pass over the few rows that leave something for their owner's history or ask something of it.
"""

import io
from collections.abc import Generator
from dataclasses import dataclass
from functools import partial

import msgspec

from memlab._system.workers import map_in_order
from memlab.extractor import Histories, Trace, read_messages, warm_up
from memlab.preprocess.rows import JSON, revised, rows_of
from memlab.preprocess.summary import Summary, summarise
from memlab.sources.logs import Chunk, Log
from memlab.temporal import DateOrder


class Traced(msgspec.Struct, array_like=True, gc=False):
    """A row for the ordered pass, and its line in its chunk's output."""

    owner: tuple[str | None, str | None]
    id: str
    trace: Trace
    position: int


@dataclass
class Part:
    lines: bytes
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
    jobs: int | None = 1,
) -> Generator[bytes, None, None]:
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
    turns = transcript.turns
    texts, times = [turn.text for turn in turns], [turn.recorded_at for turn in turns]
    readings = read_messages(texts, times, every_clause=every_clause, date_order=date_order)
    claiming = [(turns[position], reading) for position, reading in readings.items() if reading.claims]
    if claims_only:
        turns, readings = [turns[position] for position in readings], dict(enumerate(readings.values()))
    traced = [
        Traced(turns[position].owner, turns[position].id, reading.trace, position)
        for position, reading in readings.items()
        if reading.trace is not None
    ]
    summary = summarise(transcript, claiming, date_order, number)
    return Part(JSON.encode_lines(rows_of(turns, readings)), msgspec.msgpack.encode(traced), summary)


def _revised(part: Part, histories: Histories, summary: Summary) -> bytes:
    lines: list[bytes] = []
    for traced in _TRACED.decode(part.traced):
        if (reading := histories.follow(traced.owner, traced.id, traced.trace)) is not None:
            lines = lines or io.BytesIO(part.lines).readlines()
            row = msgspec.json.decode(lines[traced.position])
            summary.recount(row["claims"], reading.claims)
            lines[traced.position] = JSON.encode_lines([revised(row, reading)])
    return b"".join(lines) or part.lines
