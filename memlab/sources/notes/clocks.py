"""When each memory of a file was written: the first of its line's stamp, a heading, the name, the front matter, git."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, date, datetime, time, timedelta, tzinfo
from typing import Literal, NamedTuple

from memlab.sources.notes.document import Block, Document
from memlab.sources.notes.history import UNCOMMITTED, Origin, Undated, Written, words_of
from memlab.sources.notes.stamps import Stamp, dateline, heading_stamp, opening_stamp, opening_time
from memlab.temporal.calendar import DAY, DateOrder, in_zone

Basis = Literal["stamp", "heading", "name", "front matter", "commit"]

NO_GIT = "neither its file nor git dates it"
WRONG_YEAR = "its file's name has the wrong year"
UNCLEAR = "the date above it is not one clear day"

_MORNING, _NOON, _NIGHT = time(6), time(12), time(23)
_SMALL_HOURS = 5
_BEFORE_A_COMMIT = timedelta(hours=4)
_NEAR_A_TOPIC = timedelta(weeks=1)
_WEST, _EAST = timedelta(hours=11), timedelta(hours=14)
_WRITING_FIELDS = ("date", "created", "created_at", "date_created", "timestamp")
_EDITING_FIELDS = ("updated", "updated_at", "modified", "last_updated", "last_modified", "lastmod")
_OPENING_PARAGRAPHS = 3


class Clock(NamedTuple):
    """`said` is the best guess. A phrase is sure only if it means the same at `earliest` and at `latest`."""

    said: datetime
    basis: Basis
    earliest: datetime
    latest: datetime

    def widened(self, *moments: datetime) -> "Clock":
        moments = tuple(moment.astimezone(self.said.tzinfo) for moment in moments)
        return self._replace(earliest=min(self.earliest, *moments), latest=max(self.latest, *moments))


Dated = Clock | str
"""A memory's clock, or why it has none."""


