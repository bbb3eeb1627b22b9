"""The log's table and queries, which SQLite and PostgreSQL share.

A row is an entry as JSON, with columns that place it in time. They let a read fetch the few entries that can matter
at a moment, however long the key's history. Fetching too many is harmless: the resolver decides.
"""

from bisect import bisect_left
from collections.abc import Callable
from functools import cache

from memlab.ledger.core.entries import CLAIM_KEY, STATEMENTS, Fact
from memlab.ledger.core.instants import FUTURE, PAST

# A stay is filed by its end, in the narrowest lane that its length fits, so those that cover a moment end at most one
# lane's width after it. The widths are about a minute, half an hour, a day, a month, two years and for ever.
LANES = (2**26, 2**31, 2**36, 2**41, 2**46, 2 * FUTURE)
# The lane of a standing value that may have begun before its best guess.
EARLY_START = -1
# The marks of amendments. One that displaces may take its family away from where it was filed.
ENDS, DISPLACES = 1, 2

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
# Not a range of keys, which would tempt a planner to walk through all of them.
FROM_LOGS = f"substr(key, 1, {len(CLAIM_KEY)}) = '{CLAIM_KEY}'"
# Made along with the search index, so that a ledger of an earlier release gets it too. Reads are right without it.
BY_TIME = (
    f"CREATE INDEX IF NOT EXISTS ledger_by_time ON ledger_log (tenant_id, subject, recorded, seq) WHERE {FROM_LOGS}"
)

Row = dict[str, str | int]


def row_of(fact: Fact, seq: int, tenant: str, body: str, early: bool) -> Row:
    """The columns of an entry. Where all the later ones have their defaults they are left out, which is quicker."""
    earliest, at = fact.opens.earliest, fact.stops_by if fact.anchor is None else fact.anchor
    row: Row = {
        "seq": seq, "tenant_id": tenant, "id": fact.id, "subject": fact.subject, "key": fact.key,
        "recorded": fact.recorded, "stored": fact.stored, "rank": fact.rank, "at": at, "body": body,
    }  # fmt: skip
    if fact.anchor == earliest and not (fact.observer or fact.scope or fact.root or fact.stream):
        return row
    standing, lane = fact.anchor is not None, 0
    if fact.act in STATEMENTS and earliest < at:
        lane = EARLY_START if standing and at == fact.opens.at else LANES[bisect_left(LANES, at - earliest)]
    mark = DISPLACES if fact.moved or fact.act == "retract" else ENDS if fact.act == "end" else 0
    return row | {
        "observer": fact.observer or "", "scope": fact.scope or "", "standing": int(standing), "lane": lane,
        "earliest": earliest, "root": fact.root or "", "mark": mark,
        "stream": fact.stream or "", "sequence": fact.sequence or 0, "early": int(early),
    }  # fmt: skip


@cache
def insert(*columns: str) -> str:
    return f"INSERT INTO ledger_log ({', '.join(columns)}) VALUES (${', $'.join(columns)}) ON CONFLICT DO NOTHING"


# Every read has the parameters $tenant, $observer, $known and $stored, and a lens has $scope_0, $scope_1 and so on.
# A query is a function of `seen`, which gives the condition under which the reader sees the row with an alias.
Seen = Callable[[str], str]
Query = Callable[[Seen], str]


def on_clocks(row: str) -> str:
    return f"""{row}.tenant_id = $tenant AND {row}.observer = $observer
        AND {row}.recorded <= $known AND {row}.stored <= $stored"""


@cache
def through_lens(query: Query, lens_size: int | None) -> str:
    """The query's text. A lens is passed as scopes that end in a slash."""

    def seen(row: str) -> str:
        if lens_size is None:
            return on_clocks(row)
        slots = (f"$scope_{number}" for number in range(lens_size))
        within = "".join(f" OR substr({row}.scope || '/', 1, length({slot})) = {slot}" for slot in slots)
        return f"{on_clocks(row)} AND ({row}.scope = ''{within})"

    return query(seen)


def _of_key(row: str) -> str:
    return f"{row}.tenant_id = $tenant AND {row}.subject = $subject AND {row}.key = $key"


def _family(row: str) -> str:
    return f"CASE {row}.root WHEN '' THEN {row}.id ELSE {row}.root END"


def _marked(family: str, least: int) -> str:
    return f"""(SELECT 1 FROM ledger_log m
        WHERE m.root = {family} AND m.root <> '' AND m.tenant_id = $tenant AND m.mark >= {least} LIMIT 1) IS NOT NULL"""


def _fixed_values(seen: Seen) -> str:
    """Standing values that are sure to be in force from where they are filed. Nothing beyond one can reach past it."""
    return f"""FROM ledger_log f WHERE {_of_key("f")} AND f.standing = 1 AND {seen("f")}
        AND NOT {_marked(_family("f"), DISPLACES)}"""


def next_anchor(seen: Seen) -> str:
    return f"SELECT coalesce((SELECT at {_fixed_values(seen)} AND f.at > $last ORDER BY at LIMIT 1), {FUTURE})"


