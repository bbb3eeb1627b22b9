"""One row's stored times against what its own words say.

Everything is compared as wall-clock time. Where the zone or the date order is unknown, the extractor's windows cover
each reading. Where the time of saying is open, the words are read for both times.
"""

import re
from collections.abc import Callable, Sequence
from datetime import UTC, datetime, timedelta, timezone, tzinfo

from msgspec.structs import replace

from memlab.auditor.clocks.coincidences import NEAR
from memlab.auditor.clocks.copies import Copy
from memlab.auditor.texts.judgement import Doubt, Judgement, RowContext, Unsure, Verdict
from memlab.auditor.texts.plans import (
    close_of_the_occasion,
    due_date,
    has_a_rival,
    kind_of,
    of_the_memory,
    outlasts,
)
from memlab.extractor import is_far_fetched, says_more
from memlab.sources.times.cells import Time
from memlab.temporal import Bound, Claim, DateOrder
from memlab.temporal.bound import WITHIN_A_DAY
from memlab.temporal.calendar import DAY, is_unknown, midnight, wall_clock

Span = tuple[datetime, datetime]
Read = Callable[[datetime | None, DateOrder | None], Sequence[Claim]]

_TICK = timedelta(microseconds=1)
_WEST, _EAST = timedelta(hours=-12), timedelta(hours=14)
_FIGURES = re.compile(r"\d[-/.]\d")


def _dated(claims: Sequence[Claim]) -> list[Claim]:
    return [claim for claim in of_the_memory(claims) if claim.dated]


def _leading(claim: Claim) -> tuple[Bound, datetime]:
    """The bound that dates a claim, and its best guess: the start, or the end where only that has a date."""
    for bound in (claim.start, claim.end):
        if bound is not None and bound.value is not None:
            return bound, wall_clock(bound.value)
    raise ValueError("the claim has no date")


def _bounds(claims: Sequence[Claim]) -> list[Bound]:
    return [bound for claim in claims for bound in (claim.start, claim.end) if bound and bound.value]


def _spans(time: Time, zone: tzinfo) -> list[Span]:
    """The first and last wall-clock time that a stored value may stand for, the likeliest first.

    One with no zone may be local, or UTC.
    """
    if not isinstance(time, datetime):
        return [(midnight(time), midnight(time) + DAY - _TICK)]
    instant = time if time.tzinfo else time.replace(tzinfo=UTC)
    utc = wall_clock(instant.astimezone(UTC))
    for digits in (utc, wall_clock(time)):
        if digits == midnight(digits):
            return _spans(digits.date(), zone)
    local = wall_clock(instant.astimezone(zone))
    spans = [(local, local), (utc + _WEST, utc + _EAST)] if is_unknown(zone) else [(local, local)]
    return spans if time.tzinfo else [(time, time), *spans]


def _is_the_moment_of(time: Time, said: datetime) -> bool:
    if not isinstance(time, datetime) or _is_date(time):
        return False
    gaps = [time - said] if time.tzinfo else [time - wall_clock(said), time - wall_clock(said.astimezone(UTC))]
    return min(map(abs, gaps)) <= NEAR * _TICK


def _meets(bound: Bound, span: Span, slack: timedelta = timedelta(0)) -> bool:
    first, last = span[0] - slack, span[1] + slack
    if bound.value is not None and first <= wall_clock(bound.value) <= last:
        return True
    return (bound.earliest is None or wall_clock(bound.earliest) <= last) and (
        bound.latest is None or first < wall_clock(bound.latest)
    )


def _allows(claim: Claim, span: Span) -> bool:
    """Whether the claim's fact can have begun then: within its start, or, with only an end, before that."""
    bound, guess = _leading(claim)
    if bound is claim.start:
        return _meets(bound, span)
    return span[0] < (wall_clock(bound.latest) if bound.latest else guess + DAY)


def ends_elsewhere(end: Bound, context: RowContext) -> bool:
    """Whether the stored end misses the window of an end that the words date. It may lie on the window's far edge."""
    if context.stored_end is None or end.value is None:
        return False
    return not any(_meets(end, span, _TICK) for span in _spans(context.stored_end, context.zone))


def _is_date(time: Time) -> bool:
    first, last = _spans(time, UTC)[0]
    return first != last


def _confirms(claim: Claim, context: RowContext, stored: Time) -> bool:
    """Whether the words account for a time that looks like the write clock, cut to the date or shifted by a zone."""
    bound, guess = _leading(claim)
    if bound is not claim.start:
        return False
    fine = bound.precision in WITHIN_A_DAY
    said = context.said and wall_clock(context.said)
    # The window of "by Friday" or "the other day" holds today too, and confirms nothing.
    one_day = bound.precision == "day" and _is_short(bound)
    if said and bound.basis == "relative" and one_day and _meets(bound, (said, said)):
        return True
    if context.copy == Copy.ZONE and isinstance(stored, datetime):
        return fine or (stored.second, stored.microsecond) == (0, 0)
    first, last = span = _spans(stored, context.zone)[0]
    same_day = fine and said is not None and guess.date() == said.date()
    return same_day or first <= guess <= last or ((fine or one_day) and _meets(bound, span))


def _is_short(bound: Bound) -> bool:
    return (
        bound.earliest is not None
        and bound.latest is not None
        and wall_clock(bound.latest) - wall_clock(bound.earliest) <= DAY
    )


