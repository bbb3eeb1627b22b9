"""What a date is of: the main statement of its text, something that it mentions on the side, or a deadline."""

from memlab.extractor.engine.rules import RuleTable
from memlab.extractor.english.lexicon import function_words as kinds
from memlab.extractor.english.lexicon import listed
from memlab.extractor.english.lexicon.inflection import BASE, PARTICIPLE
from memlab.extractor.english.lexicon.verb_classes import FORWARD_LOOKING, REPORTING, RESCHEDULING
from memlab.extractor.english.syntax.spots import TRIGGERS, Frame, Spot
from memlab.extractor.model import Role, Tense
from memlab.temporal.claim import Scope

SCOPES = RuleTable[Spot, Scope]("scope", "main", TRIGGERS)
scope = SCOPES.rule

_NOT_BEHIND = frozenset(Frame) - {Frame.BEHIND}
_TELLING = REPORTING | listed("share reveal explain recall recount express indicate write")
_PREPARING = listed("save train prepare study revise wait practice practise gear look build work")


def _is_inside_another(at: Spot) -> bool:
    return at.index > 0 and at.verb_before.head >= 0


def _is_reported(at: Spot) -> bool:
    """As in "Ann mentioned that she left", where what is reported is the point."""
    earlier = at.verb_before
    return (
        earlier.lemma in _TELLING
        and at.clause.first - earlier.head <= 4
        and at.norms[at.clause.first] not in ("who", "which")
    )


@scope("side", frame=(Frame.BEHIND, Frame.AHEAD, Frame.PRESENT))
def clause_about_a_noun(at: Spot) -> bool:
    """Fires: Sam finishes the quilt that he started in April | Sam loves the laptop he bought last year
    Fires: Sam visited Ann, who moved in April
    Spares: Sam said that he left in April | Sam swam and he left in April | The quilt sold in April"""
    opening = at.words[at.clause.first]
    if not _is_inside_another(at) or _is_reported(at):
        return False
    is_joined_on = opening.kind in (kinds.COORDINATOR, kinds.COMMA, kinds.BREAK)
    return not is_joined_on or at.words[at.clause.first + 1].kind in (kinds.WH, kinds.SUBORDINATOR)


@scope("side")
def clause_that_sets_the_scene(at: Spot) -> bool:
    """Fires: Although she left in April, she still has the key | After she left in April, he moved
    Spares: In April she left, and he moved | Because of rain she left in April"""
    opening = at.words[at.clause.first]
    is_fronted = at.index == 0 and at.first > 0 and opening.kind in (kinds.SUBORDINATOR, kinds.WH)
    return is_fronted and any(clause.verb for clause in at.clauses[1:])


@scope("side", frame=(Frame.BEHIND, Frame.AHEAD))
def added_to_what_holds_now(at: Spot) -> bool:
    """Fires: Ann likes tea and moved in April
    Spares: Ann quit and moved in April | Ann says she moved in April"""
    first = at.clauses[0].verb
    return at.index > 0 and first is not None and first.is_simple_present and first.lemma not in _TELLING


@scope("side", lead=(None, "for", "of", "from", "in", "to", "about", "throughout", "before", "dated"))
def date_of_a_noun(at: Spot) -> bool:
    """Fires: Built a tracker for all Q2 2026 goals | Ann paid the March invoice | Ann loved last week's class
    Spares: Ann moved in March | Ann went to last week's class | Ann moved last week mate"""
    if at.after.norm == "'s":
        return at.verb.lemma not in ("go", "attend", "miss", "join", "win", "lose", "")
    is_attributive = at.before.kind in (kinds.DETERMINER, kinds.PREPOSITION) or at.phrase.lead not in (None, "in")
    return at.after.is_noun and not at.after.capital and is_attributive and at.frame != Frame.VERBLESS


@scope("side", frame=(Frame.BEHIND, Frame.AHEAD, Frame.PRESENT))
def date_of_a_participle(at: Spot) -> bool:
    """Fires: Ann keeps a shell from a holiday taken last year | Ann loves the book published in May 2020
    Spares: Ann has a holiday booked for June | Ann was married in May 2020"""
    is_a_participle = at.before.forms & (PARTICIPLE | BASE) == PARTICIPLE and at.verb.head < at.first - 2
    return is_a_participle and at.verb.lemma not in ("have", "get", "be")


@scope("side", role=(Role.AT, Role.RANGE), frame=(Frame.PRESENT, Frame.BEHIND), verb=_PREPARING)
def what_is_prepared_for(at: Spot) -> bool:
    """Fires: Ann is saving for a house in 2028 | Ann is training for Friday | Ann is studying to pass in June
    Spares: Ann is training on Friday | Ann trained for a race in 2019"""
    is_for_later = at.phrase.lead in ("for", "to") or not {"for", "to", "towards", "toward"}.isdisjoint(
        at.norms[at.verb.head : at.first]
    )
    return is_for_later and at.verb.tense == Tense.PRESENT


@scope("side", lead="for of about from dated", role=(Role.AT, Role.RANGE), frame=(Frame.BEHIND, Frame.PRESENT))
def what_the_object_is_for(at: Spot) -> bool:
    """Fires: Ann wrote the budget for 2027 | Ann read the minutes of 3 May 2026
    Spares: Ann booked the hall for 2027 | Ann is away for June | Ann worked at Acme from 2012 to 2016"""
    is_arranged = at.verb.lemma in FORWARD_LOOKING or at.verb.lemma in RESCHEDULING or at.verb.lemma in ("be", "have")
    return (
        at.before.kind == kinds.CONTENT and at.verb.head < at.first - 1 and not is_arranged and at.phrase.lead != "from"
    )


@scope(
    "side",
    role=(Role.AT, Role.RANGE),
    tense=Tense.PRESENT,
    verb="like love enjoy remember miss value cherish appreciate know keep own",
)
def what_is_felt_about(at: Spot) -> bool:
    """Fires: Ann remembers her trip to Rome in 2019
    Spares: In 2019 Ann remembers it"""
    return at.follows_its_verb


@scope("deadline", role=(Role.BY, Role.BEFORE), frame=_NOT_BEHIND)
def to_be_done_by(_: Spot) -> bool:
    """Fires: Jonas aims to finish by June
    Spares: Jonas had finished by March | Jonas finishes in June"""
    return True


@scope("deadline", role=(Role.BY, Role.BEFORE), verb=FORWARD_LOOKING)
def promised_by(_: Spot) -> bool:
    """Fires: Jonas agreed to finish by June
    Spares: Jonas finished by March"""
    return True


@scope("deadline", role=Role.AT, frame=_NOT_BEHIND)
def falls_due_or_runs_out(at: Spot) -> bool:
    """Fires: The essay is due on Friday | The lease ends in December | Deadline: 3 June | My visa runs out in a year
    Spares: The lease starts in December | It runs in June"""
    runs_out = at.verb.lemma in ("end", "expire", "lapse") or (at.verb.lemma, at.complement.norm) == ("run", "out")
    return (
        runs_out
        or at.phrase.lead == "due"
        or not {"due", "deadline"}.isdisjoint(at.norms[max(at.first - 4, 0) : at.first])
    )
