import csv
import gzip
import io
import json
import os
import sys
from pathlib import Path

import pytest

import memlab
from memlab.cli import main
from memlab.sources.tables import json_files

LEFT = {
    "id": "t7",
    "conversation": "c1",
    "speaker": "user",
    "recorded_at": "2026-01-19T09:30:00+00:00",
    "text": "I left Northwind Labs last month.",
}
MOVED = {"text": "We moved to Deventer today.", "recorded_at": "2025-08-02T13:15:00+02:00"}
CYCLED = {"text": "I used to cycle to work before the move.", "recorded_at": "2026-04-08T12:20:00+02:00"}
SAMPLES = Path(__file__).parents[1] / "samples" / "logs"


@pytest.fixture
def run(save, monkeypatch, capfd):
    """The command, in this process: its exit code, its rows and its notices."""
    monkeypatch.setattr(sys.modules["memlab.cli.resolve"], "tune_process", lambda: None)
    monkeypatch.setattr("signal.signal", lambda *_: None)

    def resolve(log, *options):
        log = save("log.jsonl", log) if isinstance(log, list) else log
        monkeypatch.setattr(sys, "argv", ["memlab", "resolve", str(log), *map(str, options)])
        with pytest.raises(SystemExit) as stop:
            main()
        out, err = capfd.readouterr()
        return stop.value.code, [json.loads(line) for line in out.split("\n") if line], err

    return resolve


def test_a_row_has_the_documented_keys_and_dates(run):
    code, (row,), notices = run([LEFT])
    (claim,) = row.pop("claims")
    assert code == 0
    assert row == LEFT | {
        "dated_text": "I left Northwind Labs last month (December 2025).",
        "valid_from": "2025-12-01T00:00:00+00:00",
        "valid_to": None,
    }
    assert (claim["phrase"], claim["start"]["latest"]) == ("last month", "2026-01-01T00:00:00+00:00")
    assert "read 1 message" in notices


@pytest.mark.parametrize(
    "text", ["Good to meet you.", "I swam yesterday. I fly to Rome tomorrow.", "Did you see the match yesterday?"]
)
def test_only_one_asserted_claim_dates_a_row(run, text):
    _, (row,), _ = run([LEFT | {"text": text}])
    assert (row["valid_from"], row["valid_to"]) == (None, None)


def test_other_keys_are_carried_over_and_clashes_are_kept(run):
    _, (row,), _ = run([LEFT | {"mood": {"a": [1]}, "valid_from": "theirs"}])
    assert (row["mood"], row["original"], row["valid_from"][:7]) == ({"a": [1]}, {"valid_from": "theirs"}, "2025-12")


def test_a_message_with_no_time_keeps_only_explicit_dates(run):
    _, (explicit, relative), notices = run([{"text": "I left on 3 March 2021."}, {"text": "I left yesterday."}])
    assert explicit["valid_from"][:10] == "2021-03-03"
    assert (relative["recorded_at"], relative["valid_from"]) == (None, None)
    assert relative["claims"][0]["unresolved"]
    assert "1 claim dated, 1 unresolved" in notices
    assert "no time on 2 messages" in notices


def test_the_dates_that_a_zone_could_change_say_so(run):
    log = [LEFT, LEFT | {"text": "I swam yesterday."}, LEFT | {"text": "I left on 3 March 2021."}]
    _, rows, notices = run(log)
    assert ["about" in row["dated_text"] for row in rows] == [False, True, False]
    assert "no time zone for 3 messages" in notices
    _, rows, notices = run(log, "--tz", "Pacific/Honolulu")
    assert rows[1]["valid_from"] == "2026-01-17T00:00:00-10:00"
    assert "--tz" not in notices


def test_resolving_the_dated_text_changes_nothing(run):
    _, rows, _ = run(Path(__file__).parents[2] / "data" / "conversations.jsonl")
    assert any(row["dated_text"] != row["text"] for row in rows)
    kept = ("conversation", "speaker", "recorded_at", "user_id", "tz")
    _, again, _ = run([{key: row[key] for key in kept} | {"text": row["dated_text"]} for row in rows])
    for key in ("dated_text", "valid_from", "valid_to"):
        assert [row[key] for row in again] == [row[key] for row in rows]


def test_anchors_cross_chunks_but_not_owners_whatever_the_number_of_workers(run, monkeypatch):
    monkeypatch.setattr(json_files, "BLOCK_BYTES", 4096)
    ada, bob = {"user_id": "ada"}, {"user_id": "bob"}
    log = [MOVED | ada, *[LEFT | {"id": str(n)} for n in range(300)], CYCLED | bob, CYCLED | ada]
    alone = run(log, "--jobs", 1)
    assert [row["valid_to"] and row["valid_to"][:10] for row in alone[1][-2:]] == [None, "2025-08-02"]
    assert "302 claims dated" in alone[2]
    assert run(log, "--jobs", 3) == alone


