"""Entries made from callers' arguments. Nothing here touches a database."""

from collections.abc import Iterable, Mapping
from typing import Any, TypedDict

from msgspec.structs import force_setattr, replace

from memlab.errors import InputError
from memlab.ledger.core.checks import evidence_of, name_of, names_of, value_of
from memlab.ledger.core.entries import KINDS, STATEMENTS, Act, Evidence, Fact, Kind, digest
from memlab.ledger.core.instants import Edge, Time, edge_of, some_time_before
from memlab.temporal import Bound

When = Time | Bound


class Details(TypedDict, total=False):
    """What any write may carry."""

    scope: str | None
    observer: str | None
    evidence: str | Evidence | Mapping[str, str] | None
    id: str | None
    parents: Iterable[str]
    source: str | None
    sequence: int | None


def statement(
    act: Act,
    subject: str,
    key: str,
    value: Any,
    start: When | None,
    end: When | None,
    recorded: int,
    ongoing: bool = False,
    kind: Kind = "state",
) -> Fact:
    """A statement that has no id and no clocks of its own yet."""
    closes = None if end is None else edge_of(end, "valid_to")
    opens = _opens(start, closes, recorded)
    anchor: int | None = opens.at
    if closes is not None:
        if ongoing:
            raise InputError("a fact cannot be both ongoing and given a valid_to")
        _check_order(opens, closes)
        anchor = None
    elif ongoing:
        anchor = max(opens.at, recorded)
    value = value if type(value) is str else value_of(value)
    if kind not in KINDS:
        raise InputError(f"kind is {kind!r}: pass one of {', '.join(KINDS)}")
    subject, key = name_of(subject, "subject"), name_of(key, "key")
    return Fact("", act, subject, key, value, opens, closes, anchor, 0, 0, 0, 0, kind=kind)


def _opens(start: When | None, closes: Edge | None, recorded: int) -> Edge:
    if start is None:
        return some_time_before(recorded if closes is None else min(recorded, closes.at))
    return edge_of(start, "valid_from")


def _check_order(opens: Edge, closes: Edge) -> None:
    if closes.latest <= opens.earliest or (opens.dated and closes.at < opens.at and closes.latest < opens.latest):
        start, end = opens.moment or opens.bound.earliest, closes.moment or closes.bound.latest
        raise InputError(f"valid_to ({end}) must be later than valid_from ({start})")


def amendment(act: Act, target: Fact) -> Fact:
    if target.act not in STATEMENTS:
        raise InputError(f"{target.id} is not a statement but an act of {target.act}: amend {target.family}")
    anchor = target.anchor if act == "correct" else None
    return Fact(
        *("", act, target.subject, target.key, None, target.opens, target.closes, anchor, 0, 0, 0, 0),
        scope=target.scope,
        multi_valued=target.multi_valued,
        kind=target.kind,
        root=target.family,
        supersedes=target.id,
    )


def correction(target: Fact, value: Any, recorded: int, dates: Mapping[str, When | None]) -> Fact:
    entry = replace(amendment("correct", target), value=value_of(value), reclosed=target.reclosed)
    if not dates:
        return entry
    if "valid_to" in dates:
        end = dates["valid_to"]
        entry = replace(entry, closes=None if end is None else edge_of(end, "valid_to"), reclosed=recorded)
    opens = _opens(dates["valid_from"], entry.closes, recorded) if "valid_from" in dates else entry.opens
    if entry.closes is not None:
        _check_order(opens, entry.closes)
    stands = entry.closes is None and not entry.multi_valued
    return replace(entry, opens=opens, anchor=opens.at if stands else None, moved=True)


def ending(target: Fact, end: When) -> Fact:
    entry = replace(amendment("end", target), closes=(closes := edge_of(end, "valid_to")))
    _check_order(target.opens, closes)
    if closes.at > target.stops:
        raise InputError(f"{target.id} ends earlier than that: to lengthen it, use correct(id, value, valid_to=...)")
    return entry


def with_details(
    entry: Fact,
    *,
    scope: str | None = None,
    observer: str | None = None,
    evidence: str | Evidence | Mapping[str, str] | None = None,
    id: str | None = None,
    parents: Iterable[str] = (),
    source: str | None = None,
    sequence: int | None = None,
) -> Fact:
    if sequence is not None and (source is None or type(sequence) is not int or not 0 <= sequence < 2**63):
        raise InputError(f"sequence is {sequence!r}: pass a whole number from 0 up, with the source that it counts in")
    source = None if source is None else name_of(source, "source")
    return replace(
        entry,
        id="" if id is None else name_of(id, "id"),
        scope=entry.scope if scope is None else name_of(scope, "scope"),
        observer=None if observer is None else name_of(observer, "observer"),
        evidence=None if evidence is None else evidence_of(evidence),
        parents=names_of(parents, "parents") if parents else (),
        source=source,
        sequence=sequence,
        stream=None if sequence is None else digest(source),
    )


def content_id(entry: Fact) -> str:
    """The same for the same statement, whoever learns it and when."""
    said = (entry.act, entry.subject, entry.key, entry.value, entry.opens, entry.closes, entry.anchor, entry.reclosed)
    try:
        return digest(
            (
                said,
                entry.kind,
                entry.evidence,
                entry.scope,
                entry.supersedes,
                entry.parents,
                entry.source,
                entry.sequence,
            )
        )
    except UnicodeError:
        raise InputError("the value or its evidence holds a lone surrogate, which is not text") from None


def stamp(entry: Fact, recorded: int, stored: int, target: Fact | None = None) -> None:
    """Finish a new entry, in place: nobody else holds it yet, and a copy would slow every write."""
    rank = told = recorded
    if target is not None and target.observer == entry.observer:
        rank, told = max(recorded, target.rank), target.told
    force_setattr(entry, "id", entry.id or content_id(entry))
    force_setattr(entry, "recorded", recorded)
    force_setattr(entry, "rank", rank)
    force_setattr(entry, "told", told)
    force_setattr(entry, "stored", stored)


def note(act: Act, id: str, key: str, value: Any, stored: int) -> Fact:
    """An entry about the ledger itself. It has no subject, so no read sees it."""
    return Fact(id, act, "", key, value, some_time_before(stored), None, None, stored, stored, stored, stored)
