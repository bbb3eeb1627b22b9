"""A turn's entries: each claim under a key of its own, with its bounds, and corrections to them."""

import re
from collections import Counter
from collections.abc import Iterator
from datetime import datetime
from typing import Any

from msgspec.structs import replace

from memlab.ledger.core import drafts
from memlab.ledger.core.answers import Ingested
from memlab.ledger.core.drafts import Details
from memlab.ledger.core.entries import Evidence, Fact, Kind
from memlab.ledger.core.instants import Edge
from memlab.ledger.ingest.stored import Stored
from memlab.ledger.ingest.turns import Said, Step, is_ingested, is_spoken_correction
from memlab.ledger.writer import Writer
from memlab.temporal import Bound, Claim
from memlab.temporal.micros import micros_of

# A turn's first entry quotes it whole. The others quote this much on each side, or storage would be quadratic.
QUOTED_AROUND = 400
SHORTEST_REMARK = 4

_FRAGMENT = re.compile(r"(\w(?:[^.!?\n]|\.(?=\w))*)(\?)?")

Span = tuple[int, int]


class Clauses:
    def __init__(self, writer: Writer, stored: Stored, observer: str | None, counts: Ingested) -> None:
        self._writer, self._stored, self._observer, self._counts = writer, stored, observer, counts

    def store(self, step: Step, claims: list[Claim]) -> bool:
        """Whether anything was written."""
        if step.new:
            self._counts.turns += 1
            self._counts.claims += len(claims)
        return bool(step.new or step.corrects) and self._state(step, claims)

    def _state(self, step: Step, claims: list[Claim]) -> bool:
        """Write what differs from the turn's stored clauses. One that a person has amended stays as it is."""
        said, changed = step.said, False
        keys = {said.key, (step.corrects or said).key}
        earlier = [entry for key in keys for entry in self._stored.under(said.subject, f"{key}/")]
        last = {entry.key: entry for entry in earlier if entry.act != "end" and not is_spoken_correction(entry)}
        by_hand = {key.rpartition("/")[2] for key, entry in last.items() if not is_ingested(entry)}
        for place, text, kind, start, end, quoted in _clauses(said, claims):
            details, old = details_of(said, quoted, self._observer), last.pop(key := f"{said.key}/{place}", None)
            if place in by_hand:
                continue
            if old and old.act != "retract" and (old.value, old.kind) == (text, kind):
                changed |= self._redate(old, start, end, said.at, details)
                continue
            if old:
                # As the child of what it replaces, it has another id than any earlier reading.
                details["parents"] = [self._withdraw(old, said).id]
            self._writer.assert_fact(
                said.subject, key, text, valid_from=start, valid_to=end, recorded_at=said.at, kind=kind, **details
            )
            changed = True
        for old in filter(is_ingested, last.values()):
            changed |= self._withdraw(old, said) is not old
        return changed

    def _redate(self, old: Fact, start: Bound | None, end: Bound | None, said_at: datetime, details: Details) -> bool:
        new = drafts.statement("assert", old.subject, old.key, old.value, start, end, micros_of(said_at))
        dates: dict[str, Any] = {} if is_same(old.closes, new.closes) else {"valid_to": end}
        if not dates and is_same(old.opens, new.opens):
            return False
        self._writer.correct(old.id, old.value, valid_from=start, recorded_at=said_at, **dates, **details)
        return True

    def _withdraw(self, old: Fact, said: Said) -> Fact:
        if old.act == "retract":
            return old
        return self._writer.retract(old.id, recorded_at=old.recorded_at, source=said.source, observer=self._observer)


def details_of(said: Said, quoted: str, observer: str | None) -> Details:
    evidence = Evidence(quoted, said.uri, said.speaker)
    return {"evidence": evidence, "scope": said.scope, "observer": observer, "source": said.source}


def _clauses(said: Said, claims: list[Claim]) -> Iterator[tuple[str, str, Kind, Bound | None, Bound | None, str]]:
    """The place, text, kind, start, end and evidence of each."""
    pieces = [(claim.span, claim) for claim in claims] + [(span, None) for span in _remarks(said.text, claims)]
    in_clause = Counter[int]()
    for (start, stop), claim in pieces:
        quoted = quoted_around(said.text, (start, stop)) if in_clause else said.text
        place, text = f"{start}.{in_clause[start]}", said.text[start:stop]
        in_clause[start] += 1
        # What a correction tells is in the clause that it puts right.
        if claim is None or claim.corrects:
            yield place, text, "remark", None, None, quoted
        else:
            kind: Kind = "plan" if claim.status == "future" else claim.kind
            yield place, text, kind, claim.start or _undated_start(claim, said.at), claim.end, quoted


def is_same(one: Edge | None, other: Edge | None) -> bool:
    """The offset of a bound with no date shows nowhere."""
    return one == other or bool(one and other and not one.dated and one == replace(other, offset=one.offset))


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


def quoted_around(text: str, span: Span) -> str:
    start, stop = max(0, span[0] - QUOTED_AROUND), span[1] + QUOTED_AROUND
    return "…" * (start > 0) + text[start:stop] + "…" * (stop < len(text))
