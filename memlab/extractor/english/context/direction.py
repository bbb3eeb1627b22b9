"""Which Friday "on Friday" means: the way that tense, and the words around a phrase, make it point."""

from itertools import pairwise

from memlab.extractor.engine.rules import RuleTable
from memlab.extractor.english.context.nouns import DATES_A_NOUN
from memlab.extractor.english.context.signs import OCCASIONS, is_in_a_long_text, is_laid_out
from memlab.extractor.english.lexicon import function_words as kinds
from memlab.extractor.english.lexicon import listed
from memlab.extractor.english.lexicon.inflection import ADJECTIVAL, BASE, GERUND, PARTICIPLE, PAST
from memlab.extractor.english.lexicon.verb_classes import FORWARD_LOOKING, INTENDING, PUNCTUAL, RESCHEDULING, SCHEDULED
from memlab.extractor.english.syntax.spots import TRIGGERS, Frame, Spot
from memlab.extractor.model import Role, Tense
from memlab.extractor.times.when import Direction, Family

DIRECTIONS = RuleTable[Spot, Direction]("direction", Direction.NEAREST, TRIGGERS)
points = DIRECTIONS.rule
BACK, AHEAD, SOON, NEAREST = Direction.PAST, Direction.FUTURE, Direction.SOON, Direction.NEAREST

_AWAITED = listed("""due scheduled planned booked set slated expected upcoming deadline payable ready coming f/u rtc
    reminder appointment appt prepare preparing excited wait""")
_REMEMBERED = listed("""thanks thank thx congrats congratulations sorry apologies recap photos pics pic highlights
    missed s/p onset lmp last recovering remember regarding following""")
_OF_WHAT_IS_AHEAD = listed("confirming booking reminding inviting invite invitation scheduling arranging")
_PLEASANT = listed("nice lovely great good pleasure wonderful fun")
_MEETING = listed("meet see chat talk catch speak connect")
_RESOLVING = FORWARD_LOOKING - listed("get need move want buy put decide") | listed("commit volunteer accept")
_ENDS = (Role.UNTIL, Role.THROUGH)
_PLACES = (Role.AT, Role.RANGE)


@points(BACK, role=(Role.SINCE, Role.PAST))
def since_looks_back(_: Spot) -> bool:
    """Fires: I am ill since Friday
    Spares: I am away until Friday"""
    return True


def _is_awaited(at: Spot) -> bool:
    return (
        at.before.norm in _AWAITED or at.phrase.lead == "due" or (at.before.norm, at.phrase.lead) == ("forward", "to")
    )


@points(BACK, last="ago now yesterday", role=Role.AT, family=Family.OFFSET)
def words_that_look_back(at: Spot) -> bool:
    """Fires: Playing cards just now | Lunch with Ann yesterday
    Spares: Lunch two days from now | Busy until yesterday"""
    return "from" not in at.norms[at.start : at.stop]


@points(BACK, opening="last", last="night")
def last_night(_: Spot) -> bool:
    """Fires: Last night, on a vote that will matter
    Spares: Tonight, on a vote that will matter | I fly tomorrow night | I swam last week"""
    return True


@points(SOON, last="tonight", frame=Frame.VERBLESS)
def tonight_in_a_fragment(_: Spot) -> bool:
    """Fires: I slept; any plans tonight?
    Spares: I slept well tonight"""
    return True


@points(NEAREST, verb="be", tense=Tense.PAST)
def deadline_in_the_past_tense(at: Spot) -> bool:
    """Fires: It was due on Friday
    Spares: It is due on Friday | I was ill on Friday"""
    return _is_awaited(at)


@points(SOON)
def awaited_looks_ahead(at: Spot) -> bool:
    """Fires: I had an appointment on Friday moved | Rent due Friday | They brought it forward to 3 June
    Spares: I swam on Friday"""
    return _is_awaited(at)


