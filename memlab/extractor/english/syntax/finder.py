"""Finds the phrases of a sentence by parsing each run of words that the grammar knows."""

from collections.abc import Sequence
from functools import lru_cache

from msgspec import Struct

from memlab.extractor.engine.grammar import Item
from memlab.extractor.english.context.lookalikes import false_start, is_lookalike, stands_alone
from memlab.extractor.english.phrases.clock import in_other_zone
from memlab.extractor.english.phrases.grammar import GRAMMAR
from memlab.extractor.english.phrases.ranges import range_in_zone
from memlab.extractor.english.syntax.tokens import Word
from memlab.extractor.model import NamedEvent, Phrase, Role
from memlab.extractor.times.durations import Duration
from memlab.extractor.times.when import Family
from memlab.temporal.calendar import zone_of_place


class Found(Struct, gc=False):
    """Tokens [first, stop). A date pinned to the phrase in brackets is `pin`, and runs on to `pin_stop`.

    `event` is the one that it counts from, and `length` how long it is said to last.
    """

    first: int
    stop: int
    phrase: Phrase
    rule: str
    pin: Phrase | None = None
    pin_stop: int = 0
    event: NamedEvent | None = None
    length: Duration | None = None

    @property
    def home(self) -> int:
        """A token of the clause that the phrase dates. "Since we moved" dates the clause beside its own."""
        if self.event is None or not self.event.is_clause:
            return self.first
        return self.first - 1 if self.first > 1 else (self.pin_stop or self.event.stop) + 1


@lru_cache(maxsize=2**16)
def _parse(norms: tuple[str, ...]) -> list[tuple[int, Item]]:
    return GRAMMAR.parse(norms, "phrase")


def find_phrases(words: Sequence[Word], norms: tuple[str, ...]) -> list[Found]:
    """`words` is padded."""
    found: list[Found] = []
    done = 0
    for index in [index for index, word in enumerate(words) if word.cue]:
        if index >= done and words[index].timely:
            first, done = index, index + 1
            while words[first - 1].timely:
                first -= 1
            while words[done].timely:
                done += 1
            _find_in_run(words, norms, first, done, found)
    return found


def _find_in_run(words: Sequence[Word], norms: tuple[str, ...], offset: int, end: int, found: list[Found]) -> None:
    for start, item in _parse(norms[offset:end]):
        first, stop, phrase = offset + start, offset + item.stop, item.value
        if found and norms[first - 1] == "(" and norms[stop] == ")" and _pins(found[-1], first, phrase, norms):
            found[-1].pin, found[-1].pin_stop = phrase, stop + 1
        elif phrase.is_doubtful and found and _continues_a_list(found[-1], first, phrase, norms):
            if not is_lookalike(words, first, stop, listed := found[-1].phrase._replace(when=phrase.when)):
                found.append(Found(first, stop, listed, item.name))
        elif phrase.is_doubtful and not stands_alone(words, first, stop, phrase):
            # "I ran 5 on Monday" holds no time of day, but it does hold a day.
            if stop - first > 1 and not (phrase.when and phrase.when.family == Family.HOLIDAY):
                _find_in_run(words, norms, first + 1, stop, found)
        elif skipped := false_start(words, first, phrase):
            _find_in_run(words, norms, first + skipped, stop, found)
        elif not is_lookalike(words, first, stop, phrase):
            found.append(Found(first, stop, phrase, item.name))
            if "time" in norms[stop + 1 : stop + 3]:
                _take_a_places_zone(found[-1], norms)


def _take_a_places_zone(found: Found, norms: tuple[str, ...]) -> None:
    """As in "9am London time". The grammar does not know the names of places."""
    stop, phrase = norms.index("time", found.stop + 1), found.phrase
    if (zone := zone_of_place(" ".join(norms[found.stop : stop]))) is None:
        return
    if phrase.range and (span := range_in_zone(phrase.range, zone)):
        found.phrase, found.stop = phrase._replace(range=span), stop + 1
    elif phrase.when and (when := in_other_zone(phrase.when, zone)):
        found.phrase, found.stop = phrase._replace(when=when), stop + 1


def _continues_a_list(last: Found, first: int, phrase: Phrase, norms: tuple[str, ...]) -> bool:
    """As in "in March or April", where one preposition serves both."""
    one, other = last.phrase.when, phrase.when
    alike = (
        one is not None
        and other is not None
        and one.family == other.family in (Family.MONTH, Family.YEAR, Family.WEEKDAY)
    )
    return (
        alike
        and last.phrase.role in (Role.AT, Role.STARTING)
        and norms[last.stop : first] in (("and",), ("or",), (",",), (",", "and"))
    )


def _pins(last: Found, first: int, phrase: Phrase, norms: tuple[str, ...]) -> bool:
    when = phrase.range.first if phrase.range else phrase.when
    between = norms[last.stop : first - 1]
    follows = between in ((), ("'s",)) or (last.phrase.needs_event and len(between) <= 8)
    relative = last.phrase.when is None or last.phrase.when.basis != "explicit"
    return follows and relative and when is not None and when.basis == "explicit" and last.pin is None
