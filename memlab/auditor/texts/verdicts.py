"""One row's stored times against what its own words say.

Everything is compared as wall-clock time. Where the zone or the time of saying is open, the words are read under
each possibility, and a stored time is contradicted only if it misses them all.
"""

from collections.abc import Callable, Iterator, Sequence
from datetime import UTC, datetime, timedelta, tzinfo
from typing import Literal, NamedTuple, get_args

from msgspec import Struct

from memlab.auditor.clocks.coincidences import NEAR
from memlab.auditor.clocks.copies import Copy
from memlab.sources.times.cells import Time
from memlab.sources.times.columns import fixed_zone
from memlab.temporal import Bound, Claim
from memlab.temporal.bound import WITHIN_A_DAY
from memlab.temporal.calendar import DAY, midnight, wall_clock

Verdict = Literal["undated", "agrees", "contradicted", "unstored", "ended", "unanchored"]
Doubt = Literal["zone", "message time"]
Span = tuple[datetime, datetime]
Read = Callable[[datetime], Sequence[Claim]]

VERDICTS: tuple[Verdict, ...] = get_args(Verdict)
DOUBTS: tuple[Doubt | None, ...] = (None, *get_args(Doubt))

_TICK = timedelta(microseconds=1)
_WEST, _EAST = timedelta(hours=-12), timedelta(hours=14)


class RowContext(Struct, frozen=True, gc=False):
    """What a row's words are judged against. `said` is in `zone`."""

    said: datetime | None
    or_said: datetime | None
    zone: tzinfo
    zone_known: bool
    stored: Time | None
    stored_end: Time | None
    copy: int
    start_unknown: bool


class Judgement(Struct, frozen=True, gc=False, omit_defaults=True):
    """`claim` is the one that the verdict rests on, and `several` says that the text dates more than one.

    `doubt` names what is unknown and could change the claim's date. `confirmed` clears a look-alike of a copy.
    """

    verdict: Verdict = "undated"
    claim: Claim | None = None
    days_off: int | None = None
    doubt: Doubt | None = None
    several: bool = False
    confirmed: bool = False
    over: bool = False
    wrong_end: bool = False


class _Possibility(NamedTuple):
    """The dated claims as they read in the zones from `west` to `east`, or in the row's own zone if those are None."""

    claims: Sequence[Claim]
    said: datetime | None
    doubt: Doubt | None = None
    west: timedelta | None = None
    east: timedelta | None = None


def _dated(claims: Sequence[Claim]) -> list[Claim]:
    return [claim for claim in claims if claim.asserted and claim.dated]


def _leading(claim: Claim) -> tuple[Bound, datetime]:
    """The bound that dates a claim, and its best guess: the start, or the end where only that has a date."""
    for bound in (claim.start, claim.end):
        if bound is not None and bound.value is not None:
            return bound, wall_clock(bound.value)
    raise ValueError("the claim has no date")


def _bases(claim: Claim) -> set[str]:
    return {bound.basis for bound in (claim.start, claim.end) if bound is not None and bound.value is not None}


