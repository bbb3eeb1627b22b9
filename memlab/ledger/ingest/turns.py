"""A turn as the ledger files it, and how one that arrives again is told from a new one."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator
from datetime import datetime, timedelta
from functools import lru_cache, partial

from msgspec import Struct
from msgspec.structs import replace

from memlab.extractor import Reading, Trace, read_message
from memlab.ledger.core.entries import CLAIM_KEY, Fact, digest
from memlab.sources.logs.transcript import NO_ZONE
from memlab.temporal import DateOrder
from memlab.temporal.calendar import UNKNOWN_ZONE, date_order_named, zone_named
from memlab.temporal.micros import micros_of

# A conversation keeps reaching back to the same turns, which are then read only once.
TRACES_REMEMBERED, LONGEST_REMEMBERED = 8192, 2000

_SOURCE = "log at="
_CORRECTION = "spoken correction, "
_UNPLACED = {"unknown": UNKNOWN_ZONE, "none": NO_ZONE}


class Said(Struct, frozen=True, gc=False):
    """`key` is what the keys of its entries begin with, and `uri` its id in the log or else its row's number.

    `zone` is an IANA name, "offset" for the one in `at`, "unknown" for a bare instant or "none" for a bare wall clock.
    It is None for a turn that release 0.1.0 stored. `account` stands for the id that an export gives its owner.
    """

    subject: str
    speaker: str | None
    text: str
    scope: str | None
    uri: str | None
    at: datetime
    zone: str | None = None
    date_order: DateOrder | None = None
    account: str | None = None
    own_id: bool = False
    key: str = ""
    language: str | None = None

    @property
    def content(self) -> str:
        return digest((self.speaker, self.text, self.scope))

    @property
    def source(self) -> str:
        """How the turn was read, as its entries record it."""
        known = (
            ("zone", self.zone),
            ("order", self.date_order),
            ("account", self.account),
            ("language", self.language),
        )
        return _SOURCE + self.at.isoformat() + "".join(f" {name}={value}" for name, value in known if value)

    @property
    def source_of_correction(self) -> str:
        return _CORRECTION + self.source

    @property
    def owner(self) -> tuple[str, str | None]:
        return self.subject, self.speaker

    @property
    def local_time(self) -> datetime:
        """`at` with the very zone that it came with, which neither a pickle nor an offset keeps."""
        if self.zone in _UNPLACED:
            return self.at.replace(tzinfo=_UNPLACED[self.zone])
        return self.at if self.zone in (None, "offset") else self.at.astimezone(zone_named(self.zone or ""))


class Step(Struct, frozen=True, gc=False):
    """A turn to read. It is `new`, or `corrects` an earlier reading, or else is read only for the others' sake."""

    said: Said
    new: bool = False
    corrects: Said | None = None


def zone_of(at: datetime) -> str:
    if name := getattr(at.tzinfo, "key", None):
        return str(name)
    if at.tzinfo is NO_ZONE:
        return "none"
    return "unknown" if at.tzinfo is UNKNOWN_ZONE else "offset"


def is_ingested(entry: Fact) -> bool:
    """Whether `ingest` wrote the entry, and no person."""
    return entry.source.startswith(_SOURCE) if entry.source else entry.root is None


def is_spoken_correction(entry: Fact) -> bool:
    return entry.act == "correct" and (entry.source or "").startswith(_CORRECTION)


def reading_of(said: Said) -> Reading:
    return read_message(
        said.text, said.local_time, every_clause=True, date_order=said.date_order, language=said.language
    )


def claimed(reading: Reading) -> Trace | None:
    """The trace without questions and requests, which are not stored."""
    trace = reading.trace
    if trace is None or all(claim.asserted for claim in reading.claims):
        return trace
    return replace(trace, stated=[stated for stated in trace.stated if reading.claims[stated.claim].asserted])


def trace_of(said: Said) -> Trace | None:
    return _remembered_trace(said, said.source) if len(said.text) <= LONGEST_REMEMBERED else claimed(reading_of(said))


@lru_cache(maxsize=TRACES_REMEMBERED)
def _remembered_trace(said: Said, source: str) -> Trace | None:
    """Times that differ only in their offset are equal, so the `source` tells them apart."""
    return claimed(reading_of(said))


def trace_of_correction(correction: Fact, slip: Said) -> Trace:
    """The corrected words, as if they had stood in the place of the slip."""
    trace, span = trace_of(replace(slip, text=correction.text)), (correction.place, correction.place)
    stated = [replace(each, span=span) for each in trace.stated] if trace else []
    return Trace(correction.recorded_at.timestamp(), [], stated, None)


