"""Which texts are worth parsing. Most memories name no time and end nothing, and are only ever skimmed."""

from collections.abc import Callable, Sequence, Set
from itertools import chain, pairwise
from typing import TypeVar

from memlab.extractor.cues import cues_by_text
from memlab.extractor.endings import LIVE, can_end
from memlab.extractor.lexicon.partings import PARTINGS, PASSIVE_PARTINGS
from memlab.extractor.tokens import CHUNKS_REMEMBERED, LONGEST_CHUNK, Word, tokenize

Value = TypeVar("Value")

# These verbs are everywhere, and end something only with one of a few words: "got rid of", "took me off", "had to".
_PARTICLES = {
    verb: {via.split()[0] for ways in (PARTINGS, PASSIVE_PARTINGS) for way in ways.get(verb, ()) for via in way.via}
    for verb in ("get", "make", "let", "come", "take")
} | {"have": {"to"}}


class _ByChunk(dict[str, Value]):
    """What is worked out from the words between two spaces, remembered, so that a text costs a few look-ups."""

    def __init__(self, work_out: Callable[[list[Word]], Value]) -> None:
        self._work_out = work_out

    def __missing__(self, chunk: str) -> Value:
        if len(self) >= CHUNKS_REMEMBERED:
            self.clear()
        value = self._work_out(tokenize(chunk))
        return value if len(chunk) > LONGEST_CHUNK else self.setdefault(chunk, value)


_ends = _ByChunk(lambda words: any(can_end(word) or word.stem == LIVE for word in words))
_stems = _ByChunk(lambda words: tuple(word.stem for word in words))


def worth_parsing(texts: Sequence[str]) -> list[int]:
    """The positions of the texts that may have a date or end another memory."""
    cued, ends = cues_by_text(texts), _ends.__getitem__
    return [at for at, text in enumerate(texts) if at in cued or (any(map(ends, text.split())) and _may_end(text))]


def _may_end(text: str) -> bool:
    words = tokenize(text)
    # "Lives in Deventer" can end the home before.
    return any(word.stem == LIVE and after.norm == "in" for word, after in pairwise(words)) or any(
        word.lemma not in _PARTICLES or any(after.norm in _PARTICLES[word.lemma] for after in words[at + 1 : at + 3])
        for at, word in enumerate(words)
        if can_end(word)
    )


def mentions(text: str, stems: Set[str]) -> bool:
    return not stems.isdisjoint(chain.from_iterable(map(_stems.__getitem__, text.split())))
