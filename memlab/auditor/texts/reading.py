"""The passes over the texts.

Workers read the texts that may date or end something, and then those others that such a text may refer to.
Each owner's history is then followed, in order.
"""

import pickle
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from functools import partial
from itertools import chain
from typing import Any, Literal

import msgspec
import numpy as np
from numpy.typing import NDArray

from memlab._system.workers import map_in_order
from memlab.auditor.clocks.copies import End, Kinds
from memlab.auditor.clocks.time_said import Anchors
from memlab.auditor.loading.columns import LONGEST_TEXT, Codes, Loaded
from memlab.auditor.texts.verdicts import DOUBTS, VERDICTS, Doubt, Judgement, RowContext, ends_elsewhere, judge
from memlab.extractor import (
    Followed,
    Mention,
    Reading,
    Seek,
    Sought,
    Trace,
    date_message,
    parse_messages,
    seeks_of,
    skimmed,
    warm_up,
    worth_parsing,
)
from memlab.extractor.driver import Traced, read_and_follow
from memlab.sources.spool import Slot
from memlab.sources.times.columns import Ints, Mask, Times
from memlab.temporal import Bound, Claim, DateOrder, Ended
from memlab.temporal.calendar import wall_clock
from memlab.temporal.micros import micros_of

Marks = NDArray[np.void]
# `first_day` and `last_day` are the ordinals of the window in which the text puts the fact; 0 where it gives none.
# A row that `lapses` does so when it is `due`, and one that also `closes` is over then.
MARK = np.dtype(
    [(name, np.int8) for name in ("verdict", "doubt")]
    + [(name, np.bool_) for name in ("states_a_time", "confirmed", "over", "wrong_end")]
    + [(name, np.int32) for name in ("days_off", "first_day", "last_day")]
    + [("lapses", np.bool_), ("closes", np.bool_), ("due", np.int64)]
)
_JUDGEMENTS = msgspec.json.Decoder(dict[int, msgspec.Raw])
_JUDGEMENT = msgspec.json.Decoder(Judgement)
_TRACE = msgspec.msgpack.Decoder(Trace)
_UNDATED = Judgement()
_ROWS_A_STEP = 2**14
_EVENTS_KEPT = 64
_NEVER = np.iinfo(np.int64).max


class Ending(msgspec.Struct, frozen=True, gc=False):
    """The end that a later memory, the one in `row`, gives a fact. `span` is that fact's clause in its own text."""

    row: int
    span: tuple[int, int]
    end: Bound
    doubt: Doubt | None
    rule: str
    corrects: bool


_ENDING = msgspec.json.Decoder(Ending)


@dataclass(frozen=True)
class ContextColumns:
    """What `RowContext` holds, for many rows."""

    anchors: Anchors
    event: Times
    end: Times
    copies: Kinds
    ends: Kinds
    start_unknown: Mask

    def __getitem__(self, rows: slice) -> "ContextColumns":
        return ContextColumns(*(part[rows] for part in vars(self).values()))

    def at(self, row: int) -> RowContext:
        anchors = self.anchors
        return RowContext(
            anchors.moment(row),
            anchors.moment(row, anchors.or_said),
            anchors.zones[anchors.zone.item(row)],
            self.event.at(row),
            self.end.at(row) if self.ends.item(row) >= End.COPY else None,
            self.copies.item(row),
            self.start_unknown.item(row),
        )


def _mark(judgement: Judgement) -> tuple[Any, ...]:
    claim, days = judgement.claim, (0, 0)
    if claim is not None and claim.dated:
        bound = claim.start if claim.valid_from else claim.end
        if bound is not None and bound.earliest is not None and bound.latest is not None:
            days = bound.earliest.toordinal(), (wall_clock(bound.latest) - datetime.resolution).toordinal()
    timed = claim is not None and (claim.dated or judgement.verdict == "unanchored")
    codes = VERDICTS.index(judgement.verdict), DOUBTS.index(judgement.doubt)
    flags = timed, judgement.confirmed, judgement.over, judgement.wrong_end
    has_end = judgement.close is not None or (claim is not None and claim.valid_to is not None)
    plan = (True, has_end and not judgement.goes_on, micros_of(judgement.due)) if judgement.due else (False, False, 0)
    return *codes, *flags, judgement.days_off or 0, *days, *plan


