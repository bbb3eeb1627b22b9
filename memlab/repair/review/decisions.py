"""What a reviewer has decided in a spreadsheet, as a plan in JSON Lines again.

A spreadsheet spells every date its own way on saving, so a date counts as corrected only if it names another time.
"""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, suppress
from datetime import UTC, datetime
from pathlib import Path
from typing import Any, BinaryIO, NamedTuple, cast, get_args

import msgspec

from memlab.errors import InputError
from memlab.repair.cells import day_of
from memlab.repair.plan_file import EXPIRY, Change, Entry, Header, check_format, problems_in
from memlab.repair.review.sheet import Packed
from memlab.sources.stores.locations import tables_at
from memlab.sources.tables import Table
from memlab.sources.times.cells import Time, UnreadableTime, as_instant, read_time
from memlab.sources.times.order import decide_date_order
from memlab.temporal import DateOrder, Precision
from memlab.temporal.bound import WITHIN_A_DAY
from memlab.temporal.numbers import UNTIL

DECLINED = "the reviewer left it out"

_NEEDED = ("write", "date", "memlab plan")
_WRITES = dict.fromkeys(("yes", "y", "true", "1", "x"), True) | dict.fromkeys(("no", "n", "false", "0", ""), False)
_ORDERS: tuple[DateOrder, DateOrder] = ("DMY", "MDY")


class _Row(NamedTuple):
    place: str
    cells: dict[str, Any]
    packed: Packed


def read_sheet(path: Path, plan: BinaryIO) -> bool:
    """Write the plan that the sheet stands for. False where it has no rows."""
    with ExitStack() as stack:
        table = _plan_table(path, tables_at(str(path), stack)[1])
        order = _date_order(table)
        header: Header | None = None
        entries: dict[int, tuple[Entry, str]] = {}
        decided: set[tuple[int, str | None]] = set()
        for row in _rows(table):
            number, side = row.packed.number, row.packed.side
            if (header := header or row.packed.header) != row.packed.header:
                raise InputError(f"{row.place} comes from another plan: apply each plan by itself")
            if (number, side) in decided:
                raise InputError(f"{row.place} repeats an earlier row: delete one of the two")
            decided.add((number, side))
            entry, _ = entries.get(number) or (row.packed.entry, "")
            entries[number] = entry, row.place
            _decide(entry, row, order, table.serial_origin)
    if header is None:
        return False
    check_format(header.memlab_plan, str(path))
    plan.write(msgspec.json.encode(header) + b"\n")
    for number, (entry, place) in sorted(entries.items()):
        for side, change in entry.changes().items():
            change.held = None if (number, side) in decided else DECLINED
        if problem := next(problems_in(entry, header), None):
            raise InputError(f"{place}: {problem}")
        plan.write(msgspec.json.encode(entry) + b"\n")
    return True


def _name(column: str) -> str:
    return " ".join(column.lower().replace("_", " ").split())


def _plan_table(path: Path, tables: Sequence[Table]) -> Table:
    plans = [table for table in tables if "memlab plan" in map(_name, table.columns)]
    if not plans:
        raise InputError(
            f"{path} is not a repair plan: keep the line or the columns that `memlab repair -o` began it with"
        )
    if len(plans) > 1:
        raise InputError(f"{path} has a plan on more than one sheet: delete all but the one to use")
    if missing := next((name for name in _NEEDED if name not in map(_name, plans[0].columns)), None):
        raise InputError(f"{plans[0].label} has lost its column {missing!r}: put it back, or make the plan again")
    return plans[0]


def _rows(table: Table) -> Iterator[_Row]:
    for number, record in table.rows():
        cells = {_name(name): cell for name, cell in record.items()}
        if (packed := Packed.of(cells["memlab plan"])) is None or packed.side not in (None, *packed.entry.proposals()):
            problem = "its cell under 'memlab plan' is missing or damaged"
            raise InputError(f"{table.place(number)}: {problem}: delete the row, or make the plan again")
        yield _Row(table.place(number), cells, packed)


def _date_order(table: Table) -> DateOrder | None:
    """That in which the dates read as the plan wrote them, else that which some date shows."""
    votes, shown = Counter[DateOrder](), None
    for row in _rows(table):
        change = row.packed.entry.proposals()[row.packed.side] if row.packed.side else None
        for name, planned in (("date", change.new), ("said on", change.anchor)) if change else ():
            cell = row.cells.get(name)
            shown = shown or decide_date_order([cell])
            if planned and isinstance(cell, str) and not cell.startswith(str(planned.year)):
                fitting = [order for order in _ORDERS if _is_planned(cell, order, table.serial_origin, planned)]
                votes.update(fitting if len(fitting) == 1 else ())
    if votes["DMY"] != votes["MDY"]:
        return votes.most_common(1)[0][0]
    return shown


def _is_planned(cell: Any, order: DateOrder | None, origin: datetime, planned: datetime) -> bool:
    """Excel may have cut the century, the seconds or the whole time of day."""
    with suppress(UnreadableTime):
        if time := read_time(cell, order, origin):
            day, years = day_of(time), 100 if isinstance(cell, str) and not re.search(r"\d{4}", cell) else 10_000
            is_the_day = (day.month, day.day, day.year % years) == (planned.month, planned.day, planned.year % years)
            return is_the_day and (not _has_a_clock(time) or f"{time:%H%M}" == f"{planned:%H%M}")
    return False


def _has_a_clock(time: Time) -> bool:
    return isinstance(time, datetime) and bool(time.hour or time.minute)


def _decide(entry: Entry, row: _Row, order: DateOrder | None, origin: datetime) -> None:
    answer = str(row.cells["write"]).strip().lower()
    if (writes := _WRITES.get(answer)) is None:
        raise InputError(f"{row.place}, column write: {answer[:40]!r} is neither yes nor no")
    if row.packed.side is None:
        if entry.place:
            entry.place.always = writes
        return
    change = entry.proposals()[row.packed.side]
    if not writes:
        change.held = change.held or DECLINED
        return
    try:
        _take_the_date(change, row.cells, order, origin)
    except UnreadableTime as error:
        problem = str(error).replace("pass --date-order DMY or MDY", "write it as, for example, 3 Dec 2025")
        raise InputError(f"{row.place}, column date: {problem}") from None
    labels = [path[-1] for path in entry.place.labels] if entry.place else []
    needs_no_date = change.ended_by and (UNTIL in labels or EXPIRY in labels)
    if change.new is None and change.held and not needs_no_date:
        raise InputError(f"{row.place}, column date: it has no date to write: give it one, or put no under write")
    change.held = None


def _take_the_date(change: Change, cells: dict[str, Any], order: DateOrder | None, origin: datetime) -> None:
    precision = str(cells.get("precision", "")).strip().lower() or change.precision
    if precision not in get_args(Precision):
        raise UnreadableTime(f"{precision[:40]!r} is no precision: write day, week, month or year")
    if not (change.new and _is_planned(cells["date"], order, origin, change.new)):
        if (time := read_time(cells["date"], order, origin)) is None:
            if change.new:
                raise UnreadableTime("it is empty: give it a date, or put no under write")
            return
        if precision == change.precision or (_has_a_clock(time) and precision not in WITHIN_A_DAY):
            precision = "minute" if _has_a_clock(time) else "day"
        model = change.new or change.anchor
        change.new = as_instant(time, model.tzinfo if model and model.tzinfo else UTC)
    change.precision = cast(Precision, precision)
