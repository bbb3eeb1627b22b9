"""Logs in which a row is understood only among the others: a header names the session, or a later row restates one."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import tzinfo
from typing import Any, ClassVar

from memlab.sources.logs.content import visible_text, why_empty
from memlab.sources.logs.rows import Layout, label
from memlab.sources.logs.transcript import ADDED, Chunk, Origin, Transcript, unknown
from memlab.sources.tables import Record

SHAPES_REMEMBERED = 1000
MESSAGES_A_CHUNK = 1000


class Session(ABC):
    """Reads one client's rows, in order.

    `SILENT` says why each known type of row is left out. `ROWS_STAND_ALONE` lets workers read a file's parts apart.
    """

    NAME: ClassVar[str]
    SILENT: ClassVar[dict[str, str]] = {}
    ROWS_STAND_ALONE: ClassVar[bool] = False

    def __init__(self, transcript: Transcript) -> None:
        self.transcript = transcript
        self.conversation: str | None = None
        self.started: object = None
        self.zone: tzinfo | None = None
        self._layouts: dict[tuple[str, ...], Layout] = {}

    @staticmethod
    @abstractmethod
    def recognises(row: Record) -> bool: ...

    @abstractmethod
    def read(self, row: Record, id: str) -> None: ...

    def flush(self) -> None:  # noqa: B027
        """Add the messages that were held back in case a later row changed them."""

    def without_additions(self, text: str, role: str) -> str:
        return text

    def leave_out(self, why: str) -> None:
        self.transcript.left_out[why] += 1

    def pass_over(self, kind: object) -> None:
        self.leave_out(self.SILENT.get(str(kind)) or unknown(kind))

    def words_in(self, content: Any, role: str, message: Record) -> str:
        """Empty, and counted as left out, where nothing was visibly said."""
        if not (text := visible_text(content)) or text.isspace():
            self.leave_out(why_empty(content, message))
        elif not (text := self.without_additions(text, role).strip()):
            self.leave_out(ADDED)
        return text.strip()

    def say(self, row: Record, id: str, speaker: str, text: str, own_id: object, *, timed: bool = True) -> None:
        """The row's own fields come before the session's, since a user may have added some, such as an owner."""
        if not text:
            return
        if (layout := self._layouts.get(shape := tuple(row))) is None:
            if len(self._layouts) == SHAPES_REMEMBERED:
                self._layouts.clear()
            layout = self._layouts[shape] = Layout.of(row, self.transcript.origin.fields)
        own, name = layout.setting(row), label(own_id)
        time, field = (own.time, own.time_field) if own.time else (self.started, "timestamp")
        said = text, time if timed else None, field, own.conversation or self.conversation, speaker, own.user
        self.transcript.add(name or id, *said, own.zone or self.zone, own_id=bool(name))


def object_at(record: Record, key: str) -> Record:
    return value if isinstance(value := record.get(key), dict) else {}


@dataclass
class Gathered(Chunk):
    """Messages that had to be picked out in order. A worker places their times."""

    origin: Origin
    messages: list[tuple[tuple[Any, ...], dict[str, Any]]]
    left_out: Counter[str]
    formats: dict[str, None]

    def read(self) -> Transcript:
        transcript = Transcript(self.origin)
        transcript.left_out, transcript.formats = self.left_out, self.formats
        for cells, named in self.messages:
            transcript.add(*cells, **named)
        return transcript

    def in_parts(self) -> Iterator["Gathered"]:
        """The first part has the counts."""
        for start in range(0, len(self.messages) or 1, MESSAGES_A_CHUNK):
            left_out = Counter() if start else self.left_out
            yield Gathered(self.origin, self.messages[start : start + MESSAGES_A_CHUNK], left_out, self.formats)


class Gatherer(Transcript):
    """Checks each message where its row is still known, and keeps its cells, since a pickle loses a zone's identity."""

    def __init__(self, origin: Origin) -> None:
        super().__init__(origin)
        self.messages: list[tuple[tuple[Any, ...], dict[str, Any]]] = []

    def add(self, *cells: Any, **named: Any) -> None:
        super().add(*cells, **named)
        if self.turns:
            self.turns.clear()
            self.messages.append((cells, named))

    def taken(self) -> Gathered:
        chunk = Gathered(self.origin, self.messages, self.left_out, dict(self.formats))
        self.messages, self.left_out = [], Counter()
        return chunk
