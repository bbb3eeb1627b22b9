"""A stored memory, with its valid and known clocks kept apart."""

from dataclasses import KW_ONLY, dataclass
from datetime import datetime

from memlab.errors import InputError

CLOCKS = ("happened_at", "valid_from", "valid_to", "recorded_at", "invalid_at")


@dataclass(frozen=True, slots=True)
class Memory:
    """`happened_at` is when it was asserted, `valid_from` and `valid_to` when it was true, `recorded_at` when we
    were told and `invalid_at` when we stopped believing it. A clock that is not known is None.
    """

    text: str
    _: KW_ONLY
    id: str | None = None
    owner: str | None = None
    writer: str | None = None
    happened_at: datetime | None = None
    valid_from: datetime | None = None
    valid_to: datetime | None = None
    recorded_at: datetime | None = None
    invalid_at: datetime | None = None

    def __post_init__(self) -> None:
        for clock in CLOCKS:
            moment = getattr(self, clock)
            if moment is not None and (not isinstance(moment, datetime) or moment.tzinfo is None):
                raise InputError(f"Memory.{clock} is {moment!r}: pass a datetime with a time zone, or None")
