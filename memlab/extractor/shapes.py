"""What a phrase does in its clause. "For three years" gives a start with "have lived", and no date with "lived"."""

from collections.abc import Sequence
from typing import Literal

from memlab.extractor.clauses import Clause
from memlab.extractor.finder import Found
from memlab.extractor.leaning import dates_a_noun
from memlab.extractor.lexicon import listed
from memlab.extractor.lexicon.function_words import ADJECTIVE, CONTENT, DETERMINER, IT, PREPOSITION, SUBJECT, TO, YOU
from memlab.extractor.lexicon.inflection import BASE
from memlab.extractor.lexicon.verb_classes import GENERAL, PUNCTUAL, RESCHEDULING, SCHEDULED, STATIVE
from memlab.extractor.phrases.relations import Phrase
from memlab.extractor.tokens import Word
from memlab.extractor.verbs import VerbGroup
from memlab.extractor.when import WITHIN_A_DAY, Recurring

Shape = Literal[
    "event",  # happened within the period
    "stay",  # began and ended within it
    "span",  # filled it
    "start", "end", "last day",  # began in it, ended in it, or ended as it did
    "by", "after",  # happened no later, or no earlier
    "range",
    "elapsed", "remaining",  # has held for a length, or will
    "lately", "shortly",  # happened within a length of now, or will
    "lasted",  # held for a length, at a time that is not told
]  # fmt: skip

_DIRECT: dict[str, Shape] = {"since": "start", "starting": "start", "through": "last day", "by": "by", "after": "after"}
_IMPOSED = listed(
    "book jail sentence ban suspend extend renew delay postpone hire sign pay charge bill prescribe order"
)
_HOLDING = listed("be live work have know wait marry stay own date")
_APPOINTMENTS = listed("be have start begin leave land arrive depart meet end get kick come finish pick need want see")
_YEARLY = listed("birthday birthdays anniversary bday")
_DOSES = listed("mg mcg ml tablet tablets tab tabs daily bid tid qid po prn rx course prescribed start continue take")
_BARE = VerbGroup(-1, -1, "", "none")


def shape_of(words: Sequence[Word], clause: Clause, found: Found, habit: bool) -> Shape | None:
    """None where the phrase dates nothing here."""
    phrase, verb = found.phrase, clause.verb or _BARE
    role = phrase.role
    if phrase.length is not None:
        return None if habit and not verb.perfect else _of_a_length(words, clause, found, verb)
    if _is_timeless(words, clause, found, verb, habit):
        return None
    if role == "at":
        if phrase.lead == "from" and not dates_a_noun(words, clause, found):
            return "start"
        return "stay" if _is_state(words, clause, found, verb) else "event"
    if role == "throughout":
        return "start" if verb.perfect and verb.tense == "present" else "span"
    if role == "range":
        return "range"
    if role == "until":
        return "event" if _begins_then(words, found, verb) else "end"
    if role == "before":
        held = verb.used_to or (verb.tense == "past" and (verb.lemma not in PUNCTUAL or verb.negated))
        return "end" if held else "by"
    return _DIRECT[role]


def _is_simple_present(verb: VerbGroup) -> bool:
    return verb.tense == "present" and not (verb.perfect or verb.progressive or verb.modal)


