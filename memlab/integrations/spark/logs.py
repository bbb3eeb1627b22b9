"""Resolve: place each message in time, bring each owner's together, and read them in order."""

import pickle
from collections.abc import Iterable, Iterator, Mapping
from functools import partial
from itertools import islice, tee
from typing import Any

import pyarrow
from msgspec.structs import replace
from pyspark.sql import DataFrame, functions
from pyspark.sql.types import StructType

from memlab.errors import InputError
from memlab.extractor import language_named
from memlab.integrations.spark.frames import BOUND, column, numbered_records, position_and_json, record_of
from memlab.preprocess import read_in_order
from memlab.preprocess.rows import JSON, ORIGINAL, OUR_KEYS, rows_of
from memlab.sources.logs.habits import ROWS_SAMPLED
from memlab.sources.logs.in_memory import MessageReader, origin_shown_by
from memlab.sources.logs.log import origin_of
from memlab.sources.logs.rows import Layout
from memlab.sources.logs.transcript import Origin, Transcript

_ENDED = f"array<struct<id: string, span: array<int>, text: string, valid_to: string, end: {BOUND}, rule: string>>"
_RESOLVED = f"""id string, conversation string, speaker string, recorded_at string, text string, dated_text string,
    valid_from string, valid_to string, claims array<struct<
        span: array<int>, phrase: string, rule: string, tense: string, kind: string, status: string, asserted: boolean,
        valid_from: string, valid_to: string, start: {BOUND}, end: {BOUND}, scope: string, attached: boolean,
        unresolved: string, ends: {_ENDED}, likely_ends: {_ENDED}, corrects: {_ENDED}>>"""


def resolve(
    frame: DataFrame,
    *,
    tz: str | None = None,
    every_clause: bool = False,
    date_order: str | None = None,
    language: str | None = None,
    fields: Mapping[str, str] | None = None,
) -> DataFrame:
    """From a frame with one message a row to the rows of `memlab resolve`. Its other columns keep their types.

    A data frame has no order, so an owner's messages are followed in the order of their times.
    """
    origin = origin_of(tz, date_order, fields)
    layout = Layout.of(dict.fromkeys(frame.columns), origin.fields)
    named = [layout.names.get("text", "text"), *(layout.names[role] for role in origin.fields.keys() & layout.names)]
    if missing := [name for name in named if layout.nested.get(name, (name,))[0] not in frame.columns]:
        raise InputError(f"the data frame has no column {missing[0]!r}: name one with fields={{'text': 'NAME'}}")
    others = layout.others(frame.columns)
    kept = functions.struct(*map(column, others)) if others else functions.lit(0)
    rows = frame.select(*position_and_json(frame), kept.alias("kept"))
    origin = origin_shown_by([record_of(row.json) for row in rows.select("json").take(ROWS_SAMPLED)], origin)
    turns = StructType([rows.schema["position"], rows.schema["kept"]])
    turns = turns.add("owner", "string").add("said", "double").add("turn", "binary")
    lines = StructType([rows.schema["kept"]]).add("json", "string")
    resolved = (
        rows.mapInArrow(partial(_turns, origin=origin), turns)
        .repartition("owner")
        .sortWithinPartitions("owner", "said", "position")
        .mapInArrow(partial(_rows, every_clause=every_clause, language=language_named(language)), lines)
        .select(functions.from_json("json", _RESOLVED).alias("row"), "kept")
    )
    carried = {name: functions.col("kept").getField(name).alias(name) for name in others}
    clashing = [carried.pop(name) for name in others if name.lower() in OUR_KEYS]
    original = [functions.struct(*clashing).alias(ORIGINAL)] if clashing else []
    return resolved.select("row.*", *carried.values(), *original)


def _turns(batches: Iterable[Any], origin: Origin) -> Iterator[Any]:
    reader = MessageReader(Transcript(origin))
    for batch in batches:
        rows = enumerate(numbered_records(batch))
        said = [(row, replace(turn, extra=None)) for row, (n, record) in rows for turn in reader.read(record, n)]
        yield (
            batch.select(["position", "kept"])
            .take(pyarrow.array([row for row, _ in said], "int64"))
            .append_column("owner", pyarrow.array([repr(turn.owner) for _, turn in said], "string"))
            .append_column("said", pyarrow.array([t.recorded_at and t.recorded_at.timestamp() for _, t in said], "f8"))
            .append_column("turn", pyarrow.array([pickle.dumps(turn) for _, turn in said], "binary"))
        )


def _rows(batches: Iterable[Any], every_clause: bool, language: str | None) -> Iterator[Any]:
    batches, for_reading = tee(batches)
    turns = (pickle.loads(turn) for batch in for_reading for turn in batch["turn"].to_pylist())
    readings = read_in_order(turns, every_clause=every_clause, language=language)
    for batch in batches:
        read = list(islice(readings, len(batch)))
        rows = rows_of([turn for turn, _ in read], dict(enumerate(reading for _, reading in read)))
        yield batch.select(["kept"]).append_column("json", pyarrow.array(list(map(JSON.encode, rows)), "string"))
