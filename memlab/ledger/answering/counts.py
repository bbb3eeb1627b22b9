"""How many times something happened, or how many things it happened to."""

from datetime import date
from itertools import pairwise
from typing import NamedTuple

from msgspec.structs import replace

from memlab.extractor.asking import (
    Amount,
    Part,
    Thing,
    Topic,
    aboutness,
    agreement,
    amount_in,
    fit,
    is_aside,
    is_in_passing,
    looks_back_on,
    may_stand_for,
    part_in,
    says_again,
)
from memlab.ledger.answering.occasions import FITS, LONGEST_TRIP, WHOLLY, Occasion, Occasions, is_retold, once_each

# With "again" or "another", a telling need be only so much about the topic to count, or to be in doubt.
ABOUT_IT, HARDLY = 0.5, 0.35
# One that fits this well without the head noun may count.
ALMOST = 0.6


class Count(NamedTuple):
    number: int
    rests_on: list[Occasion]


def count_of(occasions: Occasions, topic: Topic, counted: Thing | None, first: date, last: date) -> Count | None:
    """From the day `first` to the day `last`. None where a telling that may or may not count would change it."""
    sure, doubtful = _sorted_out(occasions, topic, counted)
    told = _without_ways_back(topic, once_each(sure))
    doubtful = [each for each in doubtful if not any(is_retold(each, other) for other in sure)]
    doubtful = [each for each in doubtful if each in _without_ways_back(topic, once_each([*told, each]))]
    is_found = any(each.fit >= WHOLLY and agreement(topic, each.telling) >= FITS for each in sure)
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
    return Count(0, told[-1:]) if all(each.telling.turn.is_short for each in told) and not is_mentioned else None


def _can_be_added(told: list[Occasion], amounts: list[Amount]) -> bool:
    """A diary tells each occasion as it comes. Long turns look back at will, so they must date them or give a total."""
    looking_back = [each for each in told if not each.telling.turn.is_short]
    is_one_figure = amounts[-1].is_stated and (amounts[-1].is_a_tally or len(told) == 1)
    return not looking_back or is_one_figure or (len(told) > 1 and all(each.date for each in looking_back))


def _candidates(occasions: Occasions, topic: Topic, counted: Thing | None) -> tuple[list[Occasion], list[Occasion]]:
    """Those that are about the topic, and those that would be if they had its head noun."""
    head = counted if counted in topic.nouns else (topic.nouns or topic.anchors)[-1]
    about = [each for each in occasions.scored(topic, aboutness, HARDLY) if not is_aside(topic, each.telling)]
    about = [each for each in about if each.fit >= ABOUT_IT or says_again(each.telling)]
    headless: list[Occasion] = []
    # If no dated telling has the head noun, the question has put it in its own words.
    if any(each.date and _has(head, each) for each in about):
        headless = [each for each in about if not (_has(head, each) or each.fit >= WHOLLY or says_again(each.telling))]
    about = [each for each in about if each not in headless]
    if topic.nouns and topic.doings:
        bare = occasions.scored(replace(topic, things=topic.doings), aboutness, FITS)
        about += [each._replace(fit=ABOUT_IT) for each in bare if may_stand_for(topic, each.telling)]
    return about, headless


def _sorted_out(occasions: Occasions, topic: Topic, counted: Thing | None) -> tuple[list[Occasion], list[Occasion]]:
    """Those that count, and those that may. Whatever has the head noun and a day is one or the other."""
    about, headless = _candidates(occasions, topic, counted)
    sure: list[Occasion] = []
    doubtful = [each for each in headless if each.date and not each.is_ahead and fit(topic, each.telling) >= ALMOST]
    for each in about:
        telling = each.telling
        amount, agrees = amount_in(topic, counted, telling), agreement(topic, telling)
        is_again = amount.is_another and (telling.is_past or telling.verb_at is None)
        # A test that was passed or failed was sat.
        is_the_deed = agrees >= FITS or (agrees and (is_again or telling.tells_an_outcome))
        if each.is_ahead:
            # "Out fishing Saturday" may be of either Saturday.
            if agrees and telling.has_a_bare_weekday and not telling.is_in_progress:
                doubtful.append(each)
        elif is_again and not agrees:
            doubtful.append(each)
        elif not is_again and looks_back_on(topic, telling):
            continue
        elif agrees and (each.date or amount.is_a_tally or is_again or _is_a_deed(each) or _is_back(topic, each)):
            is_sure = is_the_deed and each.fit >= (ABOUT_IT if is_again else FITS)
            if is_sure or not (telling.doer or is_in_passing(topic, telling)):
                (sure if is_sure else doubtful).append(each)
    return sure, doubtful


def _has(thing: Thing, occasion: Occasion) -> bool:
    return any(thing.presence(each.stems) for each in occasion.telling.sentence)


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
