"""The page's charts, as SVG. They hold none of the users' text, and their size does not grow with the store."""

import io
from base64 import b64encode
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC
from typing import TYPE_CHECKING, NamedTuple

import numpy as np
from numpy.typing import NDArray

from memlab.auditor.clocks.copies import Copy
from memlab.auditor.report.all_rows import Results
from memlab.temporal.micros import DAY, EPOCH

if TYPE_CHECKING:
    from matplotlib.axes import Axes

Days = NDArray[np.float64]

COLOURS = {"copied": "#e3a127", "derived": "#2b7bba", "contradicted": "#c42f3e", "text": "#1d2733", "early": "#e79aa1"}
MOST_MARKS = 1000
MOST_LINKS = 60

_GRID = 120, 200
_MUTED, _RULE = "#5b6675", "#e6e9ee"
_SPANS = {"under a day": 0, "1 day": 1, "2–7 days": 7, "8–31 days": 31, "1–12 months": 366, "over a year": np.inf}
_STYLE = {
    "svg.fonttype": "none",
    "svg.hashsalt": "memlab",
    "font.size": 9.5,
    "font.sans-serif": ["Helvetica", "Arial", "Liberation Sans", "DejaVu Sans"],
    "axes.edgecolor": _RULE,
    "axes.axisbelow": True,
    "grid.color": _RULE,
    **dict.fromkeys(("text.color", "axes.labelcolor", "xtick.color", "ytick.color"), _MUTED),
    **dict.fromkeys(("xtick.major.size", "ytick.major.size"), 0),
    **dict.fromkeys(("xtick.major.pad", "ytick.major.pad"), 7),
    **dict.fromkeys(("axes.spines.top", "axes.spines.right", "legend.frameon"), False),
}


class Chart(NamedTuple):
    """`shown` counts the rows in each series."""

    address: str
    shown: dict[str, int]
    beyond_the_edge: int = 0


@contextmanager
def _axes(width: float, height: float) -> Iterator["Axes"]:
    from matplotlib import style
    from matplotlib.figure import Figure

    with style.context(["default", _STYLE]):
        yield Figure((width, height), layout="constrained").subplots()


def _address(axes: "Axes") -> str:
    image, figure = io.BytesIO(), axes.get_figure(root=True)
    if figure is not None:
        figure.savefig(image, format="svg", transparent=True, metadata={"Date": None, "Creator": None})
    return f"data:image/svg+xml;base64,{b64encode(image.getvalue()).decode()}"


def clocks(results: Results) -> Chart | None:
    """Event time against write time. Times are in days since 1970, as matplotlib counts them."""
    from matplotlib.dates import AutoDateFormatter, AutoDateLocator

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
        dated = write.known & (wrong | (results.with_verdict("unstored") & (marks["first_day"] > 0)))
        points["text"] = written[dated], said[dated]
    points = {name: pair for name, pair in points.items() if len(pair[0])}
    if not points:
        return None
    crowded = sum(len(x) for x, _ in points.values()) > MOST_MARKS
    if crowded and both.any():
        # In a bulk_jobs, a few contradicted rows would hide all the others in their cell.
        series = {"derived": both & ~copied, "copied": both & copied}
        points = {name: (written[chosen], stored[chosen]) for name, chosen in series.items() if chosen.any()}
    across, up = _limits(*(np.concatenate(column) for column in zip(*points.values(), strict=True)))
    with _axes(6.5, 3.9) as axes:
        axes.plot(across, across, color=_MUTED, linewidth=0.7, linestyle=(0, (4, 3)), zorder=1)
        if not crowded and np.count_nonzero(linked := series["contradicted"]) <= MOST_LINKS:
            tops, bottoms = (np.clip(days[linked], *up) for days in (stored, said))
            axes.vlines(
                np.clip(written[linked], *across), tops, bottoms, COLOURS["contradicted"], lw=0.8, alpha=0.5, zorder=1
            )
        for name, (x, y) in points.items():
            _mark(axes, name, x, y, across, up, crowded=crowded)
        for axis in (axes.xaxis, axes.yaxis):
            ticks = AutoDateLocator(UTC, minticks=3, maxticks=8)  # type: ignore[no-untyped-call]
            labels = AutoDateFormatter(ticks, UTC)  # type: ignore[no-untyped-call]
            labels.scaled = {1 / 24: "%d %b %H:%M", 1: "%d %b %Y", 30: "%b %Y", 365: "%Y", np.inf: "%Y"}
            axis.set_major_locator(ticks)
            axis.set_major_formatter(labels)
        axes.set(xlim=across, ylim=up, xlabel="written to the store", ylabel="event time")
        axes.grid()
        beyond = sum(int(np.count_nonzero(_outside(x, across) | _outside(y, up))) for x, y in points.values())
        return Chart(_address(axes), {name: len(x) for name, (x, _) in points.items()}, beyond)


