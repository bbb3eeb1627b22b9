"""Times that the sentence takes back: "not Friday", "instead of Monday", "pushed from Monday to Friday"."""

from functools import partial
from itertools import pairwise

from memlab.extractor.engine.rules import RuleTable
from memlab.extractor.english.lexicon import function_words as kinds
from memlab.extractor.english.lexicon.names import GIVEN_NAMES
from memlab.extractor.english.lexicon.verb_classes import RESCHEDULING
from memlab.extractor.english.syntax.spots import TRIGGERS, Spot
from memlab.extractor.model import Phrase, Role
from memlab.extractor.times.when import Family

_MOVING = RESCHEDULING | {"adjust"}
_BEFORE_NOUNS = (kinds.PREPOSITION, kinds.DETERMINER)
NEW_TIMES = RuleTable[Spot, bool]("the new time of something moved", False, TRIGGERS)
TAKEN_BACK = RuleTable[Spot, bool]("no date", False, TRIGGERS)
veto = partial(TAKEN_BACK.rule, True)


def still_meant(own: list[Spot]) -> list[Spot]:
    """Of the phrases of one clause."""
    last = own[-1]
    if last.phrase.lead in ("to", "for", "until", "from", None) and NEW_TIMES.decide(last):
        span = last.phrase.range
        return [last.with_phrase(Phrase(Role.AT, span.last, lead="to")) if span and span.last else last]
    return [at for at in own if not TAKEN_BACK.decide(at)]


def _is_moved(at: Spot, first: int, stop: int) -> bool:
    """A base form after a preposition or an article is a noun: "a guide on switch repair"."""
    return any(
        word.lemma in _MOVING and not (word.norm == word.lemma and before.kind in _BEFORE_NOUNS)
        for before, word in pairwise([at.words[first - 1], *at.words[first:stop]])
    )


@NEW_TIMES.rule(True, lead=("from", None))
def moved_from_one_to_another(at: Spot) -> bool:
    """Fires: We pushed it from Monday to Friday | I adjusted the launch from May to July
    Spares: I am away from Monday to Friday | We moved from Monday to date | We moved it Friday
    Spares: I watched talks on switch repair May 5-7 | Changes for the north 1991-2005
    Spares: We moved it to July 15-27 | Check the changes for the new dates (July 15-27)"""
    has_two_ends = at.phrase.range is not None and at.phrase.range.last is not None
    is_a_span_of_years = at.family == Family.YEAR and at.phrase.lead is None
    return (
        has_two_ends
        and not is_a_span_of_years
        and at.before.norm not in ("to", "(")
        and _is_moved(at, at.clause.first, at.first)
    )


@NEW_TIMES.rule(True, role=Role.RANGE, lead=None)
def arrow_to_a_new_date(at: Spot) -> bool:
    """Fires: Fix launch date: June 8 -> June 9
    Spares: Trip: June 8 -> June 9 | Launch date: June 8 - June 9 | The deadline is waived from June 8 -> June 12
    Spares: Date range: June 8 -> June 12"""
    has_an_arrow = any(word.text in ("->", "=>", "→") for word in at.words[at.first : at.stop])
    return has_an_arrow and at.sentence_has({"date", "deadline", "due", "eta"}) and not at.sentence_has({"range"})


@NEW_TIMES.rule(True, lead="to for until")
def moved_to(at: Spot) -> bool:
    """Fires: We moved Monday's call to Friday
    Spares: I am away until Friday | We moved for a week | We moved the sofa Friday"""
    return at.phrase.when is not None and _is_moved(at, at.clause.first, at.first)


@veto(lead="to", last=GIVEN_NAMES - {"summer", "autumn"} | {"march"})
def talked_to_a_person(_: Spot) -> bool:
    """Fires: I talked to May
    Spares: I talked in May | I look forward to July"""
    return True


@veto(before="scratch forget")
def scratched(_: Spot) -> bool:
    """Fires: Scratch Friday
    Spares: Come Friday"""
    return True


@veto(before="instead", lead="of")
def instead_of(_: Spot) -> bool:
    """Fires: Come on Monday instead of Friday
    Spares: Come instead on Friday"""
    return True


@veto(before="than")
def rather_than(at: Spot) -> bool:
    """Fires: Come on Monday rather than Friday
    Spares: It is colder than Friday | I would rather go Friday"""
    return at.earlier(2).norm == "rather"


@veto(before="not", role=(Role.AT, Role.RANGE))
def not_that_one(at: Spot) -> bool:
    """Fires: Come on Monday, not Friday
    Spares: Not on Friday | It opens in June, but not before 5 June"""
    return bool(at.others)


@veto()
def original_time(at: Spot) -> bool:
    """Fires: Originally for Monday, it is now on Friday | It is now on Friday, though originally for Monday
    Fires: Originally due by Monday, it is now on Friday
    Spares: Originally for Monday | Booked for Monday, it ends on Friday | Originally from 2019, it ends on Friday"""
    if not at.others:
        return False
    is_for_then = at.phrase.lead in ("for", "due", None) or at.before.norm == "due"
    return is_for_then and at.closely_follows({"originally", "initially"}, 4)


@veto(role=Role.AT, verb=("", "be", "have", "schedule", "book", "set"))
def moved_later_on(at: Spot) -> bool:
    """Fires: The call was on Monday but we moved it to Friday
    Spares: I rang on Monday and we moved it to Friday | The call was on Monday and it runs to Friday
    Spares: It was on Monday and we moved it on Friday | I am away until Monday, so we moved it to Friday"""
    return (
        bool(at.others) and at.others[-1].phrase.lead in ("to", "until") and _is_moved(at, at.stop, at.others[-1].first)
    )


@veto(role=Role.AT)
def put_right(at: Spot) -> bool:
    """Fires: I didn't move in March, I moved in May
    Spares: I didn't move in March, I left in May | I didn't move in March, I move in June
    Spares: I moved in March, I moved in May | I didn't move in March, I moved
    Spares: Quick note: I didn't move in March | I did not work until March, but I worked in May"""
    denied = at.verb
    return denied.negated and any(
        clause.verb is not None
        and (clause.verb.lemma, clause.verb.tense, clause.verb.negated) == (denied.lemma, denied.tense, False)
        and any(clause.first <= other.first < clause.stop for other in at.others)
        for clause in at.clauses[max(at.index - 1, 0) : at.index + 2]
    )
