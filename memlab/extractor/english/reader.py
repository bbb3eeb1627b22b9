"""English, as the other stages see it."""

from collections.abc import Sequence

from memlab.extractor.english.cues import cues_by_text, cues_in
from memlab.extractor.english.mentions import mentions_in
from memlab.extractor.english.pins import pin_text
from memlab.extractor.english.prose import own_sentences
from memlab.extractor.english.statements.reading import with_statements
from memlab.extractor.english.syntax.events import corrects
from memlab.extractor.english.syntax.parsing import Sentence, parsed
from memlab.extractor.model import Language, Mention


def _mentions(texts: Sequence[str], every_clause: bool) -> dict[int, list[Mention]]:
    cued: dict[int, list[int]] | dict[int, None]
    if every_clause:
        cued = dict.fromkeys(range(len(texts)))
    elif len(texts) > 1:
        cued = cues_by_text(texts)
    elif texts and (cues_of_one := cues_in(texts[0])):
        cued = {0: cues_of_one}
    else:
        return {}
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
