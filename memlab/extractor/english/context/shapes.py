"""What a time does in its clause: "in May" is a stay with "lived", and an event with "left"."""

from memlab.extractor.engine.rules import RuleTable
from memlab.extractor.english.context.nouns import DATES_A_NOUN
from memlab.extractor.english.lexicon import function_words as kinds
from memlab.extractor.english.lexicon import listed
from memlab.extractor.english.lexicon.verb_classes import PUNCTUAL, RESCHEDULING, STATIVE
from memlab.extractor.english.syntax.spots import TRIGGERS, Frame, Spot
from memlab.extractor.model import Role, Shape, Tense
from memlab.extractor.times.when import Family

# Where no rule fires, the phrase's own preposition decides.
SHAPES = RuleTable[Spot, Shape | None]("shape", None, TRIGGERS)
shape = SHAPES.rule

_CONDITIONS = listed("sick ill abroad busy free unwell")
_PASSING_STATES = _CONDITIONS | listed("""sore tired exhausted stressed swamped snowed overwhelmed sad low down anxious
    hungover sleepy grumpy windy sunny rainy cloudy hot cold humid closed""")


def _can_be_filled(at: Spot) -> bool:
    return (
        at.when is not None
        and at.when.grain not in ("minute", "second")
        and at.after.norm != "'s"
        and not at.verb.passive
    )


@shape(Shape.START, role=Role.AT, lead="from")
def from_tells_a_start(at: Spot) -> bool:
    """Fires: I work from Friday
    Spares: I need the invoice from March | I am away from 3 June to 5 June"""
    return not DATES_A_NOUN.decide(at)


@shape(Shape.STAY, role=Role.AT, verb=STATIVE - {"attend", "serve", "rent"})
def state_fills_the_period(at: Spot) -> bool:
    """Fires: I lived in Oslo in 2019 | I work at home next week
    Spares: I work on 3 June | I worked at 6pm | I worked on last week's plan | It was owned in 2019"""
    return (at.verb.tense == Tense.PAST or at.family == Family.OFFSET) and _can_be_filled(at)


@shape(Shape.STAY, role=Role.AT, verb="be")
def person_somewhere_for_the_period(at: Spot) -> bool:
    """Fires: I was in Lisbon last week | Ann was ill on Friday | Was abroad in May | Then we were in Lisbon last week
    Spares: The party was in Lisbon last week | I was out last week | I was happy last week | It was on Friday"""
    if at.verb.head + 1 == at.first or at.stop == at.verb.first or not _can_be_filled(at):
        return False
    is_a_person = (
        at.subject.kind in (kinds.SUBJECT, kinds.YOU) or at.subject.capital or at.verb.first == at.clause.first
    )
    is_somewhere = at.complement.kind == kinds.PREPOSITION and at.complement.norm not in ("out", "up")
    return is_a_person and (is_somewhere or at.complement.norm in _CONDITIONS)


@shape(Shape.STAY, role=Role.AT, verb="be feel", opening="today this tonight", family=Family.OFFSET)
def passing_state(at: Spot) -> bool:
    """Fires: My knee is sore today | She is feeling low this week
    Spares: The report is ready today | Is she sore today? | She is a mother today | She will be sore today
    Spares: I swim in cold water today | She has been sore today"""
    return at.clause_has(_PASSING_STATES) and not at.verb.inverted and at.frame == Frame.PRESENT


@shape(Shape.EVENT, tense=Tense.PAST, opening="beginning commencing")
def when_a_past_thing_began(at: Spot) -> bool:
    """Fires: It was built slowly, with construction beginning in 1913
    Spares: I worked there beginning in 2019 | It is built slowly, with work beginning in 2027
    Spares: I taught yoga from 2019 onwards"""
    return at.before.is_noun


@shape(Shape.START, role=Role.THROUGHOUT, tense=Tense.PRESENT)
def perfect_is_still_going(at: Spot) -> bool:
    """Fires: I have been busy all week
    Spares: I am busy all week | I had been busy all week"""
    return at.verb.perfect


@shape(Shape.EVENT, role=Role.UNTIL, before="not")
def not_until(_: Spot) -> bool:
    """Fires: Not until Friday
    Spares: Away until Friday | Not before Friday"""
    return True


@shape(Shape.EVENT, role=Role.UNTIL, verb=RESCHEDULING - {"move", "bring"})
def put_off_until(_: Spot) -> bool:
    """Fires: It is postponed until June
    Spares: It is closed until June | It was postponed on Friday"""
    return True


@shape(Shape.EVENT, role=Role.UNTIL, verb="be")
def not_there_until(at: Spot) -> bool:
    """Fires: I am not back home until Friday | It may not be until Friday
    Spares: I am back until Friday | I am not in the office until Friday | I am not back home on Friday
    Spares: I do not need it back until Friday"""
    return at.verb.negated and (at.comes_after({"back", "due", "ready", "home"}) or at.verb.head + 1 == at.first)


@shape(Shape.EVENT, role=Role.UNTIL)
def did_not_happen_until(at: Spot) -> bool:
    """Fires: I did not swim until 2018 | I do not start until June
    Spares: I swam until 2018 | I was not swimming until 2018 | I did not live there until 2018
    Spares: I could not swim until 2018 | I do not swim until June"""
    verb = at.verb
    is_a_deed = (
        verb.tense == Tense.PAST and verb.lemma not in (*STATIVE, "have", "be") and not (verb.modal or verb.progressive)
    )
    return verb.negated and (verb.lemma in PUNCTUAL or is_a_deed)


@shape(Shape.END, role=Role.BEFORE, tense=Tense.PAST)
def held_before(at: Spot) -> bool:
    """Fires: I lived there before 2019 | I used to call before 2019 | I did not call before 2019
    Spares: I left before 2019 | I live there before June | I do not swim before Friday"""
    return at.verb.used_to or at.verb.negated or at.verb.lemma not in PUNCTUAL
