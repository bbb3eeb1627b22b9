"""Daily notes whose names have the wrong year, as when a model names one after the year that it was trained in."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from datetime import date, timedelta

_SAME_DAY = timedelta(2)
_SAME_WEEK = timedelta(7)
_SAME_SEASON = timedelta(45)
_HALF_A_YEAR = timedelta(183)
_FEWEST_NEIGHBOURS = 3


def right_year(named: date, titled: int | None, committed: date | None, neighbours: Sequence[date]) -> int | None:
    """The year that a note is from, if that is not the one in its name.

    `titled` is the year that its title gives that day, and `committed` the day of its first commit.
    `neighbours` are the sorted days of all the notes in its folder.
    """

    def around(day: date, reach: timedelta) -> int:
        return bisect_right(neighbours, day + reach) - bisect_left(neighbours, day - reach)

    kin = around(named, _HALF_A_YEAR)
    for year in (named.year + step for step in (1, -1, 2)):
        if (named.month, named.day) == (2, 29):
            break
        moved = named.replace(year=year)
        is_a_stray = around(moved, _SAME_SEASON) >= max(_FEWEST_NEIGHBOURS, 2 * kin)
        if (
            titled == year
            # A year of notes that is committed at once has one that is exactly a year old.
            or (committed and abs(committed - moved) <= _SAME_DAY and around(moved - _HALF_A_YEAR, _SAME_SEASON) == 0)
            or (committed and is_a_stray and abs(committed - moved) <= _SAME_SEASON)
            or (is_a_stray and around(moved, _SAME_WEEK) >= 2 and moved not in neighbours)
        ):
            return year
    return None
