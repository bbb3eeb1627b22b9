"""Write a large chat log, or memory store, whose sentences do not repeat, so that no cache of texts is flattered."""

import argparse
import json
import random
import re
from collections import Counter
from collections.abc import Iterator
from datetime import UTC, datetime, timedelta
from pathlib import Path

WORD = re.compile(r"\b[a-z]{5,}\b")
SENTENCE_END = re.compile(r"(?<=[.!?]) ")
TURNS_A_CONVERSATION = 200
SHARE_COPIED = 0.7


def make_rows(text: Path, rows: int, *, store: bool = False, seed: int = 0) -> Iterator[dict[str, str]]:
    """Turns drawn from the lines of `text`, with two rare words added to each sentence."""
    pick = random.Random(seed)
    lines = [line for line in text.read_text(encoding="utf-8").split("\n") if line]
    turns = [SENTENCE_END.split(line) for line in lines]
    counts = Counter(WORD.findall(" ".join(lines)))
    rare = [word for word, count in counts.items() if count <= 2 and not word.endswith("day")]

    def vary(sentence: str) -> str:
        body = sentence.rstrip(".!?")
        return f"{body} {pick.choice(rare)} {pick.choice(rare)}{sentence[len(body) :]}"

    for number in range(rows):
        if number % TURNS_A_CONVERSATION == 0:
            said = datetime(2023, 1, 1, tzinfo=UTC) + timedelta(days=pick.randrange(1000))
        said += timedelta(seconds=pick.randrange(5, 40_000))
        owner, turn = f"u{number // TURNS_A_CONVERSATION}", pick.choice(turns)
        if store:
            event = said
            if pick.random() >= SHARE_COPIED:
                event -= timedelta(days=pick.randrange(3, 400), seconds=pick.randrange(86_400))
            row = {"user_id": owner, "text": vary(pick.choice(turn)), "happened_at": event.isoformat()}
        else:
            row = {"conversation": owner, "speaker": "ab"[number % 2], "text": " ".join(map(vary, turn))}
        yield {"id": str(number), **row, "recorded_at": said.isoformat()}


def write_log(path: Path, text: Path, rows: int, *, store: bool = False, seed: int = 0) -> Path:
    with path.open("w", encoding="utf-8") as lines:
        lines.writelines(json.dumps(row) + "\n" for row in make_rows(text, rows, store=store, seed=seed))
    return path


if __name__ == "__main__":
    parser = argparse.ArgumentParser(prog="python -m benchmarks.make_log", description=__doc__)
    parser.add_argument("text", type=Path, help="sample turns, one a line")
    parser.add_argument("rows", type=int)
    parser.add_argument("output", type=Path)
    parser.add_argument("--store", action="store_true", help="one sentence a row, 70%% with a copied event time")
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()
    write_log(args.output, args.text, args.rows, store=args.store, seed=args.seed)
