"""Where sentences begin and end."""

import re
from collections.abc import Sequence

# Text with no full stops is cut at a space, so that the work on one sentence stays bounded.
LONGEST_SENTENCE = 1000

_END = re.compile(
    r"""[.!?\n](?:(?<=\n)
        | (?<=[!?]|(?<=[a-z]{7})\.) ["”’')\]]{0,3}(?=\s)
        | (?<!\b[A-Za-z]\.) (?<!\b(?i:mr|ms|dr|st|vs|jr|sr)\.) (?<!\.\.) (?<!\b(?i:sept|tues|thur|prof|corp)\.)
          (?<!\b(?i:mrs|jan|feb|mar|apr|jun|jul|aug|sep|oct|nov|dec|mon|tue|wed|thu|fri|inc|gov|sen|rep|gen)\.)
          (?<!\b(?:Sat|Sun)\.) (?<!\b(?i:thurs)\.) (?<!\b(?i:approx)\.) (?!\ ago\b) ["”’')\]]{0,3}(?=\s))""",
    re.VERBOSE,
)


def sentences(text: str, cues: Sequence[int] | None = None) -> list[tuple[int, int]]:
    """Those that hold one of the positions in `cues`, or else all of them."""
    # Searching for one character is ten times as quick as the pattern, which only has to confirm each find.
    marks = text.replace("!", ".").replace("?", ".").replace("\n", ".")
    spans = []
    stop = 0
    if cues is None:
        while stop < len(text):
            spans.append((stop, stop := _stop(text, marks, stop, stop)))
        return spans
    for cue in cues:
        if cue >= stop:
            start = _start(text, marks, stop, cue)
            while (stop := _stop(text, marks, start, cue)) <= cue:
                start = stop
            spans.append((start, stop))
    return spans


def _start(text: str, marks: str, earliest: int, inside: int) -> int:
    while (inside := marks.rfind(".", earliest, inside)) >= 0:
        if end := _END.match(text, inside):
            return end.end()
    return earliest


def _stop(text: str, marks: str, start: int, inside: int) -> int:
    limit = start + LONGEST_SENTENCE
    while inside := marks.find(".", inside, limit) + 1:
        if end := _END.match(text, inside - 1):
            return end.end()
    if len(text) <= limit:
        return len(text)
    return text.rfind(", ", limit - 200, limit) + 1 or text.rfind(" ", limit - 200, limit) + 1 or limit
