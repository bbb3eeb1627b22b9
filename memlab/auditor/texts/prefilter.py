"""Which texts are worth parsing. Most memories name no time and end nothing, and are only ever skimmed."""

from collections.abc import Sequence, Set
from itertools import chain, pairwise

from memlab.extractor.engine.search import Search
from memlab.extractor.english.cues import cues_by_text
from memlab.extractor.english.lexicon.inflection import past_forms
from memlab.extractor.english.lexicon.partings import ENDING_VERBS, PARTINGS, PASSIVE_PARTINGS
from memlab.extractor.english.statements.endings import LIVE, can_end
from memlab.extractor.english.syntax.tokens import CHUNKS_REMEMBERED, LONGEST_CHUNK, tokenize

# These verbs are everywhere, and end something only with one of a few words: "got rid of", "took me off", "had to".
_PARTICLES = {
    verb: {via.split()[0] for ways in (PARTINGS, PASSIVE_PARTINGS) for way in ways.get(verb, ()) for via in way.via}
    for verb in ("get", "make", "let", "come", "take")
} | {"have": {"to"}}
_MAY_END = Search(
    {f" {form} " for verb in (*ENDING_VERBS, "have", "manage") for form in past_forms(verb)}
    | {f" {form} in " for form in ("live", "lives", "lived", "living")}
)


class _Stems(dict[str, tuple[str, ...]]):
    """Those of the words between two spaces, remembered, so that a text costs a few look-ups."""

    def __missing__(self, chunk: str) -> tuple[str, ...]:
        if len(self) >= CHUNKS_REMEMBERED:
            self.clear()
        stems = tuple(word.stem for word in tokenize(chunk))
        return stems if len(chunk) > LONGEST_CHUNK else self.setdefault(chunk, stems)


_stems = _Stems()


def worth_parsing(texts: Sequence[str]) -> list[int]:
    """The positions of the texts that may have a date or end another memory."""
    cued = cues_by_text(texts).keys()
    return sorted([*cued, *(at for at in _MAY_END.by_text(texts).keys() - cued if _may_end(texts[at]))])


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
