"""A log, resolved to JSON Lines.

Workers decode a chunk, read each message and encode its row. This process only moves bytes, apart from the ordered
pass over the few rows that leave something for their owner's history or ask something of it.
"""

import io
from collections.abc import Generator, Mapping
from dataclasses import dataclass
from functools import partial

import msgspec

from memlab.extractor import Followed, Trace
from memlab.extractor.driver import read_and_follow
from memlab.preprocess.messages import readings_of, traces_of
from memlab.preprocess.rows import JSON, revised, rows_of
from memlab.preprocess.summary import Summary, summarise
from memlab.sources.logs import Chunk, Log


@dataclass
class Part:
    lines: bytes
    traced: bytes
    summary: Summary


_TRACED = msgspec.msgpack.Decoder(list[tuple[int, tuple[str | None, str | None], str, Trace]])


def resolved_lines(
    log: Log,
    summary: Summary,
    *,
    every_clause: bool = False,
    claims_only: bool = False,
    language: str | None = None,
    jobs: int | None = None,
) -> Generator[bytes, None, None]:
    """Runs of whole lines, in the log's order, counted into `summary`. `claims_only` drops rows that have no claim."""
    work = partial(_resolve, every_clause=every_clause, claims_only=claims_only, language=language)
    parts = read_and_follow(
        work, enumerate(log.chunks()), lambda part: _TRACED.decode(part.traced), every_clause=every_clause, jobs=jobs
    )
    for part, readings in parts:
        summary.add(part.summary)
        yield _revised(part.lines, readings, summary) if readings else part.lines
    summary.passed_over = log.passed_over
    if not summary.messages:
        log.refuse_silence(summary.left_out)


def _resolve(numbered: tuple[int, Chunk], *, every_clause: bool, claims_only: bool, language: str | None) -> Part:
    number, chunk = numbered
    transcript = chunk.read()
    turns = transcript.turns
    readings = readings_of(turns, every_clause, language=language)
    if claims_only:
        turns, readings = [turns[position] for position in readings], dict(enumerate(readings.values()))
    traced = msgspec.msgpack.encode(traces_of(turns, readings))
    return Part(JSON.encode_lines(rows_of(turns, readings)), traced, summarise(transcript, readings.values(), number))


def _revised(encoded: bytes, followed: Mapping[int, Followed], summary: Summary) -> bytes:
    lines = io.BytesIO(encoded).readlines()
    for position, added in followed.items():
        row = msgspec.json.decode(lines[position])
        if added.reading:
            summary.recount(row["claims"], added.reading.claims)
            row = revised(row, added.reading)
        for claim, links in added.links.items():
            row["claims"][claim] |= links.to_json()
        lines[position] = JSON.encode_lines([row])
    return b"".join(lines)
