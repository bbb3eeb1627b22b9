"""What a run read, left out and dated, and what it had to assume."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, fields
from datetime import datetime, timedelta, timezone

from memlab._system.plurals import counted
from memlab.extractor import Reading, looks_foreign, read_messages
from memlab.preprocess.rows import Row
from memlab.sources.logs import Transcript
from memlab.sources.logs.log import tallied
from memlab.temporal import Claim, DateOrder, Turn
from memlab.temporal.calendar import UNKNOWN_ZONE

FARTHEST_ZONES = (timezone(timedelta(hours=-12)), timezone(timedelta(hours=14)))
LARGEST_SAMPLE, SMALLEST_SAMPLE = 256, 2
SHARE_FOREIGN_WORTH_A_NOTICE = 0.2
NAMES_SHOWN = 3


@dataclass
class Summary:
    """`zoneless` messages have a time but no zone. `zone_bound` counts their dates that another zone would change;
    in a large log it is estimated from a sample, as `foreign` is, and `estimated` counts the chunks where it was.
    """

    messages: int = 0
    timeless: int = 0
    zoneless: int = 0
    dated: int = 0
    unresolved: int = 0
    zone_bound: float = 0
    estimated: int = 0
    foreign: float = 0
    left_out: Counter[str] = field(default_factory=Counter)
    formats: Counter[str] = field(default_factory=Counter)
    passed_over: list[str] = field(default_factory=list)

    def add(self, other: "Summary") -> None:
        for part in fields(self):
            setattr(self, part.name, getattr(self, part.name) + getattr(other, part.name))

    def count(self, claims: Sequence[Claim]) -> None:
        for claim in claims:
            if claim.dated:
                self.dated += 1
            elif claim.unresolved:
                self.unresolved += 1

    def recount(self, written: Sequence[Row], claims: Sequence[Claim]) -> None:
        """The ordered pass has put `claims` in place of those that were `written`."""
        undated = [claim for claim in written if not (claim["valid_from"] or claim["valid_to"])]
        self.dated -= len(written) - len(undated)
        self.unresolved -= sum(bool(claim["unresolved"]) for claim in undated)
        self.count(claims)

    def lines(self) -> Iterator[str]:
        read = f"read {counted(self.messages, 'message')}" + f" as {_first(list(self.formats))}" * bool(self.formats)
        yield f"{read}: {counted(self.dated, 'claim')} dated, {self.unresolved:,} unresolved"
        if +self.left_out:
            yield f"left out: {tallied(self.left_out)}"
        if self.passed_over:
            yield f"passed over {counted(len(self.passed_over), 'file')} of other kinds: {_first(self.passed_over)}"
        if self.timeless:
            advice = " (if a field holds it, pass --field write=NAME)" * (self.timeless == self.messages)
            yield f"no time on {counted(self.timeless, 'message')}, so only explicit dates were read there{advice}"
        if self.zoneless:
            changing = "about " * bool(self.estimated) + counted(round(self.zone_bound), "date")
            yield (
                f"no time zone for {counted(self.zoneless, 'message')}, so UTC was assumed; {changing} would change "
                "in another zone: pass the speaker's, as in --tz America/New_York"
            )
        if self.foreign > SHARE_FOREIGN_WORTH_A_NOTICE * self.messages:
            share = self.foreign / self.messages
            yield f"about {share:.0%} of the messages are not in English, and only English is read"


def _first(names: Sequence[str]) -> str:
    return "; ".join(names[:NAMES_SHOWN]) + f" and {len(names) - NAMES_SHOWN:,} more" * (len(names) > NAMES_SHOWN)


def summarise(transcript: Transcript, claiming: Sequence[tuple[Turn, Reading]], chunk_number: int) -> Summary:
    """`claiming` holds the chunk's turns that have claims. Samples halve with each chunk, to stay cheap."""
    turns, size = transcript.turns, max(SMALLEST_SAMPLE, LARGEST_SAMPLE >> chunk_number)
    summary = Summary(len(turns), left_out=transcript.left_out, formats=Counter(list(transcript.formats)))
    summary.timeless = len([turn for turn in turns if turn.recorded_at is None])
    summary.zoneless = len([turn for turn in turns if turn.recorded_at is not None and not turn.zone_known])
    for _, reading in claiming:
        summary.count(reading.claims)
    if sample := turns[:: len(turns) // size + 1]:
        summary.foreign = sum(looks_foreign(turn.text[:1000]) for turn in sample) * len(turns) / len(sample)
    # A wall clock gives the speaker's calendar day as it is, whatever the zone.
    instants = [
        (turn.text, turn.recorded_at, reading)
        for turn, reading in claiming
        if turn.recorded_at is not None and turn.recorded_at.tzinfo is UNKNOWN_ZONE
    ]
    if checked := instants[:: len(instants) // size + 1]:
        changed = _changed_by_zone(checked, transcript.origin.date_order)
        summary.zone_bound, summary.estimated = changed * len(instants) / len(checked), len(checked) < len(instants)
    return summary


def _changed_by_zone(said: Sequence[tuple[str, datetime, Reading]], date_order: DateOrder | None) -> int:
    def days(readings: Iterable[tuple[int, Reading]]) -> dict[object, list[object]]:
        return {
            (position, claim.phrase_span): [moment and moment.date() for moment in (claim.valid_from, claim.valid_to)]
            for position, reading in readings
            for claim in reading.claims
        }

    texts, times, readings = zip(*said, strict=True)
    here = {key: dates for key, dates in days(enumerate(readings)).items() if any(dates)}
    changed: set[object] = set()
    for zone in FARTHEST_ZONES:
        there = read_messages(texts, [time.astimezone(zone) for time in times], date_order=date_order)
        changed.update(key for key, dates in days(there.items()).items() if dates != here.get(key, dates))
    return len(changed)
