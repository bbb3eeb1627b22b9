"""Phrases that name a time that comes round again, and no one occasion of it: "I get up at six"."""

from functools import partial
from itertools import pairwise, takewhile

from memlab.extractor.engine.rules import RuleTable
from memlab.extractor.english.context.direction import DIRECTIONS
from memlab.extractor.english.context.signs import (
    PEOPLE,
    WRITERS,
    has_a_day_beside_it,
    is_in_a_long_text,
    is_personal,
    length_of_sentence,
    names_an_occasion,
)
from memlab.extractor.english.lexicon import function_words as kinds
from memlab.extractor.english.lexicon import listed
from memlab.extractor.english.lexicon.verb_classes import GENERAL, SCHEDULED
from memlab.extractor.english.syntax.spots import TRIGGERS, Frame, Spot
from memlab.extractor.model import Role, Tense
from memlab.extractor.times.when import Direction, Family
from memlab.temporal.bound import WITHIN_A_DAY

# It is not asked about explicit dates.
TIMELESS = RuleTable[Spot, bool]("no date", False, TRIGGERS)
veto = partial(TIMELESS.rule, True)

_APPOINTMENTS = listed("be have start begin leave land arrive depart meet end get kick come finish pick need want see")
_COMING_ABOUT = listed("be happen change")
_A_NOTE = 11
_YEARLY = listed("birthday birthdays anniversary bday")
_OPENING = listed("open hours available closed check checkin checkout")
_CLIMATE = listed("lovely beautiful hot cold warm nice best great busy quiet wet dry gorgeous so too very really worse")
_NEWBORN = listed("baby son daughter twins girl boy niece nephew grandson granddaughter puppies kittens newborn")
_OF_A_SCHEDULE = listed("opening schedule routine frequency days weekly")
_HOURS_OF_BUSINESS = {("opening", "times"), ("opening", "hours"), ("working", "days")}
_DAILY_THINGS = listed("bedtime curfew slump dip window routine habit wakeup")
_CYCLES = ("half day", "day", "week", "month", "year")
_CLOCKS = (Family.CLOCK, Family.HOUR, Family.ZONED)


def _bounds_the_habit(at: Spot) -> bool:
    """As in "I swim daily until June"."""
    is_a_bound = at.phrase.role in (Role.SINCE, Role.STARTING, Role.UNTIL, Role.THROUGH)
    return is_a_bound and at.when is not None and at.when.grain not in WITHIN_A_DAY


def _tells_how_things_are(at: Spot) -> bool:
    return at.in_a_habit or (at.verb.is_simple_present and at.verb.lemma not in SCHEDULED)


def _may_be_a_routine(at: Spot) -> bool:
    is_proposed = at.verb.inverted and at.verb.lemma in ("sound", "work", "suit", "look")
    return at.verb.is_simple_present and not is_proposed and not _bounds_the_habit(at) and at.phrase.role != Role.SINCE


@veto(family=Family.CHAIN)
def step_of_a_procedure(at: Spot) -> bool:
    """Fires: I feel ill two days later | Call me after the move | I always leave two days later
    Spares: I feel ill since the move | I fell ill two days later | Call me two days later"""
    is_an_instruction = at.verb.tense == Tense.IMPERATIVE and at.phrase.needs_event
    return (is_an_instruction or _tells_how_things_are(at)) and at.phrase.role != Role.SINCE


@veto(family=Family.CHAIN)
def event_of_a_document(at: Spot) -> bool:
    """Fires: […] The studio grew after the war.
    Fires: […] We will post it after the offsite.
    Spares: The studio grew after the war | […] We rested after the move.
    Spares: […] We are tired since the move."""
    is_lived = at.sentence_has(PEOPLE) and (at.frame == Frame.BEHIND or at.phrase.role == Role.SINCE)
    return at.event is not None and at.pin is None and is_in_a_long_text(at) and not is_lived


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


@veto(cycle=None, family=(Family.END, Family.PART))
def part_of_any_month(at: Spot) -> bool:
    """Fires: I pay rent at the end of the month | […] At the end of the month, weigh your progress.
    Spares: I pay it at the end of next month | It ends at the end of the month | Pay it at the end of the month"""
    is_advice = at.verb.tense == Tense.IMPERATIVE and at.phrase.role == Role.AT and is_in_a_long_text(at)
    return at.norms[at.stop - 2] == "the" and (is_advice or _tells_how_things_are(at))


