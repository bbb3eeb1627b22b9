"""What one row is at a given time, and how to say so in a prompt."""

from datetime import datetime
from typing import Any, Literal, NamedTuple

from msgspec import Struct

from memlab.annotator.results import Result, Stored
from memlab.annotator.texts import Link, Told
from memlab.auditor.texts.plans import (
    close_of_the_occasion,
    due_date,
    is_one_statement,
    kind_of,
    of_the_memory,
    outlasts,
)
from memlab.temporal import Claim
from memlab.temporal.bound import WITHIN_A_DAY
from memlab.temporal.calendar import DAY, MONTH_NAMES

Status = Literal["current", "past", "planned", "lapsed", "ended", "likely_ended"]
_Standing = tuple[Status, str]

_LIKELY: _Standing = "likely_ended", "probably no longer true"


class Note(Struct, frozen=True, gc=False):
    """`row` is the result as it was given, and `ended_by` the id of another result that surely or probably ends it.

    `str(note)` is one line for a prompt: the `dated_text`, and then the `remark` in brackets.
    """

    row: Any
    id: str
    status: Status
    dated_text: str
    remark: str
    valid_from: datetime | None
    valid_to: datetime | None
    ended_by: str | None

    def __str__(self) -> str:
        line = " ".join(self.dated_text.split())
        return f"{line} [{self.remark}]" if self.remark else line


class _Validity(NamedTuple):
    """By the store and the row's own words. `told_end` is the end that the text itself gives."""

    kind: str
    start: datetime | None
    end: datetime | None
    told_end: datetime | None
    due: datetime | None


def note_on(row: Result, told: Told, at: datetime) -> Note:
    claims = of_the_memory(told.reading.claims, told.said)
    own = _validity(claims, told, row.stored)
    is_whole = is_one_statement(told.reading.claims)
    given = told.sure.ended.end.value if told.sure and is_whole else None
    status, remark = (
        (_ended_by(told.sure, at, is_whole) if told.sure else None)
        or _ended_in_the_store(row.stored, own, at)
        or (_LIKELY if told.likely and _has_come(told.likely, at) else None)
        or _by_its_words(claims, own, told.said, at)
    )
    link = told.sure or told.likely
    end = row.stored.end or min(filter(None, (own.end, given)), default=None)
    text = told.reading.dated_text + row.text[len(row.words) :]
    return Note(row.row, row.id, status, text, remark, own.start, end, link.by if link else None)


def _validity(claims: list[Claim], told: Told, stored: Stored) -> _Validity:
    said, dated = told.said, [claim for claim in claims if claim.dated]
    kinds = {kind_of(claim, said) for claim in dated or claims}
    kind = stored.kind or next((kind for kind in ("state", "plan", "event") if kind in kinds), "state")
    start = end = None
    if len(dated) == 1:
        [claim] = dated
        close = close_of_the_occasion(claim, said)
        start, end = (
            claim.valid_from,
            None if outlasts(told.reading.claims, claim) else claim.valid_to or (close.value if close else None),
        )
    start = stored.start if stored.start_is_bound else start or stored.start
    due = stored.end if stored.kind == "plan" and not dated else due_date(dated, said)
    return _Validity(kind, start, stored.end or end, end, due)


def _has_come(link: Link, at: datetime) -> bool:
    end = link.ended.end
    return link.corrects or (moment := end.value or end.latest) is None or moment <= at


def _ended_by(link: Link, at: datetime, is_whole: bool) -> _Standing | None:
    end = link.ended.end
    if not _has_come(link, at):
        return None
    if not is_whole:
        return "likely_ended", f'no longer true in part: "{" ".join(link.ended.text.split())}"'
    return "ended", "corrected later" if link.corrects else _no_longer(end.value, end.precision)


def _ended_in_the_store(stored: Stored, own: _Validity, at: datetime) -> _Standing | None:
    """An end that only repeats the row's own words, such as the close of a plan, is left to those."""
    for end, precision in ((stored.end, stored.end_precision), (stored.until, "unknown"), (stored.retired, "unknown")):
        if end and end <= at and (own.told_end is None or end + DAY < own.told_end) and end != own.due:
            return "ended", _no_longer(end, precision)
    return None


def _by_its_words(claims: list[Claim], own: _Validity, said: datetime | None, at: datetime) -> _Standing:
    what = "a deadline" if any(claim.scope == "deadline" for claim in claims) else "a plan"
    if own.due and own.due <= at:
        return "lapsed", f"{what}; its date has passed"
    if own.end and own.end <= at:
        was_over = any(claim.is_over for claim in claims)
        return "ended", "" if was_over else "no longer true; its date has passed"
    if own.kind == "plan":
        is_under_way = own.start and own.start <= at and any(claim.valid_from and claim.valid_to for claim in claims)
        if is_under_way:
            return "current", ""
        return "planned", what if own.due or said is None else f"a plan, as of {_named(said, 'day')}"
    if own.start and own.start > at:
        return "planned", "not yet"
    if own.start is None and own.end is None and said and said - DAY > at:
        return "current", f"said only later, on {_named(said, 'day')}"
    if own.end is None and claims and all(claim.is_over for claim in claims):
        # "No longer smokes" is true now.
        return "current" if claims[0].tense.startswith("present") else "ended", ""
    is_past = own.kind == "event" or (bool(claims) and all(claim.status == "past" for claim in claims))
    goes_on = any(claim.status == "ongoing" for claim in claims) or own.end is not None
    return "past" if is_past and not goes_on else "current", ""


def _no_longer(end: datetime | None, precision: str | None) -> str:
    return (
        "no longer true" if end is None or precision == "unknown" else f"no longer true since {_named(end, precision)}"
    )


def _named(moment: datetime, precision: str | None) -> str:
    """No more exactly than it is known."""
    month = f"{MONTH_NAMES[moment.month - 1]} {moment.year}"
    if precision is None or precision == "day" or precision in WITHIN_A_DAY:
        return f"{moment.day} {month}"
    if precision == "week":
        return f"about {moment.day} {month}"
    return {"month": month, "year": str(moment.year)}.get(precision, f"about {month}")
