"""Each store's filter, run by that store's own library after a repair."""

import json
import sqlite3
from contextlib import closing
from datetime import date

import pytest

import memlab
from memlab.integrations.filters import true_now, true_on
from memlab.repair import apply_repair, plan_repair, undo_repair

pytestmark = pytest.mark.filterwarnings("ignore")

MEMORIES = {
    "born": ("Was born in 1968", "2025-01-02"),
    "tea": ("Likes green tea", "2025-01-05"),
    "job": ("Works at Northwind Labs", "2025-01-10"),
    "bread": ("Bakes sourdough", "2025-01-12"),
    "oslo": ("Is flying to Oslo next month", "2025-01-15"),
    "left": ("Left Northwind Labs last month", "2025-06-19"),
    "quit": ("No longer bakes sourdough", "2025-07-10"),
    "rome": ("Is flying to Rome in March 2099", "2025-08-10"),
}
NAMES = {text: name for name, (text, _) in MEMORIES.items()}
ROWS = [(name, text, {"said_at": f"{day}T10:26:41+01:00"}) for name, (text, day) in MEMORIES.items()]
ALWAYS = {"born", "tea", "quit"}


@pytest.fixture
def repair(tmp_path):
    def repair(source, **options):
        memlab.plan_repair(source, tmp_path / "plan.jsonl", **options)
        memlab.apply_repair(source, tmp_path / "plan.jsonl")
        assert memlab.plan_repair(source, tmp_path / "again.jsonl", **options).rows == 0
        return lambda: memlab.undo_repair(source, tmp_path / "plan.jsonl")

    return repair


def check(name, search, *, filterable):
    """An ending with no date is seen only after --filterable."""
    undated = set() if filterable else {"bread"}
    assert set(search(true_now(name))) == ALWAYS | {"left", "rome"} | undated
    assert set(search(true_now(name, "2025-01-20"))) == set(MEMORIES)
    assert set(search(true_on(name, date(2025, 2, 10)))) == ALWAYS | {"job", "bread", "oslo"}
    assert set(search(true_on(name, "2025-04-30", tz="+01:00"))) == ALWAYS | {"job", "bread"}
    assert set(search(true_on(name, "2025-05-01", tz="+01:00"))) == ALWAYS | {"left", "bread"}
    assert "born" not in search(true_on(name, "1950-01-01"))


@pytest.mark.parametrize("filterable", [False, True])
@pytest.mark.parametrize(("backend", "name"), [("qdrant", "mem0"), ("chroma", "mem0-chroma")])
def test_mem0(open_mem0, repair, tmp_path, backend, name, filterable):
    with open_mem0(backend) as memory:
        for _, text, metadata in ROWS:
            memory.add(text, user_id="ann", infer=False, metadata=metadata)
        memory.add("Likes green tea", user_id="ben", infer=False)
    repair(tmp_path / backend, filterable=filterable)
    with open_mem0(backend) as memory:

        def search(where):
            found = memory.search("anything", filters={"user_id": "ann", **where}, top_k=20)
            assert {note.row["user_id"] for note in memlab.annotate(found)} == {"ann"}
            return [NAMES[fact["memory"]] for fact in found["results"]]

        check(name, search, filterable=filterable)


def test_mem0s_own_conditions_for_pgvector(repair, postgres_url):
    """Its table and its SQL for a filter, without the vectors, which need the extension."""
    pgvector = pytest.importorskip("mem0.vector_stores.pgvector", reason="needs the stores group")
    from psycopg import connect
    from psycopg.types.json import Jsonb

    with connect(postgres_url, autocommit=True) as database:
        database.execute("CREATE TABLE mem0 (id text PRIMARY KEY, payload jsonb)")
        for name, text, metadata in ROWS:
            payload = {"data": text, "hash": name, "user_id": "ann", "created_at": metadata["said_at"]}
            database.execute("INSERT INTO mem0 VALUES (%s, %s)", (name, Jsonb(payload)))
        repair(postgres_url, filterable=True)

        def search(where):
            conditions, values = pgvector._build_filter_conditions(where)
            return [id for (id,) in database.execute(f"SELECT id FROM mem0 WHERE {' AND '.join(conditions)}", values)]

        check("mem0-pgvector", search, filterable=True)


def test_mem0_hides_what_is_surely_over_only_when_asked(open_mem0, repair, tmp_path):
    def shown():
        with open_mem0() as memory:
            return {NAMES.get(fact["memory"]): fact.get("expiration_date") for fact in memory.everything()}

    ids = {}
    with open_mem0() as memory:
        for name, text, metadata in ROWS:
            own = "2098-01-01" if name == "oslo" else None
            added = memory.add(text, user_id="ann", infer=False, metadata=metadata, expiration_date=own)
            ids[name] = added["results"][0]["id"]
    repair(tmp_path / "qdrant")
    before = shown()
    assert set(before) == set(MEMORIES)
    undo = repair(tmp_path / "qdrant", expire=True)
    assert shown() == dict.fromkeys(ALWAYS | {"left"}) | {"oslo": "2098-01-01", "rome": "2099-03-31"}
    undo()
    assert shown() == before
    repair(tmp_path / "qdrant", expire=True)
    with open_mem0() as memory:
        memory.update(ids["job"], "Likes cocoa")
    repair(tmp_path / "qdrant")
    assert shown()[None] is None


