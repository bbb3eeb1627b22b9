"""What a worker does with a batch of rows.

The first pass reads the texts that may date or end something. The second reads those others that such a text may refer
to. Each owner's history is then followed, in order.
"""

from collections import defaultdict
from collections.abc import Container, Iterator, Mapping, Sequence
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


class Options(NamedTuple):
    """What a store appends to each text, from `text_ends_at` on, is not read."""

    date_order: DateOrder | None
    text_ends_at: str | None
    language: str | None


@dataclass
class Batch:
    """Rows of the store, owner by owner, and in the order in which they were said. An offset is a place in a batch."""

    rows: Ints
    owners: Codes
    when: Ints
    packed: Texts
    contexts: ContextColumns
    options: Options

    @cached_property
    def texts(self) -> list[str]:
        texts, ends_at = self.packed.unpacked(), self.options.text_ends_at
        if max(map(len, texts)) > LONGEST_TEXT:
            texts = [text if len(text) <= LONGEST_TEXT else "" for text in texts]
        return [text.partition(ends_at)[0] for text in texts] if ends_at else texts

    def read(self, offsets: Sequence[int], *, every_clause: bool) -> Iterator[tuple[int, Reading, list[Mention]]]:
        texts, moment, (order, _, language) = self.texts, self.contexts.anchors.moment, self.options
        chosen = [texts[offset] for offset in offsets]
        for position, parsed in parse_messages(chosen, every_clause=every_clause, language=language):
            offset = offsets[position]
            yield offset, date_message(texts[offset], moment(offset), parsed, every_clause, order), parsed

    def judgement(self, offset: int, reading: Reading, parsed: list[Mention]) -> Judgement:
        return judge(
            self.texts[offset],
            reading.claims,
            self.contexts.at(offset),
            partial(self._read_again, self.texts[offset], parsed),
        )

    def _read_again(
        self, text: str, parsed: list[Mention], said: datetime | None, order: DateOrder | None
    ) -> Sequence[Claim]:
        return date_message(text, said, parsed, False, self.options.date_order or order).claims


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


def first_pass(batch: Batch, *, has_whole_owners: bool) -> FirstPass:
    unread, is_english = np.ones(len(batch.rows), bool), batch.options.language in (None, "en")
    owners = batch.owners.tolist() if has_whole_owners else None
    stating, dated = worth_parsing(batch.texts, owners) if is_english else ([], list(range(len(unread))))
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
        offset: found
        for offset, trace in traces.items()
        if (found := seeks_of(trace, to_rank=not has_whole_owners)) or (trace.stated and trace.stated[0].sketch)
    }
    return FirstPass(judged, traces, seeks, unread)


def _may_go_on(judgement: Judgement, text: str) -> bool:
    if judgement.claim is None or judgement.goes_on or not judgement.has_an_end:
        return False
    start, stop = judgement.claim.span
    return any(map(str.isalpha, text[:start] + text[stop:]))


def second_pass(batch: Batch, unread: Mask, sought: Mapping[int, Sought]) -> dict[int, Trace]:
    texts, owners, when = batch.texts, batch.owners.tolist(), batch.when.tolist()
    chosen = np.flatnonzero(unread).tolist()
    found = [at for at in chosen if (its := sought.get(owners[at])) and its.finds(skimmed(texts[at]), when[at])]
    return {at: reading.trace for at, reading, _ in batch.read(found, every_clause=True) if reading.trace}


class Follower:
    """Follows histories, owner by owner and in order, through any number of batches."""

    def __init__(self) -> None:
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
        followed = self._histories.follow(owner, str(row), trace, owner, when / 1e6)
        if followed and followed.reading and trace.question:
            events = {each for stem in trace.question.stems for each in told[stem][-EVENTS_KEPT:]}
            trace = followed.reading.trace or trace
        for event in trace.events:
            for stem in event.stems.split():
                told[stem].append(row)
        return Added(row, followed, events) if followed else None
