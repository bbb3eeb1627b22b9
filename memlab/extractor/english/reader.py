"""English, as the other stages see it."""

from collections.abc import Mapping, Sequence

from memlab.extractor.english.cues import cues_by_text
from memlab.extractor.english.mentions import mentions_in
from memlab.extractor.english.pins import pin_text
from memlab.extractor.english.prose import Cues, own_sentences
from memlab.extractor.english.syntax.events import corrects
from memlab.extractor.english.syntax.parsing import Sentence, parsed
from memlab.extractor.model import Language, Mention


def _mentions(texts: Sequence[str], every_clause: bool) -> dict[int, list[Mention]]:
    return mentions_at(texts, dict.fromkeys(range(len(texts))) if every_clause else cues_by_text(texts), every_clause)


def mentions_at(texts: Sequence[str], cued: Mapping[int, Cues], every_clause: bool) -> dict[int, list[Mention]]:
    """`cued` says where to look in each text that may have a mention, by its index."""
    if every_clause:
        # Only then are statements read, and their rules take a while to load.
        from memlab.extractor.english.statements.reading import with_statements
    chosen = []
    for index, cues in cued.items():
        for offset, text, place in own_sentences(texts[index], cues):
            chosen.append(Sentence(index, offset, text, every_clause, place, texts[index]))
    mentions: dict[int, list[Mention]] = {}
    for sentence in parsed(chosen):
        found = mentions_in(sentence)
        if sentence.every_clause:
            found = with_statements(sentence, found, texts[sentence.message])
        if found:
            mentions.setdefault(sentence.message, []).extend(found)
    return mentions


ENGLISH = Language(_mentions, pin_text, corrects)
