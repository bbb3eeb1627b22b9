"""A tenant's log as JSON Lines: a header, the entries in order, and a count that shows the file to be whole."""

from collections.abc import Iterator
from io import TextIOWrapper
from json import detect_encoding
from pathlib import Path
from typing import Literal

from msgspec import Struct, convert, json
from msgspec.structs import asdict

from memlab._system.outputs import whole_file
from memlab.errors import InputError
from memlab.ledger.core.checks import MAX_ENTRY_BYTES, name_of
from memlab.ledger.core.drafts import content_id
from memlab.ledger.core.entries import FORMAT, Fact, encode
from memlab.ledger.core.instants import FIRST, FUTURE, LAST, PAST
from memlab.ledger.storage.log import Log, check_format


class _Header(Struct):
    memlab: Literal["ledger"]
    format: int


def export_log(log: Log, path: Path) -> int:
    count = 0
    with whole_file(path, inputs=[log.name, f"{log.name}-wal", f"{log.name}-shm"]) as output:
        output.write(encode({"memlab": "ledger", "format": FORMAT, "tenant": log.tenant}) + b"\n")
        for _, entry in log.everything():
            output.write(encode(asdict(entry)) + b"\n")
            count += 1
        output.write(encode({"entries": count}) + b"\n")
    return count


def import_log(log: Log, path: Path) -> int:
    with log.transaction():
        if log.facts("TRUE LIMIT 1"):
            raise InputError(f"tenant {log.tenant!r} of {log.name} is not empty: import into a new tenant or database")
        count = 0
        try:
            for entry in _entries(path):
                # An id that is the hash of its content can be no other content's.
                if entry.subject and content_id(entry) != entry.id:
                    log.check_id(entry)
                count += log.append(entry)
        except UnicodeError:
            raise InputError(f"{path} holds bytes that are not text: export it again") from None
        log.reload_declarations()
    return count


def _entries(path: Path) -> Iterator[Fact]:
    with path.open("rb") as stream, TextIOWrapper(stream, detect_encoding(stream.peek(4)[:4])) as file:
        lines = iter(lambda: file.readline(2 * MAX_ENTRY_BYTES), "")
        try:
            header = json.decode(next(lines, ""), type=_Header)
        except (ValueError, RecursionError):
            raise InputError(f"{path} is not a ledger export: make one with `memlab ledger export`") from None
        check_format(header.format, str(path))
        count, stored, expected = 0, PAST, None
        for number, line in enumerate(lines, start=2):
            if line.isspace():
                continue
            try:
                fields = json.decode(line, type=dict)
                if "entries" in fields:
                    expected = fields["entries"]
                    continue
                entry = convert([fields[name] for name in Fact.__struct_fields__], Fact)
                _check(entry)
            except KeyError as missing:
                raise InputError(f"{path}, line {number}: the entry has no {missing}") from None
            except (InputError, ValueError, RecursionError) as error:
                raise InputError(f"{path}, line {number}: not a ledger entry ({error})") from None
            if entry.subject:
                if entry.stored < stored:
                    raise InputError(f"{path}, line {number}: system time goes back, so the lines are out of order")
                stored = entry.stored
            count += 1
            yield entry
    if count != expected:
        raise InputError(
            f"{path} is not whole: it has {count} entries, and its last line should say so. Export it again"
        )


def _check(entry: Fact) -> None:
    """What the types allow and no write could have made. Stored, it would break later reads."""
    edges = [edge for edge in (entry.opens, entry.closes) if edge]
    times = [entry.anchor or 0, *(at for edge in edges for at in (edge.at, edge.earliest, edge.latest))]
    if not (
        all(FIRST <= at <= LAST for at in (entry.recorded, entry.rank, entry.told, entry.stored))
        and all(PAST <= at <= FUTURE for at in times)
        and all(abs(edge.offset) < 86_400 for edge in edges)
        and 0 <= (entry.sequence or 0) < 2**63
    ):
        raise ValueError("a time or a sequence number is out of range")
    if (entry.stream is None) != (entry.sequence is None):
        raise ValueError("it has only one of stream and sequence")
    for field in ("id", "subject", "key", "scope", "observer", "root", "stream"):
        if name := getattr(entry, field):
            name_of(name, field)