def _follows_a_participle(at: Spot) -> bool:
    """As in "the order placed on Monday", and not "is having her hip done on Monday"."""
    word, verb = at.before, at.verb
    if word.forms & (PARTICIPLE | BASE) != PARTICIPLE or word.norm in ADJECTIVAL or verb.head == at.first - 1:
        return False
    is_arranged = (
        verb.lemma in ("have", "get") and at.frame != Frame.BEHIND and (verb.progressive or at.frame == Frame.AHEAD)
    )
    return not is_arranged and at.earlier(2).norm not in ("be", "get", "getting", "being", "it", "them", "this")


@points(SOON, role=(Role.AT, *_ENDS))
def participle_looks_ahead(at: Spot) -> bool:
    """Fires: I have a table reserved for Friday | I like the shop closed until Friday
    Spares: I need the order placed on Monday | I want a table for Friday"""
    is_booked = at.before.lemma in FORWARD_LOOKING and at.phrase.lead in ("for", "to")
    return (is_booked or at.phrase.role != Role.AT) and _follows_a_participle(at)


@points(BACK)
def participle_dates_its_noun(at: Spot) -> bool:
    """Fires: I need the order placed on Monday
    Spares: She is having her hip done on Monday | I will have the car washed on Monday | I want it done on Monday
    Spares: I feel tired on Monday | It leaves me tired on Monday"""
    return _follows_a_participle(at)


@points(SOON, role=_PLACES)
def looked_forward_to(at: Spot) -> bool:
    """Fires: I look forward to seeing you on Friday | I have received an invitation to dinner on Friday
    Spares: I got an invitation to dinner on Friday
    Spares: I will forward the mail to Ann on Friday | I look forward to a reply by Friday"""
    if at.verb.tense == Tense.PAST or not at.comes_after({"forward", "invitation"}):
        return False
    pairs = pairwise(at.norms[at.clause.first : at.first + 1])
    return any(word in ("forward", "invitation") and after in ("to", "for") for word, after in pairs)


@points(BACK, role=Role.AT)
def pleasure_after_the_fact(at: Spot) -> bool:
    """Fires: Lovely to meet you on Friday | Great seeing you on Friday
    Spares: It is nice to meet on Friday | Good to go on Friday | Fun chat on Friday | Good to see it by Friday
    Spares: Good news, off to see Ann on Friday"""
    if not at.comes_after(_PLEASANT) or (at.follows_its_verb and at.verb.tense != Tense.NONE):
        return False
    is_pleased = any(
        word.norm in _PLEASANT and (after.norm == "to" or after.forms == GERUND)
        for word, after in pairwise(at.leading_up)
    )
    return is_pleased and any(word.lemma in _MEETING for word in at.leading_up)


@points(SOON, frame=Frame.VERBLESS, role=(*_ENDS, Role.BY))
def bare_limit_looks_ahead(_: Spot) -> bool:
    """Fires: Away until Friday
    Spares: Lunch on Friday"""
    return True


@points(SOON, frame=Frame.VERBLESS)
def bare_errand_looks_ahead(at: Spot) -> bool:
    """Fires: Off to Rome on Friday | Upcoming trip on Friday
    Spares: Lunch on Friday"""
    return at.comes_after(_AWAITED | {"to"})


@points(SOON, after="coming")
def coming_up(at: Spot) -> bool:
    """Fires: I wanted to ask about this Saturday coming up
    Spares: I saw her on Saturday coming home | I saw her on Saturday coming up the hill
    Spares: I saw her on Saturday dressed up."""
    return at.later(2).norm == "up" and at.later(3).kind in (kinds.BREAK, kinds.COMMA)


@points(BACK, before=":")
def since_as_a_label(at: Spot) -> bool:
    """Fires: Running since: 7:16pm
    Spares: Next run: 7:16pm"""
    return at.earlier(2).norm == "since"


@points(NEAREST, cycle="day", lead=None, verb="be", frame=Frame.PRESENT)
def what_time_it_is(at: Spot) -> bool:
    """Fires: It is 7am
    Spares: My slot is 7am | It is at 7am | It is due 7am"""
    return at.subject.norm == "it" and at.verb.head == at.first - 1


