"""An hour or a part of any day."""

from memlab.extractor.english.context.signs import has_a_day_beside_it, is_personal
from memlab.extractor.english.context.timeless.table import CLOCKS, OPENING, may_be_a_routine, veto
from memlab.extractor.english.lexicon import listed
from memlab.extractor.english.lexicon.verb_classes import SCHEDULED
from memlab.extractor.english.syntax.spots import Frame, Spot
from memlab.extractor.model import Role, Tense
from memlab.extractor.times.when import Family

_APPOINTMENTS = listed("be have start begin leave land arrive depart meet end get kick come finish pick need want see")
_COMING_ABOUT = listed("be happen change")
_DAILY_THINGS = listed("bedtime curfew slump dip window routine habit wakeup")


@veto(family=Family.NEXT_MORNING)
def any_morning(at: Spot) -> bool:
    """Fires: I swim in the morning | I will always call in the morning | On Friday I will call in the morning
    Fires: I am reading in the morning | I was flying in the morning
    Spares: I will call in the morning | I am flying in the morning | I will call in the morning (14 May 2026)"""
    verb = at.verb
    is_planned = verb.tense == Tense.FUTURE or (
        verb.progressive and at.frame == Frame.PRESENT and verb.lemma in SCHEDULED
    )
    has_a_day = at.pin is None and sum(word.cue for word in at.words if word.norm != "am") > 1
    return not is_planned or has_a_day or at.in_a_habit or at.clause_has({"always", "usually"})


@veto(family=Family.OVERNIGHT)
def any_night(at: Spot) -> bool:
    """Fires: Soak it overnight | It usually froze overnight | She became a star overnight
    Fires: The change was not overnight | - Oats soaked overnight in milk
    Spares: It rained overnight"""
    is_sudden = at.verb.lemma in ("become", "transform", "turn") or (at.verb.negated and at.verb.lemma in _COMING_ABOUT)
    is_a_recipe = at.before.lemma in ("soak", "marinate", "chill", "refrigerate") and not is_personal(at)
    return at.verb.tense != Tense.PAST or at.in_a_habit or is_sudden or is_a_recipe


@veto(cycle=("half day", "day"), family=CLOCKS)
def daily_routine(at: Spot) -> bool:
    """Fires: I wake at 6am | Checkout is at 11am | I get up at 6am | Do you wake at 6am? | I work at 6am
    Spares: We land at 6pm | I woke at 6am | Does it work at 6pm? | We meet up at 6pm"""
    is_own_routine = at.verb.lemma in ("get", "start", "finish", "leave") and at.complement.norm in ("up", "work")
    return (at.verb.lemma not in _APPOINTMENTS or is_own_routine or at.comes_after(OPENING)) and may_be_a_routine(at)


@veto(cycle=("half day", "day"), lead="after before past during between")
def standing_limit(at: Spot) -> bool:
    """Fires: I adopted no coffee after 2pm | Avoid screens after 9pm
    Spares: I had coffee after 2pm | I had no coffee at 2pm | No calls after Friday"""
    return at.comes_after({"no", "limit", "limits", "limited", "avoid", "avoids", "avoiding", "avoided"})


@veto(cycle=("half day", "day"), role=Role.RANGE, lead=None)
def slot_of_a_programme(at: Spot) -> bool:
    """Fires: Drafted itinerary: 2pm - 3pm gallery, 3pm - 4pm cafe
    Spares: I worked 2pm - 3pm and 4pm - 5pm | Drafted 2pm - 3pm | Drafted for Friday: 2pm - 3pm, 4pm - 5pm
    Spares: The talk ran from 2pm to 3pm and from 4pm to 5pm"""
    return any(other.phrase.range for other in at.others) and not (has_a_day_beside_it(at) or is_personal(at))


@veto(cycle=("half day", "day"), family=CLOCKS, lead=(None, "to", "for"))
def hour_that_names_a_routine(at: Spot) -> bool:
    """Fires: We talked about the 2-5 PM slump
    Spares: I have a 9 PM flight"""
    return not _DAILY_THINGS.isdisjoint(at.norms[at.stop : at.stop + 2])
