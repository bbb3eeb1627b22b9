"""The stores that memlab knows by their fields. To add one, describe it here."""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace

import msgspec

from memlab.sources.fields.names import snake_case
from memlab.sources.stores.live import LiveTable
from memlab.sources.stores.reshaped import Reshaped
from memlab.sources.tables import KeyPath, Record, SqlTable, Table, dotted, pluck
from memlab.sources.tables.paths import opened, text_in


@dataclass(frozen=True)
class Kind:
    """A store is of this kind if it has all of `marks`. The roles that `fields` leaves out are inferred.

    Fields are dotted paths, separated by spaces; a row takes the first that it has, and "" means there is none.
    Marks and fields also match in camel case.
    `own_clocks` stand in where the application keeps no write clock. `homes` are where it keeps its own keys.
    `utc` says that the store writes its clocks in UTC, with or without saying so.
    `text_ends_at` begins what the store appends to a text. `reshape` is given the table and those that lie with it.
    """

    name: str
    marks: str = ""
    fields: Mapping[str, str] = field(default_factory=dict)
    own_clocks: Mapping[str, str] = field(default_factory=dict)
    homes: str = ""
    utc: bool = True
    text_ends_at: str | None = None
    reshape: Callable[[Table, Sequence[Table]], Table] | None = None


def _mem0(marks: str, text: str, under: str, homes: str) -> Kind:
    owners = " ".join(under + key for key in ("user_id", "run_id", "agent_id"))
    writers = " ".join(under + key for key in ("agent_id", "actor_id", "attributed_to", "role"))
    fields = {"text": text, "write": f"{under}created_at", "updated": f"{under}updated_at", "writer": writers}
    return Kind("mem0", marks, {"id": "id", "owner": owners, **fields}, homes=homes)


def _langgraph(owner: str) -> Kind:
    fields = {"id": "key", "write": "created_at", "updated": "updated_at", "owner": owner}
    return Kind("LangGraph", f"{owner} key value created_at updated_at", fields, homes="value.content value")


def _user_turns(record: Record) -> Iterator[Record]:
    if pluck(record, ("message_data", "role")) == "user":
        content = opened(record["message_data"]).get("content")
        yield record | {"message_data": {"role": "user", "content": text_in(content)}}


def _observations(record: Record) -> Iterator[Record]:
    observations = record.get("observations")
    for position, text in enumerate(observations if isinstance(observations, list) else ()):
        yield {"id": f"{record.get('name')}#{position}", "name": record.get("name"), "observations": text}


def _with_its_source(record: Record) -> Iterator[Record]:
    """In CrewAI a scope may be shared, and `source` then tells its users apart."""
    source = record.get("source")
    yield record | {"scope_and_source": f"{record.get('scope')} ({source})"} if source else record


def _unquoted(record: Record) -> Iterator[Record]:
    with suppress(TypeError, ValueError):
        record = record | {"memory": msgspec.json.decode(record["memory"], type=str)}
    yield record


def _agno_texts(table: Table, _: Sequence[Table]) -> Table:
    """Agno's column is of JSON, which SQLite gives as it is stored: in quotes, and with escapes."""
    return Reshaped.of(table, _unquoted) if table.kind in ("sqlite", "csv") else table


def _live_passages(table: Table, _: Sequence[Table]) -> Table:
    if not isinstance(table, SqlTable) or not {"agents", "archives_agents"} <= table.neighbours:
        return table
    zone = (
        "SELECT min(timezone) FROM agents JOIN archives_agents ON agents.id = agent_id WHERE archive_id = p.archive_id"
    )
    sql = f"SELECT p.*, ({zone}) AS timezone FROM {table.relation} p WHERE NOT is_deleted"
    return table.view(sql, [*table.columns, "timezone"])


def _with_episodes(edges: Table, others: Sequence[Table]) -> Table:
    """Each edge with the time and the source of the episode that it first came from."""
    if isinstance(edges, LiveTable):
        return edges
    episodes = {
        str(row.get("uuid") or row.get("uuid_")): {key: row.get(key) for key in ("valid_at", "source_description")}
        for table in others
        if "episod" in table.name.lower()
        for _, row in table.rows()
    }

    def joined(edge: Record) -> Iterator[Record]:
        cited = edge.get("episodes")
        yield edge | {"episode": episodes.get(str(cited[0])) if cited and isinstance(cited, list) else None}

    return Reshaped.of(edges, joined) if episodes else edges


