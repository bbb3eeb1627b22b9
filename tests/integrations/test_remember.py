"""The calls that date a memory as it is written, on the real libraries."""

from contextlib import ExitStack
from datetime import UTC, date, datetime, timedelta
from types import SimpleNamespace

import pytest

import memlab
from memlab.integrations import langgraph, mem0
from memlab.integrations.filters import true_now

pytestmark = pytest.mark.filterwarnings("ignore")

MARCH, JANUARY = map(datetime.fromisoformat, ("2025-03-04T12:12:41+01:00", "2026-01-19T09:30:00+01:00"))
OWN = {"a": 1, "renewal": "2025-03-04"}
DECEMBER = "2025-12-01T00:00:00+01:00"


def dates(memory, user="ann"):
    found = {fact["memory"]: fact["metadata"] for fact in memory.everything(user)}
    return {text: (keys.get("valid_from"), keys.get("valid_to")) for text, keys in found.items()}


def test_mem0_dates_the_new_facts_and_ends_the_owners_earlier_ones(open_mem0):
    with open_mem0() as memory:
        first = mem0.remember(memory, "I work at Northwind Labs. I like tea.", MARCH, user_id="ann", metadata=OWN)
        mem0.remember(memory, "I work at Northwind Labs.", MARCH, user_id="ben")
        chat = [{"role": "user", "content": "I left Northwind Labs last month."}]
        second = mem0.remember(memory, chat, JANUARY, user_id="ann")
        assert (len(second.written), second.ended) == (1, first.written[:1])
        assert dates(memory) == {
            "I work at Northwind Labs.": (None, DECEMBER),
            "I like tea.": (None, None),
            "I left Northwind Labs last month (December 2025).": (DECEMBER, None),
        }
        assert dates(memory, "ben") == {"I work at Northwind Labs.": (None, None)}
        stored = memory.everything()
    assert sum(fact["metadata"].get("a", 0) for fact in stored) == 2
    assert all(fact["updated_at"] in (None, fact["created_at"]) for fact in stored)
    assert memlab.audit(stored).stale == 0


def test_a_deleted_mem0_fact_is_passed_over_and_a_reworded_one_loses_its_date(open_mem0):
    with open_mem0() as memory:
        dated, undated = mem0.remember(memory, "I left Acme last month. I like tea.", JANUARY, user_id="ann").written
        memory.update(dated, "I never worked there.")
        memory.delete(undated)
        events = [{"id": dated, "event": "UPDATE"}, {"id": undated, "event": "DELETE"}]
        memory.add = lambda *_, **__: {"results": events}
        mem0.remember(memory, "That was all wrong.", JANUARY, user_id="ann")
        assert dates(memory) == {"I never worked there.": (None, None)}


def test_no_fact_of_a_long_conversation_is_taken_for_an_import(open_mem0):
    with open_mem0() as memory:
        said = " ".join(f"I visited museum number {n} today." for n in range(12))
        mem0.remember(memory, said, now := datetime.now(UTC), user_id="ann", infer=True)
        assert {start[:10] for start, _ in dates(memory).values()} == {str(now.date())}


def test_a_time_with_no_zone_is_refused_before_anything_is_written():
    with pytest.raises(memlab.InputError, match="with a time zone"):
        mem0.remember(None, "I like tea.", datetime(2026, 1, 19), user_id="ann")


@pytest.fixture(params=["memory", "sqlite", "postgres"])
def store(request, tmp_path):
    module = pytest.importorskip(f"langgraph.store.{request.param}", reason="needs the stores group")
    if request.param == "memory":
        yield module.InMemoryStore()
        return
    kind, where = (
        (module.SqliteStore, str(tmp_path / "s.db")) if request.param == "sqlite" else (module.PostgresStore, None)
    )
    with ExitStack() as stack:
        opened = stack.enter_context(kind.from_conn_string(where or request.getfixturevalue("postgres_url")))
        opened.setup()
        yield opened