@veto(cycle=None, family=Family.DATE)
def day_of_any_month(at: Spot) -> bool:
    """Fires: Rent is due on the 5th of the month
    Spares: Rent is due on the 5th of next month | I paid on the 5th of the month | Rent is due on June the 5th"""
    return at.norms[at.stop - 2] == "the" and at.verb.is_simple_present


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
    ) and not _bounds_the_habit(at)


@veto(
    role=Role.RANGE,
    cycle="week",
    lead=None,
    opening="mon monday",
    last="fri friday sat saturday",
    tense=(Tense.NONE, Tense.PRESENT, Tense.IMPERATIVE),
)
def every_working_day(at: Spot) -> bool:
    """Fires: Tasks Mon-Fri only
    Spares: Away Mon-Fri | I am in Oslo Mon-Fri | Workshop Monday to Wednesday | The fair ran Mon-Fri"""
    return not at.clause_has({"away", "off", "out", "i", "we", "trip", "next", "this"})


@veto(family=Family.WEEKEND, cycle="week", lead="on at", frame=(Frame.PRESENT, Frame.VERBLESS))
def any_weekend(at: Spot) -> bool:
    """Fires: Nothing beats a cold drink on the weekend
    Spares: I am flying on the weekend | The party is on the weekend | It is due by the weekend"""
    return not at.verb.progressive and not names_an_occasion(at)


@veto(cycle="year", verb="bear")
def day_of_birth(at: Spot) -> bool:
    """Fires: Lincoln was born on February 12
    Spares: Our daughter was born on February 12 | He was born on Friday | Ada was born on May 10 at 3:12 am"""
    return not at.sentence_has(_NEWBORN) and at.family != Family.DAY_AND_TIME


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


@veto(role=Role.RANGE, cycle="week", tense=(Tense.NONE, Tense.IMPERATIVE))
def opening_hours(at: Spot) -> bool:
    """Fires: Hours Tuesday to Friday
    Spares: Away Monday to Friday | It was open Monday to Friday | Open Friday | Open 3 June to 5 June"""
    return at.clause_has({"hours", "open"})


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
    return not is_one_of_them and not _bounds_the_habit(at)


@veto(cycle=_CYCLES, tense=Tense.PAST)
def time_of_an_old_habit(at: Spot) -> bool:
    """Fires: I used to swim on Friday | I used to work until Friday | I used to swim at 6am
    Spares: I used to swim until June | I swam on Friday | I used to swim, but not since Friday"""
    return at.verb.used_to and (not _bounds_the_habit(at) or (at.cycle == "week" and at.phrase.role != Role.SINCE))


@veto(cycle="year", verb="be fall")
def anniversary(at: Spot) -> bool:
    """Fires: My birthday is 3 June
    Spares: My 40th birthday is 3 June | My birthday was 3 March | The party is on my birthday, 3 June
    Spares: My birthday is on Friday | The birthday party starts on 3 June"""
    subject = at.words[at.clause.first : at.verb.first]
    return (
        any(word.norm in _YEARLY for word in subject)
        and not any(word.cue for word in subject)
        and _may_be_a_routine(at)
    )


@veto(cycle=("half day", "day"), family=_CLOCKS)
def daily_routine(at: Spot) -> bool:
    """Fires: I wake at 6am | Checkout is at 11am | I get up at 6am | Do you wake at 6am? | I work at 6am
    Spares: We land at 6pm | I woke at 6am | Does it work at 6pm? | We meet up at 6pm"""
    is_own_routine = at.verb.lemma in ("get", "start", "finish", "leave") and at.complement.norm in ("up", "work")
    return (at.verb.lemma not in _APPOINTMENTS or is_own_routine or at.comes_after(_OPENING)) and _may_be_a_routine(at)


@veto(cycle="week", verb=GENERAL - {"take"})
def weekly_liking(at: Spot) -> bool:
    """Fires: I like to swim on Friday
    Spares: Drinks on Friday | I liked it on Friday"""
    return at.first > 1 and _may_be_a_routine(at)


