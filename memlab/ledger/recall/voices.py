"""Who says a clause, and of whom. "Where do I work?" is not answered by "My brother works at a bank"."""

from memlab.extractor import SELF, Question, situation_of, stems_in
from memlab.ledger.core.entries import Fact
from memlab.ledger.recall.words import gist_of, is_a_person, statements_of, words_of


def is_of_speaker(fact: Fact) -> bool:
    return next(filter(situation_of, statements_of(fact)), gist_of(fact)).subject == SELF


def is_asked_about(fact: Fact, question: Question, names: set[str]) -> bool:
    """`names` are the stems of the question that name a subject or a speaker."""
    is_theirs = not names.isdisjoint(stems_in(f"{fact.subject} {fact.speaker or ''}"))
    if question.whom is not None:
        whom = question.terms[question.whom]
        if not stems_in(words_of(fact)).isdisjoint({whom.stem, *whom.related}):
            return True
        if not is_theirs:
            return False
    elif names and not is_theirs:
        return False
    if not fact.from_log or not (question.person or names):
        return True
    return is_a_person(fact.speaker) and (not any(term.situation for term in question.terms) or is_of_speaker(fact))
