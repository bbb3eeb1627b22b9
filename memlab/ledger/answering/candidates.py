"""The tellings that may be a topic's event, or its start or its end, each with its signs."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from math import log1p
from typing import Literal, NamedTuple

from memlab.extractor.asking import (
    CUES_OF_AN_END,
    FITS,
    FULLY,
    Signs,
    Topic,
    fit,
    is_told,
    matter_of,
    share_of,
    shown,
    signs_of_event,
    signs_of_phase,
    stems_around,
    tells_an_end,
    verb_of,
)
from memlab.ledger.answering.occasions import FEW_TURNS, Occasion, Occasions, is_within
from memlab.ledger.answering.weighing import Option

# A question may ask about one event `alone`, or take it for granted `beside` another. What has a `start` and an `end`
# has lasted, and what is `going on` has only a start. A `count` is of any number of them.
Role = Literal["alone", "beside", "start", "end", "going on", "count"]

_PHASES = {"start": "start", "going on": "start", "end": "end"}
# Shares that differ by less are as good as each other.
AS_GOOD = 0.1


class _Standing(NamedTuple):
    """How much of the topic a turn has, and whether it plainly tells of it, or of its end."""

    share: float = 0
    fits: bool = False
    ends: bool = False


def choice_of(occasions: Occasions, topic: Topic, role: Role) -> list[Option[Occasion]]:
    options = [Option(signs, each, (each.fact.turn, each.days)) for each, signs in candidates(occasions, topic, role)]
    return [none_of(occasions, topic, role), *options]


def none_of(occasions: Occasions, topic: Topic, role: Role) -> Option[Occasion]:
    spread = occasions.spread(topic)
    signs = {"none": 1, "none, a noun is unheard": any(not spread[each] for each in topic.nouns)}
    return Option(_for(role, signs))


def candidates(occasions: Occasions, topic: Topic, role: Role) -> Iterator[tuple[Occasion, Signs]]:
    """The `fit` of each is the share of the topic's words that are around it."""
    spread = occasions.spread(topic)
    found = [each._replace(fit=share_of(spread, stems_around(each.telling))) for each in occasions.touching(topic)]
    best = max((each.fit for each in found), default=0)
    leading = [each.telling for each in found if each.fit >= best - AS_GOOD][-FEW_TURNS:]
    # "DJ'd a wedding" may be a gig, after "DJ'd my first gig".
    verbs = frozenset().union(*(verb_of(each) for each in leading if fit(topic, each) >= FITS))
    cues, known = (
        CUES_OF_AN_END if role == "end" else verbs if role == "count" else (),
        {each.telling for each in found},
    )
    found += [
        each for each in occasions.cued(cues) if each.telling not in known and topic.may_be_told_in(each.telling.turn)
    ]
    asked = frozenset().union(*(each.sought(loosely=True) for each in spread))
    matters = {each.turn: matter_of(each) - asked for each in leading}
    turns = _standings(topic, found) if role != "count" else {}
    dated = {each.telling.turn for each in found if each.date}
    for each in found:
        telling = each.telling
        others = frozenset().union(*(matter for turn, matter in matters.items() if turn is not telling.turn))
        is_done = not each.is_ahead and bool(each.date or each.is_news) and is_told(topic, telling)
        signs = {
            **signs_of_event(topic, spread, telling),
            **(_of_its_place(topic, role, each, turns) if turns else {}),
            "share of the best": each.fit / (best or 1),
            "short of the best": best - each.fit,
            "has the verb of another": bool(verb_of(telling) & verbs & others),
            "has a word of another": bool(matter_of(telling) & others),
            "dated": each.date is not None,
            "undated beside a dated piece": not each.date and telling.turn in dated,
            "ahead": each.is_ahead,
            "outside the period": role != "count" and not is_within(each, topic),
            "done": is_done,
            "plainly done": is_done and fit(topic, telling) >= FULLY,
            "a day of its own, and no word": each.date is not None and not share_of(spread, telling.stems),
            "done, as good as the best": is_done and each.fit >= best - AS_GOOD > 0,
            "done, half of the best": is_done and best - AS_GOOD > each.fit >= best / 3,
        }
        yield each, {**_for(role, signs), **signs_of_phase(topic, telling, _PHASES.get(role))}


def _standings(topic: Topic, found: Sequence[Occasion]) -> dict[int, _Standing]:
    """By when each turn was said."""
    turns = defaultdict[int, _Standing](_Standing)
    for each in found:
        share, fits, ends = turns[each.fact.recorded]
        turns[each.fact.recorded] = _Standing(
            max(share, each.fit), fits or fit(topic, each.telling) >= FITS, ends or tells_an_end(topic, each.telling)
        )
    return turns


def _of_its_place(topic: Topic, role: Role, own: Occasion, turns: Mapping[int, _Standing]) -> Signs:
    """Among the other turns that have as much of the topic."""
    rivals = {said: each for said, each in turns.items() if each.share >= own.fit - AS_GOOD}
    earlier = [each for said, each in rivals.items() if said < own.fact.recorded]
    later = [each for said, each in rivals.items() if said > own.fact.recorded]
    # Of two plain tellings, neither is meant more than the other unless the question says so.
    is_a_tie = role == "beside" and not topic.pick and turns[own.fact.recorded].fits
    is_a_tie = is_a_tie and any(each.fits for each in earlier + later)
    signs = {
        "turns before": log1p(len(earlier)),
        "turns after": log1p(len(later)),
        "fitting turns before": log1p(sum(each.fits for each in earlier)),
        "fitting turns after": log1p(sum(each.fits for each in later)),
    }
    signs |= {f"{name}, {topic.pick} is asked": value for name, value in signs.items() if topic.pick}
    signs |= {"no rival": not (earlier or later), "first heard of": not earlier}
    return {
        **({"one of several that fit": 1} if is_a_tie else signs),
        "first heard of, a coming": not earlier and topic.is_a_coming,
        "ended later": any(each.ends for each in later),
    }


def _for(role: Role, signs: Signs) -> Signs:
    """A sign has one weight for all roles, and a further one for each."""
    signs = shown(signs)
    return signs | {f"{role}: {name}": value for name, value in signs.items()}
