"""Pickles that a store has written. Only plain data is loaded from them, so none can run code."""

import io
import pickle
from typing import Any

_PLAIN_VALUES = {("datetime", name) for name in ("datetime", "date", "timezone", "timedelta")}


class _Inert:
    """Stands in for Qdrant's own classes, and only keeps their state."""

    state: Any = None

    def __init__(self, *arguments: object) -> None:
        pass

    def __setstate__(self, state: object) -> None:
        self.state = state


class _PlainReader(pickle.Unpickler):
    def find_class(self, module: str, name: str) -> Any:
        if module.startswith("qdrant_client.") or (module, name) == ("uuid", "UUID"):
            return _Inert
        if (module, name) in _PLAIN_VALUES:
            return super().find_class(module, name)
        raise pickle.UnpicklingError(f"it would run {module}.{name}")


def plain_data(pickled: bytes) -> Any:
    """Damaged pickles raise errors of nearly every class."""
    return _PlainReader(io.BytesIO(pickled)).load()
