"""What a length of time does: "for three years" gives a start with "have lived", and no date with "lived"."""

from memlab.extractor.engine.rules import RuleTable
from memlab.extractor.english.context.signs import COMPLAINTS, SPEAKERS, is_a_figure, is_laid_out
from memlab.extractor.english.lexicon import function_words as kinds
from memlab.extractor.english.lexicon import listed
from memlab.extractor.english.lexicon.inflection import GERUND
from memlab.extractor.english.lexicon.verb_classes import PUNCTUAL
from memlab.extractor.english.syntax.spots import NOT_BEHIND, TRIGGERS, Frame, Spot
from memlab.extractor.model import Role, Shape, Tense
from memlab.temporal.bound import WITHIN_A_DAY

LENGTH_SHAPES = RuleTable[Spot, Shape | None]("shape", None, TRIGGERS, otherwise="no date: it only tells how long")
shape = LENGTH_SHAPES.rule

_IMPOSED = listed(
    "book jail sentence ban suspend extend renew delay postpone hire sign pay charge bill prescribe order"
)
_ANYONE = listed("person patient client customer user connection")
_HOLDING = listed("be live work have know wait marry stay own date")
_PRESCRIBED = listed("""mg mcg ml tablet tablets tab tabs daily bid tid qid po prn rx course prescribed start continue
    take off away out to""")


def runs_up_to_now(at: Spot) -> bool:
    return at.verb.perfect and at.verb.tense == Tense.PRESENT and not at.verb.modal


@shape(None, habit=True)
def length_of_each_occasion(at: Spot) -> bool:
    """Fires: I swim every day for another 3 months
    Spares: I have swum every day for a month | It is on for the next 48 hours, with a break every hour"""
    return not at.verb.perfect and at.phrase.role != Role.COMING


@shape(None, role=(Role.AT, Role.MORE, Role.COMING, Role.WITHIN))
def step_of_a_recipe(at: Spot) -> bool:
    """Fires: Let the dough rise for another 30 minutes | Steps:\\n- Finish in 5 seconds | It will finish in 5 seconds
    Fires: Steps:\\n- Drain in 5 minutes
    Spares: Call me in 30 minutes | Renew it in a week | I will be there in 30 seconds | Bake for 30 minutes"""
    length = at.phrase.length
    if length is None or length.grain not in WITHIN_A_DAY:
        return False
    is_a_step = at.verb.tense == Tense.IMPERATIVE or is_laid_out(at) or length.unit == "second"
    return is_a_step and not at.clause_has({"i", "me", "we", "us", "ya"})


@shape(None, role=(Role.AT, Role.MORE), frame=Frame.VERBLESS)
def how_long_something_took(at: Spot) -> bool:
    """Fires: 2M users in 6 weeks | From zero to launch in 6 weeks | A small team and a big launch in 6 weeks
    Fires: 200 users in 6 weeks | Too many calls in 1 hour
    Spares: Back in 6 weeks | Exam in 6 weeks | In 6 weeks | No news in 6 weeks
    Spares: No word at all on the big offer in 6 weeks"""
    has_a_figure = any(map(is_a_figure, at.leading_up)) or at.comes_after({"many"})
    return (
        has_a_figure
        or at.comes_after({"from"})
        or (at.first - at.clause.first > 5 and not at.comes_after({"no", "not"}))
    )


@shape(None, last="history hx")
def how_much_is_kept(at: Spot) -> bool:
    """Fires: 90-day history, single sign-on
    Spares: 3-day history of cough | 3-day history (since 10 May 2026) of cough"""
    return at.norms[at.pin_stop or at.stop] != "of"


@shape(None, role=Role.SO_FAR)
def length_at_another_time(at: Spot) -> bool:
    """Fires: I was two years sober | I have had a long day so far | The step takes 10 minutes now
    Fires: Our build times are around 9 minutes now | You may spend a few minutes now
    Spares: I am two years sober | I was here for two years now"""
    is_a_running_time = at.verb.is_simple_present and (
        at.verb.lemma == "last" or at.subject.norm in ("time", "times", "timeout", "wait", "delay")
    )
    is_spent = at.opening.norm not in ("for", "since") and at.verb.lemma in ("take", "spend", "complete")
    return (
        is_a_running_time
        or is_spent
        or at.norms[at.first + 1] == "long"
        or (at.verb.tense == Tense.PAST and at.last.norm in ("sober", "clean"))
    )


@shape(None, role=(Role.AT, Role.FOR), frame=Frame.VERBLESS)
def threshold(at: Spot) -> bool:
    """Fires: No commits in 14+ days
    Spares: No commits in 14 days | 10+ years now"""
    return "+" in at.norms[at.first : at.stop]


@shape(None, role=Role.FOR, lead="for")
def threshold_of_an_alarm(at: Spot) -> bool:
    """Fires: The rate has dropped below 99% for more than 10 minutes
    Spares: The rate has been low for more than 10 minutes | The rate has been below 99% for 10 minutes"""
    return at.norms[at.start] in ("more", "over") and at.comes_after({"below", "above", "zero", "exceeded"})


