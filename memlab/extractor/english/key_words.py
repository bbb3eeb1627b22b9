"""The words by which a text is told from others, whatever their form: "bought a van" shares two with "buys vans"."""

from functools import lru_cache
from typing import NamedTuple

from memlab.extractor.english.lexicon.function_words import ADJECTIVE, CONTENT, NUMBER
from memlab.extractor.english.syntax.tokens import CHUNKS_REMEMBERED, LONGEST_CHUNK, Word, tokenize

_ROLES = frozenset({"user", "users", "assistant"})


class KeyWords(NamedTuple):
    """Sets of stems. `times` are those of them that can name a time, and `verbs` those in a form of a verb."""

    stems: set[str]
    times: set[str]
    verbs: set[str]


@lru_cache(maxsize=CHUNKS_REMEMBERED)
def _telling(chunk: str) -> list[Word]:
    words = (word for word in tokenize(chunk) if word.norm not in _ROLES)
    return [word for word in words if word.kind in (CONTENT, NUMBER) or (word.kind == ADJECTIVE and not word.timely)]


def key_words(text: str) -> KeyWords:
    words = [word for chunk in text.split() if len(chunk) <= LONGEST_CHUNK for word in _telling(chunk)]
    return KeyWords(
        {word.stem for word in words},
        {word.stem for word in words if word.cue and word.kind == CONTENT and word.norm.isalpha()},
        {word.stem for word in words if word.forms and word.lemma != word.norm},
    )
