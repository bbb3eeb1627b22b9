"""One end of an interval: a best guess, and the window that it lies in."""

from datetime import date, datetime
from typing import Any, Literal

from msgspec import Struct
from msgspec.json import encode as _encode

Precision = Literal[
    "second", "minute", "hour", "day", "week", "month", "season", "quarter", "year", "decade", "century", "unknown"
]
WITHIN_A_DAY = frozenset({"second", "minute", "hour"})
Basis = Literal["explicit", "relative", "anchor", "tense"]
Holds = Literal["yes", "possibly", "no"]


class Bound(Struct, frozen=True, gc=False):
    """A start or an end. `value` is None where the words give a window but no date; an open side is None too.

    `basis` says what the bound rests on: an `explicit` date that is the same whenever it was said, a phrase
    `relative` to the message's time, another event as its `anchor`, or `tense` alone.
    """

    value: datetime | None
    earliest: datetime | None
    latest: datetime | None
    precision: Precision
    basis: Basis

    def to_json(self) -> dict[str, Any]:
        return {
            "earliest": iso(self.earliest),
            "latest": iso(self.latest),
            "precision": self.precision,
            "basis": self.basis,
        }


def iso(moment: date | None) -> str | None:
    """`isoformat`, in a quarter of its time."""
    if moment is None:
        return None
    text = _encode(moment).decode()
    if text[-2] == "Z":
        return f"{text[1:-2]}+00:00"
    # Before zones were standard, offsets had seconds, which the encoder would round.
    return text[1:-1] if moment.year > 1972 else moment.isoformat()


def holds_between(start: Bound | None, end: Bound | None, moment: datetime) -> Holds:
    """Whether something held at `moment`. A missing start is unknown; a missing end is open."""
    if start is not None and start.earliest is not None and moment < start.earliest:
        return "no"
    if end is not None and end.latest is not None and moment >= end.latest:
        return "no"
    begun = start is not None and start.latest is not None and moment >= start.latest
    lasting = end is None or (end.earliest is not None and moment < end.earliest)
    return "yes" if begun and lasting else "possibly"
