"""Whether a clause tells what happens again and again."""

import re
from itertools import pairwise

from memlab.extractor.engine.rules import RuleTable
from memlab.extractor.english.lexicon import function_words as kinds
from memlab.extractor.english.lexicon import listed
from memlab.extractor.english.syntax.spots import TRIGGERS, Frame, Spot, spot
from memlab.extractor.model import Tense

HABITS = RuleTable[Spot, bool]("a habit", False, TRIGGERS)

_CUSTOMARY = listed("""always usually often sometimes typically normally generally regularly annually nightly whenever
    mondays tuesdays wednesdays thursdays fridays saturdays sundays weekends weekdays mornings evenings afternoons
    occasionally routinely recurring ritual slots rarely seldom tend tends""")
_CLOCK = re.compile(r"\d\d?:\d\d")
_STRETCHES = listed("in during last this since until from")
_NOW_AND_THEN = listed("sometimes usually often typically occasionally")
_REPEATING = _CUSTOMARY | listed("never twice each every daily weekly monthly yearly")
_MAY_REPEAT = _REPEATING | {"once"}


def is_habit(clause: Spot) -> bool:
    return clause.sentence_has(_MAY_REPEAT) and HABITS.decide(clause)


def _has(at: Spot, norms: frozenset[str]) -> bool:
    """Outside its time phrases, for the "saturdays" of "saturdays party" is one day."""
    return any(word.norm in norms for word in at.words[at.first : at.stop])


def _is_of_one_time(at: Spot) -> bool:
    return (at.frame == Frame.BEHIND or at.verb.tense == Tense.FUTURE) and not at.verb.used_to


@HABITS.rule(True)
def every_day_at_an_hour(at: Spot) -> bool:
    """Fires: I swam every day at 6am | I will swim every day at 6am | I swam every Tuesday and Thursday morning
    Fires: She arranged to swim every morning from 07:00 to 07:30
    Spares: I swam every day last week | I swam every Tuesday in March | I never swam at 6am"""
    is_weekly = any(word == "every" and after.endswith("day") and after != "day" for word, after in pairwise(at.norms))
    has_an_hour = at.clause_has({"am", "pm"}) or any(_CLOCK.fullmatch(norm) for norm in at.norms[at.first : at.stop])
    return at.clause_has({"every"}) and (has_an_hour or (is_weekly and not at.clause_has(_STRETCHES)))


@HABITS.rule(True)
def daily_at_an_hour(at: Spot) -> bool:
    """Fires: I began a daily walk at 7am
    Spares: I began a daily walk on Friday | I began a walk at 7am | I began a daily walk today at 7am"""
    return (
        at.clause_has({"daily", "nightly"})
        and at.clause_has({"am", "pm"})
        and not at.clause_has({"yesterday", "today"})
    )


@HABITS.rule(True, tense=Tense.PAST)
def custom_of_the_past(at: Spot) -> bool:
    """Fires: I usually swam at 6am
    Spares: I swam twice on Friday | I have often swum since June | I loved saturdays party
    Fires: I usually decided at 6am
    Spares: I decided last week to always swim | The nightly sync failed on Friday"""
    is_an_aim = at.verb.lemma in ("decide", "agree", "choose", "resolve", "promise", "learn", "start", "begin", "ask")
    names_a_job = at.words[at.first + 1].norm == "nightly" and at.opening.kind == kinds.DETERMINER
    return (
        _has(at, _CUSTOMARY)
        and not names_a_job
        and not (is_an_aim and _CUSTOMARY.isdisjoint(at.norms[at.first : at.verb.head]))
    )


@HABITS.rule(True)
def word_of_repeating(at: Spot) -> bool:
    """Fires: I swim twice at 6am | I used to swim weekly at 6am | Sometimes you will start at 4am
    Spares: I swam daily last week | I will swim daily next week | I am going to saturdays gig"""
    is_foretold = at.verb.tense == Tense.FUTURE and _has(at, _NOW_AND_THEN)
    return is_foretold or (_has(at, _REPEATING) and not _is_of_one_time(at))


@HABITS.rule(True)
def goes_on_from_a_habit(at: Spot) -> bool:
    """Fires: I always swim and leave at 6pm | I always swim, then we leave at 6pm
    Spares: I always swim but leave at 6pm | I always swim and I am leaving at 6pm
    Spares: I always swim and the gala is at 6pm | I always swim and I left at 6am | I leave at 6pm and always swim
    Spares: I always swim because we leave at 6pm | And we leave at 6pm; I always swim"""
    is_joined = at.opening.kind in (kinds.COORDINATOR, kinds.COMMA) and at.opening.norm != "but"
    is_simple = not at.verb.progressive and at.verb.lemma != "be" and not _is_of_one_time(at)
    if not (at.index and is_joined and is_simple):
        return False
    earlier = at.clauses[at.index - 1]
    return HABITS.decide(spot(at.words, at.norms, earlier.first, earlier.stop).inside(at.clauses, at.index - 1))


@HABITS.rule(True, tense=Tense.PRESENT)
def once_in_each_period(at: Spot) -> bool:
    """Fires: It is reviewed once per year at the end of November
    Spares: It is reviewed once more at the end of November"""
    return any(word == "once" and after in ("a", "per") for word, after in pairwise(at.norms[at.first : at.stop]))