@shape(None, role=Role.SO_FAR, verb="be", tense=Tense.PRESENT, last="now")
def age_of_a_child(at: Spot) -> bool:
    """Fires: He is 13 months now | My son is 11 months now
    Spares: It is 13 months now | He has been here 13 months now | He is away for 13 months now"""
    return at.verb.head == at.first - 1 and not at.verb.perfect and at.subject.kind != kinds.IT and not at.phrase.lead


@shape(None, role=(Role.FOR, Role.SO_FAR))
def length_in_a_case_for_study(at: Spot) -> bool:
    """Fires: A person who has been out of work for 20 years wants a job
    Spares: A friend of mine has been out of work for 20 years"""
    is_anyone = not _ANYONE.isdisjoint(at.norms[1:3]) or "year-old" in "".join(at.norms[1:7])
    return at.norms[0] in ("a", "an") and is_anyone and not at.sentence_has(SPEAKERS)


@shape(Shape.ELAPSED, role=Role.SO_FAR, tense=set(Tense) - {Tense.FUTURE})
def so_far(_: Spot) -> bool:
    """Fires: I live here for 3 years now
    Spares: It will be 3 years now"""
    return True


@shape(None, role=Role.MORE, modal="would could might")
def time_that_is_only_imagined(at: Spot) -> bool:
    """Fires: Another ten days of it would be hard
    Spares: It could go on for another ten days"""
    return not at.follows_its_verb


@shape(Shape.EVENT, role=Role.MORE, before="in", opening="another", frame=NOT_BEHIND)
def after_a_further_wait(_: Spot) -> bool:
    """Fires: It will be ready in another two months
    Spares: It will be shut for another two months"""
    return True


@shape(Shape.REMAINING, role=Role.MORE)
def time_that_is_left(at: Spot) -> bool:
    """Fires: I am here for another week | They extended it for another week | I had two days left
    Spares: I stayed for another week | I had it for another week"""
    return (
        at.frame != Frame.BEHIND or at.verb.lemma in _IMPOSED or (at.opening.norm != "for" and at.verb.lemma == "have")
    )


@shape(None, opening="last")
def last_as_a_verb(at: Spot) -> bool:
    """Fires: It will last two years | I hope the parts last at least two years | It didn't last 4 days
    Fires: I mind the ones that just last an hour
    Spares: I swam last two years"""
    if at.norms[at.first + 1] in ("a", "an", "about"):
        return True
    return at.before.kind in (kinds.TO, kinds.AUXILIARY, kinds.NOT) or (
        at.before.is_noun and at.before.norm.endswith("s")
    )


@shape(None, role=Role.PAST, lead=None)
def stretch_as_a_noun(at: Spot) -> bool:
    """Fires: I am tired after the past week | I keep say the last 24 hours
    Spares: I am ill the past week | I ran a lot over the course of the past week"""
    return at.before.norm in ("after", "given", "say", "about", "than")


@shape(Shape.ELAPSED, role=Role.PAST)
def held_all_that_time(at: Spot) -> bool:
    """Fires: I swam for the last week | I have been swimming over the past week | I did not swim in the past week
    Fires: I am ill the past week
    Spares: I swam in the past week | I swam the past week"""
    lead, verb = at.phrase.lead, at.verb
    return lead == "for" or verb.progressive or verb.negated or (lead is None and verb.tense != Tense.PAST)


@shape(Shape.LATELY, role=Role.PAST)
def happened_in_that_time(_: Spot) -> bool:
    """Fires: I swam in the past week
    Spares: I will swim in the next 3 weeks"""
    return True


@shape(Shape.REMAINING, role=Role.COMING, lead="for over during", frame=NOT_BEHIND)
def holds_for_the_time_to_come(at: Spot) -> bool:
    """Fires: I am away for the next 3 weeks | I will save over the next 8 years
    Spares: I was away for the next 3 weeks | I will call over the next 3 days"""
    return at.phrase.lead == "for" or at.verb.lemma not in PUNCTUAL


@shape(Shape.REMAINING, role=Role.COMING, lead="for", frame=Frame.BEHIND, tense=Tense.PRESENT)
def settled_for_the_time_to_come(_: Spot) -> bool:
    """Fires: She has cancelled all my classes for the next month
    Spares: She cancelled all my classes for the next month"""
    return True


@shape(Shape.REMAINING, role=Role.COMING, lead=None, before="through throughout")
def through_the_time_to_come(_: Spot) -> bool:
    """Fires: I need a plan to take us through the next few months
    Spares: I will swim in the next few months
    Spares: It will go through in the next few months"""
    return True


@shape(Shape.SHORTLY, role=Role.COMING, frame=Frame.BEHIND, verb="decide plan agree commit promise")
def aim_for_the_time_to_come(at: Spot) -> bool:
    """Fires: I decided to swim more over the next 3 months
    Spares: I agreed over the next 3 months
    Spares: I plan to swim more over the next 3 months | I continued to swim over the next 3 months"""
    return at.complement.kind == kinds.TO


