"""What one question can look up: the search index and the entries, as its reader sees them."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import cache, cached_property

import numpy as np
from numpy.typing import NDArray

from memlab.ledger.core import resolver
from memlab.ledger.core.answers import Answer, Period
from memlab.ledger.core.entries import Fact
from memlab.ledger.core.instants import FUTURE
from memlab.ledger.core.timelines import periods_of
from memlab.ledger.recall.words import OBSERVED, POSTDATED, holder_token, session_token
from memlab.ledger.storage import queries
from memlab.ledger.storage.log import Log, View

FETCHED_AT_ONCE = 64
FEW = 4000

Seqs = NDArray[np.int64]


class Shelf:
    """With no `subject`, all are searched `besides` one. Nothing that a clock or a lens hides is found or counted."""

    def __init__(self, log: Log, view: View, subject: str | None, besides: str | None = None) -> None:
        self.log, self.view, self.subject = log, view, subject
        self._own = [holder_token(log.tenant, view.observer, subject)]
        is_present = view.lens is None and min(view.known, view.stored) >= log.last_seq()
        self._sees_all = is_present and not log.matching(None, [POSTDATED], self._own, most=1)
        others = besides and [holder_token(log.tenant, view.observer, besides)]
        self._left_out = set(log.matching(None, others)) if others else None
        self._turns = cache(lambda subject, turn: log.numbered_under(view, subject, f"{turn}/"))
        self._session = cache(lambda token: np.array(self.having([token]), np.int64))
        self._periods = cache(self._periods_by_family)

    def having(self, *groups: Iterable[str], most: int | None = None) -> list[int]:
        """The `seq` of each statement that has a token of every group, in order."""
        view, most = None if self._sees_all else self.view, None if self._left_out else most
        seqs = self.log.matching(view, *groups, *[self._own] * (not self._is_alone), most=most)
        while self._sees_all and seqs and seqs[-1] > self.view.stored:
            seqs.pop()
        return self.without_others(seqs)

    @cached_property
    def _is_alone(self) -> bool:
        """Whether the index holds nobody else's statements, which spares a search most of its work."""
        log, names = self.log, {"tenant": self.log.tenant, "subject": self.subject}
        if self.view.observer or log.rows(queries.OTHER_TENANTS, names) or log.matching(None, [OBSERVED], most=1):
            return False
        return self.subject is None or not log.rows(queries.OTHER_SUBJECTS, names)

    @cached_property
    def _is_small(self) -> bool:
        return len(self.log.matching(None, self._own, most=FEW)) < FEW

    def having_each(self, groups: Sequence[Sequence[str]]) -> list[Seqs]:
        """`having` for each group alone. Where there is much to see, it is looked through once for them all."""
        if (self._is_alone and self._sees_all) or self._is_small:
            return [np.array(self.having(group) if group else [], np.int64) for group in groups]
        found = [np.array(self.log.matching(None, group) if group else [], np.int64) for group in groups]
        tokens = [token for group, seqs in zip(groups, found, strict=True) if len(seqs) for token in group]
        seen = np.array([*(self.having(tokens) if tokens else ()), FUTURE], np.int64)
        return [seqs[seen[seen.searchsorted(seqs)] == seqs] for seqs in found]

    def without_others(self, seqs: list[int]) -> list[int]:
        return [seq for seq in seqs if seq not in self._left_out] if self._left_out else seqs

    def fetched(self, seqs: Sequence[int]) -> Iterator[tuple[int, Fact]]:
        """In the order given, and only as they are needed."""
        for start in range(0, len(seqs), FETCHED_AT_ONCE):
            entries = self.log.numbered(some := seqs[start : start + FETCHED_AT_ONCE])
            yield from ((seq, entries[seq]) for seq in some if seq in entries)

    def turn_of(self, entry: Fact) -> list[Fact]:
        """All the entries of a clause's turn, in the order written."""
        return [each for _, each in self._turns(entry.subject, entry.turn)]

    def turns_around(self, entry: Fact, count: int) -> tuple[list[Fact], list[Fact]]:
        """The first entry of each of the `count` turns before a clause's, and of the next, on its day."""
        session, own = self._session(session_token(entry)), self._turns(entry.subject, entry.turn)[0][0]
        at = int(session.searchsorted(own))
        around = list(self.fetched(session[max(0, at - count) : at + 2].tolist()))
        return [each for seq, each in around if seq < own], [each for seq, each in around if seq > own][:1]

    def clauses_of(self, entry: Fact) -> list[Fact]:
        """What is believed of a clause's turn, in the order of its text."""
        return sorted(resolver.believed(self.turn_of(entry)), key=lambda fact: fact.place)

    def periods(self, entry: Fact) -> list[Period]:
        """Those of a statement that still stands, or of the one that an end ends."""
        if entry.from_log:
            facts = resolver.believed(each for each in self.turn_of(entry) if each.family == entry.family)
            periods = [period_of(fact) for fact in facts]
        else:
            periods = self._periods(entry.subject, entry.key).get(entry.family, [])
        return [period for period in periods if entry.act == "end" or period.fact.id == entry.id]

    def read(self, fact: Fact, at: int) -> Answer:
        if fact.from_log:
            return resolver.answer([each for each in self.turn_of(fact) if each.key == fact.key], at, self.view.known)
        entries, incomplete = self.log.around(self.view, fact.subject, fact.key, at, at)
        return resolver.answer(entries, at, self.view.known, incomplete)

    def has_ended_another(self, fact: Fact) -> bool:
        ends = f"subject = $subject AND {queries.FROM_LOGS} AND recorded = $at AND mark = {queries.ENDS}"
        found = self.log.facts(ends, subject=fact.subject, at=fact.recorded)
        return any(fact.id in end.parents and end.stored <= self.view.stored for end in found)

    def _periods_by_family(self, subject: str, key: str) -> dict[str, list[Period]]:
        by_family = defaultdict(list)
        for period in periods_of(self.log.seen(queries.of_key, self.view, subject=subject, key=key)):
            by_family[period.fact.family].append(period)
        return by_family


def period_of(fact: Fact) -> Period:
    return Period(fact, fact.valid_from, fact.valid_to, fact.supersedes)
