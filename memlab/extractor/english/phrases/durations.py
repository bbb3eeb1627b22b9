"""Lengths of time, exact and vague."""

import re

from memlab.extractor.engine.grammar import Rules
from memlab.extractor.times.durations import ONE, UNCOUNTED, Amount, Duration
from memlab.extractor.times.when import SIZE
from memlab.temporal import Precision

RULES = Rules()
digits, rule, words = RULES.digits, RULES.rule, RULES.words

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


@digits("decimal", "1.5")
def decimal(token: str) -> float | None:
    return float(token) if re.fullmatch(r"\d{1,3}\.\d{1,2}", token) else None


@digits("duration", "6/52")
def clinical(token: str) -> Duration | None:
    """Clinicians write six weeks as 6/52."""
    parts = re.fullmatch(r"([1-9]\d?)/52", token)
    return Duration(exactly(int(parts[1])), "week") if parts else None


@rule("amount", "<number>|<decimal>")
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


@rule("amount", "half a|an", "a? half")
def half() -> Amount:
    return exactly(0.5)


@rule("amount", "<number> and a half", "<number> 1/2")
def and_a_half(count: int) -> Amount:
    return exactly(count + 0.5)


@rule("amount", "<number> -? odd|something|plus|ish", "<figure> +")
def or_a_few_more(count: int) -> Amount:
    return Amount(count, count, count * 1.4)


@rule("amount", "<number>|<decimal> or|to|- <number>|<decimal>")
def either(low: float, high: float) -> Amount | None:
    return Amount(low, low, high) if low < high <= 2 * low + 2 else None


@rule("duration", "<amount> -? whole|full|long|straight|short|calendar|more? <unit>|<units>")
def counted(amount: Amount, unit: Precision) -> Duration | None:
    return Duration(amount, unit) if amount.value else None


@rule("duration", "<figure>|<decimal> <letter>")
def abbreviated(count: float, unit: Precision) -> Duration | None:
    return counted(exactly(count), unit)


@rule("duration", "<amount> quarter|quarters of an hour", "<amount> quarter -? hour")
def quarter_hours(amount: Amount) -> Duration:
    return Duration(Amount(15 * (amount.value or 1), 15 * amount.low, 15 * amount.high), "minute")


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


@rule("duration", "<duration> and a? half")
def plus_a_half(length: Duration) -> Duration | None:
    return length._replace(amount=exactly(length.amount.low + 0.5)) if length.amount.value else None


@rule("duration", "<duration> or two")
def or_two(length: Duration) -> Duration | None:
    return length._replace(amount=Amount(1, 1, 2)) if length.amount == ONE else None


@rule("duration", "<duration> and|,? <duration>")
def summed(larger: Duration, smaller: Duration) -> Duration | None:
    # In "for 3 years and about 5 months ago" the second begins a phrase of its own.
    is_rough = smaller.amount.low < (smaller.amount.value or 0)
    fits = not (larger.rest or is_rough) and SIZE[larger.unit] > SIZE[smaller.unit]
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
