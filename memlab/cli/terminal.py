"""Notices, progress, JSON, and users' text made safe for a terminal."""

import io
import re
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from memlab._system.passwords import hide_passwords

_CONTROLS = re.compile(r"[\x00-\x09\x0b-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069\ud800-\udfff]")


def printable(text: str) -> str:
    """One line in which nothing can move the cursor or restyle the terminal. Give it to rich as `Text`."""
    return _escaped(" ".join(text.split()))


def shortened(text: str, longest: int) -> str:
    """`printable`, and cut after so many characters."""
    return printable(text if len(text) <= longest else f"{text[:longest]}...")


def escape_what_cannot_be_encoded() -> None:
    """Text for people is printed in the terminal's encoding, which may lack a character."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")


def print_json(value: object) -> None:
    """Data is UTF-8, whatever the terminal's encoding."""
    from msgspec import json

    sys.stdout.buffer.write(json.format(json.encode(value)) + b"\n")


def notice(message: str) -> None:
    print(f"memlab: {_escaped(hide_passwords(message))}", file=sys.stderr)


def _escaped(text: str) -> str:
    return _CONTROLS.sub(lambda found: ascii(found[0])[1:-1], text)


@contextmanager
def progress_bar(label: str) -> Iterator[Callable[[float, float | None], None]]:
    """Yield a function of (done, total). The bar shows only where standard error is a terminal."""
    if not sys.stderr.isatty():
        yield lambda done, total: None
        return
    from rich.console import Console
    from rich.progress import Progress

    # No refresh thread: workers are forked while the bar is up.
    with Progress(console=Console(stderr=True), transient=True, auto_refresh=False, redirect_stdout=False) as bar:
        task = bar.add_task(label, total=None)
        yield lambda done, total: bar.update(task, completed=done, total=total, refresh=True)
