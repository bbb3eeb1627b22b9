"""What ingest looks up among the entries that one observer already has."""

from collections.abc import Iterable, Iterator
from datetime import datetime, timedelta
from itertools import islice

from memlab.ledger.core.entries import CLAIM_KEY, Fact, decode_fact
from memlab.ledger.core.instants import FUTURE
from memlab.ledger.ingest.turns import Said, day_and_month_swapped, stored_turns
from memlab.ledger.storage import queries
from memlab.ledger.storage.log import Log, View
from memlab.temporal.micros import micros_of

_OWN = "subject = $subject AND observer = $observer"
_HOUR = timedelta(hours=1)


class Stored:
    def __init__(self, log: Log, observer: str | None) -> None:
        self._log, self._view = log, View(observer or "", FUTURE, FUTURE)

    def under(self, subject: str, prefix: str) -> list[Fact]:
        """The entries whose keys begin with `prefix`, in the order written."""
        return self._log.under(self._view, subject, prefix)

    def turns(self, subject: str) -> list[Said]:
        return stored_turns(self.under(subject, CLAIM_KEY))

    def like(self, said: Said) -> list[Said]:
        """The turns with the same words at any time that another zone or date order could make of this one's."""
        wall = said.at.replace(tzinfo=None)
        walls = [wall, day_and_month_swapped(said), *([wall - _HOUR, wall + _HOUR] if 1 < wall.year < 9999 else ())]
        prefixes = {f"wall_{n}": CLAIM_KEY + (walls[n % len(walls)] or wall).isoformat() for n in range(4)}
        places = [f"{queries.FROM_LOGS} AND recorded = $at", *(queries.key_begins(name) for name in prefixes)]
        keys = f"SELECT key FROM ledger_log WHERE tenant_id = $tenant AND {_OWN} AND key LIKE $content"
        given = self._given(said.subject) | prefixes | {"at": micros_of(said.at), "content": f"%/{said.content}/%"}
        rows = self._log.rows(" UNION ALL ".join(f"{keys} AND {place}" for place in places), given)
        turns = sorted({key.rpartition("/")[0] for (key,) in rows})
        return [old for key in turns for old in stored_turns(self.under(said.subject, f"{key}/"))]

    def latest(self, subject: str) -> Iterator[Fact]:
        """The subject's entries from logs, the last said first."""
        done, limit = 0, 1
        while True:
            rows = self._log.facts(
                f"{_OWN} AND {queries.FROM_LOGS} ORDER BY recorded DESC, seq DESC LIMIT {limit}", **self._given(subject)
            )
            yield from rows[done:]
            if len(rows) < limit:
                return
            done, limit = limit, 50 * limit

    def has_later(self, subject: str, at: datetime) -> bool:
        return any(last.recorded > micros_of(at) for last in islice(self.latest(subject), 1))

    def having(self, *groups: Iterable[str], only_open: bool = False) -> list[Fact]:
        """The statements with a token of each group. Those that are `only_open` have not surely ended."""
        seqs = self._log.matching(self._view, *groups)
        return [
            decode_fact(body) for _, body in self._log.by_seq("body", seqs, queries.IS_OPEN if only_open else "TRUE")
        ]

    def last_having(self, count: int, *groups: Iterable[str]) -> list[Fact]:
        """Those said last, among the several times as many that were stored last."""
        seqs = self._log.matching(self._view, *groups, most=4 * count)
        by_time = sorted((recorded, seq) for seq, recorded in self._log.by_seq("recorded", seqs))
        return list(self._log.numbered([seq for _, seq in by_time[-count:]]).values())

    def numbered_under(self, subject: str, prefix: str) -> list[tuple[int, Fact]]:
        return self._log.numbered_under(self._view, subject, prefix)

    def get(self, id: str) -> Fact | None:
        return next(iter(self._log.facts("id = $id LIMIT 1", id=id)), None)

    def _given(self, subject: str) -> dict[str, object]:
        return {"tenant": self._log.tenant, "subject": subject, "observer": self._view.observer}
