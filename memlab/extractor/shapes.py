"""What a phrase does in its clause: "in May" is a stay with "lived", and an event with "left"."""

from collections.abc import Sequence
from typing import Literal

from memlab.extractor.clauses import Clause
from memlab.extractor.finder import Found
from memlab.extractor.leaning import dates_a_noun
from memlab.extractor.lengths import LengthShape, shape_of_a_length
from memlab.extractor.lexicon import listed
from memlab.extractor.lexicon.function_words import PREPOSITION, SUBJECT, YOU
from memlab.extractor.lexicon.verb_classes import PUNCTUAL, RESCHEDULING, STATIVE
from memlab.extractor.timeless import is_timeless
from memlab.extractor.tokens import Word
from memlab.extractor.verbs import NO_VERB, VerbGroup

Shape = LengthShape | Literal[
    "event",  # happened within the period
    "stay",  # began and ended within it
    "span",  # filled it
    "start", "end", "last day",  # began in it, ended in it, or ended as it did
    "by", "after",  # happened no later, or no earlier
    "range",
]  # fmt: skip

_DIRECT: dict[str, Shape] = {
    "since": "start", "starting": "start", "through": "last day", "by": "by", "after": "after", "range": "range",
}  # fmt: skip
_CONDITIONS = listed("sick ill abroad busy free unwell")


def shape_of(words: Sequence[Word], clause: Clause, found: Found, habit: bool) -> Shape | None:
    """None where the phrase dates nothing here."""
    phrase, verb = found.phrase, clause.verb or NO_VERB
    if phrase.length is not None:
        return None if habit and not verb.perfect else shape_of_a_length(words, clause, found, verb)
    if is_timeless(words, clause, found, verb, habit):
        return None
    match phrase.role:
        case "at" if phrase.lead == "from" and not dates_a_noun(words, clause, found):
            return "start"
        case "at":
            return "stay" if _is_state(words, clause, found, verb) else "event"
        case "throughout":
            return "start" if verb.perfect and verb.tense == "present" else "span"
        case "until":
            return "event" if _begins_then(words, found, verb) else "end"
        case "before":
            held = verb.used_to or (verb.tense == "past" and (verb.lemma not in PUNCTUAL or verb.negated))
            return "end" if held else "by"
    return _DIRECT[phrase.role]


def _is_state(words: Sequence[Word], clause: Clause, found: Found, verb: VerbGroup) -> bool:
    when = found.phrase.when
    if when is None or when.grain in ("minute", "second") or words[found.stop].norm == "'s" or verb.passive:
        return False
    if verb.lemma in STATIVE:
        return verb.lemma not in ("attend", "serve", "rent") and (verb.tense == "past" or when.family == "offset")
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
    return verb.lemma in PUNCTUAL or (verb.tense == "past" and verb.lemma not in (*STATIVE, "have") and not verb.modal)
