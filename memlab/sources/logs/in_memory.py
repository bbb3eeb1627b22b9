"""Messages that a program already holds, read one at a time by the same formats as a file's records."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import asdict, is_dataclass, replace
from itertools import islice
from typing import Any

from memlab.errors import InputError
from memlab.sources.logs.habits import ROWS_SAMPLED, TimeCells, with_habits
from memlab.sources.logs.records import Readers, client_of
from memlab.sources.logs.transcript import Origin, Transcript
from memlab.sources.tables import Record
from memlab.temporal import Turn


def as_record(message: Any, number: int) -> Record:
    if isinstance(message, dict):
        return message
    if isinstance(message, Mapping):
        return dict(message)
    if hasattr(message, "model_dump"):
        return dict(message.model_dump(exclude_none=True))
    if is_dataclass(message) and not isinstance(message, type):
        return asdict(message)
    raise InputError(
        f'message {number} is a {type(message).__name__}: pass a dict such as {{"text": ..., "recorded_at": ...}}'
    )


class _Learning(Transcript):
    """For a stream, whose timestamps show their habits only as they come."""

    first: object = None

    def add(self, id: str, text: str, time: object, *others: Any, **named: Any) -> None:
        self.first = self.first or time
        self.origin = with_habits(self.origin, [self.first, time], [time])
        super().add(id, text, time, *others, **named)


class MessageReader:
    def __init__(self, transcript: Transcript) -> None:
        self._transcript = transcript
        self._readers = Readers(transcript)

    def read(self, message: Any, number: int) -> list[Turn]:
        """The turns in one message or conversation: none where nothing was visibly said."""
        if isinstance(message, Turn):
            return [message]
        record = as_record(message, number)
        self._transcript.turns = []
        if self._transcript.origin.client is None and "text" not in record:
            self._look_for_a_client(record)
        self._readers.read([record], [number], "message ")
        self._readers.flush()
        return self._transcript.turns

    def _look_for_a_client(self, record: Record) -> None:
        origin = self._transcript.origin
        if "text" not in origin.fields and (client := client_of([record])):
            self._transcript.origin = replace(origin, client=client)
            self._readers = Readers(self._transcript)


def origin_shown_by(messages: Sequence[Any], origin: Origin) -> Origin:
    def time_cells(some: Iterable[Any]) -> Iterator[object]:
        reader = MessageReader(dry_run := TimeCells(origin))
        for message in some:
            # A bad message is reported when its turn comes.
            with suppress(InputError):
                reader.read(message, 0)
            yield from dry_run.cells
            dry_run.cells.clear()

    return with_habits(origin, list(time_cells(islice(messages, ROWS_SAMPLED))), time_cells(messages))


def transcripts_in(messages: Iterable[Any], origin: Origin) -> Iterator[Transcript]:
    if isinstance(messages, Mapping):
        messages = [messages]
    elif hasattr(messages, "itertuples"):
        messages = messages.to_dict("records")  # type: ignore[attr-defined]
    transcript = Transcript(origin_shown_by(messages, origin)) if isinstance(messages, Sequence) else _Learning(origin)
    reader = MessageReader(transcript)
    for number, message in enumerate(messages, 1):
        transcript.turns = reader.read(message, number)
        yield transcript
