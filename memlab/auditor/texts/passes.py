"""What a worker does with a batch of rows.

The first pass reads the texts that may date or end something. The second reads those others that such a text may refer
to. Each owner's history is then followed, in order.
"""

from collections import defaultdict
from collections.abc import Container, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property, partial
from typing import NamedTuple

import msgspec
import numpy as np

from memlab.auditor.loading.labels import Codes
from memlab.auditor.loading.pages import Texts
from memlab.auditor.loading.parts import LONGEST_TEXT
from memlab.auditor.texts.judgement import Judgement
from memlab.auditor.texts.marks import MARK, ContextColumns, Marks, mark_of
from memlab.auditor.texts.verdicts import judge
from memlab.extractor import (
    CORRECTED_WITHIN,
    Change,
    Followed,
    Histories,
    Mention,
    Reading,
    Seek,
    Sought,
    Trace,
    date_message,
    parse_messages,
    seeks_of,
    skimmed,
    worth_parsing,
)
from memlab.sources.times.columns import Ints, Mask
from memlab.temporal import Claim, DateOrder

EVENTS_KEPT = 64
# The time of a row that has none, which puts it last.
NEVER = np.iinfo(np.int64).max


class Options(NamedTuple):
    """What a store appends to each text, from `text_ends_at` on, is not read."""

    date_order: DateOrder | None
    text_ends_at: str | None
    language: str | None

    @property
    def may_be_english(self) -> bool:
        return self.language in (None, "en")


@dataclass
class Batch:
    """Rows of the store, owner by owner, and in the order in which they were said. An offset is a place in a batch."""

    rows: Ints
    owners: Codes
    when: Ints
    packed: Texts
    contexts: ContextColumns
    options: Options
    ranked: Container[int] = ()
    """The rows of the pairs that the ranking would score."""

    @cached_property
    def texts(self) -> list[str]:
        texts, ends_at = self.packed.unpacked(), self.options.text_ends_at
        if max(map(len, texts)) > LONGEST_TEXT:
            texts = [text if len(text) <= LONGEST_TEXT else "" for text in texts]
        return [text.partition(ends_at)[0] for text in texts] if ends_at else texts

    def pairable(self) -> Iterable[tuple[int, int, float, str]]:
        rows = zip(self.rows.tolist(), self.owners.tolist(), (self.when / 1e6).tolist(), self.texts, strict=True)
        return rows if self.options.may_be_english else ()

    def read(self, offsets: Sequence[int], *, every_clause: bool) -> Iterator[tuple[int, Reading, list[Mention]]]:
        texts, anchors, (order, _, language) = self.texts, self.contexts.anchors, self.options
        chosen = [texts[offset] for offset in offsets]
        for position, parsed in parse_messages(chosen, every_clause=every_clause, language=language):
            offset = offsets[position]
            to_rank, zone = self.rows.item(offset) in self.ranked, anchors.zone_of(offset)
            said = anchors.moment(offset)
            yield (
                offset,
                date_message(texts[offset], said, parsed, every_clause, order, to_rank=to_rank, zone=zone),
                parsed,
            )

    def judgement(self, offset: int, reading: Reading, parsed: list[Mention]) -> Judgement:
        return judge(
            self.texts[offset],
            reading.claims,
            self.contexts.at(offset),
            partial(self._read_again, offset, parsed),
        )

    def _read_again(
        self, offset: int, parsed: list[Mention], said: datetime | None, order: DateOrder | None
    ) -> Sequence[Claim]:
        text, zone = self.texts[offset], self.contexts.anchors.zone_of(offset)
        return date_message(text, said, parsed, False, self.options.date_order or order, zone=zone).claims


class Judged(NamedTuple):
    """The rows whose words say something of time, each with its mark, and with its `Judgement` as JSON."""

    rows: Ints
    marks: Marks
    judgements: Texts


class FirstPass(NamedTuple):
    """By offset. `unread` are the rows of which no statement is known yet, and `seeks` what rows look for in others."""

    judged: Judged
    traces: dict[int, Trace]
    seeks: dict[int, list[Seek]]
    unread: Mask


class Added(NamedTuple):
    """What its owner's history adds to a row. `events` are the earlier rows that tell of what it counts from."""

    row: int
    followed: Followed
    events: set[int]


