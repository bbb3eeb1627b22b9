"""The systems that a run scores: the five baselines, and adapters named as module:Class."""

import sys
from collections.abc import Callable
from importlib import import_module
from importlib.machinery import SourceFileLoader
from pathlib import Path
from types import ModuleType
from typing import Any

from memlab.errors import InputError, MissingExtra
from memlab.suite.baselines import Arrival, Bag, EventTime, Ordered
from memlab.suite.ledger_store import LedgerStore

System = Callable[[], Any]

BASELINES: dict[str, System] = {
    "T0-bag": Bag,
    "T1-arrival": Arrival,
    "T1b-event-time": EventTime,
    "T2-ordered": Ordered,
    "T3-temporal": LedgerStore,
}
_SHIPPED = {"langgraph": "memlab.suite.langgraph_store:LangGraphStore"}


def load_adapter(spec: str) -> System:
    """Import `module:Class` as Python would from the current folder, or `path/to/file.py:Class`."""
    module, _, name = _SHIPPED.get(spec, spec).rpartition(":")
    if not module or not name:
        raise InputError(f"--adapter {spec}: write it as module:Class, such as my_store:MyStore, or as langgraph")
    file = Path(module).resolve() if module.endswith(".py") else None
    if file and not file.is_file():
        raise InputError(f"--adapter {spec}: there is no file {module}")
    sys.path.insert(0, str(file.parent if file else Path.cwd()))
    try:
        adapter: System = getattr(_import_file(file) if file else import_module(module), name)
    except Exception as error:
        if isinstance(error, ModuleNotFoundError) and (error.name or "").startswith("langgraph"):
            raise MissingExtra(f"--adapter {spec}", "langgraph") from None
        raise InputError(f"--adapter {spec}: {type(error).__name__}: {error}") from error
    return adapter


def _import_file(file: Path) -> ModuleType:
    """Under a name of its own, or the second of old/store.py and new/store.py would be taken for the first."""
    loader = SourceFileLoader(f"{file.stem}_{len(sys.modules)}", str(file))
    module = sys.modules[loader.name] = ModuleType(loader.name)
    module.__file__ = str(file)
    loader.exec_module(module)
    return module
