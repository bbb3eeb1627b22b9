"""What the words on either side of a line break say about it."""

import re

from memlab.extractor.english.lexicon import listed
from memlab.extractor.english.phrases.grammar import GRAMMAR
from memlab.temporal.calendar import MONTH_NAMES

_NEVER_LAST = listed("""a an the of and or but my our your their its than from since until between during into every
    at by for with to on in last next was were is are has have had will""")
# Each of these can end a line of chat: "count me in", "what for", "I will".
_SELDOM_LAST = listed("at by for with to on in last next was were is are has have had will since")
_OPENERS = listed("""The This That These Those There It We You He She They My Our Your Please Thanks Thank Also But
    And So If When What How Why Today Tomorrow Yesterday Tonight Last Next On In At For Closes Fixes Regards""")
_PICKS = listed("last next")
_PICKED = GRAMMAR.spellings("unit", "weekday", "weekend") | {"night"}
_MONTH = "|".join(f"{name[:3]}(?:{name[3:]}|\\.)?" for name in MONTH_NAMES)
_BROKEN_DATE = re.compile(
    rf"""(?:on|by|of|from|until|since|the)\ \d\d?(?:st|nd|rd|th)?\n(?:{_MONTH})(?!\w)
    | (?:on|by|of|from|until|since|in)\ (?:\d\d?\ )?(?:{_MONTH})(?:\ \d\d?,)?\n\d+(?:st|nd|rd|th)?(?![\w:/-]|[.)]\ \w)
    | \d\n[AaPp]\.?[Mm]\b""",
    re.VERBOSE,
)
_SHORTEST_WRAPPED = 30


def runs_on(line: str, following: str) -> bool | None:
    last, first = line[line.rfind(" ") + 1 :], following.partition(" ")[0]
    if first in _OPENERS:
        # After a full stop it makes no difference to the sentences, and a quotation may go on.
        return None if line[-1] in ".!?" and len(last) > 3 and "." not in last[:-1] else False
    if last in _NEVER_LAST and (last not in _SELDOM_LAST or len(line) >= _SHORTEST_WRAPPED):
        return True
    if last in _PICKS and first.rstrip(".,!?").lower() in _PICKED:
        return True
    if (line[-1].isdigit() or first[0].isdigit()) and _BROKEN_DATE.search(f"{line[-24:]}\n{following[:12]}"):
        return True
    return None
