"""Memory stores: find the rows in a path, a URL or a Python object, and work out what their fields are."""

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import ExitStack, closing, contextmanager, suppress
from dataclasses import dataclass, field
from itertools import islice
from os import PathLike, fspath
from typing import Any

from memlab.errors import InputError
from memlab.sources.fields.chosen import UnclearFields, checked_roles
from memlab.sources.fields.store_names import ROLES
from memlab.sources.fields.stores import Fields, infer_fields
from memlab.sources.fields.survey import ROWS_SURVEYED, Survey
from memlab.sources.notes.reading import Notes
from memlab.sources.spool import Spool
from memlab.sources.stores.kinds import CHROMA_EDIT, CHROMA_WRITE, Kind, kind_of
from memlab.sources.stores.locations import tables_at
from memlab.sources.stores.notes import NOTES, NotesTable
from memlab.sources.stores.objects import object_tables
from memlab.sources.tables import KeyPath, Record, SqlTable, Table, dotted, pluck, table_named
from memlab.sources.tables.paths import opened

__all__ = ["ROWS_SURVEYED", "Fields", "Kind", "Store", "notes_store", "open_store"]

_MEMORIES = re.compile(r"mem|fact|note|edge|passage|result|item", re.IGNORECASE)
_SIDE_TABLES = re.compile(r"invalidated|histor|entit|migration|archive[sd]|backup|_log", re.IGNORECASE)


@dataclass
class Store:
    """One table of memories. `fields` can still change while it is read, if a field first appears late."""

    table: Table
    kind: Kind
    survey: Survey
    named: Mapping[str, str]
    history: SqlTable | None = None
    skipped: Sequence[str] = ()
    fields: Fields = field(init=False)

    def infer(self) -> None:
        try:
            self.fields = infer_fields(
                self.survey,
                self.named,
                known=self.kind.fields,
                own=self.kind.own_clocks,
                never_guessed=(CHROMA_WRITE, CHROMA_EDIT),
            )
        except UnclearFields as error:
            raise UnclearFields(f"{self.table.label}: {error}") from None

    def home(self, record: Record) -> KeyPath:
        """The object in a record that holds the application's own keys, where `valid_from` belongs."""
        homes = [tuple(name.split(".")) for name in self.kind.homes.split()]
        homes = homes or [path[:-1] for role in ("valid_from", "event", "text") for path in self.fields[role]][:1]
        return next((home for home in homes if isinstance(opened(pluck(record, home)), dict)), [(), *homes][-1])

    def text_edits(self) -> dict[str, str]:
        """From mem0's history: when each updated memory's text was last written. Metadata updates do not count."""
        sql = """SELECT memory_id, max(CASE WHEN old_memory IS new_memory THEN created_at ELSE updated_at END)
            FROM history WHERE event = 'UPDATE' GROUP BY memory_id"""
        edits = self.history.query(sql) if self.history and self.kind.name == "mem0" else ()
        return {edit[0]: edit[1] for edit in edits}

    def field_names(self) -> str:
        return ", ".join(islice(map(dotted, self.survey.values), 40))


@contextmanager
def open_store(source: Any, *, table: str | None = None, fields: Mapping[str, str] | None = None) -> Iterator[Store]:
    named = checked_roles(fields, ROLES)
    with ExitStack() as stack:
        if isinstance(source, str | PathLike):
            where, tables, beside = tables_at(fspath(source), stack)
        else:
            tables, beside = object_tables(source, stack.enter_context(closing(Spool()))), []
            where = tables[0].where
        # A view may be costly or broken, so it is read only if it is named, or all that there is.
        plain = [each for each in tables if not each.is_view] or tables
        candidates = [table_named(tables, table)] if table else plain
        stores = [_surveyed(each, [*tables, *beside], named) for each in candidates]
        # A table that shows no row may be the one that is meant.
        _refuse_hidden_rows([each for each in stores if not each.survey.values])
        store = _likeliest(where, stores)
        _refuse_hidden_rows([store])
        store.history = next((each for each in beside if isinstance(each, SqlTable)), None)
        store.infer()
        yield store


def notes_store(where: str, notes: Notes) -> Store:
    table = NotesTable(where=where, notes=notes)
    store = Store(table, NOTES, _survey(table), {})
    store.infer()
    return store


def _refuse_hidden_rows(stores: Sequence[Store]) -> None:
    for store in stores:
        if isinstance(store.table, SqlTable):
            store.table.refuse_hidden_rows()


def _survey(table: Table) -> Survey:
    survey = Survey()
    with closing(table.batches()) as batches:  # type: ignore[type-var]
        survey.add(next((records[:ROWS_SURVEYED] for batch in batches if (records := batch.records())), ()))
    return survey


def _surveyed(table: Table, others: Sequence[Table], named: Mapping[str, str]) -> Store:
    survey = _survey(table)
    kind = kind_of(table, survey.values)
    if kind.reshape and (reshaped := kind.reshape(table, others)) is not table:
        table, survey = reshaped, _survey(reshaped)
    return Store(table, kind, survey, named)


def _likeness(store: Store) -> tuple[bool, ...]:
    """How much a table looks like memories. Tuples compare from the left."""
    paths: Mapping[str, object] = {}
    with suppress(UnclearFields):
        store.infer()
        paths = store.fields.paths if not store.fields.unmet else {}
    survey = store.survey
    has_prose = any(survey.mean_words(path) >= 2 for path in survey.values)
    return (
        has_prose or "text" in paths,
        bool(store.kind.fields) and bool(survey.values),
        not _SIDE_TABLES.search(store.table.name),
        "event" in paths or "valid_from" in paths or (not paths and bool(_MEMORIES.search(store.table.name))),
        bool(_MEMORIES.search(store.table.name)) and not store.kind.fields,
        bool(paths.get("write")) and store.kind.name != "Chroma",
    )


def _likeliest(where: str, stores: Sequence[Store]) -> Store:
    if len(stores) == 1:
        return stores[0]
    ranks = [_likeness(store) for store in stores]
    best = [store for store, rank in zip(stores, ranks, strict=True) if rank == max(ranks)]
    if len(best) == 1:
        others = zip(stores, ranks, strict=True)
        if not best[0].kind.fields or best[0].table.kind == "chroma":
            best[0].skipped = [store.table.name for store, rank in others if rank[0] and store is not best[0]]
        return best[0]
    if not best:
        raise InputError(f"{where} holds no table, and no file that memlab reads")
    problem = "more than one table looks" if max(ranks)[0] else "no table looks"
    options = "".join(f"\n  --table {store.table.name}" for store in best)
    raise InputError(f"{where}: {problem} like memories. Choose with one of:{options}")
