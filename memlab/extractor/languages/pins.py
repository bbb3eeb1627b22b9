"""Pins in ISO 8601's figures, which read alike in every language: 2026-05, ~2023.., 2026-05-04..2026-05-10."""

import re
from datetime import datetime

from memlab.extractor.model import Phrase, Pin, Role, WrittenPin
from memlab.extractor.times.ranges import Range
from memlab.extractor.times.when import Named, Period, Single, When, whole
from memlab.temporal import Precision
from memlab.temporal.bound import WITHIN_A_DAY
from memlab.temporal.calendar import DAY

_WIDTHS: dict[Precision, int] = {"year": 4, "month": 7, "day": 10, "minute": 16}
_GRAINS = {width: grain for grain, width in _WIDTHS.items()}
_DATE = r"[12]\d{3}(?:-\d\d(?:-\d\d(?: \d\d:\d\d)?)?)?"
PIN = re.compile(rf" \((?P<text>(?P<rough>~)?(?=[\d.]{{3}})(?P<first>{_DATE})?(?P<to>\.\.)?(?P<last>{_DATE})?)\)")


def pin_text(pin: Pin) -> str:
    first, last = _ends(pin.period)[0], _ends(pin.last or pin.period)[1]
    if pin.role == Role.SINCE:
        name = f"{first}.."
    elif pin.role in (Role.UNTIL, Role.BY):
        name = f"..{last}"
    else:
        name = first if first == last else f"{first}..{last}"
    return f"~{name}" if pin.is_rough else name


def _ends(period: Period) -> tuple[str, str]:
    grain, first, last = period.grain, period.guess, period.guess
    if period.name is Named.PART_OF_DAY:
        grain, first, last = "day", period.start, period.start
    elif period.name is not None:
        grain, first, last = "day", period.start, period.stop - DAY
    elif grain in WITHIN_A_DAY:
        grain = "minute"
    elif grain not in _WIDTHS:
        calendar = whole(grain, period.guess)
        grain, first, last = "day" if grain == "week" else "month", calendar.start, calendar.stop - DAY
    return first.isoformat(" ")[: _WIDTHS[grain]], last.isoformat(" ")[: _WIDTHS[grain]]


def written_pin(found: re.Match[str], phrase: Phrase) -> WrittenPin | None:
    """What a match of `PIN` says about the phrase before it. None where the calendar has no such day."""
    try:
        first, last = (_period(found[end]) if found[end] else None for end in ("first", "last"))
    except ValueError:
        return None
    if first and last and phrase.range:
        meant = Phrase(Role.RANGE, range=Range(_fixed(first), _fixed(last)))
    elif first and last:
        days = (last.stop - first.start).days
        grain: Precision = "day" if days <= 2 else "week" if days <= 7 else "month"
        meant = Phrase(Role.AT, _fixed(Period(first.start, last.stop, first.start, grain)))
    elif first:
        meant = Phrase(Role.SINCE if found["to"] else Role.AT, _fixed(first))
    elif last:
        meant = Phrase(Role.BY, _fixed(last))
    else:
        return None
    return WrittenPin(found["text"], meant, found["rough"] is not None)


def _period(figures: str) -> Period:
    return whole(_GRAINS[len(figures)], datetime.fromisoformat(figures + "0000-01-01"[len(figures) :]))


def _fixed(period: Period) -> When:
    return Single(lambda _: period, grain=period.grain, basis="explicit")
