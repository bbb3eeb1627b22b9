"""What a row's words are judged against, and what comes of it. An audit of the clocks alone needs these names too."""

from datetime import datetime, tzinfo
from typing import Literal, get_args

from msgspec import Struct

from memlab.auditor.texts.plans import ValidKind
from memlab.sources.times.cells import Time
from memlab.temporal import Bound, Claim

Verdict = Literal["undated", "agrees", "contradicted", "unstored", "ended", "unanchored"]
Doubt = Literal["zone", "message time", "date order"]
Unsure = Literal["scope", "date"]

VERDICTS: tuple[Verdict, ...] = get_args(Verdict)
DOUBTS: tuple[Doubt | None, ...] = (None, *get_args(Doubt))


class RowContext(Struct, frozen=True, gc=False):
    """What a row's words are judged against. `said` is in `zone`. If unknown, it is no later than `said_by`."""

    said: datetime | None
    or_said: datetime | None
    zone: tzinfo
    stored: Time | None
    stored_end: Time | None
    copy: int
    start_unknown: bool
    said_by: datetime | None = None


class Judgement(Struct, frozen=True, gc=False, omit_defaults=True):
    """`claim` is the one that the verdict rests on, and `several` says that the text dates more than one.

    `doubt` names what is unknown and could change the claim's date. `confirmed` clears a look-alike of a copy.
    A plan or deadline lapses when it is `due`. `close` is the end of a plan for one occasion.
    `goes_on` says that the text also tells of something that the claim's end would not end.
    It is `unsure` of the `scope` where the date may be that of something else, and of the `date` where that is a guess.
    """

    verdict: Verdict = "undated"
    claim: Claim | None = None
    days_off: int | None = None
    doubt: Doubt | None = None
    several: bool = False
    confirmed: bool = False
    over: bool = False
    wrong_end: bool = False
    kind: ValidKind | None = None
    due: datetime | None = None
    close: Bound | None = None
    goes_on: bool = False
    unsure: Unsure | None = None

    @property
    def has_an_end(self) -> bool:
        return self.close is not None or (self.claim is not None and self.claim.valid_to is not None)
