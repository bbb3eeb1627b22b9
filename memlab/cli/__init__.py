"""The `memlab` command. Each module parses, calls the library and renders, and imports the library only when run."""

import os
import signal
import sys
from contextlib import suppress
from types import FrameType
from typing import Any

import click

from memlab._system.passwords import hide_passwords
from memlab.cli.audit import audit
from memlab.cli.explain import explain
from memlab.cli.ledger import ledger
from memlab.cli.mcp import mcp
from memlab.cli.notes import pin
from memlab.cli.repair import repair
from memlab.cli.resolve import resolve
from memlab.cli.signatures import InOrder, command_of
from memlab.cli.suite import suite
from memlab.cli.terminal import escape_what_cannot_be_encoded, notice
from memlab.errors import MemlabError

CLOSED_PIPE = 141


class _Commands(InOrder):
    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except click.ClickException as error:
            # A usage error quotes its argument, which may be an address.
            vars(error)["message"] = hide_passwords(error.message)
            raise
        except KeyboardInterrupt:
            sys.exit(128 + signal.SIGINT)


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="memlab", message="memlab %(version)s", help="Show the version.")
def app() -> None:
    """Event time for agent memories: read it from the words, audit a store for it, repair it."""


for _function in (explain, resolve, audit, repair, pin, suite, mcp):
    app.add_command(command_of(_function))
app.add_command(ledger)


def _unwind(number: int, _frame: FrameType | None) -> None:
    with suppress(OSError):
        notice("interrupted")
    raise KeyboardInterrupt if number == signal.SIGINT else SystemExit(128 + number)


def main() -> None:
    # Unwinding, where the default would stop dead, removes unfinished output and stops the workers.
    for name in ("SIGINT", "SIGTERM", "SIGHUP"):
        # One that is ignored, as under nohup, stays so.
        if (number := getattr(signal, name, None)) and signal.getsignal(number) != signal.SIG_IGN:
            signal.signal(number, _unwind)
    escape_what_cannot_be_encoded()
    try:
        app()
    except SystemExit as stop:
        # Click answers a closed pipe with 1, which here means a failed gate.
        sys.exit(CLOSED_PIPE if isinstance(stop.__context__, BrokenPipeError) else stop.code)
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
