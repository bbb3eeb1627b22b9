"""One run of `ingest`: read the whole log, put each subject's turns among those stored, and write what is new."""

import pickle
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing

from memlab.errors import InputError
from memlab.ledger.core.answers import Ingested
from memlab.ledger.core.checks import name_of, storable
from memlab.ledger.core.entries import digest
from memlab.ledger.ingest.clauses import Clauses
from memlab.ledger.ingest.subjects import Subjects
from memlab.ledger.ingest.turns import Matcher, Said, Step, stored_turns, zone_of
from memlab.ledger.storage.log import Log
from memlab.ledger.storage.queries import IN_ORDER
from memlab.ledger.writer import Writer
from memlab.preprocess import read_in_order
from memlab.sources.logs import Transcript
from memlab.sources.spool import Slot, Spool
from memlab.sources.tables.table import in_batches
from memlab.temporal import Turn
from memlab.temporal.micros import micros_of

TURNS_A_COMMIT = 500


class Ingest:
    def __init__(self, writer: Writer, log: Log, observer: str | None, matcher: Matcher) -> None:
        self._writer, self._log, self._observer, self._matcher = writer, log, observer, matcher
        self._counts, self._subjects = Ingested(), Subjects()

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
        clauses = Clauses(self._writer, self._log, self._observer, counts)
        with closing(Spool()) as spool:
            slots: dict[str, list[Slot]] = defaultdict(list)
            for transcript in transcripts:
                for said in self._timed(transcript, subject, scope):
                    slots[said.subject].append(spool.put(pickle.dumps(said)))
            if counts.untimed and not slots:
                raise InputError(
                    "no message has a time, and the ledger needs to know when each was said: "
                    "name the field with --field message=NAME"
                )

            def compare(name: str) -> tuple[list[Said], list[tuple[Said, Said | None]]]:
                own = f"subject = $subject AND observer = $observer {IN_ORDER}"
                stored = stored_turns(self._log.facts(own, subject=name, observer=self._observer or ""))
                return stored, self._matcher.pairs((pickle.loads(spool.get(*slot)) for slot in slots[name]), stored)

            self._subjects.check(compare)
            total = sum(map(len, slots.values()))
            ordered = (turn for name, own in slots.items() for turn in self._to_read(len(own), *compare(name)))
            readings = read_in_order(ordered, every_clause=True, jobs=jobs, user_by_user=True)
            for batch in in_batches(readings, TURNS_A_COMMIT):
                with self._writer.batch():
                    for turn, reading in batch:
                        clauses.store((turn.extra or {})["step"], reading)
                if progress:
                    progress(counts.turns + counts.already_stored, total)
        self._log.index_words()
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
            )

    def _to_read(self, arrived: int, stored: list[Said], pairs: list[tuple[Said, Said | None]]) -> Iterator[Turn]:
        """A subject's new turns in order of time, among those stored before, which they may end or be anchored on."""
        steps = [step for pair in pairs if (step := self._matcher.step(*pair))]
        self._counts.already_stored += arrived - sum(step.new for step in steps)
        corrected = {step.corrects.key for step in steps if step.corrects}
        others = [Step(old) for old in stored if old.key not in corrected] if steps else []
        for step in sorted(others + steps, key=lambda step: micros_of(step.said.at)):
            said = step.said
            told = said.key, said.text, said.local_time, None, said.speaker, said.subject
            yield Turn(*told, extra={"step": step}, date_order=said.date_order)
