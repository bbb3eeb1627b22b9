"""Tokens that begin with a digit: numbers, times of day, and dates in figures."""

import re

from msgspec.structs import replace

from memlab.extractor.engine.grammar import Rules
from memlab.extractor.languages.meanings import NEVER_ALONE, WITH_A_LEAD
from memlab.extractor.times.dates import month, short_year, year
from memlab.extractor.times.day_parts import time_of_day
from memlab.extractor.times.figures import either_order, full_date, yearless
from memlab.extractor.times.when import Family, When, narrowed
from memlab.temporal import DateOrder

_THREE = re.compile(r"(\d{4}|\d\d?)([-/.])(\d\d?)\2(\d{4}|\d\d?)").fullmatch
_TWO = re.compile(r"(\d\d?)([/.])(\d\d?)").fullmatch
_MONTH_FIRST = re.compile(r"(?P<month>\d\d?)[/.](?P<year>(?:19|20)\d\d)").fullmatch
_YEAR_FIRST = re.compile(r"(?P<year>(?:19|20)\d\d)[-/.](?P<month>\d\d?)").fullmatch
_CLOCK = re.compile(r"(\d\d?)([:.])(\d\d)(?::(\d\d)(?:\.\d+)?)?").fullmatch


def figure_rules(usual: DateOrder | None) -> Rules:
    """`usual` is the order in which the language writes a date. It is None where that is not known."""
    rules = Rules()
    rules.digits("figure")(lambda token: int(token) if token.isdecimal() and len(token) <= 4 else None)
    rules.digits("two_digits")(lambda token: int(token) if token.isdecimal() and len(token) == 2 else None)
    rules.digits("decimal")(_decimal)
    rules.digits("clock")(lambda token: _clock(token, ":"))
    rules.digits("dotted_clock")(lambda token: _clock(token, "."))
    rules.digits("figures")(lambda token: _three(token, usual) or _two(token, "/", usual) or _month(token))
    rules.digits("dotted_day")(lambda token: _two(token, ".", usual))
    return rules


def _decimal(token: str) -> float | None:
    return float(token.replace(",", ".")) if re.fullmatch(r"\d\d?[.,]5", token) else None


def _clock(token: str, mark: str) -> When | None:
    if not (parts := _CLOCK(token)) or parts[2] != mark:
        return None
    return time_of_day(int(parts[1]), int(parts[3]), int(parts[4]) if parts[4] else None, padded=token[0] == "0")


def _three(token: str, usual: DateOrder | None) -> When | None:
    if not (parts := _THREE(token)):
        return None
    first, second, third = int(parts[1]), int(parts[3]), int(parts[4])
    if len(parts[1]) == 4:
        return either_order({"YMD": full_date(year(first), second, third)}, None) if 1000 <= first < 2200 else None
    if len(parts[4]) == 4:
        if not 1000 <= third < 2200:
            return None
        readings = {"DMY": full_date(year(third), second, first), "MDY": full_date(year(third), first, second)}
        return either_order(readings, None, usual) if usual in readings or _is_plain(first, second) else None
    # 3.11.12 is more often a version, and 10-12-14 a code.
    is_padded = len(token) == 8
    needs = None if is_padded and parts[2] == "/" else WITH_A_LEAD if is_padded or parts[2] == "/" else NEVER_ALONE
    if usual == "YMD":
        return either_order({"YMD": full_date(short_year(first), second, third)}, needs) if 20 <= first < 40 else None
    if len(parts[4]) == 1 or not (day_first := full_date(short_year(third), second, first)):
        return None
    return either_order({"DMY": day_first, "MDY": full_date(short_year(third), first, second)}, needs, usual)


def _is_plain(first: int, second: int) -> bool:
    return first == second or max(first, second) > 12


def _two(token: str, mark: str, usual: DateOrder | None) -> When | None:
    if not (parts := _TWO(token)) or parts[2] != mark or token in ("24/7", "7/7", "1/2", "1/3", "2/3", "1/4", "3/4"):
        return None
    first, second = int(parts[1]), int(parts[3])
    readings: dict[str, When | None] = {"DMY": yearless(second, first), "MDY": yearless(first, second)}
    order: DateOrder = "DMY" if usual == "DMY" else "MDY"
    is_padded = mark == "/" and len(token) == 5 and "0" in (token[0], token[3])
    return readings[order] and either_order(readings, None if is_padded else WITH_A_LEAD, order)


def _month(token: str) -> When | None:
    if not (parts := _MONTH_FIRST(token) or _YEAR_FIRST(token)) or not 1 <= int(parts["month"]) <= 12:
        return None
    date = narrowed(month(int(parts["month"])), year(int(parts["year"])))
    return replace(date, family=Family.NUMERIC, leads=WITH_A_LEAD)
