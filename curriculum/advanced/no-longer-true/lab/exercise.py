"""Say what a memory is now. Grade with: uv run python curriculum/grade.py no-longer-true"""

from datetime import datetime

from memlab import Bound


def status(now: datetime, sure: Bound | None, likely: Bound | None, due: datetime | None) -> str:
    """Return "ended", "likely_ended", "lapsed", "planned" or "current".

    `sure` and `likely` are the ends that later memories give it. An end has come at its `value` or, where the words
    give none, at its `latest`. `due` is the close of a plan's window, and None for what is no plan.
    """
    raise NotImplementedError


def end_to_write(sure: Bound | None, likely: Bound | None, due: datetime | None) -> datetime | None:
    """The `valid_to` that is safe to store with no review, or None. Every plan here is for one occasion."""
    raise NotImplementedError


def window(tellings: list[datetime], told_of_the_end: datetime) -> tuple[datetime, datetime]:
    """Stretch: a fact was said at each of `tellings`, and an ending with no date at `told_of_the_end`.

    Return the earliest and the latest time at which it can have ended.
    """
    raise NotImplementedError
