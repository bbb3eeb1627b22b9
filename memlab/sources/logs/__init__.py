"""Conversation logs as people bring them, read as turns. A format is one module, and is recognised by content."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from os import PathLike
from typing import Any

from memlab.sources.logs.in_memory import transcripts_in
from memlab.sources.logs.log import Log, Source, open_log, origin_of
from memlab.sources.logs.transcript import Chunk, Transcript
from memlab.temporal import Turn

__all__ = ["Chunk", "Log", "Source", "Transcript", "open_log", "read_transcripts", "read_turns"]


def read_turns(
    source: Source | Iterable[Any],
    *,
    tz: str | None = None,
    date_order: str | None = None,
    fields: Mapping[str, str] | None = None,
    table: str | None = None,
) -> Iterator[Turn]:
    """What was visibly said, as a stream: in a log's path or URL, or in a data frame, dicts or Turns."""
    for transcript in read_transcripts(source, tz=tz, date_order=date_order, fields=fields, table=table):
        yield from transcript.turns


def read_transcripts(
    source: Source | Iterable[Any],
    *,
    tz: str | None,
    date_order: str | None,
    fields: Mapping[str, str] | None,
    table: str | None,
) -> Iterator[Transcript]:
    """The turns in parts, each with what is known of its file. A part lasts until the next is asked for."""
    if not isinstance(source, str | PathLike):
        yield from transcripts_in(source, origin_of(tz, date_order, fields))
        return
    left_out: Counter[str] = Counter()
    any_read = False
    with open_log(source, tz=tz, date_order=date_order, fields=fields, table=table) as log:
        for chunk in log.chunks():
            transcript = chunk.read()
            left_out.update(transcript.left_out)
            any_read = any_read or bool(transcript.turns)
            yield transcript
        if not any_read:
            log.refuse_silence(left_out)
