"""Load a story that spans twenty-two centuries, and check that no reader learns anything too soon."""

import argparse
import json
import textwrap
from datetime import UTC, datetime, timedelta
from pathlib import Path

from memlab import Ledger

STORY = Path(__file__).resolve().parents[4] / "data" / "story.jsonl"
PASSAGES = [json.loads(line) for line in STORY.read_text(encoding="utf-8").splitlines()]
INGESTED = datetime(2026, 9, 1, tzinfo=UTC)
SECOND = timedelta(seconds=1)


def day(text: str) -> datetime:
    return datetime.fromisoformat(text).replace(tzinfo=UTC)


NAMED, DATED, VERDICT, LAST_PAGE = map(day, ("2713-01-01", "2749-12-01", "2750-03-10", "4901-01-31"))


def load(ledger: Ledger, *, known: datetime | None = None, valid: datetime | None = None, scopes: bool = True) -> None:
    """Write the story. Given `known` or `valid`, that clock starts there instead, and ticks once a passage."""
    for number, passage in enumerate(PASSAGES):
        elapsed = number * SECOND
        for fact in passage["facts"]:
            ledger.evolve(
                fact["subject"],
                fact["key"],
                fact["value"],
                valid_from=valid + elapsed if valid else day(fact["valid_from"]),
                recorded_at=known + elapsed if known else day(passage["recorded_at"]),
                scope=passage["scope"] if scopes else None,
                evidence=passage["text"],
            )


def gates(ledger: Ledger) -> dict[str, bool]:
    def knows(subject: str, key: str, known_at: datetime) -> str | None:
        return ledger.as_of(subject, key, known_at=known_at).value

    def lamp(known_at: datetime, lens: list[str] | None = None) -> list[str]:
        hits = ledger.recall("What fuel does the lamp burn?", known_at=known_at, lens=lens)
        return [hit.value for hit in hits if hit.key == "fuel"]

    water = {knows("low-harbour", "water", moment) for moment in (NAMED - SECOND, NAMED, LAST_PAGE)}
    roles = [knows("teodor", "role", day(date)) for date in ("3420-06-01", "3420-06-05")]
    return {
        "second name absent before the reveal": knows("low-harbour", "second_name", NAMED - SECOND) is None,
        "second name present at the reveal": knows("low-harbour", "second_name", NAMED) == "Summit Halt",
        "the spring is visible throughout": water == {"one spring"},
        "year unknown before it is worked out": knows("calendar", "year", DATED - SECOND) is None,
        "year known after": knows("calendar", "year", DATED) == "2749",
        "plan absent before the verdict": knows("council", "plan", VERDICT - SECOND) is None,
        "plan present after": knows("council", "plan", VERDICT) == "put the town on rafts",
        "seal oil is current at its own date": lamp(day("2701-01-01")) == ["seal oil"],
        "beeswax replaces it, and it is gone": lamp(day("3420-04-02")) == ["beeswax"],
        "Teodor has each role at its own date": roles == ["prisoner", "keeper"],
        "a lens on epoch/1 hides later epochs": lamp(LAST_PAGE, ["epoch/1"]) == ["seal oil"],
    }


def gates_after(**stamps) -> dict[str, bool]:
    with Ledger(":memory:") as ledger:
        load(ledger, **stamps)
        return gates(ledger)


def compare() -> dict[str, dict[str, bool]]:
    return {
        "story": gates_after(),
        "ingest": gates_after(known=INGESTED, valid=INGESTED),
        "half": gates_after(known=INGESTED),
        "last page": gates_after(known=LAST_PAGE),
        "no scopes": gates_after(scopes=False),
    }


def tell() -> None:
    for passage in PASSAGES:
        print(f"{passage['recorded_at'][:10]}  {passage['scope']}\n{textwrap.fill(passage['text'], 100)}")
        for fact in passage["facts"]:
            print(f"    {fact['subject']}, {fact['key']}: {fact['value']} (valid from {fact['valid_from'][:10]})")
        print()


def main() -> None:
    scopes = sorted({passage["scope"] for passage in PASSAGES})
    first, last = (PASSAGES[end]["recorded_at"][:10] for end in (0, -1))
    print(f"{len(PASSAGES)} passages, {first} to {last}, in {len(scopes)} scopes: {', '.join(scopes)}")
    print(f"Reveals: the name on {NAMED:%Y-%m-%d}, the year on {DATED:%Y-%m-%d}, the plan on {VERDICT:%Y-%m-%d}")
    print(f"The time of ingest is taken as {INGESTED:%Y-%m-%d}\n")

    columns = compare()
    print(f"{'gate':<40}" + "".join(f"{title:>11}" for title in columns))
    for number, gate in enumerate(columns["story"], start=1):
        marks = ("pass" if results[gate] else "FAIL" for results in columns.values())
        print(f"{number:>2} {gate:<37}" + "".join(f"{mark:>11}" for mark in marks))
    totals = (f"{sum(results.values())} of {len(results)}" for results in columns.values())
    print(f"{'passed':<40}" + "".join(f"{total:>11}" for total in totals))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--story", action="store_true", help="print the story and its facts instead")
    if parser.parse_args().story:
        tell()
    else:
        main()
