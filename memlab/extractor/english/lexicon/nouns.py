"""Common nouns, which tell "Therapy is on Tuesdays" from "Kenji is on holiday"."""

from functools import cache

from memlab.extractor.english.lexicon import lines_of


def is_a_common_noun(word: str) -> bool:
    """`word` is in lower case, and may be a plural."""
    return not _nouns().isdisjoint(
        (word, word.removesuffix("s"), word.removesuffix("es"), f"{word.removesuffix('ies')}y")
    )


@cache
def _nouns() -> frozenset[str]:
    return frozenset(lines_of("nouns.txt"))
