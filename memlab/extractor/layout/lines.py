"""Joins the lines of a block that were only broken to fit, and keeps the others apart."""

import re
from collections.abc import Callable, Iterator

from msgspec.structs import replace

from memlab.extractor.layout.blocks import Block, Place, lead_in_of
from memlab.extractor.layout.code import code_among, is_code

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


def passages_of(block: Block, runs_on: RunsOn) -> Iterator[Block]:
    """Its stretches of prose, each on one line."""
    if "\n" not in block.text:
        if not is_code(line := block.text.strip()):
            yield from _placed(block.offset, block.text, line, block.place)
        return
    lines = block.text.split("\n")
    bare = [line.strip() for line in lines]
    code = code_among(bare)
    width = min(max(map(len, lines)), WIDEST)
    is_prose = _IS_PUNCTUATED(block.text) is not None
    offset, place, first = block.offset, block.place, 0
    for stop, line in enumerate(bare, 1):
        may_go_on = stop < len(bare) and not (code[stop - 1] or code[stop])
        if may_go_on and _is_wrapped(line, bare[stop], len(lines[stop - 1]), width, is_prose, runs_on):
            continue
        text = " ".join(lines[first:stop])
        if not code[first]:
            yield from _placed(offset, text, bare[first], place)
            if lead_in := lead_in_of(text):
                place = replace(place, lead_in=lead_in)
        offset, first = offset + len(text) + 1, stop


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
