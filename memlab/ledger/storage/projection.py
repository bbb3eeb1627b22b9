"""PostgreSQL's derived tables, brought up to date with the log in the transaction that writes it.

`locked_facts` holds each scope's timeline as the default observer knows it. A write can change only a part of one
timeline, so only that part is resolved again, and only the rows that differ are closed and replaced.
"""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from datetime import datetime
from itertools import groupby
from typing import Any, NamedTuple

from memlab.ledger.core.checks import storable
from memlab.ledger.core.entries import Evidence, Fact, decode_fact, encode
from memlab.ledger.core.instants import FIRST, FUTURE, finite_moment, instant
from memlab.ledger.core.resolver import Stretch, timeline
from memlab.ledger.storage import queries
from memlab.ledger.storage.log import PAGE, Log, View
from memlab.temporal.micros import moment_at


def around(seen: queries.Seen) -> str:
    """The entries near a time with their marked families, in one statement."""
    return f"""WITH near (body, family) AS MATERIALIZED ({queries.near(seen)})
        SELECT body FROM near WHERE family IS NULL UNION ALL
        SELECT body FROM (SELECT DISTINCT family FROM near WHERE family IS NOT NULL) marked,
            LATERAL ({queries.family(seen, "marked.family")}) entries"""


def _in_scope(row: str) -> str:
    return f"{queries.on_clocks(row)} AND {row}.scope = $scope"


def _for_each(query: str, **types: str) -> str:
    """A query that runs once for each object of the JSON array $rows, which gives the parameters that have `types`.

    A row of the result begins with the position of the object that asked for it.
    """
    types |= {"observer": "text", "known": "bigint", "stored": "bigint", "subject": "text", "key": "text"}
    columns = ", ".join(f"(r->>'{name}')::{type} AS given_{name}" for name, type in types.items())
    query = re.sub(r"\$(?!tenant\b)", "asked.given_", query)
    return f"""SELECT n - 1, found.*
        FROM (SELECT n, {columns} FROM jsonb_array_elements($rows::jsonb) WITH ORDINALITY given (r, n) OFFSET 0) asked,
        LATERAL (SELECT * FROM ({query}) one OFFSET 0) found"""


_AROUND = _for_each(around(_in_scope), scope="text", first="bigint", last="bigint")
# In two parts, since PostgreSQL 14 reads at most 2**31 microseconds as an interval, and a float would round them.
_REACH = "to_timestamp(reach / 1000000) + reach % 1000000 * interval '1 microsecond'"
_TOUCHED = f"""
    SELECT reach, ctid::text, lower(valid_range), upper(valid_range), member, evidence_ref_id, supersedes_ref_id
    FROM (SELECT CASE WHEN $stands THEN ({queries.next_anchor(_in_scope)}) ELSE $last END OFFSET 0) dirty (reach)
    LEFT JOIN LATERAL (
        SELECT ctid, * FROM locked_facts
        WHERE tenant_id = $tenant AND entity_id = $subject AND fact_key = $key AND scope = $scope
        AND tx_range @> 'infinity'::timestamptz
        AND valid_range &&
            tstzrange($since::timestamptz, CASE WHEN reach < {FUTURE} THEN {_REACH} END, '[]')
        OFFSET 0
    ) touched ON true"""
_OPEN_ROWS = _for_each(_TOUCHED, scope="text", last="bigint", stands="boolean", since="timestamptz")
# Each takes the tenant, and its rows as a JSON array of arrays. They run in this order.
_ROWS = "FROM jsonb_array_elements($rows::jsonb) r"
_CLOSE = f"""UPDATE locked_facts SET tx_range = tstzrange(lower(tx_range), (r->>1)::timestamptz) {_ROWS}
    WHERE tenant_id || '' = $tenant AND ctid = (r->>0)::tid"""
_OPEN = f"""INSERT INTO locked_facts (tenant_id, entity_id, fact_key, scope, fact_value, member, evidence_ref_id,
        supersedes_ref_id, valid_range, tx_range)
    SELECT $tenant, r->>0, r->>1, r->>2, r->>3, r->>4, r->>5, r->>6,
        tstzrange((r->>7)::timestamptz, (r->>8)::timestamptz), tstzrange((r->>9)::timestamptz, NULL) {_ROWS}"""
_CITE = f"""INSERT INTO evidence_refs (tenant_id, evidence_ref_id, entity_id, fact_key, act, content, source_uri,
        speaker, event_time, ingestion_time, t_valid, t_invalid)
    SELECT $tenant, r->>0, r->>1, r->>2, r->>3, r->>4, r->>5, r->>6, (r->>7)::timestamptz, (r->>8)::timestamptz,
        (r->>9)::timestamptz, (r->>10)::timestamptz {_ROWS} ON CONFLICT DO NOTHING"""
_INDEX = f"""INSERT INTO ledger_words
    SELECT $tenant, (r->>0)::bigint, array_to_tsvector(string_to_array(r->>1, ' ')) {_ROWS}"""

Slot = tuple[str, str, str]


class _Version(NamedTuple):
    start: int
    stop: int
    member: str
    id: str
    supersedes: str | None


class _Dirty(NamedTuple):
    """A commit wrote to the times from `first` to `last`. If a value of it `stands`, it reaches to the next one."""

    slot: Slot
    stored: int
    first: int
    last: int
    stands: bool

    def parameters(self, **own: object) -> dict[str, object]:
        subject, key, scope = self.slot
        return dict(own, observer="", known=FUTURE, stored=self.stored, subject=subject, key=key, scope=scope)


