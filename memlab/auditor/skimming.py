"""Which texts are worth parsing. Most memories name no time and end nothing, and are only ever skimmed."""

from collections.abc import Callable, Set
from itertools import chain
from typing import TypeVar

from memlab.extractor.cues import cues_in
from memlab.extractor.endings import can_end
from memlab.extractor.tokens import CHUNKS_REMEMBERED, LONGEST_CHUNK, Word, tokenize

Value = TypeVar("Value")


class _ByChunk(dict[str, Value]):
    """What is worked out from the words between two spaces, remembered, so that a text costs a few look-ups."""

    def __init__(self, work_out: Callable[[list[Word]], Value]) -> None:
        self._work_out = work_out

    def __missing__(self, chunk: str) -> Value:
        if len(self) >= CHUNKS_REMEMBERED:
            self.clear()
        value = self._work_out(tokenize(chunk))
        return value if len(chunk) > LONGEST_CHUNK else self.setdefault(chunk, value)


_ends = _ByChunk(lambda words: any(map(can_end, words)))
_stems = _ByChunk(lambda words: tuple(word.stem for word in words))


def may_date_or_end(text: str) -> bool:
    """False only if the text can neither have a date nor end another memory."""
    return bool(cues_in(text)) or any(map(_ends.__getitem__, text.split()))


def mentions(text: str, stems: Set[str]) -> bool:
    return not stems.isdisjoint(chain.from_iterable(map(_stems.__getitem__, text.split())))