def _admits(claims: Sequence[Claim], time: Time, said: datetime | None, zone: tzinfo, read: Read | None) -> bool:
    """Whether one of `claims`, as said at `said`, can have begun at `time`."""
    is_now = said is not None and _is_the_moment_of(time, said)
    if not any(_allows(claim, span) for span in _spans(said if said and is_now else time, zone) for claim in claims):
        return False
    if not (said and is_now and read and is_unknown(zone)):
        return True
    # The window of "yesterday" covers today in another zone, but the moment of saying is yesterday in none.
    there = (said.astimezone(timezone(offset)) for offset in (timedelta(0), _WEST, _EAST))
    return any(_allows(claim, _spans(now.date(), zone)[0]) for now in there for claim in _dated(read(now, None)))


def _could_be_swapped(dated: Sequence[Claim], said: datetime | None, read: Read) -> bool:
    """Whether the window of a date such as 03/04/2025 holds both its readings."""
    if not any(_FIGURES.search(claim.phrase or "") for claim in dated):
        return False
    if any(bound.precision == "unknown" for bound in _bounds(dated)):
        return True
    readings = (_bounds(claims) for claims in (dated, _dated(read(said, "DMY")), _dated(read(said, "MDY"))))
    return any(
        one.value != other.value
        and all(each.value and _meets(bound, (wall_clock(each.value),) * 2) for each in (one, other))
        for bound, one, other in zip(*readings, strict=False)
    )


def _all_lie_after(claims: Sequence[Claim], moment: datetime) -> bool:
    timed = [claim for claim in claims if claim.phrase]
    return bool(timed) and all(claim.dated and _leading(claim)[1] > wall_clock(moment) + DAY for claim in timed)


def judge(text: str, claims: Sequence[Claim], context: RowContext, read: Read | None = None) -> Judgement:
    """`read` reads the text again as said at another time, or in a date order where none is known."""
    if read and context.said_by and _all_lie_after(claims, context.said_by):
        # Whenever the words were said, these dates were still ahead.
        claims, context = read(context.said_by, None), replace(context, said=context.said_by)
    own = of_the_memory(claims, context.said)
    if not (dated := _dated(own)):
        return _without_a_date(own, context)
    said, zone = context.said, context.zone
    # `in_utc` has the windows as they would be if the best guess at the zone were right.
    readings, in_utc = [(dated, said)], dated
    doubt: Doubt | None = "date order" if read and _could_be_swapped(dated, said, read) else None
    relative = [bound for bound in _bounds(dated) if bound.basis == "relative"]
    if said and read and relative:
        if is_unknown(zone):
            in_utc = _dated(read(said.astimezone(UTC), None))
            if _bounds(in_utc) != _bounds(dated) or any(bound.precision in WITHIN_A_DAY for bound in relative):
                doubt = doubt or "zone"
        if context.or_said:
            readings.append((other := _dated(read(context.or_said, None)), context.or_said))
            doubt = "message time" if _days(other) != _days(dated) else doubt

    def allowed(time: Time) -> bool:
        return any(_admits(claims, time, moment, zone, read if relative else None) for claims, moment in readings)

    stored, claim, days_off = None if context.start_unknown else context.stored, dated[0], None
    agrees = confirmed = False
    if stored is not None:
        span = _spans(stored, zone)[0]
        claim = min(dated, key=lambda each: (not _allows(each, span), abs(span[0] - _leading(each)[1])))
        agrees = allowed(stored)
        looks_copied = context.copy in (Copy.DATE, Copy.ZONE) or (context.copy == Copy.EXACT and _is_date(stored))
        narrow = next((each for each in in_utc if each.phrase_span == claim.phrase_span), claim)
        confirmed = agrees and looks_copied and _confirms(narrow, context, stored)
        if context.copy == Copy.ZONE and not confirmed and said and _within_a_day(stored, said):
            # A shifted clock stands for the moment of writing, whatever its digits say.
            agrees, span = allowed(said), (wall_clock(said), wall_clock(said))
        days_off = (span[0].date() - _leading(claim)[1].date()).days

    lacks_end = context.stored_end is None and claim.end is not None
    verdict: Verdict = "agrees"
    if stored is not None and not agrees:
        verdict = "contradicted"
    elif stored is None and (claim.valid_from is not None or lacks_end):
        verdict = "unstored"
    elif lacks_end and (claim.is_over or claim.valid_to is not None):
        verdict = "ended" if claim.is_over else "unstored"
    wrong_end = claim.end is not None and ends_elsewhere(claim.end, context)
    close = close_of_the_occasion(claim, said)
    unsure: Unsure | None = "date" if said and is_far_fetched(claim, text, said.date()) else None
    if not any(each.attached for each in dated):
        # A row is not contradicted by a date that may not be its own.
        unsure, verdict, wrong_end = "scope", "agrees" if agrees else "undated", False
    several = len(dated) > 1 or (len(claims) > 1 and has_a_rival(claims, claim))
    return Judgement(
        *(verdict, claim, days_off, doubt, several, confirmed, claim.is_over, wrong_end),
        kind=kind_of(claim, said),
        due=due_date(dated, said),
        close=close,
        goes_on=bool(close or claim.valid_to) and (says_more(claim, text) or outlasts(claims, claim)),
        unsure=unsure,
    )


def _within_a_day(stored: Time, said: datetime) -> bool:
    return isinstance(stored, datetime) and abs(wall_clock(stored) - wall_clock(said)) <= DAY + _EAST


def _days(claims: Sequence[Claim]) -> list[object]:
    return [(each.value and each.value.date(), each.earliest and each.earliest.date()) for each in _bounds(claims)]


def _without_a_date(claims: Sequence[Claim], context: RowContext) -> Judgement:
    if over := next((claim for claim in claims if claim.is_over), None):
        return Judgement("ended" if context.stored_end is None else "undated", over, over=True, kind="state")
    if waiting := next((claim for claim in claims if claim.phrase and claim.unresolved), None):
        return Judgement("unanchored", waiting)
    return Judgement()