def test_langgraph_dates_the_new_value_and_ends_those_of_its_own_namespace(store):
    for namespace in (("team",), ("team", "ben")):
        langgraph.remember(store, namespace, "job", {"content": "I work at Northwind Labs.", **OWN}, MARCH)
    langgraph.remember(store, ("team",), "bread", "I bake sourdough.", MARCH)
    assert langgraph.remember(store, ("team",), "left", "I left Northwind Labs last month.", JANUARY).ended == ["job"]
    assert langgraph.remember(store, ("team",), "quit", "I no longer bake sourdough.", JANUARY).ended == ["bread"]
    job, left = (store.get(("team",), key).value for key in ("job", "left"))
    assert (job["valid_to"], job["a"], job["said_at"]) == (DECEMBER, 1, MARCH.isoformat())
    assert (left["content"], left["valid_from"]) == ("I left Northwind Labs last month (December 2025).", DECEMBER)
    found = store.search(("team",), filter=true_now("langgraph"))
    assert sorted((*item.namespace[1:], item.key) for item in found) == [("ben", "job"), ("left",), ("quit",)]
    assert {note.status for note in memlab.annotate(found)} == {"current", "past"}


def test_a_named_language_is_read_where_the_text_does_not_tell(store):
    said_at = datetime(2026, 5, 13, 12, tzinfo=UTC)
    langgraph.remember(store, ("ana",), "visit", "Cita el 05/02/2025", said_at, language="es")
    assert store.get(("ana",), "visit").value["valid_from"].startswith("2025-02-05")


def test_a_key_that_is_written_again_keeps_no_old_date(store):
    langgraph.remember(store, ("ann",), "trip", "I am flying to Oslo next month.", MARCH)
    langgraph.remember(store, ("ann",), "trip", "I like Oslo.", JANUARY)
    assert [item.value.get("valid_to") for item in store.search(("ann",), filter=true_now("langgraph"))] == [None]


def starts_in(rows):
    return [note.valid_from and note.valid_from.date() for note in memlab.annotate(rows, tz="UTC")]


def test_said_at_counts_only_while_mem0_keeps_the_text_that_was_said(open_mem0):
    with open_mem0() as memory:
        [id] = mem0.remember(memory, "I like tea.", MARCH, user_id="ann").written
        memory.update(id, "I adopted a cat yesterday.")
        [fact] = memory.everything()
    yesterday = datetime.fromisoformat(fact["updated_at"]).astimezone(UTC).date() - timedelta(1)
    assert starts_in([fact]) == starts_in([fact | {"created_at": MARCH.isoformat()}]) == [yesterday]
    fact["metadata"]["said_at"] = JANUARY.isoformat()
    assert starts_in([fact]) == [date(2026, 1, 18)]


def test_said_at_counts_only_while_langgraph_keeps_the_text_that_was_said(store):
    langgraph.remember(store, ("ann",), "job", "I like tea.", MARCH)
    store.put(("ann",), "job", store.get(("ann",), "job").value | {"content": "I joined Northwind Labs yesterday."})
    edited = store.get(("ann",), "job").updated_at
    assert starts_in(store.search(("ann",))) == [edited.date() - timedelta(1)]
    later = datetime.now(UTC) + timedelta(hours=1)
    assert langgraph.remember(store, ("ann",), "left", "I no longer work at Northwind Labs.", later).ended == ["job"]
    assert store.get(("ann",), "job").value["said_at"] == edited.isoformat()


def test_a_value_with_a_start_of_its_own_keeps_it_and_passes_the_filter(store):
    langgraph.remember(store, ("ann",), "home", {"content": "I moved last month.", "valid_from": "2020-01-01"}, JANUARY)
    assert [item.value["valid_from"] for item in store.search(("ann",), filter=true_now("langgraph"))] == ["2020-01-01"]


def test_a_mem0_that_cannot_be_dated_is_refused_before_anything_is_written():
    async def add(*_, **__): ...

    for other in (SimpleNamespace(add=pytest.fail), SimpleNamespace(add=add, vector_store=None)):
        with pytest.raises(memlab.InputError, match=r"takes a mem0\.Memory"):
            mem0.remember(other, "I like tea.", JANUARY, user_id="ann")
