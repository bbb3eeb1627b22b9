"""LangGraph's store, used as a profile: one item for each subject and key, replaced when there is news."""

from datetime import datetime

from langgraph.store.base import BaseStore
from langgraph.store.memory import InMemoryStore

from memlab.suite.protocol import Event


class LangGraphStore:
    """The store keeps no earlier version of an item, so it can be asked about the present only."""

    def __init__(self, store: BaseStore | None = None) -> None:
        self.store = InMemoryStore() if store is None else store

    def write(self, event: Event) -> None:
        if event.act == "retract":
            self.store.delete(_namespace(event.subject), event.key)
        else:
            self.store.put(_namespace(event.subject), event.key, {"key": event.key, "value": event.value})

    def current(self, subject: str, key: str, now: datetime) -> str | None:
        item = self.store.get(_namespace(subject), key)
        return None if item is None else str(item.value["value"])

    def recall(self, subject: str, key: str, now: datetime) -> list[str]:
        return [item.value["value"] for item in self.store.search(_namespace(subject), filter={"key": key})]


def _namespace(subject: str) -> tuple[str, ...]:
    return ("memlab-suite", subject)
