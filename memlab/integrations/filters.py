"""Each store's own filter for what is true now, and for what was true on a day. docs/search.md says what each needs.

A filter leaves out only what is known to be over, or not to have begun. A row with no dates always passes.
"""

from collections.abc import Callable
from datetime import UTC, date, datetime
from typing import Any, get_args

from memlab.auditor.report.staleness import At, present_at
from memlab.auditor.texts.plans import ValidKind
from memlab.errors import InputError
from memlab.temporal.calendar import DAY, in_zone, midnight, zone_named
from memlab.temporal.numbers import FROM, UNTIL, as_number

__all__ = ["true_now", "true_on"]

# A row passes if it ends after the first time, and starts before the second, where there is one.
_Filter = Callable[[datetime, datetime | None], Any]


def true_now(store: str, at: At = None) -> Any:
    """Keeps all that has not ended by `at`, and so also plans that lie ahead."""
    return _filter_for(store)(present_at(at, None).moment.astimezone(UTC), None)


def true_on(store: str, day: date | str, *, tz: str | None = None) -> Any:
    """Keeps all that held at some time of that day in `tz`, or else in UTC, and all that had happened by then."""
    if not day:
        raise InputError('true_on needs a day, such as "2025-06-15": for the present, use true_now')
    zone = zone_named(tz) if tz else UTC
    start = midnight(present_at(day, zone).moment.astimezone(zone))
    return _filter_for(store)(in_zone(start, zone), in_zone(start + DAY, zone))


def _filter_for(store: str) -> _Filter:
    if (build := _FILTERS.get(str(store).lower())) is None:
        raise InputError(f"no filter for {store!r}: name one of {', '.join(_FILTERS)}")
    return build


def _numbers(after: datetime, before: datetime | None, mark: str = "$") -> dict[str, Any]:
    starts = {FROM: {f"{mark}lt": as_number(before)}} if before else {}
    return {UNTIL: {f"{mark}gt": as_number(after)}, **starts}


def _excluded(after: datetime, before: datetime | None) -> list[tuple[str, dict[str, Any]]]:
    """Qdrant compares dates, and a condition on a key that a point lacks is false, so the negation keeps it."""
    ranges: list[tuple[str, dict[str, Any]]] = [
        ("valid_to", {"lte": after.isoformat()}),
        (UNTIL, {"lte": as_number(after)}),
    ]
    if before:
        ranges += [("valid_from", {"gte": before.isoformat()}), (FROM, {"gte": as_number(before)})]
    return ranges


def _qdrant(after: datetime, before: datetime | None) -> Any:
    from qdrant_client.models import Filter

    return Filter.model_validate({"must_not": [{"key": key, "range": edge} for key, edge in _excluded(after, before)]})


def _chroma(after: datetime, before: datetime | None) -> Any:
    """Only `$nin` and `$ne` match a key that a row lacks. A row that has a `valid_kind` has the numbers too."""
    ranges = [{key: edge} for key, edge in _numbers(after, before).items()]
    return {"$or": [{"valid_kind": {"$nin": list(get_args(ValidKind))}}, {"$and": ranges} if before else ranges[0]]}


def _mem0_on_chroma(after: datetime, before: datetime | None) -> Any:
    return {"OR": [{"valid_kind": {"nin": list(get_args(ValidKind))}}, _numbers(after, before, mark="")]}


def _sql(column: str, time: str) -> _Filter:
    """Midnight UTC stands for its date in any zone, which is how a day lies in a column that keeps no offset."""

    def test(name: str, sign: str, moment: datetime) -> str:
        return f"coalesce({column.format(name)} {sign} {time.format(moment.isoformat())}, TRUE)"

    def condition(after: datetime, before: datetime | None) -> str:
        tests = [test("valid_to", ">", after)]
        if before:
            tests.append(test("valid_from", "<", before))
        if before and (after.utcoffset() or before.utcoffset()):
            edges = ("valid_to", after), ("valid_from", before)
            tests += [test(name, "<>", moment.replace(tzinfo=UTC)) for name, moment in edges]
        return " AND ".join(tests)

    return condition


_FILTERS: dict[str, _Filter] = {
    "mem0": lambda after, before: {"NOT": [{key: edge} for key, edge in _excluded(after, before)]},
    "mem0-chroma": _mem0_on_chroma,
    "mem0-pgvector": lambda after, before: _numbers(after, before, mark=""),
    "langgraph": _numbers,
    "chroma": _chroma,
    "qdrant": _qdrant,
    "sqlite": _sql("julianday({})", "julianday('{}')"),
    "postgresql": _sql("{}", "'{}'::timestamptz"),
}
