"""Facts, changes and timelines as lines of text."""

from collections.abc import Iterator, Mapping
from datetime import datetime, time

from memlab.cli.terminal import printable, shortened
from memlab.ledger import Answer, Change, Fact, Hit, Period, Reply
from memlab.ledger.core.entries import CLAIM_KEY, value_text
from memlab.ledger.core.instants import FIRST, FUTURE, LAST, PAST, instant
from memlab.ledger.core.timelines import start_of
from memlab.temporal import Bound
from memlab.temporal.bound import WITHIN_A_DAY
from memlab.temporal.micros import moment_at

BAR_WIDTH, STATUS_WIDTH, TEXT_SHOWN = 30, 12, 300
LEGEND = "█ held   ░ may have held   ● happened   ○ planned   ? no date"
_DIGITS = {"year": 4, "month": 7, "day": 10}


def fact_lines(status: str, period: Period) -> Iterator[str]:
    fact, indent = period.fact, " " * STATUS_WIDTH
    source = [fact.evidence.speaker, fact.evidence.uri] if fact.evidence else []
    told = " ".join(filter(None, [f"told {_day(fact.said_at)}", *source]))
    yield f"{status:<{STATUS_WIDTH}}{_label(fact)}"
    yield indent + printable(" | ".join((_dates(period), fact.subject, told, f"id {fact.id}")))
    if fact.evidence and fact.evidence.text and not fact.from_log:
        yield f'{indent}"{_short(fact.evidence.text)}"'


def reply_lines(reply: Reply) -> Iterator[str]:
    """What was worked out, unless it is only the words of the facts below it."""
    if not "; ".join(hit.text for hit in reply.hits).startswith(reply.text):
        yield _short(reply.text)
    for hit in reply.hits:
        yield from fact_lines(hit.status, hit)


def answer_lines(answer: Answer) -> Iterator[str]:
    if not answer.facts:
        yield answer.status
    for fact in answer.facts:
        yield from fact_lines(answer.status, Period(fact, fact.valid_from, fact.valid_to, fact.supersedes))


def change_line(change: Change) -> str:
    before, after = (_short(", ".join(map(value_text, values))) for values in (change.before, change.after))
    if change.key.startswith(CLAIM_KEY):
        return f"{_day(change.at)}  {'+' if after else '-'} {after or before}"
    return f"{_day(change.at)}  {printable(change.key)}: {before or '(nothing)'} -> {after or '(nothing)'}"


def timeline_lines(histories: Mapping[str, list[Period]]) -> Iterator[str]:
    for subject, periods in histories.items():
        ticks = [at for period in periods for at in (*_span(period), period.fact.opens.at) if FIRST < at <= LAST]
        first, last = min(ticks, default=0), max(ticks, default=0)
        # A cell beyond each end shows what reaches past the dates.
        cell = max(1, (last - first) / (BAR_WIDTH - 3))
        edges = [first + round(cell * (number - 1)) for number in range(BAR_WIDTH + 1)]
        dates = [_dates(period) for period in periods]
        left, right = (_day(moment_at(at))[:10] if ticks else "" for at in (first, last))
        yield printable(subject)
        yield f" {left}{right:>{BAR_WIDTH - 2 - len(left)}}"
        for period, when in zip(periods, dates, strict=True):
            bar = "".join(_cell(period, edges[number], edges[number + 1]) for number in range(BAR_WIDTH))
            yield f"{bar}  {when:<{max(map(len, dates))}}  {_label(period.fact)}"
        yield ""
    yield LEGEND


def _span(period: Period) -> tuple[int, int]:
    return start_of(period), period.fact.stops if period.valid_to is None else instant(period.valid_to, "valid_to")


def _cell(period: Period, first: int, stop: int) -> str:
    fact, (start, end) = period.fact, _span(period)
    earliest = fact.opens.earliest if start == fact.opens.at else start
    if fact.kind != "state" and not fact.closes:
        if first <= (start if fact.opens.dated else fact.recorded) < stop:
            return "?" if not fact.opens.dated else "●" if fact.kind == "event" else "○"
        return "░" if PAST < earliest < stop and first < fact.opens.latest < FUTURE else "·"
    if start < min(stop, end) and first < end:
        return "○" if fact.kind == "plan" else "█"
    return "░" if earliest < stop and first < (fact.stops_by if end == fact.stops else end) else "·"


def _dates(period: Period) -> str:
    fact = period.fact
    start, end = _date(period.valid_from, fact.start), _date(period.valid_to, fact.end)
    if fact.may_have_ended and not end:
        return f"{f'from {start}, ' if start else ''}may be over"
    if not end and fact.end and fact.end.latest:
        return f"{f'{start}, ' if start else ''}over by {_day(fact.end.latest)[:10]}"
    if start and end:
        return start if start == end else f"{start} to {end}"
    if not (start or end) and isinstance(period, Hit) and period.when:
        return _date(period.when.value, period.when)
    if start:
        return f"from {start}" if fact.kind == "state" else start
    return f"until {end}" if end else "undated"


def _date(moment: datetime | None, bound: Bound | None) -> str:
    """To the precision of the bound, where the date is the bound's own."""
    if moment is None:
        return ""
    if bound is None or bound.value != moment or bound.precision in WITHIN_A_DAY:
        return _day(moment)
    digits = _DIGITS.get(bound.precision)
    return moment.isoformat()[:digits] if digits else f"~{moment.date()}"


def _day(moment: datetime) -> str:
    return moment.date().isoformat() if moment.time() == time() else moment.isoformat(timespec="minutes")


def _label(fact: Fact) -> str:
    return _short(fact.text) if fact.from_log else f"{printable(fact.key)}: {_short(fact.text)}"


def _short(text: str) -> str:
    return shortened(text, TEXT_SHOWN)
