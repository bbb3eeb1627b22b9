"""Words that the grammar reads as a time, but that their neighbours show to be a name, a count or an idiom."""

from collections.abc import Sequence

from memlab.extractor.english.context.lookalikes.counts import COUNTING, counts, false_start, measures_something_else
from memlab.extractor.english.context.lookalikes.doubtful import stands_alone
from memlab.extractor.english.context.lookalikes.idioms import is_idiom
from memlab.extractor.english.context.lookalikes.names import is_name
from memlab.extractor.english.lexicon import listed
from memlab.extractor.english.lexicon.function_words import (
    ADJECTIVE,
    ADVERB,
    AUXILIARY,
    BREAK,
    COMMA,
    CONTENT,
    DETERMINER,
    POSSESSIVES,
)
from memlab.extractor.english.lexicon.inflection import BASE, PAST
from memlab.extractor.english.syntax.tokens import Word
from memlab.extractor.model import Phrase
from memlab.extractor.times.when import Family

__all__ = ["false_start", "is_lookalike", "stands_alone"]

_EVERY = listed("every Every EVERY each Each any Any per")
_APPOINTED = listed("statement interview filing briefing news press speech deadline flight vote hearing appointment")
_OWNERS = POSSESSIVES - {"her"} | {"the", "'s", "very"}


def is_lookalike(words: Sequence[Word], first: int, stop: int, phrase: Phrase) -> bool:
    before, last, after = words[first - 1], words[stop - 1], words[stop]
    if phrase.needs_event:
        return before.lemma in ("look", "name", "long") or after.norm == "all"
    if before.text in _EVERY or (after.norm == "of" and words[stop + 1].norm in ("every", "each")):
        return True
    when = phrase.when or (phrase.range and (phrase.range.last or phrase.range.first))
    if when is None or when.family == Family.WAIT:
        return measures_something_else(words, first, stop, phrase)
    family = when.family
    if is_name(words, first, stop, phrase, family) or (
        family in COUNTING and counts(words, first, stop, phrase, family)
    ):
        return True
    if family == Family.OVERNIGHT and before.kind == DETERMINER:
        return True
    if family in (Family.WEEKDAY, Family.WEEKEND, Family.DAY_AND_TIME) and _is_a_kind_of_day(
        words, first, stop, phrase
    ):
        return True
    if last.text == "may" and _follows_a_modal(after):
        return phrase.lead not in ("in", "since", "until")
    if family == Family.YEAR and words[stop - 2].norm == "the" and after.kind not in (CONTENT, ADJECTIVE):
        return True
    if family == Family.SEASON and last.cue and last.kind == CONTENT:
        has_article = words[first + (phrase.lead is not None)].norm == "the"
        return after.norm == "of" or (after.is_noun and not has_article)
    if (
        family in (Family.OFFSET, Family.CHAIN)
        and words[first].norm in ("last", "next", "previous")
        and after.norm != "'s"
    ):
        out_of_fashion = before.norm == "so" and words[first - 2].kind == AUXILIARY
        is_owned = before.norm in _OWNERS and not (
            before.norm == "the" and last.norm.endswith("day") and len(last.norm) > 5
        )
        return out_of_fashion or is_owned or (after.norm == "of" and last.norm != "year")
    if last.norm in ("back", "out", "away"):
        is_spent = before.lemma in ("spend", "take", "get", "want", "have")
        return is_spent or after.norm in ("home", "to", "of", "from") or words[stop + 1].norm == "forth"
    if family == Family.CHAIN:
        return (after.norm == "of" and last.kind != ADVERB) or (last.norm in ("day", "week") and after.is_noun)
    return is_idiom(words, first, stop)


def _follows_a_modal(word: Word) -> bool:
    return word.norm in ("be", "not", "have", "or", "well") or word.forms & BASE > 0 or word.kind == ADVERB


def _is_a_kind_of_day(words: Sequence[Word], first: int, stop: int, phrase: Phrase) -> bool:
    """As in "Monday nights", "all Friday meetings", "a rainy Sunday" and "Mon/Wed/Fri"."""
    before, after = words[first - 1], words[stop]
    in_a_timetable = "/" in (before.norm, after.norm) and (words[first - 2].cue or words[stop + 1].cue)
    if in_a_timetable and [word.norm for word in words].count("/") > 1:
        return True
    if after.norm in ("nights", "mornings", "afternoons", "evenings"):
        return True
    if phrase.lead not in (None, "throughout"):
        return False
    described = words[first - 2].norm == "a" and before.norm[-1] == "y" and not before.forms & PAST
    if before.norm == "or" and words[first - 2].cue:
        before = words[first - 3]
    if after.norm in _APPOINTED:
        return False
    if before.norm in ("a", "most", "some", "one", "other") or (described and after.kind in (BREAK, COMMA)):
        return True
    plural = after.is_noun and after.norm[-1] == "s" and not after.capital and not after.forms
    is_addressed = after.norm in ("guys", "folks", "lads")
    return plural and not is_addressed and (phrase.lead == "throughout" or before.kind == DETERMINER)
