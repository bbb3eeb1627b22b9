"""How a report says its results, wherever it is shown."""

from datetime import date, datetime

from memlab._system.plurals import counted
from memlab.auditor.report.finding import Finding
from memlab.auditor.report.totals import Listed, NotesReport, Remark, Report
from memlab.temporal import Bound

WORDS_SHOWN = 100

# For each kind of remark on a note, its heading and its line.
_REMARKS = {
    "year": ("Files whose name has the wrong year", "named {words}, but {detail}"),
    "weekday": ("Weekdays that do not match their date", '"{words}", but {detail}'),
    "ended": ("Ended by a later line", '"{words}" is ended by {detail}'),
    "likely_ended": ("Probably ended: for review", '"{words}" is probably ended by {detail}'),
    "lapsed": ("Plans and deadlines that have passed, as of {present}", '"{words}" was due by {detail}'),
    "unpinned": ("Not pinned: memlab repair pins these", "{words} ({detail})"),
    "held": ("Not pinned, and not sure enough to pin", '"{words}": {detail}'),
}


def percent(share: float) -> str:
    """Never rounded to 0% or 100% unless it is that."""
    return "<1%" if 0 < share < 0.01 else ">99%" if 0.99 < share < 1 else f"{share:.0%}"


def headline(report: Report) -> str:
    if not report.total:
        return "The store holds no memories."
    if report.notes:
        return _headline_of_notes(report, report.notes)
    if not report.with_event_time:
        stated = counted(report.texts_with_a_time, "text states", "texts state")
        return "The store has no event clock" + ("." if report.clocks_only else f"; {stated} a time.")
    copies = "None has a write clock to be compared with."
    if report.share_copied is not None:
        verb = "is a copy" if report.copied == 1 else "are copies"
        copies = f"{report.copied:,} of {counted(report.with_event_time, 'event time')} {verb} of the write clock."
    if report.clocks_only:
        return copies
    if not report.contradicted:
        return f"No memory contradicts its stored event time. {copies}"
    wrong = counted(report.contradicted, "memory contradicts its", "memories contradict their")
    return f"{wrong} stored event time. {copies}"


def _headline_of_notes(report: Report, notes: NotesReport) -> str:
    unpinned = sum(remark.kind in ("unpinned", "held") for remark in notes.findings)
    size = f"{counted(report.total, 'memory', 'memories')} in {counted(len(notes.files), 'file')}"
    others = len(notes.findings) - unpinned
    phrases = counted(unpinned, "relative phrase is", "relative phrases are")
    return (
        f"{size}. {phrases} not pinned, and there {'is' if others == 1 else 'are'} {counted(others, 'other finding')}."
    )


def remark_groups(report: Report, notes: NotesReport) -> list[tuple[str, list[Remark]]]:
    groups = {kind: [remark for remark in notes.findings if remark.kind == kind] for kind in _REMARKS}
    return [(_REMARKS[kind][0].format(present=present(report)), group) for kind, group in groups.items() if group]


def remarked(remark: Remark) -> str:
    words = remark.words if len(remark.words) <= WORDS_SHOWN else f"{remark.words[:WORDS_SHOWN]}..."
    return _REMARKS[remark.kind][1].format(words=words, detail=remark.detail)


def other_findings(report: Report) -> list[tuple[str, int, str]]:
    """The name, the count and a note for each further kind of finding that the store has."""
    kinds = (
        ("stale", report.stale, f"contradicted, ended, lapsed or lacking its date, as of {present(report)}"),
        ("harmless copies", report.harmless_copies, "the text gives no other time"),
        ("dated by the text alone", report.verdicts.get("unstored", 0), "the store lacks that date"),
        ("ended, but read as current", report.ended_but_current, "no end is stored"),
        ("probably ended", report.likely_ended, "by a later memory; for review"),
        ("lapsed plans and deadlines", report.lapsed, f"as of {present(report)}"),
        ("pairs in the wrong order", report.misordered_pairs, 'under "recency wins"'),
        ("unanchored", report.verdicts.get("unanchored", 0), "nothing says what the phrase counts from"),
        ("ends that the text contradicts", report.wrong_ends, ""),
        ("repaired dates whose words are gone", report.outlived, "repair again to clear them"),
        ("ends copied from another clock", report.ends_copied, ""),
        ("ends that repeat the start", report.ends_repeating_start, "not counted as ends"),
        ("ends before their start", report.reversed_intervals, ""),
        ("retired before recorded", report.retired_before_recorded, ""),
        ("placeholders", report.sentinels, "such as epoch 0; counted as missing"),
        ("unreadable times", report.unreadable, "counted as missing"),
    )
    return [kind for kind in kinds if kind[1]]


def present(report: Report) -> str:
    return f"now ({report.at})" if report.at_is_now else report.at.removesuffix("T00:00:00+00:00")


def lists(report: Report) -> list[tuple[str, str, int, list[Listed]]]:
    """The key, the heading, the count and the first rows of each kind that has any."""
    kinds = {
        "ended": ("Ended, but read as current", report.ended_but_current),
        "likely_ended": ("Probably ended: for review", report.likely_ended),
        "lapsed": (f"Plans and deadlines that have lapsed, as of {present(report)}", report.lapsed),
        "unstored": ("Dated by the text alone", report.verdicts.get("unstored", 0)),
        "unanchored": ("With a phrase that counts from an unknown time", report.verdicts.get("unanchored", 0)),
    }
    return [(kind, *kinds[kind], rows) for kind, rows in report.listed.items() if rows]


def when(kind: str, finding: Finding) -> str:
    """The date that a row of that kind is listed for."""
    if kind == "lapsed" and finding.due:
        return str(last_day(finding.due))
    if kind not in ("ended", "likely_ended"):
        return right_date(finding)
    link = finding.ended_by or finding.likely_ended_by
    return end_date(link.end if link else finding.claim.end if finding.claim else None)


def end_date(end: Bound | None) -> str:
    if end and end.value:
        return f"{end.value.date()}{_roughly(end.precision)}"
    return f"by {end.latest.date()}" if end and end.latest else ""


def last_day(stop: datetime) -> date:
    """Of an interval that runs up to `stop`."""
    return (stop - datetime.resolution).date()


def right_date(finding: Finding) -> str:
    """The best guess of the row's own text, for its start or else its end, and its precision if that is not the day."""
    claim = finding.claim
    if claim and claim.start and claim.valid_from:
        return f"{claim.valid_from.date()}{_roughly(claim.start.precision)}"
    if claim and claim.end and claim.valid_to:
        return f"{'ended' if claim.status == 'past' else 'ends'} {claim.valid_to.date()}{_roughly(claim.end.precision)}"
    return f"ended {finding.valid_to.date()}" if finding.valid_to else ""


def _roughly(precision: str) -> str:
    return "" if precision in ("second", "minute", "hour", "day", "unknown") else f" ({precision})"