def first_pass(batch: Batch) -> FirstPass:
    unread = np.ones(len(batch.rows), bool)
    cued, timed = worth_parsing(batch.texts) if batch.options.may_be_english else (set(), set(range(len(unread))))
    stating = sorted(cued.union(at for at, row in enumerate(batch.rows.tolist()) if row in batch.ranked))
    dated = sorted(timed.difference(stating))
    unread[stating] = False
    judgements: dict[int, Judgement] = {}
    traces: dict[int, Trace] = {}
    for offsets, every_clause in ((stating, True), (dated, False)):
        for offset, reading, parsed in batch.read(offsets, every_clause=every_clause):
            if reading.trace:
                traces[offset] = reading.trace
            if any(claim.phrase or claim.is_over for claim in reading.claims):
                judgements[offset] = batch.judgement(offset, reading, parsed)
    # Only the clauses with no date can show that a memory outlasts the end of the one that has a date.
    ending = [at for at in dated if at in judgements and _may_go_on(judgements[at], batch.texts[at])]
    for offset, reading, parsed in batch.read(ending, every_clause=True):
        judgements[offset] = batch.judgement(offset, reading, parsed)
    marks = np.array(list(map(mark_of, judgements.values())), MARK)
    judged = Judged(batch.rows[list(judgements)], marks, Texts.joined([*map(msgspec.json.encode, judgements.values())]))
    seeks = {
        at: found
        for at, trace in traces.items()
        if (found := seeks_of(trace)) or _corrects(trace) or batch.rows.item(at) in batch.ranked
    }
    # A slip that is put right at once need share no word with its correction. Rows that state nothing do not count.
    near = {at for last in seeks if _corrects(traces[last]) for at in range(max(0, last - 2 * CORRECTED_WITHIN), last)}
    slips = sorted(at for at in near if unread[at])
    unread[slips] = False
    return FirstPass(judged, traces | _traces_of(batch, slips), seeks, unread)


def _corrects(trace: Trace) -> bool:
    return any(each.change is Change.CORRECTS for stated in trace.stated for each in stated.statements)


def _traces_of(batch: Batch, offsets: Sequence[int]) -> dict[int, Trace]:
    return {at: reading.trace for at, reading, _ in batch.read(offsets, every_clause=True) if reading.trace}


def _may_go_on(judgement: Judgement, text: str) -> bool:
    if judgement.claim is None or judgement.goes_on or not judgement.has_an_end:
        return False
    start, stop = judgement.claim.span
    return any(map(str.isalpha, text[:start] + text[stop:]))


def second_pass(batch: Batch, unread: Mask, sought: Mapping[int, Sought]) -> dict[int, Trace]:
    texts, owners, when = batch.texts, batch.owners.tolist(), batch.when.tolist()
    chosen = np.flatnonzero(unread).tolist()
    found = [at for at in chosen if (its := sought.get(owners[at])) and its.finds(skimmed(texts[at]), when[at])]
    return _traces_of(batch, found)


class Follower:
    """Follows histories, owner by owner and in order, through any number of batches."""

    def __init__(self, partners: Mapping[int, set[int]]) -> None:
        self._partners = partners
        self._histories, self._owner = Histories(), -1
        self._rows_of_events = defaultdict[str, list[int]](list)

    def follow(
        self, rows: Ints, owners: Codes, when: Ints, traces: Mapping[int, Trace], seeking: Container[int]
    ) -> list[Added]:
        """`traces` are by offset. Nothing can be added to the rows of an owner who is not `seeking`."""
        in_order = (at for at in sorted(traces) if owners.item(at) in seeking)
        return [
            *filter(None, (self._add(rows.item(at), owners.item(at), when.item(at), traces[at]) for at in in_order))
        ]

    def _add(self, row: int, owner: int, when: int, trace: Trace) -> Added | None:
        told, events = self._rows_of_events, set[int]()
        if owner != self._owner:
            self._owner = owner
            told.clear()
        among = set(map(str, self._partners.get(row, ())))
        followed = self._histories.follow(owner, str(row), trace, owner, None if when == NEVER else when / 1e6, among)
        if followed and followed.reading and trace.question:
            events = {each for stem in trace.question.stems for each in told[stem][-EVENTS_KEPT:]}
            trace = followed.reading.trace or trace
        for event in trace.events:
            for stem in event.stems.split():
                told[stem].append(row)
        return Added(row, followed, events) if followed else None
