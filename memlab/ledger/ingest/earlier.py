"""The part of a speaker's stored history that new turns can reach, so that one more turn need not read all the rest."""

from collections import defaultdict
from collections.abc import Iterable
from functools import cache

from memlab.extractor import Earlier, Resumable, Stated, Trace, reach_of
from memlab.ledger.core.entries import Fact
from memlab.ledger.ingest.stored import Stored
from memlab.ledger.ingest.turns import Said, is_spoken_correction, stored_turns, trace_of, trace_of_correction
from memlab.ledger.recall.words import DATED, filing_token, owner_token, topic_token
from memlab.temporal.micros import micros_of

# More than the few messages within which a slip is put right.
LATEST_TURNS = 6

Owner = tuple[str, str | None]


class _Turn:
    """A stored turn, with the entries of each of its clauses by where the clause starts."""

    def __init__(self, numbered: list[tuple[int, Fact]]) -> None:
        self.numbered = numbered
        self.said: Said | None = next(iter(stored_turns(entry for _, entry in numbered)), None)
        self.trace = trace_of(self.said) if self.said else None
        self.clauses: dict[int, list[Fact]] = defaultdict(list)
        for _, entry in numbered:
            self.clauses[entry.place].append(entry)


class EarlierTurns:
    def __init__(self, stored: Stored, tenant: str, owner: Owner) -> None:
        self._stored, self._owner, self._token = stored, owner, owner_token(tenant, *owner)
        self._turn = cache(lambda key: _Turn(stored.numbered_under(owner[0], f"{key}/")))
        self._wanted: dict[str, set[int]] = defaultdict(set)

    def restore(self, histories: Resumable, traces: Iterable[Trace]) -> None:
        reach, own = reach_of(traces), [self._token]
        if reach.keys:
            self._want(self._stored.having([filing_token(self._token, key) for key in reach.keys], only_open=True))
        for topic in reach.topics:
            self._want(self._stored.last_having(reach.depth, [topic_token(topic)], own))
        if reach.latest:
            self._want_latest()
        sought = set[str]()
        while stems := reach.stems.union(*map(self._counted_from, self._wanted)) - sought:
            sought |= stems
            for entry in self._stored.having(
                [stem for stem in stems if stem.isalnum()] + list(map(topic_token, stems)), own, [DATED]
            ):
                self._wanted[entry.turn] |= set()
        messages = [message for key, places in list(self._wanted.items()) for message in self._messages(key, places)]
        for _, trace, clauses in sorted(messages, key=lambda message: message[0]):
            histories.restore(self._owner, trace, clauses)

    def _want(self, entries: list[Fact]) -> None:
        for entry in entries:
            self._wanted[entry.turn].add(entry.place)

    def _want_latest(self) -> None:
        turns = set[str]()
        for entry in self._stored.latest(self._owner[0]):
            if entry.speaker == self._owner[1] and entry.act != "end" and (trace := self._turn(entry.turn).trace):
                self._wanted[entry.turn].update(stated.span[0] for stated in trace.stated)
                turns.add(entry.turn)
                if len(turns) > LATEST_TURNS:
                    return

    def _counted_from(self, key: str) -> list[str]:
        trace = self._turn(key).trace
        return trace.question.stems if trace and trace.question else []

    def _messages(self, key: str, places: set[int]) -> Iterable[tuple[tuple[int, int], Trace, list[Earlier]]]:
        """The turn, and each spoken correction of its clauses, with its place in the order of the conversation."""
        turn = self._turn(key)
        if turn.said is None or turn.trace is None:
            return
        wanted = [stated for stated in turn.trace.stated if stated.span[0] in places]
        clauses = [self._as_it_stands(key, stated, turn.clauses[stated.span[0]], None) for stated in wanted]
        yield (micros_of(turn.said.at), turn.numbered[0][0]), turn.trace, clauses
        for seq, entry in turn.numbered:
            if is_spoken_correction(entry) and entry.place in places:
                trace = trace_of_correction(entry, turn.said)
                clauses = [self._as_it_stands(key, each, turn.clauses[entry.place], entry) for each in trace.stated]
                yield (entry.recorded, seq), trace, clauses

    def _as_it_stands(self, key: str, stated: Stated, entries: list[Fact], version: Fact | None) -> Earlier:
        """`version` is the spoken correction that gave the clause these words, if one did."""
        since = entries[entries.index(version) + 1 :] if version else entries
        is_ended = any(is_spoken_correction(each) or (each.act == "end" and not each.may_have_ended) for each in since)
        doubt = next((each for each in since if each.act == "end" and each.may_have_ended), None)
        return Earlier(key, stated, is_ended, self._cause_of(doubt) if doubt else None)

    def _cause_of(self, end: Fact) -> Stated | None:
        for cause in filter(None, map(self._stored.get, end.parents)):
            trace = self._turn(cause.turn).trace
            return next((each for each in trace.stated if each.span[0] == cause.place), None) if trace else None
        return None
