"""From a log of conversations to entries: each claim under a key of its own, with its bounds, ending and turn."""

import pickle
import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing, suppress
from datetime import datetime, timedelta
from operator import attrgetter

from msgspec import Struct
from msgspec.structs import replace

from memlab.errors import InputError
from memlab.extractor import Reading
from memlab.ledger.core.answers import Ingested
from memlab.ledger.core.checks import name_of, storable
from memlab.ledger.core.drafts import Details
from memlab.ledger.core.entries import ASSISTANTS, CLAIM_KEY, Evidence, Kind, digest
from memlab.ledger.storage.log import Log
from memlab.ledger.storage.queries import IN_ORDER
from memlab.ledger.writer import Writer
from memlab.preprocess import read_in_order
from memlab.sources.spool import Slot, Spool
from memlab.sources.tables.table import in_batches
from memlab.temporal import Bound, Claim, DateOrder, Turn
from memlab.temporal.claim import Ended

TURNS_A_COMMIT = 500
# A turn's first entry quotes it whole. The others quote this much on each side, or storage would be quadratic.
QUOTED_AROUND = 400
# The furthest that reading a log in another zone can move a turn.
ZONES_APART = timedelta(hours=26)
# These speakers name no person, so the conversation stands for its user.
ROLES = ASSISTANTS | {"", "user", "human"}
SHORTEST_REMARK = 4

_FRAGMENT = re.compile(r"(\w(?:[^.!?\n]|\.(?=\w))*)(\?)?")

Span = tuple[int, int]


class _Said(Struct, frozen=True, gc=False):
    """A turn as the ledger files it. `uri` is its id in the log."""

    subject: str
    speaker: str | None
    text: str
    at: datetime
    uri: str | None
    scope: str | None

    @property
    def content(self) -> str:
        return digest((self.speaker, self.text, self.scope))

    @property
    def key(self) -> str:
        """What the keys of its entries begin with. The time keeps the speaker's offset, to read the turn again by."""
        return f"{CLAIM_KEY}{self.at.isoformat()}/{self.content}"


