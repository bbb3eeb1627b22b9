"""What a time phrase means before it is placed on the calendar, and the period that it names once it is."""

from collections.abc import Callable, Iterator
from datetime import datetime, tzinfo
from enum import Enum, StrEnum
from functools import lru_cache

from msgspec import Struct
from msgspec.structs import replace

from memlab.temporal import Basis, DateOrder, Precision
from memlab.temporal.bound import WITHIN_A_DAY
from memlab.temporal.calendar import DAY, shift, start_of

GRAINS: tuple[Precision, ...] = (
    "second", "minute", "hour", "day", "week", "month", "season", "quarter", "year", "decade", "century", "unknown",
)  # fmt: skip
SIZE: dict[str, int] = {grain: size for size, grain in enumerate(GRAINS)}

# Enough to reach the next 29 February, or the next Friday the 13th.
_TOSS_UP = 165 * DAY
_CYCLES_SEARCHED = 15


class Direction(StrEnum):
    """Which Friday "on Friday" means."""

    PAST = "past"
    FUTURE = "future"
    SOON = "soon"  # ahead, except that a date only just gone by wins over next year's
    NEAREST = "nearest"


class Family(StrEnum):
    """The kind of a time phrase, by which rules pick the phrases that they are about."""

    OTHER = "other"
    LENGTH = "length"  # for three years
    WAIT = "wait"  # in three weeks
    OFFSET = "offset"  # yesterday, last month
    CURRENT = "current"  # the month, in "the end of the month"
    POSSESSIVE = "possessive"  # last weeks meeting
    CHAIN = "chain"  # two days later
    CLOCK = "clock"  # 6pm, 14:15
    HOUR = "hour"  # at 6
    ZONED = "zoned"  # 9am UTC
    PART_OF_DAY = "part of day"
    OVERNIGHT = "overnight"
    NEXT_MORNING = "next morning"  # in the morning
    DAY_AND_TIME = "day and time"
    WEEKDAY = "weekday"
    WEEKEND = "weekend"
    DAY_OF_A_WEEK = "day of a week"  # Tuesday of next week
    DAY_OF_MONTH = "day of month"  # the 5th
    DATE = "date"  # 5 May, May 2020
    NUMERIC = "numeric"  # 5/3/2020
    HOLIDAY = "holiday"
    NUMBERED_WEEK = "numbered week"
    MONTH = "month"
    THIS_MONTH = "this month"  # this May
    SEASON = "season"
    QUARTER = "quarter"
    YEAR = "year"
    DECADE = "decade"
    PART = "part"  # early March
    END = "end"  # the end of March
    REST = "rest"  # the rest of the week


class Named(Enum):
    """Periods that every language names by their day."""

    # Numbers, so that an encoded period can tell them from a name in words.
    WEEKEND = 1
    PART_OF_DAY = 2
    STRETCH = 3  # by its first day and its last


class Unresolved(Exception):
    """The phrase was read, but cannot be given a date. The message says why."""


class Uncounted(Unresolved):
    """A length with no figure, such as "for ages"."""


class Period(Struct, frozen=True, gc=False):
    """The wall-clock window [start, stop) and the best guess in it. `name` is set where the grain cannot name it."""

    start: datetime
    stop: datetime
    guess: datetime
    grain: Precision
    name: str | Named | None = None


def whole(unit: Precision, wall: datetime, offset: int = 0) -> Period:
    """The calendar unit that holds `wall`, or the one `offset` units from it."""
    return _whole_from(start_of(wall, unit), unit, offset)


@lru_cache(maxsize=2**13)
def _whole_from(start: datetime, unit: Precision, offset: int) -> Period:
    if offset:
        start = shift(start, unit, offset)
    return Period(start, shift(start, unit, 1), start, unit)


def one_day(start: datetime) -> Period:
    return Period(start, start + DAY, start, "day")


def between(start: datetime, stop: datetime, grain: Precision, name: str | Named | None = None) -> Period:
    """A window whose best guess is its middle."""
    middle = start + (stop - start) / 2
    return Period(start, stop, max(start, start_of(middle, "minute" if grain in WITHIN_A_DAY else "day")), grain, name)


def spanning(first: Period, last: Period) -> Period:
    """A window over both, whose best guess is that of the first."""
    return Period(first.start, last.stop, first.guess, first.grain, first.name)


class Scene(Struct, gc=False):
    """All that placing a phrase may depend on. `previous` is the time that "two days later" counts from."""

    said: datetime | None
    zone: tzinfo
    date_order: DateOrder | None = None
    direction: Direction = Direction.NEAREST
    previous: Period | None = None
    skips_today: bool = False
    since: bool = False
    of_an_evening: bool = False

    @property
    def now(self) -> datetime:
        if self.said is None:
            raise Unresolved("the message has no time to count from")
        return self.said


