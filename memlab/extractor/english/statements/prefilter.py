"""Which texts are worth parsing. Most memories name no time and end nothing, and are only ever skimmed."""

from collections.abc import Sequence, Set
from functools import cache
from itertools import chain

from memlab.extractor.engine.search import Search
from memlab.extractor.english.cues import cues_by_text
from memlab.extractor.english.statements import corrections
from memlab.extractor.english.statements.rules import BEFORE_A_NAME, RULES
from memlab.extractor.english.statements.things import kinds_in_any_pair, kinds_of_word, stem_in_use
from memlab.extractor.english.syntax.tokens import CHUNKS_REMEMBERED, LONGEST_CHUNK, tokenize


@cache
def _searches() -> tuple[Search, Search]:
    """For the rules' cues, and for those that count only before a name or a figure."""
    cues = corrections.CUES.union(*(rule.cues for rule in RULES))
    before_a_name = {cue for cue in cues if cue.endswith(BEFORE_A_NAME)}
    return Search(f" {cue} " for cue in cues - before_a_name), Search(f" {cue[:-1]}" for cue in before_a_name)


def worth_parsing(texts: Sequence[str]) -> list[int]:
    """The positions of the texts that may have a date, end another text or wait to be ended."""
    anywhere, before_a_name = _searches()
    chosen = cues_by_text(texts).keys() | anywhere.by_text(texts).keys()
    for at, places in before_a_name.by_text(texts).items():
        if at not in chosen and any(not texts[at][place + 2 : place + 3].islower() for place in places):
            chosen.add(at)
    return sorted(chosen)


class _Stems(dict[str, tuple[str, ...]]):
    """Those of the words between two spaces, and their kinds, remembered, so that a text costs a few look-ups."""

    def __missing__(self, chunk: str) -> tuple[str, ...]:
        if len(self) >= CHUNKS_REMEMBERED:
            self.clear()
        words = tokenize(chunk.strip("`"))
        each = ((word.stem, stem_in_use(word), *kinds_of_word(word), *kinds_in_any_pair(word.stem)) for word in words)
        stems = tuple({*chain.from_iterable(each), "".join([word.norm for word in words if word.text.isalnum()])})
        return stems if len(chunk) > LONGEST_CHUNK else self.setdefault(chunk, stems)


_stems = _Stems()


def has_any(text: str, stems: Set[str]) -> bool:
    """Whether the text has one of the stems that other texts seek."""
    return "" in stems or not stems.isdisjoint(chain.from_iterable(map(_stems.__getitem__, text.split())))
