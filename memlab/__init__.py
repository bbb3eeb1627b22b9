"""Event time for agent memories."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from memlab.annotator import annotate
    from memlab.auditor import audit
    from memlab.errors import InputError, MemlabError
    from memlab.extractor import resolve
    from memlab.ledger import Ledger
    from memlab.preprocess import pin_dates, resolve_messages
    from memlab.repair import apply_repair, pin_note, plan_repair, undo_repair
    from memlab.temporal import Bound, Claim, Memory, Turn

__all__ = [
    "Bound",
    "Claim",
    "InputError",
    "Ledger",
    "MemlabError",
    "Memory",
    "Turn",
    "annotate",
    "apply_repair",
    "audit",
    "pin_dates",
    "pin_note",
    "plan_repair",
    "resolve",
    "resolve_messages",
    "undo_repair",
]

# Each part loads on first use, so that `import memlab` and `memlab --help` cost almost nothing.
_HOMES = {
    "annotator": ("annotate",),
    "auditor": ("audit",),
    "repair": ("apply_repair", "pin_note", "plan_repair", "undo_repair"),
    "errors": ("InputError", "MemlabError"),
    "extractor": ("resolve",),
    "ledger": ("Ledger",),
    "preprocess": ("pin_dates", "resolve_messages"),
    "temporal": ("Bound", "Claim", "Memory", "Turn"),
}


def __getattr__(name: str) -> Any:
    for home, names in _HOMES.items():
        if name in names:
            globals()[name] = getattr(import_module(f"memlab.{home}"), name)
            return globals()[name]
    raise AttributeError(f"module 'memlab' has no attribute {name!r}")