@dataclass
class _Work:
    """One page of rows. `chosen` marks those that are still to be looked at."""

    rows: slice
    packed: bytes
    contexts: ContextColumns
    owners: Codes
    when: Ints
    chosen: Mask
    order: DateOrder | None
    text_ends_at: str | None
    language: str | None

    def texts(self) -> Sequence[str]:
        texts: Sequence[str] = pickle.loads(self.packed).texts
        if max(map(len, texts)) > LONGEST_TEXT:
            texts = [text if len(text) <= LONGEST_TEXT else "" for text in texts]
        return [text.partition(self.text_ends_at)[0] for text in texts] if self.text_ends_at else texts

    def read(
        self, texts: Sequence[str], offsets: Sequence[int], every_clause: bool = True
    ) -> Iterator[tuple[int, Reading, list[Mention]]]:
        for position, parsed in parse_messages(
            [texts[offset] for offset in offsets], every_clause=every_clause, language=self.language
        ):
            offset = offsets[position]
            said = self.contexts.anchors.moment(offset)
            yield offset, date_message(texts[offset], said, parsed, every_clause, self.order), parsed

    def read_again(
        self, text: str, parsed: Sequence[Mention], said: datetime | None, order: DateOrder | None
    ) -> Sequence[Claim]:
        return date_message(text, said, parsed, False, self.order or order).claims


@dataclass
class _Done:
    """`traces` has an entry, perhaps empty, for each text that was read.

    `seeks` has what each row looks for in others. The rows that are only `dated` may have to be read again.
    """

    rows: slice
    traces: dict[int, bytes]
    seeks: dict[int, list[Seek]] = field(default_factory=dict)
    dated: Sequence[int] = ()
    marks: Marks = field(default_factory=lambda: np.zeros(0, MARK))
    judgements: bytes = b""

    def note(self, offset: int, trace: Trace | None) -> None:
        self.traces[offset] = b"" if trace is None else msgspec.msgpack.encode(trace)


def _judge_page(work: _Work) -> _Done:
    texts = work.texts()
    (stating, dated), judgements = worth_parsing(texts), {}
    if work.language not in (None, "en"):
        stating, dated = [], list(range(len(texts)))
    done = _Done(work.rows, dict.fromkeys(stating, b""), dated=dated, marks=np.zeros(len(texts), MARK))
    for offset, reading, parsed in chain(work.read(texts, stating), work.read(texts, dated, every_clause=False)):
        done.note(offset, reading.trace)
        if reading.trace and (seeks := seeks_of(reading.trace)):
            done.seeks[work.rows.start + offset] = seeks
        if any(claim.phrase or claim.is_over for claim in reading.claims):
            read_again = partial(work.read_again, texts[offset], parsed)
            judgements[offset] = judge(reading.claims, work.contexts.at(offset), read_again)
            done.marks[offset] = _mark(judgements[offset])
    done.judgements = msgspec.json.encode(judgements)
    return done


