"""What a worker makes of one batch of a store's rows."""

import pickle
from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import datetime, tzinfo
from typing import Any

from memlab.auditor.loading.labels import Labels, names_in
from memlab.auditor.loading.pages import Page, Texts
from memlab.auditor.loading.stamps import checksum, precision_of, read_stamps, stamp_of
from memlab.sources.fields.store_names import CLOCKS
from memlab.sources.fields.survey import Seen, is_empty
from memlab.sources.stores import Fields
from memlab.sources.tables import Batch, KeyPath
from memlab.sources.tables.paths import Columns, text_in
from memlab.sources.times.columns import Doubts, Times, read_times
from memlab.temporal import DateOrder
from memlab.temporal.numbers import OUR_EXPIRY, UNTIL

LONGEST_TEXT = 100_000
TIME_ROLES = (*CLOCKS, "valid_from", "valid_to")
NAME_ROLES = ("owner", "writer", "zone")
_STAMPED = ("message", "valid_from", "valid_to")


@dataclass(frozen=True)
class Plan:
    fields: Fields
    seen: Seen
    key: Sequence[str]
    order: DateOrder | None
    zone: tzinfo | None
    serial_origin: datetime
    with_text: bool


@dataclass
class Part:
    """`news` are fields that the plan has not seen. `stamps` are those that name another text than the row's own."""

    numbers: Sequence[int]
    news: list[tuple[KeyPath, list[Any]]]
    times: dict[str, Times] = field(default_factory=dict)
    doubts: list[tuple[KeyPath, Doubts]] = field(default_factory=list)
    labels: dict[str, Labels] = field(default_factory=dict)
    stamps: list[tuple[str, int, list[int]]] = field(default_factory=list)
    closed: list[int] = field(default_factory=list)
    page: tuple[bytes, Texts] | None = None
    textless: int = 0
    overlong: int = 0


def _first_filled(columns: Columns, paths: Sequence[KeyPath]) -> Sequence[Any]:
    cells = columns[paths[0]] if paths else ()
    for path in paths[1:]:
        cells = [other if is_empty(cell) else cell for cell, other in zip(cells, columns[path], strict=True)]
    return cells


def closing_labels(seen: Seen) -> list[KeyPath]:
    return [path for path in seen.filled if path[-1] in (UNTIL, OUR_EXPIRY)]


def read_batch(work: tuple[Plan, Batch]) -> Part:
    plan, batch = work
    columns, fields = batch.columns(), plan.fields
    part = Part(batch.numbers, list(plan.seen.news(columns)))
    for role in TIME_ROLES:
        for path in fields[role]:
            precisions = columns[precision_of(path)] if role not in CLOCKS else ()
            past = role in ("write", "updated", "message")
            times, doubts = read_times(columns[path], plan.order, plan.serial_origin, precisions, plan.zone, past)
            part.times[role] = part.times[role].otherwise(times) if role in part.times else times
            part.doubts.append((path, doubts))
            if role in _STAMPED and plan.with_text:
                part.stamps += [(role, *each) for each in read_stamps(columns[stamp_of(path)], times)]
    for path in closing_labels(plan.seen):
        part.closed += [at for at, cell in enumerate(columns[path]) if cell and not str(cell).startswith("9999")]
    for role in NAME_ROLES:
        if paths := fields[role] or (fields["speaker"] if role == "writer" else ()):
            part.labels[role] = Labels.of(_first_filled(columns, paths))
    if not fields["owner"] and (stand_ins := fields["conversation"][:1] + fields["speaker"][:1]):
        part.labels["owner"] = Labels.of(list(zip(*(columns[path] for path in stand_ins), strict=True)))
    if plan.with_text:
        cells = _first_filled(columns, fields["text"]) or [""] * columns.size
        texts = [cell if type(cell) is str else text_in(cell) for cell in cells]
        ids, turns = (names_in(_first_filled(columns, fields[role])) for role in ("id", "turn"))
        keys = [columns[(name,)] for name in plan.key]
        part.textless, part.overlong = texts.count(""), sum(map(LONGEST_TEXT.__lt__, map(len, texts)))
        part.stamps = [(role, at, sums) for role, at, sums in part.stamps if sums != [checksum(texts[at])]]
        part.page = pickle.dumps(Page(batch.numbers, ids, turns, keys)), Texts.of(texts)
    return part
