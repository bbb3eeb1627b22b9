"""Months, years, and dates that spell their month."""

import re
from functools import partial

from msgspec.structs import replace

from memlab.extractor.engine.grammar import Rules
from memlab.extractor.english.phrases.leads import leads
from memlab.extractor.times import dates
from memlab.extractor.times.dates import month, part_of_whole
from memlab.extractor.times.when import (
    Family,
    Recurring,
    When,
    derived,
    narrowed,
    spanning,
)
from memlab.temporal.calendar import MONTH_NAMES

RULES = Rules()
digits, rule, words = RULES.digits, RULES.rule, RULES.words

SHORT = {"jan": 1, "feb febuary": 2, "mar": 3, "apr": 4, "jun": 6, "jul": 7, "aug": 8, "sep sept": 9}
SHORT |= {"oct": 10, "nov": 11, "dec": 12}
_NEVER_NAMES = {"january", "february", "july", "september", "october", "november", "december"}
_MONTH_LEADS = leads("in during throughout around for of to over about")
YEAR_LEADS = leads("in during throughout around circa of for")
day_of_month = partial(dates.day_of_month, leads=leads("on for to is"))
year, short_year = partial(dates.year, leads=YEAR_LEADS), partial(dates.short_year, leads=YEAR_LEADS)


words(
    "month",
    {
        name: replace(month(number), leads=None if name in _NEVER_NAMES else _MONTH_LEADS)
        for name, number in ({name.lower(): number for number, name in enumerate(MONTH_NAMES, 1)} | SHORT).items()
    },
)

words("short_month", {names: month(number) for names, number in SHORT.items()})


@digits("year", "2020")
def year_in_figures(token: str) -> When | None:
    return year(int(token)) if re.fullmatch(r"[1-9]\d{3}", token) else None


@digits("two_digits", "20")
def two_digits(token: str) -> When | None:
    return short_year(int(token)) if re.fullmatch(r"\d\d", token) else None


@digits("late_year", "92")
def late_year(token: str) -> When | None:
    """Two digits that can be no day of a month."""
    return short_year(int(token)) if re.fullmatch(r"[4-9]\d|00", token) else None


@rule("year", "' <two_digits>")
@rule("when", "<month>", "<year>")
def itself(when: When) -> When:
    return when


@rule("year", "<spelled> <spelled>")
def year_in_pairs(century: int, rest: int) -> When | None:
    return year(century * 100 + rest) if 15 <= century <= 20 and rest >= 10 else None


@rule("year", "<spelled> oh <ones>", "<spelled> hundred and? <spelled>")
def year_in_hundreds(century: int, rest: int) -> When | None:
    return year(century * 100 + rest) if 15 <= century <= 20 else None


@rule("year", "two thousand and? <spelled>?")
def year_in_thousands(rest: int | None) -> When:
    return year(2000 + (rest or 0))


@rule("when", "the? calendar|fiscal|financial? year <year>", "fy|cy <year>|<two_digits>", "fiscal <year>")
def the_year(when: When) -> When:
    return replace(when, leads=None)


@rule("day", "<number>|<ordinal>")
def day(number: int) -> When | None:
    return day_of_month(number)


@rule("when", "the? <ordinal>", "the <figure>")
def the_nth(number: int) -> When | None:
    return day_of_month(number)


@rule("when", "<month> -|/? the? <day>")
def month_and_day(month: Recurring, day: Recurring) -> When:
    return narrowed(day, month)


@rule("when", "<month> , <ordinal> ,? <year>")
def comma_after_the_month(month: Recurring, number: int, year: When) -> When | None:
    """It ran until December, 17th 2025. => past ..2025-12-18"""
    return (day := day_of_month(number)) and part_of_whole(narrowed(day, month), year)


@rule("when", "the? <day> day? of|-|/? <month>")
def day_and_month(day: Recurring, month: Recurring) -> When:
    return narrowed(day, month)


rule("when", "<when> ,|of|in|-|/? <when>")(part_of_whole)


@rule("when", "<year> ,|-|/? <when>")
def year_first(outer: When, inner: When) -> When | None:
    return part_of_whole(inner, outer) if outer.family == Family.YEAR and inner.family != Family.NUMERIC else None


@rule("when", "<when> in|on <when>")
def whole_then_part(outer: When, inner: When) -> When | None:
    return part_of_whole(inner, outer) if outer.family == Family.OFFSET else None


@rule("when", "<day> {-|/} <month> {-|/} <two_digits>")
def day_month_short_year(day: Recurring, first: str, month: Recurring, second: str, year: When) -> When | None:
    return part_of_whole(narrowed(day, month), year) if first == second else None


@rule("when", "<month> {-|/} <day> {-|/} <two_digits>")
def month_day_short_year(month: Recurring, first: str, day: Recurring, second: str, year: When) -> When | None:
    return day_month_short_year(day, first, month, second, year)


@rule("when", "<day> <short_month> <two_digits>")
def spaced_short_year(day: Recurring, month: Recurring, year: When) -> When | None:
    """Only with a short month, since "on 3 March 24 people came" is as likely."""
    return part_of_whole(narrowed(day, month), year)


@rule("when", "<month> of <two_digits>", "the? <season> of <two_digits>", "<short_month> -? <late_year>")
def of_a_short_year(part: Recurring, year: When) -> When:
    return narrowed(part, year)


@rule("when", "<when> / <when>")
def one_or_the_next(first: When, last: When) -> When | None:
    """As in "June/July" and "Q3/Q4"."""
    if not (isinstance(last, Recurring) and first.family == last.family in (Family.MONTH, Family.QUARTER)):
        return None
    return derived(
        first, lambda period, scene: spanning(period, last.begins_after(period.start, scene)), grain=first.grain
    )
