"""The times of a habit, however often it comes round."""

from itertools import pairwise

from memlab.extractor.english.context.signs import is_in_a_long_text, is_personal
from memlab.extractor.english.context.timeless.table import bounds_the_habit, tells_how_things_are, veto
from memlab.extractor.english.lexicon import function_words as kinds
from memlab.extractor.english.lexicon import listed
from memlab.extractor.english.syntax.spots import Frame, Spot
from memlab.extractor.model import Role, Tense
from memlab.extractor.times.when import Family

_OF_A_SCHEDULE = listed("opening schedule routine frequency days weekly")
_HOURS_OF_BUSINESS = {("opening", "times"), ("opening", "hours"), ("working", "days")}
_CYCLES = ("half day", "day", "week", "month", "year")


@veto(cycle=None, family=(Family.END, Family.PART))
def part_of_any_month(at: Spot) -> bool:
    """Fires: I pay rent at the end of the month | […] At the end of the month, weigh your progress.
    Spares: I pay it at the end of next month | It ends at the end of the month | Pay it at the end of the month"""
    is_advice = at.verb.tense == Tense.IMPERATIVE and at.phrase.role == Role.AT and is_in_a_long_text(at)
    return at.norms[at.stop - 2] == "the" and (is_advice or tells_how_things_are(at))


@veto(cycle=None, family=(Family.DATE, Family.DAY_AND_TIME, Family.ZONED))
def day_of_any_month(at: Spot) -> bool:
    """Fires: Rent is due on the 5th of the month | […] You will be paid on the 22nd of the month.
    Fires: We meet the second Monday of the month at 17.00 | Second Monday of the month at 17.00 UTC
    Spares: Rent is due on the 5th of next month | I paid on the 5th of the month | Rent is due on June the 5th"""
    is_for_anyone = at.subject.norm == "you" and is_in_a_long_text(at)
    is_timeless = at.verb.is_simple_present or at.frame == Frame.VERBLESS or is_for_anyone
    return is_timeless and ("the", "month") in pairwise(at.norms[at.first : at.stop])


@veto(cycle=None, habit=True)
def counts_from_each_occasion(at: Spot) -> bool:
    """Fires: I always file yesterday's numbers | I always review last week
    Spares: I swim every day next week | I swim daily until next week | I always go tomorrow
    Spares: I swim daily next week | I always file Friday's numbers | I swim on weekdays until next week
    Spares: Last year I always felt low | Today's daily score: 8 | My daily swim is off for this week"""
    is_filled = at.earlier(2).norm in ("every", "each") or at.before.norm in ("daily", "twice")
    is_a_unit = at.family == Family.OFFSET and at.last.norm in ("week", "month", "quarter", "year")
    is_a_reading = at.after.norm == "'s" and at.later(2).norm == "daily"
    is_one_stretch = is_filled or at.verb.tense == Tense.PAST or at.phrase.lead == "for"
    return (
        (at.after.norm == "'s" and not is_a_reading) or (is_a_unit and not is_one_stretch)
    ) and not bounds_the_habit(at)


@veto(cycle=("week", "day", "half day"), lead=None, before=":")
def under_the_label_of_a_rule(at: Spot) -> bool:
    """Fires: Schedule: Friday 09:00 UTC | Sending hours: 6 AM - 4 PM
    Spares: Dentist: Friday 09:00 | Schedule: 5 June"""
    return at.earlier(2).norm in ("schedule", "hours", "cadence", "frequency", "runs", "cron")


@veto(cycle=("week", "year"), modal="can")
def what_holds_each_time(at: Spot) -> bool:
    """Fires: The old town cannot be visited on Monday | It can be seen from September to April
    Fires: The coast in April can be windy
    Spares: I cannot visit on Monday | It will be visited on Monday | Can it be done on Monday?
    Spares: Our trip in April can be short | Monday can be the day"""
    if at.verb.lemma == "be" and not at.follows_its_verb:
        return not (is_personal(at) or at.opens)
    return at.verb.passive and not at.verb.inverted and at.verb.lemma in ("visit", "see", "find", "reach")


@veto(cycle=_CYCLES, habit=True)
def time_of_a_habit(at: Spot) -> bool:
    """Fires: I usually swim at 6pm | I usually swim on 5 June | I swim daily until 6pm
    Fires: The weekly call is on Friday at 6pm | The monthly fee always rises in June
    Spares: I swim daily until June | The weekly call is on Friday, June 5
    Spares: In January, Ann wrote of her walks on weekdays"""
    if at.first == 0 and at.after.kind == kinds.COMMA and at.verb.tense == Tense.PAST and at.cycle == "year":
        return False
    is_a_date = at.family in (Family.DATE, Family.DAY_AND_TIME) and at.cycle == "year"
    is_one_of_them = is_a_date and at.clause_has({"daily", "weekly", "monthly"})
    return not is_one_of_them and not bounds_the_habit(at)


@veto(cycle=_CYCLES, tense=Tense.PAST)
def time_of_an_old_habit(at: Spot) -> bool:
    """Fires: I used to swim on Friday | I used to work until Friday | I used to swim at 6am
    Spares: I used to swim until June | I swam on Friday | I used to swim, but not since Friday"""
    return at.verb.used_to and (not bounds_the_habit(at) or (at.cycle == "week" and at.phrase.role != Role.SINCE))


@veto(cycle=("week", "day", "half day"))
def part_of_a_schedule(at: Spot) -> bool:
    """Fires: I checked the opening times for Friday | My working days are Tuesday and Friday
    Fires: I train three days a week: Tuesday, Thursday and Saturday
    Fires: Confirmed training days: Tuesday, Thursday, Saturday
    Spares: I updated the schedule on Friday | The opening is on Friday
    Spares: I fly on Tuesday, Thursday and Saturday | The schedule lists 3 June, 5 July and 7 August"""
    if not at.sentence_has(_OF_A_SCHEDULE):
        return False
    alike = sum(getattr(other.phrase.when, "cycle", None) == at.cycle for other in at.others)
    return alike >= 2 or any(pair in _HOURS_OF_BUSINESS for pair in pairwise(at.norms))


@veto(cycle=_CYCLES, verb="grow", tense=Tense.PAST)
def custom_of_a_childhood(at: Spot) -> bool:
    """Fires: We grew up with rice on Christmas Eve
    Spares: Sales grew in March"""
    return at.complement.norm == "up"


@veto(cycle=("week", "day", "half day"))
def time_of_a_scheduled_job(at: Spot) -> bool:
    """Fires: Added a cleanup cron (Sun 11:00) | Quiet hours (22:00-08:00): no posts
    Spares: Added a cleanup cron on Sunday | The cron failed at 11:00"""
    return at.phrase.lead is None and at.sentence_has({"cron", "crons", "periodic", "quiet", "timer"})
