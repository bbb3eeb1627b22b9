"""Field names, whatever their case and punctuation, and how well one fits a role."""

import re
from collections.abc import Callable, Iterable, Mapping
from functools import lru_cache
from unicodedata import normalize

from memlab.sources.tables import KeyPath

# The words that mean the same in a log and in a store.
CREATED = "created|creation|create|ctime|erstellt|création|creación"
SENT = "sent|said|gesendet|envoi|envío"
TIME = "time|timestamp|datetime|datum|fecha|zeitstempel|zeit|horodatage"
ZONE = "tz|time ?zone"

_WORD = re.compile(r"[A-Z]+(?![a-z])|[A-Z]?[^\W\d_A-Z]+|\d+")


@lru_cache(maxsize=4096)
def words(name: str) -> tuple[str, ...]:
    """The words of a name: "Created At", "createdAt" and "CREATED_AT" all give ("created", "at")."""
    return tuple(word.lower() for word in _WORD.findall(normalize("NFKC", name)))


@lru_cache(maxsize=256)
def keyword(spelled: str) -> str:
    """A role or a type, however it was typed: "Tool_Use" and "tool use." are both "tool_use"."""
    return "_".join(words(spelled))


def snake_case(name: str) -> str:
    """A store's client for JavaScript writes `createdAt` where the one for Python writes `created_at`."""
    return re.sub(r"(?<=[a-z])[A-Z]", lambda capital: f"_{capital[0].lower()}", name)


class Vocabulary:
    """For each role, patterns over a name's words, from the most telling to the least."""

    def __init__(self, names: Mapping[str, Iterable[str]], words_of: Callable[[KeyPath], tuple[str, ...]]) -> None:
        self._patterns = {role: list(map(re.compile, patterns)) for role, patterns in names.items()}
        self._words_of = words_of
        self.rank = lru_cache(maxsize=2**14)(self._rank)

    def _rank(self, role: str, path: KeyPath) -> int | None:
        """0 is best, and None no fit at all."""
        spelled = " ".join(self._words_of(path))
        return next((rank for rank, pattern in enumerate(self._patterns[role]) if pattern.fullmatch(spelled)), None)

    def best(self, role: str, paths: Iterable[KeyPath]) -> list[KeyPath]:
        """All those whose names fit the role best, in their own order."""
        ranks = {path: rank for path in paths if (rank := self.rank(role, path)) is not None}
        best = min(ranks.values(), default=None)
        return [path for path, rank in ranks.items() if rank == best]

    def pick(self, role: str, paths: Iterable[KeyPath]) -> KeyPath | None:
        """Of the best, the one that is nested least, and then the first."""
        return min(self.best(role, paths), key=len, default=None)
