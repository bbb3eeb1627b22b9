"""Times of day, and times in another zone than the speaker's."""

from datetime import datetime, timedelta, tzinfo
from typing import NamedTuple

from memlab.extractor.times.when import Family, Period, Recurring, Scene
from memlab.temporal import Precision
from memlab.temporal.calendar import LENGTHS

HOUR = LENGTHS["hour"]


class Clock(Recurring, frozen=True):
    """`settled` is false while "at 9" may be morning or evening."""

    since_midnight: timedelta
    settled: bool

    def on_day(self) -> "Clock":
        """On a named day, 1 to 6 mean the afternoon."""
        if self.settled:
            return self
        return clock(self.since_midnight + 12 * HOUR * (self.since_midnight < 7 * HOUR), self.grain, settled=True)

    def locate(self, scene: Scene) -> Period:
        waking = self.on_day() if self.since_midnight < 7 * HOUR and not scene.since else self
        return Recurring.locate(waking, scene)


class PartOfDay(Recurring, frozen=True):
    hours: tuple[int, int, int]


def clock(since_midnight: timedelta, grain: Precision, *, settled: bool) -> Clock:
    def inside(start: datetime, _: Scene) -> Period:
        moment = start + since_midnight
        return Period(moment, moment + LENGTHS[grain], moment, grain)

    return Clock("day" if settled else "half day", inside, since_midnight, settled, grain=grain, family=Family.CLOCK)


# A speaker whose zone is only an offset has no name for it to go by.
_ELSEWHERE = {"CST": timedelta(hours=8)}


class Abbreviation(NamedTuple):
    """A zone's short name, and what it means to a speaker whose own zone does not go by it."""

    name: str
    usual: tzinfo

    def meant(self, own: tzinfo, year: int) -> tzinfo:
        """IST is local time in Ireland and in Israel, as CST is in China."""
        days = [datetime(year, month, 15) for month in (1, 7)]
        is_local = any(own.tzname(day) == self.name or own.utcoffset(day) == _ELSEWHERE.get(self.name) for day in days)
        return own if is_local else self.usual


Zone = tzinfo | Abbreviation


def from_zone(period: Period, zone: Zone, scene: Scene) -> Period:
    """A time in `zone`, by the speaker's clock."""
    meant = zone.meant(scene.zone, period.start.year) if isinstance(zone, Abbreviation) else zone
    start = period.start.replace(tzinfo=meant).astimezone(scene.zone).replace(tzinfo=None)
    moved = start - period.start
    return Period(start, period.stop + moved, period.guess + moved, period.grain)
