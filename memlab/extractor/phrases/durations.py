"""Lengths of time, exact and vague, and moving a period by one."""

import re
from datetime import datetime, timedelta
from typing import NamedTuple

from memlab.extractor.grammar import digits, rule, words
from memlab.extractor.when import SIZE, Period, Scene, Unresolved, whole
from memlab.temporal import Precision
from memlab.temporal.bound import WITHIN_A_DAY
from memlab.temporal.calendar import DAY, LENGTHS, add_working_days, elapse, shift, start_of

UNITS: dict[str, Precision] = {
    "second sec": "second",
    "minute min": "minute",
    "hour hr": "hour",
    "day": "day",
    "week wk": "week",
    "month mo mth": "month",
    "quarter qtr": "quarter",
    "year yr": "year",
    "decade": "decade",
    "century": "century",
}
PLURALS: dict[str, Precision] = {
    " ".join(f"{word}s".replace("centurys", "centuries") for word in spellings.split()): unit
    for spellings, unit in UNITS.items()
}
words("unit", UNITS)
words("units", PLURALS)
words("letter", {"h": "hour", "d": "day", "w": "week", "y": "year"})


class Amount(NamedTuple):
    """`value` is None where the words give no figure at all: "years ago"."""

    value: float | None
    low: float
    high: float


class Duration(NamedTuple):
    amount: Amount
    unit: Precision
    rest: "Duration | None" = None
    working: bool = False

    @property
    def grain(self) -> Precision:
        if self.amount.value is None:
            return "unknown"
        if self.rest:
            return self.rest.grain
        return "month" if self.unit == "year" and (self.amount.value or 0) % 1 else self.unit


ONE = Amount(1, 1, 1)
UNCOUNTED = Amount(None, 2, 50)


@digits("amount")
def decimal(token: str) -> Amount | None:
    return exactly(float(token)) if re.fullmatch(r"\d{1,3}\.\d{1,2}", token) else None


@digits("duration")
def clinical(token: str) -> Duration | None:
    """Clinicians write six weeks as 6/52."""
    parts = re.fullmatch(r"([1-9]\d?)/52", token)
    return Duration(exactly(int(parts[1])), "week") if parts else None


@rule("amount", "<number>")
def exactly(value: float) -> Amount:
    return Amount(value, value, value)


@rule("amount", "a|an")
def one() -> Amount:
    return ONE


@rule("amount", "a? couple|coupla of?")
def couple() -> Amount:
    return Amount(2, 2, 3)


@rule("amount", "a? few", "a handful of")
def few() -> Amount:
    return Amount(3, 2, 5)


@rule("amount", "several")
def several() -> Amount:
    return Amount(4, 3, 8)


@rule("amount", "a? dozen")
def dozen() -> Amount:
    return exactly(12)


@rule("amount", "half a|an", "a? half -?")
def half() -> Amount:
    return exactly(0.5)


@rule("amount", "<number> and a half", "<number> 1/2")
def and_a_half(count: int) -> Amount:
    return exactly(count + 0.5)


@rule("amount", "<number> -? odd|something|plus|ish", "<number> +")
def or_a_few_more(count: int) -> Amount:
    return Amount(count, count, count * 1.4)


@rule("amount", "<number> or|to|- <number>")
def either(low: int, high: int) -> Amount | None:
    return Amount(low, low, high) if low < high <= 2 * low + 2 else None


@rule("duration", "<amount> -? whole|full|long|straight|short|calendar|more? <unit>|<units>", "<amount> <letter>")
def counted(amount: Amount, unit: Precision) -> Duration | None:
    return Duration(amount, unit) if amount.value else None


@rule("duration", "<amount> night|nights|sleeps")
def nights(amount: Amount) -> Duration | None:
    return counted(amount, "day")


@rule("duration", "<amount> fortnight|fortnights")
def fortnights(amount: Amount) -> Duration:
    return Duration(Amount(2 * (amount.value or 1), 2 * amount.low, 2 * amount.high), "week")


@rule("duration", "<amount> business|working|work day|days")
def working_days(amount: Amount) -> Duration:
    return Duration(amount, "day", working=True)


@rule("duration", "many|some|countless? <units>")
def uncounted(unit: Precision) -> Duration:
    return Duration(UNCOUNTED, unit)


@rule("duration", "ages", "a while", "a long time")
def a_while() -> Duration:
    return Duration(UNCOUNTED, "month")


@rule("duration", "<duration> and a half")
def plus_a_half(length: Duration) -> Duration | None:
    return length._replace(amount=exactly(length.amount.low + 0.5)) if length.amount.value else None


@rule("duration", "<duration> or two")
def or_two(length: Duration) -> Duration | None:
    return length._replace(amount=Amount(1, 1, 2)) if length.amount == ONE else None


@rule("duration", "<duration> and|,? <duration>")
def summed(larger: Duration, smaller: Duration) -> Duration | None:
    fits = not larger.rest and SIZE[larger.unit] > SIZE[smaller.unit]
    return larger._replace(rest=smaller) if fits and larger.amount.value and smaller.amount.value else None


@rule(
    "duration",
    "about|around|roughly|approximately|approx|~|like|maybe|some|almost|nearly|over|under <duration>",
    "more|less|fewer than <duration>",
    "close to <duration>",
    "at least <duration>",
    "a little|bit over|under <duration>",
    "just|well over|under <duration>",
    "<duration> or so",
    "<duration> -? ish",
)
def roughly(length: Duration) -> Duration:
    value, low, high = length.amount
    return length._replace(amount=Amount(value, low * 0.75, high * 1.25))


@rule("duration", "exactly|precisely|just|only <duration>")
def stressed(length: Duration) -> Duration:
    return length


def from_now(length: Duration, sign: int, scene: Scene) -> Period:
    now = scene.now
    return moved(whole("second", now) if length.grain in WITHIN_A_DAY else whole("day", now), length, sign, scene)


def moved(base: Period, length: Duration, sign: int, scene: Scene) -> Period:
    """`base`, earlier or later by `length`. The window grows to what a speaker would round to that figure."""
    value, low, high = length.amount
    if value is None:
        raise Unresolved("the words do not say how long")
    grain = length.grain
    guess = _add(base.guess, length, value, sign, scene)
    if sign < 0:
        low, high = high, low
    start, stop = _add(base.start, length, low, sign, scene), _add(base.stop, length, high, sign, scene)
    if SIZE[grain] <= SIZE[base.grain]:
        grain = base.grain
    elif grain in LENGTHS:
        slack = LENGTHS[grain] // 2 if grain != "week" else 3 * DAY
        start, stop = start - slack, stop + slack
    else:
        unit = "year" if SIZE[grain] > SIZE["year"] else grain
        calendar = whole(unit, guess)
        start, stop = min(calendar.start, shift(start, grain, -0.5)), max(calendar.stop, shift(stop, grain, 0.5))
        grain = unit
    if grain not in WITHIN_A_DAY:
        start, guess = start_of(start, "day"), start_of(guess, "day")
    return Period(min(start, guess), max(stop, guess + timedelta(seconds=1)), guess, grain)


def _add(wall: datetime, length: Duration, count: float, sign: int, scene: Scene) -> datetime:
    if length.working:
        wall = add_working_days(wall, sign * round(count))
    elif length.unit in WITHIN_A_DAY:
        wall = elapse(wall, scene.zone, LENGTHS[length.unit] * (sign * count))
    else:
        wall = shift(wall, length.unit, sign * count)
    return _add(wall, length.rest, length.rest.amount.low, sign, scene) if length.rest else wall
