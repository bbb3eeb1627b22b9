"""Parquet files."""

from collections.abc import Collection, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

from memlab.errors import InputError, MissingExtra
from memlab.sources.tables.table import BATCH_ROWS, Batch, Grid, Opener, Table, numbered


@contextmanager
def _parquet_file(where: str, opener: Opener) -> Iterator[Any]:
    try:
        import pyarrow
        from pyarrow.parquet import ParquetFile
    except ImportError:
        raise MissingExtra(f"{where} is Parquet, which", "parquet") from None
    try:
        with opener() as stream:
            yield ParquetFile(stream, buffer_size=2**20, pre_buffer=False)
    except (pyarrow.ArrowException, OSError, UnicodeError, OverflowError) as error:
        raise InputError(f"{where} cannot be read as Parquet: {error}") from None


def cells_of(column: Any) -> Any:
    import pyarrow

    # As ISO text, times keep their zone or lack of one, and nanoseconds need no pandas.
    return (column.cast("string") if pyarrow.types.is_timestamp(column.type) else column).to_pylist()


@dataclass(kw_only=True)
class ParquetTable(Table):
    open: Opener

    def batches(self, only: Collection[str] | None = None) -> Iterator[Batch]:
        names = [name for name in self.columns if only is None or name in only]
        with _parquet_file(self.where, self.open) as file:
            for numbers, batch in numbered(file.iter_batches(BATCH_ROWS, columns=names, use_threads=False)):
                self.done = (numbers.stop - 1) / max(1, file.metadata.num_rows)
                yield Grid(numbers, names, list(zip(*map(cells_of, batch.columns), strict=True)))  # type: ignore[attr-defined]


def parquet_table(where: str, opener: Opener) -> Table:
    with _parquet_file(where, opener) as file:
        return ParquetTable(kind="parquet", where=where, columns=file.schema_arrow.names, open=opener)
