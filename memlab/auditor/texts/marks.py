"""What a row's text is judged against, and the mark that its judgement leaves, as arrays for many rows."""

from dataclasses import dataclass
from datetime import datetime
from typing import Any

import numpy as np
from numpy.typing import NDArray

from memlab.auditor.clocks.copies import End, Kinds
from memlab.auditor.clocks.time_said import Anchors
from memlab.auditor.loading.columns import Loaded
from memlab.auditor.texts.judgement import DOUBTS, VERDICTS, Judgement, RowContext
from memlab.sources.times.columns import Ints, Mask, Times
from memlab.temporal.calendar import wall_clock
from memlab.temporal.micros import micros_of

Marks = NDArray[np.void]
# `first_day` and `last_day` are the ordinals of the window in which the text puts the fact; 0 where it gives none.
# A row that `lapses` does so when it is `due`, and one that also `closes` is over then.
# A `loose` row has a date that may not be its own.
MARK = np.dtype(
    [(name, np.int8) for name in ("verdict", "doubt")]
    + [(name, np.bool_) for name in ("states_a_time", "confirmed", "over", "wrong_end")]
    + [(name, np.int32) for name in ("days_off", "first_day", "last_day")]
    + [("lapses", np.bool_), ("closes", np.bool_), ("due", np.int64), ("loose", np.bool_)]
)


@dataclass(frozen=True)
class ContextColumns:
    """What `RowContext` holds, for many rows."""

    anchors: Anchors
    event: Times
    end: Times
    copies: Kinds
    ends: Kinds
    start_unknown: Mask
    write: Times

    @classmethod
    def of(cls, rows: Loaded, anchors: Anchors, copies: Kinds, ends: Kinds) -> "ContextColumns":
        return cls(anchors, rows.event, rows.end, copies, ends, rows.start_unknown, rows.write)

    def __getitem__(self, rows: Ints) -> "ContextColumns":
        return ContextColumns(*(part[rows] for part in vars(self).values()))

    def at(self, row: int) -> RowContext:
        anchors = self.anchors
        return RowContext(
            said := anchors.moment(row),
            anchors.moment(row, anchors.or_said),
            anchors.zone_of(row),
            self.event.at(row),
            self.end.at(row) if self.ends.item(row) >= End.COPY else None,
            self.copies.item(row),
            self.start_unknown.item(row),
            None if said else anchors.moment(row, self.write),
        )


def mark_of(judgement: Judgement) -> tuple[Any, ...]:
    claim, days = judgement.claim, (0, 0)
    if claim is not None and claim.dated:
        bound = claim.start if claim.valid_from else claim.end
        if bound is not None and bound.earliest is not None and bound.latest is not None:
            days = bound.earliest.toordinal(), (wall_clock(bound.latest) - datetime.resolution).toordinal()
    is_loose = judgement.unsure == "scope" and judgement.verdict == "undated"
    timed = claim is not None and (claim.dated or judgement.verdict == "unanchored") and not is_loose
    codes = VERDICTS.index(judgement.verdict), DOUBTS.index(judgement.doubt)
    flags = timed, judgement.confirmed, judgement.over, judgement.wrong_end
    closes = judgement.has_an_end and not (judgement.goes_on or judgement.unsure)
    plan = (True, closes, micros_of(judgement.due)) if judgement.due else (False, False, 0)
    return *codes, *flags, judgement.days_off or 0, *days, *plan, is_loose
