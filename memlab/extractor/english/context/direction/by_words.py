"""Words beside a phrase that point one way, whatever the tense."""

from itertools import pairwise

from memlab.extractor.english.context.direction.table import AWAITED, BACK, ENDS, NEAREST, PLACES, SOON, points
from memlab.extractor.english.context.nouns import DATES_A_NOUN
from memlab.extractor.english.context.signs import OCCASIONS, is_prepared_for, says_what_time_it_is
from memlab.extractor.english.lexicon import function_words as kinds
from memlab.extractor.english.lexicon import listed
from memlab.extractor.english.lexicon.inflection import ADJECTIVAL, BASE, GERUND, PARTICIPLE, PAST
from memlab.extractor.english.lexicon.verb_classes import FORWARD_LOOKING
from memlab.extractor.english.syntax.spots import NOT_BEHIND, Frame, Spot
from memlab.extractor.model import Role, Tense
from memlab.extractor.times.when import Family

_PLEASANT = listed("nice lovely great good pleasure wonderful fun")
_NOTING = listed("set create add make put")
_DIARIES = listed("schedule calendar reminder alarm appointment")
_MEETING = listed("meet see chat talk catch speak connect")


@points(BACK, role=(Role.SINCE, Role.PAST))
def since_looks_back(_: Spot) -> bool:
    """Fires: I am ill since Friday
    Spares: I am away until Friday"""
    return True


def _is_awaited(at: Spot) -> bool:
    if at.verb.tense == Tense.PAST and (at.verb.negated or (at.verb.lemma, at.before.norm) == ("get", "ready")):
        return False
    return at.before.norm in AWAITED or at.phrase.lead == "due" or (at.before.norm, at.phrase.lead) == ("forward", "to")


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


@points(BACK, opening="today tonight this", role=Role.AT, tense=Tense.NONE)
def while_doing_something(at: Spot) -> bool:
    """Fires: When trying a search this morning, the page failed | During long testing tonight, Ann and I found a fault
    Spares: When trying a search this morning, be careful | Flying tonight, packed already"""
    later = at.clauses[at.index + 1].verb if at.index + 1 < len(at.clauses) else None
    has_happened = at.verb_before.tense == Tense.PAST or (later is not None and later.tense == Tense.PAST)
    return has_happened and at.comes_after({"when", "while", "during", "after"})


@points(SOON, frame=Frame.BEHIND, verb="decide plan agree promise", opening="tonight this")
def resolved_on_for_later(at: Spot) -> bool:
    """Fires: I have decided to leave tonight | I was planning this week on painting
    Spares: I decided tonight | I decided this week to leave"""
    return at.follows_its_verb and (at.complement.kind == kinds.TO or at.verb.progressive)


@points(SOON, opening="in", last="year", family=Family.HOLIDAY, tense=set(Tense) - {Tense.PAST})
def in_the_new_year(at: Spot) -> bool:
    """Fires: I have been thinking that we could pair up in the new year
    Spares: We paired up in the new year | She has told me so in the new year"""
    return at.verb.progressive or not at.verb.perfect


@points(SOON, before="come", family=(Family.WEEKDAY, Family.MONTH, Family.SEASON))
def when_it_comes(at: Spot) -> bool:
    """Fires: I can send more on that come Monday
    Spares: He has come Monday"""
    return at.verb.head != at.first - 1 or at.subject.kind not in (kinds.SUBJECT, kinds.YOU)


@points(SOON, last="tonight", frame=Frame.VERBLESS)
def tonight_in_a_fragment(_: Spot) -> bool:
    """Fires: I slept; any plans tonight?
    Spares: I slept well tonight"""
    return True


@points(SOON, last="tonight", lead="for", after="'s")
def made_for_tonight(_: Spot) -> bool:
    """Fires: I finished my slides for tonight's talk
    Spares: I liked tonight's talk"""
    return True


@points(SOON, frame=Frame.BEHIND, opening="today tonight this")
def occasion_that_was_prepared_for(at: Spot) -> bool:
    """Fires: I read it in preparation for the release this week | We opened a line ahead of the big rally tonight
    Spares: I read it after the release this week"""
    return is_prepared_for(at)


@points(SOON, opening="later", last="today tonight")
def later_in_the_day(_: Spot) -> bool:
    """Fires: Tell me how it went later today
    Spares: It went well earlier today | I saw her later that day"""
    return True


