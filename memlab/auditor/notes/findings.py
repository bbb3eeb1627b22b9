"""What can be wrong with a note, beyond what can be with any memory."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

from msgspec import Struct

from memlab.temporal import Claim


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


class Phrases(NamedTuple):
    """Those of one note. `claims` go with `pins`, one each. `stated` is the first whose date the text itself holds.

    `passed_over` are the spans of those that may date nothing, as in a rule, a quotation or a title.
    """

    pins: list[Pin]
    claims: list[Claim]
    stated: Claim | None
    passed_over: set[tuple[int, int] | None]


def with_pins(text: str, pins: Iterable[Pin]) -> str:
    """`text` with those of `pins` that are not held."""
    for pin in sorted((pin for pin in pins if not pin.held), key=lambda pin: -pin.at):
        text = f"{text[: pin.at]} ({pin.date}){text[pin.at :]}"
    return text
