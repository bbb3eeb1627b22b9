"""The `memlab ledger` commands that write. Those that add an entry print its id."""

from pathlib import Path
from typing import Annotated

from memlab._system.tuning import tune_process
from memlab.cli.ledger.options import (
    Database,
    Observer,
    Scope,
    Subject,
    Tenant,
    Write,
    no_such_subject,
    opened,
    time_option,
)
from memlab.cli.options import SourceOptions
from memlab.cli.signatures import Argument, Option
from memlab.cli.terminal import notice, progress_bar
from memlab.errors import InputError

Key = Annotated[str, Argument(metavar="KEY")]
Value = Annotated[str, Argument(metavar="VALUE")]
FactId = Annotated[str, Argument(metavar="ID", help="As a write printed it, or as --json shows it.")]
ValidFrom = Annotated[str | None, time_option("When it became true.")]
ValidTo = Annotated[str | None, time_option("When it stopped being true.")]
Export = Annotated[Path, Argument(metavar="FILE")]


def ingest(
    database: Database,
    log: Annotated[str, Argument(metavar="LOG", help="Any log that `memlab resolve` reads.")],
    source: SourceOptions,
    subject: Annotated[
        str | None, Option(metavar="NAME", help="Whose log it is. Default: each message's owner.")
    ] = None,
    scope: Scope = None,
    observer: Observer = None,
    tenant: Tenant = "default",
) -> None:
    """Store a log's claims, once however often it is run.

    Example: memlab ledger ingest memory.db conversations.jsonl
    """
    tune_process()
    if log != "-" and "://" not in log and not Path(log).exists():
        raise InputError(
            f"there is no log at {log}: the ledger comes first, as in `ledger ingest memory.db chat.jsonl`"
        )
    with opened(database, tenant, create=True) as store, progress_bar("Ingesting") as show:
        added = store.ingest(log, subject=subject, scope=scope, observer=observer, progress=show, **source.keywords())
    print(
        f"turns stored: {added.turns:,}; claims: {added.claims:,}; endings: {added.endings:,}; "
        f"turns there already: {added.already_stored:,}"
    )
    if added.corrected:
        print(f"turns whose dates were corrected: {added.corrected:,}")
    if added.untimed:
        notice(f"messages not stored, because they have no time: {added.untimed:,}")


def assert_(
    write: Write,
    database: Database,
    subject: Subject,
    key: Key,
    value: Value,
    valid_from: ValidFrom = None,
    valid_to: ValidTo = None,
) -> None:
    """State a value.

    Example: memlab ledger assert memory.db priya city Berlin --valid-from 2025-01-01 --recorded-at 2025-02-01
    """
    start, stop = write.time_or_none(valid_from, "--valid-from"), write.time_or_none(valid_to, "--valid-to")
    with opened(database, write.tenant, create=True) as store:
        print(store.assert_fact(subject, key, value, valid_from=start, valid_to=stop, **write.details).id)


def evolve(
    write: Write,
    database: Database,
    subject: Subject,
    key: Key,
    value: Value,
    valid_from: Annotated[str, time_option("When it changed.")],
    valid_to: ValidTo = None,
) -> None:
    """Record that the world changed.

    Example: memlab ledger evolve memory.db priya city London --valid-from 2025-06-01 --recorded-at 2025-07-01
    """
    start, stop = write.time(valid_from, "--valid-from"), write.time_or_none(valid_to, "--valid-to")
    with opened(database, write.tenant, create=True) as store:
        print(store.evolve(subject, key, value, valid_from=start, valid_to=stop, **write.details).id)


def correct(
    write: Write,
    database: Database,
    fact_id: FactId,
    value: Value,
    valid_from: ValidFrom = None,
    valid_to: ValidTo = None,
) -> None:
    """Record that a fact was never so. It keeps its dates unless you give others.

    Example: memlab ledger correct memory.db ID Bern --recorded-at 2025-08-01
    """
    start = write.time_or_none(valid_from, "--valid-from") or ...
    stop = write.time_or_none(valid_to, "--valid-to") or ...
    with opened(database, write.tenant) as store:
        print(store.correct(fact_id, value, valid_from=start, valid_to=stop, **write.details).id)


def end(
    write: Write,
    database: Database,
    fact_id: FactId,
    valid_to: Annotated[str, time_option("When it stopped being true.")],
) -> None:
    """Record that a fact stopped being true.

    Example: memlab ledger end memory.db ID --valid-to 2025-05-01 --recorded-at 2025-08-01
    """
    stop = write.time(valid_to, "--valid-to")
    with opened(database, write.tenant) as store:
        print(store.end(fact_id, valid_to=stop, **write.details).id)


def retract(write: Write, database: Database, fact_id: FactId) -> None:
    """Withdraw a fact. What was believed before stays readable.

    Example: memlab ledger retract memory.db ID --recorded-at 2025-09-01
    """
    with opened(database, write.tenant) as store:
        print(store.retract(fact_id, **write.details).id)


def erase(
    database: Database,
    subject: Subject,
    mentions: Annotated[bool, Option(help="Also remove others' facts that name them.")] = False,
    tenant: Tenant = "default",
) -> None:
    """Remove a person from every snapshot and index, for good.

    Example: memlab ledger erase memory.db priya
    """
    with opened(database, tenant) as store:
        receipt = store.erase(subject, mentions=mentions)
        if not receipt.value:
            raise InputError(f"nothing was erased, because {no_such_subject(store, subject)}")
    print(f"entries erased: {receipt.value:,}; receipt: {receipt.id}")


def export(database: Database, file: Export, tenant: Tenant = "default") -> None:
    """Write a tenant's whole log as JSON Lines.

    Example: memlab ledger export memory.db ledger.jsonl
    """
    with opened(database, tenant) as store:
        notice(f"entries written to {file}: {store.export(file):,}")


def import_(database: Database, file: Export, tenant: Tenant = "default") -> None:
    """Fill an empty tenant from an export.

    Example: memlab ledger import postgresql://localhost/memory ledger.jsonl
    """
    if not file.exists():
        raise InputError(f"there is no export at {file}")
    with opened(database, tenant, create=True) as store:
        print(f"entries imported: {store.import_(file):,}")


def rebuild(database: Database, tenant: Tenant = "default") -> None:
    """Derive the search index and the SQL tables again from the log.

    Example: memlab ledger rebuild memory.db
    """
    with opened(database, tenant) as store:
        store.rebuild()


def grant(
    database: Database,
    role: Annotated[str, Argument(metavar="ROLE")],
    writes: Annotated[bool, Option(help="Let it append as well.")] = False,
    tenant: Tenant = "default",
) -> None:
    """Let a PostgreSQL role read this tenant and no other.

    Example: memlab ledger grant postgresql://localhost/memory acme_auditor --tenant acme
    """
    with opened(database, tenant) as store:
        store.grant(role, writes=writes)
