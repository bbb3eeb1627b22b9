"""`memlab audit`: are a store's event times real?"""

import sys
from contextlib import ExitStack
from pathlib import Path
from typing import Annotated

from memlab._system.tuning import tune_process
from memlab.cli.options import SourceOptions, Store, Turns
from memlab.cli.signatures import Option
from memlab.cli.terminal import notice, print_json, progress_bar
from memlab.errors import InputError


def audit(
    store: Store,
    source: SourceOptions,
    turns: Turns = None,
    as_json: Annotated[bool, Option("--json", help="Print the report as JSON.")] = False,
    rows: Annotated[Path | None, Option(metavar="FILE", help="Write each row's finding, as JSON Lines.")] = None,
    html: Annotated[Path | None, Option(metavar="FILE", help="Write the report as one web page.")] = None,
    clocks_only: Annotated[bool, Option(help="Compare the clocks, and read no text.")] = False,
    max_copied: Annotated[
        str | None, Option(metavar="SHARE", help="Exit 1 if more are copies than this, such as 0.2 or 20%.")
    ] = None,
    max_contradicted: Annotated[
        int | None, Option(metavar="N", min=0, help="Exit 1 if more rows are contradicted than this.")
    ] = None,
    max_stale: Annotated[
        int | None,
        Option(metavar="N", min=0, help="Exit 1 if more rows are contradicted, unstored, ended or lapsed."),
    ] = None,
    baseline: Annotated[
        Path | None, Option(metavar="ROWS", help="An earlier --rows file. The limits count only what is new.")
    ] = None,
    at: Annotated[
        str | None, Option(metavar="TIME", help="The present, by which a plan has lapsed. Default: now.")
    ] = None,
) -> None:
    """Find a store's copied and wrong event times, and what is no longer true.

    Reads mem0, LangGraph, Chroma, Graphiti, Zep, CrewAI, cognee, Agno, Hindsight, Letta, the OpenAI Agents SDK,
    the MCP memory file, Markdown notes, and any table in SQLite, LanceDB, JSON, JSON Lines, CSV, XLSX or Parquet.
    A server's URL begins with postgresql://, qdrant://, falkor:// or mongodb://.
    The store is never changed.

    Example: memlab audit memories.jsonl --turns conversations.jsonl --html report.html
    """
    tune_process()
    from memlab._system.outputs import whole_file
    from memlab.auditor import open_audit, summarise
    from memlab.auditor.report.baseline import read_baseline
    from memlab.auditor.report.gates import failed_gates, share_named
    from memlab.sources.notes.folders import inputs_of

    most_copied = None if max_copied is None else share_named(max_copied)
    for option, limit in (("--max-contradicted", max_contradicted), ("--max-stale", max_stale)):
        if clocks_only and limit is not None:
            raise InputError(f"{option} needs the texts to be read: leave out --clocks-only")
    if rows and html and rows.resolve() == html.resolve():
        raise InputError(f"--rows and --html both name {rows}: give each a file of its own")
    inputs, earlier = [*inputs_of(store), turns], read_baseline(baseline) if baseline else None
    with ExitStack() as stack:
        # Outputs are opened first, so that a bad path is refused before the long work.
        row_file = rows and stack.enter_context(whole_file(rows, inputs=inputs))
        page_file = html and stack.enter_context(whole_file(html, inputs=[*inputs, baseline]))
        show = stack.enter_context(progress_bar("Auditing"))
        keep_rows = bool(rows or html or baseline)
        opened = open_audit(
            store, turns=turns, at=at, clocks_only=clocks_only, keep_rows=keep_rows, progress=show, **source.keywords()
        )
        results = stack.enter_context(opened)
        report = summarise(results, earlier)
        if row_file:
            row_file.writelines(results.json_lines(source.jobs))
        if page_file:
            from memlab.auditor.html import page

            page_file.write(page(report, results))
    if as_json:
        print_json(report.to_json())
    elif report.notes:
        from memlab.cli.notes_report import notes_lines

        print(*notes_lines(report, report.notes), sep="\n")
    else:
        from memlab.cli.audit_report import print_report

        print_report(report)
    sys.stdout.flush()
    failures = failed_gates(report, max_copied=most_copied, max_contradicted=max_contradicted, max_stale=max_stale)
    for line in (*report.notices, *failures):
        notice(line)
    sys.exit(1 if failures else 0)
