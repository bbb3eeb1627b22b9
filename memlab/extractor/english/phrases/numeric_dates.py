"""Dates written in figures alone, where day and month may stand either way round."""

import re
from collections.abc import Callable
from dataclasses import dataclass, replace
from datetime import datetime

from memlab.extractor.engine.grammar import Rules
from memlab.extractor.english.phrases.dates import day_of_month, month, short_year, year
from memlab.extractor.english.phrases.leads import leads
from memlab.extractor.times.when import Direction, Family, Period, Recurring, Scene, Single, When, narrowed

RULES = Rules()
digits, rule = RULES.digits, RULES.rule

_DAY_LEADS = leads("on for to dated due")
_LONGEST_MONTHS = (31, 29, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31)


def _yearless(month_number: int, day_number: int) -> Recurring | None:
    day = day_of_month(day_number)
    if day is None or not 1 <= month_number <= 12 or day_number > _LONGEST_MONTHS[month_number - 1]:
        return None
    date = narrowed(day, month(month_number))
    return date if isinstance(date, Recurring) else None


def _full(year: When, month_number: int, day_number: int) -> When | None:
    date = _yearless(month_number, day_number)
    return date and narrowed(date, year)


def _either(readings: dict[str, When | None], needs: frozenset[str] | None) -> When | None:
    """By the user's order, else by tense, else the first reading with a window that spans the others."""
    possible = {order: reading for order, reading in readings.items() if reading}
    if not possible:
        return None
    first = next(iter(possible.values()))
    if len(possible) == 1 and first.basis == "explicit":
        return replace(first, family=Family.NUMERIC, leads=needs)

    def choose(periods: dict[str, Period], scene: Scene) -> Period:
        if scene.date_order in periods:
            return periods[scene.date_order]
        fits = [period for order, period in periods.items() if order != "YMD"] or list(periods.values())
        if scene.said and scene.direction != Direction.NEAREST and first.basis == "explicit":
            said, past = scene.said, scene.direction == Direction.PAST
            fits = [period for period in fits if (period.start <= said if past else period.stop > said)] or fits
        start, stop = min(period.start for period in fits), max(period.stop for period in fits)
        return Period(start, stop, fits[0].guess, "day" if (stop - start).days == 1 else "unknown")

    def place(scene: Scene) -> Period:
        return choose({order: reading.locate(scene) for order, reading in possible.items()}, scene)

    def inside(start: datetime, scene: Scene) -> Period | None:
        found = {order: date.inside(start, scene) for order, date in possible.items() if isinstance(date, Recurring)}
        periods = {order: period for order, period in found.items() if period}
        return choose(periods, scene) if periods else None

    if first.basis == "explicit":
        return Single(place, grain="day", family=Family.NUMERIC, basis="explicit", leads=needs)
    return _Yearless("year", inside, place, grain="day", family=Family.NUMERIC, leads=needs)


@dataclass(frozen=True, slots=True)
class _Yearless(Recurring):
    """Each reading finds its own year, so that "on 3/4" never lands a year from both."""

    place: Callable[[Scene], Period]

    def locate(self, scene: Scene) -> Period:
        return self.place(scene)


@digits("figures", "3/4/20", "2020-03-04")
def three_figures(token: str) -> When | None:
    if not (parts := re.fullmatch(r"(\d{4}|\d\d?)([-/.])(\d\d?)\2(\d{4}|\d\d?)", token)):
        return None
    first, second, third = int(parts[1]), int(parts[3]), int(parts[4])
    if len(parts[1]) == 4:
        return _either({"YMD": _full(year(first), second, third) if first else None}, None)
    if len(parts[4]) == 1 or parts[4] == "0000":
        return None
    short = len(parts[4]) == 2
    in_year = short_year(third) if short else year(third)
    readings = {"MDY": _full(in_year, first, second), "DMY": _full(in_year, second, first)}
    if parts[2] == ".":
        readings = dict(reversed(readings.items()))
    if short and any(readings.values()):
        readings["YMD"] = _full(short_year(first), second, third)
    # Without a preposition, 3.11.12 is a version and 10-12-14 a code.
    return _either(readings, _DAY_LEADS - {"to", "from", "for"} if short and parts[2] != "/" else None)


@digits("figures", "3/4", "3/2020")
def two_figures(token: str) -> When | None:
    if parts := re.fullmatch(r"(\d\d?)([/.])(\d\d?)", token):
        first, second = int(parts[1]), int(parts[3])
        if token == "24/7":
            return None
        readings: dict[str, When | None] = {"MDY": _yearless(first, second), "DMY": _yearless(second, first)}
        padded = parts[2] == "/" and "0" in (parts[1][0], parts[3][0]) and len(token) == 5
        return _either(readings, None if padded else _DAY_LEADS if parts[2] == "/" else frozenset({"on"}))
    if parts := re.fullmatch(r"(?P<month>\d\d?)[-/](?P<year>[12]\d{3})", token) or re.fullmatch(
        r"(?P<year>[12]\d{3})[-/](?P<month>\d\d)", token
    ):
        number = int(parts["month"])
        date = narrowed(month(number), year(int(parts["year"]))) if 1 <= number <= 12 else None
        return date and replace(date, family=Family.NUMERIC, leads=leads("in on for to dated of during"))
    return None


@digits("figures", "20200304")
def run_together(token: str) -> When | None:
    parts = re.fullmatch(r"((?:19|20)\d\d)(\d\d)(\d\d)", token)
    return _either({"YMD": _full(year(int(parts[1])), int(parts[2]), int(parts[3]))}, _DAY_LEADS) if parts else None


@rule("when", "<figures>")
def figures(date: When) -> When:
    return date


@rule("when", "<year> <figure> <figure>")
def spaced(in_year: When, month_number: int, day_number: int) -> When | None:
    return _either({"YMD": _full(in_year, month_number, day_number)}, _DAY_LEADS)
