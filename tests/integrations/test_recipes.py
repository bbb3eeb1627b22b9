"""The recipes of docs/pipelines.md, as printed, on the real libraries. Only mem0's two models are stood in for."""

import json
import re
from datetime import datetime
from importlib.util import find_spec
from inspect import signature
from pathlib import Path
from types import SimpleNamespace

import pytest

import memlab

PAGE = (Path(__file__).parents[2] / "docs" / "pipelines.md").read_text(encoding="utf-8")
SAID_AT = datetime.fromisoformat("2026-01-19T09:30:00+01:00")
DECEMBER = "2025-12-01T00:00:00+01:00"


def recipe(heading):
    namespace = {}
    exec(re.search(rf"### {heading}\n.*?```py\n(.*?)```", PAGE, re.DOTALL)[1], namespace)
    return namespace["remember"]


@pytest.fixture
def memory(tmp_path, monkeypatch):
    monkeypatch.setenv("MEM0_DIR", str(tmp_path))
    mem0 = pytest.importorskip("mem0", reason="needs mem0ai")
    from mem0.embeddings.mock import MockEmbeddings

    # Otherwise mem0 2 downloads a spaCy model.
    if find_spec("mem0.utils.spacy_models"):
        monkeypatch.setattr("mem0.utils.spacy_models._load_failed_full", True)
        monkeypatch.setattr("mem0.utils.spacy_models._load_failed_lemma", True)
    monkeypatch.setattr("mem0.memory.main.EmbedderFactory.create", lambda *_: MockEmbeddings())
    monkeypatch.setattr("mem0.memory.main.LlmFactory.create", lambda *_: SimpleNamespace(generate_response=None))
    qdrant = {"provider": "qdrant", "config": {"path": str(tmp_path / "qdrant"), "embedding_model_dims": 10}}
    memory = mem0.Memory.from_config({"vector_store": qdrant, "history_db_path": str(tmp_path / "history.db")})
    yield memory
    memory.vector_store.client.close()


def tell(memory, said):
    """The model makes a fact of each sentence. mem0 1 then asks it again, for what to do with each."""
    facts = []

    def answer(messages, **_):
        if not facts:
            facts.extend(re.split(r"(?<=\.) ", re.search(r"I left[^\n]*tea\.", messages[-1]["content"])[0]))
        return json.dumps({"facts": facts, "memory": [{"text": fact, "event": "ADD"} for fact in facts]})

    memory.llm.generate_response = answer
    recipe("mem0")(memory, [{"role": "user", "content": said}], SAID_AT, "noor")


def everything(memory):
    asks_by_name = "user_id" in signature(memory.get_all).parameters
    return memory.get_all(user_id="noor") if asks_by_name else memory.get_all(filters={"user_id": "noor"})


def starts(memory):
    return {fact["memory"]: fact["metadata"].get("valid_from") for fact in everything(memory)["results"]}


def test_a_deleted_mem0_fact_is_passed_over_and_a_reworded_one_loses_its_date(memory, monkeypatch):
    tell(memory, "I left Northwind Labs last month. I like tea.")
    dated, undated = sorted(everything(memory)["results"], key=lambda fact: fact["memory"])
    memory.update(dated["id"], "I never worked there.")
    memory.delete(undated["id"])
    events = [dated | {"memory": "I never worked there.", "event": "UPDATE"}, undated | {"event": "DELETE"}]
    monkeypatch.setattr(memory, "add", lambda *_, **__: {"results": events})
    tell(memory, "That was all wrong.")
    assert [(fact["metadata"] or {}).get("valid_from") for fact in everything(memory)["results"]] == [None]


def test_each_mem0_fact_gets_its_own_event_time(memory):
    tell(memory, "I left Northwind Labs last month. I like tea.")
    assert starts(memory) == {"I left Northwind Labs last month (December 2025).": DECEMBER, "I like tea.": None}
    stored = everything(memory)
    assert all(fact["updated_at"] in (None, fact["created_at"]) for fact in stored["results"])
    report = memlab.audit(stored)
    assert (report.derived, report.copied, report.contradicted) == (1, 0, 0)


def test_a_langgraph_value_keeps_its_event_time(tmp_path):
    sqlite = pytest.importorskip("langgraph.store.sqlite", reason="needs langgraph-checkpoint-sqlite")
    with sqlite.SqliteStore.from_conn_string(str(tmp_path / "store.db")) as store:
        store.setup()
        recipe("LangGraph")(store, "noor", "job", "I left Northwind Labs last month.", SAID_AT)
        (item,) = store.search(("noor", "memories"), filter={"valid_from": DECEMBER})
    assert item.value["said_at"] == SAID_AT.isoformat()
    report = memlab.audit(tmp_path / "store.db")
    assert (report.derived, report.copied, report.contradicted) == (1, 0, 0)
