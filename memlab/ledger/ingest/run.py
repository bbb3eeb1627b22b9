"""One run of `ingest`: read the whole log, put each conversation's turns after or among those stored, and write."""

import pickle
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing
from functools import partial
from itertools import tee

from memlab._system.workers import map_in_order
from memlab.errors import InputError
from memlab.extractor import Earlier, Reading, Resumable, warm_up
from memlab.ledger.core.answers import Ingested
from memlab.ledger.core.checks import name_of, storable
from memlab.ledger.core.entries import digest, thread_of
from memlab.ledger.ingest.clauses import Clauses
from memlab.ledger.ingest.earlier import EarlierTurns
from memlab.ledger.ingest.links import Links
from memlab.ledger.ingest.stored import Stored
from memlab.ledger.ingest.subjects import Subjects
from memlab.ledger.ingest.turns import Matcher, Said, Step, claimed, reading_of, trace_of_correction, zone_of
from memlab.ledger.recall.words import remember
from memlab.ledger.storage.log import Log
from memlab.ledger.writer import Writer
from memlab.preprocess.messages import readings_of
from memlab.sources.logs import Transcript
from memlab.sources.spool import Slot, Spool
from memlab.sources.tables.table import in_batches
from memlab.temporal import Turn
from memlab.temporal.micros import micros_of

TURNS_A_COMMIT = 500
# More arrivals than this reach most of what is stored, which is then quicker to read through than to look up.
MOST_RESUMED = 2000

Pairs = list[tuple[Said, Said | None]]


