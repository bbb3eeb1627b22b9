"""Verb groups, with their tense and aspect, found by rules over the neighbouring words."""

from collections.abc import Sequence

from memlab.extractor.english.lexicon.function_words import AUXILIARY
from memlab.extractor.english.lexicon.inflection import PARTICIPLE
from memlab.extractor.english.syntax.tokens import Word
from memlab.extractor.english.syntax.verbs.auxiliaries import auxiliary_group, look_past_to
from memlab.extractor.english.syntax.verbs.group import NO_VERB, SKIPPED, VerbGroup, has_not
from memlab.extractor.english.syntax.verbs.lone import lone_tense
from memlab.extractor.model import Tense

__all__ = ["NO_VERB", "VerbGroup", "verb_groups"]


def verb_groups(words: Sequence[Word]) -> list[VerbGroup]:
    """`words` is padded, and its time phrases are marked as adverbs."""
    groups: list[VerbGroup] = []
    last = None
    done = -1
    for index in [index + word.verb_at for index, word in enumerate(words) if word.verb_at is not None]:
        if index <= done:
            continue
        word, before, done = words[index], index - 1, index
        while words[before].kind in SKIPPED:
            before -= 1
        if word.kind == AUXILIARY:
            group = auxiliary_group(words, index, before, last)
        elif tense := lone_tense(words, index, before, last):
            perfect = word.forms == PARTICIPLE and tense == Tense.PRESENT
            group = VerbGroup(index, index, word.lemma, tense, None, perfect, tense == Tense.NONE)
        else:
            continue
        if group:
            if before < index - 1 and has_not(words, before, index):
                group.negated = True
            if group.lemma in ("use", "go"):
                look_past_to(words, group)
            groups.append(last := group)
            done = group.head
    return groups