class When(Struct, frozen=True, kw_only=True, gc=False):
    """`leads`, if set, holds the prepositions without which the words are no date ("May", "2019", "the 5th")."""

    grain: Precision
    family: Family = Family.OTHER
    basis: Basis = "relative"
    leads: frozenset[str] | None = None

    def locate(self, scene: Scene) -> Period:
        raise NotImplementedError


class Single(When, frozen=True):
    """A time that comes once: "yesterday", "March 2020"."""

    place: Callable[[Scene], Period]

    def locate(self, scene: Scene) -> Period:
        return self.place(scene)


class Counted(Single, frozen=True):
    """A moment that lies some length from the present, and fills no calendar unit: "two years ago"."""


class Recurring(When, frozen=True):
    """A time that comes once a `cycle`: "Friday", "March". `inside` finds it in the cycle that starts at a moment."""

    cycle: str
    inside: Callable[[datetime, Scene], Period | None]

    def locate(self, scene: Scene) -> Period:
        now = scene.now
        if scene.skips_today and self.cycle == "week" and self.grain == "day":
            return self.ended_by(now, scene) if scene.direction == Direction.PAST else self.begins_after(now, scene)
        if scene.direction == Direction.PAST:
            return self.begun_by(now, scene)
        ahead = self.lasts_past(now, scene)
        if scene.direction == Direction.FUTURE or self.cycle == "week":
            return ahead
        behind = self.begun_by(now, scene)
        gone, to_come = now - behind.stop, ahead.start - now
        if scene.direction == Direction.SOON:
            is_dated_finely = self.grain == "day" or self.cycle == "day"
            return behind if is_dated_finely and gone * 12 < to_come else ahead
        if self.cycle == "year" and self.grain == "day" and min(gone, to_come) > _TOSS_UP:
            raise Unresolved("nothing shows whether it is the one before or the one to come")
        return behind if gone < to_come else ahead

    def begun_by(self, moment: datetime, scene: Scene) -> Period:
        return _first(period for period in self._walk(moment, -1, scene) if period.start <= moment)

    def ended_by(self, moment: datetime, scene: Scene) -> Period:
        return _first(period for period in self._walk(moment, -1, scene) if period.stop <= moment)

    def lasts_past(self, moment: datetime, scene: Scene) -> Period:
        return _first(period for period in self._walk(moment, 1, scene) if period.stop > moment)

    def begins_after(self, moment: datetime, scene: Scene) -> Period:
        return _first(period for period in self._walk(moment, 1, scene) if period.start > moment)

    def during(self, moment: datetime, scene: Scene) -> Period:
        """The one that belongs to the cycle holding `moment`."""
        if period := self.inside(start_of(moment, self.cycle), scene):
            return period
        raise Unresolved("the calendar has no such day")

    def _walk(self, moment: datetime, step: int, scene: Scene) -> Iterator[Period]:
        start = start_of(moment, self.cycle)
        # A winter or a night runs on into the next cycle, so the search forward begins one back.
        for count in range(-(step > 0), _CYCLES_SEARCHED):
            if period := self.inside(shift(start, self.cycle, count * step) if count else start, scene):
                yield period


def _first(periods: Iterator[Period]) -> Period:
    for period in periods:
        return period
    raise Unresolved("the calendar has no such day")


def derived(
    source: When,
    change: Callable[[Period, Scene], Period],
    *,
    grain: Precision,
    family: Family | None = None,
    keep_leads: bool = False,
) -> When:
    """A time worked out from another, which recurs if that one does."""
    leads = source.leads if keep_leads else None
    if not isinstance(source, Recurring):
        return Single(
            lambda scene: change(source.locate(scene), scene),
            grain=grain,
            family=family or source.family,
            basis=source.basis,
            leads=leads,
        )

    def inside(start: datetime, scene: Scene) -> Period | None:
        period = source.inside(start, scene)
        return period and change(period, scene)

    return replace(source, inside=inside, grain=grain, family=family or source.family, leads=leads)


def narrowed(inner: Recurring, outer: When) -> When:
    """`inner` as it falls in `outer`: Tuesday of next week, March 2020, the 5th of May."""

    def pick(period: Period, scene: Scene) -> Period:
        # Said in January, "winter two years ago" is the one that had begun by then.
        if isinstance(outer, Counted) and (begun := inner.begun_by(period.guess, scene)).stop > period.guess:
            return begun
        return inner.during(period.guess, scene)

    if not isinstance(outer, Recurring):
        return derived(outer, pick, grain=inner.grain, family=Family.DATE)

    def inside(start: datetime, scene: Scene) -> Period | None:
        period = outer.inside(start, scene)
        return period and inner.inside(start_of(period.guess, inner.cycle), scene)

    return Recurring(outer.cycle, inside, grain=inner.grain, family=Family.DATE)
