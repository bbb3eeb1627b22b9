"""Dates for messages that are already in a program: as a stream, or pinned into a chat API's message list."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from datetime import datetime
from functools import partial
from itertools import groupby, tee
from operator import attrgetter, itemgetter
from typing import Any

import msgspec
from msgspec.structs import replace

from memlab.errors import InputError
from memlab.extractor import Reading, language_named, read_messages
from memlab.extractor.driver import Traced, read_and_follow
from memlab.preprocess.rows import JSON, Row, own_dates, rows_of
from memlab.sources.logs import Source, read_turns
from memlab.sources.logs.content import TEXT_BLOCKS, block_type
from memlab.sources.logs.in_memory import MessageReader, as_record, origin_shown_by
from memlab.sources.logs.log import origin_of
from memlab.sources.logs.transcript import Transcript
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
    language: str | None = None,
    fields: Mapping[str, str] | None = None,
    jobs: int | None = 1,
) -> Iterator[Resolved]:
    """Resolve messages as they come: dicts in any shape that `memlab resolve` reads, Turns, or the path of a log.

    With one job, each result is yielded before the next message is asked for.
    """
    turns = read_turns(messages, tz=tz, date_order=date_order, fields=fields)
    readings = read_in_order(
        turns,
        every_clause=every_clause,
        date_order=date_order_named(date_order),
        language=language_named(language),
        jobs=jobs,
    )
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
    turns: Iterable[Turn],
    *,
    every_clause: bool = False,
    date_order: DateOrder | None = None,
    language: str | None = None,
    jobs: int | None = 1,
    user_by_user: bool = False,
) -> Iterator[tuple[Turn, Reading]]:
    """Each turn with its reading, revised by what its owner said before. `jobs=None` is one worker a core.

    Where the turns come `user_by_user`, none of a user's is forgotten, however many there are.
    """
    batches, for_workers = tee(in_batches(turns, 1 if jobs == 1 else TURNS_A_BATCH))
    bare = ([replace(turn, extra=None) if turn.extra else turn for turn in batch] for batch in for_workers)
    work = partial(_read_batch, every_clause=every_clause, date_order=date_order, language=language)
    results = read_and_follow(
        work,
        bare,
        itemgetter(1),
        every_clause=every_clause,
        jobs=jobs,
        group_of=itemgetter(0) if user_by_user else None,
    )
    for ((readings, _), followed), batch in zip(results, batches, strict=True):
        for position, turn in enumerate(batch):
            reading = readings.get(position) or Reading([], turn.text)
            yield turn, followed[position].applied_to(reading) if position in followed else reading


def readings_of(
    turns: Sequence[Turn], every_clause: bool, date_order: DateOrder | None = None, language: str | None = None
) -> dict[int, Reading]:
    """By position, for the turns that have claims. A text's dates are in the order of its log's timestamps."""
    readings: dict[int, Reading] = {}
    first = 0
    for (order, own_language, zone), group in groupby(turns, attrgetter("date_order", "language", "zone")):
        run = list(group)
        texts, times = [turn.text for turn in run], [turn.recorded_at for turn in run]
        found = read_messages(
            texts,
            times,
            every_clause=every_clause,
            date_order=date_order or order,
            language=language or own_language,
            zone=zone,
        )
        readings.update((first + position, reading) for position, reading in found.items())
        first += len(run)
    return readings


def traces_of(turns: Sequence[Turn], readings: Mapping[int, Reading]) -> list[Traced]:
    return [(n, turns[n].owner, turns[n].id, reading.trace) for n, reading in readings.items() if reading.trace]


def _read_batch(
    turns: Sequence[Turn], every_clause: bool, date_order: DateOrder | None, language: str | None
) -> tuple[dict[int, Reading], list[Traced]]:
    readings = readings_of(turns, every_clause, date_order, language)
    return readings, traces_of(turns, readings)


def pin_dates(
    messages: Iterable[Any],
    recorded_at: datetime | str | None = None,
    *,
    tz: str | None = None,
    date_order: str | None = None,
    language: str | None = None,
) -> list[dict[str, Any]]:
    """A copy of an OpenAI- or Anthropic-style message list, with each relative date spelled out in the text.

    A message is anchored on its own time where it has one, else on `recorded_at`. Everything but the visible text of
    people and assistants stays as it is.
    """
    if isinstance(messages, str | Mapping):
        raise InputError('pin_dates takes a list of messages, such as [{"role": "user", "content": "..."}]')
    records = [dict(as_record(message, number)) for number, message in enumerate(messages, 1)]
    around = {"recorded_at": recorded_at, "conversation": "this"}
    origin = origin_shown_by([{"messages": records, **around}], origin_of(tz, date_order, None))
    reader = MessageReader(Transcript(origin))
    said: list[Turn] = []
    readings = read_in_order(iter(said.pop, None), language=language_named(language))

    def pinned(text: str, record: dict[str, Any], number: int) -> str:
        for turn in reader.read({"messages": [record | {"content": text}], **around}, number):
            if turn.recorded_at is None:
                raise InputError(
                    f"message {number} has no time of its own: pass recorded_at, the time when it was said"
                )
            # With one job, a turn is read as soon as it is there.
            said.append(replace(turn, text=text))
            return next(readings)[1].dated_text
        return text

    for number, record in enumerate(records, 1):
        if "content" in record:
            record["content"] = _with_text(record["content"], partial(pinned, record=record, number=number))
    return records


def _with_text(content: Any, change: Callable[[str], str]) -> Any:
    if isinstance(content, str):
        return change(content)
    if isinstance(content, list):
        return [_with_text(block, change) for block in content]
    if isinstance(content, dict) and block_type(content, "") in TEXT_BLOCKS and isinstance(content.get("text"), str):
        return content | {"text": change(content["text"])}
    return content