def _possibilities(dated: Sequence[Claim], context: RowContext, read: Read | None) -> Iterator[_Possibility]:
    relative = read is not None and any("relative" in _bases(claim) for claim in dated)
    if context.said is None or read is None or not relative:
        yield _Possibility(dated, None) if context.zone_known else _Possibility(dated, None, None, _WEST, _EAST)
        return
    for said in filter(None, (context.said, context.or_said)):
        doubt: Doubt | None = None if said is context.said else "message time"
        if context.zone_known:
            yield _Possibility(dated if doubt is None else _dated(read(said)), said, doubt)
            continue
        utc = wall_clock(said.astimezone(UTC))
        day = midnight(utc + _WEST)
        while day <= utc + _EAST:
            west, east = max(_WEST, day - utc), min(_EAST, day + DAY - _TICK - utc)
            if doubt is None and day.date() == said.date():
                yield _Possibility(dated, said, None, west, east)
            else:
                there = said.astimezone(fixed_zone((west + east) // timedelta(minutes=2)))
                yield _Possibility(_dated(read(there)), said, doubt or "zone", west, east)
            day += DAY


def _spans(time: Time, zone: tzinfo, west: timedelta | None = None, east: timedelta | None = None) -> list[Span]:
    """The first and last wall-clock time that a stored value may stand for. One with no zone may be local, or UTC."""
    if not isinstance(time, datetime):
        return [(midnight(time), midnight(time) + DAY - _TICK)]
    instant = time if time.tzinfo else time.replace(tzinfo=UTC)
    utc = wall_clock(instant.astimezone(UTC))
    for digits in (utc, wall_clock(time)):
        if digits == midnight(digits):
            return _spans(digits.date(), zone)
    local = wall_clock(instant.astimezone(zone))
    span = (local, local) if west is None or east is None else (utc + west, utc + east)
    return [span] if time.tzinfo else [(time, time), span]


def _as_said(time: Time, said: datetime | None) -> Time:
    """A copy of the moment of saying is that moment, so that no zone can put midnight between the two."""
    if said is None or not isinstance(time, datetime) or _is_date(time):
        return time
    gaps = [time - said] if time.tzinfo else [time - wall_clock(said), time - wall_clock(said.astimezone(UTC))]
    return said if min(map(abs, gaps)) <= NEAR * _TICK else time


def _meets(bound: Bound, span: Span, slack: timedelta = timedelta(0)) -> bool:
    first, last = span[0] - slack, span[1] + slack
    if bound.value is not None and first <= wall_clock(bound.value) <= last:
        return True
    return (bound.earliest is None or wall_clock(bound.earliest) <= last) and (
        bound.latest is None or first < wall_clock(bound.latest)
    )


def _allows(claim: Claim, span: Span, slack: timedelta = timedelta(0)) -> bool:
    """Whether the claim's fact can have begun then: within its start, or, with only an end, before that."""
    bound, guess = _leading(claim)
    if bound is claim.start:
        return _meets(bound, span, slack)
    return span[0] - slack < (wall_clock(bound.latest) if bound.latest else guess + DAY)


def ends_elsewhere(end: Bound, context: RowContext) -> bool:
    """Whether the stored end misses the window of an end that the words date. It may lie on the window's far edge."""
    if context.stored_end is None or end.value is None:
        return False
    slack = _TICK if context.zone_known or (end.basis == "explicit" and _is_date(context.stored_end)) else DAY
    return not any(_meets(end, span, slack) for span in _spans(context.stored_end, context.zone))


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


def judge(claims: Sequence[Claim], context: RowContext, read: Read | None = None) -> Judgement:
    """`read` reads the text again as said at another time. Without it, an unknown zone widens windows by a day."""
    asserted = [claim for claim in claims if claim.asserted]
    if not (dated := _dated(asserted)):
        return _without_a_date(asserted, context)
    possibilities = list(_possibilities(dated, context, read))
    rough = not context.zone_known and read is None and any(_bases(claim) != {"explicit"} for claim in dated)
    slack = DAY if rough else timedelta(0)

    def allowed(time: Time) -> bool:
        return any(
            _allows(claim, span, slack)
            for option in possibilities
            for span in _spans(_as_said(time, option.said), context.zone, option.west, option.east)
            for claim in option.claims
        )

    stored, claim, days_off = None if context.start_unknown else context.stored, dated[0], None
    agrees = confirmed = False
    if stored is not None:
        span = _spans(stored, context.zone)[0]
        claim = min(dated, key=lambda each: (not _allows(each, span), abs(span[0] - _leading(each)[1])))
        agrees = allowed(stored)
        looks_copied = context.copy in (Copy.DATE, Copy.ZONE) or (context.copy == Copy.EXACT and _is_date(stored))
        confirmed = agrees and looks_copied and _confirms(claim, context, stored)
        if context.copy == Copy.ZONE and not confirmed and context.said and _within_a_day(stored, context.said):
            # A shifted clock stands for the moment of writing, whatever its digits say.
            agrees, span = allowed(context.said), (wall_clock(context.said), wall_clock(context.said))
        days_off = (span[0].date() - _leading(claim)[1].date()).days

    lacks_end = context.stored_end is None and claim.end is not None
    verdict: Verdict = "agrees"
    if stored is not None and not agrees:
        verdict = "contradicted"
    elif stored is None and (claim.valid_from is not None or lacks_end):
        verdict = "unstored"
    elif lacks_end and (claim.is_over or claim.valid_to is not None):
        verdict = "ended" if claim.is_over else "unstored"
    dates = _dates(dated)
    doubts = (option.doubt for option in reversed(possibilities) if _dates(option.claims) != dates)
    wrong_end = claim.end is not None and ends_elsewhere(claim.end, context)
    doubt = "zone" if rough else next(doubts, None)
    return Judgement(verdict, claim, days_off, doubt, len(dated) > 1, confirmed, claim.is_over, wrong_end)


def _within_a_day(stored: Time, said: datetime) -> bool:
    return isinstance(stored, datetime) and abs(wall_clock(stored) - wall_clock(said)) <= DAY + _EAST


def _dates(claims: Sequence[Claim]) -> list[object]:
    return [moment and moment.date() for claim in claims for moment in (claim.valid_from, claim.valid_to)]


def _without_a_date(claims: Sequence[Claim], context: RowContext) -> Judgement:
    if over := next((claim for claim in claims if claim.is_over), None):
        return Judgement("ended" if context.stored_end is None else "undated", over, over=True)
    if waiting := next((claim for claim in claims if claim.phrase and claim.unresolved), None):
        return Judgement("unanchored", waiting)
    return Judgement()
