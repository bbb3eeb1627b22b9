"""Limits that a build can hold a store to. A gate that had nothing to measure fails."""

from contextlib import suppress

from memlab.auditor.report.totals import Report
from memlab.errors import InputError


def share_named(text: str) -> float:
    with suppress(ValueError):
        if 0 <= (share := float(text.removesuffix("%")) / (100 if text.endswith("%") else 1)) <= 1:
            return share
    raise InputError(f"--max-copied {text}: give a share from 0 to 1, such as 0.2, or a percentage, such as 20%")


def failed_gates(report: Report, *, max_copied: float | None = None, max_contradicted: int | None = None) -> list[str]:
    """A sentence for each limit that the report does not keep to."""
    failures = []
    if max_copied is not None:
        if (share := report.share_copied) is None:
            failures.append("--max-copied failed: no row has an event time and a clock to compare it with")
        elif share > max_copied:
            counted = f"{report.copied:,} of {report.with_event_time:,} event times are copies"
            failures.append(f"--max-copied failed: {counted}, which is over {max_copied * 100:g}%")
    if max_contradicted is not None:
        if report.clocks_only or not report.with_event_time:
            failures.append("--max-contradicted failed: no row has an event time that its text was compared with")
        elif report.contradicted > max_contradicted:
            counted = f"{report.contradicted:,} rows are contradicted"
            failures.append(f"--max-contradicted failed: {counted}, which is over {max_contradicted:,}")
    return failures
