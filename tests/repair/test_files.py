"""Each kind of file, as it is really saved, and what can go wrong while one is rewritten."""

import csv
import gzip
import io
import json
import os
import struct
import subprocess
import sys
from datetime import datetime
from pathlib import Path
from types import SimpleNamespace

import openpyxl
import pytest
from openpyxl.styles import Font

import memlab
from memlab.auditor.repair import Unwritable
from memlab.repair.targets import replacing
from tests.repair.rows import ADDED, REPAIRED, ROWS, bound, filled, many, read_lines, write_lines

on_linux = pytest.mark.skipif(sys.platform != "linux", reason="needs Linux's leases and limits")


def as_csv(rows, **dialect):
    text = io.StringIO(newline="")
    writer = csv.DictWriter(text, list(rows[0]), **dialect)
    writer.writeheader()
    writer.writerows(rows)
    return text.getvalue()


def from_csv(encoding="utf-8-sig", skip=0, **dialect):
    def read(data):
        lines = io.StringIO(data.decode(encoding), newline="").readlines()[skip:]
        return [row for row in filled(csv.DictReader(lines, **dialect)) if "text" in row]

    return read


LINES = "\r\n\r\n".join(json.dumps(row, ensure_ascii=False, separators=(",", ":")) for row in ROWS)
TEXT_FILES = {
    "windows.jsonl": (LINES.encode("utf-8-sig"), lambda data: [json.loads(row) for row in data.split(b"\r\n\r\n")]),
    "array.json": (json.dumps(ROWS, indent=2).encode("utf-8-sig"), json.loads),
    "wrapped.json": (
        json.dumps({"next": [1], "data": {"memories": ROWS}, "n": 1e3}).replace("1000.0", "1E3").encode(),
        lambda data: json.loads(data)["data"]["memories"],
    ),
    "powershell.jsonl": (
        ("\ufeff" + LINES).encode("utf-16-le"),
        lambda data: [json.loads(row) for row in data.decode("utf-16").split("\r\n\r\n")],
    ),
    "powershell.json": (("\ufeff" + json.dumps(ROWS, indent=4, ensure_ascii=False)).encode("utf-16-be"), json.loads),
    "plain.csv": (as_csv(ROWS, lineterminator="\n").encode(), from_csv()),
    "quoted.csv": (as_csv(ROWS, quoting=csv.QUOTE_ALL).rstrip().encode("utf-8-sig"), from_csv()),
    "titled.csv": (
        f"Memories;;;;\r\n\r\n{as_csv(ROWS, delimiter=';')};;;;\r\n  \r\n".encode("cp1252"),
        from_csv("cp1252", skip=2, delimiter=";"),
    ),
    "unicode.tsv": (("\ufeff" + as_csv(ROWS, delimiter="\t")).encode("utf-16-be"), from_csv("utf-16", delimiter="\t")),
}


@pytest.mark.parametrize("name", TEXT_FILES)
def test_a_text_file_is_repaired_and_comes_back_byte_for_byte(tmp_path, plan, name):
    store, (data, read) = tmp_path / name, TEXT_FILES[name]
    store.write_bytes(data)
    memlab.plan_repair(store, plan)
    memlab.apply_repair(store, plan)
    assert read(store.read_bytes()) == REPAIRED
    memlab.apply_repair(store, plan, overwrite=True)
    assert read(store.read_bytes())[2]["happened_at"] == "2025-08-02T00:00:00Z"
    assert memlab.apply_repair(store, plan, overwrite=True).already == 3
    memlab.undo_repair(store, plan)
    assert store.read_bytes() == data


def test_json_in_a_csv_cell_gets_the_bounds(tmp_path, plan):
    rows = [
        {"text": row["text"], "created_at": row["created_at"], "meta": json.dumps({"happened_at": row["happened_at"]})}
        for row in ROWS
    ]
    store = tmp_path / "store.csv"
    store.write_bytes(data := as_csv(rows).encode())
    memlab.plan_repair(store, plan)
    memlab.apply_repair(store, plan)
    assert (
        json.loads(from_csv()(store.read_bytes())[2]["meta"]) == {"happened_at": ROWS[2]["happened_at"]} | ADDED["move"]
    )
    memlab.undo_repair(store, plan)
    assert store.read_bytes() == data


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_a_large_list_inside_an_object_is_rewritten_in_pieces(tmp_path, plan, encoding):
    store, rows = tmp_path / "store.json", [row | {"vector": "é]}" * 2000} for row in many(500)]
    store.write_text(json.dumps({"note": "é", "results": rows, "next": None}, ensure_ascii=False), encoding="utf-8")
    store.write_bytes(data := store.read_bytes().replace("é]".encode(), b"\\u00e9]").decode().encode(encoding))
    memlab.plan_repair(store, plan)
    memlab.apply_repair(store, plan)
    added = bound("valid_from", "2024-08-02", "day", rows[0]["text"])
    assert json.loads(store.read_bytes()) == {"note": "é", "results": [row | added for row in rows], "next": None}
    memlab.undo_repair(store, plan)
    assert store.read_bytes() == data


