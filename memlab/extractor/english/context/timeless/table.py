"""The table that this package fills, and the tests that its rules share."""

from functools import partial

from memlab.extractor.engine.rules import RuleTable
from memlab.extractor.english.lexicon import listed
from memlab.extractor.english.lexicon.verb_classes import SCHEDULED
from memlab.extractor.english.syntax.spots import TRIGGERS, Spot
from memlab.extractor.model import Role
from memlab.extractor.times.when import Family
from memlab.temporal.bound import WITHIN_A_DAY

# It is not asked about explicit dates.
TIMELESS = RuleTable[Spot, bool]("no date", False, TRIGGERS)
veto = partial(TIMELESS.rule, True)
OPENING = listed("open hours available closed check checkin checkout")
CLOCKS = (Family.CLOCK, Family.HOUR, Family.ZONED)


def bounds_the_habit(at: Spot) -> bool:
    """As in "I swim daily until June"."""
    is_a_bound = at.phrase.role in (Role.SINCE, Role.STARTING, Role.UNTIL, Role.THROUGH)
    return is_a_bound and at.when is not None and at.when.grain not in WITHIN_A_DAY


def tells_how_things_are(at: Spot) -> bool:
    return at.in_a_habit or (at.verb.is_simple_present and at.verb.lemma not in SCHEDULED)


def may_be_a_routine(at: Spot) -> bool:
    is_proposed = at.verb.inverted and at.verb.lemma in ("sound", "work", "suit", "look")
    return at.verb.is_simple_present and not is_proposed and not bounds_the_habit(at) and at.phrase.role != Role.SINCE
