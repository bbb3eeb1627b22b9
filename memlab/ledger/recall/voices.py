"""Who says a clause, and of whom. "Where do I work?" is not answered by "My brother works at a bank"."""

from memlab.extractor import SELF, Question, situation_of, stems_in
from memlab.ledger.core.entries import ASSISTANTS, Fact
from memlab.ledger.recall.words import gist_of, statements_of

# What a match keeps of its score where it is a remark; and, where "I" is asked about, where it is in the third person,
# and where it is of another's home or job, or in an assistant's words.
REMARK, THIRD_PERSON, NOT_MINE = 0.6, 0.8, 0.6


def speaker_of(fact: Fact) -> str:
    return (fact.evidence.speaker or "") if fact.evidence else ""


def is_of_speaker(fact: Fact) -> bool:
    return next(filter(situation_of, statements_of(fact)), gist_of(fact)).subject == SELF


def kept_for_voice(fact: Fact, question: Question) -> float:
    kept = REMARK if fact.kind == "remark" else 1.0
    if not fact.from_log or not (question.person or question.whom is not None):
        return kept
    is_a_persons = speaker_of(fact).casefold() not in ASSISTANTS
    if question.whom is not None:
        # A clause that does not name the person asked about is only theirs if they say it of themselves.
        whom = question.terms[question.whom]
        is_named = not stems_in(fact.text).isdisjoint({whom.stem, *whom.related})
        return kept * (is_named or (is_a_persons and is_of_speaker(fact)))
    if is_a_persons and (question.person == "own" or is_of_speaker(fact)):
        return kept
    if question.terms and all(term.situation for term in question.terms):
        return 0
    return kept * (THIRD_PERSON if is_a_persons else NOT_MINE)
