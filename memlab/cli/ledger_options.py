"""What the `memlab ledger` commands share: their options, and how they open a ledger and read a time."""

from datetime import UTC, datetime
from typing import TYPE_CHECKING, Annotated, Any

import typer

from memlab.errors import InputError

if TYPE_CHECKING:
    from memlab.ledger import Ledger
    from memlab.ledger.reader import Standpoint


def time_option(help: str) -> Any:
    return typer.Option(metavar="TIME", help=help)


Database = Annotated[str, typer.Argument(metavar="DB", help="A SQLite file, or a postgresql:// URL.")]
Subject = Annotated[str, typer.Argument(metavar="SUBJECT")]
Key = Annotated[str | None, typer.Argument(metavar="[KEY]", help="Default: every key.")]
Tenant = Annotated[str, typer.Option(metavar="NAME", help="Whose ledger it is, among those in the database.")]
Observer = Annotated[str | None, typer.Option(metavar="NAME", help="Who knows it, where not everyone knows the same.")]
Scope = Annotated[str | None, typer.Option(metavar="PATH", help="A scope for a lens to select, such as epoch/1.")]
Lens = Annotated[list[str] | None, typer.Option(metavar="SCOPE", help="Leave out other scopes. Repeat as needed.")]
KnownAt = Annotated[str | None, time_option("Use only what had been told by then. Default: now.")]
StoredAt = Annotated[str | None, time_option("Use only what the database held then.")]
LocalZone = Annotated[
    str | None, typer.Option("--tz", metavar="ZONE", help="The zone of times that have none. A bare date is in UTC.")
]
AsJson = Annotated[bool, typer.Option("--json", help="Print JSON.")]


def opened(database: str, tenant: str, *, create: bool = False) -> "Ledger":
    from memlab.ledger import Ledger

    return Ledger(database, tenant=tenant, create=create)


def moment(text: str, option: str, tz: str | None) -> datetime:
    from memlab.sources.times.cells import UnreadableTime, as_instant, read_time
    from memlab.temporal.calendar import zone_named

    try:
        time = read_time(text, zone=zone_named(tz) if tz else None)
    except UnreadableTime as error:
        raise InputError(
            f"{option}: {error}".replace("pass --date-order DMY or MDY", "write it as YYYY-MM-DD")
        ) from None
    if time is None:
        raise InputError(f"{option} {text!r} is no time: write it as, for example, 2026-01-19")
    if isinstance(time, datetime) and time.tzinfo is None and tz is None:
        raise InputError(f"{option} {text} has no zone: add an offset such as +01:00 or Z, or pass --tz")
    return as_instant(time, UTC if tz is None else zone_named(tz))


def moment_or_none(text: str | None, option: str, tz: str | None) -> datetime | None:
    return None if text is None else moment(text, option, tz)


def standpoint(
    known_at: str | None, stored_at: str | None, lens: list[str] | None, observer: str | None, tz: str | None
) -> "Standpoint":
    return {
        "known_at": moment_or_none(known_at, "--known-at", tz),
        "stored_at": moment_or_none(stored_at, "--stored-at", tz),
        "lens": lens or None,
        "observer": observer,
    }


def no_such_subject(ledger: "Ledger", subject: str, observer: str | None = None) -> str | None:
    """A message that names the nearest subjects, unless this one exists."""
    from difflib import get_close_matches

    known = ledger.entities(observer=observer)
    if subject in known:
        return None
    near = [name for name in known if subject.casefold() in name.casefold()] or get_close_matches(subject, known)
    advice = f"did you mean {' or '.join(map(repr, near[:5]))}?" if near else "`memlab ledger subjects` lists them"
    return f"there is no subject {subject!r}: {advice}"
