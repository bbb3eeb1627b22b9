"""Stores that the real libraries write, repaired, read back through those libraries, and undone."""

import sqlite3
from contextlib import ExitStack, closing, contextmanager
from datetime import UTC, datetime

import pytest

import memlab
from memlab.auditor.repair import Unwritable
from tests.repair.rows import bound

# The libraries stamp rows with the real clock, so the texts give dates that do not depend on it.
TEXTS = {"move": "Moved to Ghent on 2 August 2015", "stay": "Lived in Osaka until April 2016", "tea": "Likes green tea"}
ADDED = {
    "move": bound("valid_from", "2015-08-02", "day", TEXTS["move"]),
    "stay": bound("valid_to", "2016-04-01", "month", TEXTS["stay"]),
    "tea": {},
}
WITH_NUMBERS = ADDED | {
    "move": ADDED["move"] | {"memlab_from": 20150802000000, "memlab_until": 99991231235959},
    "stay": ADDED["stay"] | {"memlab_from": 10000101000000, "memlab_until": 20160401000000},
}


def now():
    return datetime.now(UTC).isoformat()


def vector(text):
    return [0.1 * len(text), 0.7, 0.3, 1 / 3]


def round_trip(source, plan, read, added=ADDED):
    """`read` gives, for each name in TEXTS, the application's own keys and everything else that the library shows."""
    before = read()
    assert memlab.audit(source).contradicted == 2
    memlab.plan_repair(source, plan)
    assert [memlab.apply_repair(source, plan).written for _ in range(2)] == [2, 0]
    assert read() == {name: (own | added[name], rest) for name, (own, rest) in before.items()}
    assert memlab.audit(source).contradicted == 0
    memlab.apply_repair(source, plan, overwrite=True)
    own, rest = read()["move"]
    assert (str(own["memlab_old_happened_at"]), rest) == (str(before["move"][0]["happened_at"]), before["move"][1])
    assert own["happened_at"] in ("2015-08-02T00:00:00+00:00", 1438473600)
    assert memlab.undo_repair(source, plan).written == 2
    assert read() == before


@pytest.mark.parametrize("backend", ["sqlite", "postgres"])
def test_langgraph(backend, request, tmp_path, plan):
    module = pytest.importorskip(f"langgraph.store.{backend}", reason="needs the stores group")
    source = str(tmp_path / "store.sqlite") if backend == "sqlite" else request.getfixturevalue("postgres_url")
    with (module.SqliteStore if backend == "sqlite" else module.PostgresStore).from_conn_string(source) as store:
        store.setup()
        for name, text in TEXTS.items():
            store.put(("memories", "ana"), name, {"kind": "Fact", "content": {"content": text, "happened_at": now()}})
            store.put(("memories", "ben"), name, {"content": "Prefers the window seat"})

        def read():
            items = store.search(("memories", "ana"))
            others = [item.dict() for item in sorted(store.search(("memories", "ben")), key=lambda item: item.key)]
            return {item.key: (item.value["content"], (item.created_at, item.updated_at, others)) for item in items}

        round_trip(source, plan, read)


@pytest.fixture
def chroma(tmp_path):
    chromadb = pytest.importorskip("chromadb", reason="needs the stores group")
    with closing(
        chromadb.PersistentClient(tmp_path / "chroma", chromadb.Settings(anonymized_telemetry=False))
    ) as client:
        collection = client.create_collection("memories", embedding_function=None)
        metadata = {"happened_at": datetime.now(UTC).timestamp(), "pinned": True, "rank": 2, "tags": ["a", "b"]}
        texts = list(TEXTS.values())
        collection.add(list(TEXTS), list(map(vector, texts)), [metadata] * len(texts), texts)
        yield collection


def test_chroma_while_it_is_open(chroma, tmp_path, plan):
    def read():
        found = chroma.get(include=["documents", "metadatas", "embeddings"])
        rest = zip(found["documents"], found["embeddings"].tolist(), strict=True)
        return dict(zip(found["ids"], zip(found["metadatas"], rest, strict=True), strict=True))

    round_trip(tmp_path / "chroma", plan, read, WITH_NUMBERS)
    memlab.apply_repair(tmp_path / "chroma", plan)
    chroma.update("move", metadatas={"rank": 3})
    assert chroma.query([vector("")], where={"valid_from_precision": "day"})["ids"] == [["move"]]


