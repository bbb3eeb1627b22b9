"""What a run read, left out and dated, and what it had to assume."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, fields

from memlab._system.plurals import counted
from memlab.extractor import Reading, count_unread
from memlab.preprocess.rows import Row
from memlab.sources.logs import Transcript
from memlab.sources.logs.log import tallied
from memlab.temporal import Claim

LARGEST_SAMPLE, SMALLEST_SAMPLE = 256, 2
SHARE_FOREIGN_WORTH_A_NOTICE = 0.2
NAMES_SHOWN = 3


@dataclass
class Summary:
    """`zoneless` messages have a time but no zone. `foreign` is estimated from a sample."""

    messages: int = 0
    timeless: int = 0
    zoneless: int = 0
    dated: int = 0
    unresolved: int = 0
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
            yield (
                f"no time zone for {counted(self.zoneless, 'message')}, so UTC was assumed, and a date that would "
                'change in another zone says "about": pass the speaker\'s, as in --tz America/New_York'
            )
        if self.foreign > SHARE_FOREIGN_WORTH_A_NOTICE * self.messages:
            share = self.foreign / self.messages
            yield f"about {share:.0%} of the messages are in a language that memlab does not read"


def _first(names: Sequence[str]) -> str:
    return "; ".join(names[:NAMES_SHOWN]) + f" and {len(names) - NAMES_SHOWN:,} more" * (len(names) > NAMES_SHOWN)


def summarise(transcript: Transcript, readings: Iterable[Reading], chunk_number: int) -> Summary:
    """Samples halve with each chunk, to stay cheap."""
    turns, size = transcript.turns, max(SMALLEST_SAMPLE, LARGEST_SAMPLE >> chunk_number)
    summary = Summary(len(turns), left_out=transcript.left_out, formats=Counter(list(transcript.formats)))
    summary.timeless = len([turn for turn in turns if turn.recorded_at is None])
    summary.zoneless = len([turn for turn in turns if turn.recorded_at is not None and not turn.zone_known])
    for reading in readings:
        summary.count(reading.claims)
    if sample := turns[:: len(turns) // size + 1]:
        summary.foreign = count_unread([turn.text[:1000] for turn in sample]) * len(turns) / len(sample)
    return summary
