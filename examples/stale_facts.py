"""Fill a real mem0 store from data/, ask it questions, and count the stale facts that would reach the prompt.

    uv run --group stores --extra qdrant python examples/stale_facts.py

It runs offline. The facts are stored as they stand, and search goes by shared words in place of an embedding model.
"""

import json
import logging
import os
import re
import warnings
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any
from zlib import crc32

import memlab
from memlab.integrations.filters import true_now, true_on

DATA = Path(__file__).resolve().parents[1] / "data"
NOW, ZONE, RESULTS, DIMENSIONS = "2026-09-01", "Europe/Amsterdam", 3, 2048

QUESTIONS = [
    ("Where does she work?", NOW),
    ("Where does she live?", NOW),
    ("What does she bake?", NOW),
    ("Does she have a garden?", NOW),
    ("Who is her manager?", NOW),
    ("Where did she work?", "2025-06-15"),
    ("Where did she live?", "2025-06-15"),
]

# When the memories that changed were true, as her conversations tell it. Model-labelled, and not memlab's own reading.
TRUE = {
    **dict.fromkeys(("m01", "m08", "m09"), ("", "2025-12-31")),
    **dict.fromkeys(("m02", "m11", "m26"), ("", "2025-08-02")),
    **dict.fromkeys(("m12", "m13", "m14"), ("2025-08-02", "9999")),
    "m07": ("", "2026-05-15"),
    "m21": ("2025-12-01", "9999"),
    "m23": ("2026-02-02", "9999"),
    "m31": ("2026-05-08", "9999"),
}
SAYS_SO_ITSELF = {"m26"}


class SharedWords:
    def embed(self, text: str, action: str | None = None) -> list[float]:
        vector = [0.0] * DIMENSIONS
        for start in re.findall(r"\b\w{4}", text.lower()):
            vector[crc32(start.encode()) % DIMENSIONS] = 1.0
        return vector


@contextmanager
def open_mem0(folder: Path) -> Iterator[Any]:
    os.environ.update(MEM0_TELEMETRY="False", MEM0_DIR=str(folder / "home"))
    from mem0 import Memory
    from mem0.utils import spacy_models

    # Otherwise mem0 downloads a spaCy model. Its two clients want a key, and are never called.
    spacy_models._load_failed_full = spacy_models._load_failed_lemma = True
    unused = {"provider": "openai", "config": {"api_key": "unused"}}
    qdrant = {"path": str(folder / "qdrant"), "embedding_model_dims": DIMENSIONS, "on_disk": True}
    config = {"llm": unused, "embedder": unused, "vector_store": {"provider": "qdrant", "config": qdrant}}
    memory = Memory.from_config(config | {"history_db_path": str(folder / "history.db")})
    memory.embedding_model = SharedWords()
    with closing(memory.db), closing(memory.vector_store.client):
        yield memory


def is_stale(fact: dict[str, Any], day: str) -> bool:
    name = fact["metadata"]["sample"]
    start, end = TRUE.get(name, ("", "9999"))
    return not start <= day < end and name not in SAYS_SO_ITSELF


def count(memory: Any, *, filtered: bool, annotated: bool) -> tuple[int, int]:
    """The stale facts that reach the prompt with nothing to say so, and the true ones that reach it unmarked."""
    stale = true = 0
    for question, day in QUESTIONS:
        where = {} if not filtered else true_now("mem0", NOW) if day == NOW else true_on("mem0", day, tz=ZONE)
        found = memory.search(question, filters={"user_id": "noor", **where}, top_k=RESULTS)
        for note in memlab.annotate(found, at=day, tz=ZONE):
            if not (annotated and note.remark):
                stale += is_stale(note.row, day)
                true += not is_stale(note.row, day)
    return stale, true


def main() -> None:
    logging.disable(logging.WARNING)
    warnings.simplefilter("ignore")
    with TemporaryDirectory() as name:
        folder = Path(name)
        with open_mem0(folder) as memory:
            for row in map(json.loads, (DATA / "memories.jsonl").read_text(encoding="utf-8").splitlines()):
                metadata = {"said_at": row["recorded_at"], "sample": row["id"]}
                memory.add(row["text"], user_id=row["user_id"], metadata=metadata, infer=False)
            counts = {
                "as stored": count(memory, filtered=False, annotated=False),
                "annotated": count(memory, filtered=False, annotated=True),
            }
        memlab.plan_repair(folder / "qdrant", folder / "plan.jsonl", tz=ZONE, filterable=True)
        memlab.apply_repair(folder / "qdrant", folder / "plan.jsonl")
        with open_mem0(folder) as memory:
            counts["repaired and filtered"] = count(memory, filtered=True, annotated=False)
            counts["repaired, filtered and annotated"] = count(memory, filtered=True, annotated=True)
    print(f"{f'Unmarked facts in the prompts for {len(QUESTIONS)} questions':<46} stale  true")
    for label, (stale, true) in counts.items():
        print(f"  {label:<44} {stale:>5} {true:>5}")


if __name__ == "__main__":
    main()
