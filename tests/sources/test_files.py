import csv
import io
import json
import zipfile
from datetime import datetime
from unittest.mock import patch

import openpyxl
import pytest
from hypothesis import given
from hypothesis import strategies as st

from memlab import InputError
from memlab.sources.tables import file_tables, grids, json_files
from tests.audit.rows import findings

HEADER = ["id", "text", "happened_at", "created_at"]
ROWS = [
    ["a", 'Left the café last month; "for good",\nshe said', "2026-01-19 09:30:12", "2026-01-19 09:30:12"],
    ["b", "Moved to Zürich on 2 August 2025", "2025-08-02 00:00:00", "2025-10-14 16:05:30"],
    ["c", "Likes green tea", "", "2026-03-04 10:00:07"],
]
RECORDS = [dict(zip(HEADER, row, strict=True)) for row in ROWS]
RIGHT = [("copy", "contradicted"), ("derived", "agrees"), ("missing", "undated")]


def as_csv(rows=(HEADER, *ROWS), encoding="utf-8", **dialect):
    csv.writer(text := io.StringIO(), **dialect).writerows(rows)
    return text.getvalue().encode(encoding)


def as_workbook():
    book = openpyxl.Workbook()
    book.active.append(["Read me"])
    sheet = book.create_sheet("Export")
    for row in (
        ["Memories"],
        [],
        HEADER,
        *([*row[:2], *(cell and datetime.fromisoformat(cell) for cell in row[2:])] for row in ROWS),
    ):
        sheet.append(row)
    book.save(stream := io.BytesIO())
    return stream.getvalue()


def as_parquet():
    parquet = pytest.importorskip("pyarrow.parquet", reason="needs the parquet extra")
    import pyarrow

    rows = [record | {"created_at": datetime.fromisoformat(record["created_at"])} for record in RECORDS]
    parquet.write_table(pyarrow.Table.from_pylist(rows), stream := io.BytesIO())
    return stream.getvalue()


def zipped():
    with zipfile.ZipFile(stream := io.BytesIO(), "w") as archive:
        archive.writestr("export/memories.csv", as_csv())
        archive.writestr("export/logo.png", b"\x89PNG")
    return stream.getvalue()


SAVED = {
    "csv": as_csv,
    "tabs in UTF-16": lambda: as_csv(encoding="utf-16", delimiter="\t"),
    "semicolons in Windows-1252": lambda: as_csv(encoding="cp1252", delimiter=";"),
    "a mark and quotes": lambda: as_csv(encoding="utf-8-sig", quoting=csv.QUOTE_ALL),
    "a title and gaps": lambda: as_csv(
        [["Memories", "", "", ""], [], [*map(str.upper, HEADER)], ROWS[0], [""] * 4, *ROWS[1:]]
    ),
    "xlsx": as_workbook,
    "parquet": as_parquet,
    "zip": zipped,
    "lines": lambda: "\r\n\r\n".join(map(json.dumps, RECORDS)).encode("utf-8-sig"),
    "array": lambda: json.dumps(RECORDS, indent=2).encode("utf-8-sig"),
    "wrapped": lambda: json.dumps({"status": "all good", "data": {"results": RECORDS, "errors": []}}).encode(),
    "by id": lambda: json.dumps({row[0]: dict(zip(HEADER[1:], row[1:], strict=True)) for row in ROWS}).encode(),
    "by column": lambda: json.dumps(
        {name: dict(enumerate(cells)) for name, *cells in zip(HEADER, *ROWS, strict=True)}
    ).encode(),
}


@pytest.mark.parametrize("way", SAVED)
def test_however_it_is_saved_the_audit_is_the_same(way, tmp_path):
    (path := tmp_path / "store").write_bytes(SAVED[way]())
    found = findings(path)
    assert [[each.id, each.text] for each in found] == [row[:2] for row in ROWS]
    assert [(each.clock, each.verdict) for each in found] == RIGHT


