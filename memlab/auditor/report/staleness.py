"""The ways in which a row can mislead an agent today, and the present that they are judged at."""

from datetime import UTC, date, datetime, tzinfo
from typing import Literal, NamedTuple, get_args

from memlab.sources.times.options import time_given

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
    return Present(time_given(at, "--at", zone), is_now=False)
