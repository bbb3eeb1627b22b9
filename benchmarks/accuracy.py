"""Score memlab, and any peers, on labelled cases (format: cases/README.md), and print a Markdown table."""

import argparse
import json
from collections.abc import Iterable
from datetime import datetime, tzinfo
from pathlib import Path
from typing import Any
from zoneinfo import ZoneInfo

import memlab
from benchmarks.date_peers import PEERS, Dates, peer_dates

Case = dict[str, Any]
Found = list[tuple[Dates, str | None]]


def read_cases(path: Path) -> list[Case]:
    return [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines() if line.strip()]


def _said_at(case: Case) -> datetime:
    said = datetime.fromisoformat(case["recorded_at"])
    return said.astimezone(ZoneInfo(case["tz"])) if "tz" in case else said


def found_by_memlab(case: Case) -> Found:
    turns = [*case.get("context", []), case]
    *_, last = memlab.resolve_messages(
        [{"text": turn["text"], "recorded_at": turn["recorded_at"], "tz": case.get("tz")} for turn in turns]
    )
    return [((claim.valid_from, claim.valid_to), claim.status) for claim in last.claims]


def _within(moment: datetime | None, window: list[str] | str, zone: tzinfo | None, *, closed: bool) -> bool:
    if isinstance(window, str) or moment is None:
        return isinstance(window, str) and moment is None
    low, high = (edge if edge.tzinfo else edge.replace(tzinfo=zone) for edge in map(datetime.fromisoformat, window))
    return low <= moment < high or (closed and moment == high)


def _meets(dates: Dates, status: str | None, want: Case, zone: tzinfo | None) -> bool:
    """A peer has no status, so none is asked of it."""
    if "any" in want:
        return any(_meets(dates, status, option, zone) for option in want["any"])
    start, end = dates
    tests = {
        "from": lambda window: _within(start, window, zone, closed=False),
        "to": lambda window: _within(end, window, zone, closed=True),
        "at": lambda window: _within(start, window, zone, closed=False) or _within(end, window, zone, closed=True),
        "status": lambda wanted: status in (wanted, None),
    }
    return all(tests[key](value) for key, value in want.items())


def passes(case: Case, found: Found) -> bool:
    zone, wants = _said_at(case).tzinfo, case["want"]
    if case.get("only") or not wants:
        dated = [claim for claim in found if any(claim[0])]
        if not all(any(_meets(*claim, want, zone) for want in wants) for claim in dated):
            return False
    return all(any(_meets(*claim, want, zone) for claim in found) for want in wants)


def _row(name: str, sets: Iterable[list[bool]]) -> str:
    return f"| {name} | " + " | ".join(f"{100 * sum(marks) / len(marks):.1f}" for marks in sets) + " |"


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.accuracy", description=__doc__)
    parser.add_argument("cases", type=Path, nargs="+")
    parser.add_argument("--peer", action="append", choices=PEERS, default=[], help="may be repeated")
    args = parser.parse_args()
    sets = {path.stem: read_cases(path) for path in args.cases}
    print("| | " + " | ".join(sets) + " |\n|---|" + "--:|" * len(sets))
    print(_row("memlab", ([passes(case, found_by_memlab(case)) for case in cases] for cases in sets.values())))
    everything = [case for cases in sets.values() for case in cases]
    for peer in args.peer:
        answers = peer_dates(peer, [(case["text"], _said_at(case)) for case in everything])
        # A peer that finds nothing has given the answer "no date", which some labels ask for.
        found = iter([(dates, None) for dates in answer or [(None, None)]] for answer in answers)
        print(_row(peer, ([passes(case, next(found)) for case in cases] for cases in sets.values())), flush=True)


if __name__ == "__main__":
    main()
