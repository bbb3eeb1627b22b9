from copy import deepcopy

import pytest

import memlab
from tests.repair.rows import ROWS


@pytest.fixture
def points(qdrant):
    """As LangChain lays them out, with whole numbers for ids."""
    from qdrant_client import models

    qdrant.local.create_collection("notes", models.VectorParams(size=1, distance="Dot"))
    for number, row in enumerate(ROWS):
        own = {name: row[name] for name in ("user_id", "happened_at", "created_at")}
        payload = {"page_content": row["text"], "metadata": own | {"two words": 0.1, "tags": ["a", "b"], "no": None}}
        qdrant.local.upsert("notes", [models.PointStruct(id=number, vector=[1.0], payload=payload)])
    return lambda: deepcopy(qdrant.local.scroll("notes", with_vectors=True)[0])


def test_nested_payloads_are_repaired_and_restored(qdrant, points, plan):
    before = points()
    memlab.plan_repair(qdrant.address, plan, overwrite=True)
    assert memlab.apply_repair(qdrant.address, plan).written == 3
    assert points()[2].payload["metadata"]["happened_at"] == "2025-08-02T00:00:00Z"
    memlab.undo_repair(qdrant.address, plan)
    assert points() == before


@pytest.mark.parametrize(
    "form", ["http://{}", "http://{}/dashboard", "http://{}/collections/notes", "QDRANT://{}/notes/"]
)
def test_the_address_as_people_have_it(qdrant, points, form, monkeypatch):
    with pytest.raises(memlab.InputError, match=r"401.*put the API key in QDRANT_API_KEY"):
        memlab.audit(form.format(qdrant.host))
    monkeypatch.setenv("QDRANT_API_KEY", "SEKRET\n")
    assert memlab.audit(form.format(qdrant.host)).total == len(ROWS)


def test_a_wrong_key_is_not_shown_even_if_the_server_quotes_it(qdrant, monkeypatch):
    monkeypatch.setenv("QDRANT_API_KEY", "MISTYPED")
    with pytest.raises(memlab.InputError, match=r"Invalid API key \*\*\*"):
        memlab.audit(f"http://{qdrant.host}")


def test_a_misspelt_collection_and_the_address_of_a_file_are_refused(qdrant, points):
    with pytest.raises(memlab.InputError, match="no such collection: choose from notes"):
        memlab.audit(f"{qdrant.address}/ntoes")
    with pytest.raises(memlab.InputError, match="downloads no files"):
        memlab.audit(f"http://{qdrant.host}/export/memories.json")


def test_a_rate_limit_is_reported(qdrant, points, plan):
    memlab.plan_repair(qdrant.address, plan)
    qdrant.refusal = 429, b'{"status": {"error": "Rate limiting exceeded"}}'
    with pytest.raises(memlab.InputError, match="Rate limiting exceeded"):
        memlab.apply_repair(qdrant.address, plan)


def test_strict_mode_is_explained(qdrant, points, plan):
    memlab.plan_repair(qdrant.address, plan)
    qdrant.refusal = 400, b'{"status": {"error": "Bad request: Index required but not found"}}'
    with pytest.raises(memlab.InputError, match="allow unindexed_filtering_update"):
        memlab.apply_repair(qdrant.address, plan)
