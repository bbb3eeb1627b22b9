"""Which labels a row gets, and what they are worked out from."""

from datetime import UTC, datetime
from typing import NamedTuple, get_args

from memlab.auditor.report.finding import Finding
from memlab.auditor.texts.plans import ValidKind
from memlab.repair.cells import Row, is_blank, same
from memlab.repair.plan_file import EXPIRY, KIND, Entry, Header, Window
from memlab.repair.planning.changes import UNDATED_END, ends_whole, own_end
from memlab.sources.tables import KeyPath
from memlab.sources.times.cells import as_instant
from memlab.temporal.numbers import FROM, OUR_EXPIRY, UNTIL


class Wishes(NamedTuple):
    """The options that ask for more than dates."""

    filterable: bool = False
    expire: bool = False


def label_paths(row: Row, home: KeyPath, header: Header, wishes: Wishes) -> list[KeyPath]:
    """A label that an earlier repair wrote is kept in step. One that the application wrote is left alone."""
    # LangGraph on PostgreSQL filters on the value's own keys only.
    top = home[:1] if header.store == "LangGraph" else home
    paths = [(*home, KIND)] if is_blank(kind := row[(*home, KIND)]) or kind in get_args(ValidKind) else []
    if wishes.filterable or header.kind == "chroma" or not is_blank(row[(*top, UNTIL)]):
        paths += [(*top, FROM), (*top, UNTIL)]
    expiry, ours = row[(*home, EXPIRY)], row[(*home, OUR_EXPIRY)]
    if wishes.expire if is_blank(expiry) else same(expiry, ours):
        paths += [(*home, EXPIRY), (*home, OUR_EXPIRY)]
    return paths


def is_labelled(row: Row, paths: list[KeyPath], wishes: Wishes) -> bool:
    return any(wishes) or any(path[-1] in (UNTIL, EXPIRY) and not is_blank(row[path]) for path in paths)


def release_an_undated_end(entry: Entry) -> None:
    """It gets no `valid_to`, but a label can say by when it had surely come."""
    if entry.end and entry.end.ended_by and entry.end.held == UNDATED_END:
        entry.end.held = None


def window_of(entry: Entry, finding: Finding) -> Window:
    end = finding.stored_end if finding.end_kind in ("copy", "derived") else None
    return Window(
        start=_trusted_start(entry, finding),
        end=as_instant(end, UTC) if end else None,
        planned_end=entry.end.new if entry.end else None,
        over_by=_over_by(entry, finding),
    )


def _trusted_start(entry: Entry, finding: Finding) -> datetime | None:
    """A copy of the write clock is no start, unless the words agree with it."""
    if finding.stored is None or entry.start or finding.verdict == "contradicted":
        return None
    if finding.clock == "derived" or (finding.valid_from and not (finding.several or finding.unsure)):
        return as_instant(finding.stored, UTC)
    return None


def _over_by(entry: Entry, finding: Finding) -> datetime | None:
    end = entry.end
    if end and end.new is None and end.ended_by is None:
        return None
    bounds = [own_end(finding)] if end or not (finding.goes_on or finding.unsure) else []
    if end and end.ended_by and (link := finding.ended_by or finding.likely_ended_by):
        bounds.append(link.end)
    elif finding.ended_by and ends_whole(finding):
        bounds.append(finding.ended_by.end)
    latest = min((bound.latest for bound in bounds if bound and bound.latest), default=None)
    is_own = bool(end and end.new and len(bounds) == 1)
    return max(latest, end.new) if latest and is_own and end and end.new else latest
