"""`memlab resolve`: give every message of a log its dates."""

import sys
from collections.abc import Iterator
from contextlib import closing, nullcontext
from pathlib import Path
from typing import Annotated

from memlab._system.tuning import tune_process
from memlab.cli.options import SourceOptions
from memlab.cli.signatures import Argument, Option
from memlab.cli.terminal import notice, progress_bar
from memlab.errors import InputError


def resolve(
    log: Annotated[str, Argument(metavar="LOG", help="A file, folder, zip or gzip; - for standard input.")],
    source: SourceOptions,
    output: Annotated[
        Path | None,
        Option("--output", "-o", metavar="FILE", help="Write here. A .csv or .parquet has one row a claim."),
    ] = None,
    every_clause: Annotated[
        bool, Option(help='Also list clauses that have only a tense, as "I lived in Paris".')
    ] = False,
) -> None:
    """Give every message of a log its dates.

    Reads JSON Lines, role/content messages, agents' transcripts, e-mail, exports of ChatGPT, Claude, Gemini, Slack,
    WhatsApp, Discord and Telegram, tables of messages or tickets, LoCoMo and LongMemEval.
    Writes JSON Lines, one row a message.

    Example: memlab resolve chatgpt-export.zip --tz Europe/Berlin -o dated.jsonl
    """
    tune_process()
    from memlab._system.outputs import refuse_inputs, whole_file
    from memlab.extractor import language_named
    from memlab.preprocess.pipeline import resolved_lines
    from memlab.preprocess.summary import Summary
    from memlab.preprocess.writers import writer_for
    from memlab.sources.logs import open_log
    from memlab.sources.notes.folders import inputs_of

    output = None if output == Path("-") else output
    if output is None and sys.stdout is None:
        raise InputError("standard output is closed: pass -o FILE")
    write, claims_only = writer_for(output)
    inputs = inputs_of(log)
    refuse_inputs(output or Path("/dev/stdout"), inputs)
    code, summary = language_named(source.language), Summary()
    # Rows that scroll past in the terminal are their own progress, and a bar would be drawn among them.
    bar = progress_bar("Resolving") if output or not sys.stdout.isatty() else nullcontext(lambda done, total: None)
    with (
        open_log(log, tz=source.tz, date_order=source.date_order, fields=source.fields(), table=source.table) as opened,
        whole_file(output, inputs=inputs) if output else nullcontext(sys.stdout.buffer) as stream,
        bar as show,
        closing(
            resolved_lines(
                opened, summary, every_clause=every_clause, claims_only=claims_only, language=code, jobs=source.jobs
            )
        ) as runs,
    ):

        def shown() -> Iterator[bytes]:
            for lines in runs:
                show(opened.done or 0, None if opened.done is None else 1)
                yield lines

        write(shown(), stream)
        stream.flush()
    for line in summary.lines():
        notice(line)
