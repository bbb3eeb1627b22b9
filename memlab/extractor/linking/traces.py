"""What a message leaves for its owner's history, and what it gets back. Traces pass between processes."""

from collections.abc import Iterator, Sequence
from typing import Any

from msgspec import Struct, json
from msgspec.structs import replace

from memlab.extractor.dating.anchors import Event
from memlab.extractor.model import Change, Mention, Relation, Sketch, Statement, Tier
from memlab.temporal import Bound, Claim, DateOrder, Ended
from memlab.temporal.bound import WITHIN_A_DAY

_LASTING = (Change.HOLDS, Change.BEGINS, Change.DENIED, Change.PLANNED)
# A decade in a change of mind is what is liked: "I'm into the 1970s".
_NO_DATES_OF_CHANGE = WITHIN_A_DAY - {"hour"} | {"decade", "century"}
_BOUND = json.Decoder(Bound)


class Stated(Struct, frozen=True, gc=False, array_like=True):
    """The statements of the clause that gave a message's claim of the index `claim`.

    `changed` is the bound that dates what the clause tells, as JSON, which keeps its offset from UTC.
    `is_ahead` marks what has yet to happen, and `is_over` what its own words put an end to.
    """

    statements: Sequence[Statement]
    claim: int
    span: tuple[int, int]
    text: str
    changed: bytes
    is_ahead: bool
    is_over: bool
    sketch: Sketch | None = None

    @property
    def date(self) -> Bound | None:
        return _BOUND.decode(self.changed) if self.changed else None

    def lasting(self) -> Iterator[Statement]:
        """Those that a later message can end."""
        for each in self.statements:
            # "I no longer like it" leaves a dislike behind.
            if each.relation is Relation.LIKES and each.change is Change.ENDS and not each.action:
                yield replace(each, change=Change.DENIED, yields=Tier.LIKELY)
            elif each.change in _LASTING and not self.is_over:
                yield each


def stated_by(mention: Mention, claim: Claim, index: int, text: str) -> Stated:
    bound = claim.end if mention.marker or claim.start is None else claim.start
    is_a_date = (
        claim.scope == "main"
        and bound is not None
        and bound.value is not None
        and bound.precision not in _NO_DATES_OF_CHANGE
    )
    is_ahead = claim.status == "future"
    changed = json.encode(bound) if is_a_date and not is_ahead else b""
    is_over = claim.scope == "main" and claim.valid_to is not None and claim.status == "past"
    return Stated(mention.statements, index, claim.span, text[slice(*claim.span)], changed, is_ahead, is_over)


def with_sketches(stated: Sequence[Stated], sketches: Sequence[Sketch]) -> list[Stated]:
    return [replace(each, sketch=sketch) for each, sketch in zip(stated, sketches, strict=True)]


class Pending(Struct, frozen=True, gc=False, array_like=True):
    """A message that counts from events with these `stems`, and what it takes to read it again."""

    stems: list[str]
    text: str
    said_at: str | None
    zone: str | None
    every_clause: bool
    date_order: DateOrder | None


class Trace(Struct, frozen=True, gc=False, array_like=True):
    """`said` is a timestamp."""

    said: float | None
    events: list[Event]
    stated: list[Stated]
    question: Pending | None


class Reading(Struct, frozen=True, gc=False):
    claims: list[Claim]
    dated_text: str
    trace: Trace | None = None
    pins: Sequence[tuple[int, str]] = ()


class Links(Struct, gc=False):
    """The earlier facts that one claim bears on, under the names that a claim has for them."""

    ends: tuple[Ended, ...] = ()
    likely_ends: tuple[Ended, ...] = ()
    corrects: tuple[Ended, ...] = ()

    def to_json(self) -> dict[str, Any]:
        return {name: [ended.to_json() for ended in getattr(self, name)] for name in self.__struct_fields__}


class Followed(Struct, frozen=True, gc=False):
    """What history adds to a message: a new `reading`, if it counts from an earlier event, and each claim's `links`."""

    reading: Reading | None
    links: dict[int, Links]

    def applied_to(self, reading: Reading) -> Reading:
        reading = self.reading or reading
        claims = list(reading.claims)
        for index, links in self.links.items():
            claims[index] = replace(
                claims[index], ends=links.ends, likely_ends=links.likely_ends, corrects=links.corrects
            )
        return replace(reading, claims=claims)
