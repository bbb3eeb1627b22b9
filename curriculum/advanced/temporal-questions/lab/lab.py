"""Ask four questions of one store. Add a route, a filter and real dates, and see which of them helps."""

import re
from dataclasses import replace
from datetime import datetime, timedelta
from pathlib import Path
from zoneinfo import ZoneInfo

from memlab import Ledger, Memory, resolve
from memlab.auditor import open_audit
from memlab.temporal.validity import as_of, changed_between, overlapping

DATA = Path(__file__).resolve().parents[4] / "data"
ASKED_AT = datetime(2026, 8, 12, 9, tzinfo=ZoneInfo("Europe/Amsterdam"))
SECOND = timedelta(seconds=1)

# Each question, and a word that the right answer has.
QUESTIONS = {
    "Where do I work now?": "tidewell",
    "Where did I work in 2025?": "northwind",
    "Did I cycle to work in June 2025?": "cycle",
    "What changed in December 2025?": "left",
}


def read_question(text: str) -> tuple[str, datetime, datetime]:
    """The route, and the period asked about."""
    for claim in resolve(text, ASKED_AT):
        if claim.valid_from and claim.status == "past":
            return "changes" if "changed" in text else "then", claim.start.earliest, claim.start.latest
    return "now", ASKED_AT, ASKED_AT + SECOND


def at_the_time(memories: list[Memory], text: str, *, first_instant: bool = False) -> list[Memory]:
    """Route, then filter."""
    route, start, end = read_question(text)
    if route == "now":
        return as_of(memories, ASKED_AT)
    if first_instant:
        end = start + SECOND
    if route == "changes":
        changes = changed_between(memories, start, end)
        return changes.became_true + changes.stopped_being_true
    return overlapping(memories, start, end)


def best(memories: list[Memory], text: str) -> str:
    """Rank by words in common, which stands in for an embedding. Of equal matches, the first stored wins."""
    asked = stems(text)
    return max(memories, key=lambda memory: len(asked & stems(memory.text))).text if memories else "(nothing)"


def stems(text: str) -> set[str]:
    """The first four letters of each word that has as many, so that "work" matches "works"."""
    return set(re.findall(r"\b[a-z]{4}", text.lower()))


def show(title: str, answers: list[str]) -> None:
    right = [word in answer.lower() for word, answer in zip(QUESTIONS.values(), answers, strict=True)]
    print(f"\n{title}: {sum(right)} of {len(right)}")
    for text, answer, is_right in zip(QUESTIONS, answers, right, strict=True):
        print(f"  {'right' if is_right else 'WRONG'}  {text:<34} {answer}")


def main() -> None:
    with open_audit(DATA / "memories.jsonl") as results:
        findings = list(results.findings())
    stored = [Memory(found.text, happened_at=found.stored, recorded_at=found.written) for found in findings]
    dated = [
        replace(memory, valid_from=found.valid_from, valid_to=found.valid_to)
        for memory, found in zip(stored, findings, strict=True)
    ]

    print(f"Asked on {ASKED_AT:%Y-%m-%d}")
    for text in QUESTIONS:
        route, start, end = read_question(text)
        period = "" if route == "now" else f"[{start:%Y-%m-%d}, {end:%Y-%m-%d})"
        print(f"  {text:<34} {route:<8} {period}".rstrip())

    show("Rank only", [best(stored, text) for text in QUESTIONS])
    show("Filter on the copied clocks", [best(at_the_time(stored, text), text) for text in QUESTIONS])
    show("Filter on the real dates", [best(at_the_time(dated, text), text) for text in QUESTIONS])
    instants = [best(at_the_time(dated, text, first_instant=True), text) for text in QUESTIONS]
    show("Real dates, but a period taken as its first instant", instants)

    with Ledger(":memory:") as ledger:
        ledger.ingest(DATA / "conversations.jsonl")
        hits = [ledger.recall(text, known_at=ASKED_AT) for text in QUESTIONS]
    show("The ledger, from the raw conversations", [found[0].value if found else "(nothing)" for found in hits])


if __name__ == "__main__":
    main()
