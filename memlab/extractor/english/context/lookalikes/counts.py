"""Numbers that count, rank, label or measure something: "by 2000 votes", "on the 5th floor", "3 years old"."""

from collections.abc import Sequence

from memlab.extractor.english.lexicon import listed
from memlab.extractor.english.lexicon.function_words import (
    ADJECTIVE,
    AUXILIARY,
    BREAK,
    COMMA,
    CONTENT,
    COORDINATOR,
    DETERMINER,
    IT,
    MARK,
    NUMBER,
    OBJECT,
    POSSESSIVES,
)
from memlab.extractor.english.lexicon.inflection import PAST
from memlab.extractor.english.syntax.tokens import Word
from memlab.extractor.model import Phrase, Role
from memlab.extractor.times.when import Family

COUNTING = frozenset({"year", "hour", "clock", "day of month", "numeric", "quarter", "decade"})

_UNITS = listed(
    "percent % people k usd eur gbp km kg mg ml ft m mb gb rpm bucks cup cups tsp tbsp inch inches mile miles"
)
_LABELS = listed(
    "no # number room flight version v port error code order ticket page unit suite model chapter verse $ £ €"
)
_SCORES = listed("pain score scored rated rating rate strength ratio odds vision murmur grade bp")
_OCCASIONS = listed("olympics olympic world presidential general election games winter summer")
_OF_A_MATCH = listed("trailed trailing scored touchdown touchdowns quarterback halftime rebounds interception fumble")
_AMOUNTS = listed("% percent million billion dollars pounds euros times twice once days hours")
_VERSIONED = listed("be run work still stick test break crash")
_NOT_BY_THE_CLOCK = listed("""look price sell buy cap set rate value rank stand sit stay remain win lose lead trail
    increase decrease rise fall drop grow divide multiply up down stuck keep max peak age""")


def counts(words: Sequence[Word], first: int, stop: int, phrase: Phrase, family: str) -> bool:
    lead, before, last, after = phrase.lead, words[first - 1], words[stop - 1], words[stop]
    labelled = lead is None and before.norm in _LABELS and words[first].kind == NUMBER
    if labelled and (
        family in (Family.HOUR, Family.CLOCK, Family.YEAR) or (family == Family.NUMERIC and "." in last.norm)
    ):
        return True
    if family == Family.CLOCK:
        return False
    fronted = before.kind in (BREAK, COMMA, COORDINATOR) and lead in ("in", "on", "since", "by", "until")
    if after.norm in _UNITS or (after.norm in ("-", "/", "+") and after.kind == MARK):
        return after.norm != "people" or not fronted
    modifies = after.is_noun or after.kind == ADJECTIVE
    match family:
        case "year" if words[stop - 2].kind == DETERMINER or words[stop - 2].norm == "'s":
            return after.capital and after.norm not in _OCCASIONS
        case "year":
            plural = after.norm[-1] == "s" and not after.capital
            is_free = plural or lead not in ("in", "since", "until", "during")
            return last.kind == NUMBER and modifies and not fronted and is_free
        case "hour":
            in_a_series = after.kind == NUMBER or before.norm == last.norm
            return modifies or in_a_series or after.norm in ("of", "per") or before.lemma in _NOT_BY_THE_CLOCK
        case "day of month":
            return modifies or _ranks(words, stop, phrase)
        case "numeric":
            return (modifies and lead in ("for", "to") and _is_short(last)) or _is_a_ratio(words, first, stop, lead)
        case "quarter" if last.norm == "quarter" and any(word.norm in _OF_A_MATCH for word in words):
            return True
    return after.norm == "of" or (family == Family.DECADE and before.norm in POSSESSIVES)


def _ranks(words: Sequence[Word], stop: int, phrase: Phrase) -> bool:
    """As in "at first", "came 3rd" and "the 2nd one"."""
    article, last, after = words[stop - 2], words[stop - 1], words[stop]
    if after.norm in ("of", "one") or after.kind == NUMBER:
        return True
    if last.norm in ("first", "second", "third") and after.kind != BREAK:
        return True
    if last.norm.isdigit() and phrase.range is None and phrase.lead not in ("on", "until", None):
        return True
    bare = article.norm != "the" and phrase.range is None and not article.cue
    return bare and (last.kind != NUMBER or phrase.lead not in ("on", "by", "until", "since"))


def _is_short(word: Word) -> bool:
    return word.kind == NUMBER and len(word.norm) <= 5


def _is_a_ratio(words: Sequence[Word], first: int, stop: int, lead: str | None) -> bool:
    """As in "pain 7/10", "for 1/2 price" and "runs on 3.11"."""
    figures = words[stop - 1]
    if not _is_short(figures):
        return False
    if figures.norm in ("1/2", "1/3", "1/4", "2/3", "3/4") and (lead != "on" or words[stop].norm == "of"):
        return True
    if figures.norm == "9/11" and lead in ("since", "before", "after"):
        return True
    if "." in figures.norm and words[first - 1].lemma in _VERSIONED:
        return True
    return any(word.norm in _SCORES for word in words[max(first - 4, 0) : first])


def false_start(words: Sequence[Word], first: int, phrase: Phrase) -> int:
    """How many of the phrase's first words are something else: "$90 a month from July", "the run-up to Easter"."""
    before, word = words[first - 1], words[first]
    if word.norm in ("a", "an") and phrase.when and words[first + 2].norm == "from":
        is_an_amount = any(map(str.isdigit, before.text)) or before.norm in _AMOUNTS
        return 2 * is_an_amount
    if word.norm == "up" and before.norm in ("-", "run", "lead", "build"):
        return 1
    return 3 * _opens_with_a_score(words, first, phrase)


def _opens_with_a_score(words: Sequence[Word], first: int, phrase: Phrase) -> bool:
    """As in "won 3-1 on Sunday"."""
    if phrase.range is None or phrase.range.first.grain != "minute":
        return False
    before, ours, dash, theirs, after = (words[first + offset] for offset in range(-1, 4))
    if not (ours.norm.isdigit() and dash.norm == "-" and theirs.norm.isdigit()) or after.norm in ("am", "pm"):
        return False
    return before.lemma != "work" and (before.capital or before.forms & PAST > 0 or before.kind in (OBJECT, IT))


def measures_something_else(words: Sequence[Word], first: int, stop: int, phrase: Phrase) -> bool:
    """Of a length: "3 years old", "a 2 week trial", "twice a day", "the last week of term"."""
    before, last, after = words[first - 1], words[stop - 1], words[stop]
    if after.norm in ("old", "olds", "each", "per", "apart", "late", "early", "pregnant"):
        return True
    if after.norm == "-" and after.kind == MARK:
        return True
    if after.norm in ("a", "an", "every") and words[stop + 1].norm in ("day", "week", "month", "year", "night", "time"):
        return True
    if before.norm in ("once", "twice", "times", "hours", "days", "nights", "x") and words[first].norm in ("a", "an"):
        return True
    if phrase.role in (Role.PAST, Role.COMING):
        return after.norm == "of" or before.norm in POSSESSIVES
    if phrase.when and last.norm in ("out", "away"):
        return after.norm in ("of", "from") or (before.kind != AUXILIARY and before.norm not in ("only", "just"))
    is_one_unit = last.kind == CONTENT and last.cue and last.norm[-1] != "s" and len(last.norm) > 2
    if is_one_unit and after.is_noun:
        return True
    in_a_second = last.norm in ("second", "sec") and words[stop - 2].norm == "a"
    return phrase.role == Role.AT and (after.norm == "of" or in_a_second)
