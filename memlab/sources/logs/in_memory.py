"""Messages that a program already holds, read one at a time by the same formats as a file's records."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import asdict, is_dataclass
from typing import Any

from memlab.errors import InputError
from memlab.sources.logs.records import Readers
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


class MessageReader:
    def __init__(self, origin: Origin) -> None:
        self._transcript = Transcript(origin)
        self._readers = Readers(self._transcript)

    def read(self, message: Any, number: int) -> list[Turn]:
        """The turns in one message or conversation: none where nothing was visibly said."""
        if isinstance(message, Turn):
            return [message]
        record = as_record(message, number)
        self._transcript.turns = []
        self._readers.read([record], [number], "message ")
        return self._transcript.turns

    def transcripts(self, messages: Iterable[Any]) -> Iterator[Transcript]:
        if isinstance(messages, Mapping):
            messages = [messages]
        elif hasattr(messages, "itertuples"):
            messages = messages.to_dict("records")  # type: ignore[attr-defined]
        for number, message in enumerate(messages, 1):
            self._transcript.turns = self.read(message, number)
            yield self._transcript
