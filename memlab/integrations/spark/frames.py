"""A data frame's rows as records. They travel as JSON, since Spark gives Python timestamps in the executor's zone."""

from collections.abc import Iterator
from typing import Any

from pyspark.sql import Column, DataFrame, functions

from memlab.sources.tables import Record
from memlab.sources.tables.json_files import decode_json

BOUND = "struct<earliest: string, latest: string, precision: string, basis: string>"

_AS_JSON = {
    "ignoreNullFields": "false",
    "timeZone": "UTC",
    "timestampFormat": "yyyy-MM-dd'T'HH:mm:ss.SSSSSSXXX",
    "timestampNTZFormat": "yyyy-MM-dd'T'HH:mm:ss.SSSSSS",
}
_VECTORS = ("array<float>", "array<double>", "vector")


def column(name: str) -> Column:
    return functions.col("`" + name.replace("`", "``") + "`")


def position_and_json(frame: DataFrame) -> list[Column]:
    """Vectors are left behind, since they would be most of the bytes."""
    row = functions.struct(*(column(name) for name, kind in frame.dtypes if kind not in _VECTORS))
    position = functions.monotonically_increasing_id() + 1
    return [position.alias("position"), functions.to_json(row, _AS_JSON).alias("json")]


def record_of(json: str) -> Record:
    return dict(decode_json(json.encode(), "the data frame"))


def numbered_records(batch: Any) -> Iterator[tuple[int, Record]]:
    """From an Arrow batch with the columns of `position_and_json`."""
    return zip(batch["position"].to_pylist(), map(record_of, batch["json"].to_pylist()), strict=True)
