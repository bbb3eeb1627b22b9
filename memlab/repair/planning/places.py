"""Where in a row its new bounds belong, and a record of what it holds now."""

from collections.abc import Sequence
from datetime import UTC
from typing import Any, NamedTuple

from msgspec import UNSET

from memlab.auditor.loading.stamps import checksum, precision_of, stamp_of
from memlab.auditor.report.finding import Finding
from memlab.repair.cells import Row, day_in, is_blank, same_label
from memlab.repair.fields import ROLES, digest, digests, old_copy_of, values_at
from memlab.repair.labels import labels_of
from memlab.repair.plan_file import Change, Entry, Header, Place, Side, Source
from memlab.repair.planning.changes import CHANGED, cleared
from memlab.repair.planning.windows import Wishes, is_labelled, label_paths, release_an_undated_end, window_of
from memlab.sources.stores import Store
from memlab.sources.tables import KeyPath, Record
from memlab.sources.times.cells import as_instant

NO_OBJECT = "the row has no object that could hold the new fields"


Sources = Sequence[tuple[Source | None, int]]
"""The other rows that an entry's dates come from, each with its text's checksum."""


def as_source(text: str, record: Record | None, header: Header) -> tuple[Source | None, int]:
    row = Row(record or {})
    is_intact = record is not None and _has_the_text(row, header, text)
    return Source(values_at(row, header.key), *digests(row, header)) if is_intact else None, checksum(text)


class Layout(NamedTuple):
    """What is the same for all the rows of a plan."""

    store: Store
    header: Header
    wishes: Wishes


def locate(
    entry: Entry, finding: Finding, record: Record | None, sources: Sources, layout: Layout, home: KeyPath
) -> bool:
    """Give the entry its place, or hold it back if the row or a source is no longer the one that was audited.

    Returns whether the entry belongs in the plan, which it does not if the row has all that it would write.
    """
    (store, header, wishes), row = layout, Row(record or {})
    if record is None or not _has_the_text(row, header, finding.text) or not all(each for each, _ in sources):
        return _hold(entry, CHANGED)
    fields = {side: _bound_field(row, store.fields[bound], (*home, bound)) for side, (bound, _) in ROLES.items()}
    missing = (home[:depth] for depth in range(1, len(home) + 1) if row.object_at(home[:depth]) is None)
    new_object = next(missing, ())
    if new_object and not is_blank(row[new_object]):
        return _hold(entry, NO_OBJECT)
    own: dict[Side, KeyPath] = {}
    for side, (_, role) in ROLES.items():
        paths = [path for path in store.fields[role] if path in header.times and path != fields[side]]
        if path := _bound_field(row, paths, ()):
            own[side] = path
    _clear_a_start_after_the_end(entry, finding, row[fields["start"]])
    labels = label_paths(row, home, header, wishes)
    if keeps_labels := is_labelled(row, labels, wishes):
        release_an_undated_end(entry)
    point = finding.end_kind == "repeats_start"
    outlived = [fields[side] for side, (bound, _) in ROLES.items() if bound in finding.outlived]
    if entry.end and "valid_to" not in finding.outlived and _was_repaired(row, fields["end"]):
        outlived += [path for side, path in fields.items() if side in entry.proposals() and _was_repaired(row, path)]
    # With --overwrite, the earlier repair put the same day into the store's own fields.
    days = {side: day_in(row[path]) for side, path in fields.items() if path in outlived}
    outlived += [
        path for side, path in own.items() if (day := days.get("start" if point else side)) and day_in(row[path]) == day
    ]
    written = [fields[side] for side in entry.changes()]
    entry.needs_overwrite = any(not is_blank(row[path]) and path not in outlived for path in written)
    beside = [old_copy_of(path, fields[side]) for side, path in (*fields.items(), *own.items())]
    beside += [*map(precision_of, fields.values()), *map(stamp_of, fields.values())]
    recorded = dict.fromkeys(filter(None, (*header.times, *fields.values(), *beside, *labels, new_object)))
    place = entry.place = Place(
        key=values_at(row, header.key),
        text_digest=digest(row, header.text),
        clocks_digest=digest(row, header.clocks),
        cells=[(path, value) for path in recorded if (value := row[path]) is not UNSET],
        fields=fields,
        own=own,
        new_object=new_object,
        point=point,
        sources=[source for source, _ in sources if source],
        read_from=[checksum(finding.text), *(each for _, each in sources)],
        outlived=list(dict.fromkeys(outlived)),
        labels=labels,
        window=window_of(entry, finding),
    )
    lacks_labels = not all(same_label(row[path], value) for path, value in labels_of(entry, place).items())
    place.always = lacks_labels and keeps_labels
    if lacks_labels and entry.writes:
        return True
    return not all(_is_recorded(row, fields[side], change) for side, change in entry.proposals().items())


def _is_recorded(row: Row, path: KeyPath, change: Change) -> bool:
    """Whether an earlier repair has noted this end, which has no date."""
    return not (change.new or change.held) and is_blank(row[path]) and row[precision_of(path)] == "unknown"


def _was_repaired(row: Row, path: KeyPath) -> bool:
    """Whether the field still has the date that a repair gave it, such as the close of a plan since called off."""
    stamp = row[stamp_of(path)]
    return isinstance(stamp, str) and not is_blank(row[path]) and str(day_in(row[path])) == stamp[:10]


def _has_the_text(row: Row, header: Header, text: str) -> bool:
    cell = next(filter(None, values_at(row, header.text)), "")
    return not isinstance(cell, str) or cell.startswith(text)


def _bound_field(row: Row, paths: Sequence[KeyPath], otherwise: KeyPath) -> KeyPath:
    """The field that the audit reads in this row, or would read if it were filled."""
    filled = (path for path in paths if not is_blank(row[path]))
    possible = (path for path in paths if row.object_at(path[:-1]) is not None)
    return next(filled, None) or next(possible, otherwise)


def _clear_a_start_after_the_end(entry: Entry, finding: Finding, valid_from: Any) -> None:
    end = entry.changes().get("end")
    if end and end.new and entry.start is None and finding.stored and not is_blank(valid_from):  # noqa: SIM102
        if end.new <= as_instant(finding.stored, UTC):
            entry.start = cleared(finding.stored, end.phrase)


def _hold(entry: Entry, reason: str) -> bool:
    for change in entry.changes().values():
        change.held = reason
    return bool(entry.proposals())
