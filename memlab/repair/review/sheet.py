"""A plan as a spreadsheet: a row for each start or end, with the riskiest first.

Each row's last cell holds its whole entry and the plan's header, so rows may be sorted, deleted or saved elsewhere.
"""

import csv
import io
import zlib
from base64 import b64decode, b64encode
from collections.abc import Iterable, Iterator
from datetime import datetime
from itertools import chain
from pathlib import Path
from typing import BinaryIO

import msgspec
from msgspec.structs import replace

from memlab._system.spreadsheets import as_text
from memlab.errors import InputError
from memlab.repair.plan_file import SHEETS, Change, Entry, Header, Side
from memlab.repair.review.risks import Risk, risks_in
from memlab.temporal.bound import WITHIN_A_DAY

COLUMNS = {
    "write": 7,
    "change": 24,
    "memory": 60,
    "bound": 7,
    "date": 17,
    "precision": 10,
    "stored": 12,
    "words": 20,
    "said on": 12,
    "ended by": 50,
    "why held": 30,
    "id": 14,
    "memlab plan": 12,
}
"""Their names and widths."""

MOST_ROWS = 1_000_000
LONGEST_CELL = 32_000
LONGEST_TEXT = 1000
_LONGEST_UNPACKED = 2**24
_ADVICE = "write the plan as .jsonl"


class Packed(msgspec.Struct, array_like=True):
    """`number` tells two like entries apart. `side` is None for a row that gets no date."""

    header: Header
    number: int
    side: Side | None
    entry: Entry

    def cell(self) -> str:
        bare = replace(self, entry=replace(self.entry, text="", ender_text=None))
        # It begins with a letter, so that no spreadsheet takes it for a number or a formula.
        return f"p{b64encode(zlib.compress(msgspec.json.encode(bare))).decode()}"

    @classmethod
    def of(cls, cell: object) -> "Packed | None":
        try:
            stream = zlib.decompressobj()
            text = stream.decompress(b64decode(str(cell).strip()[1:]), _LONGEST_UNPACKED)
            return msgspec.json.decode(text, type=cls) if stream.eof else None
        except (ValueError, RecursionError, zlib.error):
            return None


def is_a_sheet(path: Path) -> bool:
    """Whether that name asks for a spreadsheet."""
    if path.suffix.lower() in (".xls", ".ods", ".tsv", ".parquet"):
        raise InputError(f"cannot write {path}: end the name of a plan in .jsonl, .xlsx or .csv")
    return path.suffix.lower() in SHEETS


def write_sheet(plan: BinaryIO, path: Path, stream: BinaryIO) -> None:
    """`plan` is in JSON Lines."""
    rows = _rows(plan)
    if path.suffix.lower() == ".xlsx":
        return _write_workbook(rows, stream)
    # Without the byte order mark, Excel takes UTF-8 for another encoding.
    text = io.TextIOWrapper(stream, "utf-8-sig", "replace", newline="")
    csv.writer(text).writerows(chain([list(COLUMNS)], (list(map(as_text, row)) for row in rows)))
    text.detach()
    return None


def _rows(plan: BinaryIO) -> Iterator[list[str]]:
    header, decoder = msgspec.json.decode(plan.readline(), type=Header), msgspec.json.Decoder(Entry)
    places: dict[Risk, list[tuple[int, Side | None]]] = {risk: [] for risk in Risk}
    offset = plan.tell()
    for line in plan:
        for side, risk in risks_in(decoder.decode(line), header).items():
            places[risk].append((offset, side))
        offset += len(line)
    if sum(map(len, places.values())) > MOST_ROWS:
        raise InputError(f"a spreadsheet holds at most {MOST_ROWS:,} changes: {_ADVICE}")
    for risk, found in places.items():
        for offset, side in found:
            plan.seek(offset)
            yield _row(Packed(header, offset, side, decoder.decode(plan.readline())), risk)


def _row(packed: Packed, risk: Risk) -> list[str]:
    entry, side = packed.entry, packed.side
    change = entry.proposals()[side] if side else Change(old=None, new=None, precision="unknown")
    if len(cell := packed.cell()) > LONGEST_CELL:
        raise InputError(f"the row {entry.id} is too large for a spreadsheet's cell: {_ADVICE}")
    texts = entry.text, change.phrase, entry.ender_text if change.ended_by else None, change.held, entry.id
    text, words, ender, held, id = (" ".join((each or "").split())[:LONGEST_TEXT] for each in texts)
    date = _shown(change.new, with_time=change.precision in WITHIN_A_DAY)
    known = change.precision if change.new else "", (change.old or "")[:10], words, _shown(change.anchor)
    return ["no" if change.held else "yes", risk.value, text, side or "", date, *known, ender, held, id, cell]


def _shown(moment: datetime | None, *, with_time: bool = False) -> str:
    return moment.isoformat(" ")[: 16 if with_time else 10] if moment else ""


def _write_workbook(rows: Iterable[list[str]], stream: BinaryIO) -> None:
    from openpyxl import Workbook
    from openpyxl.cell.cell import ILLEGAL_CHARACTERS_RE, Cell, WriteOnlyCell
    from openpyxl.utils import get_column_letter

    book = Workbook(write_only=True)
    sheet = book.create_sheet("plan")
    sheet.freeze_panes, sheet.auto_filter.ref = "A2", f"A:{get_column_letter(len(COLUMNS))}"
    for place, width in enumerate(COLUMNS.values(), 1):
        sheet.column_dimensions[get_column_letter(place)].width = width

    def cell(text: str) -> Cell:
        made = WriteOnlyCell(sheet, ILLEGAL_CHARACTERS_RE.sub(" ", text).encode(errors="replace").decode())
        made.data_type = "s"
        return made

    for row in chain([list(COLUMNS)], rows):
        sheet.append([cell(text) if text else None for text in row])
    book.save(stream)