@points(SOON, frame=Frame.BEHIND, role=Role.BY, family=Family.END, cycle=None)
def aim_for_the_end_of_it(at: Spot) -> bool:
    """Fires: We set out to found it by the end of the year
    Spares: I made 200 sales by year-end | By the end of the year I began to swim"""
    return any(word.kind == kinds.TO for word in at.words[at.verb.head + 1 : at.first])


@points(NEAREST, cycle="year", lead=None, frame=Frame.AHEAD, before="'s the that its their our your my")
def date_of_a_thing_in_a_plan(at: Spot) -> bool:
    """Fires: It would break the court's May 1 order
    Spares: It will be the May 1st | I will sign that on May 20 folks | I will bring Ann May 20 tickets
    Spares: I broke the court's May 1 order | I will sign the 2026-05-01 order"""
    return at.after.kind == kinds.CONTENT


@points(BACK, lead="on", role=Role.AT, frame=Frame.PRESENT)
def source_of_an_impression(at: Spot) -> bool:
    """Fires: It is fresh in my mind from the hearings on Monday
    Spares: I fly from the city on Monday | It is ready for the hearings on Monday
    Spares: I am back from the conference Friday | I was tired from the party on Monday
    Spares: I am away from the office on Monday | I fly from the conference on Monday"""
    return at.earlier(3).norm == "from" and at.before.norm.removesuffix("s") in OCCASIONS and at.verb.lemma == "be"


@points(SOON, frame=Frame.BEHIND, tense=Tense.PRESENT)
def perfect_of_a_time_to_come(at: Spot) -> bool:
    """Fires: Tell me after you have tried it on Friday
    Spares: Tell me why you have tried it on Friday | Tell me after you try it on Friday
    Spares: She rang after you tried it on Friday"""
    return at.words[at.clause.first].norm in ("after", "once", "until")


@points(SOON, verb="be", tense=Tense.PAST, cycle="year")
def plan_as_it_was(at: Spot) -> bool:
    """Fires: Her plan was to go in June
    Spares: Her mistake was to go in June | Her plan was fixed in March | Her plan is to go in June
    Spares: Her plan failed to work in March | Her plan was to go tomorrow"""
    return at.complement.kind == kinds.TO and at.comes_after({"plan", "idea", "goal", "aim"})


@points(SOON, frame=Frame.BEHIND, lead="for", verb="try manage forget fail")
def attempt_to_book(at: Spot) -> bool:
    """Fires: I tried to book a pitch for the weekend
    Spares: I tried to fast for the weekend | I will try to book a pitch for the weekend
    Spares: I tried to book a pitch on Friday"""
    return at.comes_after({"book", "reserve", "schedule", "arrange"})


@points(SOON, before="about", frame=Frame.VERBLESS)
def proposal(at: Spot) -> bool:
    """Fires: How about at 6pm?
    Spares: Sorry about on Friday"""
    return at.earlier(2).norm in ("how", "what")


@points(BACK, modal="could")
def managed_it(at: Spot) -> bool:
    """Fires: Luckily my brother could drive me home on Friday
    Spares: My brother could drive me home on Friday"""
    return at.comes_after({"luckily", "thankfully", "fortunately", "finally", "barely", "hardly"})


@points(SOON, opening="later", tense=Tense.PAST)
def was_thinking_of_later(at: Spot) -> bool:
    """Fires: I was thinking of baking later today
    Spares: I baked later today | I am thinking of baking later today | I was hoping to bake on Friday
    Spares: I was flying later that day | I planned the menu later that day"""
    return at.verb.progressive and at.verb.lemma in INTENDING | {"wonder"}


@points(BACK, lead="about", verb="laugh smile cry recover buzz fume rave talk")
def still_on_ones_mind(at: Spot) -> bool:
    """Fires: still laughing about saturday
    Spares: we are talking about saturday | I am still unsure about Saturday | I am still talking on Saturday"""
    return at.comes_after({"still"})


@points(NEAREST, frame=Frame.AHEAD)
def old_thing_in_a_plan(at: Spot) -> bool:
    """Fires: I can send the invoice from March | I will send the letter dated 3 March
    Spares: I will send it in March | I will work from June"""
    return at.phrase.lead == "dated" or (
        at.phrase.lead == "from" and at.phrase.role == Role.AT and DATES_A_NOUN.decide(at)
    )


