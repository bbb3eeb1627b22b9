"""Where sentences begin and end."""

import re
from collections.abc import Iterator, Sequence

# Text with no full stops is cut at a space, so that the work on one sentence stays bounded.
LONGEST_SENTENCE = 1000

_END = re.compile(
    r"""[.!?\n](?:(?<=\n)
        | (?<!\b[A-Za-z]\.) (?<!\b(?i:mr|ms|dr|st|vs|jr|sr)\.) (?<!\.\.) (?<!\b(?i:sept|tues|thur|prof|corp)\.)
          (?<!\b(?i:mrs|jan|feb|mar|apr|jun|jul|aug|sep|oct|nov|dec|mon|tue|wed|thu|fri|inc|gov|sen|rep|gen)\.)
          (?<!\b(?:Sat|Sun)\.) (?<!\b(?i:thurs)\.) (?<!\b(?i:approx)\.) ["”’')\]]{0,3}(?=\s))""",
    re.VERBOSE,
)


def sentences(text: str) -> Iterator[tuple[int, int]]:
    start = 0
    for stop in [*[end.end() for end in _END.finditer(text)], len(text)]:
        while stop - start > LONGEST_SENTENCE:
            limit = start + LONGEST_SENTENCE
            cut = max(text.rfind(", ", start, limit) + 1, start) if ", " in text[limit - 200 : limit] else 0
            cut = cut or text.rfind(" ", limit - 200, limit) + 1 or limit
            yield start, cut
            start = cut
        if stop > start:
            yield start, stop
        start = stop


def sentences_with(cues: Sequence[tuple[int, int, int]], text: str) -> Iterator[tuple[int, int]]:
    ahead = iter(cues)
    _, first, last = next(ahead)
    for start, stop in sentences(text):
        if first <= stop:
            yield start, stop
            while last - 2 <= stop:
                if not (cue := next(ahead, None)):
                    return
                _, first, last = cue