@pytest.mark.parametrize("backend", ["sqlite", "postgres"])
def test_langgraph(backend, request, repair, tmp_path):
    module = pytest.importorskip(f"langgraph.store.{backend}", reason="needs the stores group")
    source = str(tmp_path / "store.sqlite") if backend == "sqlite" else request.getfixturevalue("postgres_url")
    with (module.SqliteStore if backend == "sqlite" else module.PostgresStore).from_conn_string(source) as store:
        store.setup()
        values = {name: {"kind": "Memory", "content": {"content": text, **metadata}} for name, text, metadata in ROWS}
        for name, value in values.items():
            store.put(("ann",), name, value)
        undo = repair(source, filterable=True)
        check("langgraph", lambda where: [item.key for item in store.search(("ann",), filter=where)], filterable=True)
        assert {note.id: note.status for note in memlab.annotate(store.search(("ann",)))}["bread"] == "ended"
        undo()
        assert {item.key: item.value for item in store.search(("ann",))} == values


@pytest.mark.parametrize("filterable", [False, True])
def test_chroma(repair, tmp_path, filterable):
    chromadb = pytest.importorskip("chromadb", reason="needs the stores group")
    with closing(chromadb.PersistentClient(tmp_path / "db", chromadb.Settings(anonymized_telemetry=False))) as client:
        collection = client.create_collection("memories", embedding_function=None)
        names, texts, metadata = map(list, zip(*ROWS, strict=True))
        collection.add(names, [[1.0, n] for n in range(len(ROWS))], metadata, texts)
        repair(tmp_path / "db", filterable=filterable)

        def search(where):
            return [note.id for note in memlab.annotate(collection.query([[1.0, 0.0]], where=where))]

        check("chroma", search, filterable=filterable)


@pytest.mark.parametrize("filterable", [False, True])
def test_qdrant(repair, tmp_path, filterable):
    qdrant = pytest.importorskip("qdrant_client", reason="needs the qdrant extra")
    with closing(qdrant.QdrantClient(path=str(tmp_path / "db"))) as client:
        client.create_collection("memories", qdrant.models.VectorParams(size=2, distance="Dot"))
        payloads = ({"text": text, **metadata} for _, text, metadata in ROWS)
        client.upsert(
            "memories", [qdrant.models.PointStruct(id=n, vector=[1, n], payload=p) for n, p in enumerate(payloads)]
        )
    repair(tmp_path / "db", filterable=filterable)
    with closing(qdrant.QdrantClient(path=str(tmp_path / "db"))) as client:

        def search(where):
            notes = memlab.annotate(client.query_points("memories", [1, 0], query_filter=where))
            return [NAMES[note.row.payload["text"]] for note in notes]

        check("qdrant", search, filterable=filterable)


@pytest.mark.parametrize("name", ["sqlite", "postgresql"])
def test_sql(request, repair, tmp_path, name):
    source = tmp_path / "store.db" if name == "sqlite" else request.getfixturevalue("postgres_url")
    connect = sqlite3.connect if name == "sqlite" else pytest.importorskip("psycopg").connect
    with closing(connect(source)) as database:
        database.execute("CREATE TABLE memories (id text PRIMARY KEY, content text, said_at text)")
        for id, text, metadata in ROWS:
            database.execute(f"INSERT INTO memories VALUES ('{id}', '{text}', '{metadata['said_at']}')")
        database.commit()
        repair(source)
        check(
            name,
            lambda where: [id for (id,) in database.execute(f"SELECT id FROM memories WHERE {where}")],
            filterable=False,
        )


def test_an_unknown_store_is_named():
    with pytest.raises(memlab.InputError, match="name one of mem0, "):
        true_now("redis")


def test_a_store_in_place_of_its_name_and_a_missing_day_are_refused():
    with pytest.raises(memlab.InputError, match="name one of mem0, "):
        true_now(object())
    with pytest.raises(memlab.InputError, match="needs a day"):
        true_on("sqlite", None)


def test_a_row_that_waits_for_overwrite_gets_open_numbers_which_an_undo_removes(tmp_path):
    store, plan = tmp_path / "memories.jsonl", tmp_path / "plan.jsonl"
    clocks = dict.fromkeys(("created_at", "valid_from"), "2025-03-04T10:00:00Z")
    row = {"id": "1", "text": "I moved to Oslo last month", **clocks}
    store.write_text(json.dumps(row))
    plan_repair(store, plan, filterable=True)
    assert apply_repair(store, plan).need_overwrite == 1
    assert json.loads(store.read_text()) == row | {"memlab_from": 10000101000000, "memlab_until": 99991231235959}
    undo_repair(store, plan)
    assert json.loads(store.read_text()) == row
    apply_repair(store, plan)
    assert apply_repair(store, plan, overwrite=True).written == 1
    assert json.loads(store.read_text())["memlab_from"] == 20250201000000
    undo_repair(store, plan)
    assert json.loads(store.read_text()) == row
