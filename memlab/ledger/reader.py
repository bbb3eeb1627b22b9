"""The ledger's reads."""

from collections import defaultdict
from collections.abc import Iterable
from functools import cache
from typing import TYPE_CHECKING, TypedDict, Unpack

from memlab.errors import InputError
from memlab.ledger.core import resolver
from memlab.ledger.core.answers import Answer, Change, Hit, Period, Reply
from memlab.ledger.core.checks import name_of, names_of, storable
from memlab.ledger.core.entries import STATEMENTS, Fact
from memlab.ledger.core.instants import FUTURE, Time, instant, moment_of, now
from memlab.ledger.core.timelines import changes_in, periods_of, start_of
from memlab.ledger.storage import queries
from memlab.ledger.storage.log import Log, View
from memlab.temporal.micros import moment_at

if TYPE_CHECKING:
    from memlab.ledger.answering.asking import Asking

MAX_LENS = 500
MAX_QUESTION = 10_000


class Standpoint(TypedDict, total=False):
    """Whose knowledge a read uses, as of when, and from which state of the database."""

    known_at: Time | None
    stored_at: Time | None
    lens: Iterable[str] | None
    observer: str | None


class Reader:
    _log: Log

    def as_of(
        self, subject: str, key: str, *, valid_at: Time | None = None, **standpoint: Unpack[Standpoint]
    ) -> Answer:
        """What held at `valid_at`, which defaults to `known_at`, which defaults to now."""
        return self._answer(self._view(**standpoint), name_of(subject, "subject"), name_of(key, "key"), valid_at)

    def attributes(
        self, subject: str, *, valid_at: Time | None = None, **standpoint: Unpack[Standpoint]
    ) -> dict[str, Answer]:
        """Each key of the subject that has an answer at `valid_at`."""
        view, subject = self._steady_view(standpoint), name_of(subject, "subject")
        answers = {key: self._answer(view, subject, key, valid_at) for key in self._keys(subject)}
        return {
            key: answer
            for key, answer in answers.items()
            if answer.status != "unknown" and not any(fact.kind == "remark" for fact in answer.facts)
        }

    def recall(
        self,
        question: str,
        *,
        subject: str | None = None,
        limit: int = 10,
        asked_at: Time | None = None,
        tz: str | None = None,
        date_order: str | None = None,
        **standpoint: Unpack[Standpoint],
    ) -> list[Hit]:
        """The facts that answer a question in English, best first, at the time that it asks about.

        "Now" and "last month" count from `asked_at`, which defaults to `known_at`, in its zone or else `tz`.
        A question about "me" needs `subject` where it has answers for several.
        """
        return self._asking(question, subject, limit, asked_at, tz, date_order, standpoint).recall()

    def answer(
        self,
        question: str,
        *,
        subject: str | None = None,
        limit: int = 10,
        asked_at: Time | None = None,
        tz: str | None = None,
        date_order: str | None = None,
        **standpoint: Unpack[Standpoint],
    ) -> Reply:
        """Work out when, how long, which came first, how many times, or what something is now.

        It takes what `recall` takes. The reply's text is "not known" where no fact fits.
        """
        return self._asking(question, subject, limit, asked_at, tz, date_order, standpoint).answer()

    def _asking(
        self,
        question: str,
        subject: str | None,
        limit: int,
        asked_at: Time | None,
        tz: str | None,
        date_order: str | None,
        standpoint: Standpoint,
    ) -> "Asking":
        # Imported here, so that a program that only writes and reads by key never loads the extractor.
        from memlab.ledger.answering.asking import Asking
        from memlab.temporal.calendar import date_order_named, zone_named

        if type(limit) is not int or limit < 1:
            raise InputError(f"limit is {limit!r}: pass a whole number from 1 up")
        if not isinstance(question, str) or not question.strip():
            raise InputError(f"the question is {question!r}: pass some words")
        if len(question) > MAX_QUESTION:
            raise InputError(f"the question has {len(question):,} characters, and the limit is {MAX_QUESTION:,}")
        zone = zone_named(tz) if tz else None
        for name in ("known_at", "stored_at"):
            if isinstance(given := standpoint.get(name), str):
                standpoint[name] = moment_of(given, name, zone)
        view, subject = self._steady_view(standpoint), None if subject is None else name_of(subject, "subject")
        moment = moment_of(asked_at or standpoint.get("known_at") or moment_at(view.known), "asked_at", zone)
        instant(moment, "asked_at")
        try:
            local = moment.astimezone(zone) if zone else moment
        except OverflowError:
            raise InputError(f"{asked_at} is outside the years 1 to 9999 in {tz}: leave out tz") from None
        self._log.index_words()
        return Asking(self._log, view, subject, storable(question), local, date_order_named(date_order), limit)

    def entities(self, **standpoint: Unpack[Standpoint]) -> list[str]:
        """The subjects. `known_at` hides what is known of them, and never the subjects themselves."""
        view = self._view(**standpoint)._replace(known=FUTURE)
        return [name for (name,) in self._log.select(queries.subjects, view)]

    def history(self, subject: str, key: str | None = None, **standpoint: Unpack[Standpoint]) -> list[Period]:
        """The timeline of a key, or of all the subject's, as it was believed, in order of start."""
        by_key = defaultdict(list)
        for entry in self.entries(subject, key, **standpoint):
            if entry.kind != "remark":
                by_key[entry.key].append(entry)
        periods = [period for entries in by_key.values() for period in periods_of(entries)]
        return periods if len(by_key) == 1 else sorted(periods, key=start_of)

    def changes(
        self, subject: str, start: Time, end: Time, *, key: str | None = None, **standpoint: Unpack[Standpoint]
    ) -> list[Change]:
        """Each dated change of value in [start, end), in order of time."""
        view, subject = self._steady_view(standpoint), name_of(subject, "subject")
        first, stop = instant(start, "start"), instant(end, "end")
        if stop <= first:
            raise InputError(f"end ({end}) must be later than start ({start})")
        found = []
        for name in self._keys(subject) if key is None else [name_of(key, "key")]:
            found += changes_in(self._log.around(view, subject, name, first - 1, stop)[0], first, stop)
        return sorted(found, key=lambda change: change.at)

    def entries(self, subject: str, key: str | None = None, **standpoint: Unpack[Standpoint]) -> list[Fact]:
        """The log itself, in the order written: every statement and amendment behind the answers."""
        view, subject = self._view(**standpoint), name_of(subject, "subject")
        if key is None:
            return self._log.seen(queries.of_subject, view, subject=subject)
        return self._log.seen(queries.of_key, view, subject=subject, key=name_of(key, "key"))

    def get(self, fact_id: str, **standpoint: Unpack[Standpoint]) -> Fact | None:
        """The entry with this id, as it was written. None where the reader has not learned it."""
        family = self._log.seen(queries.family_of, self._view(**standpoint), id=name_of(fact_id, "the fact's id"))
        return min((entry for entry in family if entry.id == fact_id), key=lambda entry: entry.recorded, default=None)

    def precedes(self, first_id: str, second_id: str, **standpoint: Unpack[Standpoint]) -> bool | None:
        """Whether one event came before another, by causal parents or else by time. None where that is not known."""
        view = self._steady_view(standpoint)

        @cache
        def versions(id: str) -> list[Fact]:
            family = self._log.seen(queries.family_of, view, id=name_of(id, "the fact's id"))
            return [entry for entry in family if entry.subject]

        def descends(child: str, ancestor: str) -> bool:
            reached, frontier = set[str](), {child}
            while frontier and ancestor not in reached:
                frontier = {parent for id in frontier for entry in versions(id) for parent in entry.parents} - reached
                reached |= frontier
            return ancestor in reached

        for id in (first_id, second_id):
            if not versions(id) and not self._log.facts("id = $id LIMIT 1", id=id):
                raise InputError(f"no fact has the id {id!r} in tenant {self._log.tenant!r}")
        forward, backward = descends(second_id, first_id), descends(first_id, second_id)
        if forward != backward or first_id == second_id:
            return forward and not backward
        ones, others = resolver.believed(versions(first_id)), resolver.believed(versions(second_id))
        orders = {_starts_first(one, other) for one in ones for other in others if one.act in STATEMENTS}
        return orders.pop() if len(orders) == 1 else None

    def _answer(self, view: View, subject: str, key: str, valid_at: Time | None) -> Answer:
        at = view.known if valid_at is None else instant(valid_at, "valid_at")
        entries, incomplete = self._log.around(view, subject, key, at, at)
        return resolver.answer(entries, at, view.known, incomplete)

    def _keys(self, subject: str) -> list[str]:
        return [key for (key,) in self._log.rows(queries.KEYS, {"tenant": self._log.tenant, "subject": subject})]

    def _view(
        self,
        known_at: Time | None = None,
        stored_at: Time | None = None,
        lens: Iterable[str] | None = None,
        observer: str | None = None,
    ) -> View:
        stored = FUTURE
        if stored_at is not None:
            self._log.settle(stored := instant(stored_at, "stored_at"))
        if lens is not None:
            lens = tuple(f"{scope.rstrip('/')}/" for scope in names_of(lens, "lens"))
            if len(lens) > MAX_LENS:
                raise InputError(f"the lens has {len(lens)} scopes, and the limit is {MAX_LENS}")
        # The "now" of a past snapshot is its own time, or the same question would get another answer tomorrow.
        known = min(now(), stored) if known_at is None else instant(known_at, "known_at")
        return View("" if observer is None else name_of(observer, "observer"), known, stored, lens)

    def _steady_view(self, standpoint: Standpoint) -> View:
        """A view for a read of several queries, which a batch that commits meanwhile does not enter."""
        view = self._view(**standpoint)
        return view._replace(stored=min(view.stored, self._log.last_seq()))


def _starts_first(one: Fact, other: Fact) -> bool | None:
    for first, second in ((one.opens, other.opens), (other.opens, one.opens)):
        if first.latest <= second.earliest and first.earliest < second.earliest:
            return first is one.opens
    return None
