"""Ask what was true on a day and what was believed on it, before and after the memories get their real dates."""

from collections import Counter
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from pathlib import Path

import msgspec

import memlab
from memlab import Memory
from memlab.auditor import open_audit
from memlab.temporal.validity import as_of

STORE = Path(__file__).resolve().parents[4] / "data" / "memories.jsonl"
DAY = timedelta(days=1)


def noon(day: str) -> datetime:
    return datetime.fromisoformat(day).replace(hour=12, tzinfo=UTC)


FIRST, STOP = noon("2025-03-01"), noon("2026-09-01")
DAYS = [FIRST + number * DAY for number in range((STOP - FIRST).days)]


def with_dates(memories: list[Memory], *, in_place: bool = False) -> list[Memory]:
    """Give each memory the dates in its words. An end that was learned later is a new version, unless `in_place`."""
    told = {memory.id: memory.recorded_at for memory in memories}
    versions = []
    with open_audit(STORE) as results:
        for memory, found in zip(memories, results.findings(), strict=True):
            dated = replace(memory, valid_from=found.valid_from, valid_to=found.valid_to)
            if found.ended_by and not in_place:
                learned = told[found.ended_by.id]
                versions += [replace(dated, valid_to=None, invalid_at=learned), replace(dated, recorded_at=learned)]
            else:
                versions.append(dated)
    return versions


def true_and_believed(memories: list[Memory], day: datetime) -> tuple[set[str], set[str]]:
    true, believed = as_of(memories, day), as_of(memories, day, believed_at_time=day)
    return {memory.text for memory in true}, {memory.text for memory in believed}


def days_apart(memories: list[Memory]) -> int:
    return sum(true != believed for true, believed in (true_and_believed(memories, day) for day in DAYS))


def employer(texts: set[str]) -> str:
    return ", ".join(sorted(text.split()[2] for text in texts if text.startswith("Works at"))) or "none"


def main() -> None:
    stored = msgspec.json.Decoder(Memory).decode_lines(STORE.read_bytes())
    dated = with_dates(stored)

    print(f"Days on which true then and believed then differ, of {len(DAYS)} from {FIRST:%Y-%m-%d}")
    print(f"  as stored  {days_apart(stored):>4}")
    print(f"  dated      {days_apart(dated):>4}")

    print("\nThe memories that make the difference")
    apart = Counter(text for day in DAYS for text in set.symmetric_difference(*true_and_believed(dated, day)))
    for text, days in sorted(apart.items(), key=lambda item: (-item[1], item[0])):
        print(f"  {days:>3} days  {text}")

    print("\nThe versions of one memory\n  valid_to    recorded_at  invalid_at")
    for version in dated:
        if version.text.startswith("Works at Northwind"):
            times = (version.valid_to, version.recorded_at, version.invalid_at)
            end, told, retired = (f"{time:%Y-%m-%d}" if time else "-" for time in times)
            print(f"  {end:<11} {told:<12} {retired:<11} {version.text}")

    stores = {"as stored": stored, "dated": dated, "ended in place": with_dates(stored, in_place=True)}
    print(f"\n{'Her employer':<29} {'true then':<20} believed then")
    for day in map(noon, ("2026-01-10", "2026-03-01")):
        for name, memories in stores.items():
            true, believed = true_and_believed(memories, day)
            print(f"  {day:%Y-%m-%d}  {name:<15} {employer(true):<20} {employer(believed)}")

    text, said_at = "I was in Lisbon last week", noon("2026-05-15")
    [stay] = memlab.resolve(text, said_at)
    print(f'\n"{text}", said on {said_at:%Y-%m-%d}. Was she there on')
    for day in map(noon, ("2026-05-01", "2026-05-06", "2026-05-13")):
        print(f"  {day:%Y-%m-%d}  {stay.holds_at(day)}")


if __name__ == "__main__":
    main()
