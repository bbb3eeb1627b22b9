"""Joins the lines of a block that were only broken to fit, and keeps the others apart."""

import re
from bisect import bisect_left
from collections.abc import Callable, Iterable, Iterator
from itertools import accumulate

from msgspec.structs import replace

from memlab.extractor.layout.blocks import Block, Place, lead_in_of
from memlab.extractor.layout.code import is_code, is_code_among

# Whether a line runs on into the next, by their words alone. None where the words do not tell.
RunsOn = Callable[[str, str], bool | None]

# Editors and mail programs wrap between these columns.
NARROWEST, WIDEST = 56, 125

_ITEM = r"(?:[-*+•◦▪‣–·]|\(?(?:\d\d?|[a-z])[.)]|\[[\dx ]\])\s"
_IS_AN_ITEM = re.compile(_ITEM).match
_STANDS_APART = re.compile(
    rf"""{_ITEM} | [|\#]\s | [-=_*~]{{3}} | <\w+>\s | \[\d | [\u2190-\u2bff\U0001f000-\U0001faff]
    | [A-Z][\w'-]*(?:[ ][\w'-]+){{0,2}}:(?:\s|$) | (?:user|assistant|system):\s
    | (?:\d{{4}}-\d\d-\d\d|\d\d?:\d\d(?:[ ]?[ap]m)?)(?::\s|\s[-–—]\s|\s\s|\t)""",
    re.VERBOSE,
).match
_IS_A_RULE = re.compile(r"[-=_*~]{3}").match
_IS_PUNCTUATED = re.compile(r"""[.!?]["”’')\]]*(?:\s|$)|:\s*$""").search
_CELL = re.compile(r"[^|]+")


def passages_of(block: Block, runs_on: RunsOn, positions: list[int] | None = None) -> Iterator[Block]:
    """Its stretches of prose, each on one line. Given `positions` in it, those that hold none may be left out."""
    if "\n" not in block.text:
        if not is_code(line := block.text.strip()):
            yield from _placed(block.offset, block.text, line, block.place)
        return
    lines = block.text.split("\n")
    bare = list(map(str.strip, lines))
    # Without the line breaks before it, which are as many as its number.
    starts = [0, *accumulate(map(len, lines))]
    wanted: Iterable[int] = range(len(lines))
    if positions is not None:
        ends = [start + at for at, start in enumerate(starts[1:])]
        cued = {bisect_left(ends, position) for position in positions}
        wanted = [at for at in range(max(cued) + 1) if at in cued or bare[at][-1:] == ":"]
    width, is_prose = min(max(map(len, lines)), WIDEST), _IS_PUNCTUATED(block.text) is not None

    def goes_on(at: int) -> bool:
        return _is_wrapped(bare[at], bare[at + 1], len(lines[at]), width, is_prose, runs_on)

    place, stop = block.place, 0
    for at in wanted:
        if at < stop or is_code_among(bare, at):
            continue
        first, done, stop = at, stop, at + 1
        while first > done and goes_on(first - 1) and not is_code_among(bare, first - 1):
            first -= 1
        while stop < len(lines) and goes_on(stop - 1) and not is_code_among(bare, stop):
            stop += 1
        text = " ".join(lines[first:stop])
        yield from _placed(block.offset + starts[first] + first, text, bare[first], place)
        if lead_in := lead_in_of(text):
            place = replace(place, lead_in=lead_in)


def _placed(offset: int, text: str, first_line: str, place: Place) -> Iterator[Block]:
    if first_line.startswith("|") and first_line.endswith("|"):
        for cell in _CELL.finditer(text):
            yield Block(offset + cell.start(), cell[0], replace(place, is_cell=True))
    else:
        yield Block(offset, text, replace(place, is_item=True) if _IS_AN_ITEM(first_line) else place)


def _is_wrapped(line: str, following: str, length: int, width: int, is_prose: bool, runs_on: RunsOn) -> bool:
    if not (line and following) or _IS_A_RULE(line) or line[-1] == "|":
        return False
    would_be = length + 1 + len(following.partition(" ")[0])
    is_full = length <= WIDEST and would_be >= max(NARROWEST, 0.8 * width)
    by_its_words = runs_on(line, following)
    if _STANDS_APART(following):
        # "...was found on\n2026-05-04: the cache" only looks like the start of an entry.
        return bool(by_its_words and is_full and following[0].isalnum())
    if by_its_words is not None:
        return by_its_words
    if line[-1] == ":":
        return is_full and following[0].islower()
    if line.count('"') % 2 and following.count('"') % 2:
        return True
    if following[0].islower():
        # Lines of chat have neither capitals nor full stops.
        return (is_prose and (is_full or line[0].isupper())) or (is_full and length >= NARROWEST and line[0].isupper())
    return is_full and is_prose
