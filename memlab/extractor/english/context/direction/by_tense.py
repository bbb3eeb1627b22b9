"""The way that each tense points, and the verbs that turn it round."""

from itertools import pairwise

from memlab.extractor.english.context.direction.table import AHEAD, AWAITED, BACK, ENDS, PLACES, SOON, points
from memlab.extractor.english.context.nouns import DATES_A_NOUN
from memlab.extractor.english.context.signs import is_in_a_long_text, is_laid_out
from memlab.extractor.english.lexicon import function_words as kinds
from memlab.extractor.english.lexicon import listed
from memlab.extractor.english.lexicon.inflection import ADJECTIVAL, BASE, GERUND, PAST
from memlab.extractor.english.lexicon.verb_classes import FORWARD_LOOKING, PUNCTUAL, RESCHEDULING, SCHEDULED
from memlab.extractor.english.phrases.weekdays import WEEKDAYS
from memlab.extractor.english.syntax.spots import Frame, Spot
from memlab.extractor.model import Role, Tense
from memlab.extractor.times.when import Family

_REMEMBERED = listed("""thanks thank thx congrats congratulations sorry apologies recap photos pics pic highlights
    missed s/p onset lmp last recovering remember regarding following""")
_RECORDS = listed("data figures numbers results sales log logs report total totals minutes notes")
_OF_WHAT_IS_AHEAD = listed("confirming booking reminding inviting invite invitation scheduling arranging")
_RESOLVING = FORWARD_LOOKING - listed("get need move want buy put decide") | listed("commit volunteer accept")


@points(AHEAD, frame=Frame.AHEAD)
def future_tense(_: Spot) -> bool:
    """Fires: I will swim on Friday | I can come on Friday
    Spares: I swam on Friday"""
    return True


@points(SOON, frame=Frame.BEHIND, verb="confirm book reserve schedule")
def marked_as_arranged(at: Spot) -> bool:
    """Fires: Confirmed Thu 8:30am | Friday 8pm (confirmed) | Wed 10:00 confirmed.
    Spares: Confirmed Thursday | Ann confirmed Thu 8:30am | Confirm Thu 8:30am | Landed Thu 8:30am"""
    is_a_mark = at.subject.kind == kinds.BREAK and at.family == Family.DAY_AND_TIME and not at.phrase.lead
    is_its_subject = at.stop == at.verb.first and at.phrase.lead is None and at.complement.kind == kinds.BREAK
    return is_a_mark or is_its_subject or (at.subject.norm == "(" and not at.follows_its_verb)


@points(SOON, frame=Frame.BEHIND, lead="for")
def what_is_aimed_at(at: Spot) -> bool:
    """What is done for a day is mostly done before it.

    Fires: She sent a plan for today | We built the binaries for Friday's release | I picked up beer for tonight
    Fires: Six have replied for this Friday
    Spares: She sent a bill for today | I checked the figures for Friday | I thanked her for Friday
    Spares: I went home for the weekend"""
    names_a_weekday = any(norm in WEEKDAYS for norm in at.norms[at.first : at.stop])
    is_of_a_record = at.comes_after(_REMEMBERED | _RECORDS | {"thanked"})
    is_near = (names_a_weekday and "last" not in at.norms[at.first : at.stop]) or at.last.norm == "tonight"
    return at.before.norm in ("plan", "plans", "agenda") or (is_near and not at.is_explicit and not is_of_a_record)


@points(BACK, frame=Frame.BEHIND)
def time_of_the_deed_itself(at: Spot) -> bool:
    """Fires: On Monday I booked it | I could not book for 3 June
    Spares: I booked it for Friday"""
    return not at.follows_its_verb or at.verb.modal is not None


