"""How many times something happened, or how many things it happened to."""

from collections import defaultdict
from collections.abc import Sequence
from datetime import date
from functools import cache
from itertools import pairwise

from memlab.extractor.asking import (
    Amount,
    Inquiry,
    Signs,
    Topic,
    amount_in,
    is_a_homecoming,
    is_plainly_told,
    looks_back,
    place_of,
    replies,
    says_again,
    shown,
)
from memlab.ledger.answering.candidates import candidates, choice_of, none_of
from memlab.ledger.answering.occasions import LONGEST_TRIP, Days, Occasion, Occasions, once_each
from memlab.ledger.answering.weighing import Draft, Option, Outcome, Puzzle


class Counting:
    """Each day that a turn tells of is one choice. A second topic is the event from which or up to which it counts."""

    def __init__(self, occasions: Occasions, inquiry: Inquiry, topics: Sequence[Topic]) -> None:
        self._occasions, self._inquiry, (self._topic, *self._bounds) = occasions, inquiry, topics
        self._long_turns = set[str]()
        self._amount = cache(lambda telling: amount_in(self._topic, inquiry.counted, telling))

    def puzzle(self) -> Puzzle[Occasion]:
        by_turn = defaultdict[str, list[Option[Occasion]]](list)
        for each, signs in candidates(self._occasions, self._topic, "count"):
            telling, amount = each.telling, self._amount(each.telling)
            if looks_back(self._topic, telling):
                continue
            by_turn[each.fact.turn].append(Option({**signs, **self._signs_of(each)}, each, (each.days, amount)))
            if telling.is_past and not telling.turn.is_short and place_of(self._topic, telling) is not None:
                self._long_turns.add(each.fact.turn)
        bounds = [choice_of(self._occasions, each, "beside") for each in self._bounds]
        none = none_of(self._occasions, self._topic, "count")
        days = [[none, *day] for options in by_turn.values() for day in self._by_day(options)]
        return Puzzle(bounds + days, self._outcome)

    def _signs_of(self, occasion: Occasion) -> Signs:
        amount, counted = self._amount(occasion.telling), self._inquiry.counted
        return shown(
            {
                "gives its number": amount.is_stated,
                "gives a number of things": amount.is_stated and counted is not None,
                "gives no number": amount.added is None,
                "is a tally": amount.is_a_tally,
                "is another": amount.is_another,
                "lacks what is counted": counted is not None and not counted.presence(occasion.telling.stems),
            }
        )

    def _by_day(self, options: list[Option[Occasion]]) -> list[list[Option[Occasion]]]:
        """A turn tells of a second occasion only in a piece that names it, and gives it a day of its own."""
        days = defaultdict[Days | None, list[Option[Occasion]]](list)
        for option in options:
            each = option.taken
            is_named = each and (place_of(self._topic, each.telling) is not None or says_again(each.telling))
            days[each.days if each and each.date and is_named else None].append(option)
        rest = days.pop(None, [])
        first, *others = list(days.values()) or [[]]
        return [first + rest, *others]

    def _outcome(self, taken: Sequence[Occasion | None]) -> Outcome:
        topic, bounds = self._topic, [each for each in taken[: len(self._bounds)] if each]
        chosen = [each for each in taken[len(self._bounds) :] if each]
        told = self._without_ways_back(once := once_each(chosen))
        if not told or len(bounds) < len(self._bounds):
            return Outcome(None, {"no occasion": not told})
        first = topic.start.date() if topic.start else date.min
        last = (topic.end - topic.end.resolution).date() if topic.end else date.max
        for event in bounds:
            day, step = event.days.guess, date.resolution
            first, last = (first, day - step) if self._inquiry.precedes else (day + step, last)
        within = [each for each in told if first <= each.days.guess <= last]
        amounts = [self._amount(each.telling) for each in told]
        signs = {
            "one occasion": len(told) == 1,
            "one occasion, with its number": len(told) == 1 and amounts[0].is_stated,
            "one occasion is named": len(told) == 1 and topic.names_an_occasion,
            "adds nothing": len(chosen) - len(once) + sum(each.is_a_tally for each in amounts),
            "one thing, with no number": len(told) == 1 and bool(self._inquiry.counted) and not amounts[0].is_stated,
            "none in the period": not within,
            "the first says again": says_again(told[0].telling),
            "best share of an occasion": max(each.fit for each in told),
        }
        number = _sum_of(told, amounts, within) if _can_be_added(told, amounts) else None
        # Long turns tell of one occasion many times and in many words, which the weights have not learnt to tell apart.
        is_one_figure = len(told) == 1 and amounts[0].is_stated and topic.names_an_occasion
        is_partial = not (is_one_figure or self._long_turns <= {each.fact.turn for each in chosen})
        is_alone = len(told) == 1 and not any(is_plainly_told(topic, each.telling) for each in chosen)
        if number is None or is_partial or is_alone or (says_again(told[0].telling) and first == date.min):
            return Outcome(None, signs)
        is_sure = all(each.date and first <= each.days.first and each.days.last <= last for each in within)
        text = replies.say_count(number, of_things=self._inquiry.counted is not None)
        return Outcome(Draft(text, number, [each.found for each in (within or told[-1:]) + bounds], is_sure), signs)

    def _without_ways_back(self, told: list[Occasion]) -> list[Occasion]:
        """Flying out and flying home are one trip, and a start and its end are one spell."""

        def is_the_way_back(out: Occasion, back: Occasion) -> bool:
            is_soon = (back.days.guess - out.days.guess).days <= LONGEST_TRIP
            is_back = is_a_homecoming(back.telling) and not self._amount(back.telling).is_another
            return is_soon and is_back and not is_a_homecoming(out.telling)

        return [each for out, each in pairwise([None, *told]) if each and not (out and is_the_way_back(out, each))]


def _sum_of(told: list[Occasion], amounts: list[Amount], within: list[Occasion]) -> int | None:
    if not within:
        # Silence says something only from one who does tell of such occasions.
        is_a_record = sum(each.date is not None for each in told) > 1
        return 0 if is_a_record and all(each.telling.turn.is_short for each in told) else None
    number = so_far = 0
    for each, amount in zip(told, amounts, strict=True):
        is_within = within[0].days.guess <= each.days.guess <= within[-1].days.guess
        has_a_gap = within[0] is not told[0] and (amount.total or 0) > so_far + 1
        if is_within and (amount.added is None or has_a_gap):
            return None
        added = max(amount.added or 0, (amount.total or 0) - so_far)
        so_far, number = so_far + added, number + added * is_within
    return number


def _can_be_added(told: list[Occasion], amounts: list[Amount]) -> bool:
    """A diary tells each occasion as it comes. Long turns look back at will, so they must date them or give a total."""
    looking_back = [each for each in told if not each.telling.turn.is_short]
    is_one_figure = amounts[-1].is_stated and (amounts[-1].is_a_tally or len(told) == 1)
    return not looking_back or is_one_figure or (len(told) > 1 and all(each.date for each in looking_back))
