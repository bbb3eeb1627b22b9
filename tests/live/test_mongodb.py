from datetime import datetime
from uuid import UUID

import pytest

import memlab
from memlab.errors import Unwritable
from tests.repair.rows import ROWS


@pytest.fixture
def memories(mongodb):
    from bson import Binary, Decimal128, Int64, ObjectId

    ids = [ObjectId("a" * 24), "a" * 24, Binary.from_uuid(UUID(int=7)), {"shard": 1, "n": Int64(2)}, 5]
    owner = ObjectId()
    for id, row in zip(ids, ROWS, strict=True):
        written, happened = (datetime.fromisoformat(row[name]) for name in ("created_at", "happened_at"))
        own = {"happenedAt": Int64(happened.timestamp()), "price": Decimal128("1.10"), "a.b": ObjectId()}
        document = {"text": row["text"], "userId": owner, "createdAt": written, "meta": own, "vec": [0.5] * 64}
        mongodb.database.memories.insert_one({"_id": id, **document})
    return mongodb.database.memories


def test_every_type_of_id_is_found_and_every_byte_restored(mongodb, memories, plan):
    before = list(memories.find_raw_batches())
    memlab.plan_repair(mongodb.address, plan, overwrite=True)
    assert memlab.apply_repair(mongodb.address, plan).written == 3
    assert memories.find_one({"text": ROWS[2]["text"]})["meta"]["happenedAt"] == 1754092800
    memlab.undo_repair(mongodb.address, plan)
    assert list(memories.find_raw_batches()) == before


def test_an_address_with_no_database_reads_them_all(mongodb_server, memories, plan):
    assert memlab.plan_repair(mongodb_server, plan).source.endswith(f"({memories.full_name})")
    assert memlab.apply_repair(f"{mongodb_server}/admin", plan).written == 3


def test_mistakes_in_the_address_are_named_and_create_nothing(mongodb, memories):
    before = mongodb.client.list_database_names()
    with pytest.raises(memlab.InputError, match=f"no such database: choose from {mongodb.database.name}"):
        memlab.audit(f"{mongodb.address}x")
    with pytest.raises(memlab.InputError, match="Authentication failed"):
        memlab.audit(mongodb.address.replace("//", "//me:SEKRET@"))
    assert mongodb.client.list_database_names() == before


def test_a_view_is_read_when_named_and_never_written(mongodb, memories, plan):
    mongodb.database.create_collection("recent", viewOn="memories", pipeline=[{"$limit": 3}])
    assert [memlab.audit(mongodb.address, table=name).total for name in (None, "recent")] == [5, 3]
    memlab.plan_repair(mongodb.address, plan, table="recent")
    with pytest.raises(Unwritable, match="it is a view"):
        memlab.apply_repair(mongodb.address, plan)


def test_a_validator_that_refuses_is_reported(mongodb, memories, plan):
    mongodb.database.command("collMod", "memories", validator={"meta.valid_kind": {"$exists": False}})
    memlab.plan_repair(mongodb.address, plan)
    with pytest.raises(memlab.InputError, match="Document failed validation"):
        memlab.apply_repair(mongodb.address, plan)


def test_a_date_is_held_back_once_langgraphs_get_has_moved_the_edit_clock(langgraph_on_mongodb, plan):
    app = langgraph_on_mongodb
    app.add("ana", text := "Moved to Ghent last month")
    said = datetime(2025, 3, 4, 11, 12)
    app.store.collection.update_one(
        {}, {"$set": dict.fromkeys(("created_at", "updated_at", "value.happened_at"), said)}
    )
    assert memlab.plan_repair(app.address, plan).rows == 1
    app.store.get(*app.keys[text])
    planned = memlab.plan_repair(app.address, plan)
    assert (planned.rows, planned.held.total()) == (0, 1)