@dataclass
class FileClocks:
    """`origins` has an entry for each line, or none where git was not asked. `committed` is the file's last commit."""

    document: Document
    zone: tzinfo | None
    order: DateOrder | None
    named: date | None
    wrong_year: bool = False
    origins: Sequence[Origin] = ()
    committed: datetime | None = None

    def __post_init__(self) -> None:
        self._stamps: dict[int, Stamp | None] = {}
        fields = self.document.fields
        self._top = next((at for at, line in enumerate(self.document.text.split("\n", 9), 1) if words_of(line)), 1)
        self._front, self._edited = (
            next(filter(None, (opening_stamp(fields.get(name, ""), self.order) for name in names)), None)
            for names in (_WRITING_FIELDS, _EDITING_FIELDS)
        )
        opening = ((block, dateline(block.text, self.order)) for block in self.document.memories[:_OPENING_PARAGRAPHS])
        self._dateline = next(((b, stamp) for b, stamp in opening if stamp and len(b.above) <= 1 + b.is_item), None)

    def of(self, block: Block) -> Dated:
        dated = self._of_the_file(block)
        for source in (*block.above, block):
            if stamp := self._stamp_of(source):
                dated = self._under(stamp, source, block, dated)
            elif isinstance(dated, Clock) and dated.basis != "commit" and (hour := opening_time(source.text)):
                timed = self._at(hour, dated)
                dated = timed if source is block else dated.widened(timed.latest)
        return dated

    def _stamp_of(self, block: Block) -> Stamp | None:
        if block.start not in self._stamps:
            self._stamps[block.start] = (heading_stamp if block.is_heading else opening_stamp)(block.text, self.order)
        return self._stamps[block.start]

    def _of_the_file(self, block: Block) -> Dated:
        if self.named:
            named = self._on(self.named, None, "name")
            return WRONG_YEAR if self.wrong_year else self._unless_added_later(named, self._top, block)
        dated = self._by_git(block)
        if self._front and (day := _day_of(self._front, None)):
            front = self._unless_added_later(self._on(day, self._front.hour, "front matter"), self._top, block)
            edited = self._edited and _day_of(self._edited, None)
            return front.widened(self._on(edited, None, "front matter").latest) if edited else front
        if self._dateline:
            source, stamp = self._dateline
            if stamp.is_sure:
                return self._under(stamp, source._replace(level=1), block, dated)
            if isinstance(dated, Clock) and (day := _day_of(stamp, dated.said.date())) and day < dated.said.date():
                is_same_commit = self._commit_of(source.line) == self._commit_of(block.line)
                return dated.widened(self._on(day, None, "heading").earliest) if is_same_commit else dated
        return dated

    def _by_git(self, block: Block) -> Dated:
        origins = [self.origins[line - 1] for line in block.lines] if self.origins else [Undated(NO_GIT)]
        commits = [origin for origin in origins if isinstance(origin, Written)]
        if len(commits) < len(origins):
            return next(origin.reason for origin in origins if isinstance(origin, Undated))
        times = sorted(commit.time.astimezone(self.zone or commit.time.tzinfo) for commit in commits)
        days = [self._on(commit.since, None, "commit").earliest for commit in commits if commit.since]
        return Clock(times[-1], "commit", times[-1], times[-1]).widened(times[0] - _BEFORE_A_COMMIT, *days)

    def _under(self, stamp: Stamp, source: Block, block: Block, outer: Dated) -> Dated:
        """The clock that `stamp`, which stands in `source`, gives, where it would else be `outer`."""
        known = outer if isinstance(outer, Clock) else None
        if (day := _day_of(stamp, known.said.date() if known else None)) is None:
            return UNCLEAR if stamp.day is None or known else outer
        if self.wrong_year and day == self.named:
            return outer
        # A date that was still to come when the line was there is what the line is about.
        limit = known.latest if known and (known.basis == "commit" or not source.is_heading) else None
        if (limit and not stamp.is_logged and day > limit.date() + DAY) or self._was_there_before(day, block):
            return outer
        clock = self._on(day, stamp.hour, "heading" if source.is_heading else "stamp")
        if source.is_heading and stamp.hour:
            whole_day = self._on(clock.said.date(), None, "heading")
            clock = clock.widened(whole_day.earliest, whole_day.latest)
        if source is not block:
            clock = self._unless_added_later(clock, source.line, block)
        if known and known.said.date() != day:
            # In a daily note, another day's date heads a look back or ahead as often as that day's own entry.
            is_the_writing = stamp.is_sure and stamp.year and (stamp.is_logged or known.basis != "name")
            return clock if is_the_writing else clock.widened(known.said)
        return (
            clock if known or stamp.is_sure else clock.widened(clock.said - _NEAR_A_TOPIC, clock.said + _NEAR_A_TOPIC)
        )

    def _was_there_before(self, day: date, block: Block) -> bool:
        is_committed = bool(self.origins) and self.origins[block.line - 1] != Undated(UNCOMMITTED)
        return is_committed and self.committed is not None and day > self.committed.date() + DAY

    def _commit_of(self, line: int) -> str | None:
        origin = self.origins[line - 1] if self.origins else None
        return origin.commit if isinstance(origin, Written) else None

    def _unless_added_later(self, clock: Clock, line: int, block: Block) -> Clock:
        """Outside daily notes, a line is often added under a date long after that was written, at `line`."""
        written = self._by_git(block)
        if isinstance(written, Clock) and self._commit_of(line) != self._commit_of(block.line):
            return clock.widened(written.said)
        return clock

    def _at(self, hour: time, clock: Clock) -> Clock:
        """The day of `clock`, at the time that opens a line. A daily note often runs on past midnight."""
        if clock.earliest.date() != clock.latest.date():
            return clock
        timed = self._on(clock.said.date(), hour, "stamp")
        return timed.widened(timed.said + DAY) if hour.hour < _SMALL_HOURS else timed

    def _on(self, day: date, hour: time | None, basis: Basis) -> Clock:
        if hour is None:
            said, earliest, latest = (
                in_zone(datetime.combine(day, each), self.zone or UTC) for each in (_NOON, _MORNING, _NIGHT)
            )
            return Clock(said, basis, earliest, latest)
        said = datetime.combine(day, hour)
        said = said.astimezone(self.zone or said.tzinfo) if said.tzinfo else in_zone(said, self.zone or UTC)
        if hour.tzinfo is UTC and self.zone is None:
            return Clock(said, basis, said - _WEST, said + _EAST)
        return Clock(said, basis, said, said)


def _day_of(stamp: Stamp, near: date | None) -> date | None:
    """A date with no year is the one nearest to `near`."""
    days = []
    for year in [stamp.year] if stamp.year else [near.year + step for step in (-1, 0, 1)] if near else []:
        with suppress(ValueError):
            days += [date(year, *stamp.day)] if stamp.day else []
    return min(days, key=lambda day: abs(day - (near or day)), default=None)
