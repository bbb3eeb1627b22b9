"""A shortcut for the commonest large log: rows that all have the same keys and plain cells, read a column at a time.

It gives what `rows.reader` gives, and declines any batch that has something to leave out, convert or report.
"""

from collections.abc import Mapping, Sequence
from datetime import UTC, datetime
from itertools import repeat
from operator import attrgetter, itemgetter
from typing import Any

from memlab.errors import InputError
from memlab.sources.logs.content import THINKING
from memlab.sources.logs.rows import Layout, label
from memlab.sources.logs.transcript import LONGEST_MESSAGE, Origin
from memlab.sources.tables import Batch
from memlab.sources.tables.table import Grid
from memlab.sources.times.cells import ORDINARY_YEARS
from memlab.temporal import Turn
from memlab.temporal.calendar import UNKNOWN_ZONE

Cells = Sequence[Any]


def columns_of(batch: Batch) -> Mapping[str, Cells] | None:
    """None unless there are rows, and all have the same keys."""
    if isinstance(batch, Grid):
        return dict(zip(batch.header, zip(*batch.rows, strict=True), strict=False))
    records = batch.records()
    if len(set(map(len, records))) != 1:
        return None
    try:
        return {key: list(map(itemgetter(key), records)) for key in records[0]}
    except KeyError:
        return None


def turns_in(columns: Mapping[str, Cells], numbers: Sequence[int], layout: Layout, origin: Origin) -> list[Turn] | None:
    names = layout.names
    if (
        layout.nested
        or "clock" in names
        or "zone" in names
        or not columns.keys() >= {names.get("text"), *names.values()}
    ):
        return None

    def column(role: str) -> Cells:
        return columns[names[role]] if role in names else [None] * len(numbers)

    try:
        texts = list(map(str.strip, column("text")))
        if not all(texts) or max(map(len, texts)) > LONGEST_MESSAGE:
            return None
        if "role" in names and (
            any(map(layout.silence_of, set(column("role")))) or any(map(str.startswith, texts, repeat(THINKING)))
        ):
            return None
        times, zones_known = _placed(column("write"), names.get("write", ""), origin)
        ids, conversations = _ids(column("id")), _ids(column("conversation"))
        speakers, users = _labels(column("speaker")), _labels(column("owner"))
    except (TypeError, InputError):
        return None
    if origin.zone and not all(times):
        return None  # such a turn carries the zone itself
    own_ids = list(map(bool, ids))
    if not all(own_ids):
        ids = [id or f"{origin.id_prefix}{number}" for id, number in zip(ids, numbers, strict=True)]
    if not all(conversations):
        conversations = [conversation or origin.conversation for conversation in conversations]
    extras: Cells = [None] * len(numbers)
    if others := layout.others(columns):
        extras = list(map(dict, map(zip, repeat(others), zip(*map(columns.get, others), strict=True))))
    orders = repeat(origin.date_order)
    return list(map(Turn, ids, texts, times, conversations, speakers, users, zones_known, extras, own_ids, orders))


def _ids(cells: Cells) -> Cells:
    kinds = set(map(type, cells))
    if kinds == {int}:
        return list(map(str, cells))
    return cells if kinds <= {str, type(None)} else [cell if type(cell) is str else label(cell) for cell in cells]


def _labels(cells: Cells) -> Cells:
    """For a column of few values."""
    labels = {cell: label(cell) for cell in set(cells)}
    return cells if all(cell == name for cell, name in labels.items()) else list(map(label, cells))


def _placed(cells: Cells, field: str, origin: Origin) -> tuple[Cells, Cells]:
    """`Origin.placed` for each cell."""
    try:
        times = list(map(datetime.fromisoformat, cells))
    except (TypeError, ValueError):
        times = []
    zones = set(map(attrgetter("tzinfo"), times))
    if times and None not in zones and cells[0][4] == "-" and set(map(attrgetter("year"), times)) <= ORDINARY_YEARS:
        zone, is_given = origin.zone or UNKNOWN_ZONE, origin.zone is not None
        own = zones - {UTC} if origin.offsets_vary or not is_given else set()
        local = [time if time.tzinfo in own else time.astimezone(zone) for time in times]
        return local, [is_given or time.tzinfo in own for time in times]
    placed, zones_known = zip(*map(origin.placed, cells, repeat(field)), strict=True)
    return placed, zones_known
