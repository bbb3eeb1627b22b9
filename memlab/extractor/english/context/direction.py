"""Which Friday "on Friday" means: the way that tense, and the words around a phrase, make it lean."""

from collections.abc import Sequence
from itertools import pairwise

from memlab.extractor.english.lexicon import listed
from memlab.extractor.english.lexicon.function_words import (
    ADJECTIVE,
    BREAK,
    COMMA,
    CONTENT,
    DETERMINER,
    IT,
    PREPOSITION,
    TO,
)
from memlab.extractor.english.lexicon.inflection import ADJECTIVAL, BASE, GERUND, PARTICIPLE, PAST
from memlab.extractor.english.lexicon.verb_classes import FORWARD_LOOKING, PUNCTUAL, RESCHEDULING, SCHEDULED
from memlab.extractor.english.syntax.clauses import Clause
from memlab.extractor.english.syntax.finder import Found
from memlab.extractor.english.syntax.tokens import Word
from memlab.extractor.english.syntax.verbs import VerbGroup
from memlab.extractor.model import Role, Tense
from memlab.extractor.times.when import Direction

_AHEAD = listed("""due scheduled planned booked set slated expected upcoming deadline payable ready coming f/u rtc
    reminder appointment appt prepare preparing forward excited wait""")
_BEHIND = listed("""thanks thank thx congrats congratulations sorry apologies recap photos pics pic highlights missed
    s/p onset lmp last recovering remember regarding following""")
_CHANGING = listed("rise fall increase decrease climb decline jump double improve differ")
_HALTING = listed("block ban bar halt freeze pause waive cap")
_POINTING = listed("this that these those")
_PLEASANT = listed("nice lovely great good pleasure wonderful fun")
_MEETING = listed("meet see chat talk catch speak connect")


def lean_of(words: Sequence[Word], clause: Clause, found: Found, earlier: Clause | None) -> Direction:
    verb, phrase, before = clause.verb, found.phrase, words[found.first - 1]
    if phrase.role in (Role.SINCE, Role.PAST):
        return Direction.PAST
    governs = verb is not None and verb.head < found.first
    if (before.norm in _AHEAD and (before.norm != "forward" or phrase.lead == "to")) or phrase.lead == "due":
        return Direction.NEAREST if verb and verb.tense == Tense.PAST and verb.lemma == "be" else Direction.SOON
    if (
        before.forms & PARTICIPLE
        and not (verb and (verb.head == found.first - 1 or _is_being_arranged(verb)))
        and _modifies_a_noun(words, found.first - 1)
    ):
        forward = before.lemma in FORWARD_LOOKING and phrase.lead in ("for", "to", "until")
        return Direction.SOON if forward or phrase.role in (Role.UNTIL, Role.THROUGH) else Direction.PAST
    if phrase.role in (Role.AT, Role.RANGE) and _is_looked_forward_to(words, clause, found):
        return Direction.SOON
    if phrase.role == Role.AT and _was_a_pleasure(words, clause, found):
        return Direction.PAST
    if verb is None:
        return _without_a_verb(words, clause, found, earlier)
    if verb.tense == Tense.FUTURE or verb.modal:
        if verb.tense == Tense.PAST or (verb.perfect and verb.tense != Tense.FUTURE):
            return Direction.PAST
        return Direction.NEAREST if _looks_back(words, clause, found) else Direction.FUTURE
    if verb.tense == Tense.PAST or verb.perfect:
        if not governs:
            return Direction.PAST
        if phrase.lead in ("for", "to", "until", "through", "starting", "by") and verb.lemma in FORWARD_LOOKING:
            return (
                Direction.PAST
                if verb.negated and phrase.role == Role.UNTIL and verb.tense == Tense.PAST
                else Direction.SOON
            )
        if phrase.role in (Role.UNTIL, Role.THROUGH) and verb.lemma in _HALTING and not verb.passive:
            return Direction.SOON
        if (
            phrase.role in (Role.UNTIL, Role.THROUGH)
            and (verb.perfect or verb.lemma == "get")
            and verb.tense != Tense.PAST
        ):
            return Direction.SOON
        if (
            phrase.role == Role.UNTIL
            and verb.lemma in PUNCTUAL
            and not verb.negated
            and verb.lemma not in ("go", "make", "come")
        ):
            return Direction.SOON
        return Direction.SOON if _after_an_intention(words, clause, found) else Direction.PAST
    if _looks_back(words, clause, found):
        return Direction.PAST
    if (
        verb.tense == Tense.NONE
        and earlier
        and earlier.verb
        and earlier.verb.tense == Tense.PAST
        and _runs_on(words, clause, earlier.verb)
    ):
        return Direction.NEAREST
    if phrase.role in (Role.UNTIL, Role.THROUGH, Role.BY) or verb.tense == Tense.IMPERATIVE or verb.progressive:
        return Direction.SOON if verb.progressive or phrase.role == Role.THROUGH else Direction.FUTURE
    return (
        Direction.SOON if verb.lemma in SCHEDULED or verb.lemma in RESCHEDULING or verb.passive else Direction.NEAREST
    )


