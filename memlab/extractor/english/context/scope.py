"""What a date is of: the main statement of its text, something that it mentions on the side, or a deadline."""

from itertools import pairwise

from memlab.extractor.engine.rules import RuleTable
from memlab.extractor.english.context.signs import OCCASIONS
from memlab.extractor.english.lexicon import function_words as kinds
from memlab.extractor.english.lexicon import listed
from memlab.extractor.english.lexicon.inflection import GERUND, PAST
from memlab.extractor.english.lexicon.verb_classes import FORWARD_LOOKING, REPORTING, RESCHEDULING
from memlab.extractor.english.syntax.spots import NOT_BEHIND, TRIGGERS, Frame, Spot
from memlab.extractor.model import Role, Tense
from memlab.extractor.times.when import Family
from memlab.temporal.claim import Scope

SCOPES = RuleTable[Spot, Scope]("scope", "main", TRIGGERS)
scope = SCOPES.rule

_TELLING = REPORTING | listed("share reveal explain recall recount express indicate write")
_WITH_A_VERB = frozenset(Frame) - {Frame.VERBLESS}
_BOOKING = RESCHEDULING | listed("book schedule plan set arrange reserve confirm adjust slate be have")
_OPENS_ANOTHER_MATTER = listed(": after before following despite about regarding including based because without")
# A phrase further from its verb than this many words mostly belongs to a noun in between.
_REACH = 12
_PREPARING = listed("save train prepare study revise wait practice practise gear look build work")


def _is_inside_another(at: Spot) -> bool:
    return at.verb_before.head >= 0


def _is_reported(at: Spot) -> bool:
    """As in "Ann mentioned that she left", where what is reported is the point."""
    earlier = at.verb_before
    return (
        earlier.lemma in _TELLING
        and at.clause.first - earlier.head <= 4
        and at.norms[at.clause.first] not in ("who", "which")
    )


@scope("side")
def in_a_later_sentence(at: Spot) -> bool:
    """Fires: The draft of the mail is ready. It names 3 June 2026.
    Spares: Note. Ann moved on 3 May 2026. | Ann moved on 3 May 2026. She is glad of it.
    Spares: ## News of the family and of friends\\n\\nAnn moved on 3 May 2026 | Married in 2019. Moved in 2021.
    Fires: Married in 2019. The album names 3 June 2026. | The draft of the mail is ready. It was sent on 3 May 2026."""
    adds_a_deed = at.frame == Frame.BEHIND and any(map(str.isdigit, at.message[: min(at.offset, 100)]))
    return at.offset > 12 and not (at.place.heading or adds_a_deed)


@scope("side")
def in_brackets(at: Spot) -> bool:
    """Fires: Ann revises the opening of Korea (1876-1910) | The offer (Rome, 3 June 2026) has been sent
    Fires: Reading: the opening of Korea (1876-1910)
    Fires: A long list of all the kings and queens of the old north country (1876-1910)
    Spares: Acme, analyst (1996-1998) | Ann (26) moved on 3 May 2026"""
    earlier = at.norms[: at.first]
    is_an_entry = at.frame == Frame.VERBLESS and at.first <= 12 and ":" not in earlier
    return earlier.count("(") > earlier.count(")") and not is_an_entry


@scope("side", role=Role.SINCE)
def occasion_before_the_first(at: Spot) -> bool:
    """Fires: First session since 1 May | Ann went for her first run since March
    Spares: Ann has been first violin since March | Vegetarian since 2019"""
    return at.closely_follows({"first"}, 3) and at.verb.lemma != "be" and not at.verb.perfect


@scope("side", frame=Frame.VERBLESS, lead=None, after=":")
def key_of_a_percentage(at: Spot) -> bool:
    """The date may be what the figure is about, as with odds.

    Fires: Sep 12: 40%
    Spares: Sep 12: dentist | Sep 12: 40 guests"""
    return at.later(3).norm == "%" or at.later(2).norm.endswith("%")


@scope("side", lead="for of from in on to")
def date_of_the_subject(at: Spot) -> bool:
    """Fires: The plan for 3 June 2026 is confirmed | The quote for Resort A for May was high
    Spares: On 3 May 2026 the plan changed | Ann, on 3 May 2026, left | Ann yesterday left"""
    is_of_a_noun = at.before.kind == kinds.CONTENT or at.before.text == "A"
    return at.stop <= at.verb.first and is_of_a_noun and at.verb.tense != Tense.NONE


@scope("deadline", before="deadline")
def named_as_the_deadline(_: Spot) -> bool:
    """Fires: Ann invited me to write an article, deadline June 15
    Spares: Ann invited me June 15"""
    return True