def _is_timeless(words: Sequence[Word], clause: Clause, found: Found, verb: VerbGroup, habit: bool) -> bool:
    """Whether the phrase names a time that comes round again, and no one occasion of it."""
    phrase = found.phrase
    when = phrase.range.first if phrase.range else phrase.when
    if when is None or when.basis == "explicit":
        return False
    bounds = phrase.role in ("since", "starting", "until", "through") and when.grain not in WITHIN_A_DAY
    if not isinstance(when, Recurring):
        general = habit or (_is_simple_present(verb) and verb.lemma not in SCHEDULED)
        if when.basis == "anchor":
            return (general or (verb.tense == "imperative" and phrase.needs_event)) and phrase.role != "since"
        if when.family == "overnight":
            return verb.tense != "past" or habit
        if when.family == "date" and words[found.stop - 2].norm == "the" and _is_simple_present(verb):
            return True
        if when.family in ("end", "part") and words[found.stop - 2].norm == "the":
            return general or (habit and not bounds)
        return (
            habit
            and not bounds
            and (
                words[found.stop].norm == "'s"
                or (
                    found.rule.startswith(("last", "current", "next", "this <unit>"))
                    and _says_always(words, clause, found)
                )
            )
        )
    if habit or verb.used_to:
        return not bounds or (when.cycle == "week" and phrase.role != "since" and verb.used_to)
    if (
        not _is_simple_present(verb)
        or phrase.role == "since"
        or (verb.inverted and verb.lemma in ("sound", "work", "suit", "look"))
    ):
        return False
    if when.cycle == "year" and any(word.norm in _YEARLY for word in words[clause.first : verb.first]):
        return verb.lemma in ("be", "fall")
    if when.family in ("clock", "hour", "zoned") and when.cycle != "week":
        opening_hours = any(
            word.norm in ("open", "hours", "available", "closed") for word in words[clause.first : found.first]
        )
        own_routine = verb.lemma in ("get", "start", "finish", "leave") and words[verb.head + 1].norm in ("up", "work")
        return verb.lemma not in _APPOINTMENTS or opening_hours or own_routine
    if bounds or when.family in ("date", "numeric"):
        return False
    if when.cycle == "week":
        working_week = phrase.range is not None and (
            verb.lemma != "be"
            or (
                words[found.first - 1].norm in ("open", "available", "closed") and words[verb.first - 1].kind != SUBJECT
            )
            or _has_hours(words, clause)
        )
        return (verb.lemma in GENERAL and verb.lemma != "take") or (
            working_week and verb.lemma not in ("run", "go", "have")
        )
    if when.family == "season":
        return (
            verb.lemma not in SCHEDULED
            or verb.lemma in ("get", "go", "run", "play", "have", "take")
            or _describes(words, verb)
        )
    return (verb.lemma not in SCHEDULED and not verb.passive and when.family != "quarter") or (
        when.family == "month" and _describes(words, verb)
    )


def _says_always(words: Sequence[Word], clause: Clause, found: Found) -> bool:
    """Whether the habit takes in the phrase, and does not just fill it as in "every day next week"."""
    return words[found.first - 2].norm not in ("every", "each") and words[found.first - 1].norm not in (
        "daily",
        "twice",
    )


def _has_hours(words: Sequence[Word], clause: Clause) -> bool:
    return any(word.norm in ("hours", "open") for word in words[clause.first : clause.stop])


def _describes(words: Sequence[Word], verb: VerbGroup) -> bool:
    """As in "Rome is lovely in May"."""
    after = words[verb.head + 1]
    return verb.lemma == "be" and words[verb.first - 1].kind != SUBJECT and after.norm in _CLIMATE


_CLIMATE = listed("lovely beautiful hot cold warm nice best great busy quiet wet dry gorgeous so too very really worse")


def _is_state(words: Sequence[Word], clause: Clause, found: Found, verb: VerbGroup) -> bool:
    when = found.phrase.when
    if when is None or when.grain in ("minute", "second") or words[found.stop].norm == "'s" or verb.passive:
        return False
    if verb.lemma in STATIVE:
        return verb.lemma not in ("attend", "serve", "rent") and (verb.tense == "past" or when.family == "offset")
    if verb.lemma != "be" or verb.head + 1 == found.first or found.stop == verb.first:
        return False
    subject, after = words[verb.first - 1], words[verb.head + 1]
    if after.norm in ("due", "back", "born", "married", "done", "ready", "supposed", "to", "home", "excited", "out"):
        return False
    if after.kind == PREPOSITION or after.norm in ("sick", "ill", "abroad", "busy", "free", "unwell"):
        return subject.kind in (SUBJECT, YOU) or subject.capital or verb.first == clause.first
    return False


def _begins_then(words: Sequence[Word], found: Found, verb: VerbGroup) -> bool:
    """As in "did not learn to swim until 2018" and "postponed until May"."""
    if words[found.first - 1].norm == "not" or (verb.lemma in RESCHEDULING and verb.lemma not in ("move", "bring")):
        return True
    if not verb.negated or (verb.progressive and verb.lemma not in PUNCTUAL):
        return False
    if verb.lemma == "be":
        return (
            any(word.norm in ("back", "due", "ready", "home") for word in words[verb.head : found.first])
            or verb.head + 2 >= found.first
        )
    return verb.lemma in PUNCTUAL or (verb.tense == "past" and verb.lemma not in (*STATIVE, "have") and not verb.modal)


