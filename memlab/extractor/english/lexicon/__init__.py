"""Word lists. They hold facts about English, and no rules."""

from sys import intern


def listed(words: str) -> frozenset[str]:
    return frozenset(map(intern, words.split()))
