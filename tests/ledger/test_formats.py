"""Export and import, and ledgers that earlier releases wrote. The files in format-1/ are never to be made again."""

import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from memlab import InputError, Ledger, MemlabError
from tests.ledger.model import History, month

FORMAT_1 = Path(__file__).with_name("format-1")


def test_a_ledger_moves_whole_between_backends(tmp_path, postgres_url):
    paths = [tmp_path / f"{number}.jsonl" for number in range(3)]
    with Ledger(tmp_path / "a.db") as first, Ledger(postgres_url) as second, Ledger(tmp_path / "b.db") as third:
        history = History(first, 2, vague=True).grow(60)
        first.assert_fact("gone", "key", 1, recorded_at=month(1), source="feed", sequence=1)
        first.erase("gone")
        history.grow(20)
        assert first.export(paths[0]) == second.import_(paths[0]) == second.export(paths[1]) == third.import_(paths[1])
        third.export(paths[2])
        assert paths[0].read_bytes() == paths[2].read_bytes()
        for _ in range(100):
            slot, at, *clocks = history.question()
            asked = {"valid_at": history.moment(at), **history.standpoint(*clocks)}
            assert first.as_of(*slot, **asked) == second.as_of(*slot, **asked)


@pytest.mark.parametrize(
    ("damage", "message"),
    [
        (lambda lines: lines[:-2], "is not whole"),
        (lambda lines: lines[1:], "not a ledger export"),
        (lambda lines: [*lines[:3], lines[3][:40], *lines[4:]], "line 4: not a ledger entry"),
        (lambda lines: [lines[0], *reversed(lines[1:-1]), lines[-1]], "out of order"),
        (lambda lines: [lines[0].replace('"format":1', '"format":2'), *lines[1:]], "upgrade memlab"),
    ],
)
def test_a_damaged_export_imports_nothing(ledger, tmp_path, damage, message):
    lines = (FORMAT_1 / "export.jsonl").read_text(encoding="utf-8").splitlines()
    (tmp_path / "bad.jsonl").write_text("\n".join(damage(lines)), encoding="utf-8")
    with pytest.raises(MemlabError, match=message):
        ledger.import_(tmp_path / "bad.jsonl")
    assert ledger.entities() == []


@pytest.mark.parametrize(
    ("field", "value", "message"),
    [
        ("stored", 2**60, "line 5: .* out of range"),
        ("anchor", 2**63, "line 5: .* out of range"),
        ("opens", [0, 0, 0, 10**6, True, "day", "explicit"], "line 5: .* out of range"),
        ("stream", "feed", "line 5: .* stream and sequence"),
        ("subject", "a\0", "line 5: .* NUL"),
        ("id", ..., "already belongs to a different entry"),
    ],
)
def test_an_entry_that_no_write_could_make_is_not_imported(ledger, tmp_path, field, value, message):
    rows = [json.loads(line) for line in (FORMAT_1 / "export.jsonl").read_bytes().splitlines()]
    rows[4][field] = rows[2][field] if value is ... else value
    (tmp_path / "bad.jsonl").write_text("\n".join(map(json.dumps, rows)))
    with pytest.raises(InputError, match=message):
        ledger.import_(tmp_path / "bad.jsonl")
    assert ledger.entities() == []


def test_neither_import_nor_export_overwrites_a_ledger(tmp_path):
    with Ledger(tmp_path / "memory.db") as ledger:
        ledger.assert_fact("a", "key", 1, recorded_at=month(1))
        with pytest.raises(InputError, match="is not empty"):
            ledger.import_(FORMAT_1 / "export.jsonl")
        with pytest.raises(InputError, match="is an input"):
            ledger.export(tmp_path / "memory.db")


def test_a_newer_format_is_refused(database):
    Ledger(database).close()
    if database.startswith("postgresql:"):
        import psycopg

        with psycopg.connect(database) as connection:
            connection.execute("UPDATE ledger_format SET version = 2")
    else:
        with closing(sqlite3.connect(database)) as connection:
            connection.execute("PRAGMA user_version = 2")
    with pytest.raises(MemlabError, match=r"has ledger format 2.*upgrade memlab"):
        Ledger(database)


@pytest.fixture(params=["file", "dump", "export"])
def format_1(request, tmp_path):
    if request.param == "dump":
        psycopg = pytest.importorskip("psycopg", reason="needs the postgres extra")

        database = request.getfixturevalue("postgres_url")
        with psycopg.connect(database) as connection:
            connection.execute((FORMAT_1 / "postgres.sql").read_text(encoding="utf-8"))
    else:
        database = shutil.copy(FORMAT_1 / "ledger.sqlite", tmp_path) if request.param == "file" else ":memory:"
    with Ledger(database, tenant="acme") as ledger:
        if request.param == "export":
            ledger.import_(FORMAT_1 / "export.jsonl")
        yield ledger


def test_a_format_1_ledger_opens_whole(format_1, tmp_path):
    format_1.export(tmp_path / "now.jsonl")
    then, now = (
        [json.loads(line) for line in path.read_bytes().splitlines()[1:]]
        for path in (FORMAT_1 / "export.jsonl", tmp_path / "now.jsonl")
    )
    assert [{name: new[name] for name in old} for old, new in zip(then, now, strict=True)] == then
    assert [(p.value, p.valid_from, p.valid_to) for p in format_1.history("priya", "city")] == [
        ("Bern", month(1), month(3)),
        ("Rome", month(3), month(4)),
        ("Bern", month(4), month(6)),
        ("London", month(6), month(9)),
    ]
    assert format_1.as_of("priya", "city", known_at=month(2), observer="sam").value == "Berlin"
    assert format_1.as_of("priya", "speaks").values == ("Dutch", "Hindi")
    assert format_1.as_of("meter", "reading").status == "incomplete"
    assert format_1.as_of("lamp", "fuel", known_at=month(1, year=4901), lens=["epoch/1"]).value == {"oil": 1.5}
    assert [receipt.value for receipt in format_1.erasures()] == [1]
    assert [hit.value for hit in format_1.recall("Where did Noor work in June 2025?")] == ["I work at Northwind Labs"]


def test_a_format_1_ledger_knows_what_it_holds_and_takes_more(format_1):
    again = format_1.assert_fact("priya", "city", "Rome", valid_from=month(3), valid_to=month(4), recorded_at=month(5))
    assert again == format_1.history("priya", "city")[1].fact
    assert format_1.ingest(FORMAT_1 / "log.jsonl").turns == 0
    format_1.evolve("priya", "city", "Oslo", valid_from=month(10), recorded_at=month(10))
    assert format_1.as_of("priya", "city").value == "Oslo"
