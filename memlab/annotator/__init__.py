"""Say of each search result what it is now: current, past, planned, lapsed or ended."""

from collections.abc import Mapping
from typing import Any

from memlab.annotator.notes import Note, Status, note_on
from memlab.annotator.results import results_in
from memlab.annotator.texts import read_together
from memlab.auditor.report.staleness import At, present_at
from memlab.extractor import language_named
from memlab.temporal.calendar import date_order_named, zone_named

__all__ = ["Note", "Status", "annotate"]


def annotate(
    results: Any,
    *,
    at: At = None,
    tz: str | None = None,
    date_order: str | None = None,
    language: str | None = None,
    fields: Mapping[str, str] | None = None,
) -> list[Note]:
    """A note for each row, in order. `results` are any rows that `memlab.audit` takes, and `at` defaults to now.

    It uses the dates that a repair stored, reads the text where there are none, and lets rows end one another.
    """
    zone = zone_named(tz) if tz else None
    present = present_at(at, zone).moment
    rows = results_in(results, fields, zone, date_order_named(date_order))
    if code := language_named(language):
        rows = [row._replace(language=code) for row in rows]
    return [note_on(row, told, present) for row, told in zip(rows, read_together(rows), strict=True)]
