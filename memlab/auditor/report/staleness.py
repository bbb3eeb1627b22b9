"""The ways in which a row can mislead an agent today, and the present that they are judged at."""

from datetime import UTC, date, datetime, tzinfo
from typing import Literal, NamedTuple, get_args

from memlab.errors import InputError
from memlab.sources.times.cells import UnreadableTime, as_instant, read_time

Stale = Literal["contradicted", "ended", "lapsed", "unstored"]
STALE: tuple[Stale, ...] = get_args(Stale)

At = datetime | date | str | None


class Present(NamedTuple):
    moment: datetime
    is_now: bool

    @property
    def label(self) -> str:
        """Only the date of now, so that two audits of one day give the same report."""
        return (self.moment.date() if self.is_now else self.moment).isoformat()


def present_at(at: At, zone: tzinfo | None) -> Present:
    """A date, or a time with no offset, is in `zone`, or else in UTC."""
    if at is None:
        return Present(datetime.now(UTC), is_now=True)
    try:
        time = read_time(at, zone=zone)
    except UnreadableTime:
        time = None
    if time is None:
        raise InputError(f"--at {at!r} is no time: write it as, for example, 2026-01-19 or 2026-01-19T09:30:00+01:00")
    return Present(as_instant(time, zone or UTC), is_now=False)
