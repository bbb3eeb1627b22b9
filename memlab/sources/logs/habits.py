"""What a log's timestamps show when taken together: the order of day and month, and whose offsets they carry."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import datetime, timedelta
from typing import Any

from memlab.errors import InputError
from memlab.sources.logs.transcript import Origin, Transcript
from memlab.sources.times.cells import read_time
from memlab.sources.times.order import decide_date_order, may_show_order

ROWS_SAMPLED = 200
SUMMER_TIME = timedelta(hours=1)


class TimeCells(Transcript):
    """A dry run, which notes the time cell of each message and reads none."""

    def __init__(self, origin: Origin) -> None:
        super().__init__(origin)
        self.cells: list[object] = []

    def add(self, id: str, text: str, time: object, *_: Any, **__: Any) -> None:
        self.cells.append(time)


def with_habits(origin: Origin, first: Sequence[object], every: Iterable[object]) -> Origin:
    """`every` time cell is searched only where the `first` have dates such as 03/04/2026."""
    if origin.date_order is None and any(map(may_show_order, first)):
        origin = replace(origin, date_order=decide_date_order(every))
    if origin.zone is not None and not origin.offsets_vary:
        offsets = {offset for cell in first if (offset := _offset(cell)) is not None}
        if offsets and max(offsets) - min(offsets) > SUMMER_TIME:
            origin = replace(origin, offsets_vary=True)
    return origin


def _offset(cell: object) -> timedelta | None:
    with suppress(InputError):
        if isinstance(time := read_time(cell), datetime):
            return time.utcoffset()
    return None
