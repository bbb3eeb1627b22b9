"""Writes the samples in this folder: python write.py crewai, agno or cognee, where that library is installed."""

import asyncio
import os
import sys
import tempfile
from datetime import UTC, datetime
from pathlib import Path
from uuid import uuid4

HERE = Path(__file__).parent
MEMORIES = [
    ("ana", "Works at Northwind Labs", datetime(2025, 3, 4, 11, 12, 41)),
    ("ana", 'Likes "green" tea, and the café\'s cocoa', datetime(2025, 6, 11, 9, 1, 7)),
    ("ben", "Works at Northwind Labs", datetime(2025, 7, 2, 8, 15, 3)),
    ("ana", "Moved to Ghent on 2 August 2025", datetime(2025, 10, 14, 16, 5, 30)),
    ("ana", "Left Northwind Labs last month", datetime(2026, 1, 19, 10, 26, 41)),
]


def vector(text):
    return [0.1 * len(text), 0.7, 0.3, 1 / 3]


def crewai():
    from crewai.memory.storage.lancedb_storage import LanceDBStorage
    from crewai.memory.types import MemoryRecord

    records = [
        MemoryRecord(content=text, scope="/people", source=user, created_at=said, embedding=vector(text))
        for user, text, said in MEMORIES
    ]
    records[3].metadata = {"entities": ["Ghent"], "dates": ["2 August 2025"], "topics": ["moving"]}
    LanceDBStorage(HERE / "crewai" / "memory", compact_every=0).save(records)


def agno():
    from agno.db.schemas.memory import UserMemory
    from agno.db.sqlite import SqliteDb

    database = SqliteDb(db_file=str(HERE / "agno.db"))
    for user, text, said in MEMORIES:
        at = int(said.replace(tzinfo=UTC).timestamp())
        source = "Here is some news about me, which you should remember"
        database.upsert_user_memory(UserMemory(text, user_id=user, topics=["life"], input=source, created_at=at))
    database.close()


def cognee():
    from cognee.infrastructure.databases.vector.lancedb.LanceDBAdapter import LanceDBAdapter
    from cognee.infrastructure.engine import DataPoint

    class Embedder:
        def get_vector_size(self):
            return 4

        async def embed_text(self, texts):
            return list(map(vector, texts))

    class Point(DataPoint):
        text: str
        metadata: dict = {"index_fields": ["text"]}  # noqa: RUF012

    async def write():
        store = LanceDBAdapter(str(HERE / "cognee" / "cognee.lancedb"), None, Embedder())
        chunks = [Point(id=uuid4(), text=text) for user, text, _ in MEMORIES if user == "ana"]
        await store.index_data_points("DocumentChunk", "text", chunks)
        await store.index_data_points("Entity", "name", [Point(id=uuid4(), text="northwind labs")])

    asyncio.run(write())


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        quiet = ("CREWAI_DISABLE_TELEMETRY", "CREWAI_DISABLE_VERSION_CHECK", "OTEL_SDK_DISABLED", "TELEMETRY_DISABLED")
        os.environ.update(dict.fromkeys((*quiet, "LITELLM_LOCAL_MODEL_COST_MAP", "HF_HUB_OFFLINE"), "true"))
        os.environ.update(AGNO_TELEMETRY="false", HOME=home)
        {"crewai": crewai, "agno": agno, "cognee": cognee}[sys.argv[1]]()
