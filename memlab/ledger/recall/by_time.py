"""Questions that name no more than a time, or a home, a job or a car. Only what bears on that time answers them."""

from collections.abc import Iterator
from itertools import islice

from memlab.extractor import Change, Question, stems_in
from memlab.ledger.core.entries import Fact
from memlab.ledger.core.instants import FUTURE, PAST
from memlab.ledger.recall.found import Found, best_first
from memlab.ledger.recall.ranking import period_tokens
from memlab.ledger.recall.shelf import Shelf
from memlab.ledger.recall.succession import gives_way, is_one_voice
from memlab.ledger.recall.time_filter import Placed, TimeFilter, Window
from memlab.ledger.recall.voices import is_asked_about
from memlab.ledger.recall.words import BY_KEY, PLANNED, TOLD, TURNS, statements_of, words_of
from memlab.ledger.storage import queries

# Facts weighed for each hit that is asked for, and at the least.
WEIGHED_A_HIT, LEAST_WEIGHED = 2, 16
# What a fact scores where it only may bear on the time, and where it has the question's own word: `address` for
# "address" comes before `city`.
INDIRECT, EXACT = 0.8, 1.1
# A period in which so many facts turn has enough to choose from.
BUSY = 128


class ByTime:
    """`names` are the stems of the question that name a subject or a speaker."""

    def __init__(self, shelf: Shelf, question: Question, window: Window, now: int, names: set[str]) -> None:
        self._shelf, self._question, self._window, self._names = shelf, question, window, names
        self._filter = TimeFilter(question, window, now, shelf.read)
        self._stems = {term.stem for term in question.terms if term.situation}
        self._tokens = sorted({term.situation for term in question.terms if term.situation})

    def is_told(self) -> bool:
        """Whether anything at all tells of the situation."""
        return bool(self._shelf.having(self._tokens, most=1))

    def found(self, limit: int) -> list[Found]:
        weighed = islice(self._bearing(), max(LEAST_WEIGHED, WEIGHED_A_HIT * limit))
        found = best_first(list(weighed), self._window)
        if not self._tokens or self._window.asks not in ("now", "then"):
            return found
        return [each for each in found if not any(self._outdoes(other, each) for other in found)]

    def _bearing(self) -> Iterator[Found]:
        for _, entry in self._shelf.fetched(self._candidates()):
            if not (self._filter.may_bear(entry) and is_asked_about(entry, self._question, self._names)):
                continue
            for period in self._shelf.periods(entry):
                if placed := self._filter.place(period) or self._as_news(period.fact):
                    is_exact = not (entry.from_log or self._stems.isdisjoint(stems_in(words_of(entry))))
                    score = (1 if placed.direct else INDIRECT) * (EXACT if is_exact else 1)
                    yield Found(period, placed.status, score, placed.direct)

    def _candidates(self) -> list[int]:
        """The nearest to the time asked about come first."""
        shelf, window = self._shelf, self._window
        first, last = window.widest if window.asks in ("then", "changes") else (PAST, FUTURE)
        if self._tokens:
            seqs = shelf.having(self._tokens)
        elif window.asks == "ahead":
            seqs = shelf.having([PLANNED, BY_KEY])
        elif len(seqs := self._of_a_busy_period()) >= BUSY:
            ends = shelf.log.rows(queries.ENDS_BETWEEN, {"first": first, "last": last})
            seqs += shelf.without_others([seq for seq, subject in ends if shelf.subject in (None, subject)])
        else:
            query = queries.turning if shelf.subject is None else queries.turning_of_subject
            rows = shelf.log.select(query, shelf.view, first=first, last=last, subject=shelf.subject)
            seqs = shelf.without_others([seq for (seq,) in rows])
        times = shelf.log.by_seq("CASE WHEN standing = 1 THEN at ELSE earliest END, recorded", seqs)
        starts = {seq: recorded if start == PAST else start for seq, start, recorded in times}
        return sorted(starts, key=lambda seq: (starts[seq] > window.last, abs(starts[seq] - window.focus), -seq))

    def _of_a_busy_period(self) -> list[int]:
        """By the search index, which knows only best guesses. A quiet period also needs what only may lie in it."""
        kinds = (TURNS, TOLD) if self._window.asks == "then" else (TURNS,)
        tokens = [kind + token for kind in kinds for token in period_tokens(self._window)]
        return self._shelf.having(tokens, most=8 * BUSY) if tokens else []

    def _as_news(self, fact: Fact) -> Placed | None:
        """With no date, a new manager is still a change by the time that it was told."""
        window = self._window
        is_told_then = (
            window.asks == "changes" and not fact.opens.dated and window.first <= fact.recorded <= window.last
        )
        return Placed("possibly", True) if is_told_then and self._shelf.has_ended_another(fact) else None

    def _outdoes(self, other: Found, found: Found) -> bool:
        """A report gives way to one that is surer of the time asked about, unless it is of another spell."""
        one, two, window = other.fact, found.fact, self._window
        if not is_one_voice(one, two):
            return False
        is_earlier = window.asks == "then" and one.kind != "plan" and two.opens.at <= min(window.last, one.opens.at - 1)
        is_memory = not two.opens.dated and any(each.change is Change.HELD for each in statements_of(two))
        is_later = two.kind == "event" and two.opens.at > one.recorded and not is_memory
        is_surer = other.direct and not found.direct and not is_later and not (is_earlier and two.stops > window.first)
        return is_surer or gives_way(found, other, window)
