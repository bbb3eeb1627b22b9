"""What the `memlab ledger` commands share: their options, and how they open a ledger and read a time."""

from dataclasses import dataclass
from datetime import datetime
from typing import TYPE_CHECKING, Annotated, Any

from memlab.cli.signatures import Argument, Option

if TYPE_CHECKING:
    from memlab.ledger import Ledger
    from memlab.ledger.reader import Standpoint


def time_option(help: str) -> Any:
    return Option(metavar="TIME", help=help)


Database = Annotated[str, Argument(metavar="DB", help="A SQLite file, or a postgresql:// URL.")]
Subject = Annotated[str, Argument(metavar="SUBJECT")]
Key = Annotated[str | None, Argument(metavar="[KEY]", help="Default: every key.")]
Tenant = Annotated[str, Option(metavar="NAME", help="Whose ledger it is, among those in the database.")]
Observer = Annotated[str | None, Option(metavar="NAME", help="Who knows it, where not everyone knows the same.")]
Scope = Annotated[str | None, Option(metavar="PATH", help="A scope for a lens to select, such as epoch/1.")]
Lens = Annotated[list[str] | None, Option(metavar="SCOPE", help="Leave out other scopes. Repeat as needed.")]
LocalZone = Annotated[
    str | None, Option(metavar="ZONE", help="The zone of times that have none. A bare date is in UTC.")
]
AsJson = Annotated[bool, Option("--json", help="Print JSON.")]


def opened(database: str, tenant: str, *, create: bool = False) -> "Ledger":
    from memlab.ledger import Ledger

    return Ledger(database, tenant=tenant, create=create)


@dataclass(kw_only=True)
class Options:
    """The options of every read and write."""

    observer: Observer = None
    tenant: Tenant = "default"
    tz: LocalZone = None

    def time(self, text: str, option: str) -> datetime:
        from memlab.sources.times.options import time_given
        from memlab.temporal.calendar import zone_named

        return time_given(text, option, zone_named(self.tz) if self.tz else None, needs_zone=True)

    def time_or_none(self, text: str | None, option: str) -> datetime | None:
        return None if text is None else self.time(text, option)


@dataclass(kw_only=True)
class Read(Options):
    known_at: Annotated[str | None, time_option("Use only what had been told by then. Default: now.")] = None
    stored_at: Annotated[str | None, time_option("Use only what the database held then.")] = None
    lens: Lens = None
    json: AsJson = False

    @property
    def standpoint(self) -> "Standpoint":
        return {
            "known_at": self.time_or_none(self.known_at, "--known-at"),
            "stored_at": self.time_or_none(self.stored_at, "--stored-at"),
            "lens": self.lens or None,
            "observer": self.observer,
        }


@dataclass(kw_only=True)
class Write(Options):
    recorded_at: Annotated[str, time_option("When you were told.")]
    evidence: Annotated[str | None, Option(metavar="TEXT", help="The words that it rests on.")] = None
    scope: Scope = None

    def __post_init__(self) -> None:
        told = {"recorded_at": self.time(self.recorded_at, "--recorded-at"), "evidence": self.evidence}
        self.details: dict[str, Any] = told | {"scope": self.scope, "observer": self.observer}


def no_such_subject(ledger: "Ledger", subject: str, observer: str | None = None) -> str | None:
    """A message that names the nearest subjects, unless this one exists."""
    from difflib import get_close_matches

    known = ledger.entities(observer=observer)
    if subject in known:
        return None
    near = [name for name in known if subject.casefold() in name.casefold()] or get_close_matches(subject, known)
    advice = f"did you mean {' or '.join(map(repr, near[:5]))}?" if near else "`memlab ledger subjects` lists them"
    return f"there is no subject {subject!r}: {advice}"
