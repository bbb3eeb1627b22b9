import json
import re
from contextlib import ExitStack, contextmanager
from importlib.util import find_spec
from inspect import signature
from types import SimpleNamespace

import pytest


@pytest.fixture
def open_mem0(tmp_path, monkeypatch):
    """The real mem0, 1 or 2. Only its two models are stood in for: each message's sentences are its facts."""
    monkeypatch.setenv("MEM0_DIR", str(tmp_path / "home"))
    mem0 = pytest.importorskip("mem0", reason="needs mem0ai")
    from mem0.embeddings.mock import MockEmbeddings

    # Otherwise mem0 2 downloads a spaCy model.
    if find_spec("mem0.utils.spacy_models"):
        monkeypatch.setattr("mem0.utils.spacy_models._load_failed_full", True)
        monkeypatch.setattr("mem0.utils.spacy_models._load_failed_lemma", True)
    facts = []

    def answer(*_, **__):
        return json.dumps({"facts": facts, "memory": [{"text": fact, "event": "ADD"} for fact in facts]})

    monkeypatch.setattr("mem0.memory.main.EmbedderFactory.create", lambda *_: MockEmbeddings())
    monkeypatch.setattr("mem0.memory.main.LlmFactory.create", lambda *_: SimpleNamespace(generate_response=answer))

    @contextmanager
    def opened(backend="qdrant"):
        config = {"path": str(tmp_path / backend)}
        config |= {"embedding_model_dims": 10, "on_disk": True} if backend == "qdrant" else {}
        store = {"provider": backend, "config": config}
        memory = mem0.Memory.from_config({"vector_store": store, "history_db_path": str(tmp_path / "history.db")})
        add = memory.add

        def told(messages, **options):
            facts[:] = re.split(r"(?<=\.) ", messages if isinstance(messages, str) else messages[-1]["content"])
            return add(messages, **options)

        def everything(user="ann"):
            by_name = "user_id" in signature(memory.get_all).parameters
            return (memory.get_all(user_id=user) if by_name else memory.get_all(filters={"user_id": user}))["results"]

        memory.add, memory.everything = told, everything
        with ExitStack() as stack:
            stack.callback(memory.db.close)
            stack.callback(memory.vector_store.client.close)
            if own := getattr(memory, "_telemetry_vector_store", None):
                stack.callback(own.client.close)
            yield memory

    return opened
