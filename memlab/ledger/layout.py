"""The log's table and queries, which SQLite and PostgreSQL share.

A row is an entry as JSON, with columns that place it in time. They let a read fetch the few entries that can matter
at a moment, however long the key's history. Fetching too many is harmless: the resolver decides.
"""

from bisect import bisect_left
from collections.abc import Callable
from functools import cache

from memlab.ledger.facts import STATEMENTS, Fact
from memlab.ledger.instants import FUTURE, PAST

# A stay is filed by its end, in the narrowest lane that its length fits, so those that cover a moment end at most one
# lane's width after it. The widths are about a minute, half an hour, a day, a month, two years and for ever.
LANES = (2**26, 2**31, 2**36, 2**41, 2**46, 2 * FUTURE)
# The lane of a standing value that may have begun before its best guess.
LOOMING = -1
# The marks of amendments. One that unseats may take its family away from where it was filed.
ENDS, UNSEATS = 1, 2

SCHEMA = """
CREATE TABLE ledger_log (
    seq {seq},
    tenant_id {name}, id {name}, subject {name}, key {name},
    recorded bigint NOT NULL, stored bigint NOT NULL, rank bigint NOT NULL, at bigint NOT NULL,
    body text NOT NULL,
    observer {name} DEFAULT '', scope {name} DEFAULT '',
    standing bigint NOT NULL DEFAULT 1, lane bigint NOT NULL DEFAULT 0, earliest bigint NOT NULL DEFAULT 0,
    root {name} DEFAULT '', mark bigint NOT NULL DEFAULT 0,
    stream {name} DEFAULT '', sequence bigint NOT NULL DEFAULT 0, early bigint NOT NULL DEFAULT 0
);
CREATE UNIQUE INDEX ledger_by_id ON ledger_log (id, tenant_id, observer, recorded);
CREATE INDEX ledger_by_key ON ledger_log (tenant_id, subject, key, standing, at, rank, recorded, stored);
CREATE INDEX ledger_by_lane ON ledger_log (tenant_id, subject, key, lane, at, earliest) WHERE lane <> 0;
CREATE INDEX ledger_by_root ON ledger_log (root, tenant_id, mark) WHERE root <> '';
CREATE INDEX ledger_by_stream ON ledger_log (stream, tenant_id, observer, sequence) WHERE stream <> '';
CREATE INDEX ledger_by_key_stream ON ledger_log (tenant_id, subject, key, stream) WHERE stream <> '';
CREATE INDEX ledger_by_early ON ledger_log (stream, tenant_id, early) WHERE early = 1;
"""

_COLUMNS = (
    *("seq", "tenant_id", "id", "subject", "key", "recorded", "stored", "rank", "at", "body"),
    *("observer", "scope", "standing", "lane", "earliest", "root", "mark", "stream", "sequence", "early"),
)
Row = tuple[str | int, ...]


def row_of(fact: Fact, seq: int, tenant: str, body: str, early: bool) -> Row:
    """The columns of an entry. Where all the later ones have their defaults they are left out, which is quicker."""
    at, earliest = fact.anchor, fact.opens.earliest
    if at == earliest and not (fact.observer or fact.scope or fact.root or fact.stream):
        return (seq, tenant, fact.id, fact.subject, fact.key, fact.recorded, fact.stored, fact.rank, at, body)
    standing, lane = at is not None, 0
    at = fact.stops_by if at is None else at
    if fact.act in STATEMENTS and earliest < at:
        lane = LOOMING if standing and at == fact.opens.at else LANES[bisect_left(LANES, at - earliest)]
    mark = UNSEATS if fact.moved or fact.act == "retract" else ENDS if fact.act == "end" else 0
    return (
        *(seq, tenant, fact.id, fact.subject, fact.key, fact.recorded, fact.stored, fact.rank, at, body),
        *(fact.observer or "", fact.scope or "", int(standing), lane, earliest, fact.root or "", mark),
        *(fact.stream or "", fact.sequence or 0, int(early)),
    )


@cache
def insert(columns: int) -> str:
    slots = ", ".join(f"${number + 1}" for number in range(columns))
    return f"INSERT INTO ledger_log ({', '.join(_COLUMNS[:columns])}) VALUES ({slots}) ON CONFLICT DO NOTHING"


# A read's parameters are the tenant, observer, known time and system time as $1 to $4, then its own, then the lens.
# A query is a function of `seen`, which gives the condition under which the reader sees the row with an alias.
Seen = Callable[[str], str]
Query = Callable[[Seen], str]


def on_clocks(row: str) -> str:
    return f"{row}.tenant_id = $1 AND {row}.observer = $2 AND {row}.recorded <= $3 AND {row}.stored <= $4"


@cache
def through_lens(query: Query, own_parameters: int, lens_size: int | None) -> str:
    """The query's text. A lens is passed as scopes that end in a slash."""

    def seen(row: str) -> str:
        if lens_size is None:
            return on_clocks(row)
        slots = (f"${5 + own_parameters + number}" for number in range(lens_size))
        within = "".join(f" OR substr({row}.scope || '/', 1, length({slot})) = {slot}" for slot in slots)
        return f"{on_clocks(row)} AND ({row}.scope = ''{within})"

    return query(seen)


def _of_key(row: str) -> str:
    return f"{row}.tenant_id = $1 AND {row}.subject = $5 AND {row}.key = $6"


def _family(row: str) -> str:
    return f"CASE {row}.root WHEN '' THEN {row}.id ELSE {row}.root END"