def rows_in(content, name="store"):
    return [record for table in file_tables(name, lambda: io.BytesIO(content)) for _, record in table.rows()]


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("s.csv", b"id,text\n1,Likes tea\n2,Likes tea, and cake\n3,Likes jam", "line 3: 3 cells under 2"),
        ("s.csv", b'id,text\n1,Likes tea\n2,"Likes cake\n3,Likes jam', "line 3: .* quote"),
        ("s.json", b'[{"a": 1},\n{"a": 2},\n{"a": 3', "line 3: not valid JSON"),
        ("s.json", b'[{"a": 1}, 7]', "row 2: expected an object"),
        ("s.jsonl", '{"text": "café"}'.encode("cp1252"), "not UTF-8"),
        ("s.jsonl", '{"text": "café"}'.encode("utf-16")[:-1], "cut short or damaged utf-16"),
        ("s.jsonl", b'{"a": ' + b"[" * 100_000, "nested too deeply"),
        ("s.xlsx", b"PK\x03\x04 cut short", "cannot be read as a workbook"),
    ],
)
def test_a_broken_file_is_refused_with_the_cause(name, content, message):
    with pytest.raises(InputError, match=message):
        rows_in(content, name)


@pytest.mark.parametrize(("name", "opening"), [("s.jsonl", b'{"text": "'), ("s.json", b'[{"text": "')])
def test_a_row_past_the_limit_is_refused(name, opening, monkeypatch):
    monkeypatch.setattr(json_files, "LONGEST_ROW", 2**20)
    with pytest.raises(InputError, match="1 MB"):
        rows_in(opening + b"a" * 3 * 2**20, name)


def test_one_memory_with_an_empty_list_is_a_row():
    assert rows_in(b'{"text": "Likes tea", "tags": []}') == [{"text": "Likes tea", "tags": []}]


@given(st.text(st.characters(exclude_categories=["Cs", "Cc"]), min_size=1), st.integers(1, 4))
def test_utf8_is_never_taken_for_another_encoding(text, count):
    assert rows_in(as_csv([["id", "text"], *[["1", f"a{text}"]] * count]))[0]["text"] == f"a{text}"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "cp1252"])
@pytest.mark.parametrize("head", range(200, 208, 2))
def test_the_head_may_end_inside_a_character(encoding, head, monkeypatch):
    monkeypatch.setattr(grids, "HEAD_BYTES", head)
    assert rows_in(as_csv([["id", "text"], *[["1", "é€é€"]] * 50], encoding))[-1]["text"] == "é€é€"


AWKWARD = st.text('[]{}",\\\n é', max_size=6)
VALUES = st.recursive(
    AWKWARD | st.integers(),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(AWKWARD, inner, max_size=3),
    max_leaves=6,
)


@given(
    st.lists(st.dictionaries(AWKWARD, VALUES, max_size=3), min_size=1, max_size=8),
    st.integers(4, 60),
    st.booleans(),
    st.sampled_from([None, 1]),
)
def test_json_is_cut_only_between_rows(records, block, wrapped, indent):
    document = {"note": 'a "[" \\', "results": records, "ids": [1, [2]]} if wrapped else records
    with patch.multiple(json_files, BLOCK_BYTES=block, LARGEST_LIST_DECODED_WHOLE=20):
        assert rows_in(json.dumps(document, indent=indent).encode()) == records


def test_an_error_in_a_streamed_list_has_its_line(monkeypatch):
    monkeypatch.setattr(json_files, "BLOCK_BYTES", 64)
    monkeypatch.setattr(json_files, "LARGEST_LIST_DECODED_WHOLE", 64)
    with pytest.raises(InputError, match="line 53: not valid JSON"):
        rows_in(b'{\n"results": [\n' + b'{"a": 1},\n' * 50 + b'{"a": oops}]}')


@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-16-be"])
@pytest.mark.parametrize("form", ["lines", "array", "object", "csv"])
def test_utf_16_reads_as_utf_8_does(monkeypatch, form, encoding):
    monkeypatch.setattr(json_files, "BLOCK_BYTES", 250)
    monkeypatch.setattr(json_files, "LARGEST_LIST_DECODED_WHOLE", 100)
    monkeypatch.setattr(grids, "HEAD_BYTES", 250)
    rows = [{"id": str(n), "text": f"Zoé \u0a0a 😀 {n}"} for n in range(60)]
    text = {
        "lines": "\r\n".join(json.dumps(row, ensure_ascii=False) for row in rows),
        "array": json.dumps(rows, ensure_ascii=False),
        "object": json.dumps({"note": "é", "rows": rows, "after": 1}, ensure_ascii=False),
        "csv": "id,text\r\n" + "".join(f"{row['id']},{row['text']}\r\n" for row in rows),
    }[form]
    assert rows_in(f"\ufeff{text}".encode(encoding)) == rows


def test_a_fence_around_csv_is_no_row():
    assert rows_in(b"```csv\nid,text\n1,Likes tea\n2,Likes jam\n```\n") == rows_in(b"id,text\n1,Likes tea\n2,Likes jam")