class Ingest:
    def __init__(self, writer: Writer, log: Log, observer: str | None, matcher: Matcher) -> None:
        self._log, self._matcher = log, matcher
        self._counts, self._subjects, self._stored = Ingested(), Subjects(), Stored(log, observer)
        self._clauses = Clauses(writer, self._stored, observer, self._counts)
        self._links = Links(log, self._stored, observer, self._counts)
        self._thread, self._histories = "", Resumable()

    def run(
        self,
        transcripts: Iterable[Transcript],
        subject: str | None,
        scope: str | None,
        jobs: int | None,
        progress: Callable[[float, float | None], None] | None,
    ) -> Ingested:
        """The whole log is read first: a bad row then stops the run with nothing written, and order does not matter."""
        counts = self._counts
        with closing(Spool()) as spool:
            threads: dict[str, list[Slot]] = defaultdict(list)
            thread_of_subject: dict[str, str] = {}
            for transcript in transcripts:
                for said in self._timed(transcript, subject, scope):
                    thread = thread_of_subject.setdefault(said.subject, thread_of(said.subject, said.speaker))
                    threads[thread].append(spool.put(pickle.dumps(said)))
            if counts.untimed and not threads:
                raise InputError(
                    "no message has a time, and the ledger needs to know when each was said: "
                    "name the field with --field message=NAME"
                )

            def arrivals(thread: str) -> list[Said]:
                return [pickle.loads(spool.get(*slot)) for slot in threads[thread]]

            def compare(name: str) -> tuple[list[Said], Pairs]:
                stored, arrived = self._stored.turns(name), arrivals(thread_of_subject[name])
                return stored, self._matcher.pairs((said for said in arrived if said.subject == name), stored)

            self._subjects.check(compare)
            total = sum(map(len, threads.values()))
            rest = [
                name for name, own in threads.items() if len(own) > MOST_RESUMED or not self._resume(arrivals(name))
            ]
            for batch in _read((step for name in rest for step in self._among_stored(name, arrivals(name))), jobs):
                self._write(batch)
                if progress:
                    progress(counts.turns + counts.already_stored, total)
        return counts

    def _timed(self, transcript: Transcript, subject: str | None, scope: str | None) -> Iterator[Said]:
        origin = transcript.origin
        for turn in transcript.turns:
            if turn.recorded_at is None:
                self._counts.untimed += 1
                continue
            own_scope = scope or (turn.extra or {}).get("scope")
            account = transcript.accounts.get(turn.conversation, origin.account)
            yield Said(
                subject or self._subjects.of(turn, origin.conversation, account),
                turn.speaker and storable(turn.speaker),
                storable(turn.text),
                name_of(own_scope, f"the scope of message {turn.id}") if own_scope and type(own_scope) is str else None,
                storable(turn.id),
                turn.recorded_at,
                zone_of(turn.recorded_at),
                self._matcher.date_order or turn.date_order,
                account and digest(storable(account)),
                turn.own_id,
                language=self._matcher.language,
            )

    def _resume(self, arrived: list[Said]) -> bool:
        """Write turns that follow all that is stored of their subjects. False, with nothing written, for any others."""
        subjects = {said.subject for said in arrived}
        if not any(next(self._stored.latest(name), None) for name in subjects) or not self._log.index_is_current():
            return False
        pairs = self._paired(
            arrived, lambda own: list({old.key: old for s in own for old in self._stored.like(s)}.values())
        )
        steps = _in_order(step for pair in pairs if (step := self._matcher.step(*pair)))
        firsts = {step.said.subject: step.said.at for step in reversed(steps)}
        if any(step.corrects for step in steps) or any(_lacks_links(old) for _, old in pairs):
            return False
        if any(self._stored.has_later(name, at) for name, at in firsts.items()):
            return False
        self._counts.already_stored += len(arrived) - len(steps)
        read = [(step, reading_of(step.said)) for step in steps]
        self._histories = Resumable()
        for owner in {step.said.owner for step in steps}:
            traces = (claimed(reading) for step, reading in read if step.said.owner == owner)
            EarlierTurns(self._stored, self._log.tenant, owner).restore(self._histories, filter(None, traces))
        for batch in in_batches(read, TURNS_A_COMMIT):
            self._write([(self._thread, *each) for each in batch])
        return True

    def _paired(self, arrived: list[Said], stored_like: Callable[[list[Said]], list[Said]]) -> Pairs:
        """In order of arrival, which is that of a conversation whose turns share one time."""
        by_subject = defaultdict(list)
        for said in arrived:
            by_subject[said.subject].append(said)
        position = {id(said): number for number, said in enumerate(arrived)}
        pairs = [pair for own in by_subject.values() for pair in self._matcher.pairs(own, stored_like(own))]
        return sorted(pairs, key=lambda pair: position[id(pair[0])])

    def _among_stored(self, thread: str, arrived: list[Said]) -> Iterator[tuple[str, Step]]:
        """New turns in order of time, among all those stored before, which they may end or be ended by."""
        stored = {name: self._stored.turns(name) for name in {said.subject for said in arrived}}
        pairs = self._paired(arrived, lambda own: stored[own[0].subject])
        steps = [step for pair in pairs if (step := self._matcher.step(*pair))]
        self._counts.already_stored += len(arrived) - sum(step.new for step in steps)
        corrected = {(step.said.subject, step.corrects.key) for step in steps if step.corrects}
        read = {step.said.subject for step in steps} | {said.subject for said, old in pairs if _lacks_links(old)}
        others = [Step(old) for name in sorted(read) for old in stored[name] if (name, old.key) not in corrected]
        return ((thread, step) for step in _in_order(others + steps))

    def _write(self, batch: list[tuple[str, Step, Reading]]) -> None:
        with self._log.transaction():
            for thread, step, reading in batch:
                if thread != self._thread:
                    self._thread, self._histories = thread, Resumable()
                self._store(step, reading)
        self._log.index_words()

    def _store(self, step: Step, reading: Reading) -> None:
        said, histories = step.said, self._histories
        if (trace := claimed(reading)) and (followed := histories.add(said.owner, said.key, trace)):
            reading = followed.applied_to(reading)
        remember(said.text, reading.trace)
        claims = [claim for claim in reading.claims if claim.asserted]
        changed = self._clauses.store(step, claims)
        for claim in claims:
            if claim.ends or claim.likely_ends:
                changed |= self._links.end(step, claim)
            for correction, slip in self._links.correct(step, claim) if claim.corrects else ():
                trace = trace_of_correction(correction, slip)
                histories.restore(said.owner, trace, [Earlier(slip.key, stated) for stated in trace.stated])
        self._counts.corrected += changed and step.corrects is not None


def _lacks_links(old: Said | None) -> bool:
    """Release 0.1.0 wrote no entry where one report took the place of another."""
    return old is not None and old.zone is None


def _in_order(steps: Iterable[Step]) -> list[Step]:
    return sorted(steps, key=lambda step: micros_of(step.said.at))


def _read(steps: Iterable[tuple[str, Step]], jobs: int | None) -> Iterator[list[tuple[str, Step, Reading]]]:
    batches, for_workers = tee(in_batches(steps, TURNS_A_COMMIT))
    turns = ([_turn_of(step.said) for _, step in batch] for batch in for_workers)
    found = map_in_order(partial(readings_of, every_clause=True), turns, jobs=jobs, warm_up=warm_up)
    for readings, batch in zip(found, batches, strict=True):
        yield [(name, step, readings.get(n) or Reading([], step.said.text)) for n, (name, step) in enumerate(batch)]


def _turn_of(said: Said) -> Turn:
    return Turn(said.key, said.text, said.local_time, date_order=said.date_order, language=said.language)