def stored_turns(entries: Iterable[Fact]) -> list[Said]:
    """The turns behind a subject's entries, each as it was last read. The entries come in the order written."""
    turns: dict[str, Said] = {}
    clauses: dict[str, set[str]] = defaultdict(set)
    sources: dict[str, str | None] = {}
    for entry in entries:
        if not (entry.from_log and entry.key.count("/") == 3 and is_ingested(entry)) or entry.act == "end":
            continue
        key, quoted = entry.key.rpartition("/")[0], entry.evidence
        if entry.act == "retract":
            clauses[key].discard(entry.key)
            continue
        clauses[key].add(entry.key)
        sources[key] = entry.source
        if key not in turns and quoted and key.endswith(digest((quoted.speaker, quoted.text, entry.scope))):
            at = datetime.fromisoformat(key.split("/")[1])
            turns[key] = Said(entry.subject, quoted.speaker, quoted.text or "", entry.scope, quoted.uri, at, key=key)
    return [_as_read(said, sources[key]) for key, said in turns.items() if clauses[key]]


def _as_read(said: Said, source: str | None) -> Said:
    if source is None:
        return said
    read = dict(part.split("=") for part in source.split()[1:])
    at, order = datetime.fromisoformat(read["at"]), date_order_named(read.get("order"))
    return replace(
        said, at=at, zone=read.get("zone"), date_order=order, account=read.get("account"), language=read.get("language")
    )


class Matcher(Struct, frozen=True):
    """Only a run that names a zone or a date order may take a turn for one that is stored under another time."""

    names_zone: bool
    date_order: DateOrder | None
    language: str | None = None

    def pairs(self, arrived: Iterable[Said], stored: list[Said]) -> list[tuple[Said, Said | None]]:
        """Each turn that arrives, once, with the stored turn that it is. An id alone never makes two turns one."""
        turns: dict[tuple[str, int], Said] = {}
        for said in arrived:
            turns.setdefault((said.content, _instant(said)), said)
        free: dict[tuple[str, Hashable], list[Said]] = defaultdict(list)
        for old in stored:
            content = old.content
            for time in {_instant(old), _wall_clock(old), _skipped_wall_clock(old)} - {None}:
                free[content, time].append(old)
        found: dict[tuple[str, int], Said] = {}
        taken = set()
        for time_of, fits in self._rules() if stored else ():
            for mark, said in turns.items():
                for old in () if mark in found else free.get((mark[0], time_of(said)), ()):
                    if old.key not in taken and fits(said, old):
                        taken.add(old.key)
                        found[mark] = old
                        break
        return [(said, found.get(mark)) for mark, said in turns.items()]

    def _rules(self) -> Iterator[tuple[Callable[[Said], Hashable], Callable[[Said, Said], bool]]]:
        """The surest first, since in an hourly log one turn's wall clock is another's instant."""
        yield _instant, lambda said, old: said.uri == old.uri
        yield _wall_clock, partial(self._is_rezoned, same_row=True)
        yield _skipped_wall_clock, partial(self._is_rezoned, same_row=True)
        if self.date_order:
            yield day_and_month_swapped, self._is_reordered
        yield _instant, lambda said, old: True
        yield _wall_clock, partial(self._is_rezoned, same_row=False)
        yield _skipped_wall_clock, partial(self._is_rezoned, same_row=False)

    def _is_rezoned(self, said: Said, old: Said, same_row: bool) -> bool:
        may_be_wall_clock = "unknown" not in (said.zone, old.zone) and (self.names_zone or said.zone == "none")
        return may_be_wall_clock and (said.uri == old.uri if same_row else not said.own_id and old.zone is not None)

    def _is_reordered(self, said: Said, old: Said) -> bool:
        return said.uri == old.uri and old.date_order != self.date_order and bool(old.date_order or said.own_id)

    def step(self, said: Said, old: Said | None) -> Step | None:
        """None where the run says nothing new about how to read the turn."""
        if old is None:
            return Step(_keyed(said), new=True)
        if said.source == old.source:
            return None
        date_order = self.date_order or old.date_order
        is_placed = said.zone not in _UNPLACED and (self.names_zone or old.zone in _UNPLACED)
        again = replace(
            old,
            date_order=date_order,
            language=self.language or old.language,
            **({"at": said.at, "zone": said.zone} if is_placed else {}),
        )
        if _instant(said) != _instant(old) and _wall_clock(said) != _wall_clock(old):
            at = said.at if is_placed else datetime.combine(said.at, old.local_time.timetz())
            again = _keyed(replace(again, at=at))
        return None if again.source == old.source else Step(again, corrects=old)


def _keyed(said: Said) -> Said:
    return replace(said, key=f"{CLAIM_KEY}{said.at.isoformat()}/{said.content}")


def _instant(said: Said) -> int:
    return micros_of(said.at)


def _wall_clock(said: Said) -> datetime:
    return said.at.replace(tzinfo=None)


def _skipped_wall_clock(said: Said) -> datetime | None:
    """A time that the zone's clocks skipped that night is read as the one an hour later."""
    earlier = said.local_time - timedelta(hours=1)
    return earlier.replace(tzinfo=None) if micros_of(earlier) == _instant(said) else None


def day_and_month_swapped(said: Said) -> datetime | None:
    at = _wall_clock(said)
    return at.replace(month=at.day, day=at.month) if at.day <= 12 else None
