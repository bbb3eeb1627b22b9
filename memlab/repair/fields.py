"""The fields that repair writes, and digests of those that must stay as they were."""

from collections.abc import Sequence
from hashlib import blake2b
from typing import Any

import msgspec

from memlab.repair.cells import Row, is_blank
from memlab.repair.plan_file import Header, Side
from memlab.sources.tables import KeyPath
from memlab.sources.tables.paths import opened

ROLES: dict[Side, tuple[str, str]] = {"start": ("valid_from", "event"), "end": ("valid_to", "end")}


def old_copy_of(path: KeyPath, bound: KeyPath) -> KeyPath:
    """It lies beside the bound that took its place."""
    return (*bound[:-1], f"memlab_old_{path[-1]}")


def values_at(row: Row, paths: Sequence[KeyPath]) -> list[Any]:
    return [leaf(row[path]) for path in paths]


def leaf(value: Any) -> Any:
    """A field may be text in one row and, in another, the object that the new fields go into."""
    if type(value) is str and value[:1] != "{":
        return value or None
    is_object = isinstance(found := opened(value), dict) and "$date" not in found and "$bytes" not in found
    return None if is_object or is_blank(value) else value


def digest(row: Row, paths: Sequence[KeyPath]) -> str:
    return blake2b(msgspec.json.encode(values_at(row, paths), order="deterministic"), digest_size=8).hexdigest()


def digests(row: Row, header: Header) -> tuple[str, str]:
    return digest(row, header.text), digest(row, header.clocks)