def _trace_page(sought: Mapping[int, Sought], work: _Work) -> _Done:
    done, texts, owners = _Done(work.rows, {}), work.texts(), work.owners.tolist()
    chosen, when = np.flatnonzero(work.chosen).tolist(), work.when.tolist()
    offsets = [at for at in chosen if sought[owners[at]].finds(skimmed(texts[at]), when[at])]
    for offset, reading, _ in work.read(texts, offsets):
        done.note(offset, reading.trace)
    return done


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
        self._pages: list[Slot] = []
        self._open: tuple[int, dict[int, msgspec.Raw]] = (-1, {})
        self._revised: dict[int, Slot] = {}
        self._endings: dict[int, Slot] = {}
        self._likely: dict[int, Slot] = {}
        self._enders: dict[int, str] = {}
        self._counts_from: dict[int, list[int]] = {}
        """For a row that takes a date from an event, the earlier rows that may have told of it."""
        self.outlived: dict[int, list[str]] = {}
        """The bounds that repair once wrote to a row, and that no words give any more."""

    def read(self, ends_at: str | None, jobs: int | None, progress: Callable[[float], None]) -> None:
        rows, spool, owners = self._rows, self._rows.pages.spool, self._rows.owner.codes
        unread, sought, when = np.ones(rows.size, bool), defaultdict[int, Sought](Sought), self._when_said()
        starts, sizes = np.zeros(rows.size, np.int64), np.zeros(rows.size, np.int32)

        def passed(task: Callable[[_Work], _Done], chosen: Mask) -> Iterator[_Done]:
            pages = ((part, packed) for part, packed in rows.pages.packed() if chosen[part].any())
            work = (
                _Work(
                    part,
                    packed,
                    self._contexts[part],
                    owners[part],
                    when[part],
                    chosen[part],
                    rows.date_order,
                    ends_at,
                    self._language,
                )
                for part, packed in pages
            )
            for done in map_in_order(task, work, jobs=jobs, warm_up=warm_up):
                read = np.fromiter(done.traces, np.int64) + done.rows.start
                unread[read], sizes[read] = False, list(map(len, done.traces.values()))
                starts[read] = spool.put(b"".join(done.traces.values())).start + np.cumsum(sizes[read]) - sizes[read]
                yield done

        last_asked = np.full(len(rows.owner.names), np.iinfo(np.int64).min)
        for done in passed(_judge_page, unread.copy()):
            self.marks[done.rows] = done.marks
            self._pages.append(spool.put(done.judgements))
            unread[done.rows][done.dated] = True
            for row, seeks in done.seeks.items():
                owner = owners.item(row)
                sought[owner].add(seeks, when.item(row))
                looks_ahead = any(seek.is_after for seek in seeks)
                last_asked[owner] = _NEVER if looks_ahead else max(last_asked[owner], when[row])
            progress(0.75 * done.rows.stop / rows.size)
        asking = when <= last_asked[owners]
        for done in passed(partial(_trace_page, sought), unread & asking):
            progress(0.75 + 0.15 * done.rows.stop / rows.size)
        traced = np.flatnonzero(asking & (sizes > 0))
        traced = traced[np.lexsort((when[traced], owners[traced]))]

        def traces_from(first: int) -> list[Traced]:
            step = traced[first : first + _ROWS_A_STEP]
            columns = zip(*(column.tolist() for column in (step, owners[step], starts[step], sizes[step])), strict=True)
            progress(0.9 + 0.1 * first / len(traced))
            return [
                (row, owner, str(row), _TRACE.decode(spool.get(start, size))) for row, owner, start, size in columns
            ]

        told: dict[str, list[int]] = {}
        last_owner = -1
        steps = range(0, len(traced), _ROWS_A_STEP)
        for traces, followed in read_and_follow(traces_from, steps, iter, group_of=int):
            for row, _, _, trace in traces:
                if (owner := owners.item(row)) != last_owner:
                    told, last_owner = {}, owner
                added = followed.get(row)
                if added and (revised := added.reading) and trace.question:
                    events = {each for stem in trace.question.stems for each in told.get(stem, ())[-_EVENTS_KEPT:]}
                    self._revise(row, revised.claims, events)
                    trace = revised.trace or trace
                if added:
                    self._link(row, added)
                for event in trace.events:
                    for stem in event.stems.split():
                        told.setdefault(stem, []).append(row)
        self._mark_endings()
        self._mark_outlived()

    def _when_said(self) -> Ints:
        said = self._contexts.anchors.said.otherwise(self._rows.write)
        return np.where(said.known, said.micros, _NEVER)

    def _revise(self, row: int, claims: Sequence[Claim], events: set[int]) -> None:
        """`events` are the earlier rows that tell of what this one asks for. A date from one shares their doubts."""
        spool, doubts = self._rows.pages.spool, self.marks["doubt"]
        if any(bound and bound.basis == "anchor" for claim in claims for bound in (claim.start, claim.end)):
            further = {each for event in events for each in self._counts_from.get(event, ())}
            self._counts_from[row] = [*sorted(events), *sorted(further - events)[-_EVENTS_KEPT:]]
            theirs = DOUBTS[max(map(doubts.item, self._counts_from[row]), default=0)]
            judgement = judge(claims, self._contexts.at(row))
            judgement = msgspec.structs.replace(judgement, doubt=judgement.doubt or theirs or DOUBTS[doubts[row]])
            self.marks[row], self._revised[row] = _mark(judgement), spool.put(msgspec.json.encode(judgement))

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
            holds = {
                "valid_from": claim and claim.valid_from and self.marks["verdict"][row] != contradicted,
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
        pages = self._rows.pages
        if slot := self._revised.get(row):
            return _JUDGEMENT.decode(pages.spool.get(*slot))
        if (number := pages.number_of(row)) != self._open[0]:
            self._open = number, _JUDGEMENTS.decode(pages.spool.get(*self._pages[number]))
        packed = self._open[1].get(row - pages.starts[number])
        return _UNDATED if packed is None else _JUDGEMENT.decode(packed)
