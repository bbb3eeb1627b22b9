"""The tables in a LanceDB folder."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

from memlab.errors import InputError, MissingExtra
from memlab.sources.stores.live.base import PAGE_ROWS, Key, LiveTable
from memlab.sources.tables import Record
from memlab.sources.tables.parquet import cells_of


@dataclass(kw_only=True)
class LanceTable(LiveTable):
    """`path` is its own folder. It is read as it was when it was opened, until rows are asked for by key."""

    path: Path
    kind: str = "lancedb"
    key: Sequence[str] = ("id",)

    @contextmanager
    def errors(self) -> Iterator[None]:
        try:
            yield
        except (OSError, RuntimeError, ValueError) as error:
            raise InputError(f"{self.label}: LanceDB says: {' '.join(str(error).split())[:300]}") from None

    @cached_property
    def table(self) -> Any:
        try:
            import lancedb
        except ImportError:
            raise MissingExtra(f"{self.where} is a LanceDB folder, which", "lancedb") from None
        with self.errors():
            return lancedb.connect(self.path.parent).open_table(self.path.stem)

    @cached_property
    def types(self) -> dict[str, Any]:
        return {each.name: each.type for each in self.table.schema if not _is_an_embedding(each.type)}

    def size(self) -> int:
        table = self.table
        with self.errors():
            return int(table.count_rows())

    def pages(self) -> Iterator[Sequence[Record]]:
        return self._read(self.table.search())

    def having(self, keys: Sequence[Key]) -> Sequence[Record]:
        table = self.table
        with self.errors():
            table.checkout_latest()
        query = table.search().where(f"id IN ({', '.join(literal(id) for [id] in keys)})")
        return [record for page in self._read(query) for record in page]

    def _read(self, query: Any) -> Iterator[Sequence[Record]]:
        names = list(self.types)
        with self.errors():
            for batch in query.select(names).limit(None).to_batches(PAGE_ROWS):
                rows = zip(*(cells_of(batch[name]) for name in names), strict=True)
                yield [dict(zip(names, row, strict=True)) for row in rows]


def _is_an_embedding(type: Any) -> bool:
    from pyarrow.types import is_fixed_size_list, is_floating

    inner = getattr(type, "value_type", None)
    return inner is not None and (is_fixed_size_list(type) or is_floating(inner) or _is_an_embedding(inner))


def literal(value: object) -> str:
    return str(value) if isinstance(value, int | float) else "'" + str(value).replace("'", "''") + "'"


def lance_tables(folder: Path, deepest: int) -> list[LanceTable]:
    """The folder itself if it is a table, or else the tables that lie nearest below it."""
    if (folder / "_versions").is_dir() and (path := folder.resolve()).suffix == ".lance":
        return [LanceTable(where=str(folder), name=path.stem, path=path)]
    for depth in range(deepest + 1):
        if found := sorted(each.parent for each in folder.glob("*/" * depth + "*.lance/_versions")):
            together = len({path.parent for path in found}) == 1
            names = [path.stem if together else path.relative_to(folder).with_suffix("").as_posix() for path in found]
            return [
                LanceTable(where=str(folder), name=name, path=path.resolve())
                for name, path in zip(names, found, strict=True)
            ]
    return []
