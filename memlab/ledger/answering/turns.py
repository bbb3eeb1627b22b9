"""Stored turns as answering reads them: cut into tellings, each with its fact and its date."""

from bisect import bisect
from collections.abc import Iterable, Iterator
from functools import cached_property

from msgspec.structs import replace

from memlab.extractor import stems_in
from memlab.extractor.asking import Telling, Thing, Turn
from memlab.extractor.searching import date_implied, shares_date
from memlab.ledger.core.answers import Period
from memlab.ledger.core.entries import Fact
from memlab.ledger.core.instants import PAST
from memlab.ledger.recall.dates import own_date, past_day_in
from memlab.ledger.recall.found import text_of_turn, when
from memlab.ledger.recall.shelf import Shelf, period_of
from memlab.ledger.recall.words import ASKED, MAX_SEARCHED, is_a_person, turn_token, words_of
from memlab.temporal import Bound

# A telling is looked for in so many clauses on each side.
NEAR = 4


class StoredTurn:
    """A fact that was written by key is a turn too, and so are the words that a correction gave a clause."""

    def __init__(self, shelf: Shelf, text: str, periods: list[Period]) -> None:
        self._shelf, self._periods, self.first = shelf, periods, periods[0].fact
        self._is_as_said = self.first.from_log and self.first.act != "correct"
        names = stems_in(f"{self.first.subject} {self.first.speaker or ''}")
        self.turn = Turn(text[:MAX_SEARCHED], names, {each.fact.place for each in periods})

    def period_of(self, telling: Telling) -> Period:
        """That of the clause which has most of it, or else of the nearest."""

        def shared(period: Period) -> int:
            return min(telling.stop, period.fact.place + len(period.fact.text)) - max(telling.start, period.fact.place)

        at = bisect(self._periods, telling.start, key=lambda period: period.fact.place)
        return max(self._periods[max(0, at - NEAR) : at + NEAR], key=shared)

    def date_of(self, telling: Telling) -> Bound | None:
        """A fragment, which no rule dates, has the date of the clause beside it: "Malaria again; tested today"."""
        fact = self.period_of(telling).fact
        is_covered = self.is_covered(telling)
        is_read = is_covered and own_date(fact) and not (fact.kind == "plan" and _looks_back(telling))
        words = fact.text if fact.kind == "plan" and is_covered and _looks_back(telling) else telling.text
        if not (is_read or telling.is_intended) and (date := past_day_in(words, fact.said_at)):
            return date
        if is_covered and (date := when(self._shelf, fact)):
            earlier = self._is_either_way(telling) and past_day_in(fact.text, fact.said_at)
            return replace(earlier, latest=date.latest) if earlier else date
        if telling.is_past or telling.verb_at is None or telling.tells_a_result:
            for other in sorted(self._dated, key=lambda other: abs(other.place - telling.start)):
                spans = (other.place, other.place + len(other.text)), (telling.start, telling.stop)
                is_a_heading = self.turn.is_short and len(self._dated) == 1
                is_a_heading &= other.place > telling.start or telling.tells_a_result
                if is_a_heading or shares_date(self.turn.text, *spans):
                    return own_date(other)
            for each in telling.sentence:
                lends_it = each.verb_at is None or (each.is_past and each.start < telling.start)
                if lends_it and not each.is_intended and (date := past_day_in(each.text, fact.said_at)):
                    return date
        return date_implied(telling.text, fact.said_at, is_past=telling.is_past)

    def is_ahead(self, telling: Telling) -> bool:
        """What is dated the day of its telling, with no word of intent, is taken as done: "Dentist today"."""
        fact = self.period_of(telling).fact
        if fact.kind != "plan" or telling.is_past or _looks_back(telling) or not self.is_covered(telling):
            return False
        if self._is_either_way(telling):
            return False
        start = fact.start and fact.start.earliest
        return not (fact.opens.dated and start and start.date() == fact.said_at.date())

    def _is_either_way(self, telling: Telling) -> bool:
        """ "Parkrun Saturday" is of the Saturday before or the one after, and by now both have been."""
        fact = self.period_of(telling).fact
        is_bare = telling.verb_at is None and telling.has_a_bare_weekday and not telling.is_in_progress
        return is_bare and fact.kind == "plan" and fact.opens.dated and fact.opens.latest < self._shelf.view.known

    @cached_property
    def _dated(self) -> list[Fact]:
        return [each.fact for each in self._periods if each.fact.kind != "plan" and own_date(each.fact)]

    def is_covered(self, telling: Telling) -> bool:
        """Whether a clause has any of it. A short fragment is stored in none."""
        fact = self.period_of(telling).fact
        return not self._is_as_said or (fact.place < telling.stop and telling.start < fact.place + len(fact.text))


def _looks_back(telling: Telling) -> bool:
    """In "Migraine on Friday, had to log off", it is the Friday that has been."""
    is_bare = telling.verb_at is None and telling.has_a_bare_weekday and not telling.is_intended
    return is_bare and any(each.is_past for each in telling.following(4))


def turns_having(shelf: Shelf, tokens: Iterable[str], most: int, after: int = PAST) -> Iterator[StoredTurn]:
    """The turns of people that have one of the tokens, the last said first."""
    seen, tokens = set(), list(tokens)
    times = shelf.log.by_seq("recorded", shelf.having(tokens, most=2 * most) if tokens else [])
    seqs = [seq for _, seq in sorted(((at, seq) for seq, at in times if at > after), reverse=True)]
    for _, entry in shelf.fetched(seqs[:most]):
        if not entry.from_log:
            yield from (StoredTurn(shelf, words_of(entry), [period]) for period in shelf.periods(entry))
        elif is_a_person(entry.speaker) and (entry.subject, entry.turn) not in seen:
            seen.add((entry.subject, entry.turn))
            yield from turns_of(shelf, entry)


def turns_of(shelf: Shelf, entry: Fact) -> Iterator[StoredTurn]:
    """What was retracted or reworded is blanked out of its turn."""
    text, facts = text_of_turn(shelf, entry), shelf.clauses_of(entry)
    reworded = [fact for fact in facts if not text.startswith(fact.text, fact.place)]
    as_said = [fact for fact in facts if text.startswith(fact.text, fact.place)]
    places = {fact.place for fact in as_said}
    for old in shelf.turn_of(entry):
        if old.act == "assert" and old.place not in places:
            text = text[: old.place] + " " * len(old.text) + text[old.place + len(old.text) :]
    yield from (StoredTurn(shelf, fact.text, [period_of(fact)]) for fact in reworded)
    if as_said:
        yield StoredTurn(shelf, text, list(map(period_of, as_said)))


def tokens_of(stems: Iterable[str]) -> list[str]:
    """Those of the turns that have any of the stems."""
    return [turn_token(stem, step) for stem in stems if stem.isalnum() for step in range(ASKED + 1)]


def stems_for(things: Iterable[Thing]) -> set[str]:
    return {stem for thing in things for stem in thing.sought()}
