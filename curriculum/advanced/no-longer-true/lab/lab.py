"""Find what is no longer true in Noor's memories: what has ended, what probably has, and what has lapsed."""

import json
from collections import Counter
from pathlib import Path
from typing import Any

import memlab
from memlab.auditor import Finding, open_audit

STORE = Path(__file__).resolve().parents[4] / "data" / "memories.jsonl"
NOW, ZONE = "2026-09-01", "Europe/Amsterdam"

# The sample has no dated plan and no doubtful change, so the lab tells a few more things.
MORE = {
    "2025-03-20": "Drives a Volvo",
    "2025-05-06": "Plays the cello",
    "2025-12-09": "Is flying to Porto next month",
    "2026-03-10": "Bought a Tesla in February",
    "2026-03-24": "Sold the cello's case",
    "2026-06-02": "Must renew her passport by 30 June",
    "2026-08-20": "Is speaking at a conference in October",
}


def memories() -> list[dict[str, Any]]:
    stored = [json.loads(line) for line in STORE.read_text(encoding="utf-8").splitlines()]
    return stored + [
        {"id": f"lab{number}", "user_id": "noor", "text": text, "recorded_at": f"{day}T12:00:07+01:00"}
        for number, (day, text) in enumerate(MORE.items())
    ]


def audited(at: str) -> list[Finding]:
    with open_audit(memories(), tz=ZONE, at=at) as results:
        return list(results.findings())


def main() -> None:
    findings = audited(NOW)
    texts = {found.id: found.text for found in findings}
    print(f"{len(findings)} memories, on {NOW}")

    for title, links in (
        ("Surely ended", [(found, found.ended_by) for found in findings if found.ended_by]),
        ("Likely ended", [(found, found.likely_ended_by) for found in findings if found.likely_ended_by]),
    ):
        print(f"\n{title}: {len(links)}")
        for found, link in links:
            end = link.end
            when = (
                f"on {end.value:%Y-%m-%d}"
                if end.value
                else f"between {end.earliest:%Y-%m-%d} and {end.latest:%Y-%m-%d}"
            )
            print(f"  {found.text}\n    by {texts[link.id]!r}, {when}")

    lapsed = [found for found in findings if found.lapsed]
    print(f"\nLapsed: {len(lapsed)}")
    for found in lapsed:
        print(f"  {found.text}\n    from {found.due:%Y-%m-%d}")

    print("\nOn          ended  likely  lapsed")
    for day in ("2026-01-15", NOW, "2027-01-15"):
        then = audited(day)
        ended, likely = sum(bool(f.ended_by) for f in then), sum(bool(f.likely_ended_by) for f in then)
        print(f"{day}  {ended:>5}  {likely:>6}  {sum(found.lapsed for found in then):>6}")

    notes = memlab.annotate(memories(), at=NOW, tz=ZONE)
    print("\nWhat a prompt would show")
    for note in notes:
        if note.id.startswith("lab") or note.id == "m01":
            print(f"  {note}")
    print(
        "\n" + ", ".join(f"{count} {status}" for status, count in Counter(note.status for note in notes).most_common())
    )


if __name__ == "__main__":
    main()
