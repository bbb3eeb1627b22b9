"""Columns of names that repeat, such as owners, as small numbers."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from memlab.sources.fields.survey import is_empty

Codes = NDArray[np.int32]


@dataclass(frozen=True)
class Labels:
    """`codes` are positions in `names`."""

    codes: Codes
    names: Sequence[str | None]

    @classmethod
    def of(cls, cells: Sequence[Any]) -> "Labels":
        try:
            distinct = dict.fromkeys(cells)
        except TypeError:
            return cls.of(list(map(_name, cells)))
        codes = dict(zip(distinct, range(len(distinct)), strict=True))
        return cls(np.fromiter(map(codes.__getitem__, cells), np.int32, len(cells)), names_in(list(distinct)))

    @classmethod
    def joined(cls, parts: Sequence["Labels"], size: int) -> "Labels":
        """With no parts, none of the `size` rows has a name."""
        if not parts:
            return cls(np.broadcast_to(np.int32(0), size), [None])
        codes: dict[str | None, int] = {}
        recoded = [
            np.array([codes.setdefault(n, len(codes)) for n in part.names], np.int32)[part.codes] for part in parts
        ]
        return cls(np.concatenate(recoded), list(codes))


def _name(cell: Any) -> str | None:
    if isinstance(cell, list | tuple):
        return ".".join(map(str, cell)) or None
    if is_empty(cell):
        return None
    return str(int(cell) if isinstance(cell, float) and cell.is_integer() else cell).strip() or None


def names_in(cells: Sequence[Any]) -> list[str | None]:
    return [cell.strip() or None if type(cell) is str else _name(cell) for cell in cells]
