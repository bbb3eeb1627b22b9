"""The one exception to append-only: removing a person."""

import re
from secrets import token_hex

from msgspec.structs import astuple, replace

from memlab.errors import InputError, MemlabError
from memlab.ledger.core.drafts import note
from memlab.ledger.core.entries import Fact
from memlab.ledger.storage.log import Log


def erase(log: Log, subject: str, mentions: bool) -> Fact:
    with log.lock:
        if log.depth:
            raise InputError("erase() rewrites the database, so it cannot be part of a batch")
        with log.transaction():
            removed = _mentioning(log, subject) if mentions else log.facts("subject = $subject", subject=subject)
            for id in {entry.id for entry in removed}:
                log.change(
                    "DELETE FROM ledger_log WHERE tenant_id = $tenant AND id = $id", {"tenant": log.tenant, "id": id}
                )
            log.forget(removed)
            for entry in removed:
                if entry.stream:
                    log.append(_placeholder(entry))
            receipt = note("erase", token_hex(10), "", len(removed), log.stored)
            log.append(receipt)
        try:
            log.scrub()
        except MemlabError as error:
            raise MemlabError(f"the entries are deleted, but their bytes remain: erase again ({error})") from None
    return receipt


def _mentioning(log: Log, name: str) -> list[Fact]:
    """Whole families, since removing a retraction alone would bring its fact back."""
    named = re.compile(rf"(?<![^\W_]){re.escape(name)}(?![^\W_])", re.IGNORECASE)

    def mentions(part: object) -> bool:
        if isinstance(part, dict):
            part = list(part.items())
        return (
            bool(named.search(part))
            if isinstance(part, str)
            else isinstance(part, list | tuple) and any(map(mentions, part))
        )

    def texts(entry: Fact) -> tuple[object, ...]:
        evidence = entry.evidence and astuple(entry.evidence)
        # The source of an ingested entry names a zone, and Australia/Adelaide is no mention of Adelaide.
        source = None if entry.from_log else entry.source
        return (entry.id, entry.subject, entry.key, entry.value, evidence, entry.scope, entry.observer, source)

    families = {entry.family for _, entry in log.everything() if entry.subject and mentions(texts(entry))}
    return [entry for _, entry in log.everything() if entry.family in families]


def _placeholder(entry: Fact) -> Fact:
    """Keeps a report's number, so that erasing it opens no gap in its source."""
    blank = note("erase", token_hex(10), "", None, entry.stored)
    return replace(
        blank, recorded=entry.recorded, observer=entry.observer, stream=entry.stream, sequence=entry.sequence
    )
