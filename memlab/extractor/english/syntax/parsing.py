"""A sentence's words, time phrases and clauses."""

from collections.abc import Sequence

from msgspec import Struct

from memlab.extractor.english.context.markers import MARKER_WORDS
from memlab.extractor.english.foreign import FOREIGN_WORDS, cannot_be_misread, mostly_foreign
from memlab.extractor.english.lexicon.function_words import ADVERB, AUXILIARY, BREAK, COMMA, COORDINATOR, DETERMINER
from memlab.extractor.english.lexicon.inflection import BASE
from memlab.extractor.english.syntax.clauses import TIME, Clause, clauses_of, without_asides
from memlab.extractor.english.syntax.events import event_named
from memlab.extractor.english.syntax.finder import find_phrases
from memlab.extractor.english.syntax.spots import Spot
from memlab.extractor.english.syntax.tokens import PADDING, Word, tokenize
from memlab.extractor.english.syntax.verbs import VerbGroup, verb_groups
from memlab.extractor.layout.blocks import NOWHERE, Place
from memlab.extractor.model import NamedEvent, Role

_NO = Word("no", "no", ADVERB, 0, "no", "no", False, False)
_WILL = Word("will", "will", AUXILIARY, 0, "will", "will", False, False, verb_at=0)


class Sentence(Struct, gc=False):
    """It lies at `offset` in the `message` of that index. Each stage fills in some more of it.

    `plain` is `words` with the time phrases blanked. `marked` says that a word in it may be a sign of an ending.
    """

    message: int
    offset: int
    text: str
    every_clause: bool
    place: Place = NOWHERE
    whole_message: str = ""
    words: Sequence[Word] = ()
    norms: tuple[str, ...] = ()
    found: Sequence[Spot] = ()
    marked: bool = False
    plain: Sequence[Word] = ()
    verbs: Sequence[VerbGroup] = ()
    clauses: Sequence[Clause] = ()


def _find_words(sentence: Sentence) -> bool:
    words = tokenize(sentence.text)
    words += PADDING
    sentence.words, sentence.norms = words, tuple([word.norm for word in words])
    return len(words) > len(PADDING)


def _find_phrases(sentence: Sentence) -> bool:
    words, norms = sentence.words, sentence.norms
    found = sentence.found = _with_events(words, find_phrases(words, norms))
    sentence.marked = not MARKER_WORDS.isdisjoint(norms)
    if not (found or sentence.marked or sentence.every_clause):
        return False
    if not FOREIGN_WORDS.isdisjoint(norms) and mostly_foreign([word.text.lower() for word in words]):
        sentence.found = [each for each in found if _stands_in_any_language(each)]
        sentence.marked = sentence.every_clause = False
    return True


def _find_verbs(sentence: Sentence) -> bool:
    plain, norms = list(sentence.words), sentence.norms
    for each in sentence.found:
        if each.event is None:
            stop = each.pin_stop or each.stop
            plain[each.first : stop] = [TIME] * (stop - each.first)
    if sentence.marked and "longer" in norms and norms[(index := norms.index("longer")) - 1] == "no":
        plain[index - 1] = _NO
    if "ill" in norms and _is_i_will(plain, index := norms.index("ill")):
        plain[index] = _WILL
    verbs = verb_groups(plain)
    sentence.plain, sentence.verbs = plain, without_asides(plain, norms, verbs) if "(" in sentence.text else verbs
    return True


def _is_i_will(words: Sequence[Word], index: int) -> bool:
    """As in "ill drop you home"."""
    takes_a_verb = words[index + 1].forms & BASE > 0 or words[index + 1].norm == "be"
    return takes_a_verb and words[index - 1].kind not in (AUXILIARY, ADVERB, DETERMINER)


def _find_clauses(sentence: Sentence) -> bool:
    sentence.clauses = clauses_of(sentence.plain, sentence.verbs)
    return True


# Each says whether the sentence may still hold a claim.
_STAGES = (_find_words, _find_phrases, _find_verbs, _find_clauses)


def parsed(sentences: list[Sentence]) -> list[Sentence]:
    """Those that may hold a claim. All pass one stage before the next, which keeps its code in the CPU's cache."""
    for stage in _STAGES:
        sentences = list(filter(stage, sentences))
    return sentences


def _stands_in_any_language(at: Spot) -> bool:
    parts = (at.norms[: at.first], at.norms[at.first : at.stop], at.norms[at.stop :])
    return cannot_be_misread(*map(" ".join, parts))


def _with_events(words: Sequence[Word], found: list[Spot]) -> list[Spot]:
    """Gives each phrase that needs an event the one that it names, or else drops the phrase."""
    kept = []
    for index, each in enumerate(found, 1):
        if each.phrase.needs_event:
            before_the_next = [*words[: found[index].first], *PADDING] if index < len(found) else words
            if named := event_named(before_the_next, each.stop, each.phrase.role):
                each.event = _with_its_own_date(each, named, found)
            elif each.stop - each.first == 1 or words[each.stop].kind not in (BREAK, COMMA, COORDINATOR):
                continue
        kept.append(each)
    return kept


def _with_its_own_date(bounded: Spot, named: NamedEvent, found: Sequence[Spot]) -> NamedEvent:
    """As in "since we moved in March", which needs no earlier message."""
    for other in found:
        dates_it = bounded.stop < other.first <= named.stop and other.phrase.role == Role.AT and other.phrase.when
        if dates_it and named.is_clause and bounded.stop - bounded.first == 1:
            bounded.set_phrase(other.phrase._replace(role=bounded.phrase.role, lead=bounded.phrase.lead))
            return NamedEvent(other.stop, (), is_clause=True)
    return named