@points(SOON, frame=Frame.BEHIND, verb=FORWARD_LOOKING, lead="for to until through starting by")
def booking_looks_ahead(at: Spot) -> bool:
    """Fires: I booked it for 3 June | I booked it until Friday | I did not book it for 3 June
    Spares: I did not book until Friday | I booked it on Friday | I cooked for 3 May | I got it for Christmas"""
    if at.verb.lemma == "get" and at.family == Family.HOLIDAY:
        return False
    return not (at.verb.negated and at.phrase.role == Role.UNTIL and at.verb.tense == Tense.PAST)


@points(SOON, frame=Frame.BEHIND, role=ENDS, verb="block ban bar halt freeze pause waive cap")
def halted_for_a_while(at: Spot) -> bool:
    """Fires: The judge blocked it until Friday
    Spares: It was blocked until Friday | We pause it until Friday"""
    return not at.verb.passive


@points(SOON, frame=Frame.BEHIND, role=ENDS, tense=Tense.PRESENT)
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


@points(BACK, role=PLACES, verb=("", "thank", "remember", "recover", "follow"))
def thanks_look_back(at: Spot) -> bool:
    """Fires: Thanks for Friday | I remember the party on Friday | Following up on our talk Friday
    Spares: Sorry about the appointment time on Friday | Sorry I am away on Friday | Remember the milk before Friday
    Spares: We are following up on Friday | Remember on Friday you have to call
    Spares: Remember the appointment with Ann on Friday | Thanks for reminding me of the class on Friday"""
    is_under_way = at.verb.progressive and at.verb.tense == Tense.PRESENT and at.verb.lemma == "follow"
    is_a_reminder = at.verb.lemma == "remember" and at.sentence_has({"have", "need", "must"})
    is_ahead = is_under_way or is_a_reminder or at.comes_after(AWAITED | _OF_WHAT_IS_AHEAD)
    return at.comes_after(_REMEMBERED) and not is_ahead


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
    """Fires: Okay 3pm at the hall | About 7pm? | how about 2 ET?
    Spares: 14:05: the guests | Okay Friday at the hall | […] Okay 3pm at the hall, Friday too
    Spares: Sync 19:34 UTC | Silence zone: 1 AM | Blood drawn and tested by us at 3pm"""
    is_marked = not {":", "-", "—", "]", "("}.isdisjoint((*at.norms[: at.first], *at.norms[at.stop :]))
    is_a_stamp = (at.family == Family.ZONED and not at.sentence_has({"?"})) or is_marked or is_laid_out(at)
    is_done = any(word.forms & (PAST | BASE) == PAST for word in at.leading_up)
    return not (is_a_stamp or is_done or is_in_a_long_text(at))


@points(BACK, frame=Frame.VERBLESS)
def bare_past_form(at: Spot) -> bool:
    """Fires: Blood drawn and tested by our lab on Friday
    Spares: Tired of it on Friday | Hair cut on Friday"""
    return any(word.forms & (PAST | BASE) == PAST and word.norm not in ADJECTIVAL for word in at.leading_up)


@points(BACK, frame=Frame.VERBLESS)
def afterthought_to_the_past(at: Spot) -> bool:
    """Fires: I swam; Friday evening at Ann's
    Spares: I swam; big party on Friday | I swim; on Friday too | I swam; on Friday I fly"""
    return at.verb_before.tense == Tense.PAST and at.first - at.clause.first < 2


@points(BACK, tense=Tense.NONE, role=Role.AT)
def doing_that_had_an_effect(at: Spot) -> bool:
    """Fires: Clapping for them on Thursday night made me cry | Reading the code today, I found a fault
    Spares: Flying on Friday, packed already | Flying on Friday, I packed a bag | Reading it today, I am lost
    Spares: Starting a course in Nov. terrified, thrilled"""
    later = at.clauses[at.index + 1].verb if at.index + 1 < len(at.clauses) else None
    if later is None or later.tense != Tense.PAST:
        return False
    has_an_effect = later.first == at.stop and at.words[later.head + 1].kind not in (kinds.COMMA, kinds.BREAK)
    return has_an_effect or (at.last.norm == "today" and at.words[later.first - 1].kind == kinds.SUBJECT)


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
