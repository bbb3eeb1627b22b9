"""The plan file: a header line, then a line for each row. docs/repair.md describes the format."""

import codecs
import filecmp
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime
from itertools import count
from pathlib import Path
from typing import Any, BinaryIO, Literal, TypeVar

import msgspec
from msgspec import Struct

from memlab.auditor.texts.plans import ValidKind
from memlab.errors import InputError
from memlab.sources.tables import KeyPath, dotted
from memlab.temporal.bound import Precision
from memlab.temporal.numbers import FROM, OUR_EXPIRY, UNTIL

FORMAT = 2
SHEETS = (".csv", ".xlsx")

KIND, EXPIRY = "valid_kind", "expiration_date"
LABELS = (KIND, FROM, UNTIL, EXPIRY, OUR_EXPIRY)
_FIRST_TIME, _LAST_TIME = datetime.min.replace(tzinfo=UTC), datetime.max.replace(tzinfo=UTC)

Side = Literal["start", "end"]
SIDES: tuple[Side, Side] = ("start", "end")
Line = TypeVar("Line")


class Header(Struct, frozen=True, kw_only=True):
    """All that applying needs to know of the store, so that it never depends on how a later release infers fields.

    `text`, `clocks` and `times` are the fields that must be as they were. Only `times` may be written to.
    `columns` are those that the table had, and `spellings` a value to imitate for each of `times`.
    """

    memlab_plan: int = FORMAT
    source: str
    store: str
    kind: str
    table: str
    overwrite: bool
    key: list[KeyPath]
    text: list[KeyPath]
    clocks: list[KeyPath]
    times: list[KeyPath]
    columns: list[str]
    spellings: list[tuple[KeyPath, Any]]
    utc: bool
    refusal: str | None


class Change(Struct, kw_only=True, gc=False):
    """A start or an end. `held` says why it will not be written. With neither `new` nor `held`, it is cleared."""

    old: str | None
    new: datetime | None
    precision: Precision
    phrase: str | None = None
    anchor: datetime | None = None
    anchored_on: str | None = None
    ended_by: str | None = None
    held: str | None = None


class Source(Struct, gc=False):
    """Another row that an entry's dates come from, and what it held."""

    key: list[Any]
    text_digest: str
    clocks_digest: str


class Window(Struct, kw_only=True, gc=False, omit_defaults=True):
    """What a row's labels rest on, apart from its changes.

    `start` and `end` stand where no change replaces them. `over_by` is when the end has surely come, unless a reviewer
    has put another in the place of `planned_end`.
    """

    start: datetime | None = None
    end: datetime | None = None
    planned_end: datetime | None = None
    over_by: datetime | None = None


class Place(Struct, kw_only=True, gc=False, omit_defaults=True):
    """Where a row is, and what it held. A field that it did not have is not among `cells`.

    `fields` are its `valid_from` and `valid_to`, and `own` the store's own event fields. `new_object` is an object
    that has to be created to hold them. `point` says that the row's own end only repeats its start.

    Format 2 added the rest. `read_from` goes into each bound's stamp. `outlived` are the fields that hold a date which
    an earlier repair wrote, and that may be replaced. `labels` are the cells that go with the dates as a whole.
    With `always`, they are written even if no date is.
    """

    key: list[Any]
    text_digest: str
    clocks_digest: str
    cells: list[tuple[KeyPath, Any]]
    fields: dict[Side, KeyPath]
    own: dict[Side, KeyPath]
    new_object: KeyPath = ()
    point: bool = False
    sources: list[Source] = []
    read_from: list[int] = []
    outlived: list[KeyPath] = []
    labels: list[KeyPath] = []
    window: Window | None = None
    always: bool = False


class Entry(Struct, kw_only=True, gc=False, omit_defaults=True, forbid_unknown_fields=True):
    """A row whose store cannot be written has no `place`. `is_likely` marks an end that is only probable."""

    id: str
    text: str
    verdict: str
    kind: ValidKind | None = None
    start: Change | None = None
    end: Change | None = None
    ender_text: str | None = None
    is_likely: bool = False
    needs_overwrite: bool = False
    place: Place | None = None

    def proposals(self) -> dict[Side, Change]:
        """The changes, and those that are held for a reviewer to release."""
        return {side: change for side, change in zip(SIDES, (self.start, self.end), strict=True) if change}

    def changes(self) -> dict[Side, Change]:
        changes: dict[Side, Change] = {"start": self.start} if self.start and not self.start.held else {}
        if self.end and not self.end.held:
            changes["end"] = self.end
        return changes

    @property
    def writes(self) -> bool:
        return self.place is not None and (self.place.always or bool(self.changes()))

    def reason_held(self) -> str | None:
        return next((change.held for change in (self.start, self.end) if change and change.held), None)


class _Stamp(Struct):
    memlab_plan: int


ENTRY = msgspec.json.Decoder(Entry)


