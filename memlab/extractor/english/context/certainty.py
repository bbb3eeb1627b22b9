"""Whether the direction of a date is too unsure to carry it most of a year away, when it also lies close by.

Said on 17 June, "planned a dinner on June 22" is five days ahead, and "finishing on May 2" six weeks back.
"""

from functools import partial

from memlab.extractor.engine.rules import RuleTable
from memlab.extractor.english.context.nouns import DATES_A_NOUN
from memlab.extractor.english.lexicon import listed
from memlab.extractor.english.lexicon.verb_classes import ARRANGING
from memlab.extractor.english.syntax.spots import TRIGGERS, Frame, Spot
from memlab.extractor.model import Role, Tense
from memlab.extractor.times.when import Family

UNSURE = RuleTable[Spot, bool]("may lie the other way", False, TRIGGERS)
unsure = partial(UNSURE.rule, True)

_OWN_LEADS = ("on", "in", "during", "since", "until", "at", "over")
_OF_A_TIME_GONE_BY = listed("expenses receipts invoice invoices report reports figures numbers results minutes hours")
_TURNING = listed("to for about ,")


@UNSURE.rule(False, after="recap summary retrospective")
def month_that_is_summed_up(_: Spot) -> bool:
    """Fires: ## July recap
    Spares: ## July plans"""
    return True


@unsure(cycle="day", after=":", lead=None)
def time_of_an_entry(at: Spot) -> bool:
    """Fires: 22:58: tried the new key
    Spares: I said it at 22:58: no | Tried it 22:58: no | Friday: tried the new key | At 22:58: tried the new key"""
    return at.opens


@unsure(frame=Frame.BEHIND, verb=ARRANGING)
def arranged_in_the_past_tense(at: Spot) -> bool:
    """Fires: I planned a dinner on June 2
    Spares: I cooked a dinner on June 2 | On June 2 I planned a dinner | I plan a dinner on June 2"""
    return at.follows_its_verb


@unsure(frame=Frame.BEHIND)
def not_the_verbs_own_date(at: Spot) -> bool:
    """Fires: I skipped the June 2 retreat | I joined a clinic starting June 2 | I asked Ann about the fair on June 2
    Fires: I got an invitation to a fair in June
    Fires: I volunteered to speak on June 2 | I joined the club meeting starting June 2
    Spares: I swam on June 2 | Admitted June 2 | We were there for the first week of June
    Spares: I asked about the fair in June"""
    is_its_own = at.phrase.lead in _OWN_LEADS or (
        at.phrase.lead is None and at.before.forms > 0 and not at.after.is_noun
    )
    is_own_month = at.family == Family.MONTH and not at.comes_after({"invitation", "invite"})
    between = at.norms[at.verb.head + 1 : at.first] if at.follows_its_verb and not is_own_month else ()
    is_turned = not _TURNING.isdisjoint(between)
    is_a_stay = at.verb.lemma in ("be", "stay", "go") and at.follows_its_verb
    return (is_turned or not is_its_own) and not is_a_stay


@unsure(
    tense=(Tense.NONE, Tense.IMPERATIVE),
    family=(Family.DATE, Family.NUMERIC, Family.DAY_AND_TIME, Family.DAY_OF_MONTH, Family.HOLIDAY),
)
def day_with_no_tense(_: Spot) -> bool:
    """Fires: Finishing on May 2 | Follow-up due 12 April | Add the May 2 log
    Spares: I finish on May 2 | Finishing in March"""
    return True


@unsure(tense=(Tense.NONE, Tense.IMPERATIVE), family=Family.MONTH, lead=None)
def month_as_a_label(_: Spot) -> bool:
    """Fires: Read the January minutes
    Spares: Finishing in March"""
    return True


@unsure(frame=(Frame.PRESENT, Frame.AHEAD))
def date_of_a_thing_in_the_present(at: Spot) -> bool:
    """Fires: I like the results from June 2 | I like the marathon held on June 2
    Spares: I leave on June 2 | It will run from June 2 to 9 | I will work from March | It is held June 2"""
    is_a_source = at.phrase.range is None and (
        at.phrase.lead == "dated" or (at.phrase.lead == "from" and DATES_A_NOUN.decide(at))
    )
    return is_a_source or (at.before.norm.endswith(("ed", "held")) and at.verb.head < at.first - 1)


@unsure(frame=Frame.BEHIND, before="available unavailable free open")
def what_was_on_offer(at: Spot) -> bool:
    """Fires: The site showed no flight available on July 21
    Spares: I was available on July 21"""
    return at.verb.lemma != "be"


@unsure(frame=Frame.BEHIND, family=(Family.DATE, Family.DAY_AND_TIME))
def day_in_a_calendar(at: Spot) -> bool:
    """Fires: He noted in the calendar the lunch with Ann on May 15
    Spares: He noted the lunch with Ann on May 15"""
    return at.sentence_has({"calendar"})


@unsure(frame=(Frame.PRESENT, Frame.VERBLESS), role=(Role.AT, Role.RANGE))
def date_of_a_matter_at_hand(at: Spot) -> bool:
    """Fires: Do you have any expenses for January? | He is hunting, with a May 1 deadline | It is a stale draft (Jan 6)
    Spares: The fair is in January | I am booked for January | I need a room for January"""
    is_of_a_thing = at.before.norm == "(" or (at.phrase.lead is None and at.after.is_noun and not at.opens)
    return is_of_a_thing or (at.phrase.lead in ("for", "of") and at.comes_after(_OF_A_TIME_GONE_BY))


@unsure(modal="can", before="(")
def date_of_an_ability(_: Spot) -> bool:
    """Fires: Budgets can call procedures (Feb 24)
    Spares: I can come on Feb 24"""
    return True


@unsure(frame=(Frame.PRESENT, Frame.VERBLESS, Frame.AHEAD))
def date_in_a_document(at: Spot) -> bool:
    """It may have been saved long after it was written.

    Fires: ## Minutes\\nThe move will happen in January
    Spares: The move will happen in January | ## Minutes\\nThe move happened in January
    Spares: ## Minutes\\nThe move will happen in Q1"""
    return (bool(at.place.heading) or at.place.is_heading) and at.family != Family.QUARTER
