"""What can be wrong with a note, beyond what can be with any memory."""

from collections.abc import Iterable
from typing import Literal

from msgspec import Struct


class Pin(Struct, frozen=True, gc=False, omit_defaults=True, forbid_unknown_fields=True):
    """A relative phrase, and the `date` to write in brackets at position `at` of its text. `held` says why not to."""

    phrase: str
    at: int
    date: str | None
    held: str | None = None


class Slip(Struct, frozen=True, gc=False):
    """A weekday that does not match its date, or a wrong year in a file's name. `place` is a `path:line`."""

    kind: Literal["weekday", "year"]
    place: str
    words: str
    right: str


class NoteFinding(Struct, frozen=True, gc=False):
    """`no_clock` says why nothing dates the note. A heading's or a file's slip goes with the first note under it."""

    pins: tuple[Pin, ...] = ()
    slips: tuple[Slip, ...] = ()
    no_clock: str | None = None


def with_pins(text: str, pins: Iterable[Pin]) -> str:
    """`text` with those of `pins` that are not held."""
    for pin in sorted((pin for pin in pins if not pin.held), key=lambda pin: -pin.at):
        text = f"{text[: pin.at]} ({pin.date}){text[pin.at :]}"
    return text
