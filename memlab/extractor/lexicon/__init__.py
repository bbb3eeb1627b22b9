"""Word lists. They hold facts about English, and no rules."""


def listed(words: str) -> frozenset[str]:
    return frozenset(words.split())
