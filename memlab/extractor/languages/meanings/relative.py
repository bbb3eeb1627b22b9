"""Times that count from now, and parts of a period."""

from msgspec.structs import replace

from memlab.extractor.languages.meanings.registry import NEVER_ALONE, meaning
from memlab.extractor.times import dates, offsets
from memlab.extractor.times import when as periods
from memlab.extractor.times.durations import Duration
from memlab.extractor.times.when import SIZE, Family, Named, Period, Recurring, Scene, Unresolved, When, derived
from memlab.temporal import Precision
from memlab.temporal.bound import WITHIN_A_DAY
from memlab.temporal.calendar import DAY, midnight


def _picked(period: Precision | When, offset: int) -> When | None:
    if isinstance(period, str):
        return offsets.unit_from_now(period, offset) if SIZE[period] > SIZE["day"] else None
    if period.family == Family.DAY_OF_MONTH:
        period = replace(period, family=Family.DATE)
    if period.grain in WITHIN_A_DAY or period.family == Family.PART:
        return None
    return offsets.counted_named(period, offset) if abs(offset) > 1 else _BY_NAME[offset](period)


_BY_NAME = {-1: offsets.last_named, 0: offsets.this_named, 1: offsets.coming_named}


@meaning("when")
def last(period: Precision | When) -> When | None:
    """Last month, last Friday."""
    return _picked(period, -1)


@meaning("when")
def this(period: Precision | When) -> When | None:
    """This month, this Friday."""
    when = _picked(period, 0)
    if when is None or isinstance(period, str):
        return when

    def near(found: Period, scene: Scene) -> Period:
        if found.start.year != scene.now.year and abs(found.start - scene.now) > 200 * DAY:
            raise Unresolved("the tense and the words point to different years")
        return found

    return derived(when, near, grain=when.grain, family=Family.THIS_MONTH)


@meaning("when")
def next_(period: Precision | When) -> When | None:
    """Next month, and the first Friday to come."""
    return _picked(period, 1)


@meaning("when")
def before_last(period: Precision | When) -> When | None:
    """The month before last."""
    return _picked(period, -2)


@meaning("when")
def after_next(period: Precision | When) -> When | None:
    """The month after next."""
    return _picked(period, 2)


@meaning("when")
def in_last_week(day: Recurring) -> When | None:
    """Friday of last week, in one word."""
    return dates.day_of_week(day, offsets.unit_from_now("week", -1))


@meaning("when")
def in_this_week(day: Recurring) -> When | None:
    """Friday of this week, in one word."""
    return dates.day_of_week(day, offsets.unit_from_now("week", 0))


@meaning("when")
def in_next_week(day: Recurring) -> When | None:
    """Friday of next week, in one word."""
    return dates.day_of_week(day, offsets.unit_from_now("week", 1))


@meaning("when")
def ago(duration: Duration) -> When:
    """Three weeks ago."""
    return offsets.ago(duration)


@meaning("when")
def from_now(duration: Duration) -> When:
    """Three weeks from now, in words that can mean nothing else."""
    return offsets.ahead(duration)


@meaning("when")
def wait(duration: Duration) -> When:
    """In three weeks. It is no date in a clause about the past."""
    return replace(offsets.ahead(duration), family=Family.WAIT)


def _part(whole: Precision | When, start: float, stop: float, guess: float) -> When | None:
    when = _picked(whole, 0) if isinstance(whole, str) else whole
    if when is None or SIZE[when.grain] <= SIZE["day"] or when.family == Family.PART:
        return None

    def part(period: Period, _: Scene) -> Period:
        days = (period.stop - period.start).days
        first, last = period.start + int(days * start) * DAY, period.stop - int(days * (1 - stop)) * DAY
        best = min(period.start + int(days * guess) * DAY, last - DAY)
        # A week ends, for most purposes, on its Friday.
        best = min(best, period.start + 4 * DAY) if period.grain == "week" else best
        return Period(min(first, best), last, best, period.grain, Named.STRETCH)

    is_still_to_come = isinstance(whole, str) and start > 0
    named = derived(when, part, grain=when.grain, family=Family.END if is_still_to_come else Family.PART)
    return replace(named, leads=NEVER_ALONE) if when.leads == NEVER_ALONE else named


@meaning("when")
def start_of(whole: Precision | When) -> When | None:
    """Early March, the start of the year."""
    return _part(whole, 0, 1 / 3, 0)


@meaning("when")
def middle_of(whole: Precision | When) -> When | None:
    """Mid-March."""
    return _part(whole, 1 / 3, 2 / 3, 0.48)


@meaning("when")
def end_of(whole: Precision | When) -> When | None:
    """The end of March."""
    return _part(whole, 2 / 3, 1, 1)


def _what_is_left(whole: Precision | When, days_from_now: int) -> When | None:
    when = _picked(whole, 0) if isinstance(whole, str) else whole

    def rest(period: Period, scene: Scene) -> Period:
        first = min(max(period.start, midnight(scene.now) + days_from_now * DAY), period.stop - DAY)
        left = periods.between(first, period.stop, period.grain, Named.STRETCH)
        return left if days_from_now else Period(first, left.stop, first, left.grain, left.name)

    return derived(when, rest, grain=when.grain) if when and SIZE[when.grain] > SIZE["day"] else None


@meaning("when")
def later_in(whole: Precision | When) -> When | None:
    """Later this week."""
    return _what_is_left(whole, 1)


@meaning("when")
def rest_of(whole: Precision | When) -> When | None:
    """The rest of the week."""
    when = _what_is_left(whole, 0)
    return when and replace(when, family=Family.END)


@meaning("when")
def first_half(whole: Precision | When) -> When | None:
    """The first half of the year."""
    return _part(whole, 0, 0.496, 0)


@meaning("when")
def second_half(whole: Precision | When) -> When | None:
    """The second half of the year."""
    return _part(whole, 0.497, 1, 0.497)