@veto(role=Role.RANGE, cycle="week")
def working_week(at: Spot) -> bool:
    """Fires: I teach Monday to Friday | The shop is open Tuesday to Friday | My hours are Tuesday to Friday
    Fires: Support is available Tuesday to Friday
    Spares: I am away Monday to Friday | The fair runs Monday to Friday | I am available Monday to Friday"""
    is_a_shop = at.before.norm in _OPENING and at.subject.kind != kinds.SUBJECT
    is_a_schedule = at.verb.lemma not in ("be", "run", "go", "have") or is_a_shop or at.clause_has({"hours", "open"})
    return is_a_schedule and _may_be_a_routine(at)


@veto(verb="be", cycle="year", family=(Family.MONTH, Family.SEASON))
def climate(at: Spot) -> bool:
    """Fires: Rome is lovely in May
    Spares: I am busy in May | The exam is in May | Rome was lovely in May
    Spares: The office is busy on 20 May"""
    return at.subject.kind != kinds.SUBJECT and at.complement.norm in _CLIMATE and _may_be_a_routine(at)


@veto(family=Family.SEASON)
def seasonal_habit(at: Spot) -> bool:
    """Fires: We go north in summer | My house is painted in summer
    Spares: We leave in the summer | We went north in summer"""
    is_a_habit = at.verb.lemma not in SCHEDULED or at.verb.lemma in ("get", "go", "run", "play", "have", "take")
    return is_a_habit and _may_be_a_routine(at)


@veto(cycle=("month", "year"), family=set(Family) - {*_CLOCKS, Family.DATE, Family.NUMERIC, Family.QUARTER})
def yearly_habit(at: Spot) -> bool:
    """Fires: It rains in May
    Spares: It starts in May | It is delivered in May | It rained in May | It rains until June
    Spares: We look at it on May 10-11 | I owe it in Q3 | It helps our goal of seeing Rome in August"""
    is_a_date = (at.when is not None and at.when.family == Family.DATE) or at.comes_after({"goal", "plan", "aim"})
    return at.verb.lemma not in SCHEDULED and not (at.verb.passive or is_a_date) and _may_be_a_routine(at)


@veto(cycle=("half day", "day"), lead="after before past during between")
def standing_limit(at: Spot) -> bool:
    """Fires: I adopted no coffee after 2pm | Avoid screens after 9pm
    Spares: I had coffee after 2pm | I had no coffee at 2pm | No calls after Friday"""
    return at.comes_after({"no", "limit", "limits", "limited", "avoid", "avoids", "avoiding", "avoided"})


@veto(cycle="week", lead=None, frame=(Frame.BEHIND, Frame.PRESENT, Frame.VERBLESS))
def which_days_of_each_week(at: Spot) -> bool:
    """Fires: I added a lift for gym days (Monday and Friday)
    Spares: I was away for two days (Monday and Friday) | I added a lift (Monday and Friday)
    Spares: I was away on both days (Monday and Friday)"""
    bracket = next((index for index in range(at.first - 1, at.first - 5, -1) if at.norms[index] == "("), None)
    return (
        bracket is not None
        and at.norms[bracket - 1] == "days"
        and at.words[bracket - 2].is_noun
        and not at.words[bracket - 2].timely
    )


@veto(cycle=("half day", "day"), role=Role.RANGE, lead=None)
def slot_of_a_programme(at: Spot) -> bool:
    """Fires: Drafted itinerary: 2pm - 3pm gallery, 3pm - 4pm cafe
    Spares: I worked 2pm - 3pm and 4pm - 5pm | Drafted 2pm - 3pm | Drafted for Friday: 2pm - 3pm, 4pm - 5pm
    Spares: The talk ran from 2pm to 3pm and from 4pm to 5pm"""
    return any(other.phrase.range for other in at.others) and not (has_a_day_beside_it(at) or is_personal(at))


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


@veto(family=Family.CHAIN, opening="the")
def one_day_and_the_next(at: Spot) -> bool:
    """Fires: One day I need to build, the next day I need to write
    Spares: I need to write the next day | One day we fell out, and the next day she left"""
    return ("one", at.last.norm) in pairwise(at.norms[: at.first]) and at.frame != Frame.BEHIND


@veto(family=(Family.PART, Family.END), cycle=None, last="year end")
def names_a_yearly_thing(at: Spot) -> bool:
    """Fires: I like the mid-year review | I got a year-end bonus | Who gets the end of year performance bonus?
    Spares: I leave mid-year | I leave mid-year, I think | I leave early next year folks"""
    names_no_year = {"the", "this", "next", "last"}.isdisjoint(at.norms[at.stop - 2 : at.stop])
    return names_no_year and at.after.kind == kinds.CONTENT


