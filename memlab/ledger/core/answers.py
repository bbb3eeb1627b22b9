"""What reads return."""

from datetime import datetime
from typing import Any, Literal

from msgspec import Struct

from memlab.ledger.core.entries import Evidence, Fact, distinct
from memlab.temporal.bound import Bound, iso

Sureness = Literal["holds", "possibly", "planned", "contested", "unknown", "incomplete"]


class Answer(Struct, frozen=True, gc=False):
    """`value` is None where nothing holds, and where several values do: `values` has them all."""

    value: Any
    status: Sureness
    facts: tuple[Fact, ...]

    @property
    def values(self) -> tuple[Any, ...]:
        return distinct(self.facts)

    @property
    def evidence(self) -> tuple[Evidence, ...]:
        return tuple(fact.evidence for fact in self.facts if fact.evidence)

    @property
    def incomplete(self) -> bool:
        return self.status == "incomplete"

    def to_json(self) -> dict[str, Any]:
        facts = [fact.to_json() for fact in self.facts]
        return {"value": self.value, "values": self.values, "status": self.status, "facts": facts}


class Period(Struct, frozen=True, gc=False):
    """A stretch in which one fact held, by the best guesses. `supersedes` is the fact that it corrected or replaced.

    `valid_from` is None where the start is unknown, and `valid_to` where the end is open or unknown.
    """

    fact: Fact
    valid_from: datetime | None
    valid_to: datetime | None
    supersedes: str | None

    @property
    def value(self) -> Any:
        return self.fact.value

    def to_json(self) -> dict[str, Any]:
        return {
            "value": self.value,
            "valid_from": iso(self.valid_from),
            "valid_to": iso(self.valid_to),
            "supersedes": self.supersedes,
            "fact": self.fact.to_json(),
        }


class Hit(Period, frozen=True, gc=False):
    """A fact that answers a question, and how sure it is at the question's time. Scores compare within one recall.

    `when` is the date that the words give for it, be they its own or those of a clause beside it.
    """

    status: Sureness
    score: float
    when: Bound | None = None

    @property
    def said_at(self) -> datetime:
        return self.fact.said_at

    @property
    def subject(self) -> str:
        return self.fact.subject

    @property
    def key(self) -> str:
        return self.fact.key

    @property
    def text(self) -> str:
        return self.fact.text

    @property
    def evidence(self) -> Evidence | None:
        return self.fact.evidence

    def to_json(self) -> dict[str, Any]:
        when = self.when and {"value": iso(self.when.value), **self.when.to_json()}
        dates = {"when": when, "said_at": iso(self.said_at)}
        return {"status": self.status, "score": self.score, **dates, **super().to_json()}


class Reply(Struct, frozen=True, gc=False):
    """An answer in words, and the facts that it rests on. With the status `unknown` there are none.

    `value` is the same for a program: a number of days or times, a date, true or false, or the words of a fact.
    """

    text: str
    value: Any
    status: Sureness
    hits: tuple[Hit, ...]

    def to_json(self) -> dict[str, Any]:
        hits = [hit.to_json() for hit in self.hits]
        return {"text": self.text, "value": self.value, "status": self.status, "hits": hits}

    def __str__(self) -> str:
        return self.text


class Change(Struct, frozen=True, gc=False):
    """The values of a key just before `at`, and from then on."""

    key: str
    at: datetime
    before: tuple[Any, ...]
    after: tuple[Any, ...]

    def to_json(self) -> dict[str, Any]:
        return {"key": self.key, "at": iso(self.at), "before": self.before, "after": self.after}


class Ingested(Struct):
    """What one run of `ingest` added. `untimed` turns had no time of their own, and so are not stored.

    `corrected` are those of the turns `already_stored` to which another zone or date order gave other dates.
    """

    turns: int = 0
    claims: int = 0
    endings: int = 0
    already_stored: int = 0
    untimed: int = 0
    corrected: int = 0
