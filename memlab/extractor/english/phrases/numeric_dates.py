"""Dates written in figures alone, where day and month may stand either way round."""

import re

from msgspec.structs import replace

from memlab.extractor.engine.grammar import Rules
from memlab.extractor.english.phrases.dates import short_year, year
from memlab.extractor.english.phrases.leads import leads
from memlab.extractor.model import Phrase, Role
from memlab.extractor.times.dates import month
from memlab.extractor.times.figures import either_order, full_date, yearless
from memlab.extractor.times.when import Family, When, narrowed

RULES = Rules()
digits, rule = RULES.digits, RULES.rule

_DAY_LEADS = leads("on for to dated due")


@digits("figures", "3/4/20", "2020-03-04")
def three_figures(token: str) -> When | None:
    if not (parts := re.fullmatch(r"(\d{4}|\d\d?)([-/.])(\d\d?)\2(\d{4}|\d\d?)", token)):
        return None
    first, second, third = int(parts[1]), int(parts[3]), int(parts[4])
    if len(parts[1]) == 4:
        if first < 1800 and len(token) < 10:
            return None  # three counts
        return either_order({"YMD": full_date(year(first), second, third) if first else None}, None)
    if len(parts[4]) == 1 or parts[4] == "0000":
        return None
    short = len(parts[4]) == 2
    in_year = short_year(third) if short else year(third)
    readings = {"MDY": full_date(in_year, first, second), "DMY": full_date(in_year, second, first)}
    if parts[2] == ".":
        readings = dict(reversed(readings.items()))
    if short and any(readings.values()):
        readings["YMD"] = full_date(short_year(first), second, third)
    # Without a preposition, 3.11.12 is a version and 10-12-14 a code.
    return either_order(readings, _DAY_LEADS - {"to", "from", "for"} if short and parts[2] != "/" else None)


def _day_and_month(first: str, second: str, prepositions: frozenset[str] | None) -> When | None:
    one, other = int(first), int(second)
    return either_order({"MDY": yearless(one, other), "DMY": yearless(other, one)}, prepositions)


@digits("dotted", "9.4")
def two_figures_with_a_point(token: str) -> When | None:
    """It is mostly a version or a decimal, so it is no part of any longer phrase: "in 1.2 in 2006"."""
    parts = re.fullmatch(r"(\d\d?)\.(\d\d?)", token)
    return _day_and_month(parts[1], parts[2], None) if parts else None


@rule("phrase", "{on} <dotted>")
def on_a_dotted_day(lead: str, day: When) -> Phrase:
    """We fly on 14.6 => future 2026-06-14"""
    return Phrase(Role.AT, day, lead=lead)


@digits("figures", "3/4", "3/2020")
def two_figures(token: str) -> When | None:
    if token != "24/7" and (parts := re.fullmatch(r"(\d\d?)/(\d\d?)", token)):
        is_padded = "0" in (parts[1][0], parts[2][0]) and len(token) == 5
        return _day_and_month(parts[1], parts[2], None if is_padded else _DAY_LEADS)
    if parts := re.fullmatch(r"(?P<month>\d\d?)[-/](?P<year>(?:1[89]|2[01])\d\d)", token) or re.fullmatch(
        r"(?P<year>[12]\d{3})[-/](?P<month>\d\d)", token
    ):
        number = int(parts["month"])
        date = narrowed(month(number), year(int(parts["year"]))) if 1 <= number <= 12 else None
        return date and replace(date, family=Family.NUMERIC, leads=leads("in on for dated of during"))
    return None


@digits("figures", "20200304")
def run_together(token: str) -> When | None:
    parts = re.fullmatch(r"((?:19|20)\d\d)(\d\d)(\d\d)", token)
    return (
        either_order({"YMD": full_date(year(int(parts[1])), int(parts[2]), int(parts[3]))}, _DAY_LEADS)
        if parts
        else None
    )


@rule("when", "<figures>")
def figures(date: When) -> When:
    return date


@rule("when", "<year> <figure> <figure>")
def spaced(in_year: When, month_number: int, day_number: int) -> When | None:
    return either_order({"YMD": full_date(in_year, month_number, day_number)}, _DAY_LEADS)