@pytest.fixture
def workbook(tmp_path):
    book = openpyxl.Workbook()
    sheet = book.active
    sheet.title, sheet["B2"] = "Memories", "Our memories"
    sheet["B2"].font = Font(bold=True)
    for number, cells in enumerate([list(ROWS[0]), *(row.values() for row in ROWS)], 4):
        for place, cell in enumerate(cells, 2):
            sheet.cell(number, place, datetime.fromisoformat(cell[:-1]) if cell.endswith("Z") else cell)
    book.create_sheet("Totals")["A1"] = 5
    book.save(tmp_path / "store.xlsx")
    return tmp_path / "store.xlsx"


def test_a_workbook_keeps_its_layout_types_and_other_sheets(workbook, plan):
    def cells():
        return [list(sheet.values) for sheet in openpyxl.load_workbook(workbook)]

    before = cells()
    memlab.plan_repair(workbook, plan, overwrite=True)
    memlab.apply_repair(workbook, plan)
    moved = dict(zip(cells()[0][3], cells()[0][6], strict=True))
    assert (moved["happened_at"], moved["created_at"]) == (datetime(2025, 8, 2), datetime(2025, 10, 14, 16, 5, 30))
    assert moved.items() >= ADDED["move"].items()
    assert memlab.audit(workbook).contradicted == 0
    memlab.undo_repair(workbook, plan)
    assert cells() == before
    assert openpyxl.load_workbook(workbook)["Memories"]["B2"].font.bold


def test_a_workbook_with_formulas_is_refused(workbook, plan):
    book = openpyxl.load_workbook(workbook)
    book["Totals"]["A2"] = "=A1*2"
    book.save(workbook)
    assert memlab.plan_repair(workbook, plan).rows == 3
    with pytest.raises(Unwritable, match="formulas"):
        memlab.apply_repair(workbook, plan)


@pytest.mark.parametrize("nested", [False, True])
def test_parquet_keeps_its_types(tmp_path, plan, nested):
    arrow, parquet = pytest.importorskip("pyarrow"), pytest.importorskip("pyarrow.parquet")
    table = arrow.Table.from_pylist([row | {"vector": [0.1, 0.2]} for row in ROWS])
    happened = table["happened_at"].combine_chunks().cast(arrow.timestamp("ns", "UTC"))
    table = table.drop_columns("happened_at").append_column(
        *(("meta", arrow.StructArray.from_arrays([happened], ["happened_at"])) if nested else ("happened_at", happened))
    )
    parquet.write_table(table, store := tmp_path / "store.parquet", row_group_size=2)
    before = parquet.read_table(store)
    memlab.plan_repair(store, plan, overwrite=True)
    memlab.apply_repair(store, plan)
    after = parquet.read_table(store).flatten()
    assert after["meta.happened_at" if nested else "happened_at"].cast("int64")[2].as_py() == 1754092800 * 10**9
    assert after["valid_from"][2].as_py() == ADDED["move"]["valid_from"]
    assert memlab.audit(store).contradicted == 0
    memlab.undo_repair(store, plan)
    assert parquet.read_table(store).equals(before)


def test_a_packed_file_is_refused(store, plan):
    packed = store.with_suffix(".jsonl.gz")
    packed.write_bytes(gzip.compress(store.read_bytes()))
    assert memlab.plan_repair(packed, plan).rows == 3
    with pytest.raises(Unwritable, match="packed"):
        memlab.apply_repair(packed, plan)


@on_linux
def test_a_link_and_the_permissions_survive(store, plan):
    store.chmod(0o660)
    (link := store.with_name("link.jsonl")).symlink_to(store)
    memlab.plan_repair(link, plan)
    memlab.apply_repair(link, plan)
    assert (link.is_symlink(), store.stat().st_mode & 0o777, read_lines(store)) == (True, 0o660, REPAIRED)


ACL = "system.posix_acl_access"


def acl_for(user):
    """What `setfacl -m u:USER:rw` gives a file of mode 600."""
    entries = [(1, 6, -1), (2, 6, user), (4, 0, -1), (16, 6, -1), (32, 0, -1)]
    return struct.pack("<I", 2) + b"".join(struct.pack("<HHi", *entry) for entry in entries)


@on_linux
@pytest.mark.parametrize("attributes", [{ACL: acl_for(1234), "user.origin": b"export"}, {}])
def test_a_file_keeps_its_attributes_and_gains_none_from_its_folder(store, plan, attributes):
    def access():
        status = store.stat()
        return (
            status.st_mode,
            status.st_uid,
            status.st_gid,
            {name: os.getxattr(store, name) for name in os.listxattr(store)},
        )

    if os.geteuid() == 0:
        os.chown(store, 4321, 4321)
    for name, value in attributes.items():
        os.setxattr(store, name, value)
    os.setxattr(store.parent, "system.posix_acl_default", acl_for(5678))
    before = access()
    memlab.plan_repair(store, plan)
    memlab.apply_repair(store, plan)
    assert (access(), read_lines(store)) == (before, REPAIRED)


