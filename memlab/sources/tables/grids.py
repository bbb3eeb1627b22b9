"""CSV and workbooks: grids of cells in which the header has to be found."""

import codecs
import csv
import io
import re
import warnings
import zipfile
from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from itertools import islice
from typing import Any, NamedTuple

from memlab.errors import InputError
from memlab.sources.tables.table import FORMATS_READ, LONGEST_ROW, NOT_UTF8, Batch, Grid, Opener, Table, in_batches
from memlab.sources.times.cells import SERIAL_ORIGIN

Row = tuple[int, Sequence[Any]]

SEPARATORS = ",;\t|"
CODE_FENCE = "```"
ROWS_SEARCHED_FOR_HEADER = 50
SHARE_OF_ROWS_THAT_FIT = 0.75
HEAD_BYTES = 2**20
_NAME = re.compile(r"(?![\d\s#]).{1,80}")


def _names(cells: Sequence[Any]) -> int:
    """How many cells could name a column. A row that holds anything else is data or a title."""
    filled = [cell for cell in cells if str(cell).strip()]
    return len(filled) if all(isinstance(cell, str) and _NAME.fullmatch(cell.strip()) for cell in filled) else 0


def _header(rows: Sequence[Row]) -> Row | None:
    """The first row that is made of names and is about as full as the rows of data."""
    fills = sorted(fill for _, cells in rows if (fill := sum(bool(str(cell).strip()) for cell in cells)))
    for spare in (0, 1):
        for row in rows:
            if fills and _names(row[1]) >= max(1, fills[len(fills) // 2] - spare):
                return row
    return next((row for row in rows if any(row[1])), None)


def _column_names(cells: Sequence[Any]) -> list[str]:
    seen: Counter[str] = Counter()
    names = []
    for position, cell in enumerate(cells, 1):
        name = str(cell).strip() or f"column {position}"
        seen[name] += 1
        names.append(name if seen[name] == 1 else f"{name}#{seen[name]}")
    return names


@dataclass(kw_only=True)
class GridTable(Table):
    header_row: int = 0

    def _grids(self, rows: Iterable[Row]) -> Iterator[Batch]:
        for batch in in_batches(self._data(rows)):
            numbers, cells = zip(*batch, strict=True)
            yield Grid(numbers, self.columns, cells)

    def _data(self, rows: Iterable[Row]) -> Iterator[Row]:
        width = len(self.columns)
        for row in rows:
            number, cells = row
            if number <= self.header_row or not cells or (len(cells) == 1 and cells[0] == CODE_FENCE):
                continue
            if not str(cells[0]).strip() and not "".join(map(str, cells)).strip():
                continue
            if len(cells) == width:
                yield row
            elif "".join(cells[width:]).strip():
                raise InputError(
                    f"{self.place(number)}: {len(cells)} cells under {width} column names: "
                    "put quotes around any text that holds the separator"
                )
            else:
                yield number, [*cells, *[""] * width][:width]


@dataclass(kw_only=True)
class CsvTable(GridTable):
    """Every cell is a string. `is_regular` says that most of the first rows have a cell for each column."""

    open: Opener
    encoding: str
    separator: str
    size: int | None = None
    is_regular: bool = True

    def batches(self, only: Collection[str] | None = None) -> Iterator[Batch]:
        with self.open() as stream:
            for grid in self._grids(self._lines(io.TextIOWrapper(stream, self.encoding, newline=""))):
                self.done = stream.tell() / self.size if self.size and not stream.closed else None
                yield grid

    def _lines(self, text: Iterable[str]) -> Iterator[Row]:
        line = 1
        reader = _reader(text, self.separator, strict=True)
        try:
            for cells in reader:
                yield line, cells
                line = reader.line_num + 1
        except csv.Error as error:
            raise InputError(f"{self.place(line)}: {error}: look for a quote that is not closed or doubled") from None
        except UnicodeError:
            raise InputError(f"{self.label}, from line {line}: {NOT_UTF8}") from None


def _reader(text: Iterable[str], separator: str, *, strict: bool = False) -> Any:
    csv.field_size_limit(max(csv.field_size_limit(), LONGEST_ROW))
    return csv.reader(text, delimiter=separator, skipinitialspace=True, strict=strict)


class _Layout(NamedTuple):
    """How the first rows of a text look when they are cut at one separator."""

    separator: str
    header: Row
    fitting_rows: int
    is_regular: bool


def _layout(text: str, separator: str) -> _Layout:
    reader = _reader(io.StringIO(text, newline=""), separator)
    rows = [(reader.line_num, cells) for cells in islice(reader, ROWS_SEARCHED_FOR_HEADER)]
    header_row, names = header = _header(rows) or (0, ())
    fitting = sum(len(cells) == len(names) > 1 for _, cells in rows)
    below = sum(bool(names and cells) for number, cells in rows if number >= header_row)
    return _Layout(separator, header, fitting, fitting >= SHARE_OF_ROWS_THAT_FIT * below)


def csv_table(where: str, opener: Opener, size: int | None, unicode: str) -> CsvTable:
    with opener() as stream:
        head = stream.read(HEAD_BYTES)
    # cp1252 is what Excel saves as plain "CSV" in the Americas and Western Europe.
    for encoding in (unicode, "cp1252"):
        with suppress(UnicodeError):
            text = codecs.getincrementaldecoder(encoding)().decode(head, len(head) < HEAD_BYTES)
            break
    else:
        raise InputError(f"{where} is not a format that memlab reads: give it {FORMATS_READ}")
    layouts = (_layout(text, separator) for separator in SEPARATORS)
    separator, (header_row, names), _, is_regular = max(layouts, key=lambda it: (it.fitting_rows, len(it.header[1])))
    return CsvTable(
        kind="csv",
        where=where,
        columns=_column_names(names),
        header_row=header_row,
        open=opener,
        encoding=encoding.removesuffix("-sig"),
        separator=separator,
        size=size,
        is_regular=is_regular,
    )


@dataclass(kw_only=True)
class Sheet(GridTable):
    """A cell is a string, a number, a date or a naive datetime; an empty one is ""."""

    sheet: Any

    def batches(self, only: Collection[str] | None = None) -> Iterator[Batch]:
        for grid in self._grids(_sheet_rows(self.sheet)):
            self.done = grid.numbers[-1] / (self.sheet.total_height + 1)
            yield grid


def _sheet_rows(sheet: Any) -> Iterator[Row]:
    for number, cells in enumerate(sheet.iter_rows() if sheet.height else (), 1):
        yield number, [int(cell) if type(cell) is float and cell.is_integer() else cell for cell in cells]


def workbook_tables(where: str, opener: Opener) -> list[Table]:
    from python_calamine import CalamineError, CalamineWorkbook

    with opener() as stream:
        content = io.BytesIO(stream.read())
    try:
        with warnings.catch_warnings(action="ignore", category=DeprecationWarning):
            book = CalamineWorkbook.from_filelike(content)
            sheets = [book.get_sheet_by_name(name) for name in book.sheet_names]
    except CalamineError as error:
        raise InputError(f"{where} cannot be read as a workbook ({error}): save it again as XLSX or CSV") from None
    origin = SERIAL_ORIGIN
    with suppress(zipfile.BadZipFile, KeyError):
        if re.search(rb'date1904="(1|true)"', zipfile.ZipFile(content).read("xl/workbook.xml")):
            origin = datetime(1904, 1, 1)
    return [
        Sheet(
            kind="xlsx",
            where=where,
            name=sheet.name,
            columns=_column_names(header[1]),
            header_row=header[0],
            serial_origin=origin,
            sheet=sheet,
        )
        for sheet in sheets
        if (header := _header(list(islice(_sheet_rows(sheet), ROWS_SEARCHED_FOR_HEADER))))
    ]
