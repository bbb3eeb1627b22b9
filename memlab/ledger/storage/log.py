"""One tenant's log in a database. A backend supplies the connection, the write lock and the search index."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from threading import RLock
from typing import Any, NamedTuple

from msgspec import json

from memlab.errors import InputError, MemlabError
from memlab.ledger.core.checks import MAX_ENTRY_BYTES
from memlab.ledger.core.drafts import content_id
from memlab.ledger.core.entries import FORMAT, Fact, decode_fact, encode
from memlab.ledger.core.instants import PAST, now
from memlab.ledger.storage import queries
from memlab.ledger.storage.word_index import Indexer, IndexInMemory

PAGE = 5000
MOST_MATCHES = 2**62
SEQS_AT_ONCE = (1, 8, 64, 512)

Parameters = Mapping[str, object]
NO_PARAMETERS: Parameters = {}


class View(NamedTuple):
    """What a read sees: one observer's entries, up to a known time and a system time, in the scopes of a lens."""

    observer: str
    known: int
    stored: int
    lens: tuple[str, ...] | None = None


def check_format(found: int, name: str) -> None:
    if found > FORMAT:
        raise MemlabError(f"{name} has ledger format {found}, and this memlab reads up to {FORMAT}: upgrade memlab")


class Log(ABC):
    BY_SEQ = "ledger_log e"
    """The table as `e`, for a query that finds rows by `seq`."""

    def __init__(self, tenant: str, name: str, indexer: Indexer) -> None:
        self.indexer = indexer
        self.tenant = tenant
        self.name = name
        self.lock = RLock()
        self.depth = 0
        self.failed = False
        self.stored = PAST
        """The system time of the open transaction."""
        self._seq = PAST
        self._settled = PAST
        self._in_memory: IndexInMemory | None = None
        self.multi_valued: frozenset[str] = frozenset()

    @abstractmethod
    def rows(self, sql: str, parameters: Parameters = NO_PARAMETERS) -> list[Any]: ...

    @abstractmethod
    def change(self, sql: str, parameters: Parameters = NO_PARAMETERS) -> int:
        """Run a statement, and return the number of rows that it changed."""

    @abstractmethod
    def take_write_lock(self) -> tuple[int, int]:
        """Open a transaction in which nobody else writes. Return the last `seq`, and the time."""

    @abstractmethod
    def rollback(self) -> None: ...

    @abstractmethod
    def around(self, view: View, subject: str, key: str, first: int, last: int) -> tuple[list[Fact], bool]:
        """The entries that bear on the times from `first` to `last`, and whether a source of the key has a gap."""

    @abstractmethod
    def search_index(self, view: View | None, groups: Iterable[Iterable[str]], most: int) -> str | None:
        """`matching`, by the stored index, as a JSON array, which comes over many times faster than rows do."""

    @abstractmethod
    def index_is_stale(self) -> bool: ...

    @abstractmethod
    def reset_index(self) -> None:
        """Start the search index again under the indexer's version, inside a transaction."""

    @abstractmethod
    def rebuild(self) -> None:
        """Derive again everything but the log, inside a transaction."""

    @abstractmethod
    def scrub(self) -> None:
        """Rewrite the storage, so that no deleted byte is left in it."""

    @abstractmethod
    def close(self) -> None: ...

    @abstractmethod
    def extend_index(self) -> None:
        """Add to the stored index the statements that it does not have yet."""

    @abstractmethod
    def forget(self, removed: list[Fact]) -> None:
        """Remove what was derived from entries that have just been deleted."""

    def grant(self, role: str, writes: bool) -> None:
        raise InputError("only PostgreSQL has roles: whoever can read a SQLite file can read all of its tenants")

    def renew_index(self) -> None:
        """Replace a search index of another version. The entries stay as they are."""
        if self.index_is_stale():
            with self._or_in_memory(), self.transaction():
                if self.index_is_stale():
                    self.reset_index()

    def index_words(self) -> None:
        """Bring the search index up to date with the log."""
        with self.lock:
            if self._in_memory is None:
                with self._or_in_memory():
                    self.extend_index()
            if self._in_memory is not None:
                self._in_memory.add(self.everything(self._in_memory.upto))

    def index_is_current(self) -> bool:
        """Bring it up to date, if that can be done. Inside a batch it may lack the batch's own statements."""
        if not self.depth:
            self.index_words()
        return not self.depth

    @contextmanager
    def _or_in_memory(self) -> Iterator[None]:
        """A ledger that is read-only, locked or on a full disk still answers."""
        try:
            yield
        except MemlabError:
            if self.depth:
                raise
            self._in_memory = IndexInMemory(self.indexer, self.tenant)

    def matching(self, view: View | None, *groups: Iterable[str], most: int | None = None) -> list[int]:
        """In order, the `seq` of each statement that has a token of every group, or of the last `most` of them.

        With no view the index alone is asked, which is much quicker. The tokens must then say whose they are.
        """
        if self._in_memory is None:
            return sorted(json.decode(self.search_index(view, groups, most or MOST_MATCHES) or "[]"))
        found = self._in_memory.matching(groups)
        if found and view:
            found.intersection_update(seq for (seq,) in self.select(queries.visible, view))
        return sorted(found)[-(most or len(found)) :]

    def begin(self) -> None:
        # `seq` keeps pace with the clock, so the last one is also the floor of the next system time.
        last, time = self.take_write_lock()
        if last != self._seq:
            self.reload_declarations()
        self._seq = max(last, time - 1, self._settled)
        self.stored = self._seq + 1
        self.failed = False

    def reload_declarations(self) -> None:
        self.multi_valued = frozenset(entry.key for entry in self.facts("subject = '' AND key > ''"))

    def commit(self) -> None:
        if self.failed:
            raise self.abandoned()
        self.change("COMMIT")
        self._settled = self._seq

    def locked(self, timeout: float) -> MemlabError:
        return MemlabError(f"{self.name} is locked: another writer has held it for {timeout:g} s. Try again later")

    def abandoned(self) -> MemlabError:
        return MemlabError(f"{self.name}: the batch was abandoned after a database error, and none of it is written")

    @contextmanager
    def transaction(self) -> Iterator[None]:
        with self.lock:
            outer, declared = self.depth, self.multi_valued
            try:
                if outer:
                    self.change(f"SAVEPOINT batch_{outer}")
                else:
                    self.begin()
                self.depth += 1
                yield
                if outer:
                    self.change(f"RELEASE batch_{outer}")
                else:
                    self.commit()
            except BaseException:
                self.multi_valued, self.depth = declared, outer
                if not outer:
                    self._seq = PAST
                    self.rollback()
                elif not self.failed:
                    self.change(f"ROLLBACK TO batch_{outer}")
                raise
            finally:
                self.depth = outer

    def settle(self, stored: int) -> None:
        """Wait for any write in flight that has a system time up to `stored`, so that a read as of it is final."""
        if not self._settled < stored <= now():
            return
        with self.lock:
            if self.depth:
                return
            last = self.last_seq()
            if last < stored:
                try:
                    last, time = self.take_write_lock()
                    last = max(last, time - 1)
                finally:
                    self.rollback()
            self._settled = last

    def last_seq(self) -> int:
        return (
            self.rows("SELECT max(seq) FROM ledger_log WHERE tenant_id = $tenant", {"tenant": self.tenant})[0][0] or 0
        )

    def append(self, fact: Fact) -> bool:
        """Add an entry in the open transaction. False where its observer has learned it at that time already."""
        body = encode(fact)
        if len(body) > MAX_ENTRY_BYTES:
            raise InputError(f"the entry has {len(body):,} bytes, and the limit is {MAX_ENTRY_BYTES:,}")
        early = fact.stream is not None and self._arrives_early(fact)
        self._seq = max(self._seq + 1, fact.stored)
        row = queries.row_of(fact, self._seq, self.tenant, body.decode(), early)
        return self.change(queries.insert(*row), row) > 0

    def check_id(self, entry: Fact) -> None:
        content = content_id(entry)
        for other in self.facts("id = $id LIMIT 1", id=entry.id):
            if content_id(other) != content:
                raise InputError(f"the id {entry.id!r} already belongs to a different entry")

    def _arrives_early(self, fact: Fact) -> bool:
        near = self.facts(
            "stream = $stream AND stream <> '' AND observer = $observer AND sequence BETWEEN $number - 1 AND $number",
            stream=fact.stream,
            observer=fact.observer or "",
            number=fact.sequence,
        )
        for other in near:
            if other.sequence == fact.sequence and other.id != fact.id and other.act != "erase":
                raise InputError(f"report {fact.sequence} of {fact.source!r} is already stored, as {other.id}")
        return not any(other.sequence != fact.sequence and other.recorded <= fact.recorded for other in near)

    def facts(self, condition: str, **parameters: object) -> list[Fact]:
        """The tenant's entries that meet a condition, whoever knows them."""
        sql = f"SELECT body FROM ledger_log WHERE tenant_id = $tenant AND {condition}"
        return [decode_fact(body) for (body,) in self.rows(sql, {"tenant": self.tenant, **parameters})]

    def select(self, query: queries.Query, view: View, **parameters: object) -> list[Any]:
        observer, known, stored, lens = view
        parameters["tenant"], parameters["observer"] = self.tenant, observer
        parameters["known"], parameters["stored"] = known, stored
        if lens:
            parameters.update((f"scope_{number}", scope) for number, scope in enumerate(lens))
        return self.rows(queries.through_lens(query, None if lens is None else len(lens)), parameters)

    def seen(self, query: queries.Query, view: View, **parameters: object) -> list[Fact]:
        return [decode_fact(body) for (body,) in self.select(query, view, **parameters)]

    def under(self, view: View, subject: str, prefix: str) -> list[Fact]:
        return [entry for _, entry in self.numbered_under(view, subject, prefix)]

    def numbered_under(self, view: View, subject: str, prefix: str) -> list[tuple[int, Fact]]:
        """The entries whose keys begin with `prefix`, each with its `seq`, in order."""
        rows = self.select(queries.under, view, subject=subject, prefix=prefix)
        return [(seq, decode_fact(body)) for seq, body in sorted(rows)]

    def numbered(self, seqs: Sequence[int]) -> dict[int, Fact]:
        return {seq: decode_fact(body) for seq, body in self.by_seq("body", seqs)}

    def by_seq(self, columns: str, seqs: Sequence[int], condition: str = "TRUE") -> Iterator[Any]:
        """Rows that begin with the `seq`. They are asked for in a few fixed numbers, as each is a statement to plan."""
        for start in range(0, len(seqs), SEQS_AT_ONCE[-1]):
            some = seqs[start : start + SEQS_AT_ONCE[-1]]
            size = next(size for size in SEQS_AT_ONCE if size >= len(some))
            named = {f"seq_{number}": some[number % len(some)] for number in range(size)}
            yield from self.rows(
                f"""SELECT seq, {columns} FROM {self.BY_SEQ}
                WHERE seq IN (${", $".join(named)}) AND tenant_id = $tenant AND {condition}""",
                {"tenant": self.tenant, **named},
            )

    def everything(self, after: int = PAST) -> Iterator[tuple[int, Fact]]:
        """The entries that were there when this began, each with its `seq`, in order."""
        last = self.last_seq()
        page = f"""SELECT seq, body FROM {self.BY_SEQ} WHERE tenant_id = $tenant AND seq > $after AND seq <= $last
            ORDER BY seq LIMIT {PAGE}"""
        while rows := self.rows(page, {"tenant": self.tenant, "after": after, "last": last}):
            yield from ((seq, decode_fact(body)) for seq, body in rows)
            if (after := rows[-1][0]) == last:
                return
