"""The tellings that fit a topic, each with the days on which it may have happened."""

from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from datetime import date, datetime, timedelta
from functools import partial
from itertools import islice
from typing import NamedTuple

from memlab.extractor.asking import (
    FITS,
    Telling,
    Thing,
    Topic,
    agreement,
    fit,
    names_for,
    says_again,
    stems_around,
)
from memlab.ledger.answering.turns import StoredTurn, stems_for, tokens_of, turns_having
from memlab.ledger.core.answers import Period
from memlab.ledger.core.entries import Fact
from memlab.ledger.recall.found import Found
from memlab.ledger.recall.shelf import Shelf
from memlab.temporal import Bound
from memlab.temporal.bound import WITHIN_A_DAY

# A telling that fits this much worse than the best is about something else.
AS_FITTING = 0.86
# What an undated telling keeps of its fit.
UNDATED = 0.8
# In days. One with no date that follows another so soon tells of the same occasion.
RETOLD_WITHIN = 7
# In days. A homecoming after longer is from another trip.
LONGEST_TRIP = 45
# So many of the last turns that have a topic's words are read, and so many tellings taken from each.
MOST_TURNS, MOST_IN_A_TURN = 1000, 12
FEW_TURNS = 32


class Days(NamedTuple):
    """A best guess, and the first and last day that the words allow."""

    guess: date
    first: date
    last: date


class Occasion(NamedTuple):
    """`date` is None where the words give none. One that `is_ahead` was still to come when it was told."""

    period: Period
    telling: Telling
    fit: float
    date: Bound | None
    days: Days
    is_ahead: bool

    @property
    def fact(self) -> Fact:
        return self.period.fact

    @property
    def is_news(self) -> bool:
        return _is_news(self.telling)

    @property
    def found(self) -> Found:
        return Found(self.period, "planned" if self.is_ahead else "holds", self.fit)


def _occasion(stored: StoredTurn, telling: Telling, worth: float) -> Occasion:
    """With no date, news is taken to be of the day on which it was said, and anything else of any day up to it."""
    period, bound = stored.period_of(telling), stored.date_of(telling)
    said = period.fact.said_at.date()
    days = days_of(bound) if bound else Days(said, said if _is_news(telling) else date.min, said)
    return Occasion(period, telling, worth, bound, days, stored.is_ahead(telling))


def _is_news(telling: Telling) -> bool:
    return telling.turn.is_short and (
        telling.is_past or says_again(telling) or bool(telling.deeds) or " now " in telling.line
    )


def days_of(bound: Bound) -> Days:
    """A night belongs to the day on which it began."""
    value = bound.value or bound.latest or datetime.min
    if bound.precision in WITHIN_A_DAY:
        return Days(*[(bound.earliest if bound.precision == "hour" and bound.earliest else value).date()] * 3)
    first = (bound.earliest or value).date()
    last = max(first, (bound.latest - timedelta.resolution).date()) if bound.latest else value.date()
    return Days(min(value.date(), last), first, last)


