"""Who says a clause, and of whom. "Where do I work?" is not answered by "My brother works at a bank"."""

import re

from memlab.extractor.english.lexicon import listed
from memlab.extractor.english.lexicon.function_words import CLASS_OF
from memlab.extractor.english.lexicon.inflection import GERUND, PAST, THIRD, inflection_of
from memlab.ledger.core.entries import ASSISTANTS, Fact
from memlab.ledger.recall.questions import OWNED, SELF, Question
from memlab.ledger.recall.topics import ACQUAINTANCES, RELATIVES
from memlab.ledger.recall.words import situations_told, stems_in, words_in

# What a match keeps of its score where it is a remark; and, where "I" is asked about, where it is in the third person,
# and where it is of "my sister" or in an assistant's words.
REMARK, THIRD_PERSON, NOT_MINE = 0.6, 0.8, 0.6

SPEAKER = ""

_CAPITALISED = re.compile(r"\b[A-Z][a-z]+")
_UNCLEAR = listed("he she they it who that you your his her their")
_RELATIVES, _ACQUAINTANCES = listed(RELATIVES), listed(ACQUAINTANCES)
_OWNED_THINGS = listed("job role position internship employer occupation first home address house flat apartment")


def speaker_of(fact: Fact) -> str:
    return (fact.evidence.speaker or "") if fact.evidence else ""


def is_of_speaker(fact: Fact) -> bool:
    """By "I", by a dropped subject ("Moved to Leeds"), or as a memory is worded ("User lives", "Noor lives")."""
    for _, found in situations_told(fact.text):
        return holder_of(fact, found) == SPEAKER
    words = words_in(fact.text)
    return not SELF.isdisjoint(words) or _opens_with_speaker(fact, words)


def holder_of(fact: Fact, found: re.Match[str]) -> str | None:
    """Of whom the wording `found` is said: `SPEAKER`, or the words that name another. None where that is unclear."""
    before, within = words_in(fact.text[: found.start()]), words_in(found[0])
    if within[0] in SELF or within[0] in OWNED:
        return SPEAKER
    names = {word.casefold() for word in _CAPITALISED.findall(fact.text[: found.start()])} - CLASS_OF.keys()
    holder: list[str] = []
    for word in reversed(before):
        if word in _UNCLEAR:
            return None
        if word in SELF or word == "im":
            return None if _RELATIVES.intersection(holder) else SPEAKER
        if word in OWNED and holder:
            return " ".join(holder)
        if word in _RELATIVES or word in names:
            holder.append(word)
        elif word in _ACQUAINTANCES and not holder:
            return None
    is_owned = not holder and within[0] in _OWNED_THINGS and not OWNED.isdisjoint(before[-3:])
    if not before or is_owned or _opens_with_speaker(fact, [*before, within[0]]):
        return SPEAKER
    return " ".join(holder) or None


def _opens_with_speaker(fact: Fact, words: list[str]) -> bool:
    first = next((word for word in words if word not in CLASS_OF), "")
    if first == "user" or first in words_in(fact.subject):
        following = words[words.index(first) + 1 :]
        return following[:1] != ["s"] or _RELATIVES.isdisjoint(following[1:3])
    is_verb = inflection_of(first)[0] & (PAST | GERUND | THIRD)
    return bool(is_verb) and words[0] in (first, "just", "finally", "recently", "now", "currently")


def _is_of_another(fact: Fact) -> bool:
    words = words_in(fact.text)
    for _, found in situations_told(fact.text):
        if holder_of(fact, found) or words[0] == "the" or not _UNCLEAR.isdisjoint(words):
            return True
    return not OWNED.isdisjoint(words)


def kept_for_voice(fact: Fact, question: Question) -> float:
    kept = REMARK if fact.kind == "remark" else 1.0
    if fact.from_log and question.whom is not None:
        # A clause that does not name the person asked about is only theirs if they say it of themselves.
        whom = question.terms[question.whom]
        is_named = not stems_in(fact.text).isdisjoint(whom.forms | whom.related)
        return kept * (is_named or (is_of_speaker(fact) and speaker_of(fact).casefold() not in ASSISTANTS))
    if not (fact.from_log and question.person):
        return kept
    if speaker_of(fact).casefold() not in ASSISTANTS:
        if question.person == "own" or is_of_speaker(fact):
            return kept
        if not _is_of_another(fact):
            return kept * THIRD_PERSON
    return 0 if question.terms and all(term.situation for term in question.terms) else kept * NOT_MINE
