"""Signs that something has ended: "used to", "no longer", "not any more", "former"."""

from collections.abc import Sequence

from memlab.extractor.english.lexicon import listed
from memlab.extractor.english.lexicon.verb_classes import STATIVE
from memlab.extractor.english.syntax.clauses import Clause
from memlab.extractor.english.syntax.tokens import Word
from memlab.extractor.model import Tense

MARKER_WORDS = listed("used use longer anymore more former formerly previously once ex")


def marker_of(words: Sequence[Word], norms: Sequence[str], clause: Clause) -> str | None:
    verb = clause.verb
    if verb and verb.used_to:
        return None if verb.negated else "used to"
    if verb and verb.tense == Tense.FUTURE:
        return None
    for index in range(clause.first, clause.stop):
        norm, before = norms[index], norms[index - 1]
        if norm not in MARKER_WORDS:
            continue
        if norm == "longer" and before == "no" and norms[index + 1] != "than":
            return "no longer"
        if norm == "anymore" or (norm in ("more", "longer") and before == "any" and index >= clause.stop - 2):
            return "not anymore" if verb is None or (verb.negated and verb.modal is None) else None
        if norm in ("former", "ex"):
            # "Is a former pilot" tells of an ending; "met a former pilot" does not.
            is_said_of_subject = (
                verb.lemma == "be" and 0 < index - verb.head <= 2 if verb else index - clause.first <= 1
            )
            if is_said_of_subject and before != "the" and (norm == "former" or norms[index + 1] == "-"):
                return "former"
        elif norm == "formerly" and (verb is None or index <= verb.head + 1) and norms[index + 1] != "known":
            return "formerly"
        elif norm in ("previously", "once") and verb and verb.tense == Tense.PAST and index <= verb.head + 1:
            held = not verb.passive and (verb.lemma in STATIVE or verb.lemma in ("be", "have"))
            if held and (norm == "previously" or verb.first - 1 <= index > clause.first):
                return norm
    return None