def near(seen: Seen) -> str:
    """The statements of $key that bear on the times from $first to $last, each with its family if that is marked."""
    rows = f"""SELECT body, CASE WHEN {_marked(_family("e"), ENDS)} THEN {_family("e")} END
        FROM ledger_log e WHERE {_of_key("e")} AND {seen("e")}"""
    stays = "".join(
        f" UNION ALL {rows} AND e.lane <> 0 AND e.lane = {lane} AND e.at > $first AND e.at <= $last + {lane}"
        " AND earliest <= $last"
        for lane in LANES
    )
    return f"""{rows} AND e.standing = 1 AND (e.at, e.rank) >= (
        SELECT * FROM (SELECT at, rank {_fixed_values(seen)} AND f.at <= $first
            ORDER BY at DESC, rank DESC LIMIT 1) base
        UNION ALL SELECT {PAST}, {PAST} LIMIT 1
    ) AND e.at <= CASE WHEN EXISTS (
        SELECT 1 FROM ledger_log l WHERE {_of_key("l")} AND l.lane <> 0 AND l.lane = {EARLY_START} AND l.at > $last
    ) THEN ({next_anchor(seen)}) ELSE $last END {stays}"""


def family(seen: Seen, name: str = "$id") -> str:
    return f"""SELECT body FROM ledger_log e WHERE e.id = {name} AND {seen("e")}
        UNION ALL SELECT body FROM ledger_log e WHERE e.root = {name} AND e.root <> '' AND {seen("e")}"""


IS_NUMBERED = f"EXISTS (SELECT 1 FROM ledger_log k WHERE {_of_key('k')} AND k.stream <> '')"


def gap(seen: Seen) -> str:
    """A row if a source of $key has a gap. What follows a gap is `early`: known before its predecessor."""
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


def key_begins(prefix: str) -> str:
    """With a parameter. The keys of turns go on in ASCII."""
    return f"key > ${prefix} AND key < ${prefix} || '~'"


def under(seen: Seen) -> str:
    return f"SELECT seq, body FROM ledger_log e WHERE e.subject = $subject AND {key_begins('prefix')} AND {seen('e')}"


IS_OPEN = f"""(SELECT 1 FROM ledger_log m WHERE m.root = {_family("e")} AND m.root <> '' AND m.tenant_id = $tenant
    AND m.mark = {ENDS} AND m.observer = e.observer AND m.at < {FUTURE} LIMIT 1) IS NULL"""


def of_subject(seen: Seen) -> str:
    return f"SELECT body FROM ledger_log e WHERE e.subject = $subject AND {seen('e')} {IN_ORDER}"


def visible(seen: Seen) -> str:
    return f"SELECT seq FROM ledger_log e WHERE {seen('e')}"


def turning(seen: Seen) -> str:
    """The entries with a start or an end that may lie between $first and $last, and some more."""
    return f"""SELECT seq FROM ledger_log e WHERE e.subject <> '' AND {seen("e")} AND e.at >= $first
        AND (e.at <= $last OR e.mark <> 0 OR (e.lane <> 0 AND e.earliest > {PAST} AND e.earliest <= $last))"""


def turning_of_subject(seen: Seen) -> str:
    return f"{turning(seen)} AND e.subject = $subject"


def family_of(seen: Seen) -> str:
    """The family of entry $id, if the reader sees that entry."""
    return family(seen, f"(SELECT {_family('i')} FROM ledger_log i WHERE i.id = $id AND {seen('i')} LIMIT 1)")


def _distinct(column: str, within: str) -> str:
    """Each value of an index's column, found by hopping from one to the next."""
    first = f"SELECT min({column}) FROM ledger_log WHERE {within} AND {column} >"
    return f"""WITH RECURSIVE found (name) AS (
        {first} '' UNION ALL SELECT ({first} name) FROM found WHERE name IS NOT NULL
    ) SELECT name FROM found WHERE name IS NOT NULL"""


# Those of every tenant, or a planner would walk through all of one's entries. `by_seq` then leaves out the others.
ENDS_BETWEEN = f"SELECT seq, subject FROM ledger_log WHERE root <> '' AND mark = {ENDS} AND at BETWEEN $first AND $last"
OTHER_TENANTS = """SELECT 1 WHERE (SELECT min(tenant_id) FROM ledger_log) < $tenant
    OR (SELECT max(tenant_id) FROM ledger_log) > $tenant"""
_SUBJECTS = "FROM ledger_log WHERE tenant_id = $tenant AND subject > ''"
OTHER_SUBJECTS = (
    f"SELECT 1 WHERE (SELECT min(subject) {_SUBJECTS}) < $subject OR (SELECT max(subject) {_SUBJECTS}) > $subject"
)

KEYS = _distinct("key", "tenant_id = $tenant AND subject = $subject")


def subjects(seen: Seen) -> str:
    return f"""{_distinct("subject", "tenant_id = $tenant")}
        AND (SELECT 1 FROM ledger_log e WHERE e.subject = name AND {seen("e")} LIMIT 1) IS NOT NULL"""
