"""Text to claims. docs/architecture.md lists the stages, in order."""

from datetime import UTC, datetime, tzinfo
from importlib import import_module
from typing import TYPE_CHECKING

from memlab.errors import InputError
from memlab.extractor.choice import count_unread, language_named, language_of
from memlab.extractor.engine.rules import watched
from memlab.extractor.linking.supersession import replaces, restates, slots_of
from memlab.extractor.linking.traces import Followed, Reading, Stated, Trace
from memlab.extractor.model import SELF, Change, Mention, Relation, Statement, Tier
from memlab.extractor.pipeline import (
    Histories,
    date_message,
    parse_messages,
    read_message,
    read_messages,
)
from memlab.temporal import Claim
from memlab.temporal.calendar import date_order_named, in_zone, zone_named

__all__ = [
    "SELF",
    "Change",
    "Followed",
    "Histories",
    "Mention",
    "Reading",
    "Relation",
    "Stated",
    "Statement",
    "Tier",
    "Trace",
    "count_unread",
    "date_message",
    "language_named",
    "language_of",
    "parse_messages",
    "read_message",
    "read_messages",
    "replaces",
    "resolve",
    "restates",
    "slots_of",
    "warm_up",
    "watched",
]

if TYPE_CHECKING:
    from memlab.extractor.beyond_dates import *  # noqa: F403
else:

    def __getattr__(name: str) -> object:
        rest = import_module("memlab.extractor.beyond_dates")
        if name not in rest.__all__:
            raise AttributeError(f"module 'memlab.extractor' has no attribute {name!r}")
        return globals().setdefault(name, getattr(rest, name))


def resolve(
    text: str,
    recorded_at: datetime | str | None,
    *,
    tz: str | tzinfo | None = None,
    every_clause: bool = False,
    date_order: str | None = None,
    language: str | None = None,
) -> list[Claim]:
    """What `text`, said at `recorded_at`, claims about when things were true.

    `recorded_at` is a datetime or ISO 8601 text. Days count in `tz`, or else in its own zone; one with no zone is the
    speaker's wall clock. With None, explicit dates are kept and relative phrases are left unresolved.
    The language is told from the text, unless `language` names it.
    """
    if not isinstance(text, str):
        raise InputError(f"text must be a string, not {type(text).__name__}")
    zone = zone_named(tz) if isinstance(tz, str) else tz
    if zone is not None or type(recorded_at) is not datetime or recorded_at.tzinfo is None:
        recorded_at = _in_speakers_zone(recorded_at, zone)
    order = date_order_named(date_order) if date_order else None
    code = language_named(language) if language is not None else None
    return read_message(text, recorded_at, every_clause=every_clause, date_order=order, language=code, zone=zone).claims


def warm_up(every_clause: bool = True) -> None:
    """Build now what is built on first use, so that worker processes forked later share it."""
    read_message("We moved last month.", datetime(2000, 1, 1, tzinfo=UTC), every_clause=every_clause)


def _in_speakers_zone(recorded_at: datetime | str | None, zone: tzinfo | None) -> datetime | None:
    if recorded_at is None:
        return None
    try:
        # Through ISO text, so that pandas' and pendulum's kinds of datetime become the standard one.
        moment = datetime.fromisoformat(recorded_at if isinstance(recorded_at, str) else recorded_at.isoformat())
        if moment.tzinfo is None:
            return in_zone(moment, zone or UTC)
        own = getattr(getattr(recorded_at, "tzinfo", None), "key", None)
        return moment.astimezone(zone or zone_named(own)) if zone or own else moment
    except (AttributeError, ValueError, OverflowError):
        raise InputError(
            f"recorded_at is {recorded_at!r}: give a datetime, or ISO 8601 text such as 2026-01-19T09:30:00+01:00"
        ) from None
