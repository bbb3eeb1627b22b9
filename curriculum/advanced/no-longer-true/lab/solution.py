from datetime import datetime

from memlab import Bound


def has_come(end: Bound | None, now: datetime) -> bool:
    return end is not None and (end.value or end.latest) <= now


def status(now: datetime, sure: Bound | None, likely: Bound | None, due: datetime | None) -> str:
    if has_come(sure, now):
        return "ended"
    if has_come(likely, now):
        return "likely_ended"
    if due is None:
        return "current"
    return "lapsed" if due <= now else "planned"


def end_to_write(sure: Bound | None, likely: Bound | None, due: datetime | None) -> datetime | None:
    ends = [sure and sure.value, due]
    return min(filter(None, ends), default=None)


def window(tellings: list[datetime], told_of_the_end: datetime) -> tuple[datetime, datetime]:
    return max(told for told in tellings if told < told_of_the_end), told_of_the_end
