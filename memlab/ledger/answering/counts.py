"""How many times something happened, or how many things it happened to."""

from datetime import date
from itertools import pairwise
from typing import NamedTuple

from memlab.extractor.asking import (
    FITS,
    WHOLLY,
    Amount,
    Part,
    Standing,
    Thing,
    Topic,
    agreement,
    amount_in,
    fit,
    is_plainly_told,
    part_in,
    place_of,
    says_again,
    standing_of,
)
from memlab.ledger.answering.occasions import LONGEST_TRIP, Occasion, Occasions, is_retold, once_each


class Count(NamedTuple):
    number: int
    rests_on: list[Occasion]


def count_of(occasions: Occasions, topic: Topic, counted: Thing | None, first: date, last: date) -> Count | None:
    """From the day `first` to the day `last`. None where a telling that may or may not count would change it."""
    topic = occasions.as_told(topic)
    sure, doubtful = _sorted_out(occasions, topic, counted)
    told = _without_ways_back(topic, once_each(sure))
    doubtful = [each for each in doubtful if not any(is_retold(each, other) for other in sure)]
    doubtful = [each for each in doubtful if each in _without_ways_back(topic, once_each([*told, each]))]
    is_found = any(each.fit >= WHOLLY and agreement(topic, each.telling) >= FITS for each in sure)
    is_found = is_found or (len(told) > 1 and bool(topic.qualifiers))
    if figure := _one_figure(topic, counted, told, sure):
        return Count(figure, told) if first <= told[0].days.guess <= last else None
    if len(told) == 1 and not any(is_plainly_told(topic, each.telling) for each in sure):
        return None
    if not is_found or any(first <= each.days.guess <= last for each in doubtful):
        return None
    if not _can_be_added(told, [amount_in(topic, counted, each.telling) for each in told]):
        return None
    within = [each for each in told if first <= each.days.guess <= last]
    is_whole, number, so_far = within[:1] == told[:1], 0, 0
    if is_whole and says_again(told[0].telling) and first == date.min:
        return None
    for each in told:
        amount = amount_in(topic, counted, each.telling)
        if each in within and (amount.added is None or (not is_whole and (amount.total or 0) > so_far + 1)):
            return None
        added = max(amount.added or 0, (amount.total or 0) - so_far)
        so_far, number = so_far + added, number + added * (each in within)
    if within:
        return Count(number, within)
    is_mentioned = any(first <= each.days.guess <= last for each in occasions.scored(topic, fit, FITS))
    # Silence says something only from one who does tell of such occasions.
    is_a_record = sum(each.date is not None for each in told) > 1 and all(each.telling.turn.is_short for each in told)
    return Count(0, told[-1:]) if is_a_record and not is_mentioned else None


def _one_figure(topic: Topic, counted: Thing | None, told: list[Occasion], sure: list[Occasion]) -> int | None:
    """ "How many guests were at the party?" asks for the number that was given for one occasion."""
    amounts = [amount_in(topic, counted, each.telling) for each in sure]
    figures = {each.added for each in amounts if each.is_stated}
    is_of_one = len(told) == 1 and counted is not None and topic.names_an_occasion
    return figures.pop() if is_of_one and len(figures) == 1 and max(each.fit for each in sure) >= WHOLLY else None


def _can_be_added(told: list[Occasion], amounts: list[Amount]) -> bool:
    """A diary tells each occasion as it comes. Long turns look back at will, so they must date them or give a total."""
    looking_back = [each for each in told if not each.telling.turn.is_short]
    is_one_figure = amounts[-1].is_stated and (amounts[-1].is_a_tally or len(told) == 1)
    return not looking_back or is_one_figure or (len(told) > 1 and all(each.date for each in looking_back))


def _sorted_out(occasions: Occasions, topic: Topic, counted: Thing | None) -> tuple[list[Occasion], list[Occasion]]:
    """Those that count, and those that may."""
    found: dict[Standing, list[Occasion]] = {standing: [] for standing in Standing}
    for each in occasions.touching(topic):
        telling = each.telling
        amount = amount_in(topic, counted, telling)
        is_again = amount.is_another and (telling.is_past or telling.verb_at is None)
        standing = standing_of(topic, counted, telling, is_again=is_again)
        if each.is_ahead:
            # "Out fishing Saturday" may be of either Saturday.
            if standing is Standing.COUNTS and telling.has_a_bare_weekday and not telling.is_in_progress:
                found[Standing.IN_DOUBT].append(each)
        elif each.date or amount.is_a_tally or is_again or _is_a_deed(each) or _is_back(topic, each):
            found[standing].append(each)
        elif standing is Standing.COUNTS and telling.has_a_day:
            found[Standing.IN_DOUBT].append(each)
    sure = found[Standing.COUNTS]
    told_so = [each for each in sure if not topic.doings and each.fit >= WHOLLY]
    return sure, found[Standing.IN_DOUBT] + [
        each for each in occasions.echoing(told_so) if each.date and place_of(topic, each.telling) is None
    ]


def _is_a_deed(occasion: Occasion) -> bool:
    """ "The gym was packed" is no further visit, and nor is a habit."""
    return occasion.telling.is_past and not occasion.telling.is_a_remark


def _is_back(topic: Topic, occasion: Occasion) -> bool:
    return occasion.is_news and part_in(topic, occasion.telling) is Part.HOMECOMING


def _without_ways_back(topic: Topic, told: list[Occasion]) -> list[Occasion]:
    """Flying out and flying home are one trip, and a start and its end are one spell."""

    def is_the_way_back(out: Occasion, back: Occasion) -> bool:
        is_soon = (back.days.guess - out.days.guess).days <= LONGEST_TRIP
        went, came = (part_in(topic, each.telling) for each in (out, back))
        is_back = came is Part.HOMECOMING and not amount_in(topic, None, back.telling).is_another
        return is_soon and is_back and went is not Part.HOMECOMING

    return [each for out, each in pairwise([None, *told]) if each and not (out and is_the_way_back(out, each))]
