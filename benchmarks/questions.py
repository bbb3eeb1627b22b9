"""Score `Ledger.answer` on questions about durations, order, counts, current values and things never said."""

import argparse
import json
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from memlab import Ledger
from memlab.ledger import Reply

Case = dict[str, Any]


def verdict(case: Case, reply: Reply) -> str:
    """A reply of "not known" is `right` where nothing was said, and otherwise `missed`."""
    if reply.status == "unknown":
        return "right" if case.get("unknown") or case["kind"] == "unknown" else "missed"
    return "right" if is_right(case, reply.text, reply.value) else "wrong"


def is_right(case: Case, text: str, value: object) -> bool:
    text = text.casefold()

    def has(words: str | list[str]) -> bool:
        return any(word.casefold() in text for word in ([words] if isinstance(words, str) else words))

    if "text" in case:
        return text == case["text"].casefold()
    if "days" in case:
        return type(value) is int and case["days"][0] <= value <= case["days"][1]
    if "yes" in case:
        return value is case["yes"]
    if "first" in case:
        wanted, other = ("second", "first") if case.get("asks_for") == "second" else ("first", "second")
        return has(case[wanted]) and not has(case[other])
    if "count" in case:
        return type(value) is int and value == case["count"]
    return "has" in case and has(case["has"]) and not has(case.get("not", []))


def replies_to(path: Path) -> Iterator[tuple[Case, Reply]]:
    for person in people_in(path):
        yield from _replies(person, person["messages"], person["questions"])


def replies_without_evidence(path: Path) -> Iterator[tuple[Case, Reply]]:
    """Each length and order that is answered rightly, asked again without a turn that it rested on.

    That stands for an event told in words that no rule knows, so the reply should nearly always be "not known".
    """
    for person in people_in(path):
        cases = [case for case in person["questions"] if case["kind"] in ("duration", "order")]
        for case, reply in _replies(person, person["messages"], cases):
            for hit in reply.hits if verdict(case, reply) == "right" else ():
                rest = [each for each in person["messages"] if hit.text not in each["text"]]
                yield from _replies(
                    person, rest, [{"kind": case["kind"], "question": case["question"], "unknown": True}]
                )


def people_in(path: Path) -> list[Case]:
    if path.suffix == ".jsonl":
        return [_trap(number, json.loads(line)) for number, line in enumerate(path.read_text("utf-8").splitlines())]
    return list(json.loads(path.read_text(encoding="utf-8"))["people"])


def _trap(number: int, row: Case) -> Case:
    messages = [{"text": text, "recorded_at": f"2025-0{month}-05 20:00"} for month, text in enumerate(row["told"], 1)]
    label = {"unknown": True} if row["text"] == "not known" else {"text": row["text"]}
    case = {"kind": "trap", "question": row["question"], **label}
    return {
        "name": f"p{number}",
        "timezone": "UTC",
        "asked_at": "2025-09-01",
        "messages": messages,
        "questions": [case],
    }


def ledger_of(person: Case, messages: list[Case]) -> Ledger:
    ledger = Ledger(":memory:")
    ledger.ingest(messages, subject=person["name"], tz=person["timezone"])
    return ledger


def _replies(person: Case, messages: list[Case], cases: list[Case]) -> Iterator[tuple[Case, Reply]]:
    with ledger_of(person, messages) as ledger:
        for case in cases:
            yield case, ledger.answer(case["question"], known_at=person["asked_at"], tz=person["timezone"])


if __name__ == "__main__":
    parser = argparse.ArgumentParser(prog="python -m benchmarks.questions", description=__doc__)
    parser.add_argument("rounds", type=Path, nargs="+", help="files in the format of cases/README.md")
    parser.add_argument("--show", action="store_true", help="list the replies that are not right")
    parser.add_argument("--without-evidence", action="store_true", help="take away a turn that each reply rests on")
    options = parser.parse_args()
    for path in options.rounds:
        tally: Counter[tuple[str, str]] = Counter()
        for case, reply in (replies_without_evidence if options.without_evidence else replies_to)(path):
            judged = verdict(case, reply)
            tally.update([(case["kind"], judged), ("all", judged)])
            if options.show and judged != "right":
                print(judged, case, f"\n    {reply.text}", [hit.text for hit in reply.hits])
        for kind in dict.fromkeys(kind for kind, _ in tally):
            print(
                path.stem, f"{kind:<9}", *(f"{name} {tally[kind, name]:>3} " for name in ("right", "missed", "wrong"))
            )
