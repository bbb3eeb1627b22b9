"""Scorecards side by side, as plain text."""

from collections.abc import Mapping

from memlab.suite.metrics import Metric
from memlab.suite.scoring import UNSUPPORTED, Scorecard


def metrics_table(cards: Mapping[str, Scorecard]) -> str:
    """A row for each metric and a column for each system."""
    rows = [[metric.value, *(_cell(card, metric) for card in cards.values())] for metric in Metric]
    return _aligned([["metric", *cards], *rows])


def kinds_table(cards: Mapping[str, Scorecard]) -> str:
    """Current and historical accuracy, kept apart, for each kind of scenario."""
    state = (Metric.CURRENT_STATE, Metric.HISTORICAL_STATE)
    rows = [
        [kind, *(" / ".join(_cell(card, metric, kind) for metric in state) for card in cards.values())]
        for kind in next(iter(cards.values())).kinds(Metric.CURRENT_STATE)
    ]
    return _aligned([["current / historical", *cards], *rows])


def _cell(card: Scorecard, metric: Metric, kind: str | None = None) -> str:
    value = card.value(metric, kind)
    if value is None:
        return UNSUPPORTED
    # Rounding must not pass off a few failures as none, or a few passes.
    shown = min(max(value, 0.01), 0.99) if 0 < value < 1 else value
    return f"{shown:.2f}{'*' if card.tally(metric, kind).unsupported else ''}"


def _aligned(rows: list[list[str]]) -> str:
    first, *widths = (max(map(len, column)) for column in zip(*rows, strict=True))
    return "\n".join("  ".join([label.ljust(first), *map(str.rjust, cells, widths)]) for label, *cells in rows)
