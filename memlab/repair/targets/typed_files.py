"""Workbooks and Parquet files, whose cells have types."""

import re
import warnings
import zipfile
from collections import Counter
from functools import cached_property
from typing import Any, BinaryIO

from memlab.repair.cells import A_DATE, A_WALL_CLOCK, AN_EPOCH, AN_INSTANT, Edits, edited_cells, native
from memlab.repair.json_text import by_first_name
from memlab.repair.targets.files import FileTarget, Rewrite
from memlab.sources.stores import Store
from memlab.sources.tables import KeyPath, Record, Table, dotted, pluck
from memlab.sources.tables.grids import Sheet

# What openpyxl saves as it found it. It drops most other parts, and the results of formulas.
_PLAIN_PARTS = re.compile(
    r"\[Content_Types\]\.xml|.*\.rels|.*/|docProps/.*"
    r"|xl/(workbook|styles|sharedStrings|theme/\w+|worksheets/\w+|persons/\w+|tables/\w+)\.xml|xl/printerSettings/.*"
)
_LOST_IN_SHEETS = re.compile(rb"<(?:\w+:)?(?:f|extLst)[ >]")


class WorkbookTarget(FileTarget):
    table: Sheet

    def __init__(self, table: Table) -> None:
        super().__init__(table)
        advice = "save the sheet as CSV, or as a workbook of plain values, and repair that"
        if self.path.suffix.lower() != ".xlsx" or not zipfile.is_zipfile(self.path):
            raise self.refusal(f"only .xlsx workbooks can be saved: {advice}")
        with zipfile.ZipFile(self.path) as book:
            for name in book.namelist():
                if not _PLAIN_PARTS.fullmatch(name):
                    raise self.refusal(f"saving it could lose {name}: {advice}")
                if name.startswith("xl/worksheets/") and _LOST_IN_SHEETS.search(book.read(name)):
                    raise self.refusal(f"saving it would lose its extensions or the results of its formulas: {advice}")

    def write(self, rewrite: Rewrite, draft: BinaryIO) -> None:
        from openpyxl import load_workbook

        with warnings.catch_warnings(action="ignore"):
            book = load_workbook(self.path, rich_text=True)
        sheet, table = book[self.table.name], self.table
        # The reader starts at the first column that holds anything.
        first = table.sheet.start[1] + 1
        columns = {name: place for place, name in enumerate([*table.columns, *rewrite.added], first)}
        for name in rewrite.added:
            sheet.cell(table.header_row, columns[name], name)
        for number, edits in rewrite:
            cells = {name: sheet.cell(number, columns[name]) for name in by_first_name(edits)}
            for name, value in edited_cells({name: cell.value for name, cell in cells.items()}, edits).items():
                cells[name].value = None if value == "" else native(value)
                if cells[name].data_type == "f":
                    cells[name].data_type = "s"
        for place in sorted((columns[name] for name in rewrite.dropped), reverse=True):
            sheet.delete_cols(place)
        book.save(draft)


class ParquetTarget(FileTarget):
    def home(self, store: Store, record: Record) -> KeyPath:
        """A struct has a fixed set of fields, so new ones become columns."""
        home = store.home(record)
        return home if home and isinstance(pluck(record, home[:1]), str) else ()

    @cached_property
    def _schema(self) -> Any:
        from pyarrow.parquet import read_schema

        return read_schema(self.path)

    def typed(self, path: KeyPath) -> Any:
        name = str(self._schema.field(path[0]).type) if len(path) == 1 and path[0] in self.table.columns else ""
        if name.startswith("timestamp"):
            return AN_INSTANT if "tz=" in name else A_WALL_CLOCK
        return A_DATE if name.startswith("date") else AN_EPOCH if name in ("int64", "double") else None

    def write(self, rewrite: Rewrite, draft: BinaryIO) -> None:
        import pyarrow
        from pyarrow.parquet import ParquetFile, ParquetWriter

        with ParquetFile(self.path) as file:
            schema = file.schema_arrow
            untyped = [name for name in rewrite.touched if name in rewrite.added or schema.field(name).type == "null"]
            fields = [(f.name, "string") if f.name in untyped else f for f in schema if f.name not in rewrite.dropped]
            schema = pyarrow.schema(fields + [(name, "string") for name in rewrite.added], schema.metadata)
            group = file.metadata.row_group(0)
            codecs = Counter(group.column(place).compression for place in range(group.num_columns))
            codec = codecs.most_common(1)[0][0].replace("UNCOMPRESSED", "NONE")
            pending, first = iter(rewrite), 1
            upcoming = next(pending, None)
            with ParquetWriter(draft, schema, compression=codec) as writer:
                for batch in file.iter_batches(use_threads=False):
                    rows = {}
                    while upcoming and upcoming[0] < first + len(batch):
                        rows[upcoming[0] - first], upcoming = upcoming[1], next(pending, None)
                    columns = dict(zip(batch.schema.names, batch.columns, strict=True))
                    columns |= dict.fromkeys(untyped, pyarrow.nulls(len(batch), "string"))
                    columns = self._edited(columns, rows, ())
                    writer.write_batch(pyarrow.record_batch([columns[name] for name in schema.names], schema))
                    first += len(batch)

    def _edited(self, columns: dict[str, Any], rows: dict[int, Edits], above: KeyPath) -> dict[str, Any]:
        by_column: dict[str, dict[int, Edits]] = {}
        for row, edits in rows.items():
            for name, below in by_first_name(edits).items():
                by_column.setdefault(name, {})[row] = below
        for name in by_column.keys() - columns.keys():
            raise self.refusal(f"{dotted(above)} is a struct, with no room for {name}: make it a column of its own")
        return columns | {name: self._column(columns[name], each, (*above, name)) for name, each in by_column.items()}

    def _column(self, column: Any, rows: dict[int, Edits], path: KeyPath) -> Any:
        import numpy as np
        import pyarrow

        if pyarrow.types.is_struct(column.type):
            children = self._edited(dict(zip(column.type.names, column.flatten(), strict=True)), rows, path)
            return pyarrow.StructArray.from_arrays(children.values(), fields=list(column.type), mask=column.is_null())
        values = [
            native(below[()]) if () in below else edited_cells({"": column[row].as_py()}, _under("", below))[""]
            for row, below in rows.items()
        ]
        try:
            new = pyarrow.array([None if value is None else str(value) for value in values], "string").cast(column.type)
        except pyarrow.ArrowException:
            raise self.refusal(f"{dotted(path)} is of type {column.type}, which cannot hold {values[0]}") from None
        order = np.arange(len(column))
        order[list(rows)] = np.arange(len(rows)) + len(column)
        return pyarrow.concat_arrays([column, new]).take(order)


def _under(name: str, edits: Edits) -> Edits:
    return {(name, *path): value for path, value in edits.items()}
