"""A store's search results as rows, with the dates that they hold and the time at which each was said."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import closing, contextmanager
from datetime import UTC, datetime, tzinfo
from itertools import filterfalse
from os import PathLike
from typing import Any, NamedTuple

from memlab.auditor.clocks.bulk_jobs import find_bulk_jobs
from memlab.auditor.clocks.copies import Copy, End, classify_ends, classify_events
from memlab.auditor.clocks.time_said import find_anchors
from memlab.auditor.loading.columns import Loaded, load
from memlab.auditor.loading.parts import LONGEST_TEXT
from memlab.auditor.loading.stamps import checksum, precision_of, read_stamps, stamp_of
from memlab.sources.fields.chosen import NO_FIELD, UnclearFields, checked_roles
from memlab.sources.fields.store_names import ROLES
from memlab.sources.fields.survey import Survey, is_empty
from memlab.sources.spool import Spool
from memlab.sources.stores import Fields, Store, open_store
from memlab.sources.stores.kinds import kind_of
from memlab.sources.stores.objects import object_tables
from memlab.sources.tables import Record, pluck
from memlab.sources.tables.paths import Columns
from memlab.sources.times.cells import Time, as_instant
from memlab.temporal import DateOrder
from memlab.temporal.numbers import UNTIL, as_moment

SHAPES_REMEMBERED = 256


class Stored(NamedTuple):
    """What the store holds of a row's validity. `start` is no copy of a clock, and `until` is `memlab_until`.

    `start_is_bound` says that the start is `valid_from`, and not the application's own event time.
    """

    start: datetime | None
    start_is_bound: bool
    end: datetime | None
    end_precision: str | None
    kind: str | None
    until: datetime | None
    retired: datetime | None


class Result(NamedTuple):
    """`words` are the text without what its store appends. They may also have been said at `or_said`."""

    row: Any
    id: str
    owner: int
    text: str
    words: str
    said: datetime | None
    or_said: datetime | None
    date_order: DateOrder | None
    stored: Stored
    zone: tzinfo | None
    language: str | None = None


_fields_by_shape: dict[object, Fields] = {}


class _Familiar(Store):
    """Working out the fields takes longer than all the rest, and one retriever always gives the same ones."""

    def infer(self) -> None:
        shape = (
            self.kind.name,
            *self.named.items(),
            frozenset((path, bool(kept)) for path, kept in self.survey.values.items()),
        )
        if (fields := _fields_by_shape.get(shape)) is None:
            try:
                super().infer()
            except UnclearFields:
                # One result with a date of some other meaning must not fail a search.
                self.named = {"event": NO_FIELD, "end": NO_FIELD, **self.named}
                super().infer()
            if len(_fields_by_shape) >= SHAPES_REMEMBERED:
                _fields_by_shape.clear()
            fields = _fields_by_shape[shape] = self.fields
        self.fields = fields


def results_in(
    source: Any, named: Mapping[str, str] | None, zone: tzinfo | None, order: DateOrder | None
) -> list[Result]:
    source = _as_rows(source)
    if isinstance(source, list) and not source:
        return []
    with closing(Spool()) as spool, _opened(source, named, spool) as store:
        rows = load(store, spool, order=order, zone=zone, with_text=True, jobs=1, progress=lambda done: None)
        records = [record for _, record in store.table.rows()]
        bulk_jobs = find_bulk_jobs(rows.clocks)
        anchors = find_anchors(rows, store, bulk_jobs, zone)
        pages = [(page.id(offset), rows.pages.text(row)) for row, page, offset in rows.pages.at(range(rows.size))]
    given = source if isinstance(source, list) and not store.kind.reshape else records
    is_copy = classify_events(rows, bulk_jobs, anchors, None) != Copy.NONE
    stored = _stored(store, rows, records, [text for _, text in pages], is_copy.tolist(), zone or UTC)
    ends_at = store.kind.text_ends_at
    return [
        Result(
            given[row],
            id,
            rows.owner.codes.item(row),
            text,
            "" if len(text) > LONGEST_TEXT else text.partition(ends_at)[0] if ends_at else text,
            anchors.moment(row),
            anchors.moment(row, anchors.or_said),
            rows.date_order,
            next(stored),
            zone,
        )
        for row, (id, text) in enumerate(pages)
    ]


def _as_rows(source: Any) -> Any:
    """mem0 wraps its results in a dict, Qdrant in a response, and Chroma's `query` has a list for each question."""
    if isinstance(source, Mapping):
        if isinstance(source.get("results"), list):
            return source["results"]
        if (ids := source.get("ids")) and isinstance(ids[0], list):
            lists = {name: source.get(name) or () for name in ("ids", "documents", "metadatas")}
            return {name: [cell for cells in columns for cell in cells] for name, columns in lists.items()}
        return source
    if isinstance(points := getattr(source, "points", None), list):
        return points
    is_rows = isinstance(source, Iterable) and not isinstance(source, str | bytes) and not hasattr(source, "columns")
    return list(source) if is_rows else source


@contextmanager
def _opened(source: Any, named: Mapping[str, str] | None, spool: Spool) -> Iterator[Store]:
    if not isinstance(source, str | PathLike) and len(tables := object_tables(source, spool)) == 1:
        survey = Survey()
        survey.add(record for _, record in tables[0].rows())
        if (kind := kind_of(tables[0], survey.values)).reshape is None:
            store: Store = _Familiar(tables[0], kind, survey, checked_roles(named, ROLES))
            store.infer()
            yield store
            return
    with open_store(source, fields=named) as store:
        yield store


def _stored(
    store: Store, rows: Loaded, records: Sequence[Record], texts: Sequence[str], is_copy: Sequence[bool], zone: tzinfo
) -> Iterator[Stored]:
    columns, ends = Columns(len(records), records), classify_ends(rows).tolist()
    # Only the row's own text is checked: the memory that ended it need not be among the results.
    reworded = {
        row
        for bound, times in (("valid_from", rows.event), ("valid_to", rows.end))
        for path in store.fields[bound]
        for row, checksums in read_stamps(columns[stamp_of(path)], times)
        if checksums[0] != checksum(texts[row])
    }
    # An end with no date has a stamp, and no time to go with it.
    reworded.update(
        row
        for path in store.survey.values
        if path[-1:] == stamp_of(("valid_to",))
        for row, cell in enumerate(columns[path])
        if isinstance(cell, str) and cell and not ends[row] and f"{checksum(texts[row]):08x}" not in cell.split()[1:2]
    )
    paths = {name: [path for path in store.survey.values if path[-1] == name] for name in ("valid_kind", UNTIL)}
    paths["precision"] = [precision_of(path) for path in store.fields["valid_to"]]

    def instant(time: Time | None) -> datetime | None:
        return as_instant(time, UTC if store.kind.utc else zone) if time else None

    for row, record in enumerate(records):
        retired = instant(rows.retired.at(row))
        if row in reworded:
            yield Stored(None, False, None, None, None, None, retired)
            continue
        kind, until, precision = (
            next(filterfalse(is_empty, (pluck(record, path) for path in each)), None) for each in paths.values()
        )
        start = None if is_copy[row] or rows.start_unknown[row] else rows.event.at(row)
        is_bound = start is not None and start != rows.own_event.at(row)
        end = rows.end.at(row) if ends[row] >= End.COPY else None
        yield Stored(
            instant(start), is_bound, instant(end), precision, kind, as_moment(until) if until else None, retired
        )
