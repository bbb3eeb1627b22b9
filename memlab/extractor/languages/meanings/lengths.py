"""Numbers and lengths of time."""

from memlab.extractor.languages.meanings.registry import meaning
from memlab.extractor.times.durations import Amount, Duration
from memlab.extractor.times.when import SIZE
from memlab.temporal import Precision

# A larger figure before "years" is a year.
_LONGEST_COUNT = 500


@meaning("spelled")
def tens_and_ones(tens: int, ones: int) -> int | None:
    """Thirty and five."""
    return tens + ones if 0 < ones < (20 if tens in (60, 80) else 10) and tens % 10 == 0 and tens < 100 else None


@meaning("spelled")
def tens(count: int | None, ones: int | None) -> int:
    """Three tens and five."""
    return 10 * (count or 1) + (ones or 0)


@meaning("amount")
def exactly(count: float) -> Amount | None:
    """3, three."""
    return Amount(count, count, count) if 0 < count <= _LONGEST_COUNT else None


@meaning("amount")
def either(low: int, high: int) -> Amount | None:
    """Two or three."""
    return Amount(low, low, high) if 0 < low < high <= min(2 * low + 2, _LONGEST_COUNT) else None


@meaning("amount")
def or_more(count: int) -> Amount | None:
    """Twenty-odd."""
    return Amount(count, count, count * 1.4) if exactly(count) else None


@meaning("duration")
def length(amount: Amount, unit: Precision) -> Duration:
    """Three weeks."""
    return Duration(amount, unit)


@meaning("duration")
def and_a_half(duration: Duration) -> Duration | None:
    """Two years and a half."""
    amount = exactly(duration.amount.low + 0.5)
    return amount and duration._replace(amount=amount)


@meaning("duration")
def units_and_a_half(count: int, unit: Precision) -> Duration | None:
    """Two and a half years."""
    amount = exactly(count + 0.5)
    return amount and Duration(amount, unit)


@meaning("duration")
def summed(larger: Duration, smaller: Duration) -> Duration | None:
    """A year and two months."""
    return larger._replace(rest=smaller) if not larger.rest and SIZE[larger.unit] > SIZE[smaller.unit] else None


@meaning("duration")
def roughly(duration: Duration) -> Duration:
    """About three weeks."""
    value, low, high = duration.amount
    return duration._replace(amount=Amount(value, low * 0.75, high * 1.25))
