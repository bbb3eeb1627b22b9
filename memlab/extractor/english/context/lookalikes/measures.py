"""Lengths of time that measure something else: "3 years old", "a 2 week trial", "twice a day"."""

from itertools import pairwise

from memlab.extractor.english.context.lookalikes.tables import LENGTHS, veto
from memlab.extractor.english.lexicon import function_words as kinds
from memlab.extractor.english.lexicon import listed
from memlab.extractor.english.syntax.spots import Spot
from memlab.extractor.model import Role
from memlab.extractor.times.when import Family

_DOINGS = listed("work development contributions activity testing effort use")


@veto(after="old olds older younger each per apart late early pregnant worth", family=LENGTHS)
def age_or_gap(_: Spot) -> bool:
    """Fires: I have been 3 years late
    Spares: I have been here for 3 years | I got home on Friday late"""
    return True


@veto(before="aged age ages quite such what", family=LENGTHS, lead=None)
def age_or_exclamation(_: Spot) -> bool:
    """Fires: It has been quite a year | They have been aged 18 years
    Spares: It has been a year | I have aged in the past year"""
    return True


@veto(opening="one", last="day", after=",", family=LENGTHS)
def some_day(at: Spot) -> bool:
    """Fires: One day, however hard it has been, it will get better
    Spares: It has been one day, and I miss it"""
    return at.opens


@veto(opening="one a", after="at", family=LENGTHS)
def one_at_a_time(at: Spot) -> bool:
    """Fires: I have been taking it one day at a time
    Spares: I have been one day at sea"""
    return "time" in at.norms[at.stop + 1 : at.stop + 3]


@veto(after="of", family=LENGTHS, role=(Role.PAST, Role.COMING, Role.AT))
def length_of_something(at: Spot) -> bool:
    """Fires: I rest in the last two weeks of term
    Spares: I rested in the last two weeks | I was ill for the last five years of my life
    Spares: He describes his progress over the last year of contributions"""
    is_of_a_doing = at.later(2).norm in _DOINGS or at.norms[at.stop + 1 : at.stop + 3] == ("my", "life")
    return not is_of_a_doing or at.phrase.role != Role.PAST


@veto(before=kinds.POSSESSIVES, family=LENGTHS, role=(Role.PAST, Role.COMING))
def someones_last_days(_: Spot) -> bool:
    """Fires: I enjoyed my last two weeks
    Spares: I swam in the last two weeks | I have known her for 3 years"""
    return True


@veto(before="once twice times hours days nights x", opening="a an", family=LENGTHS)
def rate_after_a_count(_: Spot) -> bool:
    """Fires: I have been running twice a week
    Spares: I have been here a day | I have been there twice in two weeks | I went once a week ago"""
    return True


@veto(opening="a in", family=LENGTHS)
def rate_of_some_things(at: Spot) -> bool:
    """Fires: We drink 10 cups of coffee a day now | It is 10 a day now | How many pills can be taken in a day?
    Spares: We have been here a day now | I will send 3 files in a day"""
    is_counted = at.opening.norm == "a" and any(
        word.kind == kinds.NUMBER for word in at.words[max(at.first - 4, 0) : at.first]
    )
    is_asked = at.norms[at.first + 1] == "a" and (
        at.sentence_has({"maximum", "per"}) or ("how", "many") in pairwise(at.norms)
    )
    return (is_counted and at.before.kind in (kinds.CONTENT, kinds.NUMBER)) or is_asked


@veto(after="-", family=LENGTHS)
def length_in_a_compound(at: Spot) -> bool:
    """Fires: I have waited for 3 days-ish-long spells
    Spares: I have waited for 3 days - too long"""
    return at.after.kind == kinds.MARK


@veto(after="a an every", family=LENGTHS)
def length_in_a_rate(at: Spot) -> bool:
    """Fires: I have run for 2 hours a day
    Spares: I have been for 2 years a nurse | I left on Friday a day early | I have waited for 3 days this time"""
    return at.later(2).norm in ("day", "week", "month", "year", "night", "time")


@veto(last="out away", family=Family.WAIT)
def time_out_or_distance(at: Spot) -> bool:
    """Fires: I took 3 days out | It is 3 days away from here | I was 4 months away from marrying | Enjoy a night out
    Spares: The exam is 3 days away | It is only 3 days away | The vote is officially five months away
    Spares: Less than 7 weeks away! | We are only four days away from the vote"""
    verb = at.earlier(2) if at.before.kind == kinds.ADVERB else at.before
    if at.after.norm in ("of", "from"):
        return not (at.last.norm == "away" and verb.norm in ("are", "'re") and at.later(2).kind == kinds.DETERMINER)
    return verb.kind != kinds.AUXILIARY and not (at.opens and at.closes and at.last.norm == "away")


@veto(family=LENGTHS)
def length_of_a_thing(at: Spot) -> bool:
    """Fires: I have asked for a 2 week trial
    Spares: I have been ill for a week now | I have run for 2 weeks mate | I have waited for 2 yr mate
    Spares: I have lived here for a year and a half mate"""
    return at.after.is_noun and at.last.cue and not at.last.norm.endswith("s") and len(at.last.norm) > 2


@veto(last="left", role=Role.MORE)
def left_as_a_verb(at: Spot) -> bool:
    """Fires: My partner of five years left me | My partner of five years left.
    Spares: I have five years left"""
    return at.before.norm == "of" and at.earlier(2).kind == kinds.CONTENT


@veto(opening="in", last="second sec time")
def in_a_second(at: Spot) -> bool:
    """Fires: I will do it in a second | In a second time, it broke
    Spares: I will do it in one second | I have been here for a second"""
    return at.norms[at.first + 1 : at.first + 3] in (("a", "second"), ("a", "sec"))
