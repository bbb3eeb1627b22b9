"""Stores that the real libraries write here, audited while the library still has them open."""

from contextlib import closing
from datetime import UTC, datetime

import pytest

import memlab
from tests.audit.rows import SAID, findings, row

TEXTS = ["Moved to Ghent last year", "Graduated in June 2016", "Likes green tea"]
RIGHT = [("copy", "contradicted"), ("derived", "agrees"), ("copy", "undated")]


def needs(module):
    return pytest.importorskip(module, reason="needs the stores group")


def events():
    now = datetime.now(UTC)
    return [now.isoformat(), "2016-06-01", now.timestamp()]


def labels(source, **options):
    found = {each.text: (each.clock, each.verdict) for each in findings(source, tz="UTC", **options)}
    return [found.pop(text) for text in TEXTS] + list(found)


@pytest.mark.parametrize("backend", ["qdrant", "chroma"])
def test_mem0(backend, tmp_path, monkeypatch):
    monkeypatch.setenv("MEM0_DIR", str(tmp_path / "home"))
    mem0 = needs("mem0")
    # mem0 would otherwise download a spaCy model.
    for flag in ("_load_failed_full", "_load_failed_lemma"):
        monkeypatch.setattr(f"mem0.utils.spacy_models.{flag}", True)
    folder = tmp_path / "store"
    settings = {"path": str(folder / backend)} | (
        {"embedding_model_dims": 2, "on_disk": True} if backend == "qdrant" else {}
    )
    unused = {"provider": "openai", "config": {"api_key": "unused"}}
    folder.mkdir()
    config = {"vector_store": {"provider": backend, "config": settings}, "llm": unused, "embedder": unused}
    memory = mem0.Memory.from_config(config | {"history_db_path": str(folder / "history.db")})
    memory.embedding_model.embed = lambda text, *_: [len(text), 1.0]
    for text, event in zip(TEXTS, events(), strict=True):
        memory.add(text, user_id="ana", metadata={"occurred_on": event}, infer=False)
    assert labels(folder) == RIGHT
    assert labels(memory.get_all(filters={"user_id": "ana"})) == RIGHT


@pytest.mark.parametrize("backend", ["sqlite", "postgres"])
def test_langgraph(backend, request, tmp_path):
    module = needs(f"langgraph.store.{backend}")
    source = str(tmp_path / "store.sqlite") if backend == "sqlite" else request.getfixturevalue("postgres_url")
    with (module.SqliteStore if backend == "sqlite" else module.PostgresStore).from_conn_string(source) as store:
        store.setup()
        for key, (text, event) in enumerate(zip(TEXTS, events(), strict=True)):
            store.put(("memories", "ana"), str(key), {"note": text, "about": {"when": event}})
        assert labels(source) == RIGHT
        assert labels(store.search(("memories",))) == RIGHT


def test_chroma(tmp_path):
    chromadb = needs("chromadb")
    with closing(chromadb.PersistentClient(tmp_path, chromadb.Settings(anonymized_telemetry=False))) as client:
        collection = client.create_collection("agent", embedding_function=None)
        collection.add(
            ["a", "b", "c", "gone"], [[1.0, 2.0]] * 4, [{"event_ts": each} for each in [*events(), 5]], [*TEXTS, "Gone"]
        )
        collection.delete(["gone"])
        assert labels(tmp_path) == RIGHT
        assert [verdict for _, verdict in labels(collection.get())] == ["unanchored", "agrees", "undated"]


def test_data_frames():
    pandas, pyarrow = needs("pandas"), needs("pyarrow")
    frame = pandas.DataFrame([row(text, event) for text, event in zip(TEXTS, [SAID, "2016-06-01", SAID], strict=True)])
    for column in ("happened_at", "created_at"):
        frame[column] = pandas.to_datetime(frame[column], format="ISO8601", utc=True)
    frame["ended_at"] = pandas.NaT
    assert labels(frame) == labels(frame.set_index("created_at")) == labels(pyarrow.table(frame)) == RIGHT


def test_memories_from_a_generator():
    said = datetime.fromisoformat(SAID)
    starts = [None, datetime(2016, 6, 1, tzinfo=UTC), None]
    memories = (
        memlab.Memory(text, happened_at=said, recorded_at=said, valid_from=start)
        for text, start in zip(TEXTS, starts, strict=True)
    )
    assert labels(memories) == RIGHT
