"""Each live store behind its memory layer, with the same few methods. Rows are known by their text.

`own` is what the layer shows of the application's keys, and `dump` all that the store holds, embeddings included.
"""

import asyncio
import json
from datetime import UTC, datetime
from uuid import uuid4


def vector(text):
    return [len(text) / 8, 0.75, 0.25, 0.5]


class Mem0:
    event = "happened_at"

    def __init__(self, address, memory, dump):
        self.address, self.memory, self.dump, self.ids = address, memory, dump, {}

    def add(self, user, text):
        added = self.memory.add(text, user_id=user, infer=False, metadata={self.event: datetime.now(UTC).isoformat()})
        self.ids[text] = added["results"][0]["id"]

    def own(self, text):
        return self.memory.get(self.ids[text])["metadata"]

    def reword(self, text, new):
        self.memory.update(self.ids[text], new)

    def set(self, text, **keys):
        store = self.memory.vector_store
        store.update(self.ids[text], payload=store.get(self.ids[text]).payload | keys)

    def delete(self, text):
        self.memory.delete(self.ids[text])


class LangGraph:
    event = "happened_at"

    def __init__(self, address, store):
        self.address, self.store, self.keys = address, store, {}

    def add(self, user, text):
        self.keys[text] = ("memories", user), str(uuid4())
        self.store.put(*self.keys[text], {"content": text, self.event: datetime.now(UTC)})

    def own(self, text):
        return self.store.get(*self.keys[text], refresh_ttl=False).value

    def reword(self, text, new):
        self.store.put(*self.keys[text], self.own(text) | {"content": new})

    def set(self, text, **keys):
        self.store.collection.update_one({"value.content": text}, {"$set": {f"value.{k}": v for k, v in keys.items()}})

    def delete(self, text):
        self.store.delete(*self.keys[text])

    def dump(self):
        return list(self.store.collection.find_raw_batches())


class Graphiti:
    """It saves through the function that `add_episode` ends in, so no model is needed."""

    event = "valid_at"

    def __init__(self, address, runner):
        from falkordb import FalkorDB
        from falkordb.asyncio import FalkorDB as AsyncFalkorDB
        from graphiti_core.driver.falkordb_driver import FalkorDriver

        self.address, self.run, self.edges, self.drivers = address, runner.run, {}, {}
        self.client = FalkorDB.from_url(address)
        self.client.flushdb()
        self.driver = FalkorDriver(falkor_db=AsyncFalkorDB.from_url(address))

    def add(self, user, text):
        from graphiti_core.edges import EntityEdge
        from graphiti_core.nodes import EntityNode, EpisodeType, EpisodicNode
        from graphiti_core.utils.bulk_utils import add_nodes_and_edges_bulk

        if user not in self.drivers:
            self.drivers[user] = self.driver.clone(database=user)
            self.run(self.drivers[user].build_indices_and_constraints())
        now = datetime.now(UTC)
        common = {"group_id": user, "created_at": now, "name": "said"}
        episode = EpisodicNode(
            source=EpisodeType.message, source_description="chat", content=text, valid_at=now, **common
        )
        ends = [EntityNode(name_embedding=vector(user), **common) for _ in range(2)]
        edge = self.edges[text] = EntityEdge(
            source_node_uuid=ends[0].uuid,
            target_node_uuid=ends[1].uuid,
            fact=text,
            fact_embedding=vector(text),
            episodes=[episode.uuid],
            valid_at=now,
            **common,
        )
        self.run(add_nodes_and_edges_bulk(self.drivers[user], [episode], [], ends, [edge], None))

    def _edge(self, text):
        driver = self.drivers[self.edges[text].group_id]
        edge = self.run(type(self.edges[text]).get_by_uuid(driver, self.edges[text].uuid))
        edge.fact_embedding = vector(text)
        return edge, driver

    def own(self, text):
        edge, _ = self._edge(text)
        return edge.attributes | {"valid_at": edge.valid_at, "invalid_at": edge.invalid_at}

    def reword(self, text, new):
        edge, driver = self._edge(text)
        self.run(edge.model_copy(update={"fact": new}).save(driver))

    def set(self, text, **keys):
        edge, driver = self._edge(text)
        self.run(edge.model_copy(update={"attributes": edge.attributes | keys}).save(driver))

    def delete(self, text):
        edge, driver = self._edge(text)
        self.run(edge.delete(driver))

    def dump(self):
        query = "MATCH ()-[e]->() RETURN properties(e), typeOf(e.fact_embedding) ORDER BY e.uuid"
        rows = {name: self.client.select_graph(name).ro_query(query).result_set for name in self.client.list_graphs()}
        return {name: [(dict(edge), type) for edge, type in edges] for name, edges in rows.items()}

    def close(self):
        self.run(asyncio.wait_for(self.driver.close(), 5))
        self.client.connection.close()


class CrewAI:
    """CrewAI is too large to install, so this adds rows to a table that it made, as its storage class does."""

    event = "happened_at"

    def __init__(self, address, table):
        self.address, self.table = address, table
        self.model = table.to_arrow().to_pylist()[0]
        table.delete("true")

    def add(self, user, text):
        now = datetime.now(UTC).replace(tzinfo=None).isoformat()
        own = {"content": text, "source": user, "metadata_str": json.dumps({self.event: now}), "vector": vector(text)}
        self.table.add([self.model | own | {"id": str(uuid4()), "created_at": now, "last_accessed": now}])

    def _row(self, text):
        return next(row for row in self.dump() if row["content"] == text)

    def own(self, text):
        return json.loads(self._row(text)["metadata_str"])

    def _update(self, text, **cells):
        row = self._row(text)
        self.delete(text)
        self.table.add([row | cells])

    def reword(self, text, new):
        self._update(text, content=new)

    def set(self, text, **keys):
        self._update(text, metadata_str=json.dumps(self.own(text) | keys))

    def delete(self, text):
        self.table.delete(f"id = '{self._row(text)['id']}'")

    def dump(self):
        self.table.checkout_latest()
        return sorted(self.table.to_arrow().to_pylist(), key=lambda row: row["id"])