@points(BACK, last="today evening morning afternoon tonight", before="help time input advice patience")
def thanks_for_the_day(at: Spot) -> bool:
    """Fires: Thanks so much for your help today
    Spares: I need your help today | Thanks, I will have some time today"""
    return at.comes_after({"thanks", "thank"}) and at.comes_after({"for"})


@points(SOON, before="cya cu seeya ttyl")
def farewell_until_then(_: Spot) -> bool:
    """Fires: I got home cya on Monday
    Spares: I got home on Monday"""
    return True


@points(SOON, before=":")
def next_as_a_label(at: Spot) -> bool:
    """Fires: All were checked. Next run: 7:16pm
    Spares: Last run: 7:16pm"""
    return at.closely_follows({"next"}, 4)


@points(SOON, frame=Frame.BEHIND, opening="this", last="weekend friday saturday sunday")
def plan_that_was_made_for_then(at: Spot) -> bool:
    """Fires: I had big plans this weekend | We were going to Rome this weekend
    Spares: I had big fun this weekend | We were walking in Rome this weekend"""
    return at.before.norm == "plans" or (at.verb.progressive and at.verb.lemma == "go" and at.complement.norm == "to")


@points(NEAREST, verb="be fall come become", tense=Tense.PAST)
def deadline_in_the_past_tense(at: Spot) -> bool:
    """Fires: It was due on Friday | It fell due on 28 April
    Spares: It is due on Friday | I was ill on Friday"""
    return _is_awaited(at)


@points(SOON)
def awaited_looks_ahead(at: Spot) -> bool:
    """Fires: I had an appointment on Friday moved | Rent due Friday | They brought it forward to 3 June
    Spares: I swam on Friday | We did not have it planned by the 14th | We got ready on Tuesday"""
    return _is_awaited(at)


def _follows_a_participle(at: Spot) -> bool:
    """As in "the order placed on Monday", and not "is having her hip done on Monday"."""
    word, verb = at.before, at.verb
    if word.forms & (PARTICIPLE | BASE) != PARTICIPLE or word.norm in ADJECTIVAL or verb.head == at.first - 1:
        return False
    is_arranged = (
        verb.lemma in ("have", "get") and at.frame != Frame.BEHIND and (verb.progressive or at.frame == Frame.AHEAD)
    )
    is_got_done = at.frame != Frame.BEHIND and any(each.norm in ("get", "getting") for each in at.leading_up[-6:])
    is_got_done |= at.frame != Frame.BEHIND and "to have" in " ".join(at.norms[max(at.first - 6, 0) : at.first])
    is_got_done |= at.earlier(2).norm in ("be", "get", "getting", "being", "it", "them", "this")
    return not (is_arranged or is_got_done)


@points(SOON, role=(Role.AT, *ENDS))
def participle_looks_ahead(at: Spot) -> bool:
    """Fires: I have a table reserved for Friday | I like the shop closed until Friday
    Spares: I need the order placed on Monday | I want a table for Friday"""
    is_booked = at.before.lemma in FORWARD_LOOKING and at.phrase.lead in ("for", "to")
    return (is_booked or at.phrase.role != Role.AT) and _follows_a_participle(at)


@points(BACK)
def participle_dates_its_noun(at: Spot) -> bool:
    """Fires: I need the order placed on Monday
    Spares: She is having her hip done on Monday | I will have the car washed on Monday | I want it done on Monday
    Spares: I feel tired on Monday | It leaves me tired on Monday | I hope to have everything done on Monday
    Spares: I am planning to get myself tested on Monday | He will work on getting his tickets closed on Monday"""
    return _follows_a_participle(at)


@points(BACK, role=Role.AT, frame=(Frame.VERBLESS, Frame.PRESENT), lead="on in")
def participle_with_its_doer(at: Spot) -> bool:
    """Fires: Fix the fault reported by Harry on the 7th
    Spares: Send the fault to Harry on the 7th | It is delivered by Harry on the 7th"""
    is_a_participle = at.earlier(3).forms & (PARTICIPLE | BASE) == PARTICIPLE and at.verb.head != at.first - 3
    return at.earlier(2).norm == "by" and is_a_participle


@points(SOON, role=PLACES)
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


