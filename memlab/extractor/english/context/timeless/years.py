"""A day, a month or a season of any year."""

from memlab.extractor.english.context.timeless.table import CLOCKS, may_be_a_routine, veto
from memlab.extractor.english.lexicon import function_words as kinds
from memlab.extractor.english.lexicon import listed
from memlab.extractor.english.lexicon.verb_classes import SCHEDULED
from memlab.extractor.english.syntax.spots import Frame, Spot
from memlab.extractor.model import Tense
from memlab.extractor.times.when import Family

_YEARLY = listed("birthday birthdays anniversary bday")
_CLIMATE = listed("lovely beautiful hot cold warm nice best great busy quiet wet dry gorgeous so too very really worse")
_NEWBORN = listed("baby son daughter twins girl boy niece nephew grandson granddaughter puppies kittens newborn")


@veto(cycle="year", verb="bear")
def day_of_birth(at: Spot) -> bool:
    """Fires: Lincoln was born on February 12
    Spares: Our daughter was born on February 12 | He was born on Friday | Ada was born on May 10 at 3:12 am"""
    return not at.sentence_has(_NEWBORN) and at.family != Family.DAY_AND_TIME


@veto(cycle="year", verb="be fall")
def anniversary(at: Spot) -> bool:
    """Fires: My birthday is 3 June
    Spares: My 40th birthday is 3 June | My birthday was 3 March | The party is on my birthday, 3 June
    Spares: My birthday is on Friday | The birthday party starts on 3 June"""
    subject = at.words[at.clause.first : at.verb.first]
    return (
        any(word.norm in _YEARLY for word in subject) and not any(word.cue for word in subject) and may_be_a_routine(at)
    )


@veto(verb="be", cycle="year", family=(Family.MONTH, Family.SEASON))
def climate(at: Spot) -> bool:
    """Fires: Rome is lovely in May
    Spares: I am busy in May | The exam is in May | Rome was lovely in May
    Spares: The office is busy on 20 May"""
    return at.subject.kind != kinds.SUBJECT and at.complement.norm in _CLIMATE and may_be_a_routine(at)


@veto(family=Family.SEASON)
def seasonal_habit(at: Spot) -> bool:
    """Fires: We go north in summer | My house is painted in summer
    Spares: We leave in the summer | We went north in summer"""
    is_a_habit = at.verb.lemma not in SCHEDULED or at.verb.lemma in ("get", "go", "run", "play", "have", "take")
    return is_a_habit and may_be_a_routine(at)


@veto(cycle=("month", "year"), family=set(Family) - {*CLOCKS, Family.DATE, Family.NUMERIC, Family.QUARTER})
def yearly_habit(at: Spot) -> bool:
    """Fires: It rains in May
    Spares: It starts in May | It is delivered in May | It rained in May | It rains until June
    Spares: We look at it on May 10-11 | I owe it in Q3 | It helps our goal of seeing Rome in August"""
    is_a_date = (at.when is not None and at.when.family == Family.DATE) or at.comes_after({"goal", "plan", "aim"})
    return at.verb.lemma not in SCHEDULED and not (at.verb.passive or is_a_date) and may_be_a_routine(at)


@veto(family=(Family.PART, Family.END), cycle=None, last="year end")
def names_a_yearly_thing(at: Spot) -> bool:
    """Fires: I like the mid-year review | I got a year-end bonus | Who gets the end of year performance bonus?
    Spares: I leave mid-year | I leave mid-year, I think | I leave early next year folks"""
    names_no_year = {"the", "this", "next", "last"}.isdisjoint(at.norms[at.stop - 2 : at.stop])
    return names_no_year and at.after.kind == kinds.CONTENT


@veto(family=Family.SEASON, cycle="year", modal="would", lead="during in over")
def season_of_an_old_habit(at: Spot) -> bool:
    """Fires: We would watch films during the summer
    Spares: I would like to go in the summer | It would be ready in the summer"""
    return at.verb.lemma not in ("like", "love", "prefer", "be", "want", "need") and not at.verb.inverted


@veto(cycle="year", tense=Tense.PRESENT, verb="celebrate observe")
def day_of_a_feast(at: Spot) -> bool:
    """Fires: It is celebrated on October 31 | In Serbia they celebrate Christmas on January 7
    Spares: We are celebrating on October 31 | We celebrate on October 31"""
    return not at.verb.progressive and at.subject.norm not in ("i", "we") and at.frame == Frame.PRESENT
