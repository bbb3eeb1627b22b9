"""How a report says its results, wherever it is shown."""

from memlab.auditor.findings import Finding
from memlab.auditor.report import Report


def counted(count: int, one: str, many: str = "") -> str:
    return f"{count:,} {one if count == 1 else many or one + 's'}"


def percent(share: float) -> str:
    """Never rounded to 0% or 100% unless it is that."""
    return "<1%" if 0 < share < 0.01 else ">99%" if 0.99 < share < 1 else f"{share:.0%}"


def headline(report: Report) -> str:
    if not report.total:
        return "The store holds no memories."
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


def right_date(finding: Finding) -> str:
    """The best guess of the row's own text: its start, or else its end."""
    if finding.valid_from:
        return finding.valid_from.date().isoformat()
    return f"ended {finding.valid_to.date()}" if finding.valid_to else ""
