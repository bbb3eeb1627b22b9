"""All that an audit found out about one row."""

from datetime import datetime
from typing import Any, Literal

from msgspec import Struct

from memlab.auditor.report.staleness import Stale
from memlab.auditor.texts.judgement import Doubt, Unsure, Verdict
from memlab.auditor.texts.plans import ValidKind
from memlab.sources.times.cells import Time
from memlab.temporal import Bound, Claim
from memlab.temporal.bound import iso

Clock = Literal["copy", "derived", "missing"]


class EndedBy(Struct, frozen=True, gc=False):
    """A later memory that ends this one. `span` is the clause that it ends, in this row's text.

    `rule` names the rule that read the later memory. One that `corrects` says that this one was never true.
    """

    id: str
    span: tuple[int, int]
    end: Bound
    doubt: Doubt | None
    rule: str = ""
    corrects: bool = False


class Finding(Struct, frozen=True, gc=False, kw_only=True):
    """`number` is the row's line or position in its table, and `key` its primary key there, if it has one.

    `stored` and `stored_end` are as the store has them: an instant, a wall clock with no zone, or a date.
    `anchor` is when the words are taken to have been said, and `anchored_on` the clock that says so.
    `doubt` names what is unknown and could change the date. `verdict` is None where no text was read.
    `outlived` names the bounds that repair read from words which are gone.
    A plan or deadline has `lapsed` once it is `due`, and `close` is the end of a plan for one occasion.
    `goes_on` says that the text also tells of something that its own end would not end.
    `stale` has each way in which the row, as it is stored, misleads.
    """

    id: str
    text: str
    number: int
    key: tuple[Any, ...]
    owner: str | None
    writer: str | None
    written: Time | None
    stored: Time | None
    stored_end: Time | None
    clock: Clock
    copy_kind: str | None
    end_kind: str | None
    verdict: Verdict | None = None
    claim: Claim | None = None
    several: bool = False
    days_off: int | None = None
    anchor: datetime | None = None
    anchored_on: str | None = None
    zone_known: bool = False
    doubt: Doubt | None = None
    ended_by: EndedBy | None = None
    likely_ended_by: EndedBy | None = None
    wrong_end: bool = False
    outlived: tuple[str, ...] = ()
    kind: ValidKind | None = None
    due: datetime | None = None
    close: Bound | None = None
    goes_on: bool = False
    unsure: Unsure | None = None
    lapsed: bool = False
    stale: tuple[Stale, ...] = ()

    @property
    def valid_from(self) -> datetime | None:
        return self.claim.valid_from if self.claim else None

    @property
    def valid_to(self) -> datetime | None:
        """From the row's own words or from the later memory that ends it, whichever is earlier."""
        own, given = self.claim and self.claim.valid_to, self.ended_by and self.ended_by.end.value
        if own and self.ended_by and (latest := self.ended_by.end.latest) and latest < own:
            return given or None
        return min(own, given) if own and given else own or given or None

    def to_json(self) -> dict[str, Any]:
        claim = self.claim
        return {
            "id": self.id,
            "text": self.text,
            "owner": self.owner,
            "writer": self.writer,
            "row": self.number,
            "written": iso(self.written),
            "stored": iso(self.stored),
            "stored_end": iso(self.stored_end),
            "clock": self.clock,
            "copy_kind": self.copy_kind,
            "end_kind": self.end_kind,
            "verdict": self.verdict,
            "phrase": claim and claim.phrase,
            "valid_from": iso(self.valid_from),
            "valid_to": iso(self.valid_to),
            "start": claim and claim.start and claim.start.to_json(),
            "end": claim and claim.end and claim.end.to_json(),
            "days_off": self.days_off,
            "anchor": iso(self.anchor),
            "anchored_on": self.anchored_on,
            "doubt": self.doubt,
            "unsure": self.unsure,
            "ended_by": self.ended_by and self.ended_by.id,
            "corrected": self.ended_by is not None and self.ended_by.corrects,
            "likely_ended_by": self.likely_ended_by and self.likely_ended_by.id,
            "wrong_end": self.wrong_end,
            "outlived": self.outlived,
            "valid_kind": self.kind,
            "lapsed": self.lapsed,
            "stale": self.stale,
        }
