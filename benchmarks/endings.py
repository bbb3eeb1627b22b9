"""Score the audit's links from a later memory to the earlier one that it ends (format: cases/README.md)."""

import argparse
from collections.abc import Iterator
from datetime import date, timedelta
from pathlib import Path
from typing import NamedTuple

import memlab.auditor
from benchmarks.accuracy import Case, read_cases

SHOWN = ("id", "user_id", "text", "created_at")
TIERS = {"sure": ("ended_by",), "with likely": ("ended_by", "likely_ended_by")}


class Score(NamedTuple):
    right: int
    links: int
    endings: int


def rows_in(path: Path) -> list[Case]:
    cases = read_cases(path)
    return list(rows_of_pairs(cases)) if "earlier" in cases[0] else cases


def scores(path: Path) -> dict[str, Score]:
    rows = rows_in(path)
    with memlab.auditor.open_audit([{key: row[key] for key in SHOWN} for row in rows], tz="UTC") as results:
        findings = {finding["id"]: finding for finding in (each.to_json() for each in results.findings())}
    scored = [(row, findings[row["id"]]) for row in rows if not row.get("optional")]
    return {tier: _score(scored, keys) for tier, keys in TIERS.items()}


def rows_of_pairs(pairs: list[Case]) -> Iterator[Case]:
    for number, pair in enumerate(pairs):
        owner, later = str(number), f"{number}-later"
        earlier = {"id": owner, "user_id": owner, "text": pair["earlier"], "created_at": "2020-01-10T12:00:00Z"}
        yield earlier | {"ended_by": later if pair["ends"] else None}
        yield {"id": later, "user_id": owner, "text": pair["later"], "created_at": "2026-05-13T12:00:00Z"}


def _score(scored: list[tuple[Case, Case]], keys: tuple[str, ...]) -> Score:
    right = links = 0
    for row, finding in scored:
        if link := next(filter(None, map(finding.get, keys)), None):
            links += 1
            right += link == row.get("ended_by") and _in_window(finding.get("valid_to"), row.get("end"))
    return Score(right, links, sum(bool(row.get("ended_by")) for row, _ in scored))


def _in_window(valid_to: str | None, window: list[str] | None) -> bool:
    if valid_to is None or window is None:
        return True
    first, last = (date.fromisoformat(day[:10]) for day in window)
    return first <= date.fromisoformat(valid_to[:10]) <= last + timedelta(days=1)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(prog="python -m benchmarks.endings", description=__doc__)
    parser.add_argument("files", type=Path, nargs="+")
    for path in parser.parse_args().files:
        for tier, score in scores(path).items():
            print(f"{path.stem}, {tier}: {score.right} of {score.links} links are right; {score.endings} endings")