def _marked(family: str, least: int) -> str:
    return f"""(SELECT 1 FROM ledger_log m
        WHERE m.root = {family} AND m.root <> '' AND m.tenant_id = $1 AND m.mark >= {least} LIMIT 1) IS NOT NULL"""


def _fixed_values(seen: Seen) -> str:
    """Standing values that are sure to be in force from where they are filed. Nothing beyond one can reach past it."""
    return f"""FROM ledger_log f WHERE {_of_key("f")} AND f.standing = 1 AND {seen("f")}
        AND NOT {_marked(_family("f"), UNSEATS)}"""


def next_anchor(seen: Seen, after: str = "$7") -> str:
    return f"SELECT coalesce((SELECT at {_fixed_values(seen)} AND f.at > {after} ORDER BY at LIMIT 1), {FUTURE})"


def near(seen: Seen) -> str:
    """The statements of key ($5, $6) that bear on the times from $7 to $8, each with its family if that is marked."""
    rows = f"""SELECT body, CASE WHEN {_marked(_family("e"), ENDS)} THEN {_family("e")} END
        FROM ledger_log e WHERE {_of_key("e")} AND {seen("e")}"""
    stays = "".join(
        f" UNION ALL {rows} AND e.lane <> 0 AND e.lane = {lane} AND e.at > $7 AND e.at <= $8 + {lane}"
        " AND earliest <= $8"
        for lane in LANES
    )
    return f"""{rows} AND e.standing = 1 AND (e.at, e.rank) >= (
        SELECT * FROM (SELECT at, rank {_fixed_values(seen)} AND f.at <= $7 ORDER BY at DESC, rank DESC LIMIT 1) base
        UNION ALL SELECT {PAST}, {PAST} LIMIT 1
    ) AND e.at <= CASE WHEN EXISTS (
        SELECT 1 FROM ledger_log l WHERE {_of_key("l")} AND l.lane <> 0 AND l.lane = {LOOMING} AND l.at > $8
    ) THEN ({next_anchor(seen, "$8")}) ELSE $8 END {stays}"""


def family(seen: Seen, name: str = "$5") -> str:
    return f"""SELECT body FROM ledger_log e WHERE e.id = {name} AND {seen("e")}
        UNION ALL SELECT body FROM ledger_log e WHERE e.root = {name} AND e.root <> '' AND {seen("e")}"""


IS_NUMBERED = f"EXISTS (SELECT 1 FROM ledger_log k WHERE {_of_key('k')} AND k.stream <> '')"


def gap(seen: Seen) -> str:
    """A row if a source of key ($5, $6) has a gap. What follows a gap is `early`: known before its predecessor."""
    streams = f"SELECT min(k.stream) FROM ledger_log k WHERE {_of_key('k')} AND k.stream <> ''"
    return f"""
    WITH RECURSIVE streams (name) AS (
        {streams} UNION ALL SELECT ({streams} AND k.stream > name) FROM streams WHERE name IS NOT NULL
    )
    SELECT 1 FROM streams WHERE (
        SELECT 1 FROM ledger_log g WHERE g.stream = name AND g.early = 1 AND {on_clocks("g")} AND g.sequence - 1 > (
            SELECT p.sequence FROM ledger_log p WHERE p.stream = name AND p.stream <> '' AND {on_clocks("p")}
            AND p.sequence < g.sequence ORDER BY p.sequence DESC LIMIT 1
        ) LIMIT 1
    ) IS NOT NULL AND (
        SELECT 1 FROM ledger_log k WHERE {_of_key("k")} AND k.stream <> '' AND k.stream = name AND {seen("k")} LIMIT 1
    ) IS NOT NULL"""


# "+ 0" keeps a planner from walking the whole log in order of `seq`, to save itself a sort.
IN_ORDER = "ORDER BY seq + 0"


def of_key(seen: Seen) -> str:
    return f"SELECT body FROM ledger_log e WHERE {_of_key('e')} AND {seen('e')} {IN_ORDER}"


def of_subject(seen: Seen) -> str:
    return f"SELECT body FROM ledger_log e WHERE e.subject = $5 AND {seen('e')} {IN_ORDER}"


def turning(seen: Seen) -> str:
    """The entries with a start or an end that may lie between $5 and $6, and some more."""
    return f"""SELECT seq FROM ledger_log e WHERE e.subject <> '' AND {seen("e")} AND e.at >= $5
        AND (e.at <= $6 OR e.mark <> 0 OR (e.lane <> 0 AND e.earliest > {PAST} AND e.earliest <= $6))"""


def turning_of_subject(seen: Seen) -> str:
    return f"{turning(seen)} AND e.subject = $7"


def family_of(seen: Seen) -> str:
    """The family of entry $5, if the reader sees that entry."""
    return family(seen, f"(SELECT {_family('i')} FROM ledger_log i WHERE i.id = $5 AND {seen('i')} LIMIT 1)")


def _distinct(column: str, within: str) -> str:
    """Each value of an index's column, found by hopping from one to the next."""
    first = f"SELECT min({column}) FROM ledger_log WHERE {within} AND {column} >"
    return f"""WITH RECURSIVE found (name) AS (
        {first} '' UNION ALL SELECT ({first} name) FROM found WHERE name IS NOT NULL
    ) SELECT name FROM found WHERE name IS NOT NULL"""


KEYS = _distinct("key", "tenant_id = $1 AND subject = $2")


def subjects(seen: Seen) -> str:
    return f"""{_distinct("subject", "tenant_id = $1")}
        AND (SELECT 1 FROM ledger_log e WHERE e.subject = name AND {seen("e")} LIMIT 1) IS NOT NULL"""
