"""When something that lasts began and ended."""

from itertools import pairwise
from typing import NamedTuple

from memlab.extractor.asking import (
    FITS,
    MAY_FIT,
    Part,
    Topic,
    aboutness,
    fit,
    homecoming_of,
    is_a_move,
    is_from_elsewhere,
    is_of_a_namesake,
    move_of,
    names_no_other,
    part_in,
    place_of,
)
from memlab.ledger.answering.occasions import AS_FITTING, LONGEST_TRIP, Occasion, Occasions, is_within, once_each
from memlab.ledger.core.instants import FUTURE

# An end often has fewer of the words: "Finished training", for the training at Acme.
ENDS_IT = 0.3
SHORTLY = 14

_STARTS = (Part.START, Part.JOURNEY)
_ENDS = (Part.END, Part.HOMECOMING)


class Spell(NamedTuple):
    start: Occasion
    end: Occasion | None

    @property
    def is_over(self) -> bool:
        """By its own words, or by the ledger's link from a later turn, as a move ends the last home."""
        fact = self.start.fact
        return bool(self.end and self.end.fit >= FITS) or fact.recorded < fact.stops < FUTURE


class Spells:
    """Those of one topic, from all that is told of its things, whatever was done to them."""

    def __init__(self, occasions: Occasions, topic: Topic) -> None:
        self._occasions, self._topic = occasions, topic
        told = [
            each
            for each in occasions.scored(topic, aboutness, ENDS_IT if topic.things else AS_FITTING)
            if not each.is_ahead
        ]
        if len(topic.things) > 1:
            bare = occasions.scored(topic.by_its_head(), aboutness, FITS)
            bare = [each for each in bare if not each.is_ahead and names_no_other(topic, each.telling)]
            told += [each._replace(fit=ENDS_IT) for each in bare]
        self._told = [(each, part_in(topic, each.telling)) for each in told if each.date or each.is_news]
        self._mentions = [each for each in told if each.fit >= FITS]

    def all(self) -> list[Spell]:
        """What was started again after it ended is another spell."""
        starts, ends = self._playing(_STARTS, MAY_FIT), self._playing(_ENDS, ENDS_IT)
        # A stay "over Easter" may begin before it.
        starts = [each for each in starts if is_within(each, self._topic)] or [
            each for each in starts if is_within(each, self._topic, early_by=SHORTLY)
        ]
        starts = [each for each in starts if each.date and each.fit >= FITS] or starts
        best = max((each.fit for each in starts), default=0)
        starts = [each for each in starts if each.fit >= AS_FITTING * best]
        starts = starts[:1] + [
            start
            for before, start in pairwise(starts)
            if any(before.days.guess < end.days.guess < start.days.guess for end in ends)
        ]
        return [Spell(start, self._end_of(start)) for start in starts]

    def told_only_at_its_ends(self) -> Spell | None:
        """With no word of starting, it runs from the first that was told of it: "Cut the squares for a quilt"."""
        dated = once_each([each for each, part in self._told if each.fit >= MAY_FIT and part is not Part.MISHAP])
        if len(dated) < 2 or any(each.fact.recorded < dated[0].fact.recorded for each in self._mentions):
            return None
        is_an_end = any(each is dated[0] and part in _ENDS for each, part in self._told)
        return None if is_an_end or not (end := self._end_of(dated[0])) else Spell(dated[0], end)

    def wait(self) -> Spell | None:
        """ "How long did the parcel take to arrive?" runs from its ordering, or the one other thing done about it."""
        done = self._occasions.best(self._topic) if self._topic.deed else []
        requests = self._playing((Part.REQUEST,), MAY_FIT)
        if not done and requests:
            outcomes = self._playing((*_STARTS, Part.HOMECOMING, Part.OUTCOME), MAY_FIT)
            outcomes = [each for each in outcomes if not is_of_a_namesake(self._topic, each.telling)]
            done = [each for each in outcomes if each.days.first > requests[0].days.last][:1]
        if len(done) != 1:
            return None
        earlier = [each for each in requests if each.days.last < done[0].days.first][-1:] or once_each(
            [each for each, _ in self._told if each.fit >= MAY_FIT and each.days.last < done[0].days.first]
        )
        return Spell(earlier[0], done[0]) if len(earlier) == 1 else None

    def _playing(self, parts: tuple[Part, ...], least: float) -> list[Occasion]:
        return once_each([each for each, part in self._told if part in parts and each.fit >= least])

    def _end_of(self, start: Occasion) -> Occasion | None:
        is_away = part_in(self._topic, start.telling) is Part.JOURNEY or self._topic.is_an_absence
        for parts, least in ((_ENDS, ENDS_IT), ((Part.HANDOVER,), MAY_FIT)):
            later = [each for each in self._playing(parts, least) if each.days.guess > start.days.guess]
            later = [each for each in later if is_away or not self._is_only_a_homecoming(each)]
            # One sending does not end another.
            later = [each for each in later if each.telling.deeds != start.telling.deeds]
            if ends := [each for each in later if each.telling.turn is not start.telling.turn or each.date]:
                return next(each for each in ends if each.fit >= AS_FITTING * max(other.fit for other in ends))
        return None

    def _is_only_a_homecoming(self, end: Occasion) -> bool:
        """It does not name the topic, so it can end only a time away."""
        return place_of(self._topic, end.telling) is None and part_in(self._topic, end.telling) is Part.HOMECOMING

    def leaving_after(self, start: Occasion) -> Occasion | None:
        """A stay ends at the next homecoming, and a home at the next move. Neither need say from where."""
        if is_a_move(start.telling):
            moves = self._occasions.scored(move_of(self._topic), fit, FITS)
            moves = [each for each in moves if is_a_move(each.telling) and not each.is_ahead]
            return next((each for each in moves if each.days.first > start.days.last), None)
        if part_in(self._topic, start.telling) is not Part.JOURNEY:
            return None
        found = self._occasions.scored(homecoming_of(self._topic), fit, FITS)
        later = [each for each in found if not each.is_ahead and each.days.guess > start.days.guess]
        later = [each for each in later[:1] if (each.days.guess - start.days.guess).days <= LONGEST_TRIP]
        return next((each for each in later if not is_from_elsewhere(each.telling)), None)
