"""Dates for messages that are already in a program: as a stream, or pinned into a chat API's message list."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from datetime import datetime
from functools import partial
from itertools import tee
from typing import Any

import msgspec

from memlab._system.workers import map_in_order
from memlab.errors import InputError
from memlab.extractor import Histories, Reading, read_message, read_messages, warm_up
from memlab.preprocess.rows import JSON, Row, own_dates, rows_of
from memlab.sources.logs import Source, read_turns
from memlab.sources.logs.content import TEXT_BLOCKS
from memlab.sources.logs.in_memory import MessageReader, as_record
from memlab.sources.logs.log import origin_of
from memlab.sources.tables.table import in_batches
from memlab.temporal import Claim, DateOrder, Turn
from memlab.temporal.calendar import date_order_named

TURNS_A_BATCH = 2000


class Resolved(msgspec.Struct, frozen=True, gc=False):
    """A message with its dates. The attributes are the keys of a row of `memlab resolve`, and `to_json` is that row."""

    id: str
    conversation: str | None
    speaker: str | None
    recorded_at: datetime | None
    text: str
    dated_text: str
    valid_from: datetime | None
    valid_to: datetime | None
    claims: list[Claim]
    extra: dict[str, Any] | None

    def to_json(self) -> Row:
        turn = Turn(self.id, self.text, self.recorded_at, self.conversation, self.speaker, extra=self.extra)
        (row,) = rows_of([turn], {0: Reading(self.claims, self.dated_text, None)})
        return dict(msgspec.json.decode(JSON.encode(row)))


def resolve_messages(
    messages: Source | Iterable[Any],
    *,
    tz: str | None = None,
    every_clause: bool = False,
    date_order: str | None = None,
    fields: Mapping[str, str] | None = None,
    jobs: int | None = 1,
) -> Iterator[Resolved]:
    """Resolve messages as they come: dicts in any shape that `memlab resolve` reads, Turns, or the path of a log.

    With one job, each result is yielded before the next message is asked for.
    """
    turns = read_turns(messages, tz=tz, date_order=date_order, fields=fields)
    readings = read_in_order(turns, every_clause=every_clause, date_order=date_order_named(date_order), jobs=jobs)
    return (
        Resolved(
            turn.id,
            turn.conversation,
            turn.speaker,
            turn.recorded_at,
            turn.text,
            reading.dated_text,
            *own_dates(reading),
            list(reading.claims),
            turn.extra,
        )
        for turn, reading in readings
    )


def read_in_order(
    turns: Iterable[Turn], *, every_clause: bool = False, date_order: DateOrder | None = None, jobs: int | None = 1
) -> Iterator[tuple[Turn, Reading]]:
    """Each turn with its reading, revised by what its owner said before. `jobs=None` is one worker a core."""
    histories = Histories()
    batches, for_workers = tee(in_batches(turns, 1 if jobs == 1 else TURNS_A_BATCH))
    said = (([turn.text for turn in batch], [turn.recorded_at for turn in batch]) for batch in for_workers)
    work = partial(_read_all, every_clause=every_clause, date_order=date_order)
    for readings, batch in zip(map_in_order(work, said, jobs=jobs, warm_up=warm_up), batches, strict=True):
        for position, turn in enumerate(batch):
            reading = readings.get(position) or Reading([], turn.text)
            revised = None if reading.trace is None else histories.follow(turn.owner, turn.id, reading.trace)
            yield turn, revised or reading


def _read_all(
    said: tuple[list[str], list[datetime | None]], *, every_clause: bool, date_order: DateOrder | None
) -> dict[int, Reading]:
    return read_messages(*said, every_clause=every_clause, date_order=date_order)


def pin_dates(
    messages: Iterable[Any],
    recorded_at: datetime | str | None = None,
    *,
    tz: str | None = None,
    date_order: str | None = None,
) -> list[dict[str, Any]]:
    """A copy of an OpenAI- or Anthropic-style message list, with each relative date spelled out in the text.

    A message is anchored on its own time where it has one, else on `recorded_at`. Everything but the visible text of
    people and assistants stays as it is.
    """
    if isinstance(messages, str | Mapping):
        raise InputError('pin_dates takes a list of messages, such as [{"role": "user", "content": "..."}]')
    order, histories = date_order_named(date_order), Histories()
    reader = MessageReader(origin_of(tz, date_order, None))

    def pinned(text: str, record: dict[str, Any], number: int) -> str:
        said = {"messages": [record | {"content": text}], "recorded_at": recorded_at, "conversation": "this"}
        for turn in reader.read(said, number):
            if turn.recorded_at is None:
                raise InputError(
                    f"message {number} has no time of its own: pass recorded_at, the time when it was said"
                )
            reading = read_message(text, turn.recorded_at, date_order=order)
            revised = None if reading.trace is None else histories.follow(turn.owner, turn.id, reading.trace)
            return (revised or reading).dated_text
        return text

    copies = []
    for number, message in enumerate(messages, 1):
        record = dict(as_record(message, number))
        if "content" in record:
            record["content"] = _with_text(record["content"], partial(pinned, record=record, number=number))
        copies.append(record)
    return copies


def _with_text(content: Any, change: Callable[[str], str]) -> Any:
    if isinstance(content, str):
        return change(content)
    if isinstance(content, list):
        return [_with_text(block, change) for block in content]
    if isinstance(content, dict) and content.get("type") in TEXT_BLOCKS and isinstance(content.get("text"), str):
        return content | {"text": change(content["text"])}
    return content
