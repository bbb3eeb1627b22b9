"""Stores of dated facts behind one interface. Each passes the calls to its public API, with its default settings.

memvara is left out: it needs SQLite 3.42, and is several times slower than these two.
"""

import json
from collections.abc import Sequence
from datetime import datetime
from pathlib import Path
from typing import Protocol

from memlab import Ledger

Move = tuple[str, str, datetime]
"""Who, to which city, and when."""


class Store(Protocol):
    def put(self, who: str, city: str, start: datetime) -> None: ...

    def put_all(self, moves: Sequence[Move]) -> None: ...

    def get(self, who: str, at: datetime) -> Sequence[str]: ...


class Memlab:
    def __init__(self, database: Path | str, *, tenant: str = "default", fsync: bool = False) -> None:
        self.ledger = Ledger(database, tenant=tenant, fsync=fsync)

    def put(self, who: str, city: str, start: datetime) -> None:
        self.ledger.evolve(who, "city", city, valid_from=start, recorded_at=start)

    def put_all(self, moves: Sequence[Move]) -> None:
        with self.ledger.batch():
            for who, city, start in moves:
                self.ledger.evolve(who, "city", city, valid_from=start, recorded_at=start)

    def get(self, who: str, at: datetime) -> Sequence[str]:
        return [self.ledger.as_of(who, "city", valid_at=at).value]


class Minigraf:
    """Syncs every write to the disk. Its attributes are multi-valued, so a read returns every city so far."""

    def __init__(self, path: Path) -> None:
        from minigraf import MiniGrafDb

        self.store = MiniGrafDb.open(str(path))

    def put(self, who: str, city: str, start: datetime) -> None:
        self.store.execute(f'(transact {{:valid-from "{_iso(start)}"}} [[:{who} :city "{city}"]])')

    def put_all(self, moves: Sequence[Move]) -> None:
        facts = " ".join(f'[:{who} :city "{city}" {{:valid-from "{_iso(start)}"}}]' for who, city, start in moves)
        self.store.execute(f"(transact [{facts}])")

    def get(self, who: str, at: datetime) -> Sequence[str]:
        found = self.store.execute(f'(query [:find ?c :valid-at "{_iso(at)}" :where [:{who} :city ?c]])')
        return [row[0] for row in json.loads(found)["results"]]


class Memware:
    """SQLite in WAL mode with synchronous=NORMAL, as memlab is by default. It has no batch and no as-of read."""

    def __init__(self, path: Path) -> None:
        from memware import ledger
        from memware.store import Store

        self.ledger, self.store = ledger, Store(path)

    def put(self, who: str, city: str, start: datetime) -> None:
        self.ledger.assert_belief(self.store, who, "lives_in", city, valid_from=_iso(start))

    def put_all(self, moves: Sequence[Move]) -> None:
        for move in moves:
            self.put(*move)

    def get(self, who: str, at: datetime) -> Sequence[str]:
        rows, moment = self.ledger.history(self.store, who, "lives_in"), _iso(at)
        return [row["value"] for row in rows if row["valid_from"] <= moment < (row["valid_to"] or "9999")]


def _iso(moment: datetime) -> str:
    return moment.strftime("%Y-%m-%dT%H:%M:%SZ")
