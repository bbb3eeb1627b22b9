"""The entries of the log."""

import re
from contextlib import suppress
from datetime import datetime
from hashlib import blake2b
from typing import Any, Literal, get_args

from msgspec import Struct, json, to_builtins

from memlab.ledger.core.instants import FUTURE, Edge
from memlab.temporal import Bound
from memlab.temporal.bound import iso
from memlab.temporal.micros import moment_at

FORMAT = 1

Act = Literal["assert", "evolve", "correct", "end", "retract", "declare", "erase"]
Kind = Literal["state", "event", "plan", "remark"]
KINDS = get_args(Kind)
STATEMENTS = frozenset(("assert", "evolve", "correct"))
# The keys of what `ingest` stores begin with this.
CLAIM_KEY = "said/"
_SAID_AT = re.compile(rf"(?:^{CLAIM_KEY}|log at=)([^/ ]+)")
ASSISTANTS = frozenset({"assistant", "ai", "bot", "model", "system"})
# Speakers that name no person.
ROLES = ASSISTANTS | {"", "user", "human"}


class Evidence(Struct, frozen=True, gc=False, omit_defaults=True, forbid_unknown_fields=True):
    """What a write rests on: the words, where they came from, and who said them."""

    text: str | None = None
    uri: str | None = None
    speaker: str | None = None


class Fact(Struct, frozen=True, gc=False, array_like=True):
    """One entry: an observer learned a statement, or an amendment to one.

    It is stored as an array in this order, so a new field goes last and has a default. Besides the fields that the
    manual lists:

    `opens`, `closes`, `recorded` and `stored` are the clocks in ticks.
    `anchor` is where a standing value takes over from the one before. A stay, bounded when written, has none.
    `rank` orders entries by known time. An amendment never ranks below what it amends.
    `told` is the known time with which a stay competes. A correction keeps its target's.
    `root` is the first statement of an amendment's family, and `supersedes` the entry that it amends.
    `moved` marks a correction of the dates. Ends learned before `reclosed` gave way to a corrected `valid_to`.
    `stream` stands for a numbered source, and outlives erasure.
    """

    id: str
    act: Act
    subject: str
    key: str
    value: Any
    opens: Edge
    closes: Edge | None
    anchor: int | None
    recorded: int
    rank: int
    told: int
    stored: int
    evidence: Evidence | None = None
    scope: str | None = None
    observer: str | None = None
    multi_valued: bool = False
    kind: Kind = "state"
    root: str | None = None
    supersedes: str | None = None
    moved: bool = False
    reclosed: int | None = None
    parents: tuple[str, ...] = ()
    source: str | None = None
    sequence: int | None = None
    stream: str | None = None

    @property
    def valid_from(self) -> datetime | None:
        return self.opens.moment

    @property
    def valid_to(self) -> datetime | None:
        return None if self.closes is None else self.closes.moment

    @property
    def start(self) -> Bound:
        return self.opens.bound

    @property
    def end(self) -> Bound | None:
        return None if self.closes is None else self.closes.bound

    @property
    def recorded_at(self) -> datetime:
        return moment_at(self.recorded)

    @property
    def said_at(self) -> datetime:
        """`recorded_at`, by the speaker's clock where a log told of it."""
        written = _SAID_AT.search(self.source or self.key) if self.from_log else None
        with suppress(ValueError):
            if written and (local := datetime.fromisoformat(written[1])) == self.recorded_at:
                return local
        return self.recorded_at

    @property
    def stored_at(self) -> datetime:
        return moment_at(self.stored)

    @property
    def text(self) -> str:
        return value_text(self.value)

    @property
    def from_log(self) -> bool:
        return self.key.startswith(CLAIM_KEY)

    @property
    def turn(self) -> str:
        """What the keys of one turn's clauses begin with."""
        return self.key.rpartition("/")[0]

    @property
    def place(self) -> int:
        """Where a clause starts in its turn."""
        start = self.key.rpartition("/")[2].partition(".")[0]
        return int(start) if start.isdecimal() and len(start) < 12 else 0

    @property
    def speaker(self) -> str | None:
        return self.evidence.speaker if self.evidence else None

    @property
    def may_have_ended(self) -> bool:
        """Whether it has an end that need never have come."""
        return self.closes is not None and self.closes.at == FUTURE

    @property
    def family(self) -> str:
        return self.root or self.id

    @property
    def stops(self) -> int:
        return FUTURE if self.closes is None else self.closes.at

    @property
    def stops_by(self) -> int:
        return FUTURE if self.closes is None else self.closes.latest

    def to_json(self) -> dict[str, Any]:
        named = ("id", "act", "subject", "key", "value", "kind", "scope", "observer", "supersedes", "source")
        times = ("valid_from", "valid_to", "recorded_at", "stored_at")
        return {
            **{name: to_builtins(getattr(self, name)) for name in (*named, "sequence", "parents", "evidence")},
            **{name: iso(getattr(self, name)) for name in times},
            "start": self.start.to_json(),
            "end": self.end and self.end.to_json(),
        }

    def __repr__(self) -> str:
        shown = self.to_json()
        names = ("id", "act", "subject", "key", "value", "valid_from", "valid_to", "recorded_at")
        return f"Fact({', '.join(f'{name}={shown[name]!r}' for name in names)})"


encode = json.Encoder().encode
decode_fact = json.Decoder(Fact).decode


def thread_of(subject: str, speaker: str | None) -> str:
    """The conversation of a subject that ingest named `conversation/speaker`, and otherwise the subject."""
    return subject.removesuffix(f"/{speaker}") if speaker else subject


def value_text(value: object) -> str:
    return value if isinstance(value, str) else encode(value).decode()


def digest(content: object) -> str:
    return blake2b(encode(content), digest_size=10).hexdigest()


def distinct(facts: tuple[Fact, ...] | list[Fact]) -> tuple[Any, ...]:
    """The facts' values, each once. They are compared as JSON, in which 1 and true differ."""
    return tuple({encode(fact.value): fact.value for fact in facts}.values())
