"""What a length of time does: "for three years" gives a start with "have lived", and no date with "lived"."""

from collections.abc import Sequence
from itertools import pairwise

from memlab.extractor.english.lexicon import listed
from memlab.extractor.english.lexicon.function_words import (
    ADJECTIVE,
    AUXILIARY,
    CONTENT,
    DETERMINER,
    IT,
    PREPOSITION,
    TO,
    YOU,
)
from memlab.extractor.english.lexicon.inflection import BASE
from memlab.extractor.english.lexicon.verb_classes import PUNCTUAL, SCHEDULED
from memlab.extractor.english.syntax.clauses import Clause
from memlab.extractor.english.syntax.finder import Found
from memlab.extractor.english.syntax.tokens import Word
from memlab.extractor.english.syntax.verbs import NO_VERB, VerbGroup
from memlab.extractor.model import Role, Shape, Tense
from memlab.temporal.bound import WITHIN_A_DAY

_IMPOSED = listed(
    "book jail sentence ban suspend extend renew delay postpone hire sign pay charge bill prescribe order"
)
_HOLDING = listed("be live work have know wait marry stay own date")
_PLANNED = listed("""mg mcg ml tablet tablets tab tabs daily bid tid qid po prn rx course prescribed start continue take
    off away out""")
_RANKING = listed("first once times twice best worst most")


def shape_of_a_length(words: Sequence[Word], clause: Clause, found: Found, verb: VerbGroup) -> Shape | None:
    lead, opening = found.phrase.lead, words[found.first].norm
    so_far = verb.perfect and verb.tense == Tense.PRESENT and not verb.modal
    looks_ahead = verb.tense != Tense.PAST and not so_far
    match found.phrase.role:
        case Role.AT:
            return _of_a_wait(words, clause, found, verb, so_far)
        case Role.SO_FAR:
            return Shape.ELAPSED if verb.tense != Tense.FUTURE else None
        case Role.MORE:
            is_left = looks_ahead or verb.lemma in _IMPOSED or (opening != "for" and verb.lemma == "have")
            return Shape.REMAINING if is_left else None
        case Role.PAST if opening in ("last", "previous") and words[found.first - 1].kind in (TO, AUXILIARY):
            return None  # "it will last two years"
        case Role.PAST:
            lasting = lead == "for" or verb.progressive or verb.negated or (lead is None and verb.tense != Tense.PAST)
            return Shape.ELAPSED if lasting else Shape.LATELY
        case Role.COMING:
            return None if not looks_ahead else Shape.REMAINING if lead == "for" else Shape.SHORTLY
        case Role.WITHIN:
            promised = verb.tense == Tense.FUTURE or verb.modal == "should" or verb.lemma in ("need", "expect")
            return Shape.SHORTLY if promised and words[found.stop].norm != "of" else None
    if lead is None:
        return Shape.ELAPSED if so_far and _says_how_long(words, found, verb) else None
    if so_far:
        return None if verb.lemma in _IMPOSED and not verb.negated and not verb.progressive else Shape.ELAPSED
    if verb.tense == Tense.NONE:
        return Shape.ELAPSED if _is_a_history(words, clause, found, verb) else None
    if verb.tense == Tense.PRESENT and (lead == "x" or verb.lemma in ("report", "present", "complain")):
        return Shape.ELAPSED
    return Shape.LASTED if verb.tense == Tense.PAST and verb.lemma not in PUNCTUAL else None


def _says_how_long(words: Sequence[Word], found: Found, verb: VerbGroup) -> bool:
    """As in "been here two years", and not "been a long day" or "had two days"."""
    if not (verb.lemma in _HOLDING or verb.progressive) or found.first - verb.head > 3:
        return False
    if words[found.stop].norm in ("of", "off", "to", "'") or words[found.first - 1].kind in (DETERMINER, PREPOSITION):
        return False
    if words[found.first].norm == "a" and words[found.first + 1].norm in ("long", "minute", "sec"):
        return words[found.stop - 1].norm == "time"
    return found.first > verb.head + 1 or verb.lemma not in ("have", "work")


def _is_a_history(words: Sequence[Word], clause: Clause, found: Found, verb: VerbGroup) -> bool:
    """As in a note's "cough for three days", and not "amoxicillin 500 mg for a week"."""
    if found.first == clause.first:
        return False
    if any(word.norm in _PLANNED or word.kind == TO for word in words[clause.first : clause.stop]):
        return False
    # The word before may be a verb that the lexicon lacks, as in "meditates for ten minutes".
    length = found.phrase.length
    may_be_a_habit = words[found.first - 1].norm.endswith("s") and length is not None and length.grain in WITHIN_A_DAY
    return found.phrase.lead == "x" or (verb is NO_VERB and not may_be_a_habit)


def _of_a_wait(words: Sequence[Word], clause: Clause, found: Found, verb: VerbGroup, so_far: bool) -> Shape | None:
    """Tells "back in three weeks" from "did it in three weeks" and "haven't slept in three weeks"."""
    before = words[clause.first : found.first]
    norms = [word.norm for word in before]
    if ((so_far or norms[:1] == ["not"]) and verb.negated) or ((so_far or verb is NO_VERB) and "no" in norms):
        return Shape.ELAPSED
    if any(map(_ranks, norms)):
        is_booked = verb.lemma in SCHEDULED and verb.tense == Tense.PRESENT and not so_far and "first" in norms
        is_booked = is_booked and norms[-1] not in ("time", "times", "once", "twice")
        lies_ahead = verb.tense == Tense.FUTURE or verb.progressive or is_booked
    elif verb.tense == Tense.PAST or so_far:
        told = verb.lemma in ("tell", "ask", "advise", "instruct", "agree", "promise")
        infinitive = any(word.kind == TO and after.forms & BASE for word, after in pairwise(before))
        lies_ahead = verb.lemma in ("schedule", "book") or (told and infinitive)
    elif verb.is_simple_present:
        lies_ahead = _is_an_appointment(words, verb) and "there" not in norms
    else:
        lies_ahead = verb.modal not in ("can", "could") or verb.inverted or verb.lemma in SCHEDULED
    return Shape.EVENT if lies_ahead else None


def _ranks(norm: str) -> bool:
    """As in "the coldest day in ten years"."""
    return norm in _RANKING or (norm.endswith("est") and norm not in ("test", "guest", "rest", "request"))


def _is_an_appointment(words: Sequence[Word], verb: VerbGroup) -> bool:
    subject = words[verb.first - 1]
    if (
        words[verb.first].norm == "are"
        and verb.lemma in ("be", "have")
        and subject.kind in (YOU, IT, ADJECTIVE, CONTENT)
    ):
        return False
    is_booked = verb.passive and verb.lemma in ("schedule", "book", "set")
    return verb.lemma in SCHEDULED or is_booked or subject.norm in ("i", "we")
