"""A finished audit, from which findings can be read one row at a time."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import compress
from typing import TYPE_CHECKING, Any

import msgspec
import numpy as np

from memlab._system.workers import FORKS, map_in_order
from memlab.auditor.clocks.copies import Copy, End, Kinds
from memlab.auditor.clocks.time_said import Anchors, Said
from memlab.auditor.loading.columns import Loaded
from memlab.auditor.report.finding import Clock, EndedBy, Finding
from memlab.auditor.report.staleness import STALE, Present, Stale
from memlab.auditor.texts.judgement import VERDICTS, Verdict
from memlab.sources.stores import Store
from memlab.sources.times.columns import Mask
from memlab.temporal.micros import micros_of

if TYPE_CHECKING:
    from memlab.auditor.notes.review import Review
    from memlab.auditor.texts.reading import Readings

_COPIES, _ENDS, _ANCHORS = ([kind.name.lower() if kind else None for kind in kinds] for kinds in (Copy, End, Said))


@dataclass(frozen=True)
class Results:
    """Arrays with an entry for each row, in the store's order. `readings` is None where no text was read."""

    store: Store
    rows: Loaded
    copies: Kinds
    ends: Kinds
    imported: Mask
    anchors: Anchors | None
    readings: "Readings | None"
    has_turns: bool
    present: Present
    notes: "Review | None" = None

    def with_verdict(self, *verdicts: Verdict) -> Mask:
        if self.readings is None:
            return np.zeros(self.rows.size, bool)
        return np.isin(self.readings.marks["verdict"], [VERDICTS.index(verdict) for verdict in verdicts])

    def marked(self, name: str) -> Mask:
        return np.zeros(self.rows.size, bool) if self.readings is None else self.readings.marks[name]

    @cached_property
    def read_as_current(self) -> Mask:
        """The rows that have no end, and are not retired."""
        return (self.ends < End.COPY) & ~self.rows.retired.known & ~self.rows.closed

    @cached_property
    def ended_by_another(self) -> Mask:
        return np.isin(np.arange(self.rows.size), self.readings.linked_rows()[0] if self.readings else [])

    @cached_property
    def likely_ended(self) -> Mask:
        """Those that a later memory probably ends, and that nothing surely does."""
        linked = np.isin(np.arange(self.rows.size), self.readings.linked_rows()[1] if self.readings else [])
        return linked & ~self.marked("over")

    def ender_of(self, row: int) -> int | None:
        """The later row that ends this one, surely or else probably."""
        ending = self.readings and (self.readings.ending(row) or self.readings.likely_ending(row))
        return ending.row if ending else None

    @cached_property
    def lapsed(self) -> Mask:
        return self.marked("lapses") & (self.marked("due") <= micros_of(self.present.moment))

    @cached_property
    def stale(self) -> dict[Stale, Mask]:
        """A row can be stale in several ways. One whose end the store has misleads no one."""
        return {
            "contradicted": self.with_verdict("contradicted"),
            "ended": self.marked("over") & self.read_as_current,
            "lapsed": self.lapsed & self.marked("closes") & self.read_as_current,
            "unstored": self.with_verdict("unstored"),
        }

    @cached_property
    def any_stale(self) -> Mask:
        return np.logical_or.reduce(list(self.stale.values()))  # type: ignore[no-any-return]

    def findings(self, only: Mask | None = None) -> Iterator[Finding]:
        """Every row's finding, or those of the rows marked in `only`, in the store's order."""
        return self.findings_at(range(self.rows.size) if only is None else map(int, np.flatnonzero(only)))

    def json_lines(self, jobs: int | None = 1) -> Iterator[bytes]:
        """Every row's finding as JSON Lines, a page of rows at a time."""
        starts = self.rows.pages.starts
        # Forked workers inherit the results and their spool. Others would have to be sent them.
        return map_in_order(self._json_lines, map(range, starts, starts[1:]), jobs=jobs if FORKS else 1)

    def _json_lines(self, positions: range) -> bytes:
        return msgspec.json.Encoder().encode_lines([finding.to_json() for finding in self.findings_at(positions)])

    def findings_at(self, positions: Iterable[int]) -> Iterator[Finding]:
        rows = self.rows
        for row, page, offset in rows.pages.at(positions):
            stored, copy = rows.event.at(row), _COPIES[self.copies.item(row)]
            clock: Clock = "missing" if stored is None else "copy" if copy else "derived"
            number, key, id = page.address(offset)
            yield Finding(
                id=id,
                text=rows.pages.text(row),
                number=number,
                key=key,
                owner=rows.owner.names[rows.owner.codes.item(row)],
                writer=rows.writer.names[rows.writer.codes.item(row)],
                written=rows.write.at(row),
                stored=stored,
                stored_end=rows.end.at(row),
                clock=clock,
                copy_kind=copy,
                end_kind=_ENDS[self.ends.item(row)],
                **self._from_the_text(row),
            )

    def _from_the_text(self, row: int) -> dict[str, Any]:
        readings, anchors = self.readings, self.anchors
        if readings is None or anchors is None:
            return {}
        verdict, _, _, _, over, wrong_end, *_ = readings.marks.item(row)
        found: dict[str, Any] = {
            "verdict": VERDICTS[verdict],
            "anchor": anchors.moment(row),
            "anchored_on": _ANCHORS[anchors.basis.item(row)],
            "zone_known": anchors.zone.item(row) != 0,
        }
        if verdict or over or readings.marks["loose"][row]:
            own = readings.judgement(row)
            found.update(claim=own.claim, several=own.several, days_off=own.days_off, doubt=own.doubt)
            found.update(wrong_end=wrong_end, outlived=tuple(readings.outlived.get(row, ())))
            found.update(kind=own.kind, due=own.due, close=own.close, goes_on=own.goes_on, lapsed=self.lapsed.item(row))
            found["unsure"] = own.unsure
            found["stale"] = tuple(compress(STALE, (self.stale[name].item(row) for name in STALE)))
        for name, ending in (("ended_by", readings.ending(row)), ("likely_ended_by", readings.likely_ending(row))):
            if ending:
                ender = readings.id_of_ender(ending.row)
                found[name] = EndedBy(ender, ending.span, ending.end, ending.doubt, ending.rule, ending.corrects)
        return found | self.notes.fields_of(row) if self.notes else found