@on_linux
def test_a_file_whose_attributes_cannot_be_kept_is_refused(store, plan, monkeypatch):
    def deny(*_):
        raise PermissionError(1, "Operation not permitted")

    os.setxattr(store, ACL, acl_for(1234))
    memlab.plan_repair(store, plan)
    monkeypatch.setattr(os, "setxattr", deny)
    with pytest.raises(Unwritable, match="as its owner"):
        memlab.apply_repair(store, plan)
    assert read_lines(store) == ROWS


def test_a_file_with_hard_links_is_refused(store, plan):
    (twin := store.with_name("twin.jsonl")).hardlink_to(store)
    memlab.plan_repair(store, plan)
    with pytest.raises(Unwritable, match="hard links"):
        memlab.apply_repair(store, plan)
    assert (twin.samefile(store), read_lines(store)) == (True, ROWS)


@on_linux
@pytest.mark.parametrize("name", ["store.xlsx", *TEXT_FILES])
def test_a_file_is_closed_before_it_is_replaced_as_windows_requires(workbook, plan, monkeypatch, name):
    def replace(draft, target):
        held.append([link for link in Path("/proc/self/fd").iterdir() if link.resolve() == store])
        real_replace(draft, target)

    store, held, real_replace = workbook.with_name(name), [], os.replace
    if name in TEXT_FILES:
        store.write_bytes(TEXT_FILES[name][0])
    memlab.plan_repair(store, plan)
    monkeypatch.setattr(replacing, "sys", SimpleNamespace(platform="win32"))
    monkeypatch.setattr(os, "replace", replace)
    memlab.apply_repair(store, plan)
    assert held == [[]]


def test_a_row_appended_during_the_repair_is_not_lost(store, plan):
    def append(done, total):
        write_lines(store, [*ROWS, ROWS[1] | {"id": "new"}])

    memlab.plan_repair(store, plan)
    with pytest.raises(Unwritable, match="another program is writing"):
        memlab.apply_repair(store, plan, progress=append)
    assert read_lines(store) == [*ROWS, ROWS[1] | {"id": "new"}]


@on_linux
def test_a_file_that_a_program_holds_open_or_locked_is_refused(store, plan):
    import fcntl

    memlab.plan_repair(store, plan)
    with store.open("a"), pytest.raises(Unwritable, match="another program is writing"):
        memlab.apply_repair(store, plan)
    with store.open() as held, pytest.raises(Unwritable, match="locked"):
        fcntl.flock(held, fcntl.LOCK_EX)
        memlab.apply_repair(store, plan)
    assert read_lines(store) == ROWS


def test_workers_plan_apply_and_undo_as_one_process_does(store, plan, monkeypatch):
    monkeypatch.setattr("memlab.repair.planning.entries._ROWS_A_BATCH", 1)
    monkeypatch.setattr("memlab.sources.tables.json_files.BLOCK_BYTES", 200)
    alone, shared = (memlab.plan_repair(store, plan.with_stem(f"{jobs}"), jobs=jobs) for jobs in (1, 2))
    assert alone == shared
    assert plan.with_stem("1").read_bytes() == plan.with_stem("2").read_bytes()
    memlab.apply_repair(store, plan.with_stem("2"), jobs=2)
    assert read_lines(store) == REPAIRED
    memlab.undo_repair(store, plan.with_stem("2"), jobs=2)
    assert read_lines(store) == ROWS


@on_linux
def test_a_full_disk_leaves_the_store_as_it_was(memlab_cli, store, plan):
    import resource

    rows = [*ROWS, *[ROWS[1]] * 40]
    memlab.plan_repair(write_lines(store, rows), plan)
    limit = lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (4000, 4000))  # noqa: E731
    result = memlab_cli("repair", store, "--apply", plan, preexec_fn=limit)
    assert (result.returncode, result.stderr) == (2, f"memlab: error: cannot write {store}: File too large\n")
    assert (read_lines(store), sorted(os.listdir(store.parent))) == (rows, ["plan.jsonl", "store.jsonl"])


@on_linux
def test_a_killed_run_changes_nothing_and_the_next_clears_up(store, plan):
    memlab.plan_repair(store, plan)
    script = "import memlab, os, sys; os.fsync = lambda _: os.kill(os.getpid(), 9); memlab.apply_repair(*sys.argv[1:])"
    assert subprocess.run([sys.executable, "-c", script, store, plan]).returncode == -9
    assert (read_lines(store), len(os.listdir(store.parent))) == (ROWS, 3)
    memlab.apply_repair(store, plan)
    assert (read_lines(store), len(os.listdir(store.parent))) == (REPAIRED, 2)
