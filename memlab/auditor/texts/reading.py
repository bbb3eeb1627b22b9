"""What a store's texts say: each row's own judgement, and what the other rows of its owner add to that."""

from collections.abc import Callable, Sequence
from typing import Literal

import msgspec
import numpy as np

from memlab.auditor.clocks.copies import End
from memlab.auditor.loading.columns import Loaded
from memlab.auditor.texts.batching import Batches
from memlab.auditor.texts.judgement import DOUBTS, VERDICTS, Doubt, Judgement
from memlab.auditor.texts.marks import MARK, ContextColumns, Marks, mark_of
from memlab.auditor.texts.passes import EVENTS_KEPT, Judged, Options
from memlab.auditor.texts.verdicts import ends_elsewhere, judge
from memlab.extractor import Followed
from memlab.sources.spool import Slot
from memlab.temporal import Bound, Claim, Ended

_JUDGEMENT = msgspec.json.Decoder(Judgement)
_UNDATED = Judgement()


class Ending(msgspec.Struct, frozen=True, gc=False):
    """The end that a later memory, the one in `row`, gives a fact. `span` is that fact's clause in its own text."""

    row: int
    span: tuple[int, int]
    end: Bound
    doubt: Doubt | None
    rule: str
    corrects: bool


_ENDING = msgspec.json.Decoder(Ending)


Link = Literal["sure", "likely"] | None
"""The most that one row may be said to end another."""