@veto(family=Family.WEEKDAY, lead=None, before="and")
def last_of_two_weekly_things(at: Spot) -> bool:
    """Fires: You missed your Tuesday and Thursday workouts
    Spares: We swam Tuesday and Thursday guys | I missed Tuesday and Thursday
    Spares: I read the news and Friday was my last day | I did the Monday and yesterday's quizzes"""
    return at.earlier(3).kind == kinds.DETERMINER and at.earlier(2).cue and at.after.norm.endswith("s")


@veto(family=Family.CHAIN, before="than")
def compared_with_the_one_before(at: Spot) -> bool:
    """Fires: The moon could be further north than the previous day
    Spares: I felt better than the previous day | It is colder than yesterday"""
    return at.frame != Frame.BEHIND


@veto(opening="just", last="now", tense=(Tense.PRESENT, Tense.FUTURE))
def at_present(at: Spot) -> bool:
    """Fires: I am too tired for it just now | We are just now forming it | I cannot come just now
    Fires: It is the same, just now it balances four states
    Spares: I saw her just now | I leave two days from now | I have been there just now | I ask him just now"""
    is_a_state = at.verb.lemma == "be" or at.verb.progressive or not at.follows_its_verb
    return not at.verb.perfect and (is_a_state or at.frame == Frame.AHEAD)


@veto(last="today", before="than compared")
def compared_with_nowadays(at: Spot) -> bool:
    """Fires: The seas were once much warmer than today | List the figures of the 1960s compared to today
    Spares: I felt worse than today | It will be warmer than today"""
    follows_history = any(other.phrase.when and other.phrase.when.basis == "explicit" for other in at.others)
    return follows_history or (at.frame == Frame.BEHIND and not is_personal(at))


@veto(family=Family.SEASON, cycle="year", modal="would", lead="during in over")
def season_of_an_old_habit(at: Spot) -> bool:
    """Fires: We would watch films during the summer
    Spares: I would like to go in the summer | It would be ready in the summer"""
    return at.verb.lemma not in ("like", "love", "prefer", "be", "want", "need") and not at.verb.inverted


@veto(cycle=("half day", "day"), family=_CLOCKS, lead=(None, "to", "for"))
def hour_that_names_a_routine(at: Spot) -> bool:
    """Fires: We talked about the 2-5 PM slump
    Spares: I have a 9 PM flight"""
    return not _DAILY_THINGS.isdisjoint(at.norms[at.stop : at.stop + 2])


@veto(role=Role.RANGE, cycle="week", tense=(Tense.NONE, Tense.PRESENT, Tense.IMPERATIVE))
def hours_of_the_working_week(at: Spot) -> bool:
    """Fires: They are available Monday through Friday from 7am to 7pm | Ring us (Monday to Saturday, 10am-6pm)
    Spares: I am available Monday through Friday from 7am to 7pm | It runs Monday from 7am to 7pm
    Spares: Ann is away Monday to Saturday"""
    week = at.norms[at.start : at.stop + 6]
    is_all_week = week[0] in ("mon", "monday") and not {"fri", "friday", "sat", "saturday"}.isdisjoint(week)
    return (
        is_all_week and not {"am", "pm", "a.m.", "p.m."}.isdisjoint(week) and not at.clause_has({"i", "this", "next"})
    )


@veto(family=(Family.WEEKDAY, Family.DAY_AND_TIME), cycle="week", lead=None, before=", and")
def further_day_of_every_week(at: Spot) -> bool:
    """Fires: Ann added a rota, planning to work every Monday, Wednesday, and Friday morning starting from May 21
    Spares: She swam Monday, Wednesday, and Friday"""
    listing = takewhile(lambda word: word.cue or word.norm in (",", "and"), reversed(at.words[: at.first]))
    return at.norms[at.first - len(list(listing)) - 1] in ("every", "each")


@veto(family=Family.OFFSET, before="versus vs", opening="last")
def compared_within_a_report(at: Spot) -> bool:
    """Fires: In March 2022 sales were down versus last month
    Spares: Sales were down versus last month"""
    return any(other.phrase.when and other.phrase.when.basis == "explicit" for other in at.others)