@pytest.mark.parametrize("folder", ["chatgpt", "claude", "locomo", "slack", "whatsapp"])
def test_an_export_is_resolved(run, folder):
    for sample in json.loads((SAMPLES / folder / "sample.json").read_text(encoding="utf-8")):
        order = ["--date-order", sample["date_order"]] if sample.get("date_order") else []
        code, rows, _ = run(SAMPLES / folder / sample["source"], *order)
        assert (code, len(rows)) == (0, sample["messages"])
        assert any(row["valid_from"] for row in rows)


def test_standard_input_is_read(memlab_cli):
    result = memlab_cli("resolve", "-", input=json.dumps(LEFT))
    assert json.loads(result.stdout)["valid_from"] == "2025-12-01T00:00:00+00:00"


class TestOutputs:
    LOG = (MOVED, {"text": "Hello."}, CYCLED, LEFT | {"text": "=1+1 I swam yesterday. I fly to Rome tomorrow."})

    def test_csv_has_a_row_a_claim_and_no_formula(self, run, tmp_path):
        run(list(self.LOG), "-o", tmp_path / "out.csv")
        rows = list(csv.DictReader(io.StringIO((tmp_path / "out.csv").read_text(encoding="utf-8-sig"))))
        days = [(row["valid_from"] or row["valid_to"])[:10] for row in rows]
        assert days == ["2025-08-02", "2025-08-02", "2026-01-18", "2026-01-20"]
        assert rows[2]["text"].startswith("'=1+1")
        assert not any(cell.startswith("=") for row in rows for cell in row.values())

    def test_parquet_has_the_same_rows_with_their_text_as_it_is(self, run, tmp_path):
        parquet = pytest.importorskip("pyarrow.parquet", reason="needs the parquet extra")
        run(list(self.LOG), "-o", tmp_path / "out.parquet")
        rows = parquet.read_table(tmp_path / "out.parquet").to_pylist()
        assert [row["text"] for row in rows] == [self.LOG[n]["text"] for n in (0, 2, 3, 3)]
        assert (rows[3]["valid_from"], rows[3]["asserted"]) == ("2026-01-20T00:00:00+00:00", True)

    def test_an_array_and_gzip_hold_the_same_rows(self, run, tmp_path):
        _, rows, _ = run(list(self.LOG))
        run(list(self.LOG), "-o", tmp_path / "out.json")
        run(list(self.LOG), "-o", tmp_path / "out.jsonl.gz")
        assert json.loads((tmp_path / "out.json").read_bytes()) == rows
        assert list(map(json.loads, gzip.decompress((tmp_path / "out.jsonl.gz").read_bytes()).splitlines())) == rows

    def test_bad_input_leaves_the_earlier_output(self, run, save, tmp_path):
        output = save("out.jsonl", "earlier")
        code, _, notices = run([LEFT, LEFT | {"recorded_at": "soon"}], "-o", output)
        assert (code, output.read_text()) == (2, "earlier")
        assert "line 2: field 'recorded_at'" in notices
        assert sorted(os.listdir(tmp_path)) == ["log.jsonl", "out.jsonl"]

    def test_a_database_is_never_replaced(self, run, tmp_path):
        memlab.Ledger(tmp_path / "memory.db").close()
        code, _, notices = run([LEFT], "-o", tmp_path / "memory.db")
        assert code == 2
        assert "is a SQLite database" in notices

    def test_an_input_is_never_replaced(self, run, save, tmp_path):
        log = save("log.jsonl", [LEFT])
        before = log.read_bytes()
        (link := tmp_path / "link.jsonl").symlink_to(log)
        for source, output in ((log, log), (log, link), (tmp_path, log)):
            code, _, notices = run(source, "-o", output)
            assert (code, log.read_bytes()) == (2, before)
            assert "is an input" in notices

    def test_a_private_output_stays_private(self, run, save):
        (output := save("out.jsonl", "")).chmod(0o600)
        run([LEFT], "-o", output)
        assert (output.stat().st_mode & 0o777, json.loads(output.read_text())["id"]) == (0o600, "t7")

    @pytest.mark.parametrize(("name", "cause"), [("out.xlsx", "end the name in"), ("no/out.csv", "does not exist")])
    def test_an_output_that_cannot_be_written_is_refused(self, run, tmp_path, name, cause):
        code, _, notices = run([LEFT], "-o", tmp_path / name)
        assert code == 2
        assert cause in notices
