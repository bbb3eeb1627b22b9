"""A doubt shows: the best guess stays, the window widens, and the pin is marked as rough."""

from collections.abc import Callable
from datetime import datetime, timedelta

from msgspec.structs import replace

from memlab.extractor.dating.intervals import Interval, NoDate
from memlab.extractor.model import Language
from memlab.extractor.times.when import Period, Unresolved
from memlab.temporal.bound import WITHIN_A_DAY
from memlab.temporal.calendar import DAY

# The clocks of inhabited places that are furthest behind UTC, and furthest ahead.
_FURTHEST_ZONES = (timedelta(hours=-11), timedelta(hours=14))


def in_any_zone(
    interval: Interval, utc: datetime, placed_at: Callable[[datetime], Interval], language: Language
) -> Interval:
    """`interval`, widened to each day that it could be. `placed_at` gives it for another reading of the clock."""
    named, pin = interval.named, interval.pin
    for offset in _FURTHEST_ZONES:
        said = utc + offset
        if said.day == utc.day and named.grain not in WITHIN_A_DAY:
            continue
        try:
            other = placed_at(said)
        except (Unresolved, NoDate):
            continue
        if pin and other.pin and other.pin != pin and language.pin_text(other.pin) != language.pin_text(pin):
            interval.pin = replace(pin, is_rough=True)
        # "Two hours ago" is the same instant everywhere.
        if other.named.guess - named.guess != offset:
            interval.start, interval.end = _spanning(interval.start, other.start), _spanning(interval.end, other.end)
            interval.named = _spanning(interval.named, other.named) or named
    return interval


def _spanning(period: Period | None, other: Period | None) -> Period | None:
    if period is None or other is None:
        return period
    return Period(min(period.start, other.start), max(period.stop, other.stop), period.guess, period.grain, period.name)


def loosened(interval: Interval) -> Interval:
    """What a pin means that says "about"."""
    interval.start, interval.end = (
        period and Period(period.start - DAY, period.stop + DAY, period.guess, period.grain, period.name)
        for period in (interval.start, interval.end)
    )
    return interval