@veto(cycle=_CYCLES, verb="grow", tense=Tense.PAST)
def custom_of_a_childhood(at: Spot) -> bool:
    """Fires: We grew up with rice on Christmas Eve
    Spares: Sales grew in March"""
    return at.complement.norm == "up"


@veto(cycle="week", lead="during of")
def part_of_each_week(at: Spot) -> bool:
    """Fires: She plays jazz during Sunday evening work sessions
    Spares: She played jazz during Sunday evening | I like the notes of Friday night's session"""
    return at.after.kind == kinds.CONTENT and at.verb.tense == Tense.PRESENT


@veto(cycle=("week", "day", "half day"))
def time_of_a_scheduled_job(at: Spot) -> bool:
    """Fires: Added a cleanup cron (Sun 11:00) | Quiet hours (22:00-08:00): no posts
    Spares: Added a cleanup cron on Sunday | The cron failed at 11:00"""
    return at.phrase.lead is None and at.sentence_has({"cron", "crons", "periodic", "quiet", "timer"})


@veto(last="today", lead=None)
def as_against_another_age(at: Spot) -> bool:
    """Fires: Today, I am a lawyer in Leeds | Bricks were used in Rome, and continue to be used today
    Fires: I guess today the answer is no but in future yes | Would I build it today, I would ask first
    Spares: Today, I am a little tired | Today I am a year older | I would like to build it today"""
    is_a_trade = at.opens and at.verb.lemma == "be" and at.subject.norm == "i" and at.complement.norm in ("a", "an")
    trade = at.words[at.verb.head + 2]
    if is_a_trade and at.verb.tense == Tense.PRESENT:
        return trade.is_noun and not trade.timely and trade.norm not in ("bit", "mess", "wreck", "little")
    lasts = any(word.lemma == "continue" and after.norm == "to" for word, after in pairwise(at.words[: at.first]))
    is_supposed = at.verb.modal == "would" and at.verb.inverted and "?" not in at.norms
    return (lasts and not is_personal(at)) or is_supposed or ("in", "future") in pairwise(at.norms)


@veto(family=(Family.REST, Family.SEASON, Family.HOLIDAY, Family.PART), frame=Frame.BEHIND, tense=Tense.PAST)
def time_within_a_tale(at: Spot) -> bool:
    """Fires: […] The rest of the night was a blur. | […] In the winter, the jar carried hot water.
    Spares: The rest of the night was a blur. | […] In the winter, we carried hot water."""
    counts_from_the_tale = at.family == Family.REST or (at.cycle == "year" and not at.sentence_has(WRITERS))
    names_a_month = at.family == Family.PART and not at.sentence_has({"winter", "summer", "spring", "autumn", "fall"})
    return counts_from_the_tale and not names_a_month and is_in_a_long_text(at)


@veto(cycle="week", lead="on at", tense=Tense.PRESENT, verb="attend teach volunteer practice practise train")
def weekly_class(at: Spot) -> bool:
    """Fires: The user attends dance classes on Tuesday
    Spares: The user is attending a dance class on Tuesday"""
    return at.verb.is_simple_present


@veto(cycle="year", tense=Tense.PRESENT, verb="celebrate observe")
def day_of_a_feast(at: Spot) -> bool:
    """Fires: It is celebrated on October 31 | In Serbia they celebrate Christmas on January 7
    Spares: We are celebrating on October 31 | We celebrate on October 31"""
    return not at.verb.progressive and at.subject.norm not in ("i", "we") and at.frame == Frame.PRESENT


@veto(cycle="week", role=(Role.AT, Role.RANGE), frame=(Frame.PRESENT, Frame.VERBLESS))
def weekday_that_points_no_way(at: Spot) -> bool:
    """In a short note it is the nearest one. In a longer sentence it is mostly any of that name.

    Fires: Everyone in the whole of the big office smiles a little at the pizza on Friday
    Spares: Lunch with Ann on Friday | The fair in the old part of the town starts with a big parade on Friday"""
    is_stamped = at.place.is_heading or at.opens or names_an_occasion(at)
    return length_of_sentence(at) > _A_NOTE and not is_stamped and DIRECTIONS.decide(at) == Direction.NEAREST


@veto(cycle="week")
def under_opening_hours(at: Spot) -> bool:
    """Fires: Hours are:\\n- Tuesday at 9am
    Spares: Plans are:\\n- Tuesday at 9am"""
    return "hours" in at.place.under.lower().replace(":", " ").split()
