"""What a claim means for its memory as a whole: whether it is a plan, and when that runs out."""

from collections.abc import Sequence
from datetime import datetime
from typing import Literal

from msgspec.structs import replace

from memlab.temporal import Bound, Claim
from memlab.temporal.bound import WITHIN_A_DAY
from memlab.temporal.calendar import DAY

ValidKind = Literal["event", "state", "plan"]


def of_the_memory(claims: Sequence[Claim], said: datetime | None = None) -> list[Claim]:
    """The claims that date the memory itself. A side clause never does, and a deadline is an end."""
    return [
        _as_an_end(claim, said) if claim.scope == "deadline" else _for_its_period(claim)
        for claim in claims
        if (claim.asserted or _is_a_to_do(claim)) and claim.scope != "side"
    ]


def _is_a_to_do(claim: Claim) -> bool:
    """In a memory, a command such as "Send the report by Friday" is a plan."""
    return claim.tense == "imperative" and claim.attached and claim.status == "future"


def _as_an_end(claim: Claim, said: datetime | None) -> Claim:
    """ "By Friday" and "in June" last to their close. "In two weeks" ends at its best guess, inside its window."""
    window = claim.start
    if window is None or window.value is None:
        return claim
    if claim.valid_to is not None:
        return replace(claim, start=None)
    is_counted = said and window.earliest and said < window.earliest < window.value
    return replace(claim, start=None, end=window if is_counted else closing(window) or window)


def _for_its_period(claim: Claim) -> Claim:
    """What is so "this week" is said of that week alone."""
    window = claim.start
    if (claim.kind, claim.status) != ("event", "ongoing") or window is None or claim.begins:
        return claim
    is_passing = window.basis == "relative" and window.precision in ("day", "week", "month")
    is_present = claim.tense in ("present", "present progressive")
    return replace(claim, kind="state", end=closing(window)) if is_passing and is_present else claim


def closing(window: Bound) -> Bound | None:
    """The end of something that happens once within the window: by its close, it is over."""
    return None if window.latest is None else replace(window, value=window.latest)


def kind_of(claim: Claim, said: datetime | None) -> ValidKind:
    """With no time of saying, only a future tense shows that a date lay ahead."""
    is_ahead = claim.status == "future" and (said is not None or claim.tense.startswith("future"))
    return "plan" if is_ahead else claim.kind


def due_date(claims: Sequence[Claim], said: datetime | None) -> datetime | None:
    """When the last of them has passed, if they are all plans or deadlines."""
    dates = []
    for claim in claims:
        date = claim.valid_to or (claim.start.latest if claim.start else None)
        if date is None or not (claim.scope == "deadline" or kind_of(claim, said) == "plan"):
            return None
        dates.append(date)
    return max(dates, default=None)


def close_of_the_occasion(claim: Claim, said: datetime | None) -> Bound | None:
    """The end of a plan for one occasion. A planned start has none."""
    is_an_occasion = kind_of(claim, said) == "plan" and claim.kind == "event" and not claim.begins
    close = closing(claim.start) if is_an_occasion and claim.start and claim.valid_to is None else None
    if close and close.value and close.precision in WITHIN_A_DAY and claim.valid_from:
        # A meeting at three is not over a minute later.
        day_closes = max(close.value, claim.valid_from.replace(hour=0, minute=0, second=0, microsecond=0) + DAY)
        return replace(
            close, value=day_closes, latest=day_closes, precision="day" if day_closes > close.value else close.precision
        )
    return close


def outlasts(claims: Sequence[Claim], claim: Claim) -> bool:
    """Whether the memory also tells of something that goes on, as in "Lives in Ghent and flies to Oslo on Friday".

    Beside a plan, so does what has happened, and a later plan. Side clauses count: an end would hide them too.
    """
    lasting = ("ongoing", "past") if claim.status == "future" else ("ongoing",)
    last = claim.valid_to or (claim.start.latest if claim.start else None)
    return any(
        (other.status in lasting and other.end is None) or bool(last and other.valid_from and other.valid_from >= last)
        for other in claims
        if other.asserted and other.span != claim.span
    )


def has_a_rival(claims: Sequence[Claim], claim: Claim) -> bool:
    """Whether the text has another date, also on the side: a memory with two seldom has one time.

    Beside a day, a longer period on the side is only a name: "read the Q2 2025 report on 14 August".
    """
    own = {claim.valid_from, claim.valid_to}
    if _is_a_day(claim):
        claims = [other for other in claims if not _names_a_thing(other)]
    return any(
        other.dated and other.phrase_span != claim.phrase_span and (other.valid_from or other.valid_to) not in own
        for other in claims
    )


def _is_a_day(claim: Claim) -> bool:
    return claim.start is not None and (claim.start.precision == "day" or claim.start.precision in WITHIN_A_DAY)


def _names_a_thing(claim: Claim) -> bool:
    start = claim.start
    return claim.scope == "side" and start is not None and start.precision in ("month", "season", "quarter", "year")


def is_one_statement(claims: Sequence[Claim]) -> bool:
    """Whether what ends a clause of the memory ends all of it."""
    return len({claim.span for claim in claims if claim.asserted}) <= 1
