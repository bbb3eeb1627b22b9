import asyncio
import shutil
import socket
from contextlib import ExitStack, closing
from copy import deepcopy
from pathlib import Path
from types import SimpleNamespace
from uuid import uuid4

import pytest

from tests.live import qdrant_stand_in
from tests.live.applications import CrewAI, Graphiti, LangGraph, Mem0, vector


def needs(module):
    return pytest.importorskip(module, reason="needs the stores group, and the store's extra")


@pytest.fixture
def plan(tmp_path):
    return tmp_path / "plan.jsonl"


@pytest.fixture
def samples(tmp_path):
    return shutil.copytree(Path(__file__).parents[1] / "samples" / "layers", tmp_path / "samples")


@pytest.fixture
def mem0_on(tmp_path, monkeypatch):
    monkeypatch.setenv("MEM0_DIR", str(tmp_path / "home"))
    mem0 = needs("mem0")
    # mem0 would download a spaCy model, and call an LLM and an embedding service.
    monkeypatch.setattr("mem0.utils.spacy_models._load_failed_full", True)
    monkeypatch.setattr("mem0.utils.spacy_models._load_failed_lemma", True)
    embedder = SimpleNamespace(embed=lambda text, action=None: vector(text))
    monkeypatch.setattr("mem0.memory.main.EmbedderFactory.create", lambda *_: embedder)
    monkeypatch.setattr("mem0.memory.main.LlmFactory.create", lambda *_: None)

    def opened(provider, **config):
        store = {"provider": provider, "config": config | {"embedding_model_dims": 4}}
        memory = mem0.Memory.from_config({"vector_store": store, "history_db_path": str(tmp_path / "history.db")})
        stack.callback(memory.db.close)
        return memory

    with ExitStack() as stack:
        yield opened


@pytest.fixture
def qdrant():
    local = needs("qdrant_client").QdrantClient(":memory:")
    with qdrant_stand_in.serving(local) as server:
        server.local, server.host = local, f"127.0.0.1:{server.server_port}"
        server.address = f"qdrant://:{qdrant_stand_in.KEY}@{server.host}"
        yield server


@pytest.fixture
def mongodb(mongodb_server):
    with needs("pymongo").MongoClient(mongodb_server, tz_aware=True) as client:
        name = f"app_{uuid4().hex}"
        yield SimpleNamespace(client=client, database=client[name], address=f"{mongodb_server}/{name}")
        client.drop_database(name)


@pytest.fixture
def mem0_on_qdrant(mem0_on, qdrant):
    memory = mem0_on("qdrant", client=qdrant.local)
    return Mem0(qdrant.address, memory, lambda: deepcopy(qdrant.local.scroll("mem0", with_vectors=True)))


@pytest.fixture
def mem0_on_mongodb(mem0_on, mongodb, monkeypatch):
    # Only Atlas has search indexes.
    monkeypatch.setattr("pymongo.collection.Collection.list_search_indexes", lambda *_, **__: [{}])
    memory = mem0_on("mongodb", mongo_uri=mongodb.address, db_name=mongodb.database.name)
    with memory.vector_store.client:
        yield Mem0(mongodb.address, memory, lambda: list(mongodb.database.mem0.find_raw_batches()))


@pytest.fixture
def langgraph_on_mongodb(mongodb):
    return LangGraph(mongodb.address, needs("langgraph.store.mongodb").MongoDBStore(mongodb.database["store"]))


@pytest.fixture
def graphiti(falkordb_server, monkeypatch):
    needs("graphiti_core")
    # In falkordb 1.6, this check of the asynchronous client fails with redis 8.2.
    monkeypatch.setattr("falkordb.asyncio.falkordb.Is_Cluster", lambda _: False)
    with asyncio.Runner() as runner, closing(Graphiti(falkordb_server, runner)) as application:
        yield application


@pytest.fixture
def crewai(samples):
    return CrewAI(samples / "crewai", needs("lancedb").connect(samples / "crewai" / "memory").open_table("memories"))


@pytest.fixture
def closed_port():
    """It is held, so that nothing else can listen there."""
    with socket.socket() as held:
        held.bind(("127.0.0.1", 0))
        yield held.getsockname()[1]