class Occasions:
    """It reads the last `most` turns that have a topic's words."""

    def __init__(self, shelf: Shelf, most: int = MOST_TURNS) -> None:
        self.shelf, self._most = shelf, most
        self.is_cut_short = False
        """Whether a topic was in more turns than were read, so that its earliest occasions are not known."""
        self._turns: dict[frozenset[str], list[StoredTurn]] = {}
        self._read: dict[str, StoredTurn] = {}

    def best(self, topic: Topic, *, ahead: bool = False) -> list[Occasion]:
        """Those that fit best, once each and in order of time: what happened or, with `ahead`, also what is planned."""
        found = self.scored(topic, partial(fit, is_ahead=ahead), FITS)
        found = [each for each in found if is_within(each, topic) and (ahead or not each.is_ahead)]
        found = [each for each in found if each.date or each.telling.is_past or each.is_news or each.is_ahead]
        # Where one has the very deed, those that only may have it are of something else.
        worths = [each.fit * agreement(topic, each.telling) * (1 if each.date else UNDATED) for each in found]
        found = [each for each, worth in zip(found, worths, strict=True) if worth >= AS_FITTING * max(worths)]
        return once_each([each for each in found if each.fit * agreement(topic, each.telling) >= FITS])

    def touching(self, topic: Topic) -> list[Occasion]:
        """All that have a word of the topic or stand beside one, in order of time."""
        things = (*topic.anchors, *topic.doings, *topic.whom, *topic.verbs)
        stems = {stem for thing in things for stem in thing.sought(loosely=True)}
        turns = {each.first.id: each for each in (*self._lately(stems), *self._about(topic.anchors))}

        def is_touched(telling: Telling) -> bool:
            is_an_event = telling.deeds or telling.is_past or telling.has_a_day
            return not stems.isdisjoint(stems_around(telling) if is_an_event else telling.stems)

        found = [
            _occasion(stored, telling, 0)
            for stored in turns.values()
            if topic.may_be_told_in(stored.turn)
            for telling in islice(filter(is_touched, stored.turn.tellings), MOST_IN_A_TURN)
        ]
        return sorted(found, key=in_time)

    def cued(self, stems: Collection[str]) -> list[Occasion]:
        """Those of the last turns that have one of the stems."""
        told = ((stored, each) for stored in self._lately(stems) for each in stored.turn.tellings)
        return [_occasion(stored, each, 0) for stored, each in told if not each.stems.isdisjoint(stems)]

    def spread(self, topic: Topic) -> dict[Thing, int]:
        """A speaker does not say their own name."""
        whom = () if topic.is_of_a_speaker else topic.whom
        return {thing: self._count(thing) for thing in (*topic.things, *topic.verbs, *whom)}

    def _lately(self, stems: Iterable[str]) -> Iterator[StoredTurn]:
        return self._having(stems, FEW_TURNS)

    def _having(self, stems: Iterable[str], most: int) -> Iterator[StoredTurn]:
        """Each turn is cut into tellings once."""
        return (self._read.setdefault(each.first.id, each) for each in turns_having(self.shelf, tokens_of(stems), most))

    def scored(self, topic: Topic, score: Callable[[Topic, Telling], float], least: float) -> list[Occasion]:
        """In order of time."""

        def fitting(stored: StoredTurn) -> Iterator[tuple[Telling, float]]:
            return ((each, worth) for each in stored.turn.tellings if (worth := score(topic, each)) >= least)

        found = [
            _occasion(stored, telling, worth)
            for stored in self._about(topic.anchors)
            for telling, worth in islice(fitting(stored), MOST_IN_A_TURN)
        ]
        return sorted(found, key=in_time)

    def name_of(self, thing: Thing) -> frozenset[str]:
        """Nothing where several have been given: one may have two sisters."""
        turns = turns_having(self.shelf, tokens_of(thing.sought()), FEW_TURNS)
        names = {name for stored in turns for name in names_for(thing, stored.turn)}
        return frozenset(names if len(names) == 1 else ())

    def _about(self, things: Sequence[Thing]) -> list[StoredTurn]:
        """Where many turns have one of the things, only those that have the rarest are read."""
        stems = frozenset(stems_for(things))
        if stems not in self._turns:
            counts = {thing: self._count(thing) for thing in things}
            if sum(counts.values()) > 2 * FEW_TURNS:
                things = [min(filter(counts.__getitem__, things), key=counts.__getitem__)]
            self.is_cut_short |= sum(counts[thing] for thing in things) > self._most
            self._turns[stems] = list(self._having(stems_for(things), self._most))
        return self._turns[stems]

    def _count(self, thing: Thing) -> int:
        tokens = tokens_of(thing.sought())
        return len(self.shelf.having(tokens, most=4 * MOST_TURNS)) if tokens else 0


def in_time(occasion: Occasion) -> tuple[date, int]:
    return occasion.days.guess, occasion.fact.recorded


def once_each(told: Sequence[Occasion]) -> list[Occasion]:
    """The best telling of each occasion, in order of time."""
    once: list[Occasion] = []
    for each in sorted(told, key=lambda each: (each.date is None, -each.fit, each.days.last - each.days.first)):
        if not any(is_retold(each, other) for other in once):
            once.append(each)
    return sorted(once, key=in_time)


def is_retold(one: Occasion, other: Occasion) -> bool:
    """Two tellings of the same days are of one occasion, and so is one with no date that soon follows another."""
    if one.telling.turn is other.telling.turn and one.date in (None, other.date):
        return True
    if one.date is None:
        apart = (one.fact.said_at.date() - other.fact.said_at.date()).days
        return 0 <= apart <= RETOLD_WITHIN * (not says_again(one.telling))
    return one.days.first <= other.days.last and other.days.first <= one.days.last


def is_within(occasion: Occasion, topic: Topic, *, early_by: int = 0) -> bool:
    days = occasion.days
    is_early = topic.start is not None and (topic.start.date() - days.last).days > early_by
    return not is_early and (topic.end is None or days.first <= (topic.end - timedelta.resolution).date())
