"""A time as a number that every store can compare: 20251201000000 is the start of December 2025, in UTC."""

from datetime import UTC, datetime

FROM, UNTIL = "memlab_from", "memlab_until"
OUR_EXPIRY = "memlab_expiration_date"
"""A copy of mem0's `expiration_date`, by which a later repair tells its own from the application's."""
OPEN_START, OPEN_END = 10000101000000, 99991231235959


def as_number(moment: datetime) -> int:
    """It always has fourteen digits, so that it also compares rightly as text."""
    try:
        utc = moment.astimezone(UTC)
    except OverflowError:
        return OPEN_START if moment.year == 1 else OPEN_END
    return max(OPEN_START, utc.year * 10**10 + int(f"{utc:%m%d%H%M%S}"))


def as_moment(number: object) -> datetime | None:
    """None for an open side, and for what is no such number."""
    try:
        digits = int(float(number))  # type: ignore[arg-type]
        is_open = not OPEN_START < digits < OPEN_END
        return None if is_open else datetime.strptime(str(digits), "%Y%m%d%H%M%S").replace(tzinfo=UTC)
    except (TypeError, ValueError, OverflowError):
        return None
