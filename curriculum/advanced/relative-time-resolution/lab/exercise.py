"""Do the calendar's share of the work. Grade with: uv run python curriculum/grade.py relative-time-resolution"""

from datetime import UTC, date, datetime, time, timedelta
from zoneinfo import ZoneInfo


def last_month(today: date) -> tuple[date, date]:
    """The window that "last month" names, as a tuple: its first day, and the day after its last."""
    raise NotImplementedError


def on_weekday(today: date, weekday: int, past: bool) -> date:
    """The day meant by "on Friday": the nearest such day before today if the verb is past, else after it.

    `weekday` counts as `date.weekday()` does, from 0 for Monday.
    """
    raise NotImplementedError


def since_month(today: date, month: int) -> date:
    """The first day of the month meant by "since March": the latest one that has begun. `month` counts from 1."""
    raise NotImplementedError


def yesterday(said_at: datetime, zone: ZoneInfo) -> tuple[datetime, datetime]:
    """Stretch: the window [start, end) of the speaker's "yesterday", in UTC. `said_at` is in UTC, as servers log it."""
    raise NotImplementedError
