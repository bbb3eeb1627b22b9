"""Times that count from now, and parts of a period."""

from msgspec.structs import replace

from memlab.extractor.languages.meanings.registry import NEVER_ALONE, meaning, variants
from memlab.extractor.times import dates, offsets
from memlab.extractor.times import when as periods
from memlab.extractor.times.durations import Duration
from memlab.extractor.times.when import SIZE, Family, Named, Period, Recurring, Scene, Unresolved, When, derived
from memlab.temporal import Precision
from memlab.temporal.bound import WITHIN_A_DAY
from memlab.temporal.calendar import DAY, midnight


def _picked(offset: int, period: Precision | When) -> When | None:
    if isinstance(period, str):
        return offsets.unit_from_now(period, offset) if SIZE[period] > SIZE["day"] else None
    if period.family == Family.DAY_OF_MONTH:
        period = replace(period, family=Family.DATE)
    if period.grain in WITHIN_A_DAY or period.family == Family.PART:
        return None
    return offsets.counted_named(period, offset) if abs(offset) > 1 else _BY_NAME[offset](period)


_BY_NAME = {-1: offsets.last_named, 0: offsets.this_named, 1: offsets.coming_named}


variants(
    "when",
    _picked,
    last=(-1,),  # last month, last Friday
    next=(1,),  # next month, and the first Friday to come
    before_last=(-2,),  # the month before last
    after_next=(2,),  # the month after next
)


@meaning("when")
def this(period: Precision | When) -> When | None:
    """This month, this Friday."""
    when = _picked(0, period)
    if when is None or isinstance(period, str):
        return when

    def near(found: Period, scene: Scene) -> Period:
        if found.start.year != scene.now.year and abs(found.start - scene.now) > 200 * DAY:
            raise Unresolved("the tense and the words point to different years")
        return found

    return derived(when, near, grain=when.grain, family=Family.THIS_MONTH)


def _in_week(offset: int, day: Recurring) -> When | None:
    """Friday of last, this or next week, in one word."""
    return dates.day_of_week(day, offsets.unit_from_now("week", offset))


variants("when", _in_week, in_last_week=(-1,), in_this_week=(0,), in_next_week=(1,))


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


def _part(start: float, stop: float, guess: float, whole: Precision | When) -> When | None:
    """`start`, `stop` and the best `guess` are shares of the whole."""
    when = _picked(0, whole) if isinstance(whole, str) else whole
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


variants(
    "when",
    _part,
    start_of=(0, 1 / 3, 0),  # early March, the start of the year
    middle_of=(1 / 3, 2 / 3, 0.48),  # mid-March
    end_of=(2 / 3, 1, 1),  # the end of March
    first_half=(0, 0.496, 0),  # the first half of the year
    second_half=(0.497, 1, 0.497),  # the second half of the year
)


def _what_is_left(whole: Precision | When, days_from_now: int) -> When | None:
    when = _picked(0, whole) if isinstance(whole, str) else whole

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
