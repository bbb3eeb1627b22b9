"""The parts of a text that must be parsed to know the blocks at some positions, and where those blocks stand."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Sequence

Span = tuple[int, int]

_FENCED = re.compile(r"\n[ \t]*+(`{3,}+)[^`\n]*+(?:\n.*+)*?(?:(\n[ \t]*+\1`*+[ \t\r]*+$)|\Z)", re.MULTILINE)
_FENCE_AFTER_CODE = re.compile(r"[^`\n]```[ \t\r]*$", re.MULTILINE)
# A heading, or a paragraph at the margin, closes whatever was open before it.
_FRESH_START = re.compile(r"\n(?:(?=#{1,6} )|[ \t\r]*+\n(?![\s<]|[-+*]\s|\d+[.)]\s))")
_HEADING = re.compile(r"\n(?: {0,3}#{1,6}\s|(?<!\n\n)(?<!\n\r\n)[-=]++[ \t\r]*+$)", re.MULTILINE)
_END_OF_A_BLOCK = re.compile(r"\n(?:\r?\n|[-*] )")


def fenced(text: str) -> list[int]:
    """Where each fenced block of code starts and stops, in turn."""
    if "```" not in text:
        return []
    return [edge for found in _FENCED.finditer(f"\n{text}") if found[2] for edge in (found.start() + 1, found.end())]


def with_its_fence_closed(text: str) -> str:
    """Chat programs let a fence close at the end of the last line of code. Nothing moves."""
    unclosed = next((found for found in _FENCED.finditer(f"\n{text}") if not found[2]), None)
    if unclosed and (end := _FENCE_AFTER_CODE.search(text, unclosed.end(1))):
        return f"{text[: end.start()]}\n{text[end.start() + 1 :]}"
    return text


def outside(edges: Sequence[int], positions: list[int]) -> list[int]:
    return [position for position in positions if not bisect_right(edges, position) % 2] if edges else positions


def sections_of(text: str, positions: list[int], fences: Sequence[int]) -> list[Span]:
    """In order. They hold each of the `positions`, with the heading above it and the line that announces it."""
    last = positions[-1]
    starts = [0, *outside(fences, [found.end() for found in _FRESH_START.finditer(text, 0, last + 8)])]
    if len(starts) == 1:
        return [(0, _end_of_block(text, last, len(text)))]
    headings = outside(fences, [found.start() for found in _HEADING.finditer(f"\n{text}", 0, last)])
    needed = set(positions)
    for start in {starts[bisect_right(starts, position) - 1] for position in positions}:
        if above := bisect_left(headings, start):
            needed.add(headings[above - 1])
        if text[max(start - 9, 0) : start].rstrip().endswith((":", "*", "_")):
            needed.add(start - 1)
    last_needed = {bisect_right(starts, position): position for position in sorted(needed)}
    starts.append(len(text))
    return [(starts[at - 1], _end_of_block(text, position, starts[at])) for at, position in last_needed.items()]


def _end_of_block(text: str, inside: int, limit: int) -> int:
    found = _END_OF_A_BLOCK.search(text, inside, limit)
    return found.start() if found else limit
