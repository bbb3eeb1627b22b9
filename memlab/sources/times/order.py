"""Which of day and month comes first, as the cells of a file show it."""

import re
from collections.abc import Iterable

from memlab.sources.times.parts import LONGEST_SPELLING, tidied
from memlab.temporal import DateOrder

_DAY_AND_MONTH = re.compile(
    r"(?:^\W*(?:[^\W\d]+\.?,? )?|:\d\d(?: ?[apAP][mM])?,? )(\d\d?)([-/. ]) ?(\d\d?)[-/., ]{1,2}(?:\d\d){1,2}(?![\d:])"
)


def order_shown_by(cell: object) -> DateOrder | None:
    """The one day/month order that fits this cell, as 17/03/2026 fits only DMY."""
    parts = isinstance(cell, str) and _DAY_AND_MONTH.search(tidied(cell[:LONGEST_SPELLING]))
    return order_fitting(parts[1], parts[3]) if parts else None


def may_show_order(cell: object) -> bool:
    return isinstance(cell, str) and _DAY_AND_MONTH.search(cell, 0, LONGEST_SPELLING) is not None


def decide_date_order(cells: Iterable[object]) -> DateOrder | None:
    """The order of a whole file, from its first cell that shows one. No locale writes the month first with dots."""
    otherwise: DateOrder | None = None
    for cell in cells:
        if order := order_shown_by(cell):
            return order
        if isinstance(cell, str) and (parts := _DAY_AND_MONTH.search(cell, 0, LONGEST_SPELLING)) and parts[2] == ".":
            otherwise = "DMY"
    return otherwise


def order_fitting(first: str, second: str) -> DateOrder | None:
    if (int(first) > 12) == (int(second) > 12):
        return None
    return "DMY" if int(first) > 12 else "MDY"
