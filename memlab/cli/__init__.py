"""The `memlab` command. Each module parses, calls the library and renders, and imports the library only when run."""

import os
import signal
import sys
from types import FrameType

import typer

from memlab.cli.audit import audit
from memlab.cli.explain import explain
from memlab.cli.ledger import ledger
from memlab.cli.repair import repair
from memlab.cli.resolve import resolve
from memlab.cli.suite import suite
from memlab.cli.terminal import notice
from memlab.errors import MemlabError

app = typer.Typer(
    help="Event time for agent memories: read it from the words, audit a store for it, repair it.",
    no_args_is_help=True,
    add_completion=False,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)
app.command()(explain)
app.command()(resolve)
app.command()(audit)
app.command()(repair)
app.command()(suite)
app.add_typer(ledger, name="ledger")


def _show_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        print(f"memlab {version('memlab')}")
        raise typer.Exit


@app.callback()
def _options(
    version: bool = typer.Option(False, "--version", callback=_show_version, is_eager=True, help="Show the version."),
) -> None:
    pass


def _unwind(number: int, _frame: FrameType | None) -> None:
    sys.exit(128 + number)


def main() -> None:
    # Unwinding, where the default would stop dead, removes unfinished output and stops the workers.
    signal.signal(signal.SIGTERM, _unwind)
    try:
        app()
    except MemlabError as error:
        notice(f"error: {error}")
        sys.exit(2)
    except OSError as error:
        where = f"{os.fsdecode(error.filename)}: " if error.filename else ""
        notice(f"error: {where}{error.strerror or error}")
        sys.exit(2)
    except MemoryError:
        notice("error: out of memory: try --jobs 1, or split the input")
        sys.exit(2)
