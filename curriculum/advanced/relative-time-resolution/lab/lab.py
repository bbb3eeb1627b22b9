"""Read dates off sentences, see what decides them, and see where the right answer is no date."""

from datetime import datetime, timedelta
from pathlib import Path

import memlab
from memlab import Bound
from memlab.auditor import open_audit

STORE = Path(__file__).resolve().parents[4] / "data" / "memories.jsonl"


def at(text: str) -> datetime:
    return datetime.fromisoformat(f"{text}Z")


def day(moment: datetime | None) -> str:
    return f"{moment:%Y-%m-%d}" if moment else "?"


def window(bound: Bound) -> str:
    return f"{day(bound.value):<10}  in [{day(bound.earliest)}, {day(bound.latest)})"


def show(text: str, said_at: datetime, tz: str | None = None) -> None:
    """Print the first bound that the sentence gives."""
    claims = memlab.resolve(text, said_at, tz=tz)
    starts = [f"starts {window(claim.start)}" for claim in claims if claim.valid_from]
    ends = [f"ends   {window(claim.end)}" for claim in claims if claim.end]
    print(f"  {text:<48} {[*starts, *ends, 'no date'][0]}")


def main() -> None:
    january, wednesday = at("2026-01-19T10:30"), at("2026-04-08T10:20")

    print(f"Said on {day(january)}")
    for text in ("I left Northwind Labs last month", "I have been vegan since November", "I used to play the cello"):
        show(text, january)

    [left] = memlab.resolve("I left Northwind Labs last month", january)
    shortcut = january - timedelta(days=30)
    print(f"\nLast month as 30 days ago: {day(shortcut)}, {(shortcut - left.valid_from).days} days from the best guess")
    march = at("2026-03-31T10:00")
    print(f"The same shortcut on {day(march)}: {day(march - timedelta(days=30))}, which is not last month at all")

    print(f"\nSaid on {wednesday:%A} {day(wednesday)}")
    for text in ("I saw Lina on Friday", "I am seeing Lina on Friday"):
        show(text, wednesday)

    logged = at("2026-01-20T04:00")
    print(f"\nLogged at {logged:%Y-%m-%d %H:%M} UTC")
    for zone in ("Europe/Amsterdam", "America/Los_Angeles"):
        [claim] = memlab.resolve("I signed the lease yesterday", logged, tz=zone)
        print(f"  I signed the lease yesterday, in {zone:<20} {day(claim.valid_from)}")

    text = "Used to cycle to work before the move"
    print("\nOn its own, and then among her other memories")
    show(text, wednesday)
    with open_audit(STORE) as results:
        [anchored] = [found.claim for found in results.findings() if found.text == text]
    print(f"  {text:<48} ends   {window(anchored.end)}")

    print("\nTime words that date nothing")
    for text in (
        "Every Monday I export last week's failed jobs",
        "May I ask you something?",
        "I was going to call her yesterday",
    ):
        show(text, wednesday)


if __name__ == "__main__":
    main()
