"""The dates to write into a message: no finer than the words, rough where they are, and once for one date."""

from datetime import datetime, timedelta

from memlab.extractor.model import Pin, Role, Span
from memlab.extractor.times.when import Period, one_day
from memlab.temporal.bound import WITHIN_A_DAY
from memlab.temporal.calendar import DAY, midnight

# A window that is wider than this tells of vague words, such as "a few days ago".
_WIDEST_EXACT = {"day": 2 * DAY, "week": 13 * DAY, "month": 62 * DAY, "year": 600 * DAY}
_WIDEST_MINUTE = timedelta(minutes=3)
# Room for ", " or " (" between two ways of saying one day.
_APPOSITION = 3


def counted_pin(role: Role, period: Period) -> Pin:
    """For a time that is counted from another. "In a few hours" names no minute, so its pin is the day."""
    width = period.stop - period.start
    if period.name is not None:
        return Pin(role, period)
    if period.grain in WITHIN_A_DAY:
        return Pin(role, period if width <= _WIDEST_MINUTE else one_day(midnight(period.guess)))
    return Pin(role, period, None, width > _WIDEST_EXACT.get(period.grain, width))


class Pins:
    __slots__ = ("_last", "_pinned", "placed")

    def __init__(self) -> None:
        self.placed: list[tuple[int, str]] = []
        self._pinned: dict[str, datetime] = {}
        self._last: tuple[Span, Period, bool] | None = None

    def note(self, words: str, span: Span, period: Period, text: str | None, position: int) -> None:
        """`text` is None for a phrase that needs no pin, since it is explicit or has one."""
        last, self._last = self._last, (span, period, text is None)
        if last and 0 < span[0] - last[0][1] <= _APPOSITION and _on_one_day(period, last[1]):
            # Of "tomorrow, Friday" only the second is pinned, and of "today, 3 May 2026" neither.
            if last[2]:
                self._last = (span, period, True)
                return
            if self.placed and self.placed[-1][0] >= last[0][1]:
                self.placed.pop()
        if text is not None and self._pinned.get(words) != period.guess:
            self.placed.append((position, text))
        self._pinned[words] = period.guess


def _on_one_day(one: Period, other: Period) -> bool:
    return one.guess.date() == other.guess.date() and all(each.grain in ("day", *WITHIN_A_DAY) for each in (one, other))
