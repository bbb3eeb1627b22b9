"""Instants and lengths as whole microseconds, counted from 1970 in UTC. They reach from year 1 to 9999."""

from datetime import UTC, datetime, timedelta

EPOCH = datetime(1970, 1, 1, tzinfo=UTC)
MICROSECOND = timedelta(microseconds=1)

SECOND = 10**6
MINUTE = 60 * SECOND
HOUR = 60 * MINUTE
DAY = 24 * HOUR


def micros_of(moment: datetime) -> int:
    since = moment - EPOCH
    return since.days * DAY + since.seconds * SECOND + since.microseconds


def moment_at(micros: int) -> datetime:
    return EPOCH + micros * MICROSECOND