def _limits(written: Days, events: Days) -> tuple[tuple[float, float], tuple[float, float]]:
    """A few far-off times, such as a birth, must not flatten the diagonal."""
    first, last = np.quantile(written, [0.001, 0.999], method="nearest").tolist()
    earliest, latest = np.quantile(events, [0.25, 0.75], method="nearest").tolist()
    reach = max(last - first, latest - earliest, 4)
    low = max(min(events.min(), first), min(first, earliest) - 0.75 * reach)
    high = min(max(events.max(), last), max(last, latest) + 0.75 * reach)
    return _padded(first, last), _padded(low, high)


def _padded(low: float, high: float) -> tuple[float, float]:
    margin = max(0.04 * (high - low), 2)
    # matplotlib's dates end where Python's do, and it looks past the edge for a tick.
    return max(low - margin, -680_000), min(max(high, -679_000) + margin, 2_500_000)


def _outside(days: Days, limits: tuple[float, float]) -> NDArray[np.bool_]:
    return (days < limits[0]) | (days > limits[1])


def _mark(
    axes: "Axes", name: str, x: Days, y: Days, across: tuple[float, float], up: tuple[float, float], *, crowded: bool
) -> None:
    from matplotlib.colors import to_rgba

    colour, inside_x, inside_y = COLOURS[name], np.clip(x, *across), np.clip(y, *up)
    if crowded:
        # Each cell of a fine grid that holds any row is coloured, more strongly where it holds more.
        counts = np.histogram2d(inside_y, inside_x, _GRID, [up, across])[0]
        image = np.full((*_GRID, 4), to_rgba(colour))
        image[..., 3] = (counts > 0) * (0.25 + 0.75 * np.log1p(counts) / np.log1p(counts.max()))
        axes.imshow(image, extent=(*across, *up), origin="lower", aspect="auto", interpolation="none", zorder=2)
        return
    face, edge = ("white", colour) if name == "text" else (colour, "white")
    for marker, chosen in (("o", y == inside_y), ("v", y < inside_y), ("^", y > inside_y)):
        axes.scatter(
            inside_x[chosen],
            inside_y[chosen],
            s=48 if name == "text" else 40,
            marker=marker,
            facecolors=face,
            edgecolors=edge,
            linewidths=1 if name == "text" else 0.5,
            clip_on=False,
            zorder=2 if name == "text" else 3,
        )


def days_off(results: Results) -> Chart | None:
    """How far the contradicted rows are from their own text."""
    if results.readings is None or not (wrong := results.with_verdict("contradicted")).any():
        return None
    days = results.readings.marks["days_off"][wrong]
    spans = np.searchsorted(list(_SPANS.values()), np.abs(days))
    late, early = (np.bincount(spans[side], minlength=len(_SPANS)) for side in (days >= 0, days < 0))
    first = 0 if late[0] else 1
    names, late, early = list(_SPANS)[first:], late[first:], early[first:]
    with _axes(3.7, 3.9) as axes:
        axes.barh(names, late, 0.6, color=COLOURS["contradicted"])
        bars = axes.barh(names, early, 0.6, left=late, color=COLOURS["early"])
        axes.bar_label(bars, [f"{count:,}" for count in late + early], padding=4, color=COLOURS["text"])
        axes.set(xticks=[], xlim=(0, 1.25 * (late + early).max()))
        axes.spines["bottom"].set_visible(False)
        axes.invert_yaxis()
        return Chart(_address(axes), {"late": int(late.sum()), "early": int(early.sum())})
