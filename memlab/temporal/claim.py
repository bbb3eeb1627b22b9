"""What one clause says about when something was true."""

from datetime import datetime
from typing import Any, Literal

from msgspec import Struct

from memlab.temporal.bound import Bound, Holds, holds_between, iso

Kind = Literal["event", "state"]
Status = Literal["past", "ongoing", "future"]
Scope = Literal["main", "side", "deadline"]

TENSE_ONLY = "<tense>"


class Ended(Struct, frozen=True, gc=False):
    """An earlier fact that a claim ends: its message's id, its clause there, and when the words say it stopped.

    `rule` names the rule that read the later clause.
    """

    id: str
    span: tuple[int, int]
    text: str
    end: Bound
    rule: str = ""

    def to_json(self) -> dict[str, Any]:
        return {
            "id": self.id,
            "span": self.span,
            "text": self.text,
            "valid_to": iso(self.end.value),
            "end": self.end.to_json(),
            "rule": self.rule,
        }


class Claim(Struct, frozen=True, gc=False):
    """One thing that a clause asserts. `span` is the clause and `phrase_span` the time phrase, in the original text.

    A question or request has `asserted` false. `unresolved` says why a phrase was read but got no date.
    `scope` says what the date is of: the text's main statement, something mentioned on the side, or a deadline.
    That is a best guess unless the date is `attached`: the words show that nothing else could own it.
    Of its owner's earlier facts, it surely `ends` some and probably ends others. One that it `corrects` was never true.
    A plan that `begins` something lasting, as "joins Acme in March" does, is not over when its date has passed.
    """

    span: tuple[int, int]
    phrase: str | None
    phrase_span: tuple[int, int] | None
    rule: str
    tense: str
    kind: Kind
    status: Status
    start: Bound | None = None
    end: Bound | None = None
    asserted: bool = True
    unresolved: str | None = None
    ends: tuple[Ended, ...] = ()
    scope: Scope = "main"
    likely_ends: tuple[Ended, ...] = ()
    corrects: tuple[Ended, ...] = ()
    begins: bool = False
    attached: bool = False

    @property
    def valid_from(self) -> datetime | None:
        return None if self.start is None else self.start.value

    @property
    def valid_to(self) -> datetime | None:
        return None if self.end is None else self.end.value

    @property
    def dated(self) -> bool:
        return self.valid_from is not None or self.valid_to is not None

    @property
    def is_over(self) -> bool:
        """Whether the words say that a state has ended. A past tense alone does not."""
        return self.status == "past" and self.end is not None and self.rule != TENSE_ONLY

    def holds_at(self, moment: datetime) -> Holds:
        return holds_between(self.start, self.end, moment)

    def to_json(self) -> dict[str, Any]:
        start, end = self.start, self.end
        return {
            "span": self.span,
            "phrase": self.phrase,
            "rule": self.rule,
            "tense": self.tense,
            "kind": self.kind,
            "status": self.status,
            "asserted": self.asserted,
            "valid_from": start and iso(start.value),
            "valid_to": end and iso(end.value),
            "start": start and start.to_json(),
            "end": end and end.to_json(),
            "scope": self.scope,
            "attached": self.attached,
            "unresolved": self.unresolved,
            "ends": [ended.to_json() for ended in self.ends],
            "likely_ends": [ended.to_json() for ended in self.likely_ends] if self.likely_ends else [],
            "corrects": [ended.to_json() for ended in self.corrects] if self.corrects else [],
        }