class Ingest:
    def __init__(self, writer: Writer, log: Log, observer: str | None) -> None:
        self._writer, self._log, self._observer = writer, log, observer
        self._counts = Ingested()

    def run(
        self,
        turns: Iterable[Turn],
        subject: str | None,
        scope: str | None,
        date_order: DateOrder | None,
        jobs: int | None,
        progress: Callable[[float, float | None], None] | None,
    ) -> Ingested:
        """The whole log is read first: a bad row then stops the run with nothing written, and order does not matter."""
        counts = self._counts
        with closing(Spool()) as spool:
            slots: dict[str, list[Slot]] = defaultdict(list)
            for said in self._timed(turns, subject, scope):
                slots[said.subject].append(spool.put(pickle.dumps(said)))
            if counts.untimed and not slots:
                raise InputError(
                    "no message has a time, and the ledger needs to know when each was said: "
                    "name the field with --field message=NAME"
                )
            total = sum(map(len, slots.values()))
            ordered = (
                turn
                for name, own in slots.items()
                for turn in self._among_stored(name, (pickle.loads(spool.get(*slot)) for slot in own))
            )
            readings = read_in_order(ordered, every_clause=True, date_order=date_order, jobs=jobs)
            for batch in in_batches(readings, TURNS_A_COMMIT):
                with self._writer.batch():
                    for turn, reading in batch:
                        self._store(turn, reading)
                if progress:
                    progress(counts.turns + counts.already_stored, total)
        self._log.index_words()
        return counts

    def _timed(self, turns: Iterable[Turn], subject: str | None, scope: str | None) -> Iterator[_Said]:
        for turn in turns:
            if turn.recorded_at is None:
                self._counts.untimed += 1
                continue
            own_scope = scope or (turn.extra or {}).get("scope")
            yield _Said(
                name_of(subject or storable(_subject_of(turn)), f"the owner of message {turn.id}"),
                turn.speaker and storable(turn.speaker),
                storable(turn.text),
                turn.recorded_at,
                storable(turn.id),
                name_of(own_scope, f"the scope of message {turn.id}") if own_scope and type(own_scope) is str else None,
            )

    def _among_stored(self, subject: str, arrived: Iterable[_Said]) -> Iterator[Turn]:
        """A subject's new turns in order of time, among those stored before, which they may end or be anchored on."""
        stored = self._stored(subject)
        by_id: dict[tuple[str | None, str], list[datetime]] = defaultdict(list)
        for said in stored.values():
            by_id[said.uri, said.content].append(said.at)
        instants = {(said.at.timestamp(), said.content) for said in stored.values()}
        new = []
        for said in arrived:
            content = said.content
            rezoned = any(abs(at - said.at) <= ZONES_APART for at in by_id.get((said.uri, content), ()))
            if rezoned or (said.at.timestamp(), content) in instants:
                self._counts.already_stored += 1
            else:
                instants.add((said.at.timestamp(), content))
                new.append(said)
        for said in sorted([*stored.values(), *new], key=attrgetter("at")) if new else ():
            extra = {"said": said, "is_new": (key := said.key) not in stored}
            yield Turn(key, said.text, said.at, speaker=said.speaker, user=subject, extra=extra)

    def _stored(self, subject: str) -> dict[str, _Said]:
        turns = {}
        statements = f"subject = $subject AND observer = $observer AND root = '' {IN_ORDER}"
        for entry in self._log.facts(statements, subject=subject, observer=self._observer or ""):
            if entry.from_log and entry.evidence and entry.evidence.text and entry.key.count("/") == 3:
                key, quoted = entry.key.rpartition("/")[0], entry.evidence
                if key.endswith(digest((quoted.speaker, quoted.text, entry.scope))):
                    at = datetime.fromisoformat(key.split("/")[1])
                    turns[key] = _Said(subject, quoted.speaker, quoted.text or "", at, quoted.uri, entry.scope)
        return turns

    def _store(self, turn: Turn, reading: Reading) -> None:
        extra = turn.extra or {}
        said: _Said = extra["said"]
        claims = [claim for claim in reading.claims if claim.asserted]
        if extra["is_new"]:
            self._state(said, turn.id, claims)
        for claim in claims:
            for ended in claim.ends:
                self._end(ended, said, claim)

    def _state(self, said: _Said, key: str, claims: list[Claim]) -> None:
        self._counts.turns += 1
        self._counts.claims += len(claims)
        pieces = [(claim.span, claim) for claim in claims] + [(span, None) for span in _remarks(said.text, claims)]
        in_clause = Counter[int]()
        for (start, stop), claim in pieces:
            details = self._details(said, _quoted(said.text, (start, stop)) if in_clause else said.text)
            slot = said.subject, f"{key}/{start}.{in_clause[start]}", said.text[start:stop]
            in_clause[start] += 1
            kind: Kind = "remark" if claim is None else "plan" if claim.status == "future" else claim.kind
            opens, closes = (
                (None, None) if claim is None else (claim.start or _undated_start(claim, said.at), claim.end)
            )
            self._writer.assert_fact(
                *slot, valid_from=opens, valid_to=closes, recorded_at=said.at, kind=kind, **details
            )

    def _end(self, ended: Ended, said: _Said, claim: Claim) -> None:
        clause = f"{ended.id}/{ended.span[0]}"
        of_clause = "subject = $subject AND key > $after AND key < $before AND observer = $observer"
        entries = self._log.facts(
            of_clause, subject=said.subject, after=f"{clause}.", before=f"{clause}/", observer=self._observer or ""
        )
        ends = [entry for entry in entries if entry.act == "end"]
        if any(end.recorded_at <= said.at for end in ends):
            return
        for entry in entries:
            # An end that the fact's own dates rule out is refused, and its clause is stored all the same.
            with suppress(InputError):
                if entry.root is None:
                    details = self._details(said, _quoted(said.text, claim.span))
                    end = self._writer.end(
                        entry.id, valid_to=_after(entry.recorded_at, ended.end), recorded_at=said.at, **details
                    )
                    self._counts.endings += 1
                    # The last known end stands, so one from a later part of the log that came in first must be met.
                    for later in ends:
                        if later.root == entry.id:
                            self._writer.learn(end.id, observer=self._observer, recorded_at=later.recorded_at)

    def _details(self, said: _Said, quoted: str) -> Details:
        return {"evidence": Evidence(quoted, said.uri, said.speaker), "scope": said.scope, "observer": self._observer}


def _subject_of(turn: Turn) -> str:
    if turn.user:
        return turn.user
    speaker = None if (turn.speaker or "").casefold() in ROLES else turn.speaker
    return "/".join(filter(None, (turn.conversation, speaker))) or "user"


def _remarks(text: str, claims: list[Claim]) -> Iterator[Span]:
    """What no claim covers, so that it can be found too: the whole turn, or its fragments that are not questions."""
    if not claims:
        yield 0, len(text)
        return
    reached = 0
    for start, stop in [*sorted(claim.span for claim in claims), (len(text), len(text))]:
        for fragment in _FRAGMENT.finditer(text, reached, start):
            if not fragment[2] and len(fragment[1].split()) >= SHORTEST_REMARK:
                yield fragment.start(), fragment.start() + len(fragment[1].rstrip(" ,;:-–—"))
        reached = max(reached, stop)


def _undated_start(claim: Claim, said_at: datetime) -> Bound:
    ended = None if claim.end is None else claim.end.value or claim.end.latest
    if claim.status == "future":
        return Bound(None, said_at, ended, "unknown", "tense")
    return Bound(None, None, min(said_at, ended or said_at), "unknown", "tense")


def _after(held_at: datetime, end: Bound) -> Bound:
    """An end with no date lies after the fact was said to hold."""
    is_open = end.earliest is None and end.latest is not None and held_at < (end.value or end.latest)
    return replace(end, earliest=held_at + timedelta.resolution) if is_open else end


def _quoted(text: str, span: Span) -> str:
    start, stop = max(0, span[0] - QUOTED_AROUND), span[1] + QUOTED_AROUND
    return "…" * (start > 0) + text[start:stop] + "…" * (stop < len(text))
