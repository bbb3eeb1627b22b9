"""Reads the tables in examples/, one for each family of phrases.

A line is `text => reading`, and `@ TIME [ZONE]` sets when the lines below it are said. A reading lists each dated
claim, with `;` between: its status, then `START`, `START..END` or `..END`, then `?` if it is not asserted. `none` says
that nothing is dated.
"""

from datetime import datetime
from functools import cache
from pathlib import Path
from typing import NamedTuple
from zoneinfo import ZoneInfo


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
    return examples


def all_texts():
    return [example.text for example in all_examples()]


def reading_of(claims):
    def shown(moment):
        return moment.isoformat()[:16].removesuffix("T00:00") if moment else ""

    return (
        "; ".join(
            f"{claim.status} {shown(claim.valid_from)}"
            + (f"..{shown(claim.valid_to)}" if claim.valid_to else "")
            + " ?" * (not claim.asserted)
            for claim in claims
            if claim.dated
        )
        or "none"
    )