class Readings:
    """What the texts say: a small mark for each row in memory, and the claims behind the marks on disk."""

    def __init__(
        self,
        rows: Loaded,
        contexts: ContextColumns,
        may_end: Callable[[int, int, bool], Link] | None = None,
        language: str | None = None,
    ) -> None:
        """`may_end` is asked of a row, a later one, and whether that corrects it, before they are linked."""
        self._may_end, self._language = may_end, language
        self.marks: Marks = np.zeros(rows.size, MARK)
        self._rows, self._contexts = rows, contexts
        self._starts, self._sizes = np.zeros(rows.size, np.int64), np.zeros(rows.size, np.int32)
        self._endings: dict[int, Slot] = {}
        self._likely: dict[int, Slot] = {}
        self._enders: dict[int, str] = {}
        self._counts_from: dict[int, list[int]] = {}
        """For a row that takes a date from an event, the earlier rows that may have told of it."""
        self.outlived: dict[int, list[str]] = {}
        """The bounds that repair once wrote to a row, and that no words give any more."""

    def read(self, ends_at: str | None, jobs: int | None, progress: Callable[[float], None]) -> None:
        rows, done = self._rows, 0.0
        for found in Batches(rows, self._contexts, Options(rows.date_order, ends_at, self._language), jobs).read():
            if found.judged:
                self._keep(found.judged)
            for row, followed, events in found.added:
                if followed.reading:
                    self._revise(row, followed.reading.claims, events)
                self._link(row, followed)
            done += found.steps
            progress(done / rows.size)
        self._mark_endings()
        self._mark_outlived()

    def _keep(self, judged: Judged) -> None:
        rows, marks, (block, starts, stops) = judged
        self.marks[rows] = marks
        self._starts[rows], self._sizes[rows] = self._rows.pages.spool.put(block).start + starts, stops - starts

    def _revise(self, row: int, claims: Sequence[Claim], events: set[int]) -> None:
        """`events` are the earlier rows that tell of what this one asks for. A date from one shares their doubts."""
        spool, doubts = self._rows.pages.spool, self.marks["doubt"]
        if any(bound and bound.basis == "anchor" for claim in claims for bound in (claim.start, claim.end)):
            further = {each for event in events for each in self._counts_from.get(event, ())}
            self._counts_from[row] = [*sorted(events), *sorted(further - events)[-EVENTS_KEPT:]]
            theirs = DOUBTS[max(map(doubts.item, self._counts_from[row]), default=0)]
            judgement = judge(self._rows.pages.text(row), claims, self._contexts.at(row))
            judgement = msgspec.structs.replace(judgement, doubt=judgement.doubt or theirs or DOUBTS[doubts[row]])
            self.marks[row] = mark_of(judgement)
            self._starts[row], self._sizes[row] = spool.put(msgspec.json.encode(judgement))

    def _link(self, row: int, added: Followed) -> None:
        """A row keeps the first later one that surely ends it, and the first that probably does."""
        spool = self._rows.pages.spool
        for links in added.links.values():
            tiers = (links.corrects, self._endings), (links.ends, self._endings), (links.likely_ends, self._likely)
            for ends, tier in tiers:
                for ended in ends:
                    link = self._may_end(int(ended.id), row, ends is links.corrects) if self._may_end else "sure"
                    if link is None:
                        continue
                    endings = tier if link == "sure" else self._likely
                    if int(ended.id) not in endings:
                        doubt = self._doubt_of(row, ended)
                        ending = Ending(row, ended.span, ended.end, doubt, ended.rule, ends is links.corrects)
                        endings[int(ended.id)] = spool.put(msgspec.json.encode(ending))
                        self._enders[row] = ""

    def _doubt_of(self, row: int, ended: Ended) -> Doubt | None:
        """A likely ending that a later row confirms lends that row its date, and with it its doubt."""
        if ended.end.basis == "anchor" and (confirmed := self.likely_ending(int(ended.id))):
            self._counts_from.setdefault(row, []).append(confirmed.row)
            return confirmed.doubt
        return DOUBTS[int(self.marks["doubt"][row])]

    def _mark_endings(self) -> None:
        self._enders = {row: page.id(offset) for row, page, offset in self._rows.pages.at(sorted(self._enders))}
        ended = np.fromiter(self._endings, np.int64, len(self._endings))
        has_end = self._contexts.ends[ended] >= End.COPY
        milder = ~np.isin(self.marks["verdict"][ended], [VERDICTS.index("contradicted"), VERDICTS.index("unstored")])
        self.marks["over"][ended] = True
        self.marks["verdict"][ended[milder & ~has_end]] = VERDICTS.index("ended")
        for row in np.sort(ended[has_end]).tolist():
            own, ending = self.judgement(row), self.ending(row)
            end = own.close or (own.claim and own.claim.end)
            if end and end.value and ending and ending.end.value and end.value <= ending.end.value:
                continue
            if ending and ends_elsewhere(ending.end, self._contexts.at(row)):
                self.marks["wrong_end"][row] = True

    def _mark_outlived(self) -> None:
        contradicted = VERDICTS.index("contradicted")
        for row, bounds in sorted(self._rows.reworded.items()):
            claim, ending = self.judgement(row).claim, self.ending(row)
            close = self.judgement(row).close
            still_closes = close and not ends_elsewhere(close, self._contexts.at(row))
            end = (claim and claim.valid_to) or (ending and ending.end.value) or still_closes
            is_borne_out = self.marks["verdict"][row] != contradicted and not self.marks["loose"][row]
            holds = {
                "valid_from": claim and claim.valid_from and is_borne_out,
                "valid_to": end and not self.marks["wrong_end"][row],
            }
            if outlived := [bound for bound in bounds if not holds[bound]]:
                self.outlived[row], self.marks["verdict"][row] = outlived, contradicted

    def ending(self, row: int) -> Ending | None:
        return _ENDING.decode(self._rows.pages.spool.get(*slot)) if (slot := self._endings.get(row)) else None

    def likely_ending(self, row: int) -> Ending | None:
        """None, too, where a later memory surely ends the row."""
        slot = None if row in self._endings else self._likely.get(row)
        return _ENDING.decode(self._rows.pages.spool.get(*slot)) if slot else None

    def sources_of(self, row: int) -> list[int]:
        """The other rows that this one's dates may come from."""
        enders = [ending.row] if (ending := self.ending(row) or self.likely_ending(row)) else []
        events = (event for each in (row, *enders) for event in self._counts_from.get(each, ()))
        return sorted({*enders, *events} - {row})

    def linked_rows(self) -> tuple[list[int], list[int]]:
        """Those that a later memory surely ends, and those that one probably does."""
        return list(self._endings), list(self._likely)

    def id_of_ender(self, row: int) -> str:
        return self._enders[row]

    def judgement(self, row: int) -> Judgement:
        """From the row's own text. Its final verdict, which a later memory can change, is in `marks`."""
        size = self._sizes.item(row)
        return _JUDGEMENT.decode(self._rows.pages.spool.get(self._starts.item(row), size)) if size else _UNDATED
