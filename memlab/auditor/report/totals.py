"""An audit's totals. Those of separate owners can be added up."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field, fields, replace
from datetime import date
from functools import reduce
from typing import Any, NamedTuple

from memlab.auditor.report.finding import Finding
from memlab.temporal.bound import iso

WORST_KEPT = 50
GROUPS_KEPT = 50
LISTED = 50


class Tally(NamedTuple):
    total: int = 0
    with_event_time: int = 0
    copied: int = 0
    with_event_end: int = 0
    contradicted: int = 0

    @property
    def derived(self) -> int:
        return self.with_event_time - self.copied

    @property
    def share_copied(self) -> float | None:
        return self.copied / self.with_event_time if self.with_event_time else None

    def to_json(self) -> dict[str, Any]:
        return self._asdict() | {"derived": self.derived, "share_copied": self.share_copied}


class Listed(NamedTuple):
    """A row that a report shows, and the later memory that ends it."""

    finding: Finding
    ender: Finding | None

    def to_json(self) -> dict[str, Any]:
        return self.finding.to_json() | {"ender_text": self.ender and self.ender.text}


class Movement(NamedTuple):
    before: int
    now: int
    new: int
    gone: int


class Trend(NamedTuple):
    """How each count has moved since the `baseline`, with the first rows that are newly stale, or no longer."""

    baseline: str
    counts: dict[str, Movement]
    new: list[Finding]
    gone: list[str]

    def to_json(self) -> dict[str, Any]:
        counts = {kind: movement._asdict() for kind, movement in self.counts.items()}
        return self._asdict() | {"counts": counts, "new": [finding.to_json() for finding in self.new]}


class Remark(NamedTuple):
    """A finding in a note, at a `path:line`. What `detail` holds depends on the `kind`: docs/notes.md lists them."""

    place: str
    kind: str
    words: str
    detail: str


class FileAge(NamedTuple):
    """The days on which a file's memories were written."""

    path: str
    memories: int
    undated: int
    oldest: date | None
    median: date | None
    newest: date | None


class NotesReport(NamedTuple):
    findings: list[Remark]
    files: list[FileAge]

    def to_json(self) -> dict[str, Any]:
        ages = [file._asdict() | {key: iso(getattr(file, key)) for key in FileAge._fields[3:]} for file in self.files]
        return {"findings": [remark._asdict() for remark in self.findings], "files": ages}


@dataclass(frozen=True, kw_only=True)
class Report:
    """docs/audit.md explains each count. Where no text was read, those that need it are 0, and null in JSON."""

    source: str
    store: str
    fields: dict[str, str]
    clocks_only: bool
    total: int
    with_event_time: int
    copied: int
    with_event_end: int
    uncompared: int
    sentinels: int
    unreadable: int
    imported: int
    ends_copied: int
    ends_repeating_start: int
    reversed_intervals: int
    retired_before_recorded: int
    copy_kinds: dict[str, int]
    owners: int
    writers: int
    by_writer: dict[str | None, Tally]
    by_owner: dict[str | None, Tally]
    notices: list[str]
    at: str
    at_is_now: bool
    verdicts: dict[str, int] = field(default_factory=dict)
    texts_with_a_time: int = 0
    harmless_copies: int = 0
    wrong_ends: int = 0
    outlived: int = 0
    ended_but_current: int = 0
    likely_ended: int = 0
    lapsed: int = 0
    stale: int = 0
    misordered_pairs: int = 0
    worst: list[Finding] = field(default_factory=list)
    misordered_example: tuple[Finding, Finding] | None = None
    listed: dict[str, list[Listed]] = field(default_factory=dict)
    trend: Trend | None = None
    notes: NotesReport | None = None

    @property
    def derived(self) -> int:
        return self.with_event_time - self.copied

    @property
    def contradicted(self) -> int:
        return self.verdicts.get("contradicted", 0)

    @property
    def share_copied(self) -> float | None:
        """None where no row has an event time, or none has a clock to compare it with."""
        return self.copied / self.with_event_time if self.with_event_time > self.uncompared else None

    def to_json(self) -> dict[str, Any]:
        example = self.misordered_example
        result: dict[str, Any] = {column.name: getattr(self, column.name) for column in fields(self)} | {
            "derived": self.derived,
            "share_copied": self.share_copied,
            "contradicted": self.contradicted,
            "by_writer": [{"writer": name, **tally.to_json()} for name, tally in self.by_writer.items()],
            "by_owner": [{"owner": name, **tally.to_json()} for name, tally in self.by_owner.items()],
            "worst": [finding.to_json() for finding in self.worst],
            "misordered_example": example and {"wins": example[0].to_json(), "should_win": example[1].to_json()},
            "listed": {kind: [row.to_json() for row in rows] for kind, rows in self.listed.items()},
            "trend": self.trend and self.trend.to_json(),
            "notes": self.notes and self.notes.to_json(),
        }
        if self.clocks_only:
            result |= dict.fromkeys(_FROM_THE_TEXT)
            for group in result["by_writer"] + result["by_owner"]:
                group["contradicted"] = None
        return {key: result[key] for key in (*_HEADLINE, *result)}

    @staticmethod
    def merged(reports: Iterable["Report"]) -> "Report":
        """One report for parts of a store that share no owner."""
        return reduce(_added, reports)


_HEADLINE = ("total", "with_event_time", "copied", "share_copied", "derived", "with_event_end", "contradicted")
_FROM_THE_TEXT = (
    *("contradicted", "verdicts", "texts_with_a_time", "harmless_copies"),
    *("wrong_ends", "outlived", "ended_but_current", "likely_ended", "lapsed", "stale", "misordered_pairs"),
)


def worst_first(findings: Iterable[Finding]) -> list[Finding]:
    return sorted(findings, key=lambda finding: -abs(finding.days_off or 0))[:WORST_KEPT]


def _added_groups(one: dict[str | None, Tally], other: dict[str | None, Tally]) -> dict[str | None, Tally]:
    sums = {
        name: Tally(*map(sum, zip(one.get(name, Tally()), other.get(name, Tally()), strict=True)))
        for name in one | other
    }
    return dict(sorted(sums.items(), key=lambda group: (-group[1].contradicted, -group[1].total))[:GROUPS_KEPT])


def _added(one: Report, other: Report) -> Report:
    counts = {name: value + getattr(other, name) for name, value in vars(one).items() if type(value) is int}
    return replace(
        one,
        **counts,
        fields=other.fields | one.fields,
        copy_kinds=dict(Counter(one.copy_kinds) + Counter(other.copy_kinds)),
        verdicts={name: count + other.verdicts.get(name, 0) for name, count in one.verdicts.items()},
        by_writer=_added_groups(one.by_writer, other.by_writer),
        by_owner=_added_groups(one.by_owner, other.by_owner),
        notices=list(dict.fromkeys(one.notices + other.notices))[:GROUPS_KEPT],
        worst=worst_first(one.worst + other.worst),
        misordered_example=one.misordered_example or other.misordered_example,
        listed={kind: (rows + other.listed.get(kind, []))[:LISTED] for kind, rows in one.listed.items()},
    )