@scope("side", frame=_WITH_A_VERB)
def beyond_the_verbs_reach(at: Spot) -> bool:
    """Fires: Ann rested after a fall on 3 May 2026 | Ann began a book, aiming to finish in June
    Fires: The options are: a train on 3 June 2026
    Fires: Ann bought the big old red house at the far end of the long lane in May 2020
    Fires: Ann swam on Monday after a fall on 3 May 2026
    Spares: Ann rested at home on 3 May 2026 | After a fall Ann rested on 3 May 2026
    Spares: Ann moved to Oslo, Norway on 3 May 2026 | Ann took up running in June 2020
    Spares: Lessons are set for Tuesday, June 2nd, 2026 (4:00 PM - 6:00 PM) and Thursday, June 4th, 2026"""
    earlier = [other.first for other in at.others if at.verb.head < other.first < at.first]
    between = at.words[at.verb.head + 1 : earlier[0] if earlier and at.before.norm in ("and", "or") else at.first]
    return len(between) > _REACH or any(
        word.norm in _OPENS_ANOTHER_MATTER or (word.kind == kinds.COMMA and after.forms == GERUND)
        for word, after in pairwise([*between, at.opening])
    )


@scope("side", lead="from", frame=(Frame.BEHIND, Frame.PRESENT))
def span_of_the_object(at: Spot) -> bool:
    """Fires: Ann scanned the photos from 1980 to 2020 | The scope is defined from 1876
    Spares: Ann worked at Acme from 2012 to 2016 | Ann taught art from 2012 to 2016
    Spares: Ann will lead tours from 2027 to 2029 | Ann worked at Siemens from 2012 to 2016
    Spares: Ann lived with us from 2012 to 2016 | Ann works at Acme from 1 June"""
    is_plural = at.before.is_noun and at.before.norm.endswith("s") and not at.before.capital
    return is_plural or (at.verb.is_simple_present and at.family == Family.YEAR)


@scope("side", frame=_WITH_A_VERB)
def clause_about_a_noun(at: Spot) -> bool:
    """Fires: Sam finishes the quilt that he started in April | Sam loves the laptop he bought last year
    Fires: Sam visited Ann, who moved in April | Sam told a long story about the man that left in April
    Fires: Sam told Ann, who left in April | Sam swam, and when he left in April it rained
    Spares: Sam said that he left in April | Sam swam and he left in April | The quilt sold in April"""
    opening = at.words[at.clause.first]
    if not _is_inside_another(at) or _is_reported(at):
        return False
    is_joined_on = opening.kind in (kinds.COORDINATOR, kinds.COMMA, kinds.BREAK)
    return not is_joined_on or at.words[at.clause.first + 1].kind in (kinds.WH, kinds.SUBORDINATOR)


@scope("side")
def clause_that_sets_the_scene(at: Spot) -> bool:
    """Fires: Although she left in April, she still has the key | After she left in April, he moved
    Spares: In April she left, and he moved | Because of rain she left in April | Ann left in April, and he moved
    Spares: Since April she swims, and he runs"""
    opening = at.words[at.clause.first]
    is_fronted = at.index == 0 and at.first > 0 and opening.kind in (kinds.SUBORDINATOR, kinds.WH)
    return is_fronted and any(clause.verb for clause in at.clauses[1:])


@scope("side", frame=(Frame.BEHIND, Frame.AHEAD))
def added_to_what_holds_now(at: Spot) -> bool:
    """Fires: Ann likes tea and moved in April
    Spares: Ann quit and moved in April | Ann says she moved in April | Ann likes tea and moves in June"""
    first = at.clauses[0].verb
    return first is not None and first.is_simple_present and first.lemma not in _TELLING


@scope("side", role=(Role.AT, Role.RANGE, Role.THROUGHOUT, Role.BEFORE))
def date_of_a_noun(at: Spot) -> bool:
    """Fires: Built a tracker for all Q2 2026 goals | Ann paid the March invoice | Ann loved last week's class
    Fires: Checked 2026-04-24 daily log | Generated Q1 2026 report | Ann mended the January 8 mentoring session
    Spares: Ann moved in March | Ann attended last week's class | Ann moved last week mate | In 2019 Ann moved
    Spares: Ann paid the 3 March Visa bill | Ann has been at Acme since March folks | Ann spent 2019 travelling
    Spares: In March prices rose"""
    if at.verb.lemma in ("go", "attend", "miss", "join", "win", "lose"):
        return False
    is_before_a_noun = at.after.kind == kinds.CONTENT and not at.after.capital and not at.after.forms & (PAST | GERUND)
    is_before_a_noun |= at.after.norm in ("daily", "weekly", "monthly") and at.later(2).kind == kinds.CONTENT
    is_before_a_noun |= at.after.forms == GERUND and at.later(2).norm in OCCASIONS
    return at.after.norm == "'s" or (is_before_a_noun and at.family != Family.OFFSET and at.first > at.clause.first)


@scope("side")
def in_an_afterthought(at: Spot) -> bool:
    """Fires: The master list of customers; review by 1 June 2026
    Fires: A long list of all the old kings and queens of the north country in 1876
    Spares: Ann moved on 3 May 2026; she is glad
    Spares: In the old town by the sea the long and bitter strike at the docks ended in 1876"""
    return ";" in at.norms[: at.first] or (at.frame == Frame.VERBLESS and at.first > _REACH)