def _of_a_length(words: Sequence[Word], clause: Clause, found: Found, verb: VerbGroup) -> Shape | None:
    phrase: Phrase = found.phrase
    role, lead = phrase.role, phrase.lead
    so_far = verb.perfect and verb.tense == "present" and not verb.modal
    looks_ahead = verb.tense != "past" and not so_far
    if role == "at":
        return _of_a_wait(words, clause, found, verb, so_far)
    if role == "so far":
        return "elapsed" if verb.tense != "future" else None
    if role == "more":
        return (
            "remaining"
            if looks_ahead or verb.lemma in _IMPOSED or (words[found.first].norm != "for" and verb.lemma == "have")
            else None
        )
    if role == "past":
        if (
            lead is None
            and words[found.first].norm in ("last", "previous")
            and words[found.first - 1].kind in (TO, "auxiliary")
        ):
            return None
        lasting = lead == "for" or verb.progressive or verb.negated or (lead is None and verb.tense != "past")
        return "elapsed" if lasting else "lately"
    if role == "coming":
        return "remaining" if lead == "for" and looks_ahead else "shortly" if looks_ahead else None
    if role == "within":
        promised = verb.tense == "future" or verb.modal == "should" or verb.lemma in ("need", "expect")
        return "shortly" if promised and words[found.stop].norm != "of" else None
    if lead is None:
        follows_verb = found.first - verb.head <= 3 and words[found.stop].norm not in ("of", "off", "to", "'")
        if (
            so_far
            and (verb.lemma in _HOLDING or verb.progressive)
            and follows_verb
            and _is_adverbial(words, found, verb)
        ):
            return "elapsed"
        return None
    if so_far:
        return None if verb.lemma in _IMPOSED and not verb.negated and not verb.progressive else "elapsed"
    if verb is _BARE or verb.tense == "none":
        own = words[clause.first : clause.stop]
        planned = any(word.norm in _DOSES or word.kind == TO or word.norm in ("off", "away", "out") for word in own)
        return (
            "elapsed"
            if not planned
            and found.first > clause.first
            and (lead == "x" or (verb is _BARE and not _may_be_a_habit(words, found)))
            else None
        )
    if (lead == "x" and verb.tense == "present") or (
        verb.lemma in ("report", "present", "complain") and verb.tense == "present"
    ):
        return "elapsed"
    return "lasted" if verb.tense == "past" and verb.lemma not in PUNCTUAL else None


def _may_be_a_habit(words: Sequence[Word], found: Found) -> bool:
    """Whether the word before may be a verb that the lexicon lacks, as in "meditates for ten minutes"."""
    length = found.phrase.length
    return words[found.first - 1].norm.endswith("s") and length is not None and length.grain in WITHIN_A_DAY


def _is_adverbial(words: Sequence[Word], found: Found, verb: VerbGroup) -> bool:
    """ "Been here two years", and not "been a long day" or "had two days"."""
    direct = found.first == verb.head + 1
    rough_day = (
        words[found.first].norm == "a"
        and words[found.first + 1].norm == "long"
        and words[found.stop - 1].norm != "time"
    )
    return (
        not rough_day
        and not (direct and verb.lemma in ("have", "work"))
        and words[found.first - 1].kind not in (DETERMINER, PREPOSITION)
    )


def _of_a_wait(words: Sequence[Word], clause: Clause, found: Found, verb: VerbGroup, so_far: bool) -> Shape | None:
    """ "In three weeks" looks ahead, but "did it in three weeks" only says how long it took."""
    before = words[clause.first : found.first]
    if (so_far and verb.negated) or ((so_far or verb is _BARE) and any(word.norm == "no" for word in before)):
        return "elapsed"
    if any(
        word.norm in ("first", "once", "times", "twice")
        or word.norm in ("best", "worst", "most")
        or (word.norm.endswith("est") and word.norm not in ("test", "guest", "rest", "request"))
        for word in before
    ):
        return (
            "event"
            if verb.tense == "future"
            or verb.progressive
            or (
                words[found.first - 1].norm not in ("time", "times", "once", "twice")
                and verb.lemma in SCHEDULED
                and verb.tense == "present"
                and not so_far
                and any(word.norm == "first" for word in before)
            )
            else None
        )
    infinitive = any(word.kind == TO and after.forms & BASE for word, after in zip(before, before[1:], strict=False))
    if verb.tense == "past" or so_far:
        told = verb.lemma in ("tell", "ask", "advise", "instruct", "schedule", "book", "agree", "promise")
        return "event" if told and (infinitive or verb.lemma in ("schedule", "book")) else None
    if _is_simple_present(verb):
        general = (
            words[verb.first - 1].kind in (YOU, IT, ADJECTIVE, CONTENT)
            and verb.lemma in ("be", "have")
            and words[verb.first].norm == "are"
        ) or any(word.norm == "there" for word in before)
        return (
            "event"
            if (
                verb.lemma in SCHEDULED
                or (verb.passive and verb.lemma in ("schedule", "book", "set"))
                or words[verb.first - 1].norm in ("i", "we")
            )
            and not general
            else None
        )
    return None if verb.modal in ("can", "could") and not verb.inverted and verb.lemma not in SCHEDULED else "event"
