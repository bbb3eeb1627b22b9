"""A plan's summary, and its way to a spreadsheet and back."""

import csv
import re
from datetime import date, datetime

import pytest
from click.testing import CliRunner
from openpyxl import load_workbook

import memlab
from memlab.cli import app
from tests.repair.rows import read_lines, write_lines

TEXTS = {
    "born": "Was born on 2 March 1925",
    "job": "Works at Northwind Labs",
    "car": "Drives a Volvo",
    "smoke": "Used to smoke",
    "=1+1": "@Zoë has a checkup on 4 July 2025 at 9:30am\x07",
    "left": "Left Northwind Labs last month",
    "tesla": "Bought a Tesla in May",
}
ROWS = [
    {"id": id, "text": text, "created_at": f"2025-{6 if n > 4 else 1:02}-0{n + 2}T10:26:41Z"}
    for n, (id, text) in enumerate(TEXTS.items())
]


def dates(store):
    return {row["id"]: (row.get("valid_from"), row.get("valid_to")) for row in read_lines(store)}


@pytest.fixture
def planned(store, plan):
    """What the plan writes as JSON Lines."""
    memlab.plan_repair(write_lines(store, ROWS), plan, tz="Europe/Berlin")
    memlab.apply_repair(store, plan)
    written = dates(store)
    memlab.undo_repair(store, plan)
    return written


@pytest.fixture
def sheet(planned, store, tmp_path):
    memlab.plan_repair(store, path := tmp_path / "plan.csv", tz="Europe/Berlin")
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def saved(rows, store, **options):
    with (path := store.with_name("reviewed.csv")).open("w", encoding="cp1252", newline="") as file:
        writer = csv.DictWriter(file, rows[0], **options)
        writer.writeheader()
        writer.writerows(rows)
    return path


def row_of(sheet, id, bound):
    return next(row for row in sheet if (row["id"], row["bound"]) == (id, bound))


def test_the_summary_puts_the_riskiest_kind_first(store, plan):
    shown = CliRunner().invoke(app, ["repair", str(write_lines(store, ROWS)), "-o", str(plan), "--tz", "UTC"]).stdout
    assert re.findall(r"^(\w.*): \d+$", shown, re.MULTILINE) == [
        "Ends from a later memory",
        "Likely ends, held for your review",
        "Plans and deadlines closed",
        "Starts added",
    ]
    assert re.search(r"Works at Northwind Labs\n +by Left Northwind Labs last month", shown)


def test_a_sheet_has_the_same_order_and_no_formula(sheet):
    assert [(row["id"], row["write"]) for row in sheet[:3]] == [("job", "yes"), ("car", "no"), ("'=1+1", "yes")]
    assert sheet[0]["ended by"] == TEXTS["left"]
    assert not any(cell.startswith(("=", "+", "-", "@")) for row in sheet for cell in row.values())


@pytest.mark.parametrize(
    "spelling", ["%Y-%m-%d %H:%M", "%m/%d/%Y %H:%M", "%d/%m/%Y %H:%M", "%d.%m.%y %H:%M", "%m/%d/%y", "%d-%b-%y"]
)
def test_a_sheet_that_was_only_sorted_and_saved_writes_the_same(planned, sheet, store, spelling):
    for row in sheet:
        row |= {name: datetime.fromisoformat(row[name]).strftime(spelling) for name in ("date", "said on") if row[name]}
    path = saved(sheet[::-1], store, delimiter=";")
    memlab.apply_repair(store, path)
    assert dates(store) == planned
    memlab.undo_repair(store, path)
    assert read_lines(store) == ROWS


def test_a_reviewer_accepts_declines_deletes_corrects_and_releases(planned, sheet, store):
    row_of(sheet, "job", "end")["date"] = "20 May 2025"
    row_of(sheet, "car", "end")["write"] = "TRUE"
    row_of(sheet, "smoke", "end").update(write="Yes ", date="2019-01-01", precision="year")
    row_of(sheet, "born", "start")["write"] = "no"
    sheet.remove(row_of(sheet, "'=1+1", "end"))
    memlab.apply_repair(store, saved(sheet, store))
    assert dates(store) == planned | {
        "job": (None, "2025-05-20T00:00:00+02:00"),
        "car": (None, "2025-05-01T00:00:00+02:00"),
        "smoke": (None, "2019-01-01T00:00:00+01:00"),
        "born": (None, None),
        "=1+1": (planned["=1+1"][0], None),
    }
    assert [row["valid_to_precision"] for row in read_lines(store)[1:4]] == ["day", "month", "year"]


def test_a_workbook_keeps_text_as_text_and_takes_typed_dates(planned, store, tmp_path):
    memlab.plan_repair(store, path := tmp_path / "plan.xlsx", tz="Europe/Berlin")
    book = load_workbook(path)
    assert {cell.data_type for row in book.active for cell in row if cell.value} == {"s"}
    book.active["E2"] = date(2025, 5, 6)
    book.save(path)
    memlab.apply_repair(store, path)
    assert dates(store) == planned | {"job": (None, "2025-05-06T00:00:00+02:00")}
    memlab.undo_repair(store, memlab.plan_repair(store, path).earlier_plan)
    assert read_lines(store) == ROWS


@pytest.mark.parametrize(
    ("id", "bound", "cells", "message"),
    [
        ("job", "end", {"write": "maybe"}, "line 2, column write: 'maybe' is neither"),
        ("job", "end", {"date": "06/05/2025"}, "line 2, column date: .*3 Dec 2025"),
        ("job", "end", {"date": "########"}, "line 2, column date: .*not a time"),
        ("job", "end", {"date": "9999-12-31T23:59-12:00"}, "its end is outside the years 1 to 9999"),
        ("born", "start", {"date": "0001-01-01"}, "its start is outside the years 1 to 9999"),
        ("job", "end", {"date": ""}, "line 2, column date: it is empty"),
        ("job", "end", {"memlab plan": "p123"}, "line 2: .* damaged"),
        ("smoke", "end", {"write": "yes"}, "it has no date to write"),
        ("'=1+1", "end", {"date": "2025-07-01"}, "its end is not after its start"),
    ],
)
def test_an_unclear_cell_is_named_and_nothing_is_written(sheet, store, id, bound, cells, message):
    row_of(sheet, id, bound).update(cells)
    with pytest.raises(memlab.InputError, match=message):
        memlab.apply_repair(store, saved(sheet, store))
    assert read_lines(store) == ROWS


def test_a_sheet_with_nothing_to_write_applies_and_an_old_plan_of_that_name_still_does(planned, store, plan):
    assert memlab.apply_repair(store, plan.rename(plan.with_suffix(".csv"))).written
    memlab.plan_repair(write_lines(store, ROWS[1:2]), path := plan.with_name("empty.csv"))
    assert memlab.apply_repair(store, path).written == 0
    with pytest.raises(memlab.InputError, match="is not a repair plan"):
        memlab.apply_repair(store, saved(ROWS[:2], store))
