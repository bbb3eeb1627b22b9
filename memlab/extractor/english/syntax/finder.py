"""Finds the phrases of a sentence by parsing each run of words that the grammar knows."""

from collections.abc import Iterator, Sequence
from datetime import tzinfo
from functools import lru_cache

from memlab.extractor.engine.grammar import Item
from memlab.extractor.engine.joints import CLOSES, OPENS
from memlab.extractor.english.context.evidence import EVIDENCE
from memlab.extractor.english.context.lookalikes import FALSE_ENDS, FALSE_STARTS, LOOKALIKES
from memlab.extractor.english.phrases.grammar import GRAMMAR
from memlab.extractor.english.phrases.ranges import range_in_zone
from memlab.extractor.english.phrases.zones import in_other_zone
from memlab.extractor.english.syntax.spots import Spot, spot
from memlab.extractor.english.syntax.tokens import Word
from memlab.extractor.model import Phrase, Role
from memlab.extractor.times.when import Family
from memlab.temporal.places import zone_of_place

_LISTED = frozenset({Family.MONTH, Family.YEAR, Family.WEEKDAY})
_REGIONS = ("africa", "america", "asia", "atlantic", "australia", "europe", "indian", "pacific")
_SEPARATORS = (",", "and", "or")


@lru_cache(maxsize=2**16)
def phrases_in(norms: tuple[str, ...]) -> list[tuple[int, Item]]:
    return GRAMMAR.parse(norms, "phrase")


def find_phrases(words: Sequence[Word], norms: tuple[str, ...]) -> list[Spot]:
    """`words` is padded."""
    found: list[Spot] = []
    done = 0
    for index in [index for index, word in enumerate(words) if word.cue]:
        if index >= done:
            first, stop, done = run_around(words, index)
            if first < stop:
                _find_in_run(words, norms, first, stop, found)
    return found


def run_around(words: Sequence[Word], index: int) -> tuple[int, int, int]:
    """Of the words that join up with this one, a phrase can have only [first, stop). The third number ends them all.

    `words` ends with one that joins nothing.
    """
    first, done = index, index + 1
    while words[first - 1].allows & words[first].begins:
        first -= 1
    while words[done - 1].allows & words[done].begins:
        done += 1
    stop = done
    while first < stop and not words[first].begins & OPENS:
        first += 1
    while first < stop and not words[stop - 1].allows & CLOSES:
        stop -= 1
    return first, stop, done


def _find_in_run(words: Sequence[Word], norms: tuple[str, ...], offset: int, end: int, found: list[Spot]) -> None:
    items = phrases_in(norms[offset:end])
    for number, (start, item) in enumerate(items, 1):
        first, stop, phrase = offset + start, offset + start + item.size, item.value
        at = spot(words, norms, first, stop).set_phrase(phrase)
        at.rule = item.name
        if found and norms[stop] == ")" and _pins(found[-1], at):
            found[-1].pin, found[-1].pin_stop = phrase, stop + 1
        elif phrase.others:
            found += () if LOOKALIKES.decide(at) else _each_of_a_list(at)
        elif phrase.is_doubtful and found and _continues_a_list(found[-1], at):
            if not LOOKALIKES.decide(at.set_phrase(found[-1].phrase._replace(when=phrase.when))):
                found.append(at)
        elif phrase.is_doubtful and not (phrase.when.leads and EVIDENCE.decide(at)):
            # "I ran 5 on Monday" holds no time of day, but it does hold a day.
            if stop - first > 1 and at.family != Family.HOLIDAY:
                _find_in_run(words, norms, first + 1, stop, found)
        elif stop - first > 1 and (skipped := FALSE_STARTS.decide(at)):
            # What is left may join the words that follow: "(Mar) last night".
            following = offset + items[number][0] if number < len(items) else end
            _find_in_run(words, norms, first + skipped, following, found)
        elif FALSE_ENDS.decide(at):
            _find_in_run(words, norms, first, stop - 1, found)
        elif not LOOKALIKES.decide(at):
            found.append(_in_a_named_zone(at))


def _each_of_a_list(at: Spot) -> Iterator[Spot]:
    """Each day has the words up to the next separator, and the last has the rest."""
    first, phrase = at.first, at.phrase._replace(others=())
    for when in (*at.phrase.others, None):
        stop = next(index for index in range(first, at.stop) if at.norms[index] in _SEPARATORS) if when else at.stop
        day = spot(at.words, at.norms, first, stop).set_phrase(phrase)
        day.rule = at.rule
        yield day
        first, phrase = stop + 1 + (at.norms[stop + 1] in _SEPARATORS), Phrase(Role.AT, when)


def _zone_named_after(at: Spot) -> tuple[tzinfo | None, int]:
    """With its last word: "9am London time", "18:45 Europe/Lisbon". The grammar does not know the names of places."""
    if "time" in at.norms[at.stop + 1 : at.stop + 3]:
        last = at.norms.index("time", at.stop + 1)
        return zone_of_place(" ".join(at.norms[at.stop : last])), last
    if at.later(2).norm == "/" and at.after.norm in _REGIONS:
        return zone_of_place(at.later(3).text.lower().replace("_", " ")), at.stop + 2
    return None, 0


def _in_a_named_zone(at: Spot) -> Spot:
    (zone, last), phrase = _zone_named_after(at), at.phrase
    if zone and phrase.range and (span := range_in_zone(phrase.range, zone)):
        phrase = phrase._replace(range=span)
    elif zone and phrase.when and (when := in_other_zone(phrase.when, zone)):
        phrase = phrase._replace(when=when)
    else:
        return at
    at.stop, at.last, at.after = last + 1, at.words[last], at.words[last + 1]
    return at.set_phrase(phrase)


def _continues_a_list(last: Spot, at: Spot) -> bool:
    """As in "in March or April", where one preposition serves both."""
    return (
        last.family == at.family in _LISTED
        and last.phrase.role in (Role.AT, Role.STARTING)
        and at.norms[last.stop : at.first] in (("and",), ("or",), (",",), (",", "and"))
    )


def _pins(last: Spot, at: Spot) -> bool:
    bracket = at.first - 1 - (at.before.norm == "about")
    if at.norms[bracket] != "(":
        return False
    between = at.norms[last.stop : bracket]
    follows = between in ((), ("'s",)) or (last.phrase.needs_event and len(between) <= 8)
    if (last.phrase.role, last.phrase.lead) == (Role.FOR, None) and at.phrase.role != Role.SINCE:
        return False  # "15 months (Jan 2025 - Mar 2026)" is a length, and then a date
    if at.opening.norm == "up" or "." in at.last.norm or (at.family == Family.YEAR and at.last.norm < "1800"):
        return False  # no pin is written so: "since my training (up to 2021)", "since the release (2.6.27)"
    relative = last.phrase.when is None or last.phrase.when.basis != "explicit"
    return follows and relative and at.is_explicit and last.pin is None
