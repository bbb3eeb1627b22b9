"""The ledger's writes."""

from contextlib import AbstractContextManager
from types import EllipsisType
from typing import Any, Unpack

from msgspec.structs import replace

from memlab.errors import InputError
from memlab.ledger.core import drafts
from memlab.ledger.core.checks import name_of
from memlab.ledger.core.drafts import Details, When
from memlab.ledger.core.entries import Fact, Kind, digest
from memlab.ledger.core.instants import Time, instant
from memlab.ledger.storage.log import Log


class Writer:
    _log: Log

    def batch(self) -> AbstractContextManager[None]:
        """Make the writes in a `with` block all or nothing. They share one `stored_at`, and other writers wait."""
        return self._log.transaction()

    def assert_fact(
        self,
        subject: str,
        key: str,
        value: Any,
        *,
        recorded_at: Time,
        valid_from: When | None = None,
        valid_to: When | None = None,
        ongoing: bool = False,
        kind: Kind = "state",
        **details: Unpack[Details],
    ) -> Fact:
        """State a value. With no `valid_from` its start is unknown. With no `valid_to` it is presumed to go on.

        `ongoing` is for "since": the value is said to have held without a break up to `recorded_at`.
        An `event` happens at `valid_from` and stays true. A `plan` is only ever reported as planned.
        """
        recorded = instant(recorded_at, "recorded_at")
        entry = drafts.statement("assert", subject, key, value, valid_from, valid_to, recorded, ongoing, kind)
        return self._write(entry, recorded, details)

    def evolve(
        self,
        subject: str,
        key: str,
        value: Any,
        *,
        valid_from: When,
        recorded_at: Time,
        valid_to: When | None = None,
        **details: Unpack[Details],
    ) -> Fact:
        """The world changed at `valid_from`. What held before stays true of its own time, and may arrive later."""
        recorded = instant(recorded_at, "recorded_at")
        entry = drafts.statement("evolve", subject, key, value, valid_from, valid_to, recorded)
        return self._write(entry, recorded, details)

    def correct(
        self,
        fact_id: str,
        value: Any,
        *,
        recorded_at: Time,
        valid_from: When | EllipsisType | None = ...,
        valid_to: When | EllipsisType | None = ...,
        **details: Unpack[Details],
    ) -> Fact:
        """It was never so: `value` takes the fact's place, and its dates unless new ones are given."""
        recorded, target = instant(recorded_at, "recorded_at"), self._target(fact_id, details.get("observer"))
        given = (("valid_from", valid_from), ("valid_to", valid_to))
        dates = {name: date for name, date in given if date is not ...}
        return self._write(drafts.correction(target, value, recorded, dates), recorded, details, target)

    def end(self, fact_id: str, *, valid_to: When, recorded_at: Time, **details: Unpack[Details]) -> Fact:
        """The fact stopped being true. A value that it had replaced does not come back."""
        recorded, target = instant(recorded_at, "recorded_at"), self._target(fact_id, details.get("observer"))
        return self._write(drafts.ending(target, valid_to), recorded, details, target)

    def retract(self, fact_id: str, *, recorded_at: Time, **details: Unpack[Details]) -> Fact:
        """Withdraw a fact with its corrections, as if it had never been stated."""
        recorded, target = instant(recorded_at, "recorded_at"), self._target(fact_id, details.get("observer"))
        return self._write(drafts.amendment("retract", target), recorded, details, target)

    def learn(self, fact_id: str, *, observer: str | None, recorded_at: Time) -> Fact:
        """Another observer learns an entry: a statement, or its correction, end or retraction."""
        recorded, observer = instant(recorded_at, "recorded_at"), name_of(observer, "observer") if observer else None
        entry = replace(self._target(fact_id, observer), observer=observer)
        return self._write(entry, recorded, {}, self._target(entry.supersedes, observer) if entry.supersedes else None)

    def declare(self, key: str, *, multi_valued: bool) -> None:
        """Say, before its first write, that a key holds several values at once. Keys are single-valued otherwise."""
        log, key = self._log, name_of(key, "key")
        with log.transaction():
            if multi_valued == (key in log.multi_valued):
                return
            if log.facts("key = $key LIMIT 1", key=key):
                raise InputError(f"{key!r} is already {'single' if multi_valued else 'multi'}-valued: use another key")
            log.append(drafts.note("declare", digest(("declare", key)), key, "multi-valued", log.stored))
            log.multi_valued |= {key}

    def _target(self, fact_id: str, observer: str | None) -> Fact:
        """The entry as the observer first learned it, or else as anyone did."""
        return min(_learnings(self._log, fact_id), key=lambda entry: (entry.observer != observer, entry.recorded))

    def _write(self, entry: Fact, recorded: int, details: Details, target: Fact | None = None) -> Fact:
        log = self._log
        if details:
            entry = drafts.with_details(entry, **details)
        with log.lock:
            if log.depth:
                return append(log, entry, recorded, target)
            with log.transaction():
                return append(log, entry, recorded, target)


def append(log: Log, entry: Fact, recorded: int, target: Fact | None) -> Fact:
    """Finish a draft and add it in the open transaction. Return the stored entry, which may have been there before."""
    if entry.key in log.multi_valued:
        if entry.act == "evolve":
            raise InputError(f"{entry.key!r} is multi-valued: end() the old value and assert_fact() the new")
        entry = replace(entry, multi_valued=True, anchor=None)
    if target is not None:
        _learnings(log, target.id)  # It may have been erased since it was read.
    if entry.id:
        log.check_id(entry)
    drafts.stamp(entry, recorded, log.stored, target)
    if log.append(entry):
        return entry
    same = "id = $id AND observer = $observer AND recorded = $recorded"
    return log.facts(same, id=entry.id, observer=entry.observer or "", recorded=recorded)[0]


def _learnings(log: Log, fact_id: str) -> list[Fact]:
    learnings = log.facts("id = $id", id=name_of(fact_id, "the fact's id"))
    if not learnings or not learnings[0].subject:
        raise InputError(f"no fact has the id {fact_id!r} in tenant {log.tenant!r}")
    return learnings