@points(AHEAD, frame=Frame.AHEAD)
def future_tense(_: Spot) -> bool:
    """Fires: I will swim on Friday | I can come on Friday
    Spares: I swam on Friday"""
    return True


@points(SOON, frame=Frame.BEHIND, verb="confirm book reserve schedule")
def marked_as_arranged(at: Spot) -> bool:
    """Fires: Confirmed Thu 8:30am | Friday 8pm (confirmed)
    Spares: Confirmed Thursday | Ann confirmed Thu 8:30am | Confirm Thu 8:30am | Landed Thu 8:30am"""
    is_a_mark = at.subject.kind == kinds.BREAK and at.family == Family.DAY_AND_TIME and not at.phrase.lead
    return is_a_mark or (at.subject.norm == "(" and not at.follows_its_verb)


@points(SOON, frame=Frame.BEHIND, lead="for", before="plan plans agenda")
def what_is_aimed_at(_: Spot) -> bool:
    """Fires: She sent a plan for today
    Spares: She sent a bill for today"""
    return True


@points(BACK, frame=Frame.BEHIND)
def time_of_the_deed_itself(at: Spot) -> bool:
    """Fires: On Monday I booked it | I could not book for Friday
    Spares: I booked it for Friday"""
    return not at.follows_its_verb or at.verb.modal is not None


@points(SOON, frame=Frame.BEHIND, verb=FORWARD_LOOKING, lead="for to until through starting by")
def booking_looks_ahead(at: Spot) -> bool:
    """Fires: I booked it for Friday | I booked it until Friday | I did not book it for Friday
    Spares: I did not book until Friday | I booked it on Friday | I cooked for Friday"""
    return not (at.verb.negated and at.phrase.role == Role.UNTIL and at.verb.tense == Tense.PAST)


@points(SOON, frame=Frame.BEHIND, role=_ENDS, verb="block ban bar halt freeze pause waive cap")
def halted_for_a_while(at: Spot) -> bool:
    """Fires: The judge blocked it until Friday
    Spares: It was blocked until Friday | We pause it until Friday"""
    return not at.verb.passive


@points(SOON, frame=Frame.BEHIND, role=_ENDS, tense=Tense.PRESENT)
def perfect_still_holds(_: Spot) -> bool:
    """Fires: I have rented it until Friday
    Spares: I rented it until Friday"""
    return True


@points(SOON, frame=Frame.BEHIND, role=Role.UNTIL, verb=PUNCTUAL - {"go", "make", "come"})
def result_still_holds(at: Spot) -> bool:
    """Fires: They closed the road until Friday
    Spares: I did not leave until Friday | They close the road until Friday"""
    return not at.verb.negated


@points(SOON, frame=Frame.BEHIND, verb=_RESOLVING)
def intention_looks_ahead(at: Spot) -> bool:
    """Fires: We agreed to meet on Friday | I planned on leaving on Friday | We agreed to be there on Friday
    Fires: She committed to swimming on Friday
    Spares: I went to see her on Friday | We agreed to it on Friday | We agree to meet on Friday
    Spares: We planned it with Ann on Friday | We planned it while walking on Friday"""
    return any(
        (word.kind == kinds.TO and (after.forms & BASE or after.norm in ("be", "have")))
        or (at.verb.lemma in ("plan", "agree", "commit") and word.norm in ("on", "to") and after.forms & GERUND)
        for word, after in pairwise(at.words[at.verb.head + 1 : at.first + 1])
    )


@points(BACK, frame=Frame.BEHIND)
def past_tense(_: Spot) -> bool:
    """Fires: I swam on Friday
    Spares: I swim on Friday"""
    return True


@points(BACK, role=_PLACES, verb=("", "thank", "remember", "recover", "follow"))
def thanks_look_back(at: Spot) -> bool:
    """Fires: Thanks for Friday | I remember the party on Friday | Following up on our talk Friday
    Spares: Sorry about the appointment time on Friday | Sorry I am away on Friday | Remember the milk before Friday
    Spares: We are following up on Friday
    Spares: Remember the appointment with Ann on Friday | Thanks for reminding me of the class on Friday"""
    is_under_way = at.verb.progressive and at.verb.tense == Tense.PRESENT and at.verb.lemma == "follow"
    return at.comes_after(_REMEMBERED) and not is_under_way and not at.comes_after(_AWAITED | _OF_WHAT_IS_AHEAD)


