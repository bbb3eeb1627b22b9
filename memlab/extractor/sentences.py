"""Where sentences begin and end."""

import re
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from itertools import pairwise

# Text with no full stops is cut at a space, so that the work on one sentence stays bounded.
LONGEST_SENTENCE = 1000

_END = re.compile(
    r"""[.!?\n](?:(?<=\n)
        | (?<!\b[A-Za-z]\.) (?<!\b(?i:mr|ms|dr|st|vs|jr|sr)\.) (?<!\.\.) (?<!\b(?i:sept|tues|thur|prof|corp)\.)
          (?<!\b(?i:mrs|jan|feb|mar|apr|jun|jul|aug|sep|oct|nov|dec|mon|tue|wed|thu|fri|inc|gov|sen|rep|gen)\.)
          (?<!\b(?:Sat|Sun)\.) (?<!\b(?i:thurs)\.) (?<!\b(?i:approx)\.) ["”’')\]]{0,3}(?=\s))""",
    re.VERBOSE,
)


def sentences(text: str, cues: Sequence[int] | None = None) -> list[tuple[int, int]]:
    """Those that hold one of the positions in `cues`, or else all of them."""
    edges = [0, *map(re.Match.end, _END.finditer(text)), len(text)]
    if len(text) > LONGEST_SENTENCE:
        edges = [0, *(cut for start, stop in pairwise(edges) for cut in _cuts(text, start, stop))]
    if cues is None:
        return [(start, stop) for start, stop in pairwise(edges) if start < stop]
    spans = []
    stop = 0
    for cue in cues:
        if cue >= stop:
            index = bisect_right(edges, cue)
            stop = edges[index]
            spans.append((edges[index - 1], stop))
    return spans


def _cuts(text: str, start: int, stop: int) -> Iterator[int]:
    while stop - start > LONGEST_SENTENCE:
        limit = start + LONGEST_SENTENCE
        start = text.rfind(", ", limit - 200, limit) + 1 or text.rfind(" ", limit - 200, limit) + 1 or limit
        yield start
    yield stop
