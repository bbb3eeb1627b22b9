"""The one exception to append-only: removing a person."""

import re
from secrets import token_hex

from msgspec.structs import replace

from memlab.errors import InputError, MemlabError
from memlab.ledger.core.drafts import note
from memlab.ledger.core.entries import ROLES, Evidence, Fact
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
        quoted = entry.evidence or Evidence()
        given = (entry.id, entry.subject, entry.value, quoted.text, entry.scope, entry.observer)
        if not entry.from_log:
            return (*given, entry.key, entry.source, quoted.uri, quoted.speaker)
        # What ingest adds mentions nobody: 10:30 and row 10 are not user 10, nor is Australia/Adelaide Adelaide.
        uri = quoted.uri if any(map(str.isalpha, name)) else None
        return (*given, uri, None if name.casefold() in ROLES else quoted.speaker)

    families = {entry.family for _, entry in log.everything() if entry.subject and mentions(texts(entry))}
    return [entry for _, entry in log.everything() if entry.family in families]


def _placeholder(entry: Fact) -> Fact:
    """Keeps a report's number, so that erasing it opens no gap in its source."""
    blank = note("erase", token_hex(10), "", None, entry.stored)
    return replace(
        blank, recorded=entry.recorded, observer=entry.observer, stream=entry.stream, sequence=entry.sequence
    )
