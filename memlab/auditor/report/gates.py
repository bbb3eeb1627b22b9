"""Limits that a build can hold a store to. A gate that had nothing to measure fails."""

from contextlib import suppress

from memlab._system.plurals import counted
from memlab.auditor.report.totals import Report
from memlab.errors import InputError


def share_named(text: str) -> float:
    with suppress(ValueError):
        if 0 <= (share := float(text.removesuffix("%")) / (100 if text.endswith("%") else 1)) <= 1:
            return share
    raise InputError(f"--max-copied {text}: give a share from 0 to 1, such as 0.2, or a percentage, such as 20%")


def failed_gates(
    report: Report,
    *,
    max_copied: float | None = None,
    max_contradicted: int | None = None,
    max_stale: int | None = None,
) -> list[str]:
    """A sentence for each limit that the report does not keep to. With a baseline, only what is new counts."""
    trend, new = report.trend, "new " * (report.trend is not None)
    copied, timed, contradicted, stale = (
        trend.counts[name].new if trend else getattr(report, name)
        for name in ("copied", "with_event_time", "contradicted", "stale")
    )
    failures = []
    if max_copied is not None:
        if report.share_copied is None:
            failures.append("--max-copied failed: no row has an event time and a clock to compare it with")
        elif copied and copied / max(copied, timed) > max_copied:
            share = f"{copied:,} of {max(copied, timed):,} {new}event times are copies"
            failures.append(f"--max-copied failed: {share}, which is over {max_copied * 100:g}%")
    if max_contradicted is not None:
        if report.clocks_only or not (report.total if report.notes else report.with_event_time):
            failures.append("--max-contradicted failed: no row has an event time that its text was compared with")
        elif contradicted > max_contradicted:
            rows = counted(contradicted, f"{new}row is", f"{new}rows are")
            failures.append(f"--max-contradicted failed: {rows} contradicted, which is over {max_contradicted:,}")
    if max_stale is not None:
        if report.clocks_only or not report.total:
            failures.append("--max-stale failed: no text was read")
        elif stale > max_stale:
            rows = counted(stale, f"{new}row is", f"{new}rows are")
            failures.append(f"--max-stale failed: {rows} stale, which is over {max_stale:,}")
    return failures