@shape(Shape.SHORTLY, role=Role.COMING, frame=NOT_BEHIND)
def happens_in_the_time_to_come(_: Spot) -> bool:
    """Fires: I will swim in the next 3 weeks
    Spares: I swam in the next 3 weeks"""
    return True


@shape(Shape.SHORTLY, role=Role.WITHIN)
def promised_within(at: Spot) -> bool:
    """Fires: I will pay within a week | It should come within a week | I need it within a week
    Spares: It dries within an hour | I will pay within a week of delivery"""
    is_promised = at.verb.tense == Tense.FUTURE or at.verb.modal == "should" or at.verb.lemma in ("need", "expect")
    return is_promised and at.after.norm != "of"


@shape(Shape.ELAPSED, role=Role.FOR, lead=None)
def how_long_without_for(at: Spot) -> bool:
    """Fires: I have been here two years | I have been running two years | I have been here a long time
    Fires: I have been here a year | I have been here one minute | I have worked here two years
    Spares: It has been a long day | I have had two days | I have been given two days | I have been on two days
    Spares: I have had only two days off | I was here two years | I have been so very glad here two years
    Spares: I have been taking a weeks break"""
    verb = at.verb
    if not (runs_up_to_now(at) and (verb.lemma in _HOLDING or verb.progressive)) or at.first - verb.head > 3:
        return False
    is_a_noun = at.after.norm in ("of", "off", "to", "'") or at.before.kind in (kinds.DETERMINER, kinds.PREPOSITION)
    is_a_noun |= at.after.norm in ("break", "leave", "holiday", "vacation", "rest", "notice")
    is_a_saying = (
        at.opening.norm == "a" and at.norms[at.first + 1] in ("long", "minute", "sec") and at.last.norm != "time"
    )
    is_the_object = at.first == verb.head + 1 and verb.lemma in ("have", "work")
    return not (is_a_noun or is_a_saying or is_the_object)


@shape(None, role=Role.FOR, lead="for")
def length_of_another_doing(at: Spot) -> bool:
    """Fires: I have been tired after meeting a friend for two hours | We have seen a pool importing for 45 minutes
    Fires: We have been advised to stay in for 12 weeks
    Spares: I have been standing here waiting for two hours | I have been seeing a doctor for two years"""
    between = at.words[at.verb.head + 1 : at.first]
    if at.verb.lemma in ("advise", "tell", "ask", "order", "instruct") and any(
        word.kind == kinds.TO for word in between
    ):
        return True
    is_apart = at.verb.lemma in ("see", "observe", "notice") or any(word.norm == "after" for word in between)
    return is_apart and any(word.forms == GERUND for word in between)


@shape(None, role=Role.FOR, lead="for", verb="rent reserve borrow")
def length_of_a_short_let(at: Spot) -> bool:
    """Fires: She has rented a house for 3 days
    Spares: She has rented a house for 3 years | She has been renting a house for 3 days"""
    return not at.verb.progressive and at.last.norm.removesuffix("s") in ("hour", "day", "night", "weekend", "week")


@shape(Shape.ELAPSED, role=Role.FOR, lead="for x")
def perfect_counts_back(at: Spot) -> bool:
    """Fires: I have lived here for three years | I have not paid for a year | I have been paying for a year
    Spares: I have booked it for a week | I lived there for a week | I had lived there for three years
    Spares: I must have waited for an hour | It has flashed for a second
    Spares: I have lived there for a year before."""
    return (
        at.last.norm not in ("second", "seconds")
        and not (at.after.norm == "before" and at.later(2).kind == kinds.BREAK)
        and runs_up_to_now(at)
        and (
            at.verb.lemma not in _IMPOSED | {"start", "begin", "leave", "stop"}
            or at.verb.negated
            or at.verb.progressive
        )
    )


@shape(Shape.ELAPSED, role=Role.FOR, lead="for x", tense=Tense.NONE)
def complaint_in_a_note(at: Spot) -> bool:
    """Fires: Headache for three days | Coughing x 3 days | No sleep for three days
    Spares: Meal plan for a week | Pain tablets for a week | Hold for 20 seconds | No refund two days"""
    return at.comes_after(COMPLAINTS) and not at.clause_has(_PRESCRIBED)


@shape(Shape.ELAPSED, role=Role.FOR, lead="for x", tense=Tense.PRESENT)
def complaint_reported(at: Spot) -> bool:
    """Fires: She reports a cough for three days | She has a cough x 3 days
    Spares: She swims for three days | She reported a cough for three days | She reports three days of rain"""
    return at.verb.lemma in ("report", "present", "complain") or (at.phrase.lead == "x" and at.comes_after(COMPLAINTS))


@shape(Shape.LASTED, role=Role.FOR, lead="for x", tense=Tense.PAST)
def held_for_that_long(at: Spot) -> bool:
    """Fires: I lived there for three years
    Spares: I left for three years | I waited two years | I live there for three years"""
    return at.verb.lemma not in PUNCTUAL
