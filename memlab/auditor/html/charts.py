"""Where the marks of the page's charts go, in percent. `charts.html` draws them, at a size that no store can swell."""

from calendar import month_abbr
from collections.abc import Iterator
from datetime import date
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from memlab.auditor.clocks.copies import Copy
from memlab.auditor.report.all_rows import Results
from memlab.temporal.micros import DAY, EPOCH

Days = NDArray[np.float64]
Limits = tuple[float, float]

MOST_MARKS = 1000
MOST_LINKS = 60
MOST_TICKS = 6
GRID = 160, 100
SHADES = 4

_SPANS = {"under a day": 0, "1 day": 1, "2–7 days": 7, "8–31 days": 31, "1–12 months": 366, "over a year": np.inf}
_TICK_STEPS = {"D": (1, 2, 7, 14), "M": (1, 2, 3, 6), "Y": (1, 2, 5, 10, 20, 50, 100, 200, 500, 1000, 2000)}


class Scatter(NamedTuple):
    """`shown` counts each series' rows. A mark is (x, y, shape). A crowd has cells instead: a list for each shade."""

    shown: dict[str, int]
    beyond_the_edge: int
    x_ticks: dict[float, str]
    y_ticks: dict[float, str]
    diagonal: list[float]
    links: list[list[float]]
    marks: dict[str, list[tuple[float, float, str]]]
    cells: dict[str, list[list[list[int]]]]


class Bar(NamedTuple):
    label: str
    late: int
    early: int

    @property
    def total(self) -> int:
        return self.late + self.early


def clocks(results: Results) -> Scatter | None:
    """Event time against write time, both in days since 1970."""
    rows = results.rows
    write = rows.write.otherwise(rows.message).otherwise(rows.updated)
    written, stored = write.micros / DAY, rows.event.micros / DAY
    both, wrong = write.known & rows.event.known, results.with_verdict("contradicted")
    copied = results.copies != Copy.NONE
    series = {"derived": both & ~copied & ~wrong, "copied": both & copied & ~wrong, "contradicted": both & wrong}
    points = {name: (written[chosen], stored[chosen]) for name, chosen in series.items()}
    said = stored
    if results.readings is not None:
        marks = results.readings.marks
        said = np.where(wrong, stored - marks["days_off"], marks["first_day"] - EPOCH.toordinal())
        dated = write.known & (_measured(results) | (results.with_verdict("unstored") & (marks["first_day"] > 0)))
        points["text"] = written[dated], said[dated]
    points = {name: pair for name, pair in points.items() if len(pair[0])}
    if not points:
        return None
    crowded = sum(len(x) for x, _ in points.values()) > MOST_MARKS
    if crowded and both.any():
        # In a crowd, a few contradicted rows would hide all the others in their cell.
        series = {"derived": both & ~copied, "copied": both & copied}
        points = {name: (written[chosen], stored[chosen]) for name, chosen in series.items() if chosen.any()}
    across, up = _limits(*(np.concatenate(column) for column in zip(*points.values(), strict=True)))
    # The vertical axis runs from the top.
    down = up[1], up[0]
    linked = series.get("contradicted", np.zeros_like(both))
    links = np.column_stack([place(written[linked], across), place(stored[linked], down), place(said[linked], down)])
    return Scatter(
        shown={name: len(x) for name, (x, _) in points.items()},
        beyond_the_edge=sum(int((_outside(x, across) | _outside(y, up)).sum()) for x, y in points.values()),
        x_ticks=ticks(across),
        y_ticks=ticks(down),
        diagonal=place(np.array(across), down).tolist(),
        links=[] if crowded or len(links) > MOST_LINKS else links.tolist(),
        marks={} if crowded else {name: list(_marks(x, y, across, down)) for name, (x, y) in points.items()},
        cells={name: _cells(place(x, across), place(y, down)) for name, (x, y) in points.items() if crowded},
    )


def _limits(written: Days, events: Days) -> tuple[Limits, Limits]:
    """A few far-off times, such as a birth, must not flatten the diagonal."""
    first, last = np.quantile(written, [0.001, 0.999], method="nearest").tolist()
    earliest, latest = np.quantile(events, [0.25, 0.75], method="nearest").tolist()
    reach = max(last - first, latest - earliest, 4)
    low = max(min(events.min(), first), min(first, earliest) - 0.75 * reach)
    high = min(max(events.max(), last), max(last, latest) + 0.75 * reach)
    return padded(first, last), padded(low, high)


def padded(low: float, high: float) -> Limits:
    margin = max(0.04 * (high - low), 2)
    return low - margin, high + margin


def _outside(days: Days, limits: Limits) -> NDArray[np.bool_]:
    return (days < limits[0]) | (days > limits[1])


def place(days: Days, limits: Limits) -> Days:
    return np.clip(100 * (days - limits[0]) / (limits[1] - limits[0]), 0, 100).round(2)


def _marks(x: Days, y: Days, across: Limits, down: Limits) -> Iterator[tuple[float, float, str]]:
    shapes = np.select([y > down[0], y < down[1]], ["above", "below"], "dot")
    return zip(place(x, across).tolist(), place(y, down).tolist(), shapes.tolist(), strict=True)


def _cells(x: Days, y: Days) -> list[list[list[int]]]:
    """Each cell of a fine grid that holds any row is coloured, more strongly where it holds more."""
    counts = np.histogram2d(x, y, GRID, [(0, 100), (0, 100)])[0]
    shades = np.ceil(np.log1p(counts) / np.log1p(counts.max()) * SHADES)
    return [np.argwhere(shades == shade + 1).tolist() for shade in range(SHADES)]


def ticks(limits: Limits) -> dict[float, str]:
    """The places and labels of round dates, at the finest step that gives few enough."""
    earliest, latest = (day.toordinal() - EPOCH.toordinal() for day in (date.min, date.max))
    first, last = np.clip(sorted(limits), earliest, latest).astype(int).astype("datetime64[D]")
    for unit, steps in _TICK_STEPS.items():
        start, stop = (day.astype(f"datetime64[{unit}]").astype(int) for day in (first, last))
        if step := next((step for step in steps if stop - start <= step * MOST_TICKS), 0):
            break
    zero = EPOCH.year * (unit == "Y")
    days = np.arange(start + step - (start + zero) % step, stop + 1, step).astype(f"datetime64[{unit}]").astype("M8[D]")
    labels = [f"{day.day} {month_abbr[day.month]} {day.year}".split()["DMY".index(unit) :] for day in days.tolist()]
    return dict(zip(place(days.astype(np.float64), limits).tolist(), map(" ".join, labels), strict=True))


def _measured(results: Results) -> NDArray[np.bool_]:
    """The contradicted rows whose text gives a date. One whose date has outlived its words may have none."""
    wrong = results.with_verdict("contradicted")
    if results.readings is not None:
        outlived = list(results.readings.outlived)
        wrong[outlived] &= results.readings.marks["days_off"][outlived] != 0
    return wrong


def days_off(results: Results) -> list[Bar]:
    """How far the contradicted rows are from their own text."""
    if results.readings is None or not (wrong := _measured(results)).any():
        return []
    days = results.readings.marks["days_off"][wrong]
    spans = np.searchsorted(list(_SPANS.values()), np.abs(days))
    late, early = (np.bincount(spans[side], minlength=len(_SPANS)).tolist() for side in (days >= 0, days < 0))
    return list(map(Bar, _SPANS, late, early))[0 if late[0] else 1 :]
