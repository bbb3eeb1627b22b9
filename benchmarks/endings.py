"""Score the links from a later memory to the earlier one that it ends (format: cases/README.md)."""

import argparse
from pathlib import Path

import memlab
from benchmarks.accuracy import read_cases

TOLD = {"earlier": "2020-01-10T12:00:00Z", "later": "2026-05-13T12:00:00Z"}


def is_linked(pair: dict[str, str]) -> bool:
    messages = [{"text": pair[which], "recorded_at": told} for which, told in TOLD.items()]
    _, later = memlab.resolve_messages(messages, every_clause=True)
    return any(claim.ends for claim in later.claims)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(prog="python -m benchmarks.endings", description=__doc__)
    parser.add_argument("pairs", type=Path, nargs="+")
    for path in parser.parse_args().pairs:
        pairs = read_cases(path)
        linked = [pair["ends"] for pair in pairs if is_linked(pair)]
        endings = sum(pair["ends"] for pair in pairs)
        print(
            f"{path.stem}: {sum(linked)} of {len(linked)} links are right; {endings} of {len(pairs)} pairs are endings"
        )