@points(BACK, lead="of", before="response reply letter email mail message note memo order post minutes report")
def paper_of_that_date(_: Spot) -> bool:
    """Fires: I quote your response of June 12
    Spares: I like the idea of June 12"""
    return True


@points(BACK, lead="from dated")
def thing_that_is_already_there(at: Spot) -> bool:
    """Fires: I need the invoice from March | I need the letter dated 3 June | I have a letter that is dated 3 March
    Spares: I work from March | I need the room from March to May | I work from March 2027"""
    return at.phrase.lead == "dated" or (at.phrase.role == Role.AT and DATES_A_NOUN.decide(at))


@points(SOON, frame=Frame.VERBLESS, cycle=("day", "half day"))
def hour_that_is_proposed(at: Spot) -> bool:
    """Fires: Okay 3pm at the hall | About 7pm?
    Spares: 14:05: the guests | Okay Friday at the hall | […] Okay 3pm at the hall, Friday too
    Spares: Sync 19:34 UTC | Blood drawn and tested by us at 3pm"""
    is_a_stamp = at.family == Family.ZONED or at.after.norm in (":", "-", "]") or is_laid_out(at)
    is_done = any(word.forms & (PAST | BASE) == PAST for word in at.leading_up)
    return not (is_a_stamp or is_done or is_in_a_long_text(at))


@points(BACK, frame=Frame.VERBLESS)
def bare_past_form(at: Spot) -> bool:
    """Fires: Blood drawn and tested by us on Friday
    Spares: Tired of it on Friday | Hair cut on Friday"""
    return any(word.forms & (PAST | BASE) == PAST and word.norm not in ADJECTIVAL for word in at.leading_up)


@points(BACK, frame=Frame.VERBLESS)
def afterthought_to_the_past(at: Spot) -> bool:
    """Fires: I swam; Friday evening at Ann's
    Spares: I swam; big party on Friday | I swim; on Friday too | I swam; on Friday I fly"""
    return at.verb_before.tense == Tense.PAST and at.first - at.clause.first < 2


@points(NEAREST, frame=Frame.PRESENT, tense=Tense.NONE)
def note_that_runs_on(at: Spot) -> bool:
    """Fires: Failed in June, trying again in May
    Spares: I failed in June, trying again in May | Flying home on Friday | Failed in March, try again in June
    Spares: Tired today, flying on Friday | Failed in March; trying again in June
    Spares: I failed on Monday, flying tomorrow"""
    earlier = at.verb_before
    has_no_subject = at.words[earlier.first - 1].kind in (kinds.BREAK, kinds.COMMA)
    return earlier.tense == Tense.PAST and at.words[at.clause.first].kind == kinds.COMMA and has_no_subject


@points(SOON)
def arrangement_looks_ahead(at: Spot) -> bool:
    """Fires: I am flying on Friday | It runs through Friday
    Spares: I need it by Friday"""
    return at.verb.progressive or at.phrase.role == Role.THROUGH


@points(AHEAD, role=(Role.UNTIL, Role.BY))
def limit_looks_ahead(_: Spot) -> bool:
    """Fires: I need it by Friday
    Spares: I fly on Friday"""
    return True


@points(AHEAD, tense=Tense.IMPERATIVE)
def command_looks_ahead(_: Spot) -> bool:
    """Fires: Call me on Friday
    Spares: I fly on Friday"""
    return True


@points(SOON, frame=Frame.PRESENT)
def timetable_looks_ahead(at: Spot) -> bool:
    """Fires: The course starts in March | It is delivered on Friday | We switch in March | We postpone it to 3 March
    Spares: I explain it on 3 March"""
    return at.verb.lemma in SCHEDULED or at.verb.lemma in RESCHEDULING or at.verb.passive