def test_a_chroma_layout_from_the_future_is_refused(chroma, tmp_path, plan):
    memlab.plan_repair(tmp_path / "chroma", plan)
    with closing(sqlite3.connect(tmp_path / "chroma" / "chroma.sqlite3")) as database, database:
        database.execute("INSERT INTO migrations VALUES ('metadb', 99, '', '', '')")
    with pytest.raises(Unwritable, match="later Chroma"):
        memlab.apply_repair(tmp_path / "chroma", plan)


@pytest.fixture
def open_mem0(tmp_path, monkeypatch):
    monkeypatch.setenv("MEM0_DIR", str(tmp_path / "home"))
    mem0 = pytest.importorskip("mem0", reason="needs the stores group")
    from mem0.utils import factory, spacy_models

    class Embedder:
        def embed(self, text, action=None):
            return vector(text)

    # mem0 would download a spaCy model, and call an LLM and an embedding service.
    monkeypatch.setattr(spacy_models, "_load_failed_full", True)
    monkeypatch.setattr(spacy_models, "_load_failed_lemma", True)
    monkeypatch.setattr(factory.EmbedderFactory, "create", lambda *_: Embedder())
    monkeypatch.setattr(factory.LlmFactory, "create", lambda *_: None)

    @contextmanager
    def opened(backend):
        config = {"path": str(tmp_path / backend)}
        config |= {"embedding_model_dims": 4, "on_disk": True} if backend == "qdrant" else {}
        history = str(tmp_path / "history.db")
        memory = mem0.Memory.from_config(
            {"vector_store": {"provider": backend, "config": config}, "history_db_path": history}
        )
        with ExitStack() as stack:
            stack.callback(memory.db.close)
            stack.callback(memory.vector_store.client.close)
            yield memory

    return opened


def fill_mem0(memory):
    added = {
        name: memory.add(text, user_id="ana", infer=False, metadata={"happened_at": now()})
        for name, text in TEXTS.items()
    }
    return {name: result["results"][0]["id"] for name, result in added.items()}


@pytest.mark.filterwarnings("ignore")
@pytest.mark.parametrize("backend", ["qdrant", "chroma"])
def test_mem0(open_mem0, backend, tmp_path, plan):
    def embedding(store, id):
        if backend == "qdrant":
            return store.client.retrieve(store.collection_name, [id], with_vectors=True)[0].vector
        return store.collection.get(id, include=["embeddings"])["embeddings"].tolist()

    def read():
        with open_mem0(backend) as memory:
            found = {
                name: (memory.get(id), memory.history(id), embedding(memory.vector_store, id))
                for name, id in ids.items()
            }
        return {name: (parts[0].pop("metadata"), parts) for name, parts in found.items()}

    with open_mem0(backend) as memory:
        ids = fill_mem0(memory)
    round_trip(tmp_path / backend, plan, read, WITH_NUMBERS if backend == "chroma" else ADDED)


@pytest.mark.filterwarnings("ignore")
def test_a_qdrant_folder_in_use_can_be_planned_but_not_written(open_mem0, tmp_path, plan):
    with open_mem0("qdrant") as memory:
        fill_mem0(memory)
        assert memlab.plan_repair(tmp_path / "qdrant", plan).rows == 2
        with pytest.raises(Unwritable, match="has it open"):
            memlab.apply_repair(tmp_path / "qdrant", plan)


@pytest.mark.filterwarnings("ignore")
@pytest.mark.parametrize("backend", ["qdrant", "chroma"])
def test_a_date_does_not_outlive_its_text_after_mem0s_update(open_mem0, backend, tmp_path, plan):
    with open_mem0(backend) as memory:
        ids = fill_mem0(memory)
    memlab.plan_repair(source := tmp_path / backend, plan)
    memlab.apply_repair(source, plan)
    with open_mem0(backend) as memory:
        memory.update(ids["move"], "Lives in Lisbon")
        assert memory.get(ids["move"])["metadata"]["valid_from"]
    assert memlab.audit(source).outlived == 1
    memlab.plan_repair(source, plan)
    memlab.apply_repair(source, plan)
    with open_mem0(backend) as memory:
        assert not memory.get(ids["move"])["metadata"].get("valid_from")
        assert memory.get(ids["stay"])["metadata"]["valid_to"]