def _runs_on(words: Sequence[Word], clause: Clause, earlier: VerbGroup) -> bool:
    """As in "Failed in June, trying again in May", where the "-ing" form may lie either way."""
    return words[clause.first].kind == COMMA and words[earlier.first - 1].kind in (BREAK, COMMA)


def _is_being_arranged(verb: VerbGroup) -> bool:
    """As in "is having her hip done on Monday"."""
    return (
        verb.lemma in ("have", "get")
        and verb.tense != Tense.PAST
        and (verb.progressive or verb.tense == Tense.FUTURE or bool(verb.modal))
    )


def _was_a_pleasure(words: Sequence[Word], clause: Clause, found: Found) -> bool:
    """As in "lovely to meet you on Friday" and "great seeing you on Friday"."""
    if clause.verb and clause.verb.head < found.first and clause.verb.tense != Tense.NONE:
        return False
    own = words[clause.first : found.first]
    return any(
        word.norm in _PLEASANT and (after.norm == "to" or after.forms == GERUND) for word, after in pairwise(own)
    ) and any(word.lemma in _MEETING for word in own)


def _is_looked_forward_to(words: Sequence[Word], clause: Clause, found: Found) -> bool:
    """As in "look forward to seeing you on Friday" and "have received an invitation to dinner on Friday"."""
    if clause.verb and clause.verb.tense == Tense.PAST:
        return False
    return any(
        words[index].norm in ("forward", "invitation") and words[index + 1].norm in ("to", "for")
        for index in range(clause.first, found.first - 1)
    )


def _modifies_a_noun(words: Sequence[Word], index: int) -> bool:
    """As in "the order placed on Monday", or a bare "Seen on Monday"."""
    word = words[index]
    return (
        word.norm not in ADJECTIVAL
        and not word.forms & BASE
        and words[index - 1].norm not in ("be", "get", "being", "it", "them", "this")
    )


def _without_a_verb(words: Sequence[Word], clause: Clause, found: Found, earlier: Clause | None) -> Direction:
    own = words[clause.first : found.first]
    if found.phrase.role in (Role.UNTIL, Role.THROUGH, Role.BY) or any(
        word.norm in _AHEAD or word.kind == TO for word in own
    ):
        return Direction.SOON
    if _looks_back(words, clause, found) or any(
        word.forms & PAST and not word.forms & BASE and word.norm not in ADJECTIVAL for word in own
    ):
        return Direction.PAST
    return (
        Direction.PAST
        if earlier and earlier.verb and earlier.verb.tense == Tense.PAST and len(own) < 2
        else Direction.NEAREST
    )


def _looks_back(words: Sequence[Word], clause: Clause, found: Found) -> bool:
    """Whether the phrase dates a thing that is already there: "the invoice from March", "thanks for Friday"."""
    if found.phrase.role not in (Role.AT, Role.RANGE):
        return False
    own = words[clause.first : found.first]
    if any(word.norm in _BEHIND for word in own) and not any(word.norm in _AHEAD for word in own):
        return clause.verb is None or (
            clause.verb.tense != Tense.FUTURE and clause.verb.lemma in ("thank", "remember", "recover")
        )
    if found.phrase.lead == "dated":
        return True
    return found.phrase.lead == "from" and found.phrase.role == Role.AT and dates_a_noun(words, clause, found)


def dates_a_noun(words: Sequence[Word], clause: Clause, found: Found) -> bool:
    index, verb = found.first - 1, clause.verb
    if words[found.stop].norm == "'s" or (words[found.stop].kind == CONTENT and not words[found.stop].forms):
        return True
    if words[index].norm in ("up", "down", "%", "percent") or (verb and verb.lemma in _CHANGING):
        return True  # "rose 3% from last year" compares with last year's figure
    if verb and verb.lemma == "be" and words[verb.first - 1].kind == IT and words[verb.head + 1].kind == DETERMINER:
        return True  # "here's a picture from Friday"
    if verb and (
        verb.head == index or (verb.head < index and (verb.tense == Tense.FUTURE or verb.lemma in ("be", "work")))
    ):
        return words[index].lemma in ("recover", "remain") or words[index].norm in ("sore", "tired")
    while words[index].kind in (CONTENT, ADJECTIVE) and not (verb and verb.head == index):
        index -= 1
    plural = words[found.first - 1].norm[-1] == "s"
    return index < found.first - 1 and (words[index].kind == DETERMINER or words[index].norm in _POINTING or plural)


def _after_an_intention(words: Sequence[Word], clause: Clause, found: Found) -> bool:
    """As in "agreed to meet on Friday", and not "went to see her on Friday"."""
    verb = clause.verb
    if (
        verb is None
        or verb.lemma not in FORWARD_LOOKING
        or verb.lemma in ("get", "need", "move", "want", "buy", "put", "decide")
    ):
        return False
    return any(
        (words[index].kind == TO and (words[index + 1].forms & BASE or words[index + 1].norm in ("be", "have")))
        or (verb.lemma == "plan" and words[index].kind == PREPOSITION and words[index + 1].forms & GERUND)
        for index in range(verb.head + 1, found.first)
    )
