"""Every sample store, checked against the right dates for its rows."""

import json
import shutil
import subprocess

import pytest

import memlab
from memlab.auditor.repair import Unwritable
from tests.audit.rows import findings
from tests.audit.test_samples import SAMPLES, STORES
from tests.repair.rows import entries

REFUSED = {"hindsight", "letta", "mcp-memory", "openai-agents-session"}
CHAT = SAMPLES / "chat.jsonl"


@pytest.fixture(params=STORES)
def sample(request, tmp_path):
    folder = shutil.copytree(SAMPLES / request.param, tmp_path / "store")
    expected = json.loads((folder / "expected.json").read_text(encoding="utf-8"))
    source = folder / expected["source"]
    if source.suffix == ".sql":
        dump, source = source, request.getfixturevalue("postgres_url")
        if not shutil.which("psql"):
            pytest.skip("psql is not installed")
        subprocess.run(["psql", "--quiet", "--no-psqlrc", source, "-f", dump], check=True, capture_output=True)
    return request.param, source, expected


def planned_starts(plan, expected):
    """The day that the plan would write, and the right window, by the sample's own key."""
    starts = {entry["text"]: entry.get("start") for entry in entries(plan).values()}
    found = {}
    for row in expected["per_row"]:
        start = next((start for text, start in starts.items() if text.startswith(row["text"])), None)
        if start and not start["held"]:
            found[row["key"]] = start["new"][:10], row["text_says"]["from"]
    return found


def test_no_date_is_guessed(sample, plan):
    name, source, expected = sample
    memlab.plan_repair(source, plan)
    starts = planned_starts(plan, expected)
    assert starts
    # m03 needs its owner's zone, which only Letta keeps, and m14 the time of its message.
    assert starts.keys() & {"m03", "m14"} == ({"m03"} if name == "letta" else set())
    assert {key: day for key, (day, (first, last)) in starts.items() if not first <= day < last} == {}


def test_with_the_chat_every_wrong_date_is_put_right_or_the_store_is_refused(sample, plan):
    name, source, expected = sample
    before = findings(source, turns=CHAT)
    planned = memlab.plan_repair(source, plan, turns=CHAT, overwrite=True)
    starts = planned_starts(plan, expected)
    assert starts.keys() >= {row["key"] for row in expected["text_states_another_time"]}
    assert {key: day for key, (day, (first, last)) in starts.items() if not first <= day < last} == {}
    if name in REFUSED:
        with pytest.raises(Unwritable, match="cannot be written safely"):
            memlab.apply_repair(source, plan)
    else:
        if name == "mem0-qdrant":
            pytest.importorskip("qdrant_client", reason="needs the qdrant extra")
        assert memlab.apply_repair(source, plan).written == planned.rows
        after = memlab.audit(source, turns=CHAT)
        assert (after.contradicted, after.verdicts["unstored"], after.wrong_ends) == (0, 0, 0)
        assert memlab.undo_repair(source, plan).written == planned.rows

    def stored(rows):
        return {row.id: (row.text, row.written, row.stored, row.stored_end) for row in rows}

    assert stored(findings(source, turns=CHAT)) == stored(before)