def _graph(marks: str) -> Kind:
    fields = {"id": "uuid uuid_ id", "text": "fact", "write": "created_at", "event": "valid_at", "end": "invalid_at"}
    fields |= {"retired": "expired_at", "message": "reference_time episode.valid_at"}
    fields |= {"owner": "group_id user_uuid graph_uuid", "writer": "episode.source_description"}
    return Kind("Graphiti or Zep", marks, fields, homes="attributes", reshape=_with_episodes)


_UNIT_FIELDS = {"text": "text", "write": "created_at", "updated": "edited_at", "message": "mentioned_at"}

CHROMA_WRITE, CHROMA_EDIT = "embeddings.created_at", "embeddings_queue.created_at"
TABLE = Kind("", utc=False)
KINDS = (
    _mem0("payload.data payload.hash", "payload.data", "payload.", "payload"),
    _mem0("metadata.data metadata.hash", "metadata.data", "metadata.", "metadata"),
    _mem0("memory hash created_at", "memory", "", "metadata"),
    _mem0("data hash created_at", "data", "", ""),
    _langgraph("prefix"),
    _langgraph("namespace"),
    Kind("Chroma", CHROMA_WRITE, own_clocks={"write": CHROMA_WRITE, "updated": CHROMA_EDIT}, homes="metadata"),
    _graph("fact created_at source_node_uuid"),
    _graph("fact created_at valid_at invalid_at"),
    Kind(
        "CrewAI",
        "content scope metadata_str created_at",
        # A merge replaces the text, and moves only `last_accessed`.
        {"id": "id", "text": "content", "write": "created_at", "updated": "last_accessed"}
        | {"owner": "scope_and_source scope"},
        homes="metadata_str",
        reshape=lambda table, _: Reshaped.of(table, _with_its_source),
    ),
    Kind(
        "cognee",
        "payload.text payload.created_at payload.ontology_valid",
        {"id": "id", "text": "payload.text", "write": "payload.created_at", "updated": "payload.updated_at"}
        | {"owner": "payload.source_user"},
        homes="payload",
    ),
    Kind(
        "Agno",
        "memory_id memory topics updated_at",
        {"id": "memory_id", "text": "memory", "write": "created_at", "updated": "updated_at", "owner": "user_id"}
        | {"writer": "agent_id team_id"},
        utc=False,
        reshape=_agno_texts,
    ),
    Kind(
        "Hindsight",
        "text occurred_start mentioned_at",
        _UNIT_FIELDS | {"event": "occurred_start", "end": "occurred_end", "owner": "bank_id", "writer": "context"},
        homes="metadata",
        text_ends_at=" | ",
    ),
    Kind(
        "Letta",
        "text archive_id metadata_ created_at updated_at",
        {"text": "text", "write": "updated_at", "updated": "", "owner": "archive_id", "writer": "tags"}
        | {"event": "created_at"},
        homes="metadata_",
        reshape=_live_passages,
    ),
    Kind("Letta agent file", "label value limit is_template", {"text": "value", "write": "", "event": ""}),
    Kind(
        "OpenAI Agents SDK",
        "session_id message_data created_at",
        {"text": "message_data.content", "write": "created_at", "owner": "session_id", "conversation": ""},
        reshape=lambda table, _: Reshaped.of(table, _user_turns),
    ),
    Kind(
        "MCP memory server",
        "name entityType observations",
        {"text": "observations", "owner": "name"},
        reshape=lambda table, _: Reshaped.of(table, _observations),
    ),
)


def kind_of(table: Table, paths: Collection[KeyPath]) -> Kind:
    present = {*table.columns, *(dotted(path[:depth]) for path in paths for depth in range(1, len(path) + 1))}
    present |= set(map(snake_case, present))
    kind = next((kind for kind in KINDS if present.issuperset(kind.marks.split())), TABLE)
    # Databases stamp rows in UTC, as SQLite's CURRENT_TIMESTAMP does, where a spreadsheet shows a wall clock.
    return replace(kind, utc=True) if isinstance(table, SqlTable | LiveTable) else kind
