"""Stores that the real libraries wrote, checked row by row against how each row was built."""

import json
import re
import shutil
import subprocess
from pathlib import Path

import pytest

import memlab
from tests.audit.rows import findings

SAMPLES = Path(__file__).parents[1] / "samples" / "stores"
STORES = sorted(listing.parent.name for listing in SAMPLES.glob("*/expected.json"))
DATED = {"wrong": "contradicted", "missing": "unstored"}


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file() and "-shm" not in path.name}


@pytest.fixture(params=STORES)
def sample(request, tmp_path):
    folder = shutil.copytree(SAMPLES / request.param, tmp_path / "store", ignore=shutil.ignore_patterns("expected*"))
    expected = json.loads((SAMPLES / request.param / "expected.json").read_text(encoding="utf-8"))
    source, before = folder / expected["source"], contents(folder)
    if source.suffix == ".sql":
        url = request.getfixturevalue("postgres_url")
        if not shutil.which("psql"):
            pytest.skip("psql is not installed")
        subprocess.run(["psql", "--quiet", "--no-psqlrc", url, "-f", source], check=True, capture_output=True)
        source = url
    yield source, expected
    assert before.items() <= contents(folder).items()


def paired(found, expected):
    assert len(found) == expected["rows"]
    return [(next(got for got in found if got.text.startswith(want["text"])), want) for want in expected["per_row"]]


def clock(want):
    return want["event_class"].replace("sentinel", "missing")


def test_the_store_alone_shows_every_copy_that_it_can(sample):
    source, expected = sample
    for got, want in paired(findings(source), expected):
        assert got.clock == clock(want) or want["provable_from"] == "chat log", got.text
        assert got.verdict != "contradicted" or want.get("verdict") != "agrees", got.text
        if want["key"] in ("m18", "m22") and expected["with_event_time"] and "Letta" not in expected["store"]:
            assert (got.verdict, got.valid_from) == ("unanchored", None), got.text


def test_with_the_chat_every_row_is_right(sample):
    source, expected = sample
    for got, want in paired(findings(source, turns=SAMPLES / "chat.jsonl"), expected):
        says = want.get("text_says") or {}
        assert got.clock == clock(want), got.text
        if verdict := DATED.get(want.get("verdict")):
            assert got.verdict == verdict, got.text
            assert says["from"][0] <= got.valid_from.date().isoformat() < says["from"][1], got.text
        elif want.get("verdict") == "agrees" or "to" not in says:
            assert got.verdict != "contradicted", got.text


@pytest.mark.parametrize("name", ["when", "eventDate", "occurred_on", "as_of", "timestamp", "t_valid", "fact_time"])
def test_the_application_names_its_event_field_as_it_likes(name):
    text = (SAMPLES / "mem0-get-all" / "get_all.json").read_text(encoding="utf-8")
    renamed = json.loads(re.sub('"happened_at"', f'"{name}"', text).replace('"valid_to"', '"true_until"'))
    report = memlab.audit(renamed)
    assert (report.with_event_time, report.copied, report.with_event_end) == (28, 19, 2)


def test_rows_still_in_the_write_ahead_log_are_read(tmp_path):
    live = shutil.copytree(SAMPLES / "openai-agents-session" / "live", tmp_path / "live")
    assert memlab.audit(live / "sessions.db", clocks_only=True).total == 30


def test_hindsights_fallback_date_is_not_taken_for_a_write_clock():
    report = memlab.audit(SAMPLES / "hindsight" / "list_memories_maya.json", clocks_only=True)
    assert "write" not in report.fields
    assert (report.with_event_time, report.copied, report.ends_repeating_start, report.with_event_end) == (8, 4, 8, 0)


def test_graphitis_episodes_name_the_writers():
    report = memlab.audit(SAMPLES / "graphiti" / "edges.json", clocks_only=True)
    assert {name: tally.total for name, tally in report.by_writer.items()} == {
        "chat": 25,
        "import": 5,
        "calendar-agent": 3,
    }
    assert (report.fields["end"], report.fields["retired"]) == ("invalid_at", "expired_at")


def test_a_letta_agent_file_has_no_event_clock():
    report = memlab.audit(SAMPLES / "letta" / "maya.af")
    assert (report.total, report.share_copied, report.texts_with_a_time) == (1, None, 1)