def header_of(line: bytes, name: str, shape: type[Line]) -> Line:
    line = line.removeprefix(codecs.BOM_UTF8)
    try:
        version = msgspec.json.decode(line, type=_Stamp).memlab_plan
    except (ValueError, RecursionError):
        advice = "its first line must be the one that `memlab repair STORE -o PLAN` wrote"
        raise InputError(f"{name} is not a repair plan: {advice}") from None
    check_format(version, name)
    return decoded(msgspec.json.Decoder(shape), line, name, 1)


def check_format(version: int, name: str) -> None:
    if version > FORMAT:
        raise InputError(f"{name} is in plan format {version}, and this memlab reads {FORMAT}: upgrade memlab")


def decoded(decoder: msgspec.json.Decoder[Line], line: bytes, name: str, number: int) -> Line:
    try:
        return decoder.decode(line)
    except (ValueError, RecursionError) as error:
        raise InputError(f"{name}, line {number}: {error}: correct the line, or delete it") from None


def problems_in(entry: Entry, header: Header) -> Iterator[str]:
    place, changes = entry.place, entry.changes()
    for side, change in changes.items():
        if change.new is None and change.precision != "unknown":
            yield f"{side}.new has no date: give it one, or delete the line"
        if change.new is not None and change.new.tzinfo is None:
            yield f"{side}.new has no offset: write it as, for example, 2025-12-01T00:00:00Z"
        elif change.new and not _FIRST_TIME <= change.new <= _LAST_TIME:
            yield f"its {side} is outside the years 1 to 9999 in UTC: correct it, or hold it back"
    first, last = (bound.new if (bound := changes.get(side)) else None for side in SIDES)
    if first and last and first.tzinfo and last.tzinfo and last <= first and header.memlab_plan > 1:
        yield "its end is not after its start: correct one, or hold it back"
    if place:
        keys = (place.key, *(source.key for source in place.sources))
        if any(len(key) != len(header.key) for key in keys) or place.fields.keys() != {"start", "end"}:
            yield "its place is incomplete: make the plan again"
        for path in (*place.fields.values(), *place.own.values(), *place.labels):
            if not path or path in (*header.key, *header.text, *header.clocks):
                yield f"repair never writes to {dotted(path)!r}: make the plan again"
        if not all(path and path[-1] in LABELS for path in place.labels):
            yield "its place is damaged: make the plan again"


class Plan:
    """An open plan. Every line is checked at once, so that a bad one stops the work before anything is written."""

    def __init__(self, file: BinaryIO, name: str) -> None:
        self._file, self.name = file, name
        self.header = header_of(file.readline(), name, Header)
        self.offsets: list[int] = []
        """Where the entries begin that have something to write."""
        self.held = 0
        self._rows_of_format_1: dict[str, int] = {}
        offset = file.tell()
        for number, line in enumerate(file, 2):
            if line.strip():
                entry = self._checked(line, number)
                self.held += entry.reason_held() is not None
                if entry.place and self.header.memlab_plan == 1:
                    self._rows_of_format_1[entry.id] = offset
                if entry.writes:
                    self.offsets.append(offset)
            offset += len(line)

    def _checked(self, line: bytes, number: int) -> Entry:
        entry = decoded(ENTRY, line, self.name, number)
        if problem := next(problems_in(entry, self.header), None):
            raise InputError(f"{self.name}, line {number}: {problem}")
        return entry

    def _read(self, offset: int) -> tuple[Entry, Place]:
        self._file.seek(offset)
        entry = ENTRY.decode(self._file.readline())
        if entry.place is None:
            raise InputError(f"{self.name} changed while it was being read")
        for change in entry.changes().values():
            if change.new and change.precision == "unknown" and self.header.memlab_plan > 1:
                change.precision = "day"
        return entry, entry.place

    def entry_at(self, offset: int) -> tuple[Entry, Place]:
        entry, place = self._read(offset)
        # Format 1 lists no sources, but the memory that ends a row mostly has a line of its own.
        if entry.end and (ender := self._rows_of_format_1.get(entry.end.ended_by or "")):
            _, its = self._read(ender)
            place.sources = [Source(its.key, its.text_digest, its.clocks_digest)]
        return entry, place

    def __iter__(self) -> Iterator[tuple[Entry, Place]]:
        return map(self.entry_at, self.offsets)


@contextmanager
def earlier_plan_kept(path: Path) -> Iterator[Path | None]:
    """A plan that was applied is the only way to undo it, so one that the block replaces stays under a new name."""
    if not _is_a_plan(path):
        yield None
        return
    kept = next(name for number in count(1) if not (name := path.with_name(f"{path.name}.{number}")).exists())
    kept.touch(0o600)
    shutil.copy(path, kept)
    try:
        yield kept
    finally:
        if filecmp.cmp(path, kept, shallow=False):
            kept.unlink()


def _is_a_plan(path: Path) -> bool:
    if not path.is_file():
        return False
    with path.open("rb") as file:
        return path.suffix.lower() in SHEETS or b'"memlab_plan"' in file.read(64).replace(b"\0", b"")
