"""Word lists. They hold facts about English, and no rules."""

from pathlib import Path
from sys import intern


def listed(words: str) -> frozenset[str]:
    return frozenset(map(intern, words.split()))


def lines_of(name: str) -> list[str]:
    """Those of a data file in this folder, without its comments."""
    return [line for line in Path(__file__).with_name(name).read_text(encoding="utf-8").splitlines() if line[0] != "#"]
