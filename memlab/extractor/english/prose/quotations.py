"""Words in quotation marks, which the speaker only shows."""

import re

from memlab.extractor.layout.rules import masked

_QUOTED = re.compile(
    r"""["“'‘](?<!\w.) (?:(?<=["“])(?P<speech>[^"“”]{1,600})["”]
    | (?<=['‘])(?<!['’].)(?!til|em\b|cause)[A-Za-z].{0,300}?\S['’](?!\w))""",
    re.VERBOSE,
)
_ATTRIBUTION = re.compile(r"""(?:(?<=,["”])|,)\s+(?:[\w.'’-]{1,30},?\s+){0,8}(?:said|says|told|added|adds)\b""")
# A memory quotes the words that it was made from.
_OF_THE_USER = re.compile(
    r"""\W*(?:The )?[Uu]ser\b(?:[^"“]{0,80}?\b(?:mention|said|say|state|told|note)|[ \w]{0,9}:)"""
).match


def without_quotations(passage: str, message: str) -> str:
    if not _QUOTED.search(passage):
        return passage

    def hidden(found: re.Match[str]) -> str:
        shown = found[0]
        # A report quotes what was said that day, so its speakers' times count from the report's own.
        if found["speech"] and (len(shown) == len(message) or _ATTRIBUTION.match(passage, found.end())):
            return shown
        if found["speech"] and shown.count(" ") >= 2 and _OF_THE_USER(passage, 0, found.start()):
            return f" {shown[1:-1]} "
        return masked(shown[1:]) + "." if shown[-2] in ".!?" else masked(shown)

    return _QUOTED.sub(hidden, passage)