class Projector:
    def __init__(self, log: Log, *, stamps_index: bool = False) -> None:
        self._log = log
        self._pending: dict[str, list[tuple[Any, ...]]] = {sql: [] for sql in (_CLOSE, _OPEN, _CITE, _INDEX)}
        self._dirty: dict[Slot, _Dirty] = {}
        if stamps_index:
            self._add(_INDEX, (0, log.indexer.stamp))

    def index(self, entries: Iterable[tuple[int, Fact]]) -> None:
        """Take entries into the search index alone."""
        for row in self._log.indexer.rows(self._log.tenant, entries):
            self._add(_INDEX, row)
        self._flush()

    def project(self, entries: Iterable[tuple[int, Fact]]) -> None:
        """Take in entries, with their `seq`, in the order of the log."""
        for stored, commit in groupby((each for each in entries if each[1].subject), key=lambda each: each[1].stored):
            slots: dict[Slot, list[Fact]] = defaultdict(list)
            for row in self._log.indexer.rows(self._log.tenant, numbered := list(commit)):
                self._add(_INDEX, row)
            for _, entry in numbered:
                if entry.observer is None:
                    self._add(_CITE, _citation(entry))
                    slots[entry.subject, entry.key, entry.scope or ""].append(entry)
            for slot, written in slots.items():
                if slot in self._dirty or len(self._dirty) >= PAGE:
                    self._refresh()
                self._mark(slot, written, stored)
        self._refresh()

    def _mark(self, slot: Slot, written: list[Fact], stored: int) -> None:
        for root in {entry.root for entry in written if entry.root}:
            written += self._log.seen(queries.family, View("", FUTURE, stored), id=root)
        first = min(entry.opens.at for entry in written)
        last = max(max(entry.opens.at, entry.stops if entry.anchor is None else entry.anchor) for entry in written)
        if first != FUTURE:
            self._dirty[slot] = _Dirty(slot, stored, first, last, any(entry.anchor is not None for entry in written))

    def _refresh(self) -> None:
        """All the marked slots together, since a round trip costs more than resolving one."""
        dirty, self._dirty = list(self._dirty.values()), {}
        asked = [
            each.parameters(last=each.last, stands=each.stands, since=finite_moment(each.first - 1)) for each in dirty
        ]
        found = self._ask(_OPEN_ROWS, asked)
        reaches = [rows[0][0] for rows in found]
        olds = [{_version(*row[2:]): row[1] for row in rows if row[1]} for rows in found]
        asked = []
        for each, reach, old in zip(dirty, reaches, olds, strict=True):
            first, last = min([each.first, *(row.start for row in old)]), max([reach, *(row.stop for row in old)])
            asked.append(each.parameters(first=first - 1, last=last))
        for each, reach, old, bodies in zip(dirty, reaches, olds, self._ask(_AROUND, asked), strict=True):
            versions = _versions(timeline(decode_fact(body) for (body,) in bodies))
            self._replace(each, old, {row: f for row, f in versions if row.stop >= each.first and row.start <= reach})
        self._flush()

    def _ask(self, sql: str, asked: list[dict[str, object]]) -> list[list[Any]]:
        found: list[list[Any]] = [[] for _ in asked]
        for number, *row in self._log.rows(sql, self._bound(asked)) if asked else ():
            found[number].append(row)
        return found

    def _bound(self, rows: list[Any]) -> dict[str, str]:
        return {"tenant": self._log.tenant, "rows": encode(rows).decode()}

    def _replace(self, dirty: _Dirty, old: dict[_Version, str], new: dict[_Version, Fact]) -> None:
        stored_at = moment_at(dirty.stored)
        for row in old.keys() - new.keys():
            self._add(_CLOSE, (old[row], stored_at))
        for row, fact in new.items():
            if row not in old:
                valid = (None if row.start == FIRST else moment_at(row.start), finite_moment(row.stop))
                self._add(_OPEN, (*dirty.slot, storable(fact.text), *row[2:], *valid, stored_at))

    def _add(self, sql: str, row: tuple[Any, ...]) -> None:
        self._pending[sql].append(row)
        if len(self._pending[sql]) >= PAGE:
            self._flush()

    def _flush(self) -> None:
        for sql, rows in self._pending.items():
            if rows:
                self._log.change(sql, self._bound(rows))
                rows.clear()


def _version(start: datetime | None, stop: datetime | None, member: str, id: str, supersedes: str | None) -> _Version:
    valid = FIRST if start is None else instant(start, "start"), FUTURE if stop is None else instant(stop, "stop")
    return _Version(*valid, member, id, supersedes)


def _versions(stretches: list[Stretch]) -> Iterator[tuple[_Version, Fact]]:
    reached = FIRST
    for (start, stop, fact, supersedes), following in zip(stretches, [*stretches[1:], None], strict=False):
        shared = fact.multi_valued or start < reached or (following is not None and following.start < stop)
        reached = max(reached, stop)
        yield _Version(start, stop, fact.id if shared else "", fact.id, supersedes), fact


def _citation(entry: Fact) -> tuple[Any, ...]:
    evidence = entry.evidence or Evidence()
    cited = (text and storable(text) for text in (evidence.text, evidence.uri, evidence.speaker))
    valid = (finite_moment(edge.at) if edge and edge.dated else None for edge in (entry.opens, entry.closes))
    return (entry.id, entry.subject, entry.key, entry.act, *cited, entry.recorded_at, entry.stored_at, *valid)
