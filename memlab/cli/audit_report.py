"""An audit's report for the terminal. It leads with what the texts contradict."""

from collections.abc import Iterator, Sequence

from rich.console import Console, RenderableType
from rich.padding import Padding
from rich.table import Column, Table
from rich.text import Text

from memlab._system.plurals import counted
from memlab.auditor import Finding, Report
from memlab.auditor.report.staleness import STALE
from memlab.auditor.report.totals import Listed, Movement, Trend
from memlab.auditor.report.wording import headline, lists, other_findings, percent, right_date, when
from memlab.cli.terminal import printable, shortened

ROWS_SHOWN = 10
WRITERS_SHOWN = 8
TEXT_SHOWN = 160
WIDTH_IN_A_PIPE = 120

_WHEN = {"ended": "ended", "likely_ended": "ended", "lapsed": "passed after"}


def print_report(report: Report) -> None:
    console = Console(highlight=False)
    if not console.is_terminal:
        console.width = WIDTH_IN_A_PIPE
    with console.capture() as captured:
        for part in _parts(report):
            console.print(part)
    print(*map(str.rstrip, captured.get().splitlines()), sep="\n")


def _parts(report: Report) -> Iterator[RenderableType]:
    yield _text(" ".join(filter(None, (report.source, report.store and f"[{report.store}]"))), "dim")
    if report.fields:
        yield _text("fields: " + ", ".join(f"{role}={name}" for role, name in report.fields.items()), "dim")
    yield Text(f"\n{headline(report)}", "bold")
    if report.worst:
        yield _worst(report)
    for kind, heading, count, rows in lists(report):
        if kind in _WHEN:
            yield Text(f"\n{heading}", "bold")
            yield _listed(kind, count, rows[:ROWS_SHOWN])
    if report.total:
        yield _table([Column(), Column(justify="right"), Column()], list(_counts(report)))
    if report.misordered_example:
        wins, should = (shortened(finding.text, TEXT_SHOWN) for finding in report.misordered_example)
        yield Padding(_text(f'"Recency wins" takes "{wins}" to be later than "{should}".'), (1, 0, 0, 2), expand=False)
    if set(report.by_writer) - {None}:
        yield _writers(report)
    if report.trend:
        yield from _trend(report.trend)


def _text(words: str, style: str = "") -> Text:
    return Text(printable(words), style)


def _table(columns: Sequence[Column], rows: Sequence[Sequence[str | Text]], caption: str = "") -> RenderableType:
    headed = any(column.header for column in columns)
    table = Table(*columns, box=None, show_header=headed, pad_edge=False, caption=caption, caption_justify="left")
    for row in rows:
        table.add_row(*(Text(cell) if isinstance(cell, str) else cell for cell in row))
    return Padding(table, (1, 0, 0, 2), expand=False)


def _marked(finding: Finding) -> Text:
    text = Text(shortened(finding.text, TEXT_SHOWN))
    if finding.claim and finding.claim.phrase:
        text.highlight_words([printable(finding.claim.phrase)], "bold yellow")
    return text


def _worst(report: Report) -> RenderableType:
    shown = report.worst[:ROWS_SHOWN]
    rows = [
        (
            "" if finding.days_off is None else f"{finding.days_off:,}",
            str(finding.stored)[:10],
            right_date(finding),
            _text((finding.claim and finding.claim.phrase) or ""),
            _marked(finding),
        )
        for finding in shown
    ]
    columns = [Column("days off", justify="right", no_wrap=True), Column("stored", no_wrap=True)]
    columns += [Column("text says", no_wrap=True), Column("phrase", overflow="fold"), Column("memory", overflow="fold")]
    return _table(columns, rows, _the_rest(report.contradicted - len(shown)))


def _the_rest(more: int) -> str:
    return f"and {more:,} more: --rows FILE lists them all" if more else ""


def _listed(kind: str, count: int, shown: Sequence[Listed]) -> RenderableType:
    columns = [Column(_WHEN[kind], no_wrap=True), Column("memory", overflow="fold")]
    rows: list[list[str | Text]] = [[when(kind, finding), _marked(finding)] for finding, _ in shown]
    if kind != "lapsed":
        columns.append(Column("ended by", overflow="fold"))
        for cells, (_, ender) in zip(rows, shown, strict=True):
            cells.append(_marked(ender) if ender else Text("its own words", "dim"))
    return _table(columns, rows, _the_rest(count - len(shown)))


def _trend(trend: Trend) -> Iterator[RenderableType]:
    stale = trend.counts["stale"]
    summary = f"{counted(stale.new, 'new stale row')}, and {stale.gone:,} gone"
    yield Text("\n") + _text(f"Since {trend.baseline}: {summary}", "bold")
    kinds = [("stale", "stale"), *((kind, f"  {kind}") for kind in STALE), ("copied", "copied event times")]
    rows = [[name, *(f"{count:,}" for count in trend.counts[kind])] for kind, name in kinds]
    yield _table([Column(), *(Column(name, justify="right") for name in Movement._fields)], rows)
    if new := [(", ".join(finding.stale), _marked(finding)) for finding in trend.new[:ROWS_SHOWN]]:
        yield _table([Column("new"), Column("memory", overflow="fold")], new, _the_rest(stale.new - len(new)))
    if gone := [[Text(shortened(text, TEXT_SHOWN))] for text in trend.gone[:ROWS_SHOWN]]:
        more = f"and {stale.gone - len(gone):,} more" if stale.gone > len(gone) else ""
        yield _table([Column("gone", overflow="fold")], gone, more)


def _counts(report: Report) -> Iterator[tuple[str, str, str]]:
    timed = report.with_event_time
    yield "memories", f"{report.total:,}", ""
    yield "with an event time", f"{timed:,}", ""
    if report.share_copied is not None:
        kinds = ", ".join(f"{count:,} {kind}" for kind, count in report.copy_kinds.items())
        share = f"{percent(report.share_copied)} of {timed:,}"
        yield "  copied from the write clock", f"{report.copied:,}", f"{share} ({kinds})" if kinds else share
        yield "  derived", f"{report.derived:,}", f"{percent(report.derived / timed)} of {timed:,}"
    yield "with an event end", f"{report.with_event_end:,}", ""
    yield from ((name, f"{count:,}", note) for name, count, note in other_findings(report))


def _writers(report: Report) -> RenderableType:
    names = ["memories", "event times", "copied", "derived", "ends", "contradicted"]
    if report.clocks_only:
        names.pop()
    rows: list[list[str | Text]] = []
    for writer, tally in list(report.by_writer.items())[:WRITERS_SHOWN]:
        counts = tally.total, tally.with_event_time, tally.copied, tally.derived, tally.with_event_end
        cells = [f"{count:,}" for count in (*counts, tally.contradicted)]
        rows.append([Text(shortened(writer or "(none)", TEXT_SHOWN)), *cells[: len(names)]])
    more = report.writers - len(rows)
    columns = [Column("writer", overflow="fold"), *(Column(name, justify="right") for name in names)]
    return _table(columns, rows, f"and {counted(more, 'more writer')}" if more else "")
