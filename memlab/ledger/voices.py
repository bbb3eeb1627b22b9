"""Who says a clause, and of whom. "Where do I work?" is not answered by "My brother works at a bank"."""

import re

from memlab.extractor.lexicon.function_words import CLASS_OF
from memlab.extractor.lexicon.inflection import GERUND, PAST, inflection_of
from memlab.ledger.facts import ASSISTANTS, Fact
from memlab.ledger.questions import OWNED, SELF, Question
from memlab.ledger.words import words_in

# What a match keeps of its score where it is a remark; and, where "I" is asked about, where it is in the third person,
# and where it is of "my sister" or in an assistant's words.
REMARK, THIRD_PERSON, NOT_MINE = 0.6, 0.8, 0.6

_OWN_SITUATION = re.compile(r"\b(?:my|our) (?:\w+ )?(?:job|role|employer|home|address|house|flat|apartment)\b", re.I)


def speaker_of(fact: Fact) -> str:
    return (fact.evidence.speaker or "") if fact.evidence else ""


def is_of_speaker(fact: Fact) -> bool:
    """By "I", by a dropped subject ("Moved to Leeds"), or as a memory is worded ("User lives", "Noor lives")."""
    words = words_in(fact.text) if fact.from_log else []
    if not SELF.isdisjoint(words) or (words and _OWN_SITUATION.search(fact.text)):
        return True
    first = next((word for word in words if word not in CLASS_OF), "")
    if first == "user" or first in words_in(fact.subject):
        return words[words.index(first) + 1 :][:1] != ["s"]
    return bool(inflection_of(first)[0] & (PAST | GERUND)) and words[0] in (first, "just", "finally", "recently")


def kept_for_voice(fact: Fact, question: Question) -> float:
    kept = REMARK if fact.kind == "remark" else 1.0
    if not (fact.from_log and question.person):
        return kept
    if speaker_of(fact).casefold() not in ASSISTANTS:
        if question.person == "own" or is_of_speaker(fact):
            return kept
        if OWNED.isdisjoint(words_in(fact.text)):
            return kept * THIRD_PERSON
    return 0 if question.terms and all(term.situation for term in question.terms) else kept * NOT_MINE
