"""All that there is to say about a language. docs/languages.md explains each field."""

from collections.abc import Mapping
from typing import NamedTuple

from memlab.extractor.layout.rules import Rule


class Signs(NamedTuple):
    """Regular expressions for what a clause shows about itself. They are tried on lower case, in verbose mode."""

    past: str
    future: str
    present: str
    habit: str
    unsure: str
    example: str
    new_clause: str
    side_clause: str
    # Of a question that has no question mark.
    question: str = ""
    # Of "I", "we" or "you". A long sentence without them is a report, whose present tense settles nothing.
    personal: str = ""
    birth: str = ""
    # Of something that is over once its day has passed, such as a trip; and of a start, such as a move.
    occasion: str = ""
    beginning: str = ""


class Description(NamedTuple):
    """Its months, weekdays, units, "yesterday", "ago" and order of day and month come from dateparser's locale data."""

    code: str
    name: str
    # What tells it from other languages: its commonest words, and a pattern for spellings that are typical of it.
    common_words: str
    spelling: str
    # For each meaning in meanings/, the patterns that have it, with ";" between.
    phrases: Mapping[str, str]
    # For each category, the patterns that stand for a fixed value.
    words: Mapping[str, Mapping[str, object]]
    # Days, weeks, months and years that are named by their distance from now, beyond those in the locale data.
    offsets: Mapping[str, tuple[int, str]]
    signs: Signs
    lookalikes: tuple[Rule, ...]
    # Words of the locale data that would mislead.
    ignored: str = ""
    # Words that mean something else without their accents.
    needs_accents: str = ""
    # Each pair is a character and the one to read in its place.
    variants: str = ""
    # Words that are read as two, with "+" where they part.
    compounds: tuple[str, ...] = ()
    # For a language that is written without spaces: the range of its characters.
    script: str = ""
    has_tenses: bool = True
    verb_comes_last: bool = False
    today_may_mean_nowadays: bool = True


def fixed(day: str) -> tuple[str, str]:
    """A holiday that falls on one month and day, such as "12-25"."""
    return "", day


def easter(days_later: int = 0) -> tuple[str, str, int]:
    return "US", "Easter Sunday", days_later


def numbered(names: str, first: int = 1, step: int = 1) -> dict[str, int]:
    """Gives each of the words, in turn, the next number."""
    return {name: first + step * index for index, name in enumerate(names.split())}
