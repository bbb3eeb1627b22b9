"""Reads the tables in examples/, one for each family of phrases, and the lines in the grammar's docstrings.

A line is `text => reading`, and `@ TIME [ZONE]` sets when the lines below it are said. A reading lists each dated
claim, with `;` between: its status, then `START`, `START..END` or `..END`, then `?` if it is not asserted. `none` says
that nothing is dated.

A claim may end in braces that state more of it, in any order: `past 2026-04-01 {event, month, 2026-04-01/2026-05-01}`
gives its kind, and the precision and window of its first bound. `end month` and `end A/B` give those of its end.
`lasting` or `one occasion` says whether a plan begins something.
"""

import re
from datetime import datetime
from functools import cache
from pathlib import Path
from typing import NamedTuple, get_args
from zoneinfo import ZoneInfo

from memlab.extractor.english.phrases.grammar import GRAMMAR
from memlab.temporal.claim import Kind

_SAID_IN_A_DOCSTRING = datetime(2026, 5, 13, 14, tzinfo=ZoneInfo("UTC"))


class Example(NamedTuple):
    family: str
    text: str
    said_at: datetime
    reading: str


@cache
def all_examples():
    examples = []
    for table in sorted(Path(__file__).with_name("examples").glob("*.txt")):
        for line in table.read_text(encoding="utf-8").splitlines():
            if line.startswith("@ "):
                _, moment, *zone = line.split()
                said_at = datetime.fromisoformat(moment).replace(tzinfo=ZoneInfo(zone[0] if zone else "UTC"))
            elif line and not line.startswith("#"):
                text, reading = line.rsplit(" => ", 1)
                examples.append(Example(table.stem, text.replace("\\n", "\n"), said_at, reading))
    for produce in dict.fromkeys(rule.produce for rule in GRAMMAR.rules):
        lines = (line.strip().rsplit(" => ", 1) for line in (produce.__doc__ or "").splitlines() if " => " in line)
        examples += [Example(produce.__name__, text, _SAID_IN_A_DOCSTRING, reading) for text, reading in lines]
    return examples


def all_texts():
    return [example.text for example in all_examples()]


def reading_of(claims, like=""):
    """The claims as a table writes them, with the details that the reading `like` states."""
    stated = [re.search(r"\{(.*)\}|$", reading)[1] for reading in like.split("; ")]
    dated = [claim for claim in claims if claim.dated]
    return "; ".join(map(_claim_reading, dated, stated + [None] * len(dated))) or "none"


def _claim_reading(claim, details):
    return (
        f"{claim.status} {_shown(claim.valid_from)}"
        + (f"..{_shown(claim.valid_to)}" if claim.valid_to else "")
        + " ?" * (not claim.asserted)
        + (f" {{{', '.join(_detail(claim, like) for like in details.split(', '))}}}" if details else "")
    )


def _detail(claim, like):
    if like in get_args(Kind):
        return claim.kind
    if like in ("lasting", "one occasion"):
        return "lasting" if claim.begins else "one occasion"
    side, bound = ("end ", claim.end) if like.startswith("end ") else ("", claim.start or claim.end)
    if bound is None:
        return "no end"
    return side + (f"{_shown(bound.earliest)}/{_shown(bound.latest)}" if "/" in like else bound.precision)


def _shown(moment):
    return moment.isoformat()[:16].removesuffix("T00:00") if moment else ""