@points(SOON, frame=Frame.VERBLESS)
def bare_errand_looks_ahead(at: Spot) -> bool:
    """Fires: Off to Rome on Friday | Upcoming trip on Friday
    Spares: Lunch on Friday"""
    return at.comes_after(AWAITED | {"to"})


@points(BACK, after="'s", cycle="week", frame=NOT_BEHIND)
def record_of_that_day(at: Spot) -> bool:
    """Fires: I will study Friday's data
    Spares: I will miss Friday's class"""
    return at.later(2).norm in ("data", "results", "numbers", "minutes", "log", "logs", "recording", "photos")


@points(BACK, role=Role.AT)
def as_was_said_then(at: Spot) -> bool:
    """Fires: As agreed at the meeting in April, we drop it
    Spares: As agreed, we meet in April | As chair of the club in June, I will speak"""
    opening = at.words[:2]
    is_inside = not any(word.kind == kinds.COMMA for word in at.words[: at.first])
    return opening[0].norm == "as" and opening[1].forms & PARTICIPLE > 0 and is_inside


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


@points(NEAREST, cycle=("day", "week"), lead=None, verb="be", frame=Frame.PRESENT)
def what_time_it_is(at: Spot) -> bool:
    """Fires: It is 7am | Today is Tuesday | It is finally Friday | Is it only Tuesday? | Tonight is Tuesday
    Spares: My slot is 7am | It is at 7am | It is due 7am"""
    return says_what_time_it_is(at)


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


@points(SOON, frame=Frame.BEHIND, cycle=("week", "day", "half day", None), role=(Role.AT, Role.RANGE))
def entered_in_a_calendar(at: Spot) -> bool:
    """Fires: She scheduled her run from 5:45 to 6:30 | I set a reminder to visit Ann at noon
    Fires: I have scheduled it on Monday | She set a reminder to view the samples the next day
    Spares: She scheduled it on Friday | I set a reminder on Friday | I made a cake for Ann on Friday
    Spares: I set a reminder to call Ann yesterday"""
    is_open = at.cycle is not None or at.family == Family.CHAIN
    between = at.norms[at.verb.head + 1 : at.first] if at.follows_its_verb and is_open else ()
    is_noted = at.verb.lemma in _NOTING and not _DIARIES.isdisjoint(between) and not {"to", "for"}.isdisjoint(between)
    return is_noted or (at.verb.lemma == "schedule" and len(between) > (not at.verb.perfect))


@points(BACK, family=Family.MONTH, lead=None, after="recap summary retrospective")
def look_back_on_a_month(_: Spot) -> bool:
    """Fires: ## July recap
    Spares: ## July plans"""
    return True


@points(NEAREST, family=Family.MONTH, lead=None, frame=NOT_BEHIND, after="notes minutes report invoice results figures")
def paper_of_that_month(_: Spot) -> bool:
    """Fires: We need to send out the March minutes
    Spares: We need to plan the March party"""
    return True


@points(NEAREST, cycle="day", lead=None, after="- — – ]", frame=NOT_BEHIND)
def hour_that_heads_an_entry(at: Spot) -> bool:
    """Fires: ## 8:30am - Ann heading to work
    Spares: 8:30am - Ann heading to work | ## Ann is heading to work 8:30am - or so"""
    return at.place.is_heading and at.first <= 1


@points(NEAREST, opening="as", cycle="year", frame=Frame.PRESENT)
def in_force_as_of(at: Spot) -> bool:
    """Fires: They are rejecting such mail as of 24 February
    Spares: They will reject such mail as of 24 February"""
    return at.norms[at.first + 1] == "of"


@points(BACK, before="one", frame=(Frame.VERBLESS, Frame.PRESENT))
def the_last_one_so_far(at: Spot) -> bool:
    """Fires: I am vaccinated (two doses, last one on July 21)
    Spares: I am vaccinated (two doses, next one on July 21) | I will take the last one on July 21"""
    return at.earlier(2).norm == "last" and at.earlier(3).kind in (kinds.COMMA, kinds.BREAK)


@points(SOON, frame=Frame.BEHIND)
def last_of_several_plans(at: Spot) -> bool:
    """Fires: I will find where it went and resend today
    Spares: I found where it went and resent today | I will say where it went today"""
    is_joined = at.earlier(2).norm == "and" and not at.before.forms & (PAST | PARTICIPLE)
    return is_joined and at.verb_before.tense == Tense.FUTURE
