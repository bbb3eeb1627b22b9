"""Time words in the names of people, streets and works: "April Chen", "Tomorrow Never Dies"."""

from collections.abc import Sequence
from itertools import pairwise

from memlab.extractor.english.lexicon import listed
from memlab.extractor.english.lexicon.function_words import (
    ADJECTIVE,
    ADVERB,
    AUXILIARY,
    BREAK,
    COMMA,
    CONTENT,
    DETERMINER,
    MARK,
)
from memlab.extractor.english.lexicon.inflection import PARTICIPLE
from memlab.extractor.english.syntax.tokens import PADDING, Word
from memlab.extractor.model import Phrase
from memlab.extractor.times.when import Family

PEOPLE = listed("april may june august jan jun mar summer autumn")
_WORKS = listed("song film movie album book novel band")
_NAMING = _WORKS | listed("called named titled entitled nicknamed show podcast")
_NAMES = listed("name nickname codename surname password")
_AUTHORING = listed("inspir inspire write sing direct paint influenc")
_STREETS = listed("street st drive dr avenue ave road rd lane boulevard blvd way square movement revolution")
_USUALLY_SMALL = listed(
    "today tomorrow yesterday tonight night morning day days week month year later summer weekend ago"
)


def is_name(words: Sequence[Word], first: int, stop: int, phrase: Phrase, family: str) -> bool:
    lead, before, last, after = phrase.lead, words[first - 1], words[stop - 1], words[stop]
    if after.capital and after.norm in _STREETS:
        return True
    if lead == "of" and before.norm in ("copy", "class", "review"):
        return True
    if lead == "by" and before.forms & PARTICIPLE and before.lemma in _AUTHORING:
        return True
    if last.text == "sun" and words[stop - 2].norm in ("midday", "noon", "midnight"):
        return True
    if family == Family.QUARTER and lead is None and _is_proper(before) and first > 1:
        return True
    if last.text == "SUN" or (after.norm == "(" and _is_a_dateline(words, first, stop)):
        return True
    start = first + (lead is not None)
    if lead is None and before.norm in _NAMING and words[start].capital:
        return _is_what_it_is_called(words, start)
    if lead is None and (before.kind == AUXILIARY or after.kind == AUXILIARY) and _is_defined(words, first, stop):
        return True
    if family == Family.MONTH and stop - start == 1:
        is_a_song = lead is None and after.norm == "by" and _is_proper(words[stop + 1])
        return is_a_song or _is_a_person(words[start], lead, after)
    if last.text == "Sun" and _is_proper(after):
        return True
    if not last.text.istitle() or family in (
        Family.HOLIDAY,
        Family.DATE,
        Family.NUMERIC,
        Family.DAY_AND_TIME,
        Family.ZONED,
        Family.CLOCK,
    ):
        return False
    return _is_a_title(words, start, stop, lead)


def _is_proper(word: Word) -> bool:
    return word.kind == CONTENT and word.text.istitle()


def _is_a_dateline(words: Sequence[Word], first: int, stop: int) -> bool:
    """As in "OSLO, March 3 (Reuters)"."""
    return words[first - 1].kind == COMMA and words[0].text[1:].isupper() and words[stop + 1].capital


def _is_what_it_is_called(words: Sequence[Word], start: int) -> bool:
    """As in "a dog called Friday", and not "Sam called Friday"."""
    if words[start].norm in ("today", "tomorrow", "yesterday", "last", "next", "this", "the", "tonight"):
        return True
    thing = words[start - 2]
    is_a_thing = thing.norm in ("is", "'s") or (thing.kind == CONTENT and not thing.capital)
    return words[start - 1].norm in ("called", "named") and is_a_thing


def _is_defined(words: Sequence[Word], first: int, stop: int) -> bool:
    """As in "her nickname is Friday", "how's April?" and "Yesterday is my favourite song"."""
    if words[first - 1].norm in ("is", "'s", "was"):
        asks_after = words[first - 2].norm == "how" and words[first].norm in PEOPLE
        return asks_after or (stop - first == 1 and any(word.norm in _NAMES for word in words[:first]))
    if words[stop].norm != "is":
        return False
    for word, after in pairwise(words[stop + 1 : stop + 9]):
        if word.kind not in (DETERMINER, ADJECTIVE, ADVERB, CONTENT):
            break
        if word.norm in _WORKS and after.kind != CONTENT:
            return True
    return False


def _is_a_person(month: Word, lead: str | None, after: Word) -> bool:
    if month.norm in PEOPLE and lead not in ("in", "during", "since", "until", "through", "throughout"):
        return _is_proper(after) or after.norm == "'s"
    return lead is None and _is_proper(after)


def _is_a_title(words: Sequence[Word], start: int, stop: int, lead: str | None) -> bool:
    """By capitals, unless the whole sentence has them, as a headline does."""
    before, after = words[start - 1], words[stop]
    named_after, named_before = _is_proper(after), before.capital and before.kind == CONTENT
    if not any(word.kind in (CONTENT, AUXILIARY) and word.text.islower() for word in words):
        return len(words) - len(PADDING) < 4 and named_after
    opens = start == 0 or before.kind in (BREAK, MARK)
    if words[stop - 1].norm in _USUALLY_SMALL:
        if stop - start > 1:
            return words[start].capital and (
                not opens or named_after or after.kind == AUXILIARY or (after.timely and after.capital)
            )
        return not opens and (named_after or named_before or (after.norm == "by" and not words[stop + 1].cue))
    if lead is not None:
        return False
    if named_before and words[start - 2].norm == "a":
        return True
    if before.kind == COMMA and after.norm == "and" and _is_proper(words[stop + 1]) and not words[stop + 1].cue:
        return words[stop + 2].kind == BREAK  # "two cats, Wednesday and Pugsley"
    if named_before and start == 1 and not before.forms:
        return after.kind == AUXILIARY
    return named_after and (opens or before.kind == DETERMINER)
