"""Field names, whatever their case and punctuation."""

import re
from functools import lru_cache
from unicodedata import normalize

_WORD = re.compile(r"[A-Z]+(?![a-z])|[A-Z]?[^\W\d_A-Z]+|\d+")


@lru_cache(maxsize=4096)
def words(name: str) -> tuple[str, ...]:
    """ "Created At", "createdAt" and "CREATED_AT" are all ("created", "at")."""
    return tuple(word.lower() for word in _WORD.findall(normalize("NFKC", name)))
