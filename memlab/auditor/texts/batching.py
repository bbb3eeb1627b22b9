"""Shares a store's rows out among workers, by owner.

A worker gets whole owners, and sends back only what it found. An owner who is too large for that is read a batch at a
time by all the workers, once for each pass, and is followed in this process.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Set
from dataclasses import dataclass
from functools import partial
from itertools import chain
from typing import NamedTuple

import msgspec
import numpy as np

from memlab._system.workers import map_in_order
from memlab.auditor.loading.columns import Loaded
from memlab.auditor.loading.labels import Codes
from memlab.auditor.texts.marks import ContextColumns
from memlab.auditor.texts.passes import (
    NEVER,
    Added,
    Batch,
    FirstPass,
    Follower,
    Judged,
    Options,
    first_pass,
    second_pass,
)
from memlab.extractor import Sought, Trace, warm_up, worth_ranking
from memlab.sources.times.columns import Ints, Mask

# A row counts as its text and so many bytes more.
_BYTES_A_ROW = 100
BATCH_BYTES = 2**19
# An owner with more than this many batches would keep one worker busy while the others are idle.
_LARGE_BATCHES = 4
_TRACES = msgspec.msgpack.Decoder(dict[int, Trace])


class Found(NamedTuple):
    """A row is `judged` before anything is `added` to it. `steps` says how far that took the work, in rows."""

    steps: float
    judged: Judged | None = None
    added: Iterable[Added] = ()


@dataclass
class Batches:
    rows: Loaded
    contexts: ContextColumns
    options: Options
    jobs: int | None

    def __post_init__(self) -> None:
        said = self.contexts.anchors.said.otherwise(self.rows.write)
        self._when = np.where(said.known, said.micros, NEVER)

    def read(self) -> Iterator[Found]:
        owners, weights = self.rows.owner.codes, self.rows.pages.text_sizes + _BYTES_A_ROW
        order, totals = np.lexsort((self._when, owners)), np.bincount(owners, weights).astype(np.int64)
        is_large = totals > _LARGE_BATCHES * BATCH_BYTES
        small, large = order[~is_large[owners[order]]], order[is_large[owners[order]]]
        batch_of_owner = np.cumsum(totals * ~is_large) // BATCH_BYTES
        whole = map(self._batch, _split(small, batch_of_owner[owners[small]]))
        yield from map_in_order(_read_whole_owners, whole, jobs=self.jobs, warm_up=warm_up)
        yield from self._read_large_owners(_split(large, np.cumsum(weights[large]) // BATCH_BYTES))

    def _batch(self, rows: Ints, ranked: Set[int] = frozenset()) -> Batch:
        owners, texts = self.rows.owner.codes[rows], self.rows.pages.texts(rows)
        return Batch(
            rows,
            owners,
            self._when[rows],
            texts,
            self.contexts[rows],
            self.options,
            ranked & set(rows.tolist()) if ranked else (),
        )

    def _read_large_owners(self, parts: list[Ints]) -> Iterator[Found]:
        spool, owners = self.rows.pages.spool, self.rows.owner.codes
        sought, unread, slots = defaultdict[int, Sought](Sought), [], []
        partners = worth_ranking(chain.from_iterable(self._batch(rows).pairable() for rows in parts))
        batches = map(partial(self._batch, ranked=_rows_of(partners)), parts)
        firsts = map_in_order(_packed_first_pass, batches, jobs=self.jobs, warm_up=warm_up)
        for rows, (first, traces) in zip(parts, firsts, strict=True):
            _add_seeks(sought, first, owners[rows], self._when[rows])
            unread.append(first.unread)
            slots.append(spool.put(traces))
            yield Found(len(rows) / 2, first.judged)
        work = zip(map(self._batch, parts), unread, strict=True)
        seconds = map_in_order(partial(_packed_second_pass, sought), work, jobs=self.jobs)
        follower = Follower(partners)
        for rows, slot, second in zip(parts, slots, seconds, strict=True):
            traces_of_both = _TRACES.decode(spool.get(*slot)) | _TRACES.decode(second)
            added = follower.follow(rows, owners[rows], self._when[rows], traces_of_both, sought)
            yield Found(len(rows) / 2, added=added)


def _split(rows: Ints, numbers: Ints) -> list[Ints]:
    """Into the runs that have one number."""
    return np.split(rows, np.flatnonzero(np.diff(numbers)) + 1) if len(rows) else []


def _add_seeks(sought: defaultdict[int, Sought], first: FirstPass, owners: Codes, when: Ints) -> None:
    for offset, seeks in first.seeks.items():
        sought[owners.item(offset)].add(seeks, when.item(offset))


def _rows_of(partners: Mapping[int, set[int]]) -> set[int]:
    return set(partners).union(*partners.values())


def _read_whole_owners(batch: Batch) -> Found:
    partners = worth_ranking(batch.pairable())
    batch.ranked = _rows_of(partners)
    first, sought = first_pass(batch), defaultdict[int, Sought](Sought)
    _add_seeks(sought, first, batch.owners, batch.when)
    traces = first.traces | second_pass(batch, first.unread, sought)
    added = Follower(partners).follow(batch.rows, batch.owners, batch.when, traces, sought)
    return Found(len(batch.rows), first.judged, added)


def _packed_first_pass(batch: Batch) -> tuple[FirstPass, bytes]:
    first = first_pass(batch)
    return first._replace(traces={}), msgspec.msgpack.encode(first.traces)


def _packed_second_pass(sought: Mapping[int, Sought], work: tuple[Batch, Mask]) -> bytes:
    return msgspec.msgpack.encode(second_pass(*work, sought))
