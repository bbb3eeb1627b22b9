"""Phrases that name a time that comes round again, and no one occasion of it: "I get up at six"."""

from collections.abc import Sequence

from memlab.extractor.english.lexicon import listed
from memlab.extractor.english.lexicon.function_words import SUBJECT
from memlab.extractor.english.lexicon.verb_classes import GENERAL, SCHEDULED
from memlab.extractor.english.syntax.clauses import Clause
from memlab.extractor.english.syntax.finder import Found
from memlab.extractor.english.syntax.tokens import Word
from memlab.extractor.english.syntax.verbs import VerbGroup
from memlab.extractor.model import Role, Tense
from memlab.extractor.times.when import Family, Recurring, When
from memlab.temporal.bound import WITHIN_A_DAY

_APPOINTMENTS = listed("be have start begin leave land arrive depart meet end get kick come finish pick need want see")
_YEARLY = listed("birthday birthdays anniversary bday")
_OPENING = listed("open hours available closed check checkin checkout")
_CLIMATE = listed("lovely beautiful hot cold warm nice best great busy quiet wet dry gorgeous so too very really worse")


def is_timeless(words: Sequence[Word], clause: Clause, found: Found, verb: VerbGroup, habit: bool) -> bool:
    phrase = found.phrase
    when = phrase.range.first if phrase.range else phrase.when
    if when is None or when.basis == "explicit":
        return False
    bounds = phrase.role in (Role.SINCE, Role.STARTING, Role.UNTIL, Role.THROUGH) and when.grain not in WITHIN_A_DAY
    if not isinstance(when, Recurring):
        return _moves_with_each_occasion(words, found, when, verb, habit, bounds)
    if (
        phrase.range
        and when.cycle == "week"
        and verb.tense in (Tense.NONE, Tense.IMPERATIVE)
        and _has_hours(words, clause)
    ):
        return True
    if habit or verb.used_to:
        return not bounds or (when.cycle == "week" and phrase.role != Role.SINCE and verb.used_to)
    is_proposed = verb.inverted and verb.lemma in ("sound", "work", "suit", "look")
    if not verb.is_simple_present or phrase.role == Role.SINCE or is_proposed:
        return False
    if when.cycle == "year" and any(word.norm in _YEARLY for word in words[clause.first : verb.first]):
        return verb.lemma in ("be", "fall") and not any(word.cue for word in words[clause.first : verb.first])
    if when.family in (Family.CLOCK, Family.HOUR, Family.ZONED) and when.cycle != "week":
        return _is_daily(words, clause, found, verb)
    if bounds or when.family in (Family.DATE, Family.NUMERIC):
        return False
    return _is_weekly(words, clause, found, verb) if when.cycle == "week" else _is_yearly(words, when, verb)


def _moves_with_each_occasion(
    words: Sequence[Word], found: Found, when: When, verb: VerbGroup, habit: bool, bounds: bool
) -> bool:
    """As in "every Friday I file last week's numbers" and "rent is due at the end of the month"."""
    phrase = found.phrase
    general = habit or (verb.is_simple_present and verb.lemma not in SCHEDULED)
    if when.basis == "anchor":
        return (general or (verb.tense == Tense.IMPERATIVE and phrase.needs_event)) and phrase.role != Role.SINCE
    if when.family == Family.NEXT_MORNING:
        is_planned = verb.tense == Tense.FUTURE or (
            verb.progressive and verb.tense != Tense.PAST and verb.lemma in SCHEDULED
        )
        has_a_day = found.pin is None and sum(word.cue for word in words if word.norm != "am") > 1
        return habit or verb.perfect or not is_planned or has_a_day
    if when.family == Family.OVERNIGHT:
        return verb.tense != Tense.PAST or habit
    if words[found.stop - 2].norm == "the":
        if when.family in (Family.END, Family.PART):
            return general
        if when.family == Family.DATE and verb.is_simple_present:
            return True
    if not habit or bounds:
        return False
    # In "every day next week" the habit only fills the time.
    fills = words[found.first - 2].norm in ("every", "each") or words[found.first - 1].norm in ("daily", "twice")
    is_a_unit = found.rule.startswith(("last", "current", "next", "this <unit>"))
    return words[found.stop].norm == "'s" or (is_a_unit and not fills)


def _is_daily(words: Sequence[Word], clause: Clause, found: Found, verb: VerbGroup) -> bool:
    opening_hours = any(word.norm in _OPENING for word in words[clause.first : found.first])
    own_routine = verb.lemma in ("get", "start", "finish", "leave") and words[verb.head + 1].norm in ("up", "work")
    return verb.lemma not in _APPOINTMENTS or opening_hours or own_routine


def _is_weekly(words: Sequence[Word], clause: Clause, found: Found, verb: VerbGroup) -> bool:
    if verb.lemma in GENERAL and verb.lemma != "take":
        return verb.head > 0 or found.first > 1  # but "Drinks on Friday" opens with a noun
    if found.phrase.range is None or verb.lemma in ("run", "go", "have"):
        return False
    is_a_shop = words[found.first - 1].norm in _OPENING and words[verb.first - 1].kind != SUBJECT
    return verb.lemma != "be" or is_a_shop or _has_hours(words, clause)


def _has_hours(words: Sequence[Word], clause: Clause) -> bool:
    return any(word.norm in ("hours", "open") for word in words[clause.first : clause.stop])


def _is_yearly(words: Sequence[Word], when: When, verb: VerbGroup) -> bool:
    """As in "Rome is lovely in May"."""
    describes = verb.lemma == "be" and words[verb.first - 1].kind != SUBJECT and words[verb.head + 1].norm in _CLIMATE
    if when.family == Family.SEASON:
        return describes or verb.lemma not in SCHEDULED or verb.lemma in ("get", "go", "run", "play", "have", "take")
    if when.family == Family.MONTH and describes:
        return True
    return verb.lemma not in SCHEDULED and not verb.passive and when.family != Family.QUARTER
