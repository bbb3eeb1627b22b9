"""Phrases of one clause that make one time together: "tomorrow I fly at 6pm"."""

from collections.abc import Sequence

from memlab.extractor.english.lexicon.function_words import DETERMINER, SUBJECT
from memlab.extractor.english.phrases.dates import year
from memlab.extractor.english.phrases.offsets import counted_from
from memlab.extractor.english.phrases.ranges import shared_then
from memlab.extractor.english.syntax.spots import Spot
from memlab.extractor.english.syntax.tokens import Word
from memlab.extractor.model import Phrase, Role
from memlab.extractor.times.clock import Clock
from memlab.extractor.times.dates import part_of_whole
from memlab.extractor.times.day_parts import day_then_time
from memlab.extractor.times.when import Family, Recurring, When, derived, narrowed


def joined(words: Sequence[Word], own: list[Spot]) -> list[Spot]:
    """The phrases of a clause, each with those folded in that only add to it."""
    if len(own) < 2:
        return own
    kept: list[Spot] = []
    for each in own:
        if kept and (both := _as_one(words, kept[-1], each)):
            kept[-1] = both
        else:
            kept.append(each)
    for index in reversed(range(len(kept) - 1)):
        between = {word.norm for word in words[kept[index].stop : kept[index + 1].first]}
        if between and between <= {"and", "or", ","} and not kept[index].pin:
            kept[index] = _sharing_a_period(kept[index], kept[index + 1].phrase.when)
    lengths = [
        each
        for each in kept
        if each.phrase.role == Role.FOR
        and (each.phrase.lead or each.before.lemma == "spend")
        and each.first > each.verb.first
        and each.after.norm != "("  # "stuck for a month (85 failures last night)"
        and "after" not in each.norms[max(each.verb.head, 0) : each.first]  # "married after dating for two years"
    ]
    if elapsed := _as_of(kept):
        return elapsed
    starts = [each for each in kept if each.phrase.role in (Role.AT, Role.STARTING) and each.phrase.when]
    if lengths and (since := next((each for each in kept if each.phrase.role == Role.SINCE), None)):
        # "For four years, since 2019" says one thing twice.
        kept.remove(since if since.phrase.needs_event else lengths[0])
        lengths = []
    if len(lengths) == len(starts) == 1:
        kept.remove(lengths[0])
        starts[0].length = lengths[0].phrase.length
    return kept


def _as_of(own: list[Spot]) -> list[Spot] | None:
    """ "Has kept bees for six years as of 2025" counts back from that date, and not on from it."""
    if len(own) != 2 or not own[0].verb.perfect:
        return None
    for lasting, dated in (own, own[::-1]):
        length, when = lasting.phrase.length, dated.phrase.when
        if length and when and lasting.phrase.role in (Role.FOR, Role.SO_FAR) and dated.opening.norm in ("as", "by"):
            start = counted_from(length, "before", when)
            return [dated.with_phrase(Phrase(Role.SINCE, start, lead="since"))] if start else [lasting]
    return None


def in_the_year_of_its_heading(at: Spot) -> None:
    """Under "## 1998", "November" is that year's."""
    heading, when = at.place.heading.strip(), at.phrase.when
    if len(heading) == 4 and heading.isdigit() and when and (dated := part_of_whole(when, year(int(heading)))):
        at.set_phrase(at.phrase._replace(when=dated))


def _sharing_a_period(found: Spot, last: When | None) -> Spot:
    """As in "in June and July 1973", or "Tuesday and Thursday next week"."""
    first = found.phrase.when
    if not (isinstance(first, Recurring) and last):
        return found
    if first.cycle == "week" and last.family == Family.DAY_OF_A_WEEK:
        return found.with_phrase(found.phrase._replace(when=narrowed(first, last)))
    if first.cycle != "year" or last.basis != "explicit":
        return found
    when = derived(
        last, lambda period, scene: first.begun_by(period.guess, scene), grain=first.grain, family=Family.DATE
    )
    return found.with_phrase(found.phrase._replace(when=when))


def _as_one(words: Sequence[Word], one: Spot, other: Spot) -> Spot | None:
    first, second = one.phrase, other.phrase
    if any(word.norm in ("and", "or") for word in words[one.stop : other.first]):
        return None
    if (one.before.norm == "(" and ")" in one.norms[one.stop : other.first]) or (
        one.before.kind == DETERMINER and one.after.is_noun and one.family == Family.NUMERIC
    ):
        return None  # the day belongs to a thing: "the option (27 March) was sold at 10:00"
    if both := _hours_on_a_day(one, other):
        return both
    if first.when is None or second.when is None:
        return None
    if first.needs_event and one.stop - one.first == 1 and second.role == Role.AT and not second.needs_event:
        # "Since the surgery in March" gives its own date.
        near = other.first - one.stop <= 3 and words[one.stop].kind != SUBJECT and first.role != Role.AFTER
        near &= first.role != Role.BEFORE or not words[one.stop].norm.endswith("ing")
        return other.with_phrase(second._replace(role=first.role, lead=first.lead)) if near else None
    if one.last.norm == "ago" and other.first == (one.pin_stop or one.stop) and other.family == Family.WEEKDAY:
        return one  # the weekday of "two years ago on Monday" is no second time
    if isinstance(first.when, Clock) and first.lead and words[one.pin_stop or one.stop].norm == ":":
        return None  # "Agreed at 6pm: we go on Sunday" tells of two times
    for whole, part in ((one, other), (other, one)):
        outer, inner = whole.phrase.when, part.phrase.when
        if whole.phrase.role != Role.AT or outer is None or inner is None or words[whole.stop].norm == "'s":
            continue
        when = day_then_time(outer, inner) if isinstance(inner, Clock) else None
        is_a_label = words[whole.stop].norm == ":" and part.first > whole.stop + 1  # "2025: $900, due 15 April"
        if when is None and part.phrase.role == Role.AT and outer.grain == "year" and whole is one and not is_a_label:
            when = part_of_whole(inner, outer)
        if when:
            return whole.with_phrase(whole.phrase._replace(when=when, role=part.phrase.role))
    return None


def _hours_on_a_day(hours: Spot, day: Spot) -> Spot | None:
    """As in "I work 2-5pm at the shop tomorrow". Hours that follow their day count from it anyway."""
    span, when = hours.phrase.range, day.phrase.when
    if not (span and isinstance(span.first, Clock) and when and when.grain == "day"):
        return None
    dated = (
        shared_then(when, span)
        if day.phrase.role == Role.AT and day.after.norm != "'s" and not day.after.is_noun
        else None
    )
    return day.with_phrase(Phrase(Role.RANGE, range=dated, lead=day.phrase.lead)) if dated else None
