"""What a phrase does in its clause: "in May" is a stay with "lived", and an event with "left"."""

from collections.abc import Sequence

from memlab.extractor.english.context.direction import dates_a_noun
from memlab.extractor.english.context.lengths import shape_of_a_length
from memlab.extractor.english.context.timeless import is_timeless
from memlab.extractor.english.lexicon import listed
from memlab.extractor.english.lexicon.function_words import PREPOSITION, SUBJECT, YOU
from memlab.extractor.english.lexicon.verb_classes import PUNCTUAL, RESCHEDULING, STATIVE
from memlab.extractor.english.syntax.clauses import Clause
from memlab.extractor.english.syntax.finder import Found
from memlab.extractor.english.syntax.tokens import Word
from memlab.extractor.english.syntax.verbs import NO_VERB, VerbGroup
from memlab.extractor.model import Role, Shape, Tense
from memlab.extractor.times.when import Family

_DIRECT = {
    Role.SINCE: Shape.START,
    Role.STARTING: Shape.START,
    Role.THROUGH: Shape.LAST_DAY,
    Role.BY: Shape.BY,
    Role.AFTER: Shape.AFTER,
    Role.RANGE: Shape.RANGE,
}
_CONDITIONS = listed("sick ill abroad busy free unwell")


def shape_of(words: Sequence[Word], clause: Clause, found: Found, habit: bool) -> Shape | None:
    """None where the phrase dates nothing here."""
    phrase, verb = found.phrase, clause.verb or NO_VERB
    if phrase.length is not None:
        return None if habit and not verb.perfect else shape_of_a_length(words, clause, found, verb)
    if is_timeless(words, clause, found, verb, habit):
        return None
    match phrase.role:
        case Role.AT if phrase.lead == "from" and not dates_a_noun(words, clause, found):
            return Shape.START
        case Role.AT:
            return Shape.STAY if _is_state(words, clause, found, verb) else Shape.EVENT
        case Role.THROUGHOUT:
            return Shape.START if verb.perfect and verb.tense == Tense.PRESENT else Shape.SPAN
        case Role.UNTIL:
            return Shape.EVENT if _begins_then(words, found, verb) else Shape.END
        case Role.BEFORE:
            held = verb.used_to or (verb.tense == Tense.PAST and (verb.lemma not in PUNCTUAL or verb.negated))
            return Shape.END if held else Shape.BY
    return _DIRECT[phrase.role]


def _is_state(words: Sequence[Word], clause: Clause, found: Found, verb: VerbGroup) -> bool:
    when = found.phrase.when
    if when is None or when.grain in ("minute", "second") or words[found.stop].norm == "'s" or verb.passive:
        return False
    if verb.lemma in STATIVE:
        return verb.lemma not in ("attend", "serve", "rent") and (
            verb.tense == Tense.PAST or when.family == Family.OFFSET
        )
    if verb.lemma != "be" or verb.head + 1 == found.first or found.stop == verb.first:
        return False
    subject, after = words[verb.first - 1], words[verb.head + 1]
    is_a_person = subject.kind in (SUBJECT, YOU) or subject.capital or verb.first == clause.first
    return is_a_person and ((after.kind == PREPOSITION and after.norm != "out") or after.norm in _CONDITIONS)


def _begins_then(words: Sequence[Word], found: Found, verb: VerbGroup) -> bool:
    """As in "did not learn to swim until 2018" and "postponed until May"."""
    if words[found.first - 1].norm == "not" or (verb.lemma in RESCHEDULING and verb.lemma not in ("move", "bring")):
        return True
    if not verb.negated or (verb.progressive and verb.lemma not in PUNCTUAL):
        return False
    if verb.lemma == "be":
        arrives = any(word.norm in ("back", "due", "ready", "home") for word in words[verb.head : found.first])
        return arrives or verb.head + 2 >= found.first
    return verb.lemma in PUNCTUAL or (
        verb.tense == Tense.PAST and verb.lemma not in (*STATIVE, "have") and not verb.modal
    )