@scope("side", role=(Role.AT, Role.RANGE), frame=(Frame.PRESENT, Frame.BEHIND), verb=_PREPARING)
def what_is_prepared_for(at: Spot) -> bool:
    """Fires: Ann is saving for a house in 2028 | Ann is training for Friday | Ann is studying to pass in June
    Spares: Ann is training on Friday | Ann trained for a race in 2019 | Ann is training for a race until June
    Spares: Ann can train for Friday"""
    is_for_later = at.phrase.lead in ("for", "to") or not {"for", "to", "towards", "toward"}.isdisjoint(
        at.norms[at.verb.head : at.first]
    )
    return is_for_later and at.verb.tense == Tense.PRESENT


@scope("side", lead="for of about from dated", role=(Role.AT, Role.RANGE), frame=(Frame.BEHIND, Frame.PRESENT))
def what_the_object_is_for(at: Spot) -> bool:
    """Fires: Ann wrote the budget for 2027 | Ann read the minutes of 3 May 2026
    Spares: Ann booked the hall for 2027 | Ann is away for June | Ann worked at Acme from 2012 to 2016
    Spares: Ann will write the budget for 2027 | Ann cooked it for Friday
    Spares: Ann has taught art for 3 years | Ann voted for 2027"""
    return (
        at.before.kind == kinds.CONTENT
        and at.verb.head < at.first - 1
        and at.verb.lemma not in _BOOKING
        and at.phrase.lead != "from"
    )


@scope(
    "side",
    role=(Role.AT, Role.RANGE),
    tense=Tense.PRESENT,
    verb="like love enjoy remember miss value cherish appreciate know keep own",
)
def what_is_felt_about(at: Spot) -> bool:
    """Fires: Ann remembers her trip to Rome in 2019
    Spares: In 2019 Ann remembers it | Ann loved her trip to Rome in 2019 | Ann has owned it since 2019"""
    return at.follows_its_verb


@scope("side", verb="like love enjoy adore prefer hate dislike miss be")
def what_is_liked(at: Spot) -> bool:
    """Fires: Ann used to love the 1940s | Ann is into the 1970s
    Spares: Ann loved jazz in the 1990s | Ann was a nurse last year"""
    is_its_object = at.before.norm == "into" if at.verb.lemma == "be" else at.first == at.verb.head + 1
    return is_its_object and at.opening.norm == "the" and at.norms[at.stop - 1].endswith("0s")


@scope("side", cycle=("day", "half day"), lead=None)
def hour_of_no_day(at: Spot) -> bool:
    """Fires: 2:00pm - the guests arrive | I woke 6am
    Spares: 14:05: the guests arrived | The guests arrive at 2pm | The guests arrive Friday"""
    return at.after.norm != ":"


@scope("side")
def source_that_is_cited(at: Spot) -> bool:
    """Fires: According to the feedback last Friday, Ann revised it
    Spares: According to Ann, it failed last Friday"""
    return at.norms[0] in ("according", "following", "per") and "," not in at.norms[: at.first] and "," in at.norms


@scope("side", frame=Frame.BEHIND)
def history_of_an_open_task(at: Spot) -> bool:
    """Fires: [ ] Plan the pilot - design delivered 2026-03-30
    Spares: [x] Design delivered 2026-03-30"""
    return "[ ]" in at.message[:8]


@scope("side")
def one_of_two_choices(at: Spot) -> bool:
    """Fires: The trip is either in June or at Christmas
    Spares: The trip is in June, not that I mind either"""
    return "either" in at.norms[: at.first]


@scope("deadline", role=(Role.BY, Role.BEFORE), frame=NOT_BEHIND)
def to_be_done_by(_: Spot) -> bool:
    """Fires: Jonas aims to finish by June
    Spares: Jonas had finished by March | Jonas finishes in June"""
    return True


@scope("deadline", role=(Role.BY, Role.BEFORE), verb=FORWARD_LOOKING)
def promised_by(_: Spot) -> bool:
    """Fires: Jonas agreed to finish by June
    Spares: Jonas finished by March | Jonas agreed on Friday"""
    return True


@scope("deadline", role=Role.AT, lead="for to at")
def deadline_that_is_set(at: Spot) -> bool:
    """Fires: Sprint deadline set for 3 June | The cutoff for questions was moved to 3 June
    Spares: The review was set for 3 June"""
    return at.comes_after({"deadline", "cutoff"})


@scope("deadline", role=Role.AT, frame=NOT_BEHIND)
def falls_due_or_runs_out(at: Spot) -> bool:
    """Fires: The essay is due on Friday | The lease ends in December | Deadline: 3 June | My visa runs out in a year
    Fires: Rent due Friday
    Spares: The lease starts in December | It runs in June | The lease ended in March
    Spares: The lease is due to run until June"""
    runs_out = at.verb.lemma in ("end", "expire", "lapse") or (at.verb.lemma, at.complement.norm) == ("run", "out")
    return runs_out or at.phrase.lead == "due" or at.closely_follows({"due", "deadline", "cutoff"}, 4)
