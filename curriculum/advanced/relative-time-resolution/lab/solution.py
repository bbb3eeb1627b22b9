from datetime import UTC, date, datetime, time, timedelta
from zoneinfo import ZoneInfo

DAY = timedelta(days=1)


def last_month(today: date) -> tuple[date, date]:
    end = today.replace(day=1)
    return (end - DAY).replace(day=1), end


def on_weekday(today: date, weekday: int, past: bool) -> date:
    direction = -1 if past else 1
    days = (weekday - today.weekday()) * direction % 7 or 7
    return today + direction * days * DAY


def since_month(today: date, month: int) -> date:
    return date(today.year if month <= today.month else today.year - 1, month, 1)


def yesterday(said_at: datetime, zone: ZoneInfo) -> tuple[datetime, datetime]:
    today = said_at.astimezone(zone).date()
    start, end = (datetime.combine(day, time(), zone).astimezone(UTC) for day in (today - DAY, today))
    return start, end
